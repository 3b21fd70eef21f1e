/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tasks that work back from the end of a game: along the strip, and through the stages. */

#include <glib/gi18n.h>

#include "columns.h"
#include "stages.h"
#include "tasks.h"

static const NimRules *
rules_of (NimAttempt *attempt)
{
  return nim_rules_of (attempt->task->position);
}

/* The size that is being asked about. */
static NimCount
asked (NimAttempt *attempt)
{
  return attempt->workings.n_marked;
}

static char *
list_sizes_in_reach (NimAttempt *attempt)
{
  GString *list = g_string_new (NULL);

  for (NimCount i = 0; i < nim_amounts_count_moves (rules_of (attempt)->amounts, asked (attempt));
       i++)
    nim_list_add (list, "%llu", asked (attempt) - nim_amounts_nth (rules_of (attempt)->amounts, i));
  return g_string_free_and_steal (list);
}

static void
begin_filling (NimAttempt *attempt)
{
  attempt->view = NIM_VIEW_GROUPS;
  attempt->workings.fills = TRUE;
  attempt->workings.n_marked = nim_amounts_least_heap (rules_of (attempt)->amounts);
}

static void
fill_next (NimAttempt *attempt, NimCount last, const char *reason)
{
  attempt->workings.fills = attempt->workings.n_marked++ < last;
  if (attempt->workings.fills)
    nim_attempt_tell (attempt, NIM_TOPIC_PROGRESS, NIM_NO_SPOTLIGHT, _ ("%s\nNext: %llu."), reason,
                      asked (attempt));
  else
    nim_attempt_tell (attempt, NIM_TOPIC_DONE, (NimSpotlight){ NIM_LOOK_GROUPS, NIM_ALL_COLUMNS },
                      "%s", reason);
}

static void
tell_reach (NimAttempt *attempt, NimTopic topic)
{
  g_autofree char *sizes = list_sizes_in_reach (attempt);

  if (attempt->task->position->n_heaps == 1
      && nim_amounts_count_moves (rules_of (attempt)->amounts, asked (attempt)) == 1)
    {
      nim_attempt_tell (
          attempt, topic, NIM_NO_SPOTLIGHT,
          _ ("From %llu you can only move to %s. If that is an L, you win. If it is a W, you lose."),
          asked (attempt), sizes);
      return;
    }

  nim_attempt_tell (
      attempt, topic, NIM_NO_SPOTLIGHT,
      attempt->task->position->n_heaps == 1
          /* Translators: %s is a list of numbers of stones. */
          ? _ (
              "From %llu you can move to: %s. If any of those is an L, you win by moving there. If all are W, you lose.")
          : _ (
              "From size %llu you can move to these sizes: %s. Look up their values. Which is the first of 0, 1, 2 and so on that is not among them?"),
      asked (attempt), sizes);
}

static void
hint_reach (NimAttempt *attempt)
{
  tell_reach (attempt, NIM_TOPIC_TIP);
}

static NimCount
find_mark (NimAttempt *attempt)
{
  return !nim_lone_heap_loses (attempt->task->position, asked (attempt));
}

static void
check_mark (NimAttempt *attempt, NimCount wins)
{
  const NimRules *rules = rules_of (attempt);
  NimCount size = asked (attempt);
  NimCount take = nim_amounts_least (rules->amounts);

  if ((wins != 0) != find_mark (attempt))
    {
      tell_reach (attempt, NIM_TOPIC_WRONG);
      return;
    }

  while (wins && !nim_lone_heap_loses (attempt->task->position, size - take))
    take = nim_amounts_next (rules->amounts, take);

  g_autofree char *reason =
      wins ? g_strdup_printf (_ ("%llu is a W: take %llu to leave an L."), size, take)
           : g_strdup_printf (_ ("%llu is an L: every move leaves a W."), size);
  fill_next (attempt, attempt->task->position->heaps[0], reason);
}

const NimTaskKind nim_task_strip = {
  "strip",
  NIM_INPUT_W_OR_L,
  nim_need_strip,
  .fixes_view = TRUE,
  .begin = begin_filling,
  .answer = check_mark,
  .hint = hint_reach,
  .solution = find_mark,
};

static NimCount
find_value (NimAttempt *attempt)
{
  return nim_value (attempt->task->position, asked (attempt));
}

static void
check_value (NimAttempt *attempt, NimCount value)
{
  g_autofree char *reason =
      g_strdup_printf (_ ("Size %llu has value %llu."), asked (attempt), value);

  if (value == find_value (attempt))
    fill_next (attempt, nim_position_largest_heap (attempt->task->position), reason);
  else
    tell_reach (attempt, NIM_TOPIC_WRONG);
}

/* The strip of values shows no more than this of a short period. */
static gboolean
is_short (const NimTask *task)
{
  return nim_position_largest_heap (task->position) < 24;
}

const NimTaskKind nim_task_values = {
  "values",
  NIM_INPUT_NUMBER,
  nim_need_values,
  .fixes_view = TRUE,
  .can_be_done = is_short,
  .begin = begin_filling,
  .answer = check_value,
  .hint = hint_reach,
  .solution = find_value,
};

static gboolean
has_stage (const NimTask *task)
{
  g_autoptr (GArray) stages = nim_list_stages (task->position);
  return task->target > 0 && task->target <= stages->len;
}

static void
tell_how_to_measure (NimAttempt *attempt, NimTopic topic)
{
  nim_attempt_tell (
      attempt, topic, NIM_NO_SPOTLIGHT,
      attempt->task->target == 1
          ? _ ("The first stage lasts until the smallest heap runs out.")
          : _ ("A later stage runs from the end of one heap to the end of the next larger. "
               "Its length is the difference between their sizes."));
}

static NimCount
find_length (NimAttempt *attempt)
{
  g_autoptr (GArray) stages = nim_list_stages (attempt->task->position);
  return g_array_index (stages, NimStage, attempt->task->target - 1).length;
}

static void
check_length (NimAttempt *attempt, NimCount length)
{
  if (length == find_length (attempt))
    nim_attempt_tell (attempt, NIM_TOPIC_RIGHT, (NimSpotlight){ NIM_LOOK_GROUPS },
                      _ ("Stage %llu has length %llu."), attempt->task->target, length);
  else
    tell_how_to_measure (attempt, NIM_TOPIC_WRONG);
}

static void
hint_length (NimAttempt *attempt)
{
  tell_how_to_measure (attempt, NIM_TOPIC_TIP);
}

const NimTaskKind nim_task_stage = {
  "stage",
  NIM_INPUT_NUMBER,
  nim_need_stages,
  .fixes_view = TRUE,
  .can_be_done = has_stage,
  .answer = check_length,
  .hint = hint_length,
  .solution = find_length,
};
