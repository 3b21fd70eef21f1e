/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "pins.h"

#include <glib/gi18n.h>

#include "common/splitting/rows-view.h"
#include "common/unmasked-view.h"
#include "mirror.h"
#include "stones.h"

static void
trace_pin (cairo_t *cr, NimRect box)
{
  cairo_save (cr);
  cairo_translate (cr, nim_rect_centre_x (box), box.y);
  cairo_scale (cr, box.width, box.height);
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 0.38, 0, 0.33, 0.17, 0.2, 0.27);
  cairo_curve_to (cr, 0.1, 0.4, 0.82, 0.58, 0.28, 1);
  cairo_line_to (cr, -0.28, 1);
  cairo_curve_to (cr, -0.82, 0.58, -0.1, 0.4, -0.2, 0.27);
  cairo_curve_to (cr, -0.33, 0.17, -0.38, 0, 0, 0);
  cairo_restore (cr);
}

static void
decorate_pin (cairo_t *cr, NimRect box, NimColour colour)
{
  cairo_rectangle (cr, box.x, box.y + 0.27 * box.height, box.width, 0.08 * box.height);
  cairo_set_source_rgb (cr, 0.88, 0.11, 0.14);
  cairo_fill (cr);
  cairo_rectangle (cr, box.x + 0.7 * box.width, box.y, box.width, box.height);
  cairo_set_source_rgba (cr, 0, 0.04, 0.16, 0.14);
  cairo_fill (cr);
}

static const NimFigurine skittle = { trace_pin, decorate_pin, .colour = { 1, 1, 1 } };
static const NimRowLook look = { &skittle, 0.62, 1.26, 1.5 };

static void
draw (NimLayout *layout)
{
  gboolean mirrors = nim_scene_shows_mirror (layout->scene);
  NimAlley alley = nim_draw_rows (layout, &look, !mirrors);

  if (mirrors)
    nim_draw_mirror (layout, &alley);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  return nim_rows_least_height (scene, &look, !nim_scene_shows_mirror (scene), width, em);
}

static void
describe_row (GString *text, const NimScene *scene, guint row)
{
  if (!nim_scene_shows_mirror (scene))
    nim_rows_describe_row (text, scene, row);
}

static void
describe_aids (GString *text, const NimScene *scene, const NimPosition *after)
{
  if (nim_scene_shows_mirror (scene))
    nim_describe_twins (text, after);
  else
    nim_describe_leftovers (text, scene, after);
}

const NimViewer nim_viewer_pins = {
  N_ ("Pins"),   N_ ("Choose a pin, or two neighbours."), draw, least_height, describe_row,
  describe_aids,
};
