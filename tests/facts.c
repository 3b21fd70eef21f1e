/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "facts.h"

BruteGame
with_size (BruteGame game, int size)
{
  game.heaps[0] = size;
  return game;
}

int
size_value (BruteGame game, int size)
{
  static int known_for, values[512];

  if (!game.takes)
    return game.max > 0 ? size % (game.max + 1) : size;

  for (int n = 0; known_for != game.takes && n < (int) G_N_ELEMENTS (values); n++)
    {
      bool reached[G_N_ELEMENTS (values)] = { false };

      for (int take = 1; take <= n; take++)
        if (brute_allows_from (game, n, take))
          reached[values[n - take]] = true;
      for (values[n] = 0; reached[values[n]];)
        values[n]++;
    }
  known_for = game.takes;
  return values[size];
}

int
value (BruteGame game, int heap)
{
  return size_value (game, game.heaps[heap]);
}

int
count_groups (BruteGame game, int size)
{
  int count = 0;
  for (int heap = 0; heap < game.n_heaps; heap++)
    count += value (game, heap) / size % 2;
  return count;
}

int
count_values (BruteGame game, int least, int most)
{
  int count = 0;
  for (int heap = 0; heap < game.n_heaps; heap++)
    count += value (game, heap) >= least && value (game, heap) <= most;
  return count;
}

int
leftovers (BruteGame game)
{
  int sizes = 0;
  for (int size = 1; size <= ANY_SIZE; size *= 2)
    sizes += count_groups (game, size) % (game.more_reach + 2) ? size : 0;
  return sizes;
}

int
n_large (BruteGame game)
{
  return count_values (game, 2, ANY_SIZE);
}

BruteGame
without_adds (BruteGame game)
{
  game.adds[0] = game.adds[1] = game.grow = 0;
  return game;
}

static guint
changed_heaps (BruteGame before, BruteGame after)
{
  guint heaps = 0;
  for (int heap = 0; heap < before.n_heaps; heap++)
    heaps |= (guint) (before.heaps[heap] != after.heaps[heap]) << heap;
  return heaps;
}

int
count_moves (BruteGame game, bool winning_only, guint heaps)
{
  g_autoptr (GArray) next = brute_successors (game);
  int count = 0;

  for (guint i = 0; i < next->len; i++)
    count += (heaps == 0 || heaps == changed_heaps (game, BRUTE_AT (next, i)))
             && (!winning_only || brute_last_mover_wins (BRUTE_AT (next, i)));
  return count;
}

bool
every_move (BruteGame game, Holds holds, int number)
{
  g_autoptr (GArray) next = brute_successors (game);

  for (guint i = 0; i < next->len; i++)
    if (!holds (game, BRUTE_AT (next, i), number))
      return false;
  return true;
}

bool
some_move (BruteGame game, Holds holds, int number)
{
  g_autoptr (GArray) next = brute_successors (game);

  for (guint i = 0; i < next->len; i++)
    if (holds (game, BRUTE_AT (next, i), number))
      return true;
  return false;
}

bool
every_move_is_answered (BruteGame game, Holds holds, int number)
{
  g_autoptr (GArray) next = brute_successors (game);

  for (guint i = 0; i < next->len; i++)
    {
      g_autoptr (GArray) answers = brute_successors (BRUTE_AT (next, i));
      bool answered = answers->len == 0 && game.misere;

      for (guint j = 0; j < answers->len && !answered; j++)
        answered = holds (BRUTE_AT (next, i), BRUTE_AT (answers, j), number)
                   && brute_last_mover_wins (BRUTE_AT (answers, j));
      if (!answered)
        return false;
    }
  return true;
}

int
stage_length (BruteGame game)
{
  int length = 0;

  for (int heap = 0; heap < game.n_heaps; heap++)
    if (game.heaps[heap] > 0 && (length == 0 || game.heaps[heap] < length))
      length = game.heaps[heap];
  return length;
}

BruteGame
skip_stages (BruteGame game, int count)
{
  for (; count > 0; count--)
    for (int heap = 0, length = stage_length (game); heap < game.n_heaps; heap++)
      game.heaps[heap] = MAX (game.heaps[heap] - length, 0);
  return game;
}
