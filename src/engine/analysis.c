/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "analysis.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "legal-moves.h"

gboolean
nim_solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  if (nim_traits (position).solved_only_on_board
      && !nim_position_check_fits_board (position, error))
    {
      g_prefix_error (error, "%s ", _ ("These rules are worked out only for what fits the board."));
      return FALSE;
    }
  return position->game->solve (position, cancellable, error);
}

gboolean
nim_mover_wins (const NimPosition *position)
{
  return position->game->mover_wins (position);
}

static NimVerdict
judge (const NimPosition *position, guint turns_to_wait)
{
  if (position->players == 2)
    return nim_mover_wins (position) == (turns_to_wait == 0) ? NIM_VERDICT_WINS : NIM_VERDICT_LOSES;
  return position->game->verdict (position, turns_to_wait);
}

NimVerdict
nim_mover_verdict (const NimPosition *position)
{
  return judge (position, 0);
}

NimVerdict
nim_last_mover_verdict (const NimPosition *position)
{
  return judge (position, position->players - 1);
}

gboolean
nim_move_wins (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  return nim_last_mover_verdict (after) == NIM_VERDICT_WINS;
}

void
nim_try_each_move (const NimPosition *position, GArray *moves, guint limit)
{
  if (!nim_mover_wins (position))
    return;

  for (NimMove move = NIM_NO_MOVE; moves->len < limit && nim_move_next (position, &move);)
    if (nim_move_wins (position, move))
      g_array_append_val (moves, move);
}

GArray *
nim_winning_moves (const NimPosition *position, guint limit)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NimMove));

  if (!nim_position_is_over (position))
    position->game->add_winning_moves (position, moves, limit);
  g_array_set_size (moves, MIN (moves->len, limit));
  g_array_sort (moves, (GCompareFunc) nim_move_compare);
  return moves;
}

GArray *
nim_list_winning_moves (const NimPosition *position, guint limit)
{
  GArray *moves = nim_winning_moves (position, limit);

  for (guint i = 0; position->game->is_track && i < moves->len / 2; i++)
    {
      NimMove first = g_array_index (moves, NimMove, i);

      g_array_index (moves, NimMove, i) = g_array_index (moves, NimMove, moves->len - 1 - i);
      g_array_index (moves, NimMove, moves->len - 1 - i) = first;
    }
  return moves;
}

void
nim_add_winning_moves_by_value (const NimPosition *position, GArray *moves, guint limit)
{
  if (position->misere)
    nim_try_each_move (position, moves, limit);
  else
    position->game->add_moves_to_value (position, 0, moves, limit);
}

gboolean
nim_find_value (const NimPosition *position, NimCount *value)
{
  gboolean has_value = nim_traits (position).has_value;

  if (position->misere)
    return FALSE;
  *value = has_value ? nim_columns_tally (position).nim_sum : 0;
  /* A game that is one piece has value 0 when it is lost, however its verdict was found. */
  return has_value || (position->game->piece && !nim_mover_wins (position));
}
