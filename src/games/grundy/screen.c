/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a cut is chosen. */

#include <glib/gi18n.h>

#include "common/splitting/choosing.h"
#include "common/splitting/stone-rows.h"
#include "grundy.h"

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .prompt = view == NIM_VIEW_STONES ? _ ("Choose where to split a row.") : NULL,
    .verb = _ ("Split Row"),
    .fewer = _ ("Split Further Left"),
    .more = _ ("Split Further Right"),
    .keys =
        _ ("On the keyboard, type a row’s letter, then the size of its first part, then Enter."),
    .arrows = TRUE,
    .from_left = TRUE,
  };
}

static NimAction
click (NimAction chosen, const NimHit *hit)
{
  return (NimAction){ hit->heap, .at = hit->index };
}

const NimGameScreen nim_grundy_screen = {
  .viewer = nim_stone_rows_viewer,
  .controls = describe_controls,
  .click = click,
  .captions = NIM_STONE_ROWS_CAPTIONS,
  NIM_ROWS_SCREEN,
};
