/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pocket for each Fibonacci number, and the heap's groups in theirs. The empty pockets show that
 * no two groups are neighbours. */

#include <glib/gi18n.h>

#include "fibonacci.h"
#include "limit-tags.h"
#include "rows.h"
#include "viewers.h"
#include "zeckendorf.h"

#define MOST_POCKETS 12 /* from 233 down */
#define DEEPEST 16      /* the most lines of stones in a pocket */
#define GAP 0.3         /* in pitches */

/* In units of text. */
#define HEADING_HEIGHT 1.9
#define DIGIT_WIDTH 0.75
#define LINE_GAP 0.6
#define LEGEND_HEIGHT 2.0
#define LEGIBLE_PITCH 0.6

typedef struct
{
  NimCount size;
  NimBlock block;
  NimRect cell; /* with its heading */
} Pocket;

typedef struct
{
  guint n_pockets, n_lines;
  Pocket pockets[MOST_POCKETS]; /* largest first */
  double pitch, width, height;
} Rack;

/* Centres the line of pockets that runs from @first to the last so far. */
static void
end_line (Rack *rack, guint first)
{
  NimRect last = rack->pockets[rack->n_pockets - 1].cell;
  double width = last.x + last.width;
  double height = 0;

  for (guint i = first; i < rack->n_pockets; i++)
    height = MAX (height, rack->pockets[i].cell.height);
  for (guint i = first; i < rack->n_pockets; i++)
    {
      rack->pockets[i].cell.x -= width / 2;
      rack->pockets[i].cell.height = height;
    }
  rack->width = MAX (rack->width, width);
  rack->height += height;
  rack->n_lines++;
}

/* The cells are placed from the middle of the rack's top edge. */
static Rack
arrange (const NimLayout *layout, NimCount depth, double pitch)
{
  Rack rack = { .pitch = pitch };
  guint first = 0;
  double x = 0;

  for (NimCount size = nim_fibonacci_floor (MAX (nim_scene_span (layout->scene, 0), 1)); size > 0;
       size = nim_fibonacci_floor (size - 1))
    {
      NimBlock block = { .pitch = pitch, .per_line = (guint) nim_divide_up (size, depth) };
      NimRect capsule = nim_block_capsule (block, size);
      double digits = size > 99 ? 3 : size > 9 ? 2 : 1.6;
      double width = MAX (capsule.width + GAP * pitch, digits * DIGIT_WIDTH * layout->unit);

      if (x > 0 && x + width > layout->room)
        {
          end_line (&rack, first);
          first = rack.n_pockets;
          x = 0;
        }
      rack.pockets[rack.n_pockets++] = (Pocket){
        size,
        block,
        { x, rack.height, width, capsule.height + (HEADING_HEIGHT + LINE_GAP) * layout->unit },
      };
      x += width;
    }
  end_line (&rack, first);
  return rack;
}

static Rack
fit_depth (const NimLayout *layout, NimCount depth, guint most_lines, double height)
{
  double low = 0, high = layout->largest_pitch;

  while (high - low > 0.05)
    {
      Rack rack = arrange (layout, depth, (low + high) / 2);
      gboolean fits =
          rack.n_lines <= most_lines && rack.width <= layout->room && rack.height <= height;

      *(fits ? &low : &high) = rack.pitch;
    }
  return arrange (layout, depth, MAX (low, 0.05));
}

/* One shallow line of pockets reads best, so any other shape has to earn its keep. */
static Rack
fit (const NimLayout *layout, double height)
{
  Rack best = { 0 };

  for (guint n_lines = 1; n_lines <= 4 && best.pitch < 1.1 * layout->unit; n_lines++)
    {
      double to_beat = 1.25 * best.pitch;

      for (NimCount depth = 1; depth <= DEEPEST && best.pitch < 2 * layout->unit; depth++)
        {
          Rack rack = fit_depth (layout, depth, n_lines, height);

          if (rack.pitch > MAX (to_beat, 1.04 * best.pitch))
            best = rack;
        }
    }
  return best;
}

static void
settle (Rack *rack, const NimLayout *layout)
{
  for (Pocket *pocket = rack->pockets; pocket < rack->pockets + rack->n_pockets; pocket++)
    {
      pocket->cell.x += nim_rect_centre_x (layout->content);
      pocket->cell.y += nim_rect_centre_y (layout->content) - rack->height / 2;
      pocket->block.x = nim_rect_centre_x (pocket->cell) - pocket->block.per_line * rack->pitch / 2;
      pocket->block.y =
          pocket->cell.y + HEADING_HEIGHT * layout->unit + NIM_CAPSULE_PADDING * rack->pitch;
    }
}

/* The group of @size in @heap together with all the smaller ones, or 0 if there is no such group.
 */
static NimCount
tail_from (NimCount heap, NimCount size)
{
  while (nim_fibonacci_floor (heap) > size)
    heap -= nim_fibonacci_floor (heap);
  return heap >= size ? heap : 0;
}

/* A stone keeps its name from the other view, so it flies between the two. */
static void
draw_stones (NimLayout *layout, const Pocket *pocket, NimCount first, NimCount count, NimInk ink)
{
  for (NimCount i = 0; i < count; i++)
    nim_layout_add_stone (layout, nim_shape_name (NIM_ROLE_ROW_STONE, 0, 0, first + i), ink,
                          nim_block_place (pocket->block, i));
}

static gboolean
shows_verdict (const NimLayout *layout)
{
  return layout->scene->spotlight.columns == NIM_ALL_COLUMNS && layout->after->heaps[0] > 0;
}

static gboolean
is_smallest_in_reach (const NimPosition *position)
{
  return nim_fibonacci_smallest_group (position->heaps[0]) <= nim_fibonacci_limit (position);
}

/* As in Nim, what can be taken is dashed, and what is worth leaving is the key. */
static NimInk
verdict_ink (const NimPosition *position)
{
  return is_smallest_in_reach (position) ? NIM_INK_LEFTOVER : NIM_INK_KEY;
}

static char *
phrase_verdict (const NimScene *scene, const NimPosition *position)
{
  if (position != scene->position)
    return g_strdup_printf (is_smallest_in_reach (position)
                                ? _ ("The smallest group left, %llu, is within the next limit.")
                                : _ ("The smallest group left, %llu, is over the next limit."),
                            nim_fibonacci_smallest_group (position->heaps[0]));
  return g_strdup_printf (
      is_smallest_in_reach (position) ? _ ("The smallest group, %llu, is within the limit of %llu.")
                                      : _ ("The smallest group, %llu, is over the limit of %llu."),
      nim_fibonacci_smallest_group (position->heaps[0]), nim_fibonacci_limit (position));
}

static void
draw_pocket (NimLayout *layout, const Pocket *pocket, NimInk ink)
{
  gboolean is_full = ink != NIM_INK_DIM && ink != NIM_INK_CHOSEN;
  NimRect heading = pocket->cell;

  heading.height = HEADING_HEIGHT * layout->unit;
  nim_layout_add_capsule (layout, nim_shape_name (NIM_ROLE_GROUP, 0, pocket->size, 0), ink,
                          nim_block_capsule (pocket->block, pocket->size), pocket->block.pitch);

  NimShape *label =
      nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_GROUP_LABEL, 0, pocket->size, 0), ink,
                           heading, (is_full ? 1 : 0.85) * layout->unit, "%llu", pocket->size);
  label->bold = is_full;
  label->tagged = ink == NIM_INK_KEY || ink == NIM_INK_LEFTOVER;
}

/* The groups are those that the previewed move leaves, and the stones that it takes lie in the
 * pockets that it empties. */
static void
draw_groups (NimLayout *layout, const Rack *rack, NimCount n_made)
{
  NimCount size = layout->scene->position->heaps[0];
  NimCount left = layout->after->heaps[0];
  NimCount n_placed = 0, n_unplaced_chosen = size - left;

  for (guint i = 0; i < rack->n_pockets; i++)
    {
      const Pocket *pocket = &rack->pockets[i];
      NimCount tail = tail_from (left, pocket->size);

      if (tail == 0 || n_made == 0)
        continue;
      layout->hue = nim_hue_of_seat (rack->n_pockets - 1 - i);
      draw_pocket (layout, pocket,
                   tail == pocket->size && shows_verdict (layout) ? verdict_ink (layout->after)
                                                                  : NIM_INK_PLAIN);
      draw_stones (layout, pocket, n_placed, pocket->size, NIM_INK_PLAIN);
      layout->hue = 0;
      n_placed += pocket->size;
      n_made--;

      /* While a hint makes the groups, the rest wait in the next pocket, which they never fill. */
      if (n_made == 0 && n_placed < left)
        draw_stones (layout, pocket + 1, n_placed, left - n_placed, NIM_INK_PLAIN);
    }

  for (guint i = rack->n_pockets; i-- > 0;)
    {
      const Pocket *pocket = &rack->pockets[i];
      gboolean is_emptied = tail_from (size, pocket->size) > 0 && !tail_from (left, pocket->size);
      NimCount n_chosen = is_emptied ? MIN (pocket->size, n_unplaced_chosen) : 0;

      if (tail_from (n_placed, pocket->size) > 0)
        continue;
      n_unplaced_chosen -= n_chosen;
      layout->hue = n_chosen > 0 ? nim_hue_of_seat (rack->n_pockets - 1 - i) : 0;
      draw_pocket (layout, pocket, n_chosen > 0 ? NIM_INK_CHOSEN : NIM_INK_DIM);
      draw_stones (layout, pocket, left + n_unplaced_chosen, n_chosen, NIM_INK_CHOSEN);
      layout->hue = 0;
    }
}

/* A group goes with the smaller ones; where that is too many, a click only breaks into it. */
static void
add_hit (NimLayout *layout, const Pocket *pocket)
{
  const NimPosition *position = layout->scene->position;
  NimCount tail = tail_from (position->heaps[0], pocket->size);
  NimHit hit = { pocket->cell, nim_block_capsule (pocket->block, pocket->size),
                 .corner = (0.5 + NIM_CAPSULE_PADDING) * pocket->block.pitch + 3 };

  if (!layout->scene->workings.editable)
    hit.amount = tail <= nim_fibonacci_limit (position) ? tail : tail - pocket->size + 1;
  else if (tail > 0 || position->heaps[0] + pocket->size <= NIM_BOARD_MAX_STONES)
    hit.amount = pocket->size;
  if (hit.amount == 0)
    return;

  hit.adds = tail == 0;
  nim_layout_add_hit (layout, hit);
  if (hit.adds)
    nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_SLOT, 0, pocket->size, 0), NIM_INK_DIM,
                         hit.outline, MIN (1.3 * layout->unit, hit.outline.width), "+")
        ->bold = FALSE;
}

static void
draw (NimLayout *layout)
{
  const NimSpotlight *spotlight = &layout->scene->spotlight;
  double header = nim_limit_tags_height (layout->scene, layout->unit);
  double footer = LEGEND_HEIGHT * layout->unit;
  Rack rack = fit (layout, nim_layout_row_room (layout, header, footer) - LINE_GAP * layout->unit);
  gboolean is_being_made = spotlight->columns == NIM_NO_COLUMNS_YET && spotlight->n_marked > 0;

  nim_layout_place (layout, rack.width, rack.height + LINE_GAP * layout->unit, header, footer);
  settle (&rack, layout);
  nim_draw_limit_tags (layout);
  draw_groups (layout, &rack, is_being_made ? spotlight->n_marked : NIM_ALL_MARKS);
  for (guint i = 0; i < rack.n_pockets; i++)
    add_hit (layout, &rack.pockets[i]);

  if (shows_verdict (layout))
    {
      g_autofree char *verdict = phrase_verdict (layout->scene, layout->after);

      nim_layout_add_legend (layout,
                             layout->content.y + layout->content.height + 0.3 * layout->unit,
                             verdict_ink (layout->after), verdict);
    }
}

static double
least_height (const NimScene *scene, double width, double em)
{
  NimLayout layout = { .scene = scene, .width = width, .unit = CLAMP (width / 38, 0.85 * em, em) };
  double least = G_MAXDOUBLE;

  nim_layout_measure_gutter (&layout);
  for (NimCount depth = 1; depth <= DEEPEST; depth++)
    {
      Rack rack = arrange (&layout, depth, LEGIBLE_PITCH * layout.unit);

      if (rack.width <= layout.room || depth == DEEPEST)
        least = MIN (least, rack.height);
    }
  return nim_limit_tags_height (scene, em) + MAX (least, 6 * em)
         + (LEGEND_HEIGHT + 2 * LINE_GAP) * em;
}

static void
describe_groups (GString *text, const NimPosition *position)
{
  g_autofree char *groups = nim_fibonacci_phrase_groups (position->heaps[0]);

  if (position->heaps[0] > 0)
    nim_text_add_sentence (text, _ ("Groups: %s."), groups);
}

static void
describe_heap (GString *text, const NimScene *scene, guint heap)
{
  describe_groups (text, scene->position);
  nim_describe_limit (text, scene, heap);
}

static void
describe_aids (GString *text, const NimScene *scene, const NimPosition *after)
{
  g_autofree char *verdict = phrase_verdict (scene, after);

  if (after != scene->position)
    describe_groups (text, after);
  if (after->heaps[0] > 0)
    nim_text_add_sentence (text, "%s", verdict);
}

const NimViewer nim_fibonacci_viewer_groups = {
  N_ ("Groups"), N_ ("Choose a group, then adjust with − and +."),
  draw,          least_height,
  describe_heap, describe_aids,
};
