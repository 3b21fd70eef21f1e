/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the coin games say alike. These are for a NimWords' table. */
#pragma once

#include "explainer.h"

void nim_coins_choose_explainer (NimTelling *telling);

/* Where coins move along a strip. */
char *nim_coins_name (const NimPosition *position, guint coin);
NimClaim nim_coins_claim_move (const NimPosition *position, NimMove move, NimWording wording);
char *nim_coins_preview (const NimPosition *position, NimMove move, gboolean groups);
void nim_coins_point (const NimTelling *telling);
