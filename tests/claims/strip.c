/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about a set of amounts are true. */

#include "judge.h"

static bool
is_l (BruteGame game, int size)
{
  return !brute_mover_wins (with_size (game, size));
}

static int
least_heap (BruteGame game)
{
  int size = 0;

  while (brute_is_over ((BruteGame){ 1, { size }, .takes = game.takes }))
    size++;
  return size;
}

/* What the strip shows at @size: a mark for one heap, a value for several. */
static int
tile (BruteGame game, int size)
{
  return game.n_heaps == 1 ? is_l (game, size) : size_value (game, size);
}

static bool
tiles_match (BruteGame game, int first, int last, int distance)
{
  for (int size = first; size <= last; size++)
    if (tile (game, size) != tile (game, size + distance))
      return false;
  return true;
}

static bool
repeats (BruteGame game, int start, int length)
{
  return tiles_match (game, start, 150, length);
}

/* Whether the run from n[0] to n[1] is that from n[2] to n[3] again, lies on the strip, and is long
 * enough to prove a period. */
static bool
proves_period (BruteGame game, const int *n)
{
  int largest = 0;

  for (int heap = 0; heap < game.n_heaps; heap++)
    largest = MAX (largest, game.heaps[heap]);
  return n[1] - n[0] == n[3] - n[2] && n[1] <= largest && game.takes > 0
         && game.takes >> (n[1] - n[0] + 1) <= 1 && tiles_match (game, n[2], n[3], n[0] - n[2]);
}

static bool
is_least_period (BruteGame game, int start, int length)
{
  for (int shorter = 1; shorter < length; shorter++)
    if (repeats (game, start, shorter))
      return false;
  return repeats (game, start, length) && (start == 0 || !repeats (game, start - 1, length));
}

static bool
lists_strip (const NimTerm *list, BruteGame game, int last)
{
  int numbers[ANY_SIZE + 1], count = 0;

  for (int size = 0; size <= last; size++)
    if (game.n_heaps > 1 || is_l (game, size))
      numbers[count++] = game.n_heaps > 1 ? size_value (game, size) : size;
  return lists (list, numbers, count);
}

static bool
lists_sizes_left (const NimTerm *list, BruteGame game, int size, bool as_values)
{
  int numbers[ANY_SIZE], count = 0;

  for (int take = 1; take <= size; take++)
    if (brute_allows_from (game, size, take))
      numbers[count++] = as_values ? size_value (game, size - take) : size - take;
  return lists (list, numbers, count);
}

static bool
plays_like_one_or_two (BruteGame game)
{
  for (int take = 3; take <= ANY_SIZE; take += 3)
    if (brute_allows (game, take))
      return false;
  return brute_allows (game, 1) && brute_allows (game, 2);
}

static bool
ls_double (BruteGame game)
{
  int next = 0;

  while (!is_l (game, next))
    next++;
  for (int size = next; size <= ANY_SIZE; size++)
    if (is_l (game, size) != (size == next))
      return false;
    else if (size == next)
      next = 2 * next + 1;
  return true;
}

static bool
values_halve (BruteGame game)
{
  for (int size = 0; size <= ANY_SIZE; size++)
    if (size_value (game, size) != (size % 2 ? size_value (game, size / 2) : size / 2))
      return false;
  return true;
}

static bool
reaches_just (BruteGame game, int first, int last)
{
  for (int left = 0; left <= ANY_SIZE; left++)
    if (brute_is_successor (game, with_size (game, left)) != (first <= left && left <= last))
      return false;
  return true;
}

Finding
judge_strip (const Subject *subject, BruteGame game)
{
  if (!game.takes || game.lockstep || game.more_reach)
    return UNKNOWN_SENTENCE;

  const int *n = subject->n;
  const NimTerm *terms = subject->claim->terms;
  const NimClaim *run = said_before (subject, "run-repeats");
  int size = game.heaps[0];
  bool lit = (int) subject->beat->spotlight.n_marked == n[0] + 1;

  RULE ("marks", game.n_heaps == 1);
  RULE ("carry-on", brute_stones (game) > least_heap (game));
  RULE ("strip", lists_strip (&terms[1], game, n[0]));
  RULE ("run-repeats", proves_period (game, n));
  RULE ("period", (run ? (int) run->terms[0].number == n[0] + n[1] : plays_like_one_or_two (game))
                      && is_least_period (game, n[0], n[1]));
  RULE ("period-lasts", run && game.takes >> n[0] == 1);
  RULE ("powers-period-lasts", said_before (subject, "period") && game.takes == BRUTE_POWERS
                                   && plays_like_one_or_two (game) && is_least_period (game, 0, 3));
  RULE ("halving-pattern", game.n_heaps == 1 ? ls_double (game) : values_halve (game));

  RULE ("give-values", game.n_heaps > 1 && size_value (game, least_heap (game) - 1) == 0);
  RULE ("smallest-missing", lit && lists_sizes_left (&terms[1], game, n[0], false)
                                && lists_sizes_left (&terms[2], game, n[0], true)
                                && size_value (game, n[0]) == n[3]);
  RULE ("values-act-as-heaps", game.n_heaps > 1);
  if (game.n_heaps > 1)
    return UNKNOWN_SENTENCE;

  RULE ("mark-sizes", !brute_is_over (game));
  RULE ("mark-zero", is_l (game, 0) != game.misere);
  RULE ("mark-dead-ends", n[0] == least_heap (game) && is_l (game, n[0] - 1) != game.misere);
  RULE ("mark-w", lit && brute_allows_from (game, n[0], n[1]) && is_l (game, n[0] - n[1]));
  RULE ("mark-l", lit && is_l (game, n[0]));
  RULE ("same-mark", n[0] == size && is_l (game, n[0]) == is_l (game, n[1]));
  RULE ("mark", n[0] == size);
  RULE ("aim-for-l", !is_l (game, size) && lists_sizes_left (&terms[0], game, size, false));
  RULE ("aim-for-l-in-range", !is_l (game, size) && reaches_just (game, n[0], n[1]));
  RULE ("look-for-l", count_moves (game, true, 0) > 0);
  RULE ("l-leads-to-w", is_l (game, size));
  RULE ("w-leads-to-l", is_l (game, size));
  return UNKNOWN_SENTENCE;
}
