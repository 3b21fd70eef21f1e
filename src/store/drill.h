/* Practice for one learner: deals exercises, watches the attempt at each, and keeps the score. */
#pragma once

#include "attempt.h"
#include "progress.h"

#define NIM_TYPE_DRILL (nim_drill_get_type ())
G_DECLARE_FINAL_TYPE (NimDrill, nim_drill, NIM, DRILL, GObject)

NimDrill *nim_drill_new (NimAttempt *attempt, guint32 seed);
void nim_drill_set_learner (NimDrill *self, NimLearner *learner);

/* The next exercise, for the caller to begin. It lasts until the one after has been begun. */
const NimTask *nim_drill_deal (NimDrill *self, NimSkill skill, int today);
NimPlan nim_drill_get_plan (NimDrill *self);
