/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The strip of values, and the moves from which its next value is found. */
#pragma once

#include "alley.h"

/* Whether a hint or a task is building the strip, and if so which @size it has come to. */
gboolean nim_scene_builds_strip (const NimScene *scene, NimCount *size);

double nim_value_strip_height (const NimScene *scene, double width, double unit);
void nim_draw_value_strip (NimLayout *layout); /* along the top */

/* Every move in a row of @size, each with the value that it leaves. */
double nim_row_moves_height (const NimScene *scene, NimCount size, double width, double unit);
void nim_draw_row_moves (NimLayout *layout, const NimRowLook *look, NimCount size, NimRect room);
