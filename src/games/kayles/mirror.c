/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "mirror.h"

#include "common/splitting/rows-view.h"
#include "explainers.h"

#define DASH 0.45 /* in units of text */

gboolean
nim_scene_shows_mirror (const NimScene *scene)
{
  return scene->spotlight.look == NIM_LOOK_STONES && scene->spotlight.columns == NIM_ALL_COLUMNS
         && nim_twins_settle (scene->position, &(NimMove){ 0 });
}

void
nim_describe_twins (GString *text, const NimPosition *position)
{
  g_autofree char *twins = nim_claim_write (nim_claim_twins (position, FALSE));

  if (!nim_position_is_over (position))
    nim_text_add_sentence (text, "%s", twins);
}

/* From the outside in, as a mirror would pair them. A row with no twin keeps the hue 0. */
static void
give_hues (const NimPosition *position, guint *hues)
{
  guint n_pairs = 0;

  for (guint row = 0; row < position->n_heaps; row++)
    for (guint twin = position->n_heaps - 1; twin > row && hues[row] == 0; twin--)
      if (hues[twin] == 0 && position->heaps[twin] == position->heaps[row])
        hues[row] = hues[twin] = 1 + n_pairs++ % NIM_N_HUES;
}

static void
outline_rows (NimLayout *layout, const NimAlley *alley)
{
  const NimPosition *after = layout->after;
  guint hues[NIM_MOST_IN_ROWS] = { 0 };

  give_hues (after, hues);
  for (guint row = 0; row < after->n_heaps; row++)
    {
      guint place = nim_rows_place (after, row);

      layout->hue = hues[row];
      for (guint end = place + (guint) after->heaps[row]; place < end;)
        {
          NimShapeName name = nim_shape_name (NIM_ROLE_LINK, 0, place, 0);
          NimRect lane = nim_alley_next_lane (alley, &place, end);
          NimShape *outline = nim_layout_add (layout, NIM_SHAPE_CAPSULE, name,
                                              hues[row] ? NIM_INK_PLAIN : NIM_INK_LEFTOVER,
                                              nim_rect_grow (lane, -0.04 * alley->pitch));

          outline->corner = MIN (0.5 * layout->unit, 0.2 * alley->pitch);
          outline->weight *= hues[row] ? 2 : 1;
        }
    }
  layout->hue = 0;
}

/* Along @line, which has no width or no height. */
static void
draw_dashes (NimLayout *layout, guint id, NimRect line)
{
  guint n_steps = (guint) ((line.width + line.height) / (DASH * layout->unit)) | 1;
  double across = line.width / n_steps, down = line.height / n_steps;

  for (guint i = 0; i < n_steps; i += 2)
    nim_layout_add (
        layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_LINK, 1, id, i), NIM_INK_KEY,
        nim_rect_grow ((NimRect){ line.x + i * across, line.y + i * down, across, down },
                       MAX (layout->unit / 10, 1)));
}

/* A bit for each place that has a pin. */
static guint64
find_standing (const NimPosition *position)
{
  guint64 places = 0;

  for (guint row = 0; row < position->n_heaps; row++)
    places |= ((1ULL << position->heaps[row]) - 1) << nim_rows_place (position, row);
  return places;
}

/* The pins that now stand where a row of some earlier position did. */
typedef struct
{
  guint size;
  guint64 pins;
  NimRect lane; /* empty unless it is all on one line */
} Stretch;

static Stretch
find_stretch (const NimAlley *alley, const NimPosition *earlier, guint row, guint64 standing)
{
  guint first = nim_rows_place (earlier, row), place = first;
  Stretch stretch = { (guint) earlier->heaps[row] };

  stretch.pins = standing >> first & ((1ULL << stretch.size) - 1);
  if (stretch.pins)
    stretch.lane = nim_alley_next_lane (alley, &place, first + stretch.size);
  if (place < first + stretch.size)
    stretch.lane = (NimRect){ 0 };
  return stretch;
}

static gboolean
draw_upright_mirror (NimLayout *layout, Stretch stretch)
{
  NimRect lane = stretch.lane;
  double overhang = NIM_ROW_LABEL_HEIGHT * layout->unit;

  for (guint i = 0; i < stretch.size; i++)
    if ((stretch.pins >> i & 1) != (stretch.pins >> (stretch.size - 1 - i) & 1))
      return FALSE;
  if (lane.width <= 0 || stretch.pins >> stretch.size / 2 & 1)
    return FALSE;
  draw_dashes (layout, 0,
               (NimRect){ nim_rect_centre_x (lane), lane.y - overhang, 0, lane.height + overhang });
  return TRUE;
}

static void
draw_level_mirror (NimLayout *layout, Stretch upper, Stretch lower)
{
  if (upper.size == lower.size && upper.pins == lower.pins && upper.lane.width > 0)
    draw_dashes (layout, 1,
                 (NimRect){ upper.lane.x, lower.lane.y - NIM_ROW_LABEL_HEIGHT * layout->unit,
                            upper.lane.width, 0 });
}

/* Twins need not stand as reflections, and then there is no line to draw. */
static void
draw_mirror_line (NimLayout *layout, const NimAlley *alley)
{
  const NimScene *scene = layout->scene;
  const NimPosition *start = nim_alley_start (scene);
  NimMove move = scene->spotlight.move;

  /* A lit row shows where its mirror would go. */
  if (scene->spotlight.emphasis == NIM_HEAP_LIT && !nim_move_exists (move))
    nim_twins_settle (scene->position, &move);

  g_autoptr (NimPosition) after = nim_move_exists (move) ? nim_move_apply (scene->position, move)
                                                         : nim_position_ref (scene->position);
  guint64 standing = find_standing (after);

  if (start->n_heaps == 1 && draw_upright_mirror (layout, find_stretch (alley, start, 0, standing)))
    return;
  if (start->n_heaps == 2)
    draw_level_mirror (layout, find_stretch (alley, start, 0, standing),
                       find_stretch (alley, start, 1, standing));
  if (nim_move_exists (move))
    draw_upright_mirror (layout,
                         find_stretch (alley, scene->position, move.actions[0].heap, standing));
}

void
nim_draw_mirror (NimLayout *layout, const NimAlley *alley)
{
  g_autoptr (GString) legend = g_string_new (NULL);
  NimMove twinning = NIM_NO_MOVE;
  gboolean all_twins = nim_twins_settle (layout->after, &twinning) && !nim_move_exists (twinning);

  outline_rows (layout, alley);
  draw_mirror_line (layout, alley);
  nim_describe_twins (legend, layout->after);
  if (legend->len > 0)
    nim_layout_add_legend (layout, alley->y + alley->height + 0.4 * layout->unit,
                           all_twins ? NIM_INK_KEY : NIM_INK_LEFTOVER, legend->str);
}
