/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a bite is chosen. */

#include <glib/gi18n.h>

#include "bar.h"
#include "chomp.h"

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  if (view > 0)
    return NULL;
  return position->misere ? &nim_viewer_unaided_bar : &nim_viewer_bar;
}

static NimFigure
plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  return (NimFigure){ NIM_VIEW_STONES };
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Eat"),
    .fewer = _ ("Smaller Bite"),
    .more = _ ("Larger Bite"),
    .keys = _ ("On the keyboard, type a row’s letter, then a column’s number, then Enter."),
  };
}

static NimAction
step (const NimPosition *position, NimAction chosen, gboolean back)
{
  if (!back)
    return (NimAction){ chosen.heap, chosen.take + 1 };
  return (NimAction){ chosen.heap, MAX (chosen.take, 1) - 1 };
}

/* A column that the row does not reach is kept in @at, to be refused. */
static NimAction
type (const NimPosition *position, NimAction chosen, NimCount number)
{
  if (number == 0 || number > position->heaps[chosen.heap])
    return (NimAction){ chosen.heap, .at = number };
  return nim_chomp_bite (position, chosen.heap, number - 1).actions[0];
}

static NimCount
typed (const NimPosition *position, NimAction action)
{
  return action.take > 0 ? nim_action_leaves (position, action) + 1 : action.at;
}

static NimPosition *
edit (const NimPosition *position, const NimHit *hit)
{
  NimCount rows[NIM_CHOMP_MOST_ROWS] = { 0 };
  guint n_rows = 0;

  for (guint row = 0; row < NIM_CHOMP_MOST_ROWS; row++)
    {
      rows[row] = nim_chomp_row_length (position, row);
      if (hit->adds && row <= hit->index)
        rows[row] = MAX (rows[row], hit->amount);
      if (!hit->adds && row >= hit->heap)
        rows[row] = MIN (rows[row], position->heaps[hit->heap] - hit->amount);
      n_rows += rows[row] > 0;
    }
  return nim_position_with_heaps (position, rows, MAX (n_rows, 1));
}

const NimGameScreen nim_chomp_screen = {
  .viewer = find_viewer,
  .figure = plan_figure,
  .controls = describe_controls,
  .click = nim_click_amount,
  .step = step,
  .type = type,
  .typed = typed,
  .edit = edit,
  .captions = {
    N_ ("The Last Bite"),
    N_ ("Change row %s:"),
    N_ ("Click a square to bite it off, or an empty place to fill the bar out to it."),
    N_ ("Each tile is a number of squares. Change the row width until the circles line up."),
    N_ ("n is the number of squares."),
    .add = N_ ("Add Row"),
    .remove = N_ ("Remove Row"),
  },
};
