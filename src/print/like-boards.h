/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Boards that can stand in for one another on a worksheet. All are quick to solve. */
#pragma once

#include "position.h"

/* For the player to move. */
typedef enum
{
  NIM_OUTCOME_LOST,
  NIM_OUTCOME_DEPENDS,
  NIM_OUTCOME_WON,
  NIM_OUTCOME_WON_GIVING_BACK, /* three heaps or more, and taking whole groups does not win */
  NIM_N_OUTCOMES,
} NimOutcome;

NimOutcome nim_board_outcome (const NimPosition *position);

/* The same heaps in another order are the same puzzle, where the game lets them be shuffled. */
gboolean nim_is_same_puzzle (const NimPosition *a, const NimPosition *b);

typedef struct
{
  GPtrArray *with[NIM_N_OUTCOMES]; /* NimPosition */
} NimLikeBoards;

/* @model itself, and boards under its rules with each heap within 2 stones of its own, or within a
 * fifth of its largest heap if that is more; within 1 where it takes a search. They are solved. */
NimLikeBoards nim_like_boards_find (const NimPosition *model);
void nim_like_boards_clear (NimLikeBoards *boards);
