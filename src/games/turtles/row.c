/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The row of coins. A head shows a turtle, and chosen coins are drawn already turned. */

#include "row.h"

#include <glib/gi18n.h>

#include "common/coins/mint.h"
#include "common/coins/strip.h"
#include "common/unmasked-view.h"
#include "turtles.h"

#define TAIL_OPACITY 0.45

static const NimStripStyle style = { .depth = 1.15, .unrolls = TRUE };

/* A click on any coin below the chosen head makes it the second. A tail that is clicked first goes
 * with the nearest head. */
static void
add_hit (NimLayout *layout, const NimStrip *strip, NimCount number)
{
  const NimPosition *position = layout->scene->position;
  NimAction chosen = layout->scene->spotlight.move.actions[0];
  guint head = nim_turtles_find_head (position, number);

  if (layout->scene->workings.editable)
    {
      nim_strip_add_hit (layout, strip, number,
                         head == NIM_NO_HEAP ? (NimHit){ .adds = TRUE } : (NimHit){ .heap = head });
      return;
    }
  if (chosen.take > 0 && number < position->heaps[chosen.heap])
    head = chosen.heap;
  else if (head == NIM_NO_HEAP)
    head = nim_coin_beyond (position, number);
  if (head == NIM_NO_HEAP)
    return;

  NimCount other = number < position->heaps[head] ? number : 0;
  nim_strip_add_hit (layout, strip, number,
                     (NimHit){ .heap = head, .amount = position->heaps[head] - other });
}

/* Its letter chooses a head afresh, whatever is chosen already. */
static void
label_head (NimLayout *layout, const NimStrip *strip, guint head, NimInk ink)
{
  NimCount number = layout->scene->position->heaps[head];
  NimRect box = nim_strip_letter_box (layout, strip, number);

  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_LETTER, 0, number, 1), ink, box,
                       layout->unit, "%s", nim_name_heap (layout->scene->position, head).text);
  nim_layout_add_hit (layout, (NimHit){ box, .heap = head, .amount = number });
}

static void
draw_coin (NimLayout *layout, const NimStrip *strip, NimCount number)
{
  guint head = nim_turtles_find_head (layout->scene->position, number);
  gboolean shows_head = nim_turtles_find_head (layout->after, number) != NIM_NO_HEAP;
  gboolean turns = shows_head != (head != NIM_NO_HEAP);
  gboolean is_lit = head != NIM_NO_HEAP && (layout->scene->spotlight.heaps >> head & 1);
  NimInk ink = turns ? NIM_INK_CHOSEN : NIM_INK_PLAIN;

  nim_strip_draw_square (layout, strip, number, turns || is_lit ? NIM_INK_CHOSEN : NIM_INK_DIM);
  nim_layout_add_figurine (layout, shows_head ? &nim_turtle_coin : &nim_plain_coin, number, ink,
                           nim_strip_coin (strip, number))
      ->opacity = shows_head || turns ? 1 : TAIL_OPACITY;
  add_hit (layout, strip, number);
  if (head != NIM_NO_HEAP)
    label_head (layout, strip, head, ink);
}

static void
draw (NimLayout *layout)
{
  const NimPosition *position = layout->scene->position;
  NimStrip strip = nim_strip_fit (layout, style);

  for (NimCount number = 1; number <= strip.last; number++)
    draw_coin (layout, &strip, number);
  for (guint head = 0; head < position->n_heaps; head++)
    layout->picture->rows[head] = nim_strip_square (&strip, MAX (position->heaps[head], 1));
  nim_strip_draw_aids (layout, &strip);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  return nim_strip_least_height (scene, style, width, em);
}

const NimViewer nim_viewer_turtles = {
  N_ ("Coins"),
  N_ ("Choose a head, then a lower coin if you like."),
  draw,
  least_height,
  nim_describe_piece,
  nim_describe_leftovers,
};
