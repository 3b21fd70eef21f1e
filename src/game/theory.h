/* What a family of games must supply to be solved. Private to this layer: see analysis.h. */
#pragma once

#include "move.h"

typedef struct
{
  gboolean (*mover_wins) (const NimPosition *position);
  /* Appends to @moves, in heap order, until it holds @limit. */
  void (*add_winning_moves) (const NimPosition *position, GArray *moves, guint limit);
} NimTheory;

extern const NimTheory nim_theory_nim;
