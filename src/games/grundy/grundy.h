/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Grundy's game: a move splits a row into two of different sizes. Its action takes nothing, and
 * its @at is the size of the first part. */
#pragma once

#include "common/splitting/splitting.h"

extern const NimGame nim_game_grundy;
extern const struct NimWords nim_grundy_words;
extern const struct NimGameScreen nim_grundy_screen;
