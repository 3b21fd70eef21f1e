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
  NIM_ALL_IDEAS = (1 << 7) - 1,
} NimIdeas;

/* Who makes the move that is being explained, and so who answers it. */
typedef enum
{
  NIM_VOICE_ANYONE,
  NIM_VOICE_YOU, /* against the computer */
  NIM_VOICE_COMPUTER,
} NimVoice;
