#include "lesson-file.h"

#include <glib/gi18n.h>

#include "line-reader.h"

#define MOST_FAULTS_SHOWN 6

/* As UTF-8, however an editor saved it. Stops just past the limit on size. */
static char *
read_text (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *bytes = g_malloc (2 * NIM_LESSON_MAX_BYTES + 4);
  gsize size = 0;

  if (!stream
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), bytes, 2 * NIM_LESSON_MAX_BYTES + 4,
                                   &size, cancellable, error))
    return NULL;

  g_autoptr (GInputStream) memory =
      g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);
  g_autoptr (NimLineReader) lines = nim_line_reader_new (memory);
  GString *text = g_string_new (NULL);

  for (char *line = NULL; (line = nim_line_reader_next (lines, NULL)); g_free (line))
    g_string_append_printf (text, "%s\n", line);
  return g_string_free_and_steal (text);
}

NimLesson *
nim_lesson_load (GFile *file, GArray *faults, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *xml = read_text (file, cancellable, &error);
  g_autoptr (NimLesson) lesson = xml ? nim_lesson_read (xml, faults) : NULL;

  if (error)
    nim_faults_add (faults, 0, "%s", error->message);
  if (lesson)
    nim_lesson_check (lesson, faults, cancellable);
  if (!lesson || faults->len > 0)
    return NULL;

  lesson->uri = g_file_get_uri (file);
  return g_steal_pointer (&lesson);
}

static void
load_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GArray) faults = nim_faults_new ();
  NimLesson *lesson = nim_lesson_load (file, faults, cancellable);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (faults->len, MOST_FAULTS_SHOWN); i++)
    {
      const NimFault *fault = &g_array_index (faults, NimFault, i);

      if (fault->line > 0)
        g_string_append_printf (text, _ ("Line %d: %s"), fault->line, fault->message);
      else
        g_string_append (text, fault->message);
      g_string_append_c (text, '\n');
    }
  if (faults->len > MOST_FAULTS_SHOWN)
    g_string_append (text, _ ("There are more."));

  if (lesson)
    g_task_return_pointer (task, lesson, (GDestroyNotify) nim_lesson_free);
  else
    g_task_return_new_error_literal (task, NIM_ERROR, NIM_ERROR_SYNTAX, g_strchomp (text->str));
}

void
nim_lesson_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_source_tag (task, nim_lesson_load_async);
  g_task_run_in_thread (task, load_in_thread);
}

NimLesson *
nim_lesson_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
