/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sliding coins: coins on a strip, none of which may pass or join another. A heap is a coin's
 * square. The pieces are pairs of coins, counted from the far end; an odd coin pairs with the wall.
 */
#pragma once

#include "common/coins/coins.h"

extern const NimGame nim_game_slide;
extern const struct NimWords nim_slide_words;
extern const struct NimGameScreen nim_slide_screen;

/* The coin of @pair that is further from the wall. */
static inline guint
nim_slide_far_coin (NimPiece pair)
{
  return pair.first + pair.n_heaps - 1;
}
