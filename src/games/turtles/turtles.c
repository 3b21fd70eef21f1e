/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "turtles.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "search.h"

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  for (guint i = 0; i < spelling->n_heaps && spelling->n_heaps > 1; i++)
    if (spelling->heaps[i] == 0)
      {
        nim_refuse (
            error,
            /* Translators: leave “turtles” as it is typed. */
            _ ("With “turtles” the coins are numbered from 1. Write 0 only by itself, for no heads."));
        return NULL;
      }
  return nim_coins_read (&nim_game_turtles, (NimCoinRules){ .is_rising = TRUE, .first_square = 1 },
                         spelling, error);
}

guint
nim_turtles_find_head (const NimPosition *position, NimCount number)
{
  const NimCount *head =
      bsearch (&number, position->heaps, position->n_heaps, sizeof number, nim_count_compare);

  return head && number > 0 ? (guint) (head - position->heaps) : NIM_NO_HEAP;
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount head = position->heaps[action.heap];

  if (action.take == 0 || action.at > 0)
    return g_strdup (_ ("Choose a head to turn over."));
  if (action.add > 0)
    return g_strdup_printf (_ ("The second coin must have a number below %llu."), head);
  return action.take > head ? g_strdup (_ ("There is no coin before coin 1.")) : NULL;
}

static NimPosition *
apply (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount other = nim_action_leaves (position, action);
  gboolean rises = other > 0 && nim_turtles_find_head (position, other) == NIM_NO_HEAP;
  g_autofree NimCount *heads = g_new0 (NimCount, position->n_heaps);
  guint count = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    {
      if (rises && position->heaps[i] > other)
        {
          heads[count++] = other;
          rises = FALSE;
        }
      if (i != action.heap && position->heaps[i] != other)
        heads[count++] = position->heaps[i];
    }
  return nim_position_follow (position, NULL, heads, MAX (count, 1));
}

const NimGame nim_game_turtles = {
  .keyword = "turtles",
  .words = (const NimWord[]){ { "turtles", NIM_FORM_FLAG }, { NULL } },
  .read = read_spelling,
  .spell = nim_coins_spell,
  .traits = nim_coins_traits,
  .check_fits_board = nim_coins_check_fits_board,
  .next_move = nim_coins_next_move,
  .find_fault = find_fault,
  .apply = apply,
  .solve = nim_coins_solve,
  .mover_wins = nim_coins_mover_wins,
  .add_winning_moves = nim_add_winning_moves_by_value,
  .add_moves_to_value = nim_coins_add_moves_to_value,
  .value = nim_coins_value,
  .phrases = &nim_turtles_words,
  .screen = &nim_turtles_screen,
  .clear_solution = nim_search_clear,
  .mend = nim_coins_mend,
  .count_moves = nim_coins_count_moves,
  .nth_move = nim_coins_nth_move,
};
