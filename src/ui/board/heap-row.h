/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A heap as the keyboard and a screen reader meet it. The board paints its stones. */
#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_HEAP_ROW (nim_heap_row_get_type ())
G_DECLARE_FINAL_TYPE (NimHeapRow, nim_heap_row, NIM, HEAP_ROW, GtkWidget)

/* If @hushed, the row keeps its old words for as long as it has the focus. */
void nim_heap_row_set_words (NimHeapRow *self, const char *name, const char *description,
                             gboolean hushed);
