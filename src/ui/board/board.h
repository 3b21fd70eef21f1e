/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paints a scene, animates from one to the next, and reports where it is clicked.
 *
 * Signals:
 *   clicked (hit)   a const NimHit *, or NULL for the bare board
 */
#pragma once

#include <adwaita.h>

#include "views.h"

#define NIM_TYPE_BOARD (nim_board_get_type ())
G_DECLARE_FINAL_TYPE (NimBoard, nim_board, NIM, BOARD, GtkWidget)

void nim_board_set_scene (NimBoard *self, const NimScene *scene);
const NimScene *nim_board_get_scene (NimBoard *self);

/* Whether the pointer lights up what it would choose. */
void nim_board_set_inviting (NimBoard *self, gboolean inviting);

/* The scenes to come do not rename the heap with the focus, which would cut speech short. */
void nim_board_set_hushed (NimBoard *self, gboolean hushed);

/* Stones that the next scene lacks travel to @bowl. */
void nim_board_set_bowl (NimBoard *self, GtkWidget *bowl);

/* Whether stones can be dragged apart, which counts as a click on them. */
void nim_board_set_pulls (NimBoard *self, gboolean pulls);

/* Shows a newcomer where to click for @action; an empty one stops that. */
void nim_board_point_at (NimBoard *self, NimAction action);

/* The heap that has the focus, or gets it next. */
guint nim_board_get_heap (NimBoard *self);
void nim_board_focus_heap (NimBoard *self, guint heap);

/* The keyboard's cursor among the groups of that heap, for tasks that pick groups. */
void nim_board_set_has_cursor (NimBoard *self, gboolean has_cursor);
const NimHit *nim_board_get_cursor (NimBoard *self);
char *nim_board_describe_cursor_place (NimBoard *self);
void nim_board_step_cursor (NimBoard *self, int steps);
gboolean nim_board_seek_cursor (NimBoard *self, NimCount size);
