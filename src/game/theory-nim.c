/* Bouton's theory, applied to the heaps' values so that it covers a limit too. */

#include "columns.h"
#include "theory.h"

static gboolean
mover_wins (const NimPosition *position)
{
  NimColumns columns = nim_columns_tally (position);

  if (position->rules.misere && columns.n_large == 0)
    return columns.n_singles % 2 == 0;
  return columns.nim_sum != 0;
}

/* The amount that turns the value of @heap into @target, or 0 when no move does. */
static NimCount
take_to_reach (const NimPosition *position, guint heap, NimCount target)
{
  NimCount value = nim_heap_value (position, heap);
  NimCount max = position->rules.max;

  if (target <= value)
    return value - target;
  /* A remainder can also grow, by breaking into a round. */
  if (target <= max && position->heaps[heap] > max)
    return value + max + 1 - target;
  return 0;
}

static void
add_winning_moves (const NimPosition *position, GArray *moves, guint limit)
{
  NimColumns columns = nim_columns_tally (position);

  /* The other heaps fix the one value that wins, so a heap has at most one winning move. */
  for (guint i = 0; i < position->n_heaps && moves->len < limit; i++)
    {
      NimCount value = nim_heap_value (position, i);
      NimCount target = columns.nim_sum ^ value;
      guint other_large = columns.n_large - (value > 1);

      if (position->rules.misere && other_large == 0)
        target ^= 1;

      NimMove move = { i, take_to_reach (position, i, target) };
      if (move.take > 0)
        g_array_append_val (moves, move);
    }
}

const NimTheory nim_theory_nim = { mover_wins, add_winning_moves };
