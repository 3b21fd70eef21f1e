/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every game that there is. Nothing else outside a game's folder names it. */
#pragma once

#include "task.h"

/* The first needs no keyword. Ends with NULL. */
extern const NimGame *const nim_games[];

/* What New Game offers. */
typedef struct
{
  const char *title; /* untranslated, like the next */
  const char *rules;
  const char *position; /* NULL for random heaps */
  const char *picture;  /* a position to show on its card in place of that, or NULL */
} NimPreset;

/* Each ends with a NULL title. The second are on a page of their own, out of a newcomer's way. */
extern const NimPreset nim_presets[], nim_disguised_presets[];

const NimTaskKind *nim_task_kind_find (const char *name);
