/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nim and the counting game, by the tests' brute force. */

#include "oracle.h"
#include "support.h"

static GPtrArray *
list_successors (const char *text)
{
  g_autoptr (NimPosition) position = position_from_text (text);
  g_autoptr (GArray) games = brute_successors (game_from_position (position));
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (texts, game_to_text (BRUTE_AT (games, i)));
  return texts;
}

static bool
is_sure (const NimPosition *position, int wait)
{
  return brute_is_sure (game_from_position (position), wait);
}

const Oracle nim_oracle = {
  NULL,
  (const char *const[]){ "3 4 5",
                         "4 6",
                         "11",
                         "9 max=3",
                         "5 6 2 max=2",
                         "9 take=1,3,4",
                         "5 7 take=2,3",
                         "4 2 5 lockstep",
                         "5 7 lockstep take=1,3",
                         "2 3 adds=1 grow=2",
                         "5 max=2 adds=1/0",
                         "2 3 2 reach=2",
                         "2 1 reach=2 adds=1 grow=2",
                         "19 take=squares",
                         "9 6 take=squares",
                         "20 take=primes",
                         "8 11 take=primes",
                         "13 take=powers",
                         "4 8 take=powers",
                         "14 max=half",
                         "9 6 3 max=half",
                         "5 8 lockstep max=half",
                         "4 3 max=half reach=2 adds=1/0 grow=2",
                         NULL },
  (const char *const[]){ "255 255 255 255 255 255 255 255 255 255 255 255", "255 take=2,4,7",
                         "255 take=primes",
                         "255 254 253 252 251 250 249 248 247 246 245 244 max=half", NULL },
  list_successors,
  judge_heaps,
  is_sure,
};

const Oracle counting_oracle = {
  "count",
  (const char *const[]){ "count=12", "count=14 at=3 max=5", "count=13 take=1,3,4",
                         "count=11 players=3", NULL },
  (const char *const[]){ "count=255 players=40", NULL },
  list_successors,
  judge_counting,
  is_sure,
};
