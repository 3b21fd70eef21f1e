/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turning Turtles: a row of coins, numbered from 1. The heaps are the numbers of those that show
 * heads, or a lone 0 when none does. An action turns a head, and what it leaves of that number is
 * the other coin that turns, or 0 for no other. */
#pragma once

#include "common/coins/coins.h"

extern const NimGame nim_game_turtles;
extern const struct NimWords nim_turtles_words;
extern const struct NimGameScreen nim_turtles_screen;

/* The heap of coin @number, or NIM_NO_HEAP unless it shows heads. */
guint nim_turtles_find_head (const NimPosition *position, NimCount number);
