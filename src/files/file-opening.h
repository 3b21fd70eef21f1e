/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening a file that someone has chosen. */
#pragma once

#include "file-saving.h"
#include "lesson.h"
#include "list.h"

/* A lesson or a list is read. Homework and hand-ins are left for their own readers. */
typedef struct
{
  NimFileKind kind; /* a folder counts as a hand-in */
  NimLesson *lesson;
  NimList *list;
} NimOpened;

void nim_opened_free (NimOpened *opened);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimOpened, nim_opened_free)

/* Tells its kind by what is in it. The error for a lesson has its first few faults. */
void nim_file_open_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);
NimOpened *nim_file_open_finish (GAsyncResult *result, GError **error);

/* Only tells which kind nim_file_open_async() would take it for. */
void nim_file_identify_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);
NimFileKind nim_file_identify_finish (GAsyncResult *result);

char *nim_file_display_name (GFile *file);

/* Why @file is missing, if the sandbox may be the cause, or else NULL. It looks at the disk. */
const char *nim_file_explain_hidden (GFile *file);
