/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "task-kinds.h"

#include <glib/gi18n.h>

#include "task-turning-point.h"
#include "vary.h"

const NimTaskKind *const nim_common_task_kinds[] = {
  &nim_task_play,         &nim_task_win,
  &nim_task_winning_move, &nim_task_replies,
  &nim_task_predict,      &nim_task_choice,
  &nim_task_refute,       &nim_task_verdict,
  &nim_task_move_or_none, &nim_task_all_moves,
  &nim_task_replay,       &nim_task_turning_point,
  &nim_task_argument,     NULL,
};

gboolean
nim_task_check_board (const NimTask *task, GError **error)
{
  const NimPosition *position = task->position;

  if (nim_position_is_over (position) && task->kind != &nim_task_choice
      && task->kind != &nim_task_argument)
    return nim_refuse (error, _ ("A task needs a position with a move to make."));
  if (task->fresh
      && (!(task->fresh == NIM_FRESH_WHOLE_GROUPS ? nim_can_vary : nim_can_freshen) (position)
          || task->kind->has_options || task->kind == &nim_task_replay
          || task->kind == &nim_task_turning_point || task->reason))
    return nim_refuse (error, _ ("This task cannot have fresh positions."));
  if (task->scaffold == NIM_SCAFFOLD_GRID
      && (position->n_heaps > NIM_GRID_MAX_HEAPS
          || nim_position_largest_heap (position) > NIM_GRID_MAX_STONES))
    return nim_refuse (error, _ ("A grid has room for heaps of up to %d, and %d of them."),
                       NIM_GRID_MAX_STONES, NIM_GRID_MAX_HEAPS);
  if (task->kind->check_board)
    return task->kind->check_board (position, error);
  if (task->kind->players == NIM_FOR_MANY && position->players == 2)
    return nim_refuse (error, _ ("This task needs three or more players."));
  if ((task->kind->players == NIM_FOR_TWO || task->starts != NIM_STARTS_LEARNER)
      && position->players > 2)
    return nim_refuse (error, _ ("This task needs a game for two players."));
  return TRUE;
}
