/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A position's working as rows of text, for the terminal and for paper. */
#pragma once

#include "position.h"

/* Each row is a GPtrArray of strings, and the first holds the headings. There are no rows where the
 * game has no table. @position is solved. */
GPtrArray *nim_working_table_new (const NimPosition *position);

const char *nim_working_cell (const GPtrArray *table, guint row, guint column);
guint nim_working_n_columns (const GPtrArray *table);

/* For games. Cells are then added to the row that is returned. */
GPtrArray *nim_working_add_row (GPtrArray *table, const char *label);

/* Adds @value, and then its binary digits from the column of size @top down. */
void nim_working_add_digits (GPtrArray *row, NimCount value, NimCount top);

/* A NimWords' tabulate: a row for each piece, with its numbers under @heading and then its value.
 */
void nim_working_add_pieces (GPtrArray *table, const NimPosition *position, const char *heading);
