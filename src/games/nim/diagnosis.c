/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which wrong idea a losing move fits. */

#include "explainers.h"

typedef struct
{
  const NimPosition *before, *after;
  NimFamily family;
  NimAction action;
  NimColumns was, is;
} Slip;

static gboolean
has_pairs (const Slip *slip)
{
  return nim_position_rests_on_nim_sum (slip->before) && slip->action.take > 0;
}

/* Three heaps or more, with nothing to them but their sizes. */
static gboolean
is_plain (const Slip *slip)
{
  return slip->family == NIM_FAMILY_PLAIN && slip->was.n_large + slip->was.n_singles >= 3
         && has_pairs (slip);
}

static gboolean
pairs_for_teams (const Slip *slip)
{
  return slip->family == NIM_FAMILY_TEAMS && slip->is.nim_sum == 0
         && nim_position_total (slip->after) > 0;
}

static gboolean
leaves_rounds_in_misere (const Slip *slip)
{
  return slip->family == NIM_FAMILY_ROUNDS && slip->after->misere && slip->is.nim_sum == 0;
}

static gboolean
leaves_rounds_of_k (const Slip *slip)
{
  const NimRules *rules = nim_rules_of (slip->after);
  NimCount left = slip->after->heaps[0];

  return slip->family == NIM_FAMILY_ROUNDS && !slip->after->misere && left >= rules->amounts.max
         && left % rules->amounts.max == 0;
}

static gboolean
pairs_raw_heaps (const Slip *slip)
{
  NimCount nim_sum = 0;

  for (guint i = 0; i < slip->after->n_heaps; i++)
    nim_sum ^= slip->after->heaps[i];
  return (slip->family == NIM_FAMILY_REMAINDERS || slip->family == NIM_FAMILY_VALUES)
         && nim_sum == 0 && slip->is.nim_sum != 0;
}

static gboolean
turns_late (const Slip *slip)
{
  return has_pairs (slip) && slip->after->misere && slip->is.n_large == 0;
}

/* The advice on these two speaks of heaps and stones, which is wrong of remainders and values. */
static gboolean
pairs_stones (const Slip *slip)
{
  return has_pairs (slip) && !nim_uses_strip (slip->before)
         && !nim_position_has_rounds (slip->before);
}

static gboolean
turns_early (const Slip *slip)
{
  return pairs_stones (slip) && slip->after->misere && slip->is.n_large >= 2
         && slip->is.nim_sum == 1;
}

static gboolean
turns_needlessly (const Slip *slip)
{
  return pairs_stones (slip) && !slip->after->misere && slip->was.n_large == 1
         && slip->is.n_large == 0;
}

static gboolean
mends_only_largest (const Slip *slip)
{
  NimCount largest = nim_largest_group (slip->was.nim_sum);
  return is_plain (slip) && slip->is.nim_sum != 0
         && slip->is.nim_sum == slip->was.nim_sum - largest;
}

static gboolean
takes_what_stays (const Slip *slip)
{
  NimCount size = slip->before->heaps[slip->action.heap];
  return is_plain (slip) && slip->is.nim_sum != 0 && slip->was.nim_sum != 0
         && slip->action.take == (size ^ slip->was.nim_sum);
}

static gboolean
misses_column (const Slip *slip)
{
  return is_plain (slip) && slip->is.nim_sum != 0 && (slip->is.nim_sum & ~slip->was.nim_sum) == 0;
}

/* A take of 1 is too common to mean anything. */
static gboolean
takes_nim_sum (const Slip *slip)
{
  return is_plain (slip) && slip->action.take == slip->was.nim_sum && slip->action.take > 1;
}

static gboolean
equals_two_of_three (const Slip *slip)
{
  NimCount left = slip->after->heaps[slip->action.heap];

  for (guint i = 0; i < slip->after->n_heaps && is_plain (slip) && left > 0; i++)
    if (i != slip->action.heap && slip->after->heaps[i] == left)
      return TRUE;
  return FALSE;
}

static gboolean
carries (const Slip *slip)
{
  return is_plain (slip) && slip->is.nim_sum != 0
         && 2 * nim_position_largest_heap (slip->after) == nim_position_total (slip->after);
}

static gboolean
evens_total (const Slip *slip)
{
  return is_plain (slip) && slip->is.nim_sum != 0 && nim_position_total (slip->before) % 2 == 1
         && nim_position_total (slip->after) % 2 == 0;
}

static gboolean (*const fits[NIM_N_MISTAKES]) (const Slip *slip) = {
  [NIM_MISTAKE_PAIRS_FOR_TEAMS] = pairs_for_teams,
  [NIM_MISTAKE_MISERE_ROUNDS] = leaves_rounds_in_misere,
  [NIM_MISTAKE_ROUNDS_OF_K] = leaves_rounds_of_k,
  [NIM_MISTAKE_RAW_HEAPS] = pairs_raw_heaps,
  [NIM_MISTAKE_LATE_TURN] = turns_late,
  [NIM_MISTAKE_EARLY_TURN] = turns_early,
  [NIM_MISTAKE_NEEDLESS_TURN] = turns_needlessly,
  [NIM_MISTAKE_ONLY_LARGEST] = mends_only_largest,
  [NIM_MISTAKE_TOOK_WHAT_STAYS] = takes_what_stays,
  [NIM_MISTAKE_MISSED_COLUMN] = misses_column,
  [NIM_MISTAKE_SUM_AS_AMOUNT] = takes_nim_sum,
  [NIM_MISTAKE_TWO_OF_THREE] = equals_two_of_three,
  [NIM_MISTAKE_CARRYING] = carries,
  [NIM_MISTAKE_EVEN_TOTAL] = evens_total,
};

NimMistake
nim_diagnose_heaps (const NimPosition *position, NimMove move, NimIdeas ideas)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  Slip slip = { position,
                after,
                nim_position_family (position),
                move.actions[0],
                nim_columns_tally (position),
                nim_columns_tally (after) };

  for (NimMistake mistake = 0; mistake < NIM_N_MISTAKES; mistake++)
    if (fits[mistake] && nim_mistake_is_understood (mistake, ideas) && fits[mistake](&slip))
      return mistake;
  return NIM_MISTAKE_NONE;
}
