/* A position list, to step through and to change.
 *
 * Signals:
 *   changed             its positions, or whether it is saved
 *   edited (position)   the const NimPosition * of an entry is to go on the board
 */
#pragma once

#include <adwaita.h>

#include "list.h"

#define NIM_TYPE_LIST_PANEL (nim_list_panel_get_type ())
G_DECLARE_FINAL_TYPE (NimListPanel, nim_list_panel, NIM, LIST_PANEL, GtkBox)

/* Takes @list, whatever becomes of the one before. @file may be NULL. */
void nim_list_panel_set_list (NimListPanel *self, NimList *list, GFile *file);
const NimList *nim_list_panel_get_list (NimListPanel *self);

/* 0 in an empty list. */
guint nim_list_panel_get_index (NimListPanel *self);
void nim_list_panel_step (NimListPanel *self, int by);

/* Where that differs from the entry in view, it offers to change the entry. */
void nim_list_panel_set_board (NimListPanel *self, const NimPosition *position);

/* After the entry in view. */
gboolean nim_list_panel_add (NimListPanel *self, const NimPosition *position, GError **error);

/* Puts back the entry that was removed last. */
void nim_list_panel_restore (NimListPanel *self);

/* In list-saving.c. */
typedef void (*NimProceed) (gpointer data);

gboolean nim_list_panel_is_saved (NimListPanel *self);
void nim_list_panel_save (NimListPanel *self);

/* Calls @proceed once the list is saved or the user has given it up; if they cancel, never. Then
 * frees @data with @free_data, which may be NULL. */
void nim_list_panel_give_up (NimListPanel *self, NimProceed proceed, gpointer data,
                             GDestroyNotify free_data);
