/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "task-forms.h"

#include <glib/gi18n.h>

#include "legal-moves.h"
#include "task-kinds.h"

const NimTaskForm nim_task_forms[] = {
  { "winning-move", N_ ("Find a Winning Move"), N_ ("Make a winning move.") },
  { "move-or-none", N_ ("Is There a Winning Move?"), N_ ("Make a winning move, if there is one.") },
  { "all-moves", N_ ("Find Every Winning Move"), N_ ("Find every winning move."), "3 5 7" },
  { "predict", N_ ("Say Who Wins"), N_ ("Who can be sure of winning?") },
  { "win", N_ ("Beat the Computer"), N_ ("Beat the computer."), .has_starter = TRUE },
  { "play", N_ ("Play a Game"), N_ ("Play to the end."), .has_starter = TRUE },
  { "choice", N_ ("Multiple Choice"), N_ ("Which of these is true?"), .is_fixed = TRUE },
  { "replies", N_ ("Try Losing Moves"), N_ ("Try some moves, and watch how each is answered."),
    "1 2 3", .target = N_ ("Moves to Try") },
  { "split", N_ ("Split a Heap into Groups"), N_ ("Which groups make this heap?"), "13" },
  { "mark", N_ ("Mark the Leftovers"), N_ ("Mark each group that has no partner."),
    .view = "groups" },
  { "digits", N_ ("Write a Heap in Binary"), N_ ("Write this heap in binary."), "11", "groups" },
  { "nim-sum", N_ ("Work Out the Nim-Sum"), N_ ("What is the nim-sum of these heaps?") },
  { "add-heap", N_ ("Add a Heap"),
    N_ ("Fill the empty heap so that the first player loses. How many stones does it need?") },
  { "remainder", N_ ("Find the Remainder"), N_ ("Make full rounds. How many stones remain?"),
    "14 max=3" },
  { "strip", N_ ("Mark Wins and Losses"), N_ ("Mark each tile W or L."), "8 take=1,3,4", "groups" },
  { "verdict", N_ ("Judge a Game for Three or More"), N_ ("It is your turn. How do you stand?"),
    "count=10 players=3" },

  { "argument", N_ ("Build an Argument"), .is_fixed = TRUE },
  { "coach", N_ ("Coach the Fox"), .is_fixed = TRUE },
  { "cover", N_ ("Work Out a Covered Heap") },
  { "leave", N_ ("Leave a Number of Stones"), .target = N_ ("Stones to Leave") },
  { "merge", N_ ("Join the Groups") },
  { "read", N_ ("Read a Heap in Binary") },
  { "refute", N_ ("Break a False Statement"), .is_fixed = TRUE },
  { "replay", N_ ("Follow a Recorded Game"), .is_fixed = TRUE },
  { "round", N_ ("Find the Size of a Round") },
  { "row-values", N_ ("Work Out the Values of Rows"), .target = N_ ("First Row to Ask About") },
  { "stage", N_ ("Measure a Stage"), .target = N_ ("Number of the Stage") },
  { "sweep", N_ ("Find the Queen’s Losing Squares") },
  { "turning-point", N_ ("Find the Turning Point"), .is_fixed = TRUE },
  { "values", N_ ("Work Out the Values") },
  { NULL, N_ ("Unknown Task"), .is_fixed = TRUE },
};

const NimTaskForm *
nim_task_form_find (const char *kind)
{
  const NimTaskForm *form = nim_task_forms;

  while (form->kind && g_strcmp0 (form->kind, kind) != 0)
    form++;
  return form;
}

static const char *
explain_choice (const NimTask *task)
{
  for (guint i = 0; i < task->options->len; i++)
    if (nim_task_option (task, i)->right)
      return _ ("The question needs a wrong answer too.");
  return _ ("No answer is marked as right.");
}

static char *
explain_replies (const NimTask *task)
{
  NimCount n_moves = nim_count_moves (task->position);

  if (nim_mover_wins (task->position))
    return g_strdup (_ ("This needs a board where every move loses, and here a move wins."));
  if (task->target == 0)
    return g_strdup (_ ("Choose how many moves to try."));
  return g_strdup_printf (ngettext ("This board has only %llu move to try.",
                                    "This board has only %llu moves to try.",
                                    (unsigned long) n_moves),
                          n_moves);
}

char *
nim_task_explain_impossible (const NimTask *task)
{
  if (task->kind == &nim_task_replies)
    return explain_replies (task);
  if (task->kind == &nim_task_choice)
    return g_strdup (explain_choice (task));
  if (task->kind == &nim_task_winning_move)
    return g_strdup (
        _ ("This asks for a winning move, and there is none. Change the board or the task."));
  if (task->kind == &nim_task_all_moves)
    return g_strdup (_ ("This board has too many winning moves to find them all."));
  if (task->kind == &nim_task_win)
    return g_strdup (
        task->starts == NIM_STARTS_LEARNER
            ? _ ("Pupils cannot be sure of winning if they start. Change the board or who starts.")
            : _ ("The computer wins if it starts. Change the board or who starts."));
  return g_strdup (_ ("This task cannot be done on this board. Change the board or the task."));
}
