/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "notation.h"
#include "support.h"

static const char *const spellings[][2] = {
  { "3,4,5", "3 4 5" },
  { " 3, 4, 5. ", "3 4 5" },
  { "3;4;5;;", "3 4 5" },
  { "3\t4\t5", "3 4 5" },
  { "(3, 4, 5)", "3 4 5" },
  { "[3,4,5]", "3 4 5" },
  { "\"3\",\"4\",\"5\"", "3 4 5" },
  { "\"3,4\",misere", "3 4 misere" },
  { "3-4-5", "3 4 5" },
  { "3 – 4 – 5", "3 4 5" },
  { "3.0 4.0 5.00", "3 4 5" },
  { "3,0;4,0", "3 4" },
  { "\"3,0\",\"4,0\"", "3 4" },
  { "３，４，５", "3 4 5" },
  { "3、4、5", "3 4 5" },
  { "٣، ٤، ٥", "3 4 5" },
  { "\u200f3\u00a04", "3 4" },
  { "1,100", "1 100" },
  { "1 3 5 7 Misère", "1 3 5 7 misere" },
  { "1 3 mise\u0300re", "1 3 misere" },
  { "MISERE 1 3 5 7", "1 3 5 7 misere" },
  { "3;4;5;;misere", "3 4 5 misere" },
  { "3 4 5 normal", "3 4 5" },
  { "10 Max = 3", "10 max=3" },
  { "misere max=3 10 12", "10 12 max=3 misere" },
  { "1000000000000000", "1000000000000000" },
  { "10 take=4, 1, 3, 3", "10 take=1,3,4" },
  { "10 take=1,2,3", "10 take=1,2,3" },
  { "10 TAKE = {1; 3; 4}", "10 take=1,3,4" },
  { "10;14;take=1,3", "10 14 take=1,3" },
  { "10,14,\"take=1,3\",misere", "10 14 take=1,3 misere" },
  { "１０　ｔａｋｅ＝１、３", "10 take=1,3" },
  { "take=1,3 misere 10", "10 take=1,3 misere" },
  { "count=21 max=3 at=0 players=2", "count=21" },
  { "misere players=3 max=4 at=2 count=21.0", "count=21 at=2 max=4 players=3 misere" },
  { "3 4 5 adds=2/2", "3 4 5 adds=2" },
  { "3 4 5 adds = 2 / 0 grow=7", "3 4 5 adds=2/0" },
  { "3 4 adds=0 grow=2 reach=1", "3 4" },
  { "6 grow=3 adds=1 max=3", "6 max=3 adds=1" },
  { "misere grow=7 adds=1 reach=2 max=3 3-4", "3 4 max=3 reach=2 adds=1 grow=7 misere" },
  { "Lockstep 9,5,8 max=3", "9 5 8 max=3 lockstep" },
  { "Nim(7,11,15)", "7 11 15" },
  { "<4, 5, 6>", "4 5 6" },
  { "3, 5 and 7", "3 5 7" },
  { "1, 3, 5, and 7", "1 3 5 7" },
  { "1 and 3 and 5 & 7", "1 3 5 7" },
  { "*3 + *5 + *7", "3 5 7" },
  { "3+5 misere", "3 5 misere" },
  { "(3,4) + (5,6)", "3 4 5 6" },
  { "3 +5 max=2", "3 5 max=2" },
  { "3 + 10 max=3", "3 + 10 max=3" },
  { "Nim(3,4) ⊕ 7 KAYLES+10 max 3, last loses", "3 4 + 7 kayles + 10 max=3 misere" },
  { "11 OCTAL: .1370", "11 octal=0.137" },
  { "7 kayles +3", "7 kayles + 3" },
  { "3 nim + 5 reach=1", "3 5" },
  { "3 ⊕ 5 ⊕ 7", "3 5 7" },
  { "piles = {3,4,1,7,6}", "3 4 1 7 6" },
  { "heaps: 2 6 9", "2 6 9" },
  { "Misère nim: 1 3 5", "1 3 5 misere" },
  { "100 take=1, 4 or 7", "100 take=1,4,7" },
  { "take={1,4,7} 100", "100 take=1,4,7" },
  { "21 max=4 last loses", "21 max=4 misere" },
  { "3 4, last stone wins", "3 4" },
  { "10^9 max=3", "1000000000 max=3" },
  { "count 21", "count=21" },
  { "10 max: 3", "10 max=3" },
  { "03 04 05", "3 4 5" },
  { "101 110 111", "101 110 111" },
  { "3, 4 5", "3 4 5" },
  { "[3] [4] [5] [6]", "3 4 5 6" },
  { "2. 1 2 3", "1 2 3" },
  { "2) 1,2,3", "1 2 3" },
  { "(3) 1 2 misere", "1 2 misere" },
  { "(3) count=21", "count=21" },
  { "b) 10 max=3", "10 max=3" },
  { "(iv) (3, 4)", "3 4" },
  { "Q4: 3 4", "3 4" },
  { "Question 4. 3 4", "3 4" },
  { "1、3 4 5", "3 4 5" },
  { "١- ٣ ٤ ٥", "3 4 5" },
  { "• 3 4", "3 4" },
  { "1. 3, 4, 5.", "3 4 5" },
  { "3. 4. 5.", "3 4 5" },
  { "(3) (4) (5) max=2", "3 4 5 max=2" },
  { "5.", "5" },
  { "(10) max=3", "10 max=3" },
};

static void
test_forgiving (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (spellings[i][0]);
      assert_position (position, spellings[i][1]);
    }
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) position = nim_position_parse (text, &error);

  g_assert_null (position);
  assert_contains (error->message, cause);
}

static const char *const refusals[][2] = {
  { "", "no heaps" },
  { "misere", "no heaps" },
  { "3 -4 5", "“-4” is negative" },
  { "3.5 4", "“3.5” is not a whole number" },
  { "3,5;4", "“3,5” is not a whole number" },
  { "1E+15", "“1E+15” is not a whole number" },
  { "3² 4", "“3²” is not a whole number" },
  { "1,000", "thousands" },
  { "1 000", "thousands" },
  { "1.000", "thousands" },
  { "3,,5", "empty cell before “5”" },
  { "3 4 5 Misery", "“Misery” is not a known word. Did you mean “misere”?" },
  { "3 4 %s%n", "“%s%n”" },
  { "3 \033[2J", "“\ufffd”" },
  { "3 \xff", "not a number" },
  { "10 max=0", "at least 1" },
  { "10 max=-1", "negative" },
  { "7 max=lots", "“lots” is not a number" },
  { "20 max=3 norepeat", "The rules are: max, take, lockstep" },
  { "10 maximum=3", "Did you mean “max”?" },
  { "10 max<4", "“max<4” is not a known word" },
  { "3 -> 1", "“->” is not a number" },
  { "3 piles", "“piles” is not a number" },
  { "3 or 5", "“or” is not a number" },
  { "10010 01011 01001", "“01011” could be binary or decimal" },
  { "101 011", "binary or decimal" },
  { "100 000", "thousands" },
  { "(3,4,1) (4,5,1) misere", "two positions on one line" },
  { "3,4,1 4,5,1", "two positions" },
  { "3 4 5; 1 2 3", "two positions" },
  { "3-4 1-2", "two positions" },
  { "\"3,4,5\",\"1,2,3\"", "two positions" },
  { "3 4 and 1 2", "two positions" },
  { "1,3 4 5", "two positions" },
  { "3 4 (2)", "two positions" },
  { "3 misere + 7 kayles", "Write “misere” after the last part" },
  { "3 + count=21", "cannot be part of a sum" },
  { "3 4 adds=1 + 7 kayles", "cannot be part of a sum" },
  { "20 take=square", "Did you mean “squares”?" },
  { "11 octal=0.8", "has a digit above 7" },
  { "11 octal=0.123456712", "too many digits" },
  { "11 octal=137", "needs digits after “0.”" },
  { "11 octal=0,137", "needs digits after “0.”" },
  { "20 max=half fibonacci", "cannot be used together" },
  { "3 + kayles", "There are no heaps" },
  { "3^5^6", "one number or several heaps" },
  { "10^9+7", "one number or several heaps" },
  { "10^16", "larger than the limit" },
  { "10^99999999999999999999", "larger than the limit" },
  { "10 take={1,3} 4", "“4” stands apart" },
  { "3. 4. 5", "“3.” could be the item’s number or a heap" },
  { "2. take=1,3 10", "no heaps" },
  { "Pile 0: 1", "“Pile” is not a number" },
  { "n/a,4", "“n/a” is not a number" },
  { "A: 3", "“A” is not a number" },
  { "10 max=", "as in max=3" },
  { "10 max=3 max=4", "given twice" },
  { "3 max=2 4", "“4” stands apart" },
  { "3 4 misere normal", "two different endings" },
  { "3 4 misere=1", "takes no value" },
  { "10 max=3 take=1,2", "“max” and “take” cannot be used together" },
  { "3 4 lockstep reach=2", "cannot be used together" },
  { "3 4 lockstep adds=0/1", "cannot be used together" },
  { "count=21 adds=1", "cannot be used together" },
  { "take=1,3,4 10", "Write the heaps before it" },
  { "10 take=1-3", "Write max=3" },
  { "10 take=2–4", "is a range" },
  { "10 take=0,1", "at least 1" },
  { "10 take=1,1001", "The limit is 1000" },
  { "1 take=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33",
    "The limit is 32" },
  { "3 4 players=3", "“players” needs “count”" },
  { "3 4 grow=2", "“grow” needs “adds”" },
  { "3 count=21", "“3” is a heap" },
  { "count=21 at=25", "past the goal" },
  { "count=21 take=2,3", "must include 1" },
  { "count=0", "at least 1" },
  { "count=21 players=1", "at least 2" },
  { "count=21 players=41", "The limit is 40" },
  { "3 reach=5", "The limit is 4" },
  { "3 adds=1/10", "The limit is 9" },
  { "3 adds=1/", "as in adds=2" },
  { "3 adds=1 grow=256", "The limit is 255" },
  { "3 4 lockstop", "Did you mean “lockstep”?" },
  { "1000000000000001", "limit of 1000000000000000" },
  { "18446744073709551617", "larger than the limit" },
};

static void
test_refusals (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    assert_refused (refusals[i][0], refusals[i][1]);
}

static char *
repeat (const char *text, guint times)
{
  GString *repeated = g_string_new (NULL);
  for (guint i = 0; i < times; i++)
    g_string_append (repeated, text);
  return g_string_free_and_steal (repeated);
}

static void
assert_fits_board (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) position = position_from_text (text);

  g_assert_cmpint (nim_position_check_fits_board (position, &error), ==, cause == NULL);
  if (cause)
    assert_contains (error->message, cause);
}

static void
test_limits (void)
{
  g_autofree char *most = repeat ("1000000000000000 ", 10000);
  g_autofree char *too_many = repeat ("1 ", 10001);
  g_autofree char *too_long = repeat (" ", (1 << 20) + 1);
  g_autofree char *full_board = repeat ("255 ", 12);
  g_autofree char *overfull_board = repeat ("1 ", 13);
  g_autoptr (NimPosition) position = position_from_text (most);

  g_assert_cmpuint (position->n_heaps, ==, 10000);
  assert_refused (too_many, "The limit is 10000");
  assert_refused (too_long, "1 MB");
  assert_fits_board (full_board, NULL);
  assert_fits_board (overfull_board, "The limit is 12");
  assert_fits_board ("256", "The limit is 255");
  assert_fits_board ("227 adds=2", NULL);
  assert_fits_board ("228 adds=2", "The limit is 255");
  assert_fits_board ("count=255 players=40", NULL);
  assert_fits_board ("count=256 at=250", "The limit is 255");
}

static void
check_round_trip (BruteGame game)
{
  g_autoptr (NimPosition) position = position_from_game (game);
  g_autofree char *text = nim_position_to_text (position);
  g_autoptr (NimPosition) again = position_from_text (text);

  g_assert_true (brute_equal (game_from_position (again), game));
}

static void
test_every_variant_round_trips (void)
{
  for_each_variant (1, check_round_trip);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/forgiving", test_forgiving);
  g_test_add_func ("/notation/refusals", test_refusals);
  g_test_add_func ("/notation/limits", test_limits);

  g_test_add_func ("/notation/variants-round-trip", test_every_variant_round_trips);
  return g_test_run ();
}
