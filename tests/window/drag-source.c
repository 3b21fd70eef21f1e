/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A window from which the files in its arguments can be dragged, as from a file manager. */
#include <gtk/gtk.h>

int
main (int argc, char **argv)
{
  GSList *files = NULL;

  gtk_init ();
  for (int i = 1; i < argc; i++)
    files = g_slist_append (files, g_file_new_for_path (argv[i]));

  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE, NULL);
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_content (source, gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files));
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
