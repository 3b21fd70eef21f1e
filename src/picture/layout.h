/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture that is being drawn, and the means to add shapes to it. */
#pragma once

#include "colours.h"
#include "scene.h"

/* Lengths in a view are in pitches: the distance from one stone's centre to the next. */
#define NIM_CAPSULE_PADDING 0.2

typedef enum
{
  NIM_ROLE_LETTER = 1,
  NIM_ROLE_SIZE,
  NIM_ROLE_OLD_SIZE,
  NIM_ROLE_EMPHASIS,
  NIM_ROLE_ROW_STONE,
  NIM_ROLE_TRACE,
  NIM_ROLE_GROUP_STONE,
  NIM_ROLE_GROUP,
  NIM_ROLE_GROUP_LABEL,
  NIM_ROLE_HEADING,
  NIM_ROLE_COLUMN_BAND,
  NIM_ROLE_LINK,
  NIM_ROLE_RULE,
  NIM_ROLE_TOTAL,
  NIM_ROLE_CAPTION,
  NIM_ROLE_BUNCH_STONE,
  NIM_ROLE_TILE,
  NIM_ROLE_TILE_LABEL,
  NIM_ROLE_SLOT,
  NIM_ROLE_BADGE,
  NIM_ROLE_LEGEND,
  NIM_ROLE_TRAY,
  NIM_ROLE_FIGURINE,
} NimRole;

typedef struct
{
  NimPicture *picture;
  const NimScene *scene;
  const NimPosition *after; /* the position with the previewed move made */
  double width, height;
  double em;

  double least_text; /* 0 unless it is projected */
  double unit;       /* the size of a heading */
  double gutter;     /* the width of a heap's letter and size */
  double room;       /* the width that a view may fill */
  double largest_pitch;
  double banner; /* the height kept free above the view */
  guint hue;     /* of the shapes that are added next */

  /* Set by nim_layout_place(). */
  NimRect content; /* the rows, without the gutter */
  double row_height;
  double banner_bottom;
  guint n_legends;
} NimLayout;

NimShapeName nim_shape_name (NimRole role, guint heap, NimCount cell, NimCount slot);

/* These return the new shape, valid until the next is added. */
NimShape *nim_layout_add (NimLayout *layout, NimShapeKind kind, NimShapeName name, NimInk ink,
                          NimRect box);
NimShape *nim_layout_add_text (NimLayout *layout, NimShapeName name, NimInk ink, NimRect box,
                               double size, const char *format, ...) G_GNUC_PRINTF (6, 7);

/* @place is the square, a pitch wide, that the stone lies in. */
NimShape *nim_layout_add_stone (NimLayout *layout, NimShapeName name, NimInk ink, NimRect place);

/* It keeps its @id through a game, whichever heap it is in. */
NimShape *nim_layout_add_figurine (NimLayout *layout, const struct NimFigurine *figurine,
                                   NimCount id, NimInk ink, NimRect box);

void nim_layout_add_capsule (NimLayout *layout, NimShapeName name, NimInk ink, NimRect box,
                             double pitch);

void nim_layout_add_tray (NimLayout *layout, guint index, NimRect box);

/* A faint dot where a stone has been. */
void nim_layout_add_trace (NimLayout *layout, guint heap, NimCount index, NimRect place);

/* A player's name tag. */
void nim_layout_add_badge (NimLayout *layout, guint seat, NimRect box, gboolean moving,
                           const char *text);

/* A line of text across the board, from @top down. */
void nim_layout_add_legend (NimLayout *layout, double top, NimInk ink, const char *text);

/* Whether the aids have reached the tile or stage that lies @from_end of the game. */
gboolean nim_layout_marks (const NimLayout *layout, NimCount from_end);

/* Values are on show, except while a hint works them out. */
gboolean nim_layout_knows_value (const NimLayout *layout, NimCount size);

void nim_layout_add_hit (NimLayout *layout, NimHit hit);

/* Stones packed in lines, as inside a capsule. */
typedef struct
{
  double x, y; /* the top left corner */
  double pitch;
  guint per_line;
} NimBlock;

NimRect nim_block_place (NimBlock block, NimCount index);

/* The capsule around the first @count stones. */
NimRect nim_block_capsule (NimBlock block, NimCount count);

NimCount nim_divide_up (NimCount count, NimCount by);
