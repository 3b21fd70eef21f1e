/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kinds of task, and what they are written with. */
#pragma once

#include "attempt-private.h"

/* What a game adds to lessons. */
typedef struct NimTaskKit
{
  const NimTaskKind *const *kinds; /* ends with NULL */
  /* The NimCount that a lesson's fact of this name gives for @position; NULL if it has none. The
   * function may be NULL too. */
  GArray *(*measure) (const NimPosition *position, const char *name);
} NimTaskKit;

extern const NimTaskKind nim_task_play, nim_task_win, nim_task_winning_move, nim_task_replies,
    nim_task_predict;
extern const NimTaskKind nim_task_choice, nim_task_refute, nim_task_verdict, nim_task_move_or_none,
    nim_task_all_moves, nim_task_replay;

extern const NimTaskKind nim_task_argument;

/* Those that suit every game. Ends with NULL. */
extern const NimTaskKind *const nim_common_task_kinds[];

/* Whether the task's position is of the sort that its kind works on. */
gboolean nim_task_check_board (const NimTask *task, GError **error);
