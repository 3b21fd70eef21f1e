#include "drill.h"

#include "exercises.h"
#include "signals.h"

struct _NimDrill
{
  GObject parent_instance;

  NimAttempt *attempt;
  NimLearner *learner;
  GRand *dice;

  NimPlan plan;
  int today;
  NimTask *task, *last_task;
  gboolean open; /* no result has been recorded for the task yet */
};

G_DEFINE_FINAL_TYPE (NimDrill, nim_drill, G_TYPE_OBJECT)

static void
record (NimDrill *self, NimResult result)
{
  NimMastery mastery = nim_progress_get_mastery (self->learner);

  if (self->open)
    nim_mastery_record (&mastery, self->plan, result, self->today);
  self->open = FALSE;
  nim_progress_set_mastery (self->learner, &mastery);
}

/* At once, so that skipping the rest does not wipe it out. */
static void
slipped (NimDrill *self, NimMistake mistake)
{
  record (self, NIM_RESULT_WRONG);
  nim_progress_note_mistake (self->learner, mistake);
}

static void
solved (NimDrill *self)
{
  record (self, nim_attempt_was_hinted (self->attempt) ? NIM_RESULT_HINTED : NIM_RESULT_RIGHT);
}

const NimTask *
nim_drill_deal (NimDrill *self, NimSkill skill, int today)
{
  NimMastery mastery = nim_progress_get_mastery (self->learner);
  NimIdeas known = nim_progress_known_ideas (self->learner);

  g_clear_pointer (&self->last_task, nim_task_free);
  self->last_task = self->task;
  self->plan = nim_mastery_plan (&mastery, skill, today, self->dice);
  self->task = nim_exercise_new (self->plan, known, self->dice);

  /* The same board twice running would test only memory. */
  for (guint i = 0; i < 5 && self->last_task
                    && nim_position_equal (self->task->position, self->last_task->position);
       i++)
    {
      nim_task_free (self->task);
      self->task = nim_exercise_new (self->plan, known, self->dice);
    }
  self->today = today;
  self->open = TRUE;
  return self->task;
}

NimPlan
nim_drill_get_plan (NimDrill *self)
{
  return self->plan;
}

void
nim_drill_set_learner (NimDrill *self, NimLearner *learner)
{
  g_set_object (&self->learner, learner);
  self->open = FALSE;
}

static void
nim_drill_finalize (GObject *object)
{
  NimDrill *self = NIM_DRILL (object);

  g_object_unref (self->attempt);
  g_clear_object (&self->learner);
  g_clear_pointer (&self->task, nim_task_free);
  g_clear_pointer (&self->last_task, nim_task_free);
  g_rand_free (self->dice);
  G_OBJECT_CLASS (nim_drill_parent_class)->finalize (object);
}

static void
nim_drill_class_init (NimDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_drill_finalize;
}

static void
nim_drill_init (NimDrill *self)
{
}

NimDrill *
nim_drill_new (NimAttempt *attempt, guint32 seed)
{
  NimDrill *self = g_object_new (NIM_TYPE_DRILL, NULL);

  self->attempt = g_object_ref (attempt);
  self->dice = g_rand_new_with_seed (seed);
  nim_connect (attempt, "slipped", slipped, self);
  nim_connect (attempt, "solved", solved, self);
  return self;
}
