/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board of sliding coins. With the aids on, a stone lies on each square of a gap. */

#include <glib/gi18n.h>

#include "columns.h"
#include "common/coins/controls.h"
#include "common/coins/sliding.h"
#include "common/unmasked-view.h"
#include "phrases.h"
#include "slide.h"

#define STONE_WIDTH 0.5 /* in pitches */

static const NimStripStyle style = { .depth = 1.15 };

/* A line runs under @pair, and on the next line of the strip too if it has to. */
static void
underline (NimLayout *layout, const NimStrip *strip, NimPiece pair, NimInk ink)
{
  NimCount first = pair.n_heaps > 1 ? layout->after->heaps[pair.first] : 0;
  NimCount last = layout->after->heaps[nim_slide_far_coin (pair)];
  g_autofree char *name = nim_phrase_piece (layout->scene->position, pair);
  double thickness = 0.2 * layout->unit;
  NimRect longest = { 0 };

  for (NimCount line = first / strip->per_line; line <= last / strip->per_line; line++)
    {
      NimRect span = nim_rect_union (
          nim_strip_number_box (layout, strip, MAX (first, line * strip->per_line)),
          nim_strip_number_box (layout, strip, MIN (last, (line + 1) * strip->per_line - 1)));
      NimRect rule = { span.x + 0.1 * strip->pitch, span.y + span.height,
                       span.width - 0.2 * strip->pitch, thickness };

      nim_layout_add (layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_LINK, 0, pair.first, line),
                      ink, rule)
          ->corner = thickness / 2;
      if (span.width > longest.width)
        longest = (NimRect){ span.x, rule.y + thickness, span.width,
                             NIM_STRIP_NOTE_HEIGHT * layout->unit - 2 * thickness };
    }
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_SIZE, 0, pair.first, 1), ink, longest,
                       0.95 * layout->unit, "%s:\u00a0%llu", name, pair.value);
}

/* @pair is as the previewed move leaves it. */
static void
draw_gap (NimLayout *layout, const NimStrip *strip, NimPiece pair)
{
  NimCount first = layout->after->heaps[nim_slide_far_coin (pair)] - pair.value;
  gboolean changes = pair.value != nim_heap_value (layout->scene->position, pair.first);

  underline (layout, strip, pair, changes ? NIM_INK_CHOSEN : NIM_INK_KEY);
  for (NimCount i = 0; i < pair.value; i++)
    {
      NimRect spot = nim_strip_coin (strip, first + i);

      nim_draw_hidden_stone (layout, pair, i,
                             nim_rect_grow (spot, (STONE_WIDTH * strip->pitch - spot.width) / 2));
    }
}

static void
draw (NimLayout *layout)
{
  NimStrip strip = nim_strip_fit (layout, style);

  nim_draw_sliding_coins (layout, &strip);
  for (guint coin = 0; nim_scene_shows_values (layout->scene) && coin < layout->after->n_heaps;
       coin += nim_piece_at (layout->after, coin).n_heaps)
    draw_gap (layout, &strip, nim_piece_at (layout->after, coin));
  nim_strip_draw_aids (layout, &strip);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  return nim_strip_least_height (scene, style, width, em);
}

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  static const NimViewer coins = {
    N_ ("Coins"),
    N_ ("Choose a coin, or a square to slide one to."),
    draw,
    least_height,
    nim_describe_piece,
    nim_describe_leftovers,
  };

  return view == 0 ? &coins : nim_unmasked_viewer (position, view);
}

const NimGameScreen nim_slide_screen = {
  .viewer = find_viewer,
  .second_view_needs = NIM_IDEA_DISGUISE,
  .figure = nim_coins_plan_figure,
  .controls = nim_coins_describe_controls,
  .click = nim_click_amount,
  .step = nim_coins_step,
  .type = nim_coins_type,
  .typed = nim_action_leaves,
  .edit = nim_coins_edit,
  .captions = {
    N_ ("The Last Move"),
    N_ ("Move coin %s:"),
    N_ ("Click a free square to put a coin there, or a coin to take it away."),
    N_ ("Each tile is a square for the coin."),
    N_ ("n is the coin’s square."),
    .add = N_ ("Add Coin"),
    .remove = N_ ("Remove Coin"),
  },
};
