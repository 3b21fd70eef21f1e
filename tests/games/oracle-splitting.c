/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The octal games and Grundy's game, played on the numbers of their notation. */

#include <string.h>

#include "oracle.h"

typedef struct
{
  long rows[NIM_BOARD_MAX_HEAPS];
  int n_rows;
  const char *words; /* all that follows the numbers */
} Line;

static Line
read_line (const char *text)
{
  Line line = { 0 };
  char *rest = (char *) text;

  for (; g_ascii_isdigit (*rest); rest++)
    line.rows[line.n_rows++] = strtol (rest, &rest, 10);
  line.words = rest;
  return line;
}

static void
add_successor (GPtrArray *texts, const Line *line, int changed, long left, long right)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < line->n_rows; row++)
    {
      long parts[] = { row == changed ? left : line->rows[row], row == changed ? right : 0 };

      for (int i = 0; i < 2; i++)
        if (parts[i] > 0)
          g_string_append_printf (text, "%ld ", parts[i]);
    }
  g_string_append_printf (text, "%s%s", text->len > 0 ? "" : "0 ", line->words);
  g_ptr_array_add (texts, g_string_free_and_steal (text));
}

static GPtrArray *
list_octal_successors (const char *text)
{
  Line line = read_line (text);
  const char *digits = strchr (line.words, '.');
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (int row = 0; row < line.n_rows; row++)
    for (int take = 1; g_ascii_isdigit (digits[take]); take++)
      {
        int digit = digits[take] - '0';
        long rest = line.rows[row] - take;

        if (rest == 0 && digit & 1)
          add_successor (texts, &line, row, 0, 0);
        /* From either end. */
        for (int end = 0; end < 2 && rest > 0 && digit & 2; end++)
          add_successor (texts, &line, row, rest, 0);
        for (long left = 1; left < rest && digit & 4; left++)
          add_successor (texts, &line, row, left, rest - left);
      }
  return texts;
}

static GPtrArray *
list_grundy_successors (const char *text)
{
  Line line = read_line (text);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (int row = 0; row < line.n_rows; row++)
    for (long left = 1; left < line.rows[row]; left++)
      if (left != line.rows[row] - left)
        add_successor (texts, &line, row, left, line.rows[row] - left);
  return texts;
}

const Oracle octal_oracle = {
  "octal",
  (const char *const[]){ "11 octal=0.137", "5 0 8 octal=0.07", "9 4 octal=0.4", "22 octal=0.33",
                         "3 7 octal=0.156", "9 2 octal=0.20000057", "1 3 1 octal=0.1", NULL },
  (const char *const[]){ "60 octal=0.007", "10 10 10 10 10 10 octal=0.77777777",
                         "1 2 3 4 5 6 7 8 9 1 2 3 4 5 octal=0.6", NULL },
  list_octal_successors,
  judge_splitting,
};

const Oracle grundy_oracle = {
  "grundy",
  (const char *const[]){ "7 grundy", "13 grundy", "5 0 6 2 grundy", "4 4 3 grundy", NULL },
  (const char *const[]){ "60 grundy", "10 10 10 10 10 10 grundy",
                         "1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 18 grundy",
                         NULL },
  list_grundy_successors,
  judge_splitting,
};
