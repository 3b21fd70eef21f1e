/* SPDX-License-Identifier: GPL-3.0-or-later */
/* General statements about the games beyond Nim. Each is tried on one position, through its oracle.
 */
#pragma once

#include "games/oracle.h"
#include "legal-moves.h"
#include "support.h"

static bool
wins_by (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after =
      nim_move_check (position, move, NULL) ? nim_move_apply (position, move) : NULL;

  return after && oracle_last_mover_wins (after);
}

/* Of four sliding coins, the first and third widen a gap. */
static bool
widening_is_taken_back (const NimPosition *position)
{
  for (NimMove move = NIM_NO_MOVE;
       !oracle_mover_wins (position) && nim_move_next (position, &move);)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, move);

      if (move.actions[0].heap % 2 == 0 && !wins_by (after, nim_move_shift (move, 1)))
        return false;
    }
  return true;
}

static bool
heads_shrink_like_heaps (const NimPosition *position)
{
  for (guint head = 0; head < position->n_heaps; head++)
    for (NimCount left = 0; left < position->heaps[head]; left++)
      {
        NimCount number = position->heaps[head];
        g_autoptr (NimPosition) after =
            nim_move_apply (position, nim_move_take (head, number - left));

        if ((oracle_position_value (position) ^ oracle_position_value (after))
            != (int) (number ^ left))
          return false;
      }
  return true;
}

static bool
twin_rows_are_copied (const NimPosition *position)
{
  for (NimMove move = NIM_NO_MOVE;
       position->heaps[0] == position->heaps[1] && nim_move_next (position, &move);)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, move);

      NimMove copy = move;

      copy.actions[0].heap = move.actions[0].heap == 0 ? after->n_heaps - 1 : 0;
      if (!wins_by (after, copy))
        return false;
    }
  return true;
}

static bool
losing_squares_are_apart (const NimPosition *position)
{
  for (NimMove move = NIM_NO_MOVE;
       !oracle_mover_wins (position) && nim_move_next (position, &move);)
    if (wins_by (position, move))
      return false;
  return true;
}

/* Takes the largest Fibonacci number from @size, and returns it and the one before it. */
static NimCount
take_largest_group (NimCount *size, NimCount *before)
{
  NimCount group = *before = 1;

  while (group + *before <= *size)
    {
      group += *before;
      *before = group - *before;
    }
  *size -= group;
  return group;
}

static bool
groups_are_not_neighbours (const NimPosition *position)
{
  for (NimCount size = position->heaps[0], before = 0; size > 0;)
    if (take_largest_group (&size, &before) > 1 && size >= before)
      return false;
  return true;
}

static bool
smallest_piece_is_in_reach (const NimPosition *position)
{
  for (NimMove move = NIM_NO_MOVE;
       !oracle_mover_wins (position) && nim_move_next (position, &move);)
    {
      NimCount size = position->heaps[0] - move.actions[0].take, smallest = 0, before = 0;

      while (size > 0)
        smallest = take_largest_group (&size, &before);
      if (smallest == 0 || smallest > 2 * move.actions[0].take)
        return false;
    }
  return true;
}

static bool
a_third_is_too_much (const NimPosition *position)
{
  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, move);

      if (3 * move.actions[0].take >= position->heaps[0]
          && !wins_by (after, nim_move_take (0, after->heaps[0])))
        return false;
    }
  return true;
}

static bool
heap_of_its_value_cancels (const NimPosition *position)
{
  g_autofree char *game = nim_position_to_text (position);
  g_autofree char *text = g_strdup_printf ("%s + %d", game, oracle_position_value (position));
  g_autoptr (NimPosition) sum = position_from_text (text);

  return !oracle_mover_wins (sum);
}
