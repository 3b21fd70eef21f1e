/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who wins a position, and every winning move, worked out afresh whenever it changes.
 *
 * Signals:
 *   edited (position)   a winning move was chosen: the const NimPosition * that it leaves
 *   answered            the position has been solved
 */
#pragma once

#include <adwaita.h>

#include "position.h"

#define NIM_TYPE_VERDICT_CARD (nim_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (NimVerdictCard, nim_verdict_card, NIM, VERDICT_CARD, GtkBox)

void nim_verdict_card_set_position (NimVerdictCard *self, const NimPosition *position);
