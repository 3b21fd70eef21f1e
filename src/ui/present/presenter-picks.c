/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a clicker's two buttons do, which is not always to turn a slide, and what they pick from. */

#include <glib/gi18n.h>

#include "cards/thumbnail-view.h"
#include "presenter-private.h"
#include "speech.h"
#include "widgets.h"

#define PICKS_PER_PAGE 12

static GtkWidget *
new_button (const NimPicker *picker, guint index, GtkWidget *child)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", child, "can-focus", FALSE, "action-target",
                    g_variant_new_uint32 (index), "action-name", "present.pick", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  nim_picker_get (picker, index)->label, -1);
  nim_widget_set_class (button, "suggested-action", index == picker->lit);
  return button;
}

static GtkWidget *
new_card (const NimPick *pick)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  NimThumbnailView *thumbnail = g_object_new (NIM_TYPE_THUMBNAIL_VIEW, "vexpand", TRUE, "overflow",
                                              GTK_OVERFLOW_HIDDEN, NULL);

  nim_thumbnail_view_show_position (thumbnail, pick->board);
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (thumbnail));
  gtk_box_append (GTK_BOX (card),
                  g_object_new (GTK_TYPE_LABEL, "label", pick->label, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                                "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL));
  return card;
}

/* Only the page with the one that is lit. */
static void
show_picks (NimPresenter *self, const NimPicker *picker)
{
  guint first = picker->lit - picker->lit % PICKS_PER_PAGE;
  guint end = MIN (first + PICKS_PER_PAGE, picker->picks->len);

  for (guint i = first; i < end; i++)
    if (picker->kind == NIM_PICKER_OVERVIEW)
      gtk_grid_attach (self->cards, new_button (picker, i, new_card (nim_picker_get (picker, i))),
                       (int) (i % NIM_CARDS_PER_ROW), (int) ((i - first) / NIM_CARDS_PER_ROW), 1,
                       1);
    else
      adw_wrap_box_append (
          self->picks, new_button (picker, i, gtk_label_new (nim_picker_get (picker, i)->label)));
  if (picker->kind != NIM_PICKER_OVERVIEW && end < picker->picks->len)
    adw_wrap_box_append (self->picks, gtk_label_new ("…"));
}

static void
name_button (GtkLabel *label, const char *name)
{
  gtk_label_set_text (label, name ? name : "");
  gtk_widget_set_opacity (gtk_widget_get_parent (GTK_WIDGET (label)), name != NULL);
}

void
nim_presenter_show_buttons (NimPresenter *self)
{
  const NimPicker *picker = nim_presentation_get_picker (self->presentation);
  gboolean editing = nim_presenter_is_editing (self);
  gboolean overview = nim_presenter_shows_overview (self);
  const char *forward = editing ? _ ("Done") : nim_presentation_name_forward (self->presentation);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->picks))))
    adw_wrap_box_remove (self->picks, child);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->cards))))
    gtk_grid_remove (self->cards, child);
  gtk_widget_set_visible (GTK_WIDGET (self->picks), picker && !overview);
  if (picker)
    show_picks (self, picker);
  if (picker && g_strcmp0 (forward, gtk_label_get_text (self->forward_name)) != 0)
    nim_widget_announce (self, forward);
  name_button (self->forward_name, forward);
  name_button (self->back_name,
               editing ? _ ("Cancel") : nim_presentation_name_back (self->presentation));

  self->browsing &= overview;
  if (overview != (gtk_stack_get_visible_child (self->boards) == self->overview))
    {
      gtk_stack_set_visible_child (self->boards,
                                   overview ? self->overview : GTK_WIDGET (self->pane));
      gtk_widget_grab_focus (gtk_stack_get_visible_child (self->boards));
    }
}
