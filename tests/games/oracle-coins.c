/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coin games, played on lists of numbers and on a row of heads and tails. */

#include <string.h>

#include "oracle.h"

#define MOST 64

typedef struct
{
  int count, squares[MOST];
  const char *words;
} Coins;

static Coins
read_coins (const char *text)
{
  Coins coins = { 0 };
  char *rest = (char *) text;

  for (; g_ascii_isdigit (*rest); rest++)
    coins.squares[coins.count++] = (int) strtol (rest, &rest, 10);
  coins.words = rest;
  return coins;
}

static char *
write_coins (const Coins *coins)
{
  GString *text = g_string_new (coins->count > 0 ? "" : "0 ");

  for (int i = 0; i < coins->count; i++)
    g_string_append_printf (text, "%d ", coins->squares[i]);
  return g_string_free_and_steal (g_string_append (text, coins->words));
}

static bool
is_taken (const Coins *coins, int square)
{
  for (int i = 0; i < coins->count; i++)
    if (coins->squares[i] == square)
      return true;
  return false;
}

static GPtrArray *
move_coins (const char *text, bool jumps)
{
  Coins coins = read_coins (text);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < coins.count; i++)
    for (Coins after = coins;
         --after.squares[i] >= 0 && (jumps || !is_taken (&coins, after.squares[i]));)
      g_ptr_array_add (texts, write_coins (&after));
  return texts;
}

static GPtrArray *
list_jumps (const char *text)
{
  return move_coins (text, true);
}

static GPtrArray *
list_slides (const char *text)
{
  return move_coins (text, false);
}

static GPtrArray *
list_turns (const char *text)
{
  Coins heads = read_coins (text);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  /* There is no coin 0, so turning it as well is turning the head alone. */
  for (int i = 0; i < heads.count; i++)
    for (int other = 0; other < heads.squares[i]; other++)
      {
        Coins after = { .words = heads.words };

        for (int coin = 1; coin <= heads.squares[heads.count - 1]; coin++)
          if (is_taken (&heads, coin) != (coin == heads.squares[i] || coin == other))
            after.squares[after.count++] = coin;
        g_ptr_array_add (texts, write_coins (&after));
      }
  return texts;
}

const Oracle nimble_oracle = {
  "nimble",
  (const char *const[]){ "2 5 9 nimble", "7 nimble", "6 3 3 0 nimble", "2 1 2 2 3 nimble", NULL },
  (const char *const[]){ "40 nimble", "40 40 40 40 40 40 40 40 40 40 40 40 nimble",
                         "0 1 5 9 13 17 21 25 29 33 39 40 nimble", NULL },
  list_jumps,
  judge_coins,
};

const Oracle slide_oracle = {
  "slide",
  (const char *const[]){ "2 5 9 slide", "6 slide", "3 4 7 11 slide", "0 2 5 6 9 slide", "4 8 slide",
                         NULL },
  (const char *const[]){ "40 slide", "0 40 slide", "29 30 31 32 33 34 35 36 37 38 39 40 slide",
                         "0 1 5 9 13 17 21 25 29 33 40 slide", NULL },
  list_slides,
  judge_coins,
};

const Oracle turtles_oracle = {
  "turtles",
  (const char *const[]){ "3 4 8 10 turtles", "5 turtles", "1 2 3 turtles", "1 2 4 5 7 turtles",
                         NULL },
  (const char *const[]){ "40 turtles", "29 30 31 32 33 34 35 36 37 38 39 40 turtles", NULL },
  list_turns,
  judge_coins,
};
