/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "widgets.h"

#include <glib/gi18n.h>

#include "speech.h"

#define REVEAL_MARGIN 12

typedef struct
{
  NimAfterLayout callback;
  gpointer data;
  guint n_ticks;
} Wait;

static gboolean
count_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Wait *wait = data;

  /* A frame's ticks come before its layout. */
  if (++wait->n_ticks < 2)
    return G_SOURCE_CONTINUE;
  wait->callback (widget, wait->data);
  return G_SOURCE_REMOVE;
}

void
nim_widget_after_layout (GtkWidget *widget, NimAfterLayout callback, gpointer data)
{
  Wait wait = { callback, data };
  gtk_widget_add_tick_callback (widget, count_tick, g_memdup2 (&wait, sizeof wait), g_free);
}

static void
scroll_to_span (GtkWidget *first, gpointer last)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (first, GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  /* Not the viewport, in which nothing moves until the next layout, however it is scrolled. */
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  double margins = gtk_adjustment_get_upper (scroll) - gtk_widget_get_height (content);
  graphene_rect_t top;
  graphene_rect_t bottom;

  /* Stops a scroll to the focus that is under way, which would undo this one. */
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll));
  if (gtk_widget_get_mapped (first) && gtk_widget_compute_bounds (first, content, &top)
      && gtk_widget_compute_bounds (gtk_widget_get_mapped (last) ? last : first, content, &bottom))
    gtk_adjustment_clamp_page (scroll, top.origin.y + margins / 2 - REVEAL_MARGIN,
                               bottom.origin.y + bottom.size.height + margins / 2 + REVEAL_MARGIN);
}

void
nim_widget_reveal (GtkWidget *first, GtkWidget *last)
{
  nim_widget_after_layout (first, scroll_to_span, last);
}

void
nim_widget_set_class (gpointer widget, const char *css_class, gboolean set)
{
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

void
nim_widget_keep_order (gpointer widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    nim_widget_keep_order (child);
}

void
nim_button_set_label (GtkButton *button, const char *label)
{
  gboolean changes = g_strcmp0 (gtk_button_get_label (button), label) != 0;

  if (changes)
    gtk_button_set_label (button, label);
  /* Orca would read the first text that it saw in the inner label, and then the present one. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (changes)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                    -1);
}

void
nim_row_set_subtitle (AdwActionRow *row, const char *subtitle)
{
  if (g_strcmp0 (adw_action_row_get_subtitle (row), subtitle) == 0)
    return;

  adw_action_row_set_subtitle (row, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  subtitle, -1);
}

void
nim_box_empty (GtkBox *box)
{
  GtkWidget *child = NULL;

  /* Or the box's ancestors would go on thinking that it has the focus, and Tab would skip them. */
  if (nim_widget_holds_focus (box))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (box)), NULL);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))))
    gtk_box_remove (box, child);
}

void
nim_box_set_paragraphs (GtkBox *box, const char *const *paragraphs, gboolean markup)
{
  nim_box_empty (box);
  for (; *paragraphs; paragraphs++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "use-markup", markup, "label", *paragraphs, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
      gtk_widget_add_css_class (label, "prose");
      gtk_box_append (box, label);
    }
}

gboolean
nim_widget_holds_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return focus && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

double
nim_widget_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  if (pango_font_description_get_size_is_absolute (font))
    return size;
  return size * MAX (pango_cairo_context_get_resolution (context), 96) / 72;
}

gboolean
nim_widget_focus_in_place (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
  gboolean taken = gtk_widget_grab_focus (widget);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
  return taken;
}

AdwActionRow *
nim_link_row_new (const char *title, const char *subtitle, const char *action, const char *target)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  if (action)
    {
      gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row),
                                              target ? g_variant_new_string (target) : NULL);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
    }
  return row;
}

void
nim_toast (AdwToastOverlay *overlay, const char *text, const char *undo_action)
{
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, NULL);
  /* A toast's own title is cut short, and a reason has to be read whole. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", 60, "margin-top", 6, "margin-bottom", 6, NULL);

  adw_toast_set_custom_title (toast, label);
  if (undo_action)
    {
      adw_toast_set_button_label (toast, _ ("_Undo"));
      adw_toast_set_action_name (toast, undo_action);
    }
  adw_toast_overlay_dismiss_all (overlay);
  adw_toast_overlay_add_toast (overlay, toast);
  nim_widget_announce (overlay, text);
}

void
nim_alert (gpointer parent, const char *heading, const char *body)
{
  AdwDialog *alert = adw_alert_dialog_new (heading, body);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (alert), "close", _ ("_Close"));
  adw_dialog_present (alert, parent);
}

int
nim_widget_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum = 0;
  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

void
nim_widget_toast (gpointer widget, const char *text, const char *undo_action)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  if (overlay)
    nim_toast (ADW_TOAST_OVERLAY (overlay), text, undo_action);
}

void
nim_widget_dismiss_toasts (gpointer widget)
{
  adw_toast_overlay_dismiss_all (
      ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)));
}

static void
load_menu (GtkMenuButton *button, gpointer resource)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button))
    return;
  builder = gtk_builder_new_from_resource (resource);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

void
nim_menu_button_load_later (GtkMenuButton *button, const char *resource)
{
  gtk_menu_button_set_create_popup_func (button, load_menu, (gpointer) resource, NULL);
}

/* As a list of one: xdg-desktop-portal-gtk 1.14 can crash on a default filter with no list. */
void
nim_file_dialog_set_filter (GtkFileDialog *chooser, GtkFileFilter *filter)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  g_list_store_append (filters, filter);
  gtk_file_dialog_set_filters (chooser, G_LIST_MODEL (filters));
}
