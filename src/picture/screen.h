/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of how a game looks and is played with, on a screen and on paper. */
#pragma once

#include "layout.h"

/* One way of picturing it. */
typedef struct
{
  const char *label;  /* untranslated, like the next */
  const char *prompt; /* how to choose a move in it */
  void (*draw) (NimLayout *layout);

  /* Any of these may be NULL. They are for what the view adds to plain rows of heaps. */
  double (*least_height) (const NimScene *scene, double width, double em);
  void (*describe_heap) (GString *text, const NimScene *scene, guint heap);
  void (*describe_aids) (GString *text, const NimScene *scene, const NimPosition *after);
} NimViewer;

/* How a move is chosen. The words are translated. */
typedef struct
{
  const char *prompt;       /* in place of the view's, or NULL */
  const char *verb;         /* on the button, until something is chosen */
  const char *fewer, *more; /* the tooltips of the two buttons beside it */
  const char *keys;         /* how to move by keyboard */
  gboolean arrows;          /* on those two buttons, in place of − and + */
  gboolean from_left;       /* the choice grows to the right */
  gboolean spans_heaps;     /* one action, for heap 0, stands for them all */
} NimControls;

/* What is printed with a question, or with its answer. */
typedef struct
{
  NimView view;
  gboolean fills; /* the picture has blanks to fill in */
  gboolean has_table;
  const char *method; /* how to fill in the picture or the table, or NULL */
  char *remark;       /* to follow the rules, or NULL; freed by the caller */
  gboolean shrinks;   /* the picture's text is smaller than the page's */
  gboolean is_low;    /* it is legible with less height than a screen would give it */
} NimFigure;

typedef struct NimGameScreen
{
  /* NULL past its last view. */
  const NimViewer *(*viewer) (const NimPosition *position, NimView view,
                              const NimWorkings *workings);
  NimIdeas second_view_needs; /* where it would give away what has yet to be taught */
  NimFigure (*figure) (const NimPosition *position, NimIdeas ideas, gboolean is_key);

  /* @position is of the game that began as @start. */
  NimControls (*controls) (const NimPosition *start, const NimPosition *position, NimView view);
  /* These give the action that follows @chosen, which may be empty. It need not be legal. A sum
   * has none of the four: its parts are asked. */
  NimAction (*click) (NimAction chosen, const NimHit *hit);
  NimAction (*step) (const NimPosition *position, NimAction chosen, gboolean back);
  NimAction (*type) (const NimPosition *position, NimAction chosen, NimCount number);
  /* The number to type for @action. */
  NimCount (*typed) (const NimPosition *position, NimAction action);
  /* A few characters for a clicker to pick @action by, where that number is not enough; or NULL. */
  char *(*label) (const NimPosition *position, NimAction action);

  /* What a click makes of a board that is being edited. */
  NimPosition *(*edit) (const NimPosition *position, const NimHit *hit);

  gboolean rises; /* its board counts the second heap upwards, and so does its map */

  /* For Explore and New Game, untranslated. */
  struct
  {
    const char *last;         /* the title of the ending's row */
    const char *change;       /* may have the heap's name */
    const char *board;        /* how to edit it */
    const char *tiles;        /* what those of a lone heap's map stand for */
    const char *n;            /* and what n stands for in a rule about it */
    const char *add, *remove; /* the editor's buttons, where “heap” would be the wrong word */
  } captions;

  /* What stands over every view. All three or none. */
  double (*banner_height) (const NimScene *scene, double unit);
  void (*draw_banner) (NimLayout *layout);
  void (*describe_banner) (GString *text, const NimScene *scene);
} NimGameScreen;

/* A screen's click, for games in which a hit is a whole action. */
static inline NimAction
nim_click_amount (NimAction chosen, const NimHit *hit)
{
  return (NimAction){ hit->heap, hit->adds ? 0 : hit->amount, hit->adds ? hit->amount : 0 };
}
