/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "value-strip.h"

#include <glib/gi18n.h>

#include "tiles.h"

/* In units of text. */
#define HEADING_HEIGHT 1.8
#define LEAST_TILE 1.6
#define LARGEST_TILE 2.9
#define LEAST_MOVE_HEIGHT 1.9
#define LARGEST_MOVE_HEIGHT 3.4
#define WIDTH_FOR_TWO_COLUMNS 34

#define TILE_ASPECT 1.55 /* with its size over it */
#define MOST_STRIP_LINES 2

/* In the heights of a move's line. */
#define ROW_HEIGHT 0.78
#define SUM_WIDTH 2.7 /* of the text before its tile */
#define MOVE_PADDING 0.15
#define COLUMN_GAP 0.3

gboolean
nim_scene_builds_strip (const NimScene *scene, NimCount *size)
{
  const NimSpotlight *spotlight = &scene->spotlight;

  *size = spotlight->n_marked - !spotlight->lights_next;
  return spotlight->columns == NIM_NO_COLUMNS_YET
         && *size <= nim_position_largest_heap (scene->position);
}

/* A long strip stops short: the rows show their own values. */
static NimTiles
plan_tiles (const NimScene *scene, double width, double unit)
{
  guint all = (guint) nim_position_largest_heap (nim_alley_start (scene)) + 1;
  guint most_per_row = (guint) MAX ((width - unit) / (LEAST_TILE * unit), 1);
  NimTiles tiles = { MIN (all, MOST_STRIP_LINES * most_per_row), TILE_ASPECT };
  double largest = tiles.count > most_per_row ? 1.25 * LEAST_TILE : LARGEST_TILE;

  tiles.rows_per_block = (guint) nim_divide_up (tiles.count, most_per_row);
  tiles.per_row = (guint) nim_divide_up (tiles.count, tiles.rows_per_block);
  tiles.pitch =
      MIN ((width - unit) / tiles.per_row, CLAMP (width / 14, LEAST_TILE * unit, largest * unit));
  tiles.bounds =
      (NimRect){ (width - tiles.per_row * tiles.pitch) / 2, HEADING_HEIGHT * unit,
                 tiles.per_row * tiles.pitch, tiles.rows_per_block * TILE_ASPECT * tiles.pitch };
  return tiles;
}

double
nim_value_strip_height (const NimScene *scene, double width, double unit)
{
  NimRect bounds = plan_tiles (scene, width, unit).bounds;

  return bounds.y + bounds.height + 0.3 * unit;
}

static gboolean
has_row_of (const NimPosition *position, NimCount size)
{
  for (guint row = 0; row < position->n_heaps; row++)
    if (position->heaps[row] == size)
      return size > 0;
  return FALSE;
}

static void
draw_value (NimLayout *layout, NimRect cell, NimCount size)
{
  NimCount worked = 0;
  gboolean is_built = !nim_scene_builds_strip (layout->scene, &worked);
  gboolean is_known = is_built || nim_layout_knows_value (layout, size);
  gboolean is_lit = !is_built && size == worked;
  gboolean stands = is_built && has_row_of (layout->after, size);
  g_autofree char *value = is_known ? g_strdup_printf ("%llu", nim_rows_value (layout->after, size))
                                    : g_strdup (is_lit ? "?" : "");
  NimRect above = { cell.x, cell.y, cell.width, 0.5 * cell.width };
  NimTileStyle style = { is_lit   ? NIM_INK_CHOSEN
                         : stands ? NIM_INK_KEY
                                  : NIM_INK_PLAIN,
                         .filled = is_lit || stands, .faint = !is_known && !is_lit };

  nim_draw_tile (layout, (NimRect){ cell.x, cell.y + above.height, cell.width, cell.width }, size,
                 style, value);
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_HEADING, 0, size, 1),
                       is_lit ? NIM_INK_CHOSEN : NIM_INK_DIM, above,
                       MIN (0.4 * cell.width, 0.9 * layout->unit), "%llu", size)
      ->bold = is_lit;
}

void
nim_draw_value_strip (NimLayout *layout)
{
  NimTiles tiles = plan_tiles (layout->scene, layout->width, layout->unit);

  nim_layout_add_legend (layout, 0.3 * layout->unit, NIM_INK_DIM, _ ("The value of each size"));
  for (guint size = 0; size < tiles.count; size++)
    draw_value (layout, nim_tiles_cell (&tiles, size), size);
}

double
nim_row_moves_height (const NimScene *scene, NimCount size, double width, double unit)
{
  g_autoptr (GArray) actions = nim_rule_list_unlike_moves (nim_rows_rule (scene->position), size);
  NimCount n_lines = nim_divide_up (actions->len, width >= WIDTH_FOR_TWO_COLUMNS * unit ? 2 : 1);

  return (HEADING_HEIGHT + (double) MAX (n_lines, 1) * LEAST_MOVE_HEIGHT) * unit;
}

/* The row as @action leaves it, from @spot on. Its shapes are numbered from @id. */
static void
draw_remains (NimLayout *layout, const NimRowLook *look, NimCount size, NimAction action,
              NimRect spot, NimCount id)
{
  NimCount starts[] = { 0, action.at + action.take }, ends[] = { action.at, size };
  double gap = action.take == 0 && action.at > 0 ? spot.width : 0;

  for (NimCount i = action.at; i < starts[1]; i++)
    nim_layout_add_trace (layout, 1, id + i,
                          nim_rect_around (spot.x + ((double) i + 0.5) * spot.width,
                                           nim_rect_centre_y (spot), spot.width, spot.width));
  for (guint part = 0; part < G_N_ELEMENTS (starts); part++)
    {
      NimRect lane = spot;

      lane.x += (double) starts[part] * spot.width + part * gap;
      for (NimCount i = starts[part]; i < ends[part]; i++)
        nim_draw_in_row (layout, look, id + i, NIM_INK_PLAIN,
                         (NimRect){ lane.x + (double) (i - starts[part]) * spot.width, lane.y,
                                    spot.width, spot.height });
      lane.width *= (double) (ends[part] - starts[part]);
      if (lane.width > 0)
        nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_GROUP, 1, id, part),
                        NIM_INK_DIM, lane);
    }
}

static void
draw_value_left (NimLayout *layout, NimCount size, NimAction action, NimRect tile, NimCount id)
{
  const NimPosition *position = layout->scene->position;
  NimCount beyond = size - action.take - action.at;
  g_autofree char *value = g_strdup_printf ("%llu", nim_rows_value_left (position, size, action));
  g_autofree char *how =
      action.at > 0 && beyond > 0
          /* Translators: the values of two rows; the value that they have together follows. */
          ? g_strdup_printf (_ ("%llu with %llu is"), nim_rows_value (position, action.at),
                             nim_rows_value (position, beyond))
          /* Translators: a number follows. */
          : g_strdup (C_ ("of a row", "value"));

  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_TOTAL, 0, id, 0), NIM_INK_DIM,
                       nim_rect_around (tile.x - SUM_WIDTH * tile.width / 2,
                                        nim_rect_centre_y (tile), (SUM_WIDTH - 0.3) * tile.width,
                                        0.6 * tile.height),
                       0.4 * tile.width, "%s", how)
      ->bold = FALSE;
  nim_draw_tile (layout, tile, id, (NimTileStyle){ NIM_INK_KEY }, value);
}

/* The width of a move, in the heights of its line. */
static double
measure_move (const NimSplitRule *rule, const NimRowLook *look, NimCount size)
{
  return ROW_HEIGHT * ((double) size + nim_rule_only_cuts (rule)) / look->lane_height + SUM_WIDTH
         + 1 + 2 * MOVE_PADDING;
}

static void
draw_move (NimLayout *layout, const NimRowLook *look, NimCount size, NimAction action, NimRect box,
           guint index)
{
  double line = box.height;
  /* Past those of the board and the strip, and new for each size, so that none slides across. */
  NimCount id = (NimCount) 2 * NIM_MOST_IN_ROWS + (size * NIM_MOST_IN_ROWS + index) * 16;
  NimRect tile = { box.x + box.width - (1 + MOVE_PADDING / 2) * line, box.y, line, line };

  nim_layout_add_tray (layout, index, nim_rect_grow (box, -0.03 * line));
  draw_remains (layout, look, size, action,
                (NimRect){ box.x + MOVE_PADDING * line, box.y + (1 - ROW_HEIGHT) * line / 2,
                           ROW_HEIGHT * line / look->lane_height, ROW_HEIGHT * line },
                id);
  draw_value_left (layout, size, action, nim_rect_grow (tile, -0.05 * line), id);
}

static double
fit_line (const NimLayout *layout, NimRect room, guint n_moves, guint n_columns, double span)
{
  return MIN (MIN ((room.height - (HEADING_HEIGHT + 0.3) * layout->unit)
                       / (double) MAX (nim_divide_up (n_moves, n_columns), 1),
                   (room.width - layout->unit) / (n_columns * (span + COLUMN_GAP) - COLUMN_GAP)),
              LARGEST_MOVE_HEIGHT * layout->unit);
}

void
nim_draw_row_moves (NimLayout *layout, const NimRowLook *look, NimCount size, NimRect room)
{
  const NimSplitRule *rule = nim_rows_rule (layout->scene->position);
  g_autoptr (GArray) actions = nim_rule_list_unlike_moves (rule, size);
  double span = measure_move (rule, look, size);
  double single = fit_line (layout, room, actions->len, 1, span);
  guint n_columns = fit_line (layout, room, actions->len, 2, span) > 1.15 * single ? 2 : 1;
  guint n_lines = (guint) MAX (nim_divide_up (actions->len, n_columns), 1);
  double line = fit_line (layout, room, actions->len, n_columns, span);
  double heading = HEADING_HEIGHT * layout->unit;
  double left =
      nim_rect_centre_x (room) - (n_columns * (span + COLUMN_GAP) - COLUMN_GAP) * line / 2;
  double top = room.y + (room.height - heading - n_lines * line) / 3;
  g_autofree char *title =
      g_strdup_printf (actions->len > 0 ? _ ("What each move leaves of a row of %llu")
                                        : _ ("A row of %llu has no move"),
                       size);

  nim_layout_add_legend (layout, top, NIM_INK_PLAIN, title);
  for (guint i = 0; i < actions->len; i++)
    {
      guint column = i / n_lines;

      draw_move (layout, look, size, g_array_index (actions, NimAction, i),
                 (NimRect){ left + column * (span + COLUMN_GAP) * line,
                            top + heading + i % n_lines * line, span * line, line },
                 i);
    }
}
