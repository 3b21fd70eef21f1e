/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board of a game of rows that split. */
#pragma once

#include "alley.h"

/* In units of text. There is room for two under the alley. */
#define NIM_ROWS_LEGEND_HEIGHT 1.5

/* With @values, the aids are the strip of values and the hidden heaps. Without, there are none, and
 * the game may draw its own over the alley that is returned. */
NimAlley nim_draw_rows (NimLayout *layout, const NimRowLook *look, gboolean values);
double nim_rows_least_height (const NimScene *scene, const NimRowLook *look, gboolean values,
                              double width, double em);

/* A NimViewer's describe_heap. */
void nim_rows_describe_row (GString *text, const NimScene *scene, guint row);
