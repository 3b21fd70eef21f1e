/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games whose heaps are rows that a move may break in two: Kayles, the octal games and Grundy's
 * game. They differ only in their rule, their words and what the rows are made of. */
#pragma once

#include "analysis.h"
#include "row-values.h"
#include "search.h"

#define NIM_MOST_IN_ROWS 60 /* pins or stones, on the board */

NimPosition *nim_rows_new (const NimGame *game, const NimSplitRule *rule,
                           const NimSpelling *spelling);

const NimRowValues *nim_rows_values (const NimPosition *position);
const NimSplitRule *nim_rows_rule (const NimPosition *position);

/* Where @row starts, counting along all the rows that the game began with. */
guint nim_rows_place (const NimPosition *position, guint row);

/* How many stay after those that @action takes. */
static inline NimCount
nim_rows_beyond (const NimPosition *position, NimAction action)
{
  return position->heaps[action.heap] - action.at - action.take;
}

gboolean nim_rows_allow (const NimPosition *position, NimAction action);

/* The value of what @action leaves of a row of @size. */
NimCount nim_rows_value_left (const NimPosition *position, NimCount size, NimAction action);

/* @too_many is an untranslated format for the total and its limit. */
gboolean nim_rows_check_fit (const NimPosition *position, const char *too_many, GError **error);

/* For rows of stones: a NimGame's check_fits_board, and the fault of an @action that runs off the
 * end of its row, or NULL. */
gboolean nim_stone_rows_check_fit (const NimPosition *position, GError **error);
char *nim_stone_rows_find_overrun (const NimPosition *position, NimAction action);

NimTraits nim_rows_traits (const NimPosition *position);
gboolean nim_rows_next_move (const NimPosition *position, NimMove *move);
NimPosition *nim_rows_apply (const NimPosition *position, NimMove move);
gboolean nim_rows_solve (const NimPosition *position, GCancellable *cancellable, GError **error);
gboolean nim_rows_mover_wins (const NimPosition *position);
NimCount nim_rows_value (const NimPosition *position, NimCount size);
void nim_rows_add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves,
                                  guint limit);
NimPeriod nim_rows_period (const NimPosition *position);
GBytes *nim_rows_key (const NimPosition *position);
void nim_rows_clear_rules (gpointer rules);

extern const struct NimTaskKit nim_rows_tasks;

/* The fields of a NimGame that they all share. */
#define NIM_ROWS_GAME                                                                              \
  .traits = nim_rows_traits, .next_move = nim_rows_next_move, .apply = nim_rows_apply,             \
  .solve = nim_rows_solve, .mover_wins = nim_rows_mover_wins,                                      \
  .add_winning_moves = nim_add_winning_moves_by_value,                                             \
  .add_moves_to_value = nim_rows_add_moves_to_value, .value = nim_rows_value,                      \
  .period = nim_rows_period, .key = nim_rows_key, .tasks = &nim_rows_tasks,                        \
  .clear_rules = nim_rows_clear_rules, .clear_solution = nim_search_clear
