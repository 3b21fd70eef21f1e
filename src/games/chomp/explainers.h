/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "explainer.h"
#include "patterns.h"

extern const NimExplainer nim_explainer_chomp_mirror, nim_explainer_chomp_step,
    nim_explainer_chomp_stealing;

/* The state and the survey, for the mirror and the step alike. */

static inline void
nim_chomp_tell_pattern (const NimTelling *telling)
{
  nim_telling_say (telling,
                   nim_chomp_claim_pattern (nim_chomp_find_pattern (telling->facts.position),
                                            telling->follows_move));
}

static inline void
nim_chomp_show_pattern (const NimTelling *telling)
{
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  nim_chomp_tell_pattern (telling);
}
