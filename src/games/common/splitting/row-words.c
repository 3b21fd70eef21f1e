/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "row-words.h"

#include <glib/gi18n.h>

#include "splitting.h"
#include "take-set.h"
#include "working-table.h"

/* Enough to show the method. */
#define WORKED_SIZES 4
#define LARGEST_LISTED_SIZE 20

char *
nim_stone_rows_name (const NimPosition *position, guint row)
{
  NimCount size = position->heaps[row];

  return g_strdup_printf (ngettext ("Row %s, %llu stone", "Row %s, %llu stones", size),
                          nim_name_heap (position, row).text, size);
}

void
nim_stone_rows_tabulate (GPtrArray *table, const NimPosition *position)
{
  nim_working_add_pieces (table, position, _ ("Stones"));
}

char *
nim_rows_preview (const NimPosition *position, NimMove move, gboolean groups)
{
  NimAction action = move.actions[0];
  NimCount beyond = nim_rows_beyond (position, action);
  NimHeapName row = nim_name_heap (position, action.heap);

  if (action.at > 0 && beyond > 0)
    /* Translators: the numbers are of pins or stones. */
    return g_strdup_printf (_ ("Row %s falls into rows of %llu and %llu."), row.text, action.at,
                            beyond);
  /* Translators: the number of pins or stones before and after the move being chosen. */
  return g_strdup_printf (_ ("Row %s goes from %llu to %llu."), row.text,
                          position->heaps[action.heap], action.at + beyond);
}

char *
nim_rows_describe_period (const NimPosition *position)
{
  NimPeriod period = nim_rows_period (position);

  if (period.length > 0)
    return g_strdup_printf (
        _ ("From size %llu on, the values repeat every %llu. That is proved: the pattern has lasted so long that it can never break."),
        period.start, period.length);
  if (nim_period_is_open_question (nim_rows_rule (position)))
    return g_strdup (_ ("Nobody knows whether this game’s values ever settle into a repeat."));
  return g_strdup_printf (
      _ ("No lasting repeat was found in the values up to size %llu. There may still be one."),
      nim_row_values_longest_tried (nim_rows_values (position)));
}

void
nim_rows_choose_explainer (NimTelling *telling)
{
  if (!telling->facts.position->misere
      && nim_telling_knows (telling, NIM_IDEA_PAIRS | NIM_IDEA_VALUES))
    telling->explainer = &nim_explainer_unmask;
}

void
nim_rows_point (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  if (telling->facts.position->n_heaps == 1)
    NIM_SAY (telling, "try-each-move",
             _ ("Try each move in your head. Which rows would it leave?"));
  else
    NIM_SAY (telling, "try-row", _ ("Try row %s."), NIM_HEAPS_OF (telling->facts.move));
}

NimClaim
nim_rows_claim_values_left (const NimPosition *position, NimCount size)
{
  g_autoptr (GArray) actions = nim_rule_list_unlike_moves (nim_rows_rule (position), size);
  NimTerm values = NIM_EMPTY_LIST;
  guint64 found = 0;

  for (guint i = 0; i < actions->len; i++)
    found |= 1ULL << nim_rows_value_left (position, size, g_array_index (actions, NimAction, i));
  for (NimCount value = 0; value < size; value++)
    if (found >> value & 1)
      nim_term_add (&values, value);
  if (values.n_items == 0)
    return NIM_CLAIM ("row-has-no-move", _ ("A row of %llu has no move, so it leaves no values."),
                      { size });
  return NIM_CLAIM ("values-left",
                    /* Translators: %s is a list of numbers. */
                    ngettext ("A move in a row of %llu can only leave the value %s.",
                              "The moves in a row of %llu leave the values %s.", values.n_items),
                    { size }, values);
}

NIM_DEFINE_TELL (
    say_how_rows_combine, "pair-two-rows",
    _ ("When a move leaves two rows, pair the groups in their values, and count what is left over."))

/* One beat for each of the first few sizes with a move. Returns the last of them. */
static NimCount
show_first_values (const NimTelling *telling, gboolean *has_paired)
{
  const NimPosition *position = telling->facts.position;
  const NimSplitRule *rule = nim_rows_rule (position);
  NimCount first = 0;

  /* The game is not over, so there is one. */
  while (!nim_rule_has_move (rule, first))
    first++;
  nim_telling_show_marks (telling, first);
  NIM_SAY (
      telling, "give-row-values",
      _ ("Give each size of row a value. List the values that its moves leave, and count up from 0 to the first that is missing."));

  NimCount last = MIN (first + WORKED_SIZES - 1, nim_position_largest_heap (position));
  for (NimCount size = first; size <= last; size++)
    {
      nim_telling_show_marks (telling, size + 1);
      for (NimAction action = { .at = 1 }; action.take + 2 <= size && !*has_paired; action.take++)
        if ((*has_paired = nim_rule_allows (rule, size, action)))
          say_how_rows_combine (telling);
      nim_telling_say (telling, nim_rows_claim_values_left (position, size));
      NIM_SAY (telling, "missing-value", _ ("The smallest missing is %llu."),
               { nim_rows_value (position, size) });
    }
  return last;
}

static void
say_later_values (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  NimCount largest = nim_position_largest_heap (position);
  NimCount last = MIN (largest, LARGEST_LISTED_SIZE);
  NimPeriod period = nim_rows_period (position);
  NimTerm values = NIM_EMPTY_LIST;

  for (NimCount size = 0; size <= last; size++)
    nim_term_add (&values, nim_rows_value (position, size));
  NIM_SAY (telling, "more-rows", _ ("Carry on in the same way."));
  NIM_SAY (telling, "row-strip",
           /* Translators: %s is a list of numbers. */
           _ ("From size 0 to size %llu, the values are: %s."), { last }, values);

  /* A period is told only where carrying on would have proved it. */
  if (period.length == 0 || largest <= last
      || largest < nim_longest_row_in_proof (nim_rows_rule (position), period))
    return;
  NIM_SAY (telling, "row-period", _ ("From %llu on, the pattern repeats every %llu."),
           { period.start }, { period.length });
  NIM_SAY (telling, "same-row-value", _ ("So a row of %llu has the same value as a row of %llu."),
           { largest }, { nim_period_fold (period, largest) });
}

void
nim_rows_unmask (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  NimCount largest = nim_position_largest_heap (position);
  gboolean has_paired = FALSE;
  NimCount last = show_first_values (telling, &has_paired);

  nim_telling_show_aids (telling, NIM_NO_MOVE);
  if (largest > last)
    {
      if (!has_paired && nim_rule_most_rows (nim_rows_rule (position), largest) > 1)
        say_how_rows_combine (telling);
      say_later_values (telling);
      nim_walkthrough_end_paragraph (telling->out);
    }
  NIM_SAY (telling, "rows-act-as-heaps",
           _ ("A row can move to any smaller value, so it plays like a Nim heap of its value."));
}

void
nim_rows_turn_back (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  NimAction action = telling->facts.action;
  NimCount beyond = nim_rows_beyond (position, action);
  NimTerm first = { nim_rows_value (position, action.at) };
  NimTerm second = { nim_rows_value (position, beyond) };
  NimTerm target = { telling->facts.target };

  if (action.at == 0 || beyond == 0)
    NIM_SAY (telling, "one-row-left", _ ("What is left of it has value %llu."), target);
  else if (nim_telling_knows (telling, NIM_IDEA_NIM_SUM))
    NIM_SAY (telling, "two-pieces",
             _ ("Its pieces have values %llu and %llu, whose nim-sum is %llu."), first, second,
             target);
  else
    NIM_SAY (telling, "two-pieces",
             _ ("Its pieces have values %llu and %llu. Pair their groups, and %llu is left over."),
             first, second, target);
}
