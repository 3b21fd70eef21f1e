/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the queen's move is chosen. */

#include <glib/gi18n.h>

#include "view-queen.h"
#include "wythoff.h"

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  if (view > 0)
    return NULL;
  return position->misere ? &nim_viewer_misere_queen : &nim_viewer_queen;
}

static NimFigure
plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  return (NimFigure){ 0 };
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Move Queen"),
    .fewer = _ ("Previous Move"),
    .more = _ ("Next Move"),
    .keys = _ (
        "On the keyboard, type A to go left or B to go down, then how far, then + to go diagonally instead, then Enter."),
  };
}

/* Outside the editor, a hit's index is its way. */
static NimAction
click (NimAction chosen, const NimHit *hit)
{
  return nim_queen_action (hit->index, hit->amount);
}

/* From either straight move, a step on is the diagonal of the same length. That forgets which it
 * came from, so the step after it goes down and the step back goes left: none is out of reach. */
static NimAction
step_on (const NimPosition *position, NimWay way, NimCount distance)
{
  if (way == NIM_WAY_DIAGONAL)
    way = distance < nim_queen_range (position, NIM_WAY_DOWN) ? NIM_WAY_DOWN : NIM_WAY_LEFT;
  else if (distance > 0 && distance <= nim_queen_range (position, NIM_WAY_DIAGONAL))
    return nim_queen_action (NIM_WAY_DIAGONAL, distance);
  return nim_queen_action (way, distance + 1);
}

static NimAction
step (const NimPosition *position, NimAction chosen, gboolean back)
{
  NimWay way = nim_queen_way (chosen);

  if (!back)
    return step_on (position, way, chosen.take);
  if (way == NIM_WAY_DIAGONAL)
    return nim_queen_action (NIM_WAY_LEFT, chosen.take);
  return nim_queen_action (way, MIN (MAX (chosen.take, 1) - 1, nim_queen_range (position, way)));
}

static NimAction
type (const NimPosition *position, NimAction chosen, NimCount number)
{
  return (NimAction){ chosen.heap, number, .at = number > 0 ? chosen.at : 0 };
}

static NimCount
typed (const NimPosition *position, NimAction action)
{
  return action.take;
}

static char *
label (const NimPosition *position, NimAction action)
{
  NimSquare square = nim_queen_landing (position, action);

  return g_strdup_printf ("%llu,\u00a0%llu", square.column, square.row);
}

static NimPosition *
edit (const NimPosition *position, const NimHit *hit)
{
  return nim_position_with_heaps (position, (NimCount[]){ hit->amount, hit->index }, 2);
}

const NimGameScreen nim_wythoff_screen = {
  .viewer = find_viewer,
  .figure = plan_figure,
  .controls = describe_controls,
  .click = click,
  .step = step,
  .type = type,
  .typed = typed,
  .label = label,
  .edit = edit,
  .rises = TRUE,
  .captions = {
    N_ ("The Last Move"),
    N_ ("Change %s:"),
    N_ ("Click a square to put the queen there."),
  },
};
