/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game of one's own: for each of a few amounts, whether a move may take it from a row, and
 * whether that splits the row. It is spelt as an octal game. */
#pragma once

#include "position.h"

#define NIM_INVENTION_AMOUNTS 3

typedef enum
{
  NIM_SPLITS_NEVER,
  NIM_SPLITS_MAY,
  NIM_SPLITS_MUST,
  NIM_SPLITS_OTHERWISE, /* in a way that only the notation can say */
} NimSplitting;

typedef struct
{
  gboolean allowed;
  NimSplitting splitting;
} NimTaking;

/* Whether @position is of a game whose heaps have values that are worth plotting. */
gboolean nim_invention_has_plot (const NimPosition *position);

/* Nothing is allowed unless @position is of an octal game. */
NimTaking nim_invention_get (const NimPosition *position, guint amount);

/* An octal game that differs from @position only in what taking @amount does. Any other game gives
 * way to one fresh row. */
NimPosition *nim_invention_set (const NimPosition *position, guint amount, NimTaking taking);

NimPosition *nim_invention_start (void);
