/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sheet-figure.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "views.h"
#include "working-table.h"

#define ROW_HEIGHT 19
#define KEY_ROW_HEIGHT 15
#define LEAST_CELL 24
#define MOST_TABLE_ROWS 15
#define LEAST_PICTURE 92
#define TALLEST_PICTURE 420
#define GAP 12

/* The digits are the last columns, headed 4s, 2s, 1s. */
static guint
find_first_digit (const GPtrArray *table)
{
  guint first = nim_working_n_columns (table);

  for (NimCount size = 1; first > 0; size *= 2, first--)
    {
      g_autofree char *heading = g_strdup_printf (_ ("%llus"), size);

      if (!g_str_equal (heading, nim_working_cell (table, 0, first - 1)))
        break;
    }
  return first;
}

static void
tick_groups (GPtrArray *table)
{
  guint first = find_first_digit (table);

  for (guint row = 1; row < table->len; row++)
    for (guint column = first; column < nim_working_n_columns (table); column++)
      {
        char **cell = (char **) &((GPtrArray *) table->pdata[row])->pdata[column];
        g_set_str (cell, **cell == '1' ? "✓" : "");
      }
}

static GPtrArray *
choose_table (const NimPosition *position, NimIdeas ideas, const NimFigure *plan)
{
  GPtrArray *table = nim_working_table_new (position);

  if (table->len > MOST_TABLE_ROWS || !plan->has_table)
    g_ptr_array_set_size (table, 0);
  if (table->len > 0 && !(ideas & NIM_IDEA_NIM_SUM) && nim_position_rests_on_nim_sum (position))
    g_set_str ((char **) &((GPtrArray *) table->pdata[table->len - 1])->pdata[0], _ ("Left over"));
  /* A method for values that differ from the heaps asks for digits. */
  if (!(ideas & NIM_IDEA_DIGITS) && nim_traits (position).has_columns
      && (!nim_traits (position).values_differ || !plan->method))
    tick_groups (table);
  return table;
}

static void
measure_grid (NimPaper *paper, NimSheetFigure *figure)
{
  figure->row_height = figure->is_key ? KEY_ROW_HEIGHT : ROW_HEIGHT;
  figure->grid.height = figure->table->len * figure->row_height;
  for (guint column = 0; column < nim_working_n_columns (figure->table); column++)
    {
      double *width = &figure->columns[column];

      /* A blank's width must not hint at what goes in it. */
      for (guint row = 0; row < (figure->is_key || column == 0 ? figure->table->len : 1); row++)
        *width = MAX (*width, nim_paper_text_width (paper, NIM_FACE_ASIDE,
                                                    nim_working_cell (figure->table, row, column))
                                  + 8);
      figure->grid.width += *width = MAX (*width, LEAST_CELL);
    }
}

/* The size of text that a picture is given room for. Plain stones can do with less than numbered
 * pins and squares, and their groups need more. */
static double
choose_em (const NimPosition *position, gboolean is_key)
{
  if (position->game->keyword && !position->game->is_track)
    return NIM_PAPER_EM;
  return (is_key && position->n_heaps > 1 ? 1.15 : 0.8) * NIM_PAPER_EM;
}

NimSheetFigure
nim_sheet_figure_lay_out (NimPaper *paper, const NimPosition *position, NimIdeas ideas,
                          gboolean is_key)
{
  NimFigure plan = position->game->screen->figure (position, ideas, is_key);
  NimScene scene = { position, position, plan.view,
                     .spotlight.columns = is_key ? NIM_ALL_COLUMNS : 0,
                     .workings.fills = plan.fills };
  NimSheetFigure figure = { is_key, plan, scene, choose_table (position, ideas, &plan) };
  double width = nim_paper_width (paper);

  measure_grid (paper, &figure);

  gboolean beside = figure.grid.width < 0.56 * width;
  figure.picture.width = beside && figure.grid.width > 0 ? width - figure.grid.width - GAP : width;

  double legible =
      nim_scene_least_height (&figure.scene, figure.picture.width, choose_em (position, is_key));
  if (plan.is_low)
    legible = LEAST_PICTURE + (position->players > 2 ? 10 : 0);
  figure.picture.height =
      CLAMP (legible, MAX (LEAST_PICTURE, beside ? figure.grid.height : 0), TALLEST_PICTURE);
  figure.grid.x = width - figure.grid.width;
  figure.grid.y = beside ? (figure.picture.height - figure.grid.height) / 2 : figure.picture.height;
  figure.height = figure.picture.height + (beside ? 0 : figure.grid.height) + 4;
  return figure;
}

void
nim_sheet_figure_draw (NimPaper *paper, NimSheetFigure *figure, double scale)
{
  g_autoptr (GPtrArray) table = figure->table;
  g_autofree char *remark G_GNUC_UNUSED = figure->plan.remark;
  NimRect place = nim_paper_take (paper, scale * figure->height);

  nim_paper_draw (
      paper, &figure->scene,
      (NimRect){ place.x, place.y, figure->picture.width, scale * figure->picture.height },
      (figure->plan.shrinks ? 0.55 : 1) * scale * NIM_PAPER_EM);
  for (guint row = 0; row < table->len; row++)
    {
      NimRect cell = { place.x + figure->grid.x,
                       place.y + scale * (figure->grid.y + row * figure->row_height), 0,
                       scale * figure->row_height };

      for (guint column = 0; column < nim_working_n_columns (table); column++)
        {
          cell.x += cell.width;
          cell.width = figure->columns[column];
          nim_paper_outline (paper, cell,
                             figure->is_key || row == 0 || column == 0
                                 ? nim_working_cell (table, row, column)
                                 : NULL);
        }
    }
}
