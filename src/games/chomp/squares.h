/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the bar is drawn with. */
#pragma once

#include "stones.h"

extern const NimFigurine nim_chocolate_square, nim_poison_square;

/* A dashed line from the top left corner of its box to the bottom right. */
extern const NimFigurine nim_mirror_line;
