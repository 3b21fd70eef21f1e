/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The packs of puzzles keep their promises, and the kinds of task made for them refuse bad boards.
 */

#include "course.h"
#include "games/oracle.h"
#include "slides.h"
#include "support.h"
#include "task-kinds.h"

/* The steps of every pack. */
static GPtrArray *
list_puzzles (void)
{
  GPtrArray *puzzles = g_ptr_array_new ();

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    if (g_str_has_prefix (nim_course_lesson (i)->id, "puzzles-"))
      g_ptr_array_extend (puzzles, nim_course_lesson (i)->steps, NULL, NULL);
  return puzzles;
}

static void
test_eighty_single_tasks (void)
{
  g_autoptr (GPtrArray) puzzles = list_puzzles ();
  g_autoptr (GHashTable) words = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_cmpuint (puzzles->len, >=, 80);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const NimStep *step = puzzles->pdata[i];
      const NimTask *task = nim_step_task (step, 0);

      g_assert_cmpuint (step->tasks->len, ==, 1);
      g_assert_false (task->fresh || task->unaided || task->aids || task->kind->has_options);
      g_assert_nonnull (task->after);
      g_assert_true (g_hash_table_add (words, step->title));
      g_assert_true (g_hash_table_add (words, task->after));
    }
}

/* The same for boards that differ only in the order of their heaps, where that means nothing. */
static char *
name_board (const NimPosition *position)
{
  g_autofree NimCount *heaps = g_memdup2 (position->heaps, position->n_heaps * sizeof *heaps);

  if (!nim_traits (position).ordered)
    qsort (heaps, position->n_heaps, sizeof *heaps, nim_count_compare);

  g_autoptr (NimPosition) sorted = nim_position_with_heaps (position, heaps, position->n_heaps);
  return nim_position_to_text (sorted);
}

static void
test_no_board_comes_twice (void)
{
  g_autoptr (GPtrArray) puzzles = list_puzzles ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < puzzles->len; i++)
    {
      const NimTask *task = nim_step_task (puzzles->pdata[i], 0);
      g_autofree char *board = name_board (task->position);

      if (!g_hash_table_add (seen, g_strjoin (" ", task->kind->name, board, NULL)))
        g_error ("Two %s puzzles are on %s", task->kind->name, board);
    }
}

static guint
count_winning_moves (const NimPosition *position)
{
  return (guint) oracle_count_moves (position).winning;
}

static void
test_prompts_count_truly (void)
{
  static const struct
  {
    const char *words;
    guint n_moves;
  } promises[] = { { "only", 1 }, { "three", 3 } };
  g_autoptr (GPtrArray) puzzles = list_puzzles ();

  for (guint i = 0; i < G_N_ELEMENTS (promises); i++)
    {
      guint n_made = 0;

      for (guint j = 0; j < puzzles->len; j++)
        {
          const NimTask *task = nim_step_task (puzzles->pdata[j], 0);

          if (!strstr (task->prompt, promises[i].words))
            continue;
          g_assert_cmpuint (count_winning_moves (task->position), ==, promises[i].n_moves);
          n_made++;
        }
      g_assert_cmpuint (n_made, >=, 5);
    }
}

static void
test_no_answer_pays_to_guess (void)
{
  g_autoptr (GPtrArray) puzzles = list_puzzles ();
  guint n_asked = 0;
  guint n_lost = 0;
  guint n_games = 0;
  guint64 n_slips_at[NIM_MAX_OPTIONS] = { 0 };

  for (guint i = 0; i < puzzles->len; i++)
    {
      const NimTask *task = nim_step_task (puzzles->pdata[i], 0);
      g_autoptr (NimHistory) game = nim_history_new_played (task->position, task->moves);

      n_asked += task->kind == &nim_task_move_or_none;
      n_lost += task->kind == &nim_task_move_or_none && count_winning_moves (task->position) == 0;
      n_games += task->moves->len > 0;
      for (guint j = 0; j < task->moves->len; j++)
        n_slips_at[j] += count_winning_moves (nim_history_position (game, j)) > 0
                         && count_winning_moves (nim_history_position (game, j + 1)) > 0;
    }
  g_assert_true (3 * n_lost > n_asked && 3 * n_lost < 2 * n_asked);
  for (guint i = 0; i < NIM_MAX_OPTIONS; i++)
    g_assert_cmpuint (3 * n_slips_at[i], <=, n_games);
}

/* @attributes are those of the lesson's one task. */
static NimLesson *
read_task (const char *attributes, GArray *faults)
{
  g_autofree char *xml = g_strdup_printf (
      "<lesson id='l'><title>T</title><summary>S</summary><step id='s' position='3 4 5'>"
      "<title>T</title><task %s>Go</task></step></lesson>",
      attributes);
  NimLesson *lesson = nim_lesson_read (xml, faults);

  nim_lesson_check (lesson, faults, NULL);
  return lesson;
}

static void
test_bad_tasks_are_refused (void)
{
  static const char *const cases[][2] = {
    { "kind='turning-point'", "cannot be done" },
    { "kind='turning-point' moves='3 4 1'", "cannot be done" },
    { "kind='turning-point' moves='1 4 5; 1 4 4; 0 4 4'", "cannot be done" },
    { "kind='turning-point' moves='3 4 4; 3 4 3'", "cannot be done" },
    { "kind='turning-point' position='9 8' moves='7 8; 7 7; 6 7; 6 6; 5 6; 5 5; 4 5'",
      "cannot be done" },
    { "kind='turning-point' moves='3 4 1; 3 2 1' fresh='yes'", "cannot have fresh" },
    { "kind='turning-point' position='count=9 players=3' moves='1; 2'", "two players" },
    { "kind='add-heap' position='1 2 3'", "cannot be done" },
    { "kind='add-heap' position='3 4 lockstep'", "plain heaps" },
    { "kind='add-heap' position='count=9'", "plain heaps" },
    { "kind='add-heap' position='1 1 1 1 1 1 1 1 1 1 1 2'", "one more heap" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) faults = nim_faults_new ();
      g_autoptr (NimLesson) lesson G_GNUC_UNUSED = read_task (cases[i][0], faults);

      g_assert_cmpuint (faults->len, ==, 1);
      assert_contains (g_array_index (faults, NimFault, 0).message, cases[i][1]);
    }
}

static void
test_slides_end_on_the_answer (void)
{
  static const char *const cases[][3] = {
    { "kind='add-heap'", "3 4 5 2", "With 2 stones in heap D, the first player has no" },
    { "kind='add-heap' position='7 max=3 misere'", "7 3 max=3 misere", "With 3 stones in heap B" },
    { "kind='turning-point' moves='1 4 5; 1 4 2; 1 1 2; 1 1 0'", "1 4 2",
      "That throws the win away. Taking 1 from heap B would have won." },
    { "kind='turning-point' position='count=9' moves='1; 2; 4; 5'", "count=9 at=2",
      "Move 3: from 2 to 4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) faults = nim_faults_new ();
      g_autoptr (NimLesson) lesson = read_task (cases[i][0], faults);
      g_autoptr (NimSlides) slides = nim_slides_new (NIM_ALL_IDEAS, 0);
      g_autoptr (NimPosition) expected = position_from_text (cases[i][1]);

      g_assert_cmpuint (faults->len, ==, 0);

      g_autofree char *brief =
          nim_slides_add_task (slides, nim_step_task (nim_lesson_step (lesson, 0), 0));
      const NimSlide *last = nim_slides_get (slides, slides->items->len - 1);

      assert_contains (brief, cases[i][2]);
      g_assert_true (brute_equal (game_from_position (last->shown), game_from_position (expected)));
      g_assert_cmpuint (last->start->n_heaps, ==, last->shown->n_heaps);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/eighty-single-tasks", test_eighty_single_tasks);
  g_test_add_func ("/puzzles/no-board-comes-twice", test_no_board_comes_twice);
  g_test_add_func ("/puzzles/prompts-count-truly", test_prompts_count_truly);
  g_test_add_func ("/puzzles/no-answer-pays-to-guess", test_no_answer_pays_to_guess);
  g_test_add_func ("/puzzles/bad-tasks-are-refused", test_bad_tasks_are_refused);
  g_test_add_func ("/puzzles/slides-end-on-the-answer", test_slides_end_on_the_answer);
  return g_test_run ();
}
