/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "resistance.h"

#include "analysis.h"
#include "legal-moves.h"

/* More replies than a board has with a reach of 1, so that only a longer reach is sampled. */
#define MOST_COUNTED_REPLIES 8192
#define SAMPLED_REPLIES 256
#define MOST_MOVES_FOR_LENGTH 100000

/* Nobody overlooks a move that ends the game, however many others there are. */
static gboolean
can_be_finished (const NimPosition *position, const GArray *winning)
{
  for (guint i = 0; i < winning->len; i++)
    {
      g_autoptr (NimPosition) after =
          nim_move_apply (position, g_array_index (winning, NimMove, i));

      if (nim_position_is_over (after))
        return TRUE;
    }
  return FALSE;
}

static double
share_of_winning_replies (const NimPosition *after, GRand *dice)
{
  NimCount n_replies = nim_count_moves (after);

  /* Losing on the spot is worse than any chance at all. */
  if (n_replies == 0)
    return 3;

  if (n_replies <= MOST_COUNTED_REPLIES)
    {
      g_autoptr (GArray) winning = nim_winning_moves (after, G_MAXUINT);
      return winning->len / (double) n_replies + can_be_finished (after, winning);
    }

  g_autoptr (GArray) sample = nim_sample_moves (after, SAMPLED_REPLIES, dice);
  guint n_winning = 0;
  for (guint i = 0; i < sample->len; i++)
    n_winning += nim_move_wins (after, g_array_index (sample, NimMove, i)) != FALSE;
  return n_winning / (double) sample->len;
}

typedef struct
{
  GHashTable *lengths;
  guint moves_left; /* once it is 0, the lengths mean nothing */
} Measure;

/* The moves that are left when the winner hurries and the loser stalls. */
static guint
measure_length (Measure *measure, const NimPosition *position)
{
  if (nim_position_is_over (position))
    return 0;

  g_autoptr (GBytes) key = nim_position_key (position);
  guint length = GPOINTER_TO_UINT (g_hash_table_lookup (measure->lengths, key));
  if (length > 0)
    return length;

  gboolean wins = nim_mover_wins (position);
  for (NimMove move = NIM_NO_MOVE; measure->moves_left > 0 && nim_move_next (position, &move);)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, move);

      measure->moves_left--;
      if (wins && nim_mover_wins (after))
        continue;

      guint through = 1 + measure_length (measure, after);
      if (length == 0 || (wins ? through < length : through > length))
        length = through;
    }
  g_hash_table_insert (measure->lengths, g_steal_pointer (&key), GUINT_TO_POINTER (length));
  return length;
}

/* Where the game is too large to measure, the stones that are left stand for its length. */
static NimMove
choose_longest (const NimPosition *position, GArray *moves)
{
  g_autoptr (GHashTable) lengths =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Measure measure = { lengths, moves->len > 1 ? MOST_MOVES_FOR_LENGTH : 0 };
  NimMove longest = g_array_index (moves, NimMove, 0);
  NimMove fullest = longest;
  guint most_length = 0;
  NimCount most_stones = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      NimMove move = g_array_index (moves, NimMove, i);
      g_autoptr (NimPosition) after = nim_move_apply (position, move);
      guint length = measure_length (&measure, after);

      if (length > most_length)
        longest = move;
      if (nim_position_total (after) > most_stones)
        fullest = move;
      most_length = MAX (most_length, length);
      most_stones = MAX (most_stones, nim_position_total (after));
    }
  return measure.moves_left > 0 ? longest : fullest;
}

NimMove
nim_choose_resistance (const NimPosition *position, GArray *candidates, GRand *dice)
{
  g_autoptr (GArray) hardest = g_array_new (FALSE, FALSE, sizeof (NimMove));
  double least_share = G_MAXDOUBLE;

  for (guint i = 0; i < candidates->len; i++)
    {
      NimMove move = g_array_index (candidates, NimMove, i);
      g_autoptr (NimPosition) after = nim_move_apply (position, move);
      double share = share_of_winning_replies (after, dice);

      if (share < least_share)
        g_array_set_size (hardest, 0);
      if (share <= least_share)
        g_array_append_val (hardest, move);
      least_share = MIN (least_share, share);
    }
  return choose_longest (position, hardest);
}
