#pragma once

#include "board.h"
#include "table.h"

struct _NimTable
{
  GtkWidget parent_instance;

  NimCoach *coach;
  NimMatch *match;
  NimTableSetup setup;
  NimView view;
  gboolean groups_borrowed; /* by an explanation, which gives Stones back when it ends */

  NimMove choice;  /* not always legal */
  gboolean typing; /* the next digit goes on the end of the amount */
  char *refusal;

  GtkLabel *title;
  GtkLabel *rules;
  AdwToggleGroup *views;
  NimBoard *board;
  GtkStack *bars;
  GtkWidget *move_bar;
  GtkLabel *status;
  GtkWidget *move_buttons;
  GtkWidget *fewer;
  GtkWidget *more;
  GtkButton *take;
  GtkWidget *resume_bar;
  GtkButton *resume;
  GtkWidget *answer_bar;
};

void nim_table_refresh (NimTable *self);
void nim_table_clear_choice (NimTable *self);

/* Whether moves are made on this board, now or when the turn comes round. */
gboolean nim_table_takes_moves (NimTable *self);
gboolean nim_table_check_move (NimTable *self, NimMove move, GError **error);

/* What the choice would do, in words; NULL when it is not a legal move. */
char *nim_table_describe_choice (NimTable *self);

void nim_table_connect_input (NimTable *self);
