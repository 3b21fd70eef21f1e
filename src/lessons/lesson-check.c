/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "lesson-check.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "notation.h"
#include "task-kinds.h"

#define MOST_COUNTED_MOVES 1000
#define MOST_SECONDS 8

typedef struct
{
  GArray *faults;
  GCancellable *cancellable;
  gint64 deadline; /* 0 once it has passed */
  char *(*explain) (const NimTask *task);
} Check;

static gboolean
measures (const NimPosition *position, const char *name, const NimCount *numbers, guint n_numbers)
{
  const NimTaskKit *kit = position->game->tasks;
  g_autoptr (GArray) found = kit && kit->measure ? kit->measure (position, name) : NULL;

  return found && found->len == n_numbers
         && memcmp (found->data, numbers, n_numbers * sizeof *numbers) == 0;
}

static gboolean
has_winning_moves (const NimPosition *position, NimCount count)
{
  g_autoptr (GArray) moves = nim_winning_moves (position, MOST_COUNTED_MOVES + 1);
  return moves->len == count && count <= MOST_COUNTED_MOVES;
}

static gboolean
holds (const NimFact *fact)
{
  const NimPosition *position = fact->position;
  NimCount value = 0;

  switch (fact->kind)
    {
    case NIM_FACT_VERDICT:
      return nim_mover_verdict (position) == fact->value;
    case NIM_FACT_NOT_VERDICT:
      return nim_mover_verdict (position) != fact->value;
    case NIM_FACT_NIM_SUM:
      return !nim_traits (position).searched && nim_columns_tally (position).nim_sum == fact->value;
    case NIM_FACT_REMAINDER:
      return measures (position, "remainder", &fact->value, 1);
    case NIM_FACT_VALUE:
      if (position->game->keyword && nim_find_value (position, &value))
        return value == fact->value;
      return measures (position, "value", &fact->value, 1);
    case NIM_FACT_GROUPS:
      return position->n_heaps == 1 && position->heaps[0] == fact->value;
    case NIM_FACT_STAGES:
      return measures (position, "stages", fact->lengths->heaps, fact->lengths->n_heaps);
    case NIM_FACT_WINNING_MOVES:
      return has_winning_moves (position, fact->value);
    }
  return FALSE;
}

static gboolean
solve (Check *check, const NimPosition *position, int line)
{
  g_autoptr (GError) error = NULL;

  if (check->deadline > 0 && g_get_monotonic_time () > check->deadline)
    {
      nim_faults_add (
          check->faults, line,
          _ ("Checking stopped here, at the limit of %d seconds. Use fewer or smaller positions that need search."),
          MOST_SECONDS);
      check->deadline = 0;
    }
  if (check->deadline > 0 && !nim_solve (position, check->cancellable, &error))
    nim_faults_add (check->faults, line, "%s", error->message);
  return check->deadline > 0 && !error;
}

static void
check_task (Check *check, const NimStep *step, const NimTask *task)
{
  gboolean solved = solve (check, task->position, task->line);

  for (guint i = 0; i < task->options->len; i++)
    if (nim_task_option (task, i)->position)
      solved &= solve (check, nim_task_option (task, i)->position, task->line);

  if (solved && task->kind->can_be_done && !task->kind->can_be_done (task))
    {
      g_autofree char *reason = check->explain (task);
      nim_faults_add (check->faults, task->line, "%s", reason);
    }
  if (!nim_view_is_taught (task->view, step->ideas))
    nim_faults_add (check->faults, task->line, _ ("The view has not been taught yet."));
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return ((const NimFault *) a)->line - ((const NimFault *) b)->line;
}

gboolean
nim_lesson_check_explaining (const NimLesson *lesson, GArray *faults,
                             char *(*explain) (const NimTask *task), GCancellable *cancellable)
{
  Check check = { faults, cancellable, g_get_monotonic_time () + MOST_SECONDS * G_TIME_SPAN_SECOND,
                  explain };

  for (guint i = 0; i < lesson->facts->len; i++)
    {
      const NimFact *fact = g_ptr_array_index (lesson->facts, i);
      g_autofree char *whole = nim_position_to_quote (fact->position);
      g_autofree char *position = g_utf8_truncate_middle (whole, 80);

      if (solve (&check, fact->position, fact->line) && !holds (fact))
        nim_faults_add (faults, fact->line,
                        fact->kind == NIM_FACT_NOT_VERDICT
                            ? _ ("“%s” does not break the statement.")
                            : _ ("This is not true of “%s”."),
                        position);
    }
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const NimStep *step = nim_lesson_step (lesson, i);

      for (guint j = 0; j < step->tasks->len; j++)
        check_task (&check, step, nim_step_task (step, j));
      if (step->easier)
        check_task (&check, step, step->easier);
    }
  g_array_sort (faults, compare_lines);
  return check.deadline > 0;
}

static char *
say_impossible (const NimTask *task)
{
  return g_strdup (_ ("The task cannot be done."));
}

void
nim_lesson_check (const NimLesson *lesson, GArray *faults, GCancellable *cancellable)
{
  nim_lesson_check_explaining (lesson, faults, say_impossible, cancellable);
}
