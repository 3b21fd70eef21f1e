/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "stone-rows.h"

#include "common/unmasked-view.h"
#include "rows-view.h"
#include "stones.h"

#define EDGE 0.11 /* how much of a stone's height is its side */

static void
trace_face (cairo_t *cr, NimRect box, double top, double scale, double from, double to)
{
  cairo_save (cr);
  cairo_translate (cr, nim_rect_centre_x (box), box.y + (top + (1 - EDGE) / 2) * box.height);
  cairo_scale (cr, box.width / 2, (1 - EDGE) * box.height / 2);
  cairo_arc (cr, 0, 0, scale, from, to);
  cairo_restore (cr);
}

static void
trace_stone (cairo_t *cr, NimRect box)
{
  cairo_new_sub_path (cr);
  trace_face (cr, box, 0, 1, G_PI, 2 * G_PI);
  trace_face (cr, box, EDGE, 1, 0, G_PI);
  cairo_close_path (cr);
}

static void
decorate_stone (cairo_t *cr, NimRect box, NimColour colour)
{
  cairo_set_source_rgba (cr, 0, 0.04, 0.16, 0.3);
  cairo_paint (cr);
  trace_face (cr, box, 0, 1, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, colour.red, colour.green, colour.blue);
  cairo_fill (cr);
  trace_face (cr, box, 0, 0.66, 0, 2 * G_PI);
  cairo_set_source_rgba (cr, 0, 0.04, 0.16, 0.1);
  cairo_set_line_width (cr, box.width / 32);
  cairo_stroke (cr);
}

/* A figurine, since a plain counter would fly off to a hidden heap when the view changes. */
static const NimFigurine stone = { trace_stone, decorate_stone, .colour = { 1, 1, 1 } };

/* Where rows are cut, their stones leave room for the knife. */
static const NimRowLook *
choose_look (const NimScene *scene)
{
  static const NimRowLook close = { &stone, 0.76, 0.76, 1.1 }, apart = { &stone, 0.58, 0.58, 0.9 };

  return nim_rule_only_cuts (nim_rows_rule (scene->position)) ? &apart : &close;
}

static void
draw (NimLayout *layout)
{
  nim_draw_rows (layout, choose_look (layout->scene), TRUE);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  return nim_rows_least_height (scene, choose_look (scene), TRUE, width, em);
}

const NimViewer *
nim_stone_rows_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  static const NimViewer viewer = {
    N_ ("Stones"),
    N_ ("Choose the stones to take."),
    draw,
    least_height,
    nim_rows_describe_row,
    nim_describe_leftovers,
  };

  return view == NIM_VIEW_STONES ? &viewer : nim_unmasked_viewer (position, view);
}
