/* Nothing is lost: to a restart, a kill, a damaged file, a newer version, a full disk or a second
 * process. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "course.h"
#include "ledger-file.h"
#include "progress.h"
#include "roster.h"
#include "support.h"

#define N_KILLS 200

static const char *program;

static char *
learners_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "learners", NULL);
}

static char *
path_of (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "learners", name, NULL);
}

static NimRoster *
open_roster (void)
{
  g_autofree char *folder = learners_folder ();
  return nim_roster_new (folder, NULL);
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *folder = learners_folder ();
  g_autofree char *path = path_of (name);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
read_file (const char *path)
{
  char *text = NULL;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static GStrv
list_files (void)
{
  g_autofree char *folder = learners_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const char *name = NULL; (name = g_dir_read_name (dir));)
    g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

static NimLearner *
open_learner (void)
{
  g_autofree char *path = path_of ("first.json");
  return nim_learner_new (path);
}

static void
finish (NimLearner *learner, guint step)
{
  nim_progress_finish_step (learner, nim_course_lesson (0), step);
  nim_learner_flush (learner);
}

static guint
count_stored (void)
{
  g_autoptr (NimLearner) learner = open_learner ();
  return nim_progress_count_finished (learner, nim_course_lesson (0));
}

static void
assert_holds_sample (NimLearner *learner)
{
  NimSeats seats;
  guint step = 0;
  g_autoptr (NimHistory) game = nim_progress_get_game (learner, &seats);
  g_autofree char *name = nim_learner_dup_name (learner);
  const NimLesson *lesson = nim_progress_get_bookmark (learner, &step);
  NimMastery mastery = nim_progress_get_mastery (learner);

  g_assert_cmpstr (name, ==, "7B <b>&</b> 捡");
  g_assert_cmpstr (lesson->id, ==, "give-back");
  g_assert_cmpstr (nim_lesson_step (lesson, step)->id, ==, "cover");
  g_assert_cmpuint (nim_progress_count_finished (learner, nim_course_lookup ("how-to-play")), ==,
                    1);
  g_assert_cmpuint (nim_history_n_played (game), ==, 1);
  assert_position (nim_history_position (game, 0), "3 4 5 reach=2 adds=2 grow=3 misere");
  assert_position (nim_history_current (game), "1 4 7 reach=2 adds=2/1 grow=3 misere");
  g_assert_true (seats.level == NIM_LEVEL_LEARNER && nim_seat_is_computer (seats, 1)
                 && !nim_seat_is_computer (seats, 0));
  g_assert_cmpint (mastery.skills[NIM_SKILL_WIN].score, ==, 4);
  g_assert_cmpint (mastery.mistakes[NIM_MISTAKE_CARRYING].debt, ==, 2);
}

static void
test_restart (void)
{
  g_autoptr (NimLearner) learner = open_learner ();
  g_autoptr (NimPosition) start = position_from_text ("3 4 5 reach=2 adds=2 grow=3 misere");
  g_autoptr (NimHistory) game = nim_history_new (start);
  NimMastery mastery = { 0 };

  nim_history_play (game, (NimMove){ 2, { { 0, 2 }, { 2, 0, 2 } } }, NULL);
  nim_mastery_record (&mastery, (NimPlan){ NIM_SKILL_WIN }, NIM_RESULT_RIGHT, 20812);
  nim_mastery_note_mistake (&mastery, NIM_MISTAKE_CARRYING);
  nim_learner_set_name (learner, "7B <b>&</b> 捡");
  nim_progress_set_bookmark (learner, nim_course_lookup ("give-back"), 1);
  nim_progress_set_game (learner, game, (NimSeats){ 2, NIM_LEVEL_LEARNER });
  nim_progress_set_mastery (learner, &mastery);
  finish (learner, 0);

  g_autoptr (NimLearner) again = open_learner ();
  assert_holds_sample (again);
}

static void
test_each_version_opens_whole (void)
{
  for (int version = 1; version <= NIM_LEDGER_VERSION; version++)
    {
      g_autofree char *name = g_strdup_printf ("progress-%d.json", version);
      g_autofree char *text = read_file (g_test_get_filename (G_TEST_DIST, "samples", name, NULL));

      write_file ("first.json", text);
      g_autoptr (NimLearner) learner = open_learner ();
      assert_holds_sample (learner);
    }
}

static void
test_edited_lesson_keeps_progress (void)
{
  g_autoptr (GArray) faults = nim_faults_new ();
  g_autoptr (NimLesson) edited = nim_lesson_read (
      "<lesson id='how-to-play'><title>T</title><summary>S</summary>"
      "<step id='new' position='1'><title>T</title><task kind='play'>T</task></step>"
      "<step id='renamed' was='how-to-play/rules' position='2'><title>T</title><task kind='play'>T</task></step>"
      "<step id='rules' position='9'><title>T</title><task kind='play'>T</task></step></lesson>",
      faults);
  g_autoptr (NimLearner) learner = nim_learner_new (NULL);

  finish (learner, 0);
  g_assert_cmpuint (nim_progress_count_finished (learner, edited), ==, 2);
  g_assert_cmpuint (nim_progress_next_step (learner, edited), ==, 0);
  edited->uri = g_strdup ("file:///mine.xml");
  g_assert_cmpuint (nim_progress_count_finished (learner, edited), ==, 0);
}

static void
test_damaged_file_is_kept_aside (void)
{
  static const char *const damage[] = { "", "{\"version\": 1, \"reset\": 0, \"entr", "[]",
                                        "{\"version\": 1}", "\xff\xfe" };

  for (guint i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      write_file ("first.json", damage[i]);

      g_autoptr (NimLearner) learner = open_learner ();
      const char *trouble = nim_learner_get_trouble (learner);
      g_autofree char *kept = read_file (strchr (trouble, '/'));

      assert_contains (trouble, "was damaged");
      g_assert_cmpstr (kept, ==, damage[i]);
      finish (learner, 0);
      g_assert_cmpuint (count_stored (), ==, 1);
    }
}

static void
test_newer_file_is_never_overwritten (void)
{
  const char *newer = "{\"version\": 2, \"anything\": []}";
  g_autofree char *path = path_of ("first.json");
  g_autoptr (NimLearner) early = open_learner ();

  write_file ("first.json", newer);
  g_autoptr (NimLearner) late = open_learner ();
  assert_contains (nim_learner_get_trouble (late), "newer version");

  /* Even by one who opened it before it was replaced. */
  finish (late, 0);
  finish (early, 0);
  nim_learner_reset (early);
  nim_learner_flush (early);
  assert_contains (nim_learner_get_trouble (early), "newer version");
  g_assert_true (nim_progress_is_finished (late, nim_course_lesson (0), 0));

  g_autofree char *text = read_file (path);
  g_assert_cmpstr (text, ==, newer);
}

static void
test_full_disk (void)
{
  g_autoptr (NimLearner) learner = open_learner ();
  struct rlimit usual;

  finish (learner, 0);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 64, usual.rlim_max });
  finish (learner, 1);
  setrlimit (RLIMIT_FSIZE, &usual);

  assert_contains (nim_learner_get_trouble (learner), "Progress is not being saved");
  g_assert_cmpuint (count_stored (), ==, 1);

  /* With room again, what was done meanwhile is saved after all. */
  nim_learner_flush (learner);
  g_assert_null (nim_learner_get_trouble (learner));
  g_assert_cmpuint (count_stored (), ==, 2);
}

/* Permissions do not bind root, but nobody can make a folder in /proc. */
static void
test_read_only_disk (void)
{
  g_autoptr (NimRoster) roster = nim_roster_new ("/proc/self/learners", NULL);
  NimLearner *learner = nim_roster_get_recent (roster);

  finish (learner, 0);
  assert_contains (nim_learner_get_trouble (learner), "Progress is not being saved");
  g_assert_true (nim_progress_is_finished (learner, nim_course_lesson (0), 0));
}

static void
test_two_copies_keep_each_others_work (void)
{
  g_autoptr (NimLearner) one = open_learner ();
  g_autoptr (NimLearner) other = open_learner ();

  nim_progress_finish_step (one, nim_course_lesson (0), 0);
  nim_progress_finish_step (other, nim_course_lesson (0), 1);
  finish (one, 2);
  finish (other, 3);
  g_assert_cmpuint (count_stored (), ==, 4);

  /* A reset is not undone by the copy that still remembers. */
  nim_learner_reset (one);
  nim_learner_flush (one);
  finish (other, 4);
  g_assert_cmpuint (count_stored (), ==, 1);
}

static void
test_roster (void)
{
  g_autoptr (NimRoster) roster = open_roster ();
  g_autofree char *long_name = g_strnfill (41, 'x');
  NimLearner *first = nim_roster_get_recent (roster);
  NimLearner *second = nim_roster_add (roster, " ../Table 2 ", NULL);
  g_autoptr (NimLearner) guest = nim_learner_new (NULL);

  g_assert_null (nim_roster_add (roster, "../table 2", NULL));
  g_assert_null (nim_roster_add (roster, " ", NULL));
  g_assert_null (nim_roster_add (roster, long_name, NULL));
  finish (second, 0);
  finish (guest, 1);
  nim_roster_flush (roster);
  g_assert_cmpuint (count_stored (), ==, 0);

  /* An export outlasts a reset, and a removal. */
  g_autofree char *text = nim_ledger_to_text (nim_learner_get_ledger (second));
  g_autoptr (NimLedger) exported = nim_ledger_parse (text, strlen (text), NULL);
  nim_roster_reset (roster, second);
  g_assert_false (nim_progress_is_finished (second, nim_course_lesson (0), 0));
  g_assert_true (nim_roster_import (roster, exported, first, NULL) == second);
  g_assert_true (nim_progress_is_finished (second, nim_course_lesson (0), 0));
  g_assert_true (nim_roster_remove (roster, second, NULL));
  g_assert_true (nim_roster_import (roster, exported, first, NULL) != first);
  nim_roster_flush (roster);

  g_autoptr (NimRoster) again = open_roster ();
  g_assert_cmpuint (nim_roster_n_learners (again), ==, 2);
  g_assert_cmpuint (
      nim_progress_count_finished (nim_roster_get_learner (again, 0), nim_course_lesson (0))
          + nim_progress_count_finished (nim_roster_get_learner (again, 1), nim_course_lesson (0)),
      ==, 1);
}

static gint64
get_number (const NimLedger *ledger, const char *key)
{
  g_autoptr (GVariant) number = nim_ledger_get (ledger, key, "x");
  return number ? g_variant_get_int64 (number) : 0;
}

/* The child: counts up in two keys at once, and writes a line for each count that it has saved. */
static int
save_for_ever (const char *path)
{
  g_autoptr (NimLedger) ledger = nim_ledger_new ();
  char *kept_as = NULL;

  for (gboolean write = FALSE; nim_ledger_sync (ledger, path, write, &kept_as, NULL); write = TRUE)
    {
      gint64 count = get_number (ledger, "a");

      g_print ("%" G_GINT64_FORMAT "\n", count);
      nim_ledger_set (ledger, "a", g_variant_new_int64 (count + 1));
      nim_ledger_set (ledger, "z", g_variant_new_int64 (count + 1));
    }
  return 1;
}

/* Returns the last count that the child said it had saved. */
static gint64
kill_while_saving (const char *path, gulong delay)
{
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--save", path, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  gint64 saved = -1;

  for (char *line = NULL; (line = g_data_input_stream_read_line (output, NULL, NULL, NULL));
       g_free (line))
    {
      if (saved < 0)
        {
          g_usleep (delay);
          g_subprocess_force_exit (child);
        }
      saved = g_ascii_strtoll (line, NULL, 10);
    }
  g_assert_true (g_subprocess_wait (child, NULL, NULL) && g_subprocess_get_if_signaled (child));
  return saved;
}

static void
test_kills_during_saving (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (9);
  g_autofree char *path = path_of ("first.json");
  g_autoptr (NimLearner) before = open_learner ();
  guint n_caught_writing = 0;

  finish (before, 0);
  for (guint i = 0; i < N_KILLS; i++)
    {
      gint64 saved = kill_while_saving (path, (gulong) g_rand_int_range (dice, 0, 15000));
      g_auto (GStrv) left = list_files ();
      g_autoptr (NimLearner) after = open_learner ();
      g_auto (GStrv) swept = list_files ();
      const NimLedger *ledger = nim_learner_get_ledger (after);

      n_caught_writing += g_strv_length (left) > 1;
      g_assert_cmpuint (g_strv_length (swept), ==, 1);
      g_assert_null (nim_learner_get_trouble (after));
      g_assert_cmpint (get_number (ledger, "a"), >=, saved);
      g_assert_cmpint (get_number (ledger, "a"), ==, get_number (ledger, "z"));
      g_assert_true (nim_progress_is_finished (after, nim_course_lesson (0), 0));
    }
  g_test_message ("%u of %d kills left a half-written file", n_caught_writing, N_KILLS);
  g_assert_cmpuint (n_caught_writing, >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--save"))
    return save_for_ever (argv[2]);

  program = argv[0];
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/store/restart", test_restart);
  g_test_add_func ("/store/each-version", test_each_version_opens_whole);
  g_test_add_func ("/store/edited-lesson", test_edited_lesson_keeps_progress);
  g_test_add_func ("/store/damaged", test_damaged_file_is_kept_aside);
  g_test_add_func ("/store/newer", test_newer_file_is_never_overwritten);
  g_test_add_func ("/store/full-disk", test_full_disk);
  g_test_add_func ("/store/read-only-disk", test_read_only_disk);
  g_test_add_func ("/store/two-copies", test_two_copies_keep_each_others_work);
  g_test_add_func ("/store/roster", test_roster);
  g_test_add_func ("/store/kills", test_kills_during_saving);
  return g_test_run ();
}
