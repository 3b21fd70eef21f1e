/* The tests' oracle: it tries every move, and shares no code or theory with the engine. */
#pragma once

#include <stdbool.h>

#define BRUTE_MAX_HEAPS 6

typedef struct
{
  int n_heaps;
  int heaps[BRUTE_MAX_HEAPS]; /* each at most 255 */
  int max;                    /* 0 for no limit */
  bool misere;
} BruteGame;

bool brute_mover_wins (BruteGame game);
bool brute_is_legal (BruteGame game, int heap, int take);
bool brute_move_wins (BruteGame game, int heap, int take);
BruteGame brute_after (BruteGame game, int heap, int take);
int brute_stones (BruteGame game);

/* Visits every game of 1 to @most_heaps heaps of 0 to @most_stones, for both endings and each
 * limit from 1 to 5 or none. Returns how many there were. */
int brute_for_each_game (int most_heaps, int most_stones, void (*visit) (BruteGame game));
