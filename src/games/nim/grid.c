/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grid.h"

#include "columns.h"

#define PADDING (2 * NIM_CAPSULE_PADDING)
#define GAP 0.55
#define BAG_HEIGHT 1.4
#define BAG_WIDTH 1.9
#define ROUNDS_BAG_WIDTH 3.4
#define ROOMY_COLUMN 4.8 /* in text units */
#define MOST_STONES_IN_OPEN_ROUNDS 16

double
nim_grid_header (const NimLayout *layout)
{
  return 1.8 * layout->unit;
}

double
nim_grid_footer (const NimLayout *layout)
{
  return 3.1 * layout->unit;
}

static guint
stones_per_line (const NimGrid *grid, NimCount size)
{
  return (guint) (size == 4 && grid->stacked ? 2 : MIN (size, 4));
}

static double
group_width (const NimGrid *grid, NimCount size)
{
  return size >= grid->bags_from ? BAG_WIDTH : stones_per_line (grid, size) + PADDING;
}

static double
tallest_group (const NimGrid *grid)
{
  NimCount size = CLAMP (grid->bags_from / 2, 1, grid->columns[0].size);
  return (double) nim_divide_up (size, stones_per_line (grid, size)) + PADDING;
}

static double
open_round_width (const NimGrid *grid)
{
  return (double) grid->rounds.size + PADDING + 0.2;
}

/* Sets each column's width for the grid's pitch, and returns their sum. */
static double
set_widths (NimGrid *grid, double least_width)
{
  double total = 0;

  if (grid->most_rounds > 0 || grid->of_values)
    {
      double pitches = grid->rounds_in_bag ? ROUNDS_BAG_WIDTH
                                           : (double) grid->most_rounds * open_round_width (grid);
      total = grid->rounds.width = MAX ((pitches + GAP) * grid->pitch, 1.5 * least_width);
    }
  for (guint i = 0; i < grid->n_columns; i++)
    {
      NimGridColumn *column = &grid->columns[i];
      column->width = MAX ((group_width (grid, column->size) + GAP) * grid->pitch, least_width);
      total += column->width;
    }
  return total;
}

/* Gives @grid the largest pitch at which it fits, and returns its width. */
static double
fit (const NimLayout *layout, NimGrid *grid)
{
  double row_room =
      nim_layout_row_room (layout, nim_grid_header (layout), nim_grid_footer (layout));
  double shares = grid->n_columns + (grid->most_rounds > 0 || grid->of_values ? 1.5 : 0);
  double least_width =
      MIN (MAX (4.1 * layout->unit, 4.7 * layout->least_text), 0.9 * layout->room / shares);

  grid->pitch = MIN (row_room / (tallest_group (grid) + 0.45), 0.8 * layout->largest_pitch);
  if (layout->scene->view == NIM_VIEW_DIGITS || grid->of_values)
    grid->pitch = MIN (grid->pitch, 2.7 * layout->unit);
  while (set_widths (grid, least_width) > layout->room)
    grid->pitch *= 0.98;
  return set_widths (grid, least_width);
}

static NimGrid
list_columns (const NimScene *scene)
{
  const NimPosition *start = scene->start;
  NimGrid grid = {
    .of_values = nim_uses_strip (start),
    .most_rounds = nim_rounds (nim_rules_of (start), nim_scene_widest_span (scene)),
    .rounds.size = nim_amounts_of (start).max + 1,
  };

  for (NimCount size = nim_scene_top_column (scene); size > 0; size >>= 1)
    grid.columns[grid.n_columns++].size = size;
  return grid;
}

NimGrid
nim_grid_place (NimLayout *layout)
{
  /* From the most open to the most compact. The first whose stones can be counted is used. */
  static const struct
  {
    gboolean rounds_in_bag, stacked;
    NimCount bags_from;
    double least_pitch; /* in text units */
  } styles[] = {
    { FALSE, FALSE, 16, 1.25 }, { TRUE, FALSE, 16, 1.25 }, { TRUE, TRUE, 16, 1.25 },
    { TRUE, FALSE, 16, 0.95 },  { TRUE, TRUE, 16, 0.95 },  { TRUE, FALSE, 8, 0.95 },
    { TRUE, FALSE, 4, 0.95 },   { TRUE, FALSE, 2, 0 },
  };
  NimGrid grid = list_columns (layout->scene);
  gboolean many_rounds = grid.most_rounds * grid.rounds.size > MOST_STONES_IN_OPEN_ROUNDS;
  gboolean stoneless = layout->scene->view == NIM_VIEW_DIGITS || grid.of_values;
  double width = 0;

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      grid.rounds_in_bag = styles[i].rounds_in_bag || many_rounds || stoneless;
      grid.stacked = styles[i].stacked;
      grid.bags_from = stoneless ? 1 : styles[i].bags_from;
      width = fit (layout, &grid);
      if (grid.pitch >= styles[i].least_pitch * layout->unit)
        break;
    }

  /* On a narrow screen the words under the columns need whatever width is left. */
  for (guint i = grid.n_columns; i > 0 && layout->scene->on_screen; i--)
    {
      double *column = &grid.columns[i - 1].width;
      double extra =
          MAX (MIN (ROOMY_COLUMN * layout->unit - *column, (layout->room - width) / i), 0);

      *column += extra;
      width += extra;
    }

  nim_layout_place (layout, width, (tallest_group (&grid) + 0.8) * grid.pitch,
                    nim_grid_header (layout), nim_grid_footer (layout));

  grid.rounds.x = layout->content.x;
  double x = grid.rounds.x + grid.rounds.width;
  for (guint i = 0; i < grid.n_columns; i++)
    {
      grid.columns[i].x = x;
      x += grid.columns[i].width;
    }
  return grid;
}

NimBlock
nim_grid_block (const NimLayout *layout, const NimGrid *grid, const NimGridColumn *column,
                guint heap)
{
  guint per_line = stones_per_line (grid, column->size);
  double n_lines = (double) nim_divide_up (column->size, per_line);
  double slack = 0.93 * layout->row_height - (n_lines + 2 * NIM_CAPSULE_PADDING) * grid->pitch;
  /* Partners draw together, as far as their trays allow. */
  double pull =
      nim_grid_partners_side (layout, column, heap) * CLAMP (slack / 2, 0, grid->pitch / 4);

  return (NimBlock){ column->x + (column->width - per_line * grid->pitch) / 2,
                     nim_layout_row_centre (layout, heap) + pull - n_lines * grid->pitch / 2,
                     grid->pitch, per_line };
}

NimBlock
nim_grid_round_block (const NimLayout *layout, const NimGrid *grid, guint heap, NimCount round)
{
  double pitches = (GAP + PADDING) / 2 + (double) round * open_round_width (grid);

  return (NimBlock){ grid->rounds.x + pitches * grid->pitch,
                     nim_layout_row_centre (layout, heap) - grid->pitch / 2, grid->pitch,
                     (guint) grid->rounds.size };
}

/* A bag or a digit holds text, so it may be taller than the stones beside it. */
static NimRect
label_box (const NimLayout *layout, const NimGrid *grid, const NimGridColumn *column, guint heap,
           double aspect)
{
  double height =
      MIN (MAX (BAG_HEIGHT * grid->pitch, 1.9 * layout->unit), 0.78 * layout->row_height);

  return nim_rect_around (column->x + column->width / 2, nim_layout_row_centre (layout, heap),
                          MIN (aspect * height, 0.92 * column->width), height);
}

NimRect
nim_grid_outline (const NimLayout *layout, const NimGrid *grid, const NimGridColumn *column,
                  guint heap)
{
  if (layout->scene->view == NIM_VIEW_DIGITS)
    return label_box (layout, grid, column, heap, 1);
  if (column->size >= grid->bags_from)
    return label_box (layout, grid, column, heap, 1.55);
  return nim_block_capsule (nim_grid_block (layout, grid, column, heap), column->size);
}

NimRect
nim_grid_rounds_bag (const NimLayout *layout, const NimGrid *grid, guint heap)
{
  return label_box (layout, grid, &grid->rounds, heap, grid->of_values ? 1.55 : 3);
}
