/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ticks that make a game of one's own, and some famous games to compare it with.
 *
 * Signals:
 *   edited (position)
 */
#pragma once

#include <adwaita.h>

#include "position.h"

#define NIM_TYPE_INVENT_PANEL (nim_invent_panel_get_type ())
G_DECLARE_FINAL_TYPE (NimInventPanel, nim_invent_panel, NIM, INVENT_PANEL, GtkBox)

void nim_invent_panel_set_position (NimInventPanel *self, const NimPosition *position);
