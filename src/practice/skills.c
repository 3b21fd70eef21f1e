/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "skills.h"

#include <glib/gi18n.h>

static const NimDrill split = { "split", N_ ("Split the heap into powers of two."), 2 };
static const NimDrill digits = {
  "digits", N_ ("Split the heap into powers of two, and write a 1 for each that it has."), 2
};
static const NimDrill nim_sum = { "nim-sum",
                                  N_ ("What is the nim-sum of these heaps? Add up the leftovers."),
                                  2, 0.15 };
static const NimDrill predict = { "predict", N_ ("Who can be sure of winning?"), 1, 0.5 };
static const NimDrill move = { "move-or-none", N_ ("Make a winning move, if there is one."), 2,
                               0.3 };
static const NimDrill all_moves = {
  "all-moves", N_ ("Make each winning move in turn, then say when there are no more."), 2, 0.2, TRUE
};
static const NimDrill win = { "win", N_ ("Choose who starts, then beat the computer."), 4, 0.5 };
static const NimDrill verdict = { "verdict", N_ ("It is your turn. How do you stand?"), 2 };

static const char row_values[] =
    N_ ("Rows of 1 to 8 pins have the values 1, 2, 3, 1, 4, 3, 2 and 1.");

#define DISGUISE (NIM_IDEA_COPYING | NIM_IDEA_GROUPS | NIM_IDEA_PAIRS | NIM_IDEA_DISGUISE)

/* The groups are laid out at first; later they have to be seen in the stones. */
/* clang-format off */
#define PLAIN_NIM(drill) {                            \
    { &(drill), NIM_VIEW_GROUPS, { "4 6 7" } },       \
    { &(drill), NIM_VIEW_GROUPS, { "6 7 11" } },      \
    { &(drill), NIM_VIEW_STONES, { "9 13 15" } },     \
    { &(drill), NIM_VIEW_STONES, { "6 11 15 21" } },  \
  }
/* clang-format on */

static const NimSkillInfo skills[NIM_N_SKILLS] = {
  [NIM_SKILL_SPLIT] = {
    "split", N_ ("Split a Heap"),
    .heading = N_ ("The Secret"),
    .lessons = { "powers-of-two", "binary" },
    .sketch = { "13", NIM_VIEW_GROUPS },
    .difficulties = {
      { &split, NIM_VIEW_STONES, { "11" } },
      { &split, NIM_VIEW_STONES, { "15" } },
      { &digits, NIM_VIEW_STONES, { "31" } },
      { &digits, NIM_VIEW_STONES, { "63" } },
    },
  },
  [NIM_SKILL_NIM_SUM] = {
    "nim-sum", N_ ("Find the Nim-Sum"),
    .lessons = { "nim-sum" },
    .sketch = { "3 4 5", NIM_VIEW_DIGITS, TRUE },
    .follows_on = TRUE,
    .difficulties = PLAIN_NIM (nim_sum),
  },
  [NIM_SKILL_PREDICT] = {
    "predict", N_ ("First or Second?"),
    .lessons = { "pairing" },
    .sketch = { "1 4 5", NIM_VIEW_GROUPS, TRUE },
    .follows_on = TRUE,
    .difficulties = PLAIN_NIM (predict),
  },
  [NIM_SKILL_MOVE] = {
    "move", N_ ("Find a Winning Move"),
    .lessons = { "give-back", "say-why" },
    .sketch = { "2 5 6", NIM_VIEW_GROUPS, TRUE },
    .follows_on = TRUE,
    .difficulties = PLAIN_NIM (move),
  },
  [NIM_SKILL_ALL_MOVES] = {
    "all-moves", N_ ("Find Them All"),
    .lessons = { "nim-sum" },
    .sketch = { "3 5 7", NIM_VIEW_GROUPS, TRUE },
    .follows_on = TRUE,
    .difficulties = PLAIN_NIM (all_moves),
  },
  [NIM_SKILL_WIN] = {
    "win", N_ ("Win It Out"),
    .lessons = { "rematch", "proof" },
    .sketch = { "3 5 7" },
    .follows_on = TRUE,
    .difficulties = PLAIN_NIM (win),
  },
  [NIM_SKILL_TWO_HEAPS] = {
    /* Translators: "them" is two heaps. */
    "two-heaps", N_ ("Make Them Equal"),
    .heading = N_ ("One Heap or Two"),
    .lessons = { "two-heaps" },
    .sketch = { "3 5", NIM_VIEW_STONES, TRUE },
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "6 7" } },
      { &win, NIM_VIEW_STONES, { "8 9" } },
      { &move, NIM_VIEW_STONES, { "17 20" } },
      { &win, NIM_VIEW_STONES, { "13 15" } },
    },
  },
  [NIM_SKILL_WORK_BACKWARDS] = {
    "work-backwards", N_ ("Work Backwards"),
    .lessons = { "work-backwards" },
    .sketch = { "5 take=1,4", NIM_VIEW_GROUPS, TRUE },
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "8 take=1,2", "14 take=1,2" } },
      { &win, NIM_VIEW_GROUPS, { "16 take=1,2", "14 take=1,4" } },
      { &move, NIM_VIEW_GROUPS, { "16 take=1,4", "14 take=1,3,4", "14 take=1,2,4" } },
      { &win, NIM_VIEW_GROUPS, { "18 take=1,3,4", "16 take=1,4,5", "16 take=1,2,6" } },
    },
  },
  [NIM_SKILL_REMAINDERS] = {
    "remainders", N_ ("Count in Rounds"),
    .lessons = { "remainders" },
    .sketch = { "10 max=3", NIM_VIEW_GROUPS, TRUE },
    .mistakes = { NIM_MISTAKE_ROUNDS_OF_K, NIM_MISTAKE_MISERE_ROUNDS },
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "10 max=3", "17 max=3" } },
      { &win, NIM_VIEW_STONES, { "20 max=4" } },
      { &move, NIM_VIEW_STONES, { "30 max=6", "24 max=5 misere" } },
      { &win, NIM_VIEW_STONES, { "34 max=7", "30 max=6 misere" } },
    },
  },
  [NIM_SKILL_COUNTING] = {
    "counting", N_ ("Say the Key Numbers"),
    .lessons = { "counting" },
    .sketch = { "count=11 max=3", NIM_VIEW_GROUPS, TRUE },
    .mistakes = { NIM_MISTAKE_OFF_KEY },
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "count=21 at=12", "count=21 at=5" } },
      { &win, NIM_VIEW_STONES, { "count=22 max=4" } },
      { &move, NIM_VIEW_STONES, { "count=36 max=6", "count=30 at=4 max=5 misere" } },
      { &win, NIM_VIEW_STONES, { "count=36 max=7", "count=32 max=6 misere" } },
    },
  },
  [NIM_SKILL_LAST_STONE_LOSES] = {
    "last-stone-loses", N_ ("Avoid the Last Stone"),
    .heading = N_ ("Change the Rules"),
    .lessons = { "last-stone-loses" },
    .sketch = { "1 1 4 misere" },
    .mistakes = { NIM_MISTAKE_LATE_TURN, NIM_MISTAKE_EARLY_TURN },
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "1 1 5 misere", "1 1 1 5 misere", "1 5 5 misere" } },
      { &win, NIM_VIEW_GROUPS, { "3 5 7 misere", "1 6 7 misere" } },
      { &move, NIM_VIEW_STONES, { "1 1 1 1 5 misere", "1 1 6 7 misere", "6 7 11 misere" } },
      { &win, NIM_VIEW_STONES, { "1 5 7 9 misere", "3 6 9 11 misere" } },
    },
  },
  [NIM_SKILL_LIMITS] = {
    "limits", N_ ("Mind the Limit"),
    .lessons = { "limits" },
    .sketch = { "5 7 max=3", NIM_VIEW_GROUPS, TRUE },
    .mistakes = { NIM_MISTAKE_RAW_HEAPS },
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "7 11 max=3" } },
      { &win, NIM_VIEW_STONES, { "6 9 max=3", "4 5 7 max=2" } },
      { &move, NIM_VIEW_STONES, { "7 9 12 max=3", "9 12 15 max=4", "6 7 take=1,3,4" } },
      { &win, NIM_VIEW_STONES, { "7 9 11 max=3", "8 11 14 max=5" } },
    },
  },
  [NIM_SKILL_ALL_HEAPS] = {
    "all-heaps", N_ ("Take From Every Heap"),
    .lessons = { "all-heaps" },
    .sketch = { "2 3 5 lockstep" },
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "5 8 lockstep", "3 5 7 lockstep", "5 7 9 lockstep" } },
      { &win, NIM_VIEW_GROUPS, { "5 8 11 lockstep", "5 8 11 lockstep misere" } },
      { &move, NIM_VIEW_STONES, { "8 13 lockstep max=3", "9 14 lockstep max=4" } },
      { &win, NIM_VIEW_STONES, { "7 11 15 lockstep max=3", "7 11 15 lockstep max=3 misere" } },
    },
  },
  [NIM_SKILL_PUTTING_BACK] = {
    "putting-back", N_ ("Take or Put Back"),
    .lessons = { "putting-back" },
    .sketch = { "2 4 adds=1 grow=2" },
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "4 6 7 adds=1 grow=3" } },
      { &win, NIM_VIEW_GROUPS, { "4 6 7 adds=1 grow=3" } },
      { &move, NIM_VIEW_STONES, { "6 7 11 adds=2/0 grow=3", "6 7 11 adds=0/2 grow=3" } },
      { &win, NIM_VIEW_STONES, { "6 7 11 adds=2 grow=3" } },
    },
  },
  [NIM_SKILL_TWO_ACTIONS] = {
    "two-actions", N_ ("Make Teams of Three"),
    .lessons = { "two-actions" },
    .sketch = { "2 3 3 reach=2", NIM_VIEW_GROUPS, TRUE },
    .mistakes = { NIM_MISTAKE_PAIRS_FOR_TEAMS },
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "4 5 6 reach=2", "2 3 3 3 reach=2" } },
      { &win, NIM_VIEW_GROUPS, { "5 6 7 reach=2", "2 3 5 5 reach=2" } },
      { &move, NIM_VIEW_STONES, { "3 5 6 7 reach=2", "2 5 7 7 reach=2", "1 6 7 7 reach=2" } },
      { &win, NIM_VIEW_STONES, { "5 6 7 7 reach=2", "2 5 7 7 reach=2", "1 8 9 9 reach=2" } },
    },
  },
  [NIM_SKILL_MORE_PLAYERS] = {
    "more-players", N_ ("Judge Your Chances"),
    .lessons = { "more-players" },
    .sketch = { "count=8 at=4 players=3", NIM_VIEW_STONES, TRUE },
    .difficulties = {
      { &verdict, NIM_VIEW_STONES, { "count=21 at=13 players=3 misere", "count=15 at=7 players=3 misere", "count=21 at=14 players=4" } },
      { &verdict, NIM_VIEW_STONES, { "count=21 at=11 players=4 misere", "count=18 at=10 players=4", "count=21 at=13 players=5" } },
      { &verdict, NIM_VIEW_STONES, { "count=20 at=8 max=4 players=4 misere", "count=19 at=10 max=4 players=5", "count=12 at=3 max=2 players=4" } },
      { &verdict, NIM_VIEW_STONES, { "count=20 at=6 max=5 players=5 misere", "count=18 at=8 max=5 players=6", "count=12 at=2 max=2 players=6" } },
    },
  },
  [NIM_SKILL_COINS] = {
    "coins", N_ ("Unmask the Coins"),
    .heading = N_ ("Nim in Disguise"),
    .lessons = { "coins" },
    .sketch = { "1 4 6 nimble" },
    .own_ideas = DISGUISE,
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "4 6 7 nimble", "3 6 9 12 slide" } },
      { &win, NIM_VIEW_STONES, { "4 6 7 nimble", "3 6 9 12 slide" } },
      { &move, NIM_VIEW_STONES, { "6 9 11 nimble", "4 9 14 slide", "3 6 10 13 17 slide" } },
      { &win, NIM_VIEW_STONES, { "5 7 9 11 nimble", "3 6 10 13 17 slide" } },
    },
  },
  [NIM_SKILL_TURTLES] = {
    "turtles", N_ ("Turn the Turtles"),
    .lessons = { "turtles" },
    .sketch = { "1 4 5 turtles" },
    .own_ideas = DISGUISE,
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "4 6 7 turtles", "3 5 7 8 turtles" } },
      { &win, NIM_VIEW_STONES, { "4 6 7 turtles", "3 5 7 8 turtles" } },
      { &move, NIM_VIEW_STONES, { "6 9 12 turtles", "4 7 10 12 turtles" } },
      { &win, NIM_VIEW_STONES, { "5 8 11 13 turtles", "3 6 9 11 13 turtles" } },
    },
  },
  [NIM_SKILL_KAYLES] = {
    "kayles", N_ ("Make a Mirror"),
    .lessons = { "kayles" },
    .sketch = { "2 2 kayles" },
    .own_ideas = DISGUISE,
    .keeps_twins = TRUE,
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "7 kayles", "12 kayles", "7 7 kayles" } },
      { &win, NIM_VIEW_STONES, { "11 kayles", "6 6 kayles", "3 3 7 kayles" } },
      { &move, NIM_VIEW_STONES, { "5 5 8 kayles", "3 3 6 6 kayles", "2 2 4 4 7 kayles" } },
      { &win, NIM_VIEW_STONES, { "4 4 9 kayles", "4 4 6 6 kayles", "2 2 4 4 7 kayles" } },
    },
  },
  [NIM_SKILL_QUEEN] = {
    "queen", N_ ("Find the Losing Squares"),
    .lessons = { "queen" },
    .sketch = { "3 5 wythoff", NIM_VIEW_STONES, TRUE },
    .own_ideas = DISGUISE | NIM_IDEA_QUEEN,
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "3 4 wythoff", "6 6 wythoff", "8 8 wythoff" } },
      { &win, NIM_VIEW_STONES, { "6 6 wythoff", "8 8 wythoff", "11 11 wythoff" } },
      { &move, NIM_VIEW_STONES, { "11 11 wythoff", "15 15 wythoff" } },
      { &win, NIM_VIEW_STONES, { "15 15 wythoff", "20 20 wythoff" } },
    },
  },
  [NIM_SKILL_FIBONACCI] = {
    "fibonacci", N_ ("Take the Smallest Group"),
    .lessons = { "fibonacci" },
    .sketch = { "12 fibonacci", NIM_VIEW_GROUPS },
    .own_ideas = DISGUISE | NIM_IDEA_FIBONACCI,
    .difficulties = {
      { &move, NIM_VIEW_GROUPS, { "13 fibonacci", "21 fibonacci", "21 max=4 fibonacci" } },
      { &win, NIM_VIEW_GROUPS, { "21 fibonacci", "26 max=4 fibonacci" } },
      { &move, NIM_VIEW_STONES, { "21 fibonacci", "34 max=4 fibonacci", "34 max=6 fibonacci" } },
      { &win, NIM_VIEW_STONES, { "34 fibonacci", "42 max=4 fibonacci", "42 max=6 fibonacci" } },
    },
  },
  [NIM_SKILL_CHOMP] = {
    /* Translators: in Chomp; a step as in a staircase. */
    "chomp", N_ ("Leave an L or a Step"),
    .lessons = { "chomp" },
    .sketch = { "4 3 1 chomp" },
    .own_ideas = NIM_IDEA_COPYING,
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "4 4 4 4 chomp", "6 6 chomp" } },
      { &win, NIM_VIEW_STONES, { "5 5 5 5 5 chomp", "8 8 chomp" } },
      { &move, NIM_VIEW_STONES, { "6 6 5 4 3 2 chomp", "9 8 6 2 chomp", "2 2 2 2 2 2 chomp" } },
      { &win, NIM_VIEW_STONES, { "6 6 5 4 3 2 chomp", "10 9 6 3 chomp", "4 4 3 2 2 1 chomp" } },
    },
  },
  [NIM_SKILL_VALUES] = {
    "values", N_ ("Pair the Values"),
    .lessons = { "values" },
    .sketch = { "2 5 kayles" },
    .own_ideas = DISGUISE | NIM_IDEA_VALUES,
    .reminder = row_values,
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "4 6 kayles", "5 8 kayles", "3 4 6 kayles" } },
      { &win, NIM_VIEW_STONES, { "5 8 kayles", "3 4 6 kayles" } },
      { &move, NIM_VIEW_STONES, { "4 6 7 kayles", "5 7 8 kayles" } },
      { &win, NIM_VIEW_STONES, { "4 6 8 kayles", "6 7 8 kayles" } },
    },
  },
  [NIM_SKILL_MIXTURE] = {
    "mixture", N_ ("Win a Mixture"),
    .lessons = { "mixture", "stand-in" },
    .sketch = { "3 kayles + 2" },
    .own_ideas = DISGUISE | NIM_IDEA_VALUES,
    .reminder = row_values,
    .difficulties = {
      { &move, NIM_VIEW_STONES, { "8 kayles + 4", "4 6 kayles + 3", "7 kayles + 3 5 nimble" } },
      { &win, NIM_VIEW_STONES, { "8 kayles + 4", "4 6 kayles + 3", "7 kayles + 3 5 nimble" } },
      { &move, NIM_VIEW_STONES, { "4 + 7 kayles + 3 6 nimble", "4 + 6 kayles + 3 6 turtles" } },
      { &win, NIM_VIEW_STONES, { "5 + 7 kayles + 3 6 nimble", "8 kayles + 3 7 slide + 3 5 turtles" } },
    },
  },
};

const NimSkillInfo *
nim_skill_info (NimSkill skill)
{
  g_assert (skill < NIM_N_SKILLS);
  return &skills[skill];
}

NimIdeas
nim_skill_ideas (NimSkill skill)
{
  NimIdeas own = nim_skill_info (skill)->own_ideas;
  return own ? own : NIM_ALL_IDEAS;
}

const NimSkillInfo *
nim_skill_for_lesson (const char *lesson_id)
{
  for (NimSkill skill = 0; skill < NIM_N_SKILLS; skill++)
    for (guint i = 0; i < NIM_MOST_SKILL_LESSONS && skills[skill].lessons[i]; i++)
      if (g_str_equal (skills[skill].lessons[i], lesson_id))
        return &skills[skill];
  return NULL;
}

NimSkill
nim_skill_for_mistake (NimMistake mistake)
{
  g_assert (mistake != NIM_MISTAKE_NONE);
  for (NimSkill skill = 0; skill < NIM_N_SKILLS; skill++)
    for (guint i = 0; i < NIM_MOST_SKILL_MISTAKES; i++)
      if (skills[skill].mistakes[i] == mistake)
        return skill;
  return NIM_SKILL_MOVE;
}

NimDifficulty
nim_plan_difficulty (NimPlan plan)
{
  NimDifficulty usual = skills[plan.skill].difficulties[plan.difficulty];

  if (plan.tempts)
    return (NimDifficulty){ &move, usual.view, { nim_mistake_info (plan.tempts)->model } };
  return usual;
}
