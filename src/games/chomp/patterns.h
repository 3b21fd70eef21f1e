/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bars that can be settled at sight under the normal ending. Hints and aids share them. */
#pragma once

#include "chomp.h"
#include "claim.h"

typedef enum
{
  NIM_CHOMP_NO_PATTERN,
  NIM_CHOMP_MIRROR,    /* an L, or a bar that one bite makes an L with equal arms */
  NIM_CHOMP_STEP,      /* two rows, or a bar that one bite makes a step */
  NIM_CHOMP_RECTANGLE, /* of any other shape */
} NimChompKind;

typedef struct
{
  NimChompKind kind;
  gboolean in_columns;    /* a step's two lines are columns, not rows */
  NimCount first, second; /* the arms across and down, without the poison; or those two lines */
  gboolean has_more;      /* there are squares outside them */
  gboolean is_made;       /* the bar is an L with equal arms, or a step, so the mover loses */
  NimMove move;           /* that makes it one */
} NimChompPattern;

/* A single row or column has none: one bite wins it. */
NimChompPattern nim_chomp_find_pattern (const NimPosition *position);

/* How a mirror or a step stands; with @now, as the result of a move. */
NimClaim nim_chomp_claim_pattern (NimChompPattern pattern, gboolean now);

/* The move from square @place of row @line, or with @in_columns of that column. */
NimMove nim_chomp_bite_line (const NimPosition *position, gboolean in_columns, guint line,
                             NimCount place);
