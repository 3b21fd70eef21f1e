/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "write-worksheet.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "analyze.h"
#include "class-names.h"
#include "pdf.h"

static NimList *
read_list (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = nim_open_input (path, error);
  NimList *list = stream ? nim_list_read (stream, NULL, error) : NULL;

  for (guint i = 0; list && i < list->remarks->len; i++)
    nim_remark (list->remarks->pdata[i]);
  return list;
}

static GStrv
read_names (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = nim_open_input (path, error);
  g_auto (GStrv) names = stream ? nim_class_names_read (stream, error) : NULL;

  if (names && !names[0])
    nim_refuse (error, "%s", _ ("The file holds no name."));
  return names && names[0] ? g_steal_pointer (&names) : NULL;
}

static void
save_in_thread (GTask *task, gpointer file, gpointer worksheet, GCancellable *headway)
{
  GError *error = NULL;
  /* Laying the pages out is quick beside painting them. */
  g_autoptr (NimPrintout) printout = nim_worksheet_print (worksheet, NULL, &error);

  if (printout && nim_pdf_save (printout, file, NIM_HEADWAY (headway), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
show_progress (NimHeadway *headway, double fraction, gboolean *shown)
{
  fprintf (stderr, "\r%s %d%%", _ ("Preparing Pages"), (int) (100 * fraction));
  *shown = TRUE;
}

static gboolean
save (NimWorksheet *worksheet, GFile *file, GError **error)
{
  g_autoptr (NimHeadway) headway = nim_headway_new ();
  g_autoptr (GTask) task = g_task_new (file, G_CANCELLABLE (headway), NULL, NULL);
  gboolean shown = FALSE;

  /* Past a limit on file size, the write is to fail and be cleaned up, not kill the program. */
  signal (SIGXFSZ, SIG_IGN);
  if (isatty (STDERR_FILENO))
    g_signal_connect (headway, "advanced", G_CALLBACK (show_progress), &shown);
  g_task_set_task_data (task, worksheet, NULL);
  g_task_run_in_thread (task, save_in_thread);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
  if (shown)
    fputs ("\r\033[K", stderr);
  return g_task_propagate_boolean (task, error);
}

NimExit
nim_write_worksheet (const char *path, NimWorksheet worksheet, const char *from, const char *names)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_auto (GStrv) pupils = names ? read_names (names, &error) : NULL;
  g_autoptr (NimList) list = from && !error ? read_list (from, &error) : NULL;

  worksheet.topic = from ? NULL : worksheet.topic;
  worksheet.list = list;
  worksheet.names = pupils;
  worksheet.n_copies = pupils ? g_strv_length (pupils) : worksheet.n_copies;

  gboolean saved = !error && save (&worksheet, file, &error);

  for (guint i = 0; list && i < list->faults->len; i++)
    nim_complain (_ ("Line %d: %s"), g_array_index (list->faults, NimFault, i).line,
                  g_array_index (list->faults, NimFault, i).message);
  if (list && list->n_faults > list->faults->len)
    nim_complain ("%s", _ ("There are more."));
  if (error)
    nim_complain ("%s", error->message);
  return saved && (!list || list->n_faults == 0) ? NIM_EXIT_OK : NIM_EXIT_REFUSED;
}
