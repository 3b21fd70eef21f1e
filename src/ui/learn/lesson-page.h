/* A lesson's step beside its board.
 *
 * Signals:
 *   finished   the learner has gone past the last step
 */
#pragma once

#include <adwaita.h>

#include "attempt.h"
#include "board/table.h"

#define NIM_TYPE_LESSON_PAGE (nim_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (NimLessonPage, nim_lesson_page, NIM, LESSON_PAGE, AdwBin)

void nim_lesson_page_set_settings (NimLessonPage *self, GSettings *settings);

/* Borrows @lesson. */
void nim_lesson_page_open (NimLessonPage *self, const NimLesson *lesson, guint step);

NimTable *nim_lesson_page_get_table (NimLessonPage *self);
NimAttempt *nim_lesson_page_get_attempt (NimLessonPage *self);

/* By one task. Nothing is locked: going forward skips a task that is not done. */
void nim_lesson_page_go_forward (NimLessonPage *self);
void nim_lesson_page_go_back (NimLessonPage *self);
gboolean nim_lesson_page_can_go_back (NimLessonPage *self);
