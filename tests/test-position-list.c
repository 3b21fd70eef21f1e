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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list/lines", test_lines);
  g_test_add_func ("/list/headings", test_headings);
  g_test_add_func ("/list/note-column", test_note_column);
  g_test_add_func ("/list/encodings", test_encodings);
  g_test_add_func ("/list/long-line", test_long_line);
  return g_test_run ();
}
