/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sandbox.h"

#include <glib/gi18n.h>

#include "analyze.h"
#include "config.h"
#include "hidden-paths.h"

static char *
quote (const char *word)
{
  return g_regex_match_simple ("^[A-Za-z0-9_./,=+-]+\\z", word, G_REGEX_RAW, 0)
             ? g_strdup (word)
             : g_shell_quote (word);
}

static void
add_share (GString *command, const char *quoted_folder)
{
  g_autofree char *option = g_strdup_printf (" --filesystem=%s ", quoted_folder);

  if (!strstr (command->str, option))
    g_string_append (command, option + 1);
}

static void
share_folder (GString *command, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  /* Flatpak will not share "/", and reads what follows a colon as a mode. */
  g_autoptr (GString) folder = g_string_new (g_str_equal (parent, "/") ? path : parent);

  g_string_replace (folder, "\\", "\\\\", 0);
  g_string_replace (folder, ":", "\\:", 0);
  g_autofree char *quoted = quote (folder->str);
  add_share (command, quoted);
}

static void
share (GString *command, const char *path)
{
  g_autofree char *plain = g_canonicalize_filename (path, NULL);
  g_autofree char *resolved = nim_path_resolve (path);

  /* Flatpak starts in another folder when it hides the shell's, so only the shell can name it. */
  if (g_path_is_absolute (path))
    share_folder (command, plain);
  else
    add_share (command, "\"$PWD\"");

  if (!g_str_equal (plain, resolved))
    share_folder (command, resolved);
  else if (!g_path_is_absolute (path) && strstr (path, "../"))
    {
      g_autofree char *parent = g_path_get_dirname (path);
      g_autofree char *quoted = quote (parent);
      g_autofree char *folder = g_strdup_printf ("\"$(realpath -- %s)\"", quoted);

      add_share (command, folder);
    }
}

/* It shares every file's folder, since some may be in sight only by this run's own options. */
static char *
spell_command (char **argv, const char *output, char **inputs)
{
  GString *command = g_string_new ("flatpak run ");

  if (output)
    share (command, output);
  for (; *inputs; inputs++)
    share (command, *inputs);
  g_string_append (command, APP_ID);
  for (argv++; *argv; argv++)
    {
      g_autofree char *quoted = quote (*argv);
      g_string_append_printf (command, " %s", quoted);
    }
  return g_string_free_and_steal (command);
}

static void
explain (const char *path, gboolean is_output, const char *command)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *valid = g_utf8_make_valid (command, -1);
  g_autofree char *printable = nim_make_printable (valid);
  g_autofree char *cause = g_strdup_printf (
      is_output
          /* Translators: %s is a file. A command follows on the next line. */
          ? _ ("“%s” was not written, because Flatpak hides its folder from Nimsum. To share the "
               "folder, run:")
          /* Translators: %s is a file or a folder. A command follows on the next line. */
          : _ ("“%s” was not found. If it exists, Flatpak is hiding it from Nimsum. To share it, "
               "run:"),
      name);
  g_autofree char *line = nim_make_printable (cause);

  nim_complain ("%s\n  %s", line, printable);
}

gboolean
nim_sandbox_check (char **argv, const char *output, char **inputs)
{
  gboolean is_lost = output && nim_path_is_private (output);
  char **hidden = inputs;

  while (*hidden && !nim_path_is_hidden (*hidden))
    hidden++;
  if (!is_lost && !*hidden)
    return TRUE;

  g_autofree char *command = spell_command (argv, output, inputs);
  explain (is_lost ? output : *hidden, is_lost, command);
  return FALSE;
}

gboolean
nim_sandbox_check_subject (const char *path)
{
  if (!nim_path_is_hidden (path))
    return TRUE;

  /* A Nimsum that is already running opens the window, and --filesystem would not reach it. */
  g_autofree char *quoted = quote (path);
  g_autofree char *command =
      g_strdup_printf ("flatpak run --file-forwarding %s @@ %s @@", APP_ID, quoted);

  explain (path, FALSE, command);
  return FALSE;
}
