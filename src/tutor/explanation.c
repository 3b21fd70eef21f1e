#include "explanation.h"

#include "analysis.h"

/* A move that lowers a value is easier to follow than one that breaks into a round. Of those,
 * the last is in the heap where the board draws the leftover. */
static NimMove
choose_move_to_teach (const NimPosition *position)
{
  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);

  for (guint i = moves->len; i-- > 0;)
    {
      NimMove move = g_array_index (moves, NimMove, i);
      if (move.take <= nim_heap_value (position, move.heap))
        return move;
    }
  return moves->len > 0 ? g_array_index (moves, NimMove, 0) : NIM_NO_MOVE;
}

NimExplanation
nim_explain (const NimPosition *position)
{
  NimExplanation facts = {
    .position = position,
    .mover_wins = nim_mover_wins (position),
    .has_rounds = nim_position_has_rounds (position),
    .columns = nim_columns_tally (position),
    .move = choose_move_to_teach (position),
  };

  if (facts.move.take > 0)
    {
      NimCount value = nim_heap_value (position, facts.move.heap);

      facts.pivot = nim_largest_group (facts.columns.nim_sum);
      facts.unmatched = facts.columns.nim_sum ^ value;
      facts.target =
          nim_value (position->rules, position->heaps[facts.move.heap] - facts.move.take);
      facts.lost = value & ~facts.target;
      facts.gained = facts.target & ~value;
    }
  return facts;
}
