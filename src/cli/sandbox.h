/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When Flatpak hides a file that a command names, these say so on standard error, with a command
 * that would work, and return FALSE. */
#pragma once

#include <glib.h>

/* @output may be NULL. */
gboolean nim_sandbox_check (char **argv, const char *output, char **inputs);

/* For a file that is to open in a window. */
gboolean nim_sandbox_check_subject (const char *path);
