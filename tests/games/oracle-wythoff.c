/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wythoff's game, by trying every smaller pair of heaps against the rule. */

#include <string.h>

#include "oracle.h"

static GPtrArray *
list_successors (const char *text)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);
  char *rest = NULL;
  long first = strtol (text, &rest, 10);
  long second = strtol (rest, &rest, 10);

  for (long a = 0; a <= first; a++)
    for (long b = 0; b <= second; b++)
      if (a + b > 0 && (a == 0 || b == 0 || a == b))
        g_ptr_array_add (texts, g_strdup_printf ("%ld %ld wythoff%s", first - a, second - b,
                                                 strstr (rest, "misere") ? " misere" : ""));
  return texts;
}

const Oracle wythoff_oracle = {
  "wythoff",
  (const char *const[]){ "4 6 wythoff", "13 8 wythoff", "7 7 wythoff", "0 5 wythoff",
                         "11 3 wythoff", "12 17 wythoff", NULL },
  (const char *const[]){ "40 40 wythoff", "40 0 wythoff", "1 40 wythoff", NULL },
  list_successors,
  judge_wythoff,
};
