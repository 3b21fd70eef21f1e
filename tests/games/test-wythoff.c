/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wythoff's game past what the conformance suite walks through. */

#include "analysis.h"
#include "attempt.h"
#include "choice.h"
#include "claims/checker.h"
#include "ladder.h"
#include "notation.h"
#include "registry.h"
#include "screen.h"
#include "support.h"
#include "words.h"

#define SIDE 101
#define BOARD_SIDE 41
#define EM 14.7

static bool loses[2][SIDE][SIDE]; /* by ending, column and row */

static int
count_winning_moves (bool misere, int x, int y)
{
  int count = 0;

  for (int step = 1; step <= MAX (x, y); step++)
    count += (step <= x && loses[misere][x - step][y]) + (step <= y && loses[misere][x][y - step])
             + (step <= MIN (x, y) && loses[misere][x - step][y - step]);
  return count;
}

static void
search_every_square (void)
{
  for (int misere = 0; misere < 2; misere++)
    for (int x = 0; x < SIDE; x++)
      for (int y = 0; y < SIDE; y++)
        loses[misere][x][y] = x + y == 0 ? !misere : count_winning_moves (misere, x, y) == 0;
}

static NimPosition *
queen_on (NimCount x, NimCount y, const char *rest)
{
  g_autofree char *text = g_strdup_printf ("%llu %llu wythoff %s", x, y, rest);
  return solved_position (text);
}

static void
test_every_square (void)
{
  for (int misere = 0; misere < 2; misere++)
    {
      g_autoptr (NimPosition) furthest = queen_on (SIDE - 1, SIDE - 1, misere ? "misere" : "");

      for (int i = 0; i < SIDE * SIDE; i++)
        {
          int x = i / SIDE, y = i % SIDE;
          g_autoptr (NimPosition) position =
              nim_position_shrink (furthest, (NimCount[]){ (NimCount) x, (NimCount) y });

          g_assert_cmpint (nim_mover_wins (position), ==, !loses[misere][x][y]);
          if (misere && MAX (x, y) >= BOARD_SIDE)
            continue;

          g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
          g_assert_cmpint (moves->len, ==, count_winning_moves (misere, x, y));
          for (guint j = 0; j < moves->len; j++)
            {
              g_autoptr (NimPosition) after =
                  nim_move_apply (position, g_array_index (moves, NimMove, j));
              g_assert_true (loses[misere][after->heaps[0]][after->heaps[1]]);
            }
        }
    }
}

/* The terms are those of A004481, by N. J. A. Sloane, in The On-Line Encyclopedia of Integer
 * Sequences: https://oeis.org/A004481. Each line is an antidiagonal. */
static void
test_published_values (void)
{
  static const NimCount values[][13] = {
    { 0 },
    { 1, 1 },
    { 2, 2, 2 },
    { 3, 0, 0, 3 },
    { 4, 4, 1, 4, 4 },
    { 5, 5, 5, 5, 5, 5 },
    { 6, 3, 3, 6, 3, 3, 6 },
    { 7, 7, 4, 2, 2, 4, 7, 7 },
    { 8, 8, 8, 0, 7, 0, 8, 8, 8 },
    { 9, 6, 6, 1, 6, 6, 1, 6, 6, 9 },
    { 10, 10, 7, 9, 9, 8, 9, 9, 7, 10, 10 },
    { 11, 11, 11, 10, 0, 10, 10, 0, 10, 11, 11, 11 },
    { 12, 9, 9, 12, 1, 1, 3, 1, 1, 12, 9, 9, 12 },
  };

  for (guint total = 0; total < G_N_ELEMENTS (values); total++)
    for (guint x = 0; x <= total; x++)
      {
        g_autoptr (NimPosition) sum = queen_on (x, total - x, "+ 0");
        NimCount value = 0;

        g_assert_true (nim_find_value (sum, &value));
        g_assert_cmpuint (value, ==, values[total][x]);
      }
}

#ifdef __SIZEOF_INT128__
/* By halving, from φ² = φ + 1: a is below kφ just when a² < ak + k². */
static NimCount
times_golden_ratio (NimCount k)
{
  NimCount low = k;

  for (NimCount high = 2 * k; high - low > 1;)
    {
      NimCount a = (low + high) / 2;

      *((__uint128_t) a * a < (__uint128_t) (a + k) * k ? &low : &high) = a;
    }
  return low;
}

static bool
loses_by_ratio (const NimPosition *position)
{
  NimCount smaller = MIN (position->heaps[0], position->heaps[1]);

  return smaller == times_golden_ratio (nim_position_largest_heap (position) - smaller);
}

static void
assert_wins_by_moving_to (NimCount x, NimCount y, const NimCount *losing)
{
  g_autoptr (NimPosition) position = queen_on (x, y, "");
  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
  int n_found = 0;

  g_assert_true (nim_mover_wins (position));
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, g_array_index (moves, NimMove, i));

      g_assert_true (loses_by_ratio (after));
      n_found += nim_position_has_heaps (after, losing, 2);
    }
  g_assert_cmpint (n_found, ==, 1);
}

static void
check_gap (NimCount gap, NimCount distance)
{
  NimCount smaller = times_golden_ratio (gap);

  for (guint mirrored = 0; mirrored < 2; mirrored++)
    {
      NimCount losing[] = { smaller + mirrored * gap, smaller + !mirrored * gap };
      g_autoptr (NimPosition) position = queen_on (losing[0], losing[1], "");
      g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);

      g_assert_false (nim_mover_wins (position));
      g_assert_cmpuint (moves->len, ==, 0);
      assert_wins_by_moving_to (losing[0] + distance, losing[1], losing);
      assert_wins_by_moving_to (losing[0], losing[1] + distance, losing);
      assert_wins_by_moving_to (losing[0] + distance, losing[1] + distance, losing);
    }
}

/* A Fibonacci number times φ is all but whole, which is where a double goes wrong. */
static void
test_huge_numbers (void)
{
  const NimCount widest = NIM_MAX_STONES / 100 * 38;
  g_autoptr (GRand) dice = g_rand_new_with_seed (1907);

  for (NimCount gap = 1, next = 2; gap < widest; next += gap, gap = next - gap)
    for (NimCount near = gap - 1; near <= gap + 1; near++)
      check_gap (near, 1);
  for (guint i = 0; i < 500; i++)
    {
      NimCount gap = ((NimCount) g_rand_int (dice) << 32 | g_rand_int (dice)) % widest;

      check_gap (gap, (NimCount) g_rand_int (dice) + 1);
    }
}
#endif

static void
test_huge_hints (void)
{
  g_autoptr (NimPosition) position = queen_on (NIM_MAX_STONES, NIM_MAX_STONES - 100, "");
  g_autoptr (NimWalkthrough) plain = nim_ladder_new (position, 0);
  g_autoptr (NimWalkthrough) golden = nim_ladder_new (position, NIM_ALL_IDEAS);
  g_autofree char *counted = nim_walkthrough_page_text (plain, 1, G_MAXUINT);
  g_autofree char *worked = nim_walkthrough_page_text (golden, 1, G_MAXUINT);

  assert_contains (counted, "2999999999999800 possible moves");
  assert_contains (worked, "(261, 161) is a losing square");
}

/* On the board the hint sweeps, and past it the hint uses the golden ratio. */
static void
test_far_hints (void)
{
  static const NimCount squares[][2] = { { 40, 40 }, { 24, 39 }, { 40, 25 }, { 25, 41 },
                                         { 41, 25 }, { 44, 41 }, { 2, 45 },  { 43, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (squares); i++)
    {
      g_autoptr (NimPosition) position = queen_on (squares[i][0], squares[i][1], "");
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, NIM_ALL_IDEAS);
      g_autofree char *survey = nim_walkthrough_page_text (ladder, 1, G_MAXUINT);

      check_every_claim (ladder);
      assert_contains (survey, nim_position_largest_heap (position) < BOARD_SIDE ? "Cross out"
                                                                                 : "golden ratio");
    }
}

/* Each pair starts with the smallest number not yet used, and has a gap one larger. */
static void
test_lesson_pattern (void)
{
  bool used[2 * SIDE] = { false };

  for (int gap = 0, x = 0; x + gap < SIDE; gap++)
    {
      g_assert_true (loses[false][x][x + gap] && loses[false][x + gap][x]);
      g_assert_cmpint (x, ==, gap * 1618034 / 1000000);
      g_assert_cmpint (ABS (1000 * (x + gap) - 1618 * x), <, 1000);
      used[x] = used[x + gap] = true;
      while (used[x])
        x++;
    }
}

static void
test_sweep_task (void)
{
  g_autoptr (NimTask) task = nim_task_new ();

  task->kind = nim_task_kind_find ("sweep");
  task->position = queen_on (3, 40, "");

  g_autoptr (NimMatch) match = nim_match_new (task->position, NIM_SEATS_PEOPLE);
  g_autoptr (NimCoach) coach = nim_coach_new (match);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (coach);

  nim_attempt_begin (attempt, task, 0);
  for (int x = 1; x < BOARD_SIDE; x++)
    for (int y = x; y < BOARD_SIDE; y++)
      {
        for (int wrong = 0; loses[false][x][y] && wrong <= BOARD_SIDE; wrong++)
          if (wrong != y)
            {
              nim_attempt_answer (attempt, (NimCount) wrong);
              g_assert_cmpint (nim_coach_get_topic (coach), ==, NIM_TOPIC_WRONG);
            }
        if (loses[false][x][y])
          {
            nim_attempt_answer (attempt, (NimCount) y);
            g_assert_cmpint (nim_coach_get_topic (coach), !=, NIM_TOPIC_WRONG);
          }
      }
  g_assert_true (nim_attempt_is_solved (attempt));
  nim_attempt_end (attempt);
}

/* A ring is the only disc in the ink of keys. The editor's hits say which square it is on. */
static void
test_rings (void)
{
  for (int misere = 0; misere < 2; misere++)
    {
      g_autoptr (NimPosition) position = queen_on (40, 40, misere ? "misere" : "");
      g_autoptr (NimPicture) picture =
          nim_scene_draw (&(NimScene){ position, position, .spotlight.columns = NIM_ALL_COLUMNS,
                                       .workings.editable = TRUE },
                          660, 520, EM);
      int n_missing = 0;

      for (int i = 0; i < BOARD_SIDE * BOARD_SIDE && !misere; i++)
        n_missing += loses[false][i / BOARD_SIDE][i % BOARD_SIDE];
      for (guint i = 0; i < picture->shapes->len; i++)
        {
          const NimShape *ring = nim_picture_shape (picture, i);

          if (ring->ink != NIM_INK_KEY || ring->corner == 0)
            continue;

          g_autoptr (NimPosition) there = position->game->screen->edit (
              position, nim_picture_hit_at (picture, nim_rect_centre_x (ring->box),
                                            nim_rect_centre_y (ring->box)));
          g_assert_true (loses[misere][there->heaps[0]][there->heaps[1]]);
          n_missing--;
        }
      g_assert_cmpint (n_missing, ==, 0);
    }
}

static void
test_keys (void)
{
  static const char *const cases[][2] = {
    { "a3", "Move to (9,\u00a06)" },
    { "b3", "Move to (12,\u00a03)" },
    { "a3+", "Move to (9,\u00a03)" },
    { "b3+", "Move to (9,\u00a03)" },
    { "a3+-", "Move to (9,\u00a06)" },
    { "a10+", "Move to (1,\u00a06)" },
    { "b9", "Move Queen" },
    { "b9-", "Move to (12,\u00a00)" },
  };
  g_autoptr (NimPosition) position = queen_on (12, 6, "");
  g_autoptr (NimMatch) match = nim_match_new (position, NIM_SEATS_PEOPLE);
  g_autoptr (NimCoach) coach = nim_coach_new (match);
  g_autoptr (NimChoice) choice = nim_choice_new (coach);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint heap = (guint) (cases[i][0][0] - 'a');

      nim_choice_go_to_heap (choice, heap);
      for (const char *key = cases[i][0] + 1; *key; key++)
        if (g_ascii_isdigit (*key))
          nim_choice_type (choice, heap, (guint) (*key - '0'));
        else
          nim_choice_step (choice, heap, *key == '-');

      g_autofree char *button =
          nim_phrase_move (position, nim_choice_get_move (choice), NIM_WORDING_BUTTON);
      g_assert_cmpstr (button, ==, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "4 wythoff", "exactly two numbers" },
    { "4 6 8 wythoff", "exactly two numbers" },
    { "4 6 wythoff max=2", "“wythoff” and “max” cannot be used together" },
    { "41 3 wythoff", "too far out for the board: 41. The limit is 40." },
    { "1000000000000000 5 wythoff misere", "limit of 2 million moves" },
    { "1000000000000000 5 wythoff + 3", "limit of 2 million moves" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimPosition) position = nim_position_parse (cases[i][0], &error);

      g_assert_false (position && nim_solve (position, NULL, &error)
                      && nim_position_check_fits_board (position, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  search_every_square ();
  g_test_add_func ("/wythoff/every-square", test_every_square);
  g_test_add_func ("/wythoff/published-values", test_published_values);
#ifdef __SIZEOF_INT128__
  g_test_add_func ("/wythoff/huge-numbers", test_huge_numbers);
#endif
  g_test_add_func ("/wythoff/huge-hints", test_huge_hints);
  g_test_add_func ("/wythoff/far-hints", test_far_hints);
  g_test_add_func ("/wythoff/lesson-pattern", test_lesson_pattern);
  g_test_add_func ("/wythoff/sweep-task", test_sweep_task);
  g_test_add_func ("/wythoff/rings", test_rings);
  g_test_add_func ("/wythoff/keys", test_keys);
  g_test_add_func ("/wythoff/refusals", test_refusals);
  return g_test_run ();
}
