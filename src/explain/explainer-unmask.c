/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game in disguise: its pieces turn into Nim heaps, the columns give the move, and the heaps turn
 * back. */

#include <glib/gi18n.h>

#include "explainer.h"

#define MOST_LISTED 12

static void
write_piece (GString *text, const NimTerm *term, const NimPosition *board)
{
  g_autofree char *name = nim_phrase_piece (board, nim_piece_at (board, (guint) term->number));

  g_string_append (text, name);
}

static NimTerm
piece_to_change (const NimTelling *telling)
{
  return (NimTerm){ telling->facts.action.heap, write_piece };
}

/* Starts a beat on the Nim heaps, and not on the game's own board. */
static void
show_heaps (const NimTelling *telling, NimSpotlight spotlight)
{
  spotlight.look = NIM_LOOK_GROUPS;
  nim_walkthrough_show (telling->out, telling->facts.position, spotlight);
}

static void
show_heap_to_change (const NimTelling *telling, NimHeapEmphasis emphasis, NimCount lit_column)
{
  NimSpotlight spotlight = nim_spotlight_on (emphasis, telling->facts.move);

  spotlight.columns = NIM_ALL_COLUMNS;
  spotlight.lit_column = lit_column;
  show_heaps (telling, spotlight);
}

/* FALSE where there are too many to list. */
static gboolean
list_values (const NimPosition *position, NimTerm *values)
{
  *values = NIM_EMPTY_LIST;
  for (guint heap = 0; heap < position->n_heaps; heap += nim_piece_at (position, heap).n_heaps)
    if (values->n_items == MOST_LISTED)
      return FALSE;
    else
      nim_term_add (values, nim_heap_value (position, heap));
  return TRUE;
}

NIM_DEFINE_TELL (
    tell_advice, "find-hidden-heaps",
    _ ("This is Nim in disguise. Find the hidden heaps, and check whether every group has a partner."))

static void
tell_state (const NimTelling *telling)
{
  NimTerm values;
  gboolean lists = list_values (telling->facts.position, &values);

  if (lists)
    NIM_SAY (
        telling, "hidden-heaps",
        NIM_IF ("one-piece", values.n_items == 1,
                NIM_IF_NOW (_ ("Now the hidden heap is %s."), _ ("The hidden heap is %s.")),
                /* Translators: %s is a list of numbers. */
                NIM_IF_NOW (_ ("Now the hidden heaps are %s."), _ ("The hidden heaps are %s."))),
        values);
  nim_telling_say (telling, nim_claim_leftovers (telling->facts.columns.nim_sum,
                                                 telling->follows_move && !lists));
}

NIM_DEFINE_TELL (
    tell_trap, "hidden-heap-changes",
    _ ("Every move changes the size of just one hidden heap, so it always leaves a group with no partner."))

NIM_DEFINE_TELL (
    tell_reason, "pair-hidden-heaps",
    _ ("The answer is to pair everything up again. That can always be done, because a hidden heap can shrink to any smaller size. So the player who keeps pairing makes the last move."))

static void
tell_survey (const NimTelling *telling)
{
  NimTerm values;

  telling->facts.position->game->phrases->unmask (telling);
  if (list_values (telling->facts.position, &values))
    {
      show_heaps (telling, (NimSpotlight){ .columns = NIM_NO_COLUMNS_YET });
      NIM_SAY (telling, "plays-as-nim",
               NIM_IF ("one-piece", values.n_items == 1,
                       _ ("So this board plays like one Nim heap of %s."),
                       /* Translators: %s is a list of numbers. */
                       _ ("So this board plays like Nim with heaps of %s.")),
               values);
    }
  show_heaps (telling, (NimSpotlight){ .columns = NIM_ALL_COLUMNS });
  nim_telling_say (telling, nim_claim_leftovers (telling->facts.columns.nim_sum, FALSE));
}

static void
tell_where (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;

  show_heap_to_change (telling, NIM_HEAP_LIT, facts->pivot);
  NIM_SAY (telling, "largest-hidden-leftover", _ ("The largest leftover is a group of %llu."),
           { facts->pivot });
  NIM_SAY (
      telling, "hidden-heap-to-change",
      /* Translators: %s is a letter, or a range of letters such as C–E. */
      NIM_IF ("hidden-heap-shrinks", facts->lost & facts->pivot,
              _ ("Heap %s has a group of that size, and can give it up."),
              _ ("A hidden heap can sometimes grow, and heap %s can gain a group of that size.")),
      piece_to_change (telling));
}

static void
tell_what (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;
  const NimWords *words = facts->position->game->phrases;

  show_heap_to_change (telling, NIM_HEAP_COVERED, 0);
  NIM_SAY (
      telling, "cover-hidden-heap",
      NIM_IF ("others-cancel", facts->unmatched == 0,
              _ ("Cover heap %s. Nothing else needs a partner, so it must become %llu."),
              _ ("Cover heap %s. To give partners to what is left over, it must become %llu.")),
      piece_to_change (telling), { facts->target });
  show_heaps (telling, (NimSpotlight){ .columns = NIM_ALL_COLUMNS, .move = facts->move });
  NIM_SAY (telling, "find-real-move", _ ("Now find the move that does that on the real board."));
  nim_telling_show_move (telling);
  if (words->turn_back)
    words->turn_back (telling);
}

const NimExplainer nim_explainer_unmask = {
  .look = NIM_LOOK_STONES,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = tell_what,
};
