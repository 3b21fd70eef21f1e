/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fibonacci Nim: one heap. The first move may not take it all, and each later move takes at most
 * twice as many as the one before. */
#pragma once

#include "move.h"

extern const NimGame nim_game_fibonacci;
extern const struct NimWords nim_fibonacci_words;
extern const struct NimExplainer nim_fibonacci_explainer;
extern const struct NimGameScreen nim_fibonacci_screen;

static inline gboolean
nim_fibonacci_is_opening (const NimPosition *position)
{
  return position->rules == NULL;
}

/* The most that this move may take. It can be more than the heap holds. */
NimCount nim_fibonacci_limit (const NimPosition *position);

/* How many stones are within that limit. */
NimCount nim_fibonacci_reach (const NimPosition *position);
