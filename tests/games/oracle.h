/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the conformance suite needs to know of a game, from outside it. */
#pragma once

#include "claims/judge.h"

typedef struct
{
  const char *keyword; /* as in the registry */

  /* Small enough to search, and between them using every word of the game. Each is also tried under
   * the misère ending. Ends with NULL. */
  const char *const *samples;
  const char *const *largest; /* that the board takes */

  /* The notation of what each legal move leaves, in any spelling. It uses none of the game's code
   * but the reading of @text. */
  GPtrArray *(*list_successors) (const char *text);

  Judge *judge; /* of the claims that are the game's own */

  /* A quicker search of the game's own, in place of the one through list_successors. May be NULL.
   */
  bool (*is_sure) (const NimPosition *position, int wait);
} Oracle;

extern const Oracle nim_oracle, counting_oracle, kayles_oracle, fibonacci_oracle, chomp_oracle,
    wythoff_oracle, nimble_oracle, slide_oracle, turtles_oracle, octal_oracle, grundy_oracle,
    sum_oracle;
#define ORACLES                                                                                    \
  &nim_oracle, &counting_oracle, &kayles_oracle, &fibonacci_oracle, &chomp_oracle,                 \
      &wythoff_oracle, &nimble_oracle, &slide_oracle, &turtles_oracle, &octal_oracle,              \
      &grundy_oracle, &sum_oracle

const Oracle *find_oracle (const NimGame *game);

/* These search through the oracle. With more than two players, to win is to be sure of it. */
bool oracle_mover_wins (const NimPosition *position);
bool oracle_last_mover_wins (const NimPosition *position);

/* The smallest number that is the value of no successor. */
int oracle_value (const Oracle *oracle, const char *text);
int oracle_position_value (const NimPosition *position);

typedef struct
{
  int all, winning;
} MoveCount;

MoveCount oracle_count_moves (const NimPosition *position);
