/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <adwaita.h>
#include <glib/gi18n.h>

#include "config.h"
#include "file-opening.h"
#include "launch.h"
#include "marks/marks-actions.h"
#include "notation.h"
#include "preferences.h"
#include "present/presenter.h"
#include "reading-order.h"
#include "settings.h"
#include "shortcuts-dialog.h"
#include "widgets.h"
#include "window.h"

#define PREPARED "nim-prepared"
#define PATH_BAR_SECONDS 60

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_dialog (GTK_WIDGET (gtk_application_get_active_window (application)),
                         "application-name", _ ("Nimsum"), "application-icon", APP_ID, "version",
                         VERSION, "developer-name", _ ("The Nimsum Project"), "comments",
                         _ ("Learn to win at Nim, and why it works"), "license-type",
                         GTK_LICENSE_GPL_3_0, "website", HOMEPAGE, "translator-credits",
                         /* Translators: who made this translation, one on each line. */
                         _ ("translator-credits"), NULL);
}

static void
help_launched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  if (!g_app_info_launch_default_for_uri_finish (result, NULL)
      && gtk_widget_get_mapped (GTK_WIDGET (window)))
    nim_alert (window, _ ("The Manual Did Not Open"),
               /* Translators: Yelp is the name of the package of GNOME's Help app. */
               _ ("It needs the Help app. Install Yelp, and try again."));
}

/* Not GtkUriLauncher, which asks the portal first: only the viewer inside a Flatpak's sandbox is
 * sure to see the manual there. */
static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (window));

  g_app_info_launch_default_for_uri_async ("help:" GETTEXT_PACKAGE, G_APP_LAUNCH_CONTEXT (context),
                                           NULL, help_launched, g_object_ref (window));
}

/* The question about an unsaved list has to be answered, and once is enough. */
static gboolean
is_asking_to_save (AdwApplicationWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);

  return ADW_IS_ALERT_DIALOG (dialog)
         && adw_alert_dialog_has_response (ADW_ALERT_DIALOG (dialog), "discard");
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autolist (GtkWindow) windows = NULL;

  /* Held, because one window may take another with it. */
  for (GList *link = gtk_application_get_windows (application); link; link = link->next)
    windows = g_list_append (windows, g_object_ref (link->data));

  for (GList *link = windows; link; link = link->next)
    if (!NIM_IS_WINDOW (link->data))
      gtk_window_destroy (link->data);
    else if (!is_asking_to_save (link->data))
      nim_window_quit (link->data);
}

/* A dialog keeps every key from its window, and so from the program's shortcuts. */
static void
let_dialog_quit (AdwDialog *dialog)
{
  g_auto (GStrv) keys = gtk_application_get_accels_for_action (
      GTK_APPLICATION (g_application_get_default ()), "app.quit");
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[0]),
                        gtk_named_action_new ("app.quit")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), controller);
}

static void
keep_until_idle (GtkWidget *widget)
{
  g_idle_add_once (g_object_unref, g_object_ref (widget));
}

/* If the window is made narrow or wide while a dialog fades out, libadwaita frees the dialog in the
 * middle of laying it out. */
static void
keep_closed_dialog (AdwDialog *dialog)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (keep_until_idle), NULL);
}

static void
prepare_dialog (GtkWindow *window)
{
  g_autoptr (AdwDialog) dialog = NULL;

  g_object_get (window, "visible-dialog", &dialog, NULL);
  if (!dialog || g_object_get_data (G_OBJECT (dialog), PREPARED))
    return;

  g_object_set_data (G_OBJECT (dialog), PREPARED, dialog);
  g_signal_connect (dialog, "closed", G_CALLBACK (keep_closed_dialog), NULL);
  let_dialog_quit (dialog);
}

static void
window_added (GtkApplication *application, GtkWindow *window)
{
  if (IS_DEVELOPMENT)
    gtk_widget_add_css_class (GTK_WIDGET (window), "devel");
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (prepare_dialog), NULL);
}

/* Where there is no portal, GTK's own file chooser reads a folder's parents one by one for its path
 * bar. If it is closed meanwhile it frees the bar, and then uses it. */
static void
keep_path_bars (GtkWidget *widget)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkPathBar"))
    g_timeout_add_seconds_once (PATH_BAR_SECONDS, g_object_unref, g_object_ref (widget));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
         child = gtk_widget_get_next_sibling (child))
      keep_path_bars (child);
}

static void
toplevels_changed (GListModel *toplevels, guint first, guint n_removed, guint n_added)
{
  for (guint i = first; i < first + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);
      g_signal_connect (window, "hide", G_CALLBACK (keep_path_bars), NULL);
    }
}

static void
start_up (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", show_about },
                                          { "help", show_help },
                                          { "quit", quit } };

  /* GTK goes by the locale, which need not be the language that is on screen. */
  gtk_widget_set_default_direction (nim_reads_right_to_left () ? GTK_TEXT_DIR_RTL
                                                               : GTK_TEXT_DIR_LTR);
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  nim_shortcuts_install (GTK_APPLICATION (application));
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (toplevels_changed),
                    NULL);
}

/* What a window was asked to open. With neither, any window will do. */
typedef struct
{
  NimPosition *position;
  GFile *file;
} Request;

typedef struct
{
  GtkApplication *application;
  GSettings *settings;
  NimRoster *roster; /* read by the one process that has the windows */
  GQueue requests;   /* which wait for the roster */
} Launch;

/* The one that was used last. A class table or an editor does not stand in for it. */
static GtkWindow *
find_main_window (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link; link = link->next)
    if (NIM_IS_WINDOW (link->data) || NIM_IS_PRESENTER (link->data))
      return link->data;
  return NULL;
}

static void
answer_requests (Launch *launch)
{
  while (launch->roster && !g_queue_is_empty (&launch->requests))
    {
      g_autofree Request *request = g_queue_pop_head (&launch->requests);
      g_autoptr (NimPosition) position = request->position;
      g_autoptr (GFile) file = request->file;
      GtkWindow *window = find_main_window (launch->application);

      if (position || file || !window)
        window = GTK_WINDOW (
            nim_window_new (launch->application, launch->settings, launch->roster, position, file));
      gtk_window_present (window);
    }
}

static void
roster_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  Launch *launch = data;

  launch->roster = nim_roster_new_finish (result);
  answer_requests (launch);
  g_application_release (G_APPLICATION (launch->application));
}

/* Takes what is in @request. */
static void
ask_for_window (Launch *launch, Request request)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), STORAGE_NAME, "learners", NULL);

  if (!launch->roster && g_queue_is_empty (&launch->requests))
    {
      g_application_hold (G_APPLICATION (launch->application));
      nim_roster_new_async (folder, launch->settings, roster_loaded, launch);
    }
  g_queue_push_tail (&launch->requests, g_memdup2 (&request, sizeof request));
  answer_requests (launch);
}

static void
activate (GtkApplication *application, Launch *launch)
{
  ask_for_window (launch, (Request){ 0 });
}

/* A file manager runs the program once for each hand-in, and they all belong in one table. */
static void
file_identified (GObject *file, GAsyncResult *result, gpointer data)
{
  Launch *launch = data;

  if (nim_file_identify_finish (result) == NIM_FILE_HAND_IN)
    {
      g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

      g_list_store_append (files, file);
      nim_marks_open (NULL, G_LIST_MODEL (files));
    }
  else
    ask_for_window (launch, (Request){ .file = g_object_ref (G_FILE (file)) });
  g_application_release (G_APPLICATION (launch->application));
}

/* A position or a file gets a window of its own, so that no game in play is lost to it. */
static int
handle_command_line (GtkApplication *application, GApplicationCommandLine *line, Launch *launch)
{
  g_auto (GStrv) argv = g_application_command_line_get_arguments (line, NULL);
  g_autoptr (GError) error = NULL;

  if (g_strv_length (argv) < 2)
    {
      activate (application, launch);
      return EXIT_SUCCESS;
    }

  /* It may come from another version of the program. */
  g_autoptr (GFile) file =
      g_str_has_prefix (argv[1], "file:") ? g_file_new_for_uri (argv[1]) : NULL;
  g_autoptr (NimPosition) position = file ? NULL : nim_position_parse (argv[1], &error);
  if (!file && (!position || !nim_position_check_fits_board (position, &error)))
    {
      g_application_command_line_printerr (line, "nimsum: %s\n", error->message);
      return EXIT_FAILURE;
    }

  if (file)
    {
      g_application_hold (G_APPLICATION (application));
      nim_file_identify_async (file, file_identified, launch);
    }
  else
    ask_for_window (launch, (Request){ g_steal_pointer (&position) });
  return EXIT_SUCCESS;
}

int
nim_launch (const char *subject)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSettings) settings = nim_settings_open (&error);

  if (!settings)
    {
      g_printerr ("nimsum: %s\n", error->message);
      return EXIT_FAILURE;
    }

  g_autoptr (AdwApplication) application =
      adw_application_new (APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE);
  char *argv[] = { (char *) g_get_prgname (), (char *) subject, NULL };
  nim_preferences_set (settings);

  Launch launch = { GTK_APPLICATION (application), settings };

  g_set_application_name (_ ("Nimsum"));
  g_application_set_resource_base_path (G_APPLICATION (application), "/nimsum");
  g_signal_connect (application, "startup", G_CALLBACK (start_up), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (window_added), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (activate), &launch);
  g_signal_connect (application, "command-line", G_CALLBACK (handle_command_line), &launch);

  int status = g_application_run (G_APPLICATION (application), subject ? 2 : 1, argv);
  if (launch.roster)
    nim_roster_flush (launch.roster);
  g_clear_object (&launch.roster);
  return status;
}
