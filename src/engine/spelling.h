/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A position as the notation has it: heaps, and rule words with their numbers. */
#pragma once

#include "basics.h"

#define NIM_MAX_SETTINGS 16
#define NIM_MAX_DIGITS 8

typedef enum
{
  NIM_FORM_NUMBER, /* max=3 */
  NIM_FORM_FLAG,   /* lockstep */
  NIM_FORM_LIST,   /* take=1,3,4 */
  NIM_FORM_PAIR,   /* adds=2/1, or adds=2 for 2/2 */
  NIM_FORM_DIGITS, /* octal=0.137: up to NIM_MAX_DIGITS after the point, each within the range */
} NimForm;

/* Games that share a word give it the same form and range. The order suits their tables. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding) */
{
  const char *text;
  NimForm form;
  const char *example;
  NimCount least, most;
  const char *label;        /* of its control in the window, untranslated; NULL for none */
  gboolean idle_at_least;   /* its least value changes nothing, and so clashes with nothing */
  const char *needs;        /* another word */
  const char *excludes[2];  /* other words */
  const char *const *names; /* that may stand in place of its numbers, ending with NULL; or NULL */
} NimWord;

typedef struct
{
  const NimWord *word;
  const char *typed; /* while it is being read */
  gboolean implied;  /* it has its default, so the canonical spelling leaves it out */
  const char *name;  /* one of the word's names, in place of any values; or NULL */
  guint n_values;
  NimCount values[NIM_MAX_AMOUNTS];
} NimSetting;

typedef struct
{
  const NimCount *heaps; /* borrowed */
  guint n_heaps;
  gboolean misere;
  guint n_settings;
  NimSetting settings[NIM_MAX_SETTINGS];
} NimSpelling;

/* @words ends with a NULL text. */
const NimWord *nim_word_find (const NimWord *words, const char *text);
gboolean nim_word_excludes (const NimWord *word, const NimWord *other);

NimSetting *nim_spelling_add (NimSpelling *spelling, const NimWord *word, NimCount value);
const NimSetting *nim_spelling_find (const NimSpelling *spelling, const char *word);

/* The first of its values, or 0 if it is not there. */
NimCount nim_spelling_get (const NimSpelling *spelling, const char *word);

gboolean nim_spelling_has_effect (const NimSpelling *spelling, const char *word);
char *nim_spelling_to_text (const NimSpelling *spelling);
