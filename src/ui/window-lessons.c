/* Going between the list of lessons, the course's lessons and those from files. */

#include <glib/gi18n.h>

#include "lesson-file.h"
#include "progress.h"
#include "widgets.h"
#include "window-private.h"

static void
show_learn_page (NimWindow *self, gpointer page)
{
  nim_consult_cancel (&self->loading);
  gtk_stack_set_visible_child (self->learn, page);
  nim_window_page_changed (self);
}

void
nim_window_open_lesson (NimWindow *self, const NimLesson *lesson, guint step)
{
  adw_toast_overlay_dismiss_all (self->toasts);
  nim_lesson_page_open (self->lesson_page, lesson, step);
  show_learn_page (self, self->lesson_page);
}

void
nim_window_show_list (NimWindow *self)
{
  show_learn_page (self, self->lesson_list);
}

void
nim_window_leave_lesson (NimWindow *self)
{
  nim_progress_set_bookmark (self->learner, NULL, 0);
  nim_window_show_list (self);
}

void
nim_window_finish_lesson (NimWindow *self, guint n_steps_left)
{
  g_autofree char *owed =
      g_strdup_printf (ngettext ("That lesson has %u step still to do",
                                 "That lesson has %u steps still to do", n_steps_left),
                       n_steps_left);

  nim_window_leave_lesson (self);
  nim_toast (self->toasts, n_steps_left > 0 ? owed : _ ("Lesson complete"), NULL);
}

static void
lesson_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  NimLesson *lesson = nim_lesson_load_finish (result, &error);
  NimWindow *self = data;

  if (lesson)
    {
      /* The page borrows the old one until it has the new. */
      g_autoptr (NimLesson) old G_GNUC_UNUSED = self->own_lesson;

      self->own_lesson = lesson;
      nim_window_open_lesson (self, lesson, nim_progress_find_bookmark (self->learner, lesson));
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_autofree char *base = g_file_get_basename (G_FILE (file));
      g_autofree char *name = g_filename_display_name (base);
      g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);
      AdwDialog *alert = adw_alert_dialog_new (heading, error->message);

      adw_alert_dialog_add_response (ADW_ALERT_DIALOG (alert), "close", _ ("_Close"));
      adw_dialog_present (alert, GTK_WIDGET (self));
      if (!nim_window_is_in_lesson (self))
        nim_progress_set_bookmark (self->learner, NULL, 0);
    }
}

void
nim_window_load_lesson (NimWindow *self, GFile *file, gboolean go_there)
{
  if (go_there)
    adw_view_stack_set_visible_child (self->places, GTK_WIDGET (self->learn));

  nim_consult_cancel (&self->loading);
  self->loading = g_cancellable_new ();
  nim_lesson_load_async (file, self->loading, lesson_loaded, self);
}

static void
file_chosen (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (NimWindow) self = data;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, NULL);

  if (file && self->places)
    nim_window_load_lesson (self, file, TRUE);
}

void
nim_window_choose_lesson (NimWindow *self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();

  gtk_file_filter_set_name (filter, _ ("Lessons"));
  gtk_file_filter_add_suffix (filter, "xml");
  gtk_file_dialog_set_default_filter (chooser, filter);
  gtk_file_dialog_set_title (chooser, _ ("Open Lesson"));
  gtk_file_dialog_open (chooser, GTK_WINDOW (self), NULL, file_chosen, g_object_ref (self));
}
