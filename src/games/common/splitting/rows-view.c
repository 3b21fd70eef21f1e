/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rows-view.h"

#include <glib/gi18n.h>

#include "choosing.h"
#include "common/unmasked-view.h"
#include "row-words.h"
#include "value-strip.h"

#define HIDDEN_HEAP_HEIGHT 1.3 /* in units of text */
#define CUT_WIDTH 0.26         /* in pitches: between the lanes of rows that were one */

typedef enum
{
  AIDS_NONE,
  AIDS_STRIP, /* as far as it has been built */
  AIDS_VALUES,
  AIDS_WORKING, /* one size's moves stand in place of the rows */
} Aids;

static Aids
choose_aids (const NimScene *scene, gboolean values, NimCount *worked_size)
{
  if (values && nim_scene_builds_strip (scene, worked_size))
    return scene->spotlight.lights_next
                   || nim_rule_has_move (nim_rows_rule (scene->position), *worked_size)
               ? AIDS_WORKING
               : AIDS_STRIP;
  return values && nim_scene_shows_values (scene) ? AIDS_VALUES : AIDS_NONE;
}

static gboolean
is_cut_game (const NimScene *scene)
{
  return nim_rule_only_cuts (nim_rows_rule (scene->position));
}

static NimRect
number_box (const NimAlley *alley, NimRect spot)
{
  return (NimRect){ spot.x, spot.y + spot.height, spot.width, NIM_ROW_NUMBER_HEIGHT * alley->unit };
}

/* A click anywhere between the middles of two stones cuts there. */
static void
draw_gap_after (NimLayout *layout, const NimAlley *alley, guint row, guint place, guint index)
{
  const NimScene *scene = layout->scene;
  NimAction cut = { row, .at = index + 1 };
  gboolean is_chosen = nim_move_equal (scene->spotlight.move, (NimMove){ 1, { cut } });
  NimRect spot = nim_alley_spot (alley, place);
  double x = spot.x + spot.width, y = nim_rect_centre_y (spot);
  NimRect area = nim_rect_union (spot, number_box (alley, spot));
  NimRect blade =
      nim_rect_around (x, y, MAX (0.07 * spot.width, 2), spot.height + 0.5 * alley->unit);

  if (is_chosen)
    nim_layout_add (layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_EMPHASIS, 0, 0, 0),
                    NIM_INK_CHOSEN, blade)
        ->corner = blade.width / 2;
  else if (nim_rows_allow (scene->position, cut))
    nim_layout_add (layout, NIM_SHAPE_LINE, nim_shape_name (NIM_ROLE_RULE, 0, place, 0),
                    NIM_INK_PLAIN,
                    nim_rect_around (x, y, MAX (0.025 * spot.width, 1), 0.3 * spot.height));

  double from = index == 0 || alley->cells[place].column == 0 ? 0 : 0.5;
  double to = alley->cells[place + 1].column == 0        ? 1
              : index + 2 == scene->position->heaps[row] ? 2
                                                         : 1.5;

  area.x += from * spot.width;
  area.width *= to - from;
  nim_layout_add_hit (layout, (NimHit){ area, blade, row, .index = index + 1, .corner = 3 });
}

static void
draw_member (NimLayout *layout, const NimAlley *alley, guint row, guint index)
{
  const NimScene *scene = layout->scene;
  guint place = nim_rows_place (scene->position, row) + index;
  NimAction chosen = nim_move_action (scene->spotlight.move, row);
  gboolean is_taken = index >= chosen.at && index < chosen.at + chosen.take;
  gboolean is_named = is_taken || (chosen.take == 0 && index + 1 == chosen.at);
  NimRect spot = nim_alley_spot (alley, place);
  NimRect number = number_box (alley, spot);

  nim_draw_in_row (layout, alley->look, place, is_taken ? NIM_INK_CHOSEN : NIM_INK_PLAIN, spot);
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_CAPTION, 0, place, 0),
                       is_named ? NIM_INK_CHOSEN : NIM_INK_DIM, number, 0.8 * layout->unit, "%u",
                       index + 1)
      ->bold = is_named;

  if (!is_cut_game (scene) || scene->workings.editable)
    nim_layout_add_hit (layout, (NimHit){ nim_rect_union (spot, number), spot, row,
                                          nim_rows_runs_through (scene->position, row, index),
                                          index, .corner = 0.3 * spot.width });
  else if (index + 1 < scene->position->heaps[row])
    draw_gap_after (layout, alley, row, place, index);
}

static void
label_row (NimLayout *layout, NimRect spot, guint row, Aids aids)
{
  const NimScene *scene = layout->scene;
  gboolean is_chosen = !nim_action_is_empty (nim_move_action (scene->spotlight.move, row));
  NimShapeName name = nim_shape_name (NIM_ROLE_LETTER, 0, nim_rows_place (scene->position, row),
                                      scene->position->heaps[row] > 0 ? 0 : row + 1);
  double height = NIM_ROW_LABEL_HEIGHT * layout->unit;
  double overhang = is_cut_game (scene) ? 0 : 0.4 * layout->unit;
  NimRect box = { spot.x - overhang, spot.y - height, spot.width + 2 * overhang, height };

  /* A value makes the label longer, so it may run on over the row's second place. */
  if (aids == AIDS_VALUES && scene->position->heaps[row] > 1)
    box.width = CLAMP (2.6 * layout->unit, box.width, box.width + spot.width);
  if (aids == AIDS_VALUES)
    nim_layout_add_text (layout, name, is_chosen ? NIM_INK_CHOSEN : NIM_INK_KEY, box, layout->unit,
                         "%s:\u00a0%llu", nim_name_heap (scene->position, row).text,
                         nim_scene_piece_value (scene, row));
  else
    nim_layout_add_text (layout, name, NIM_INK_DIM, box, layout->unit, "%s",
                         nim_name_heap (scene->position, row).text);
}

/* Returns the widest of the lanes that the places from @first up to @end need. */
static NimRect
draw_lanes (NimLayout *layout, const NimAlley *alley, guint row, guint first, guint end)
{
  double inset = is_cut_game (layout->scene) ? CUT_WIDTH * alley->pitch / 2 : 0;
  NimRect *bounds = &layout->picture->rows[row];
  NimRect widest = { 0 };

  for (guint place = first; place < end;)
    {
      NimShapeName name = nim_shape_name (NIM_ROLE_GROUP, 0, place, 0);
      NimRect lane = nim_alley_next_lane (alley, &place, end);

      *bounds = nim_rect_union (*bounds, lane);
      widest = lane.width > widest.width ? lane : widest;
      lane.x += inset;
      lane.width -= 2 * inset;
      nim_layout_add (layout, NIM_SHAPE_BAND, name,
                      layout->scene->spotlight.heaps >> row & 1 ? NIM_INK_CHOSEN : NIM_INK_DIM,
                      lane);
    }
  return widest;
}

static void
draw_slot (NimLayout *layout, const NimAlley *alley, guint row)
{
  NimRect cell = nim_alley_cell (alley, alley->slots[row]);
  NimRect ring = nim_rect_around (nim_rect_centre_x (cell), nim_rect_centre_y (cell),
                                  0.66 * cell.width, 0.66 * cell.width);

  nim_layout_add_capsule (layout, nim_shape_name (NIM_ROLE_SLOT, row, 0, 0), NIM_INK_DIM, ring,
                          ring.width);
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_SLOT, row, 0, 1), NIM_INK_DIM, ring,
                       0.6 * ring.width, "+");
  nim_layout_add_hit (layout, (NimHit){ cell, ring, row, 1, .adds = TRUE });
}

static void
draw_row (NimLayout *layout, const NimAlley *alley, guint row, Aids aids)
{
  const NimScene *scene = layout->scene;
  guint size = (guint) scene->position->heaps[row];
  guint first = nim_rows_place (scene->position, row);
  NimAction chosen = nim_move_action (scene->spotlight.move, row);
  guint cut = first + (chosen.take == 0 ? (guint) chosen.at : 0);

  layout->picture->rows[row] =
      nim_alley_cell (alley, size > 0 ? alley->cells[first] : alley->slots[row]);
  if (size > 0 || scene->workings.editable)
    label_row (layout, layout->picture->rows[row], row, aids);
  if (scene->workings.editable)
    draw_slot (layout, alley, row);
  for (guint index = 0; index < size; index++)
    draw_member (layout, alley, row, index);

  NimRect before = draw_lanes (layout, alley, row, first, cut);
  NimRect after = draw_lanes (layout, alley, row, cut, first + size);
  NimRect widest = before.width > after.width ? before : after;

  if (aids == AIDS_VALUES && size > 0)
    nim_draw_hidden_heap (layout, (NimPiece){ row, 1 },
                          (NimRect){ widest.x,
                                     widest.y + widest.height + NIM_ROW_NUMBER_HEIGHT * alley->unit,
                                     widest.width, 0.85 * alley->below });
}

static void
draw_traces (NimLayout *layout, const NimAlley *alley)
{
  const NimPosition *start = nim_alley_start (layout->scene);

  for (guint row = 0; row < start->n_heaps; row++)
    for (guint index = 0; index < start->heaps[row]; index++)
      {
        guint place = nim_rows_place (start, row) + index;
        NimRect spot = nim_alley_spot (alley, place);

        nim_layout_add_trace (layout, 0, place,
                              nim_rect_around (nim_rect_centre_x (spot),
                                               spot.y + spot.height - alley->pitch / 2,
                                               alley->pitch, alley->pitch));
      }
}

static NimAlley
begin_alley (const NimRowLook *look, Aids aids, double unit)
{
  return (NimAlley){ look, unit, aids == AIDS_VALUES ? HIDDEN_HEAP_HEIGHT * unit : 0 };
}

static double
header (const NimScene *scene, Aids aids, double width, double unit)
{
  gboolean has_strip = aids == AIDS_VALUES ? !scene->inset : aids != AIDS_NONE;

  return has_strip ? nim_value_strip_height (scene, width, unit) : 0;
}

static double
footer (const NimScene *scene, double unit)
{
  return scene->in_sum ? 0 : 2 * NIM_ROWS_LEGEND_HEIGHT * unit;
}

/* @pitch is in units. */
static double
measure (const NimScene *scene, const NimRowLook *look, gboolean values, double width, double unit,
         double pitch)
{
  NimCount size = 0;
  Aids aids = choose_aids (scene, values, &size);

  if (aids == AIDS_WORKING)
    return header (scene, aids, width, unit) + nim_row_moves_height (scene, size, width, unit);
  return header (scene, aids, width, unit) + footer (scene, unit)
         + nim_alley_least_height (begin_alley (look, aids, unit), scene, width, pitch * unit);
}

double
nim_rows_least_height (const NimScene *scene, const NimRowLook *look, gboolean values, double width,
                       double em)
{
  return measure (scene, look, values, width, em, NIM_LEGIBLE_ROW_PITCH);
}

/* Large text gives way to the rows. Small text does so only when they would be specks. */
static void
fit_unit (NimLayout *layout, const NimRowLook *look, gboolean values)
{
  while (layout->unit > 1
         && measure (layout->scene, look, values, layout->width, layout->unit,
                     layout->unit > 0.85 * layout->em ? NIM_LEGIBLE_ROW_PITCH : 1)
                > layout->height + 0.5)
    layout->unit *= 0.97;
}

NimAlley
nim_draw_rows (NimLayout *layout, const NimRowLook *look, gboolean values)
{
  const NimScene *scene = layout->scene;
  NimCount worked_size = 0;
  Aids aids = choose_aids (scene, values, &worked_size);

  fit_unit (layout, look, values);

  NimAlley alley = begin_alley (look, aids, layout->unit);
  double top = header (scene, aids, layout->width, layout->unit);
  NimRect room = { 0, top, layout->width, layout->height - top };

  if (top > 0)
    nim_draw_value_strip (layout);
  if (aids == AIDS_WORKING)
    {
      nim_draw_row_moves (layout, look, worked_size, room);
      for (guint row = 0; row < scene->position->n_heaps; row++)
        layout->picture->rows[row] = nim_rect_grow (room, -0.3 * layout->unit);
      return alley;
    }

  room.height -= footer (scene, layout->unit);
  nim_alley_fit (&alley, scene, room, layout->largest_pitch);
  for (guint row = 0; row < scene->position->n_heaps; row++)
    draw_row (layout, &alley, row, aids);
  draw_traces (layout, &alley);
  if (aids == AIDS_VALUES && !nim_position_is_over (layout->after))
    {
      nim_layout_add_legend (layout, alley.y + alley.height, NIM_INK_DIM,
                             _ ("After each letter comes the row’s value."));
      nim_draw_leftovers_legend (layout,
                                 alley.y + alley.height + NIM_ROWS_LEGEND_HEIGHT * layout->unit);
    }
  return alley;
}

void
nim_rows_describe_row (GString *text, const NimScene *scene, guint row)
{
  NimCount size = 0;

  if (nim_scene_builds_strip (scene, &size))
    {
      g_autofree char *left = nim_claim_write (nim_rows_claim_values_left (scene->position, size));
      nim_text_add_sentence (text, "%s", left);
    }
  nim_describe_piece (text, scene, row);
}
