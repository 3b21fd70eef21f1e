#pragma once

#include "learn/lesson-list.h"
#include "learn/lesson-page.h"
#include "play/play-page.h"
#include "window.h"

struct _NimWindow
{
  AdwApplicationWindow parent_instance;

  GSettings *settings;

  GCancellable *pasting;
  NimPosition *pasted;

  AdwToastOverlay *toasts;
  AdwViewStack *places;
  GtkWidget *lessons_button;
  GtkWidget *new_game_button;
  GtkStack *learn;
  NimLessonList *lesson_list;
  NimLessonPage *lesson_page;
  NimPlayPage *play_page;
};

gboolean nim_window_is_playing (NimWindow *self);
gboolean nim_window_is_in_lesson (NimWindow *self);

/* The table on screen, or NULL. */
NimTable *nim_window_get_table (NimWindow *self);

/* The game in Play. */
NimMatch *nim_window_get_match (NimWindow *self);
void nim_window_start_game (const NimPosition *position, NimSeats seats, gpointer window);

void nim_window_toast (NimWindow *self, const char *text, const char *undo_action);
void nim_window_copy (NimWindow *self);
void nim_window_paste (NimWindow *self);

void nim_window_open_lesson (NimWindow *self, guint lesson, guint step);
void nim_window_show_lessons (NimWindow *self);

void nim_window_add_actions (NimWindow *self);
void nim_window_update_actions (NimWindow *self);
