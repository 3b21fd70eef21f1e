/* SPDX-License-Identifier: GPL-3.0-or-later */
/* take=squares, take=primes, take=powers and max=half, past the sizes of the shared variants. */

#include "analysis.h"
#include "claims/checker.h"
#include "columns.h"
#include "ladder.h"
#include "legal-moves.h"
#include "notation.h"
#include "oracle.h"
#include "review.h"
#include "support.h"
#include "words.h"

#define LIMIT 30000

static const int rules[] = { BRUTE_SQUARES, BRUTE_PRIMES, BRUTE_POWERS, BRUTE_HALF };

/* The value of every size up to LIMIT, from the rule alone. */
static int *
work_out_values (BruteGame game)
{
  g_autoptr (GArray) takes = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *reached_from = g_new0 (int, LIMIT + 1);
  int *values = g_new0 (int, LIMIT + 1);

  for (int size = 1; size <= LIMIT; size++)
    {
      int spare = game.takes == BRUTE_HALF ? size / 2 : size;

      if (brute_allows (game, size))
        g_array_append_val (takes, size);
      for (guint i = 0; i < takes->len && g_array_index (takes, int, i) <= spare; i++)
        reached_from[values[size - g_array_index (takes, int, i)]] = size;
      while (reached_from[values[size]] == size)
        values[size]++;
    }
  return values;
}

static void
test_values (gconstpointer rule)
{
  BruteGame game = { 2, { LIMIT }, .takes = *(const int *) rule };
  g_autoptr (NimPosition) position = position_from_game (game);
  g_autofree int *values = work_out_values (game);

  for (int size = 0; size <= LIMIT; size++)
    g_assert_cmpint (nim_value (position, (NimCount) size), ==, values[size]);

  /* Beside each small heap, the large one has to reach a different value. */
  for (game.heaps[1] = 0; game.heaps[1] < 30; game.heaps[1]++, game.heaps[0]--)
    {
      g_autoptr (NimPosition) pair = position_from_game (game);
      g_autoptr (GArray) moves = nim_winning_moves (pair, G_MAXUINT);
      guint n_found = 0;

      for (int heap = 0; heap < 2; heap++)
        for (int size = game.heaps[heap], take = size; take > 0; take--)
          if (values[size - take] == values[game.heaps[1 - heap]]
              && brute_allows_from (game, size, take))
            {
              g_assert_cmpuint (n_found, <, moves->len);
              g_assert_true (nim_move_equal (g_array_index (moves, NimMove, n_found++),
                                             nim_move_take ((guint) heap, (NimCount) take)));
            }
      g_assert_cmpuint (n_found, ==, moves->len);
    }
}

static void
compare_with_search (BruteGame game)
{
  g_autoptr (NimPosition) position = position_from_game (game);
  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);

  g_assert_cmpint (nim_mover_wins (position), ==, brute_mover_wins (game));
  g_assert_cmpint (nim_count_moves (position), ==, count_moves (game, false, 0));
  g_assert_cmpint (moves->len, ==, count_moves (game, true, 0));
  for (guint i = 0; i < moves->len; i++)
    g_assert_true (
        brute_last_mover_wins (game_after (position, g_array_index (moves, NimMove, i))));
}

static void
test_agrees_with_search (gconstpointer rule)
{
  BruteGame game = { .takes = *(const int *) rule };

  brute_for_each_position (game, 1, ANY_SIZE, compare_with_search);
  brute_for_each_position (game, 2, 40, compare_with_search);
  brute_for_each_position (game, 3, 12, compare_with_search);
  brute_for_each_position (game, 4, 5, compare_with_search);
}

/* The misère rule rests on this, whatever the number of heaps. */
static void
test_zero_reaches_one (gconstpointer rule)
{
  g_autoptr (NimPosition) model =
      position_from_game ((BruteGame){ 1, { LIMIT }, .takes = *(const int *) rule });

  for (NimCount size = 2; size <= LIMIT; size++)
    if (nim_value (model, size) == 0)
      {
        g_autoptr (NimPosition) heap = nim_position_shrink (model, &size);
        g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (NimMove));

        heap->game->add_moves_to_value (heap, 1, moves, 1);
        g_assert_cmpuint (moves->len, >, 0);
      }
}

static void
check_hints (BruteGame game)
{
  if (brute_is_over (game))
    return;

  g_autoptr (NimPosition) position = position_from_game (game);
  g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, NIM_ALL_IDEAS);
  g_autoptr (NimWalkthrough) review = nim_review_new (position, nim_nth_move (position, 0),
                                                      NIM_NO_MOVE, NIM_ALL_IDEAS, NIM_VOICE_YOU);

  check_every_claim (ladder);
  check_every_claim (review);
}

static void
test_hints (gconstpointer rule)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (15);
  BruteGame game = { .takes = *(const int *) rule };

  brute_for_each_position (game, 1, 45, check_hints);
  for (guint i = 0; i < 60; i++)
    {
      game.n_heaps = 1 + (int) i % 2;
      game.misere = g_rand_boolean (dice);
      game.heaps[0] = ANY_SIZE - g_rand_int_range (dice, 0, i < 4 ? 1 : 200);
      game.heaps[1] = game.n_heaps > 1 ? g_rand_int_range (dice, 0, 20) : 0;
      check_hints (game);
    }
}

static void
test_sums (void)
{
  static const char *const sums[] = { "6 max=half + 5 take=primes + 3",
                                      "9 take=squares + 4 take=powers + 3 kayles",
                                      "4 5 max=half lockstep + 5 3 max=half" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sums); i++)
    {
      g_autofree char *text = g_strconcat (sums[i / 2], i % 2 ? " misere" : "", NULL);
      g_autoptr (NimPosition) sum = solved_position (text);

      for (NimMove move = NIM_NO_MOVE; nim_move_next (sum, &move);)
        {
          g_autoptr (NimPosition) after = nim_move_apply (sum, move);
          g_autoptr (GArray) moves = nim_winning_moves (after, G_MAXUINT);
          g_autoptr (NimWalkthrough) ladder = nim_ladder_new (after, NIM_ALL_IDEAS);
          NimCount value = 0;

          g_assert_cmpint (moves->len, ==, oracle_count_moves (after).winning);
          if (nim_find_value (after, &value))
            g_assert_cmpint (value, ==, oracle_position_value (after));
          check_every_claim (ladder);
        }
    }
}

static void
test_huge_heaps (void)
{
  static const struct
  {
    const char *position;
    NimRung rung;
    const char *words;
  } cases[] = {
    /* 2^49 − 1, and 3 × 2^48 − 1. */
    { "1000000000000000 max=half", NIM_RUNG_WHAT, "That leaves 562949953421311." },
    { "1000000000000000 max=half misere", NIM_RUNG_WHAT, "That leaves 844424930131967." },
    { "1000000000000000 999999999999998 max=half", NIM_RUNG_WHAT, "Take 2 from heap A." },
    { "999999999999999 take=powers", NIM_RUNG_WHETHER, "You cannot win" },
    { "1000000000000000 take=powers", NIM_RUNG_COLUMNS, "has the same mark as 1." },
    { "30000 take=squares", NIM_RUNG_WHERE, "Look for one" },
    /* Heap A has hundreds of winning moves that raise its value. */
    { "29999 21 take=primes", NIM_RUNG_WHAT, "from heap B." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = solved_position (cases[i].position);
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, NIM_ALL_IDEAS);
      g_autofree char *page = nim_walkthrough_page_text (ladder, cases[i].rung, G_MAXUINT);

      assert_contains (page, cases[i].words);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "30001 take=squares", "A heap of 30001 is too large for “squares”. The limit is 30000." },
    { "3 + 1000000000000000 take=primes", "The limit is 30000." },
    { "40000 take=primes + 2 kayles misere", "limit" },
    { "256 3 take=primes lockstep", "The limit is 255." },
    { "count=21 take=squares", "“squares” and “count” cannot be used together" },
    { "count=21 max=half", "“half” and “count” cannot be used together" },
    { "9 max=half take=primes", "“max” and “take” cannot be used together" },
    { "9 take=half", "“half” is not a number" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimPosition) position = nim_position_parse (cases[i][0], &error);

      g_assert_false (position && nim_solve (position, NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_illegal_moves (void)
{
  static const struct
  {
    const char *position;
    NimCount take;
    const char *words;
  } cases[] = {
    { "9 take=squares", 3, "You cannot take 3. The amount must be a square number" },
    { "9 take=primes", 1, "must be a prime number" },
    { "9 take=powers", 6, "must be a power of two" },
    { "9 take=powers", 16, "has only 9 stones" },
    { "9 max=half", 5, "at most half: 4 from a heap of 9." },
    { "9 5 max=half lockstep", 3, "at most half: 2 from a heap of 5." },
    { "1 4 max=half", 1, "nothing can be taken from a heap of 1." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (GError) error = NULL;

      g_assert_false (nim_move_check (position, nim_move_take (0, cases[i].take), &error));
      assert_contains (error->message, cases[i].words);
    }
}

static void
test_periods (void)
{
  static const struct
  {
    const char *position;
    NimCount length;
    const char *words;
  } cases[] = {
    { "9 take=powers", 3, "proved that the values repeat every 3." },
    { "9 max=4", 5, "repeat every 5." },
    { "9 take=2,4,7", 3, "repeat every 3, from 8 on." },
    { "9 take=squares", 0, "have no period" },
    { "9 max=half", 0, "have no period" },
    { "9", 0, "have no period" },
    { "9 take=primes", 0, "No period has been found" },
    { "9 4 max=2 lockstep", 0, "no value of its own" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = solved_position (cases[i].position);
      g_autofree char *words = position->game->phrases->describe_period (position);

      g_assert_cmpuint (position->game->period (position).length, ==, cases[i].length);
      assert_contains (words, cases[i].words);
    }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "squares", "primes", "powers", "half" };
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "values", test_values },
    { "agrees-with-search", test_agrees_with_search },
    { "zero-reaches-one", test_zero_reaches_one },
    { "hints", test_hints },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    for (guint j = 0; j < G_N_ELEMENTS (tests); j++)
      {
        g_autofree char *path = g_strdup_printf ("/amounts/%s/%s", names[i], tests[j].name);
        g_test_add_data_func (path, &rules[i], tests[j].run);
      }
  g_test_add_func ("/amounts/sums", test_sums);
  g_test_add_func ("/amounts/huge-heaps", test_huge_heaps);
  g_test_add_func ("/amounts/refusals", test_refusals);
  g_test_add_func ("/amounts/illegal-moves", test_illegal_moves);
  g_test_add_func ("/amounts/periods", test_periods);
  return g_test_run ();
}
