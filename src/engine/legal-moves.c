/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "legal-moves.h"

gboolean
nim_move_next (const NimPosition *position, NimMove *move)
{
  return position->game->next_move (position, move);
}

NimCount
nim_count_moves (const NimPosition *position)
{
  NimCount count = 0;

  if (position->game->count_moves)
    return position->game->count_moves (position);
  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    count++;
  return count;
}

NimMove
nim_nth_move (const NimPosition *position, NimCount index)
{
  NimMove move = NIM_NO_MOVE;

  if (position->game->nth_move)
    return position->game->nth_move (position, index);
  for (NimCount i = 0; i <= index; i++)
    nim_move_next (position, &move);
  return move;
}

GArray *
nim_sample_moves (const NimPosition *position, guint most, GRand *dice)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NimMove));
  NimCount n_moves = nim_count_moves (position);

  for (NimMove move = NIM_NO_MOVE; n_moves <= most && nim_move_next (position, &move);)
    g_array_append_val (moves, move);
  while (n_moves > most && moves->len < most)
    {
      NimMove move =
          nim_nth_move (position, (NimCount) (g_rand_double (dice) * (double) n_moves) % n_moves);
      g_array_append_val (moves, move);
    }
  return moves;
}

static gboolean
leads_to (const NimPosition *position, NimMove move, const NimCount *heaps, guint n_heaps)
{
  g_autoptr (NimPosition) after =
      nim_move_check (position, move, NULL) ? nim_move_apply (position, move) : NULL;

  return after && nim_position_has_heaps (after, heaps, n_heaps);
}

NimMove
nim_move_leading_to (const NimPosition *position, const NimCount *numbers, guint n_numbers)
{
  guint reach = nim_traits (position).reach;
  NimMove move = NIM_NO_MOVE;

  if (position->game->is_track && n_numbers == 1)
    {
      move = nim_move_take (
          0, numbers[0] - MIN (nim_heap_number (position, position->heaps[0]), numbers[0]));
      return nim_move_check (position, move, NULL) ? move : NIM_NO_MOVE;
    }

  /* A longer reach has too many moves to try, but each action shows in its own heap. */
  for (guint i = 0; reach > 1 && i < MIN (n_numbers, position->n_heaps); i++)
    {
      NimCount kept = MIN (numbers[i], position->heaps[i]);

      if (numbers[i] != position->heaps[i] && move.n_actions < reach)
        move.actions[move.n_actions++] =
            (NimAction){ i, position->heaps[i] - kept, numbers[i] - kept };
    }
  while (!leads_to (position, move, numbers, n_numbers))
    if (reach > 1 || !nim_move_next (position, &move))
      return NIM_NO_MOVE;
  return move;
}
