#include "course.h"
#include "lesson-text.h"
#include "support.h"

/* @body starts on line 3, inside a step on "3 4 5". */
static NimLesson *
parse_step (const char *body, GError **error)
{
  g_autofree char *xml = g_strconcat ("<lesson id='l'><title>T</title><summary>S</summary>\n"
                                      "<step id='s' position='3 4 5'><title>T</title>\n",
                                      body, "</step></lesson>", NULL);
  return nim_lesson_parse (xml, -1, error);
}

static void
test_shipped_lessons_are_true (void)
{
  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      const NimLesson *lesson = nim_course_lesson (i);
      g_auto (GStrv) faults = nim_lesson_check (lesson);
      guint found = 0;
      guint n_claims = 0;

      g_assert_cmpstr (faults[0], ==, NULL);
      g_assert_true (nim_course_find (lesson->id, &found) && found == i);
      g_assert_true (lesson->steps->len >= 5 && lesson->steps->len <= 8);

      for (guint j = 0; j < lesson->facts->len; j++)
        {
          const NimFact *fact = lesson->facts->pdata[j];
          if (fact->kind != NIM_FACT_VERDICT)
            continue;
          g_assert_cmpint (brute_mover_wins (game_from_position (fact->position)), ==, fact->value);
          n_claims++;
        }
      g_assert_cmpuint (n_claims, >, 0);
    }
  g_assert_cmpuint (nim_lesson_step (nim_course_lesson (0), 0)->ideas, ==, 0);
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
    { "<task kind='play' view='digits'>Go</task>", "has not been taught" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *body = g_strconcat (cases[i][0], "<task kind='play'>Go</task>", NULL);
      g_autoptr (NimLesson) lesson = parse_step (body, NULL);
      g_auto (GStrv) faults = nim_lesson_check (lesson);

      g_assert_cmpuint (g_strv_length (faults), ==, 1);
      assert_contains (faults[0], cases[i][1]);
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
    { "<fact position='6' groups='3 3'/>", "powers of two" },
    { "<claim position='1' mover='maybe'/>", "loses, wins" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimLesson) lesson = parse_step (cases[i][0], &error);

      g_assert_null (lesson);
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_text_stays_text (void)
{
  g_autoptr (NimLesson) lesson =
      parse_step ("<task kind='play'>\n  1 &lt;b&gt; &amp;\n <em>2</em> %s </task>", NULL);
  g_autofree char *fallback = nim_lesson_text_render ("a <em>b</em>", "x <em>y");

  g_assert_cmpstr (nim_step_task (nim_lesson_step (lesson, 0), 0)->prompt, ==,
                   "1 &lt;b&gt; &amp; <b>2</b> %s");
  g_assert_cmpstr (fallback, ==, "a <b>b</b>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson-files/shipped-lessons-are-true", test_shipped_lessons_are_true);
  g_test_add_func ("/lesson-files/checker-finds-faults", test_checker_finds_faults);
  g_test_add_func ("/lesson-files/reader-names-faults", test_reader_names_faults);
  g_test_add_func ("/lesson-files/text-stays-text", test_text_stays_text);
  return g_test_run ();
}
