/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "stones.h"

extern const NimFigurine nim_figurine_queen, nim_figurine_flag;

/* A line that rises to the right at 45°. Its box is wider than it is tall by the width of a level
 * cut through it. */
extern const NimFigurine nim_figurine_slash;
