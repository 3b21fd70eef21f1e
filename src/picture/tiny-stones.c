/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tiny-stones.h"

#include <math.h>

gboolean
nim_is_tiny_stone (const NimShape *shape)
{
  return shape->kind == NIM_SHAPE_STONE && shape->ink == NIM_INK_PLAIN && shape->opacity > 0
         && !shape->hue && !shape->figurine && shape->box.width < NIM_SMALLEST_SHINY_STONE;
}

static cairo_rectangle_int_t
pixels_under (const NimShape *stone, double scale)
{
  int side = (int) (scale * stone->box.width) + 3;

  return (cairo_rectangle_int_t){ (int) floor (scale * nim_rect_centre_x (stone->box)) - side / 2,
                                  (int) floor (scale * nim_rect_centre_y (stone->box)) - side / 2,
                                  side, side };
}

static cairo_rectangle_int_t
find_bounds (const NimPicture *picture, double scale)
{
  int left = G_MAXINT;
  int top = G_MAXINT;
  int right = G_MININT;
  int bottom = G_MININT;

  for (guint i = 0; i < picture->shapes->len; i++)
    if (nim_is_tiny_stone (nim_picture_shape (picture, i)))
      {
        cairo_rectangle_int_t box = pixels_under (nim_picture_shape (picture, i), scale);

        left = MIN (left, box.x);
        top = MIN (top, box.y);
        right = MAX (right, box.x + box.width);
        bottom = MAX (bottom, box.y + box.height);
      }
  return left < right ? (cairo_rectangle_int_t){ left, top, right - left, bottom - top }
                      : (cairo_rectangle_int_t){ 0 };
}

static void
add_stone (cairo_surface_t *mask, cairo_rectangle_int_t bounds, const NimShape *stone, double scale)
{
  guchar *pixels = cairo_image_surface_get_data (mask);
  gssize stride = cairo_image_surface_get_stride (mask);
  cairo_rectangle_int_t box = pixels_under (stone, scale);
  double outer = scale * stone->box.width / 2 + 0.5, inner = MAX (outer - 1, 0);
  double centre_x = scale * nim_rect_centre_x (stone->box) - 0.5;
  double centre_y = scale * nim_rect_centre_y (stone->box) - 0.5;
  /* The edge fades by the square of the distance, which is near enough and needs no root. */
  double edge = outer * outer - inner * inner;
  double fading = 256 * stone->opacity * MIN (outer, 1) / edge;

  for (int y = box.y; y < box.y + box.height; y++)
    {
      guchar *row = &pixels[(y - bounds.y) * stride];
      double room = outer * outer - (y - centre_y) * (y - centre_y);

      for (int x = box.x; room > 0 && x < box.x + box.width; x++)
        {
          double within = room - (x - centre_x) * (x - centre_x);
          int covered = (int) (fading * CLAMP (within, 0, edge));

          row[x - bounds.x] += (guchar) ((255 - row[x - bounds.x]) * covered >> 8);
        }
    }
}

void
nim_paint_tiny_stones (cairo_t *cr, const NimPicture *picture, double scale)
{
  cairo_rectangle_int_t bounds = find_bounds (picture, scale);
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, bounds.width, bounds.height);

  if (cairo_image_surface_get_data (mask) && bounds.width > 0)
    {
      for (guint i = 0; i < picture->shapes->len; i++)
        if (nim_is_tiny_stone (nim_picture_shape (picture, i)))
          add_stone (mask, bounds, nim_picture_shape (picture, i), scale);
      cairo_surface_mark_dirty (mask);
      cairo_surface_set_device_scale (mask, scale, scale);
      cairo_mask_surface (cr, mask, bounds.x / scale, bounds.y / scale);
    }
  cairo_surface_destroy (mask);
}
