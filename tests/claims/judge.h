/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the rules for claims are written with. */
#pragma once

#include "facts.h"
#include "walkthrough.h"

/* A claim, and what its reader has seen and been told. */
typedef struct
{
  const char *asked; /* its kind, or one of its conditions */
  const NimClaim *claim;
  int n[4];    /* the numbers of its terms */
  guint heaps; /* a bit for each heap that it names, */
  int heap;    /* and the first of them */

  const NimBeat *beat;
  const NimPosition *previewed; /* what the beat's move leaves, or its board if it has no move */
  const NimPosition *start;     /* the explanation's first board */
  const NimPosition *advised;   /* what the move that the reader was told to make leaves, or NULL */
} Subject;

/* Says when a kind of claim is true, or when a condition holds. */
#define RULE(name, truth)                                                                          \
  if (strcmp (subject->asked, name) == 0)                                                          \
  return (truth) ? TRUE_SENTENCE : FALSE_SENTENCE

typedef Finding (Judge) (const Subject *subject);

Judge judge_any_game, judge_unmasking, judge_kayles, judge_counting, judge_fibonacci, judge_chomp,
    judge_wythoff, judge_coins, judge_splitting, judge_sum;

/* For Nim, whose judges are handed the claim's board as the oracle has it. */
typedef Finding (HeapsJudge) (const Subject *subject, BruteGame game);

Judge judge_heaps;
HeapsJudge judge_pairs, judge_singles, judge_rounds, judge_mirror, judge_strip, judge_stages,
    judge_teams;

/* The latest claim of @kind before this one in its beat, or NULL. */
const NimClaim *said_before (const Subject *subject, const char *kind);

/* Whether the board gives @emphasis to just the heaps that the claim names. */
bool points_out_heaps (const Subject *subject, NimHeapEmphasis emphasis);

bool lists (const NimTerm *list, const int *numbers, int count);
