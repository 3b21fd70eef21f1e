/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The heap in lines. The stones within the limit are ringed, and those out of reach fade. */

#include <glib/gi18n.h>

#include "fibonacci.h"
#include "limit-tags.h"
#include "rows.h"
#include "viewers.h"

/* In pitches. */
#define PLACE_WIDTH 1.12
#define LINE_HEIGHT 1.36
#define RING_PADDING 0.08
#define MARGIN 0.15

#define LINE_STEP 5        /* a broken line holds a multiple of this, to be easy to count */
#define LEGIBLE_PITCH 0.85 /* in units of text, like the next */
#define TRAY_PADDING 0.7
#define OUT_OF_REACH 0.5 /* the opacity of such a stone */

typedef struct
{
  NimCount per_line;
  double pitch;
} Lines;

static NimCount
count_places (const NimScene *scene)
{
  return MAX (nim_scene_span (scene, 0), 1);
}

static double
pitches_across (NimCount per_line)
{
  return (double) per_line * PLACE_WIDTH + 2 * MARGIN;
}

static double
pitches_down (const NimScene *scene, NimCount per_line)
{
  return (double) nim_divide_up (count_places (scene), per_line) * LINE_HEIGHT + 2 * MARGIN;
}

static Lines
choose_lines (const NimLayout *layout, double header)
{
  NimCount n_places = count_places (layout->scene);
  double height = MAX (nim_layout_row_room (layout, header, 0) - TRAY_PADDING * layout->unit, 1);
  Lines best = { n_places };

  for (NimCount per_line = n_places; per_line > 0;
       per_line = (per_line - 1) / LINE_STEP * LINE_STEP)
    {
      double pitch = MIN (MIN (layout->room / pitches_across (per_line), layout->largest_pitch),
                          height / pitches_down (layout->scene, per_line));

      /* Long lines are easier to read, so shorter ones have to earn their keep. */
      if (pitch > 1.1 * best.pitch && best.pitch < 2.6 * layout->unit)
        best = (Lines){ per_line, pitch };
    }
  return best;
}

static NimRect
place_of (const NimLayout *layout, Lines lines, NimCount index)
{
  NimCount line = index / lines.per_line;
  double top = nim_rect_centre_y (layout->content)
               - pitches_down (layout->scene, lines.per_line) * lines.pitch / 2;

  return nim_rect_around (
      layout->content.x
          + (MARGIN + ((double) (index % lines.per_line) + 0.5) * PLACE_WIDTH) * lines.pitch,
      top + (MARGIN + ((double) line + 0.5) * LINE_HEIGHT) * lines.pitch, lines.pitch, lines.pitch);
}

static void
ring_reach (NimLayout *layout, Lines lines)
{
  NimCount size = layout->scene->position->heaps[0];

  for (NimCount first = size - nim_fibonacci_reach (layout->scene->position); first < size;)
    {
      NimCount line = first / lines.per_line;
      NimCount end = MIN ((line + 1) * lines.per_line, size);
      NimRect stones =
          nim_rect_union (place_of (layout, lines, first), place_of (layout, lines, end - 1));

      nim_layout_add_capsule (layout, nim_shape_name (NIM_ROLE_LINK, 0, line, 0), NIM_INK_PLAIN,
                              nim_rect_grow (stones, RING_PADDING * lines.pitch), lines.pitch);
      first = end;
    }
}

static void
draw_place (NimLayout *layout, Lines lines, NimCount index)
{
  const NimScene *scene = layout->scene;
  NimCount size = scene->position->heaps[0];
  NimRect place = place_of (layout, lines, index);
  NimRect area = nim_rect_around (nim_rect_centre_x (place), nim_rect_centre_y (place),
                                  PLACE_WIDTH * lines.pitch, LINE_HEIGHT * lines.pitch);

  if (index < size)
    {
      NimShape *stone = nim_layout_add_stone (
          layout, nim_shape_name (NIM_ROLE_ROW_STONE, 0, 0, index),
          index < layout->after->heaps[0] ? NIM_INK_PLAIN : NIM_INK_CHOSEN, place);

      stone->opacity = size - index > nim_fibonacci_limit (scene->position) ? OUT_OF_REACH : 1;
      /* The ring leaves little room to rise. */
      stone->lift /= 2;
      nim_layout_add_hit (layout, (NimHit){ area, place, 0, size - index, .trails = TRUE });
    }
  else if (scene->workings.editable)
    {
      nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_SLOT, 0, 0, index), NIM_INK_DIM, place,
                           0.5 * place.width, "+")
          ->bold = FALSE;
      nim_layout_add_hit (
          layout, (NimHit){ area, place, 0, index + 1 - size, .trails = TRUE, .adds = TRUE });
    }
  else if (index < scene->start->heaps[0])
    nim_layout_add_trace (layout, 0, index, place);
}

static void
draw (NimLayout *layout)
{
  double header = nim_limit_tags_height (layout->scene, layout->unit);
  Lines lines = choose_lines (layout, header);

  nim_layout_place (layout, pitches_across (lines.per_line) * lines.pitch,
                    pitches_down (layout->scene, lines.per_line) * lines.pitch
                        + TRAY_PADDING * layout->unit,
                    header, 0);
  nim_draw_limit_tags (layout);
  ring_reach (layout, lines);
  for (NimCount i = 0; i < count_places (layout->scene); i++)
    draw_place (layout, lines, i);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  NimLayout layout = { .scene = scene, .width = width, .unit = MAX (width / 38, 0.85 * em) };
  double pitch = LEGIBLE_PITCH * em;

  layout.unit = MIN (layout.unit, em);
  nim_layout_measure_gutter (&layout);

  NimCount steps =
      (NimCount) MAX ((layout.room / pitch - 2 * MARGIN) / (LINE_STEP * PLACE_WIDTH), 1);
  return nim_limit_tags_height (scene, em) + (TRAY_PADDING + 0.6) * em
         + MAX (pitches_down (scene, steps * LINE_STEP) * pitch, (scene->in_sum ? 2.6 : 6) * em);
}

const NimViewer nim_fibonacci_viewer_stones = {
  N_ ("Stones"), N_ ("Choose the stones to take."), draw, least_height, nim_describe_limit,
};
