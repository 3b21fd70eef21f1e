/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "explainer.h"
#include "kayles.h"

extern const NimExplainer nim_explainer_twin_rows;

/* Which lengths of row have no twin; with @now, as the result of a move. */
NimClaim nim_claim_twins (const NimPosition *position, gboolean now);

/* Whether every row has a twin, or else a @twinning move gives it one. */
gboolean nim_twins_settle (const NimPosition *position, NimMove *twinning);
