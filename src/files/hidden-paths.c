/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "hidden-paths.h"

#include <stdlib.h>

#include "config.h"

#define MOST_LINKS 40

gboolean
nim_is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

char *
nim_path_resolve (const char *path)
{
  g_autofree char *known = g_path_is_absolute (path) ? g_strdup ("/") : realpath (".", NULL);
  g_autofree char *rest = g_strdup (path);

  for (guint n_links = 0; known && *rest;)
    {
      g_auto (GStrv) parts = g_strsplit (rest, "/", 2);
      g_autofree char *next = g_canonicalize_filename (parts[0], known);
      g_autofree char *target = n_links < MOST_LINKS ? g_file_read_link (next, NULL) : NULL;

      g_free (rest);
      rest = g_build_filename (target ? target : "", parts[1], NULL);
      n_links += target != NULL;
      if (!target || g_path_is_absolute (target))
        g_set_str (&known, target ? "/" : next);
    }
  return known ? g_steal_pointer (&known) : g_strdup (path);
}

static gboolean
is_within (const char *path, const char *folder)
{
  return g_str_equal (folder, "/")
         || (g_str_has_prefix (path, folder) && strchr ("/", path[strlen (folder)]));
}

static gboolean
is_private_mount (const char *source, const char *place, const char *details)
{
  if (g_str_equal (place, "/"))
    return TRUE;
  /* An empty cover over a folder. The system's own /tmp has another mode. */
  if (g_str_equal (source, "/"))
    return strstr (details, " - tmpfs ") && strstr (details, "mode=755");
  /* One of the app's own folders under another name, as /tmp and /var/tmp are. */
  return strstr (source, "/" APP_ID "/") && !strstr (place, "/" APP_ID "/");
}

gboolean
nim_path_is_private (const char *path)
{
  g_autofree char *table = NULL;

  /* GUnixMountEntry has no source unless GLib was built with libmount. */
  if (!nim_is_sandboxed () || !g_file_get_contents ("/proc/self/mountinfo", &table, NULL, NULL))
    return FALSE;

  g_autofree char *resolved = nim_path_resolve (path);
  g_auto (GStrv) mounts = g_strsplit (table, "\n", -1);
  gboolean is_private = FALSE;

  /* A later mount covers an earlier one. */
  for (char **mount = mounts; *mount; mount++)
    {
      g_auto (GStrv) fields = g_strsplit (*mount, " ", 6);
      g_autofree char *place = g_strv_length (fields) == 6 ? g_strcompress (fields[4]) : NULL;

      if (place && is_within (resolved, place))
        is_private = is_private_mount (fields[3], place, fields[5]);
    }
  return is_private;
}

gboolean
nim_path_is_hidden (const char *path)
{
  return !g_file_test (path, G_FILE_TEST_EXISTS) && nim_path_is_private (path);
}
