/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "position.h"

#define NIM_NO_MOVE ((NimMove){ 0 })

static inline NimMove
nim_move_take (guint heap, NimCount amount)
{
  return (NimMove){ 1, { { heap, amount, 0 } } };
}

static inline NimMove
nim_move_add (guint heap, NimCount amount)
{
  return (NimMove){ 1, { { heap, 0, amount } } };
}

static inline gboolean
nim_action_is_empty (NimAction action)
{
  return action.take + action.add + action.at == 0;
}

static inline gboolean
nim_move_exists (NimMove move)
{
  return move.n_actions > 0;
}

/* Orders moves as a dictionary would order the heaps that they leave. */
int nim_move_compare (const NimMove *a, const NimMove *b);
gboolean nim_move_equal (NimMove a, NimMove b);

/* The action on @heap, which takes and adds nothing where there is none. */
NimAction nim_move_action (NimMove move, guint heap);

guint nim_move_n_adds (NimMove move);

/* What stays of the heap, in one piece or two. */
NimCount nim_action_leaves (const NimPosition *position, NimAction action);

/* When the move is illegal, @error gives the reason in a player's words. */
gboolean nim_move_check (const NimPosition *position, NimMove move, GError **error);

NimPosition *nim_move_apply (const NimPosition *position, NimMove move);

/* Over all its actions. */
NimCount nim_move_count_taken (NimMove move);

/* The same move, @by heaps further on: between a sum's numbering and that of a part. */
NimMove nim_move_shift (NimMove move, int by);
