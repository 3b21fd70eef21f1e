/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Coins that move along a strip. The chosen one is drawn where it would land, and leaves its ghost
 * behind. */
#pragma once

#include "strip.h"

/* The wall, the squares and the coins, with their hits. */
void nim_draw_sliding_coins (NimLayout *layout, const NimStrip *strip);
