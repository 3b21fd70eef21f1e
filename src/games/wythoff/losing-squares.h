/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the player to move loses, under the normal ending: at (⌊kφ⌋, ⌊kφ⌋ + k) for each gap k, and
 * at its mirror image. The two are a pair. */
#pragma once

#include "basics.h"

typedef struct
{
  NimCount column, row;
} NimSquare;

static inline NimSquare
nim_square_mirror (NimSquare square)
{
  return (NimSquare){ square.row, square.column };
}

/* The one of that pair whose row is @gap more than its column. */
NimSquare nim_losing_square (NimCount gap);

/* The row of the only losing square in column @number, and so also the other way round. */
NimCount nim_losing_partner (NimCount number);

gboolean nim_square_loses (NimSquare square);
NimCount nim_square_gap (NimSquare square);

/* How many pairs have a square that is neither above @corner nor to its right. The corner (0, 0)
 * counts as one. @corner is on the board. */
guint nim_count_losing_pairs (NimSquare corner);
