/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis.h"
#include "file-saving.h"
#include "follow-up.h"
#include "legal-moves.h"
#include "marks-csv.h"
#include "marks-words.h"
#include "support.h"
#include "words.h"
#include "wrong-answers.h"

typedef struct
{
  const char *pupil;
  /* A sign for each task: + right, ? hinted, a digit for the tries, x unfinished, - untried. */
  const char *marks;
  const char *copy, *homework, *board;
  const char *idea; /* seen wherever there was a wrong answer */
  int day;
  const char *answer;
} Work;

/* Each test has a folder of its own. */
static GFile *
file_at (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  return g_file_new_for_path (path);
}

static void
put (const char *name, const char *text, gssize length)
{
  g_autoptr (GFile) file = file_at (name);

  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), text, length,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
hand_in (const char *name, Work work)
{
  g_autoptr (NimHandIn) made = nim_hand_in_new ();

  made->homework_id = g_strdup (work.homework ? work.homework : "Pairs");
  made->title = g_strdup (made->homework_id);
  made->pupil = g_strdup (work.pupil);
  made->copy_id = g_strdup (work.copy ? work.copy : name);
  made->time = g_date_time_new_local (2026, 3, 1 + work.day, 12, 0, 0);
  for (guint i = 0; work.marks[i]; i++)
    {
      NimTaskRecord *record = nim_hand_in_add_task (made);
      char sign = work.marks[i];

      record->key = g_strdup_printf ("%u", i);
      record->item = g_strdup ("Moves");
      record->label = g_strdup_printf ("Board %c", 'A' + i);
      record->kind = g_strdup ("winning-move");
      record->board = work.board ? g_strdup (work.board) : g_strdup_printf ("%u 4 5", i + 2);
      record->done = sign != 'x' && sign != '-';
      record->right_first_time = sign == '+';
      record->tries = g_ascii_isdigit (sign) ? (guint) (sign - '0') : sign != '-';
      record->hints = sign == '?';
      record->wrong_answer = g_strdup (work.answer);
      if (work.idea && record->tries > (guint) record->done)
        g_ptr_array_add (record->mistakes, g_strdup (work.idea));
    }

  g_autoptr (GBytes) bytes = nim_hand_in_to_bytes (made);
  put (name, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static GPtrArray *
read_pile (const char *name, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files, file_at (name));
  return nim_pile_read (files, NULL, error);
}

static NimClassTable *
collect (void)
{
  g_autoptr (GPtrArray) pile = read_pile (".", NULL);
  return nim_class_table_new (pile, NULL);
}

/* A line for each pupil, and then for each file that is not counted. */
static void
assert_table (const NimClassTable *table, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < table->pupils->len; i++)
    {
      const NimPupil *pupil = nim_class_table_pupil (table, i);
      g_autofree char *note = nim_phrase_pupil_note (pupil);

      g_string_append_printf (text, "%s|%u|%s\n", pupil->name, pupil->n_right, note);
    }
  for (guint i = 0; i < table->asides->len; i++)
    {
      const NimAside *aside = &g_array_index (table->asides, NimAside, i);
      g_autofree char *reason = nim_phrase_aside (table, aside);

      g_string_append_printf (text, "%s: %s\n", aside->file->name, reason);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_troubles (void)
{
  hand_in ("a", (Work){ "cy", "+2x-?", .idea = "carrying" });
  hand_in ("b", (Work){ "Bo", "++3--", .idea = "even-total" });
  hand_in ("c", (Work){ "Al", "++2-9", .idea = "even-total" });
  hand_in ("d", (Work){ "Di", "+2+-+", .idea = "from-a-later-version" });

  g_autoptr (NimClassTable) table = collect ();
  g_autoptr (GArray) tasks = nim_hardest_tasks (table);
  g_autoptr (GArray) ideas = nim_commonest_ideas (table);
  g_autoptr (GPtrArray) ranked = nim_class_table_rank (table);
  NimTrouble worst = { 0 };

  assert_table (table, "Al|2|\nBo|2|\ncy|1|\nDi|3|\n");
  g_assert_cmpstr (((NimPupil *) ranked->pdata[0])->name, ==, "cy");
  g_assert_cmpstr (((NimPupil *) ranked->pdata[1])->name, ==, "Bo");

  /* A task that nobody reached is not hard, and more wrong answers break a tie. */
  g_assert_cmpuint (tasks->len, ==, 3);
  g_assert_cmpuint (g_array_index (tasks, NimTrouble, 0).n_pupils, ==, 3);
  g_assert_cmpuint (g_array_index (tasks, NimTrouble, 1).task, ==, 4);
  g_assert_cmpuint (g_array_index (tasks, NimTrouble, 1).out_of, ==, 3);
  g_assert_cmpuint (ideas->len, ==, 2);
  g_assert_cmpint (g_array_index (ideas, NimTrouble, 0).idea, ==, NIM_MISTAKE_EVEN_TOTAL);
  g_assert_cmpuint (g_array_index (ideas, NimTrouble, 1).n_pupils, ==, 1);

  g_assert_true (nim_find_worst_board (table, &worst));
  g_assert_cmpint (nim_trouble_find_idea (table, worst), ==, NIM_MISTAKE_EVEN_TOTAL);

  g_autoptr (NimPosition) board = nim_trouble_find_board (table, worst);
  assert_position (board, "4 4 5");
}

static void
test_wrong_answers (void)
{
  static const Work class[] = {
    { "A", "2", .board = "3 4 5", .answer = "option <b>=1</b>\n%s" },
    { "B", "2", .board = "2 4 6", .answer = "futile-move 0 1 0 0" },
    { "C", "x", .board = "1 2 3", .answer = "futile-move 2 3 0 0" },
    { "D", "2", .board = "3 4 5", .answer = "number 7" },
    { "E", "2", .board = "3 4 6", .answer = "number 7" },
    { "F", "2", .board = "3 4 5", .answer = "move 3 1 0 0" },
    { "G", "2", .board = "3 4 5", .answer = "move 0 4 0 0" },
    { "H", "2", .board = "what", .answer = "move 0 1 0 0" },
    { "I", "2", .answer = "from-a-later-version 1" },
    { "J", "?" },
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (class); i++)
    hand_in (class[i].pupil, class[i]);

  g_autoptr (NimClassTable) table = collect ();
  g_autoptr (GPtrArray) tallies = nim_tally_all (table);
  g_autofree char *counts = nim_phrase_trouble_count (nim_trouble_with_task (table, 0));
  g_autofree char *own =
      nim_phrase_record_answer (nim_pupil_record (nim_class_table_pupil (table, 2), 0));

  for (guint i = 0; i < tallies->len; i++)
    {
      g_autofree char *count = nim_phrase_tally (tallies->pdata[i]);

      g_string_append_printf (text, "%s|%s\n", ((NimTally *) tallies->pdata[i])->words, count);
    }
  g_assert_cmpstr (text->str, ==,
                   "Tried a move where none wins|2 pupils\n"
                   "Answered “<b>=1</b> %s”|1 pupil\n"
                   "Answered “7”|Board: 3, 4, 5 · 1 pupil\n"
                   "Answered “7”|Board: 3, 4, 6 · 1 pupil\n");
  g_assert_cmpstr (counts, ==, "9 of 10 answered wrongly, 1 took a hint");
  assert_contains (own, "Board: 1, 2, 3\nAnswered “Take ");
}

static void
test_boards_that_differ (void)
{
  static const Work class[] = {
    { "A", "2", .board = "1 2" },  { "B", "2", .board = "3 5" },  { "C", "x", .board = "3 5" },
    { "D", "+", .board = "1 2" },  { "E", "+", .board = "1 2" },  { "F", "2", .board = "9999" },
    { "G", "2", .board = "9999" }, { "H", "2", .board = "9999" }, { "I", "2", .board = "what" },
  };
  NimTrouble worst = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (class); i++)
    hand_in (class[i].pupil, class[i]);

  g_autoptr (NimClassTable) table = collect ();
  g_assert_true (nim_find_worst_board (table, &worst));

  g_autoptr (NimPosition) board = nim_trouble_find_board (table, worst);
  assert_position (board, "3 5");
}

static void
test_who_is_who (void)
{
  hand_in ("a", (Work){ "Zoë", "++" });
  hand_in ("b", (Work){ "zoe\u0308\u200b ", "+-" });
  hand_in ("c", (Work){ "Bo", "++", "bo", .day = 2 });
  hand_in ("d", (Work){ "Bo", "+-", "bo", .day = 1 });
  hand_in ("e", (Work){ "Bo", "++", "bo", .day = 2 });
  hand_in ("f", (Work){ "Cy", "+-", "cy" });
  hand_in ("g", (Work){ "Cy", "++", "cy" });
  hand_in ("h", (Work){ "Di", "++", "di" });
  hand_in ("i", (Work){ "Ed\nTwo", "++", "di" });
  hand_in ("j", (Work){ " ", "--" });

  g_autoptr (NimClassTable) table = collect ();
  assert_table (table, "Bo|2|Latest of 2 hand-ins\n"
                       "Cy|2|Latest of 2 hand-ins\n"
                       "Di|2|Also under another name\n"
                       "Ed Two|2|Also under another name\n"
                       "No name|0|\n"
                       "Zoë (1)|2|Shares a name\n"
                       "zoe\u0308\u200b (2)|1|Shares a name\n"
                       "e: The file is a copy of another.\n"
                       "d: The pupil handed in again later.\n"
                       "f: The pupil handed in again later.\n");
}

static void
test_as_mailed (void)
{
  hand_in ("Al (1).nimhandin", (Work){ "Al", "++", "al" });
  hand_in ("Al.nimhandin", (Work){ "Al", "++", "al" });
  hand_in ("first", (Work){ "Bo", "+-", "bo", .day = 9 });
  hand_in ("slow clock", (Work){ "Bo", "++", "bo" });
  put ("._Al.nimhandin", "Mac OS X", -1);
  put ("__MACOSX/a/b/c/._Al.nimhandin", "Mac OS X", -1);
  put ("Thumbs.db", "pictures", -1);

  g_autoptr (NimClassTable) table = collect ();
  assert_table (table, "Al|2|\n"
                       "Bo|2|Latest of 2 hand-ins\n"
                       "Al (1).nimhandin: The file is a copy of another.\n"
                       "first: The pupil handed in again later.\n");
}

static void
test_other_files (void)
{
  g_autoptr (GFile) pipe = file_at ("pipe");
  g_autoptr (GFile) loop = file_at ("loop");

  hand_in ("Al/work.nimhandin", (Work){ "Al", "+" });
  hand_in (".Bo.nimhandin", (Work){ ".Bo", "2" });
  hand_in ("a-old", (Work){ "Al", "+", .homework = "Rounds", .day = 9 });
  hand_in ("b-longer", (Work){ "Cy", "++" });
  put ("cut.nimhandin", "{\"format\": \"nimsum-hand-in\", \"ver", -1);
  put ("notes.txt", "3 4 5", -1);
  put ("set.nimhomework", "{\"format\": \"nimsum-homework\", \"version\": 1}", -1);
  put ("ours.nimhomework", "{\"format\": \"nimsum-homework\", \"version\": 1, \"id\": \"Pairs\"}",
       -1);
  put ("week.zip", "PK", -1);
  put ("._Al.nimhandin", "", -1);
  put (".DS_Store", "", -1);
  g_assert_no_errno (mkfifo (g_file_peek_path (pipe), 0600));
  g_assert_no_errno (symlink (".", g_file_peek_path (loop)));

  g_autoptr (NimClassTable) table = collect ();
  g_assert_no_errno (g_unlink (g_file_peek_path (loop)));
  assert_table (table, ".Bo|0|\nAl|1|\n"
                       "a-old: The hand-in is for other homework, “Rounds”.\n"
                       "b-longer: The hand-in is for other homework, also called “Pairs”.\n"
                       "cut.nimhandin: The file is damaged.\n"
                       "loop: The folder was not searched. Add it by itself.\n"
                       "notes.txt: The file is not a hand-in from Nimsum.\n"
                       "pipe: It is not a file.\n"
                       "set.nimhomework: The file is the homework itself, not a hand-in.\n"
                       "week.zip: The file is an archive. Extract it, and add the folder.\n");

  g_autoptr (NimClassTable) other =
      nim_class_table_new (table->pile, g_array_index (table->asides, NimAside, 0).file->homework);
  g_assert_cmpstr (other->title, ==, "Rounds");
  g_assert_cmpuint (other->pupils->len, ==, 1);
}

static void
test_adding (void)
{
  hand_in ("a", (Work){ "Al", "-" });
  hand_in ("b", (Work){ "Bo", "+" });

  g_autoptr (GPtrArray) older = read_pile (".", NULL);
  hand_in ("a", (Work){ "Al", "+" });

  g_autoptr (GPtrArray) newer = read_pile ("a", NULL);
  g_autoptr (GPtrArray) both = nim_pile_join (older, newer, NULL);
  g_autoptr (NimClassTable) table = nim_class_table_new (both, NULL);
  assert_table (table, "Al|1|\nBo|1|\n");
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < NIM_PILE_MAX_FILES; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u", i);
      put (name, "", 0);
    }

  g_autoptr (GPtrArray) full = read_pile (".", &error);
  g_assert_no_error (error);
  put ("more", "", 0);

  g_autoptr (GPtrArray) more = read_pile ("more", NULL);
  g_assert_null (nim_pile_join (full, more, NULL));
  g_assert_null (read_pile (".", &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_LIMIT);
}

static char *
write_csv (char separator)
{
  g_autoptr (NimClassTable) table = collect ();
  g_autoptr (GBytes) bytes = nim_marks_to_csv (table, separator);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_csv (void)
{
  hand_in ("li", (Work){ "李明", "3?", .idea = "even-total" });
  put ("cut.nimhandin", "{", -1);
  put ("marks.csv", "", -1);

  g_autofree char *csv = write_csv (';');
  g_strdelimit (csv, "\"", '\'');
  g_assert_cmpstr (
      csv, ==,
      "\ufeff'Pupil';'Note';'Right First Time';'Finished';'Tasks';'Hints';'Wrong Ideas';'Homework';"
      "'Handed In';'File';'Nimsum ID';'1. Moves: Board A';'2. Moves: Board B'\r\n"
      "'李明';;0;2;2;1;'Making the total even';'Pairs';'2026-03-01 12:00';'li';'li';"
      "'Right in the end (3 tries)';'Right with help (1 hint)'\r\n"
      ";'Not counted. The file is damaged.';;;;;;;;'cut.nimhandin';;;\r\n");
}

static void
test_csv_has_no_formula (void)
{
  static const char *const cases[][2] = {
    { "=1+1", "'=1+1" },  { "+A1", "'+A1" },      { "-A1", "'-A1" },
    { "@SUM", "'@SUM" },  { "\t =1", "'=1" },     { "\u200b=1", "'\u200b=1" },
    { "＝1", "'＝1" },    { "007", "'007" },      { "3-4", "'3-4" },
    { "7b Al", "7b Al" }, { "Jo-Ann", "Jo-Ann" }, { "a\",=1\r\n=2", "a\"\",=1  =2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      hand_in ("=file", (Work){ cases[i][0], "+", "=copy", "=title" });

      g_autofree char *csv = write_csv (',');
      g_autofree char *start = g_strdup_printf ("\r\n\"%s\",,1,", cases[i][1]);
      assert_contains (csv, start);
      g_assert_null (strstr (csv, ",\"="));
    }
}

static void
test_export_replaces_only_an_export (void)
{
  static const char *const others[] = { "3 4 5\n", "\"Pupil\",\"Note\"\r\n\"Al\",\"Nimsum ID\"\r\n",
                                        "Reports\n", "%PDF-1.7" };
  hand_in ("a", (Work){ "Al", "+" });

  g_autoptr (NimClassTable) table = collect ();
  g_autoptr (GBytes) csv = nim_marks_to_csv (table, ',');
  g_autoptr (GBytes) list = g_bytes_new_static (others[0], strlen (others[0]));
  g_autoptr (GFile) file = file_at ("marks.csv");
  g_autoptr (GFile) work = file_at ("a");

  g_assert_true (nim_file_save (file, csv, NULL));
  g_assert_true (nim_file_save (file, csv, NULL));
  g_assert_false (nim_file_save (file, list, NULL));
  put ("marks.csv", "\ufeff\"Schüler\";\"Notiz\";\"Nimsum ID\";\"1.\"\r\n", -1);
  g_assert_true (nim_file_save (file, csv, NULL));

  g_assert_false (nim_file_save (work, csv, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      put ("marks.csv", others[i], -1);
      g_assert_false (nim_file_save (file, csv, NULL));
    }
}

static gboolean
tempts (const NimPosition *position, NimMistake idea)
{
  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    if (nim_diagnose (position, move, NIM_ALL_IDEAS) == idea)
      return TRUE;
  return FALSE;
}

static NimList *
follow_up (const char *text, NimMistake idea)
{
  g_autoptr (NimPosition) board = position_from_text (text);
  NimList *list = nim_follow_up_new (board, idea, 7, NULL, NULL);
  g_autoptr (GHashTable) keys =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  g_test_message ("%s", text);
  g_assert_cmpuint (list->entries->len, ==, g_str_has_prefix (text, "255") ? 4 : 8);
  g_assert_true (nim_position_equal (nim_list_entry (list, 0)->position, board));
  for (guint i = 0; i < list->entries->len; i++)
    {
      const NimPosition *position = nim_list_entry (list, i)->position;

      g_assert_true (nim_solve (position, NULL, NULL));
      g_assert_true (position->game == board->game && position->n_heaps == board->n_heaps);
      g_assert_true (g_hash_table_add (keys, nim_position_key (position)));
    }
  return list;
}

static void
test_follow_up_suits_pupils (void)
{
  hand_in ("a", (Work){ "Al", "+2", .idea = "sum-as-amount" });
  hand_in ("b", (Work){ "Bo", "?+" });
  hand_in ("c", (Work){ "Cy", "-+" });

  g_autoptr (NimClassTable) table = collect ();
  NimTrouble task = nim_trouble_with_task (table, 0);
  NimTrouble idea = nim_trouble_with_idea (table, NIM_MISTAKE_SUM_AS_AMOUNT);
  g_auto (GStrv) for_task = nim_follow_up_list_pupils (table, task);
  g_auto (GStrv) for_idea = nim_follow_up_list_pupils (table, idea);

  g_assert_cmpstrv (for_task, ((const char *[]){ "Bo", "Cy", NULL }));
  g_assert_cmpstrv (for_idea, ((const char *[]){ "Al", NULL }));
  g_assert_cmpint (nim_follow_up_find_untaught (table, task), ==,
                   NIM_IDEA_DIGITS | NIM_IDEA_NIM_SUM);
  g_assert_cmpint (nim_follow_up_find_untaught (table, idea), ==, 0);

  NimTaskRecord *record = (NimTaskRecord *) nim_pupil_record (nim_class_table_pupil (table, 0), 0);
  g_set_str (&record->kind, "digits");
  g_assert_cmpint (nim_follow_up_find_untaught (table, task), ==, NIM_IDEA_NIM_SUM);
  g_set_str (&record->kind, "nim-sum");
  g_assert_cmpint (nim_follow_up_find_untaught (table, task), ==, 0);
}

static void
test_follow_up_of_a_searched_game_has_a_lost_board (void)
{
  g_autoptr (NimList) list = follow_up ("6 6 chomp", NIM_MISTAKE_NONE);
  guint n_lost = 0;

  /* Two rows are lost when the second is one square shorter. */
  for (guint i = 0; i < list->entries->len; i++)
    {
      const NimCount *rows = nim_list_entry (list, i)->position->heaps;
      n_lost += rows[0] == rows[1] + 1;
    }
  g_assert_cmpuint (n_lost, ==, 2);
}

static void
test_follow_up (void)
{
  static const char *const boards[] = { "1 2",
                                        "3 max=2",
                                        "count=10 max=2",
                                        "1 1 1 misere",
                                        "2 5 lockstep",
                                        "3 4 5 reach=2 misere",
                                        "255 255 255",
                                        "5 6 kayles",
                                        "count=21 at=17 players=3",
                                        "2 5 9 nimble",
                                        "1 2 slide",
                                        "2 3 6 turtles",
                                        "3 grundy",
                                        "11 octal=0.137",
                                        "1 2 wythoff",
                                        "17 max=6 fibonacci",
                                        "3 2 chomp",
                                        "4 4 4 chomp",
                                        "7 grundy misere",
                                        "12 take=squares",
                                        "9 max=half",
                                        "3 kayles + 3",
                                        "3 4 wythoff + 2 2 chomp" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    nim_list_free (follow_up (boards[i], NIM_MISTAKE_CARRYING));

  for (NimMistake idea = 1; idea < NIM_N_MISTAKES; idea++)
    {
      g_autoptr (NimList) list = follow_up (nim_mistake_info (idea)->model, idea);
      guint n_tempting = 0;
      guint n_lost = 0;

      for (guint i = 0; i < list->entries->len; i++)
        {
          const NimPosition *position = nim_list_entry (list, i)->position;

          n_tempting += tempts (position, idea);
          n_lost += !brute_mover_wins (game_from_position (position));
        }
      g_assert_cmpuint (n_tempting, >=, 5);
      /* Two single stones and a larger heap are never lost. */
      g_assert_cmpuint (n_lost, >=, !g_str_has_prefix (nim_mistake_info (idea)->model, "1 1"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/marks/troubles", test_troubles);
  g_test_add_func ("/marks/wrong-answers", test_wrong_answers);
  g_test_add_func ("/marks/boards-that-differ", test_boards_that_differ);
  g_test_add_func ("/marks/who-is-who", test_who_is_who);
  g_test_add_func ("/marks/as-mailed", test_as_mailed);
  g_test_add_func ("/marks/other-files", test_other_files);
  g_test_add_func ("/marks/adding", test_adding);
  g_test_add_func ("/marks/limit", test_limit);
  g_test_add_func ("/marks/csv", test_csv);
  g_test_add_func ("/marks/csv-has-no-formula", test_csv_has_no_formula);
  g_test_add_func ("/marks/export-replaces-only-an-export", test_export_replaces_only_an_export);
  g_test_add_func ("/marks/follow-up", test_follow_up);
  g_test_add_func ("/marks/follow-up-searched", test_follow_up_of_a_searched_game_has_a_lost_board);
  g_test_add_func ("/marks/follow-up-pupils", test_follow_up_suits_pupils);
  return g_test_run ();
}
