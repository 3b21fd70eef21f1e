#include <glib/gi18n.h>

#include "analysis.h"
#include "columns.h"
#include "lesson.h"
#include "notation.h"
#include "task-kinds.h"

static gboolean
holds (const NimFact *fact)
{
  const NimPosition *position = fact->position;

  switch (fact->kind)
    {
    case NIM_FACT_VERDICT:
      return nim_mover_verdict (position) == fact->value;
    case NIM_FACT_NIM_SUM:
      return nim_columns_tally (position).nim_sum == fact->value;
    case NIM_FACT_REMAINDER:
      return nim_position_family (position) == NIM_FAMILY_ROUNDS
             && nim_heap_value (position, 0) == fact->value;
    case NIM_FACT_GROUPS:
      return position->n_heaps == 1 && position->heaps[0] == fact->value;
    }
  return FALSE;
}

static gboolean
solve (const NimPosition *position, int line, GStrvBuilder *faults)
{
  g_autoptr (GError) error = NULL;

  if (!nim_solve (position, NULL, &error))
    g_strv_builder_take (faults, g_strdup_printf (_ ("Line %d: %s"), line, error->message));
  return error == NULL;
}

static void
check_step (const NimStep *step, GStrvBuilder *faults)
{
  for (guint i = 0; i < step->tasks->len; i++)
    {
      const NimTask *task = nim_step_task (step, i);

      if (solve (task->position, task->line, faults) && task->kind->can_be_done
          && !task->kind->can_be_done (task))
        g_strv_builder_take (faults,
                             g_strdup_printf (_ ("Line %d: The task cannot be done."), task->line));
      if (!nim_view_is_taught (task->view, step->ideas))
        g_strv_builder_take (
            faults, g_strdup_printf (_ ("Line %d: The view has not been taught yet."), task->line));
    }
}

GStrv
nim_lesson_check (const NimLesson *lesson)
{
  g_autoptr (GStrvBuilder) faults = g_strv_builder_new ();

  for (guint i = 0; i < lesson->facts->len; i++)
    {
      const NimFact *fact = g_ptr_array_index (lesson->facts, i);
      g_autofree char *position = nim_position_to_text (fact->position);

      if (solve (fact->position, fact->line, faults) && !holds (fact))
        g_strv_builder_take (faults, g_strdup_printf (_ ("Line %d: This is not true of “%s”."),
                                                      fact->line, position));
    }
  for (guint i = 0; i < lesson->steps->len; i++)
    check_step (nim_lesson_step (lesson, i), faults);
  return g_strv_builder_end (faults);
}
