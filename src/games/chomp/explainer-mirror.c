/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An L with equal arms, in which one player can copy the other. */

#include <glib/gi18n.h>

#include "explainers.h"

NIM_DEFINE_TELL (
    tell_advice, "look-for-arms",
    _ ("Look for an L with the poison at its corner. If its arms are equal, each mirrors the other."))

NIM_DEFINE_TELL (tell_trap, "arms-part",
                 _ ("A bite shortens just one arm, so it always makes them unequal."))

NIM_DEFINE_TELL (
    tell_reason, "copy-in-arm",
    _ ("The answer is to copy that bite in the other arm. So the player who copies always has a move, until only the poison is left."))

static void
tell_where (const NimTelling *telling)
{
  nim_telling_show_heaps_aided (telling, NIM_HEAP_LIT, 0);
  NIM_SAY (telling, "arms-by-row", _ ("One bite from row %s leaves an L with equal arms."),
           NIM_HEAPS_OF (telling->facts.move));
}

static void
tell_examples (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;

  nim_telling_show_example (telling, nim_move_take (0, position->heaps[0] / 2));
}

const NimExplainer nim_explainer_chomp_mirror = {
  .look = NIM_LOOK_STONES,
  .advice = tell_advice,
  .state = nim_chomp_tell_pattern,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = nim_chomp_show_pattern,
  .where = tell_where,
  .what = nim_telling_show_move,
  .examples = tell_examples,
};
