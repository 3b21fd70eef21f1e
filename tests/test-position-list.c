/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "list-reader.h"
#include "list.h"
#include "notation.h"
#include "support.h"

/* Each entry as "LINE:POSITION#NOTE", "LINE:title", "LINE:header" or "LINE:fault", joined by "|".
 */
static void
assert_bytes_read (const char *bytes, gsize length, const char *expected)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);
  g_autoptr (NimListReader) reader = nim_list_reader_new (stream);
  g_autoptr (GString) read = g_string_new (NULL);

  for (NimListEntry *next; (next = nim_list_reader_next (reader, NULL));)
    {
      g_autoptr (NimListEntry) entry = next;
      g_autofree char *position = entry->position ? nim_position_to_text (entry->position) : NULL;

      g_string_append_printf (read, "%s%zu:%s", read->len > 0 ? "|" : "", entry->line,
                              position        ? position
                              : entry->title  ? "title"
                              : entry->remark ? "header"
                                              : "fault");
      if (position && entry->note)
        g_string_append_printf (read, "#%s", entry->note);
    }
  g_assert_cmpstr (read->str, ==, expected);
}

static void
assert_read (const char *text, const char *expected)
{
  assert_bytes_read (text, strlen (text), expected);
}

static void
test_lines (void)
{
  assert_read ("", "");
  assert_read ("3 4 5 # easy\n\n# only a note\n;;,\n1 2", "1:3 4 5#easy|5:1 2");
  assert_read ("1\r\n2\r\n\r\n3\r4\n", "1:1|2:2|4:3|5:4");
  assert_read ("3 4\n3 x\nTitle\n5", "1:3 4|2:fault|3:fault|4:5");
  assert_bytes_read ("3 4\0 5\n6", 8, "1:fault|2:6");
}

static void
test_titles (void)
{
  assert_read ("Class 7B\nA,B,C\n3,4,5", "1:title|2:header|3:3 4 5");
  assert_read ("Misère 1 3\n", "1:1 3 misere");
  assert_read ("Misère\n1 3", "1:title|2:1 3");
  assert_read ("max=0 10\n3", "1:fault|2:3");
  assert_read ("count=x\n3", "1:fault|2:3");
  assert_read ("Homework\nmax 3\n3", "1:title|2:fault|3:3");
  assert_read ("3 4 5 misery\n3", "1:fault|2:3");
  assert_read ("10 max lots\n3", "1:fault|2:3");
  assert_read ("(a) 3 x\n3", "1:fault|2:3");
  assert_read ("7B homework\n1E+15,2", "1:title|2:fault");
  assert_read ("Notes\n3,4", "1:title|2:3 4");
  assert_read ("2026 Nim Homework\n2026-12-26\n3 4 5", "1:title|2:title|3:3 4 5");
  assert_read ("2026 Homework\n26.12.2026\n3", "1:title|2:title|3:3");
  assert_read ("Homework\ncount 21\n3 4 5", "1:title|2:count=21|3:3 4 5");
  assert_read ("Homework, week 3\n3,4,5", "1:title|2:3 4 5");
  assert_read ("Nim(3,4)\nNim 5", "1:3 4|2:5");
}

/* Each is read first, where a title may stand, and as each kind of spreadsheet saves it. */
static void
test_every_notation (void)
{
  static const char *const positions[] = {
    "2 5 9 nimble",     "2 5 9 slide",
    "3 4 8 10 turtles", "5 7 kayles",
    "11 octal=0.137",   "7 grundy",
    "4 6 wythoff",      "20 fibonacci",
    "2026 fibonacci",   "17 max=6 fibonacci",
    "4 4 4 chomp",      "7 grundy misere",
    "12 take=squares",  "9 14 max=half",
    "3 4 + 7 kayles",   "3 + 11 octal=0.137 + 10 max=3 misere",
  };
  static const char *const files[][2] = {
    { "@", "1:@" },
    { "Homework\n1. @ # easy", "1:title|2:@#easy" },
    { "\"@\",,\r\n", "1:@" },
    { "Homework;;\n@;;", "1:title|2:@" },
    { "Position,Note\n@,easy", "1:header|2:@#easy" },
    { "No.\tPosition\tAnswer\n1\t@\t7", "1:header|2:@" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    for (guint j = 0; j < G_N_ELEMENTS (files); j++)
      {
        g_autoptr (GString) file = g_string_new (files[j][0]);
        g_autoptr (GString) expected = g_string_new (files[j][1]);

        g_string_replace (file, "@", positions[i], 0);
        g_string_replace (expected, "@", positions[i], 0);
        assert_read (file->str, expected->str);
      }
}

static void
test_games_in_cells (void)
{
  assert_read ("5,7,kayles\n3;4;+;7;kayles\n11,octal=0.137",
               "1:5 7 kayles|2:3 4 + 7 kayles|3:11 octal=0.137");
  assert_read ("Game,A,B\nkayles,5,7\nwythoff,4,6\nnim,1,2",
               "1:header|2:5 7 kayles|3:4 6 wythoff|4:1 2");
  assert_read ("A,B,Game\n5,7,Kayles\n7,,grundy\n1,2,", "1:header|2:5 7 kayles|3:7 grundy|4:1 2");
  assert_read ("Game,Position\nChomp,4 3\n,7 kayles", "1:header|2:4 3 chomp|3:7 kayles");
  assert_read ("Heap;Octal\n11;0,137\n9;0.77", "1:header|2:11 octal=0.137|3:9 octal=0.77");
  assert_read ("Heap,Take,Max\n12,squares,\n9,,half", "1:header|2:12 take=squares|3:9 max=half");
  assert_read ("Kayles\n5 kayles", "1:title|2:5 kayles");
  assert_read ("Fibonacci Nim\n5 fibonacci", "1:title|2:5 fibonacci");
  assert_read ("3 4 + 7 kales\n3", "1:fault|2:3");
  assert_read ("3 4 chomp\n3", "1:fault|2:3");
  assert_read ("11 octal=0.9\n3", "1:fault|2:3");
}

static void
test_labels (void)
{
  assert_read ("Homework\n1. 3 4 5\n2. 1 2 3\n3) 2 2\n(4) 1 4 5 misere",
               "1:title|2:3 4 5|3:1 2 3|4:2 2|5:1 4 5 misere");
  assert_read ("(a) 3 4 5\n(b) 10 max=3 # easy", "1:3 4 5|2:10 max=3#easy");
  assert_read ("1.\t3\t4\n2.\t5\t6", "1:3 4|2:5 6");
}

static void
test_columns (void)
{
  assert_read ("No.,Heap A,Heap B,Heap C,Note\n1,3,4,5,Easy\n2,1,2,3,",
               "1:header|2:3 4 5#Easy|3:1 2 3");
  assert_read ("#,Heap A,Heap B,Marks\n1,3,4,2\n#2,6,6,1\n# so", "1:header|2:3 4|3:6 6");
  assert_read ("Position,Nim-sum\n3 4 5,2\n1 2 3,#NAME?", "1:header|2:3 4 5|3:1 2 3");
  assert_read ("sep=;\nPupil;A;B\nTable one;3;5\nTable two;4;4", "2:header|3:3 5|4:4 4");
  assert_read ("Red,Green,Blue\n3,4,5", "1:header|2:3 4 5");
  assert_read ("Position\n3,4,5\nx", "1:header|2:3 4 5|3:fault");
  assert_read ("A,B,C\nn/a,4,5\n1,2,3", "1:header|2:fault|3:1 2 3");
  assert_read ("A,B,C\n,4,5\n3,,5\n3,4,#N/A\n3,4,", "1:header|2:fault|3:fault|4:fault|5:3 4");
  assert_read ("No.,A,B\n1,3,4\nTotal:,3,4", "1:header|2:3 4|3:fault");
  assert_read (",A,B\n0,3,4", "1:header|2:3 4");
  assert_read ("Question,Answer\n3 4 5,1 4 5", "1:header|2:3 4 5");
  assert_read ("QUESTION,Position,Marks (of 5)\n1,3 4,2", "1:header|2:3 4");
  assert_read ("Homework, week 3,,\n,,\nPupil name,A,B\nAnn,3,4", "1:title|3:header|4:3 4");
  assert_read ("No.,A,B\n,stones,stones\n1,3,4", "1:header|2:fault|3:3 4");
  assert_read ("No., A, B\n1, 3, 4\n2, 3, 4, 5", "1:header|2:3 4|3:fault");
  assert_read ("No.  Heap A  Heap B\n1    3       4", "1:header|2:3 4");
  assert_read ("| No. | A | B |\n|---|---|---|\n| 1 | 3 | 4 |", "1:header|3:3 4");
  assert_read ("Nr.;Haufen A;Haufen B;Lösung\n1,0;3,0;4,0;7", "1:header|2:3 4");
  assert_read ("N°;Tas A;Tas B;Réponse\n1;3;4;7", "1:header|2:3 4");
  assert_read ("Nº;Monte A;Monte B;Gabarito\n1;3;4;7", "1:header|2:3 4");
  assert_read ("№;Кучка А;Кучка Б;Ответ\n1;3;4;7", "1:header|2:3 4");
  assert_read ("N.º;Posición;Respuesta\n1;3,4;7", "1:header|2:3 4");
  assert_read ("序号，甲，乙，备注\n1，3，4，难", "1:header|2:3 4#难");
  assert_read ("الرقم،الوضعية،الإجابة\n١،٣ ٤،٧", "1:header|2:3 4");
}

static void
test_rule_columns (void)
{
  assert_read ("Heap,Max\n10,3\n21,\n5,max=2\n4,lots",
               "1:header|2:10 max=3|3:21|4:5 max=2|5:fault");
  assert_read ("Heap;Max\n10,0;3,0\n2,5;3", "1:header|2:10 max=3|3:fault");
  assert_read ("Take,A,B\n\"1,3\",10,14", "1:header|2:10 14 take=1,3");
  assert_read ("Heap,Take\n10,1,3,4", "1:header|2:10 take=1,3,4");
  assert_read ("Position,Max\n3 4 # easy,2", "1:header|2:3 4 max=2#easy");
  assert_read ("A,B,Misère\n3,4,1\n3,4,No\n3,4,5", "1:header|2:3 4 misere|3:3 4|4:fault");
  assert_read ("Count,Max\n21,4", "1:header|2:count=21 max=4");
  assert_read ("Position,Rules\n\"3,4\",misere", "1:header|2:3 4 misere");
}

static void
test_note_column (void)
{
  assert_read ("A;B;C;Note\n3;4;5;try 2\n1;2;;\n;;;alone", "1:header|2:3 4 5#try 2|3:1 2");
  assert_read ("A,B,Note\n,4,x", "1:header|2:fault");
  assert_read (",A,B,Note\n,3,4,x", "1:header|2:3 4#x");
  assert_read ("Notes\tA\tB\nfirst\t3\t4", "1:header|2:3 4#first");
  assert_read ("Position,Note\n\"3,4\",\"say \"\"#1\"\", twice\"",
               "1:header|2:3 4#say \"#1\", twice");
  assert_read ("Position,Note\n3 4,\"two\r\nlines\"\n5,", "1:header|2:3 4#two\nlines|4:5");
  assert_read ("Position,Note\n3 4,one, two\n3,4,5,x", "1:header|2:3 4#one, two|3:fault");
  assert_read ("Position,Note\n3 4,\"open\n5", "1:header|2:fault");
  assert_read ("Position,Note\n10 take=1,3,\n10 take=1,easy", "1:header|2:fault|3:10 take=1#easy");
}

static void
test_encodings (void)
{
  static const char *const cases[][2] = {
    { "UTF-8", "\ufeff" }, { "UTF-16LE", "\ufeff" }, { "UTF-16BE", "\ufeff" },
    { "UTF-16LE", "" },    { "UTF-16BE", "" },       { "WINDOWS-1252", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][1], "1 3 misère # café €\r\n2\r\n", NULL);
      gsize length = 0;
      g_autofree char *bytes = g_convert (text, -1, cases[i][0], "UTF-8", NULL, &length, NULL);

      assert_bytes_read (bytes, length, "1:1 3 misere#café €|2:2");
    }
}

/* A list is streamed, so its first accent may come long after its start. */
static void
test_late_windows_1252 (void)
{
  g_autofree char *spaces = g_strnfill (200000, ' ');
  g_autofree char *text = g_strconcat ("1", spaces, "\n2 mis\xe8re\n3 misère", NULL);

  assert_read (text, "1:1|2:2 misere|3:3 misere");
}

static void
test_long_line (void)
{
  g_autofree char *spaces = g_strnfill (3 << 20, ' ');
  g_autofree char *text = g_strconcat ("1", spaces, "2\n3", NULL);

  assert_read (text, "1:fault|2:3");
}

static NimList *
read_list (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  return nim_list_read (stream, NULL, error);
}

static NimList *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  return read_list (bytes, error);
}

static void
test_remarks (void)
{
  g_autoptr (NimList) list = read_text ("Homework\nDue Friday\nNo.,Red,Blue\n1,3,4", NULL);
  g_autoptr (NimList) untitled = read_text ("No.,Red,Blue\n1,3,4", NULL);

  g_assert_cmpstr (list->title, ==, "Homework");
  g_assert_cmpuint (list->remarks->len, ==, 2);
  assert_contains (list->remarks->pdata[0], "left out: Due Friday");
  assert_contains (list->remarks->pdata[1], "read as heaps are “Red”, “Blue”.");
  g_assert_null (untitled->title);
}

static void
test_text_with_no_position_is_refused (void)
{
  static const char *const texts[] = { "Pile 0: 1\nPile 1: 3", "A,B", "#1 3 4 5" };
  g_autoptr (NimList) empty = read_text ("\n,,\n", NULL);

  g_assert_cmpuint (empty->entries->len, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (texts[i], &error));
      assert_contains (error->message, "holds no position");
    }
}

/* Version 1 wrote these with no mark before them. */
static void
test_titles_of_version_1 (void)
{
  static const char *const titles[] = { "Nim 2",     "Nim 3-5-7",     "Misère",      "Count to 21",
                                        "Positions", "Nim, Answers",  "Question A",  "Week 3, 2026",
                                        "Heaps",     "Friday; Class", "Nim Answers", "Take Two" };
  static const char *const firsts[] = { "3 4", "10 take=1,3", "3 4 5  # one, two; three" };

  for (guint i = 0; i < G_N_ELEMENTS (titles) * G_N_ELEMENTS (firsts); i++)
    {
      const char *title = titles[i / G_N_ELEMENTS (firsts)];
      g_autofree char *text =
          g_strdup_printf ("%s\n%s\n", title, firsts[i % G_N_ELEMENTS (firsts)]);
      g_autoptr (NimList) list = read_text (text, NULL);
      g_autoptr (GBytes) again = nim_list_write (list);

      g_assert_cmpstr (list->title, ==, title);
      g_assert_cmpmem (g_bytes_get_data (again, NULL), g_bytes_get_size (again), text,
                       strlen (text));
    }
}

static void
test_saved_list_reads_back (void)
{
  static const char *const titles[] = { "Class <b>7B</b> & friends",
                                        "7 B",
                                        "2026",
                                        "Game, Note",
                                        "捡石子 # 1",
                                        "\"Nim\"",
                                        "Title: Nim",
                                        "Nim;",
                                        "A B C",
                                        "Position",
                                        "1. 2",
                                        "Count 21",
                                        "sep=;",
                                        "2026-12-26" };

  for (guint i = 0; i < G_N_ELEMENTS (titles) * nim_n_ready_lists (); i++)
    {
      g_autoptr (NimList) list = nim_ready_list_new (i % nim_n_ready_lists ());

      g_set_str (&list->title, titles[i / nim_n_ready_lists ()]);
      g_set_str (&nim_list_entry (list, 1)->note, "a; \"b\", # 石 %s");
      g_set_str (&nim_list_entry (list, 2)->note, NULL);

      g_autoptr (GBytes) bytes = nim_list_write (list);
      g_autoptr (NimList) again = read_list (bytes, NULL);

      g_assert_cmpstr (again->title, ==, list->title);
      g_assert_cmpuint (again->entries->len, ==, list->entries->len);
      for (guint j = 0; j < list->entries->len; j++)
        {
          g_assert_true (nim_position_equal (nim_list_entry (again, j)->position,
                                             nim_list_entry (list, j)->position));
          g_assert_cmpstr (nim_list_entry (again, j)->note, ==, nim_list_entry (list, j)->note);
        }
    }
}

static void
test_list_of_version_1_opens_whole (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "samples", "list-1.txt", NULL));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (NimList) list = read_list (bytes, NULL);
  g_autoptr (GBytes) again = nim_list_write (list);

  g_assert_cmpstr (list->title, ==, "7 B");
  g_assert_cmpuint (list->entries->len, ==, 3);
  g_assert_true (g_bytes_equal (bytes, again));
}

static void
test_whole_list_has_a_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i <= NIM_LIST_MAX_POSITIONS; i++)
    g_string_append (text, "3 4 5\n");

  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_assert_null (read_list (bytes, &error));
  assert_contains (error->message, "limit is 1000");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list/lines", test_lines);
  g_test_add_func ("/list/titles", test_titles);
  g_test_add_func ("/list/every-notation", test_every_notation);
  g_test_add_func ("/list/games-in-cells", test_games_in_cells);
  g_test_add_func ("/list/labels", test_labels);
  g_test_add_func ("/list/columns", test_columns);
  g_test_add_func ("/list/rule-columns", test_rule_columns);
  g_test_add_func ("/list/remarks", test_remarks);
  g_test_add_func ("/list/no-position", test_text_with_no_position_is_refused);
  g_test_add_func ("/list/titles-of-version-1", test_titles_of_version_1);
  g_test_add_func ("/list/late-windows-1252", test_late_windows_1252);
  g_test_add_func ("/list/note-column", test_note_column);
  g_test_add_func ("/list/encodings", test_encodings);
  g_test_add_func ("/list/long-line", test_long_line);
  g_test_add_func ("/position-list/saved-list-reads-back", test_saved_list_reads_back);
  g_test_add_func ("/position-list/list-of-version-1-opens-whole",
                   test_list_of_version_1_opens_whole);
  g_test_add_func ("/position-list/whole-list-has-a-limit", test_whole_list_has_a_limit);
  return g_test_run ();
}
