/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the rules of the coin games share. A heap is the number of a coin's place, and a move is one
 * action that takes 1 or more from it. */
#pragma once

#include "move.h"

/* On the board. */
#define NIM_LAST_SQUARE 40
#define NIM_MOST_COINS 12

typedef struct
{
  gboolean is_rising; /* the numbers differ, and are written in order */
  gboolean blocks;    /* a coin stops those behind it */
  NimCount first_square;
} NimCoinRules;

/* For a NimGame's read. */
NimPosition *nim_coins_read (const NimGame *game, NimCoinRules rules, const NimSpelling *spelling,
                             GError **error);

static inline const NimCoinRules *
nim_coin_rules (const NimPosition *position)
{
  return position->rules;
}

/* The most that a move can take from the number of @coin. */
NimCount nim_coin_leeway (const NimPosition *position, guint coin);

/* The first of the nearest coins beyond @square, or NIM_NO_HEAP. */
guint nim_coin_beyond (const NimPosition *position, NimCount square);

/* These are for a NimGame's table. */
void nim_coins_spell (const NimPosition *position, NimSpelling *spelling);
NimTraits nim_coins_traits (const NimPosition *position);
gboolean nim_coins_check_fits_board (const NimPosition *position, GError **error);
gboolean nim_coins_next_move (const NimPosition *position, NimMove *move);
NimCount nim_coins_count_moves (const NimPosition *position);
NimMove nim_coins_nth_move (const NimPosition *position, NimCount index);
gboolean nim_coins_solve (const NimPosition *position, GCancellable *cancellable, GError **error);
gboolean nim_coins_mover_wins (const NimPosition *position);
gpointer nim_coins_mend (const NimPosition *model, NimCount *heaps, guint n_heaps);

/* And these, where coins move along a strip. */
char *nim_coins_find_fault (const NimPosition *position, NimMove move);
NimPosition *nim_coins_apply (const NimPosition *position, NimMove move);

/* And these, where each coin is a Nim heap as large as its number. */
NimCount nim_coins_value (const NimPosition *position, NimCount size);
void nim_coins_add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves,
                                   guint limit);
