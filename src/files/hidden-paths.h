/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Flatpak puts folders of its own in place of those that it hides. They can be written to, but
 * nobody outside finds what is in them. These look at the disk. */
#pragma once

#include <glib.h>

gboolean nim_is_sandboxed (void);

/* Absolute and with links followed, even where the end of @path does not exist. */
char *nim_path_resolve (const char *path);

/* Whether @path leads into one of the sandbox's own folders. */
gboolean nim_path_is_private (const char *path);

/* Whether @path is missing in here, and yet may exist outside. */
gboolean nim_path_is_hidden (const char *path);
