/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "registry.h"

#include <glib/gi18n.h>

#include "task-kinds.h"

extern const NimGame nim_game_nim, nim_game_counting, nim_game_kayles, nim_game_fibonacci,
    nim_game_chomp, nim_game_wythoff, nim_game_nimble, nim_game_slide, nim_game_turtles,
    nim_game_octal, nim_game_grundy, nim_game_sum;

const NimGame *const nim_games[] = { &nim_game_nim,
                                     &nim_game_counting,
                                     &nim_game_kayles,
                                     &nim_game_fibonacci,
                                     &nim_game_chomp,
                                     &nim_game_wythoff,
                                     &nim_game_nimble,
                                     &nim_game_slide,
                                     &nim_game_turtles,
                                     &nim_game_octal,
                                     &nim_game_grundy,
                                     &nim_game_sum,
                                     NULL };

const NimPreset nim_presets[] = {
  { N_ ("Classic"), N_ ("Take any number from one heap; the last stone wins"), "3 4 5" },
  { N_ ("Two Heaps"), N_ ("The same rules, and a good place to begin"), "6 9" },
  /* Translators: the name for play in which the last stone loses. */
  { N_ ("Misère"), N_ ("The last stone loses"), "1 3 5 6 misere" },
  { N_ ("One Heap"), N_ ("21 stones, taken 1 to 3 at a time"), "21 max=3" },
  { N_ ("Count to 21"), N_ ("Count up by 1 to 3; whoever says 21 wins"), "count=21", "count=8" },
  { N_ ("Round the Table"), N_ ("Three or more count up; whoever says 21 loses"),
    "count=21 players=3 misere", "count=8 at=3 players=3 misere" },
  { N_ ("One, Three or Four"), N_ ("Only these amounts may be taken"), "10 14 take=1,3,4" },
  { N_ ("All Heaps at Once"), N_ ("Take the same number from every heap"), "9 5 8 lockstep" },
  { N_ ("Putting Stones Back"), N_ ("Twice a game, you may add stones instead"),
    "3 4 5 adds=2 grow=3" },
  { N_ ("Two Actions a Turn"), N_ ("Take from one heap or from two"), "3 4 5 6 reach=2" },
  { N_ ("Random"), N_ ("Classic rules, with different heaps each time"), NULL, "6 2 7 4" },
  { NULL },
};

const NimPreset nim_disguised_presets[] = {
  /* Translators: the usual name of this game. */
  { N_ ("Nimble"), N_ ("Move a coin any distance towards 0"), "2 5 9 nimble", "1 3 3 nimble" },
  { N_ ("Sliding Coins"), N_ ("Slide a coin towards 0, but never past another"), "2 5 7 12 slide",
    "1 2 4 slide" },
  { N_ ("Turning Turtles"), N_ ("Turn a head to tails, and one earlier coin if you like"),
    "3 4 8 10 turtles", "1 3 4 turtles" },
  /* Translators: an old game of skittles, and the usual name of this one. */
  { N_ ("Kayles"), N_ ("Knock down one pin, or two neighbours; a row may fall in two"),
    "5 7 kayles" },
  { N_ ("Dawson’s Chess"), N_ ("A chess puzzle that turned out to be about rows"), "11 octal=0.137",
    "6 4 octal=0.137" },
  { N_ ("Grundy’s Game"), N_ ("Split a row into two of different sizes"), "11 grundy",
    "2 5 grundy" },
  { N_ ("Wythoff’s Queen"), N_ ("Be the one to move the queen into the corner"), "7 10 wythoff",
    "3 4 wythoff" },
  { N_ ("Fibonacci Nim"), N_ ("Take at most twice what was just taken"), "20 fibonacci",
    "10 max=4 fibonacci" },
  /* Translators: the usual name of this game. */
  { N_ ("Chomp"), N_ ("Eat the chocolate, but not the poison"), "5 5 5 5 chomp" },
  { N_ ("Three Games at Once"), N_ ("On your turn, move in any one of them"),
    "3 4 + 7 kayles + 2 5 nimble" },
  { NULL },
};

static const NimTaskKind *
find_kind (const NimTaskKind *const *kinds, const char *name)
{
  while (*kinds && !g_str_equal ((*kinds)->name, name))
    kinds++;
  return *kinds;
}

const NimTaskKind *
nim_task_kind_find (const char *name)
{
  const NimTaskKind *kind = find_kind (nim_common_task_kinds, name);

  for (const NimGame *const *game = nim_games; *game && !kind; game++)
    kind = (*game)->tasks ? find_kind ((*game)->tasks->kinds, name) : NULL;
  return kind;
}
