#include "position-list.h"

#include <glib/gi18n.h>

#include "line-reader.h"
#include "notation.h"

#define SEPARATORS " \t,;\""

struct NimListReader
{
  NimLineReader *lines;
  gsize n_lines;
  gboolean past_headings;

  /* From a header row with a Note column; @delimiter is 0 without one. */
  char delimiter;
  guint note_column;
  guint n_columns;
  gboolean first_column_is_named;
};

NimListReader *
nim_list_reader_new (GInputStream *stream)
{
  NimListReader *reader = g_new0 (NimListReader, 1);
  reader->lines = nim_line_reader_new (stream);
  return reader;
}

void
nim_list_reader_free (NimListReader *reader)
{
  nim_line_reader_free (reader->lines);
  g_free (reader);
}

void
nim_list_entry_free (NimListEntry *entry)
{
  nim_position_set (&entry->position, NULL);
  g_free (entry->heading);
  g_clear_error (&entry->fault);
  g_free (entry->note);
  g_free (entry);
}

/* The length of the cell at @text. *@open is set when its quotation runs on past the text. */
static gsize
measure_cell (const char *text, char delimiter, gboolean *open)
{
  gboolean quoted = text[strspn (text, " ")] == '"';
  gsize length = 0;

  *open = FALSE;
  for (; text[length] && (*open || text[length] != delimiter); length++)
    *open ^= quoted && text[length] == '"';
  return length;
}

/* Where cell @index starts, or NULL when the row is shorter. */
static const char *
find_cell (const char *row, char delimiter, guint index)
{
  for (guint i = 0; i < index; i++)
    {
      gboolean open = FALSE;
      row += measure_cell (row, delimiter, &open);
      if (!*row++)
        return NULL;
    }
  return row;
}

char *
nim_list_unquote (const char *cell, gsize length)
{
  GString *text = g_string_new_take (g_strstrip (g_strndup (cell, length)));

  if (text->len > 1 && text->str[0] == '"' && text->str[text->len - 1] == '"')
    {
      g_string_erase (g_string_truncate (text, text->len - 1), 0, 1);
      g_string_replace (text, "\"\"", "\"", 0);
    }
  return g_strstrip (g_string_free_and_steal (text));
}

static void
look_for_note_column (NimListReader *reader, const char *row)
{
  char delimiter = (char) (strchr (row, '\t') ? '\t' : strchr (row, ';') ? ';' : ',');
  gboolean found = FALSE;
  guint index = 0;

  for (const char *cell = row; cell; cell = find_cell (cell, delimiter, 1), index++)
    {
      gboolean open = FALSE;
      g_autofree char *name = nim_list_unquote (cell, measure_cell (cell, delimiter, &open));

      if (g_ascii_strcasecmp (name, "note") == 0 || g_ascii_strcasecmp (name, "notes") == 0)
        {
          reader->note_column = index;
          found = TRUE;
        }
    }

  /* A title that is the one word "Notes" heads no column. */
  if (found && index > 1)
    {
      reader->delimiter = delimiter;
      reader->n_columns = index;
      reader->first_column_is_named = row[0] != delimiter;
    }
}

/* A spreadsheet keeps a note's line breaks inside its quotes. */
static void
complete_quoted_note (NimListReader *reader, GString *row, gsize start)
{
  gboolean open = FALSE;

  measure_cell (row->str + start, reader->delimiter, &open);
  while (open && row->len <= NIM_MAX_LINE_BYTES)
    {
      g_autofree char *more = nim_line_reader_next (reader->lines, NULL);
      if (!more)
        return;

      reader->n_lines++;
      g_string_append_printf (row, "\n%s", more);
      for (const char *at = more; *at; at++)
        open ^= *at == '"';
    }
}

static void
cut_note_cell (NimListReader *reader, GString *row, NimListEntry *entry)
{
  const char *cell = find_cell (row->str, reader->delimiter, reader->note_column);
  gboolean open = FALSE;

  if (!cell || memchr (row->str, '#', (gsize) (cell - row->str)))
    return;

  gsize start = (gsize) (cell - row->str);
  complete_quoted_note (reader, row, start);
  cell = row->str + start;

  gsize length = measure_cell (cell, reader->delimiter, &open);
  const char *extra = find_cell (row->str, reader->delimiter, reader->n_columns);
  gboolean spills = extra && extra[strspn (extra, SEPARATORS)];

  if (open)
    nim_refuse (&entry->fault,
                _ ("The note’s quotation mark is never closed, so the lines after it "
                   "were not read."));
  else if (spills && g_ascii_isdigit (cell[strspn (cell, " ")]))
    nim_refuse (&entry->fault,
                _ ("The row has more cells than the header, so it is unclear where the "
                   "note begins. Put the position or the note in quotation marks."));
  else if (spills && reader->note_column + 1 == reader->n_columns)
    length = strlen (cell);

  entry->note = nim_list_unquote (cell, length);
  g_string_erase (row, (gssize) start, (gssize) (length + (cell[length] != '\0')));
}

static void
cut_comment (GString *row, NimListEntry *entry)
{
  const char *mark = strchr (row->str, '#');

  if (!mark)
    return;

  g_free (entry->note);
  entry->note = g_strstrip (g_strdup (mark + 1));
  g_string_truncate (row, (gsize) (mark - row->str));
}

static gboolean
is_blank (const char *text)
{
  for (; *text; text = g_utf8_next_char (text))
    if (!strchr (SEPARATORS, *text) && !g_unichar_isspace (g_utf8_get_char (text)))
      return FALSE;
  return TRUE;
}

static gboolean
looks_like_heading (const char *text)
{
  const char *word = text + strspn (text, SEPARATORS);
  const char *end = word + strcspn (word, SEPARATORS);

  /* A spreadsheet's 1E+15 has a letter, but is meant as a heap. */
  if (g_regex_match_simple ("^[0-9.,]+E[-+][0-9]", word, G_REGEX_CASELESS, 0))
    return FALSE;

  for (const char *at = word; at < end; at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)))
      return !nim_text_sets_rule (text);
  return FALSE;
}

/* Returns FALSE for a line that holds nothing. */
static gboolean
read_entry (NimListReader *reader, const char *line, NimListEntry *entry)
{
  g_autoptr (GString) row = g_string_new (line);

  if (row->len > NIM_MAX_LINE_BYTES)
    {
      entry->position = nim_position_parse (line, &entry->fault);
      return TRUE;
    }

  if (reader->delimiter)
    cut_note_cell (reader, row, entry);
  cut_comment (row, entry);
  if (entry->note && !*entry->note)
    g_clear_pointer (&entry->note, g_free);
  if (entry->fault)
    return TRUE;
  if (is_blank (row->str))
    return FALSE;

  if (reader->first_column_is_named && row->str[0] == reader->delimiter)
    {
      nim_refuse (&entry->fault, _ ("The first cell is empty. Write 0 for an empty heap."));
      return TRUE;
    }

  entry->position = nim_position_parse (row->str, &entry->fault);
  if (entry->fault && !reader->past_headings && looks_like_heading (row->str))
    {
      g_clear_error (&entry->fault);
      look_for_note_column (reader, line);
      entry->heading = g_strstrip (g_strdup (line));
    }
  return TRUE;
}

NimListEntry *
nim_list_reader_next (NimListReader *reader, GError **error)
{
  for (;;)
    {
      g_autofree char *line = nim_line_reader_next (reader->lines, error);
      if (!line)
        return NULL;

      g_autoptr (NimListEntry) entry = g_new0 (NimListEntry, 1);
      entry->line = ++reader->n_lines;
      if (read_entry (reader, line, entry))
        {
          reader->past_headings = !entry->heading;
          return g_steal_pointer (&entry);
        }
    }
}
