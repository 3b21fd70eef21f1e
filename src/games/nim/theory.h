/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a family of rules must supply to be solved. */
#pragma once

#include "analysis.h"
#include "rules.h"

typedef struct
{
  gboolean (*mover_wins) (const NimPosition *position);
  /* Appends to @moves until it holds @limit. */
  void (*add_winning_moves) (const NimPosition *position, GArray *moves, guint limit);
  /* Any slow work that the two above rely on. May be NULL. */
  gboolean (*solve) (const NimPosition *position, GCancellable *cancellable, GError **error);
  gboolean board_sizes_only;
} NimTheory;

extern const NimTheory nim_theory_nim;
extern const NimTheory nim_theory_stages;
extern const NimTheory nim_theory_cuts;
extern const NimTheory nim_theory_teams;
extern const NimTheory nim_theory_search;

/* In theory-nim.c, for the rules that it covers. */
void nim_heaps_add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves,
                                   guint limit);
