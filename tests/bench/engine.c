/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ./dev bench: how costs grow, as ratios taken in one run. docs/development.md has the method. */

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "analysis.h"
#include "list-reader.h"
#include "notation.h"
#include "report.h"
#include "support.h"
#include "troubles.h"

#define ROUNDS 21
#define LEAST_SECONDS 0.03

#define N_TASKS 60
#define HAND_IN                                                                                    \
  "{\"format\": \"nimsum-hand-in\", \"version\": 1, \"homework\": \"a\", \"title\": \"Pairs\", "   \
  "\"pupil\": \"Pupil %u\", \"copy\": \"%u\", \"time\": \"2026-10-05T17:42:10Z\", \"tasks\": ["
#define TASK                                                                                       \
  "{\"key\": \"%u\", \"item\": \"Find a Winning Move\", \"label\": \"Question\", "                 \
  "\"kind\": \"move-or-none\", \"done\": true, \"right_first_time\": %s, \"tries\": 2, "           \
  "\"hints\": 0, \"wrong_ideas\": [\"carrying\"], \"board\": \"%u 4 5\"}"

typedef void (*Job) (const char *text);

static gboolean all_met = TRUE;

static double
cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
time_job (Job job, const char *text)
{
  double start = cpu_seconds ();
  guint runs = 0;

  for (; cpu_seconds () - start < LEAST_SECONDS; runs++)
    job (text);
  return (cpu_seconds () - start) / runs;
}

static int
compare_ratios (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The middle one of several pairs taken in turn, since a machine's speed drifts. */
static double
time_ratio (Job job, const char *text, const char *yardstick)
{
  double ratios[ROUNDS];

  for (guint round = 0; round < ROUNDS; round++)
    ratios[round] = time_job (job, text) / time_job (job, yardstick);
  qsort (ratios, ROUNDS, sizeof *ratios, compare_ratios);
  return ratios[ROUNDS / 2];
}

static void
report (const char *what, double ratio, gboolean at_most, double bound)
{
  gboolean met = at_most ? ratio <= bound : ratio >= bound;

  printf ("%-62s %8.2f×  %s %g%s\n", what, ratio, at_most ? "≤" : "≥", bound,
          met ? "" : "  MISSED");
  fflush (stdout);
  all_met &= met;
}

static void
analyze (const char *text)
{
  g_autoptr (NimPosition) position = solved_position (text);
  g_free (nim_report_json (position));
}

static void
analyze_list (const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (NimListReader) reader = nim_list_reader_new (stream);

  for (NimListEntry *entry = NULL; (entry = nim_list_reader_next (reader, NULL));
       nim_list_entry_free (entry))
    g_free (nim_report_json (entry->position));
}

static void
solve (const char *text)
{
  nim_position_unref (solved_position (text));
}

static char *
make_list (guint n_lines)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1901);
  GString *text = g_string_new (NULL);

  for (guint i = 1; i <= 3 * n_lines; i++)
    g_string_append_printf (text, i % 3 ? "%d " : "%d\n", g_rand_int_range (dice, 1, 256));
  return g_string_free_and_steal (text);
}

static void
bench_sizes (void)
{
  static const char *const rules[] = { "", "max=6", "take=2,5,7", "lockstep", "adds=2" };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      /* An odd number of one size has the same verdict and more than 100 winning moves at both
       * lengths. */
      g_autoptr (GString) few = g_string_new (rules[i]);
      g_autoptr (GString) many = g_string_new (rules[i]);
      g_autofree char *what = g_strdup_printf ("9,999 heaps against 999 %s", rules[i]);

      for (guint heap = 0; heap < 9999; heap++)
        g_string_prepend (many, "1005 ");
      g_string_prepend_len (few, many->str, 999 * (gssize) strlen ("1005 "));
      report (what, time_ratio (analyze, many->str, few->str), TRUE, 12);
    }

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autofree char *small = g_strconcat ("1000 6 3 ", rules[i], NULL);
      g_autofree char *huge = g_strconcat ("1000000000000000 6 3 ", rules[i], NULL);
      g_autofree char *what =
          g_strdup_printf ("A heap of 10^15 against 1,000, beside 6 3 %s", rules[i]);

      report (what, time_ratio (analyze, huge, small), TRUE, 2);
    }
}

static void
bench_values (void)
{
  /* Listing the winning moves is most of the cost, and 100 pins have fewer than the limit. */
  report ("10^15 kayles against 100", time_ratio (analyze, "1000000000000000 kayles", "100 kayles"),
          TRUE, 4);
  report ("10^15 kayles against 1,000, which lists as many moves",
          time_ratio (analyze, "1000000000000000 kayles", "1000 kayles"), TRUE, 2);
  report ("10^15 kayles + 10^15 nimble against 100 of each",
          time_ratio (analyze, "1000000000000000 kayles + 1000000000000000 nimble",
                      "100 kayles + 100 nimble"),
          TRUE, 3);

  /* Once only, since the values are kept. */
  double start = cpu_seconds ();
  analyze ("30000 grundy");
  report ("Seconds for a heap of 30,000 in Grundy's game", cpu_seconds () - start, TRUE, 2);
}

static double
peak_memory (const char *program, guint n_lines)
{
  const char *argv[] = { program, "--analyze", "--json", "--from", "-", NULL };
  struct rusage usage = { 0 };
  GPid child = 0;
  int input = -1;
  int status = 0;

  g_assert_true (g_spawn_async_with_pipes (NULL, (char **) argv, NULL,
                                           G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                                           NULL, NULL, &child, &input, NULL, NULL, NULL));

  FILE *pipe = fdopen (input, "w");
  for (guint i = 0; i < n_lines; i++)
    fprintf (pipe, i % 2 ? "%u 4 5\n" : "%u 4 take=1,3,4\n", i);
  fclose (pipe);
  g_assert_true (wait4 (child, &status, 0, &usage) == child && status == 0);
  return (double) usage.ru_maxrss;
}

static void
bench_lines (void)
{
  g_autofree char *few = make_list (500);
  g_autofree char *many = make_list (5000);

  report ("A list of 5,000 lines against 500", time_ratio (analyze_list, many, few), TRUE, 12);
}

static void
bench_search (void)
{
  const char *text = "7 7 7 7 reach=2 adds=2 grow=3";
  g_autoptr (NimPosition) position = solved_position (text);
  double search = time_job (solve, text);
  double start = cpu_seconds ();

  g_assert_true (brute_mover_wins (game_from_position (position)) == nim_mover_wins (position));

  double brute = cpu_seconds () - start;
  report ("Brute force against search, on 7 7 7 7 reach=2 adds=2 grow=3", brute / search, FALSE,
          20);
  printf ("  search %.1f ms; brute force %.1f s\n", 1000 * search, brute);
}

static void
claim (const char *text)
{
  g_autoptr (NimPosition) largest = position_from_text (text);
  NimSpan fault = { 0 };
  g_autoptr (NimConjecture) conjecture =
      nim_conjecture_parse ("a xor b xor c = 0", largest, &fault, NULL);
  g_auto (NimFindings) findings = { 0 };

  g_assert_true (nim_conjecture_test (conjecture, largest, NULL, &findings, &fault, NULL));
}

static void
bench_claim (void)
{
  double million = time_job (claim, "99 99 99");

  report ("A claim on a million positions against 100,000",
          time_ratio (claim, "99 99 99", "99 99 9"), TRUE, 12);
  printf ("  a million positions in %.2f s\n", million);
}

static void
open_class (const char *folder)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files, g_file_new_for_path (folder));

  g_autoptr (GPtrArray) pile = nim_pile_read (files, NULL, NULL);
  g_autoptr (NimClassTable) table = nim_class_table_new (pile, NULL);
  NimTrouble worst = { 0 };

  g_array_unref (nim_commonest_ideas (table));
  g_assert_true (table->pupils->len == pile->len && nim_find_worst_board (table, &worst));
}

static char *
write_class (guint n_pupils)
{
  char *folder = g_dir_make_tmp ("nimsum-bench-XXXXXX", NULL);

  for (guint pupil = 0; pupil < n_pupils; pupil++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u", folder, pupil);
      g_autoptr (GString) text = g_string_new (NULL);

      g_string_printf (text, HAND_IN, pupil, pupil);
      for (guint task = 0; task < N_TASKS; task++)
        g_string_append_printf (text, TASK "%s", task, (pupil + task) % 3 ? "true" : "false",
                                1 + pupil % 9, task + 1 < N_TASKS ? "," : "]}");
      g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
    }
  return folder;
}

static void
remove_class (const char *folder, guint n_pupils)
{
  for (guint pupil = 0; pupil < n_pupils; pupil++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u", folder, pupil);
      remove (path);
    }
  remove (folder);
}

static void
bench_marks (void)
{
  g_autofree char *few = write_class (30);
  g_autofree char *many = write_class (300);

  report ("A class table of 300 hand-ins against 30", time_ratio (open_class, many, few), TRUE, 12);
  printf ("  300 hand-ins of %d tasks in %.2f s\n", N_TASKS, time_job (open_class, many));
  remove_class (few, 30);
  remove_class (many, 300);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 2, 2);

  /* First, while this process is small: a child's peak starts from its parent's. */
  report ("Peak memory, streaming 200,000 lines against 20,000",
          peak_memory (argv[1], 200000) / peak_memory (argv[1], 20000), TRUE, 1.05);
  bench_lines ();
  bench_sizes ();
  bench_values ();
  bench_claim ();
  bench_marks ();
  bench_search ();
  return all_met ? 0 : 1;
}
