/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a learner can do and gets wrong, and so what to practise next. docs/learning.md has the
 * rules. Days are whole numbers that rise by one each day. */
#pragma once

#include "skills.h"

#define NIM_READY_SCORE 20 /* the most that can be reached without a later day */
#define NIM_MASTERED_SCORE 25
#define NIM_TOP_SCORE 30

typedef struct
{
  int score;
  int ready_day; /* when it reached NIM_READY_SCORE and has stayed there since, or 0 */
  int due_day;   /* 0 until it is tried */
} NimSkillRecord;

typedef struct
{
  int debt;    /* right answers still owed */
  int returns; /* later days on which it is still to come back */
  int due_day;
} NimMistakeRecord;

typedef struct
{
  NimSkillRecord skills[NIM_N_SKILLS];
  NimMistakeRecord mistakes[NIM_N_MISTAKES];
} NimMastery;

typedef enum
{
  NIM_RESULT_RIGHT,
  NIM_RESULT_HINTED,
  NIM_RESULT_WRONG,
} NimResult;

/* @taught has a bit for each skill that the lessons have reached. */
NimPlan nim_mastery_plan (const NimMastery *mastery, guint taught, NimSkill skill, int today,
                          GRand *dice);
void nim_mastery_record (NimMastery *mastery, NimPlan plan, NimResult result, int today);
void nim_mastery_note_mistake (NimMastery *mastery, NimMistake mistake);

gboolean nim_skill_is_mastered (const NimSkillRecord *record);
gboolean nim_mistake_is_open (const NimMistakeRecord *record, int today);

int nim_today (void);
