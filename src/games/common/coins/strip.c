/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "strip.h"

#include "coins.h"
#include "columns.h"
#include "common/unmasked-view.h"

/* In units of text. */
#define LETTER_HEIGHT 1.4
#define NUMBER_HEIGHT 1.5
#define LEAST_ROW_HEIGHT 1.2
#define ROW_LABEL_WIDTH 3.0
#define ROOMY_WIDTH 32
#define LEGIBLE_PITCH 2.0

#define COIN_WIDTH 0.78 /* in pitches */
#define SHORTEST 5      /* the last square of any strip; an editor's grows by as many */

/* On a screen the room is kept while the aids are off, so that the strip keeps its size. */
static gboolean
has_room_for_aids (const NimScene *scene)
{
  return nim_scene_shows_values (scene)
         || (scene->on_screen && !scene->in_sum && !scene->inset && !scene->position->misere);
}

static guint
count_rows (const NimScene *scene, NimStripStyle style)
{
  return style.unrolls ? MAX (scene->start->n_heaps, scene->position->n_heaps) : 0;
}

static double
footer (const NimScene *scene, NimStripStyle style, double unit)
{
  return has_room_for_aids (scene)
             ? (count_rows (scene, style) * LEAST_ROW_HEIGHT + NIM_LEFTOVERS_LEGEND_HEIGHT + 0.5)
                   * unit
             : 0;
}

/* The height of the text that goes with each line. */
static double
trim (const NimScene *scene, NimStripStyle style, double unit)
{
  gboolean has_notes = !style.unrolls && has_room_for_aids (scene);

  return (LETTER_HEIGHT + NUMBER_HEIGHT + (has_notes ? NIM_STRIP_NOTE_HEIGHT : 0)) * unit;
}

/* Where it can be spared, the margin holds the labels of the unrolled heaps. */
static double
usable_width (const NimScene *scene, NimStripStyle style, double width, double unit)
{
  gboolean has_labels = style.unrolls && has_room_for_aids (scene) && width > ROOMY_WIDTH * unit
                        && nim_coin_rules (scene->start)->first_square > 0;

  return width - 2 * (has_labels ? ROW_LABEL_WIDTH : 0.8) * unit;
}

static NimStrip
measure (const NimScene *scene, NimStripStyle style)
{
  guint last = (guint) MAX (nim_position_largest_heap (scene->start),
                            nim_position_largest_heap (scene->position));

  if (scene->workings.editable)
    last = MAX (last, MIN ((last / SHORTEST + 1) * SHORTEST, NIM_LAST_SQUARE));
  return (NimStrip){ style, (guint) nim_coin_rules (scene->start)->first_square,
                     MAX (last, SHORTEST) };
}

NimStrip
nim_strip_fit (const NimLayout *layout, NimStripStyle style)
{
  const NimScene *scene = layout->scene;
  double unit = layout->unit;
  double width = usable_width (scene, style, layout->width, unit);
  double height = layout->height - footer (scene, style, unit);
  NimStrip strip = measure (scene, style);
  guint count = strip.last - strip.first + 1;

  /* One line is easiest to read, so there are more only until the squares are large enough. */
  strip.pitch = -G_MAXDOUBLE;
  for (guint n_lines = 1; n_lines <= count && strip.pitch < LEGIBLE_PITCH * MAX (unit, layout->em);
       n_lines++)
    {
      guint per_line = (guint) nim_divide_up (count, n_lines);
      double pitch = MIN (MIN (width / per_line, MAX (layout->largest_pitch, 4 * unit)),
                          (height / n_lines - trim (scene, style, unit)) / style.depth);

      if (pitch <= 1.1 * strip.pitch && n_lines > 1)
        continue;
      strip.pitch = MAX (pitch, 1);
      strip.per_line = per_line;
      strip.n_lines = n_lines;
    }
  strip.line_height = style.depth * strip.pitch + trim (scene, style, unit);

  guint n_rows = count_rows (scene, style);
  double spare = MAX (height - strip.n_lines * strip.line_height, 0);
  double growth = CLAMP (spare / (n_rows + 1), 0, MAX (0.6 * strip.pitch - unit, 0));

  strip.row_height = LEAST_ROW_HEIGHT * unit + growth;
  strip.x = (layout->width - strip.per_line * strip.pitch) / 2;
  strip.y =
      LETTER_HEIGHT * unit
      + (spare + (nim_scene_shows_values (scene) ? -growth * n_rows : layout->height - height)) / 2;
  return strip;
}

double
nim_strip_least_height (const NimScene *scene, NimStripStyle style, double width, double em)
{
  double unit = CLAMP (width / 38, em, 1.2 * em);
  double pitch = LEGIBLE_PITCH * unit;
  NimStrip strip = measure (scene, style);
  guint per_line = (guint) MAX (usable_width (scene, style, width, unit) / pitch, 1);

  return (double) nim_divide_up (strip.last - strip.first + 1, per_line)
             * (style.depth * pitch + trim (scene, style, unit))
         + footer (scene, style, unit);
}

NimRect
nim_strip_square (const NimStrip *strip, NimCount square)
{
  guint line = ((guint) square - strip->first) / strip->per_line;
  guint column = ((guint) square - strip->first) % strip->per_line;

  return (NimRect){ strip->x + column * strip->pitch, strip->y + line * strip->line_height,
                    strip->pitch, strip->style.depth * strip->pitch };
}

NimRect
nim_strip_coin (const NimStrip *strip, NimCount square)
{
  NimRect box = nim_strip_square (strip, square);

  return nim_rect_around (nim_rect_centre_x (box), box.y + box.height - 0.52 * strip->pitch,
                          COIN_WIDTH * strip->pitch, COIN_WIDTH * strip->pitch);
}

NimRect
nim_strip_letter_box (const NimLayout *layout, const NimStrip *strip, NimCount square)
{
  NimRect box = nim_strip_square (strip, square);

  return (NimRect){ box.x, box.y - LETTER_HEIGHT * layout->unit, box.width,
                    LETTER_HEIGHT * layout->unit };
}

NimRect
nim_strip_number_box (const NimLayout *layout, const NimStrip *strip, NimCount square)
{
  NimRect box = nim_strip_square (strip, square);

  return (NimRect){ box.x, box.y + box.height, box.width, NUMBER_HEIGHT * layout->unit };
}

static NimRect
find_tile (const NimStrip *strip, NimCount square)
{
  return nim_rect_grow (nim_strip_square (strip, square), -0.035 * strip->pitch);
}

void
nim_strip_draw_square (NimLayout *layout, const NimStrip *strip, NimCount square, NimInk ink)
{
  nim_layout_add (layout, NIM_SHAPE_CAPSULE, nim_shape_name (NIM_ROLE_GROUP, 0, square, 0), ink,
                  find_tile (strip, square))
      ->corner = 0.16 * strip->pitch;
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_CAPTION, 0, square, 0), ink,
                       nim_strip_number_box (layout, strip, square), 0.95 * layout->unit, "%llu",
                       square)
      ->bold = ink != NIM_INK_DIM;
}

void
nim_strip_add_hit (NimLayout *layout, const NimStrip *strip, NimCount square, NimHit hit)
{
  hit.area = nim_rect_union (nim_strip_square (strip, square),
                             nim_strip_number_box (layout, strip, square));
  hit.outline = nim_rect_grow (find_tile (strip, square), -MIN (3, 0.2 * strip->pitch));
  hit.corner = 0.16 * strip->pitch;
  hit.index = (guint) square;
  nim_layout_add_hit (layout, hit);
}

/* Under a strip of one line, each stone lies below a square, and the last below its coin. */
static void
unroll (NimLayout *layout, const NimStrip *strip, guint coin, double top)
{
  const NimScene *scene = layout->scene;
  double label_width = ROW_LABEL_WIDTH * layout->unit;
  double left = nim_strip_square (strip, 1).x;
  gboolean lines_up = strip->n_lines == 1 && left >= label_width - 0.5;
  double pitch = lines_up
                     ? strip->pitch
                     : MIN ((layout->width - label_width - 2) / strip->last, strip->row_height);
  double size = MIN (pitch, strip->row_height);
  double y = top + strip->row_height / 2;
  NimCount count = nim_scene_piece_value (scene, coin);

  if (!lines_up)
    left = (layout->width + label_width - strip->last * pitch) / 2;
  nim_layout_add_text (
      layout, nim_shape_name (NIM_ROLE_SIZE, 0, coin, 1),
      count == scene->position->heaps[coin] ? NIM_INK_KEY : NIM_INK_CHOSEN,
      nim_rect_around (left - label_width / 2, y, label_width, LEAST_ROW_HEIGHT * layout->unit),
      0.95 * layout->unit, "%s:\u00a0%llu", nim_name_heap (scene->position, coin).text, count);
  if (count > 0)
    nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_LINK, 0, coin, 0), NIM_INK_DIM,
                    (NimRect){ left, y - 0.46 * size, (double) count * pitch, 0.92 * size });
  for (NimCount i = 0; i < count; i++)
    nim_draw_hidden_stone (
        layout, nim_piece_at (scene->position, coin), i,
        nim_rect_around (left + ((double) i + 0.5) * pitch, y, 0.85 * size, 0.85 * size));
}

void
nim_strip_draw_aids (NimLayout *layout, const NimStrip *strip)
{
  const NimPosition *position = layout->scene->position;
  double top = strip->y + strip->n_lines * strip->line_height - LETTER_HEIGHT * layout->unit;

  if (!nim_scene_shows_values (layout->scene))
    return;
  for (guint coin = 0; strip->style.unrolls && coin < position->n_heaps; coin++)
    if (position->heaps[coin] >= strip->first)
      unroll (layout, strip, coin, top + coin * strip->row_height);
  nim_draw_leftovers_legend (layout,
                             top + 0.5 * layout->unit
                                 + count_rows (layout->scene, strip->style) * strip->row_height);
}
