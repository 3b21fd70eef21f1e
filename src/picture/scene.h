/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Everything that decides what a board looks like. */
#pragma once

#include "ideas.h"
#include "picture.h"
#include "seats.h"
#include "walkthrough.h"

typedef enum
{
  NIM_VIEW_STONES,
  NIM_VIEW_GROUPS,
  NIM_VIEW_DIGITS,
  NIM_N_VIEWS,
} NimView;

#define NIM_MAX_BUNCHED_STONES 15

/* One heap's stones as the learner has grouped them so far. Each bunch has a bit for each of its
 * stones; stones in none lie loose. */
typedef struct
{
  guint n_bunches;
  guint stones[NIM_MAX_BUNCHED_STONES];
} NimBunches;

static inline guint
nim_bunch_size (guint stones)
{
  return (guint) __builtin_popcount (stones);
}

/* What a lesson's task adds to the board. */
typedef struct
{
  gboolean has_bunches;
  NimBunches bunches;
  NimCount marks[NIM_BOARD_MAX_HEAPS]; /* for each heap, the sum of its marked groups */
  gboolean hides_sizes;
  gboolean fills; /* a strip, whose next tile is being asked about */
  NimCount n_marked;
  gboolean editable; /* each heap has places to grow into */
  gboolean covers;
  guint covered_heap;
} NimWorkings;

typedef struct
{
  const NimPosition *position;
  const NimPosition *start; /* sets the scale, so that stones keep their size through a game */
  NimView view;
  NimSpotlight spotlight; /* its move, if any, is legal */
  gboolean names_nim_sum;
  NimWorkings workings;
  NimSeats seats;
  gboolean on_screen; /* no text is smaller than a caption, where that fits */
  gboolean inset;     /* it is beside something that needs the room more */
  gboolean in_sum;    /* it shares the board, and has no aids to leave room for */
  gboolean projected; /* no text is smaller than the em, and sizes are twice it, where that fits */
  gboolean shows_rounds; /* a projected count is in rows of one round even before any aid is on */
  /* On a track: for each place that has been passed, one more than the seat that did; or 0. */
  guint8 passed_by[NIM_BOARD_MAX_STONES];
} NimScene;
