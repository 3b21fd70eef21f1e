/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The misère endgame: at most one value is above 1, and what counts is the number of 1s. */

#include <glib/gi18n.h>

#include "explainers.h"

static gboolean
is_turning (const NimTelling *telling)
{
  return telling->facts.columns.n_large == 1;
}

static void
tell_advice (const NimTelling *telling)
{
  if (is_turning (telling))
    NIM_SAY (telling, "stop-pairing",
             NIM_IF_VALUES (_ ("The last move loses, and this is the moment to stop pairing."),
                            _ ("The last stone loses, and this is the moment to stop pairing.")));
  else
    NIM_SAY (telling, "count-singles",
             NIM_BY_VALUES (_ ("The last stone loses, so count the single stones."),
                            _ ("The last stone loses, so count the remainders of 1."),
                            _ ("The last move loses, so count the values of 1.")));
}

static void
tell_count (const NimTelling *telling)
{
  guint count = telling->facts.columns.n_singles;

  if (count == 0)
    NIM_SAY (telling, "no-singles",
             NIM_BY_VALUES (_ ("There are no single stones, and zero is an even number."),
                            _ ("There are no remainders of 1, and zero is an even number."),
                            _ ("There are no values of 1, and zero is an even number.")));
  else if (count % 2)
    NIM_SAY (telling, "odd-singles",
             NIM_BY_VALUES (ngettext ("There is %u single stone: an odd number.",
                                      "There are %u single stones: an odd number.", count),
                            ngettext ("There is %u remainder of 1: an odd number.",
                                      "There are %u remainders of 1: an odd number.", count),
                            ngettext ("There is %u value of 1: an odd number.",
                                      "There are %u values of 1: an odd number.", count)),
             { count });
  else
    NIM_SAY (telling, "even-singles",
             NIM_BY_VALUES (ngettext ("There is %u single stone: an even number.",
                                      "There are %u single stones: an even number.", count),
                            ngettext ("There is %u remainder of 1: an even number.",
                                      "There are %u remainders of 1: an even number.", count),
                            ngettext ("There is %u value of 1: an even number.",
                                      "There are %u values of 1: an even number.", count)),
             { count });
}

static void
tell_state (const NimTelling *telling)
{
  if (is_turning (telling))
    NIM_SAY (telling, "one-large",
             NIM_IF_NOW (NIM_BY_VALUES (_ ("Now just one heap has more than one stone."),
                                        _ ("Now just one remainder is larger than 1."),
                                        _ ("Now just one value is larger than 1.")),
                         NIM_BY_VALUES (_ ("Just one heap has more than one stone."),
                                        _ ("Just one remainder is larger than 1."),
                                        _ ("Just one value is larger than 1."))));
  else
    {
      NIM_SAY (telling, "none-large",
               NIM_IF_NOW (NIM_BY_VALUES (_ ("Now no heap has more than one stone."),
                                          _ ("Now no remainder is larger than 1."),
                                          _ ("Now no value is larger than 1.")),
                           NIM_BY_VALUES (_ ("No heap has more than one stone."),
                                          _ ("No remainder is larger than 1."),
                                          _ ("No value is larger than 1."))));
      tell_count (telling);
    }
}

NIM_DEFINE_TELL (
    tell_trap, "singles-break",
    NIM_BY_VALUES (
        _ ("With only single stones on the board, every move takes exactly one."),
        _ ("Any move makes the number of 1s even, or makes one remainder larger than 1."),
        _ ("Any move makes the number of 1s even, or makes one value larger than 1.")))

static void
tell_reason (const NimTelling *telling)
{
  NIM_SAY (
      telling, "odd-again",
      NIM_BY_VALUES (
          NIM_IF (
              "one-stone", telling->facts.columns.n_singles == 1,
              _ ("Whoever has to take this last one loses."),
              _ ("With an odd number of them, whoever takes the first also takes the last, and loses.")),
          _ ("The answer is to leave an odd number of 1s again, and nothing larger. That ends "
             "with one stone, which loses for the player who has to take it."),
          _ ("The answer is to leave an odd number of 1s again, and nothing larger. A value of 1 always "
             "has a move, so the player who keeps facing them makes the last move, and loses.")));
  /* Ferguson's pairing property. Without it, taking the last 1 could leave no answer. */
  if (nim_uses_strip (telling->facts.position))
    NIM_SAY (
        telling, "zero-reaches-one",
        NIM_IF (
            "halves", nim_amounts_of (telling->facts.position).rule == NIM_TAKE_HALF,
            _ ("There is an answer even when every value is 0: under this rule, a heap of value 0 that can move at all can move to a value of 1."),
            _ ("There is an answer even when every value is 0: whatever the amounts, a heap of value 0 that can move at all can move to a value of 1.")));
}

static void
tell_survey (const NimTelling *telling)
{
  nim_telling_show_values (telling);
  nim_telling_show (telling, (NimSpotlight){ .columns = is_turning (telling) ? 0 : NIM_ALL_COLUMNS,
                                             .n_marked = NIM_ALL_MARKS,
                                             .lit_column = is_turning (telling) ? 0 : 1 });
  tell_state (telling);
  if (is_turning (telling))
    {
      nim_telling_show (telling, (NimSpotlight){ .lit_column = 1, .n_marked = NIM_ALL_MARKS });
      tell_count (telling);
    }
}

static void
tell_where (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  NIM_SAY (
      telling, "switch-to-singles",
      NIM_IF_VALUES (
          _ ("The last move loses, so the rule changes: switch from pairing to counting the 1s."),
          _ ("The last stone loses, so the rule changes: switch from pairing to counting the 1s.")));
  NIM_SAY (telling, "leave-odd",
           NIM_BY_VALUES (
               _ ("Heaps of one stone can only go one at a time, so if you "
                  "left them in pairs, the last stone would be yours. Leave an odd number "
                  "instead."),
               _ ("Pairing would leave an even number of 1s, and the other "
                  "player could then make you take the last stone. Leave an odd number instead."),
               _ ("Pairing would leave an even number of 1s, and the last move "
                  "could then be made yours. Leave an odd number instead.")));
  if (is_turning (telling))
    NIM_SAY (telling, "odd-or-even", _ ("Heap %s lets you choose between odd and even."),
             NIM_HEAPS_OF (telling->facts.move));
  else
    nim_telling_say_heaps (telling);
}

static void
tell_what (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_COVERED, telling->facts.move));
  NIM_SAY (telling, "other-singles",
           NIM_IF ("others-odd", telling->facts.unmatched,
                   _ ("Cover heap %s. Without it, the number of 1s is odd."),
                   _ ("Cover heap %s. Without it, the number of 1s is even.")),
           NIM_HEAPS_OF (telling->facts.move));
  nim_telling_show_target (telling);
}

const NimExplainer nim_explainer_singles = {
  .look = NIM_LOOK_GROUPS,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = tell_what,
};
