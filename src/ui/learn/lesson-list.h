/* Every lesson, with how much of it is done. */
#pragma once

#include <adwaita.h>

#define NIM_TYPE_LESSON_LIST (nim_lesson_list_get_type ())
G_DECLARE_FINAL_TYPE (NimLessonList, nim_lesson_list, NIM, LESSON_LIST, AdwBin)

void nim_lesson_list_refresh (NimLessonList *self, GSettings *settings);
