/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "move.h"

#include <glib/gi18n.h>

static gint64
change (const NimMove *move, guint index, guint heap)
{
  if (index >= move->n_actions || move->actions[index].heap != heap)
    return 0;
  return (gint64) move->actions[index].add - (gint64) move->actions[index].take;
}

static NimCount
place (const NimMove *move, guint index, guint heap)
{
  return index < move->n_actions && move->actions[index].heap == heap ? move->actions[index].at : 0;
}

int
nim_move_compare (const NimMove *a, const NimMove *b)
{
  for (guint i = 0; i < MAX (a->n_actions, b->n_actions); i++)
    {
      guint heap = MIN (i < a->n_actions ? a->actions[i].heap : NIM_NO_HEAP,
                        i < b->n_actions ? b->actions[i].heap : NIM_NO_HEAP);

      if (change (a, i, heap) != change (b, i, heap))
        return change (a, i, heap) < change (b, i, heap) ? -1 : 1;
      if (place (a, i, heap) != place (b, i, heap))
        return place (a, i, heap) < place (b, i, heap) ? -1 : 1;
    }
  return 0;
}

gboolean
nim_move_equal (NimMove a, NimMove b)
{
  return nim_move_compare (&a, &b) == 0;
}

NimAction
nim_move_action (NimMove move, guint heap)
{
  for (guint i = 0; i < move.n_actions; i++)
    if (move.actions[i].heap == heap)
      return move.actions[i];
  return (NimAction){ heap };
}

guint
nim_move_n_adds (NimMove move)
{
  guint count = 0;
  for (guint i = 0; i < move.n_actions; i++)
    count += move.actions[i].add > 0;
  return count;
}

NimCount
nim_action_leaves (const NimPosition *position, NimAction action)
{
  NimCount size = position->heaps[action.heap];
  return size - MIN (action.take, size) + action.add;
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  guint reach = nim_traits (nim_part_at (position, move.actions[0].heap).position).reach;

  if (nim_position_is_over (position))
    return g_strdup (_ ("The game is over."));
  if (move.n_actions > reach)
    return g_strdup_printf (ngettext ("You can change only %u heap in a turn.",
                                      "You can change at most %u heaps in a turn.", reach),
                            reach);
  for (guint i = 0; i < move.n_actions; i++)
    if (move.actions[i].heap >= position->n_heaps)
      /* Translators: here and in other messages, heaps are named by a letter: A, B, C… */
      return g_strdup_printf (_ ("There is no heap %s."),
                              nim_heap_name (move.actions[i].heap).text);
  return position->game->find_fault (position, move);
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

  return position->game->apply (position, move);
}

NimCount
nim_move_count_taken (NimMove move)
{
  NimCount count = 0;

  for (guint i = 0; i < move.n_actions; i++)
    count += move.actions[i].take;
  return count;
}

NimMove
nim_move_shift (NimMove move, int by)
{
  for (guint i = 0; i < move.n_actions; i++)
    move.actions[i].heap += (guint) by;
  return move;
}
