/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "nimble.h"

#include "analysis.h"
#include "search.h"

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  return nim_coins_read (&nim_game_nimble, (NimCoinRules){ 0 }, spelling, error);
}

const NimGame nim_game_nimble = {
  .keyword = "nimble",
  .words = (const NimWord[]){ { "nimble", NIM_FORM_FLAG }, { NULL } },
  .read = read_spelling,
  .spell = nim_coins_spell,
  .traits = nim_coins_traits,
  .check_fits_board = nim_coins_check_fits_board,
  .next_move = nim_coins_next_move,
  .find_fault = nim_coins_find_fault,
  .apply = nim_coins_apply,
  .solve = nim_coins_solve,
  .mover_wins = nim_coins_mover_wins,
  .add_winning_moves = nim_add_winning_moves_by_value,
  .add_moves_to_value = nim_coins_add_moves_to_value,
  .value = nim_coins_value,
  .phrases = &nim_nimble_words,
  .screen = &nim_nimble_screen,
  .clear_solution = nim_search_clear,
  .count_moves = nim_coins_count_moves,
  .nth_move = nim_coins_nth_move,
};
