/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "stamps.h"

#include <math.h>

/* A larger shape is quicker to paint than to copy. */
#define LARGEST_AREA 6000
#define PLACES_IN_PIXEL 4
#define UNSEEN 0.001

struct NimStamps
{
  double scale;
  NimBrush brush;
  gconstpointer data;
  GHashTable *images; /* by the shape as it stands in its image */
};

static guint
hash_sort (gconstpointer data)
{
  const NimShape *shape = data;
  double centre = 31 * nim_rect_centre_x (shape->box) + nim_rect_centre_y (shape->box);
  guint place = (guint) lround (PLACES_IN_PIXEL * centre);

  return g_direct_hash (shape->text) + (place * NIM_N_SHAPE_KINDS + shape->kind) * 16 + shape->hue;
}

static gboolean
same_sort (gconstpointer first, gconstpointer second)
{
  const NimShape *a = first, *b = second;
  double drift = fabs (a->box.x - b->box.x) + fabs (a->box.y - b->box.y)
                 + fabs (a->box.width - b->box.width) + fabs (a->box.height - b->box.height)
                 + fabs (a->opacity - b->opacity) + fabs (a->weight - b->weight)
                 + fabs (a->corner - b->corner) + fabs (a->lift - b->lift);

  return a->kind == b->kind && a->ink == b->ink && a->name.role == b->name.role && a->hue == b->hue
         && a->text == b->text && a->bold == b->bold && a->tagged == b->tagged
         && a->figurine == b->figurine && drift < UNSEEN;
}

NimStamps *
nim_stamps_new (double scale, NimBrush brush, gconstpointer data)
{
  NimStamps stamps = { scale, brush, data,
                       g_hash_table_new_full (hash_sort, same_sort, g_free,
                                              (GDestroyNotify) cairo_surface_destroy) };
  return g_memdup2 (&stamps, sizeof stamps);
}

void
nim_stamps_free (NimStamps *stamps)
{
  g_hash_table_unref (stamps->images);
  g_free (stamps);
}

static cairo_surface_t *
carve (const NimStamps *stamps, const NimShape *shape, cairo_t *like)
{
  NimRect extent = nim_shape_extent (shape);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (stamps->scale * (extent.x + extent.width)),
      (int) ceil (stamps->scale * (extent.y + extent.height)));

  cairo_surface_set_device_scale (image, stamps->scale, stamps->scale);

  cairo_t *cr = cairo_create (image);
  cairo_set_antialias (cr, cairo_get_antialias (like));
  cairo_set_tolerance (cr, cairo_get_tolerance (like));
  stamps->brush (cr, shape, stamps->data);
  cairo_destroy (cr);
  return image;
}

/* Text is rounded to a pixel when it is painted, and each half of a pixel rounds alike. */
static double
snap (const NimShape *shape, double place)
{
  double n_places = shape->kind == NIM_SHAPE_TEXT ? 2 : PLACES_IN_PIXEL;
  return (floor (place * n_places) + 0.5) / n_places;
}

void
nim_stamps_paint (NimStamps *stamps, cairo_t *cr, const NimShape *shape)
{
  NimRect box = shape->box, extent = nim_shape_extent (shape);

  if (MIN (extent.width, extent.height) <= 0 || extent.width * extent.height > LARGEST_AREA)
    {
      stamps->brush (cr, shape, stamps->data);
      return;
    }

  double x = snap (shape, nim_rect_centre_x (box)), y = snap (shape, nim_rect_centre_y (box));
  double left = floor (x - extent.width / 2), top = floor (y - extent.height / 2);
  NimShape sort = *shape;

  sort.box = nim_rect_around (x - left, y - top, box.width, box.height);

  cairo_surface_t *image = g_hash_table_lookup (stamps->images, &sort);
  if (!image)
    {
      image = carve (stamps, &sort, cr);
      g_hash_table_insert (stamps->images, g_memdup2 (&sort, sizeof sort), image);
    }
  cairo_set_source_surface (cr, image, left, top);
  cairo_paint (cr);
}
