/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "opponent.h"

#include "analysis.h"
#include "columns.h"
#include "legal-moves.h"
#include "resistance.h"

#define MOST_WINNING_MOVES 256
#define MOST_CANDIDATES 256
#define EVERY_PLAIN_MOVE (12 * NIM_BOARD_MAX_STONES)

static NimMove
move_at (GArray *moves, guint index)
{
  return g_array_index (moves, NimMove, index);
}

static void
shuffle (GArray *moves, GRand *dice)
{
  for (guint i = moves->len; i > 1; i--)
    {
      guint other = (guint) g_rand_int_range (dice, 0, (gint32) i);
      NimMove last = move_at (moves, i - 1);

      g_array_index (moves, NimMove, i - 1) = move_at (moves, other);
      g_array_index (moves, NimMove, other) = last;
    }
}

/* Looking ahead is given up, as a person would, where there is too much to look at. */
typedef struct
{
  guint patience;
} Lookout;

static gboolean wins_within (Lookout *lookout, const NimPosition *position, guint turns);

/* Whether the winning @move ends the game with at most @turns of its player, itself included. */
static gboolean
move_wins_within (Lookout *lookout, const NimPosition *position, NimMove move, guint turns)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);

  for (NimMove reply = NIM_NO_MOVE; nim_move_next (after, &reply);)
    {
      g_autoptr (NimPosition) next = nim_move_apply (after, reply);

      if (!wins_within (lookout, next, turns - 1))
        return FALSE;
    }
  return TRUE;
}

static gboolean
wins_within (Lookout *lookout, const NimPosition *position, guint turns)
{
  if (nim_position_is_over (position))
    return position->misere;
  if (turns == 0 || lookout->patience == 0)
    return FALSE;

  g_autoptr (GArray) moves = nim_winning_moves (position, MOST_WINNING_MOVES);
  lookout->patience--;
  for (guint i = 0; i < moves->len; i++)
    if (move_wins_within (lookout, position, move_at (moves, i), turns))
      return TRUE;
  return FALSE;
}

/* It sees its own wins @turns ahead, and the other player's @their_turns. */
static NimMove
play_loosely (const NimPosition *position, GArray *winning, GArray *candidates, guint turns,
              guint their_turns)
{
  Lookout lookout = { 2000 };

  /* The quickest win first. */
  for (guint within = 1; within <= turns; within++)
    for (guint i = 0; i < winning->len; i++)
      if (move_wins_within (&lookout, position, move_at (winning, i), within))
        return move_at (winning, i);

  /* Then any move that does not lose in plain sight, or at least not on the spot. */
  for (guint within = their_turns + 1; within-- > 0;)
    for (guint i = 0; i < candidates->len; i++)
      {
        g_autoptr (NimPosition) after = nim_move_apply (position, move_at (candidates, i));

        if (!wins_within (&lookout, after, within))
          return move_at (candidates, i);
      }
  return move_at (candidates, 0);
}

static gboolean
leaves_twins (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);

  for (guint heap = 0; heap < after->n_heaps; heap++)
    {
      guint n_alike = 0;

      for (guint other = 0; other < after->n_heaps; other++)
        n_alike += after->heaps[other] == after->heaps[heap];
      if (after->heaps[heap] > 0 && n_alike % 2)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_groups_to_pair (const NimPosition *position)
{
  return position->n_heaps > 1 && nim_traits (position).has_columns;
}

static gboolean
takes_whole_groups (const NimPosition *position, NimMove move)
{
  return (nim_value_after (position, move) & ~nim_value_before (position, move)) == 0;
}

/* The slip of someone who has learnt only half of pairing. */
static gboolean
takes_largest_leftover (const NimPosition *position, NimMove move)
{
  NimCount nim_sum = nim_columns_tally (position).nim_sum;

  return nim_sum > 0 && takes_whole_groups (position, move)
         && (nim_value_after (position, move) ^ nim_value_before (position, move))
                == nim_largest_group (nim_sum);
}

static NimMove
find_move (const NimPosition *position, GArray *moves,
           gboolean (*suits) (const NimPosition *position, NimMove move))
{
  for (guint i = 0; i < moves->len; i++)
    if (suits (position, move_at (moves, i)))
      return move_at (moves, i);
  return NIM_NO_MOVE;
}

static NimMove
play_copying (const NimPosition *position, GArray *winning, GArray *candidates, guint turns)
{
  NimMove move = find_move (position, winning, leaves_twins);
  return nim_move_exists (move) ? move
                                : play_loosely (position, winning, candidates, turns, turns - 1);
}

static NimMove
play_pairing (const NimPosition *position, GArray *winning, GArray *candidates)
{
  NimMove move = find_move (position, winning, takes_whole_groups);

  if (nim_move_exists (move))
    return move;

  /* Where it makes its slip, that goes first among the moves that it considers. */
  move = find_move (position, candidates, takes_largest_leftover);
  if (nim_move_exists (move))
    g_array_prepend_val (candidates, move);
  return play_copying (position, winning, candidates, 3);
}

static int
compare_greed (gconstpointer a, gconstpointer b)
{
  NimCount first = nim_move_count_taken (*(const NimMove *) a);
  NimCount second = nim_move_count_taken (*(const NimMove *) b);

  return nim_count_compare (&second, &first);
}

NimMove
nim_opponent_choose (const NimPosition *position, NimLevel level, guint32 seed)
{
  g_return_val_if_fail (!nim_position_is_over (position), NIM_NO_MOVE);

  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GArray) candidates = nim_sample_moves (
      position, level == NIM_LEVEL_GREEDY ? EVERY_PLAIN_MOVE : MOST_CANDIDATES, dice);

  shuffle (candidates, dice);
  if (level == NIM_LEVEL_GREEDY)
    g_array_sort (candidates, compare_greed);
  if (position->players > 2)
    return position->game->choose_move (position, candidates, level);

  g_autoptr (GArray) winning = nim_winning_moves (position, MOST_WINNING_MOVES);
  shuffle (winning, dice);
  if (level < NIM_LEVEL_COPYING)
    return play_loosely (position, winning, candidates, 1, level == NIM_LEVEL_GREEDY ? 1 : 0);
  if (level == NIM_LEVEL_PAIRING && has_groups_to_pair (position))
    return play_pairing (position, winning, candidates);
  if (level < NIM_LEVEL_EXPERT)
    return play_copying (position, winning, candidates, level == NIM_LEVEL_COPYING ? 2 : 3);
  return winning->len > 0 ? move_at (winning, 0)
                          : nim_choose_resistance (position, candidates, dice);
}
