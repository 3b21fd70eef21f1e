/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nim, and the games that only change what a move may do to its heaps. docs/games.md has each rule.
 */
#pragma once

#include "amounts.h"
#include "move.h"

#define NIM_MAX_ADDS 9
#define NIM_MOST_HEAPS 12 /* on the board */

typedef struct
{
  NimAmounts amounts;
  gboolean lockstep; /* a move has one action, for heap 0, which stands for them all */
  guint reach;       /* how many heaps one move may change */
  guint adds[2];     /* how many are left to the mover, and to the other player */
  NimCount grow;     /* the most that one add puts on; 0 when no adds are left */
} NimRules;

/* Picks the theory, the explainers and the views. A named rule counts as a set of amounts. */
typedef enum
{
  NIM_FAMILY_PLAIN,       /* no limit */
  NIM_FAMILY_MIRROR,      /* two heaps with no limit */
  NIM_FAMILY_ROUNDS,      /* one heap with a limit */
  NIM_FAMILY_REMAINDERS,  /* several heaps with a limit */
  NIM_FAMILY_STRIP,       /* one heap with a set of amounts */
  NIM_FAMILY_VALUES,      /* several heaps with a set of amounts */
  NIM_FAMILY_STAGES,      /* lockstep */
  NIM_FAMILY_CUTS,        /* lockstep with a set of amounts, which has no formula */
  NIM_FAMILY_ADDS,        /* adds that can be taken back */
  NIM_FAMILY_ADDS_ROUNDS, /* the same, on one heap with a limit */
  NIM_FAMILY_TEAMS,       /* reach alone */
  NIM_FAMILY_SEARCHED,    /* the rest */
  NIM_N_FAMILIES,
} NimFamily;

extern const NimGame nim_game_nim;
extern const struct NimWords nim_heaps_words;
extern const struct NimGameScreen nim_heaps_screen;
extern const struct NimTaskKit nim_heaps_tasks;

static inline const NimRules *
nim_rules_of (const NimPosition *position)
{
  return position->rules;
}

static inline NimAmounts
nim_amounts_of (const NimPosition *position)
{
  return nim_rules_of (position)->amounts;
}

static inline gboolean
nim_uses_strip (const NimPosition *position)
{
  return nim_amounts_use_strip (nim_amounts_of (position));
}

/* A box for a position to take. */
NimRules *nim_rules_copy (NimRules rules);
void nim_rules_clear (gpointer rules);

gboolean nim_rules_have_adds (const NimRules *rules);
NimFamily nim_position_family (const NimPosition *position);

/* How many full rounds of max + 1 a heap of @size holds; 0 without a limit. */
NimCount nim_rounds (const NimRules *rules, NimCount size);
gboolean nim_position_has_rounds (const NimPosition *position);

/* The most that a legal move takes from @heap. */
NimCount nim_move_largest_take (const NimPosition *position, guint heap);

/* The size that the legal @move leaves @heap. */
NimCount nim_move_leaves (const NimPosition *position, NimMove move, guint heap);
