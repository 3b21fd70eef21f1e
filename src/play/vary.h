/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fresh positions in the likeness of a given one. */
#pragma once

#include "mistakes.h"

typedef enum
{
  NIM_WANT_ANY,
  NIM_WANT_WON,
  NIM_WANT_LOST,
  NIM_WANT_WHOLE_GROUPS, /* won by taking whole groups, with none to give back */
  NIM_WANT_SEVERAL_WINS, /* won in more than one way */
} NimWant;

/* Whether positions like @model are solved quickly enough to be drawn on the main thread. */
gboolean nim_can_vary (const NimPosition *model);

/* Whether nim_vary() takes @model: one of those, or a small one that has a method. Those drawn from
 * the latter have a method too, and are solved. */
gboolean nim_can_freshen (const NimPosition *model);

/* The model's heaps, limit and goal are the largest that are drawn. Returns NULL when no draw is as
 * wanted, or tempts @mistake. */
NimPosition *nim_vary (const NimPosition *model, NimWant want, NimMistake mistake, GRand *dice);
