/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "explanation.h"

#include "analysis.h"

/* A longer reach can have millions of winning moves, and so can a heap that splits. */
#define MOST_COMPARED 100
#define MOST_IN_A_HEAP (NIM_MAX_AMOUNTS + 1)

/* Fewer heaps are easier to follow, then taking, then lowering a value. */
static guint
difficulty (const NimPosition *position, NimMove move)
{
  gboolean raises = nim_value_after (position, move) > nim_value_before (position, move);

  return 16 * move.n_actions + 2 * nim_move_n_adds (move) + raises;
}

/* Of equals the last, which is in the heap where the board draws the leftover. */
static NimMove
choose_move_to_teach (const NimPosition *position)
{
  gboolean costly = nim_traits (position).reach > 1 || position->game->piece;
  g_autoptr (GArray) moves =
      nim_winning_moves (position, costly ? MOST_COMPARED : MOST_IN_A_HEAP * position->n_heaps);
  NimMove best = NIM_NO_MOVE;

  for (guint i = 0; i < moves->len; i++)
    {
      NimMove move = g_array_index (moves, NimMove, i);
      if (i == 0 || difficulty (position, move) <= difficulty (position, best))
        best = move;
    }
  return best;
}

NimExplanation
nim_explain (const NimPosition *position)
{
  NimExplanation facts = {
    .position = position,
    .mover_wins = nim_mover_wins (position),
    .columns = nim_columns_tally (position),
    .move = choose_move_to_teach (position),
  };

  if (nim_move_exists (facts.move))
    {
      facts.action = facts.move.actions[0];

      NimCount value = nim_value_before (position, facts.move);
      facts.pivot = nim_largest_group (facts.columns.nim_sum);
      facts.unmatched = facts.columns.nim_sum ^ value;
      facts.target = nim_value_after (position, facts.move);
      facts.lost = value & ~facts.target;
      facts.gained = facts.target & ~value;
    }
  return facts;
}
