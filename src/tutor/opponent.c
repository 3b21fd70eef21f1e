#include "opponent.h"

#include "analysis.h"

/* A modest bite from a largest heap keeps the game long, with many chances to slip. */
static NimMove
stall (const NimPosition *position, GRand *dice)
{
  NimCount largest = nim_position_largest_heap (position);
  guint heap = (guint) g_rand_int_range (dice, 0, (gint32) position->n_heaps);

  while (position->heaps[heap] != largest)
    heap = (heap + 1) % position->n_heaps;

  NimCount most = CLAMP (largest / 2, 1, MIN (nim_move_largest_take (position, heap), 3));
  return (NimMove){ heap, (NimCount) g_rand_int_range (dice, 1, (gint32) most + 1) };
}

NimMove
nim_opponent_choose (const NimPosition *position, guint32 seed)
{
  g_return_val_if_fail (!nim_position_is_over (position), NIM_NO_MOVE);

  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GArray) winning = nim_winning_moves (position, G_MAXUINT);

  if (winning->len == 0)
    return stall (position, dice);
  return g_array_index (winning, NimMove, g_rand_int_range (dice, 0, (gint32) winning->len));
}
