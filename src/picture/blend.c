/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "blend.h"

typedef struct
{
  NimShape from, to;
} Passage;

struct NimBlend
{
  GArray *passages;
};

static guint
hash_shape (gconstpointer data)
{
  NimShapeName name = ((const NimShape *) data)->name;
  return ((name.role * 31U + name.heap) * 1021U + name.cell) * 257U + name.slot;
}

static gboolean
same_name (gconstpointer a, gconstpointer b)
{
  NimShapeName first = ((const NimShape *) a)->name;
  NimShapeName second = ((const NimShape *) b)->name;

  return first.role == second.role && first.heap == second.heap && first.cell == second.cell
         && first.slot == second.slot && first.part == second.part;
}

static NimShape
faded (NimShape shape)
{
  shape.opacity = 0;
  return shape;
}

static void
add_passage (NimBlend *blend, NimShape from, NimShape to)
{
  Passage passage = { from, to };
  g_array_append_val (blend->passages, passage);
}

static void
add_departure (NimBlend *blend, const NimShape *shape, const NimRect *bowl)
{
  NimShape gone = faded (*shape);

  gone.name.role = 0;
  if (shape->kind == NIM_SHAPE_STONE && bowl)
    gone.box = nim_rect_around (nim_rect_centre_x (*bowl), nim_rect_centre_y (*bowl), bowl->width,
                                bowl->width * shape->box.height / shape->box.width);
  else if (shape->kind == NIM_SHAPE_STONE)
    gone.box.y -= 0.6 * shape->box.height;
  if (shape->opacity > 0.02)
    add_passage (blend, *shape, gone);
}

/* The next counter of @stone's heap that nothing has claimed, from *@cursor on. */
static const NimShape *
claim_stone (const NimPicture *from, GHashTable *unclaimed, const NimShape *stone, guint *cursor)
{
  for (guint i = *cursor; i < from->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (from, i);

      if (shape->kind == NIM_SHAPE_STONE && !shape->figurine && shape->name.heap == stone->name.heap
          && shape->name.part == stone->name.part && g_hash_table_remove (unclaimed, shape))
        {
          *cursor = i;
          return shape;
        }
    }
  *cursor = from->shapes->len;
  return NULL;
}

NimBlend *
nim_blend_new (const NimPicture *from, const NimPicture *to, const NimRect *bowl)
{
  NimBlend *blend = g_new (NimBlend, 1);
  g_autoptr (GHashTable) unclaimed = g_hash_table_new (hash_shape, same_name);
  g_autofree const NimShape **origins = g_new0 (const NimShape *, to->shapes->len + 1);
  guint cursors[NIM_BOARD_MAX_PARTS + 1][NIM_BOARD_MAX_HEAPS] = { 0 };

  blend->passages = g_array_new (FALSE, FALSE, sizeof (Passage));
  for (guint i = 0; i < from->shapes->len; i++)
    if (nim_picture_shape (from, i)->name.role != 0)
      g_hash_table_add (unclaimed, (gpointer) nim_picture_shape (from, i));

  /* Stones that keep their place are matched first; the rest of a heap then move over in order. */
  for (guint i = 0; i < to->shapes->len; i++)
    g_hash_table_steal_extended (unclaimed, nim_picture_shape (to, i), (gpointer *) &origins[i],
                                 NULL);
  for (guint i = 0; i < to->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (to, i);
      if (!origins[i] && shape->kind == NIM_SHAPE_STONE && !shape->figurine)
        origins[i] =
            claim_stone (from, unclaimed, shape, &cursors[shape->name.part][shape->name.heap]);
    }

  for (guint i = 0; i < from->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (from, i);
      if (shape->name.role == 0 || g_hash_table_contains (unclaimed, shape))
        add_departure (blend, shape, bowl);
    }
  for (guint i = 0; i < to->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (to, i);
      add_passage (blend, origins[i] ? *origins[i] : faded (*shape), *shape);
    }
  return blend;
}

void
nim_blend_free (NimBlend *blend)
{
  g_array_unref (blend->passages);
  g_free (blend);
}

static double
mix (double from, double to, double progress)
{
  return from + (to - from) * progress;
}

static void
add_frame_shape (NimPicture *frame, const Passage *passage, double progress)
{
  const NimShape *from = &passage->from;
  const NimShape *to = &passage->to;
  NimShape shape = *to;
  double early = MIN (2 * progress, 1);
  double late = MAX (2 * progress - 1, 0);
  /* A stone stays in sight as long as it can; other things make way for it. */
  gboolean lingers = (to->kind == NIM_SHAPE_STONE) == (to->opacity < from->opacity);

  shape.box =
      (NimRect){ mix (from->box.x, to->box.x, progress), mix (from->box.y, to->box.y, progress),
                 mix (from->box.width, to->box.width, progress),
                 mix (from->box.height, to->box.height, progress) };
  shape.corner = mix (from->corner, to->corner, progress);
  shape.lift = mix (from->lift, to->lift, progress);
  shape.weight = mix (from->weight, to->weight, progress);
  shape.opacity = mix (from->opacity, to->opacity, lingers ? late : early);

  if (from->ink != to->ink || from->hue != to->hue || from->text != to->text
      || from->kind != to->kind || from->figurine != to->figurine)
    {
      NimShape old = *from;
      old.name.role = 0;
      old.box = shape.box;
      old.lift = shape.lift;
      old.opacity *= 1 - (to->kind == NIM_SHAPE_STONE ? late : early);
      g_array_append_val (frame->shapes, old);
      shape.opacity = to->opacity * early;
    }
  g_array_append_val (frame->shapes, shape);
}

NimPicture *
nim_blend_frame (const NimBlend *blend, double progress)
{
  NimPicture *frame = nim_picture_new ();

  for (guint i = 0; i < blend->passages->len; i++)
    add_frame_shape (frame, &g_array_index (blend->passages, Passage, i), progress);
  return frame;
}
