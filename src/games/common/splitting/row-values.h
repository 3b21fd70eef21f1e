/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value of each size of row under one rule. Any thread may ask, and only extending can wait. */
#pragma once

#include "split-rule.h"

#define NIM_LONGEST_UNPROVED_ROW 30000

typedef struct NimRowValues NimRowValues;

/* A new reference. Positions with one rule share what has been worked out for it. */
NimRowValues *nim_row_values_obtain (const NimSplitRule *rule);
NimRowValues *nim_row_values_ref (NimRowValues *values);
void nim_row_values_unref (NimRowValues *values);

const NimSplitRule *nim_row_values_rule (const NimRowValues *values);

/* Makes them known up to @size. Those of the board's sizes always are. */
gboolean nim_row_values_extend (NimRowValues *values, NimCount size, GCancellable *cancellable,
                                GError **error);

NimCount nim_row_values_get (const NimRowValues *values, NimCount size);

/* Only one that has been proved. */
NimPeriod nim_row_values_period (const NimRowValues *values);

/* The longest row whose value the proof of @period uses. */
NimCount nim_longest_row_in_proof (const NimSplitRule *rule, NimPeriod period);

NimCount nim_row_values_longest_tried (const NimRowValues *values);

/* Whether it is one of the games in which no search has ever found a period. */
gboolean nim_period_is_open_question (const NimSplitRule *rule);

/* The least size of the first part, from @least on, with which two rows of @total in all have
 * @value; or @total if there is none. @least is at least 1. */
NimCount nim_row_values_find_split (const NimRowValues *values, NimCount total, NimCount least,
                                    NimCount value);
