/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nim's entry in the registry. */

#include <glib/gi18n.h>

#include "moves.h"
#include "theory.h"

#define DEFAULT_GROW 7

enum
{
  LIMIT,
  TAKE,
  LOCKSTEP,
  REACH,
  ADDS,
  GROW
};

static const NimWord words[] = {
  [LIMIT] = NIM_MAX_WORD (N_ ("Most Stones From a Heap"), nim_max_names),
  [TAKE] = NIM_TAKE_WORD (N_ ("Only These Amounts"), nim_take_names),
  [LOCKSTEP] = { "lockstep", NIM_FORM_FLAG, .label = N_ ("All Heaps at Once"),
                 .excludes = { "adds", "reach" } },
  [REACH] = { "reach", NIM_FORM_NUMBER, "reach=2", 1, NIM_MAX_REACH, N_ ("Heaps in One Move"),
              .idle_at_least = TRUE },
  [ADDS] = { "adds", NIM_FORM_PAIR, "adds=2", 0, NIM_MAX_ADDS, N_ ("Adds for Each Player"),
             .idle_at_least = TRUE },
  [GROW] = { "grow", NIM_FORM_NUMBER, "grow=3", 1, NIM_BOARD_MAX_STONES,
             N_ ("Most Stones in an Add"), .needs = "adds" },
  { NULL },
};

static const NimTheory *const theories[NIM_N_FAMILIES] = {
  [NIM_FAMILY_STAGES] = &nim_theory_stages,
  [NIM_FAMILY_CUTS] = &nim_theory_cuts,
  [NIM_FAMILY_TEAMS] = &nim_theory_teams,
  [NIM_FAMILY_SEARCHED] = &nim_theory_search,
};

static const NimTheory *
theory_of (const NimPosition *position)
{
  const NimTheory *theory = theories[nim_position_family (position)];
  return theory ? theory : &nim_theory_nim;
}

static NimCount
default_grow (NimAmounts amounts)
{
  return amounts.max > 0 ? amounts.max : DEFAULT_GROW;
}

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  const NimSetting *adds = nim_spelling_find (spelling, "adds");
  NimRules rules = {
    nim_amounts_read (spelling),
    nim_spelling_find (spelling, "lockstep") != NULL,
    (guint) MAX (nim_spelling_get (spelling, "reach"), 1),
    { adds ? (guint) adds->values[0] : 0, adds ? (guint) adds->values[adds->n_values - 1] : 0 },
    nim_spelling_get (spelling, "grow"),
  };

  if (rules.grow == 0)
    rules.grow = default_grow (rules.amounts);

  NimRules *box = nim_rules_copy (rules);
  nim_rules_clear (&rules);
  return nim_position_new (&nim_game_nim, box, spelling->heaps, spelling->n_heaps);
}

static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  const NimRules *rules = nim_rules_of (position);

  nim_amounts_spell (rules->amounts, &words[LIMIT], 0, spelling);
  if (rules->lockstep)
    nim_spelling_add (spelling, &words[LOCKSTEP], TRUE);
  nim_spelling_add (spelling, &words[REACH], rules->reach)->implied = rules->reach == 1;
  if (!nim_rules_have_adds (rules))
    return;

  NimSetting *adds = nim_spelling_add (spelling, &words[ADDS], rules->adds[0]);
  if (rules->adds[1] != rules->adds[0])
    adds->values[adds->n_values++] = rules->adds[1];
  nim_spelling_add (spelling, &words[GROW], rules->grow)->implied =
      rules->grow == default_grow (rules->amounts);
}

static NimTraits
traits (const NimPosition *position)
{
  const NimRules *rules = nim_rules_of (position);
  NimFamily family = nim_position_family (position);
  NimCount growth = (rules->adds[0] + rules->adds[1]) * rules->grow;
  gboolean has_values = theory_of (position) == &nim_theory_nim;
  gboolean values_differ = rules->amounts.max > 0 || nim_amounts_use_strip (rules->amounts);

  return (NimTraits){
    .reach = rules->reach,
    .room = NIM_BOARD_MAX_STONES - MIN (growth, NIM_BOARD_MAX_STONES),
    .grow = rules->grow,
    .may_add = rules->adds[0] > 0,
    .searched = family == NIM_FAMILY_SEARCHED,
    .solved_only_on_board = theory_of (position)->board_sizes_only,
    .has_value = has_values && !nim_rules_have_adds (rules),
    .has_columns = has_values && !(position->n_heaps == 1 && values_differ),
    .values_differ = values_differ,
  };
}

static gboolean
check_fits_board (const NimPosition *position, GError **error)
{
  const NimRules *rules = nim_rules_of (position);
  NimCount largest = nim_position_largest_heap (position);
  NimCount grown = largest + (rules->adds[0] + rules->adds[1]) * rules->grow;

  if (position->n_heaps > NIM_MOST_HEAPS)
    return nim_refuse_limit (error, _ ("Too many heaps for the board: %u. The limit is %d."),
                             position->n_heaps, NIM_MOST_HEAPS);
  if (largest > NIM_BOARD_MAX_STONES)
    return nim_refuse_limit (error,
                             _ ("A heap of %llu is too large for the board. The limit is %d."),
                             largest, NIM_BOARD_MAX_STONES);
  if (grown > NIM_BOARD_MAX_STONES)
    return nim_refuse_limit (
        error,
        _ ("Adds could make a heap of %llu, which is too large for the board. The limit is %d."),
        grown, NIM_BOARD_MAX_STONES);
  return TRUE;
}

static gboolean
solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  return !theory_of (position)->solve || theory_of (position)->solve (position, cancellable, error);
}

static gboolean
mover_wins (const NimPosition *position)
{
  return theory_of (position)->mover_wins (position);
}

static void
add_winning_moves (const NimPosition *position, GArray *moves, guint limit)
{
  theory_of (position)->add_winning_moves (position, moves, limit);
}

static NimCount
value (const NimPosition *position, NimCount size)
{
  return nim_amounts_value (nim_amounts_of (position), size);
}

static NimPeriod
period (const NimPosition *position)
{
  return traits (position).has_value ? nim_amounts_period (nim_amounts_of (position))
                                     : (NimPeriod){ 0 };
}

static gpointer
redraw (const NimPosition *model, const NimCount *heaps, GRand *dice)
{
  NimRules *rules = nim_rules_copy (*nim_rules_of (model));

  if (model->n_heaps == 1 && !nim_rules_have_adds (rules))
    nim_amounts_vary (&rules->amounts, dice);
  return rules;
}

const NimGame nim_game_nim = {
  .words = words,
  .read = read_spelling,
  .spell = spell,
  .traits = traits,
  .check_fits_board = check_fits_board,
  .next_move = nim_heaps_next_move,
  .find_fault = nim_heaps_find_fault,
  .apply = nim_heaps_apply,
  .solve = solve,
  .mover_wins = mover_wins,
  .add_winning_moves = add_winning_moves,
  .value = value,
  .phrases = &nim_heaps_words,
  .screen = &nim_heaps_screen,
  .tasks = &nim_heaps_tasks,
  .clear_rules = nim_rules_clear,
  .add_moves_to_value = nim_heaps_add_moves_to_value,
  .period = period,
  .count_moves = nim_heaps_count_moves,
  .nth_move = nim_heaps_nth_move,
  .redraw = redraw,
};
