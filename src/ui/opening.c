/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "opening.h"

#include <glib/gi18n.h>

#include "file-opening.h"
#include "homework/homework-opening.h"
#include "marks/marks-actions.h"
#include "progress.h"
#include "signals.h"
#include "widgets.h"

static void
open_hand_ins (NimHost *host, const GSList *files)
{
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_FILE);

  for (; files; files = files->next)
    g_list_store_append (store, files->data);
  nim_marks_open (host, G_LIST_MODEL (store));
}

static void
take_file (NimHost *host, GFile *file, GAsyncResult *result, gboolean in_background)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimOpened) opened = nim_file_open_finish (result, &error);

  if (opened && opened->lesson)
    nim_host_open (host, &(NimOffer){ NIM_OFFER_LESSON, .lesson = opened->lesson,
                                      .in_background = in_background });
  else if (opened && in_background)
    return;
  else if (opened && opened->kind == NIM_FILE_HOMEWORK)
    nim_homework_open (host, file);
  else if (opened && opened->kind == NIM_FILE_HAND_IN)
    open_hand_ins (host, &(GSList){ file });
  else if (opened)
    nim_host_open (
        host, &(NimOffer){ NIM_OFFER_LIST, .list = g_steal_pointer (&opened->list), .file = file });
  else if (error && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_autofree char *name = nim_file_display_name (file);
      g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);

      nim_alert (host, heading, error->message);
      if (in_background)
        nim_progress_set_bookmark (nim_host_get_learner (host), NULL, 0);
    }
}

static void
file_opened (GObject *file, GAsyncResult *result, gpointer host)
{
  take_file (host, G_FILE (file), result, FALSE);
}

static void
bookmark_opened (GObject *file, GAsyncResult *result, gpointer host)
{
  take_file (host, G_FILE (file), result, TRUE);
}

void
nim_open_file (NimHost *host, GFile *file, gboolean in_background)
{
  GCancellable **loading = nim_host_get_pending (host, NIM_OFFER_LESSON);

  nim_advice_cancel (loading);
  *loading = g_cancellable_new ();
  nim_file_open_async (file, *loading, in_background ? bookmark_opened : file_opened, host);
}

static void
file_chosen (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (NimHost) host = data;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, NULL);

  if (file && gtk_widget_get_root (GTK_WIDGET (host)))
    nim_open_file (host, file, FALSE);
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  /* Spreadsheets are listed so that whoever looks for one is told what to do with it. */
  static const char *const suffixes[] = { "nimlesson", "nimhomework", "nimhandin", "xml",  "txt",
                                          "csv",       "tsv",         "ods",       "xlsx", "xls" };

  gtk_file_filter_set_name (filter, _ ("Lessons, Homework, Hand-Ins and Lists"));
  gtk_file_filter_add_mime_type (filter, "text/plain");
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  nim_file_dialog_set_filter (chooser, filter);
  gtk_file_dialog_set_title (chooser, _ ("Open File"));
  gtk_file_dialog_open (chooser, GTK_WINDOW (gtk_widget_get_root (host)), NULL, file_chosen,
                        g_object_ref (host));
}

static gboolean
dropped (NimHost *host, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  if (files && files->next)
    open_hand_ins (host, files);
  else if (files)
    nim_open_file (host, files->data, FALSE);
  return files != NULL;
}

void
nim_opening_install (NimHost *host)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  nim_connect (target, "drop", dropped, host);
  gtk_widget_add_controller (GTK_WIDGET (host), GTK_EVENT_CONTROLLER (target));
  nim_host_add_actions (host, (GActionEntry[]){ { "open", choose_file }, { NULL } });
}
