/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "split-rule.h"

guint
nim_rule_code (const NimSplitRule *rule)
{
  guint code = 0;

  for (guint take = 0; take <= NIM_MAX_DIGITS; take++)
    code = 8 * code + rule->digits[take];
  return code;
}

guint
nim_rule_most_taken (const NimSplitRule *rule)
{
  guint take = NIM_MAX_DIGITS;

  while (take > 0 && rule->digits[take] == 0)
    take--;
  return take;
}

/* The least that is taken by a move that leaves two rows, or -1 if none does. */
static int
least_to_split (const NimSplitRule *rule)
{
  for (int take = 0; take <= NIM_MAX_DIGITS; take++)
    if (rule->digits[take] & NIM_LEAVES_TWO_ROWS)
      return take;
  return -1;
}

gboolean
nim_rule_allows (const NimSplitRule *rule, NimCount size, NimAction action)
{
  if (action.add > 0 || action.take > MIN (size, NIM_MAX_DIGITS) || action.at > size - action.take)
    return FALSE;

  NimCount beyond = size - action.take - action.at;
  guint n_rows = (action.at > 0) + (beyond > 0);

  return (rule->digits[action.take] >> n_rows & 1) && (action.take > 0 || action.at != beyond);
}

gboolean
nim_rule_next (const NimSplitRule *rule, NimCount size, NimAction *action)
{
  guint most = nim_rule_most_taken (rule);
  NimAction next = { action->heap, action->take + 1, .at = action->at };

  while (next.at < size)
    {
      for (; next.take <= most; next.take++)
        if (nim_rule_allows (rule, size, next))
          {
            *action = next;
            return TRUE;
          }
      next.take = 0;
      next.at++;
      if (least_to_split (rule) < 0 && next.at + most < size)
        next.at = size - most;
    }
  return FALSE;
}

gboolean
nim_rule_has_move (const NimSplitRule *rule, NimCount size)
{
  return nim_rule_next (rule, size, &(NimAction){ 0 });
}

GArray *
nim_rule_list_unlike_moves (const NimSplitRule *rule, NimCount size)
{
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (NimAction));

  for (NimCount take = 0; take <= NIM_MAX_DIGITS; take++)
    for (NimAction action = { .take = take }; 2 * action.at + take <= size; action.at++)
      if (nim_rule_allows (rule, size, action))
        g_array_append_val (actions, action);
  return actions;
}

NimCount
nim_rule_most_rows (const NimSplitRule *rule, NimCount size)
{
  int gap = least_to_split (rule);

  /* A row of two cannot be cut, so one always stays. */
  if (gap == 0)
    return MAX (size, 2) - 1;
  return gap < 0 ? 1 : MAX ((size + (NimCount) gap) / (1 + (NimCount) gap), 1);
}
