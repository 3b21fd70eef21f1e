/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pins stay where they first stood. A lane joins those that are still one row. */

#include "pins.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "common/unmasked-view.h"
#include "kayles.h"
#include "stones.h"

/* In units of text. */
#define LABEL_HEIGHT 1.5
#define NUMBER_HEIGHT 1.3
#define LEGEND_HEIGHT 1.5
#define LEGIBLE_PITCH 1.7

#define LANE_HEIGHT 1.5   /* in pitches */
#define MOST_ROWS_APART 6 /* more than this share their lines */

typedef struct
{
  guint per_line, n_lines, widest;
  guint line[NIM_MOST_PINS], column[NIM_MOST_PINS]; /* by place */
  double pitch, x, y;
} Alley;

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

/* A row is broken only if it is longer than a whole line. */
static Alley
arrange (const NimPosition *start, guint per_line)
{
  Alley alley = { per_line, 1, 1 };
  guint column = 0;

  for (guint row = 0; row < start->n_heaps; row++)
    {
      guint size = (guint) start->heaps[row];
      guint place = nim_kayles_place (start, row);

      if (size > 0 && column > 0)
        column = start->n_heaps <= MOST_ROWS_APART || column + 1 + size > per_line ? per_line
                                                                                   : column + 1;
      for (guint pin = 0; pin < size; pin++, column++)
        {
          alley.n_lines += column == per_line;
          column = column == per_line ? 0 : column;
          alley.line[place + pin] = alley.n_lines - 1;
          alley.column[place + pin] = column;
          alley.widest = MAX (alley.widest, column + 1);
        }
    }
  return alley;
}

static double
line_height (double pitch, double unit)
{
  return LANE_HEIGHT * pitch + (LABEL_HEIGHT + NUMBER_HEIGHT) * unit;
}

static double
footer (const NimScene *scene, double unit)
{
  return scene->in_sum ? 0 : 2 * LEGEND_HEIGHT * unit;
}

static Alley
fit (const NimLayout *layout)
{
  double height = layout->height - footer (layout->scene, layout->unit);
  Alley best = { .pitch = -G_MAXDOUBLE };

  /* Whole rows are easier to read, so lines are shortened only until the pins are large enough. */
  for (guint per_line = NIM_MOST_PINS; per_line > 0 && best.pitch < LEGIBLE_PITCH * layout->unit;
       per_line--)
    {
      Alley alley = arrange (layout->scene->start, per_line);

      alley.pitch = MIN (MIN ((layout->width - layout->unit) / alley.widest, layout->largest_pitch),
                         (height / alley.n_lines - line_height (0, layout->unit)) / LANE_HEIGHT);
      if (alley.pitch > best.pitch)
        best = alley;
    }
  best.pitch = MAX (best.pitch, 1);
  best.x = (layout->width - best.widest * best.pitch) / 2;
  best.y = (height - best.n_lines * line_height (best.pitch, layout->unit)) / 2;
  return best;
}

/* The part of its lane that a pin stands on. */
static NimRect
find_spot (const NimLayout *layout, const Alley *alley, guint place)
{
  return (NimRect){ alley->x + alley->column[place] * alley->pitch,
                    alley->y + alley->line[place] * line_height (alley->pitch, layout->unit)
                        + LABEL_HEIGHT * layout->unit,
                    alley->pitch, LANE_HEIGHT * alley->pitch };
}

static void
draw_pin (NimLayout *layout, NimRect spot, guint place, NimHit hit)
{
  NimAction chosen = nim_move_action (layout->scene->spotlight.move, hit.heap);
  NimInk ink = hit.index >= chosen.at && hit.index < chosen.at + chosen.take ? NIM_INK_CHOSEN
                                                                             : NIM_INK_PLAIN;
  double pitch = spot.width;
  double x = nim_rect_centre_x (spot);
  NimRect number = { spot.x, spot.y + spot.height, pitch, NUMBER_HEIGHT * layout->unit };

  nim_layout_add_figurine (layout, &skittle, place, ink,
                           nim_rect_around (x, spot.y + 0.77 * pitch, 0.62 * pitch, 1.26 * pitch));
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_CAPTION, 0, place, 0),
                       ink == NIM_INK_CHOSEN ? ink : NIM_INK_DIM, number, 0.8 * layout->unit, "%u",
                       hit.index + 1)
      ->bold = ink == NIM_INK_CHOSEN;

  hit.area = hit.outline = spot;
  hit.area.height += number.height;
  hit.corner = 0.3 * pitch;
  nim_layout_add_hit (layout, hit);
}

static void
label_row (NimLayout *layout, NimRect spot, guint row)
{
  const NimScene *scene = layout->scene;
  NimAction chosen = nim_move_action (scene->spotlight.move, row);
  NimShapeName name =
      nim_shape_name (NIM_ROLE_LETTER, 0, nim_kayles_place (scene->position, row), 0);
  NimRect box = { spot.x - 0.4 * layout->unit, spot.y - LABEL_HEIGHT * layout->unit,
                  spot.width + 0.8 * layout->unit, LABEL_HEIGHT * layout->unit };

  if (nim_scene_shows_values (scene))
    nim_layout_add_text (layout, name, chosen.take > 0 ? NIM_INK_CHOSEN : NIM_INK_KEY, box,
                         layout->unit, "%s:\u00a0%llu", nim_name_heap (scene->position, row).text,
                         nim_scene_piece_value (scene, row));
  else
    nim_layout_add_text (layout, name, NIM_INK_DIM, box, layout->unit, "%s",
                         nim_name_heap (scene->position, row).text);
}

static void
draw_row (NimLayout *layout, const Alley *alley, guint row)
{
  const NimScene *scene = layout->scene;
  guint first = nim_kayles_place (scene->position, row);
  guint end = first + (guint) scene->position->heaps[row];
  NimRect *bounds = &layout->picture->rows[row];
  NimRect lane = *bounds = find_spot (layout, alley, first);

  label_row (layout, lane, row);
  for (guint place = first; place < end; place++)
    {
      NimRect spot = find_spot (layout, alley, place);

      lane = alley->column[place] == 0 ? spot : nim_rect_union (lane, spot);
      *bounds = nim_rect_union (*bounds, spot);
      draw_pin (layout, spot, place, (NimHit){ .heap = row, .amount = 1, .index = place - first });
      if (place + 1 == end || alley->column[place + 1] == 0)
        nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_GROUP, 0, place, 0),
                        scene->spotlight.heaps >> row & 1 ? NIM_INK_CHOSEN : NIM_INK_DIM, lane);
    }
}

static void
draw (NimLayout *layout)
{
  const NimScene *scene = layout->scene;
  Alley alley = fit (layout);
  double bottom = alley.y + alley.n_lines * line_height (alley.pitch, layout->unit);

  for (guint row = 0; row < scene->position->n_heaps; row++)
    if (scene->position->heaps[row] > 0)
      draw_row (layout, &alley, row);
    else
      layout->picture->rows[row] = find_spot (layout, &alley, 0);

  for (guint row = 0; row < scene->start->n_heaps; row++)
    for (guint pin = 0; pin < scene->start->heaps[row]; pin++)
      {
        guint place = nim_kayles_place (scene->start, row) + pin;
        NimRect spot = find_spot (layout, &alley, place);

        nim_layout_add_trace (layout, 0, place,
                              nim_rect_around (nim_rect_centre_x (spot), spot.y + alley.pitch,
                                               alley.pitch, alley.pitch));
      }

  if (nim_scene_shows_values (scene) && !nim_position_is_over (layout->after))
    nim_layout_add_legend (layout, bottom, NIM_INK_DIM,
                           _ ("After each letter comes the row’s value."));
  nim_draw_leftovers_legend (layout, bottom + LEGEND_HEIGHT * layout->unit);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  double unit = CLAMP (width / 38, em, 1.3 * em);
  guint per_line = (guint) CLAMP ((width - unit) / (LEGIBLE_PITCH * unit), 1, NIM_MOST_PINS);

  return arrange (scene->start, per_line).n_lines * line_height (LEGIBLE_PITCH * unit, unit)
         + footer (scene, unit);
}

const NimViewer nim_viewer_pins = {
  N_ ("Pins"),
  N_ ("Choose a pin, or two neighbours."),
  draw,
  least_height,
  nim_describe_piece,
  nim_describe_leftovers,
};
