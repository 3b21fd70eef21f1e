/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture.h"

#include <math.h>

NimPicture *
nim_picture_new (void)
{
  NimPicture *picture = g_new0 (NimPicture, 1);
  picture->shapes = g_array_new (FALSE, FALSE, sizeof (NimShape));
  picture->hits = g_array_new (FALSE, FALSE, sizeof (NimHit));
  return picture;
}

void
nim_picture_free (NimPicture *picture)
{
  g_array_unref (picture->shapes);
  g_array_unref (picture->hits);
  g_free (picture);
}

const NimShape *
nim_picture_shape (const NimPicture *picture, guint index)
{
  return &g_array_index (picture->shapes, NimShape, index);
}

const NimHit *
nim_picture_hit (const NimPicture *picture, guint index)
{
  return &g_array_index (picture->hits, NimHit, index);
}

const NimHit *
nim_picture_hit_at (const NimPicture *picture, double x, double y)
{
  for (guint i = picture->hits->len; i-- > 0;)
    {
      NimRect area = nim_picture_hit (picture, i)->area;
      if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
        return nim_picture_hit (picture, i);
    }
  return NULL;
}

NimRect
nim_shape_extent (const NimShape *shape)
{
  NimRect box = shape->box;

  if (shape->kind == NIM_SHAPE_TEXT)
    box = nim_rect_around (nim_rect_centre_x (box), nim_rect_centre_y (box),
                           box.width + (shape->tagged ? 0.8 : 0.2) * shape->weight,
                           MAX (box.height, 1.8 * shape->weight));
  else if (shape->kind == NIM_SHAPE_STONE)
    box = nim_rect_grow (box, shape->lift * box.width / 2);
  else
    box = nim_rect_grow (box, shape->weight);
  return nim_rect_grow (box, 2);
}

static NimRect
cover (NimRect a, NimRect b)
{
  return a.width <= 0 ? b : b.width <= 0 ? a : nim_rect_union (a, b);
}

NimRect
nim_picture_extent (const NimPicture *picture)
{
  NimRect all = { 0 };

  for (guint i = 0; i < picture->shapes->len; i++)
    if (nim_picture_shape (picture, i)->opacity > 0)
      all = cover (all, nim_shape_extent (nim_picture_shape (picture, i)));
  for (guint i = 0; i < picture->hits->len; i++)
    all = cover (all, nim_picture_hit (picture, i)->outline);
  return all;
}

static gboolean
same_shape (const NimShape *a, const NimShape *b)
{
  double drift = fabs (a->box.x - b->box.x) + fabs (a->box.y - b->box.y)
                 + fabs (a->box.width - b->box.width) + fabs (a->box.height - b->box.height)
                 + fabs (a->opacity - b->opacity);

  return a->kind == b->kind && a->ink == b->ink && a->hue == b->hue && a->text == b->text
         && a->figurine == b->figurine && drift < 0.01;
}

gboolean
nim_picture_same_shapes (const NimPicture *a, const NimPicture *b)
{
  if (a->shapes->len != b->shapes->len)
    return FALSE;
  for (guint i = 0; i < a->shapes->len; i++)
    if (!same_shape (nim_picture_shape (a, i), nim_picture_shape (b, i)))
      return FALSE;
  return TRUE;
}

NimRect
nim_rect_around (double centre_x, double centre_y, double width, double height)
{
  return (NimRect){ centre_x - width / 2, centre_y - height / 2, width, height };
}

NimRect
nim_rect_grow (NimRect rect, double by)
{
  return (NimRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

double
nim_rect_centre_x (NimRect rect)
{
  return rect.x + rect.width / 2;
}

double
nim_rect_centre_y (NimRect rect)
{
  return rect.y + rect.height / 2;
}

NimRect
nim_rect_union (NimRect a, NimRect b)
{
  double x = MIN (a.x, b.x);
  double y = MIN (a.y, b.y);

  return (NimRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                    MAX (a.y + a.height, b.y + b.height) - y };
}

static NimRect
shift (NimRect rect, double x, double y)
{
  return (NimRect){ rect.x + x, rect.y + y, rect.width, rect.height };
}

void
nim_picture_add_part (NimPicture *picture, const NimPicture *other, double x, double y,
                      NimPart part)
{
  guint8 number = 1;

  /* Its first heap would be no name for it, since that changes when an earlier part splits. */
  for (guint i = 0; i < picture->shapes->len; i++)
    number = MAX (number, nim_picture_shape (picture, i)->name.part + 1);
  for (guint i = 0; i < other->shapes->len; i++)
    {
      NimShape shape = *nim_picture_shape (other, i);

      shape.box = shift (shape.box, x, y);
      shape.name.part = number;
      g_array_append_val (picture->shapes, shape);
    }
  for (guint i = 0; i < other->hits->len; i++)
    {
      NimHit hit = *nim_picture_hit (other, i);

      hit.area = shift (hit.area, x, y);
      hit.outline = shift (hit.outline, x, y);
      hit.heap += part.first;
      g_array_append_val (picture->hits, hit);
    }
  for (guint heap = 0; heap < part.position->n_heaps; heap++)
    picture->rows[part.first + heap] = shift (other->rows[heap], x, y);
}
