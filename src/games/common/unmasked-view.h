/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game in disguise, drawn as the Nim heaps that its pieces are; and the aids that lead there from
 * the game's own board. */
#pragma once

#include "screen.h"

/* In units of text. */
#define NIM_LEFTOVERS_LEGEND_HEIGHT 1.5

/* For a screen's viewer: the second view, or NULL where the heaps are not known or would not fit.
 */
const NimViewer *nim_unmasked_viewer (const NimPosition *position, NimView view);

/* Whether the game's own board is to show its pieces' values. */
gboolean nim_scene_shows_values (const NimScene *scene);

/* The value of the piece of @heap, as the previewed move leaves it. */
NimCount nim_scene_piece_value (const NimScene *scene, guint heap);

/* Stone @index of the hidden heap of @piece. It flies from @place to that heap when the view
 * changes. */
void nim_draw_hidden_stone (NimLayout *layout, NimPiece piece, NimCount index, NimRect place);

/* All of the stones that the previewed move leaves in it, in a line across the middle of @box. */
void nim_draw_hidden_heap (NimLayout *layout, NimPiece piece, NimRect box);

/* A line that says which groups have no partner, if the values are on show. */
void nim_draw_leftovers_legend (NimLayout *layout, double top);

/* A NimViewer's describe_heap and describe_aids. */
void nim_describe_piece (GString *text, const NimScene *scene, guint heap);
void nim_describe_leftovers (GString *text, const NimScene *scene, const NimPosition *after);
