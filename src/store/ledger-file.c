#include "ledger-file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define LOCK_TRIES 200
#define LOCK_WAIT_US 10000

NimLedger *
nim_ledger_read (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *text = g_malloc (NIM_LEDGER_MAX_BYTES + 1);
  gsize length = 0;

  if (!stream
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), text, NIM_LEDGER_MAX_BYTES + 1, &length,
                                   NULL, error))
    return NULL;
  return nim_ledger_parse (text, length, error);
}

static gboolean
fail_with_errno (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  return FALSE;
}

/* The lock dies with its process. Where it cannot be had, saving without it beats not saving. */
static gboolean
lock (int fd)
{
  for (guint i = 0; fd >= 0 && i < LOCK_TRIES; i++)
    {
      if (flock (fd, LOCK_EX | LOCK_NB) == 0)
        return TRUE;
      if (errno != EWOULDBLOCK)
        break;
      g_usleep (LOCK_WAIT_US);
    }
  return FALSE;
}

/* What a process that was killed while saving left behind: the file's name, a dot and six more. */
static void
sweep (const char *folder, const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *pattern = g_strconcat (name, ".??????", NULL);

  for (const char *entry = NULL; dir && (entry = g_dir_read_name (dir));)
    if (g_pattern_match_simple (pattern, entry))
      {
        g_autofree char *leftover = g_build_filename (folder, entry, NULL);
        g_unlink (leftover);
      }
}

static gboolean
keep_aside (const char *path, char **kept_as, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *when = g_date_time_format (now, "%Y%m%d-%H%M%S-%f");
  g_autofree char *aside = g_strconcat (path, ".damaged-", when, NULL);

  if (g_rename (path, aside) != 0)
    return fail_with_errno (error);
  *kept_as = g_steal_pointer (&aside);
  return TRUE;
}

static gboolean
take_in (NimLedger *ledger, const char *path, char **kept_as, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GError) fault = NULL;
  g_autoptr (NimLedger) stored = nim_ledger_read (file, &fault);

  if (stored)
    nim_ledger_merge (ledger, stored);
  if (stored || g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  if (g_error_matches (fault, NIM_LEDGER_ERROR, NIM_LEDGER_ERROR_DAMAGED))
    return keep_aside (path, kept_as, error);

  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

gboolean
nim_ledger_sync (NimLedger *ledger, const char *path, gboolean write, char **kept_as,
                 GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (write && g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (error);

  g_autofd int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (lock (fd))
    sweep (folder, path);
  if (!take_in (ledger, path, kept_as, error))
    return FALSE;

  g_autofree char *text = write ? nim_ledger_to_text (ledger) : NULL;
  return !write
         || g_file_set_contents_full (path, text, -1,
                                      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                      0600, error);
}
