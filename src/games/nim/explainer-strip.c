/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of amounts: the strip of heap sizes, filled in backwards from the end of the game. One heap
 * needs only a W or an L on each; several need values. */

#include <glib/gi18n.h>

#include "explainers.h"

/* Enough to show the method. */
#define WORKED_SIZES 5
#define LARGEST_LISTED_SIZE 32
#define MOST_LISTED_MOVES 12

#define IF_MARKS(...) NIM_IF ("marks", is_lone (telling), __VA_ARGS__)

static const NimRules *
rules_of (const NimTelling *telling)
{
  return nim_rules_of (telling->facts.position);
}

static NimCount
last_worked_size (const NimTelling *telling)
{
  return MIN (nim_amounts_least_heap (rules_of (telling)->amounts) + WORKED_SIZES - 1,
              nim_position_largest_heap (telling->facts.position));
}

static gboolean
is_lone (const NimTelling *telling)
{
  return telling->facts.position->n_heaps == 1;
}

static void
list_up_to (const NimTelling *telling, NimCount last)
{
  NimTerm list = NIM_EMPTY_LIST;

  for (NimCount size = 0; size <= last; size++)
    if (!is_lone (telling))
      nim_term_add (&list, nim_amounts_value (rules_of (telling)->amounts, size));
    else if (nim_lone_heap_loses (telling->facts.position, size))
      nim_term_add (&list, size);
  NIM_SAY (telling, "strip",
           /* Translators: %s is a list of numbers. */
           IF_MARKS (_ ("Up to %llu, the Ls are: %s."),
                     _ ("From size 0 to size %llu, the values are: %s.")),
           { last }, list);
}

static void
carry_on (const NimTelling *telling, NimCount last)
{
  if (last <= last_worked_size (telling))
    return;
  NIM_SAY (telling, "carry-on", _ ("Carry on in the same way."));
  if (last <= LARGEST_LISTED_SIZE)
    list_up_to (telling, last);
}

static void
say_period (const NimTelling *telling, NimPeriod period)
{
  NIM_SAY (telling, "period", _ ("From %llu on, the pattern repeats every %llu."), { period.start },
           { period.length });
}

/* The amounts have no end, so a run that comes again would prove nothing. */
static NimPeriod
say_rest_of_rule (const NimTelling *telling)
{
  NimAmounts amounts = rules_of (telling)->amounts;
  NimCount largest = nim_position_largest_heap (telling->facts.position);

  if (largest == last_worked_size (telling))
    return (NimPeriod){ 0 };
  if (amounts.rule == NIM_TAKE_POWERS)
    {
      say_period (telling, nim_amounts_period (amounts));
      NIM_SAY (
          telling, "powers-period-lasts",
          _ ("It can never break: each power of two is 1 or 2 more than a multiple of 3, so it lands on the same place in the pattern as taking 1 or 2."));
      return nim_amounts_period (amounts);
    }

  carry_on (telling, largest);
  if (amounts.rule == NIM_TAKE_HALF)
    NIM_SAY (
        telling, "halving-pattern",
        IF_MARKS (
            _ ("To get from one L to the next, double it and add 1."),
            _ ("The value of an even size is its half. An odd size has the same value as its half, rounded down.")));
  return (NimPeriod){ 0 };
}

/* Goes on from the worked sizes to the largest heap, or until the repeat is proved. Returns the
 * period if it got that far. */
static NimPeriod
say_rest (const NimTelling *telling)
{
  NimAmounts amounts = rules_of (telling)->amounts;

  if (amounts.rule)
    return say_rest_of_rule (telling);

  NimPeriod period = is_lone (telling)
                         ? nim_amounts_period_of_marks (amounts, telling->facts.position->misere)
                         : nim_amounts_period (amounts);
  NimCount span = nim_amounts_floor (amounts, NIM_MAX_AMOUNT);
  NimCount largest = nim_position_largest_heap (telling->facts.position);
  NimCount again = period.start + period.length;
  NimCount run_end = again + MAX (span, 2) - 1;
  gboolean repeats = period.length > 0 && run_end <= largest;

  carry_on (telling, repeats ? run_end : largest);
  if (!repeats)
    return (NimPeriod){ 0 };

  NIM_SAY (telling, "run-repeats",
           IF_MARKS (_ ("The marks from %llu to %llu are the same as those from %llu to %llu."),
                     _ ("Sizes %llu to %llu have the same values as sizes %llu to %llu.")),
           { again }, { run_end }, { period.start }, { run_end - period.length });
  say_period (telling, period);
  NIM_SAY (
      telling, "period-lasts",
      ngettext ("It can never break, since each place depends only on the %llu place before it.",
                "It can never break, since each place depends only on the %llu places before it.",
                span),
      { span });
  return period;
}

static NimTerm
list_sizes_left (const NimTelling *telling, NimCount size)
{
  NimTerm sizes = NIM_EMPTY_LIST;

  for (NimCount i = 0; i < nim_amounts_count_moves (rules_of (telling)->amounts, size); i++)
    nim_term_add (&sizes, size - nim_amounts_nth (rules_of (telling)->amounts, i));
  return sizes;
}

static void
show_value (const NimTelling *telling, NimCount size)
{
  NimAmounts amounts = rules_of (telling)->amounts;
  NimTerm sizes = list_sizes_left (telling, size), values = NIM_EMPTY_LIST;
  guint n_moves = sizes.n_items;

  for (guint i = 0; i < n_moves; i++)
    nim_term_add (&values, nim_amounts_value (amounts, sizes.items[i]));

  nim_telling_show_marks (telling, size + 1);
  NIM_SAY (
      telling, "smallest-missing",
      /* Translators: the two %s are lists of numbers, as long as each other. */
      ngettext (
          "From size %llu you can move to size %s, whose value is %s. The smallest missing is %llu.",
          "From size %llu you can move to sizes %s, whose values are %s. The smallest missing is %llu.",
          n_moves),
      { size }, sizes, values, { nim_amounts_value (amounts, size) });
}

void
nim_telling_show_strip_of_values (const NimTelling *telling)
{
  NimCount least = nim_amounts_least_heap (rules_of (telling)->amounts);

  nim_telling_show_marks (telling, least);
  NIM_SAY (
      telling, "give-values",
      _ ("Give each size of heap a value. Look at the values of the sizes that it can move to: the smallest number missing from those is its own. A size with no move gets 0."));
  for (NimCount size = least; size <= last_worked_size (telling); size++)
    show_value (telling, size);

  nim_telling_show_marks (telling, NIM_ALL_MARKS);
  say_rest (telling);
  nim_walkthrough_end_paragraph (telling->out);
  NIM_SAY (
      telling, "values-act-as-heaps",
      _ ("A heap can move to any smaller value, so play as if each heap had its value in stones."));
}

NIM_DEFINE_TELL (tell_advice, "mark-sizes",
                 _ ("Work backwards from the end. Mark each number of stones W if the player "
                    "to move wins, and L if that player loses."))

NIM_DEFINE_TELL (
    tell_state, "mark",
    NIM_IF_WINS (NIM_IF_NOW (_ ("That leaves %llu, which is a W for the next player."),
                             _ ("%llu is a W: the player to move wins.")),
                 NIM_IF_NOW (_ ("That leaves %llu, which is an L for the next player."),
                             _ ("%llu is an L: the player to move loses."))),
    { telling->facts.position->heaps[0] })

NIM_DEFINE_TELL (tell_trap, "l-leads-to-w", _ ("Every move from an L lands on a W."))

NIM_DEFINE_TELL (
    tell_reason, "w-leads-to-l",
    NIM_IF_MISERE (
        _ ("From a W there is a move back to an L, or else no move at all. So whoever starts on "
           "an L has to make the last move, and loses."),
        _ ("From a W there is always a move back to an L. So whoever starts on an L is the one "
           "who runs out of moves.")))

static void
show_dead_ends (const NimTelling *telling)
{
  NimCount least = nim_amounts_least_heap (rules_of (telling)->amounts);

  nim_telling_show_marks (telling, least);
  if (least == 1)
    NIM_SAY (telling, "mark-zero",
             NIM_IF_MISERE (_ ("0: the other player took the last stone, and lost. Mark it W."),
                            _ ("0: the other player took the last stone, and won. Mark it L.")));
  else
    NIM_SAY (telling, "mark-dead-ends",
             NIM_IF_MISERE (_ ("Below %llu there is no move, so the other player made the last "
                               "one, and lost. Mark those numbers W."),
                            _ ("Below %llu there is no move, so the other player made the last "
                               "one, and won. Mark those numbers L.")),
             { least });
}

static void
show_mark (const NimTelling *telling, NimCount size)
{
  NimTerm left = list_sizes_left (telling, size);
  guint i = 0;

  while (i < left.n_items && !nim_lone_heap_loses (telling->facts.position, left.items[i]))
    i++;
  nim_telling_show_marks (telling, size + 1);
  if (i < left.n_items)
    NIM_SAY (telling, "mark-w", _ ("%llu: taking %llu lands on an L. Mark it W."), { size },
             { size - left.items[i] });
  else
    NIM_SAY (telling, "mark-l", _ ("%llu: every move lands on a W. Mark it L."), { size });
}

static void
tell_survey (const NimTelling *telling)
{
  NimCount size = telling->facts.position->heaps[0];

  show_dead_ends (telling);
  for (NimCount i = nim_amounts_least_heap (rules_of (telling)->amounts);
       i <= last_worked_size (telling); i++)
    show_mark (telling, i);

  nim_telling_show_aids (telling, NIM_NO_MOVE);
  NimCount folded = nim_period_fold (say_rest (telling), size);
  if (folded < size)
    NIM_SAY (telling, "same-mark", _ ("So %llu has the same mark as %llu."), { size }, { folded });
  nim_walkthrough_end_paragraph (telling->out);
  tell_state (telling);
}

static void
tell_where (const NimTelling *telling)
{
  NimAmounts amounts = rules_of (telling)->amounts;
  NimCount size = telling->facts.position->heaps[0];
  NimCount n_moves = nim_amounts_count_moves (amounts, size);

  nim_telling_show_aids (telling, NIM_NO_MOVE);
  if (amounts.rule == NIM_TAKE_HALF && n_moves > 2)
    NIM_SAY (
        telling, "aim-for-l-in-range",
        /* Translators: numbers of stones. */
        _ ("You want to leave the other player an L. You can move to anything from %llu to %llu."),
        { size - n_moves }, { size - 1 });
  else if (n_moves > MOST_LISTED_MOVES)
    NIM_SAY (
        telling, "look-for-l",
        _ ("You want to leave the other player an L. Look for one that you can reach in a single move."));
  else
    NIM_SAY (telling, "aim-for-l",
             /* Translators: %s is a list of numbers of stones. */
             _ ("You want to leave the other player an L. You can move to: %s."),
             list_sizes_left (telling, size));
}

const NimExplainer nim_explainer_strip = {
  .look = NIM_LOOK_GROUPS,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = nim_telling_show_size_left,
};
