/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small helpers for any widget. */
#pragma once

#include <adwaita.h>

typedef void (*NimAfterLayout) (GtkWidget *widget, gpointer data);
void nim_widget_after_layout (GtkWidget *widget, NimAfterLayout callback, gpointer data);

/* Once they are laid out, scrolls to show the span from @first to @last, or its start. The two
 * share a parent. */
void nim_widget_reveal (GtkWidget *first, GtkWidget *last);

void nim_widget_set_class (gpointer widget, const char *css_class, gboolean set);

/* Tells of a failure that needs more room than a toast has. Both texts are plain. */
void nim_alert (gpointer parent, const char *heading, const char *body);

/* For notation and what points along the board, which run from left to right in every language. */
void nim_widget_keep_order (gpointer widget);

/* GTK's own setters do not tell a screen reader, which goes on saying the old words. */
void nim_button_set_label (GtkButton *button, const char *label);
void nim_row_set_subtitle (AdwActionRow *row, const char *subtitle);

/* A menu is slow to make, so the one in the static @resource is made when it is first opened. */
void nim_menu_button_load_later (GtkMenuButton *button, const char *resource);

void nim_box_empty (GtkBox *box);

/* Fills @box with a label of prose for each of @paragraphs. */
void nim_box_set_paragraphs (GtkBox *box, const char *const *paragraphs, gboolean markup);

/* Whether the keyboard focus is on @widget or inside it. */
gboolean nim_widget_holds_focus (gpointer widget);

/* Its minimum size. */
int nim_widget_least (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* The size of its ordinary text in pixels, large text included. */
double nim_widget_em (GtkWidget *widget);

/* Takes the focus without scrolling to it, so that the text above stays in view. */
gboolean nim_widget_focus_in_place (GtkWidget *widget);

/* A row that leads somewhere: by @action with the string @target, unless that is NULL. */
AdwActionRow *nim_link_row_new (const char *title, const char *subtitle, const char *action,
                                const char *target);

/* In place of any other, and read out. @undo_action may be NULL. */
void nim_toast (AdwToastOverlay *overlay, const char *text, const char *undo_action);

/* The same, in the nearest overlay around @widget, if there is one. */
void nim_widget_toast (gpointer widget, const char *text, const char *undo_action);
void nim_widget_dismiss_toasts (gpointer widget);

void nim_file_dialog_set_filter (GtkFileDialog *chooser, GtkFileFilter *filter);
