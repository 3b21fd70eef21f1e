/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a move may do to one row. An action takes a run of neighbours, and its @at is how many stay
 * before that run. */
#pragma once

#include "game.h"

/* The parts of a digit: what a move may leave of its row. */
enum
{
  NIM_LEAVES_NOTHING = 1 << 0,
  NIM_LEAVES_ONE_ROW = 1 << 1,
  NIM_LEAVES_TWO_ROWS = 1 << 2,
};

/* An octal code, with a digit for each amount that might be taken. Only Grundy's game has one for
 * taking nothing, and the two rows that it leaves must differ. */
typedef struct
{
  guint8 digits[NIM_MAX_DIGITS + 1];
} NimSplitRule;

static inline gboolean
nim_rule_only_cuts (const NimSplitRule *rule)
{
  return rule->digits[0] != 0;
}

/* Equal for equal rules only: its digits, read as a number in base eight. */
guint nim_rule_code (const NimSplitRule *rule);

guint nim_rule_most_taken (const NimSplitRule *rule);

gboolean nim_rule_allows (const NimSplitRule *rule, NimCount size, NimAction action);

/* Goes on from @action, which may be empty or illegal, to the next legal one along a row of @size.
 * Of those that start at one place, the shortest comes first. */
gboolean nim_rule_next (const NimSplitRule *rule, NimCount size, NimAction *action);

gboolean nim_rule_has_move (const NimSplitRule *rule, NimCount size);

/* The NimAction of a short row, without their mirror images. */
GArray *nim_rule_list_unlike_moves (const NimSplitRule *rule, NimCount size);

/* The most rows that one of @size could ever become. */
NimCount nim_rule_most_rows (const NimSplitRule *rule, NimCount size);
