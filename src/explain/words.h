/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of what a game says, and the calls that reach it. */
#pragma once

#include "claim.h"
#include "mistakes.h"

/* Ways to tell how a game has ended. */
typedef enum
{
  NIM_ENDING_BOARD, /* "No stones are left." */
  NIM_ENDING_BY_YOU,
  NIM_ENDING_BY_COMPUTER,
  NIM_ENDING_BY_PLAYER,
} NimEnding;

struct NimTelling;

typedef struct NimWords
{
  const char *title; /* the game's name, untranslated; for those that can be in a sum */

  /* Adds whole sentences, on what a move may do. */
  void (*describe_rules) (const NimPosition *position, GString *text);
  char *(*name_heap) (const NimPosition *position, guint heap);
  /* Its terms leave out the name of the player, and name a heap only through their moves. */
  NimClaim (*move) (const NimPosition *position, NimMove move, NimWording wording);
  char *(*preview) (const NimPosition *position, NimMove move, gboolean groups);
  /* Sets the best explainer that the learner can follow, if there is one. */
  void (*choose_explainer) (struct NimTelling *telling);
  /* Adds a beat that says where to look for the winning move, with no theory. */
  void (*point) (const struct NimTelling *telling);

  /* The rest may be NULL. Without the first three, the words speak of “the last move”. */

  const char *(*goal) (const NimPosition *position);

  /* NULL for a player's ending leaves it to the last move to say. */
  char *(*ending) (const NimPosition *position, NimEnding ending);

  /* Says that the last move has ended the game, and how. */
  void (*say_end) (const struct NimTelling *telling);

  /* For nim_explainer_unmask. The first adds beats that find the pieces' values on the game's own
   * board. The second, if any, says how the winning move gives its piece the target. */
  void (*unmask) (const struct NimTelling *telling);
  void (*turn_back) (const struct NimTelling *telling);

  /* Whole sentences on whether the values of a solved position's game repeat. */
  char *(*describe_period) (const NimPosition *position);
  /* The wrong idea that @move, which throws a win away, fits. */
  NimMistake (*diagnose) (const NimPosition *position, NimMove move, NimIdeas ideas);
  /* Adds the rows of the working. */
  void (*tabulate) (GPtrArray *table, const NimPosition *position);
  /* What to aim for, where that table alone would mislead; or NULL. */
  const char *(*aim) (const NimPosition *position);
} NimWords;

char *nim_position_describe_rules (const NimPosition *position);

/* A NimWords' goal and ending, for where the last move need not take the last of anything. */
const char *nim_phrase_last_move_goal (const NimPosition *position);
char *nim_phrase_last_move (const NimPosition *position, NimEnding ending);

/* "Heap A, 3 stones" */
char *nim_phrase_heap (const NimPosition *position, guint heap);

char *nim_phrase_move (const NimPosition *position, NimMove move, NimWording wording);

/* "Player 2 took 2 from heap A."  */
char *nim_phrase_players_move (const NimPosition *position, NimMove move, const char *player);

/* "Heap C goes from 6 to 1." With @groups, also what becomes of its groups. */
char *nim_phrase_preview (const NimPosition *position, NimMove move, gboolean groups);

/* NULL while the game is not over. */
char *nim_phrase_ending (const NimPosition *position, NimEnding ending);

/* The idea that @move fits, if it throws a win away. @position is solved. */
NimMistake nim_diagnose (const NimPosition *position, NimMove move, NimIdeas ideas);
