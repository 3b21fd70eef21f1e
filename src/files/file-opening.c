/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "file-opening.h"

#include <glib/gi18n.h>

#include "hidden-paths.h"
#include "lesson-file.h"
#include "line-reader.h"

#define HEAD_BYTES 8192

void
nim_opened_free (NimOpened *opened)
{
  g_clear_pointer (&opened->lesson, nim_lesson_unref);
  g_clear_pointer (&opened->list, nim_list_free);
  g_free (opened);
}

static gboolean
has_extension (GFile *file, const char *extensions)
{
  g_autofree char *name = nim_file_display_name (file);
  g_autofree char *pattern = g_strdup_printf ("\\.(%s)$", extensions);

  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS, 0);
}

/* As UTF-8, however an editor saved it. Empty if it cannot be read, which its reader will say. */
static GString *
read_head (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, NULL);
  g_autoptr (GBytes) bytes =
      stream ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), HEAD_BYTES, cancellable, NULL)
             : NULL;
  g_autoptr (GInputStream) memory = bytes ? g_memory_input_stream_new_from_bytes (bytes) : NULL;
  g_autoptr (NimLineReader) lines = memory ? nim_line_reader_new (memory) : NULL;
  GString *head = g_string_new (NULL);

  for (char *line = NULL; lines && (line = nim_line_reader_next (lines, NULL)); g_free (line))
    g_string_append_printf (head, "%s\n", line);
  return head;
}

/* By what is in it. A damaged file goes by its name, to the reader that can say what is wrong. */
static NimFileKind
choose_reader (GFile *file, GCancellable *cancellable)
{
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_DIRECTORY)
    return NIM_FILE_HAND_IN;

  g_autoptr (GString) head = read_head (file, cancellable);
  NimFileKind kind = nim_file_tell_kind (head->str, head->len);

  if (kind == NIM_FILE_LESSON || kind == NIM_FILE_HOMEWORK || kind == NIM_FILE_HAND_IN)
    return kind;
  if (has_extension (file, "nimhomework"))
    return NIM_FILE_HOMEWORK;
  if (has_extension (file, "nimhandin"))
    return NIM_FILE_HAND_IN;
  if (has_extension (file, "nimlesson|xml")
      || (!has_extension (file, "fods|xls")
          && g_regex_match_simple ("^\\s*<(\\?xml|!--)", head->str, 0, 0)))
    return NIM_FILE_LESSON;
  return NIM_FILE_LIST;
}

static NimLesson *
open_lesson (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) faults = nim_faults_new ();
  NimLesson *lesson = nim_lesson_load (file, faults, cancellable);
  g_autofree char *text = nim_faults_describe (faults);

  if (!lesson)
    nim_refuse (error, "%s", text);
  return lesson;
}

static NimList *
open_list (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (NimList) list =
      stream ? nim_list_read (G_INPUT_STREAM (stream), cancellable, error) : NULL;

  if (!list || list->entries->len > 0 || list->n_faults == 0)
    return g_steal_pointer (&list);

  g_autofree char *faults = nim_faults_describe (list->faults);
  nim_refuse (error, "%s\n%s", _ ("The file holds no position."), faults);
  return NULL;
}

const char *
nim_file_explain_hidden (GFile *file)
{
  if (!g_file_is_native (file) || !nim_path_is_hidden (g_file_peek_path (file)))
    return NULL;
  /* Translators: said of a file that was dropped on the window, or that was open last time. */
  return _ ("Flatpak hides this file from Nimsum. Press Ctrl+O and choose it there.");
}

static void
open_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  g_autoptr (NimOpened) opened = g_new0 (NimOpened, 1);
  const char *hidden = nim_file_explain_hidden (file);
  GError *error = NULL;

  opened->kind = choose_reader (file, cancellable);
  if (hidden)
    nim_refuse (&error, "%s", hidden);
  else if (opened->kind == NIM_FILE_LESSON)
    opened->lesson = open_lesson (file, cancellable, &error);
  else if (opened->kind == NIM_FILE_LIST && has_extension (file, "zip"))
    nim_refuse (&error, _ ("This is an archive. Extract it, then open what is inside."));
  else if (opened->kind == NIM_FILE_LIST)
    opened->list = open_list (file, cancellable, &error);

  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&opened), (GDestroyNotify) nim_opened_free);
}

void
nim_file_open_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_source_tag (task, nim_file_open_async);
  g_task_run_in_thread (task, open_in_thread);
}

NimOpened *
nim_file_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
identify_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  g_task_return_int (task, choose_reader (file, cancellable));
}

void
nim_file_identify_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, nim_file_identify_async);
  g_task_run_in_thread (task, identify_in_thread);
}

NimFileKind
nim_file_identify_finish (GAsyncResult *result)
{
  return (NimFileKind) g_task_propagate_int (G_TASK (result), NULL);
}

char *
nim_file_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  return g_filename_display_name (name ? name : "");
}
