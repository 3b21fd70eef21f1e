/* Saving the panel's list, and asking before any change to it is lost. */

#include <glib/gi18n.h>

#include "list-panel-private.h"
#include "saving.h"

/* What is to happen once the list is safe. */
typedef struct
{
  NimListPanel *panel;
  NimProceed proceed;
  gpointer data;
  GDestroyNotify free_data;
  GBytes *written;
} Sequel;

static void
end_sequel (Sequel *sequel, gboolean proceeds)
{
  if (proceeds && sequel->proceed && sequel->panel->list)
    sequel->proceed (sequel->data);
  if (sequel->free_data)
    sequel->free_data (sequel->data);
  g_clear_pointer (&sequel->written, g_bytes_unref);
  g_object_unref (sequel->panel);
  g_free (sequel);
}

gboolean
nim_list_panel_is_saved (NimListPanel *self)
{
  g_autoptr (GBytes) now = nim_list_write (self->list);
  return g_bytes_equal (now, self->on_disk);
}

static GBytes *
write_list (GFile *file, gpointer data)
{
  Sequel *sequel = data;

  sequel->written = sequel->panel->list ? nim_list_write (sequel->panel->list) : NULL;
  return sequel->written ? g_bytes_ref (sequel->written) : NULL;
}

static void
saved (GFile *file, gpointer data)
{
  Sequel *sequel = data;
  NimListPanel *self = sequel->panel;

  if (file && self->list)
    {
      g_set_object (&self->file, file);
      g_bytes_unref (self->on_disk);
      self->on_disk = g_bytes_ref (sequel->written);
      nim_list_panel_refresh (self);
    }
  end_sequel (sequel, file != NULL);
}

/* It always asks where: the file that was opened may hold comments, columns or lines that were left
 * out, and only its owner can say that those may go. */
static void
save (Sequel *sequel)
{
  NimListPanel *self = sequel->panel;
  g_autofree char *old_name = self->file ? g_file_get_basename (self->file) : NULL;
  g_autoptr (GtkFileDialog) chooser = nim_save_dialog_new (
      _ ("Save List"), self->list->title ? self->list->title : _ ("Positions"), ".txt");

  if (old_name && g_str_has_suffix (old_name, ".txt"))
    gtk_file_dialog_set_initial_file (chooser, self->file);
  nim_save_as (GTK_WIDGET (self), chooser, write_list, saved, sequel);
}

void
nim_list_panel_save (NimListPanel *self)
{
  save (g_memdup2 (&(Sequel){ g_object_ref (self) }, sizeof (Sequel)));
}

static void
answered (GObject *alert, GAsyncResult *result, gpointer sequel)
{
  const char *response = adw_alert_dialog_choose_finish (ADW_ALERT_DIALOG (alert), result);

  if (g_str_equal (response, "save"))
    save (sequel);
  else
    end_sequel (sequel, g_str_equal (response, "discard"));
}

void
nim_list_panel_give_up (NimListPanel *self, NimProceed proceed, gpointer data,
                        GDestroyNotify free_data)
{
  Sequel *sequel =
      g_memdup2 (&(Sequel){ g_object_ref (self), proceed, data, free_data }, sizeof *sequel);

  if (nim_list_panel_is_saved (self))
    {
      end_sequel (sequel, TRUE);
      return;
    }

  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      _ ("Save the List?"),
      _ ("The position list has changes that will be lost unless they are saved.")));
  adw_alert_dialog_add_responses (alert, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"), "save",
                                  _ ("_Save…"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_response_appearance (alert, "save", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (alert, "save");
  adw_alert_dialog_set_close_response (alert, "cancel");
  adw_alert_dialog_choose (alert, GTK_WIDGET (self), NULL, answered, sequel);
}
