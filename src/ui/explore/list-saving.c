/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "list-saving.h"

#include <glib/gi18n.h>

#include "hidden-paths.h"
#include "saving.h"

/* What is to happen once the list is safe. */
typedef struct
{
  GtkWidget *parent;
  NimListDraft *draft;
  NimProceed proceed;
  NimListDraft *next;
  GBytes *written;
} Sequel;

static Sequel *
new_sequel (GtkWidget *parent, NimListDraft *draft, NimProceed proceed, NimListDraft *next)
{
  Sequel sequel = { g_object_ref (parent), g_object_ref (draft), proceed,
                    next ? g_object_ref (next) : NULL };
  return g_memdup2 (&sequel, sizeof sequel);
}

static void
end_sequel (Sequel *sequel, gboolean proceeds)
{
  if (proceeds && sequel->proceed && gtk_widget_get_root (sequel->parent))
    sequel->proceed (sequel->parent, sequel->next);
  g_clear_pointer (&sequel->written, g_bytes_unref);
  g_clear_object (&sequel->next);
  g_object_unref (sequel->draft);
  g_object_unref (sequel->parent);
  g_free (sequel);
}

static GBytes *
write_list (GFile *file, gpointer data)
{
  Sequel *sequel = data;

  sequel->written = nim_list_write (nim_list_draft_get_list (sequel->draft));
  return g_bytes_ref (sequel->written);
}

static void
saved (GFile *file, gpointer data)
{
  Sequel *sequel = data;

  if (file)
    nim_list_draft_mark_saved (sequel->draft, file, sequel->written);
  end_sequel (sequel, file != NULL);
}

/* It always asks where: the file that was opened may hold comments, columns or lines that were left
 * out, and only its owner can say that those may go. */
static void
save (Sequel *sequel)
{
  const char *title = nim_list_draft_get_list (sequel->draft)->title;
  GFile *file = nim_list_draft_get_file (sequel->draft);
  g_autofree char *old_name = file ? g_file_get_basename (file) : NULL;
  g_autoptr (GtkFileDialog) chooser =
      nim_save_dialog_new (_ ("Save List"), title ? title : _ ("Positions"), ".txt");
  gboolean keeps_name = old_name && g_str_has_suffix (old_name, ".txt");

  /* The chooser would open in the document portal's folder, where nothing can be saved. */
  if (keeps_name && nim_is_sandboxed ())
    gtk_file_dialog_set_initial_name (chooser, old_name);
  else if (keeps_name)
    gtk_file_dialog_set_initial_file (chooser, file);
  nim_save_as (sequel->parent, chooser, write_list, saved, sequel);
}

void
nim_list_save (GtkWidget *parent, NimListDraft *draft)
{
  save (new_sequel (parent, draft, NULL, NULL));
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
nim_list_give_up (GtkWidget *parent, NimListDraft *draft, NimProceed proceed, NimListDraft *next)
{
  Sequel *sequel = new_sequel (parent, draft, proceed, next);

  if (nim_list_draft_is_saved (draft))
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
  adw_alert_dialog_choose (alert, parent, NULL, answered, sequel);
}
