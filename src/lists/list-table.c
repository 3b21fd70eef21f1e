/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "list-table.h"

#include <glib/gi18n.h>

#include "list-headings.h"
#include "list-text.h"
#include "notation.h"

#define MOST_NAMED 12
#define LONGEST_NAME 30

struct NimListTable
{
  const char *delimiter;
  gboolean is_loose; /* spaces follow the delimiters, as in a sentence */
  GPtrArray *names;
  NimColumn *columns;
  guint counts[NIM_COLUMN_FLAG + 1]; /* of each kind */
};

static gboolean
holds_heaps (NimColumn column)
{
  return column.kind <= NIM_COLUMN_HEAP;
}

static guint
count_heap_columns (const NimListTable *table)
{
  return table->counts[NIM_COLUMN_UNKNOWN] + table->counts[NIM_COLUMN_POSITION]
         + table->counts[NIM_COLUMN_HEAP];
}

/* Not counting the empty cells that a spreadsheet pads a row with. */
static guint
count_cells (GStrv cells)
{
  guint count = g_strv_length (cells);

  while (count > 0 && nim_list_text_is_blank (cells[count - 1]))
    count--;
  return count;
}

static gboolean
is_spaced (const NimListTable *table)
{
  return *table->delimiter == ' ';
}

static void
read_headings (NimListTable *table, GStrv cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    {
      /* Where only spaces part the headings, "Heap A" is still one. */
      g_autofree char *pair = g_strjoin (" ", cells[i], cells[i + 1], NULL);
      gboolean paired = is_spaced (table) && g_utf8_strlen (cells[i], -1) > 1 && cells[i + 1]
                        && nim_column_from_heading (pair).kind == NIM_COLUMN_HEAP;
      char *name = nim_cell_unquote (paired ? pair : cells[i]);
      NimColumn *column = &table->columns[table->names->len];

      *column = nim_column_from_heading (name);
      /* The rows' own names or numbers are often under no heading. */
      if (i == 0 && !*name)
        column->kind = NIM_COLUMN_LEFT_OUT;
      table->counts[column->kind]++;
      g_ptr_array_add (table->names, name);
      i += paired;
    }
}

static void
settle_questions (NimListTable *table)
{
  gboolean has_heaps = count_heap_columns (table) > 0;

  for (guint i = table->names->len; i-- > 0;)
    if (table->columns[i].kind == NIM_COLUMN_QUESTION)
      {
        table->columns[i].kind = has_heaps ? NIM_COLUMN_LEFT_OUT : NIM_COLUMN_POSITION;
        table->counts[table->columns[i].kind]++;
        has_heaps = TRUE;
      }
}

NimListTable *
nim_list_table_new (const char *line)
{
  g_autoptr (NimListTable) table = g_new0 (NimListTable, 1);

  table->delimiter = nim_cells_find_delimiter (line);

  g_auto (GStrv) cells = nim_cells_split (line, table->delimiter, NULL);
  guint n_cells = count_cells (cells);
  guint n_filled = 0;

  table->is_loose = n_cells > 1 && cells[1][0] == ' ';
  table->names = g_ptr_array_new_with_free_func (g_free);
  table->columns = g_new0 (NimColumn, n_cells);
  read_headings (table, cells, MIN (n_cells, NIM_MAX_HEAPS));
  for (guint i = 0; i < table->names->len; i++)
    n_filled += *(char *) table->names->pdata[i] != '\0';

  gboolean is_header = n_filled > 1 || table->counts[NIM_COLUMN_POSITION] > 0;
  /* Any title has spaces, so they part headings only when every word is one. */
  if (is_spaced (table) && n_filled > 1)
    is_header = table->counts[NIM_COLUMN_UNKNOWN] == 0
                && (count_heap_columns (table) > 1 || table->counts[NIM_COLUMN_RULE] > 0);
  else if (n_filled == 1)
    table->delimiter = "\n";

  settle_questions (table);
  return is_header ? g_steal_pointer (&table) : NULL;
}

void
nim_list_table_free (NimListTable *table)
{
  g_ptr_array_unref (table->names);
  g_free (table->columns);
  g_free (table);
}

guint
nim_list_table_count_known (const NimListTable *table)
{
  return table->names->len - table->counts[NIM_COLUMN_UNKNOWN];
}

/* The commas of take=1,3 are the position's own. */
static gboolean
ends_in_amounts (const char *cell)
{
  return g_regex_match_simple ("take\\s*+[=:]?\\s*+[({[]?\\s*+\\d++\\s*+$", cell, G_REGEX_CASELESS,
                               0);
}

gboolean
nim_list_table_heads (const NimListTable *table, const char *row)
{
  g_autofree char *bare = g_strndup (row, *row ? 1 + strcspn (row + 1, "#") : 0);
  g_auto (GStrv) cells = nim_cells_split (bare, table->delimiter, NULL);
  guint n_known = nim_list_table_count_known (table);
  guint n_cells = cells[0] && ends_in_amounts (cells[0]) ? 1 : count_cells (cells);

  if (is_spaced (table))
    return n_cells >= table->names->len - table->counts[NIM_COLUMN_NOTE];
  if (n_known == 0)
    return n_cells == table->names->len;
  return n_cells > 1 || !table->is_loose || n_known == table->names->len
         || table->counts[NIM_COLUMN_NOTE] > 0;
}

char *
nim_list_table_describe (const NimListTable *table, gsize line)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < table->names->len; i++)
    if (holds_heaps (table->columns[i]) && count++ < MOST_NAMED)
      {
        g_autofree char *name = g_utf8_truncate_middle (table->names->pdata[i], LONGEST_NAME);
        /* Translators: a column's heading, in a list of them. */
        nim_list_add (names, _ ("“%s”"), name);
      }
  if (count > MOST_NAMED)
    nim_list_add (names, "…");

  if (count == 0)
    return g_strdup_printf (_ ("Line %zu is a header row. No column is read as heaps."), line);
  return g_strdup_printf (ngettext ("Line %zu is a header row. The column read as heaps is %s.",
                                    "Line %zu is a header row. The columns read as heaps are %s.",
                                    count),
                          line, names->str);
}

gboolean
nim_list_table_runs_on (const NimListTable *table, const char *line, gboolean open)
{
  /* A comment may hold a quotation mark of its own. */
  if (open || line[strcspn (line, "#\"")] == '"')
    g_strfreev (nim_cells_split (line, table->delimiter, &open));
  return open;
}

gboolean
nim_list_line_has_data (const char *line)
{
  const char *delimiter = nim_cells_find_delimiter (line);
  g_auto (GStrv) cells = nim_cells_split (line, *delimiter == ' ' ? "\n" : delimiter, NULL);

  for (guint i = 0; cells[i] && i < NIM_MAX_HEAPS; i++)
    if (nim_text_survey (cells[i]).n_numbers > 0 && nim_list_text_is_data (cells[i]))
      return TRUE;
  return FALSE;
}

static void
add_note (NimListEntry *entry, const char *text)
{
  g_autofree char *note = g_strstrip (g_strdup (text));
  g_autofree char *earlier = *note ? g_steal_pointer (&entry->note) : NULL;

  if (*note)
    entry->note = earlier ? g_strjoin (", ", earlier, note, NULL) : g_steal_pointer (&note);
}

/* Ends @text at its "#", and keeps the rest as a note. */
static void
cut_comment (char *text, NimListEntry *entry)
{
  char *mark = strchr (text, '#');

  if (!mark)
    return;

  gboolean starts_cell = mark == text ? mark[1] != '#' : strchr ("\t,;\"", mark[-1]) != NULL;
  if (!entry->fault && starts_cell && nim_list_text_is_error_value (mark))
    nim_refuse (&entry->fault, _ ("A cell holds a spreadsheet’s error instead of a number."));
  add_note (entry, mark + 1);
  *mark = '\0';
}

void
nim_list_read_line (const char *line, NimListEntry *entry)
{
  g_autofree char *text = g_strdup (line);

  cut_comment (text, entry);
  if (!entry->fault && !nim_list_text_is_blank (text))
    entry->position = nim_position_parse (text, &entry->fault);
}

/* A row while its cells are being read. */
typedef struct
{
  NimListEntry *entry;
  GPtrArray *heaps;
  GString *rules;
  gboolean has_position; /* in a column of its own */
  gboolean has_text;
} Row;

/* In a cell for one number, a comma is a decimal mark. */
static void
mark_decimal_comma (char *text)
{
  if (strchr (text, ',') && g_regex_match_simple ("^\\d+,\\d+$", text, 0, 0))
    g_strdelimit (text, ",", '.');
}

static void
read_cell (Row *row, NimColumn column, const char *name, const char *cell)
{
  g_autofree char *text = nim_cell_unquote (cell);
  gboolean holds = FALSE;

  if (column.kind == NIM_COLUMN_NOTE)
    {
      add_note (row->entry, text);
      return;
    }

  if (column.kind != NIM_COLUMN_LEFT_OUT || strstr (text, " # "))
    cut_comment (text, row->entry);
  if (column.kind == NIM_COLUMN_HEAP
      || (column.kind == NIM_COLUMN_RULE && !g_str_equal (column.rule, "take")))
    mark_decimal_comma (text);

  gboolean is_blank = nim_list_text_is_blank (text);
  row->has_text |= !is_blank;
  /* Beside a whole position, a column such as “Game” may be left empty. */
  if (is_blank && column.kind == NIM_COLUMN_UNKNOWN && row->has_position)
    return;
  if (holds_heaps (column))
    g_ptr_array_add (row->heaps, g_strdup (is_blank ? "" : text));
  else if (is_blank || column.kind == NIM_COLUMN_LEFT_OUT)
    return;
  else if (column.kind == NIM_COLUMN_RULE && nim_text_survey (text).names_rule)
    g_string_append_printf (row->rules, " %s", text);
  else if (column.kind == NIM_COLUMN_RULE)
    g_string_append_printf (row->rules, " %s=%s", column.rule, text);
  else if (nim_column_read_flag (column, text, &holds))
    g_string_append_printf (row->rules, " %s", holds ? column.rule : "");
  else if (!row->entry->fault)
    nim_refuse (&row->entry->fault, _ ("The cell under “%s” has to say yes or no."), name);
}

static void
parse_row (Row *row)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *const *heaps = (const char *const *) row->heaps->pdata;
  guint n_numeric = 0;

  for (guint i = 0; i < row->heaps->len; i++)
    n_numeric += nim_text_survey (heaps[i]).starts_with_number != 0;
  if (n_numeric > 0 && !*heaps[0])
    {
      nim_refuse (&row->entry->fault, _ ("The first cell is empty. Write 0 for an empty heap."));
      return;
    }

  /* Semicolons tell the notation that each number has a cell of its own. */
  for (guint i = 0; i < row->heaps->len; i++)
    g_string_append_printf (text, n_numeric > 1 ? "%s;" : "%s ", heaps[i]);
  g_string_append (text, row->rules->str);
  row->entry->position = nim_position_parse (text->str, &row->entry->fault);
}

static gboolean
starts_with_digit (const char *cell)
{
  return cell && g_unichar_isdigit (g_utf8_get_char (cell + strspn (cell, " ")));
}

/* A delimiter inside a cell with no quotation marks cuts it in two. That is harmless in the last
 * column if it is a note or the amounts, and anywhere if all the columns are the position. */
static gboolean
check_cells (const NimListTable *table, GStrv cells, GError **error)
{
  guint n_columns = table->names->len;
  guint n_cells = count_cells (cells);
  NimColumn last = table->columns[n_columns - 1];
  gboolean clear = n_cells <= n_columns || g_strcmp0 (last.rule, "take") == 0
                   || (last.kind == NIM_COLUMN_NOTE && !starts_with_digit (cells[n_columns - 1]));

  for (guint i = 1; i < MIN (n_cells, n_columns); i++)
    clear &= !(*table->delimiter == ',' && !holds_heaps (table->columns[i])
               && starts_with_digit (cells[i]) && ends_in_amounts (cells[i - 1]));
  return clear || count_heap_columns (table) == n_columns
         || nim_refuse (error, _ ("It is unclear which cells of this row go under which heading. "
                                  "Put a cell that has commas or spaces in quotation marks."));
}

/* In a row that fills its columns, a "#" is a matter for its own cell. */
static gboolean
fills_columns (const NimListTable *table, const char *line)
{
  g_auto (GStrv) cells = nim_cells_split (line, table->delimiter, NULL);
  guint n_cells = g_strv_length (cells);

  if (*line == '#' && !g_ascii_isdigit (line[1]))
    return FALSE;
  for (guint i = 0; i < n_cells && !is_spaced (table); i++)
    if (strchr (cells[i], '#'))
      return cells[i][strspn (cells[i], " ")] == '"'
             || (i < table->names->len && table->columns[i].kind == NIM_COLUMN_NOTE)
             || (count_heap_columns (table) < table->names->len && n_cells >= table->names->len
                 && count_cells (cells) <= table->names->len);
  return FALSE;
}

void
nim_list_table_read_row (const NimListTable *table, const char *line, NimListEntry *entry)
{
  g_autofree char *text = g_strdup (line);

  if (!fills_columns (table, text))
    cut_comment (text, entry);

  g_auto (GStrv) cells = nim_cells_split (text, table->delimiter, NULL);
  g_autoptr (GPtrArray) heaps = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) rules = g_string_new (NULL);
  Row row = { entry, heaps, rules, table->counts[NIM_COLUMN_POSITION] > 0 };
  guint n_columns = table->names->len;
  guint n_cells = count_cells (cells);

  if (!entry->fault && n_cells > 0 && table->columns[0].kind != NIM_COLUMN_NOTE
      && nim_cell_says_total (cells[0]))
    nim_refuse (&entry->fault, _ ("The row is a total, not a position."));
  if (entry->fault || !check_cells (table, cells, &entry->fault))
    return;

  for (guint i = 0; i < n_cells; i++)
    {
      guint column = MIN (i, n_columns - 1);

      if (i + 1 == n_columns && n_cells > n_columns && !holds_heaps (table->columns[i]))
        {
          g_autofree char *rest = g_strjoinv (table->delimiter, cells + i);

          read_cell (&row, table->columns[i], table->names->pdata[i], rest);
          break;
        }
      read_cell (&row, table->columns[column], table->names->pdata[column], cells[i]);
    }
  if (row.has_text && !entry->fault)
    parse_row (&row);
}
