/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nimble's board. Its squares are deep, so that there is room to land on a pile. */

#include <glib/gi18n.h>

#include "common/coins/controls.h"
#include "common/coins/sliding.h"
#include "common/unmasked-view.h"
#include "nimble.h"

static const NimStripStyle style = { .depth = 1.6, .unrolls = TRUE };

static void
draw (NimLayout *layout)
{
  NimStrip strip = nim_strip_fit (layout, style);

  nim_draw_sliding_coins (layout, &strip);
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
    N_ ("Choose a coin, then a square."),
    draw,
    least_height,
    nim_describe_piece,
    nim_describe_leftovers,
  };

  return view == 0 ? &coins : nim_unmasked_viewer (position, view);
}

const NimGameScreen nim_nimble_screen = {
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
