/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a move in a row is chosen, by pointer and by keyboard. */
#pragma once

#include "screen.h"

/* The amount of a hit on the pin or stone at @index: the legal runs that pass through it. A click
 * is not shown the position, so this is how it knows them. */
NimCount nim_rows_runs_through (const NimPosition *position, guint row, guint index);

NimFigure nim_rows_plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key);
NimAction nim_rows_click_run (NimAction chosen, const NimHit *hit);
NimAction nim_rows_step (const NimPosition *position, NimAction chosen, gboolean back);
NimAction nim_rows_type (const NimPosition *position, NimAction chosen, NimCount number);
NimCount nim_rows_typed (const NimPosition *position, NimAction action);
char *nim_rows_label (const NimPosition *position, NimAction action);
NimPosition *nim_rows_edit (const NimPosition *position, const NimHit *hit);

/* The fields of a NimGameScreen that they all share. */
#define NIM_ROWS_SCREEN                                                                            \
  .second_view_needs = NIM_IDEA_VALUES, .label = nim_rows_label, .figure = nim_rows_plan_figure,   \
  .step = nim_rows_step, .type = nim_rows_type, .typed = nim_rows_typed, .edit = nim_rows_edit
