/* Who wins with perfect play. The window never calls these: it asks through consult.h. */
#pragma once

#include "move.h"

gboolean nim_mover_wins (const NimPosition *position);

/* Up to @limit winning moves, as NimMove, in heap order. */
GArray *nim_winning_moves (const NimPosition *position, guint limit);

gboolean nim_move_wins (const NimPosition *position, NimMove move);
