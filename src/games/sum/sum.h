/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Several games side by side, of which a move is made in any one. The sum's heaps are those of its
 * parts, in order, and each part is one piece. The parts are all under the normal ending. */
#pragma once

#include "move.h"

extern const NimGame nim_game_sum;
extern const struct NimWords nim_sum_words;
extern const struct NimGameScreen nim_sum_screen;

guint nim_sum_count_parts (const NimPosition *sum);
NimPart nim_sum_part (const NimPosition *sum, guint index);

/* "Kayles", or "Nim max=3". In words.c. */
char *nim_sum_title_part (const NimPosition *part);

/* The start of a game like @sum, with @part in place of the one that holds @heap. */
NimPosition *nim_sum_with_part (const NimPosition *sum, guint heap, const NimPosition *part);
