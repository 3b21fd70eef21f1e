/* The learner's skills, and endless exercises in them.
 *
 * Signals:
 *   changed   it has gone from the one to the other
 */
#pragma once

#include <adwaita.h>

#include "learn/task-view.h"
#include "learner.h"
#include "mastery.h"

#define NIM_TYPE_PRACTICE_PAGE (nim_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (NimPracticePage, nim_practice_page, NIM, PRACTICE_PAGE, AdwBin)

void nim_practice_page_set_learner (NimPracticePage *self, NimLearner *learner);

void nim_practice_page_show_skills (NimPracticePage *self);
void nim_practice_page_start (NimPracticePage *self, NimSkill skill);
void nim_practice_page_go_forward (NimPracticePage *self);

gboolean nim_practice_page_is_exercising (NimPracticePage *self);
NimTaskView *nim_practice_page_get_view (NimPracticePage *self);
