/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nim's ways of seeing a position, and the words that they share. */
#pragma once

#include "explainer.h"
#include "rules.h"

extern const NimExplainer nim_explainer_adds;
extern const NimExplainer nim_explainer_mirror;
extern const NimExplainer nim_explainer_pairs;
extern const NimExplainer nim_explainer_rounds;
extern const NimExplainer nim_explainer_search;
extern const NimExplainer nim_explainer_singles;
extern const NimExplainer nim_explainer_stages;
extern const NimExplainer nim_explainer_strip;
extern const NimExplainer nim_explainer_teams;

/* Picks a sentence by what stands in the columns. */
#define NIM_IF_VALUES(...) NIM_IF ("values", nim_uses_strip (telling->facts.position), __VA_ARGS__)
#define NIM_BY_VALUES(for_heaps, for_remainders, for_values)                                       \
  NIM_IF_VALUES (for_values,                                                                       \
                 NIM_IF ("remainders", nim_position_has_rounds (telling->facts.position),          \
                         for_remainders, for_heaps))

/* Whether those are remainders or values, and not the heaps themselves. */
gboolean nim_telling_is_reduced (const NimTelling *telling);

void nim_choose_heaps_explainer (NimTelling *telling);

/* A beat that previews the winning move, and says what the heap's value must become. */
void nim_telling_show_target (const NimTelling *telling);

/* Lists the remainders or values, where the rules call for them. Returns whether it did. */
gboolean nim_telling_say_values (const NimTelling *telling);

/* Beats that turn the heaps into remainders or values, where the rules call for that. */
void nim_telling_show_values (const NimTelling *telling);

/* Beats that work out the values of a set of amounts. In explainer-strip.c. */
void nim_telling_show_strip_of_values (const NimTelling *telling);

/* A beat that lights the heaps of the winning move and names them. */
void nim_telling_show_heaps (const NimTelling *telling);

/* Says to try the heaps of the winning move. */
void nim_telling_say_heaps (const NimTelling *telling);

/* A beat that previews the winning move in a lone heap, and says what it leaves. */
void nim_telling_show_size_left (const NimTelling *telling);

/* Which columns do not make full teams; with @now, as the result of a move. */
NimClaim nim_claim_teams (const NimPosition *position, gboolean now);

/* In amount-phrases.c. The first is the whole rule, and the second follows another. */
char *nim_phrase_taking (NimAmounts amounts, gboolean lone);
char *nim_phrase_amounts (NimAmounts amounts);
char *nim_describe_heaps_period (const NimPosition *position);

/* In move-phrases.c. */
NimClaim nim_claim_heaps_move (const NimPosition *position, NimMove move, NimWording wording);
char *nim_preview_heaps_move (const NimPosition *position, NimMove move, gboolean groups);
char *nim_phrase_move_briefly (const NimPosition *position, NimMove move); /* "A −2, C +1" */

/* In diagnosis.c and tables.c. */
NimMistake nim_diagnose_heaps (const NimPosition *position, NimMove move, NimIdeas ideas);
void nim_tabulate_heaps (GPtrArray *table, const NimPosition *position);
