/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words for one way of seeing a position. ladder.c and review.c arrange them. */
#pragma once

#include "explanation.h"
#include "phrases.h"
#include "walkthrough.h"
#include "words.h"

typedef struct NimExplainer NimExplainer;

/* A position being explained, to whom, and where the words go. */
typedef struct NimTelling
{
  NimWalkthrough *out;
  NimIdeas ideas;
  NimExplanation facts;
  const NimExplainer *explainer;
  const NimExplainer *base;    /* the one that it builds on, if any */
  const NimExplainer *endgame; /* whichever of those two has taken over in misère play, if any */
  NimVoice voice;              /* of the mover, where the words name one */
  NimMove reply;               /* that was really played to the move under review, if any */
  gboolean follows_move;       /* the position is what the last sentence's move leaves */
} NimTelling;

typedef void (*NimTell) (const NimTelling *telling);

struct NimExplainer
{
  NimLook look;

  /* These add sentences to the current beat. */
  NimTell advice; /* what to look for */
  NimTell state;  /* how the position stands, in brief */
  NimTell trap;   /* lost: what every move does */
  NimTell reason; /* lost: why the answers never run out */

  /* These add beats of their own. */
  NimTell survey;    /* the working */
  NimTell where;     /* won: the heap to change */
  NimTell what;      /* won: the amount to take */
  NimTell examples;  /* lost: moves with their answers; may be NULL */
  NimTell other_way; /* won: a different kind of winning move, told last; may be NULL */

  /* Says why another explainer takes over after a move, in that one's telling. May be NULL. */
  NimTell hand_over;

  /* Takes over in misère play once one move can leave no value above 1. May be NULL. */
  const NimExplainer *endgame;

  /* Where a position need be neither won nor lost, these stand in for all but the survey. */
  NimTell ladder;
  void (*review) (const NimTelling *telling, NimMove move, NimVoice voice);
};

/* Calls a part of the explainer, or of its base where it has none of its own. */
#define NIM_TELL(telling, part)                                                                    \
  ((telling)->explainer->part ? (telling)->explainer : (telling)->base)->part (telling)

/* For a learner who has met no theory yet. */
extern const NimExplainer nim_explainer_lookahead;

/* Turns each piece into its Nim heap, finds the move in the columns, and turns back. It is for the
 * normal ending, and a game with the words unmask and the views of unmasked-view.h. */
extern const NimExplainer nim_explainer_unmask;

/* Borrows @position. Picks the best explainer that needs no more than @ideas. */
NimTelling nim_telling_begin (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas);

/* The same for @after, which the previewed move leaves. */
NimTelling nim_telling_follow (const NimTelling *telling, const NimPosition *after);

/* Adds a sentence about the position to the current beat. */
void nim_telling_say (const NimTelling *telling, NimClaim claim);
#define NIM_SAY(telling, ...) nim_telling_say (telling, NIM_CLAIM (__VA_ARGS__))

/* Adds one whose words say that it is about what @move leaves. */
void nim_telling_say_after (const NimTelling *telling, NimMove move, NimClaim claim);
#define NIM_SAY_AFTER(telling, move, ...)                                                          \
  nim_telling_say_after (telling, move, NIM_CLAIM (__VA_ARGS__))

/* Defines a NimTell that is one sentence. */
#define NIM_DEFINE_TELL(name, ...)                                                                 \
  static void name (const NimTelling *telling) { NIM_SAY (telling, __VA_ARGS__); }

/* These choose by the telling in scope. The first sentence on the board after a move needs "now".
 */
#define NIM_IF_NOW(...) NIM_IF ("now", telling->follows_move, __VA_ARGS__)
#define NIM_IF_WINS(...) NIM_IF ("wins", telling->facts.mover_wins, __VA_ARGS__)
#define NIM_IF_MISERE(...) NIM_IF ("misere", telling->facts.position->misere, __VA_ARGS__)

/* Whether the learner has met these ideas, and where there are any, the ending too. */
gboolean nim_telling_knows (const NimTelling *telling, NimIdeas needs);

/* Starts a beat on the position, in the explainer's view. */
void nim_telling_show (const NimTelling *telling, NimSpotlight spotlight);

/* Every aid that the explainer has, with @move previewed; and a beat that shows them. */
NimSpotlight nim_telling_aids (const NimTelling *telling, NimMove move);
void nim_telling_show_aids (const NimTelling *telling, NimMove move);

/* Starts a beat with every aid, that gives @emphasis to the heaps of the winning move. */
void nim_telling_show_heaps_aided (const NimTelling *telling, NimHeapEmphasis emphasis,
                                   NimCount lit_column);

/* Starts a beat that marks @count tiles or stages from the end of the game, and lights the last. */
void nim_telling_show_marks (const NimTelling *telling, NimCount count);

void nim_telling_say_move (const NimTelling *telling, NimMove move, NimWording wording);

/* Says how things stand after @move, or that it ends the game. */
void nim_telling_say_result (const NimTelling *telling, NimMove move);

/* A beat that previews the winning move and says to make it. */
void nim_telling_show_move (const NimTelling *telling);

/* Beats that suppose @move and, if it loses, answer it. In review.c. */
void nim_telling_show_example (const NimTelling *telling, NimMove move);

/* Says that every move loses. In explainer-lookahead.c. */
void nim_telling_say_all_answered (const NimTelling *telling);

/* A beat that counts the moves and the winning ones. In explainer-lookahead.c. */
void nim_telling_show_move_count (const NimTelling *telling);
