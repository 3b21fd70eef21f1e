/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How pins are chosen. */

#include <glib/gi18n.h>

#include "common/unmasked-view.h"
#include "kayles.h"
#include "pins.h"

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  return view == 0 ? &nim_viewer_pins : nim_unmasked_viewer (position, view);
}

static NimFigure
plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  return (NimFigure){ .has_table = is_key };
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Knock Down"),
    .fewer = _ ("Pins to the Left"),
    .more = _ ("Pins to the Right"),
    .keys = _ (
        "On the keyboard, type a row’s letter, then a pin’s number, then + if the next pin is to fall too, then Enter."),
    .arrows = TRUE,
    .from_left = TRUE,
  };
}

static NimAction
click (NimAction chosen, const NimHit *hit)
{
  if (hit->index >= chosen.at && hit->index < chosen.at + chosen.take)
    return chosen;
  if (chosen.take == 1 && (hit->index + 1 == chosen.at || hit->index == chosen.at + 1))
    return (NimAction){ hit->heap, 2, .at = MIN (hit->index, chosen.at) };
  return (NimAction){ hit->heap, 1, .at = hit->index };
}

/* The choice inches along its row: a pin, that pin with the next, the next alone. */
static NimAction
step (const NimPosition *position, NimAction chosen, gboolean back)
{
  NimCount size = position->heaps[chosen.heap];
  NimCount inches = chosen.take == 0 ? 0 : 2 * chosen.at + chosen.take;

  inches = back ? MIN (inches - 1, MAX (2 * size, 1) - 1) : inches + 1;
  if (inches == 0)
    return (NimAction){ chosen.heap };
  return (NimAction){ chosen.heap, 2 - inches % 2, .at = (inches - 1) / 2 };
}

static NimAction
type (const NimPosition *position, NimAction chosen, NimCount number)
{
  return (NimAction){ chosen.heap, number > 0, .at = MAX (number, 1) - 1 };
}

static NimCount
typed (const NimPosition *position, NimAction action)
{
  return action.at + 1;
}

static NimPosition *
edit (const NimPosition *position, const NimHit *hit)
{
  return nim_position_with_heap (position, hit->heap, position->heaps[hit->heap] - 1);
}

const NimGameScreen nim_kayles_screen = {
  .viewer = find_viewer,
  .figure = plan_figure,
  .controls = describe_controls,
  .click = click,
  .step = step,
  .type = type,
  .typed = typed,
  .edit = edit,
  .captions = {
    N_ ("The Last Pin"),
    N_ ("Change row %s:"),
    N_ ("Click a pin to shorten its row. The buttons under the board lengthen it."),
    N_ ("Each tile is a number of pins. Change the row width until the circles line up."),
    N_ ("n is the number of pins."),
  },
};
