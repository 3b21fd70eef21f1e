/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Positions and moves, and the table that a game fills in to give them a meaning. */
#pragma once

#include "spelling.h"

typedef struct NimGame NimGame;

/* Some numbers, called heaps whatever they stand for, under a game's rules. It never changes once
 * made, so threads and histories share it freely. */
typedef struct
{
  const NimGame *game;
  gconstpointer rules; /* only the game knows what is in them; may be NULL */
  gpointer solution;   /* private; moves hand it on */
  gboolean misere;
  guint players;
  guint ply;        /* how many moves led here */
  guint first_name; /* of a part of a sum: how many letters the parts before it use */
  guint n_heaps;
  NimCount heaps[];
} NimPosition;

/* What a move does to one heap. All zero does nothing. */
typedef struct
{
  guint heap;
  NimCount take;
  NimCount add;
  NimCount at; /* the game's own; where a heap splits, how many stay before those taken */
} NimAction;

/* The actions are in heap order. */
typedef struct
{
  guint n_actions;
  NimAction actions[NIM_MAX_REACH];
} NimMove;

/* A run of heaps that plays as one Nim heap of size @value. */
typedef struct
{
  guint first, n_heaps;
  NimCount value;
} NimPiece;

/* One game in a sum, whose heaps are the sum's from @first on. Any other position is its own only
 * part. */
typedef struct
{
  const NimPosition *position; /* borrowed */
  guint first;
} NimPart;

/* From @start on, the values repeat every @length; no smaller start or length will do. */
typedef struct
{
  NimCount start;
  NimCount length; /* 0 when no period is known */
} NimPeriod;

typedef enum
{
  NIM_VERDICT_LOSES,
  NIM_VERDICT_WINS,
  NIM_VERDICT_DEPENDS, /* on the others; only with three or more players */
} NimVerdict;

/* The computer's players, weakest first. All take a win in one. */
typedef enum
{
  NIM_LEVEL_RANDOM,
  NIM_LEVEL_GREEDY,
  NIM_LEVEL_COPYING, /* leaves heaps in equal pairs */
  NIM_LEVEL_PAIRING, /* pairs groups up, but only by taking whole ones */
  NIM_LEVEL_EXPERT,  /* never lets a win slip, and makes a lost game hard to win */
  NIM_N_LEVELS,
} NimLevel;

/* What the rest of the program has to allow for in a position. */
typedef struct
{
  guint reach;       /* the most actions in a move */
  NimCount room;     /* the largest heap that fits the board */
  NimCount grow;     /* the most that one action can add to a heap, now or later */
  gboolean may_add;  /* now */
  gboolean searched; /* solving it may take seconds */
  gboolean solved_only_on_board;
  gboolean has_value;     /* under the normal ending it is a Nim heap: its heaps' nim-sum */
  gboolean has_columns;   /* the verdict is read from that nim-sum, until a misère endgame */
  gboolean values_differ; /* from the heaps' sizes */
  gboolean ordered;       /* its heaps cannot be shuffled */
  gboolean fixed_heaps;   /* nobody may add a heap to its board, or remove one */
  gboolean takes_nothing; /* that a player could collect */
  guint most_heaps;       /* that it could split into on a board; 0 if it never splits */
} NimTraits;

struct NimGame
{
  const char *keyword;  /* the word that picks it; NULL for the game that needs none */
  const NimWord *words; /* in canonical order, ending with a NULL text */

  /* Its one heap is the way still to go along a track as long as the room. People give the way
   * that has been gone, and nobody adds or names heaps. */
  gboolean is_track;

  /* The words of @spelling are the game's own, in range, and do not clash. */
  NimPosition *(*read) (const NimSpelling *spelling, GError **error);
  void (*spell) (const NimPosition *position, NimSpelling *spelling); /* adds the settings */

  NimTraits (*traits) (const NimPosition *position);
  gboolean (*check_fits_board) (const NimPosition *position, GError **error);
  gboolean (*next_move) (const NimPosition *position, NimMove *move);
  /* Why @move is illegal, or NULL. The game is not over, and the move's heaps are there. */
  char *(*find_fault) (const NimPosition *position, NimMove move);
  NimPosition *(*apply) (const NimPosition *position, NimMove move);

  gboolean (*solve) (const NimPosition *position, GCancellable *cancellable, GError **error);
  gboolean (*mover_wins) (const NimPosition *position);
  /* Appends to @moves until it holds @limit. */
  void (*add_winning_moves) (const NimPosition *position, GArray *moves, guint limit);

  /* One of these two: the value of any heap of @size, or else the piece that @heap belongs to. */
  NimCount (*value) (const NimPosition *position, NimCount size);
  NimPiece (*piece) (const NimPosition *position, guint heap);

  const struct NimWords *phrases;     /* explain/words.h */
  const struct NimGameScreen *screen; /* picture/screen.h */

  /* The rest may be NULL. */
  const struct NimTaskKit *tasks; /* tasks/task-kinds.h */
  GDestroyNotify clear_rules, clear_solution;

  /* Appends the moves that leave the whole position with @value, until @moves holds @limit. A sum
   * needs it of every game that has a value without a search. */
  void (*add_moves_to_value) (const NimPosition *position, NimCount value, GArray *moves,
                              guint limit);
  NimPeriod (*period) (const NimPosition *position); /* of the values, once it is solved */

  /* Where not every run of numbers is a position: makes @heaps the nearest that is. Returns the
   * rules for a game like @model that starts there, or NULL to keep its rules. */
  gpointer (*mend) (const NimPosition *model, NimCount *heaps, guint n_heaps);

  /* Where nim_position_key() would tell apart positions that play alike, or fail to. */
  GBytes *(*key) (const NimPosition *position);

  /* For the sum: making one, and finding the part that holds a heap, or else the last. */
  NimPosition *(*join) (GPtrArray *parts, GError **error);
  NimPart (*part) (const NimPosition *position, guint heap);

  /* Where there can be too many moves to go through. */
  NimCount (*count_moves) (const NimPosition *position);
  NimMove (*nth_move) (const NimPosition *position, NimCount index);

  /* The rules for a game like @model on other heaps. With @dice, its limits may be lower. */
  gpointer (*redraw) (const NimPosition *model, const NimCount *heaps, GRand *dice);

  /* For a game that is searched: whether a person has a way to settle @position without that. */
  gboolean (*has_method) (const NimPosition *position);

  /* For three or more players. */
  NimVerdict (*verdict) (const NimPosition *position, guint turns_to_wait);
  NimMove (*choose_move) (const NimPosition *position, GArray *candidates, NimLevel level);
};
