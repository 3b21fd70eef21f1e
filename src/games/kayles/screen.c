/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How pins are chosen. */

#include <glib/gi18n.h>

#include "common/splitting/choosing.h"
#include "common/unmasked-view.h"
#include "kayles.h"
#include "pins.h"

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  return view == 0 ? &nim_viewer_pins : nim_unmasked_viewer (position, view);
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

const NimGameScreen nim_kayles_screen = {
  .viewer = find_viewer,
  .controls = describe_controls,
  .click = nim_rows_click_run,
  NIM_ROWS_SCREEN,
  .captions = {
    N_ ("The Last Pin"),
    N_ ("Change row %s:"),
    N_ ("Click a pin to shorten its row. The buttons under the board lengthen it."),
    N_ ("Each tile is a number of pins. Change the row width until the circles line up."),
    N_ ("n is the number of pins."),
    N_ ("Add Row"),
    N_ ("Remove Row"),
  },
};
