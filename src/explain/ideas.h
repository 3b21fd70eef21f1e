/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* What the learner has been taught. Views and hints use nothing else. */
typedef enum
{
  NIM_IDEA_GROUPS = 1 << 0,
  NIM_IDEA_DIGITS = 1 << 1,
  NIM_IDEA_PAIRS = 1 << 2,
  NIM_IDEA_NIM_SUM = 1 << 3,
  NIM_IDEA_ROUNDS = 1 << 4,
  NIM_IDEA_MISERE = 1 << 5,
  NIM_IDEA_COPYING = 1 << 6,
  NIM_IDEA_MIRROR = 1 << 7, /* copying, even where pairs are known */
  NIM_IDEA_STRIP = 1 << 8,
  NIM_IDEA_VALUES = 1 << 9,
  NIM_IDEA_KEY_NUMBERS = 1 << 10,
  NIM_IDEA_STAGES = 1 << 11,
  NIM_IDEA_TAKE_BACK = 1 << 12,
  NIM_IDEA_TEAMS = 1 << 13,
  NIM_IDEA_DISGUISE = 1 << 14,
  NIM_IDEA_QUEEN = 1 << 15,
  NIM_IDEA_FIBONACCI = 1 << 16,
  NIM_ALL_IDEAS = (1 << 17) - 1,
} NimIdeas;

/* Who makes the move that is being explained, and so who answers it. */
typedef enum
{
  NIM_VOICE_ANYONE,
  NIM_VOICE_YOU, /* against the computer */
  NIM_VOICE_COMPUTER,
} NimVoice;
