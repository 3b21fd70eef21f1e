/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A position that is being edited: as text, rule by rule, or heap by heap. An edit that cannot be
 * made leaves the last position that could, and gives the reason.
 *
 * Properties:
 *   position   a const NimPosition *; it is notified after every edit, whatever came of it
 *   text       for a field; notified only when it has to be replaced
 *   fault      what is wrong with the last edit, or NULL
 */
#pragma once

#include "position.h"

#define NIM_TYPE_POSITION_DRAFT (nim_position_draft_get_type ())
G_DECLARE_FINAL_TYPE (NimPositionDraft, nim_position_draft, NIM, POSITION_DRAFT, GObject)

NimPositionDraft *nim_position_draft_new (void);

/* Lets a position have no move, and puts commas between its heaps. */
void nim_position_draft_set_exploring (NimPositionDraft *self);

void nim_position_draft_set_position (NimPositionDraft *self, const NimPosition *position);
const NimPosition *nim_position_draft_get_position (NimPositionDraft *self);
const char *nim_position_draft_get_text (NimPositionDraft *self);
const char *nim_position_draft_get_fault (NimPositionDraft *self);

/* Heaps alone change only the heaps. A whole position brings its own rules. */
void nim_position_draft_type (NimPositionDraft *self, const char *text);

/* Gives one of the game's words its @values as they would be typed, which for a flag is ""; NULL
 * drops it. It wins over any word that it cannot be used with. */
void nim_position_draft_set_rule (NimPositionDraft *self, const char *name, const char *values);
void nim_position_draft_set_misere (NimPositionDraft *self, gboolean misere);

/* These return whether the edit was made. */
gboolean nim_position_draft_edit (NimPositionDraft *self, const NimPosition *position);
gboolean nim_position_draft_set_number (NimPositionDraft *self, guint heap, NimCount number);
gboolean nim_position_draft_add_heap (NimPositionDraft *self);
gboolean nim_position_draft_remove_heap (NimPositionDraft *self, guint heap);

/* Reads a position to start a game from. */
NimPosition *nim_read_playable (const char *text, GError **error);
