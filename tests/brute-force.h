/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tests' oracle: it tries every move, and shares no code or theory with the engine. It neither
 * sorts heaps nor stops at the first winning move. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define BRUTE_MAX_HEAPS 6

/* In place of the bits of a set of amounts. */
enum
{
  BRUTE_SQUARES = -1,
  BRUTE_PRIMES = -2,
  BRUTE_POWERS = -3,
  BRUTE_HALF = -4,
};

/* All zero but the heaps is plain Nim. Only ints, so that the bytes can be compared. */
typedef struct
{
  int n_heaps;
  int heaps[BRUTE_MAX_HEAPS]; /* in a counting game, the one distance to the goal */
  int max;
  int misere;
  int takes; /* bit n allows taking n; or one of the rules above */
  int lockstep;
  int more_reach; /* heaps that a move may change, beyond the first */
  int adds[2];
  int grow;
  int goal;
  int more_players; /* beyond two */
} BruteGame;

bool brute_equal (BruteGame a, BruteGame b);
int brute_stones (BruteGame game);

/* From a heap that is large enough, and from one of @size. */
bool brute_allows (BruteGame game, int take);
bool brute_allows_from (BruteGame game, int size, int take);

/* What each legal move leaves, as BruteGame. */
GArray *brute_successors (BruteGame game);
#define BRUTE_AT(games, index) g_array_index (games, BruteGame, index)
bool brute_is_over (BruteGame game);
bool brute_is_successor (BruteGame game, BruteGame after);

/* For the player who moves after @wait turns: whether they win with everyone else against them, or
 * with everyone helping. */
bool brute_is_sure (BruteGame game, int wait);
bool brute_has_chance (BruteGame game, int wait);

bool brute_mover_wins (BruteGame game);
bool brute_last_mover_wins (BruteGame game);
void brute_forget (void);

/* What taking @take from @heap leaves. The move must be legal. */
BruteGame brute_after (BruteGame game, int heap, int take);
bool brute_move_wins (BruteGame game, int heap, int take);

typedef void (*BruteVisit) (BruteGame game);

/* Visits @rules with both endings and 1 to @most_heaps heaps of 0 to @most_stones; or, where it has
 * a goal, at every count. Returns how many games that was. */
int brute_for_each_position (BruteGame rules, int most_heaps, int most_stones, BruteVisit visit);

/* The same for each limit from 1 to 5 or none. */
int brute_for_each_game (int most_heaps, int most_stones, BruteVisit visit);
