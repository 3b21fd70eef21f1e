/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The arithmetic under every picture and explanation: values, split into powers of two. */
#pragma once

#include "move.h"

typedef struct
{
  NimCount nim_sum;
  NimCount top;    /* the size of the largest group, or 0 when there is none */
  guint n_singles; /* heaps whose value is 1 */
  guint n_large;   /* heaps whose value is 2 or more */
} NimColumns;

/* The Nim heap that a heap of @size counts as, in a game whose heaps each have a value. */
NimCount nim_value (const NimPosition *position, NimCount size);

NimPiece nim_piece_at (const NimPosition *position, guint heap);
guint nim_count_pieces (const NimPosition *position);

/* The first heap of a piece carries its value, and the others have 0. */
NimCount nim_heap_value (const NimPosition *position, guint heap);

/* Of the piece in which the legal @move is made, and of all that it leaves of that piece. */
NimCount nim_value_before (const NimPosition *position, NimMove move);
NimCount nim_value_after (const NimPosition *position, NimMove move);

/* A move that gives @value to the piece of @heap, or NIM_NO_MOVE. @position fits the board. */
NimMove nim_move_to_value (const NimPosition *position, guint heap, NimCount value);

/* Whether the mover would lose with just one heap, of @size, where the value tells. */
gboolean nim_lone_heap_loses (const NimPosition *position, NimCount size);

NimCount nim_largest_group (NimCount value);
NimColumns nim_columns_tally (const NimPosition *position);

/* How many heaps have a group of @size. */
guint nim_column_count (const NimPosition *position, NimCount size);

/* How many of them are in no pair, or with a longer reach in no full team. */
guint nim_column_leftovers (const NimPosition *position, NimCount size);

/* The sum of the sizes that have leftovers. With a reach of 1 it is the nim-sum. */
NimCount nim_unteamed_columns (const NimPosition *position);

/* Whether the verdict on @position is read from its nim-sum. */
gboolean nim_position_rests_on_nim_sum (const NimPosition *position);

/* TRUE once misère play has come down to counting 1s. */
gboolean nim_position_counts_singles (const NimPosition *position);
