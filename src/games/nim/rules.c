/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules.h"

NimRules *
nim_rules_copy (NimRules rules)
{
  rules.amounts = nim_amounts_copy (rules.amounts);
  if (!nim_rules_have_adds (&rules))
    rules.grow = 0;
  return g_atomic_rc_box_dup (sizeof rules, &rules);
}

void
nim_rules_clear (gpointer rules)
{
  nim_amounts_clear (&((NimRules *) rules)->amounts);
}

gboolean
nim_rules_have_adds (const NimRules *rules)
{
  return rules->adds[0] > 0 || rules->adds[1] > 0;
}

NimFamily
nim_position_family (const NimPosition *position)
{
  const NimRules *rules = nim_rules_of (position);
  gboolean lone = position->n_heaps == 1;
  gboolean limited = rules->amounts.max > 0;
  gboolean adds = nim_rules_have_adds (rules);

  if (rules->lockstep)
    return nim_amounts_use_strip (rules->amounts) ? NIM_FAMILY_CUTS : NIM_FAMILY_STAGES;
  if (rules->reach > 1)
    return limited || nim_amounts_use_strip (rules->amounts) || adds ? NIM_FAMILY_SEARCHED
                                                                     : NIM_FAMILY_TEAMS;
  if (adds
      && (nim_amounts_use_strip (rules->amounts) || (limited && rules->grow > rules->amounts.max)))
    return NIM_FAMILY_SEARCHED;
  if (adds)
    return lone && limited ? NIM_FAMILY_ADDS_ROUNDS : NIM_FAMILY_ADDS;
  if (nim_amounts_use_strip (rules->amounts))
    return lone ? NIM_FAMILY_STRIP : NIM_FAMILY_VALUES;
  if (limited)
    return lone ? NIM_FAMILY_ROUNDS : NIM_FAMILY_REMAINDERS;
  return position->n_heaps == 2 ? NIM_FAMILY_MIRROR : NIM_FAMILY_PLAIN;
}

NimCount
nim_rounds (const NimRules *rules, NimCount size)
{
  return rules->amounts.max > 0 ? size / (rules->amounts.max + 1) : 0;
}

gboolean
nim_position_has_rounds (const NimPosition *position)
{
  return nim_rounds (nim_rules_of (position), nim_position_largest_heap (position)) > 0;
}

NimCount
nim_move_largest_take (const NimPosition *position, guint heap)
{
  NimAmounts amounts = nim_amounts_of (position);
  NimCount size = nim_rules_of (position)->lockstep ? nim_position_smallest_heap (position)
                                                    : position->heaps[heap];

  return nim_amounts_floor (amounts, nim_amounts_spare (amounts, size));
}

NimCount
nim_move_leaves (const NimPosition *position, NimMove move, guint heap)
{
  NimAction action =
      nim_rules_of (position)->lockstep ? move.actions[0] : nim_move_action (move, heap);

  action.heap = heap;
  return nim_action_leaves (position, action);
}
