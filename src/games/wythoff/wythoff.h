/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wythoff's game, as a queen that heads for the corner (0, 0). Heap 0 is its column and heap 1 its
 * row. A diagonal move is one action, on heap 0, whose @at is 1. */
#pragma once

#include "losing-squares.h"
#include "move.h"

#define NIM_FURTHEST_SQUARE 40 /* on the board */

typedef enum
{
  NIM_WAY_LEFT,
  NIM_WAY_DOWN,
  NIM_WAY_DIAGONAL,
  NIM_N_WAYS,
} NimWay;

extern const NimGame nim_game_wythoff;
extern const struct NimWords nim_wythoff_words;
extern const struct NimGameScreen nim_wythoff_screen;
extern const struct NimTaskKit nim_wythoff_tasks;

static inline NimSquare
nim_queen_square (const NimPosition *position)
{
  return (NimSquare){ position->heaps[0], position->heaps[1] };
}

static inline NimAction
nim_queen_action (NimWay way, NimCount distance)
{
  return (NimAction){ way == NIM_WAY_DOWN, distance, .at = way == NIM_WAY_DIAGONAL };
}

static inline NimWay
nim_queen_way (NimAction action)
{
  return action.at > 0 ? NIM_WAY_DIAGONAL : action.heap == 0 ? NIM_WAY_LEFT : NIM_WAY_DOWN;
}

/* A bit for each heap that a move this way changes. */
static inline guint
nim_way_heaps (NimWay way)
{
  return way == NIM_WAY_DIAGONAL ? 3 : way == NIM_WAY_DOWN ? 2 : 1;
}

/* How many squares lie that way, before the edge. */
NimCount nim_queen_range (const NimPosition *position, NimWay way);

/* Where the legal @action puts it. */
NimSquare nim_queen_landing (const NimPosition *position, NimAction action);
