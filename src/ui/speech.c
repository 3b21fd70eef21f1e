/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "speech.h"

#define SPEECH_KEY "nim-speech"
/* A new window gets the focus well within this time, if it is going to. */
#define OPENING_MS 700

/* What a window has yet to say. */
typedef struct
{
  GtkAccessible *window;
  GPtrArray *texts;
  guint source;
} Speech;

static void
speech_free (gpointer data)
{
  Speech *speech = data;

  g_clear_handle_id (&speech->source, g_source_remove);
  g_ptr_array_unref (speech->texts);
  g_free (speech);
}

static void
speak (gpointer data)
{
  Speech *speech = data;

  speech->source = 0;
  for (guint i = 0; i < speech->texts->len && gtk_widget_get_mapped (GTK_WIDGET (speech->window));
       i++)
    gtk_accessible_announce (speech->window, speech->texts->pdata[i],
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  g_ptr_array_set_size (speech->texts, 0);
}

/* Through the window, because a screen reader listens only to widgets that it knows of. Later,
 * because it breaks off when the focus moves or the widget with the focus is renamed. */
void
nim_widget_announce (gpointer widget, const char *text)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  GObject *window = G_OBJECT (gtk_widget_get_root (widget));
  Speech *speech = g_object_get_data (window, SPEECH_KEY);

  if (!speech)
    {
      speech = g_new0 (Speech, 1);
      speech->window = GTK_ACCESSIBLE (window);
      speech->texts = g_ptr_array_new_with_free_func (g_free);
      g_object_set_data_full (window, SPEECH_KEY, speech, speech_free);
      if (!gtk_window_is_active (GTK_WINDOW (window)))
        speech->source = g_timeout_add_once (OPENING_MS, speak, speech);
    }
  g_ptr_array_add (speech->texts, g_strdup (text));
  if (!speech->source)
    speech->source = g_idle_add_once (speak, speech);
}
