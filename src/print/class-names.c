/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "class-names.h"

#include <glib/gi18n.h>

#include "basics.h"
#include "line-reader.h"
#include "list-text.h"

#define MOST_BYTES (1 << 20)
#define MOST_TITLE_LINES 3

typedef struct
{
  GPtrArray *names;
  const char *delimiter; /* of the header row, once there has been one */
  guint64 columns;       /* a bit for each that it heads as a name */
} Register;

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

static char *
replace (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  return g_regex_replace_literal (regex, text, -1, 0, replacement, 0, NULL);
}

/* Not gettext's: a file has to read the same whatever language the program runs in. */
static gboolean
heads_names (const char *cell)
{
  return matches ("^\\W*(((first|last|full|given|family|pupil|student)(['’]s)?[ _]?)?names?"
                  "|surname|forename|pupils?|students?"
                  "|(vor|nach|familien)?namen?|schüler(in)?"
                  "|nombres?( completo| y apellidos)?|apellidos?|alumn[oa]s?|estudiantes?"
                  "|(pr[ée])?noms?( de famille| et pr[ée]nom| de l['’]élève)?|[ée]l[èe]ves?"
                  "|(sobre)?nomes?( completo| d[oa] alun[oa])?|alun[oa]s?|estudantes?"
                  "|имя( ученика)?|фамилия(,? имя| и имя)?|ф\\W*и\\W*о|учени(к|ца|ки)"
                  "|(ال)?اسم( الطالب| التلميذ)?|الطالب|التلميذ|(学生)?姓名|名字|学生)\\W*$",
                  cell);
}

/* A space parts the words of a name, and never cells. */
static const char *
find_delimiter (const char *line)
{
  const char *delimiter = nim_cells_find_delimiter (line);
  return *delimiter == ' ' ? "\t" : delimiter;
}

static gboolean
read_header (Register *roll, const char *line)
{
  g_auto (GStrv) cells = nim_cells_split (line, find_delimiter (line), NULL);

  for (guint i = 0; cells[i] && i < 64; i++)
    roll->columns |= (guint64) heads_names (cells[i]) << i;
  if (roll->columns == 0)
    return FALSE;

  roll->delimiter = find_delimiter (line);
  /* What stands above it is a title. */
  g_ptr_array_set_size (roll->names, 0);
  return TRUE;
}

static char *
read_name (const Register *roll, const char *line)
{
  const char *delimiter = roll->delimiter ? roll->delimiter : find_delimiter (line);
  g_auto (GStrv) cells = nim_cells_split (line, delimiter, NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  /* With no header row to say otherwise, a comma is that of "Ruiz, Ana". */
  const char *joint = !roll->delimiter && *delimiter == ',' ? ", " : " ";

  for (guint i = 0; cells[i] && i < 64; i++)
    {
      g_autofree char *cell = nim_cell_unquote (cells[i]);
      gboolean is_row_number = i == 0 && cells[1] && *cells[1] && matches ("^\\d+[.)]?$", cell);

      if (*cell && (roll->delimiter ? roll->columns >> i & 1 : !is_row_number))
        g_string_append_printf (name, "%s%s", name->len > 0 ? joint : "", cell);
    }

  g_autofree char *spaced = replace ("[\\s\\p{Z}]+", name->str, " ");
  return g_strstrip (replace ("^ ?(\\d+[.)]|[-•*]) (?=\\S)", spaced, ""));
}

static gboolean
add_line (Register *roll, const char *line, guint number, GError **error)
{
  if (nim_list_text_is_blank (line) || matches ("^\"?sep=.\"?$|^```", line))
    return TRUE;
  if (matches ("[\\x01-\\x08\\x0e-\\x1f]|^%PDF-|^\\{\\\\rtf", line))
    return nim_refuse (error, "%s",
                       _ ("The names are not plain text. Save them as text or CSV, one a line."));
  if (!roll->delimiter && roll->names->len <= MOST_TITLE_LINES && read_header (roll, line))
    return TRUE;

  g_autofree char *name = read_name (roll, line);

  if (g_utf8_strlen (name, -1) > NIM_MAX_PRINTED_NAME)
    return nim_refuse_limit (
        error,
        _ ("Line %u is too long for a name. The limit is %d characters, and one name a line."),
        number, NIM_MAX_PRINTED_NAME);
  if (*name)
    g_ptr_array_add (roll->names, g_steal_pointer (&name));
  return roll->names->len <= NIM_MAX_COPIES
         || nim_refuse_limit (error, _ ("There are too many names. The limit is %d."),
                              NIM_MAX_COPIES);
}

/* A quoted cell may go on over several lines, which *@number counts. */
static char *
read_row (NimLineReader *lines, guint *number, GError **error)
{
  g_autoptr (GString) row = g_string_new (NULL);
  const char *delimiter = NULL;
  guint start = *number + 1;

  for (gboolean open = FALSE;;)
    {
      g_autofree char *line = nim_line_reader_next (lines, error);

      if (!line && open && !*error)
        nim_refuse (error, _ ("A quotation mark on line %u is never closed."), start);
      if (!line)
        return NULL;

      ++*number;
      delimiter = delimiter ? delimiter : find_delimiter (line);
      g_string_append_printf (row, "%s%s", open ? " " : "", line);
      g_strfreev (nim_cells_split (line, delimiter, &open));
      if (!open)
        return g_strdup (row->str);
    }
}

GStrv
nim_class_names_read (GInputStream *stream, GError **error)
{
  g_autofree char *bytes = g_malloc (MOST_BYTES + 1);
  gsize size = 0;

  if (!g_input_stream_read_all (stream, bytes, MOST_BYTES + 1, &size, NULL, error))
    return NULL;
  if (size > MOST_BYTES)
    {
      nim_refuse_limit (error, "%s", _ ("The list of names is too large. The limit is 1 MB."));
      return NULL;
    }

  g_autoptr (GInputStream) text = g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);
  g_autoptr (NimLineReader) lines = nim_line_reader_new (text);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Register roll = { names };
  GError *failure = NULL;

  for (guint number = 0;;)
    {
      g_autofree char *line = read_row (lines, &number, &failure);

      if (!line || !add_line (&roll, line, number, &failure))
        break;
    }
  if (failure)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_steal (names, NULL);
}
