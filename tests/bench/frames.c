/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "frames.h"

#include <stdio.h>
#include <time.h>

Frames frames;

static gboolean
note_phase (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer next)
{
  static gboolean shown;
  static clock_t start;

  if (g_str_equal (g_signal_name (hint->signal_id), "before-paint"))
    {
      start = clock ();
      return TRUE;
    }

  double taken = (double) (clock () - start) / CLOCKS_PER_SEC;

  frames.count++;
  frames.cpu_seconds += taken;
  frames.longest = MAX (frames.longest, taken);
  if (!shown)
    {
      puts ("shown");
      fflush (stdout);
      if (next)
        g_idle_add_once ((GSourceOnceFunc) next, NULL);
    }
  shown = TRUE;
  return TRUE;
}

void
watch_frames (GSourceOnceFunc next)
{
  static const char *const phases[] = { "before-paint", "after-paint" };

  g_type_class_get (GDK_TYPE_FRAME_CLOCK);
  for (guint i = 0; i < G_N_ELEMENTS (phases); i++)
    g_signal_add_emission_hook (g_signal_lookup (phases[i], GDK_TYPE_FRAME_CLOCK), 0, note_phase,
                                (gpointer) next, NULL);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
run_for (guint milliseconds)
{
  gboolean done = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

void
fill_screen (GtkWindow *window)
{
  gtk_window_fullscreen (window);
  run_for (1000);
}
