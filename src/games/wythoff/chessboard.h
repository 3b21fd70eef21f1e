/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The chequered grid, with its corner at the bottom left and numbers along two edges. */
#pragma once

#include "layout.h"
#include "wythoff.h"

#define NIM_NO_NUMBER G_MAXUINT /* for an edge with none to pick out */

typedef struct
{
  guint n_columns, n_rows;
  double pitch;
  double unit;    /* of its text */
  NimRect bounds; /* of the squares */
  double bottom;  /* under its numbers */
} NimChessboard;

/* The game's first position decides how many squares there are. */
NimChessboard nim_chessboard_fit (const NimLayout *layout);
double nim_chessboard_least_height (const NimScene *scene, double width, double em);

/* The number of its last column. */
NimCount nim_chessboard_furthest (const NimScene *scene);

NimRect nim_chessboard_place (const NimChessboard *board, NimSquare square);

/* Its edges pick out the numbers of @noted, in @ink. */
void nim_chessboard_draw (NimLayout *layout, const NimChessboard *board, NimSquare noted,
                          NimInk ink);
