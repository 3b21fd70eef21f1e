/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the coins look like. */
#pragma once

#include "stones.h"

extern const NimFigurine nim_plain_coin;
extern const NimFigurine nim_turtle_coin;
