/* The named games that New Game offers. */
#pragma once

#include "position.h"

typedef struct
{
  const char *title; /* untranslated, like the next */
  const char *rules;
  const char *position; /* NULL for random heaps */
} NimGame;

/* Ends with a NULL title. */
extern const NimGame nim_games[];

NimPosition *nim_game_position (const NimGame *game);
