/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coin games: every small position against the oracle, and what is too large to search. */

#include "analysis.h"
#include "choice.h"
#include "claims/checker.h"
#include "ladder.h"
#include "legal-moves.h"
#include "notation.h"
#include "oracle.h"
#include "screen.h"
#include "support.h"
#include "views.h"

#define N_PLACES 9

static char *
text_after (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  return nim_position_to_text (after);
}

static void
check_against_search (const char *text)
{
  g_autoptr (NimPosition) position = solved_position (text);
  g_autoptr (GPtrArray) next = find_oracle (position->game)->list_successors (text);
  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
  NimCount value = 0;

  g_assert_cmpint (nim_mover_wins (position), ==, oracle_mover_wins (position));
  g_assert_cmpint (nim_find_value (position, &value), ==, !position->misere);
  if (!position->misere)
    g_assert_cmpint (value, ==, oracle_position_value (position));
  g_assert_cmpint (moves->len, ==, oracle_count_moves (position).winning);
  for (guint i = 0; i < moves->len; i++)
    {
      g_autofree char *left = text_after (position, g_array_index (moves, NimMove, i));
      g_autoptr (NimPosition) after = position_from_text (left);
      guint index = 0;

      g_assert_true (g_ptr_array_find_with_equal_func (next, left, g_str_equal, &index));
      g_ptr_array_remove_index (next, index);
      g_assert_true (oracle_last_mover_wins (after));
    }

  /* The hints make the lessons' general statements, so this tries those too. */
  if (!position->misere && !nim_position_is_over (position))
    {
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, NIM_ALL_IDEAS);
      check_every_claim (ladder);
    }
}

static void
check_both_endings (const char *numbers, const char *keyword)
{
  for (guint misere = 0; misere < 2; misere++)
    {
      g_autofree char *text = g_strconcat (numbers, keyword, misere ? " misere" : "", NULL);
      check_against_search (text);
    }
}

static void
test_every_set (gconstpointer keyword)
{
  guint first = g_str_equal (keyword, "turtles");

  for (guint set = 1; set < 1U << N_PLACES; set++)
    {
      g_autoptr (GString) numbers = g_string_new (NULL);

      for (guint place = 0; place < N_PLACES; place++)
        if (set >> place & 1)
          g_string_append_printf (numbers, "%u ", first + place);
      check_both_endings (numbers->str, keyword);
    }
}

static void
test_every_three_coins (void)
{
  for (guint i = 0; i < 8 * 8 * 8; i++)
    {
      g_autofree char *numbers = g_strdup_printf ("%u %u %u ", i / 64, i / 8 % 8, i % 8);
      check_both_endings (numbers, "nimble");
    }
}

static void
test_huge (gconstpointer keyword)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (15);
  g_autoptr (GString) text = g_string_new (NULL);
  NimCount number = NIM_MAX_STONES / 2, expected = 0, value = 0;

  for (guint i = 0; i < NIM_MAX_HEAPS; i++)
    {
      NimCount gap = g_rand_int (dice);

      number += gap + 1;
      expected ^= !g_str_equal (keyword, "slide") ? number : i % 2 ? gap : 0;
      g_string_append_printf (text, "%llu ", number);
    }

  g_autoptr (NimPosition) position = solved_position (g_string_append (text, keyword)->str);
  g_autoptr (GArray) moves = nim_winning_moves (position, 20);

  g_assert_true (nim_find_value (position, &value));
  g_assert_cmpuint (value, ==, expected);
  g_assert_cmpuint (moves->len, ==, 20);
  for (guint i = 0; i < moves->len; i++)
    g_assert_true (nim_move_wins (position, g_array_index (moves, NimMove, i)));
  g_assert_true (
      nim_move_check (position, nim_nth_move (position, nim_count_moves (position) - 1), NULL));
  for (guint knows = 0; knows < 2; knows++)
    {
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, knows ? NIM_ALL_IDEAS : 0);
      g_assert_true (ladder->offers_move);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "2 5 5 slide", "must all differ, but 5 comes twice" },
    { "5 2 slide", "rising order, but 2 comes after 5" },
    { "3 3 turtles", "must all differ, but 3 comes twice" },
    { "1 4 3 turtles", "rising order, but 3 comes after 4" },
    { "0 3 turtles", "numbered from 1" },
    { "3 4 + 2 1 slide", "rising order" },
    { "41 nimble misere", "too far along for the board: 41. The limit is 40." },
    { "1 1 1 1 1 1 1 1 1 1 1 1 1 nimble misere", "Too many coins for the board: 13." },
    { "1 2 3 4 5 6 7 8 9 10 11 12 13 turtles misere", "Too many heads for the board: 13." },
    { "3 nimble slide", "cannot be used together" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimPosition) position = nim_position_parse (cases[i][0], &error);

      g_assert_false (position && nim_solve (position, NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_mending (void)
{
  static const struct
  {
    const char *model;
    NimCount heaps[3];
    const char *mended;
  } cases[] = {
    { "1 nimble", { 5, 0, 5 }, "5 0 5 nimble" },
    { "1 slide", { 5, 0, 5 }, "0 5 6 slide" },
    { "1 slide", { 40, 40, 40 }, "38 39 40 slide" },
    { "1 turtles", { 0, 0, 7 }, "1 2 7 turtles" },
    { "1 turtles",
      { 1, NIM_MAX_STONES, NIM_MAX_STONES },
      "1 999999999999999 1000000000000000 turtles" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) model = position_from_text (cases[i].model);
      g_autoptr (NimPosition) mended = nim_position_with_heaps (model, cases[i].heaps, 3);

      assert_position (mended, cases[i].mended);
    }
}

/* The number typed is the square to go to, or the second coin. */
static void
test_typing (void)
{
  static const char *const cases[][3] = {
    { "2 5 19 nimble", "c12", "2 5 12 nimble" },
    { "2 5 19 nimble", "b0", "2 0 19 nimble" },
    { "2 5 19 nimble", "b5", "a lower number" },
    { "2 5 19 slide", "c12", "2 5 12 slide" },
    { "2 5 19 slide", "c5", "Coin C cannot pass coin B" },
    { "3 4 8 turtles", "c3", "4 turtles" },
    { "3 4 8 turtles", "b1", "1 3 8 turtles" },
    { "3 4 8 turtles", "b0", "3 8 turtles" },
    { "3 4 8 turtles", "b8", "below 4" },
    { "3 + 2 5 slide", "c1", "Coin C cannot pass coin B" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = solved_position (cases[i][0]);
      g_autoptr (NimMatch) match = nim_match_new (position, NIM_SEATS_PEOPLE);
      g_autoptr (NimCoach) coach = nim_coach_new (match);
      g_autoptr (NimChoice) choice = nim_choice_new (coach);
      guint heap = (guint) (cases[i][1][0] - 'a');

      nim_choice_go_to_heap (choice, heap);
      for (const char *digit = cases[i][1] + 1; *digit; digit++)
        nim_choice_type (choice, heap, (guint) (*digit - '0'));

      NimMove move = nim_choice_confirm (choice, heap);
      g_autofree char *outcome = nim_move_exists (move)
                                     ? text_after (position, move)
                                     : g_strdup (nim_choice_get_refusal (choice));
      assert_contains (outcome, cases[i][2]);
    }
}

static void
test_editing (void)
{
  static const struct
  {
    const char *before;
    guint square;
    const char *after;
  } cases[] = {
    { "5 2 nimble", 3, "5 2 3 nimble" }, { "5 2 nimble", 5, "2 nimble" },
    { "2 5 slide", 7, "2 5 7 slide" },   { "2 5 slide", 0, "0 2 5 slide" },
    { "2 5 turtles", 2, "5 turtles" },   { "5 turtles", 5, "0 turtles" },
    { "0 turtles", 4, "4 turtles" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].before);
      g_autoptr (NimPosition) edited = NULL;
      g_autoptr (NimPicture) picture = nim_scene_draw (
          &(NimScene){ position, position, .workings.editable = TRUE }, 660, 520, 15);

      for (guint j = 0; j < picture->hits->len && !edited; j++)
        if (nim_picture_hit (picture, j)->index == cases[i].square)
          edited = position->game->screen->edit (position, nim_picture_hit (picture, j));
      assert_position (edited, cases[i].after);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nimble/small", test_every_three_coins);
  g_test_add_data_func ("/slide/small", "slide", test_every_set);
  g_test_add_data_func ("/turtles/small", "turtles", test_every_set);
  g_test_add_data_func ("/nimble/huge", "nimble", test_huge);
  g_test_add_data_func ("/slide/huge", "slide", test_huge);
  g_test_add_data_func ("/turtles/huge", "turtles", test_huge);
  g_test_add_func ("/coins/refusals", test_refusals);
  g_test_add_func ("/coins/mending", test_mending);
  g_test_add_func ("/coins/typing", test_typing);
  g_test_add_func ("/coins/editing", test_editing);
  return g_test_run ();
}
