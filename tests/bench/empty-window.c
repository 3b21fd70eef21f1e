/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The yardstick: libadwaita's window and header bar at Nimsum's size, with nothing in them. */

#include <adwaita.h>
#include <locale.h>
#include <stdio.h>

#include "config.h"
#include "frames.h"

static void
activate (GtkApplication *application)
{
  AdwToolbarView *view = ADW_TOOLBAR_VIEW (adw_toolbar_view_new ());

  adw_toolbar_view_add_top_bar (view, adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "default-width", 1100, "default-height", 720,
                                    "content", view, NULL));
}

/* GTK draws only what has changed, so each frame changes the background. */
static void
redraw (gpointer data)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));

  fill_screen (window);
  for (guint i = 0; i < 21; i++)
    {
      frames = (Frames){ 0 };
      (i % 2 ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (content, "view");
      run_for (100);
      printf ("%f\n", frames.longest);
    }
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (APP_ID ".Empty", 0);

  setlocale (LC_ALL, "");
  watch_frames (argc < 2 ? NULL : redraw);
  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
