/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The skills that Practice keeps a score for, and what is asked at each difficulty. */
#pragma once

#include "ideas.h"
#include "mistakes.h"
#include "thumbnail.h"

typedef enum
{
  NIM_SKILL_SPLIT,
  NIM_SKILL_NIM_SUM,
  NIM_SKILL_PREDICT,
  NIM_SKILL_MOVE,
  NIM_SKILL_ALL_MOVES,
  NIM_SKILL_WIN,
  NIM_SKILL_TWO_HEAPS,
  NIM_SKILL_WORK_BACKWARDS,
  NIM_SKILL_REMAINDERS,
  NIM_SKILL_COUNTING,
  NIM_SKILL_LAST_STONE_LOSES,
  NIM_SKILL_LIMITS,
  NIM_SKILL_ALL_HEAPS,
  NIM_SKILL_PUTTING_BACK,
  NIM_SKILL_TWO_ACTIONS,
  NIM_SKILL_MORE_PLAYERS,
  NIM_SKILL_COINS,
  NIM_SKILL_TURTLES,
  NIM_SKILL_KAYLES,
  NIM_SKILL_QUEEN,
  NIM_SKILL_FIBONACCI,
  NIM_SKILL_CHOMP,
  NIM_SKILL_VALUES,
  NIM_SKILL_MIXTURE,
  NIM_N_SKILLS,
  NIM_SKILL_ANY = NIM_N_SKILLS,
} NimSkill;

#define NIM_N_DIFFICULTIES 4
#define NIM_MOST_MODELS 3
#define NIM_MOST_SKILL_LESSONS 3
#define NIM_MOST_SKILL_MISTAKES 2

/* A question that can be asked of many boards. */
typedef struct
{
  const char *kind;   /* of task */
  const char *prompt; /* untranslated */
  int reward;         /* small where a guess is often right */
  double share_lost;
  gboolean seeks_several_wins;
} NimDrill;

typedef struct
{
  const NimDrill *drill;
  NimView view;
  const char *models[NIM_MOST_MODELS]; /* one or more boards, each the largest of its sort */
} NimDifficulty;

typedef struct
{
  const char *id;      /* stored with a learner's progress */
  const char *title;   /* untranslated, like the next */
  const char *heading; /* of the group that begins with this skill, or NULL */
  const char *lessons[NIM_MOST_SKILL_LESSONS]; /* that lead to it; its card names the first */
  NimSketch sketch;
  gboolean follows_on; /* a start on the skill before is enough to be ready for it */
  NimMistake mistakes[NIM_MOST_SKILL_MISTAKES]; /* that belong to its game */
  NimIdeas own_ideas;   /* all that its hints may use, where its first lesson is the only way in */
  const char *reminder; /* untranslated: what nobody is expected to know by heart */
  gboolean keeps_twins; /* heaps that are equal in a model are drawn equal */
  NimDifficulty difficulties[NIM_N_DIFFICULTIES];
} NimSkillInfo;

const NimSkillInfo *nim_skill_info (NimSkill skill);

/* What its hints and views may rest on. */
NimIdeas nim_skill_ideas (NimSkill skill);

/* The skill to practise after a lesson, or NULL. */
const NimSkillInfo *nim_skill_for_lesson (const char *lesson_id);

/* The skill under which a wrong idea is practised. */
NimSkill nim_skill_for_mistake (NimMistake mistake);

typedef struct
{
  NimSkill skill;
  guint difficulty;
  NimMistake tempts; /* the mistake that it is to tempt, if any */
} NimPlan;

NimDifficulty nim_plan_difficulty (NimPlan plan);
