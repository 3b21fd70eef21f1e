/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which views Fibonacci Nim has, and how its moves are chosen. */

#include <glib/gi18n.h>

#include "fibonacci.h"
#include "viewers.h"

/* The groups say nothing of who wins under the misère ending. */
static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  if (view == NIM_VIEW_STONES)
    return &nim_fibonacci_viewer_stones;
  return view == NIM_VIEW_GROUPS && !position->misere ? &nim_fibonacci_viewer_groups : NULL;
}

static NimFigure
plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  return (NimFigure){ .view = is_key && !position->misere ? NIM_VIEW_GROUPS : NIM_VIEW_STONES };
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Take"),
    .fewer = _ ("Fewer Stones"),
    .more = _ ("More Stones"),
    .keys = _ ("On the keyboard, type how many stones, then Enter."),
  };
}

/* From an amount that is too large, a step back goes straight to the largest that is allowed. */
static NimAction
step (const NimPosition *position, NimAction chosen, gboolean back)
{
  return (NimAction){ .take = back ? MIN (MAX (chosen.take, 1) - 1, nim_fibonacci_reach (position))
                                   : chosen.take + 1 };
}

static NimAction
type (const NimPosition *position, NimAction chosen, NimCount number)
{
  return (NimAction){ .take = number };
}

static NimCount
typed (const NimPosition *position, NimAction action)
{
  return action.take;
}

static NimPosition *
edit (const NimPosition *position, const NimHit *hit)
{
  return nim_position_with_heap (
      position, 0, nim_action_leaves (position, nim_click_amount ((NimAction){ 0 }, hit)));
}

const NimGameScreen nim_fibonacci_screen = {
  .viewer = find_viewer,
  .second_view_needs = NIM_IDEA_FIBONACCI,
  .figure = plan_figure,
  .controls = describe_controls,
  .click = nim_click_amount,
  .step = step,
  .type = type,
  .typed = typed,
  .edit = edit,
  .captions = {
    N_ ("The Last Stone"),
    N_ ("Change heap %s:"),
    N_ ("Click stones to take them away, or click a + on the board to add more."),
    N_ ("Each tile is a size of heap."),
    N_ ("n is the number of stones."),
  },
};
