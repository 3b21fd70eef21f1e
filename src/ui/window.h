#pragma once

#include <adwaita.h>

#include "position.h"
#include "roster.h"

#define NIM_TYPE_WINDOW (nim_window_get_type ())
G_DECLARE_FINAL_TYPE (NimWindow, nim_window, NIM, WINDOW, AdwApplicationWindow)

/* Opens on a game from @position, or on the file @lesson, or with neither where the learner left
 * off. */
NimWindow *nim_window_new (GtkApplication *application, GSettings *settings, NimRoster *roster,
                           const NimPosition *position, GFile *lesson);

void nim_window_save_size (NimWindow *self);
