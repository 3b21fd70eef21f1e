/* The verdicts on the positions around one: every size of its first heap or two, with the rest
 * held as they are. */
#pragma once

#include "analysis.h"
#include "conjecture.h"

#define NIM_ATLAS_MAX_SIDE 32

typedef struct
{
  NimVerdict verdict;
  gboolean disputed; /* the conjecture says otherwise */
} NimAtlasCell;

typedef struct
{
  NimPosition *corner; /* the last cell's */
  NimCount first[2];   /* the sizes of heaps A and B in the first cell */
  guint n_across, n_down;
  NimAtlasCell cells[];
} NimAtlas;

/* Holds @position, which fits the board, and @side sizes of each heap where the board and the
 * search allow. @conjecture may be NULL. May take seconds. */
NimAtlas *nim_atlas_new (const NimPosition *position, guint side, const NimConjecture *conjecture,
                         GCancellable *cancellable, GError **error);
void nim_atlas_free (NimAtlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimAtlas, nim_atlas_free)

guint nim_atlas_n_cells (const NimAtlas *atlas);
NimPosition *nim_atlas_position (const NimAtlas *atlas, guint cell);

/* Sets *@cell, unless @position is not in it. */
gboolean nim_atlas_find (const NimAtlas *atlas, const NimPosition *position, guint *cell);
