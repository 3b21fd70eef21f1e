/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "explainer.h"
#include "kayles.h"

extern const NimExplainer nim_explainer_twin_rows;

/* The lengths, rising, that an odd number of rows have: an array of NimCount. */
GArray *nim_list_lone_rows (const NimPosition *position);

/* The move that gives every row a twin, or NIM_NO_MOVE. @lone is from the above. */
NimMove nim_find_twinning_move (const NimPosition *position, const GArray *lone);
