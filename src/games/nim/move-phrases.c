/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move in words. */

#include <glib/gi18n.h>

#include "explainers.h"
#include "phrases.h"
#include "reading-order.h"

static const char *const lone[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, the number is of stones. */
  N_ ("Take %llu."),
  N_ ("You took %llu."),
  N_ ("The computer took %llu."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s took %llu."),
  N_ ("You take %llu."),
  N_ ("The computer takes %llu."),
  N_ ("This move takes %llu."),
  N_ ("Suppose the next move takes %llu."),
  N_ ("You can answer by taking %llu."),
  N_ ("The computer can answer by taking %llu."),
  N_ ("The other player answers by taking %llu."),
  N_ ("Taking %llu would have won."),
  /* Translators: a button. */
  N_ ("Take %llu"),
};

static const char *const taking[NIM_N_WORDINGS] = {
  N_ ("Take %llu from heap %s."),
  N_ ("You took %llu from heap %s."),
  N_ ("The computer took %llu from heap %s."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s took %llu from heap %s."),
  N_ ("You take %llu from heap %s."),
  N_ ("The computer takes %llu from heap %s."),
  N_ ("This move takes %llu from heap %s."),
  N_ ("Suppose the next move takes %llu from heap %s."),
  N_ ("You can answer by taking %llu from heap %s."),
  N_ ("The computer can answer by taking %llu from heap %s."),
  N_ ("The other player answers by taking %llu from heap %s."),
  N_ ("Taking %llu from heap %s would have won."),
  /* Translators: a button. */
  N_ ("Take %llu"),
};

static const char *const adding[NIM_N_WORDINGS] = {
  N_ ("Add %llu to heap %s."),
  N_ ("You added %llu to heap %s."),
  N_ ("The computer added %llu to heap %s."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s added %llu to heap %s."),
  N_ ("You add %llu to heap %s."),
  N_ ("The computer adds %llu to heap %s."),
  N_ ("This move adds %llu to heap %s."),
  N_ ("Suppose the next move adds %llu to heap %s."),
  N_ ("You can answer by adding %llu to heap %s."),
  N_ ("The computer can answer by adding %llu to heap %s."),
  N_ ("The other player answers by adding %llu to heap %s."),
  N_ ("Adding %llu to heap %s would have won."),
  /* Translators: a button. */
  N_ ("Add %llu"),
};

static const char *const cutting[NIM_N_WORDINGS] = {
  N_ ("Take %llu from each heap."),
  N_ ("You took %llu from each heap."),
  N_ ("The computer took %llu from each heap."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s took %llu from each heap."),
  N_ ("You take %llu from each heap."),
  N_ ("The computer takes %llu from each heap."),
  N_ ("This move takes %llu from each heap."),
  N_ ("Suppose the next move takes %llu from each heap."),
  N_ ("You can answer by taking %llu from each heap."),
  N_ ("The computer can answer by taking %llu from each heap."),
  N_ ("The other player answers by taking %llu from each heap."),
  N_ ("Taking %llu from each heap would have won."),
  /* Translators: a button. */
  N_ ("Take %llu"),
};

static const char *const several[NIM_N_WORDINGS] = {
  /* Translators: here and below, a lone %s is a list such as "take 1 from heap A, add 2 to heap C".
   */
  N_ ("In one move: %s."),
  N_ ("You played: %s."),
  N_ ("The computer played: %s."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s played: %s."),
  N_ ("You play: %s."),
  N_ ("The computer plays: %s."),
  N_ ("This move is: %s."),
  N_ ("Suppose the next move is: %s."),
  N_ ("You can answer like this: %s."),
  N_ ("The computer can answer like this: %s."),
  N_ ("The other player answers like this: %s."),
  N_ ("This would have won: %s."),
  /* Translators: a button. */
  N_ ("Make Move"),
};

static void
write_actions (GString *list, const NimTerm *term, const NimPosition *board)
{
  for (guint i = 0; i < term->move.n_actions; i++)
    {
      NimAction action = term->move.actions[i];
      NimHeapName name = nim_heap_name (action.heap);

      /* Translators: items in the list of what one move does to several heaps. */
      nim_list_add (list, action.add > 0 ? _ ("add %llu to heap %s") : _ ("take %llu from heap %s"),
                    action.add + action.take, name.text);
    }
}

static guint
count_heaps_with_stones (const NimPosition *position)
{
  guint count = 0;
  for (guint i = 0; i < position->n_heaps; i++)
    count += position->heaps[i] > 0;
  return count;
}

NimClaim
nim_claim_heaps_move (const NimPosition *position, NimMove move, NimWording wording)
{
  NimAction action = move.actions[0];
  gboolean lockstep = nim_rules_of (position)->lockstep;

  if (move.n_actions > 1)
    return NIM_CLAIM ("several-actions", _ (several[wording]),
                      { .write = write_actions, .move = move });
  if (action.add > 0)
    return NIM_CLAIM ("add", _ (adding[wording]), { action.add }, NIM_HEAPS_OF (move));
  if (lockstep && count_heaps_with_stones (position) > 1)
    return NIM_CLAIM ("cut", _ (cutting[wording]), { action.take });
  if (lockstep || position->n_heaps == 1)
    return NIM_CLAIM ("take", _ (lone[wording]), { action.take });
  return NIM_CLAIM ("take-from", _ (taking[wording]), { action.take }, NIM_HEAPS_OF (move));
}

char *
nim_phrase_move_briefly (const NimPosition *position, NimMove move)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < move.n_actions; i++)
    {
      NimAction action = move.actions[i];
      NimHeapName name = nim_heap_name (action.heap);

      if (nim_rules_of (position)->lockstep)
        nim_list_add (list, "−%llu", action.take);
      else
        nim_list_add (list, action.add > 0 ? "%s\u00a0+%llu" : "%s\u00a0−%llu", name.text,
                      action.add + action.take);
    }
  return nim_keep_order (g_string_free_and_steal (list));
}

static void
preview_heap (GString *text, const NimPosition *position, NimMove move, guint heap, gboolean groups)
{
  NimHeapName name = nim_name_heap (position, heap);
  NimCount size = position->heaps[heap];
  NimCount left = nim_move_leaves (position, move, heap);
  g_autofree char *lost = nim_phrase_groups (size & ~left);
  g_autofree char *gained = nim_phrase_groups (left & ~size);

  nim_text_end_sentence (text);
  if (groups && left < size && (left & ~size) != 0)
    /* Translators: the last two are groups, written as sums such as 4 + 2. */
    g_string_append_printf (text, _ ("Heap %s goes from %llu to %llu: its %s shrinks to %s."),
                            name.text, size, left, lost, gained);
  else
    /* Translators: the number of stones before and after the move being chosen. */
    g_string_append_printf (text, _ ("Heap %s goes from %llu to %llu."), name.text, size, left);
}

char *
nim_preview_heaps_move (const NimPosition *position, NimMove move, gboolean groups)
{
  const NimRules *rules = nim_rules_of (position);
  NimCount amount = move.actions[0].take;

  if (rules->lockstep)
    return g_strdup_printf (ngettext ("The cut takes %llu stone from each heap.",
                                      "The cut takes %llu stones from each heap.", amount),
                            amount);

  GString *text = g_string_new (NULL);
  for (guint i = 0; i < move.n_actions; i++)
    preview_heap (text, position, move, move.actions[i].heap,
                  groups && move.n_actions == 1 && rules->amounts.max == 0
                      && !nim_amounts_use_strip (rules->amounts));
  return g_string_free_and_steal (text);
}
