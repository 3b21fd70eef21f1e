/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How coins are chosen for turning. */

#include <glib/gi18n.h>

#include "common/coins/controls.h"
#include "common/unmasked-view.h"
#include "row.h"
#include "turtles.h"

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  return view == 0 ? &nim_viewer_turtles : nim_unmasked_viewer (position, view);
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Turn Over"),
    .fewer = _ ("Second Coin Nearer"),
    .more = _ ("Second Coin Further"),
    .keys = _ (
        "On the keyboard, type a head’s letter, then the number of the second coin or 0 for none, then Enter."),
  };
}

/* First comes the head alone, and then a second coin that moves away from it. */
static NimAction
step (const NimPosition *position, NimAction chosen, gboolean back)
{
  NimCount head = position->heaps[chosen.heap];

  if (chosen.take == 0 || chosen.add > 0)
    return (NimAction){ chosen.heap, MAX (head, 1) };

  NimCount distance = chosen.take == head ? 0 : chosen.take;
  if (back)
    return (NimAction){ chosen.heap, distance == 1 ? head : MAX (distance, 1) - 1 };
  return (NimAction){ chosen.heap, distance + 1 < head ? distance + 1 : head + 1 };
}

const NimGameScreen nim_turtles_screen = {
  .viewer = find_viewer,
  .second_view_needs = NIM_IDEA_DISGUISE,
  .figure = nim_coins_plan_figure,
  .controls = describe_controls,
  .click = nim_click_amount,
  .step = step,
  .type = nim_coins_type,
  .typed = nim_action_leaves,
  .edit = nim_coins_edit,
  .captions = {
    N_ ("The Last Move"),
    N_ ("Move head %s:"),
    N_ ("Click a coin to turn it over."),
    N_ ("Each tile is a number for the only head."),
    N_ ("n is the number of the only head."),
    .add = N_ ("Add Head"),
    .remove = N_ ("Remove Head"),
  },
};
