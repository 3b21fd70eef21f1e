#pragma once

#include "brute-force.h"
#include "position.h"

/* @text must be a position. */
NimPosition *position_from_text (const char *text);
NimPosition *position_from_game (BruteGame game);
BruteGame game_from_position (const NimPosition *position);

void assert_position (const NimPosition *position, const char *canonical);
void assert_contains (const char *text, const char *words);

/* Runs the main loop until @condition holds. */
#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Runs the main loop for long enough that a stale answer would have arrived. */
void let_time_pass (void);
