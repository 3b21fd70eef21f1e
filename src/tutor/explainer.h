/* The words for one way of seeing a position. ladder.c and review.c arrange them. */
#pragma once

#include "explanation.h"
#include "ideas.h"
#include "walkthrough.h"

typedef struct NimExplainer NimExplainer;

/* A position being explained, to whom, and where the words go. */
typedef struct
{
  NimWalkthrough *out;
  NimIdeas ideas;
  NimExplanation facts;
  const NimExplainer *explainer;
  gboolean follows_move; /* the position is what the last sentence's move leaves */
} NimTelling;

typedef void (*NimTell) (const NimTelling *telling);

struct NimExplainer
{
  gboolean uses_groups;

  /* These add sentences to the current beat. */
  NimTell advice; /* what to look for */
  NimTell state;  /* how the position stands, in brief */
  NimTell trap;   /* lost: what every move does */
  NimTell reason; /* lost: why the answers never run out */

  /* These add beats of their own. */
  NimTell survey; /* the working */
  NimTell where;  /* won: the heap to change */
  NimTell what;   /* won: the amount to take */
};

extern const NimExplainer nim_explainer_copying;
extern const NimExplainer nim_explainer_lookahead;
extern const NimExplainer nim_explainer_pairs;
extern const NimExplainer nim_explainer_rounds;
extern const NimExplainer nim_explainer_singles;

/* Borrows @position. Picks the best explainer that needs no more than @ideas. */
NimTelling nim_telling_begin (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas);

/* Starts a beat on the position, in the explainer's view. */
void nim_telling_show (const NimTelling *telling, NimSpotlight spotlight);

/* Every aid that the explainer has, with @move previewed; and a beat that shows them. */
NimSpotlight nim_telling_aids (const NimTelling *telling, NimMove move);
void nim_telling_show_aids (const NimTelling *telling, NimMove move);

/* Says how things stand after @move, or that it ends the game. */
void nim_telling_say_result (const NimTelling *telling, NimMove move);

/* Says to make the winning move. */
void nim_telling_say_move (const NimTelling *telling);

/* A beat that previews the winning move and says to make it. */
void nim_telling_show_move (const NimTelling *telling);

/* A beat that sets full rounds aside and lists the remainders, where there are rounds. */
void nim_telling_show_remainders (const NimTelling *telling);
