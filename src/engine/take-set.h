/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The amounts that take= allows, and the value that they give each size of heap. */
#pragma once

#include "game.h"

/* The most values that are worked out in search of a period. */
#define NIM_PERIOD_BUDGET (1 << 23)

typedef struct NimValues NimValues;

typedef struct
{
  guint n_amounts;
  NimCount amounts[NIM_MAX_AMOUNTS]; /* rising */

  /* Private. */
  NimValues *near;
  NimValues *far;
} NimTakeSet;

/* @amounts rise, and are within the limits. */
NimTakeSet *nim_take_set_new (const NimCount *amounts, guint n_amounts);
NimTakeSet *nim_take_set_ref (NimTakeSet *set);
void nim_take_set_unref (NimTakeSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimTakeSet, nim_take_set_unref)

/* Makes the values known up to @size. Those of the board's sizes always are. */
gboolean nim_take_set_extend (NimTakeSet *set, NimCount size, GCancellable *cancellable,
                              GError **error);

/* The smallest value that no move from @size leaves: its Grundy value. */
NimCount nim_take_set_value (const NimTakeSet *set, NimCount size);

NimPeriod nim_take_set_period (const NimTakeSet *set);

/* That of who wins a lone heap, which may start sooner and be shorter than that of the values. */
NimPeriod nim_take_set_period_of_marks (const NimTakeSet *set, gboolean misere);

/* The smallest size that the period gives the same value as @size. */
NimCount nim_period_fold (NimPeriod period, NimCount size);

/* "1, 3 or 4" */
char *nim_take_set_choices (const NimTakeSet *set);
