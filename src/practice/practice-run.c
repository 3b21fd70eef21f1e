/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "practice-run.h"

#include "course.h"
#include "exercises.h"
#include "signals.h"

struct _NimPracticeRun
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

G_DEFINE_FINAL_TYPE (NimPracticeRun, nim_practice_run, G_TYPE_OBJECT)

static void
record (NimPracticeRun *self, NimResult result)
{
  NimMastery mastery = nim_scores_get (self->learner);

  if (self->open)
    nim_mastery_record (&mastery, self->plan, result, self->today);
  self->open = FALSE;
  nim_scores_set (self->learner, &mastery);
}

/* At once, so that skipping the rest does not wipe it out. */
static void
slipped (NimPracticeRun *self, NimMistake mistake)
{
  record (self, NIM_RESULT_WRONG);
  nim_scores_note_mistake (self->learner, mistake);
}

static void
solved (NimPracticeRun *self)
{
  record (self, nim_attempt_was_hinted (self->attempt) ? NIM_RESULT_HINTED : NIM_RESULT_RIGHT);
}

static gboolean
is_taught (NimLearner *learner, const NimSkillInfo *skill)
{
  /* A new game keeps its secret until late in its lesson, so only the challenge may be left. */
  if (skill->own_ideas)
    {
      const NimLesson *lesson = nim_course_lookup (skill->lessons[0]);
      return nim_progress_count_finished (learner, lesson) + 1 >= lesson->steps->len;
    }

  for (guint i = 0; i < NIM_MOST_SKILL_LESSONS && skill->lessons[i]; i++)
    {
      const NimLesson *lesson = nim_course_lookup (skill->lessons[i]);

      if (lesson && nim_progress_count_finished (learner, lesson) > 0)
        return TRUE;
    }
  return FALSE;
}

static guint
find_taught (NimLearner *learner)
{
  guint taught = 0;

  for (NimSkill skill = 0; skill < NIM_N_SKILLS; skill++)
    if (is_taught (learner, nim_skill_info (skill)))
      taught |= 1U << skill;
  return taught;
}

const NimTask *
nim_practice_run_deal (NimPracticeRun *self, NimSkill skill, int today)
{
  NimMastery mastery = nim_scores_get (self->learner);

  g_clear_pointer (&self->last_task, nim_task_free);
  self->last_task = self->task;
  self->plan = nim_mastery_plan (&mastery, find_taught (self->learner), skill, today, self->dice);
  self->task = nim_exercise_new (self->plan, self->dice);

  /* The same board twice running would test only memory. */
  for (guint i = 0; i < 5 && self->last_task
                    && nim_position_equal (self->task->position, self->last_task->position);
       i++)
    {
      nim_task_free (self->task);
      self->task = nim_exercise_new (self->plan, self->dice);
    }
  self->today = today;
  self->open = TRUE;
  return self->task;
}

NimPlan
nim_practice_run_get_plan (NimPracticeRun *self)
{
  return self->plan;
}

void
nim_practice_run_set_learner (NimPracticeRun *self, NimLearner *learner)
{
  g_set_object (&self->learner, learner);
  self->open = FALSE;
}

static void
nim_practice_run_finalize (GObject *object)
{
  NimPracticeRun *self = NIM_PRACTICE_RUN (object);

  g_object_unref (self->attempt);
  g_clear_object (&self->learner);
  g_clear_pointer (&self->task, nim_task_free);
  g_clear_pointer (&self->last_task, nim_task_free);
  g_rand_free (self->dice);
  G_OBJECT_CLASS (nim_practice_run_parent_class)->finalize (object);
}

static void
nim_practice_run_class_init (NimPracticeRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_practice_run_finalize;
}

static void
nim_practice_run_init (NimPracticeRun *self)
{
}

NimPracticeRun *
nim_practice_run_new (NimAttempt *attempt, guint32 seed)
{
  NimPracticeRun *self = g_object_new (NIM_TYPE_PRACTICE_RUN, NULL);

  self->attempt = g_object_ref (attempt);
  self->dice = g_rand_new_with_seed (seed);
  nim_connect (attempt, "slipped", slipped, self);
  nim_connect (attempt, "solved", solved, self);
  return self;
}
