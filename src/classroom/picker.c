/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picker.h"

#include <glib/gi18n.h>

#include "legal-moves.h"
#include "screen.h"
#include "words.h"

/* How far past the largest heap a size is offered. */
#define MOST_GROWTH 4

static void
clear_pick (gpointer data)
{
  NimPick *pick = data;

  g_free (pick->label);
  g_free (pick->name);
  nim_position_set (&pick->board, NULL);
}

NimPicker *
nim_picker_new (NimPickerKind kind, const char *question)
{
  NimPicker picker = { kind, question, g_array_new (FALSE, FALSE, sizeof (NimPick)) };

  g_array_set_clear_func (picker.picks, clear_pick);
  return g_memdup2 (&picker, sizeof picker);
}

void
nim_picker_free (NimPicker *picker)
{
  g_array_unref (picker->picks);
  g_free (picker);
}

NimPick *
nim_picker_add (NimPicker *picker, NimPickKind kind, const char *label, const char *name)
{
  NimPick pick = { kind, g_strdup (label), g_strdup (name ? name : label) };

  g_array_append_val (picker->picks, pick);
  return &g_array_index (picker->picks, NimPick, picker->picks->len - 1);
}

const NimPick *
nim_picker_get (const NimPicker *picker, guint index)
{
  g_assert (index < picker->picks->len);
  return &g_array_index (picker->picks, NimPick, index);
}

static int
compare_actions (gconstpointer first, gconstpointer second)
{
  const NimAction *a = first;
  const NimAction *b = second;

  if (a->add != b->add)
    return a->add < b->add ? -1 : 1;
  if (a->take != b->take)
    return a->take < b->take ? -1 : 1;
  return (a->at > b->at) - (a->at < b->at);
}

/* A move keeps its actions in the order of their heaps. */
static NimMove
join (NimMove move, NimAction action)
{
  guint i = move.n_actions++;

  for (; i > 0 && move.actions[i - 1].heap > action.heap; i--)
    move.actions[i] = move.actions[i - 1];
  move.actions[i] = action;
  return move;
}

/* The smallest take comes first, and adds last. */
static GArray *
list_actions (const NimPosition *position, NimMove chosen, guint heap)
{
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (NimAction));
  NimPart part = nim_part_at (position, heap);
  NimTraits traits = nim_traits (part.position);
  NimAction made = nim_move_action (chosen, heap);
  NimCount size = position->heaps[heap];

  if (chosen.n_actions >= traits.reach || !nim_action_is_empty (made))
    return actions;

  /* With a longer reach there are too many moves to go through. */
  for (NimMove move = NIM_NO_MOVE; traits.reach == 1 && nim_move_next (part.position, &move);)
    if (part.first + move.actions[0].heap == heap)
      g_array_append_vals (actions, nim_move_shift (move, (int) part.first).actions, 1);
  for (NimCount i = 1; traits.reach > 1 && i <= size + traits.grow; i++)
    {
      NimAction action = { heap, i <= size ? i : 0, i <= size ? 0 : i - size };

      if (nim_move_check (position, join (chosen, action), NULL))
        g_array_append_val (actions, action);
    }
  g_array_sort (actions, compare_actions);
  return actions;
}

static NimPick *
add_plain (NimPicker *picker, NimPickKind kind, const char *label)
{
  /* Translators: %s is a heap's letter, or a number. */
  g_autofree char *name = g_strdup_printf (_ ("Choose %s"), label);
  return nim_picker_add (picker, kind, label, name);
}

static NimPick *
add_heap (NimPicker *picker, NimPickKind kind, guint heap)
{
  NimPick *pick = add_plain (picker, kind, nim_heap_name (heap).text);

  pick->index = heap;
  pick->spotlight = nim_spotlight_on (NIM_HEAP_LIT, nim_move_take (heap, 1));
  return pick;
}

guint
nim_picker_add_heaps (NimPicker *picker, const NimPosition *position, NimMove chosen)
{
  guint n_before = picker->picks->len;

  for (guint heap = 0; heap < position->n_heaps; heap++)
    {
      g_autoptr (GArray) actions = list_actions (position, chosen, heap);

      if (actions->len > 0)
        add_heap (picker, NIM_PICK_HEAP, heap)->spotlight.move = chosen;
    }
  return picker->picks->len - n_before;
}

static char *
label_action (NimPart part, NimAction action)
{
  const NimGameScreen *screen = part.position->game->screen;

  action.heap -= part.first;
  if (screen->label)
    return screen->label (part.position, action);
  return g_strdup_printf (action.add > 0 ? "+%llu" : "%llu", screen->typed (part.position, action));
}

void
nim_picker_add_actions (NimPicker *picker, const NimPosition *position, NimMove chosen, guint heap)
{
  g_autoptr (GArray) actions = list_actions (position, chosen, heap);
  NimPart part = nim_part_at (position, heap);
  gboolean is_last = chosen.n_actions + 1 == nim_traits (part.position).reach;

  for (guint i = 0; i < actions->len; i++)
    {
      NimAction action = g_array_index (actions, NimAction, i);
      NimMove move = join (chosen, action);
      g_autofree char *label = label_action (part, action);
      g_autofree char *name = nim_phrase_move (position, move, NIM_WORDING_BUTTON);

      nim_picker_add (picker, is_last ? NIM_PICK_MOVE : NIM_PICK_ACTION, label, name)
          ->spotlight.move = move;
    }
}

void
nim_picker_add_move (NimPicker *picker, const NimPosition *position, NimMove move)
{
  g_autofree char *name = nim_phrase_move (position, move, NIM_WORDING_BUTTON);
  nim_picker_add (picker, NIM_PICK_MOVE, _ ("Done"), name)->spotlight.move = move;
}

void
nim_picker_add_heaps_to_change (NimPicker *picker, const NimPosition *position)
{
  for (guint heap = 0; heap < position->n_heaps; heap++)
    add_heap (picker, NIM_PICK_HEAP_TO_CHANGE, heap);
}

void
nim_picker_add_sizes (NimPicker *picker, const NimPosition *position, guint heap)
{
  const NimPosition *part = nim_part_at (position, heap).position;
  NimCount room = nim_traits (part).room;
  NimCount most =
      position->game->is_track ? room : MIN (room, nim_position_largest_heap (part) + MOST_GROWTH);
  NimCount heaps[NIM_BOARD_MAX_HEAPS];

  memcpy (heaps, position->heaps, position->n_heaps * sizeof *heaps);
  for (NimCount number = 0; number <= most; number++)
    {
      heaps[heap] = nim_heap_number (position, number);

      g_autoptr (NimPosition) board = nim_position_with_heaps (position, heaps, position->n_heaps);
      g_autofree char *label = g_strdup_printf ("%llu", number);

      /* The other heaps may have had to give way, as the rows of a chocolate bar do. */
      if (heaps[heap] == position->heaps[heap])
        picker->lit = picker->picks->len;
      else if (board->heaps[heap] == heaps[heap] && nim_position_check_fits_board (board, NULL))
        add_plain (picker, NIM_PICK_SIZE, label)->board = g_steal_pointer (&board);
    }
  if (picker->lit == picker->picks->len)
    picker->lit = 0;
}
