/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The octal games: a move takes a run of stones from a row. Digit t of the game's code says what
 * taking t may leave: it is the sum of 1 for nothing, 2 for one row and 4 for two. */
#pragma once

#include "common/splitting/splitting.h"

extern const NimGame nim_game_octal;
extern const struct NimWords nim_octal_words;
extern const struct NimGameScreen nim_octal_screen;

/* Why @move is illegal, or NULL. */
char *nim_octal_find_fault (const NimPosition *position, NimMove move);
