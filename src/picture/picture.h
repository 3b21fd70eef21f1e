/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A board laid out as data: shapes to paint and areas to click. */
#pragma once

#include "game.h"
#include "position.h"

typedef struct
{
  double x, y, width, height;
} NimRect;

/* In painting order. */
typedef enum
{
  NIM_SHAPE_TRAY, /* under a heap; only the table has them */
  NIM_SHAPE_BAND,
  NIM_SHAPE_COVER, /* stands in place of a heap, and links between others pass over it */
  NIM_SHAPE_LINE,
  NIM_SHAPE_CAPSULE,
  NIM_SHAPE_TOKEN, /* a capsule, filled in */
  NIM_SHAPE_BAG,   /* holds a label in place of stones */
  NIM_SHAPE_BLOCK, /* solid, with no outline */
  NIM_SHAPE_STONE,
  NIM_SHAPE_TEXT,
  NIM_N_SHAPE_KINDS,
} NimShapeKind;

typedef enum
{
  NIM_INK_PLAIN,
  NIM_INK_DIM,
  NIM_INK_LEFTOVER,
  NIM_INK_KEY, /* worth aiming for */
  NIM_INK_CHOSEN,
  NIM_INK_RIVAL, /* chosen by the other player */
  NIM_INK_PAPER, /* for text on a block */
} NimInk;

/* What a shape stands for. Shapes with one name in two pictures are the same thing, moved. */
typedef struct
{
  guint8 role; /* 0 for a shape that is on its way out */
  guint8 heap;
  guint16 cell;
  guint16 slot;
  guint8 part; /* of a sum, from 1 */
} NimShapeName;

typedef struct
{
  NimShapeKind kind;
  NimInk ink;
  NimShapeName name;
  NimRect box;
  double opacity;   /* 0 for a stone inside a bag or a digit */
  double weight;    /* a text's size, or an outline's width */
  double corner;    /* the radius of a capsule's corners */
  double lift;      /* how far a stone is raised, in radii */
  const char *text; /* interned */
  guint8 hue;       /* of a group's size or a seat, from 1; only the table shows it */
  guint8 bold;
  guint8 tagged;                      /* a text that a screen sets on a tag of its ink */
  const struct NimFigurine *figurine; /* stones.h: what a stone looks like; NULL for a counter */
} NimShape;

typedef struct
{
  NimRect area;
  NimRect outline; /* what lights up under the pointer; empty for a heap's label */
  guint heap;
  NimCount amount;
  guint index;       /* which bunch or pin of the heap, where they differ */
  gboolean trails;   /* it also chooses what comes after it in the heap */
  gboolean adds;     /* the amount is to be added, not taken */
  gboolean unmasked; /* the amount comes off the value of the heap's piece */
  double corner;     /* of the outline; 0 makes it fully round */
} NimHit;

typedef struct
{
  GArray *shapes;
  GArray *hits;
  NimRect rows[NIM_BOARD_MAX_HEAPS];
} NimPicture;

NimPicture *nim_picture_new (void);
void nim_picture_free (NimPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPicture, nim_picture_free)

const NimShape *nim_picture_shape (const NimPicture *picture, guint index);
const NimHit *nim_picture_hit (const NimPicture *picture, guint index);
const NimHit *nim_picture_hit_at (const NimPicture *picture, double x, double y);

/* Adds @other, whose top left corner goes to @x, @y and whose heap 0 is the first of @part. */
void nim_picture_add_part (NimPicture *picture, const NimPicture *other, double x, double y,
                           NimPart part);

/* What painting it can touch. A text that wraps may run further up and down. */
NimRect nim_shape_extent (const NimShape *shape);

/* The same for all that can be seen of @picture. */
NimRect nim_picture_extent (const NimPicture *picture);

/* TRUE when the two would be painted alike. */
gboolean nim_picture_same_shapes (const NimPicture *a, const NimPicture *b);

NimRect nim_rect_around (double centre_x, double centre_y, double width, double height);
NimRect nim_rect_grow (NimRect rect, double by);
NimRect nim_rect_union (NimRect a, NimRect b);
double nim_rect_centre_x (NimRect rect);
double nim_rect_centre_y (NimRect rect);
