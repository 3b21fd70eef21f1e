/* Which steps are done and where the learner left off, kept by ID so that lessons can change. */
#pragma once

#include "lesson.h"

void nim_progress_finish_step (GSettings *settings, const NimLesson *lesson, guint step);
gboolean nim_progress_is_finished (GSettings *settings, const NimLesson *lesson, guint step);
guint nim_progress_count_finished (GSettings *settings, const NimLesson *lesson);

/* The first unfinished step, or the first of all once the lesson is done. */
guint nim_progress_next_step (GSettings *settings, const NimLesson *lesson);

/* With no @lesson, the learner is at the list of lessons. */
void nim_progress_set_bookmark (GSettings *settings, const NimLesson *lesson, guint step);

/* Indexes into the course. FALSE for the list of lessons. */
gboolean nim_progress_get_bookmark (GSettings *settings, guint *lesson, guint *step);
