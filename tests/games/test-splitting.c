/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The octal games and Grundy's game, past what the conformance suite can search. */

#include "analysis.h"
#include "attempt.h"
#include "columns.h"
#include "ladder.h"
#include "legal-moves.h"
#include "notation.h"
#include "oracle.h"
#include "registry.h"
#include "support.h"
#include "words.h"

/* A digit for each term, from The On-Line Encyclopedia of Integer Sequences, https://oeis.org. */
static const char a002186[] =
    "0123143214264127143214674128547218674123147218274128147214274128147218"
    "67412814721827412814721827412814721";
static const char a002187[] =
    "0112031103322405223301130211045274011203110332244552330113021104537481"
    "12031103322445593301130211045374811203110332244559330113021104";
static const char a002188[] =
    "0001021021021321324304304304123124124124154154154102102152132132432432"
    "43243243245245243743743743523523523";

static NimPosition *
solved_row (NimCount size, const char *rule)
{
  g_autofree char *text = g_strdup_printf ("%llu %s", size, rule);
  return solved_position (text);
}

/* By the definition: every move of every row, up to @longest. */
static guint *
work_out_values (const char *rule, guint longest)
{
  const char *point = strchr (rule, '.');
  guint *values = g_new0 (guint, longest + 1);
  g_autofree guint *reached_by = g_new0 (guint, 2 * longest + 2);

  for (guint size = 1; size <= longest; size++)
    {
      for (guint left = 1; !point && 2 * left < size; left++)
        reached_by[values[left] ^ values[size - left]] = size;
      for (guint take = 1; point && point[take] && take <= size; take++)
        for (guint left = 0; 2 * left + take <= size; left++)
          if ((point[take] - '0') & (left > 0 ? 4 : take < size ? 2 : 1))
            reached_by[values[left] ^ values[size - take - left]] = size;
      while (reached_by[values[size]] == size)
        values[size]++;
    }
  return values;
}

static void
test_published_values (void)
{
  static const char *const cases[][2] = {
    { "kayles", a002186 },
    { "octal=0.77", a002186 },
    { "octal=0.137", a002187 },
    { "grundy", a002188 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = solved_row (200, cases[i][0]);

      for (NimCount size = 0; cases[i][1][size]; size++)
        g_assert_cmpuint (nim_value (position, size), ==, cases[i][1][size] - '0');
    }
}

/* Returns the largest. */
static guint
check_values (const char *rule, guint longest)
{
  g_autoptr (NimPosition) position = solved_row (longest, rule);
  g_autofree guint *values = work_out_values (rule, longest);
  NimPeriod period = position->game->period (position);
  guint largest = 0;

  for (guint size = 0; size <= longest; size++)
    {
      g_assert_cmpuint (nim_value (position, size), ==, values[size]);
      largest = MAX (largest, values[size]);
      if (period.length > 0 && size + 1 >= period.start && size + period.length <= longest)
        g_assert_cmpint (values[size] == values[size + period.length], ==, size >= period.start);
    }
  return largest;
}

static void
test_values (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (15);

  for (guint i = 0; i < 512 + 100; i++)
    {
      g_autofree char *rule =
          i < 512 ? g_strdup_printf ("octal=0.%03o", i)
                  : g_strdup_printf ("octal=0.%08o", (guint) g_rand_int_range (dice, 0, 1 << 24));

      check_values (rule, 700);
    }
  check_values ("grundy", 30000);
  g_assert_cmpuint (check_values ("octal=0.007", 30000), >, 255);
}

static void
test_periods (void)
{
  static const struct
  {
    const char *position;
    NimPeriod period;
    const char *words;
  } cases[] = {
    { "1 kayles", { 71, 12 }, "From size 71 on, the values repeat every 12. That is proved" },
    { "1 octal=0.137", { 52, 34 }, "proved" },
    { "1000000000000000 octal=0.07", { 53, 34 }, "proved" },
    { "1000000000000000 octal=0.4", { 54, 34 }, "proved" },
    { "5 octal=0.333", { 0, 4 }, "proved" },
    { "5 octal=0.0", { 0, 1 }, "proved" },
    { "3000 grundy", { 0 }, "Nobody knows" },
    { "3000 octal=0.007", { 0 }, "Nobody knows" },
    { "3000 octal=0.600", { 0 }, "Nobody knows" },
    { "30000 octal=0.16", { 0 }, "No lasting repeat was found in the values up to size 30000." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = solved_position (cases[i].position);
      g_autofree char *words = position->game->phrases->describe_period (position);
      NimPeriod period = position->game->period (position);

      g_assert_cmpuint (period.start, ==, cases[i].period.start);
      g_assert_cmpuint (period.length, ==, cases[i].period.length);
      assert_contains (words, cases[i].words);
    }
}

static void
check_against_search (const char *text)
{
  g_autoptr (NimPosition) position = solved_position (text);
  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
  MoveCount count = oracle_count_moves (position);

  g_assert_cmpint (nim_mover_wins (position), ==, oracle_mover_wins (position));
  g_assert_cmpuint (nim_count_moves (position), ==, count.all);
  g_assert_cmpuint (moves->len, ==, count.winning);
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, g_array_index (moves, NimMove, i));
      g_assert_true (oracle_last_mover_wins (after));
    }
  if (!position->misere)
    g_assert_cmpuint (nim_columns_tally (position).nim_sum, ==, oracle_position_value (position));
}

static void
test_small_boards (void)
{
  for (guint code = 0; code <= 64; code++)
    for (guint i = 0; i < 2 * 8 * 5; i++)
      {
        g_autofree char *rule =
            code < 64 ? g_strdup_printf ("octal=0.%02o", code) : g_strdup ("grundy");
        g_autofree char *text =
            g_strdup_printf ("%u %u %s%s", i / 10, i / 2 % 5, rule, i % 2 ? " misere" : "");

        check_against_search (text);
      }
}

/* Long rows skip most of their middle, and must still miss no move. */
static void
test_long_rows (void)
{
  static const char *const rules[] = { "octal=0.137", "octal=0.4", "octal=0.7",
                                       "octal=0.303", "octal=0.6", "octal=0.00000007",
                                       "grundy" };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    for (NimCount size = 100; size < 600; size += 13)
      for (NimCount value = 0; value < 16; value++)
        {
          g_autoptr (NimPosition) position = solved_row (size, rules[i]);
          g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (NimMove));
          guint n_wanted = 0;

          position->game->add_moves_to_value (position, value, moves, G_MAXUINT);
          for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
            n_wanted += nim_value_after (position, move) == value;
          g_assert_cmpuint (moves->len, ==, n_wanted);
          for (guint j = 0; j < moves->len; j++)
            g_assert_cmpuint (nim_value_after (position, g_array_index (moves, NimMove, j)), ==,
                              value);
        }
}

static void
test_huge_rows (void)
{
  static const char *const cases[] = {
    "1000000000000000 octal=0.137",  "999999999999999 5 octal=0.07",   "1000000000000000 octal=0.4",
    "999999999999998 octal=0.30003", "1000000000000000 28 3 5 kayles", "30000 29999 3 grundy",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = solved_position (cases[i]);
      g_autoptr (GArray) moves = nim_winning_moves (position, 100);
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, NIM_ALL_IDEAS);

      g_assert_cmpint (moves->len > 0, ==, nim_mover_wins (position));
      g_assert_cmpint (ladder->offers_move, ==, nim_mover_wins (position));
      for (guint j = 0; j < moves->len; j++)
        g_assert_true (nim_move_wins (position, g_array_index (moves, NimMove, j)));
    }
}

static void
test_limits (void)
{
  static const char *const cases[][2] = {
    { "30001 grundy", "the limit is 30000" },
    { "3 1000000000000000 octal=0.007", "the limit is 30000" },
    { "3 + 30001 octal=0.16", "the limit is 30000" },
    { "30 31 grundy misere", "Too many stones for the board: 61. The limit is 60." },
    { "5 octal=0.8", "a digit above 7" },
    { "5 octal=0.123456701", "The limit is 8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimPosition) position = nim_position_parse (cases[i][0], &error);

      g_assert_false (position && nim_solve (position, NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static gpointer
find_last_value (gpointer text)
{
  g_autoptr (NimPosition) position = solved_position (text);
  return GSIZE_TO_POINTER (nim_heap_value (position, 0));
}

static void
test_cancelled_then_shared (void)
{
  static char text[] = "3000 octal=0.00000007";
  g_autoptr (NimPosition) position = position_from_text ("30000 octal=0.00000007");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree guint *values = work_out_values (text, 3000);
  GThread *threads[3];

  g_cancellable_cancel (cancellable);
  g_assert_false (nim_solve (position, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new (NULL, find_last_value, text);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    g_assert_cmpuint (GPOINTER_TO_SIZE (g_thread_join (threads[i])), ==, values[3000]);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *position;
    NimAction action;
    const char *fault;
  } cases[] = {
    { "6 grundy", { .at = 3 }, "must be different sizes" },
    { "6 grundy", { .at = 6 }, "Row A has only 6 stones." },
    { "6 2 grundy", { 1, .at = 1 }, "Row B cannot be split" },
    { "6 1 octal=0.07", { 1, 2 }, "There is no move in row B." },
    { "6 octal=0.07", { 0, 2, .at = 5 }, "Row A has only 6 stones." },
    { "6 octal=0.137",
      { 0, 2, .at = 1 },
      "Take 1 stone that makes a whole row. Take 2 stones from an end of a row, even if that "
      "empties it. Take 3 neighbouring stones from anywhere in a row." },
    { "6 octal=0.404", { 0, 1 }, "Take 1 or 3 neighbouring stones from inside a row" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (GError) error = NULL;

      g_assert_false (nim_move_check (position, (NimMove){ 1, { cases[i].action } }, &error));
      assert_contains (error->message, cases[i].fault);
    }
}

static void
test_row_values_task (void)
{
  g_autoptr (NimTask) task = nim_task_new ();

  task->kind = nim_task_kind_find ("row-values");
  task->position = position_from_text ("9 grundy");
  task->target = 2;

  g_autoptr (NimMatch) match = nim_match_new (task->position, NIM_SEATS_PEOPLE);
  g_autoptr (NimCoach) coach = nim_coach_new (match);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (coach);

  nim_attempt_begin (attempt, task, NIM_ALL_IDEAS);
  for (guint size = 2; size <= 9; size++)
    {
      nim_attempt_answer (attempt, (NimCount) (a002188[size] - '0') + 1);
      g_assert_false (nim_attempt_is_solved (attempt));
      nim_attempt_answer (attempt, (NimCount) (a002188[size] - '0'));
    }
  g_assert_true (nim_attempt_is_solved (attempt));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/splitting/cancelled-then-shared", test_cancelled_then_shared);
  g_test_add_func ("/splitting/published-values", test_published_values);
  g_test_add_func ("/splitting/values", test_values);
  g_test_add_func ("/splitting/periods", test_periods);
  g_test_add_func ("/splitting/small-boards", test_small_boards);
  g_test_add_func ("/splitting/long-rows", test_long_rows);
  g_test_add_func ("/splitting/huge-rows", test_huge_rows);
  g_test_add_func ("/splitting/limits", test_limits);
  g_test_add_func ("/splitting/faults", test_faults);
  g_test_add_func ("/splitting/row-values-task", test_row_values_task);
  return g_test_run ();
}
