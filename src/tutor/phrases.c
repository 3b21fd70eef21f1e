#include "phrases.h"

#include <glib/gi18n.h>

#include "columns.h"

char *
nim_phrase_groups (NimCount value)
{
  GString *sum = g_string_new (value == 0 ? "0" : NULL);

  /* No-break spaces keep a sum on one line. */
  for (NimCount size = nim_largest_group (value); size > 0; size >>= 1)
    if (value & size)
      g_string_append_printf (sum, sum->len > 0 ? "\u00a0+\u00a0%llu" : "%llu", size);
  return g_string_free_and_steal (sum);
}

char *
nim_phrase_take (const NimPosition *position, NimMove move)
{
  NimHeapName name = nim_heap_name (move.heap);

  if (position->n_heaps == 1)
    /* Translators: a number of stones. */
    return g_strdup_printf (_ ("Take %llu."), move.take);
  return g_strdup_printf (_ ("Take %llu from heap %s."), move.take, name.text);
}

char *
nim_phrase_heap (const NimPosition *position, guint heap)
{
  NimHeapName name = nim_heap_name (heap);
  NimCount size = position->heaps[heap];

  return g_strdup_printf (ngettext ("Heap %s, %llu stone", "Heap %s, %llu stones", size), name.text,
                          size);
}

char *
nim_phrase_preview (const NimPosition *position, NimMove move, gboolean groups)
{
  NimHeapName name = nim_heap_name (move.heap);
  NimCount size = position->heaps[move.heap];
  NimCount left = size - move.take;

  if (!groups || position->rules.max > 0 || (left & ~size) == 0)
    /* Translators: the number of stones before and after the move being chosen. */
    return g_strdup_printf (_ ("Heap %s goes from %llu to %llu."), name.text, size, left);

  g_autofree char *lost = nim_phrase_groups (size & ~left);
  g_autofree char *gained = nim_phrase_groups (left & ~size);
  /* Translators: the last two are groups, written as sums such as 4 + 2. */
  return g_strdup_printf (_ ("Heap %s goes from %llu to %llu: its %s shrinks to %s."), name.text,
                          size, left, lost, gained);
}

char *
nim_phrase_digits (NimCount value, NimCount top)
{
  GString *digits = g_string_new (NULL);

  for (NimCount size = MAX (top, 1); size > 0; size >>= 1)
    g_string_append_printf (digits, digits->len > 0 ? "\u00a0%d" : "%d", (value & size) != 0);
  return g_string_free_and_steal (digits);
}

char *
nim_phrase_leftovers (NimCount nim_sum, gboolean now)
{
  g_autofree char *groups = nim_phrase_groups (nim_sum);

  if (nim_sum == 0)
    return g_strdup (now ? _ ("Now every group has a partner.") : _ ("Every group has a partner."));
  if (nim_sum == nim_largest_group (nim_sum))
    return g_strdup_printf (now ? _ ("Now a group of %llu has no partner.")
                                : _ ("A group of %llu has no partner."),
                            nim_sum);
  /* Translators: %s is a sum of group sizes, such as 4 + 1. */
  return g_strdup_printf (now ? _ ("Now these groups have no partner: %s.")
                              : _ ("These groups have no partner: %s."),
                          groups);
}

char *
nim_phrase_nim_sum (NimCount nim_sum)
{
  g_autofree char *groups = nim_phrase_groups (nim_sum);

  if (nim_sum == 0)
    return g_strdup (_ ("Nothing is left over, so the nim-sum is 0."));
  if (nim_sum == nim_largest_group (nim_sum))
    return g_strdup_printf (_ ("The nim-sum is what is left over: %llu."), nim_sum);
  return g_strdup_printf (_ ("The nim-sum is what is left over: %s = %llu."), groups, nim_sum);
}
