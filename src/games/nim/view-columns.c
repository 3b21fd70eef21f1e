/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Groups and Digits views: each heap, remainder or value split into powers of two, lined up in
 * columns. */

#include <glib/gi18n.h>

#include "columns.h"
#include "grid.h"
#include "phrases.h"
#include "viewers.h"

#define LEAST_UNIT 0.85  /* in ems */
#define ROUNDS_CELL 1000 /* names the cells of rounds, clear of any group's size */

typedef struct
{
  NimLayout *layout;
  const NimGrid *grid;
  guint heap;
  /* Stones that the previewed move sends to other groups, still to be drawn out of the old. */
  NimCount regrouped;
} Row;

/* With no @block the stones hide in the middle of @box, ready to fly out. */
static void
draw_stones (Row *row, NimCount cell, NimCount count, NimInk ink, NimRect box,
             const NimBlock *block)
{
  double pitch = row->grid->pitch;
  NimRect middle = nim_rect_around (nim_rect_centre_x (box), nim_rect_centre_y (box), pitch, pitch);

  if (ink == NIM_INK_CHOSEN)
    {
      NimCount leaving = MIN (row->regrouped, count);
      row->regrouped -= leaving;
      count -= leaving;
    }
  for (NimCount i = 0; i < count; i++)
    nim_layout_add_stone (row->layout, nim_shape_name (NIM_ROLE_GROUP_STONE, row->heap, cell, i),
                          ink, block ? nim_block_place (*block, i) : middle)
        ->opacity = block != NULL;
}

static void
draw_outline (Row *row, NimCount cell, NimShapeKind kind, NimInk ink, NimRect box)
{
  NimShapeName name = nim_shape_name (NIM_ROLE_GROUP, row->heap, cell, 0);

  if (kind == NIM_SHAPE_CAPSULE)
    nim_layout_add_capsule (row->layout, name, ink, box, row->grid->pitch);
  else
    nim_layout_add (row->layout, kind, name, ink, box);
}

static void
draw_label (Row *row, NimCount cell, NimInk ink, NimRect box, double scale, const char *text)
{
  NimRect inside = nim_rect_around (nim_rect_centre_x (box), nim_rect_centre_y (box),
                                    0.86 * box.width, box.height);

  nim_layout_add_text (row->layout, nim_shape_name (NIM_ROLE_GROUP_LABEL, row->heap, cell, 0), ink,
                       inside, scale * box.height, "%s", text);
}

static void
add_hit (Row *row, const NimGridColumn *column, NimRect outline, NimAction action)
{
  NimRect line = row->layout->picture->rows[row->heap];
  NimRect area = { column->x, line.y, column->width, line.height };

  if (action.take + action.add > 0)
    nim_layout_add_hit (row->layout, (NimHit){ area, outline, row->heap, action.take + action.add,
                                               .adds = action.add > 0 });
}

/* What lowers the heap's value by @size. With a set of amounts some move always does. */
static NimCount
take_to_lower (const Row *row, NimCount size)
{
  const NimPosition *position = row->layout->scene->position;
  const NimRules *rules = nim_rules_of (position);
  NimCount take = nim_amounts_least (rules->amounts);

  if (!nim_amounts_use_strip (rules->amounts))
    return size;
  while (nim_amounts_value (rules->amounts, position->heaps[row->heap] - take)
         != nim_heap_value (position, row->heap) - size)
    take = nim_amounts_next (rules->amounts, take);
  return take;
}

static void
draw_value (Row *row)
{
  NimLayout *layout = row->layout;
  NimCount size = layout->scene->position->heaps[row->heap];
  NimCount left = layout->after->heaps[row->heap];
  NimRect box = nim_grid_rounds_bag (layout, row->grid, row->heap);
  g_autofree char *value = nim_layout_knows_value (layout, left)
                               ? g_strdup_printf ("%llu", nim_heap_value (layout->after, row->heap))
                               : g_strdup ("?");

  draw_label (row, ROUNDS_CELL, left < size ? NIM_INK_CHOSEN : NIM_INK_PLAIN, box, 0.6, value);
  draw_stones (row, ROUNDS_CELL, size, NIM_INK_PLAIN, box, NULL);
}

static void
draw_rounds (Row *row)
{
  const NimPosition *before = row->layout->scene->position;
  const NimGrid *grid = row->grid;
  NimCount size = grid->rounds.size;
  NimCount n_before = nim_rounds (nim_rules_of (before), before->heaps[row->heap]);
  NimCount n_after = nim_rounds (nim_rules_of (before), row->layout->after->heaps[row->heap]);
  gboolean in_bag = grid->rounds_in_bag;
  NimRect box = nim_grid_rounds_bag (row->layout, grid, row->heap);

  if (n_before + n_after == 0)
    return;

  for (NimCount round = 0; round < MAX (n_before, n_after); round++)
    {
      NimInk ink = round < n_after ? NIM_INK_PLAIN : NIM_INK_CHOSEN;
      NimBlock block = nim_grid_round_block (row->layout, grid, row->heap, round);

      if (!in_bag)
        {
          box = nim_block_capsule (block, size);
          draw_outline (row, ROUNDS_CELL + round, NIM_SHAPE_CAPSULE, ink, box);
        }
      draw_stones (row, ROUNDS_CELL + round, size, ink, box, in_bag ? NULL : &block);
    }

  if (in_bag)
    {
      NimInk ink = n_after != n_before ? NIM_INK_CHOSEN : NIM_INK_PLAIN;
      g_autofree char *product = g_strdup_printf ("%llu\u00a0×\u00a0%llu", n_after, size);

      draw_outline (row, ROUNDS_CELL, NIM_SHAPE_BAG, ink, box);
      draw_label (row, ROUNDS_CELL, ink, box, 0.5, product);
    }
  /* A whole round can never be taken, so this chooses the least that breaks into one. */
  if (n_before > 0)
    add_hit (row, &grid->rounds, box,
             (NimAction){ .take = nim_heap_value (before, row->heap) + 1 });
}

static void
draw_group (Row *row, const NimGridColumn *column)
{
  NimLayout *layout = row->layout;
  const NimRules *rules = nim_rules_of (layout->scene->position);
  NimCount size = column->size;
  gboolean had = (nim_heap_value (layout->scene->position, row->heap) & size) != 0;
  gboolean has = (nim_heap_value (layout->after, row->heap) & size) != 0;
  gboolean digits = layout->scene->view == NIM_VIEW_DIGITS;
  gboolean bag = !digits && size >= row->grid->bags_from;
  gboolean leftover = (nim_grid_leftovers (layout, column) >> row->heap & 1)
                      || (layout->scene->workings.marks[row->heap] & size);
  NimInk ink =
      has ? (leftover ? NIM_INK_LEFTOVER : NIM_INK_PLAIN) : (had ? NIM_INK_CHOSEN : NIM_INK_DIM);
  NimRect box = nim_grid_outline (layout, row->grid, column, row->heap);
  NimBlock block = nim_grid_block (layout, row->grid, column, row->heap);

  gboolean can_add =
      !had && !nim_amounts_use_strip (rules->amounts) && size <= nim_scene_growth (layout->scene);

  if (had)
    add_hit (row, column, box, (NimAction){ .take = take_to_lower (row, size) });
  else if (can_add)
    add_hit (row, column, box, (NimAction){ .add = size });
  if (digits)
    draw_label (row, size, ink, box, 0.62, has ? "1" : "0");
  else if (can_add && !has)
    nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_GROUP_LABEL, row->heap, size, 0),
                         NIM_INK_DIM, box, MIN (1.3 * layout->unit, 0.8 * box.height), "+")
        ->bold = FALSE;
  if (!had && !has)
    return;

  draw_outline (row, size, bag || digits ? NIM_SHAPE_BAG : NIM_SHAPE_CAPSULE, ink, box);
  draw_stones (row, size, row->grid->of_values ? 0 : size, ink, box, digits || bag ? NULL : &block);
  if (bag)
    {
      /* The sign says that the bag goes, where colour alone would not. */
      g_autofree char *label = !has && row->grid->of_values
                                   ? g_strdup ("✗")
                                   : g_strdup_printf (has ? "%llu" : "−%llu", size);
      draw_label (row, size, ink, box, 0.52, label);
    }
}

static void
draw_heading (NimLayout *layout, const NimGridColumn *column, NimCount cell, const char *text)
{
  double height = nim_grid_header (layout);
  NimRect box = { column->x + 1, layout->content.y - height, column->width - 2, height };

  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_HEADING, 0, cell, 0), NIM_INK_DIM, box,
                       0.95 * layout->unit, "%s", text)
      ->hue = cell == ROUNDS_CELL ? 0 : (guint8) nim_hue_of_group (cell);
}

static double
height_with_strip (const NimScene *scene, double width, double unit)
{
  return (1.9 * scene->start->n_heaps + 5.5) * unit + nim_values_strip_height (scene, width, unit);
}

/* A long strip makes all the text smaller. Returns its height. */
static double
make_room_for_strip (NimLayout *layout)
{
  while (layout->unit > LEAST_UNIT * layout->em
         && height_with_strip (layout->scene, layout->width, layout->unit)
                > layout->height - layout->banner)
    layout->unit *= 0.97;
  return nim_values_strip_height (layout->scene, layout->width, layout->unit);
}

static void
draw (NimLayout *layout)
{
  gboolean of_values = nim_uses_strip (layout->scene->position);
  double strip = of_values ? make_room_for_strip (layout) : 0;

  layout->banner += strip;
  NimGrid grid = nim_grid_place (layout);

  if (of_values)
    {
      nim_draw_values_strip (layout, strip);
      draw_heading (layout, &grid.rounds, ROUNDS_CELL, _ ("Value"));
    }

  if (grid.most_rounds > 0)
    {
      g_autofree char *text = g_strdup_printf (_ ("Rounds of %llu"), grid.rounds.size);
      draw_heading (layout, &grid.rounds, ROUNDS_CELL, text);
    }
  for (guint i = 0; i < grid.n_columns; i++)
    {
      /* Translators: heads the column that holds the groups of this size: 4s, 2s, 1s. */
      g_autofree char *text = g_strdup_printf (_ ("%llus"), grid.columns[i].size);
      draw_heading (layout, &grid.columns[i], grid.columns[i].size, text);
    }

  for (guint heap = 0; heap < layout->after->n_heaps; heap++)
    {
      const NimPosition *before = layout->scene->position;
      NimCount gained = nim_heap_value (layout->after, heap) & ~nim_heap_value (before, heap);
      Row row = { layout, &grid, heap,
                  layout->after->heaps[heap] > before->heaps[heap] ? NIM_BOARD_MAX_STONES
                                                                   : gained };

      if (nim_spotlight_covers (&layout->scene->spotlight, heap))
        continue;

      (of_values ? draw_value : draw_rounds) (&row);
      for (guint i = 0; i < grid.n_columns && nim_layout_knows_value (layout, before->heaps[heap]);
           i++)
        {
          layout->hue = nim_hue_of_group (grid.columns[i].size);
          draw_group (&row, &grid.columns[i]);
          layout->hue = 0;
        }
    }
  nim_grid_draw_aids (layout, &grid);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  /* A strip that wraps at the em may well fit on one line in the smaller text. */
  double unit = scene->projected ? em : LEAST_UNIT * em;

  return nim_uses_strip (scene->position) ? height_with_strip (scene, width, unit) : 0;
}

static void
describe_heap (GString *text, const NimScene *scene, guint heap)
{
  NimCount value = nim_heap_value (scene->position, heap);
  g_autofree char *groups = nim_phrase_groups (value);
  g_autofree char *marks = nim_phrase_groups (scene->workings.marks[heap]);

  if (nim_spotlight_covers (&scene->spotlight, heap))
    return;
  if (nim_amounts_of (scene->position).max > 0)
    nim_describe_rounds (text, scene, heap);
  if (scene->workings.fills)
    return;
  if (nim_uses_strip (scene->position))
    nim_text_add_sentence (text, _ ("Value %llu."), value);

  if (scene->view == NIM_VIEW_DIGITS)
    for (NimCount size = nim_scene_top_column (scene); size > 0; size >>= 1)
      /* Translators: "4s" names the column that holds the groups of 4; then its digit, 0 or 1. */
      nim_text_add_sentence (text, _ ("%llus: %d."), size, (value & size) != 0);
  else if (value > 0)
    nim_text_add_sentence (text, _ ("Groups: %s."), groups);
  if (scene->workings.marks[heap])
    nim_text_add_sentence (text, _ ("Marked: %s."), marks);
}

#define PROMPT N_ ("Choose a group, then adjust with − and +.")

const NimViewer nim_viewer_groups = { N_ ("Groups"), PROMPT,        draw,
                                      least_height,  describe_heap, nim_grid_describe_aids };
const NimViewer nim_viewer_values = { N_ ("Values"), PROMPT,        draw,
                                      least_height,  describe_heap, nim_grid_describe_aids };
const NimViewer nim_viewer_digits = { N_ ("Digits"), PROMPT,        draw,
                                      least_height,  describe_heap, nim_grid_describe_aids };
