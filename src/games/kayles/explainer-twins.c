/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rows that pair off by length, so that one player can copy the other. */

#include <glib/gi18n.h>

#include "explainers.h"

/* The lengths, rising, that an odd number of rows have: an array of NimCount. */
static GArray *
list_lone_rows (const NimPosition *position)
{
  g_autofree NimCount *sizes = g_memdup2 (position->heaps, position->n_heaps * sizeof *sizes);
  GArray *lone = g_array_new (FALSE, FALSE, sizeof (NimCount));

  qsort (sizes, position->n_heaps, sizeof *sizes, nim_count_compare);
  for (guint i = 0; i < position->n_heaps; i++)
    if (i + 1 < position->n_heaps && sizes[i + 1] == sizes[i])
      i++;
    else if (sizes[i] > 0)
      g_array_append_val (lone, sizes[i]);
  return lone;
}

/* The longest lone row has to fall into the others, or into two halves if there are none. */
static NimMove
find_twinning_move (const NimPosition *position, const GArray *lone)
{
  if (lone->len == 0 || lone->len > 3)
    return NIM_NO_MOVE;

  const NimCount *sizes = (gconstpointer) lone->data;
  NimCount longest = sizes[lone->len - 1];
  NimAction action = { .at = lone->len == 1 ? (longest - 1) / 2 : sizes[0] };
  NimCount kept = action.at + (lone->len == 1 ? action.at : lone->len == 3 ? sizes[1] : 0);

  while (position->heaps[action.heap] != longest)
    action.heap++;
  action.take = longest - MIN (kept, longest);
  return action.take == 1 || action.take == 2 ? (NimMove){ 1, { action } } : NIM_NO_MOVE;
}

gboolean
nim_twins_settle (const NimPosition *position, NimMove *twinning)
{
  g_autoptr (GArray) lone = list_lone_rows (position);

  *twinning = find_twinning_move (position, lone);
  return !position->misere && (lone->len == 0 || nim_move_exists (*twinning));
}

NIM_DEFINE_TELL (tell_advice, "check-twins",
                 _ ("Check whether every row has a twin: another row of the same length."))

NimClaim
nim_claim_twins (const NimPosition *position, gboolean now)
{
  g_autoptr (GArray) lone = list_lone_rows (position);
  NimTerm lengths = NIM_EMPTY_LIST;

  for (guint i = 0; i < lone->len; i++)
    nim_term_add (&lengths, g_array_index (lone, NimCount, i));
  if (lone->len == 0)
    return NIM_CLAIM ("all-twins", NIM_IF ("now", now, _ ("Now every row has a twin."),
                                           _ ("Every row has a twin.")));
  if (lone->len == 1)
    return NIM_CLAIM (
        "lone-row",
        /* Translators: %s is a number of pins. */
        NIM_IF ("now", now, _ ("Now a row of %s has no twin."), _ ("A row of %s has no twin.")),
        lengths);
  return NIM_CLAIM ("lone-rows",
                    /* Translators: %s is a list of numbers of pins. */
                    NIM_IF ("now", now, _ ("Now rows of these lengths have no twin: %s."),
                            _ ("Rows of these lengths have no twin: %s.")),
                    lengths);
}

static void
tell_state (const NimTelling *telling)
{
  nim_telling_say (telling, nim_claim_twins (telling->facts.position, telling->follows_move));
}

NIM_DEFINE_TELL (tell_trap, "twins-part",
                 _ ("A move changes just one row, so it always parts two twins."))

NIM_DEFINE_TELL (
    tell_reason, "copy-in-twin",
    _ ("The answer is to copy that move in the twin. So the player who copies always has a move, and knocks down the last pin."))

static void
tell_survey (const NimTelling *telling)
{
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  tell_state (telling);
}

static void
tell_where (const NimTelling *telling)
{
  NimAction action = telling->facts.action;
  NimTerm row = NIM_HEAPS_OF (telling->facts.move);

  nim_telling_show_heaps_aided (telling, NIM_HEAP_LIT, 0);
  if (action.at > 0 && action.at == nim_rows_beyond (telling->facts.position, action))
    NIM_SAY (telling, "halve-row",
             _ ("With its middle gone, the two sides of row %s would be twins."), row);
  else
    NIM_SAY (telling, "twin-by-row", _ ("One move in row %s leaves no row without a twin."), row);
}

const NimExplainer nim_explainer_twin_rows = {
  .look = NIM_LOOK_STONES,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = nim_telling_show_move,
};
