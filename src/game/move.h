#pragma once

#include "position.h"

/* A move that takes nothing stands for "no move". */
typedef struct
{
  guint heap;
  NimCount take;
} NimMove;

#define NIM_NO_MOVE ((NimMove){ 0, 0 })

static inline gboolean
nim_move_equal (NimMove a, NimMove b)
{
  return a.heap == b.heap && a.take == b.take;
}

/* The most that a legal move takes from @heap. */
NimCount nim_move_largest_take (const NimPosition *position, guint heap);

/* When the move is illegal, @error gives the reason in a player's words. */
gboolean nim_move_check (const NimPosition *position, NimMove move, GError **error);

NimPosition *nim_move_apply (const NimPosition *position, NimMove move);

/* Steps *@move, which starts as NIM_NO_MOVE, through the legal moves. There can be too many to
 * list. */
gboolean nim_move_next (const NimPosition *position, NimMove *move);
