/* Where the columns of the Groups and Digits views fall. Private to this layer. */
#pragma once

#include "layout.h"

#define NIM_MOST_COLUMNS 8

typedef struct
{
  NimCount size;
  double x, width;
} NimGridColumn;

typedef struct
{
  double pitch;
  gboolean stacked;   /* a group of 4 is a square, not a line */
  NimCount bags_from; /* groups of this size and up are bags */

  guint n_columns;
  NimGridColumn columns[NIM_MOST_COLUMNS]; /* largest first */

  NimCount most_rounds; /* 0 when there is no column of rounds */
  gboolean rounds_in_bag;
  NimGridColumn rounds;
} NimGrid;

/* Also places the layout's rows. */
NimGrid nim_grid_place (NimLayout *layout);

double nim_grid_header (const NimLayout *layout);
double nim_grid_footer (const NimLayout *layout);

/* How the stones of @heap's group in @column lie, when it is not a bag. */
NimBlock nim_grid_block (const NimLayout *layout, const NimGrid *grid, const NimGridColumn *column,
                         guint heap);
NimBlock nim_grid_round_block (const NimLayout *layout, const NimGrid *grid, guint heap,
                               NimCount round);

/* The capsule, bag or digit of @heap's group in @column. */
NimRect nim_grid_outline (const NimLayout *layout, const NimGrid *grid, const NimGridColumn *column,
                          guint heap);
NimRect nim_grid_rounds_bag (const NimLayout *layout, const NimGrid *grid, guint heap);

/* The heap whose group in @column has no partner, or NIM_NO_HEAP. Obeys the aids. */
guint nim_grid_leftover (const NimLayout *layout, const NimGridColumn *column);

void nim_grid_draw_aids (NimLayout *layout, const NimGrid *grid);
