/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two rows or two columns, of which one player keeps the first a square longer. */

#include <glib/gi18n.h>

#include "explainers.h"

static void
tell_advice (const NimTelling *telling)
{
  NIM_SAY (telling, "look-for-step",
           NIM_IF ("in-columns", nim_chomp_find_pattern (telling->facts.position).in_columns,
                   /* Translators: a step as in a staircase. */
                   _ ("Look for a step: just two columns, with the left one a square longer."),
                   _ ("Look for a step: just two rows, with the top one a square longer.")));
}

NIM_DEFINE_TELL (
    tell_trap, "step-breaks",
    _ ("Every bite spoils the step: the two lengths become equal, or differ by more than 1."))

NIM_DEFINE_TELL (
    tell_reason, "mend-step",
    _ ("One bite always answers that, with a smaller step or by leaving only the poison. So the player who makes the steps wins."))

static void
tell_where (const NimTelling *telling)
{
  nim_telling_show_heaps_aided (telling, NIM_HEAP_LIT, 0);
  NIM_SAY (telling, "step-by-row", _ ("One bite from row %s leaves a step."),
           NIM_HEAPS_OF (telling->facts.move));
}

/* One of each way to spoil it. */
static void
tell_examples (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  NimChompPattern step = nim_chomp_find_pattern (position);

  nim_telling_show_example (telling,
                            nim_chomp_bite_line (position, step.in_columns, 0, step.second));
  nim_telling_show_example (telling,
                            nim_chomp_bite_line (position, step.in_columns, 1, step.second - 1));
}

const NimExplainer nim_explainer_chomp_step = {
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
