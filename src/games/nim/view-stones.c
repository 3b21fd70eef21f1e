/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plain heaps, in as many lines as make the stones largest. Two of them face each other
 * in a mirror. */

#include <glib/gi18n.h>
#include <math.h>

#include "columns.h"
#include "viewers.h"

#define GAP_AFTER_FIVE 0.35
#define MIRROR_FOOTER 1.7

typedef struct
{
  NimCount per_line;
  NimCount n_lines;
  double gap;
  double pitch;
} Lines;

/* How far along its line a stone starts, in pitches. */
static double
offset (const Lines *lines, NimCount place)
{
  NimCount fives = place / 5;
  return (double) place + (double) fives * lines->gap;
}

static double
line_width (const Lines *lines)
{
  return offset (lines, lines->per_line - 1) + 1;
}

static Lines
choose_lines (const NimLayout *layout, double footer)
{
  const NimPosition *start = layout->scene->start;
  NimCount largest = MAX (nim_scene_widest_span (layout->scene), 1);
  double row_room = nim_layout_row_room (layout, 0, footer);
  /* Fives help the eye to count, but under a limit they would pass for rounds. */
  gboolean in_fives = largest > 15 && nim_amounts_of (start).max == 0;
  NimCount step = nim_amounts_of (start).max > 0 ? 10 : 5;
  Lines best = { 1, 1 };
  double best_score = -1;

  for (NimCount n_lines = 1; n_lines <= 16; n_lines++)
    {
      Lines lines = { nim_divide_up (largest, n_lines), .gap = in_fives ? GAP_AFTER_FIVE : 0 };

      /* Lines of any other length would pass for rounds too. */
      if (n_lines > 1)
        lines.per_line = step * nim_divide_up (lines.per_line, step);
      lines.n_lines = nim_divide_up (largest, lines.per_line);
      lines.pitch = MIN (MIN (layout->room / line_width (&lines), layout->largest_pitch),
                         row_room / ((double) lines.n_lines + (n_lines > 1 ? 0.7 : 0.3)));

      /* One line is the easiest to read, so it stays until its stones get small. A lone heap has
       * the whole table to spread over. */
      gboolean roomy = lines.pitch > (start->n_heaps == 1 && layout->scene->on_screen ? 2.6 : 1.3)
                                         * layout->unit;
      double score = lines.pitch * (n_lines > 1 ? 1 : roomy ? 1000 : 1.35);
      if (score > best_score)
        {
          best = lines;
          best_score = score;
        }
    }
  return best;
}

static NimRect
place_of (const NimLayout *layout, const Lines *lines, guint heap, NimCount index)
{
  double n_lines = (double) nim_divide_up (nim_scene_span (layout->scene, heap), lines->per_line);
  NimCount line = index / lines->per_line;

  return (NimRect){ layout->content.x + offset (lines, index % lines->per_line) * lines->pitch,
                    nim_layout_row_centre (layout, heap)
                        + ((double) line - n_lines / 2) * lines->pitch,
                    lines->pitch, lines->pitch };
}

/* A place that an add could fill. */
static void
draw_slot (NimLayout *layout, guint heap, NimCount index, NimRect place)
{
  gboolean filled = index < layout->after->heaps[heap];

  /* The stone is not there until the move is made. */
  if (filled)
    nim_layout_add_stone (layout, nim_shape_name (NIM_ROLE_ROW_STONE, heap, 0, index),
                          NIM_INK_CHOSEN, place)
        ->opacity = 0;
  if (filled)
    nim_layout_add (layout, NIM_SHAPE_TOKEN, nim_shape_name (NIM_ROLE_SLOT, heap, 1, index),
                    NIM_INK_CHOSEN, nim_rect_grow (place, -0.1 * place.width))
        ->corner = place.width;
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_SLOT, heap, 0, index),
                       filled ? NIM_INK_CHOSEN : NIM_INK_DIM, place, 0.5 * place.width, "+")
      ->bold = filled;
}

/* The stones from @n_plain on stand out, unless they are chosen. */
static void
draw_heap (NimLayout *layout, const Lines *lines, guint heap, NimCount n_plain)
{
  const NimPosition *position = layout->scene->position;
  NimCount size = position->heaps[heap];
  NimCount span = nim_scene_span (layout->scene, heap);

  for (NimCount i = 0; i < span; i++)
    {
      NimRect place = place_of (layout, lines, heap, i);
      NimRect area = span > lines->per_line ? place
                                            : (NimRect){ place.x, layout->picture->rows[heap].y,
                                                         place.width, layout->row_height };

      if (i < size)
        {
          nim_layout_add_stone (layout, nim_shape_name (NIM_ROLE_ROW_STONE, heap, 0, i),
                                i >= layout->after->heaps[heap] ? NIM_INK_CHOSEN
                                : i >= n_plain                  ? NIM_INK_LEFTOVER
                                                                : NIM_INK_PLAIN,
                                place);
          nim_layout_add_hit (layout, (NimHit){ area, place, heap, size - i, .trails = TRUE });
        }
      else if (i < size + nim_scene_growth (layout->scene))
        {
          draw_slot (layout, heap, i, place);
          nim_layout_add_hit (
              layout, (NimHit){ area, place, heap, i + 1 - size, .trails = TRUE, .adds = TRUE });
        }
      else if (i < layout->scene->start->heaps[heap])
        nim_layout_add_trace (layout, heap, i, place);
    }
}

static Lines
draw_heaps (NimLayout *layout, double footer, NimCount n_plain)
{
  Lines lines = choose_lines (layout, footer);

  nim_layout_place (layout, line_width (&lines) * lines.pitch,
                    ((double) lines.n_lines + 0.7) * lines.pitch, 0, footer);
  for (guint i = 0; i < layout->after->n_heaps; i++)
    if (!nim_spotlight_covers (&layout->scene->spotlight, i))
      draw_heap (layout, &lines, i, n_plain);
  return lines;
}

static void
draw_stones (NimLayout *layout)
{
  draw_heaps (layout, 0, NIM_BOARD_MAX_STONES);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  const double smallest_pitch = 6;
  double per_line = MAX (floor ((width - 6.5 * em) / (smallest_pitch * 1.08)), 10);
  double lines = ceil ((double) nim_scene_widest_span (scene) / per_line);

  return MAX (scene->start->n_heaps * (lines + 0.7) * smallest_pitch + em,
              MIN (lines + 1, 4) * (scene->in_sum ? 1.4 : 4) * em);
}

const NimViewer nim_viewer_stones = { N_ ("Stones"), N_ ("Choose the stones to take."), draw_stones,
                                      least_height };

/* Copying stops being the plan in the misère endgame. */
static gboolean
mirror_applies (const NimPosition *position)
{
  return !position->misere || nim_columns_tally (position).n_large == 2;
}

static char *
phrase_twins (const NimPosition *position)
{
  NimCount extra =
      nim_position_largest_heap (position) - MIN (position->heaps[0], position->heaps[1]);

  if (extra == 0)
    return g_strdup (_ ("Every stone has a twin."));
  return g_strdup_printf (ngettext ("%llu stone has no twin.", "%llu stones have no twin.", extra),
                          extra);
}

static void
draw_twins (NimLayout *layout, const Lines *lines, NimCount n_twins)
{
  const NimPosition *after = layout->after;
  guint larger = after->heaps[1] > after->heaps[0];

  for (NimCount i = 0; i < n_twins; i++)
    {
      NimRect upper = place_of (layout, lines, 0, i);

      nim_layout_add (
          layout, NIM_SHAPE_LINE, nim_shape_name (NIM_ROLE_LINK, 0, 0, i), NIM_INK_PLAIN,
          nim_rect_around (nim_rect_centre_x (upper), nim_rect_centre_y (layout->content),
                           0.08 * lines->pitch, layout->row_height));
    }

  if (after->heaps[larger] > n_twins)
    {
      NimRect box = place_of (layout, lines, larger, n_twins);

      box.width =
          place_of (layout, lines, larger, after->heaps[larger] - 1).x + lines->pitch - box.x;
      nim_layout_add_capsule (layout, nim_shape_name (NIM_ROLE_GROUP, larger, 0, 0),
                              NIM_INK_LEFTOVER, nim_rect_grow (box, 0.03 * lines->pitch),
                              lines->pitch);
    }
}

static void
draw_mirror (NimLayout *layout)
{
  const NimPosition *after = layout->after;
  gboolean has_aids = layout->scene->spotlight.columns == NIM_ALL_COLUMNS && mirror_applies (after)
                      && !nim_position_is_over (after)
                      && layout->scene->spotlight.emphasis != NIM_HEAP_COVERED;
  NimCount n_twins = MIN (after->heaps[0], after->heaps[1]);
  /* In a game the heaps hold still when a hint brings the aids. */
  double footer = has_aids || !layout->scene->workings.editable ? MIRROR_FOOTER * layout->unit : 0;
  Lines lines = draw_heaps (layout, footer, has_aids ? n_twins : NIM_BOARD_MAX_STONES);
  NimRect content = layout->content;

  if (!has_aids)
    return;

  g_autofree char *twins = phrase_twins (after);
  nim_layout_add (layout, NIM_SHAPE_LINE, nim_shape_name (NIM_ROLE_RULE, 0, 0, 0), NIM_INK_KEY,
                  nim_rect_around (nim_rect_centre_x (content), nim_rect_centre_y (content),
                                   content.width + 0.4 * layout->unit, MAX (layout->unit / 8, 2)));
  nim_layout_add_legend (layout, content.y + content.height + 0.2 * layout->unit,
                         after->heaps[0] == after->heaps[1] ? NIM_INK_KEY : NIM_INK_LEFTOVER,
                         twins);
  if (lines.n_lines == 1)
    draw_twins (layout, &lines, n_twins);
}

static double
least_mirror_height (const NimScene *scene, double width, double em)
{
  return least_height (scene, width, em) + MIRROR_FOOTER * em;
}

static void
describe_mirror (GString *text, const NimScene *scene, const NimPosition *after)
{
  g_autofree char *twins = phrase_twins (after);

  if (mirror_applies (after))
    nim_text_add_sentence (text, "%s", twins);
}

const NimViewer nim_viewer_mirror = {
  N_ ("Stones"),   N_ ("Choose the stones to take."), draw_mirror, least_mirror_height, NULL,
  describe_mirror,
};
