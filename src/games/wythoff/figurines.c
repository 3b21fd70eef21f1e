/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stands on the chessboard. Each is traced in a box from (0, 0) to (1, 1). */

#include "figurines.h"

#define N_POINTS 5
#define PEARL 0.07

static void
enter_box (cairo_t *cr, NimRect box)
{
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, MAX (box.width, 0.01), MAX (box.height, 0.01));
}

/* One outline, so that it can be stroked: each point of the crown runs on round its pearl. */
static void
trace_queen (cairo_t *cr, NimRect box)
{
  static const struct
  {
    double x, y;
    double lean; /* from upright, in radians */
    double notch_x, notch_y;
  } points[N_POINTS] = {
    { 0.07, 0.25, -0.42, 0.3, 0.52 }, { 0.27, 0.12, -0.2, 0.43, 0.48 },
    { 0.5, 0.07, 0, 0.57, 0.48 },     { 0.73, 0.12, 0.2, 0.7, 0.52 },
    { 0.93, 0.25, 0.42, 0.77, 0.7 },
  };

  enter_box (cr, box);
  cairo_move_to (cr, 0.23, 0.7);
  for (guint i = 0; i < N_POINTS; i++)
    {
      double neck = G_PI_2 + points[i].lean;

      cairo_arc (cr, points[i].x, points[i].y, PEARL, neck + 0.4, neck + 2 * G_PI - 0.4);
      cairo_line_to (cr, points[i].notch_x, points[i].notch_y);
    }
  cairo_curve_to (cr, 0.73, 0.76, 0.73, 0.8, 0.77, 0.85);
  cairo_curve_to (cr, 0.85, 0.87, 0.86, 0.93, 0.86, 1);
  cairo_line_to (cr, 0.14, 1);
  cairo_curve_to (cr, 0.14, 0.93, 0.15, 0.87, 0.23, 0.85);
  cairo_curve_to (cr, 0.27, 0.8, 0.27, 0.76, 0.23, 0.7);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
trace_bands (cairo_t *cr, NimRect box)
{
  enter_box (cr, box);
  cairo_move_to (cr, 0.3, 0.72);
  cairo_line_to (cr, 0.7, 0.72);
  cairo_move_to (cr, 0.3, 0.85);
  cairo_line_to (cr, 0.7, 0.85);
  cairo_restore (cr);
}

static void
decorate_queen (cairo_t *cr, NimRect box, NimColour colour)
{
  cairo_rectangle (cr, box.x + 0.62 * box.width, box.y + 0.5 * box.height, box.width, box.height);
  cairo_set_source_rgba (cr, 0, 0.04, 0.16, 0.1);
  cairo_fill (cr);
  trace_bands (cr, box);
  cairo_set_source_rgba (cr, 0, 0.04, 0.16, 0.4);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, box.width / 26);
  cairo_stroke (cr);
}

static void
trace_flag (cairo_t *cr, NimRect box)
{
  enter_box (cr, box);
  cairo_move_to (cr, 0.16, 0);
  cairo_line_to (cr, 0.3, 0);
  cairo_line_to (cr, 1, 0.31);
  cairo_line_to (cr, 0.3, 0.62);
  cairo_line_to (cr, 0.3, 1);
  cairo_line_to (cr, 0.16, 1);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
trace_slash (cairo_t *cr, NimRect box)
{
  cairo_move_to (cr, box.x, box.y + box.height);
  cairo_line_to (cr, box.x + box.height, box.y);
  cairo_line_to (cr, box.x + box.width, box.y);
  cairo_rel_line_to (cr, -box.height, box.height);
  cairo_close_path (cr);
}

const NimFigurine nim_figurine_queen = { trace_queen, decorate_queen, trace_bands, { 1, 1, 1 } };
const NimFigurine nim_figurine_flag = { trace_flag, .colour = { 0.98, 0.94, 0.42 } };
const NimFigurine nim_figurine_slash = { trace_slash, .colour = { 1, 1, 1 } };
