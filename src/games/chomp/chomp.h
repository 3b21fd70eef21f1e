/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chomp: a bar of chocolate whose first square is poison. Each row is a heap. A move is one action,
 * which takes from the end of a row and cuts the rows below to match. Rows and columns count from
 * 0. */
#pragma once

#include "move.h"

/* On the board. */
#define NIM_CHOMP_MOST_ROWS 6
#define NIM_CHOMP_MOST_COLUMNS 10

extern const NimGame nim_game_chomp;
extern const struct NimWords nim_chomp_words;
extern const struct NimGameScreen nim_chomp_screen;

/* How many squares @row has, or 0 if there is no such row. */
static inline NimCount
nim_chomp_row_length (const NimPosition *position, guint row)
{
  return row < position->n_heaps ? position->heaps[row] : 0;
}

guint nim_chomp_column_length (const NimPosition *position, NimCount column);

/* The move that starts from this square. */
static inline NimMove
nim_chomp_bite (const NimPosition *position, guint row, NimCount column)
{
  return nim_move_take (row, position->heaps[row] - column);
}

/* Whether the mirror or the step settles it. */
gboolean nim_chomp_has_method (const NimPosition *position);
