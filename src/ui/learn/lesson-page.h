/* A lesson's steps beside the board.
 *
 * Signals:
 *   finished (n_left)   the learner has gone past the last step, with so many not done
 */
#pragma once

#include <adwaita.h>

#include "learner.h"
#include "task-view.h"

#define NIM_TYPE_LESSON_PAGE (nim_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (NimLessonPage, nim_lesson_page, NIM, LESSON_PAGE, AdwBin)

void nim_lesson_page_set_learner (NimLessonPage *self, NimLearner *learner);

/* Borrows @lesson until another is opened. */
void nim_lesson_page_open (NimLessonPage *self, const NimLesson *lesson, guint step);

const NimLesson *nim_lesson_page_get_lesson (NimLessonPage *self, guint *step);

void nim_lesson_page_go_forward (NimLessonPage *self);
void nim_lesson_page_go_back (NimLessonPage *self);
gboolean nim_lesson_page_can_go_back (NimLessonPage *self);

NimTaskView *nim_lesson_page_get_view (NimLessonPage *self);
