/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sum on the screen. What is clicked or typed goes to the part that it is in. */

#include <glib/gi18n.h>

#include "common/unmasked-view.h"
#include "panels.h"
#include "sum.h"

static const NimViewer *
find_viewer (const NimPosition *sum, NimView view, const NimWorkings *workings)
{
  return view == 0 ? &nim_viewer_panels : nim_unmasked_viewer (sum, view);
}

static NimFigure
plan_figure (const NimPosition *sum, NimIdeas ideas, gboolean is_key)
{
  return (NimFigure){ .has_table = is_key };
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *sum, NimView view)
{
  return (NimControls){
    .verb = _ ("Make Move"),
    .fewer = _ ("Previous Move"),
    .more = _ ("Next Move"),
    .keys = _ (
        "On the keyboard, type a letter from any game, then a number as in that game, then Enter."),
  };
}

static NimPosition *
edit (const NimPosition *sum, const NimHit *hit)
{
  NimPart part = nim_part_at (sum, hit->heap);
  NimHit in_part = *hit;

  in_part.heap -= part.first;

  g_autoptr (NimPosition) edited = part.position->game->screen->edit (part.position, &in_part);
  return nim_sum_with_part (sum, hit->heap, edited);
}

const NimGameScreen nim_sum_screen = {
  .viewer = find_viewer,
  .second_view_needs = NIM_IDEA_VALUES,
  .figure = plan_figure,
  .controls = describe_controls,
  .edit = edit,
  .captions = {
    N_ ("The Last Move"),
    N_ ("Change %s:"),
    N_ ("Click in any game to change it. To add a game, type “+” and its position."),
  },
};
