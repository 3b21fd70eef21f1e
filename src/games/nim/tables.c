/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The working as a table, for the terminal and for paper. */

#include <glib/gi18n.h>

#include "explainers.h"
#include "legal-moves.h"
#include "stages.h"
#include "working-table.h"

#define MOST_ROWS 100

static void
add_heaps (GPtrArray *table, const NimPosition *position, NimCount top)
{
  const NimRules *rules = nim_rules_of (position);
  GPtrArray *row = nim_working_add_row (table, _ ("Heap"));

  g_ptr_array_add (row, g_strdup (_ ("Stones")));
  if (rules->amounts.max > 0 || nim_amounts_use_strip (rules->amounts))
    g_ptr_array_add (
        row, g_strdup (nim_amounts_use_strip (rules->amounts) ? _ ("Value") : _ ("Remainder")));
  for (NimCount size = top; size > 0; size >>= 1)
    g_ptr_array_add (row, g_strdup_printf (_ ("%llus"), size));

  for (guint heap = 0; heap < position->n_heaps; heap++)
    {
      NimHeapName name = nim_heap_name (heap);

      row = nim_working_add_row (table, name.text);
      if (rules->amounts.max > 0 || nim_amounts_use_strip (rules->amounts))
        g_ptr_array_add (row, g_strdup_printf ("%llu", position->heaps[heap]));
      nim_working_add_digits (row, nim_heap_value (position, heap), top);
    }
}

static void
tabulate_lone_heap (GPtrArray *table, const NimPosition *position)
{
  add_heaps (table, position, 0);
}

static void
tabulate_columns (GPtrArray *table, const NimPosition *position)
{
  NimColumns columns = nim_columns_tally (position);

  add_heaps (table, position, MAX (columns.top, 1));
  if (!nim_position_rests_on_nim_sum (position))
    return;

  GPtrArray *row = nim_working_add_row (table, _ ("Nim-sum"));
  if (nim_amounts_of (position).max > 0 || nim_uses_strip (position))
    g_ptr_array_add (row, g_strdup (""));
  nim_working_add_digits (row, columns.nim_sum, MAX (columns.top, 1));
}

static void
tabulate_teams (GPtrArray *table, const NimPosition *position)
{
  tabulate_columns (table, position);

  GPtrArray *row = nim_working_add_row (table, _ ("Left over"));
  g_ptr_array_add (row, g_strdup (""));
  for (NimCount size = MAX (nim_columns_tally (position).top, 1); size > 0; size >>= 1)
    g_ptr_array_add (row, g_strdup_printf ("%u", nim_column_leftovers (position, size)));
}

static void
tabulate_stages (GPtrArray *table, const NimPosition *position)
{
  g_autoptr (GArray) stages = nim_list_stages (position);
  GPtrArray *row = nim_working_add_row (table, _ ("Stage"));

  g_ptr_array_add (row, g_strdup (_ ("Length")));
  g_ptr_array_add (row, g_strdup (_ ("Whoever ends it")));
  g_ptr_array_add (row, g_strdup (_ ("Whoever starts it")));
  for (guint i = 0; i < stages->len; i++)
    {
      NimStage stage = g_array_index (stages, NimStage, i);
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      row = nim_working_add_row (table, number);
      g_ptr_array_add (row, g_strdup_printf ("%llu", stage.length));
      /* Translators: these finish the headings "Whoever ends it" and "Whoever starts it". */
      g_ptr_array_add (row, g_strdup (stage.ender_wins ? _ ("wins") : _ ("loses")));
      g_ptr_array_add (row, g_strdup (stage.starter_wins ? _ ("wins") : _ ("loses")));
    }
}

static void
tabulate_answers (GPtrArray *table, const NimPosition *position)
{
  g_ptr_array_add (nim_working_add_row (table, _ ("Move")), g_strdup (_ ("Winning answer")));

  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    {
      if (table->len > MOST_ROWS)
        {
          g_ptr_array_add (nim_working_add_row (table, "…"), g_strdup ("…"));
          return;
        }

      g_autoptr (NimPosition) after = nim_move_apply (position, move);
      g_autofree char *tried = nim_phrase_move_briefly (position, move);
      NimExplanation facts = nim_explain (after);

      g_ptr_array_add (
          nim_working_add_row (table, tried),
          nim_move_exists (facts.move)
              ? nim_phrase_move_briefly (after, facts.move)
              /* Translators: in place of the answer to a move. */
              : g_strdup (facts.mover_wins ? _ ("not needed") : C_ ("answer", "none")));
    }
}

static void (*const tabulators[NIM_N_FAMILIES]) (GPtrArray *table, const NimPosition *position) = {
  [NIM_FAMILY_PLAIN] = tabulate_columns,         [NIM_FAMILY_MIRROR] = tabulate_columns,
  [NIM_FAMILY_ROUNDS] = tabulate_lone_heap,      [NIM_FAMILY_REMAINDERS] = tabulate_columns,
  [NIM_FAMILY_VALUES] = tabulate_columns,        [NIM_FAMILY_STAGES] = tabulate_stages,
  [NIM_FAMILY_CUTS] = tabulate_answers,          [NIM_FAMILY_ADDS] = tabulate_columns,
  [NIM_FAMILY_ADDS_ROUNDS] = tabulate_lone_heap, [NIM_FAMILY_TEAMS] = tabulate_teams,
  [NIM_FAMILY_SEARCHED] = tabulate_answers,
};

void
nim_tabulate_heaps (GPtrArray *table, const NimPosition *position)
{
  if (tabulators[nim_position_family (position)])
    tabulators[nim_position_family (position)](table, position);
}
