/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a number is chosen, and what a worksheet says about a count. */

#include <glib/gi18n.h>

#include "rules.h"
#include "track.h"

#define SHORT_COUNT 40

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  return view == 0 ? &nim_viewer_track : NULL;
}

static NimFigure
plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  NimCount count = nim_position_count (position);
  /* Smaller tiles keep a count in one block, which is easier to read along. */
  NimFigure figure = { .shrinks = !is_key,
                       .is_low = !is_key && nim_counting_of (position)->goal <= SHORT_COUNT };

  if (count > 0)
    figure.remark = g_strdup_printf (_ ("The count is at %llu."), count);
  if (position->players > 2)
    /* Translators: the three answers to "Sure, depends or lost?". */
    figure.method = _ (
        "It is your turn. Write “sure” if you can win whatever the others say, “lost” if you cannot win even with their help, and otherwise “depends”.");
  else if (count > 0)
    figure.method = _ ("The first player is the one who speaks next.");
  return figure;
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Say"),
    .fewer = _ ("Smaller Number"),
    .more = _ ("Larger Number"),
    .keys = _ ("On the keyboard, type the number to say, then Enter."),
    .from_left = TRUE,
  };
}

static NimAction
step (const NimPosition *position, NimAction chosen, gboolean back)
{
  chosen.take = nim_amounts_step (nim_counting_of (position)->amounts, chosen.take,
                                  nim_longest_step (position, position->heaps[0]), back);
  return chosen;
}

/* The digits of a number to say may begin as one that has been said already. */
static NimAction
type (const NimPosition *position, NimAction chosen, NimCount number)
{
  return (NimAction){ 0, number - MIN (nim_position_count (position), number) };
}

static NimCount
typed (const NimPosition *position, NimAction action)
{
  return nim_position_count (position) + action.take;
}

static NimPosition *
edit (const NimPosition *position, const NimHit *hit)
{
  return nim_position_with_heap (
      position, 0, nim_heap_number (position, nim_position_count (position) + hit->amount));
}

const NimGameScreen nim_counting_screen = {
  .viewer = find_viewer,
  .figure = plan_figure,
  .controls = describe_controls,
  .click = nim_click_amount,
  .step = step,
  .type = type,
  .typed = typed,
  .edit = edit,
  .captions = {
    N_ ("The Last Number"),
    N_ ("Change the count:"),
    N_ ("Click the number that has just been said."),
    N_ ("Each tile is the number that has just been said. Change the row width until the circles line up."),
    N_ ("n is how many numbers are still to be said."),
  },
};
