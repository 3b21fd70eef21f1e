/* A lesson from a file of someone's own. */
#pragma once

#include "lesson.h"

/* Reads and checks it, which may take seconds. Each fault is added to @faults as a NimFault, and
 * then the result is NULL. */
NimLesson *nim_lesson_load (GFile *file, GArray *faults, GCancellable *cancellable);

void nim_lesson_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);

/* The error lists the first few faults, a line each. */
NimLesson *nim_lesson_load_finish (GAsyncResult *result, GError **error);
