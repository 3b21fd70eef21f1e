#include "list.h"
#include "notation.h"
#include "position-list.h"
#include "support.h"

/* Each entry as "LINE:POSITION#NOTE", "LINE:heading" or "LINE:fault", joined by "|". */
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
                              position         ? position
                              : entry->heading ? "heading"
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
test_headings (void)
{
  assert_read ("Class 7B\nA,B,C\n3,4,5", "1:heading|2:heading|3:3 4 5");
  assert_read ("Misère 1 3\n", "1:1 3 misere");
  assert_read ("max=0 10\n3", "1:fault|2:3");
  assert_read ("count=x\n3", "1:fault|2:3");
  assert_read ("7B homework\n1E+15,2", "1:heading|2:fault");
  assert_read ("Notes\n3,4", "1:heading|2:3 4");
}

static void
test_note_column (void)
{
  assert_read ("A;B;C;Note\n3;4;5;try 2\n1;2;;\n;;;alone", "1:heading|2:3 4 5#try 2|3:1 2");
  assert_read ("A,B,Note\n,4,x", "1:heading|2:fault");
  assert_read (",A,B,Note\n,3,4,x", "1:heading|2:3 4#x");
  assert_read ("Notes\tA\tB\nfirst\t3\t4", "1:heading|2:3 4#first");
  assert_read ("Position,Note\n\"3,4\",\"say \"\"#1\"\", twice\"",
               "1:heading|2:3 4#say \"#1\", twice");
  assert_read ("Position,Note\n3 4,\"two\r\nlines\"\n5,", "1:heading|2:3 4#two\nlines|4:5");
  assert_read ("Position,Note\n3 4,one, two\n3,4,5,x", "1:heading|2:3 4#one, two|3:fault");
  assert_read ("Position,Note\n3 4,\"open\n5", "1:heading|2:fault");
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
                                        "Nim;" };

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
  g_test_add_func ("/list/headings", test_headings);
  g_test_add_func ("/list/note-column", test_note_column);
  g_test_add_func ("/list/encodings", test_encodings);
  g_test_add_func ("/list/long-line", test_long_line);
  g_test_add_func ("/position-list/saved-list-reads-back", test_saved_list_reads_back);
  g_test_add_func ("/position-list/list-of-version-1-opens-whole",
                   test_list_of_version_1_opens_whole);
  g_test_add_func ("/position-list/whole-list-has-a-limit", test_whole_list_has_a_limit);
  return g_test_run ();
}
