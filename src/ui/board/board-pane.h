/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board with what surrounds it: whose turn it is, the rules, the views and the Take button.
 * It shows whatever its coach and the coach's match say.
 *
 * Signals:
 *   changed        it has redrawn itself
 *   move (move)    a legal const NimMove * was confirmed, outside a trial
 *   picked (hit)   a group was picked: a const NimHit *
 */
#pragma once

#include <adwaita.h>

#include "coach.h"
#include "views.h"

typedef enum
{
  NIM_BOARD_PANE_MOVING,
  NIM_BOARD_PANE_PICKING,
  NIM_BOARD_PANE_PULLING, /* stones are picked by dragging them apart, with the pointer alone */
  NIM_BOARD_PANE_LOOKING,
} NimBoardPaneMode;

typedef struct
{
  NimBoardPaneMode mode;
  const char *title;   /* static or interned; NULL for whose turn it is */
  gboolean sets_scene; /* its moves are nobody's */
  gboolean hides_rules;
  gboolean fixes_view;
  gboolean aids;
  gboolean mover_is_you; /* whatever the match's seats */
  gboolean shows_answer_bar;
  gboolean shows_way_on;
  gboolean guides;    /* an arrow points at the winning move, which must be quick to find */
  gboolean projected; /* the answer bar is then a caption, which gives way to a choice */
  gboolean shows_rounds;
  NimWorkings workings;
} NimBoardPaneSetup;

#define NIM_TYPE_BOARD_PANE (nim_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (NimBoardPane, nim_board_pane, NIM, BOARD_PANE, GtkBox)

/* Each is set once. */
void nim_board_pane_set_coach (NimBoardPane *self, NimCoach *coach);
void nim_board_pane_set_answer_bar (NimBoardPane *self, GtkWidget *bar);

/* What a place adds to the pane. Any may be NULL. */
typedef struct
{
  GtkWidget *tools;    /* before the buttons that answer */
  GtkWidget *dialogue; /* between the table and those buttons */
  GtkWidget *way_on;   /* in their place, once there is nothing to answer */
  GtkWidget *result;   /* over the table */
  GtkLabel *question;  /* in the dialogue */
} NimBoardPaneParts;

/* Also gives it the board's menu, and moves the status line onto the table. */
void nim_board_pane_furnish (NimBoardPane *self, NimBoardPaneParts parts);

void nim_board_pane_celebrate (NimBoardPane *self);

const NimPosition *nim_board_pane_get_shown_position (NimBoardPane *self);
void nim_board_pane_set_up (NimBoardPane *self, const NimBoardPaneSetup *setup);

NimView nim_board_pane_get_view (NimBoardPane *self);
void nim_board_pane_set_view (NimBoardPane *self, NimView view);

/* Switches only if the learner is free to. */
void nim_board_pane_offer_view (NimBoardPane *self, NimView view);

/* Takes a key that was pressed outside the board: a heap's letter, a digit, Escape. */
gboolean nim_board_pane_type (NimBoardPane *self, guint keyval, GdkModifierType modifiers);

/* On a projected board, whose keys are otherwise a clicker's: a move is now being typed, if one
 * can be made. That lasts until it is made or cleared, or the board changes. */
void nim_board_pane_begin_typing (NimBoardPane *self);
gboolean nim_board_pane_is_typing (NimBoardPane *self);

/* Whether there is something for Escape to clear. */
gboolean nim_board_pane_has_choice (NimBoardPane *self);

/* Speaks the title, the board, the rules and the question. */
void nim_board_pane_read_out (NimBoardPane *self);

/* Speaks the title and the description, for when nobody has asked. */
void nim_board_pane_recap (NimBoardPane *self);

/* The board in words, to be spoken; then its rules, unless they are the last that were. */
char *nim_board_pane_tell_news (NimBoardPane *self);

/* How to act on the board by keyboard, or NULL if it is only to be looked at. */
const char *nim_board_pane_describe_keys (NimBoardPane *self);
