/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about pairs, single stones, rounds and the mirror are true. */

#include "judge.h"

static int
leftovers_without (BruteGame game, int heap)
{
  game.heaps[heap] = 0;
  return leftovers (game);
}

static bool
wins_only_by_removing (BruteGame before, BruteGame after, int size)
{
  return brute_mover_wins (after) || count_groups (after, size) < count_groups (before, size);
}

static bool
unpairs (BruteGame before, BruteGame after, int unused)
{
  return leftovers (before) == 0 && leftovers (after) != 0;
}

static bool
pairs_up (BruteGame before, BruteGame after, int unused)
{
  return leftovers (after) == 0;
}

static bool
leaves_odd_singles (BruteGame before, BruteGame after, int unused)
{
  return count_values (after, 1, 1) % 2 == 1 && n_large (after) == 0;
}

static bool
pairs_up_or_switches (BruteGame before, BruteGame after, int unused)
{
  return (n_large (before) > 1 ? pairs_up : leaves_odd_singles) (before, after, 0);
}

static bool
leaves_value (BruteGame before, BruteGame after, int number)
{
  return value (after, 0) == number;
}

static bool
moves_from_value_to_value (BruteGame game, int from, int to)
{
  for (int size = 0; size < 64; size++)
    {
      BruteGame lone = { 1, { size }, .takes = game.takes };

      if (value (lone, 0) == from && !brute_is_over (lone) && !some_move (lone, leaves_value, to))
        return false;
    }
  return true;
}

static bool
copies_or_switches (BruteGame before, BruteGame after, int unused)
{
  return before.misere && MIN (before.heaps[0], before.heaps[1]) < 2
             ? brute_stones (after) == 1
             : after.heaps[0] == after.heaps[1];
}

static bool
spoils_singles (BruteGame before, BruteGame after, int unused)
{
  return count_values (after, 1, 1) % 2 == 0 || n_large (after) == 1;
}

/* Whether the columns hold remainders or values, not the heaps themselves. */
static bool
is_reduced (BruteGame game)
{
  for (int heap = 0; heap < game.n_heaps; heap++)
    if (game.takes || value (game, heap) != game.heaps[heap])
      return true;
  return false;
}

static bool
lists_values (const NimTerm *list, BruteGame game)
{
  int values[BRUTE_MAX_HEAPS];

  for (int heap = 0; heap < game.n_heaps; heap++)
    values[heap] = value (game, heap);
  return lists (list, values, game.n_heaps);
}

static bool
every_holder_wins (BruteGame game, int group)
{
  for (int heap = 0; heap < game.n_heaps; heap++)
    if ((value (game, heap) & group) && count_moves (game, true, 1U << heap) == 0)
      return false;
  return true;
}

static bool
is_one_group (int number)
{
  return __builtin_popcount ((guint) number) == 1;
}

/* Of the heap that the previewed move changes. */
#define MOVED_HEAP (subject->beat->spotlight.move.actions[0].heap)
#define NEW_SIZE ((int) subject->previewed->heaps[MOVED_HEAP])
#define OLD_VALUE value (game, MOVED_HEAP)
#define NEW_VALUE size_value (game, NEW_SIZE)

Finding
judge_pairs (const Subject *subject, BruteGame game)
{
  const int *n = subject->n;
  int heap = subject->heap;
  int lit = (int) subject->beat->spotlight.lit_column;
  bool covered = points_out_heaps (subject, NIM_HEAP_COVERED);

  RULE ("values", game.takes);
  RULE ("remainders", !game.takes && is_reduced (game));
  RULE ("empty-column", n[0] == lit && count_groups (game, lit) == 0);

  /* Nothing below holds where a move may change several heaps. */
  if (game.lockstep || game.more_reach)
    return UNKNOWN_SENTENCE;

  RULE ("check-pairs", !game.misere || n_large (game) >= 2);
  RULE ("compare-values", game.n_heaps == 2);
  RULE ("pair-as-usual", game.misere && n_large (game) >= 2);
  RULE ("rounds-aside", n[0] == game.max + 1 && is_reduced (game));
  RULE ("heap-values", is_reduced (game) && lists_values (&subject->claim->terms[0], game));
  RULE ("column-of-one", n[0] == lit && count_groups (game, lit) == 1);
  RULE ("column", n[0] == lit && count_groups (game, lit) == n[1]);
  RULE ("odd-column", count_groups (game, lit) % 2);
  RULE ("all-paired", leftovers (game) == 0 && !is_reduced (game));
  RULE ("values-paired", leftovers (game) == 0 && is_reduced (game));
  RULE ("one-unpaired", leftovers (game) == n[0] && is_one_group (n[0]));
  RULE ("several-unpaired", leftovers (game) == n[0] && n[0] > 0 && !is_one_group (n[0]));
  RULE ("nim-sum-zero", leftovers (game) == 0);
  RULE ("nim-sum-of-one", leftovers (game) == n[0]);
  RULE ("nim-sum-of-several", leftovers (game) == n[0] && n[1] == n[0]);

  RULE ("pairs-break", every_move (game, unpairs, 0));
  RULE ("pair-again", !game.misere && every_move_is_answered (game, pairs_up, 0));
  RULE ("pair-then-switch", game.misere && n_large (game) >= 2
                                && every_move_is_answered (game, pairs_up_or_switches, 0));

  RULE ("largest-leftover", n[0] == lit && leftovers (game) / lit == 1);
  RULE ("leftover-may-go", is_reduced (game) || game.adds[0] > 0);
  RULE ("leftover-must-go", every_move (game, wins_only_by_removing, lit));
  RULE ("larger-pair", count_values (game, 2 * lit, ANY_SIZE) > 0);
  RULE ("only-holder", count_groups (game, lit) == 1 && (value (game, heap) & lit)
                           && points_out_heaps (subject, NIM_HEAP_LIT));
  RULE ("any-holder", count_groups (game, lit) == n[0] && every_holder_wins (game, lit)
                          && (value (game, heap) & lit)
                          && points_out_heaps (subject, NIM_HEAP_LIT));
  RULE ("others-paired", covered && leftovers_without (game, heap) == 0);
  RULE ("others-need-one",
        covered && leftovers_without (game, heap) == n[1] && is_one_group (n[1]));
  RULE ("others-need-several", covered && leftovers_without (game, heap) == n[1]);
  RULE ("target", heap == (int) MOVED_HEAP && NEW_VALUE == n[1]);
  RULE ("target-size", NEW_SIZE == n[0]);
  RULE ("shrinks", n[0] == (OLD_VALUE & ~NEW_VALUE) && n[1] == (NEW_VALUE & ~OLD_VALUE));
  return UNKNOWN_SENTENCE;
}

Finding
judge_singles (const Subject *subject, BruteGame game)
{
  if (!game.misere || game.lockstep || game.more_reach)
    return UNKNOWN_SENTENCE;

  int singles = count_values (game, 1, 1);
  int large = n_large (game);

  RULE ("stop-pairing", large == 1);
  RULE ("count-singles", large == 0);
  RULE ("one-large", large == 1);
  RULE ("none-large", large == 0);
  RULE ("no-singles", singles == 0);
  RULE ("odd-singles", singles == subject->n[0] && singles % 2 == 1);
  RULE ("even-singles", singles == subject->n[0] && singles % 2 == 0);
  RULE ("singles-break", large == 0 && every_move (game, spoils_singles, 0));
  RULE ("odd-again", singles % 2 && every_move_is_answered (game, leaves_odd_singles, 0));
  RULE ("one-stone", brute_stones (game) == 1);
  RULE ("zero-reaches-one", moves_from_value_to_value (game, 0, 1));
  RULE ("halves", game.takes == BRUTE_HALF);
  RULE ("switch-to-singles", large < 2);
  RULE ("leave-odd", brute_mover_wins (game) && some_move (game, leaves_odd_singles, 0));
  RULE ("odd-or-even", value (game, subject->heap) > 1 && points_out_heaps (subject, NIM_HEAP_LIT));
  RULE ("other-singles", points_out_heaps (subject, NIM_HEAP_COVERED)
                             && leftovers_without (game, subject->heap) < 2);
  RULE ("others-odd", leftovers_without (game, subject->heap) == 1);
  return UNKNOWN_SENTENCE;
}

Finding
judge_rounds (const Subject *subject, BruteGame game)
{
  const int *n = subject->n;
  int round = game.max + 1;
  int stones = brute_stones (game);

  RULE ("only-last-stone", stones == 1 && count_moves (game, false, 0) == 1);
  RULE ("last-stone-loses", stones == 1 && game.misere);
  if (game.max == 0 || game.n_heaps > 1)
    return UNKNOWN_SENTENCE;

  RULE ("think-in-rounds", n[0] == round);
  RULE ("round-size", n[0] == round);
  RULE ("only-remainder", n[0] == stones && stones < round);
  RULE ("only-rounds", n[1] == round && n[0] * round == stones);
  RULE ("rounds-and-remainder", n[1] == round && n[0] == stones / round && n[2] == stones % round);
  RULE ("round-breaks", !brute_mover_wins (game) && stones % round == game.misere);
  RULE ("restore-remainder", every_move_is_answered (game, leaves_value, game.misere));
  RULE ("aim-for-remainder",
        brute_mover_wins (game) && some_move (game, leaves_value, game.misere));
  return UNKNOWN_SENTENCE;
}

Finding
judge_mirror (const Subject *subject, BruteGame game)
{
  const int *heaps = game.heaps;
  const int *n = subject->n;
  bool equal = heaps[0] == heaps[1];

  if (game.n_heaps != 2)
    return UNKNOWN_SENTENCE;

  RULE ("compare-heaps", brute_mover_wins (game) != equal);
  RULE ("two-heaps", brute_mover_wins (game) != equal);
  RULE ("equal", equal);
  RULE ("two-sizes", n[0] == heaps[0] && n[1] == heaps[1]);
  RULE ("mirror-breaks", equal);
  RULE ("copy", equal && every_move_is_answered (game, copies_or_switches, 0));
  RULE ("difference", n[0] == abs (heaps[0] - heaps[1]));
  RULE ("larger-heap", heaps[subject->heap] > heaps[1 - subject->heap]
                           && points_out_heaps (subject, NIM_HEAP_LIT));
  return UNKNOWN_SENTENCE;
}
