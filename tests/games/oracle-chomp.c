/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chomp, played on a list of squares. */

#include <string.h>

#include "oracle.h"

typedef struct
{
  int row, column;
} Square;

/* Writes the squares that are above @bitten or to its left. */
static char *
write_rest (const GArray *squares, Square bitten, gboolean misere)
{
  GString *text = g_string_new (NULL);

  for (int row = 0;; row++)
    {
      int count = 0;

      for (guint i = 0; i < squares->len; i++)
        {
          Square square = g_array_index (squares, Square, i);
          count += square.row == row && (row < bitten.row || square.column < bitten.column);
        }
      if (count == 0)
        return g_string_free_and_steal (g_string_append (text, misere ? "chomp misere" : "chomp"));
      g_string_append_printf (text, "%d ", count);
    }
}

static GPtrArray *
list_successors (const char *text)
{
  g_autoptr (GArray) squares = g_array_new (FALSE, FALSE, sizeof (Square));
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);
  char *rest = (char *) text;

  for (int row = 0; g_ascii_isdigit (*rest); row++, rest++)
    for (int column = 0, length = (int) strtol (rest, &rest, 10); column < length; column++)
      g_array_append_vals (squares, &(Square){ row, column }, 1);

  /* Square 0 is the poison. */
  for (guint i = 1; i < squares->len; i++)
    g_ptr_array_add (texts, write_rest (squares, g_array_index (squares, Square, i),
                                        strstr (rest, "misere") != NULL));
  return texts;
}

const Oracle chomp_oracle = {
  "chomp",
  (const char *const[]){ "5 5 5 chomp", "4 4 4 4 chomp", "10 9 chomp", "2 2 2 2 2 2 chomp",
                         "5 1 1 1 1 chomp", "6 4 3 1 0 0 chomp", "7 chomp", NULL },
  (const char *const[]){ "10 10 10 10 10 10 chomp", "10 chomp", "1 1 1 1 1 1 chomp",
                         "10 1 1 1 1 1 chomp", NULL },
  list_successors,
  judge_chomp,
};
