/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "analysis.h"
#include "facts.h"
#include "history.h"
#include "legal-moves.h"
#include "notation.h"
#include "support.h"
#include "words.h"

static int
compare_games (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (BruteGame));
}

static void
assert_same_games (GArray *found, GArray *expected)
{
  g_assert_cmpuint (found->len, ==, expected->len);
  g_array_sort (found, compare_games);
  g_array_sort (expected, compare_games);
  g_assert_cmpmem (found->data, found->len * sizeof (BruteGame), expected->data,
                   expected->len * sizeof (BruteGame));
}

static void
compare_moves (const NimPosition *position, GArray *expected)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (BruteGame));

  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    {
      BruteGame after = game_after (position, move);

      g_assert_true (nim_move_equal (move, nim_nth_move (position, found->len)));
      g_array_append_val (found, after);
    }
  g_assert_cmpuint (nim_count_moves (position), ==, found->len);
  g_assert_cmpint (nim_position_is_over (position), ==, found->len == 0);
  assert_same_games (found, expected);
}

static void
compare_with_search (BruteGame game)
{
  g_autoptr (NimPosition) position = position_from_game (game);
  g_autoptr (GArray) winning = nim_winning_moves (position, G_MAXUINT);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (BruteGame));
  g_autoptr (GArray) expected = brute_successors (game);
  gboolean depends = game.more_players && !brute_mover_wins (game) && brute_has_chance (game, 0);

  g_assert_cmpint (nim_mover_wins (position), ==, brute_mover_wins (game));
  g_assert_cmpint (nim_mover_verdict (position) == NIM_VERDICT_DEPENDS, ==, depends);
  compare_moves (position, expected);

  for (guint i = expected->len; i-- > 0;)
    if (!brute_last_mover_wins (BRUTE_AT (expected, i)))
      g_array_remove_index (expected, i);
  for (guint i = 0; i < winning->len; i++)
    {
      BruteGame after = game_after (position, g_array_index (winning, NimMove, i));
      g_array_append_val (found, after);
    }
  assert_same_games (found, expected);
}

/* Whatever one or two actions are tried, exactly the legal moves pass. */
static void
compare_legality (BruteGame game)
{
  g_autoptr (NimPosition) position = position_from_game (game);
  guint n_legal = 0;

  if (game.more_reach > 1 || (game.goal && game.misere))
    return;

  for (guint heap = 0; heap <= (game.lockstep ? 0 : position->n_heaps); heap++)
    for (NimCount amount = 0; amount <= 31; amount++)
      for (guint adds = 0; adds < 2; adds++)
        {
          NimMove move = adds ? nim_move_add (heap, amount) : nim_move_take (heap, amount);

          n_legal += nim_move_check (position, move, NULL) != FALSE;
          move.n_actions = 2;
          for (guint other = heap + 1; other < position->n_heaps && amount < 6; other++)
            for (NimCount second = 0; second < 12; second++)
              {
                move.actions[1] =
                    (NimAction){ other, second < 6 ? second : 0, second < 6 ? 0 : second - 6 };
                n_legal += nim_move_check (position, move, NULL) != FALSE;
              }
        }
  g_assert_cmpuint (n_legal, ==, nim_count_moves (position));
}

static void
test_variants_agree_with_search (void)
{
  g_assert_cmpint (for_each_variant (0, compare_with_search), ==, 31764);
  for_each_variant (1, compare_legality);
}

static void
test_agrees_with_search (void)
{
  g_assert_cmpint (brute_for_each_game (4, 9, compare_with_search), ==, 133320);
}

/* Published results, which keep the oracle honest too. The first four are in Bouton's table. */
static void
test_known_positions (void)
{
  static const struct
  {
    const char *position;
    gboolean mover_wins;
  } cases[] = {
    { "1 14 15", FALSE },         { "3 9 10", FALSE },      { "5 11 14", FALSE },
    { "7 11 12", FALSE },         { "13 12 8", TRUE },      { "1 3 5 7 misere", FALSE },
    { "4 5 1 misere", FALSE },    { "3 4 1 misere", TRUE }, { "1 1 1 misere", FALSE },
    { "0 misere", TRUE },         { "5 1 max=3", FALSE },   { "5 2 max=3", TRUE },
    { "21 max=3 misere", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_assert_cmpint (nim_mover_wins (position), ==, cases[i].mover_wins);
      g_assert_cmpint (brute_mover_wins (game_from_position (position)), ==, cases[i].mover_wins);
    }
}

static void
test_huge_heaps (void)
{
  static const struct
  {
    const char *position;
    NimCount take;
  } cases[] = {
    { "1000000000000000 999999999999999", 1 },
    { "1000000000000000 misere", 999999999999999 },
    { "1000000000000000 max=1000000000000000", 1000000000000000 },
    { "1000000000000000 max=999999999999999 misere", 999999999999999 },
    { "1000000000000000 max=6", 6 },
    { "1000000000000000 take=1,3,4", 4 },
    { "1000000000000000 999999999999999 lockstep", 999999999999998 },
    { "count=1000000000000000 max=999999999999998", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);

      g_assert_cmpuint (moves->len, ==, 1);
      g_assert_true (
          nim_move_equal (g_array_index (moves, NimMove, 0), nim_move_take (0, cases[i].take)));
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *position;
    NimAction action;
    const char *reason;
  } cases[] = {
    { "3 4 5", { 0, 4 }, "Heap A has only 3 stones." },
    { "1 4", { 0, 2 }, "Heap A has only 1 stone." },
    { "3 0", { 1, 1 }, "Heap B is empty." },
    { "3 4 5", { 3, 1 }, "There is no heap D." },
    { "3 4 5", { 1, 0 }, "You must take at least one stone." },
    { "10 max=3", { 0, 4 }, "You can take at most 3 stones in a turn." },
    { "2 max=3", { 0, 4 }, "Heap A has only 2 stones." },
    { "0 0", { 0, 1 }, "The game is over." },
    { "1 take=2,3", { 0, 1 }, "The game is over." },
    { "0 0 adds=1", { 0, 0, 1 }, "The game is over." },
    { "2 take=2,3", { 0, 3 }, "Heap A has only 2 stones." },
    { "9 take=1,3,4", { 0, 2 }, "You cannot take 2. The amount must be 1, 3 or 4." },
    { "9 0 2 lockstep", { 0, 3 }, "The smallest heap has only 2 stones." },
    { "3 adds=0/1", { 0, 0, 1 }, "You have no add to spend." },
    { "3 adds=1", { 0, 0, 8 }, "You can add at most 7 stones to a heap." },
    { "count=21 at=20", { 0, 2 }, "Nobody may count past 21." },
    { "count=21 at=4", { 0, 4 }, "You can count no further than 7 in this turn." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (NimHistory) history = nim_history_new (position);
      g_autoptr (GError) error = NULL;

      g_assert_false (nim_history_play (history, (NimMove){ 1, { cases[i].action } }, &error));
      g_assert_cmpstr (error->message, ==, cases[i].reason);
      g_assert_cmpuint (nim_history_n_played (history), ==, 0);
    }
}

static void
test_rules_text (void)
{
  static const char *const cases[][2] = {
    { "3 4 5", "Take any number from one heap. The last stone wins." },
    { "3 4 misere", "Take any number from one heap. The last stone loses." },
    { "10 max=3", "Take 1 to 3 stones. The last stone wins." },
    { "4 4 max=1 misere", "Take one stone from any heap. The last stone loses." },
    { "9 take=1,3,4", "Take exactly 1, 3 or 4 stones. The last stone wins." },
    { "9 9 take=2,3 misere", "Take exactly 2 or 3 stones from one heap. The last move loses." },
    { "count=21", "Count up by 1 to 3. Whoever says 21 wins." },
    { "count=21 players=3 misere",
      "Count up by 1 to 3. There are 3 players. Whoever says 21 or more loses." },
    { "5 8 lockstep max=2",
      "Take the same number from every heap that has stones, no more than the smallest holds. A move takes at most 2 stones from a heap. The last stone wins." },
    { "3 adds=1 misere",
      "Take any number of stones. Or spend an add to put up to 7 stones on a heap. The last stone loses." },
    { "3 4 reach=2", "Take from one heap or from two. The last stone wins." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i][0]);
      g_autofree char *rules = nim_position_describe_rules (position);
      g_assert_cmpstr (rules, ==, cases[i][1]);
    }
}

static void
test_heap_names (void)
{
  NimHeapName names[] = { nim_heap_name (0), nim_heap_name (25), nim_heap_name (26),
                          nim_heap_name (27), nim_heap_name (702) };
  const char *expected[] = { "A", "Z", "AA", "AB", "AAA" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (names[i].text, ==, expected[i]);
}

static void
test_smallest_periods (void)
{
  static const struct
  {
    const char *position;
    NimPeriod period;
  } cases[] = {
    { "0 take=1,2", { 0, 3 } },   { "0 take=1,3", { 0, 2 } },   { "0 take=2,5,7", { 0, 22 } },
    { "0 take=1,3,4", { 0, 7 } }, { "0 take=2,4,7", { 8, 3 } }, { "0 take=1000", { 0, 2000 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (NimTakeSet) takes = take_set_of (position);
      NimPeriod period = nim_take_set_period (takes);

      g_assert_cmpuint (period.start, ==, cases[i].period.start);
      g_assert_cmpuint (period.length, ==, cases[i].period.length);
    }
}

static bool
marks_repeat (BruteGame game, NimCount start, NimCount length)
{
  for (int size = (int) start; size < 200; size++)
    if (brute_mover_wins (with_size (game, size))
        != brute_mover_wins (with_size (game, size + (int) length)))
      return false;
  return true;
}

static void
test_smallest_periods_of_marks (void)
{
  for (int takes = 2; takes < 1 << 9; takes += 2)
    for (int misere = 0; misere < 2; misere++)
      {
        BruteGame game = { 1, .misere = misere, .takes = takes };
        g_autoptr (NimPosition) position = position_from_game (game);
        g_autoptr (NimTakeSet) set = take_set_of (position);
        NimPeriod period = nim_take_set_period_of_marks (set, misere);

        g_assert_true (period.length > 0 && marks_repeat (game, period.start, period.length));
        g_assert_true (period.start == 0 || !marks_repeat (game, period.start - 1, period.length));
        for (NimCount shorter = 1; shorter < period.length; shorter++)
          g_assert_false (marks_repeat (game, period.start, shorter));
        brute_forget ();
      }
}

/* Sizes past the table are answered from the period, and must match a plain count up to them. */
static void
test_far_periods (void)
{
  const NimCount length = 300000;
  g_autoptr (GRand) dice = g_rand_new_with_seed (22);
  g_autofree bool *wins = g_new (bool, length);
  guint n_far = 0;

  for (guint round = 0; round < 12; round++)
    {
      int amounts[] = { g_rand_int_range (dice, 1, 300), g_rand_int_range (dice, 300, 600),
                        g_rand_int_range (dice, 600, 1001) };
      g_autofree char *text =
          g_strdup_printf ("1000000000000000 take=%d,%d,%d", amounts[0], amounts[1], amounts[2]);
      g_autoptr (NimPosition) position = solved_position (text);
      g_autoptr (NimTakeSet) takes = take_set_of (position);
      NimPeriod period = nim_take_set_period (takes);

      n_far += period.start + period.length > 4096;
      for (NimCount size = 0; size < length; size++)
        {
          wins[size] = false;
          for (guint i = 0; i < G_N_ELEMENTS (amounts); i++)
            wins[size] |= size >= (NimCount) amounts[i] && !wins[size - (NimCount) amounts[i]];
          g_assert_true (wins[size] == (nim_take_set_value (takes, size) != 0));
        }
    }
  g_assert_cmpuint (n_far, >, 0);
}

/* A school paper has it that the first player wins misère lockstep when an even number of the
 * stages would lose as single heaps. With max=3 that fails on 16 pairs of heaps to 15. */
static void
test_printed_claim_fails (void)
{
  guint n_failures = 0;

  for (NimCount a = 1; a <= 15; a++)
    for (NimCount b = a; b <= 15; b++)
      {
        g_autoptr (NimPosition) position = position_from_game (
            (BruteGame){ 2, { (int) a, (int) b }, .max = 3, .misere = TRUE, .lockstep = TRUE });
        n_failures += nim_mover_wins (position) != ((a % 4 == 1) == ((b - a) % 4 == 1));
      }
  g_assert_cmpuint (n_failures, ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/theory/agrees-with-search", test_agrees_with_search);
  g_test_add_func ("/theory/known-positions", test_known_positions);
  g_test_add_func ("/theory/huge-heaps", test_huge_heaps);
  g_test_add_func ("/rules/refusals", test_refusals);
  g_test_add_func ("/rules/text", test_rules_text);
  g_test_add_func ("/rules/heap-names", test_heap_names);
  g_test_add_func ("/theory/variants-agree-with-search", test_variants_agree_with_search);
  g_test_add_func ("/theory/smallest-periods", test_smallest_periods);
  g_test_add_func ("/theory/smallest-periods-of-marks", test_smallest_periods_of_marks);
  g_test_add_func ("/theory/far-periods", test_far_periods);
  g_test_add_func ("/theory/printed-claim", test_printed_claim_fails);
  return g_test_run ();
}
