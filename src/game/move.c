#include "move.h"

#include <glib/gi18n.h>

NimCount
nim_move_largest_take (const NimPosition *position, guint heap)
{
  NimCount size = position->heaps[heap];
  return position->rules.max > 0 ? MIN (size, position->rules.max) : size;
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimHeapName name = nim_heap_name (move.heap);
  NimCount max = position->rules.max;

  if (nim_position_is_over (position))
    return g_strdup (_ ("The game is over."));
  if (move.heap >= position->n_heaps)
    /* Translators: here and in other messages, heaps are named by a letter: A, B, C… */
    return g_strdup_printf (_ ("There is no heap %s."), name.text);

  NimCount size = position->heaps[move.heap];
  if (size == 0)
    return g_strdup_printf (_ ("Heap %s is empty."), name.text);
  if (move.take == 0)
    return g_strdup (_ ("You must take at least one stone."));
  if (max > 0 && max < size && move.take > max)
    return g_strdup_printf (ngettext ("You can take at most %llu stone in a turn.",
                                      "You can take at most %llu stones in a turn.", max),
                            max);
  if (move.take > size)
    return g_strdup_printf (
        ngettext ("Heap %s has only %llu stone.", "Heap %s has only %llu stones.", size), name.text,
        size);
  return NULL;
}

gboolean
nim_move_check (const NimPosition *position, NimMove move, GError **error)
{
  g_autofree char *fault = find_fault (position, move);

  if (fault)
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE, fault);
  return fault == NULL;
}

NimPosition *
nim_move_apply (const NimPosition *position, NimMove move)
{
  g_return_val_if_fail (nim_move_check (position, move, NULL), NULL);

  NimPosition *after = nim_position_new (position->rules, position->heaps, position->n_heaps);
  after->heaps[move.heap] -= move.take;
  return after;
}

gboolean
nim_move_next (const NimPosition *position, NimMove *move)
{
  for (; move->heap < position->n_heaps; move->heap++, move->take = 0)
    if (move->take < nim_move_largest_take (position, move->heap))
      {
        move->take++;
        return TRUE;
      }
  return FALSE;
}
