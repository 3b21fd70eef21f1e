/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The counting game's entry in the registry. */

#include <glib/gi18n.h>

#include "columns.h"
#include "multiplayer.h"

#define DEFAULT_STEP 3

enum
{
  COUNT,
  AT,
  LIMIT,
  TAKE,
  PLAYERS
};

static const NimWord words[] = {
  [COUNT] = { "count", NIM_FORM_NUMBER, "count=21", 1, NIM_MAX_STONES, N_ ("Count To") },
  [AT] = { "at", NIM_FORM_NUMBER, "at=4", 0, NIM_MAX_STONES, .needs = "count" },
  [LIMIT] = NIM_MAX_WORD (N_ ("Longest Step"), NULL),
  [TAKE] = NIM_TAKE_WORD (N_ ("Only These Amounts, Such as 1, 3, 4"), NULL),
  [PLAYERS] = { "players", NIM_FORM_NUMBER, "players=3", 2, NIM_MAX_PLAYERS, .needs = "count" },
  { NULL },
};

static gboolean
check_spelling (const NimSpelling *spelling, GError **error)
{
  const NimSetting *count = nim_spelling_find (spelling, "count");
  const NimSetting *at = nim_spelling_find (spelling, "at");
  const NimSetting *take = nim_spelling_find (spelling, "take");

  if (at && at->values[0] > count->values[0])
    return nim_refuse (error, _ ("“%s” is past the goal. It can be %llu at most."), at->typed,
                       count->values[0]);
  if (take && take->values[0] != 1)
    return nim_refuse (error, _ ("With “%s”, “%s” must include 1, so that the count cannot stick."),
                       count->typed, take->typed);
  return TRUE;
}

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  if (!check_spelling (spelling, error))
    return NULL;

  NimCounting rules = { nim_amounts_read (spelling), nim_spelling_get (spelling, "count") };
  NimCount distance = rules.goal - nim_spelling_get (spelling, "at");

  if (rules.amounts.max == 0 && !rules.amounts.takes)
    rules.amounts.max = DEFAULT_STEP;

  NimPosition *position = nim_position_new (
      &nim_game_counting, g_atomic_rc_box_dup (sizeof rules, &rules), &distance, 1);
  position->players = (guint) MAX (nim_spelling_get (spelling, "players"), 2);
  return position;
}

static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  const NimCounting *rules = nim_counting_of (position);
  NimCount count = nim_position_count (position);

  nim_spelling_add (spelling, &words[COUNT], rules->goal);
  nim_spelling_add (spelling, &words[AT], count)->implied = count == 0;
  nim_amounts_spell (rules->amounts, &words[LIMIT], DEFAULT_STEP, spelling);
  nim_spelling_add (spelling, &words[PLAYERS], position->players)->implied = position->players == 2;
}

static void
clear_rules (gpointer rules)
{
  nim_amounts_clear (&((NimCounting *) rules)->amounts);
}

static NimTraits
traits (const NimPosition *position)
{
  return (NimTraits){ .reach = 1,
                      .room = nim_counting_of (position)->goal,
                      .solved_only_on_board = position->players > 2,
                      .values_differ = TRUE,
                      .fixed_heaps = TRUE,
                      .takes_nothing = TRUE };
}

static gboolean
check_fits_board (const NimPosition *position, GError **error)
{
  return nim_counting_of (position)->goal <= NIM_BOARD_MAX_STONES
         || nim_refuse_limit (error,
                              _ ("A count to %llu is too long for the board. The limit is %d."),
                              nim_counting_of (position)->goal, NIM_BOARD_MAX_STONES);
}

static gboolean
next_move (const NimPosition *position, NimMove *move)
{
  NimCount step = move->actions[0].take;

  if (step >= nim_longest_step (position, position->heaps[0]))
    return FALSE;
  *move = nim_move_take (0, nim_amounts_next (nim_counting_of (position)->amounts, step));
  return TRUE;
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  const NimCounting *rules = nim_counting_of (position);
  NimCount step = move.actions[0].take;
  NimCount count = nim_position_count (position);

  if (step == 0 || move.actions[0].add > 0 || move.actions[0].at > 0)
    return g_strdup_printf (_ ("You must say a number above %llu."), count);
  if (step > position->heaps[0] && !position->misere)
    return g_strdup_printf (_ ("Nobody may count past %llu."), rules->goal);
  if (nim_amounts_allow (rules->amounts, step))
    return NULL;
  if (!rules->amounts.takes)
    return g_strdup_printf (_ ("You can count no further than %llu in this turn."),
                            count + rules->amounts.max);

  g_autofree char *steps = nim_take_set_choices (rules->amounts.takes);
  /* Translators: %s is a choice such as "1, 3 or 4". */
  return g_strdup_printf (_ ("That is a step of %llu. The step must be %s."), step, steps);
}

static NimPosition *
apply (const NimPosition *position, NimMove move)
{
  NimCount distance = nim_action_leaves (position, move.actions[0]);
  return nim_position_follow (position, NULL, &distance, 1);
}

static gboolean
solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  return nim_amounts_extend (nim_counting_of (position)->amounts, position->heaps[0], cancellable,
                             error);
}

static NimVerdict
verdict (const NimPosition *position, guint turns_to_wait)
{
  NimMultiplayerChart chart = nim_multiplayer_chart (position);
  return nim_multiplayer_verdict (&chart, position->heaps[0], turns_to_wait);
}

static gboolean
mover_wins (const NimPosition *position)
{
  return position->players > 2 ? verdict (position, 0) == NIM_VERDICT_WINS
                               : !nim_lone_heap_loses (position, position->heaps[0]);
}

static NimCount
value (const NimPosition *position, NimCount size)
{
  return nim_amounts_value (nim_counting_of (position)->amounts, size);
}

static void
add_winning_moves (const NimPosition *position, GArray *moves, guint limit)
{
  /* A limit can allow too many steps to try, and only one of them reaches a key number. */
  NimMove move = nim_move_take (0, value (position, position->heaps[0] - position->misere));

  if (position->players > 2 || nim_counting_of (position)->amounts.takes)
    nim_try_each_move (position, moves, limit);
  else if (mover_wins (position))
    g_array_append_val (moves, move);
}

/* Practice gives a count that is under way a new place. Otherwise it is the goal that moves. */
static gpointer
redraw (const NimPosition *model, const NimCount *heaps, GRand *dice)
{
  NimCounting rules = { nim_amounts_copy (nim_counting_of (model)->amounts),
                        nim_counting_of (model)->goal };

  nim_amounts_vary (&rules.amounts, dice);
  if (!dice || nim_position_count (model) == 0)
    rules.goal = nim_position_count (model) + heaps[0];
  return g_atomic_rc_box_dup (sizeof rules, &rules);
}

const NimGame nim_game_counting = {
  .keyword = "count",
  .words = words,
  .is_track = TRUE,
  .read = read_spelling,
  .spell = spell,
  .traits = traits,
  .check_fits_board = check_fits_board,
  .next_move = next_move,
  .find_fault = find_fault,
  .apply = apply,
  .solve = solve,
  .mover_wins = mover_wins,
  .add_winning_moves = add_winning_moves,
  .value = value,
  .phrases = &nim_counting_words,
  .screen = &nim_counting_screen,
  .clear_rules = clear_rules,
  .redraw = redraw,
  .verdict = verdict,
  .choose_move = nim_multiplayer_choose,
};
