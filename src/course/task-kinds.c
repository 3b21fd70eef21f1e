#include "task-kinds.h"

#include <glib/gi18n.h>

static const NimTaskKind *const kinds[] = {
  &nim_task_play,    &nim_task_win,   &nim_task_winning_move, &nim_task_replies,
  &nim_task_predict, &nim_task_merge, &nim_task_split,        &nim_task_digits,
  &nim_task_leave,   &nim_task_mark,  &nim_task_read,         &nim_task_nim_sum,
  &nim_task_cover,   &nim_task_round, &nim_task_remainder,
};

const NimTaskKind *
nim_task_kind_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i]->name, name))
      return kinds[i];
  return NULL;
}

gboolean
nim_task_check_board (const NimTask *task, GError **error)
{
  const NimPosition *position = task->position;
  NimBoardNeed need = task->kind->board;
  NimFamily family = nim_position_family (position);
  gboolean rounds = family == NIM_FAMILY_ROUNDS;
  gboolean lone = position->n_heaps == 1 && family == NIM_FAMILY_PLAIN;
  gboolean pairs =
      family == NIM_FAMILY_PLAIN || family == NIM_FAMILY_MIRROR || family == NIM_FAMILY_REMAINDERS;

  if (nim_position_is_over (position))
    return nim_refuse (error, _ ("A task needs a position with a move to make."));
  if (need == NIM_BOARD_TWO_SIDED && position->rules.players > 2)
    return nim_refuse (error, _ ("This task needs a game for two players."));
  if (need == NIM_BOARD_COLUMNS && !pairs)
    return nim_refuse (error, _ ("This task needs plain heaps, or several with a limit."));
  if (need == NIM_BOARD_ROUNDS && !rounds)
    return nim_refuse (error, _ ("This task needs one heap with a limit."));
  if ((need == NIM_BOARD_LONE || need == NIM_BOARD_SMALL_LONE) && !lone)
    return nim_refuse (error, _ ("This task needs one heap with no limit."));
  if (need == NIM_BOARD_SMALL_LONE && position->heaps[0] > NIM_MAX_BUNCHED_STONES)
    return nim_refuse (error, _ ("This task needs a heap no larger than %d."),
                       NIM_MAX_BUNCHED_STONES);
  return TRUE;
}
