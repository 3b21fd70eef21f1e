/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "homework-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "homework-cover.h"
#include "homework-overview.h"
#include "homework-task.h"
#include "places.h"
#include "renaming.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

struct _NimHomeworkPage
{
  AdwBin parent_instance;

  NimKept *kept;       /* that is open, or NULL */
  NimWork *work;       /* NULL until a pupil has said who they are */
  GSignalGroup *pupil; /* follows that work's */

  AdwBanner *banner;
  GtkStack *pages;
  GtkWidget *loading, *empty, *listing;
  GtkListBox *list;
  NimHomeworkCover *cover;
  NimHomeworkOverview *overview;
  NimHomeworkTask *task; /* made when first needed */
};

static void implement_place (NimPlaceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimHomeworkPage, nim_homework_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_PLACE, implement_place))

static GFile *
locate_satchel (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), STORAGE_NAME, "homework", NULL);
}

NimSatchel *
nim_get_satchel (void)
{
  GObject *application = G_OBJECT (g_application_get_default ());
  NimSatchel *satchel = g_object_get_data (application, "nim-satchel");

  if (!satchel)
    {
      g_autoptr (GFile) folder = locate_satchel ();

      satchel = nim_satchel_new (g_file_peek_path (folder));
      g_object_set_data_full (application, "nim-satchel", satchel, g_object_unref);
      nim_connect (application, "shutdown", nim_satchel_flush, satchel);
    }
  return satchel;
}

static gboolean
is_showing (NimHomeworkPage *self, gpointer page)
{
  return gtk_stack_get_visible_child (self->pages) == page;
}

static void
turn_to (NimHomeworkPage *self, gpointer page)
{
  if (self->task && page != self->task)
    nim_attempt_end (nim_task_view_get_attempt (nim_homework_task_get_view (self->task)));
  gtk_stack_set_visible_child (self->pages, page);
  g_signal_emit_by_name (self, "turned");
}

static void
show_trouble (NimHomeworkPage *self)
{
  const char *trouble =
      self->work ? nim_learner_get_trouble (nim_work_get_pupil (self->work)) : NULL;

  if (trouble)
    {
      adw_banner_set_title (self->banner, trouble);
      nim_widget_announce (self, trouble);
    }
  adw_banner_set_revealed (self->banner, trouble != NULL);
}

static void
set_work (NimHomeworkPage *self, NimWork *work)
{
  g_set_object (&self->work, work);
  g_signal_group_set_target (self->pupil, work ? nim_work_get_pupil (work) : NULL);
  show_trouble (self);
}

static void
show_overview (NimHomeworkPage *self)
{
  nim_homework_overview_show (self->overview, self->work);
  turn_to (self, self->overview);
}

static void
show_work (NimHomeworkPage *self, NimWork *work)
{
  set_work (self, work);
  show_overview (self);
}

static void
open_item (GtkWidget *widget, const char *action, GVariant *number)
{
  NimHomeworkPage *self = NIM_HOMEWORK_PAGE (widget);

  /* A card can still be clicked as its page fades. */
  if (!is_showing (self, self->overview))
    return;
  if (!self->task)
    {
      self->task = g_object_new (NIM_TYPE_HOMEWORK_TASK, NULL);
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->task));
      nim_connect (nim_homework_task_get_run (self->task), "finished", show_overview, self);
      nim_connect (nim_task_view_get_pane (nim_homework_task_get_view (self->task)), "changed",
                   nim_place_changed, self);
    }
  nim_work_run_open (nim_homework_task_get_run (self->task), self->work,
                     (guint) g_ascii_strtoull (g_variant_get_string (number, NULL), NULL, 10));
  turn_to (self, self->task);
}

void
nim_homework_page_show (NimHomeworkPage *self, NimKept *kept)
{
  g_autofree char *name = nim_learner_dup_name (nim_host_get_learner (nim_host_of (self)));
  g_autoptr (NimKept) old G_GNUC_UNUSED = self->kept;

  self->kept = nim_kept_ref (kept);
  set_work (self, NULL);
  nim_homework_cover_show (self->cover, kept, name);
  turn_to (self, self->cover);
  nim_host_show (self);
}

static NimKept *
get_kept (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "kept");
}

static GtkWidget *
attach_kept (gpointer widget, NimKept *kept)
{
  g_object_set_data_full (widget, "kept", nim_kept_ref (kept), (GDestroyNotify) nim_kept_unref);
  return widget;
}

static void
removed (GObject *satchel, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) self = data;
  g_autoptr (GError) error = NULL;

  if (!nim_satchel_remove_finish (NIM_SATCHEL (satchel), result, &error)
      && gtk_widget_get_root (self))
    nim_alert (self, _ ("Not Removed"), error->message);
}

static void
remove_kept (NimHomeworkPage *self, const char *response, GtkWidget *alert)
{
  nim_satchel_remove_async (nim_get_satchel (), get_kept (alert), removed, g_object_ref (self));
}

static void
ask_to_remove (NimHomeworkPage *self, GtkWidget *button)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Remove Homework?"), NULL));

  adw_alert_dialog_format_body (
      alert,
      _ ("Everyone’s work on “%s” will be deleted from this computer. Hand-ins that were saved "
         "are kept."),
      nim_kept_get_title (get_kept (button)));
  adw_alert_dialog_add_responses (alert, "close", _ ("_Cancel"), "remove", _ ("_Remove"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "remove", ADW_RESPONSE_DESTRUCTIVE);
  nim_connect (attach_kept (alert, get_kept (button)), "response::remove", remove_kept, self);
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

static void
row_activated (NimHomeworkPage *self, GtkWidget *row)
{
  nim_homework_page_show (self, get_kept (row));
}

static GtkWidget *
make_row (NimHomeworkPage *self, NimKept *kept)
{
  g_autofree char *standing = nim_kept_describe (kept);
  /* Translators: %s is the title of some homework. */
  g_autofree char *name = g_strdup_printf (_ ("Remove “%s”"), nim_kept_get_title (kept));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable",
                                    kept->homework != NULL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "tooltip-text", name, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (row, "title", nim_kept_get_title (kept), "subtitle", standing, NULL);
  gtk_widget_add_css_class (button, "flat");
  adw_action_row_add_suffix (row, button);
  nim_connect (attach_kept (button, kept), "clicked", ask_to_remove, self);
  if (kept->homework)
    nim_connect (attach_kept (row, kept), "activated", row_activated, self);
  return GTK_WIDGET (row);
}

static void
show_list (NimHomeworkPage *self)
{
  const GPtrArray *all = nim_satchel_list (nim_get_satchel ());

  g_clear_pointer (&self->kept, nim_kept_unref);
  set_work (self, NULL);
  gtk_list_box_remove_all (self->list);
  for (guint i = 0; i < all->len; i++)
    gtk_list_box_append (self->list, make_row (self, all->pdata[i]));
  gtk_list_box_append (self->list,
                       g_object_new (ADW_TYPE_BUTTON_ROW, "title", _ ("Open…"), "start-icon-name",
                                     "document-open-symbolic", "action-name", "win.open", NULL));
  turn_to (self, !nim_satchel_is_loaded (nim_get_satchel ()) ? self->loading
                 : all->len > 0                              ? self->listing
                                                             : self->empty);
}

/* Another window may have removed what is open, and work on that would be kept nowhere. */
static void
satchel_changed (NimHomeworkPage *self)
{
  if (!g_ptr_array_find ((GPtrArray *) nim_satchel_list (nim_get_satchel ()), self->kept, NULL))
    show_list (self);
}

static void
rename_pupil (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NimHomeworkPage *self = NIM_HOMEWORK_PAGE (widget);

  if (self->work)
    nim_ask_to_rename (widget, self->kept, self->work);
}

static void
go_to_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_list (NIM_HOMEWORK_PAGE (widget));
}

static void
go_to_overview (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  NimHomeworkPage *self = nim_host_get_place (host, &nim_homework_place);

  if (self->work)
    show_overview (self);
  nim_host_show (self);
}

static NimScreen
get_screen (NimPlace *place)
{
  NimHomeworkPage *self = NIM_HOMEWORK_PAGE (place);

  if (!self->task || !is_showing (self, self->task))
    return (NimScreen){ NULL };
  return (NimScreen){
    .pane = nim_task_view_get_pane (nim_homework_task_get_view (self->task)),
    .attempt = nim_task_view_get_attempt (nim_homework_task_get_view (self->task)),
    .can[NIM_COMMAND_FORWARD] = TRUE,
    .can[NIM_COMMAND_BACK] = nim_work_run_can_go_back (nim_homework_task_get_run (self->task)),
  };
}

static void
run_command (NimPlace *place, NimCommand command)
{
  NimWorkRun *run = nim_homework_task_get_run (NIM_HOMEWORK_PAGE (place)->task);

  if (command == NIM_COMMAND_FORWARD)
    nim_work_run_go_forward (run);
  else
    nim_work_run_go_back (run);
}

/* Someone else has sat down, and must not go on under the last pupil's name. */
static void
set_learner (NimPlace *place, NimLearner *learner)
{
  show_list (NIM_HOMEWORK_PAGE (place));
}

static void
implement_place (NimPlaceInterface *iface)
{
  iface->get_screen = get_screen;
  iface->run = run_command;
  iface->set_learner = set_learner;
}

static gboolean
nim_homework_page_grab_focus (GtkWidget *widget)
{
  NimHomeworkPage *self = NIM_HOMEWORK_PAGE (widget);

  if (is_showing (self, self->listing))
    return gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

static void
nim_homework_page_dispose (GObject *object)
{
  NimHomeworkPage *self = NIM_HOMEWORK_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), nim_homework_page_get_type ());
  g_clear_object (&self->pupil);
  g_clear_object (&self->work);
  g_clear_pointer (&self->kept, nim_kept_unref);
  G_OBJECT_CLASS (nim_homework_page_parent_class)->dispose (object);
}

static void
nim_homework_page_class_init (NimHomeworkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_homework_page_dispose;
  widget_class->grab_focus = nim_homework_page_grab_focus;

  g_type_ensure (NIM_TYPE_HOMEWORK_COVER);
  g_type_ensure (NIM_TYPE_HOMEWORK_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/homework/homework-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, banner);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, pages);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, loading);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, empty);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, listing);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, list);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, cover);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkPage, overview);
  gtk_widget_class_bind_template_callback (widget_class, show_work);
  gtk_widget_class_install_action (widget_class, "homework.list", NULL, go_to_list);
  gtk_widget_class_install_action (widget_class, "homework.rename", NULL, rename_pupil);
  gtk_widget_class_install_action (widget_class, "homework.item", "s", open_item);
}

static void
nim_homework_page_init (NimHomeworkPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pupil = g_signal_group_new (NIM_TYPE_LEARNER);
  g_signal_group_connect_swapped (self->pupil, "trouble", G_CALLBACK (show_trouble), self);
  nim_connect (nim_get_satchel (), "changed", satchel_changed, self);
}

static void
looked_for_satchel (GObject *folder, GAsyncResult *result, gpointer data)
{
  g_autoptr (NimHost) host = data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (folder), result, NULL);

  if (info && gtk_widget_get_root (GTK_WIDGET (host)))
    nim_host_reveal (host, &nim_homework_place);
}

static void
reveal_if_needed (NimHost *host)
{
  g_autoptr (GFile) folder = locate_satchel ();

  g_file_query_info_async (folder, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, NULL, looked_for_satchel, g_object_ref (host));
}

const NimPlaceInfo nim_homework_place = {
  .name = "homework",
  .title = N_ ("Homework"),
  .icon = "homework-symbolic",
  .get_type = nim_homework_page_get_type,
  .reveal_if_needed = reveal_if_needed,
  .button = { "win.homework", N_ ("Overview"), N_ ("Overview of the Homework"),
              "view-grid-symbolic" },
  .actions = (const GActionEntry[]){ { "homework", go_to_overview }, { NULL } },
};
