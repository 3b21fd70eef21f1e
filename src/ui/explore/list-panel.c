/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "list-panel.h"

#include <glib/gi18n.h>

#include "signals.h"
#include "speech.h"
#include "summary.h"
#include "widgets.h"

struct _NimListPanel
{
  GtkBox parent_instance;

  NimListDraft *draft;
  NimPosition *board;
  gboolean filling;
  guint inhibition; /* of logging out */

  GtkEditable *title;
  GtkLabel *remarks;
  GtkWidget *empty;
  GtkWidget *contents;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkEditable *note;
  GtkWidget *update;
  GtkWidget *up;
  GtkWidget *down;
  GtkWidget *remove;
  GtkWidget *save;
};

G_DEFINE_FINAL_TYPE (NimListPanel, nim_list_panel, GTK_TYPE_BOX)

static void
offer (NimListPanel *self, GtkWidget *button, gboolean sensitive)
{
  if (!sensitive && nim_widget_holds_focus (button))
    gtk_widget_grab_focus (nim_list_draft_get_entry (self->draft) ? GTK_WIDGET (self->view)
                                                                  : GTK_WIDGET (self->title));
  gtk_widget_set_sensitive (button, sensitive);
}

static void
offer_update (NimListPanel *self)
{
  const NimListEntry *entry = nim_list_draft_get_entry (self->draft);
  gboolean differs = self->board && entry && !nim_position_equal (self->board, entry->position);

  offer (self, self->update, differs);
  gtk_widget_set_visible (self->update, differs);
}

static void
hold_logout (NimListPanel *self, gboolean holds)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (holds && !self->inhibition)
    self->inhibition = gtk_application_inhibit (
        application, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
        GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A position list is not saved"));
  else if (!holds && self->inhibition)
    {
      gtk_application_uninhibit (application, self->inhibition);
      self->inhibition = 0;
    }
}

static void
list_changed (NimListPanel *self)
{
  gboolean unsaved = !nim_list_draft_is_saved (self->draft);

  hold_logout (self, unsaved);
  nim_widget_set_class (self->save, "suggested-action", unsaved);
  g_signal_emit_by_name (self, "changed");
}

static void
fill (NimListPanel *self, GtkEditable *field, const char *text)
{
  self->filling = TRUE;
  gtk_editable_set_text (field, text ? text : "");
  self->filling = FALSE;
}

static void
show_entry (NimListPanel *self)
{
  const NimListEntry *entry = nim_list_draft_get_entry (self->draft);
  guint index = nim_list_draft_get_index (self->draft);

  if (entry)
    {
      g_autofree char *row = NULL;

      gtk_single_selection_set_selected (self->selection, index);
      fill (self, self->note, entry->note);
      gtk_list_view_scroll_to (self->view, index, GTK_LIST_SCROLL_NONE, NULL);
      g_signal_emit_by_name (self, "edited", entry->position);
      g_object_get (gtk_single_selection_get_selected_item (self->selection), "title", &row, NULL);
      if (!nim_widget_holds_focus (self->view))
        nim_widget_announce (self, row);
    }
  offer_update (self);
  offer (self, self->up, index > 0);
  offer (self, self->down, index + 1 < nim_list_draft_get_list (self->draft)->entries->len);
  offer (self, self->remove, entry != NULL);
  gtk_widget_set_visible (self->empty, entry == NULL);
  gtk_widget_set_visible (self->contents, entry != NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
show_remarks (NimListPanel *self, const GPtrArray *remarks)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < remarks->len; i++)
    g_string_append_printf (text, i > 0 ? "\n%s" : "%s", (char *) remarks->pdata[i]);
  gtk_label_set_text (self->remarks, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->remarks), text->len > 0);
  if (text->len > 0)
    nim_widget_announce (self, text->str);
}

NimListDraft *
nim_list_panel_get_draft (NimListPanel *self)
{
  return self->draft;
}

void
nim_list_panel_set_draft (NimListPanel *self, NimListDraft *draft)
{
  /* The one before may still be on its way to the disk. */
  if (self->draft)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_set_object (&self->draft, draft);
  gtk_single_selection_set_model (self->selection, nim_list_draft_get_rows (draft));
  nim_connect (draft, "notify::index", show_entry, self);
  nim_connect (draft, "notify::saved", list_changed, self);

  show_remarks (self, nim_list_draft_get_list (draft)->remarks);
  fill (self, self->title, nim_list_draft_get_list (draft)->title);
  show_entry (self);
  list_changed (self);
}

void
nim_list_panel_set_board (NimListPanel *self, const NimPosition *position)
{
  nim_position_set (&self->board, position);
  offer_update (self);
}

static void
row_selected (NimListPanel *self)
{
  if (self->draft)
    nim_list_draft_select (self->draft, gtk_single_selection_get_selected (self->selection));
}

static void
update_entry (NimListPanel *self)
{
  nim_list_draft_set_position (self->draft, self->board);
}

static void
reorder (NimListPanel *self, GtkWidget *button)
{
  nim_list_draft_move (self->draft, button == self->up);
}

static void
remove_entry (NimListPanel *self)
{
  nim_list_draft_remove (self->draft);
  nim_widget_toast (self, _ ("Removed from the list"), "win.restore-entry");
}

static void
text_changed (NimListPanel *self, GtkEditable *field)
{
  if (!self->filling && field == self->title)
    nim_list_draft_set_title (self->draft, gtk_editable_get_text (field));
  else if (!self->filling)
    nim_list_draft_set_note (self->draft, gtk_editable_get_text (field));
}

static void
set_up_row (NimListPanel *self, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2,
                                   "margin-top", 6, "margin-bottom", 6, NULL);
  GtkExpression *summary = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (NIM_TYPE_SUMMARY, summary, "title"), label,
                       "label", item);
  g_object_bind_property (label, "label", item, "accessible-label", G_BINDING_SYNC_CREATE);
  gtk_list_item_set_child (item, label);
}

static void
nim_list_panel_dispose (GObject *object)
{
  NimListPanel *self = NIM_LIST_PANEL (object);

  self->filling = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_LIST_PANEL);
  hold_logout (self, FALSE);
  nim_position_set (&self->board, NULL);
  g_clear_object (&self->draft);
  G_OBJECT_CLASS (nim_list_panel_parent_class)->dispose (object);
}

static void
nim_list_panel_class_init (NimListPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_list_panel_dispose;
  nim_signal_new (klass, "changed", G_TYPE_NONE);
  nim_signal_new (klass, "edited", G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/explore/list-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, title);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, remarks);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, contents);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, view);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, note);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, update);
  gtk_widget_class_bind_template_callback (widget_class, update_entry);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, up);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, down);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, remove);
  gtk_widget_class_bind_template_child (widget_class, NimListPanel, save);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
  gtk_widget_class_bind_template_callback (widget_class, reorder);
  gtk_widget_class_bind_template_callback (widget_class, remove_entry);
  gtk_widget_class_bind_template_callback (widget_class, text_changed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
}

static void
nim_list_panel_init (NimListPanel *self)
{
  g_autoptr (NimListDraft) empty = nim_list_draft_new (nim_list_new (), NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_list_panel_set_draft (self, empty);
}
