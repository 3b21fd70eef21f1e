/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sum, as the texts of its parts. */

#include "../support.h"
#include "oracle.h"

static GPtrArray *
list_successors (const char *text)
{
  gboolean misere = g_str_has_suffix (text, " misere");
  g_autofree char *normal = g_strndup (text, strlen (text) - (misere ? strlen (" misere") : 0));
  g_auto (GStrv) parts = g_strsplit (normal, " + ", -1);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (char **part = parts; *part; part++)
    {
      char *before = *part;
      g_autoptr (NimPosition) position = position_from_text (before);
      g_autoptr (GPtrArray) next = find_oracle (position->game)->list_successors (before);

      for (guint i = 0; i < next->len; i++)
        {
          *part = next->pdata[i];

          g_autofree char *joined = g_strjoinv (" + ", parts);
          g_ptr_array_add (texts, g_strconcat (joined, misere ? " misere" : "", NULL));
        }
      *part = before;
    }
  return texts;
}

const Oracle sum_oracle = {
  "+",
  (const char *const[]){ "2 3 + 5 kayles + 4 max=2", "4 kayles + 3 1 kayles",
                         "2 3 lockstep + 2 2 reach=2 + 4 take=1,3", "2 + 4 3 wythoff",
                         "2 4 nimble + 1 4 6 slide", "1 3 5 turtles + 6 fibonacci",
                         "3 2 chomp + 6 grundy + 5 octal=0.137", NULL },
  (const char *const[]){ "255 255 255 255 + 60 kayles + 255 max=9 + 3 4 5 lockstep",
                         "40 40 wythoff + 10 10 10 10 10 10 chomp + 255 fibonacci + 2 40 turtles",
                         NULL },
  list_successors,
  judge_sum,
};
