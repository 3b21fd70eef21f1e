/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "map-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "notation.h"
#include "phrases.h"
#include "screen.h"
#include "tiles.h"

#define LEGEND_LINE 1.5
#define AXIS 2.7

/* A loss is a circle, as on a strip or a track, and a win a faint square, so that the pattern needs
 * no colour. */
static void
draw_cell (NimLayout *layout, const NimMap *map, guint index, NimRect place, const char *text)
{
  NimVerdictMapCell cell = map->verdicts->cells[index];
  gboolean lost = cell.verdict == NIM_VERDICT_LOSES;
  gboolean marked = cell.disputed || index == map->cursor;
  NimRect inside = nim_rect_grow (place, (marked ? -0.15 : -0.06) * place.width);
  NimShapeName name = nim_shape_name (NIM_ROLE_TILE, 0, index, 0);
  NimInk ink = lost ? NIM_INK_PAPER : cell.disputed ? NIM_INK_LEFTOVER : NIM_INK_DIM;

  if (!cell.exists)
    return;
  if (marked)
    {
      NimShape *ring = nim_layout_add (layout, NIM_SHAPE_CAPSULE, name,
                                       index == map->cursor ? NIM_INK_CHOSEN : NIM_INK_LEFTOVER,
                                       nim_rect_grow (place, -0.03 * place.width));

      ring->corner = 0.18 * place.width;
      ring->weight *= index == map->cursor ? 1.5 : 0.8;
    }
  if (lost || !marked)
    nim_layout_add (layout, NIM_SHAPE_BLOCK, name, lost ? NIM_INK_KEY : NIM_INK_DIM, inside)
        ->corner = (lost ? 0.5 : 0.12) * place.width;
  if (text)
    nim_layout_add_text (layout, name, ink,
                         nim_rect_around (nim_rect_centre_x (place), nim_rect_centre_y (place),
                                          0.95 * inside.width, 0.5 * place.height),
                         MIN (MAX (0.42 * place.width, 0.85 * layout->em), 0.62 * place.width),
                         "%s", text)
        ->bold = lost || cell.disputed;
  nim_layout_add_hit (layout, (NimHit){ place, inside, .amount = index, .corner = 3 });
}

static NimRect
draw_strip (NimLayout *layout, const NimMap *map, double height)
{
  NimTiles tiles = { nim_verdict_map_n_cells (map->verdicts), 1, 4 * layout->em };
  guint per_row = CLAMP (map->per_row, 1, tiles.count);

  /* The width is the learner's own experiment, so it is kept however small the tiles get. */
  for (guint tenths = 20; tenths == 20 || tiles.per_row != per_row; tenths--)
    nim_tiles_fit_rows (&tiles, per_row, layout->width - layout->em, height,
                        tenths * layout->em / 10);
  tiles.bounds.x = (layout->width - tiles.bounds.width) / 2;
  tiles.bounds.y = (height - tiles.bounds.height) / 2;

  for (guint i = 0; i < tiles.count; i++)
    {
      NimVerdictMapCell cell = map->verdicts->cells[i];
      g_autofree char *text =
          g_strdup_printf ("%u%s", i, cell.verdict == NIM_VERDICT_DEPENDS ? "?" : "");
      NimRect place = nim_tiles_cell (&tiles, i);
      NimRect corner = { place.x + 0.62 * place.width, place.y, 0.38 * place.width,
                         0.38 * place.height };

      draw_cell (layout, map, i, place, text);
      if (cell.disputed)
        {
          nim_layout_add (layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_BADGE, 0, i, 0),
                          NIM_INK_LEFTOVER, corner)
              ->corner = corner.width / 2;
          nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_BADGE, 0, i, 0), NIM_INK_PAPER,
                               corner, 0.8 * corner.width, "✗");
        }
    }
  return tiles.bounds;
}

static gboolean
rises (const NimVerdictMap *verdicts)
{
  return verdicts->corner->game->screen->rises;
}

static double
row_top (const NimVerdictMap *verdicts, guint row, NimRect grid, double pitch)
{
  return grid.y + pitch * (rises (verdicts) ? verdicts->n_down - 1 - row : row);
}

/* Of what stands @distance outside the edge that has the first row. */
static double
beyond_first_row (const NimVerdictMap *verdicts, NimRect grid, double distance)
{
  return rises (verdicts) ? grid.y + grid.height + distance : grid.y - distance;
}

static void
draw_axis (NimLayout *layout, const NimVerdictMap *verdicts, guint heap, NimRect grid, double pitch)
{
  double em = layout->em;
  guint count = heap == 0 ? verdicts->n_across : verdicts->n_down;
  guint every = (guint) exp2 (
      MAX (ceil (log2 ((verdicts->first[heap] + count > 100 ? 1.8 : 1.25) * em / pitch)), 0));
  NimShapeName name = nim_shape_name (NIM_ROLE_HEADING, heap, 0, 0);
  NimHeapName letter = nim_heap_name (heap);

  nim_layout_add_text (layout, name, NIM_INK_PLAIN,
                       heap == 0
                           ? nim_rect_around (nim_rect_centre_x (grid),
                                              beyond_first_row (verdicts, grid, 2 * em), 2 * em, em)
                           : nim_rect_around (grid.x - 2.2 * em, nim_rect_centre_y (grid), em, em),
                       em, "%s", letter.text);
  for (guint i = 0; i < count; i += every)
    nim_layout_add_text (
        layout, name, NIM_INK_DIM,
        heap == 0 ? nim_rect_around (grid.x + (i + 0.5) * pitch,
                                     beyond_first_row (verdicts, grid, 0.7 * em), 2 * em, em)
                  : nim_rect_around (grid.x - 0.9 * em,
                                     row_top (verdicts, i, grid, pitch) + pitch / 2, 1.7 * em, em),
        0.8 * em, "%llu", verdicts->first[heap] + i)
        ->bold = FALSE;
}

static NimRect
draw_grid (NimLayout *layout, const NimMap *map, double height)
{
  const NimVerdictMap *verdicts = map->verdicts;
  double axis = AXIS * layout->em;
  double above = rises (verdicts) ? 0.6 * layout->em : axis, below = rises (verdicts) ? axis : 0;
  double pitch = CLAMP (MIN ((layout->width - axis) / verdicts->n_across,
                             (height - above - below) / verdicts->n_down),
                        1, 4 * layout->em);
  NimRect grid = nim_rect_around ((layout->width + axis) / 2, (height + above - below) / 2,
                                  verdicts->n_across * pitch, verdicts->n_down * pitch);

  for (guint i = 0; i < nim_verdict_map_n_cells (verdicts); i++)
    {
      guint row = i / verdicts->n_across;

      draw_cell (layout, map, i,
                 (NimRect){ grid.x + i % verdicts->n_across * pitch,
                            row_top (verdicts, row, grid, pitch), pitch, pitch },
                 verdicts->cells[i].disputed ? "✗" : NULL);
    }
  draw_axis (layout, verdicts, 0, grid, pitch);
  draw_axis (layout, verdicts, 1, grid, pitch);
  grid.height += below;
  return grid;
}

NimPicture *
nim_map_draw (const NimMap *map, double width, double height, double em)
{
  const NimPosition *corner = map->verdicts->corner;
  NimLayout layout = { nim_picture_new (), &(NimScene){ corner, corner }, corner, width, height, em,
                       .unit = em };
  gboolean multiplayer = corner->players > 2;
  double room =
      MAX (height - (LEGEND_LINE * (multiplayer || map->has_conjecture ? 2 : 1) + 0.5) * em, em);
  NimRect cells = (corner->n_heaps == 1 ? draw_strip : draw_grid) (&layout, map, room);
  double top = cells.y + cells.height + 0.4 * em;

  nim_layout_add_legend (&layout, top, NIM_INK_DIM,
                         _ ("Circle: the player to move loses. Square: they win."));
  if (multiplayer)
    nim_layout_add_legend (&layout, top + LEGEND_LINE * em, NIM_INK_DIM,
                           _ ("With a ?, it depends on the others."));
  else if (map->has_conjecture)
    nim_layout_add_legend (&layout, top + LEGEND_LINE * em, NIM_INK_LEFTOVER,
                           _ ("✗ marks where your rule is wrong."));
  return layout.picture;
}

char *
nim_map_describe_cell (const NimMap *map, guint cell)
{
  g_return_val_if_fail (map->verdicts->cells[cell].exists, NULL);

  g_autoptr (NimPosition) position = nim_verdict_map_position (map->verdicts, cell);
  g_autofree char *name = position->game->is_track ? g_strdup_printf ("%u", cell)
                                                   : nim_position_heaps_to_text (position, ", ");

  return g_strjoin ("\n", name, nim_phrase_verdict (map->verdicts->cells[cell].verdict),
                    map->verdicts->cells[cell].disputed ? _ ("Your rule is wrong here.") : NULL,
                    NULL);
}
