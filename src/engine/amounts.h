/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many may be taken at once, for the games that have the words max and take. */
#pragma once

#include "spelling.h"
#include "take-rules.h"
#include "take-set.h"

/* At most one of the three is set. All zero allows any amount. */
typedef struct
{
  NimCount max;
  NimTakeSet *takes; /* the only ones allowed, or NULL */
  NimTakeRule rule;
} NimAmounts;

/* For a game's table of words: these two, in this order. @rule_names may be NULL. */
#define NIM_MAX_WORD(label, rule_names)                                                            \
  {                                                                                                \
    "max", NIM_FORM_NUMBER, "max=3", 1, NIM_MAX_STONES, label, .excludes = { "take" },             \
                                                               .names = (rule_names)               \
  }
#define NIM_TAKE_WORD(label, rule_names)                                                           \
  {                                                                                                \
    "take", NIM_FORM_LIST, "take=1,3,4", 1, NIM_MAX_AMOUNT, label, .names = (rule_names)           \
  }

/* Both hold a reference to any set. */
NimAmounts nim_amounts_read (const NimSpelling *spelling);
NimAmounts nim_amounts_copy (NimAmounts amounts);
void nim_amounts_clear (NimAmounts *amounts);

/* @words are the two above. */
void nim_amounts_spell (NimAmounts amounts, const NimWord *words, NimCount default_max,
                        NimSpelling *spelling);

/* Lowers the limit at random, for a fresh game. */
void nim_amounts_vary (NimAmounts *amounts, GRand *dice);

/* Whether a heap's value is neither its size nor a remainder of it, but is read from a strip. */
gboolean nim_amounts_use_strip (NimAmounts amounts);

/* All of a heap of @size, or under max=half its half. The calls that have no size ignore this. */
NimCount nim_amounts_spare (NimAmounts amounts, NimCount size);

/* How many moves a heap of @size has: they take the first so many amounts. */
NimCount nim_amounts_count_moves (NimAmounts amounts, NimCount size);

/* The smallest heap that has a move. */
NimCount nim_amounts_least_heap (NimAmounts amounts);

NimCount nim_amounts_least (NimAmounts amounts);
gboolean nim_amounts_allow (NimAmounts amounts, NimCount amount);

/* The least allowed amount above @amount, and the greatest up to it; 0 when there is none. */
NimCount nim_amounts_next (NimAmounts amounts, NimCount amount);
NimCount nim_amounts_floor (NimAmounts amounts, NimCount amount);

/* The next above @amount, allowed or not; or the next allowed one below it that is within @most. */
NimCount nim_amounts_step (NimAmounts amounts, NimCount amount, NimCount most, gboolean down);

/* How many of the allowed amounts are @most or less, and the one at @index among them. */
NimCount nim_amounts_count (NimAmounts amounts, NimCount most);
NimCount nim_amounts_nth (NimAmounts amounts, NimCount index);

/* Makes the values known up to @size. Those of the board's sizes always are. */
gboolean nim_amounts_extend (NimAmounts amounts, NimCount size, GCancellable *cancellable,
                             GError **error);

/* Of a heap of @size: itself, its remainder under a limit, or what a set or a rule makes it. */
NimCount nim_amounts_value (NimAmounts amounts, NimCount size);

/* Of the values, if one is proved. */
NimPeriod nim_amounts_period (NimAmounts amounts);

/* Of who wins a lone heap whose value is read from a strip. */
NimPeriod nim_amounts_period_of_marks (NimAmounts amounts, gboolean misere);
