/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A strip of numbered squares, which wraps where it is too long for the board. */
#pragma once

#include "layout.h"

/* In units of text. */
#define NIM_STRIP_NOTE_HEIGHT 1.9

typedef struct
{
  double depth; /* of a square, in pitches */
  /* The aids are rows under the whole strip, and not notes under each of its lines. */
  gboolean unrolls;
} NimStripStyle;

typedef struct
{
  NimStripStyle style;
  guint first, last; /* squares */
  guint per_line, n_lines;
  double x, y, pitch;
  double line_height;
  double row_height; /* of an unrolled heap */
} NimStrip;

NimStrip nim_strip_fit (const NimLayout *layout, NimStripStyle style);
double nim_strip_least_height (const NimScene *scene, NimStripStyle style, double width, double em);

NimRect nim_strip_square (const NimStrip *strip, NimCount square);

/* Where a coin lies that is alone on @square. */
NimRect nim_strip_coin (const NimStrip *strip, NimCount square);

/* The room for the letters over @square, and for its number under it. */
NimRect nim_strip_letter_box (const NimLayout *layout, const NimStrip *strip, NimCount square);
NimRect nim_strip_number_box (const NimLayout *layout, const NimStrip *strip, NimCount square);

/* With its number. Any @ink but the dim one picks it out. */
void nim_strip_draw_square (NimLayout *layout, const NimStrip *strip, NimCount square, NimInk ink);

/* Makes @square and its number the area of @hit. */
void nim_strip_add_hit (NimLayout *layout, const NimStrip *strip, NimCount square, NimHit hit);

/* If the values are on show: the unrolled heaps, in a style that has them, and the legend. */
void nim_strip_draw_aids (NimLayout *layout, const NimStrip *strip);
