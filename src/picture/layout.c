/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "layout.h"

#define STONE_WIDTH 0.84
#define CHOSEN_LIFT 0.34
#define SMALL_TEXT 0.82 /* in ems, as libadwaita's captions are */

NimShapeName
nim_shape_name (NimRole role, guint heap, NimCount cell, NimCount slot)
{
  return (NimShapeName){ (guint8) role, (guint8) heap, (guint16) cell, (guint16) slot };
}

NimShape *
nim_layout_add (NimLayout *layout, NimShapeKind kind, NimShapeName name, NimInk ink, NimRect box)
{
  GArray *shapes = layout->picture->shapes;
  NimInk shown = ink == NIM_INK_CHOSEN && layout->scene->spotlight.by_rival ? NIM_INK_RIVAL : ink;
  /* In a group a stone has no room to rise. */
  gboolean lifts = kind == NIM_SHAPE_STONE && ink == NIM_INK_CHOSEN && layout->hue == 0;
  NimShape shape = { kind,
                     shown,
                     name,
                     box,
                     .opacity = 1,
                     .weight = MAX (layout->unit / 12, 1),
                     .lift = lifts ? CHOSEN_LIFT : 0,
                     .hue = (guint8) layout->hue };

  g_array_append_val (shapes, shape);
  return &g_array_index (shapes, NimShape, shapes->len - 1);
}

NimShape *
nim_layout_add_text (NimLayout *layout, NimShapeName name, NimInk ink, NimRect box, double size,
                     const char *format, ...)
{
  NimShape *shape = nim_layout_add (layout, NIM_SHAPE_TEXT, name, ink, box);
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);

  shape->text = g_intern_string (text);
  shape->weight =
      MAX (MAX (size, layout->least_text), layout->scene->on_screen ? SMALL_TEXT * layout->em : 0);
  shape->bold = TRUE;
  return shape;
}

NimShape *
nim_layout_add_stone (NimLayout *layout, NimShapeName name, NimInk ink, NimRect place)
{
  return nim_layout_add (layout, NIM_SHAPE_STONE, name, ink,
                         nim_rect_grow (place, (STONE_WIDTH - 1) * place.width / 2));
}

NimShape *
nim_layout_add_figurine (NimLayout *layout, const struct NimFigurine *figurine, NimCount id,
                         NimInk ink, NimRect box)
{
  NimShape *shape = nim_layout_add (layout, NIM_SHAPE_STONE,
                                    nim_shape_name (NIM_ROLE_FIGURINE, 0, id, 0), ink, box);

  shape->figurine = figurine;
  return shape;
}

void
nim_layout_add_capsule (NimLayout *layout, NimShapeName name, NimInk ink, NimRect box, double pitch)
{
  nim_layout_add (layout, NIM_SHAPE_CAPSULE, name, ink, box)->corner =
      (0.5 + NIM_CAPSULE_PADDING) * pitch;
}

void
nim_layout_add_tray (NimLayout *layout, guint index, NimRect box)
{
  nim_layout_add (layout, NIM_SHAPE_TRAY, nim_shape_name (NIM_ROLE_TRAY, 0, index, 0), NIM_INK_DIM,
                  box)
      ->corner = MIN (0.8 * layout->unit, 0.3 * box.height);
}

void
nim_layout_add_trace (NimLayout *layout, guint heap, NimCount index, NimRect place)
{
  nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_TRACE, heap, 0, index),
                  NIM_INK_DIM, nim_rect_grow (place, -0.39 * place.width));
}

void
nim_layout_add_badge (NimLayout *layout, guint seat, NimRect box, gboolean moving, const char *text)
{
  /* On the screen the mover's is solid, like the turn marker of a seat. */
  gboolean solid = moving && layout->scene->on_screen;
  NimInk ink = solid ? NIM_INK_PAPER : moving ? NIM_INK_PLAIN : NIM_INK_DIM;

  nim_layout_add (layout,
                  solid    ? NIM_SHAPE_BLOCK
                  : moving ? NIM_SHAPE_TOKEN
                           : NIM_SHAPE_CAPSULE,
                  nim_shape_name (NIM_ROLE_BADGE, 0, seat, 0), solid ? NIM_INK_PLAIN : NIM_INK_DIM,
                  box)
      ->corner = box.height / 2;
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_BADGE, 0, seat, 1), ink,
                       nim_rect_grow (box, -0.22 * box.height), 0.5 * box.height, "%s", text)
      ->bold = moving;
}

void
nim_layout_add_legend (NimLayout *layout, double top, NimInk ink, const char *text)
{
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_LEGEND, 0, layout->n_legends++, 0), ink,
                       (NimRect){ 2, top, layout->width - 4, 1.4 * layout->unit },
                       0.9 * layout->unit, "%s", text)
      ->bold = ink != NIM_INK_DIM;
}

gboolean
nim_layout_marks (const NimLayout *layout, NimCount from_end)
{
  const NimSpotlight *spotlight = &layout->scene->spotlight;
  return spotlight->columns == NIM_ALL_COLUMNS || from_end < spotlight->n_marked;
}

gboolean
nim_layout_knows_value (const NimLayout *layout, NimCount size)
{
  return layout->scene->spotlight.columns != NIM_NO_COLUMNS_YET || nim_layout_marks (layout, size);
}

void
nim_layout_add_hit (NimLayout *layout, NimHit hit)
{
  g_array_append_val (layout->picture->hits, hit);
}

NimRect
nim_block_place (NimBlock block, NimCount index)
{
  NimCount line = index / block.per_line;

  return (NimRect){ block.x + (double) (index % block.per_line) * block.pitch,
                    block.y + (double) line * block.pitch, block.pitch, block.pitch };
}

NimRect
nim_block_capsule (NimBlock block, NimCount count)
{
  NimRect stones = { block.x, block.y, (double) MIN (count, block.per_line) * block.pitch,
                     (double) nim_divide_up (count, block.per_line) * block.pitch };

  return nim_rect_grow (stones, NIM_CAPSULE_PADDING * block.pitch);
}

NimCount
nim_divide_up (NimCount count, NimCount by)
{
  return (count + by - 1) / by;
}
