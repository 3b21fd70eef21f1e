/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "vary.h"

#include "analysis.h"
#include "columns.h"
#include "legal-moves.h"
#include "words.h"

#define MOST_DRAWS 3000
#define SMALLEST_SEARCHED_MODEL 10 /* in stones; less has too few boards under it */
#define LARGEST_SEARCHED_MODEL 36
#define FEWEST_STONES 5
#define LONGEST_WALK 3

gboolean
nim_can_vary (const NimPosition *model)
{
  return !nim_traits (model).searched;
}

static gboolean
has_method (const NimPosition *position)
{
  return position->game->has_method && position->game->has_method (position);
}

gboolean
nim_can_freshen (const NimPosition *model)
{
  NimCount total = nim_position_total (model);

  return nim_can_vary (model)
         || (has_method (model) && total >= SMALLEST_SEARCHED_MODEL
             && total <= LARGEST_SEARCHED_MODEL);
}

static NimCount
roll (GRand *dice, NimCount least, NimCount most)
{
  return most <= least ? most
                       : least + (NimCount) g_rand_int_range (dice, 0, (gint32) (most - least + 1));
}

static NimPosition *
draw (const NimPosition *model, gboolean choosy, GRand *dice)
{
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  for (guint i = 0; i < model->n_heaps; i++)
    {
      /* Shuffled, so that the heap to change is not always in one place. */
      guint place =
          nim_traits (model).ordered ? i : (guint) g_rand_int_range (dice, 0, (gint32) i + 1);

      heaps[i] = heaps[place];
      heaps[place] = roll (dice,
                           model->n_heaps == 1 ? (model->heaps[i] + 1) / 2
                                               : MAX (model->heaps[i] / (choosy ? 2 : 3), 1),
                           model->heaps[i]);
    }

  return nim_position_redraw (model, heaps, dice);
}

static void
advance (NimPosition **position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (*position, move);
  nim_position_set (position, after);
}

/* A few random moves on from @model, whose search covers it. Lost boards are too rare to be met by
 * chance, so a winning move makes one. */
static NimPosition *
draw_by_moves (const NimPosition *model, gboolean lost, GRand *dice)
{
  g_autoptr (NimPosition) here = nim_position_ref (model);

  for (NimCount n = roll (dice, 1, LONGEST_WALK); n > 0 && !nim_position_is_over (here); n--)
    advance (&here, nim_nth_move (here, roll (dice, 0, nim_count_moves (here) - 1)));
  if (!has_method (here) || 3 * nim_position_total (here) < nim_position_total (model))
    return NULL;

  g_autoptr (GArray) wins = lost ? nim_winning_moves (here, 1) : NULL;
  if (wins && wins->len > 0)
    advance (&here, g_array_index (wins, NimMove, 0));
  return has_method (here) && nim_position_total (here) >= FEWEST_STONES
             ? nim_position_shrink (here, here->heaps)
             : NULL;
}

static gboolean
has_whole_group_win (const NimPosition *position)
{
  NimCount nim_sum = nim_columns_tally (position).nim_sum;

  for (guint i = 0; i < position->n_heaps; i++)
    if ((nim_heap_value (position, i) & nim_sum) == nim_sum)
      return nim_mover_wins (position);
  return FALSE;
}

static gboolean
is_wanted (const NimPosition *position, NimWant want)
{
  g_autoptr (GArray) moves = want == NIM_WANT_SEVERAL_WINS ? nim_winning_moves (position, 2) : NULL;

  if (moves)
    return moves->len > 1;
  if (want == NIM_WANT_WHOLE_GROUPS)
    return has_whole_group_win (position);
  return want == NIM_WANT_ANY || nim_mover_wins (position) == (want == NIM_WANT_WON);
}

static gboolean
tempts (const NimPosition *position, NimMistake mistake)
{
  for (NimMove move = NIM_NO_MOVE; mistake != NIM_MISTAKE_NONE && nim_move_next (position, &move);)
    if (nim_diagnose (position, move, NIM_ALL_IDEAS) == mistake)
      return TRUE;
  return mistake == NIM_MISTAKE_NONE;
}

/* Two equal heaps cancel, which leaves a smaller puzzle than was asked for. */
static gboolean
has_twins (const NimPosition *position)
{
  for (guint i = 0; i < position->n_heaps && position->n_heaps > 2; i++)
    for (guint j = 0; j < i; j++)
      if (position->heaps[i] > 1 && position->heaps[i] == position->heaps[j])
        return TRUE;
  return FALSE;
}

NimPosition *
nim_vary (const NimPosition *model, NimWant want, NimMistake mistake, GRand *dice)
{
  g_return_val_if_fail (nim_can_freshen (model) && nim_position_check_fits_board (model, NULL),
                        NULL);

  gboolean searched = !nim_can_vary (model);

  if (searched && !nim_solve (model, NULL, NULL))
    return NULL;

  for (guint i = 0; i < MOST_DRAWS; i++)
    {
      /* Some games are lost only with a small heap, or only with equal ones. */
      gboolean choosy = i < MOST_DRAWS / 10;
      g_autoptr (NimPosition) position = searched
                                             ? draw_by_moves (model, want == NIM_WANT_LOST, dice)
                                             : draw (model, choosy, dice);

      if (!position || (choosy && !searched && has_twins (position)))
        continue;
      if (!nim_position_is_over (position) && is_wanted (position, want)
          && tempts (position, mistake))
        return g_steal_pointer (&position);
    }
  return NULL;
}
