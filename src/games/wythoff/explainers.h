/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "explainer.h"
#include "wythoff.h"

extern const NimExplainer nim_explainer_sweep;

/* "(4, 6)", as a term of a claim and as text. */
NimTerm nim_square_term (NimSquare square);
char *nim_phrase_square (NimSquare square);

/* The losing squares on or above the diagonal whose gaps run from @first to before @end. They are
 * on the board. */
NimTerm nim_losing_squares_term (guint first, guint end);

/* Whether the queen is on a losing square; with @now, as the result of a move. */
NimClaim nim_claim_queen_square (const NimPosition *position, gboolean now);

/* A beat that lights the line along which the queen wins. */
void nim_telling_show_line (const NimTelling *telling);
