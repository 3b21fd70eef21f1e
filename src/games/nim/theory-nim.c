/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bouton's theory, applied to the heaps' values so that it covers limits and sets of amounts
 * too. Adds that can be taken back change no verdict, but may be winning moves.
 *
 * His misère rule carries over wherever a heap of value 0 that can move can move to a value of 1.
 * Ferguson proved that for every set of amounts. Under max=half, a heap of n reaches every value up
 * to n / 2 but its own. */

#include "columns.h"
#include "theory.h"

static gboolean
mover_wins (const NimPosition *position)
{
  NimColumns columns = nim_columns_tally (position);

  if (position->misere && columns.n_large == 0)
    return columns.n_singles % 2 == 0;
  return columns.nim_sum != 0;
}

static void
add_move (GArray *moves, NimMove move)
{
  g_array_append_val (moves, move);
}

static void
add_takes_to_value (const NimPosition *position, guint heap, NimCount target, GArray *moves)
{
  NimAmounts amounts = nim_amounts_of (position);
  NimCount size = position->heaps[heap];

  if (amounts.rule == NIM_TAKE_HALF)
    {
      NimCount take = nim_half_take_to_value (size, target);

      if (take > 0)
        add_move (moves, nim_move_take (heap, take));
      return;
    }
  for (NimCount i = 0, n_moves = nim_amounts_count_moves (amounts, size); i < n_moves; i++)
    if (nim_amounts_value (amounts, size - nim_amounts_nth (amounts, i)) == target)
      add_move (moves, nim_move_take (heap, nim_amounts_nth (amounts, i)));
}

static void
add_moves_to_value (const NimPosition *position, guint heap, NimCount target, GArray *moves)
{
  const NimRules *rules = nim_rules_of (position);
  NimCount size = position->heaps[heap];
  NimCount value = nim_amounts_value (rules->amounts, size);

  if (nim_uses_strip (position))
    {
      add_takes_to_value (position, heap, target, moves);
      return;
    }
  if (target == value || (rules->amounts.max > 0 && target > rules->amounts.max))
    return;

  /* A remainder can also wrap round: up by breaking into a round, down by completing one. */
  NimCount round = rules->amounts.max + 1;
  NimCount take = target < value           ? value - target
                  : rules->amounts.max > 0 ? value + round - target
                                           : 0;
  NimCount add = target > value           ? target - value
                 : rules->amounts.max > 0 ? target + round - value
                                          : 0;

  if (take > 0 && take <= size)
    add_move (moves, nim_move_take (heap, take));
  if (add > 0 && add <= rules->grow && rules->adds[0] > 0)
    add_move (moves, nim_move_add (heap, add));
}

static void
add_winning_moves (const NimPosition *position, GArray *moves, guint limit)
{
  NimColumns columns = nim_columns_tally (position);

  /* Hints teach a move that lowers a value, so those must not be the ones that @limit cuts off. */
  for (int raises = FALSE; raises <= TRUE; raises++)
    for (guint i = 0; i < position->n_heaps && moves->len < limit; i++)
      {
        /* The other heaps fix the one value that wins. */
        NimCount value = nim_heap_value (position, i);
        NimCount target = columns.nim_sum ^ value;
        guint other_large = columns.n_large - (value > 1);

        if (position->misere && other_large == 0)
          target ^= 1;
        if (target != value && (target > value) == raises)
          add_moves_to_value (position, i, target, moves);
      }
}

void
nim_heaps_add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves,
                              guint limit)
{
  NimCount change = nim_columns_tally (position).nim_sum ^ value;

  for (guint i = 0; i < position->n_heaps && moves->len < limit; i++)
    add_moves_to_value (position, i, change ^ nim_heap_value (position, i), moves);
}

static gboolean
solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  return nim_amounts_extend (nim_amounts_of (position), nim_position_largest_heap (position),
                             cancellable, error);
}

const NimTheory nim_theory_nim = { mover_wins, add_winning_moves, solve };
