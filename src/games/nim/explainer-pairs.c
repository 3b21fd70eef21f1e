/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pairing powers of two: of the heaps, of their remainders, or of their values. */

#include <glib/gi18n.h>

#include "explainers.h"

/* Past this, a line for each column would bury the point. */
#define LARGEST_LISTED_COLUMN 512

static void
tell_advice (const NimTelling *telling)
{
  NIM_SAY (
      telling, "check-pairs",
      NIM_BY_VALUES (
          _ ("Check whether every group has a partner."),
          _ ("Set the full rounds aside, and check whether every group in the "
             "remainders has a partner."),
          _ ("Find each heap’s value, and check whether every group in the values has a partner.")));
  if (nim_uses_strip (telling->facts.position) && telling->facts.position->n_heaps == 2)
    NIM_SAY (telling, "compare-values",
             _ ("With two heaps, that means checking whether their values are equal."));
  if (telling->facts.position->misere)
    NIM_SAY (
        telling, "pair-as-usual",
        NIM_BY_VALUES (
            _ ("The last stone loses, but pairing works as usual while two or more heaps "
               "have more than one stone."),
            _ ("The last stone loses, but pairing works as usual while two or more "
               "remainders are larger than 1."),
            _ ("The last move loses, but pairing works as usual while two or more values are larger than 1.")));
}

static void
tell_state (const NimTelling *telling)
{
  NimCount nim_sum = telling->facts.columns.nim_sum;
  gboolean now = telling->follows_move && !nim_telling_say_values (telling);

  if (nim_sum > 0 || !nim_telling_is_reduced (telling))
    nim_telling_say (telling, nim_claim_leftovers (nim_sum, now));
  else
    NIM_SAY (
        telling, "values-paired",
        NIM_IF_VALUES (NIM_IF ("now", now, _ ("Now every group in the values has a partner."),
                               _ ("Every group in the values has a partner.")),
                       NIM_IF ("now", now, _ ("Now every group in the remainders has a partner."),
                               _ ("Every group in the remainders has a partner."))));
}

NIM_DEFINE_TELL (
    tell_trap, "pairs-break",
    NIM_BY_VALUES (
        _ ("A move changes just one heap, so it always breaks a pair."),
        _ ("A move changes just one remainder, so it always leaves a group with no partner."),
        _ ("A move changes just one value, so it always leaves a group with no partner.")))

static void
tell_reason (const NimTelling *telling)
{
  if (telling->facts.position->misere)
    NIM_SAY (
        telling, "pair-then-switch",
        NIM_BY_VALUES (
            _ ("The answer is to pair everything up again, until just one heap "
               "has more than one stone. Then the rule changes: the player who has "
               "been pairing leaves an odd number of single stones, and the "
               "other player ends up with the last one."),
            _ ("The answer is to pair everything up again, until just one "
               "remainder is larger than 1. Then the rule changes: the player who "
               "has been pairing leaves an odd number of 1s and nothing larger, "
               "and the other player ends up with the last stone."),
            _ ("The answer is to pair everything up again, until just one value is larger than 1. Then the rule changes: "
               "the player who has been pairing leaves an odd number of 1s and nothing larger, and the other player "
               "ends up with the last move.")));
  else
    NIM_SAY (
        telling, "pair-again",
        NIM_IF_VALUES (
            _ ("The answer is to pair everything up again, and that can always be done. So the "
               "player who keeps pairing always has a move, and makes the last one."),
            _ ("The answer is to pair everything up again, and that can always "
               "be done. The empty board is paired too, so the player who keeps "
               "pairing takes the last stone.")));
}

static void
tell_column (const NimTelling *telling, NimCount size)
{
  guint count = nim_column_count (telling->facts.position, size);

  nim_telling_show (telling, nim_spotlight_down_to (size));
  if (count == 0)
    /* Translators: "4s" names the column that holds the groups of 4. */
    NIM_SAY (telling, "empty-column", _ ("%llus: no groups."), { size });
  else if (count == 1)
    NIM_SAY (telling, "column-of-one", _ ("%llus: one group, left over."), { size });
  else
    NIM_SAY (telling, "column",
             NIM_IF ("odd-column", count % 2,
                     ngettext ("%llus: %u group, so one is left over.",
                               "%llus: %u groups, so one is left over.", count),
                     ngettext ("%llus: %u group, paired.", "%llus: %u groups, paired.", count)),
             { size }, { count });
}

static void
tell_survey (const NimTelling *telling)
{
  nim_telling_show_values (telling);
  for (NimCount size = telling->facts.columns.top; size > 0 && size <= LARGEST_LISTED_COLUMN;
       size >>= 1)
    tell_column (telling, size);

  nim_telling_show_aids (telling, NIM_NO_MOVE);
  if (telling->ideas & NIM_IDEA_NIM_SUM)
    nim_telling_say (telling, nim_claim_nim_sum (telling->facts.columns.nim_sum));
  else
    tell_state (telling);
}

static void
tell_where (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;
  guint count = nim_column_count (facts->position, facts->pivot);

  nim_telling_show_heaps_aided (telling, NIM_HEAP_LIT, facts->pivot);
  NIM_SAY (telling, "largest-leftover", _ ("The largest leftover is a group of %llu."),
           { facts->pivot });

  /* A remainder or a value can grow, and so can a heap that is added to. */
  if (nim_telling_is_reduced (telling) || nim_rules_of (facts->position)->adds[0] > 0)
    NIM_SAY (telling, "leftover-may-go",
             _ ("The simplest cure is to get rid of a group of that size."));
  else
    NIM_SAY (telling, "leftover-must-go",
             NIM_IF ("larger-pair", facts->pivot < facts->columns.top,
                     _ ("Making a partner for it would break a larger pair, so a group "
                        "of that size has to go."),
                     _ ("No heap can grow to give it a partner, so a group of that size "
                        "has to go.")));

  if (count > 1)
    NIM_SAY (telling, "any-holder",
             ngettext ("%u heap has one, and any of them will do. Try heap %s.",
                       "%u heaps have one, and any of them will do. Try heap %s.", count),
             { count }, NIM_HEAPS_OF (facts->move));
  else
    NIM_SAY (telling, "only-holder",
             NIM_BY_VALUES (_ ("Only heap %s has one."),
                            _ ("Only the remainder of heap %s has one."),
                            _ ("Only the value of heap %s has one.")),
             NIM_HEAPS_OF (facts->move));
}

static void
tell_what (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;
  NimTerm heap = NIM_HEAPS_OF (facts->move);

  nim_telling_show_heaps_aided (telling, NIM_HEAP_COVERED, 0);
  if (facts->unmatched == 0)
    NIM_SAY (telling, "others-paired", _ ("Cover heap %s. Nothing else needs a partner."), heap);
  else if (facts->unmatched == nim_largest_group (facts->unmatched))
    NIM_SAY (telling, "others-need-one",
             _ ("Cover heap %s. In the other heaps, a group of %llu needs a partner."), heap,
             { facts->unmatched });
  else
    NIM_SAY (telling, "others-need-several",
             /* Translators: the second %s is a sum of group sizes, such as 2 + 1. */
             _ ("Cover heap %s. In the other heaps, these groups need partners: %s."), heap,
             NIM_GROUPS (facts->unmatched));

  nim_telling_show_target (telling);
  if (facts->gained > 0 && !nim_uses_strip (facts->position))
    /* Translators: both are group sizes, or sums of them such as 4 + 2. */
    NIM_SAY (telling, "shrinks", _ ("Its %s shrinks to %s."), NIM_GROUPS (facts->lost),
             NIM_GROUPS (facts->gained));
}

const NimExplainer nim_explainer_pairs = {
  .look = NIM_LOOK_GROUPS,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = tell_what,
  .endgame = &nim_explainer_singles,
};
