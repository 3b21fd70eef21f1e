/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exercises.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "notation.h"
#include "registry.h"
#include "vary.h"

#define MOST_TRIES 200

static NimPosition *
choose_model (const NimDifficulty *difficulty, GRand *dice)
{
  gint32 n_models = 1;

  while (n_models < NIM_MOST_MODELS && difficulty->models[n_models])
    n_models++;

  NimPosition *model =
      nim_position_parse (difficulty->models[g_rand_int_range (dice, 0, n_models)], NULL);

  /* No model needs more than a tiny search. */
  nim_solve (model, NULL, NULL);
  return model;
}

static NimWant
choose_want (NimPlan plan, const NimDrill *drill, GRand *dice)
{
  if (!plan.tempts && g_rand_double (dice) < drill->share_lost)
    return NIM_WANT_LOST;
  return drill->seeks_several_wins && g_rand_boolean (dice) ? NIM_WANT_SEVERAL_WINS : NIM_WANT_WON;
}

/* Among three or more, only counts close to the goal are settled, and nim_vary() draws none. */
static NimPosition *
draw_count (const NimPosition *model, NimVerdict verdict, GRand *dice)
{
  NimCount distance = (NimCount) g_rand_int_range (dice, 1, (gint32) model->heaps[0] + 1);
  g_autoptr (NimPosition) position = nim_position_redraw (model, &distance, dice);

  return nim_mover_verdict (position) == verdict ? g_steal_pointer (&position) : NULL;
}

/* Rows that a mirror wins need no values, and nim_vary() would part the model's twins. */
static NimPosition *
draw_twins (const NimPosition *model, NimWant want, GRand *dice)
{
  NimCount sizes[NIM_BOARD_MAX_HEAPS] = { 0 };
  NimCount size = 0;

  for (guint i = 0; i < model->n_heaps; i++)
    {
      gint32 most = (gint32) model->heaps[i];
      guint place = (guint) g_rand_int_range (dice, 0, (gint32) i + 1);

      if (i == 0 || model->heaps[i] != model->heaps[i - 1])
        size = (NimCount) g_rand_int_range (dice, (most + 1) / 2, most + 1);
      sizes[i] = sizes[place];
      sizes[place] = size;
    }

  g_autoptr (NimPosition) position = nim_position_redraw (model, sizes, dice);
  return nim_mover_wins (position) == (want != NIM_WANT_LOST) ? g_steal_pointer (&position) : NULL;
}

/* The answer is drawn before the model, so that no answer is a good guess. */
static NimPosition *
draw_position (NimPlan plan, const NimDifficulty *difficulty, GRand *dice)
{
  static const NimVerdict verdicts[] = { NIM_VERDICT_WINS, NIM_VERDICT_DEPENDS, NIM_VERDICT_LOSES };
  NimVerdict verdict = verdicts[g_rand_int_range (dice, 0, G_N_ELEMENTS (verdicts))];
  NimWant want = choose_want (plan, difficulty->drill, dice);

  for (guint i = 0; i < MOST_TRIES; i++)
    {
      g_autoptr (NimPosition) model = choose_model (difficulty, dice);
      NimPosition *position = model->players > 2 ? draw_count (model, verdict, dice)
                              : nim_skill_info (plan.skill)->keeps_twins
                                  ? draw_twins (model, want, dice)
                                  : nim_vary (model, want, plan.tempts, dice);
      if (position)
        return position;
    }
  return choose_model (difficulty, dice);
}

static gboolean
hides_its_columns (const NimTask *task)
{
  return task->view == NIM_VIEW_STONES && task->position->n_heaps > 2
         && nim_position_rests_on_nim_sum (task->position)
         && !nim_traits (task->position).values_differ;
}

static NimScaffold
choose_scaffold (NimPlan plan, const NimTask *task)
{
  /* A game can be unmasked at first; later the hidden heaps have to be seen on its own board. */
  if (nim_skill_info (plan.skill)->own_ideas)
    return plan.difficulty < NIM_N_DIFFICULTIES / 2 ? NIM_SCAFFOLD_VIEWS : NIM_SCAFFOLD_NONE;
  return hides_its_columns (task) ? NIM_SCAFFOLD_GRID : NIM_SCAFFOLD_VIEWS;
}

static char *
write_prompt (const NimSkillInfo *skill, const NimDrill *drill)
{
  if (skill->reminder)
    return g_markup_printf_escaped ("%s\n%s", _ (drill->prompt), _ (skill->reminder));
  return g_markup_escape_text (_ (drill->prompt), -1);
}

NimTask *
nim_exercise_new (NimPlan plan, GRand *dice)
{
  NimDifficulty difficulty = nim_plan_difficulty (plan);
  NimTask *task = nim_task_new ();

  task->kind = nim_task_kind_find (difficulty.drill->kind);
  task->position = draw_position (plan, &difficulty, dice);
  task->view = difficulty.view;
  task->scaffold = choose_scaffold (plan, task);
  task->starts = task->position->players == 2 ? NIM_STARTS_CHOICE : NIM_STARTS_LEARNER;
  task->unaided = TRUE;
  task->prompt = write_prompt (nim_skill_info (plan.skill), difficulty.drill);
  return task;
}
