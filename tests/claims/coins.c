/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about Nimble, sliding coins and Turning Turtles are true. */

#include "games/oracle.h"
#include "notation.h"
#include "support.h"

static bool
is_game (const NimPosition *board, const char *keyword)
{
  return g_str_equal (board->game->keyword, keyword);
}

/* A bit for each place that has a coin, or a head. */
static guint64
places (const NimPosition *board)
{
  guint64 bits = 0;

  for (guint i = 0; i < board->n_heaps; i++)
    bits |= G_GUINT64_CONSTANT (1) << board->heaps[i];
  return bits;
}

static guint64
turned (const NimPosition *before, const NimPosition *after)
{
  return (places (before) ^ places (after)) & ~G_GUINT64_CONSTANT (1);
}

/* The coin that has moved, or the highest head that has turned. */
static guint
find_mover (const NimPosition *before, const NimPosition *after)
{
  guint coin = before->n_heaps - 1;

  while (coin > 0
         && (is_game (before, "turtles") ? !(turned (before, after) >> before->heaps[coin] & 1)
                                         : before->heaps[coin] == after->heaps[coin]))
    coin--;
  return coin;
}

static GPtrArray *
list_next (const NimPosition *board)
{
  g_autofree char *text = nim_position_to_text (board);
  g_autoptr (GPtrArray) texts = find_oracle (board->game)->list_successors (text);
  GPtrArray *next = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);

  for (guint i = 0; i < texts->len; i++)
    g_ptr_array_add (next, position_from_text (texts->pdata[i]));
  return next;
}

static bool
can_win_with (const NimPosition *board, int coin)
{
  g_autoptr (GPtrArray) next = list_next (board);

  for (guint i = 0; i < next->len; i++)
    if ((int) find_mover (board, next->pdata[i]) == coin && oracle_last_mover_wins (next->pdata[i]))
      return true;
  return false;
}

static int
nim_sum_of_numbers (const NimPosition *board)
{
  int sum = 0;

  for (guint i = 0; i < board->n_heaps; i++)
    sum ^= (int) board->heaps[i];
  return sum;
}

static bool
is_far_coin (const NimPosition *board, guint coin)
{
  return (board->n_heaps - coin) % 2 == 1;
}

static int
gap_of (const NimPosition *board, guint coin)
{
  guint far = is_far_coin (board, coin) ? coin : coin + 1;

  return (int) board->heaps[far] - (far > 0 ? (int) board->heaps[far - 1] + 1 : 0);
}

static int
nim_sum_of_gaps (const NimPosition *board)
{
  int sum = 0;

  for (guint coin = 0; coin < board->n_heaps; coin++)
    sum ^= is_far_coin (board, coin) ? gap_of (board, coin) : 0;
  return sum;
}

static bool
can_restore_gap (const NimPosition *board, const NimPosition *widened, guint coin)
{
  g_autoptr (GPtrArray) next = list_next (widened);

  for (guint i = 0; i < next->len; i++)
    if (find_mover (widened, next->pdata[i]) == coin + 1
        && gap_of (next->pdata[i], coin) == gap_of (board, coin))
      return oracle_position_value (next->pdata[i]) == oracle_position_value (board);
  return false;
}

static bool
every_widening_is_undone (const NimPosition *board)
{
  g_autoptr (GPtrArray) next = list_next (board);

  for (guint i = 0; i < next->len; i++)
    {
      guint coin = find_mover (board, next->pdata[i]);

      if (gap_of (next->pdata[i], coin) > gap_of (board, coin)
          && !can_restore_gap (board, next->pdata[i], coin))
        return false;
    }
  return board->n_heaps > 1;
}

/* Whether each move, or with @on_heads each that turns two heads, has the value of Nim's move from
 * the head's number to the second coin's. */
static bool
turns_shrink_heaps (const NimPosition *board, bool on_heads)
{
  g_autoptr (GPtrArray) next = list_next (board);
  int n_tried = 0;

  for (guint i = 0; i < next->len; i++)
    {
      guint64 coins = turned (board, next->pdata[i]);
      int head = 63 - __builtin_clzll (coins);
      int other = __builtin_ctzll (coins) < head ? __builtin_ctzll (coins) : 0;

      if (on_heads && !(places (board) >> other & 1))
        continue;
      if (oracle_position_value (next->pdata[i]) != (nim_sum_of_numbers (board) ^ head ^ other))
        return false;
      n_tried++;
    }
  return n_tried > 0;
}

static Finding
judge_turtles (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;
  const int *n = subject->n;
  guint64 shown = turned (subject->beat->position, subject->previewed);
  guint64 first = G_GUINT64_CONSTANT (1) << n[0], second = G_GUINT64_CONSTANT (1) << n[1];
  bool turns_one = shown == first;
  bool turns_two = shown == (first | second) && n[0] > n[1];

  RULE ("turn-one", turns_one);
  RULE ("turn-two", turns_two);
  RULE ("try-head",
        points_out_heaps (subject, NIM_HEAP_LIT) && can_win_with (board, subject->heap));
  if (board->misere)
    return UNKNOWN_SENTENCE;

  int change = oracle_position_value (board) ^ oracle_position_value (subject->previewed);

  RULE ("heads-are-heaps", oracle_position_value (board) == nim_sum_of_numbers (board)
                               && turns_shrink_heaps (board, false));
  RULE ("two-heads-cancel", turns_shrink_heaps (board, true));
  RULE ("head-goes", turns_one && change == n[0]);
  RULE ("head-shrinks", turns_two && change == (n[0] ^ n[1]));
  RULE ("meets-head", places (board) & second);
  return UNKNOWN_SENTENCE;
}

Finding
judge_coins (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;
  const NimPosition *before = subject->beat->position, *after = subject->previewed;
  const int *n = subject->n;

  if (is_game (board, "turtles"))
    return judge_turtles (subject);

  guint mover = find_mover (before, after);

  RULE ("coin-to-square",
        before != after && subject->heap == (int) mover && n[1] == (int) after->heaps[mover]);
  RULE ("coin-button", before != after && n[0] == (int) after->heaps[mover]);
  RULE ("try-coin",
        points_out_heaps (subject, NIM_HEAP_LIT) && can_win_with (board, subject->heap));
  if (board->misere)
    return UNKNOWN_SENTENCE;

  int value = oracle_position_value (board);
  bool changes_value = (value ^ oracle_position_value (after)) == (n[0] ^ n[1]);

  RULE ("coins-are-heaps", is_game (board, "nimble") && value == nim_sum_of_numbers (board));
  RULE ("steps-left", changes_value && n[0] > n[1] && n[0] == (int) before->heaps[mover]
                          && n[1] == (int) after->heaps[mover]);
  RULE ("gaps-are-heaps", board->n_heaps > 1 && value == nim_sum_of_gaps (board));
  RULE ("gap-to-wall",
        subject->heap == 0 && is_far_coin (board, 0) && value == nim_sum_of_gaps (board));
  RULE ("widening-is-undone", every_widening_is_undone (board));
  RULE ("gap-changes",
        changes_value && n[0] == gap_of (before, mover) && n[1] == gap_of (after, mover));
  RULE ("gap-narrows", gap_of (after, mover) < gap_of (before, mover));
  return UNKNOWN_SENTENCE;
}
