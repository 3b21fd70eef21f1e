/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "stones.h"

#include "tiny-stones.h"

static const NimColour shade = { 0, 0.04, 0.16 };

static void
use (cairo_t *cr, NimColour colour, double opacity)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, opacity);
}

static NimColour
tint (const NimPalette *palette, const NimShape *stone, double strength)
{
  return nim_colour_mix (palette->background, nim_palette_ink (palette, stone->ink, 0), strength);
}

static gboolean
is_chosen (const NimShape *stone)
{
  return stone->ink == NIM_INK_CHOSEN || stone->ink == NIM_INK_RIVAL;
}

/* The dashes around a leftover mark it, so its stones keep the colour of their size. */
static NimColour
body_colour (const NimPalette *palette, const NimShape *stone)
{
  return nim_palette_ink (palette, stone->ink == NIM_INK_LEFTOVER ? NIM_INK_PLAIN : stone->ink,
                          stone->hue);
}

static void
trace_disc (cairo_t *cr, double x, double y, double radius, double squash)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, 1, squash);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_restore (cr);
}

/* Like the icon's: a face over an edge. One that is lifted leaves its shadow behind. */
static void
paint_counter (cairo_t *cr, const NimShape *stone, const NimPalette *palette)
{
  double radius = stone->box.width / 2;
  double x = nim_rect_centre_x (stone->box);
  double y = nim_rect_centre_y (stone->box) - stone->lift * radius;
  NimColour face = body_colour (palette, stone);

  if (stone->box.width < NIM_SMALLEST_SHINY_STONE)
    {
      trace_disc (cr, x, y, radius, 1);
      use (cr, face, stone->opacity);
      cairo_fill (cr);
      return;
    }

  /* The columns count what the move leaves, so a chosen group must look as good as gone. */
  if (is_chosen (stone) && stone->hue)
    {
      trace_disc (cr, x, y, 0.92 * radius, 0.89);
      use (cr, face, stone->opacity);
      cairo_set_line_width (cr, MAX (radius / 8, 1.2));
      cairo_stroke (cr);
      return;
    }
  if (stone->lift > 0)
    {
      trace_disc (cr, x, y + (stone->lift + 0.3) * radius, 0.86 * radius, 0.8);
      use (cr, shade, 0.4 * stone->opacity);
      cairo_fill (cr);
    }
  trace_disc (cr, x, y + 0.11 * radius, radius, 0.89);
  use (cr, nim_colour_mix (face, shade, 0.3), stone->opacity);
  cairo_fill (cr);
  trace_disc (cr, x, y - 0.11 * radius, radius, 0.89);
  use (cr, face, stone->opacity);
  cairo_fill (cr);
  if (radius > 14)
    {
      trace_disc (cr, x, y - 0.11 * radius, 0.66 * radius, 0.89);
      use (cr, shade, 0.1 * stone->opacity);
      cairo_set_line_width (cr, radius / 16);
      cairo_stroke (cr);
    }
}

static void
paint_figurine (cairo_t *cr, const NimShape *stone, const NimPalette *palette)
{
  const NimFigurine *figurine = stone->figurine;
  NimColour colour = stone->ink == NIM_INK_PLAIN ? figurine->colour : body_colour (palette, stone);
  NimRect box = stone->box;

  box.y -= stone->lift * box.width / 2;
  cairo_save (cr);
  figurine->trace (cr, box);
  cairo_clip (cr);
  cairo_push_group (cr);
  use (cr, colour, 1);
  cairo_paint (cr);
  if (figurine->decorate)
    figurine->decorate (cr, box, colour);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, stone->opacity);
  cairo_restore (cr);
}

/* Chosen stones are hollow, so that colour is not their only sign. */
static void
paint_in_ink (cairo_t *cr, const NimShape *stone, const NimPalette *palette)
{
  double width = palette->on_paper ? stone->weight : MAX (stone->box.width / 14, 1.2);
  gboolean hollow = is_chosen (stone) || palette->on_paper;
  NimRect box = nim_rect_grow (stone->box, hollow ? -width / 2 : 0);

  if (stone->figurine)
    stone->figurine->trace (cr, box);
  else
    cairo_arc (cr, nim_rect_centre_x (box), nim_rect_centre_y (box), box.width / 2, 0, 2 * G_PI);
  use (cr, tint (palette, stone, hollow ? 0.2 : 1), stone->opacity);
  (hollow ? cairo_fill_preserve : cairo_fill) (cr);
  use (cr, tint (palette, stone, 1), stone->opacity);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  if (!stone->figurine || !stone->figurine->trace_mark)
    return;
  stone->figurine->trace_mark (cr, box);
  use (cr, tint (palette, stone, hollow ? 1 : 0), stone->opacity);
  cairo_stroke (cr);
}

static gboolean
is_like (const NimShape *shape, const NimShape *stone)
{
  return shape->kind == NIM_SHAPE_STONE && !shape->figurine && shape->box.width == stone->box.width
         && shape->weight == stone->weight && shape->ink == stone->ink
         && shape->opacity == stone->opacity;
}

/* A PDF is slow with thousands of circles, and keeps a note of each until its last page. So a run
 * of like stones is one path of round dots, in ink and then, a little smaller, in a tint. */
static void
print_stones (cairo_t *cr, const NimPicture *picture, const NimPalette *palette)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < picture->shapes->len;)
    {
      const NimShape *stone = nim_picture_shape (picture, i);

      if (stone->kind != NIM_SHAPE_STONE || stone->figurine)
        {
          i++;
          continue;
        }
      for (; i < picture->shapes->len && is_like (nim_picture_shape (picture, i), stone); i++)
        {
          NimRect box = nim_picture_shape (picture, i)->box;

          cairo_move_to (cr, nim_rect_centre_x (box), nim_rect_centre_y (box));
          /* Not every reader of PDFs draws a line of no length. */
          cairo_rel_line_to (cr, 0.05, 0);
        }
      use (cr, tint (palette, stone, 1), stone->opacity);
      cairo_set_line_width (cr, stone->box.width);
      cairo_stroke_preserve (cr);
      use (cr, tint (palette, stone, 0.2), stone->opacity);
      cairo_set_line_width (cr, MAX (stone->box.width - 2 * stone->weight, 0));
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

gboolean
nim_stone_is_in_crowd (const NimShape *stone, const NimPalette *palette)
{
  return (palette->on_paper && !stone->figurine)
         || (palette->screen_scale > 0 && nim_is_tiny_stone (stone));
}

void
nim_paint_crowd (cairo_t *cr, const NimPicture *picture, const NimPalette *palette)
{
  if (palette->on_paper)
    print_stones (cr, picture, palette);
  if (palette->screen_scale > 0)
    {
      use (cr, palette->foreground, 1);
      nim_paint_tiny_stones (cr, picture, palette->screen_scale);
    }
}

void
nim_paint_stone (cairo_t *cr, const NimShape *stone, const NimPalette *palette)
{
  if (!palette->is_table)
    paint_in_ink (cr, stone, palette);
  else
    (stone->figurine ? paint_figurine : paint_counter) (cr, stone, palette);
}
