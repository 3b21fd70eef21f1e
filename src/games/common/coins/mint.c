/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "mint.h"

#define SILVER                                                                                     \
  {                                                                                                \
    0.93, 0.94, 0.96                                                                               \
  }
#define EDGE 0.06 /* how much of its thickness shows, in widths */
#define N_BEADS 20
#define SMALLEST_BEADED 30 /* pixels across */

static const NimColour shade = { 0, 0.04, 0.16 };

static void
use (cairo_t *cr, NimColour colour)
{
  cairo_set_source_rgb (cr, colour.red, colour.green, colour.blue);
}

/* Makes the coin's face the unit circle. */
static void
enter_face (cairo_t *cr, NimRect box)
{
  double height = box.height - EDGE * box.width;

  cairo_save (cr);
  cairo_translate (cr, nim_rect_centre_x (box), box.y + height / 2);
  cairo_scale (cr, MAX (box.width, 0.1) / 2, MAX (height, 0.1) / 2);
}

static void
trace_oval (cairo_t *cr, double x, double y, double length, double breadth, double turn)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, turn);
  cairo_scale (cr, length, breadth);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
trace_coin (cairo_t *cr, NimRect box)
{
  enter_face (cr, box);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, G_PI, 2 * G_PI);
  cairo_arc (cr, 0, 2 * EDGE / (1 - EDGE), 1, 0, G_PI);
  cairo_close_path (cr);
  cairo_restore (cr);
}

/* A dark edge, a bright rim, and the field sunk inside it. */
static void
strike_blank (cairo_t *cr, NimRect box, NimColour colour)
{
  use (cr, nim_colour_mix (colour, shade, 0.42));
  cairo_paint (cr);
  enter_face (cr, box);
  trace_oval (cr, 0, 0, 1, 1, 0);
  use (cr, colour);
  cairo_fill (cr);
  trace_oval (cr, 0, 0, 0.85, 0.85, 0);
  use (cr, nim_colour_mix (colour, shade, 0.26));
  cairo_fill (cr);
  trace_oval (cr, 0, 0.025, 0.82, 0.81, 0);
  use (cr, nim_colour_mix (colour, shade, 0.08));
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
decorate_plain (cairo_t *cr, NimRect box, NimColour colour)
{
  strike_blank (cr, box, colour);
  enter_face (cr, box);
  for (guint i = 0; i < N_BEADS && box.width >= SMALLEST_BEADED; i++)
    {
      cairo_rotate (cr, 2 * G_PI / N_BEADS);
      trace_oval (cr, 0.66, 0, 0.045, 0.045, 0);
    }
  use (cr, nim_colour_mix (colour, shade, 0.3));
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
trace_rim (cairo_t *cr, NimRect box)
{
  enter_face (cr, box);
  trace_oval (cr, 0, 0, 0.76, 0.76, 0);
  cairo_restore (cr);
}

static void
trace_limbs (cairo_t *cr)
{
  trace_oval (cr, 0, -0.53, 0.16, 0.2, 0);
  trace_oval (cr, 0, 0.56, 0.05, 0.13, 0);
  for (int side = -1; side <= 1; side += 2)
    {
      trace_oval (cr, side * 0.45, -0.25, 0.24, 0.11, side * -0.45);
      trace_oval (cr, side * 0.36, 0.43, 0.18, 0.1, side * 0.8);
    }
}

/* A six-sided plate, with a seam from each corner to the edge of the shell. */
static void
trace_plates (cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, 0, 0.07);
  cairo_scale (cr, 0.4, 0.47);
  for (guint i = 0; i < 6; i++)
    {
      cairo_move_to (cr, 1, 0);
      cairo_line_to (cr, 0.5, 0);
      cairo_rotate (cr, G_PI / 3);
      cairo_line_to (cr, 0.5, 0);
    }
  cairo_restore (cr);
}

static void
decorate_turtle (cairo_t *cr, NimRect box, NimColour colour)
{
  strike_blank (cr, box, colour);
  enter_face (cr, box);
  trace_limbs (cr);
  use (cr, (NimColour){ 0.15, 0.6, 0.38 });
  cairo_fill (cr);
  trace_oval (cr, 0, 0.07, 0.4, 0.47, 0);
  use (cr, (NimColour){ 0.05, 0.36, 0.24 });
  cairo_fill (cr);
  trace_plates (cr);
  use (cr, (NimColour){ 0.56, 0.87, 0.64 });
  cairo_set_line_width (cr, 0.045);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
trace_turtle (cairo_t *cr, NimRect box)
{
  enter_face (cr, box);
  trace_oval (cr, 0, 0.14, 0.36, 0.43, 0);
  trace_oval (cr, 0, -0.47, 0.11, 0.15, 0);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * 0.3, -0.1);
      cairo_line_to (cr, side * 0.62, -0.3);
      cairo_move_to (cr, side * 0.28, 0.42);
      cairo_line_to (cr, side * 0.52, 0.64);
    }
  cairo_restore (cr);
}

const NimFigurine nim_plain_coin = { trace_coin, decorate_plain, trace_rim, SILVER };
const NimFigurine nim_turtle_coin = { trace_coin, decorate_turtle, trace_turtle, SILVER };
