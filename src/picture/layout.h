/* The frame of rows that every view fills, and the means to add shapes. Private to this layer. */
#pragma once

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
} NimRole;

typedef struct
{
  NimPicture *picture;
  const NimScene *scene;
  const NimPosition *after; /* the position with the previewed move made */
  double width, height;

  double unit;   /* the size of a heading */
  double gutter; /* the width of a heap's letter and size */
  double room;   /* the width that a view may fill */
  double largest_pitch;

  /* Set by nim_layout_place(). */
  NimRect content; /* the rows, without the gutter */
  double row_height;
} NimLayout;

typedef void (*NimDrawView) (NimLayout *layout);

void nim_draw_stones (NimLayout *layout);
void nim_draw_columns (NimLayout *layout);
void nim_draw_rounds (NimLayout *layout);
void nim_draw_bunches (NimLayout *layout);

/* The size of the leftmost column that the game can ever need. */
NimCount nim_scene_top_column (const NimScene *scene);

NimLayout nim_layout_begin (const NimScene *scene, const NimPosition *after, double width,
                            double height, double em);

/* The height that each row may have, between @header and @footer. */
double nim_layout_row_room (const NimLayout *layout, double header, double footer);

/* Centres the rows, and labels them. */
void nim_layout_place (NimLayout *layout, double content_width, double row_height, double header,
                       double footer);

double nim_layout_row_centre (const NimLayout *layout, guint heap);

/* Where a heap's size is written, for a line centred on @y. */
NimRect nim_layout_size_box (const NimLayout *layout, double y);

NimShapeName nim_shape_name (NimRole role, guint heap, NimCount cell, NimCount slot);

/* These return the new shape, valid until the next is added. */
NimShape *nim_layout_add (NimLayout *layout, NimShapeKind kind, NimShapeName name, NimInk ink,
                          NimRect box);
NimShape *nim_layout_add_text (NimLayout *layout, NimShapeName name, NimInk ink, NimRect box,
                               double size, const char *format, ...) G_GNUC_PRINTF (6, 7);

/* @place is the square, a pitch wide, that the stone lies in. */
NimShape *nim_layout_add_stone (NimLayout *layout, NimShapeName name, NimInk ink, NimRect place);

void nim_layout_add_capsule (NimLayout *layout, NimShapeName name, NimInk ink, NimRect box,
                             double pitch);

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
