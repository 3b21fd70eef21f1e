/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nimble: coins on a strip, which may jump and share a square. Each coin is a heap, whose size is
 * its square. */
#pragma once

#include "common/coins/coins.h"

extern const NimGame nim_game_nimble;
extern const struct NimWords nim_nimble_words;
extern const struct NimGameScreen nim_nimble_screen;
