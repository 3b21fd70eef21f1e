/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which views Nim has, and how its moves are chosen. */

#include <glib/gi18n.h>

#include "viewers.h"

static const NimViewer *const viewers[NIM_N_FAMILIES][NIM_N_VIEWS] = {
  [NIM_FAMILY_PLAIN] = { &nim_viewer_stones, &nim_viewer_groups, &nim_viewer_digits },
  [NIM_FAMILY_MIRROR] = { &nim_viewer_mirror, &nim_viewer_groups, &nim_viewer_digits },
  [NIM_FAMILY_ROUNDS] = { &nim_viewer_stones, &nim_viewer_rounds, &nim_viewer_digits },
  [NIM_FAMILY_REMAINDERS] = { &nim_viewer_stones, &nim_viewer_groups, &nim_viewer_digits },
  [NIM_FAMILY_STRIP] = { &nim_viewer_stones, &nim_viewer_strip },
  [NIM_FAMILY_VALUES] = { &nim_viewer_stones, &nim_viewer_values, &nim_viewer_digits },
  [NIM_FAMILY_STAGES] = { &nim_viewer_cut, &nim_viewer_stages },
  [NIM_FAMILY_CUTS] = { &nim_viewer_cut },
  [NIM_FAMILY_ADDS] = { &nim_viewer_stones, &nim_viewer_groups, &nim_viewer_digits },
  [NIM_FAMILY_ADDS_ROUNDS] = { &nim_viewer_stones, &nim_viewer_rounds, &nim_viewer_digits },
  [NIM_FAMILY_TEAMS] = { &nim_viewer_stones, &nim_viewer_groups, &nim_viewer_digits },
  [NIM_FAMILY_SEARCHED] = { &nim_viewer_stones },
};

static const NimViewer *
find_viewer (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  return workings && workings->has_bunches ? &nim_viewer_bunches
                                           : viewers[nim_position_family (position)][view];
}

static const char *
phrase_method (const NimPosition *position, NimIdeas ideas)
{
  switch (nim_position_family (position))
    {
    case NIM_FAMILY_STRIP:
      return _ ("Write W or L under each tile, starting from 0.");
    case NIM_FAMILY_STAGES:
      /* Translators: the two words finish "Whoever ends it" and "Whoever starts it". */
      return _ (
          "Find each stage’s length. Then write “wins” or “loses”, starting from the last stage.");
    case NIM_FAMILY_ROUNDS:
    case NIM_FAMILY_ADDS_ROUNDS:
      return NULL;
    default:
      if (!(ideas & NIM_IDEA_DIGITS) && nim_traits (position).has_columns
          && !nim_traits (position).values_differ)
        /* Translators: the columns of a table are headed "4s", "2s", "1s" and so on. */
        return _ ("Under each group’s size, put a tick if the heap has that group.");
      /* Translators: the columns of a table are headed "4s", "2s", "1s" and so on. */
      return nim_uses_strip (position) ? _ (
                 "Under each group’s size, write 1 if the heap’s value has that group, and 0 if not.")
             : nim_amounts_of (position).max > 0
                 ? _ (
                     "Under each group’s size, write 1 if the remainder has that group, and 0 if not.")
                 : _ ("Under each group’s size, write 1 if the heap has that group, and 0 if not.");
    }
}

static NimFigure
plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  NimFamily family = nim_position_family (position);
  gboolean strip = family == NIM_FAMILY_STRIP;
  gboolean mirror = family == NIM_FAMILY_MIRROR;
  gboolean lists_moves = family == NIM_FAMILY_SEARCHED || family == NIM_FAMILY_CUTS;
  /* The list of every move would do the pupil's searching, and two heaps need no columns. */
  gboolean has_table = !strip && (is_key || !lists_moves) && (!mirror || ideas & NIM_IDEA_PAIRS);

  return (NimFigure){
    .view = strip || (is_key && !mirror) ? NIM_VIEW_GROUPS : NIM_VIEW_STONES,
    .fills = strip && !is_key,
    .has_table = has_table,
    .method = has_table || strip ? phrase_method (position, ideas) : NULL,
  };
}

static const char *
phrase_prompt (const NimPosition *start, const NimPosition *position, NimView view)
{
  guint reach = nim_rules_of (position)->reach;

  if (reach > 1 && position->n_heaps > 1)
    {
      g_autofree char *prompt =
          g_strdup_printf (ngettext ("Choose in up to %u heap, then make the move.",
                                     "Choose in up to %u heaps, then make the move.", reach),
                           reach);
      return g_intern_string (prompt);
    }
  if (!nim_rules_have_adds (nim_rules_of (start)))
    return NULL;
  return nim_rules_of (position)->adds[0] == 0 ? _ ("Choose the stones to take.")
         : view == NIM_VIEW_STONES             ? _ ("Choose stones to take, or a + to add some.")
                                               : _ ("Choose a group to take, or a + to add one.");
}

static NimControls
describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  const NimRules *rules = nim_rules_of (start);
  gboolean adds = nim_rules_have_adds (rules);
  NimControls controls = {
    .prompt = phrase_prompt (start, position, view),
    .verb = rules->reach > 1 ? _ ("Make Move") : _ ("Take"),
    .fewer = adds ? _ ("Smaller Heap") : _ ("Fewer Stones"),
    .more = adds ? _ ("Larger Heap") : _ ("More Stones"),
    .keys = rules->lockstep || start->n_heaps == 1
                ? _ ("On the keyboard, type how many stones, then Enter.")
                : _ ("On the keyboard, type a heap’s letter, then how many stones, then Enter."),
    /* − and + would mean the opposite of what they do without adds. */
    .arrows = adds,
    .from_left = rules->lockstep,
    .spans_heaps = rules->lockstep,
  };

  return controls;
}

/* Going back passes through the empty action, on the way from taking to adding. */
static NimAction
step (const NimPosition *position, NimAction action, gboolean back)
{
  if (action.add > 0 && !back)
    action.add = MIN (action.add - 1, nim_rules_of (position)->grow);
  else if (action.take == 0 && back)
    action.add++;
  else
    action.take = nim_amounts_step (nim_amounts_of (position), action.take,
                                    nim_move_largest_take (position, action.heap), back);
  return action;
}

static NimAction
type (const NimPosition *position, NimAction chosen, NimCount number)
{
  return (NimAction){ chosen.heap, chosen.add > 0 ? 0 : number, chosen.add > 0 ? number : 0 };
}

static NimCount
typed (const NimPosition *position, NimAction action)
{
  return action.take + action.add;
}

static NimPosition *
edit (const NimPosition *position, const NimHit *hit)
{
  /* A cut counts its stones from the left. */
  return nim_position_with_heap (
      position, hit->heap,
      nim_rules_of (position)->lockstep
          ? hit->amount - 1
          : nim_action_leaves (position, nim_click_amount ((NimAction){ 0 }, hit)));
}

const NimGameScreen nim_heaps_screen = {
  .viewer = find_viewer,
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
    N_ ("Each tile is a size of heap. Change the row width until the circles line up."),
    N_ ("n is the number of stones."),
  },
  .banner_height = nim_adds_banner_height,
  .draw_banner = nim_draw_adds_banner,
  .describe_banner = nim_describe_adds,
};
