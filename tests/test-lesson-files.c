/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "course.h"
#include "games/oracle.h"
#include "lesson-text.h"
#include "support.h"
#include "task-kinds.h"

/* @body starts on line 3, inside a step on "3 4 5". */
static NimLesson *
parse_step (const char *body, GArray *faults)
{
  g_autofree char *xml = g_strconcat ("<lesson id='l'><title>T</title><summary>S</summary>\n"
                                      "<step id='s' position='3 4 5'><title>T</title>\n",
                                      body, "</step></lesson>", NULL);
  NimLesson *lesson = nim_lesson_read (xml, faults);

  if (lesson)
    nim_lesson_check (lesson, faults, NULL);
  return lesson;
}

static void
assert_faults (const char *body, guint count, const char *words)
{
  g_autoptr (GArray) faults = nim_faults_new ();
  g_autoptr (NimLesson) lesson G_GNUC_UNUSED = parse_step (body, faults);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < faults->len; i++)
    g_string_append_printf (text, "Line %d: %s\n", g_array_index (faults, NimFault, i).line,
                            g_array_index (faults, NimFault, i).message);
  assert_contains (text->str, words);
  g_assert_cmpuint (faults->len, ==, count);
}

/* Longer rows fall apart in too many ways. Their values are checked in games/test-splitting.c. */
#define MOST_SEARCHED_IN_ROWS 18

static void
check_against_search (const NimFact *fact)
{
  const NimPosition *position = fact->position;

  if (nim_traits (position).most_heaps > 0 && nim_position_total (position) > MOST_SEARCHED_IN_ROWS)
    return;

  NimVerdict truth = oracle_mover_wins (position) ? NIM_VERDICT_WINS
                     : position->players > 2 && brute_has_chance (game_from_position (position), 0)
                         ? NIM_VERDICT_DEPENDS
                         : NIM_VERDICT_LOSES;

  g_assert_cmpint (truth == fact->value, ==, fact->kind == NIM_FACT_VERDICT);
}

static void
check_shape (const NimLesson *lesson)
{
  guint challenge = nim_lesson_find_challenge (lesson);

  g_assert_true (lesson->notes.aim && lesson->notes.minutes > 0 && lesson->notes.questions->len > 1
                 && lesson->notes.mistakes->len > 1);
  g_assert_cmpuint (lesson->steps->len, <=, 11);

  /* The first lesson ends in a defeat. The others end in a challenge, on fresh boards unless
   * those would need a search. */
  g_assert_cmpint (challenge == lesson->steps->len, ==, lesson == nim_course_lesson (0));
  if (challenge == lesson->steps->len)
    return;

  const NimTask *task = nim_step_task (nim_lesson_step (lesson, challenge), 0);
  g_assert_true (task->fresh || nim_traits (task->position).searched);
}

static void
test_shipped_lessons_are_true (void)
{
  g_autoptr (GArray) faults = nim_faults_new ();
  NimIdeas route = 0;
  NimIdeas branch = 0;
  NimIdeas taught = 0;
  guint n_statements = 0;

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      const NimLesson *lesson = nim_course_lesson (i);
      guint n_claims = 0;

      nim_lesson_check (lesson, faults, NULL);
      g_assert_cmpuint (faults->len, ==, 0);
      g_assert_true (nim_course_lookup (lesson->id) == lesson);
      if (!lesson->is_pack)
        check_shape (lesson);

      for (guint j = 0; j < lesson->facts->len; j++)
        {
          const NimFact *fact = lesson->facts->pdata[j];

          if (fact->kind == NIM_FACT_VERDICT || fact->kind == NIM_FACT_NOT_VERDICT)
            check_against_search (fact);
          n_claims += fact->kind == NIM_FACT_VERDICT;
          n_statements += fact->kind == NIM_FACT_NOT_VERDICT;
        }
      g_assert_cmpuint (n_claims, >, 0);

      /* Each branch stands alone: it assumes only the main route and its own earlier lessons. */
      branch = nim_course_part (i) ? route : branch;
      if (!lesson->is_pack)
        g_assert_cmpuint (lesson->assumes & ~branch, ==, 0);
      branch |= nim_lesson_step (lesson, lesson->steps->len - 1)->ideas;
      route = nim_course_chapter (i) == 0 ? branch : route;
      taught |= branch;
    }
  g_assert_cmpuint (taught, ==, NIM_ALL_IDEAS);
  g_assert_cmpuint (n_statements, >, 0);
}

static void
test_choices_cannot_be_guessed (void)
{
  guint64 n_choices = 0;
  guint64 n_longest = 0;
  guint64 n_in_place[NIM_MAX_OPTIONS] = { 0 };

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    for (guint j = 0; j < nim_course_lesson (i)->steps->len; j++)
      for (guint k = 0; k < nim_lesson_step (nim_course_lesson (i), j)->tasks->len; k++)
        {
          const NimTask *task = nim_step_task (nim_lesson_step (nim_course_lesson (i), j), k);
          const NimOption *longest = NULL;

          /* The pieces of an argument are shuffled. */
          for (guint place = 0; place < task->options->len && task->kind != &nim_task_argument;
               place++)
            {
              const NimOption *option = nim_task_option (task, place);

              n_choices += option->right;
              n_in_place[place] += option->right;
              if (!longest || strlen (option->text) > strlen (longest->text))
                longest = option;
            }
          n_longest += longest && longest->right;
        }

  g_assert_cmpuint (n_choices, >, 10);
  g_assert_cmpuint (5 * n_longest, <=, 2 * n_choices);
  for (guint place = 0; place < NIM_MAX_OPTIONS; place++)
    g_assert_cmpuint (5 * n_in_place[place], <=, 2 * n_choices);
}

static void
test_checker_finds_faults (void)
{
  static const char *const cases[][2] = {
    { "<claim position='1 2 3' mover='wins'/>", "Line 3: This is not true of “1 2 3”." },
    { "<fact position='3 4 5' nim-sum='3'/>", "not true" },
    { "<fact position='6' groups='4 1'/>", "not true" },
    { "<fact position='10 max=3' remainder='1'/>", "not true" },
    { "<task kind='winning-move' position='2 2'>Go</task>", "Line 3: The task cannot be done." },
    { "<task kind='win' starts='computer'>Go</task>", "cannot be done" },
    { "<task kind='replies' position='1 1' target='3'>Go</task>", "cannot be done" },
    { "<task kind='leave' position='4' target='4'>Go</task>", "cannot be done" },
    { "<claim position='count=21 players=3 misere' mover='loses'/>", "not true" },
    { "<claim position='3 4' mover='depends'/>", "not true" },
    { "<claim position='99 99 99 99 99 99 max=3 reach=2' mover='wins'/>", "limit of 40 million" },
    { "<fact position='9 5 8 lockstep' stages='5 4'/>", "not true" },
    { "<fact position='4 take=1,3,4' value='1'/>", "not true" },
    { "<fact position='3 5 7' winning-moves='1'/>", "not true" },
    { "<statement position='1 1' says='loses'>x</statement>", "does not break" },
    { "<task kind='choice'>Go</task><option>a</option><option>b</option>", "cannot be done" },
    { "<task kind='refute'>Go</task><option position='1' says='wins'>a</option>",
      "cannot be done" },
    { "<task kind='replay'>Go</task>", "cannot be done" },
    { "<task kind='play' view='digits'>Go</task>", "has not been taught" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *body = g_strconcat (cases[i][0], "<task kind='play'>Go</task>", NULL);
      assert_faults (body, 1, cases[i][1]);
    }
}

static void
test_reader_names_faults (void)
{
  static const char *const cases[][2] = {
    { "", "needs a title and a task" },
    { "<p>open", "Line 3" },
    { "<video/>", "Line 3: <video> is unknown" },
    { "<p><b>x</b></p>", "<b> is unknown" },
    { "stray", "inside an element" },
    { "<after>x</after>", "must follow a task" },
    { "<task kind='juggle'>x</task>", "“juggle” is not a kind of task" },
    { "<task kind='play' view='cubes'>x</task>", "stones, groups, digits" },
    { "<task kind='play' position='3 -4'>x</task>", "negative" },
    { "<task kind='play' position='300'>x</task>", "The limit is 255" },
    { "<task kind='merge'>x</task>", "one heap" },
    { "<task kind='merge' position='16'>x</task>", "no larger than 15" },
    { "<task kind='replay' moves='1 4 5; 0 0 5'>x</task>", "No legal move leads to “0 0 5”" },
    { "<task kind='predict' position='count=9 players=3'>x</task>", "two players" },
    { "<task kind='play' position='3 take=2 adds=1' fresh='yes'>x</task>", "cannot have fresh" },
    { "<option>x</option>", "must follow a task" },
    { "<fact position='6' groups='3 3'/>", "powers of two" },
    { "<claim position='1' mover='maybe'/>", "loses, wins" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *body =
          g_strconcat (cases[i][0], i > 0 ? "<task kind='play'>Go</task>" : "", NULL);
      assert_faults (body, i == 1 ? 2 : 1, cases[i][1]);
    }
}

static void
test_each_fault_has_its_line (void)
{
  assert_faults (
      "<claim position='1 1' mover='wins'/>\n<video>\n<p>inside</p></video>\n<task kind='juggle'>\nx</task><after>y</after>\nstray\n\n",
      4,
      "Line 3: This is not true of “1 1”.\nLine 4: <video> is unknown, or does not belong here.\nLine 6: “juggle” is not a kind of task.\nLine 8: Text must");
}

static void
test_limits (void)
{
  g_autoptr (GString) deep = g_string_new (NULL);
  g_autoptr (GString) many = g_string_new (NULL);
  g_autofree char *large = g_strnfill (NIM_LESSON_MAX_BYTES, ' ');

  for (guint i = 0; i < 6000; i++)
    {
      g_string_append (deep, "<x>");
      g_string_append (many, "<p>x</p>");
    }
  assert_faults (deep->str, 2, "nested too deeply. The limit is 16.");
  assert_faults (many->str, 1, "The limit is 5000.");
  assert_faults (large, 1, "limit of 1 MB");
}

static void
test_text_stays_text (void)
{
  g_autoptr (GArray) faults = nim_faults_new ();
  g_autoptr (NimLesson) lesson =
      parse_step ("<task kind='play'>\n  1 &lt;b&gt; &amp;\n <em>2</em> %s </task>", faults);
  g_autofree char *fallback = nim_lesson_text_render ("a <em>b</em>", "x <em>y");

  g_assert_cmpstr (nim_step_task (nim_lesson_step (lesson, 0), 0)->prompt, ==,
                   "1 &lt;b&gt; &amp; <b>2</b> %s");
  g_assert_cmpstr (fallback, ==, "a <b>b</b>");
}

static void
test_stray_bytes (void)
{
  g_autoptr (GArray) faults = nim_faults_new ();

  g_assert_null (nim_lesson_read ("<![CDATA[\353]]>y", faults));
  g_assert_cmpuint (faults->len, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson-files/shipped-lessons-are-true", test_shipped_lessons_are_true);
  g_test_add_func ("/lesson-files/choices-cannot-be-guessed", test_choices_cannot_be_guessed);
  g_test_add_func ("/lesson-files/checker-finds-faults", test_checker_finds_faults);
  g_test_add_func ("/lesson-files/reader-names-faults", test_reader_names_faults);
  g_test_add_func ("/lesson-files/text-stays-text", test_text_stays_text);
  g_test_add_func ("/lesson-files/each-fault-has-its-line", test_each_fault_has_its_line);
  g_test_add_func ("/lesson-files/limits", test_limits);
  g_test_add_func ("/lesson-files/stray-bytes", test_stray_bytes);
  return g_test_run ();
}
