/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "board-pane.h"
#include "board.h"
#include "choice.h"
#include "confetti.h"
#include "seat.h"

struct _NimBoardPane
{
  GtkBox parent_instance;

  NimCoach *coach;
  NimMatch *match;
  const NimGame *game; /* of the match when it last began */
  NimBoardPaneSetup setup;
  NimView view;
  NimView own_view; /* comes back when an explanation has done with the one it needs */

  NimChoice *choice;
  guint n_played; /* when it was last refreshed */
  gboolean typing;
  gboolean has_chosen; /* ever; until then the steppers are out of the way */
  char *told_rules;

  guint spinner_timer;
  GCancellable *searching; /* for the values that the aids show */

  GtkLabel *title;
  GtkWidget *spinner;
  GtkLabel *rules;
  AdwToggleGroup *views;
  GtkBox *header;
  GtkOverlay *table;
  GtkWidget *seats;
  NimSeat *near, *far;
  NimBoard *board;
  GtkLabel *table_status;
  NimConfetti *confetti;
  AdwBin *dialogue;
  GtkWidget *middle;
  GtkWidget *foot;
  AdwBin *tools;
  GtkStack *bars;
  GtkWidget *move_bar;
  GtkLabel *status;
  GtkWidget *move_buttons;
  GtkWidget *steppers;
  GtkWidget *fewer;
  GtkWidget *more;
  GtkButton *take;
  GtkWidget *resume_bar;
  GtkButton *resume;
  GtkWidget *answer_bar;
  GtkWidget *way_on;
  GtkWidget *result;
  GtkLabel *question;
};

void nim_board_pane_refresh (NimBoardPane *self);

/* Whether moves are made on this board, now or when the turn comes round. */
gboolean nim_board_pane_takes_moves (NimBoardPane *self);

/* What the choice would do, in words; NULL when it is not a legal move. */
char *nim_board_pane_describe_choice (NimBoardPane *self);

void nim_board_pane_connect_input (NimBoardPane *self);

/* The status line and the buttons, in board-pane-bar.c. */
void nim_board_pane_refresh_bar (NimBoardPane *self);
gboolean nim_board_pane_awaits_move (NimBoardPane *self);
gboolean nim_board_pane_has_legal_choice (NimBoardPane *self);
