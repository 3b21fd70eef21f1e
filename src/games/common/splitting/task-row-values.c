/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The learner fills in the strip of values, from the task's target up to its longest row. */

#include <glib/gi18n.h>

#include "row-words.h"
#include "splitting.h"
#include "task-kinds.h"

#define LONGEST_ROW 12

static NimCount
asked (NimAttempt *attempt)
{
  return attempt->workings.n_marked;
}

static gboolean
need_rows (const NimPosition *position, GError **error)
{
  return (position->game->tasks == &nim_rows_tasks && !position->misere
          && nim_position_largest_heap (position) <= LONGEST_ROW)
         || nim_refuse (
             error,
             _ ("This task needs “kayles”, “octal” or “grundy”, with rows of up to %d and no “misere”."),
             LONGEST_ROW);
}

static gboolean
has_row_to_ask (const NimTask *task)
{
  return task->target <= nim_position_largest_heap (task->position);
}

static void
begin (NimAttempt *attempt)
{
  attempt->view = NIM_VIEW_STONES;
  attempt->workings.fills = TRUE;
  attempt->workings.n_marked = attempt->task->target;
}

static NimCount
find_value (NimAttempt *attempt)
{
  return nim_rows_value (attempt->task->position, asked (attempt));
}

static void
tell_values_left (NimAttempt *attempt, NimTopic topic)
{
  g_autofree char *left =
      nim_claim_write (nim_rows_claim_values_left (attempt->task->position, asked (attempt)));
  g_autofree char *text = nim_join_sentences (
      left, _ ("Count 0, 1, 2 and so on: which is the first that no move leaves?"), NULL);

  nim_attempt_tell (attempt, topic, NIM_NO_SPOTLIGHT, "%s", text);
}

static void
hint (NimAttempt *attempt)
{
  tell_values_left (attempt, NIM_TOPIC_TIP);
}

static void
check_value (NimAttempt *attempt, NimCount value)
{
  if (value != find_value (attempt))
    {
      tell_values_left (attempt, NIM_TOPIC_WRONG);
      return;
    }

  g_autofree char *result =
      g_strdup_printf (_ ("A row of %llu has value %llu."), asked (attempt), value);

  attempt->workings.fills =
      attempt->workings.n_marked++ < nim_position_largest_heap (attempt->task->position);
  if (attempt->workings.fills)
    nim_attempt_tell (attempt, NIM_TOPIC_PROGRESS, NIM_NO_SPOTLIGHT, _ ("%s\nNext: a row of %llu."),
                      result, asked (attempt));
  else
    nim_attempt_tell (
        attempt, NIM_TOPIC_DONE,
        (NimSpotlight){ NIM_LOOK_STONES, NIM_NO_COLUMNS_YET, .n_marked = asked (attempt) }, "%s",
        result);
}

static const NimTaskKind row_values = {
  "row-values",
  NIM_INPUT_NUMBER,
  need_rows,
  .fixes_view = TRUE,
  .can_be_done = has_row_to_ask,
  .begin = begin,
  .answer = check_value,
  .hint = hint,
  .solution = find_value,
};

const NimTaskKit nim_rows_tasks = { (const NimTaskKind *const[]){ &row_values, NULL } };
