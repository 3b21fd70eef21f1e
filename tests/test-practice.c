/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Simulated learners go through the real exercises, judging and scoring. */

#include "course.h"
#include "exercises.h"
#include "facts.h"
#include "games/oracle.h"
#include "legal-moves.h"
#include "notation.h"
#include "practice-run.h"
#include "scores.h"
#include "support.h"
#include "task-kinds.h"
#include "vary.h"
#include "waiting.h"
#include "words.h"

typedef struct Pupil Pupil;

struct Pupil
{
  NimLearner *learner;
  NimMatch *match;
  NimCoach *coach;
  NimAttempt *attempt;
  NimPracticeRun *run;
  GRand *dice;

  gboolean guesses;
  gboolean takes_hints;
  /* Where the pupil's one wrong idea suggests a board, whether it is this one. */
  bool (*is_tempted) (BruteGame before, BruteGame after);

  guint named[NIM_N_MISTAKES];
  guint tempted[NIM_N_MISTAKES];
};

static void
count_slip (Pupil *pupil, NimMistake mistake)
{
  pupil->named[mistake]++;
}

static Pupil *
new_pupil (guint32 seed, guint n_lessons_done)
{
  g_autoptr (NimPosition) start = position_from_text ("0");
  Pupil *pupil = g_new0 (Pupil, 1);

  pupil->learner = nim_learner_new (NULL);
  pupil->match = nim_match_new (start, NIM_SEATS_PEOPLE);
  pupil->coach = nim_coach_new (pupil->match);
  pupil->attempt = nim_attempt_new (pupil->coach);
  pupil->run = nim_practice_run_new (pupil->attempt, seed);
  pupil->dice = g_rand_new_with_seed (seed);

  nim_match_set_pause (pupil->match, 0);
  nim_match_set_seed (pupil->match, seed);
  nim_coach_set_pace (pupil->coach, 0);
  nim_practice_run_set_learner (pupil->run, pupil->learner);
  g_signal_connect_swapped (pupil->attempt, "slipped", G_CALLBACK (count_slip), pupil);
  for (guint i = 0; i < n_lessons_done; i++)
    nim_progress_finish_step (pupil->learner, nim_course_lesson (i),
                              nim_course_lesson (i)->steps->len - 1);
  return pupil;
}

static void
free_pupil (Pupil *pupil)
{
  g_object_unref (pupil->run);
  g_object_unref (pupil->attempt);
  g_object_unref (pupil->coach);
  g_object_unref (pupil->match);
  g_object_unref (pupil->learner);
  g_rand_free (pupil->dice);
  g_free (pupil);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pupil, free_pupil)

#define WHOLE_COURSE nim_course_n_lessons ()

/* In the order of the options of a verdict. */
enum
{
  SURE,
  DEPENDS,
  LOST,
  N_STANDINGS
};

static guint
find_standing (const NimPosition *position)
{
  if (oracle_mover_wins (position))
    return SURE;
  return position->players > 2 && brute_has_chance (game_from_position (position), 0) ? DEPENDS
                                                                                      : LOST;
}

static bool
move_wins (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  return oracle_last_mover_wins (after);
}

static NimCount
roll (Pupil *pupil, NimCount count)
{
  return (NimCount) g_rand_int_range (pupil->dice, 0, (gint32) count);
}

static gboolean
was_tried (Pupil *pupil, NimMove move)
{
  for (guint i = 0; i < pupil->attempt->tried->len; i++)
    if (nim_move_equal (move, g_array_index (pupil->attempt->tried, NimMove, i)))
      return TRUE;
  return FALSE;
}

static void
make_move (Pupil *pupil, const NimPosition *position)
{
  NimMove chosen = NIM_NO_MOVE;

  for (NimMove move = NIM_NO_MOVE; !pupil->guesses && nim_move_next (position, &move);)
    {
      if (pupil->is_tempted
          && !nim_skill_info (nim_practice_run_get_plan (pupil->run).skill)->own_ideas
          && pupil->is_tempted (game_from_position (position), game_after (position, move))
          && !was_tried (pupil, move))
        {
          chosen = move;
          break;
        }
      if (move_wins (position, move) && !was_tried (pupil, move))
        chosen = move;
    }
  if (pupil->guesses
      && !(nim_attempt_get_options (pupil->attempt)[0] && g_rand_boolean (pupil->dice)))
    chosen = nim_nth_move (position, roll (pupil, nim_count_moves (position)));

  if (nim_move_exists (chosen))
    nim_attempt_move (pupil->attempt, chosen);
  else
    nim_attempt_choose (pupil->attempt, 0);
}

static void
act (Pupil *pupil)
{
  const NimPosition *position = nim_match_get_position (pupil->match);
  NimInput input = nim_attempt_get_input (pupil->attempt);
  NimCount nim_sum = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    nim_sum ^= position->heaps[i];

  if (input == NIM_INPUT_MOVE)
    make_move (pupil, position);
  else if (input == NIM_INPUT_OPTION)
    nim_attempt_choose (pupil->attempt, pupil->guesses ? (guint) roll (pupil, N_STANDINGS)
                                                       : find_standing (position));
  else if (input == NIM_INPUT_WINNER || input == NIM_INPUT_STARTER)
    nim_attempt_answer (pupil->attempt,
                        pupil->guesses ? roll (pupil, 2) : oracle_mover_wins (position));
  else
    nim_attempt_answer (pupil->attempt, pupil->guesses
                                            ? roll (pupil, nim_position_largest_heap (position) + 1)
                                            : nim_sum);
  AWAIT (!pupil->attempt->pending && !nim_match_is_replying (pupil->match),
         "the judgement and the reply");
}

static void
practise (Pupil *pupil, NimSkill skill, int first_day, int n_days, guint per_day)
{
  for (int day = first_day; day < first_day + n_days; day++)
    for (guint i = 0; i < per_day; i++)
      {
        const NimTask *task = nim_practice_run_deal (pupil->run, skill, day);
        NimPlan plan = nim_practice_run_get_plan (pupil->run);

        g_assert_false (task->aids);
        pupil->tempted[plan.tempts]++;
        nim_attempt_begin (pupil->attempt, task, nim_skill_ideas (plan.skill));
        if (pupil->takes_hints)
          nim_attempt_hint (pupil->attempt);
        while (!nim_attempt_is_solved (pupil->attempt) && !nim_attempt_has_slipped (pupil->attempt))
          act (pupil);
      }
}

static guint
count_mastered (Pupil *pupil)
{
  NimMastery mastery = nim_scores_get (pupil->learner);
  guint count = 0;

  for (NimSkill i = 0; i < NIM_N_SKILLS; i++)
    count += nim_skill_is_mastered (&mastery.skills[i]) != FALSE;
  return count;
}

static void
test_one_who_knows_masters_all_on_a_later_day (void)
{
  g_autoptr (Pupil) pupil = new_pupil (1, WHOLE_COURSE);

  practise (pupil, NIM_SKILL_ANY, 1, 1, 380);
  g_assert_cmpuint (count_mastered (pupil), ==, 0);
  g_assert_cmpuint (nim_practice_run_get_plan (pupil->run).difficulty, ==, NIM_N_DIFFICULTIES - 1);
  practise (pupil, NIM_SKILL_ANY, 2, 2, 100);
  g_assert_cmpuint (count_mastered (pupil), ==, NIM_N_SKILLS);
  g_assert_cmpuint (pupil->tempted[NIM_MISTAKE_NONE], ==, 580);
}

static void
test_hinted_answers_count_for_nothing (void)
{
  g_autoptr (Pupil) pupil = new_pupil (2, WHOLE_COURSE);

  pupil->takes_hints = TRUE;
  for (NimSkill skill = 0; skill < NIM_N_SKILLS; skill++)
    {
      practise (pupil, skill, 1, 3, 2);
      g_assert_cmpint (nim_scores_get (pupil->learner).skills[skill].score, ==, 0);
    }
}

static void
test_guesser_never_masters (void)
{
  g_autoptr (Pupil) pupil = new_pupil (3, WHOLE_COURSE);

  pupil->guesses = TRUE;
  for (int day = 1; day <= 12; day++)
    for (NimSkill skill = 0; skill <= NIM_SKILL_ANY; skill++)
      {
        practise (pupil, skill, day, 1, skill == NIM_SKILL_PREDICT ? 40 : 8);
        g_assert_cmpuint (count_mastered (pupil), ==, 0);
      }
}

/* The luckiest guess there is, an even chance, 200 times a day for ten years. */
static void
test_coin_never_masters_predicting (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (4);
  NimMastery mastery = { 0 };

  for (int i = 0; i < 200 * 3650; i++)
    {
      nim_mastery_record (&mastery, (NimPlan){ NIM_SKILL_PREDICT },
                          g_rand_boolean (dice) ? NIM_RESULT_RIGHT : NIM_RESULT_WRONG, 1 + i / 200);
      g_assert_false (nim_skill_is_mastered (&mastery.skills[NIM_SKILL_PREDICT]));
    }
}

static void
test_won_and_lost_are_balanced (void)
{
  g_autoptr (Pupil) pupil = new_pupil (5, WHOLE_COURSE);
  guint n_won = 0;

  for (guint i = 0; i < 400; i++)
    n_won += brute_mover_wins (
        game_from_position (nim_practice_run_deal (pupil->run, NIM_SKILL_PREDICT, 1)->position));
  g_assert_true (n_won > 170 && n_won < 230);
}

static int
xor_of (BruteGame game)
{
  int sum = 0;
  for (int i = 0; i < game.n_heaps; i++)
    sum ^= game.heaps[i];
  return sum;
}

static bool
is_plain (BruteGame game)
{
  return game.n_heaps > 2 && !game.max && !game.misere && !game.lockstep && !game.more_reach;
}

static bool
takes_largest_leftover (BruteGame before, BruteGame after)
{
  int sum = xor_of (before);
  int largest = 1;
  bool leaves_only_singles = true;

  /* Such a move also fits the idea that the last stone loses. */
  for (int i = 0; i < after.n_heaps; i++)
    leaves_only_singles &= after.heaps[i] <= 1;
  while (2 * largest <= sum)
    largest *= 2;
  return is_plain (before) && !leaves_only_singles && sum > 0 && xor_of (after) == sum - largest;
}

static bool
leaves_multiple_of_k (BruteGame before, BruteGame after)
{
  return before.n_heaps == 1 && before.max && !before.goal && after.heaps[0] % before.max == 0;
}

static bool
pairs_in_misere (BruteGame before, BruteGame after)
{
  return before.misere && before.n_heaps > 1 && !before.lockstep && xor_of (after) == 0;
}

static bool
pairs_with_reach (BruteGame before, BruteGame after)
{
  return before.more_reach && xor_of (after) == 0;
}

static void
test_one_wrong_idea_is_named_and_practised (void)
{
  static const struct
  {
    bool (*is_tempted) (BruteGame before, BruteGame after);
    NimMistake mistake;
  } ideas[] = {
    { takes_largest_leftover, NIM_MISTAKE_ONLY_LARGEST },
    { leaves_multiple_of_k, NIM_MISTAKE_ROUNDS_OF_K },
    { pairs_in_misere, NIM_MISTAKE_LATE_TURN },
    { pairs_with_reach, NIM_MISTAKE_PAIRS_FOR_TEAMS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ideas); i++)
    {
      g_autoptr (Pupil) pupil = new_pupil (10 + i, WHOLE_COURSE);
      NimMistake held = ideas[i].mistake;
      NimSkill skill = nim_skill_for_mistake (held);

      pupil->is_tempted = ideas[i].is_tempted;
      practise (pupil, NIM_SKILL_ANY, 1, 3, 80);
      g_assert_cmpuint (pupil->named[held], >, 30);
      g_assert_cmpuint (pupil->tempted[held], >, 30);
      for (NimMistake other = NIM_MISTAKE_NONE + 1; other < NIM_N_MISTAKES; other++)
        g_assert_cmpuint (pupil->named[other] + pupil->tempted[other], ==,
                          other == held ? pupil->named[held] + pupil->tempted[held] : 0);

      /* Once cured it stops for the day, comes back on two later days, and then no more. */
      pupil->is_tempted = NULL;
      practise (pupil, skill, 3, 1, 40);
      pupil->tempted[held] = 0;
      practise (pupil, skill, 3, 1, 20);
      g_assert_cmpuint (pupil->tempted[held], ==, 0);
      practise (pupil, skill, 4, 8, 15);
      g_assert_cmpuint (pupil->tempted[held], ==, 2);
    }
}

static void
test_weak_skill_comes_more_often (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (6);
  NimMastery mastery = { 0 };
  guint counts[NIM_N_SKILLS] = { 0 };

  for (NimSkill i = 0; i < NIM_N_SKILLS; i++)
    mastery.skills[i] = (NimSkillRecord){ i == NIM_SKILL_NIM_SUM ? 4 : NIM_MASTERED_SCORE, 0, 9 };
  for (guint i = 0; i < 3000; i++)
    counts[nim_mastery_plan (&mastery, 0, NIM_SKILL_ANY, 5, dice).skill]++;
  for (NimSkill i = 0; i < NIM_N_SKILLS; i++)
    g_assert_true (i == NIM_SKILL_NIM_SUM
                   || (counts[i] > 0 && 3 * counts[i] < counts[NIM_SKILL_NIM_SUM]));
}

/* A bit for each skill that comes up. */
static guint
deal_mixed (Pupil *pupil)
{
  guint dealt = 0;

  for (guint i = 0; i < 60; i++)
    {
      nim_practice_run_deal (pupil->run, NIM_SKILL_ANY, 1);
      dealt |= 1U << nim_practice_run_get_plan (pupil->run).skill;
    }
  return dealt;
}

static void
test_mixed_waits_for_a_lesson_or_a_try (void)
{
  g_autoptr (Pupil) pupil = new_pupil (7, 0);
  guint offered = 1U << NIM_SKILL_REMAINDERS;

  nim_scores_note_mistake (pupil->learner, NIM_MISTAKE_PAIRS_FOR_TEAMS);
  g_assert_cmphex (deal_mixed (pupil), ==, 1U << NIM_SKILL_SPLIT);

  nim_progress_finish_step (pupil->learner, nim_course_lookup ("remainders"), 0);
  g_assert_cmphex (deal_mixed (pupil), ==, offered);

  practise (pupil, NIM_SKILL_WIN, 1, 1, 1);
  practise (pupil, NIM_SKILL_LIMITS, 1, 1, 2);
  offered |= 1U << NIM_SKILL_WIN | 1U << NIM_SKILL_LIMITS;
  g_assert_cmphex (deal_mixed (pupil), ==, offered);

  practise (pupil, NIM_SKILL_SPLIT, 1, 1, 2);
  g_assert_cmphex (deal_mixed (pupil), ==,
                   offered | 1U << NIM_SKILL_SPLIT | 1U << NIM_SKILL_NIM_SUM);
}

static void
test_mixed_waits_for_a_new_game_to_be_taught (void)
{
  for (NimSkill skill = NIM_SKILL_COINS; skill < NIM_N_SKILLS; skill++)
    {
      g_autoptr (Pupil) pupil = new_pupil (9, 0);
      const NimSkillInfo *info = nim_skill_info (skill);
      const NimLesson *lesson = nim_course_lookup (info->lessons[0]);

      if (info->lessons[1])
        nim_progress_finish_step (pupil->learner, nim_course_lookup (info->lessons[1]), 0);
      for (guint step = 0; step + 1 < lesson->steps->len; step++)
        {
          g_assert_cmphex (deal_mixed (pupil), ==, 1U << NIM_SKILL_SPLIT);
          nim_progress_finish_step (pupil->learner, lesson, step);
        }
      g_assert_cmphex (deal_mixed (pupil), ==, 1U << skill);
    }
}

static void
test_new_games_ask_only_what_was_taught (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (15);

  for (NimSkill skill = NIM_SKILL_COINS; skill < NIM_N_SKILLS; skill++)
    {
      const NimLesson *lesson = nim_course_lookup (nim_skill_info (skill)->lessons[0]);
      NimIdeas taught = nim_lesson_step (lesson, lesson->steps->len - 1)->ideas;

      g_assert_cmphex (nim_skill_ideas (skill) & ~taught, ==, 0);
    }

  for (guint i = 0; i < 200; i++)
    {
      guint difficulty = i % NIM_N_DIFFICULTIES;
      g_autoptr (NimTask) mirror =
          nim_exercise_new ((NimPlan){ NIM_SKILL_KAYLES, difficulty }, dice);
      g_autoptr (NimTask) values =
          nim_exercise_new ((NimPlan){ NIM_SKILL_VALUES, difficulty }, dice);
      g_autoptr (NimTask) mixture =
          nim_exercise_new ((NimPlan){ NIM_SKILL_MIXTURE, difficulty }, dice);
      guint without_twin = 0;

      for (guint row = 0; row < mirror->position->n_heaps; row++)
        without_twin ^= 1U << mirror->position->heaps[row];
      g_assert_cmpint (__builtin_popcount (without_twin), <=, 1);

      /* The reminder goes no further. */
      g_assert_cmpuint (nim_position_largest_heap (values->position), <=, 8);
      g_assert_cmpuint (nim_position_largest_heap (mixture->position), <=, 8);
    }
}

static void
test_lessons_lead_to_skills (void)
{
  static const char *const pairs[][2] = {
    { "powers-of-two", "split" }, { "binary", "split" },    { "pairing", "predict" },
    { "give-back", "move" },      { "say-why", "move" },    { "rematch", "win" },
    { "proof", "win" },           { "nim-sum", "nim-sum" }, { "stand-in", "mixture" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_cmpstr (nim_skill_for_lesson (pairs[i][0])->id, ==, pairs[i][1]);
  for (NimSkill skill = NIM_SKILL_TWO_HEAPS; skill < NIM_N_SKILLS; skill++)
    g_assert_true (nim_skill_for_lesson (nim_skill_info (skill)->id) == nim_skill_info (skill));
  for (NimSkill skill = 0; skill < NIM_N_SKILLS; skill++)
    g_assert_nonnull (nim_course_lookup (nim_skill_info (skill)->lessons[0]));
  g_assert_null (nim_skill_for_lesson ("how-to-play"));
}

typedef enum
{
  GUESS_NO_MOVE,
  GUESS_FIRST_MOVE,
  GUESS_LAST_MOVE,
  GUESS_ANY_MOVE,
  N_GUESSES
} Guess;

/* Adds the chance of each guess being right. The engine must agree with the oracle on each move. */
static void
try_guesses (const NimPosition *position, double *chances)
{
  NimCount n_moves = nim_count_moves (position);

  chances[GUESS_NO_MOVE] += !oracle_mover_wins (position);
  for (NimCount i = 0; i < n_moves; i++)
    {
      NimMove move = nim_nth_move (position, i);
      bool wins = move_wins (position, move);

      g_assert_cmpint (nim_move_wins (position, move), ==, wins);
      chances[GUESS_FIRST_MOVE] += wins && i == 0;
      chances[GUESS_LAST_MOVE] += wins && i == n_moves - 1;
      chances[GUESS_ANY_MOVE] += wins / (double) n_moves;
    }
}

static void
check_exercises (NimPlan plan, GRand *dice)
{
  static const NimVerdict verdicts[] = { NIM_VERDICT_WINS, NIM_VERDICT_DEPENDS, NIM_VERDICT_LOSES };
  const guint n_exercises = 250;
  const NimDrill *drill = nim_plan_difficulty (plan).drill;
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint standings[N_STANDINGS] = { 0 };
  double chances[N_GUESSES] = { 0 };

  for (guint i = 0; i < n_exercises; i++)
    {
      g_autoptr (NimTask) task = nim_exercise_new (plan, dice);
      guint standing = find_standing (task->position);

      g_assert_true (nim_task_check_board (task, NULL));
      g_assert_cmpint (nim_can_vary (task->position), ==, plan.skill != NIM_SKILL_CHOMP);
      g_assert_cmpint (nim_mover_verdict (task->position), ==, verdicts[standing]);
      g_hash_table_add (boards, nim_position_to_text (task->position));
      standings[standing]++;
      try_guesses (task->position, chances);
    }

  g_assert_cmpuint (g_hash_table_size (boards), >=, 10);
  if (g_str_equal (drill->kind, "verdict"))
    for (guint i = 0; i < N_STANDINGS; i++)
      g_assert_cmpfloat_with_epsilon (standings[i] / (double) n_exercises, 1 / 3.0, 0.12);
  else
    g_assert_cmpfloat_with_epsilon (standings[SURE] / (double) n_exercises, 1 - drill->share_lost,
                                    0.12);
  for (Guess guess = 0; guess < N_GUESSES && g_str_equal (drill->kind, "move-or-none"); guess++)
    g_assert_cmpfloat (chances[guess] / n_exercises, <, 0.5);
}

static void
test_exercises_are_true_varied_and_fair (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (8);

  for (NimSkill skill = NIM_SKILL_TWO_HEAPS; skill < NIM_N_SKILLS; skill++)
    for (guint difficulty = 0; difficulty < NIM_N_DIFFICULTIES; difficulty++)
      check_exercises ((NimPlan){ skill, difficulty }, dice);
}

/* By the lesson's words, so that nobody is asked to do a search in their head. */
static void
test_chomp_exercises_yield_to_a_trick (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (9);

  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (NimTask) task =
          nim_exercise_new ((NimPlan){ NIM_SKILL_CHOMP, i % NIM_N_DIFFICULTIES }, dice);
      const NimCount *rows = task->position->heaps;
      NimCount columns[2] = { 0 };

      for (guint row = 0; row < task->position->n_heaps; row++)
        {
          columns[0] += rows[row] > 0;
          columns[1] += rows[row] > 1;
        }
      g_assert_cmpuint (MIN (rows[0], columns[0]), >, 1);

      gboolean mirrors = rows[1] == 1 || rows[0] == columns[0];
      gboolean steps =
          columns[0] == 2 || rows[0] == 2 || rows[0] == rows[1] + 1 || columns[0] == columns[1] + 1;

      g_assert_true (mirrors || steps);
      g_assert_cmpuint (task->position->ply, ==, 0);
    }
}

static void
test_which_bars_can_be_fresh (void)
{
  static const struct
  {
    const char *bar;
    gboolean can;
  } cases[] = { { "5 5 chomp", TRUE },    { "6 6 6 6 6 6 chomp", TRUE },
                { "5 4 chomp", FALSE },   { "10 9 9 9 chomp", FALSE },
                { "5 5 5 chomp", FALSE }, { "5 5 chomp misere", FALSE } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) bar = nim_position_parse (cases[i].bar, NULL);
      g_assert_cmpint (nim_can_freshen (bar), ==, cases[i].can);
    }
}

/* The ideas behind these moves are model-labelled. */
static void
test_known_mistakes (void)
{
  static const struct
  {
    const char *before, *after;
    NimMistake mistake;
  } cases[] = {
    { "2 3 6", "2 3 2", NIM_MISTAKE_ONLY_LARGEST },
    { "3 5 8", "3 5 2", NIM_MISTAKE_TOOK_WHAT_STAYS },
    { "2 3 6", "2 3 3", NIM_MISTAKE_MISSED_COLUMN },
    { "1 4 6", "1 4 3", NIM_MISTAKE_SUM_AS_AMOUNT },
    { "3 4 5", "3 4 4", NIM_MISTAKE_TWO_OF_THREE },
    { "3 4 5", "3 4 1", NIM_MISTAKE_CARRYING },
    { "3 4 6", "3 4 5", NIM_MISTAKE_EVEN_TOTAL },
    { "1 1 5 misere", "1 1 0", NIM_MISTAKE_LATE_TURN },
    { "1 1 5", "1 1 1", NIM_MISTAKE_NEEDLESS_TURN },
    { "2 4 misere", "2 3", NIM_MISTAKE_EARLY_TURN },
    { "10 max=3", "9", NIM_MISTAKE_ROUNDS_OF_K },
    { "10 max=3 misere", "8", NIM_MISTAKE_MISERE_ROUNDS },
    { "1 2 5 max=2", "1 2 3", NIM_MISTAKE_RAW_HEAPS },
    { "count=21 at=1 misere", "3", NIM_MISTAKE_OFF_KEY },
    { "1 2 5 reach=2", "1 2 3", NIM_MISTAKE_PAIRS_FOR_TEAMS },
    { "3 4 5", "3 4 0", NIM_MISTAKE_NONE },
  };
  g_autoptr (GRand) dice = g_rand_new_with_seed (14);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) before = position_from_text (cases[i].before);
      g_autoptr (NimPosition) after = position_from_text (cases[i].after);
      NimMove move = nim_move_leading_to (before, after->heaps, after->n_heaps);

      g_assert_cmpint (nim_diagnose (before, move, NIM_ALL_IDEAS), ==, cases[i].mistake);
      g_assert_cmpint (nim_diagnose (before, move, 0), ==, NIM_MISTAKE_NONE);
    }

  for (NimMistake i = NIM_MISTAKE_NONE + 1; i < NIM_N_MISTAKES; i++)
    {
      g_autoptr (NimPosition) model = position_from_text (nim_mistake_info (i)->model);
      g_autoptr (NimPosition) tempting = nim_vary (model, NIM_WANT_WON, i, dice);

      g_assert_nonnull (tempting);
      g_assert_nonnull (nim_course_lookup (nim_mistake_info (i)->lesson));
    }
}

static void
check_blame (BruteGame game)
{
  g_autoptr (NimPosition) position = position_from_game (game);

  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    if (nim_diagnose (position, move, NIM_ALL_IDEAS) != NIM_MISTAKE_NONE)
      g_assert_true (brute_mover_wins (game)
                     && !brute_last_mover_wins (game_after (position, move)));
}

static void
test_only_slips_are_blamed (void)
{
  brute_for_each_game (3, 6, check_blame);
  for_each_variant (1, check_blame);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mistakes/known", test_known_mistakes);
  g_test_add_func ("/mistakes/only-slips-are-blamed", test_only_slips_are_blamed);
  g_test_add_func ("/practice/one-who-knows", test_one_who_knows_masters_all_on_a_later_day);
  g_test_add_func ("/practice/hinted", test_hinted_answers_count_for_nothing);
  g_test_add_func ("/practice/guesser", test_guesser_never_masters);
  g_test_add_func ("/practice/coin", test_coin_never_masters_predicting);
  g_test_add_func ("/practice/balanced", test_won_and_lost_are_balanced);
  g_test_add_func ("/practice/one-wrong-idea", test_one_wrong_idea_is_named_and_practised);
  g_test_add_func ("/practice/weak-skill", test_weak_skill_comes_more_often);
  g_test_add_func ("/practice/mixed-waits", test_mixed_waits_for_a_lesson_or_a_try);
  g_test_add_func ("/practice/mixed-waits-for-new-games",
                   test_mixed_waits_for_a_new_game_to_be_taught);
  g_test_add_func ("/practice/only-what-was-taught", test_new_games_ask_only_what_was_taught);
  g_test_add_func ("/practice/lessons", test_lessons_lead_to_skills);
  g_test_add_func ("/practice/exercises", test_exercises_are_true_varied_and_fair);
  g_test_add_func ("/practice/which-bars-can-be-fresh", test_which_bars_can_be_fresh);
  g_test_add_func ("/practice/chomp-yields-to-a-trick", test_chomp_exercises_yield_to_a_trick);
  return g_test_run ();
}
