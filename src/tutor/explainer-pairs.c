/* Pairing powers of two: of the heaps, or under a limit of their remainders. */

#include <glib/gi18n.h>

#include "explainer.h"
#include "phrases.h"

static void
tell_advice (const NimTelling *telling)
{
  NimWalkthrough *out = telling->out;

  nim_walkthrough_say (out,
                       telling->facts.has_rounds
                           ? _ ("Set the full rounds aside, and check whether every group in the "
                                "remainders has a partner.")
                           : _ ("Check whether every group has a partner."));
  if (telling->facts.position->rules.misere)
    nim_walkthrough_say (
        out, telling->facts.has_rounds
                 ? _ ("The last stone loses, but pairing works as usual while two or more "
                      "remainders are larger than 1.")
                 : _ ("The last stone loses, but pairing works as usual while two or more heaps "
                      "have more than one stone."));
}

static void
tell_state (const NimTelling *telling)
{
  NimWalkthrough *out = telling->out;
  gboolean now = telling->follows_move;
  NimCount nim_sum = telling->facts.columns.nim_sum;
  g_autofree char *leftovers = nim_phrase_leftovers (nim_sum, now);

  if (nim_sum == 0 && telling->facts.has_rounds)
    nim_walkthrough_say (out, now ? _ ("Now every group in the remainders has a partner.")
                                  : _ ("Every group in the remainders has a partner."));
  else
    nim_walkthrough_say (out, "%s", leftovers);
}

static void
tell_trap (const NimTelling *telling)
{
  nim_walkthrough_say (
      telling->out,
      telling->facts.has_rounds
          ? _ ("A move changes just one remainder, so it always leaves a group with no partner.")
          : _ ("A move changes just one heap, so it always breaks a pair."));
}

static void
tell_reason (const NimTelling *telling)
{
  NimWalkthrough *out = telling->out;

  if (!telling->facts.position->rules.misere)
    nim_walkthrough_say (out, _ ("The answer is to pair everything up again, and that can always "
                                 "be done. The empty board is paired too, so the player who keeps "
                                 "pairing takes the last stone."));
  else if (telling->facts.has_rounds)
    nim_walkthrough_say (out, _ ("The answer is to pair everything up again, until just one "
                                 "remainder is larger than 1. Then the rule turns: the player who "
                                 "has been pairing leaves an odd number of 1s and nothing larger, "
                                 "and the other player ends up with the last stone."));
  else
    nim_walkthrough_say (out, _ ("The answer is to pair everything up again, until just one heap "
                                 "has more than one stone. Then the rule turns: the player who has "
                                 "been pairing leaves an odd number of single stones, and the "
                                 "other player ends up with the last one."));
}

static void
tell_column (const NimTelling *telling, NimCount size)
{
  NimWalkthrough *out = telling->out;
  guint count = nim_column_count (telling->facts.position, size);
  NimCount so_far = (NIM_ALL_COLUMNS >> 1) & ~(size - 1); /* never all: the total comes last */

  nim_telling_show (telling, (NimSpotlight){ .columns = so_far, .lit_column = size });
  if (count == 0)
    /* Translators: "4s" names the column that holds the groups of 4. */
    nim_walkthrough_say (out, _ ("%llus: no groups."), size);
  else if (count == 1)
    nim_walkthrough_say (out, _ ("%llus: one group, left over."), size);
  else
    nim_walkthrough_say (
        out,
        count % 2 ? ngettext ("%llus: %u group, so one is left over.",
                              "%llus: %u groups, so one is left over.", count)
                  : ngettext ("%llus: %u group, paired.", "%llus: %u groups, paired.", count),
        size, count);
}

static void
tell_survey (const NimTelling *telling)
{
  g_autofree char *nim_sum = nim_phrase_nim_sum (telling->facts.columns.nim_sum);

  nim_telling_show_remainders (telling);
  for (NimCount size = telling->facts.columns.top; size > 0; size >>= 1)
    tell_column (telling, size);

  nim_telling_show_aids (telling, NIM_NO_MOVE);
  if (telling->ideas & NIM_IDEA_NIM_SUM)
    nim_walkthrough_say (telling->out, "%s", nim_sum);
  else
    tell_state (telling);
}

static void
tell_where (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;
  NimWalkthrough *out = telling->out;
  NimHeapName name = nim_heap_name (facts->move.heap);
  guint count = nim_column_count (facts->position, facts->pivot);

  nim_telling_show (telling, (NimSpotlight){ .columns = NIM_ALL_COLUMNS,
                                             .lit_column = facts->pivot,
                                             .emphasis = NIM_HEAP_LIT,
                                             .heap = facts->move.heap });
  nim_walkthrough_say (out, _ ("The largest leftover is a group of %llu."), facts->pivot);

  /* A remainder can grow, so with rounds this move need not be the only kind that wins. */
  if (telling->facts.has_rounds)
    nim_walkthrough_say (out, _ ("The simplest cure is to get rid of a group of that size."));
  else if (facts->pivot < facts->columns.top)
    nim_walkthrough_say (out, _ ("Making a partner for it would break a larger pair, so a group "
                                 "of that size has to go."));
  else
    nim_walkthrough_say (out, _ ("No heap can grow to give it a partner, so a group of that size "
                                 "has to go."));

  if (count > 1)
    nim_walkthrough_say (out,
                         ngettext ("%u heap has one, and any of them will do. Try heap %s.",
                                   "%u heaps have one, and any of them will do. Try heap %s.",
                                   count),
                         count, name.text);
  else
    nim_walkthrough_say (out,
                         telling->facts.has_rounds ? _ ("Only the remainder of heap %s has one.")
                                                   : _ ("Only heap %s has one."),
                         name.text);
}

static void
tell_what (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;
  NimWalkthrough *out = telling->out;
  NimHeapName name = nim_heap_name (facts->move.heap);
  g_autofree char *unmatched = nim_phrase_groups (facts->unmatched);
  g_autofree char *lost = nim_phrase_groups (facts->lost);
  g_autofree char *gained = nim_phrase_groups (facts->gained);

  nim_telling_show (telling, (NimSpotlight){ .columns = NIM_ALL_COLUMNS,
                                             .emphasis = NIM_HEAP_COVERED,
                                             .heap = facts->move.heap });
  if (facts->unmatched == 0)
    nim_walkthrough_say (out, _ ("Cover heap %s. Nothing else needs a partner."), name.text);
  else if (facts->unmatched == nim_largest_group (facts->unmatched))
    nim_walkthrough_say (out,
                         _ ("Cover heap %s. In the other heaps, a group of %llu needs a partner."),
                         name.text, facts->unmatched);
  else
    /* Translators: the second %s is a sum of group sizes, such as 2 + 1. */
    nim_walkthrough_say (out,
                         _ ("Cover heap %s. In the other heaps, these groups need partners: %s."),
                         name.text, unmatched);

  nim_telling_show_aids (telling, facts->move);
  nim_walkthrough_say (out,
                       telling->facts.has_rounds
                           ? _ ("So the remainder of heap %s must become %llu.")
                           : _ ("So heap %s must become %llu."),
                       name.text, facts->target);
  nim_telling_say_move (telling);
  if (facts->gained > 0)
    /* Translators: both are group sizes, or sums of them such as 4 + 2. */
    nim_walkthrough_say (out, _ ("Its %s shrinks to %s."), lost, gained);
}

const NimExplainer nim_explainer_pairs = {
  .uses_groups = TRUE,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = tell_what,
};
