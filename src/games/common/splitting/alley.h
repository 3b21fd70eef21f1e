/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the rows stand on the board. Each pin or stone stays where it first stood, and a lane joins
 * those that are still one row. */
#pragma once

#include "layout.h"
#include "splitting.h"

/* In units of text. */
#define NIM_ROW_LABEL_HEIGHT 1.5
#define NIM_ROW_NUMBER_HEIGHT 1.3
#define NIM_LEGIBLE_ROW_PITCH 1.7

/* What the rows are made of. The lengths are in pitches. */
typedef struct
{
  const struct NimFigurine *figurine;
  double width, height;
  double lane_height;
} NimRowLook;

typedef struct
{
  guint8 line, column;
} NimAlleyCell;

typedef struct
{
  const NimRowLook *look;
  double unit;
  double below; /* the height kept free under each line's numbers */

  /* Set by fitting. */
  guint n_lines, widest;
  NimAlleyCell cells[NIM_MOST_IN_ROWS]; /* by place */
  NimAlleyCell slots[NIM_MOST_IN_ROWS]; /* by row: where it can grow, in the editor */
  double pitch, x, y, height;
} NimAlley;

/* The position whose rows the alley is laid out for. */
const NimPosition *nim_alley_start (const NimScene *scene);

void nim_alley_fit (NimAlley *alley, const NimScene *scene, NimRect room, double largest_pitch);
double nim_alley_least_height (NimAlley alley, const NimScene *scene, double width, double pitch);

/* The part of a lane that one pin or stone has. */
NimRect nim_alley_cell (const NimAlley *alley, NimAlleyCell cell);
NimRect nim_alley_spot (const NimAlley *alley, guint place);

/* The lane of the places from *@place up to @end, or of as many as are on one line. Moves *@place
 * on past them. */
NimRect nim_alley_next_lane (const NimAlley *alley, guint *place, guint end);

/* Draws a pin or stone that stands on @spot. */
void nim_draw_in_row (NimLayout *layout, const NimRowLook *look, NimCount id, NimInk ink,
                      NimRect spot);
