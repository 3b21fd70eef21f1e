/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "slide.h"

#include "analysis.h"
#include "columns.h"
#include "search.h"

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  return nim_coins_read (&nim_game_slide, (NimCoinRules){ .is_rising = TRUE, .blocks = TRUE },
                         spelling, error);
}

static NimPiece
find_pair (const NimPosition *position, guint coin)
{
  guint far = coin + (position->n_heaps - 1 - coin) % 2;

  return (NimPiece){ far - (far > 0), far > 0 ? 2 : 1, nim_coin_leeway (position, far) };
}

/* The far coin narrows a gap to any size. The near one widens it, as far as it has room. */
static void
add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves, guint limit)
{
  NimCount change = nim_columns_tally (position).nim_sum ^ value;

  for (guint coin = 0; coin < position->n_heaps && moves->len < limit; coin++)
    {
      NimPiece pair = find_pair (position, coin);
      NimCount gap = pair.value ^ change;
      NimCount narrower = MIN (gap, pair.value);
      NimMove move =
          nim_move_take (coin, (coin == nim_slide_far_coin (pair) ? pair.value : gap) - narrower);

      if (move.actions[0].take > 0 && move.actions[0].take <= nim_coin_leeway (position, coin))
        g_array_append_val (moves, move);
    }
}

/* Unlike an empty heap, a coin on square 0 still counts: it is in the way. */
static GBytes *
make_key (const NimPosition *position)
{
  NimCount *key = g_new (NimCount, position->n_heaps + 1);

  memcpy (key, position->heaps, position->n_heaps * sizeof *key);
  key[position->n_heaps] = GPOINTER_TO_SIZE (position->game);
  return g_bytes_new_take (key, (position->n_heaps + 1) * sizeof *key);
}

const NimGame nim_game_slide = {
  .keyword = "slide",
  .words = (const NimWord[]){ { "slide", NIM_FORM_FLAG }, { NULL } },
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
  .add_moves_to_value = add_moves_to_value,
  .piece = find_pair,
  .phrases = &nim_slide_words,
  .screen = &nim_slide_screen,
  .clear_solution = nim_search_clear,
  .mend = nim_coins_mend,
  .key = make_key,
  .count_moves = nim_coins_count_moves,
  .nth_move = nim_coins_nth_move,
};
