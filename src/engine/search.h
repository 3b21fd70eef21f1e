/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stands in for a theory, in a game for two: it finds values under the normal ending, and who wins
 * under the misère one. A game that uses it gives nim_search_clear() as its clear_solution. */
#pragma once

#include "game.h"

#define NIM_SEARCH_BUDGET 2000000 /* moves */

gboolean nim_search_solve (const NimPosition *position, GCancellable *cancellable, GError **error);
gboolean nim_search_mover_wins (const NimPosition *position);

/* For a game that is all one piece. Its value is 0 unless it has been searched. */
NimPiece nim_search_piece (const NimPosition *position, guint heap);

/* Searches @n_parts positions, within one budget, and keeps what it finds with @owner. */
gboolean nim_search_solve_parts (const NimPosition *owner, const NimPosition *const *parts,
                                 guint n_parts, GCancellable *cancellable, GError **error);
NimCount nim_search_value (const NimPosition *owner, const NimPosition *part);

void nim_search_clear (gpointer solution);

/* Sets the error for a search that has followed its @budget of moves. */
gboolean nim_search_refuse (int budget, GError **error);
