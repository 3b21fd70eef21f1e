/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The heap as Fibonacci groups, whose smallest is within the limit or not. */

#include <glib/gi18n.h>

#include "explainer.h"
#include "fibonacci.h"
#include "zeckendorf.h"

#define MOST_STEPS 6 /* no heap on the board has more groups */

static void
write_groups (GString *text, const NimTerm *term, const NimPosition *board)
{
  g_autofree char *groups = nim_fibonacci_phrase_groups (term->number);

  g_string_append (text, groups);
}

NIM_DEFINE_TELL (tell_advice, "compare-with-limit",
                 _ ("Compare the heap’s smallest Fibonacci group with the limit."))

static void
tell_state (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  NimCount heap = position->heaps[0];
  NimCount smallest = nim_fibonacci_smallest_group (heap);

  if (smallest == heap)
    {
      NIM_SAY (
          telling, "one-group",
          NIM_IF_NOW (_ ("That leaves one group of %llu."), _ ("The heap is one group of %llu.")),
          { heap });
      NIM_SAY (
          telling, "group-and-limit",
          /* Translators: “it” is a group of stones. */
          NIM_IF_WINS (_ ("It is within the limit of %llu."), _ ("It is over the limit of %llu.")),
          { nim_fibonacci_limit (position) });
      return;
    }
  NIM_SAY (telling, "fibonacci-groups",
           /* Translators: %s is a sum of group sizes, such as 13 + 5. */
           NIM_IF_NOW (_ ("That leaves groups of %s."), _ ("The heap has groups of %s.")),
           { heap, write_groups });
  NIM_SAY (telling, "smallest-and-limit",
           NIM_IF_WINS (_ ("The smallest group, %llu, is within the limit of %llu."),
                        _ ("The smallest group, %llu, is over the limit of %llu.")),
           { smallest }, { nim_fibonacci_limit (position) });
}

NIM_DEFINE_TELL (tell_trap, "group-breaks",
                 _ ("No group can be taken whole, so every move breaks one into pieces."))

NIM_DEFINE_TELL (
    tell_reason, "take-smallest-piece",
    _ ("The smallest piece is always within the new limit. The answer is to take it, every time, which puts the next group out of reach. So the player who answers finishes every group, and takes the last stone."))

static void
show_steps (const NimTelling *telling)
{
  NimCount rest = telling->facts.position->heaps[0];

  for (NimCount n_made = 1; rest > 0; n_made++)
    {
      NimCount group = nim_fibonacci_floor (rest);

      nim_telling_show_marks (telling, n_made);
      if (group < rest)
        NIM_SAY (telling, "largest-that-fits",
                 /* Translators: the largest Fibonacci number. */
                 _ ("The largest that fits in %llu is %llu, with %llu to spare."), { rest },
                 { group }, { rest - group });
      else
        NIM_SAY (telling, "fits-exactly", _ ("%llu is a Fibonacci number itself."), { group });
      rest -= group;
    }
}

static void
tell_survey (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;

  nim_walkthrough_show (telling->out, position, (NimSpotlight){ NIM_LOOK_STONES });
  NIM_SAY (
      telling, "group-largest-first",
      _ ("Put the stones in groups of Fibonacci numbers: 1, 2, 3, 5, 8, 13 and so on. Always make the largest that fits."));
  if (nim_fibonacci_count_groups (position->heaps[0]) <= MOST_STEPS)
    show_steps (telling);
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  tell_state (telling);
}

static void
tell_where (const NimTelling *telling)
{
  NimCount take = telling->facts.action.take;
  NimCount left = telling->facts.position->heaps[0] - take;

  nim_telling_show_aids (telling, NIM_NO_MOVE);
  if (left == 0)
    {
      NIM_SAY (telling, "all-in-reach", _ ("Every stone is within the limit."));
      return;
    }
  NIM_SAY (
      telling, "groups-far-apart",
      _ ("Two groups are never neighbours among the Fibonacci numbers, so each is more than twice the next."));
  NIM_SAY (telling, "next-out-of-reach",
           _ ("If the smallest goes, the other player cannot finish the group of %llu."),
           { nim_fibonacci_smallest_group (left) });
}

const NimExplainer nim_fibonacci_explainer = {
  .look = NIM_LOOK_GROUPS,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = nim_telling_show_move,
};
