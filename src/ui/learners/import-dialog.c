/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "import-dialog.h"

#include <glib/gi18n.h>

#include "names.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

G_DECLARE_FINAL_TYPE (NimImportDialog, nim_import_dialog, NIM, IMPORT_DIALOG, AdwAlertDialog)

struct _NimImportDialog
{
  AdwAlertDialog parent_instance;

  GtkWidget *parent;
  NimRoster *roster;
  NimLearner *current;
  NimProfile *profile;
  GPtrArray *offered; /* the learners in the list, which ends with a new one */

  AdwComboRow *target;
  GtkEditable *name;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (NimImportDialog, nim_import_dialog, ADW_TYPE_ALERT_DIALOG)

/* NULL for a new one. */
static NimLearner *
get_chosen (NimImportDialog *self)
{
  guint index = adw_combo_row_get_selected (self->target);
  return index < self->offered->len ? self->offered->pdata[index] : NULL;
}

static void
check_choice (NimImportDialog *self)
{
  const char *typed = gtk_editable_get_text (self->name);
  g_autoptr (GError) error = NULL;

  if (!get_chosen (self))
    g_free (nim_roster_check_name (self->roster, typed, NULL, &error));
  if (error && *typed && !g_str_equal (error->message, gtk_label_get_text (self->fault)))
    nim_widget_announce (self, error->message);

  gtk_label_set_text (self->fault, error ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->fault), error && *typed);
  gtk_widget_set_visible (GTK_WIDGET (self->name), !get_chosen (self));
  adw_alert_dialog_set_response_enabled (ADW_ALERT_DIALOG (self), "import", !error);
}

/* A file goes to the learner of its name, and to nobody else unless the user says so. */
static void
offer_learners (NimImportDialog *self)
{
  g_autofree char *owner = nim_profile_dup_name (self->profile);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint suggested = 0;

  g_ptr_array_set_size (self->offered, 0);
  for (guint i = 0; i < nim_roster_n_learners (self->roster); i++)
    if (!nim_learner_is_unreadable (nim_roster_get_learner (self->roster, i)))
      g_ptr_array_add (self->offered, nim_roster_get_learner (self->roster, i));
  if (!nim_learner_get_path (self->current))
    g_ptr_array_add (self->offered, self->current);

  for (guint i = 0; i < self->offered->len; i++)
    gtk_string_list_take (names, nim_learner_dup_display_name (self->offered->pdata[i]));
  /* Translators: the last choice under "Import Into", after the learners' names. */
  gtk_string_list_append (names, _ ("A New Learner"));

  if (!g_ptr_array_find (self->offered, nim_roster_find (self->roster, owner), &suggested))
    suggested = self->offered->len;
  adw_combo_row_set_model (self->target, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->target, suggested);
  check_choice (self);
}

static void
import (NimImportDialog *self)
{
  g_autoptr (GError) error = NULL;
  NimLearner *learner = get_chosen (self);

  g_signal_handlers_disconnect_by_data (self->roster, self);
  if (!learner)
    learner = nim_roster_add (self->roster, gtk_editable_get_text (self->name), &error);
  if (!learner)
    {
      nim_widget_toast (self->parent, error->message, NULL);
      return;
    }

  g_autofree char *name = nim_learner_dup_display_name (learner);
  g_autofree char *news = g_strdup_printf (_ ("Progress imported for “%s”"), name);

  nim_roster_import (self->roster, learner, self->profile);
  nim_widget_toast (self->parent, news, NULL);
}

static void
nim_import_dialog_dispose (GObject *object)
{
  NimImportDialog *self = NIM_IMPORT_DIALOG (object);

  if (self->roster)
    g_signal_handlers_disconnect_by_data (self->roster, self);
  g_clear_object (&self->parent);
  g_clear_object (&self->roster);
  g_clear_object (&self->current);
  g_clear_pointer (&self->profile, nim_profile_free);
  g_clear_pointer (&self->offered, g_ptr_array_unref);
  G_OBJECT_CLASS (nim_import_dialog_parent_class)->dispose (object);
}

static void
nim_import_dialog_class_init (NimImportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_import_dialog_dispose;
}

static GtkWidget *
make_fields (NimImportDialog *self)
{
  GtkWidget *fields = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  self->target =
      g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "use-subtitle", TRUE, "title",
                    /* Translators: a learner's name stands under this. */
                    _ ("Import Into"), NULL);
  self->name =
      g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Name"), "activates-default", TRUE, NULL);
  self->fault = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_widget_add_css_class (GTK_WIDGET (self->fault), "error");
  gtk_list_box_append (list, GTK_WIDGET (self->target));
  gtk_list_box_append (list, GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (fields), GTK_WIDGET (list));
  gtk_box_append (GTK_BOX (fields), GTK_WIDGET (self->fault));
  return fields;
}

static void
nim_import_dialog_init (NimImportDialog *self)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (self);

  self->offered = g_ptr_array_new ();
  adw_alert_dialog_set_heading (alert, _ ("Import Progress"));
  adw_alert_dialog_set_extra_child (alert, make_fields (self));
  adw_alert_dialog_add_responses (alert, "cancel", _ ("_Cancel"), "import", _ ("_Import"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "import", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (alert, "import");
  adw_alert_dialog_set_close_response (alert, "cancel");
  g_signal_connect (self, "response::import", G_CALLBACK (import), NULL);
}

void
nim_ask_to_import (GtkWidget *parent, NimRoster *roster, NimLearner *current, NimProfile *profile)
{
  NimImportDialog *self = g_object_new (nim_import_dialog_get_type (), NULL);
  g_autofree char *stored = nim_profile_dup_name (profile);
  g_autofree char *owner = g_utf8_truncate_middle (stored, NIM_MAX_NAME_LENGTH);
  gboolean named = !nim_name_shows_nothing (owner);
  g_autofree char *body = named
                              ? g_strdup_printf (_ ("This file holds the progress of “%s”."), owner)
                              : g_strdup (_ ("This file does not say whose progress it holds."));

  self->parent = g_object_ref (parent);
  self->roster = g_object_ref (roster);
  self->current = g_object_ref (current);
  self->profile = profile;
  adw_alert_dialog_set_body (ADW_ALERT_DIALOG (self), body);
  gtk_editable_set_text (self->name, named ? owner : "");
  offer_learners (self);

  nim_connect (roster, "items-changed", offer_learners, self);
  nim_connect (self->target, "notify::selected", check_choice, self);
  nim_connect (self->name, "changed", check_choice, self);
  adw_dialog_present (ADW_DIALOG (self), parent);
  if (!adw_alert_dialog_get_response_enabled (ADW_ALERT_DIALOG (self), "import"))
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
