/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One task: its board, and under that the prompt, the answers and the feedback. Hints go beside it,
 * under the text that a lesson or Practice puts there.
 *
 * Signals:
 *   next     the Continue button was pressed
 *   detour   the button for another way was pressed
 */
#pragma once

#include <adwaita.h>

#include "attempt.h"
#include "board/board-pane.h"
#include "lesson.h"

#define NIM_TYPE_TASK_VIEW (nim_task_view_get_type ())
G_DECLARE_FINAL_TYPE (NimTaskView, nim_task_view, NIM, TASK_VIEW, AdwBin)

/* Borrows @task. With @from_top the text above it is new too. */
void nim_task_view_begin (NimTaskView *self, const NimTask *task, NimIdeas ideas,
                          const char *heading, gboolean from_top);

void nim_task_view_set_next_label (NimTaskView *self, const char *label);

/* Offers another way under the feedback; with NULL, none. */
void nim_task_view_set_detour_label (NimTaskView *self, const char *label);

/* Whether an arrow shows the move, in the tasks that begin from now on. */
void nim_task_view_set_guides (NimTaskView *self, gboolean guides);

/* A lesson's view offers another go at a challenge that needed help. */
void nim_task_view_set_lesson (NimTaskView *self, const NimLesson *lesson);

/* For a screen reader: the board, the prompt, its options, and any rules or keys that have not been
 * told. */
char *nim_task_view_tell_news (NimTaskView *self);

/* Adds a line to @text for each visible label that introduces a step. */
void nim_add_step_text (GString *text, GtkLabel *title, GtkBox *paragraphs, GtkLabel *statement);

NimBoardPane *nim_task_view_get_pane (NimTaskView *self);
NimAttempt *nim_task_view_get_attempt (NimTaskView *self);
