/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each part has a panel, in which its own game draws it. */

#include "panels.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "common/unmasked-view.h"
#include "sum.h"
#include "views.h"

/* In ems. */
#define HEADING_HEIGHT 1.9
#define GAP 0.5
#define LEAST_PANEL_WIDTH 15

typedef struct
{
  NimPosition *position, *start;
  NimScene scene;
} Inset;

static void
clear_inset (Inset *inset)
{
  nim_position_unref (inset->position);
  nim_position_unref (inset->start);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Inset, clear_inset)

static Inset
make_inset (const NimScene *whole, guint index)
{
  NimPart part = nim_sum_part (whole->position, index);
  NimMove move = whole->spotlight.move;
  guint64 own_heaps = (1ULL << part.position->n_heaps) - 1;
  Inset inset = { nim_part_name (part), nim_part_name (nim_sum_part (whole->start, index)) };

  inset.scene = (NimScene){
    inset.position,
    inset.start,
    .spotlight = { .emphasis = whole->spotlight.emphasis,
                   .heaps = whole->spotlight.heaps >> part.first & own_heaps,
                   .by_rival = whole->spotlight.by_rival },
    .workings.editable = whole->workings.editable,
    .on_screen = whole->on_screen,
    .in_sum = TRUE,
  };
  if (nim_part_at (whole->position, move.actions[0].heap).first == part.first)
    inset.scene.spotlight.move = nim_move_shift (move, -(int) part.first);
  return inset;
}

typedef struct
{
  guint n_columns, n_lines;
  double panel_width;
  double heights[NIM_BOARD_MAX_PARTS]; /* the least of each line */
  double height;
} Plan;

/* A last panel that is alone on its line has all of it. */
static double
width_of (const Plan *plan, const NimScene *scene, guint index, double width)
{
  gboolean is_alone =
      index % plan->n_columns == 0 && index + 1 == nim_sum_count_parts (scene->position);

  return is_alone ? width : plan->panel_width;
}

static Plan
plan_columns (const NimScene *scene, guint n_columns, double width, double em)
{
  guint n_parts = nim_sum_count_parts (scene->position);
  Plan plan = { n_columns, (n_parts + n_columns - 1) / n_columns, width / n_columns };

  for (guint i = 0; i < n_parts; i++)
    {
      g_auto (Inset) inset = make_inset (scene, i);
      double *height = &plan.heights[i / n_columns];

      *height = MAX (*height, nim_scene_least_height (
                                  &inset.scene, width_of (&plan, scene, i, width) - GAP * em, em)
                                  + (HEADING_HEIGHT + GAP) * em);
    }
  plan.height = NIM_LEFTOVERS_LEGEND_HEIGHT * em;
  for (guint line = 0; line < plan.n_lines; line++)
    plan.height += plan.heights[line];
  return plan;
}

static Plan
make_plan (const NimScene *scene, double width, double em)
{
  Plan best = plan_columns (scene, 1, width, em);

  for (guint n_columns = 2; n_columns <= nim_sum_count_parts (scene->position)
                            && width >= n_columns * LEAST_PANEL_WIDTH * em;
       n_columns++)
    {
      Plan plan = plan_columns (scene, n_columns, width, em);

      if (plan.height < best.height)
        best = plan;
    }
  return best;
}

static void
draw_heading (NimLayout *layout, guint index, NimRect box, double em)
{
  const NimScene *scene = layout->scene;
  NimPart part = nim_sum_part (scene->position, index);
  g_autofree char *title = nim_sum_title_part (part.position);
  NimRect half = { box.x, box.y, box.width / 2, box.height };
  gboolean shows_value = nim_scene_shows_values (scene);

  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_HEADING, 0, index, 0), NIM_INK_PLAIN,
                       shows_value ? half : box, em, "%s", title);
  if (!shows_value)
    return;

  NimCount value = nim_scene_piece_value (scene, part.first);
  NimPiece piece = nim_piece_at (scene->position, part.first);
  NimRect number = { half.x + half.width, half.y, 2.2 * em, half.height };
  double room = MAX (half.width - number.width - GAP * em, 1);
  double line = CLAMP ((double) value * 1.1 * em, 1, room);

  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_SIZE, 0, index, 0),
                       value == piece.value ? NIM_INK_KEY : NIM_INK_CHOSEN, number, em, "%llu",
                       value);
  nim_draw_hidden_heap (layout, piece,
                        nim_rect_around (number.x + number.width + line / 2,
                                         nim_rect_centre_y (half), line, 1.1 * em));
}

static void
draw_panel (NimLayout *layout, guint index, NimRect box, double em)
{
  g_auto (Inset) inset = make_inset (layout->scene, index);
  double heading = HEADING_HEIGHT * em;
  g_autoptr (NimPicture) picture =
      nim_scene_draw (&inset.scene, box.width, box.height - heading, em);

  nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_RULE, 0, index, 0), NIM_INK_DIM,
                  (NimRect){ box.x, box.y, box.width, heading });
  draw_heading (layout, index, (NimRect){ box.x, box.y, box.width, heading }, em);
  nim_picture_add_part (layout->picture, picture, box.x, box.y + heading,
                        nim_sum_part (layout->scene->position, index));
}

static void
draw (NimLayout *layout)
{
  const NimScene *scene = layout->scene;
  double em = MAX (layout->em, layout->unit);
  Plan plan = make_plan (scene, layout->width, em);

  while (plan.height > layout->height + 0.5 && em > 2)
    {
      em = em > layout->em ? MAX (0.95 * em, layout->em) : 0.95 * em;
      plan = make_plan (scene, layout->width, em);
    }

  double legend = NIM_LEFTOVERS_LEGEND_HEIGHT * em;
  double stretch = (layout->height - legend) / (plan.height - legend);
  double top = 0;

  for (guint i = 0; i < nim_sum_count_parts (scene->position); i++)
    {
      guint column = i % plan.n_columns;
      double height = stretch * plan.heights[i / plan.n_columns];
      NimRect cell = { column * plan.panel_width, top, width_of (&plan, scene, i, layout->width),
                       height };

      draw_panel (layout, i, nim_rect_grow (cell, -GAP * em / 2), em);
      top += column + 1 == plan.n_columns ? height : 0;
    }
  layout->unit = em;
  nim_draw_leftovers_legend (layout, layout->height - legend);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  return make_plan (scene, width, em).height;
}

const NimViewer nim_viewer_panels = {
  N_ ("Games"),
  N_ ("Choose a move in any one of the games."),
  draw,
  least_height,
  nim_describe_piece,
  nim_describe_leftovers,
};
