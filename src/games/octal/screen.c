/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a run of stones is chosen. */

#include <glib/gi18n.h>

#include "common/splitting/choosing.h"
#include "common/splitting/stone-rows.h"
#include "octal.h"

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Take"),
    .fewer = _ ("Stones to the Left"),
    .more = _ ("Stones to the Right"),
    .keys = _ (
        "On the keyboard, type a row’s letter, then the number of the first stone to take, then + for a longer run or the next one, then Enter."),
    .arrows = TRUE,
    .from_left = TRUE,
  };
}

const NimGameScreen nim_octal_screen = {
  .viewer = nim_stone_rows_viewer,
  .controls = describe_controls,
  .click = nim_rows_click_run,
  .captions = NIM_STONE_ROWS_CAPTIONS,
  NIM_ROWS_SCREEN,
};
