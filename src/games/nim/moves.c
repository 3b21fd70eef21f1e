/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "moves.h"

#include <glib/gi18n.h>

#include "explainers.h"

static gboolean
is_over (const NimPosition *position)
{
  const NimRules *rules = nim_rules_of (position);
  NimCount room = rules->lockstep ? nim_position_smallest_heap (position)
                                  : nim_position_largest_heap (position);

  return room == 0 || (room < nim_amounts_least_heap (rules->amounts) && rules->adds[0] == 0);
}

/* The heaps that actions can name. */
static guint
count_targets (const NimPosition *position)
{
  return nim_rules_of (position)->lockstep ? 1 : position->n_heaps;
}

static NimCount
count_takes (const NimPosition *position, guint heap)
{
  return nim_amounts_count (nim_amounts_of (position), nim_move_largest_take (position, heap));
}

/* For each heap the takes come first, then the adds. */
static gboolean
advance (const NimPosition *position, NimAction *action, gboolean may_add)
{
  for (; action->heap < count_targets (position); *action = (NimAction){ action->heap + 1 })
    {
      if (action->add == 0 && action->take < nim_move_largest_take (position, action->heap))
        {
          action->take = nim_amounts_next (nim_amounts_of (position), action->take);
          return TRUE;
        }
      if (may_add && action->add < nim_rules_of (position)->grow)
        {
          *action = (NimAction){ action->heap, 0, action->add + 1 };
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
nim_heaps_next_move (const NimPosition *position, NimMove *move)
{
  guint count = move->n_actions;

  if (count == 0 && is_over (position))
    return FALSE;
  if (count < nim_rules_of (position)->reach)
    move->actions[move->n_actions++] =
        (NimAction){ count > 0 ? move->actions[count - 1].heap + 1 : 0 };

  while (move->n_actions > 0)
    {
      NimAction *last = &move->actions[--move->n_actions];

      if (advance (position, last, nim_move_n_adds (*move) < nim_rules_of (position)->adds[0]))
        {
          move->n_actions++;
          return TRUE;
        }
      *last = (NimAction){ 0 };
    }
  return FALSE;
}

/* The ways to act on the heaps from @first on, doing nothing included. */
static NimCount
count_ways (const NimPosition *position, guint first, guint most_actions, guint most_adds)
{
  NimCount ways[NIM_MAX_REACH + 1][NIM_MAX_REACH + 1] = { { 1 } }; /* by actions, then adds */
  NimCount total = 0;

  for (guint heap = first; heap < count_targets (position); heap++)
    {
      NimCount takes = count_takes (position, heap);

      for (guint actions = most_actions; actions > 0; actions--)
        for (guint adds = 0; adds <= MIN (actions, most_adds); adds++)
          ways[actions][adds] +=
              takes * ways[actions - 1][adds]
              + (adds > 0 ? nim_rules_of (position)->grow * ways[actions - 1][adds - 1] : 0);
    }
  for (guint actions = 0; actions <= most_actions; actions++)
    for (guint adds = 0; adds <= actions; adds++)
      total += ways[actions][adds];
  return total;
}

NimCount
nim_heaps_count_moves (const NimPosition *position)
{
  if (is_over (position))
    return 0;
  return count_ways (position, 0, nim_rules_of (position)->reach, nim_rules_of (position)->adds[0])
         - 1;
}

NimMove
nim_heaps_nth_move (const NimPosition *position, NimCount index)
{
  const NimRules *rules = nim_rules_of (position);
  NimMove move = NIM_NO_MOVE;

  /* Each action heads a run of moves: itself alone, and then itself with actions on later heaps. */
  for (guint heap = 0; heap < count_targets (position); heap++)
    {
      guint further = rules->reach - move.n_actions - 1;
      guint adds = rules->adds[0] - nim_move_n_adds (move);
      NimCount take_run = count_ways (position, heap + 1, further, adds);
      NimCount add_run = adds > 0 ? count_ways (position, heap + 1, further, adds - 1) : 0;
      NimCount taking = count_takes (position, heap) * take_run;

      if (index >= taking + rules->grow * add_run)
        {
          index -= taking + rules->grow * add_run;
          continue;
        }

      gboolean takes = index < taking;
      NimCount run = takes ? take_run : add_run;
      NimCount place = takes ? index : index - taking;

      g_assert (run > 0);
      move.actions[move.n_actions++] =
          takes ? (NimAction){ heap, nim_amounts_nth (rules->amounts, place / run) }
                : (NimAction){ heap, 0, place / run + 1 };
      if (place % run == 0)
        return move;
      index = place % run - 1;
    }
  g_return_val_if_reached (NIM_NO_MOVE);
}

static char *
find_take_fault (const NimPosition *position, NimAction action)
{
  const NimRules *rules = nim_rules_of (position);
  NimHeapName name = nim_name_heap (position, action.heap);
  NimCount size =
      rules->lockstep ? nim_position_smallest_heap (position) : position->heaps[action.heap];
  NimCount max = rules->amounts.max;

  if (size == 0)
    return g_strdup_printf (_ ("Heap %s is empty."), name.text);
  if (action.take == 0)
    return g_strdup (_ ("You must take at least one stone."));
  if (max > 0 && max < size && action.take > max)
    return g_strdup_printf (rules->reach > 1 || rules->lockstep
                                ? ngettext ("You can take at most %llu stone from a heap.",
                                            "You can take at most %llu stones from a heap.", max)
                                : ngettext ("You can take at most %llu stone in a turn.",
                                            "You can take at most %llu stones in a turn.", max),
                            max);
  if (rules->amounts.rule == NIM_TAKE_HALF && action.take > size / 2)
    return size == 1 ? g_strdup (
               _ ("You can take at most half, so nothing can be taken from a heap of 1."))
                     /* Translators: both are numbers of stones. */
                     : g_strdup_printf (_ ("You can take at most half: %llu from a heap of %llu."),
                                        size / 2, size);
  if (action.take > size && rules->lockstep)
    return g_strdup_printf (ngettext ("The smallest heap has only %llu stone.",
                                      "The smallest heap has only %llu stones.", size),
                            size);
  if (action.take > size)
    return g_strdup_printf (
        ngettext ("Heap %s has only %llu stone.", "Heap %s has only %llu stones.", size), name.text,
        size);
  if (nim_amounts_allow (rules->amounts, action.take))
    return NULL;
  if (rules->amounts.rule)
    {
      g_autofree char *rule = nim_phrase_amounts (rules->amounts);
      /* Translators: %s is a whole sentence, which says what the amount must be. */
      return g_strdup_printf (_ ("You cannot take %llu. %s"), action.take, rule);
    }

  g_autofree char *amounts = nim_take_set_choices (rules->amounts.takes);
  /* Translators: %s is a choice such as "1, 3 or 4". */
  return g_strdup_printf (_ ("You cannot take %llu. The amount must be %s."), action.take, amounts);
}

static char *
find_add_fault (const NimRules *rules, NimAction action, guint n_adds)
{
  if (rules->adds[0] == 0)
    return g_strdup (_ ("You have no add to spend."));
  if (n_adds > rules->adds[0])
    return g_strdup_printf (
        ngettext ("You have only %u add left.", "You have only %u adds left.", rules->adds[0]),
        rules->adds[0]);
  if (action.add > rules->grow)
    return g_strdup_printf (ngettext ("You can add at most %llu stone to a heap.",
                                      "You can add at most %llu stones to a heap.", rules->grow),
                            rules->grow);
  return NULL;
}

char *
nim_heaps_find_fault (const NimPosition *position, NimMove move)
{
  char *fault = move.n_actions == 0 ? g_strdup (_ ("You must take at least one stone.")) : NULL;

  for (guint i = 0; i < move.n_actions && !fault; i++)
    if (move.actions[i].at > 0)
      fault = g_strdup (_ ("A heap cannot be split in this game."));
    else if (move.actions[i].add > 0)
      fault = find_add_fault (nim_rules_of (position), move.actions[i], nim_move_n_adds (move));
    else
      fault = find_take_fault (position, move.actions[i]);
  return fault;
}

NimPosition *
nim_heaps_apply (const NimPosition *position, NimMove move)
{
  const NimRules *rules = nim_rules_of (position);
  NimRules next = *rules;

  next.adds[0] = rules->adds[1];
  next.adds[1] = rules->adds[0] - nim_move_n_adds (move);

  NimPosition *after =
      nim_position_follow (position, nim_rules_have_adds (rules) ? nim_rules_copy (next) : NULL,
                           position->heaps, position->n_heaps);
  for (guint i = 0; i < (rules->lockstep ? after->n_heaps : move.n_actions); i++)
    {
      guint heap = rules->lockstep ? i : move.actions[i].heap;
      after->heaps[heap] = nim_move_leaves (position, move, heap);
    }
  return after;
}
