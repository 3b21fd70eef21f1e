/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "file-saving.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#include "hidden-paths.h"
#include "line-reader.h"
#include "list-reader.h"

#define HEAD_BYTES 65536

/* Text with a position in it, or a title alone, which is how an empty list is saved. */
static gboolean
holds_list (const char *head, gsize length)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (head, (gssize) length, NULL);
  g_autoptr (GInputStream) again =
      g_memory_input_stream_new_from_data (head, (gssize) length, NULL);
  g_autoptr (NimLineReader) lines = nim_line_reader_new (stream);
  g_autoptr (NimListReader) entries = nim_list_reader_new (again);
  g_autofree char *first = nim_line_reader_next (lines, NULL);
  g_autofree char *second = first ? nim_line_reader_next (lines, NULL) : NULL;

  if (!first || g_regex_match_simple ("[\\x01-\\x08\\x0e-\\x1f]", first, 0, 0))
    return FALSE;
  while (second)
    {
      g_autoptr (NimListEntry) entry = nim_list_reader_next (entries, NULL);

      if (!entry || entry->position)
        return entry != NULL;
    }
  return TRUE;
}

NimFileKind
nim_file_tell_kind (const char *head, gsize length)
{
  static const struct
  {
    NimFileKind kind;
    const char *start;
  } signs[] = {
    { NIM_FILE_PDF, "%PDF-" },
    { NIM_FILE_PNG, "\\x89PNG" },
    { NIM_FILE_SVG, "(<[?!][^>]*>\\s*)*<svg\\b" },
    { NIM_FILE_LESSON, "(?>(<\\?.*?\\?>|<!--.*?-->)\\s*)*<lesson\\b" },
    { NIM_FILE_HOMEWORK, "\\{\\s*\"format\"\\s*:\\s*\"nimsum-homework\"" },
    { NIM_FILE_HAND_IN, "\\{\\s*\"format\"\\s*:\\s*\"nimsum-hand-in\"" },
    { NIM_FILE_PROGRESS, "\\{(?=.*\"version\")(?=.*\"entries\")" },
    { NIM_FILE_MARKS, "(\"[^\"\\n]*\"[,;]){1,20}\"" NIM_MARKS_HEADING "\"" },
    /* Other XML and JSON, where a line may well look like a position. */
    { NIM_FILE_OTHER, "<([?!]|lesson\\b|html\\b)|[[{\\s]*\\{\\s*\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("^(\\xef\\xbb\\xbf)?\\s*(%s)", signs[i].start);
      g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);

      if (g_regex_match_full (regex, head, (gssize) length, 0, 0, NULL, NULL))
        return signs[i].kind;
    }
  return holds_list (head, length) ? NIM_FILE_LIST : NIM_FILE_OTHER;
}

static gboolean
blame (GFile *file, GError **error)
{
  g_autofree char *path = g_file_get_parse_name (file);
  /* The document portal's folders mean nothing to the user. */
  g_autofree char *name = nim_is_sandboxed () ? g_path_get_basename (path) : g_strdup (path);
  g_autofree char *opening = g_strdup_printf (_ ("Cannot write “%s”."), name);

  g_prefix_error (error, "%s ", opening);
  return FALSE;
}

gboolean
nim_file_check_kind (GFile *file, NimFileKind kind, GError **error)
{
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return TRUE;

  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *head = g_malloc (HEAD_BYTES);
  gsize length = 0;

  if (!stream
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), head, HEAD_BYTES, &length, NULL, error))
    return blame (file, error);
  if (length == 0 || (kind != NIM_FILE_OTHER && nim_file_tell_kind (head, length) == kind))
    return TRUE;

  nim_refuse (error, _ ("That would replace a different kind of file. Choose another name."));
  return blame (file, error);
}

/* GIO writes a new file in place, and so would leave half of it on a full disk. */
static gboolean
save_locally (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *linked = realpath (path, NULL);

  /* Renaming over these would work, and would not be what anyone meant. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return nim_refuse (error, _ ("It is a folder or a device, not a file."));
  if (linked && access (linked, W_OK) != 0)
    return nim_refuse (error, "%s", g_strerror (errno));
  return g_file_set_contents_full (linked ? linked : path, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

gboolean
nim_file_save (GFile *file, GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  /* Only a list can be empty. */
  NimFileKind kind = size > 0 ? nim_file_tell_kind (data, MIN (size, HEAD_BYTES)) : NIM_FILE_LIST;

  if (!nim_file_check_kind (file, kind, error))
    return FALSE;

  gboolean saved = g_file_is_native (file)
                       ? save_locally (g_file_peek_path (file), bytes, error)
                       : g_file_replace_contents (file, size > 0 ? data : "", size, NULL, FALSE,
                                                  G_FILE_CREATE_NONE, NULL, NULL, error);
  return saved || blame (file, error);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (nim_file_save (file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
nim_file_save_async (GFile *file, GBytes *bytes, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, nim_file_save_async);
  g_task_set_task_data (task, g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
nim_file_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
