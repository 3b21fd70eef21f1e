/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lockstep. Each stage is a game on one heap, whose ending is set by the stages after it. */

#include "columns.h"
#include "stages.h"
#include "theory.h"

GArray *
nim_list_stages (const NimPosition *position)
{
  GArray *stages = g_array_new (FALSE, FALSE, sizeof (NimStage));
  g_autofree NimCount *sizes = g_memdup2 (position->heaps, position->n_heaps * sizeof (NimCount));
  NimAmounts limit = { nim_amounts_of (position).max };
  gboolean ender_wins = !position->misere;

  qsort (sizes, position->n_heaps, sizeof *sizes, nim_count_compare);
  for (guint i = 0; i < position->n_heaps; i++)
    {
      NimStage stage = { sizes[i] - (i > 0 ? sizes[i - 1] : 0) };
      if (stage.length > 0)
        g_array_append_val (stages, stage);
    }

  for (guint i = stages->len; i-- > 0;)
    {
      NimStage *stage = &g_array_index (stages, NimStage, i);

      stage->ender_wins = ender_wins;
      stage->starter_wins = nim_amounts_value (limit, stage->length) != (ender_wins ? 0 : 1);
      ender_wins = !stage->starter_wins;
    }
  return stages;
}

static gboolean
mover_wins (const NimPosition *position)
{
  g_autoptr (GArray) stages = nim_list_stages (position);
  return stages->len > 0 ? g_array_index (stages, NimStage, 0).starter_wins : position->misere;
}

static void
add_winning_move (const NimPosition *position, GArray *moves, guint limit)
{
  g_autoptr (GArray) stages = nim_list_stages (position);
  NimStage stage = g_array_index (stages, NimStage, 0);
  NimMove move = nim_move_take (0, nim_value (position, stage.length - !stage.ender_wins));

  if (stage.starter_wins)
    g_array_append_val (moves, move);
}

const NimTheory nim_theory_stages = { mover_wins, add_winning_move };

/* A set of amounts can strand the game inside a stage, so every depth of cut is worked out. */
static gboolean
mover_wins_by_search (const NimPosition *position)
{
  const NimRules *rules = nim_rules_of (position);
  gboolean wins[NIM_BOARD_MAX_STONES + 1] = { FALSE };
  gboolean ends_heap[NIM_BOARD_MAX_STONES + 1] = { FALSE };
  NimCount room = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    ends_heap[position->heaps[i]] = TRUE;

  for (NimCount cut = nim_position_largest_heap (position) + 1; cut-- > 0;)
    {
      NimCount n_moves = nim_amounts_count_moves (rules->amounts, room);

      wins[cut] = n_moves == 0 && position->misere;
      for (NimCount i = 0; i < n_moves; i++)
        wins[cut] |= !wins[cut + nim_amounts_nth (rules->amounts, i)];
      room = ends_heap[cut] ? 1 : room + 1;
    }
  return wins[0];
}

const NimTheory nim_theory_cuts = { mover_wins_by_search, nim_try_each_move,
                                    .board_sizes_only = TRUE };
