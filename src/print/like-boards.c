/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "like-boards.h"

#include "analysis.h"
#include "columns.h"

/* More would not fit in a class's key. */
#define MOST_WINNING_MOVES 3

static gboolean
must_give_back (const NimPosition *position)
{
  if (position->n_heaps < 3 || !nim_traits (position).has_columns)
    return FALSE;

  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
  for (guint i = 0; i < moves->len; i++)
    {
      NimMove move = g_array_index (moves, NimMove, i);

      if ((nim_value_after (position, move) & ~nim_value_before (position, move)) == 0)
        return FALSE;
    }
  return TRUE;
}

NimOutcome
nim_board_outcome (const NimPosition *position)
{
  NimVerdict verdict = nim_mover_verdict (position);

  if (verdict == NIM_VERDICT_WINS)
    return must_give_back (position) ? NIM_OUTCOME_WON_GIVING_BACK : NIM_OUTCOME_WON;
  return verdict == NIM_VERDICT_DEPENDS ? NIM_OUTCOME_DEPENDS : NIM_OUTCOME_LOST;
}

static guint
count_heaps_of (const NimPosition *position, NimCount size)
{
  guint count = 0;
  for (guint i = 0; i < position->n_heaps; i++)
    count += position->heaps[i] == size;
  return count;
}

gboolean
nim_is_same_puzzle (const NimPosition *a, const NimPosition *b)
{
  if (nim_traits (a).ordered && a->game == b->game)
    {
      g_autoptr (GBytes) a_key = nim_position_key (a);
      g_autoptr (GBytes) b_key = nim_position_key (b);

      return g_bytes_equal (a_key, b_key);
    }
  for (guint i = 0; i < a->n_heaps; i++)
    if (count_heaps_of (a, a->heaps[i]) != count_heaps_of (b, a->heaps[i]))
      return FALSE;
  return a->n_heaps == b->n_heaps && nim_position_same_game (a, b);
}

static gboolean
has_twins (const NimPosition *position)
{
  for (guint i = 0; i < position->n_heaps; i++)
    if (count_heaps_of (position, position->heaps[i]) > 1)
      return TRUE;
  return FALSE;
}

/* Among three heaps or more, two equal ones make a board easier, and a larger group harder. */
static gboolean
is_as_hard (const NimPosition *board, const NimPosition *model)
{
  if (board->n_heaps < 3)
    return TRUE;
  if (!nim_traits (board).ordered && has_twins (board) && !has_twins (model))
    return FALSE;
  return !nim_traits (board).has_columns
         || MAX (nim_columns_tally (board).top, 2) == MAX (nim_columns_tally (model).top, 2);
}

static gboolean
can_stand_in (const NimPosition *board, const NimPosition *model)
{
  if (nim_position_is_over (board) || !nim_position_check_fits_board (board, NULL)
      || !nim_solve (board, NULL, NULL) || !is_as_hard (board, model))
    return FALSE;

  /* A row can be split from either end, and the key lists the two as one. */
  guint most = nim_traits (board).most_heaps > 0 ? 2 * MOST_WINNING_MOVES : MOST_WINNING_MOVES;
  g_autoptr (GArray) moves = nim_winning_moves (board, most + 1);
  return moves->len <= most || nim_is_same_puzzle (board, model);
}

/* Counts through the sizes from @least to @most, with the heaps as digits. */
static gboolean
next_heaps (NimCount *heaps, const NimCount *least, const NimCount *most, guint n_heaps)
{
  for (guint i = 0; i < n_heaps; i++)
    {
      if (heaps[i]++ < most[i])
        return TRUE;
      heaps[i] = least[i];
    }
  return FALSE;
}

static gboolean
is_sorted (const NimCount *heaps, guint n_heaps)
{
  for (guint i = 1; i < n_heaps; i++)
    if (heaps[i] < heaps[i - 1])
      return FALSE;
  return TRUE;
}

NimLikeBoards
nim_like_boards_find (const NimPosition *model)
{
  NimTraits traits = nim_traits (model);
  /* A pupil's search grows quickly with the board. */
  NimCount leeway = traits.searched ? 1 : MAX (2, nim_position_largest_heap (model) / 5);
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };
  NimCount least[NIM_BOARD_MAX_HEAPS] = { 0 };
  NimCount most[NIM_BOARD_MAX_HEAPS] = { 0 };
  NimLikeBoards boards;

  for (guint i = 0; i < NIM_N_OUTCOMES; i++)
    boards.with[i] = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);

  memcpy (heaps, model->heaps, model->n_heaps * sizeof *heaps);
  if (!traits.ordered)
    qsort (heaps, model->n_heaps, sizeof *heaps, nim_count_compare);
  for (guint i = 0; i < model->n_heaps; i++)
    {
      most[i] = heaps[i] + leeway;
      heaps[i] = least[i] = heaps[i] > leeway ? heaps[i] - leeway : 1;
    }

  do
    {
      g_autoptr (NimPosition) board = traits.ordered || is_sorted (heaps, model->n_heaps)
                                          ? nim_position_redraw (model, heaps, NULL)
                                          : NULL;

      /* Numbers that had to be mended give a board that has its own turn. */
      if (board && nim_position_has_heaps (board, heaps, model->n_heaps)
          && can_stand_in (board, model))
        g_ptr_array_add (boards.with[nim_board_outcome (board)], nim_position_ref (board));
    }
  while (next_heaps (heaps, least, most, model->n_heaps));
  return boards;
}

void
nim_like_boards_clear (NimLikeBoards *boards)
{
  for (guint i = 0; i < NIM_N_OUTCOMES; i++)
    g_clear_pointer (&boards->with[i], g_ptr_array_unref);
}
