/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules that have a name in place of a list or a limit, and so allow amounts without end. */
#pragma once

#include "game.h"

/* The largest heap under a rule whose values have to be worked out one by one. */
#define NIM_TAKE_RULE_LIMIT 30000

typedef enum
{
  NIM_TAKE_UNNAMED,
  NIM_TAKE_SQUARES,
  NIM_TAKE_PRIMES,
  NIM_TAKE_POWERS,
  NIM_TAKE_HALF, /* any amount, but no more than half the heap */
  NIM_N_TAKE_RULES,
} NimTakeRule;

/* The names that take= and max= accept. Each list ends with NULL. */
extern const char *const nim_take_names[];
extern const char *const nim_max_names[];

/* @name may be NULL. */
NimTakeRule nim_take_rule_find (const char *name);
const char *nim_take_rule_name (NimTakeRule rule);

/* The rest need a heap, or an amount, that passes this. */
gboolean nim_take_rule_check_size (NimTakeRule rule, NimCount size, GError **error);

/* How many of the rule's amounts are @most or less, and the one at @index among them. */
NimCount nim_take_rule_count (NimTakeRule rule, NimCount most);
NimCount nim_take_rule_nth (NimTakeRule rule, NimCount index);

NimCount nim_take_rule_value (NimTakeRule rule, NimCount size);

/* Of the values, and equally of who wins a lone heap under either ending. */
NimPeriod nim_take_rule_period (NimTakeRule rule);

/* The only amount up to half of @size that leaves @value, or 0. */
NimCount nim_half_take_to_value (NimCount size, NimCount value);
