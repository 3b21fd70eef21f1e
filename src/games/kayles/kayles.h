/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Kayles: rows of pins, from which a move knocks down one pin or two neighbours. It is the octal
 * game 0.77. */
#pragma once

#include "common/splitting/splitting.h"

extern const NimGame nim_game_kayles;
extern const struct NimWords nim_kayles_words;
extern const struct NimGameScreen nim_kayles_screen;
