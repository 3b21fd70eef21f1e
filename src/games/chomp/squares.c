/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "squares.h"

/* As shares of a square's width. */
#define ROUNDING 0.07
#define BEVEL 0.15

#define N_DASHES 2

static const NimColour cream = { 1, 0.93, 0.82 };
static const NimColour cocoa = { 0.13, 0.05, 0.02 };

static void
use (cairo_t *cr, NimColour colour)
{
  cairo_set_source_rgb (cr, colour.red, colour.green, colour.blue);
}

/* Until cairo_restore(), @box runs from 0 to 1 both ways. */
static void
enter (cairo_t *cr, NimRect box)
{
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width, box.height);
}

static void
trace_square (cairo_t *cr, NimRect box)
{
  enter (cr, box);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 1 - ROUNDING, ROUNDING, ROUNDING, -G_PI_2, 0);
  cairo_arc (cr, 1 - ROUNDING, 1 - ROUNDING, ROUNDING, 0, G_PI_2);
  cairo_arc (cr, ROUNDING, 1 - ROUNDING, ROUNDING, G_PI_2, G_PI);
  cairo_arc (cr, ROUNDING, ROUNDING, ROUNDING, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
trace_face (cairo_t *cr, NimRect box)
{
  trace_square (cr, nim_rect_grow (box, -BEVEL * box.width));
}

/* Four slopes, lit from the top left, and a flat face on them. */
static void
decorate_square (cairo_t *cr, NimRect box, NimColour colour)
{
  static const double corners[][2] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
  static const double lights[] = { 0.3, -0.24, -0.42, 0.14 };

  enter (cr, box);
  for (guint side = 0; side < G_N_ELEMENTS (lights); side++)
    {
      cairo_move_to (cr, 0.5, 0.5);
      cairo_line_to (cr, corners[side][0], corners[side][1]);
      cairo_line_to (cr, corners[side + 1][0], corners[side + 1][1]);
      use (cr, nim_colour_mix (colour, lights[side] > 0 ? cream : cocoa, ABS (lights[side])));
      cairo_fill (cr);
    }
  cairo_restore (cr);
  trace_face (cr, box);
  use (cr, colour);
  cairo_fill (cr);
}

static void
trace_skull (cairo_t *cr, NimRect box)
{
  enter (cr, box);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0.5, 0.46, 0.255, 0.68 * G_PI, 2.32 * G_PI);
  cairo_line_to (cr, 0.63, 0.79);
  cairo_line_to (cr, 0.37, 0.79);
  cairo_close_path (cr);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, 0.5 + side * 0.105, 0.48, 0.068, 2 * G_PI, 0);
    }
  cairo_restore (cr);
}

static void
decorate_poison (cairo_t *cr, NimRect box, NimColour colour)
{
  decorate_square (cr, box, colour);
  trace_skull (cr, box);
  use (cr, cocoa);
  cairo_fill (cr);

  /* Its nose, and the gaps between its teeth. */
  enter (cr, box);
  cairo_move_to (cr, 0.5, 0.56);
  cairo_line_to (cr, 0.535, 0.635);
  cairo_line_to (cr, 0.465, 0.635);
  cairo_rectangle (cr, 0.44, 0.71, 0.026, 0.09);
  cairo_rectangle (cr, 0.534, 0.71, 0.026, 0.09);
  cairo_restore (cr);
  use (cr, colour);
  cairo_fill (cr);
}

static void
trace_dashes (cairo_t *cr, NimRect box)
{
  const double half_length = 0.3 / N_DASHES, half_width = 0.022;

  enter (cr, box);
  for (guint i = 0; i < N_DASHES; i++)
    {
      double middle = (i + 0.5) / N_DASHES;

      cairo_new_sub_path (cr);
      cairo_arc (cr, middle + half_length, middle + half_length, half_width, -G_PI_4, 3 * G_PI_4);
      cairo_arc (cr, middle - half_length, middle - half_length, half_width, 3 * G_PI_4,
                 7 * G_PI_4);
      cairo_close_path (cr);
    }
  cairo_restore (cr);
}

const NimFigurine nim_chocolate_square = {
  trace_square,
  decorate_square,
  trace_face,
  { 0.53, 0.31, 0.17 },
};

const NimFigurine nim_poison_square = {
  trace_square,
  decorate_poison,
  trace_skull,
  { 0.62, 0.85, 0.27 },
};

const NimFigurine nim_mirror_line = { trace_dashes, .colour = { 1, 1, 1 } };
