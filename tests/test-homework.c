/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Homework: its files, each pupil's boards, what is recorded, and what is kept. */

#include <glib/gstdio.h>

#include "analysis.h"
#include "answer.h"
#include "attempt-private.h"
#include "course.h"
#include "legal-moves.h"
#include "notation.h"
#include "satchel.h"
#include "support.h"
#include "task-kinds.h"
#include "waiting.h"
#include "words.h"
#include "work-run.h"

static GFile *
sample (const char *name)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "samples", name, NULL));
}

static GBytes *
edit_sample (const char *name, const char *old, const char *new)
{
  g_autoptr (GFile) file = sample (name);
  char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  GString *edited = g_string_new_take (text);
  g_assert_cmpuint (g_string_replace (edited, old, new, 0), >, 0);
  return g_string_free_to_bytes (edited);
}

#define HOMEWORK "homework-1.nimhomework"
#define HAND_IN "hand-in-1.nimhandin"

static NimHomework *
load_sample (void)
{
  g_autoptr (GFile) file = sample (HOMEWORK);
  g_autoptr (GError) error = NULL;
  NimHomework *homework = nim_homework_load (file, NULL, &error);

  g_assert_no_error (error);
  return homework;
}

static NimWork *
new_work (const NimHomework *homework, const char *copy_id)
{
  g_autoptr (NimLearner) pupil = nim_learner_new (NULL);

  return nim_work_new (homework, copy_id, pupil);
}

static void
test_samples (void)
{
  g_autoptr (NimHomework) homework = load_sample ();
  g_autoptr (GFile) file = sample (HAND_IN);
  g_autoptr (NimHandIn) hand_in = nim_hand_in_load (file, NULL, NULL);
  const NimTaskRecord *slipped = hand_in->tasks->pdata[1];

  g_assert_true (homework->differs);
  g_assert_cmpstr (nim_homework_item (homework, 0)->title, ==, "Mend the Columns");
  g_assert_true (nim_homework_item (homework, 2)->lesson->is_pack);
  g_assert_cmpuint (nim_homework_item (homework, 3)->plan.difficulty, ==, 1);
  g_assert_cmpstr (nim_homework_task (homework, homework->tasks->len - 1)->key, ==, "4/move/3");

  g_assert_cmpstr (hand_in->pupil, ==, "李明");
  g_assert_cmpuint (slipped->tries, ==, 3);
  g_assert_cmpstr (slipped->mistakes->pdata[0], ==, "sum-as-amount");
}

static void
test_as_saved_by_editors (void)
{
  g_autoptr (GBytes) crlf = edit_sample (HAND_IN, "\n", "\r\n");
  g_autofree char *plain = g_strndup (g_bytes_get_data (crlf, NULL), g_bytes_get_size (crlf));
  g_autofree char *marked = g_strconcat ("\ufeff", plain, NULL);

  for (const char *const *code = (const char *[]){ "UTF-8", "UTF-16LE", "UTF-16BE", NULL }; *code;
       code++)
    {
      gsize size = 0;
      char *text = g_convert (marked, -1, *code, "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
      g_autoptr (NimHandIn) hand_in = nim_hand_in_parse (bytes, NULL);

      g_assert_cmpstr (hand_in->pupil, ==, "李明");
    }
}

static void
test_refusals (void)
{
  g_autofree char *padding = g_strnfill (NIM_HOMEWORK_MAX_BYTES, ' ');
  g_autoptr (GString) many = g_string_new ("\"items\" : [");

  for (guint i = 0; i < NIM_HOMEWORK_MAX_TASKS; i++)
    g_string_append (many, "{\"lesson\":\"two-heaps\"},");

  const struct
  {
    const char *file, *old, *new;
    NimDocumentError code;
    const char *words;
  } cases[] = {
    { HOMEWORK, "]\n}", "", NIM_DOCUMENT_ERROR_DAMAGED, "damaged" },
    { HOMEWORK, "\"level\" : 2", "\"level\" : 5", NIM_DOCUMENT_ERROR_DAMAGED, "damaged" },
    { HOMEWORK, "3 4 5", "1 4 5", NIM_DOCUMENT_ERROR_DAMAGED, "A lesson in the homework" },
    { HOMEWORK, "\"version\" : 1", "\"version\" : 2", NIM_DOCUMENT_ERROR_TOO_NEW, "newer" },
    { HOMEWORK, "two-heaps", "ten-heaps", NIM_DOCUMENT_ERROR_TOO_NEW, "“ten-heaps”" },
    { HOMEWORK, "week 2", padding, NIM_DOCUMENT_ERROR_TOO_LARGE, "4 MB" },
    { HOMEWORK, "\"items\" : [", many->str, NIM_DOCUMENT_ERROR_TOO_LARGE, "too many tasks" },
    { HOMEWORK, "nimsum-homework", "nimsum-hand-in", NIM_DOCUMENT_ERROR_OTHER_KIND, "hand-in" },
    { HAND_IN, "\"tries\": 3", "\"tries\": \"3\"", NIM_DOCUMENT_ERROR_DAMAGED, "damaged" },
    { HAND_IN, "1/move/2", "1/move/1", NIM_DOCUMENT_ERROR_DAMAGED, "damaged" },
    { HAND_IN, "\"version\": 1", "\"version\": 2", NIM_DOCUMENT_ERROR_TOO_NEW, "newer" },
    { HAND_IN, "week 1", padding, NIM_DOCUMENT_ERROR_TOO_LARGE, "1 MB" },
    { HAND_IN, "nimsum-hand-in", "nimsum-homework", NIM_DOCUMENT_ERROR_OTHER_KIND, "homework" },
    { HAND_IN, "nimsum-hand-in", "other", NIM_DOCUMENT_ERROR_FOREIGN, "not a hand-in" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = edit_sample (cases[i].file, cases[i].old, cases[i].new);
      g_autoptr (GError) error = NULL;

      if (g_str_equal (cases[i].file, HOMEWORK))
        g_assert_null (nim_homework_parse (bytes, NULL, &error));
      else
        g_assert_null (nim_hand_in_parse (bytes, &error));
      g_assert_error (error, NIM_DOCUMENT_ERROR, (int) cases[i].code);
      assert_contains (error->message, cases[i].words);
    }
}

static void
test_everything_can_be_set (void)
{
  g_autoptr (NimHomework) set = nim_homework_new ("All", "", TRUE);

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    nim_homework_add_lesson (set, nim_course_lesson (i), NULL);
  for (NimSkill skill = 0; skill < NIM_N_SKILLS; skill++)
    nim_homework_add_practice (set, (NimPlan){ skill, skill % NIM_N_DIFFICULTIES },
                               NIM_HOMEWORK_MAX_QUESTIONS / 2);

  g_autoptr (GBytes) file = nim_homework_to_bytes (set, NULL);
  g_autoptr (NimHomework) homework = nim_homework_parse (file, NULL, NULL);
  g_autoptr (NimWork) work = new_work (homework, "a");
  g_autoptr (NimHandIn) made = nim_work_make_hand_in (work);
  g_autoptr (GBytes) bytes = nim_hand_in_to_bytes (made);
  g_autoptr (NimHandIn) hand_in = nim_hand_in_parse (bytes, NULL);

  g_assert_cmpuint (hand_in->tasks->len, ==, set->tasks->len);
  for (guint i = 0; i < set->tasks->len; i++)
    {
      const NimTask *task = nim_work_get_task (work, i);
      const NimTaskRecord *record = hand_in->tasks->pdata[i];
      g_autoptr (NimPosition) board = position_from_text (record->board);

      g_assert_true (nim_position_equal (board, task->position));
      g_assert_false (record->done || record->tries > 0);
      if (g_str_equal (record->kind, "winning-move")
          && strspn (record->board, "0123456789 ") == strlen (record->board) && board->n_heaps <= 3)
        g_assert_true (brute_mover_wins (game_from_position (task->position)));
    }
}

static guint
count_same_boards (NimWork *a, NimWork *b, const NimItem *item)
{
  guint count = 0;

  for (guint i = item->first_task; i < item->first_task + item->n_tasks; i++)
    count +=
        nim_position_equal (nim_work_get_task (a, i)->position, nim_work_get_task (b, i)->position)
            ? 1
            : 0;
  return count;
}

static void
test_boards_differ_only_if_asked (void)
{
  for (gboolean differs = FALSE; differs <= TRUE; differs++)
    {
      g_autoptr (NimHomework) homework = nim_homework_new ("T", "", differs);
      g_autoptr (GHashTable) seen =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

      g_set_str (&homework->id, "fixed");
      nim_homework_add_practice (homework, (NimPlan){ NIM_SKILL_MOVE, 2 }, 10);
      nim_homework_add_lesson (homework, nim_course_lookup ("give-back"), NULL);

      g_autoptr (NimWork) ana = new_work (homework, "ana");
      g_autoptr (NimWork) ana_later = new_work (homework, "ana");
      g_autoptr (NimWork) ben = new_work (homework, "ben");

      for (guint i = homework->items->len; i-- > 0;)
        {
          const NimItem *item = nim_homework_item (homework, i);

          g_assert_cmpint (count_same_boards (ana, ben, item) < item->n_tasks, ==, differs);
        }
      for (guint i = 0; i < homework->items->len; i++)
        g_assert_cmpuint (count_same_boards (ana, ana_later, nim_homework_item (homework, i)), ==,
                          nim_homework_item (homework, i)->n_tasks);
      for (guint i = 0; i < nim_homework_item (homework, 0)->n_tasks; i++)
        g_assert_true (
            g_hash_table_add (seen, nim_position_key (nim_work_get_task (ana, i)->position)));
    }
}

typedef struct
{
  NimAttempt *attempt;
  NimWorkRun *run;
  NimWork *work;
} Desk;

static void
begin_task (Desk *desk)
{
  nim_attempt_begin (desk->attempt,
                     nim_work_get_task (desk->work, nim_work_run_get_task (desk->run)),
                     NIM_ALL_IDEAS);
}

static void
sit_down (Desk *desk, gconstpointer kind)
{
  g_autofree char *task = g_strdup_printf ("kind=\\\"%s\\\"", (const char *) kind);
  g_autoptr (GBytes) bytes = edit_sample (HOMEWORK, "kind=\\\"winning-move\\\"", task);
  g_autoptr (NimHomework) homework = nim_homework_parse (bytes, NULL, NULL);
  g_autoptr (NimPosition) start = position_from_text ("0");
  g_autoptr (NimMatch) match = nim_match_new (start, NIM_SEATS_PEOPLE);
  g_autoptr (NimCoach) coach = nim_coach_new (match);

  nim_match_set_pause (match, 0);
  nim_coach_set_pace (coach, 0);
  desk->attempt = nim_attempt_new (coach);
  desk->run = nim_work_run_new (desk->attempt);
  desk->work = new_work (homework, "a");
  g_signal_connect_swapped (desk->run, "began", G_CALLBACK (begin_task), desk);
  nim_work_run_open (desk->run, desk->work, 0);
}

static void
get_up (Desk *desk, gconstpointer kind)
{
  AWAIT_QUIET ();
  g_object_unref (desk->attempt);
  g_object_unref (desk->run);
  g_object_unref (desk->work);
}

static void
take (Desk *desk, guint heap, NimCount stones)
{
  nim_attempt_move (desk->attempt, (NimMove){ .n_actions = 1, .actions = { { heap, stones } } });
  AWAIT_QUIET ();
}

static void
assert_record (Desk *desk, guint task, const char *expected)
{
  g_autoptr (NimHandIn) hand_in = nim_work_make_hand_in (desk->work);
  const NimTaskRecord *record = hand_in->tasks->pdata[task];
  g_autoptr (GString) text = g_string_new (record->right_first_time ? "right"
                                           : record->done           ? "done"
                                                                    : "open");

  g_string_append_printf (text, ", %u tries, %u hints, %s", record->tries, record->hints,
                          record->board);
  for (guint i = 0; i < record->mistakes->len; i++)
    g_string_append_printf (text, ", %s", (char *) record->mistakes->pdata[i]);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_redoing_changes_nothing (Desk *desk, gconstpointer kind)
{
  take (desk, 1, 2);
  nim_work_run_go_forward (desk->run);
  assert_record (desk, 0, "open, 1 tries, 0 hints, 3 4 5, sum-as-amount");

  take (desk, 1, 1);
  nim_work_run_go_back (desk->run);
  take (desk, 0, 2);
  assert_record (desk, 0, "done, 2 tries, 0 hints, 3 4 5, sum-as-amount");
  g_assert_true (nim_work_run_is_at_end (desk->run));

  nim_work_run_open (desk->run, desk->work, 0);
  take (desk, 0, 2);
  nim_work_run_go_forward (desk->run);
  take (desk, 0, 2);
  nim_attempt_hint (desk->attempt);
  assert_record (desk, 0, "done, 2 tries, 0 hints, 3 4 5, sum-as-amount");
  assert_record (desk, 1, "right, 1 tries, 0 hints, 2 5 6");
}

static void
test_hints_outlast_a_fresh_go (Desk *desk, gconstpointer kind)
{
  nim_attempt_hint (desk->attempt);
  AWAIT_QUIET ();
  nim_work_run_open (desk->run, desk->work, 0);
  take (desk, 0, 2);
  assert_record (desk, 0, "done, 1 tries, 1 hints, 3 4 5");
}

static void
test_board_of_the_first_slip (Desk *desk, gconstpointer kind)
{
  take (desk, 0, 2);

  const NimPosition *position = nim_match_get_position (desk->attempt->match);
  g_autofree char *board = nim_position_to_text (position);
  NimMove move = NIM_NO_MOVE;

  while (nim_move_next (position, &move) && brute_last_mover_wins (game_after (position, move)))
    ;
  take (desk, move.actions[0].heap, move.actions[0].take);
  nim_work_run_open (desk->run, desk->work, 0);
  take (desk, 1, 2);

  g_autoptr (NimHandIn) hand_in = nim_work_make_hand_in (desk->work);
  g_assert_cmpstr (((NimTaskRecord *) hand_in->tasks->pdata[0])->board, ==, board);
}

static void
test_first_wrong_answer (Desk *desk, gconstpointer kind)
{
  take (desk, 1, 2);
  take (desk, 2, 1);

  g_autoptr (NimHandIn) made = nim_work_make_hand_in (desk->work);
  g_autoptr (GBytes) bytes = nim_hand_in_to_bytes (made);
  g_autoptr (NimHandIn) hand_in = nim_hand_in_parse (bytes, NULL);

  g_assert_cmpstr (((NimTaskRecord *) hand_in->tasks->pdata[0])->wrong_answer, ==, "move 1 2 0 0");
  g_assert_null (((NimTaskRecord *) hand_in->tasks->pdata[1])->wrong_answer);
}

static void
assert_answer (Desk *desk, const char *written, const char *words)
{
  AWAIT_QUIET ();

  g_autofree char *answer = nim_answer_write (desk->attempt);
  g_autofree char *phrase = nim_answer_phrase (answer, nim_answer_get_board (desk->attempt));

  g_assert_true (nim_attempt_has_slipped (desk->attempt));
  g_assert_cmpstr (answer, ==, written);
  assert_contains (phrase, words);
}

static void
test_forms_of_answer (Desk *desk, gconstpointer kind)
{
  g_autoptr (NimTask) task = nim_task_new ();

  nim_attempt_choose (desk->attempt, 0);
  assert_answer (desk, "button no-move", "No move wins");

  task->position = position_from_text ("2 4 6");
  task->kind = &nim_task_move_or_none;
  nim_attempt_begin (desk->attempt, task, NIM_ALL_IDEAS);
  take (desk, 2, 5);
  assert_answer (desk, "futile-move 2 5 0 0", "Take 5");

  task->kind = &nim_task_predict;
  nim_attempt_begin (desk->attempt, task, NIM_ALL_IDEAS);
  nim_attempt_answer (desk->attempt, TRUE);
  assert_answer (desk, "button first-player", "First Player");

  task->kind = &nim_task_choice;
  nim_task_add_option (task)->text = g_strdup ("<b>Odd</b> &amp; even");
  nim_attempt_begin (desk->attempt, task, NIM_ALL_IDEAS);
  nim_attempt_choose (desk->attempt, 0);
  assert_answer (desk, "option Odd & even", "Odd & even");
  nim_attempt_end (desk->attempt);
}

static void
open_task (Desk *desk, guint item, guint task)
{
  nim_work_run_open (desk->run, desk->work, item);
  while (nim_work_run_get_task (desk->run) < task)
    nim_work_run_go_forward (desk->run);
  AWAIT_QUIET ();
  g_assert_true (nim_solve (nim_match_get_position (desk->attempt->match), NULL, NULL));
}

/* Plays a losing move, where the task asks for a winning one and there is such a move. */
static char *
slip (Desk *desk)
{
  g_autoptr (NimPosition) board = nim_position_ref (nim_match_get_position (desk->attempt->match));

  for (NimMove move = NIM_NO_MOVE;
       desk->attempt->task->kind == &nim_task_winning_move && nim_move_next (board, &move);)
    if (!nim_move_wins (board, move))
      {
        nim_attempt_move (desk->attempt, move);
        AWAIT_QUIET ();
        return nim_phrase_move (board, move, NIM_WORDING_ORDER);
      }
  return NULL;
}

static gboolean
can_answer (const NimTask *task)
{
  return task->kind == &nim_task_winning_move || task->kind->solution;
}

static void
answer_rightly (Desk *desk)
{
  NimAttempt *attempt = desk->attempt;

  for (guint i = 0; i < 100 && can_answer (attempt->task) && !nim_attempt_is_solved (attempt); i++)
    {
      if (attempt->task->kind->solution)
        nim_attempt_demonstrate (attempt);
      else
        {
          g_autoptr (GArray) moves = nim_winning_moves (nim_match_get_position (attempt->match), 1);
          nim_attempt_move (attempt, g_array_index (moves, NimMove, 0));
        }
      AWAIT_QUIET ();
    }
}

static void
test_every_disguise_is_handed_in (Desk *desk, gconstpointer kind)
{
  static const char *const lessons[] = { "coins", "turtles", "kayles",   "queen",  "fibonacci",
                                         "chomp", "values",  "stand-in", "mixture" };
  g_autoptr (NimHomework) homework = nim_homework_new ("Disguises", "", TRUE);
  g_autoptr (GPtrArray) slips = g_ptr_array_new_with_free_func (g_free);
  guint n_slips = 0;

  g_set_str (&homework->id, "fixed");
  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    nim_homework_add_lesson (homework, nim_course_lookup (lessons[i]), NULL);
  g_clear_object (&desk->work);
  desk->work = new_work (homework, "a");
  for (guint item = 0; item < homework->items->len; item++)
    for (guint i = 0; i < nim_homework_item (homework, item)->n_tasks; i++)
      {
        g_ptr_array_add (slips, NULL);
        open_task (desk, item, slips->len - 1);
        slips->pdata[slips->len - 1] = slip (desk);
        open_task (desk, item, slips->len - 1);
        answer_rightly (desk);
      }

  g_autoptr (NimHandIn) made = nim_work_make_hand_in (desk->work);
  g_autoptr (GBytes) bytes = nim_hand_in_to_bytes (made);
  g_autoptr (NimHandIn) hand_in = nim_hand_in_parse (bytes, NULL);

  for (guint i = 0; i < slips->len; i++)
    {
      const NimTaskRecord *record = hand_in->tasks->pdata[i];
      g_autoptr (NimPosition) board = position_from_text (record->board);
      g_autofree char *words = nim_answer_phrase (record->wrong_answer, board);

      g_assert_cmpint (record->done, ==, can_answer (nim_work_get_task (desk->work, i)));
      g_assert_cmpstr (words, ==, slips->pdata[i]);
      n_slips += words != NULL;
    }
  g_assert_cmpuint (n_slips, >, G_N_ELEMENTS (lessons));
}

static void
note_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static NimKept *
add_sample (NimSatchel *satchel)
{
  g_autoptr (GFile) file = sample (HOMEWORK);
  g_autoptr (GAsyncResult) result = NULL;

  nim_satchel_add_async (satchel, file, NULL, note_result, (gpointer) &result);
  AWAIT (result, "the homework to open");
  return nim_satchel_add_finish (satchel, result, NULL);
}

static void
test_work_is_kept (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "homework", NULL);
  g_autoptr (NimSatchel) satchel = nim_satchel_new (folder);
  NimKept *kept = add_sample (satchel);
  NimWork *ana = nim_kept_start (kept, " Ana ", NULL);
  NimWork *ben = nim_kept_start (kept, "Ben", NULL);

  g_assert_null (nim_kept_start (kept, "ANA", NULL));
  g_assert_null (nim_kept_start (kept, " ", NULL));
  g_assert_true (add_sample (satchel) == kept);
  nim_work_note_slip (ana, 0, NIM_MISTAKE_CARRYING, nim_work_get_task (ana, 0)->position,
                      "number 7");
  nim_satchel_flush (satchel);

  /* Another computer with the same home folder, which has not heard of Ben's slip. */
  g_autoptr (NimKept) stale = nim_kept_load (kept->folder);
  nim_work_note_slip (ben, 0, NIM_MISTAKE_NONE, nim_work_get_task (ben, 0)->position, NULL);
  nim_satchel_flush (satchel);
  nim_work_note_done (nim_kept_find (stale, "Ben"), 0);
  AWAIT_QUIET ();

  g_autoptr (NimSatchel) later = nim_satchel_new (folder);
  AWAIT (nim_satchel_is_loaded (later), "the satchel");
  NimKept *again = nim_satchel_list (later)->pdata[0];
  g_autoptr (NimHandIn) before = nim_work_make_hand_in (ana);
  g_autoptr (NimHandIn) after = nim_work_make_hand_in (nim_kept_find (again, "Ana"));
  g_autoptr (NimHandIn) bens = nim_work_make_hand_in (nim_kept_find (again, "Ben"));

  g_date_time_unref (after->time);
  after->time = g_date_time_ref (before->time);
  g_autoptr (GBytes) first = nim_hand_in_to_bytes (before);
  g_autoptr (GBytes) second = nim_hand_in_to_bytes (after);
  g_assert_true (g_bytes_equal (first, second));
  g_assert_cmpstr (bens->copy_id, !=, after->copy_id);
  g_assert_true (((NimTaskRecord *) bens->tasks->pdata[0])->done);
  g_assert_false (((NimTaskRecord *) bens->tasks->pdata[0])->right_first_time);
}

static void
test_renaming (void)
{
  g_autoptr (GFile) file = sample (HOMEWORK);
  g_autoptr (NimKept) kept = nim_kept_add (g_get_user_data_dir (), file, NULL, NULL);
  NimWork *work = nim_kept_start (kept, "aan", NULL);
  g_autoptr (NimHandIn) hand_in = nim_work_make_hand_in (work);
  gboolean is_stale = FALSE;

  nim_kept_start (kept, "Ben", NULL);
  nim_work_note_done (work, 0);
  nim_work_note_handed_in (work, hand_in);
  AWAIT_QUIET ();
  nim_kept_rename (kept, work, "BEN");
  g_assert_true (nim_kept_find (kept, "aan") == work);
  nim_kept_rename (kept, work, "Ana");
  AWAIT_QUIET ();

  g_autoptr (NimKept) again = nim_kept_load (kept->folder);
  g_assert_true (nim_work_is_done (nim_kept_find (again, "Ana"), 0));
  g_assert_null (nim_work_dup_handed_in (nim_kept_find (again, "Ana"), &is_stale));
}

static void
test_damaged_work_is_told_of (void)
{
  g_autoptr (GFile) file = sample (HOMEWORK);
  g_autoptr (NimKept) kept = nim_kept_add (g_get_user_data_dir (), file, NULL, NULL);
  NimLearner *pupil = nim_work_get_pupil (nim_kept_start (kept, "Ana", NULL));

  nim_learner_flush (pupil);
  g_assert_true (g_file_set_contents (nim_learner_get_path (pupil), "{", -1, NULL));

  g_autoptr (NimKept) again = nim_kept_load (kept->folder);
  g_assert_cmpuint (again->works->len, ==, 0);
  assert_contains (again->trouble, "damaged");
}

static void
test_damaged_homework_is_listed (void)
{
  g_autoptr (GFile) file = sample (HOMEWORK);
  g_autoptr (NimKept) kept = nim_kept_add (g_get_user_data_dir (), file, NULL, NULL);
  g_autofree char *path = g_build_filename (kept->folder, "homework.nimhomework", NULL);

  nim_learner_flush (nim_work_get_pupil (nim_kept_start (kept, "Ana", NULL)));
  g_assert_true (g_file_set_contents (path, "{", -1, NULL));

  g_autoptr (NimSatchel) satchel = nim_satchel_new (g_get_user_data_dir ());
  AWAIT (nim_satchel_is_loaded (satchel), "the satchel");
  g_autofree char *standing = nim_kept_describe (nim_satchel_list (satchel)->pdata[0]);

  assert_contains (standing, "damaged");
  g_assert_nonnull (nim_kept_find (add_sample (satchel), "Ana"));
  g_assert_cmpuint (nim_satchel_list (satchel)->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/homework/samples", test_samples);
  g_test_add_func ("/homework/as-saved-by-editors", test_as_saved_by_editors);
  g_test_add_func ("/homework/refusals", test_refusals);
  g_test_add_func ("/homework/everything-can-be-set", test_everything_can_be_set);
  g_test_add_func ("/homework/boards-differ-only-if-asked", test_boards_differ_only_if_asked);
  g_test_add ("/homework/redoing-changes-nothing", Desk, "winning-move", sit_down,
              test_redoing_changes_nothing, get_up);
  g_test_add ("/homework/hints-outlast-a-fresh-go", Desk, "winning-move", sit_down,
              test_hints_outlast_a_fresh_go, get_up);
  g_test_add ("/homework/board-of-the-first-slip", Desk, "win", sit_down,
              test_board_of_the_first_slip, get_up);
  g_test_add ("/homework/first-wrong-answer", Desk, "winning-move", sit_down,
              test_first_wrong_answer, get_up);
  g_test_add ("/homework/forms-of-answer", Desk, "move-or-none", sit_down, test_forms_of_answer,
              get_up);
  g_test_add_func ("/homework/damaged-homework-is-listed", test_damaged_homework_is_listed);
  g_test_add_func ("/homework/renaming", test_renaming);
  g_test_add_func ("/homework/work-is-kept", test_work_is_kept);
  g_test_add_func ("/homework/damaged-work-is-told-of", test_damaged_work_is_told_of);
  g_test_add ("/homework/disguises", Desk, "winning-move", sit_down,
              test_every_disguise_is_handed_in, get_up);
  return g_test_run ();
}
