/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdicts on the positions around one: every size of its first heap or two, with the rest
 * held as they are. */
#pragma once

#include "analysis.h"
#include "conjecture.h"

#define NIM_VERDICT_MAP_MAX_SIDE 32

typedef struct
{
  gboolean exists; /* not every run of numbers is a position of every game */
  NimVerdict verdict;
  gboolean disputed; /* the conjecture says otherwise */
} NimVerdictMapCell;

typedef struct
{
  NimPosition *corner; /* solved, and as large as any cell's */
  NimCount
      held[NIM_BOARD_MAX_HEAPS]; /* the heaps, of which all but two are the same in each cell */
  NimCount first[2];             /* the sizes of heaps A and B in the first cell */
  guint n_across, n_down;
  NimVerdictMapCell cells[];
} NimVerdictMap;

/* Holds @position, which fits the board, and @side sizes of each heap where the board and the
 * search allow. @conjecture may be NULL. May take seconds. */
NimVerdictMap *nim_verdict_map_new (const NimPosition *position, guint side,
                                    const NimConjecture *conjecture, GCancellable *cancellable,
                                    GError **error);
void nim_verdict_map_free (NimVerdictMap *verdicts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimVerdictMap, nim_verdict_map_free)

guint nim_verdict_map_n_cells (const NimVerdictMap *verdicts);

/* NULL where the cell does not exist. */
NimPosition *nim_verdict_map_position (const NimVerdictMap *verdicts, guint cell);

/* Sets *@cell, unless @position is not in it. */
gboolean nim_verdict_map_find (const NimVerdictMap *verdicts, const NimPosition *position,
                               guint *cell);
