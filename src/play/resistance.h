/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How to play a lost position so that the winner is most likely to slip. */
#pragma once

#include "move.h"

/* Of @candidates, the first that leaves no win in one, then the smallest share of winning replies,
 * and then the longest game. Both are exact where the position is small, and estimated where it is
 * large. */
NimMove nim_choose_resistance (const NimPosition *position, GArray *candidates, GRand *dice);
