/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fibonacci Nim, from its rules alone. */

#include <string.h>

#include "oracle.h"

static GPtrArray *
list_successors (const char *text)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);
  const char *max = strstr (text, "max=");
  long stones = strtol (text, NULL, 10);
  long most = max ? strtol (max + strlen ("max="), NULL, 10) : stones - 1;

  for (long take = 1; take <= most && take <= stones; take++)
    g_ptr_array_add (texts, g_strdup_printf ("%ld max=%ld fibonacci%s", stones - take, 2 * take,
                                             strstr (text, "misere") ? " misere" : ""));
  return texts;
}

const Oracle fibonacci_oracle = {
  "fibonacci",
  (const char *const[]){ "20 fibonacci", "13 fibonacci", "33 max=2 fibonacci", "29 max=5 fibonacci",
                         "17 max=6 fibonacci", "4 max=9 fibonacci", "2 fibonacci", "1 fibonacci",
                         "0 fibonacci", NULL },
  (const char *const[]){ "255 fibonacci", "232 max=1000000000000000 fibonacci", NULL },
  list_successors,
  judge_fibonacci,
};
