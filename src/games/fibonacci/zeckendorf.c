/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "zeckendorf.h"

#include "reading-order.h"

NimCount
nim_fibonacci_floor (NimCount count)
{
  NimCount number = 0;

  for (NimCount next = 1; next <= count;)
    {
      NimCount sum = number + next;

      number = next;
      next = sum;
    }
  return number;
}

NimCount
nim_fibonacci_smallest_group (NimCount heap)
{
  NimCount group = 0;

  for (; heap > 0; heap -= group)
    group = nim_fibonacci_floor (heap);
  return group;
}

guint
nim_fibonacci_count_groups (NimCount heap)
{
  guint count = 0;

  for (; heap > 0; heap -= nim_fibonacci_floor (heap))
    count++;
  return count;
}

char *
nim_fibonacci_phrase_groups (NimCount heap)
{
  GString *sum = g_string_new (NULL);

  /* No-break spaces keep a sum on one line. */
  for (; heap > 0; heap -= nim_fibonacci_floor (heap))
    g_string_append_printf (sum, sum->len > 0 ? "\u00a0+\u00a0%llu" : "%llu",
                            nim_fibonacci_floor (heap));
  return nim_keep_order (g_string_free_and_steal (sum));
}
