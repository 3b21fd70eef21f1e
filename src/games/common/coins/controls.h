/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How coins are chosen and edited. These are for a NimGameScreen's table. A hit's amount is what
 * its move takes, and its index is its square. In an editor, a hit on a free square adds. */
#pragma once

#include "screen.h"

NimFigure nim_coins_plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key);

/* The number to type is the one that the coin's number becomes. */
NimAction nim_coins_type (const NimPosition *position, NimAction chosen, NimCount number);

/* Puts a coin on a free square, or takes one away. The only coin goes to 0. */
NimPosition *nim_coins_edit (const NimPosition *position, const NimHit *hit);

/* Where coins move along a strip. */
NimControls nim_coins_describe_controls (const NimPosition *start, const NimPosition *position,
                                         NimView view);
NimAction nim_coins_step (const NimPosition *position, NimAction chosen, gboolean back);
