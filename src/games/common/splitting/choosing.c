/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "choosing.h"

#include "splitting.h"

G_STATIC_ASSERT (NIM_MAX_DIGITS <= 8); /* or the runs would not fit an amount */

/* Stands for a run of @take that has @n_before stones before the one that is hit. */
static NimCount
run_bit (NimCount take, NimCount n_before)
{
  return take <= NIM_MAX_DIGITS ? 1ULL << (n_before * NIM_MAX_DIGITS + take - 1) : 0;
}

NimCount
nim_rows_runs_through (const NimPosition *position, guint row, guint index)
{
  NimCount runs = 0;

  for (NimCount take = 1; take <= NIM_MAX_DIGITS; take++)
    for (NimCount n_before = 0; n_before < take && n_before <= index; n_before++)
      if (nim_rows_allow (position, (NimAction){ row, take, .at = index - n_before }))
        runs |= run_bit (take, n_before);
  return runs;
}

/* A click stretches the chosen run if it can. Otherwise it starts the shortest that it can. */
NimAction
nim_rows_click_run (NimAction chosen, const NimHit *hit)
{
  NimCount first = MIN (chosen.at, hit->index);
  NimCount take = MAX (chosen.at + chosen.take, hit->index + 1) - first;

  if (chosen.take > 0 && (hit->amount & run_bit (take, hit->index - first)))
    return (NimAction){ hit->heap, take, .at = first };

  guint lowest = hit->amount ? (guint) __builtin_ctzll (hit->amount) : 0;
  return (NimAction){ hit->heap, lowest % NIM_MAX_DIGITS + 1,
                      .at = hit->index - lowest / NIM_MAX_DIGITS };
}

/* One that starts at @at, for when none there is legal and the game is to say why. */
static NimAction
attempt_at (const NimPosition *position, guint row, NimCount at)
{
  const NimSplitRule *rule = nim_rows_rule (position);
  NimAction action = { row, .at = at };

  while (action.take < nim_rule_most_taken (rule) && rule->digits[action.take] == 0)
    action.take++;
  return action;
}

static gboolean
comes_before (NimAction a, NimAction b)
{
  return a.at < b.at || (a.at == b.at && a.take < b.take);
}

/* The choice inches along its row: in Kayles a pin, that pin with the next, the next alone. */
NimAction
nim_rows_step (const NimPosition *position, NimAction chosen, gboolean back)
{
  const NimSplitRule *rule = nim_rows_rule (position);
  NimCount size = position->heaps[chosen.heap];
  NimAction earlier = { chosen.heap };

  if (!back)
    return nim_rule_next (rule, size, &chosen) ? chosen
                                               : attempt_at (position, chosen.heap, MAX (size, 1));
  for (NimAction next = earlier; nim_rule_next (rule, size, &next) && comes_before (next, chosen);)
    earlier = next;
  return earlier;
}

/* The number is that of the first to be taken, or of the last before a cut. */
NimAction
nim_rows_type (const NimPosition *position, NimAction chosen, NimCount number)
{
  if (number == 0)
    return (NimAction){ chosen.heap };

  NimCount at = number - !nim_rule_only_cuts (nim_rows_rule (position));
  for (NimAction action = { chosen.heap, .at = at }; action.take <= NIM_MAX_DIGITS; action.take++)
    if (nim_rows_allow (position, action))
      return action;
  return attempt_at (position, chosen.heap, at);
}

NimCount
nim_rows_typed (const NimPosition *position, NimAction action)
{
  return action.at + !nim_rule_only_cuts (nim_rows_rule (position));
}

NimPosition *
nim_rows_edit (const NimPosition *position, const NimHit *hit)
{
  NimCount size = position->heaps[hit->heap];

  return nim_position_with_heap (position, hit->heap, hit->adds ? size + 1 : size - 1);
}

NimFigure
nim_rows_plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  return (NimFigure){ .has_table = is_key };
}

char *
nim_rows_label (const NimPosition *position, NimAction action)
{
  if (action.take > 1)
    return g_strdup_printf ("%llu–%llu", action.at + 1, action.at + action.take);
  return g_strdup_printf ("%llu", action.at + action.take);
}
