/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "pile.h"

#include <glib/gi18n.h>

#include "basics.h"
#include "file-opening.h"
#include "homework.h"
#include "names.h"

#define LONGEST_LINE 120
#define ATTRIBUTES "standard::name,standard::type,standard::is-hidden,standard::is-symlink"

static void
clear_file (gpointer data)
{
  NimPileFile *entry = data;

  g_object_unref (entry->file);
  g_free (entry->name);
  g_clear_pointer (&entry->hand_in, nim_hand_in_free);
  g_free (entry->homework);
  g_free (entry->fault);
  g_free (entry->sets);
}

static void
release_file (gpointer entry)
{
  g_atomic_rc_box_release_full (entry, clear_file);
}

GPtrArray *
nim_pile_new (void)
{
  return g_ptr_array_new_with_free_func (release_file);
}

char *
nim_tidy_line (const char *text)
{
  g_autofree char *cut = g_utf8_truncate_middle (text, LONGEST_LINE);
  GString *line = g_string_new (NULL);

  for (const char *at = cut; *at; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      g_string_append_unichar (line, g_unichar_iscntrl (c) || g_unichar_isspace (c) ? ' ' : c);
    }
  return g_strstrip (g_string_free_and_steal (line));
}

static gpointer
refuse_size (GError **error)
{
  nim_refuse_limit (error, _ ("A class table holds up to %d files."), NIM_PILE_MAX_FILES);
  return NULL;
}

typedef struct
{
  GPtrArray *pile;
  GHashTable *seen;
  GFile *chosen;
  guint n_folders;
  GCancellable *cancellable;
} Search;

static void
add_file (Search *search, GFile *file, const char *fault)
{
  if (!g_hash_table_add (search->seen, g_object_ref (file)))
    return;

  NimPileFile *entry = g_atomic_rc_box_new0 (NimPileFile);
  g_autofree char *path = g_file_get_relative_path (search->chosen, file);
  g_autofree char *name = path ? g_filename_display_name (path) : nim_file_display_name (file);

  entry->file = g_object_ref (file);
  entry->name = nim_tidy_line (name);
  entry->fault = g_strdup (fault);
  entry->is_stray = path && !g_str_has_suffix (path, NIM_HAND_IN_EXTENSION);
  g_ptr_array_add (search->pile, entry);
}

static gboolean
is_past_limit (const Search *search)
{
  return MAX (search->pile->len, search->n_folders) > NIM_PILE_MAX_FILES;
}

/* A pupil's name, and so the name of a hand-in, may start with a dot. A Mac's notes on a file start
 * with a dot and a line. */
static gboolean
is_clutter (GFileInfo *info)
{
  static const char *const hidden_elsewhere[] = { "__MACOSX", "Thumbs.db", "desktop.ini", NULL };
  const char *name = g_file_info_get_name (info);

  if (g_str_has_suffix (name, NIM_HAND_IN_EXTENSION))
    return g_str_has_prefix (name, "._");
  return g_file_info_get_attribute_boolean (info, "standard::is-hidden")
         || g_strv_contains (hidden_elsewhere, name);
}

/* A school's system may give each pupil a folder. */
static void
search_file (Search *search, GFile *file, GFileType type, guint depth)
{
  g_autoptr (GError) error = NULL;

  /* Opening a pipe would wait for ever. */
  if (type != G_FILE_TYPE_DIRECTORY)
    {
      add_file (search, file,
                type == G_FILE_TYPE_SPECIAL ? _ ("It is not a file.")
                                            : nim_file_explain_hidden (file));
      return;
    }
  search->n_folders++;
  if (depth > NIM_PILE_MAX_DEPTH)
    {
      add_file (search, file, _ ("The folder was not searched. Add it by itself."));
      return;
    }

  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, search->cancellable, &error);
  GFileInfo *info = NULL;
  GFile *child = NULL;

  while (children && !is_past_limit (search)
         && g_file_enumerator_iterate (children, &info, &child, search->cancellable, &error)
         && info)
    {
      GFileType child_type = g_file_info_get_file_type (info);
      gboolean may_loop = child_type == G_FILE_TYPE_DIRECTORY
                          && g_file_info_get_attribute_boolean (info, "standard::is-symlink");

      if (!is_clutter (info))
        search_file (search, child, child_type, may_loop ? NIM_PILE_MAX_DEPTH + 1 : depth + 1);
    }
  if (error)
    add_file (search, file, error->message);
}

static char *
identify_homework (const NimHandIn *hand_in)
{
  g_autoptr (GString) text = g_string_new (hand_in->homework_id);

  for (guint i = 0; i < hand_in->tasks->len; i++)
    g_string_append (g_string_append_c (text, '\n'),
                     ((NimTaskRecord *) hand_in->tasks->pdata[i])->key);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

static void
tidy (char **text, const char *for_nothing)
{
  g_autofree char *line = nim_tidy_line (*text);

  g_set_str (text, nim_name_shows_nothing (line) ? for_nothing : line);
}

static const char *
explain_fault (const NimPileFile *entry, const GError *error)
{
  if (g_regex_match_simple ("\\.(zip|7z|rar|tar|tar\\.[gx]z)$", entry->name, G_REGEX_CASELESS, 0))
    return _ ("The file is an archive. Extract it, and add the folder.");
  if (entry->is_stray && g_error_matches (error, NIM_DOCUMENT_ERROR, NIM_DOCUMENT_ERROR_TOO_LARGE))
    return _ ("The file is not a hand-in from Nimsum.");
  return error->message;
}

static char *
read_homework_id (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GBytes) bytes = nim_document_read (NIM_DOCUMENT_HOMEWORK, file, cancellable, NULL);
  g_autoptr (JsonObject) document =
      bytes ? nim_document_parse (NIM_DOCUMENT_HOMEWORK, bytes, NULL) : NULL;

  return g_strdup (nim_json_get_text (document, "id"));
}

static void
read_file (NimPileFile *entry, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;

  entry->hand_in = nim_hand_in_load (entry->file, cancellable, &error);
  if (!entry->hand_in)
    {
      entry->fault = g_strdup (explain_fault (entry, error));
      if (g_error_matches (error, NIM_DOCUMENT_ERROR, NIM_DOCUMENT_ERROR_OTHER_KIND)
          || g_str_has_suffix (entry->name, NIM_HOMEWORK_EXTENSION))
        entry->sets = read_homework_id (entry->file, cancellable);
      return;
    }
  entry->homework = identify_homework (entry->hand_in);
  tidy (&entry->hand_in->pupil, _ ("No name"));
  tidy (&entry->hand_in->title, _ ("Homework"));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (((const NimPileFile *) a)->name, ((const NimPileFile *) b)->name);
}

static GHashTable *
new_file_set (void)
{
  return g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
}

GPtrArray *
nim_pile_read (GPtrArray *files, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) pile = nim_pile_new ();
  g_autoptr (GHashTable) seen = new_file_set ();
  Search search = { pile, seen, .cancellable = cancellable };

  for (guint i = 0; i < files->len && !is_past_limit (&search); i++)
    {
      search.chosen = files->pdata[i];
      search_file (&search, search.chosen,
                   g_file_query_file_type (search.chosen, G_FILE_QUERY_INFO_NONE, cancellable), 0);
    }
  if (is_past_limit (&search))
    return refuse_size (error);

  g_ptr_array_sort_values (pile, compare_names);
  for (guint i = 0; i < pile->len; i++)
    {
      NimPileFile *entry = pile->pdata[i];

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (!entry->fault)
        read_file (entry, cancellable);
    }
  return g_steal_pointer (&pile);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer files, GCancellable *cancellable)
{
  GError *error = NULL;
  GPtrArray *pile = nim_pile_read (files, cancellable, &error);

  if (pile)
    g_task_return_pointer (task, pile, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

void
nim_pile_read_async (GListModel *files, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  GPtrArray *copy = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (copy, g_list_model_get_item (files, i));
  g_task_set_source_tag (task, nim_pile_read_async);
  g_task_set_task_data (task, copy, (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, read_in_thread);
}

GPtrArray *
nim_pile_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

GPtrArray *
nim_pile_join (GPtrArray *older, GPtrArray *newer, GError **error)
{
  g_autoptr (GPtrArray) pile = nim_pile_new ();
  g_autoptr (GHashTable) seen = new_file_set ();

  for (guint i = 0; i < newer->len + older->len; i++)
    {
      NimPileFile *entry = i < newer->len ? newer->pdata[i] : older->pdata[i - newer->len];

      if (g_hash_table_add (seen, g_object_ref (entry->file)))
        g_ptr_array_add (pile, g_atomic_rc_box_acquire (entry));
    }
  if (pile->len > NIM_PILE_MAX_FILES)
    return refuse_size (error);
  g_ptr_array_sort_values (pile, compare_names);
  return g_steal_pointer (&pile);
}
