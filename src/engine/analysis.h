/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who wins with perfect play. The window never calls these: it asks through advice.h. */
#pragma once

#include "move.h"

/* Comes first. It may take seconds, or refuse; once it has passed, the calls below are quick and
 * cannot fail, for @position and for every position that is then made from it by moves. */
gboolean nim_solve (const NimPosition *position, GCancellable *cancellable, GError **error);

/* Whether the mover can force a win, whatever the others do. */
gboolean nim_mover_wins (const NimPosition *position);

NimVerdict nim_mover_verdict (const NimPosition *position);

/* How things stand for the player whose move led to @position. */
NimVerdict nim_last_mover_verdict (const NimPosition *position);

/* Up to @limit winning moves, as NimMove, in the order of nim_move_compare(). */
GArray *nim_winning_moves (const NimPosition *position, guint limit);

/* The same as people list them, which on a track is by the number reached. */
GArray *nim_list_winning_moves (const NimPosition *position, guint limit);

gboolean nim_move_wins (const NimPosition *position, NimMove move);

/* For games with no quicker way to add their winning moves. */
void nim_try_each_move (const NimPosition *position, GArray *moves, guint limit);

/* The same for a game with add_moves_to_value, whose misère ending is searched. */
void nim_add_winning_moves_by_value (const NimPosition *position, GArray *moves, guint limit);

/* FALSE unless the verdict has made the value known. */
gboolean nim_find_value (const NimPosition *position, NimCount *value);
