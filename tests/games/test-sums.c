/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Mixtures of every game against the search of their texts, and sums past what that can reach. */

#include "analysis.h"
#include "columns.h"
#include "ladder.h"
#include "notation.h"
#include "oracle.h"
#include "support.h"

/* Each # becomes a number from 1 to 4, and each % a larger one than the % before it. */
static const char *const shapes[] = {
  "# #",         "% max=2",        "% take=1,3",        "# # lockstep",
  "# # reach=2", "% take=squares", "% take=primes",     "% take=powers",
  "% max=half",  "# # nimble",     "% % slide",         "% % turtles",
  "% # kayles",  "% octal=0.137",  "% octal=0.6",       "% # grundy",
  "# # wythoff", "% fibonacci",    "% max=2 fibonacci", "4 # chomp",
};

static void
add_part (GString *text, GRand *dice)
{
  int rising = 0;

  for (const char *at = shapes[g_rand_int_range (dice, 0, G_N_ELEMENTS (shapes))]; *at; at++)
    if (*at == '#')
      g_string_append_printf (text, "%d", g_rand_int_range (dice, 1, 5));
    else if (*at == '%')
      g_string_append_printf (text, "%d", rising += g_rand_int_range (dice, 1, rising ? 3 : 7));
    else
      g_string_append_c (text, *at);
}

static GHashTable *
new_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
check_sum (const char *text)
{
  g_autoptr (NimPosition) sum = solved_position (text);
  g_autofree char *canonical = nim_position_to_text (sum);
  g_autoptr (GPtrArray) next = find_oracle (sum->game)->list_successors (canonical);
  g_autoptr (GArray) moves = nim_winning_moves (sum, G_MAXUINT);
  g_autoptr (GHashTable) wanted = new_set ();
  g_autoptr (GHashTable) found = new_set ();
  NimCount value = 0;

  g_test_message ("%s", text);
  g_assert_cmpint (nim_mover_wins (sum), ==, oracle_mover_wins (sum));
  g_assert_cmpint (nim_find_value (sum, &value), ==, !sum->misere);
  if (!sum->misere)
    g_assert_cmpuint (value, ==, oracle_position_value (sum));
  for (guint i = 0; i < next->len; i++)
    {
      g_autoptr (NimPosition) after = position_from_text (next->pdata[i]);

      if (oracle_last_mover_wins (after))
        g_hash_table_add (wanted, nim_position_to_text (after));
    }
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NimPosition) after = nim_move_apply (sum, g_array_index (moves, NimMove, i));
      char *left = nim_position_to_text (after);

      g_assert_true (g_hash_table_contains (wanted, left));
      g_hash_table_add (found, left);
    }
  g_assert_cmpuint (g_hash_table_size (found), ==, g_hash_table_size (wanted));
}

static void
test_mixtures (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1939);

  for (guint i = 0; i < 100; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint part = 0; part < (i % 5 ? 2 : 3); part++)
        add_part (g_string_append (text, part > 0 ? " + " : ""), dice);
      check_sum (text->str);
      check_sum (g_string_append (text, " misere")->str);
    }
}

static char *
repeat_part (const char *part, guint times)
{
  GString *text = g_string_new (part);

  while (--times > 0)
    g_string_append_printf (text, " + %s", part);
  return g_string_free_and_steal (text);
}

/* Copies cancel in pairs, so an odd number of them has the value of one. */
static void
test_large_sums (void)
{
  static const char *const parts[] = { "1000000000000000 kayles", "999999999999999 nimble",
                                       "1000000000000000 max=6", "12 fibonacci", "29 grundy" };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *odd_text = repeat_part (parts[i], NIM_MAX_HEAPS - 1);
      g_autofree char *even_text = repeat_part (parts[i], NIM_MAX_HEAPS);
      g_autofree char *one_text = g_strconcat (parts[i], " + 0", NULL);
      g_autoptr (NimPosition) odd = solved_position (odd_text);
      g_autoptr (NimPosition) even = solved_position (even_text);
      g_autoptr (NimPosition) one = solved_position (one_text);
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (odd, NIM_ALL_IDEAS);

      g_assert_cmpuint (nim_columns_tally (odd).nim_sum, ==, nim_columns_tally (one).nim_sum);
      g_assert_cmpint (ladder->offers_move, ==, nim_mover_wins (one));
      g_assert_false (nim_mover_wins (even));
    }
}

static void
test_limits (void)
{
  g_autofree char *too_many = repeat_part ("1 kayles", NIM_MAX_HEAPS + 1);
  const char *const cases[][2] = {
    { too_many, "too many heaps" },
    { "1000000000000000 5 wythoff + 3", "limit of 2 million moves" },
    { "1000000000000000 + 3 kayles misere", "limit of 2 million moves" },
    { "30001 grundy + 3", "30000" },
    { "1 + 1 + 1 + 1 + 1 kayles", "Too many games for the board: 5. The limit is 4." },
    { "60 grundy + 60 grundy", "too many heaps for the board" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimPosition) sum = nim_position_parse (cases[i][0], &error);

      g_assert_false (sum && nim_solve (sum, NULL, &error)
                      && nim_position_check_fits_board (sum, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sums/mixtures", test_mixtures);
  g_test_add_func ("/sums/large", test_large_sums);
  g_test_add_func ("/sums/limits", test_limits);
  return g_test_run ();
}
