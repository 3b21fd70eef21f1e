/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is said alike of every game of rows that split. */
#pragma once

#include "explainer.h"

char *nim_rows_preview (const NimPosition *position, NimMove move, gboolean groups);
void nim_rows_choose_explainer (NimTelling *telling);
void nim_rows_point (const NimTelling *telling);
void nim_rows_unmask (const NimTelling *telling);
void nim_rows_turn_back (const NimTelling *telling);
char *nim_rows_describe_period (const NimPosition *position);

/* The fields of a NimWords that they all share. */
#define NIM_ROWS_WORDS                                                                             \
  .preview = nim_rows_preview, .point = nim_rows_point, .unmask = nim_rows_unmask,                 \
  .turn_back = nim_rows_turn_back, .describe_period = nim_rows_describe_period

/* A NimWords' name_heap and tabulate, for rows of stones. */
char *nim_stone_rows_name (const NimPosition *position, guint row);
void nim_stone_rows_tabulate (GPtrArray *table, const NimPosition *position);

/* Which values the moves in a short row of @size leave, or that it has none. */
NimClaim nim_rows_claim_values_left (const NimPosition *position, NimCount size);
