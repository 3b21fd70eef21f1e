/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "marks-window.h"

#include <glib/gi18n.h>

#include "advice.h"
#include "board/palette.h"
#include "following-up.h"
#include "marks-csv.h"
#include "marks-details.h"
#include "marks-grid.h"
#include "marks-overview.h"
#include "present/presenter.h"
#include "saving.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

struct _NimMarksWindow
{
  AdwWindow parent_instance;

  NimClassTable *table;
  char *homework; /* that the teacher has asked for, or NULL */
  GCancellable *reading, *following_up;
  guint n_reading;
  NimPosition *to_present;

  AdwBreakpoint *narrow;
  AdwWindowTitle *title;
  GtkToggleButton *hides_names;
  GtkWidget *tools, *spinner;
  AdwBanner *banner;
  AdwToastOverlay *toasts;
  GtkStack *pages, *names;
  GtkBox *overview;
  GtkWidget *overview_scroller;
  AdwToggleGroup *halves;
  NimMarksGrid *grid;
};

G_DEFINE_FINAL_TYPE (NimMarksWindow, nim_marks_window, ADW_TYPE_WINDOW)

static gboolean
shows_names (NimMarksWindow *self)
{
  return !gtk_toggle_button_get_active (self->hides_names);
}

static void
refresh (NimMarksWindow *self)
{
  if (!self->table)
    return;

  gboolean has_pupils = self->table->pupils->len > 0;
  gboolean is_small = adw_window_get_current_breakpoint (ADW_WINDOW (self)) != NULL;
  gboolean on_pupils = adw_toggle_group_get_active (self->halves) == 1;

  gtk_stack_set_visible_child_name (self->pages, has_pupils            ? "table"
                                                 : self->n_reading > 0 ? "reading"
                                                                       : "empty");
  gtk_stack_set_visible_child_name (self->names, shows_names (self) ? "shown" : "hidden");
  gtk_widget_set_visible (self->tools, has_pupils);
  gtk_widget_set_visible (self->spinner, self->following_up || (has_pupils && self->n_reading > 0));
  gtk_widget_set_visible (GTK_WIDGET (self->banner), self->table->asides->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->halves), is_small);
  gtk_widget_set_visible (self->overview_scroller, !is_small || !on_pupils);
  gtk_widget_set_visible (GTK_WIDGET (self->names), !is_small || on_pupils);
  nim_widget_set_class (self, "narrow",
                        adw_window_get_current_breakpoint (ADW_WINDOW (self)) == self->narrow);
  /* Files are named after pupils. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.show-asides", shows_names (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.export", has_pupils);
}

static void
show_table (NimMarksWindow *self, GPtrArray *pile)
{
  NimClassTable *table = nim_class_table_new (pile, self->homework);
  guint n_pupils = table->pupils->len;
  g_autofree char *pupils =
      g_strdup_printf (ngettext ("%u pupil", "%u pupils", n_pupils), n_pupils);
  g_autofree char *asides = g_strdup_printf (
      ngettext ("%u file is not counted", "%u files are not counted", table->asides->len),
      table->asides->len);

  g_clear_pointer (&self->table, nim_class_table_unref);
  self->table = table;
  nim_window_close_details (ADW_WINDOW (self));
  adw_window_title_set_title (self->title, table->title ? table->title : _ ("Class Table"));
  adw_window_title_set_subtitle (self->title, n_pupils > 0 ? pupils : "");
  adw_banner_set_title (self->banner, asides);
  nim_box_show_overview (self->overview, table);
  nim_marks_grid_show (self->grid, table);
  refresh (self);
  if (n_pupils > 0)
    nim_widget_announce (self, pupils);
}

static void
pile_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) more = nim_pile_read_finish (result, &error);
  NimMarksWindow *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autoptr (GPtrArray) pile = more ? nim_pile_join (self->table->pile, more, &error) : NULL;

  self->n_reading--;
  refresh (self);
  if (!pile)
    nim_alert (self, _ ("Too Many Files"), error->message);
  else
    show_table (self, pile);
  if (pile && (more->len == 0 || self->table->pupils->len == 0))
    nim_toast (self->toasts, _ ("No hand-ins were found."), NULL);
}

void
nim_marks_window_add (NimMarksWindow *self, GListModel *files)
{
  self->n_reading++;
  nim_pile_read_async (files, self->reading, pile_read, self);
  refresh (self);
}

static gboolean
dropped (NimMarksWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_FILE);

  for (const GSList *link = files; link; link = link->next)
    g_list_store_append (store, link->data);
  nim_marks_window_add (self, G_LIST_MODEL (store));
  return TRUE;
}

static void
folders_chosen (GObject *chooser, GAsyncResult *result, gpointer self)
{
  g_autoptr (GListModel) files =
      gtk_file_dialog_select_multiple_folders_finish (GTK_FILE_DIALOG (chooser), result, NULL);

  if (files)
    nim_marks_window_add (self, files);
}

static void
add_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkFileDialog) chooser =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", _ ("Choose a Folder of Hand-Ins"),
                    "accept-label", _ ("_Open"), NULL);

  gtk_file_dialog_select_multiple_folders (
      chooser, GTK_WINDOW (widget), NIM_MARKS_WINDOW (widget)->reading, folders_chosen, widget);
}

static void
files_chosen (GObject *chooser, GAsyncResult *result, gpointer self)
{
  g_autoptr (GListModel) files =
      gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (chooser), result, NULL);

  if (files)
    nim_marks_window_add (self, files);
}

static void
add_files (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GtkFileDialog) chooser =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", _ ("Choose Hand-Ins"), NULL);

  gtk_file_filter_set_name (filter, _ ("Hand-Ins"));
  gtk_file_filter_add_pattern (filter, "*" NIM_HAND_IN_EXTENSION);
  nim_file_dialog_set_filter (chooser, filter);
  gtk_file_dialog_open_multiple (chooser, GTK_WINDOW (widget), NIM_MARKS_WINDOW (widget)->reading,
                                 files_chosen, widget);
}

static GBytes *
produce_csv (GFile *file, gpointer self)
{
  return nim_marks_to_csv (NIM_MARKS_WINDOW (self)->table, nim_csv_separator_for_locale ());
}

static void
export_csv (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NimMarksWindow *self = NIM_MARKS_WINDOW (widget);
  g_autoptr (GtkFileDialog) chooser =
      nim_save_dialog_new (_ ("Export as CSV"), self->table->title, ".csv");

  nim_save_as (GTK_WIDGET (self->pages), chooser, produce_csv, NULL, self);
}

static NimTrouble
get_trouble (NimMarksWindow *self, GVariant *target)
{
  guint task = 0;
  guint idea = 0;

  g_variant_get (target, "(uu)", &task, &idea);
  return idea ? nim_trouble_with_idea (self->table, idea)
              : nim_trouble_with_task (self->table, task);
}

static void
show_trouble (GtkWidget *widget, const char *action, GVariant *target)
{
  NimMarksWindow *self = NIM_MARKS_WINDOW (widget);

  adw_dialog_present (
      nim_trouble_dialog_new (self->table, get_trouble (self, target), shows_names (self)), widget);
}

static void
show_asides (GtkWidget *widget, const char *action, GVariant *parameter)
{
  adw_dialog_present (nim_asides_dialog_new (NIM_MARKS_WINDOW (widget)->table), widget);
}

static void
show_homework (GtkWidget *widget, const char *action, GVariant *homework)
{
  NimMarksWindow *self = NIM_MARKS_WINDOW (widget);

  g_set_str (&self->homework, g_variant_get_string (homework, NULL));
  show_table (self, self->table->pile);
}

static void
show_names (NimMarksWindow *self)
{
  gtk_toggle_button_set_active (self->hides_names, FALSE);
}

static void
open_presenter (GtkWidget *widget, gpointer data)
{
  g_autoptr (NimPosition) board = g_steal_pointer (&NIM_MARKS_WINDOW (widget)->to_present);

  if (!board)
    return;
  nim_presenter_close_all (gtk_window_get_application (GTK_WINDOW (widget)));
  nim_present (GTK_WINDOW (widget),
               nim_presentation_new (nim_chapters_of_position (board), 0, g_random_int ()));
}

/* The frame that is left under the presenter is the one that the class sees when it closes. */
static void
present (GtkWidget *widget, const char *action, GVariant *target)
{
  NimMarksWindow *self = NIM_MARKS_WINDOW (widget);
  g_autoptr (NimPosition) board = nim_trouble_find_board (self->table, get_trouble (self, target));

  nim_position_set (&self->to_present, board);
  nim_window_close_details (ADW_WINDOW (self));
  adw_toast_overlay_dismiss_all (self->toasts);
  gtk_toggle_button_set_active (self->hides_names, TRUE);
  nim_widget_after_layout (widget, open_presenter, NULL);
}

static void
follow_up (GtkWidget *widget, const char *action, GVariant *target)
{
  NimMarksWindow *self = NIM_MARKS_WINDOW (widget);

  nim_window_follow_up (ADW_WINDOW (self), self->table, get_trouble (self, target),
                        self->hides_names, &self->following_up, (NimFollowUpChanged) refresh);
}

/* A file chooser may keep the window for longer than it is open. */
static void
cancel_work (NimMarksWindow *self)
{
  g_cancellable_cancel (self->reading);
  nim_advice_cancel (&self->following_up);
}

static void
nim_marks_window_dispose (GObject *object)
{
  NimMarksWindow *self = NIM_MARKS_WINDOW (object);

  cancel_work (self);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->homework, g_free);
  nim_position_set (&self->to_present, NULL);
  g_clear_pointer (&self->table, nim_class_table_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_MARKS_WINDOW);
  G_OBJECT_CLASS (nim_marks_window_parent_class)->dispose (object);
}

static void
nim_marks_window_class_init (NimMarksWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_marks_window_dispose;

  gtk_widget_class_install_action (widget_class, "marks.add-folder", NULL, add_folder);
  gtk_widget_class_install_action (widget_class, "marks.add-files", NULL, add_files);
  gtk_widget_class_install_action (widget_class, "marks.export", NULL, export_csv);
  gtk_widget_class_install_action (widget_class, "marks.show-asides", NULL, show_asides);
  gtk_widget_class_install_action (widget_class, "marks.show-homework", "s", show_homework);
  /* The target of these is a NimTrouble's task and idea. */
  gtk_widget_class_install_action (widget_class, "marks.show-trouble", "(uu)", show_trouble);
  gtk_widget_class_install_action (widget_class, "marks.present", "(uu)", present);
  gtk_widget_class_install_action (widget_class, "marks.follow-up", "(uu)", follow_up);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "marks.add-files",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "marks.export",
                                       NULL);

  g_type_ensure (NIM_TYPE_MARKS_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/marks/marks-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, narrow);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, title);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, hides_names);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, tools);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, names);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, overview);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, overview_scroller);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, halves);
  gtk_widget_class_bind_template_child (widget_class, NimMarksWindow, grid);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, show_names);
}

static void
nim_marks_window_init (NimMarksWindow *self)
{
  g_autoptr (GPtrArray) nothing = nim_pile_new ();
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->reading = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  nim_window_follow_style (GTK_WIDGET (self), NULL);
  g_signal_connect (self, "unrealize", G_CALLBACK (cancel_work), NULL);
  nim_connect (target, "drop", dropped, self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (target));
  show_table (self, nothing);
}
