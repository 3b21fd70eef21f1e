/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Watches the frames of the program's window. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  guint count;
  double cpu_seconds, longest; /* from the start of each to the end of its painting */
} Frames;

extern Frames frames;

/* Prints "shown" once the first frame is painted, and then calls @next, unless that is NULL. */
void watch_frames (GSourceOnceFunc next);

void run_for (guint milliseconds);

/* Fills the screen, and waits for that to settle. */
void fill_screen (GtkWindow *window);
