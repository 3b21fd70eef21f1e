/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "analysis.h"
#include "animals.h"
#include "facts.h"
#include "legal-moves.h"
#include "opponent.h"
#include "support.h"

static BruteGame
play (BruteGame game, NimLevel level, guint32 seed)
{
  g_autoptr (NimPosition) position = position_from_game (game);
  BruteGame after = game_after (position, nim_opponent_choose (position, level, seed));

  g_assert_true (brute_is_successor (game, after));
  return after;
}

/* How many moves are left when the winner hurries and the loser stalls. Small games only. */
static int
length (BruteGame game)
{
  static GHashTable *known;
  g_autoptr (GBytes) key = g_bytes_new (&game, sizeof game);
  gpointer remembered = NULL;

  if (!known)
    known = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  if (g_hash_table_lookup_extended (known, key, NULL, &remembered))
    return GPOINTER_TO_INT (remembered);

  g_autoptr (GArray) next = brute_successors (game);
  bool wins = brute_mover_wins (game);
  int best = wins && next->len > 0 ? G_MAXINT : 0;

  for (guint i = 0; i < next->len; i++)
    if (!wins)
      best = MAX (best, 1 + length (BRUTE_AT (next, i)));
    else if (!brute_mover_wins (BRUTE_AT (next, i)))
      best = MIN (best, 1 + length (BRUTE_AT (next, i)));
  g_hash_table_insert (known, g_steal_pointer (&key), GINT_TO_POINTER (best));
  return best;
}

static double
winning_share (BruteGame game)
{
  g_autoptr (GArray) next = brute_successors (game);
  double n_winning = 0;
  bool wins_at_once = false;

  for (guint i = 0; i < next->len; i++)
    {
      n_winning += !brute_mover_wins (BRUTE_AT (next, i));
      wins_at_once |= !game.misere && brute_is_over (BRUTE_AT (next, i));
    }
  return next->len > 0 ? n_winning / next->len + wins_at_once : 3;
}

static void
check_expert (BruteGame game)
{
  static guint32 seed;

  if (brute_is_over (game))
    return;

  BruteGame chosen = play (game, NIM_LEVEL_EXPERT, seed++);
  g_autoptr (GArray) next = brute_successors (game);

  g_assert_cmpint (brute_last_mover_wins (chosen), ==, brute_mover_wins (game));
  if (game.more_players)
    g_assert_cmpint (brute_has_chance (chosen, game.more_players + 1), ==,
                     brute_has_chance (game, 0));
  if (game.more_players || brute_mover_wins (game))
    return;

  for (guint i = 0; i < next->len; i++)
    {
      double lead = winning_share (BRUTE_AT (next, i)) - winning_share (chosen);

      g_assert_cmpfloat (lead, >, -1e-9);
      if (lead < 1e-9)
        g_assert_cmpint (length (chosen), >=, length (BRUTE_AT (next, i)));
    }
}

static void
test_expert_is_exact (void)
{
  brute_for_each_game (3, 6, check_expert);
  for_each_variant (1, check_expert);
}

static void
test_expert_takes_one_from_two_twos (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    g_assert_cmpint (brute_stones (play ((BruteGame){ 2, { 2, 2 } }, NIM_LEVEL_EXPERT, seed)), ==,
                     3);
}

static void
test_seeds_vary_and_repeat (void)
{
  g_autoptr (NimPosition) position = position_from_text ("7 7 7");

  for (NimLevel level = 0; level < NIM_N_LEVELS; level++)
    {
      guint heaps_used = 0;

      for (guint32 seed = 0; seed < 30; seed++)
        {
          NimMove move = nim_opponent_choose (position, level, seed);

          g_assert_true (nim_move_equal (move, nim_opponent_choose (position, level, seed)));
          heaps_used |= 1U << move.actions[0].heap;
        }
      g_assert_cmpuint (heaps_used, ==, 7);
    }
}

static void
check_short_sight (BruteGame game)
{
  static guint32 seed;

  if (brute_is_over (game) || game.more_players)
    return;

  for (NimLevel level = 0; level < NIM_LEVEL_EXPERT && brute_mover_wins (game); level++)
    if (length (game) <= (level == NIM_LEVEL_COPYING ? 4 : 2))
      g_assert_true (brute_last_mover_wins (play (game, level, seed++)));
}

static void
test_near_wins_are_taken (void)
{
  brute_for_each_game (3, 5, check_short_sight);
  for_each_variant (1, check_short_sight);
}

static bool
wins_by_copying (BruteGame before, BruteGame after, int unused)
{
  guint lone = 0;

  for (int heap = 0; heap < after.n_heaps; heap++)
    lone ^= 1U << after.heaps[heap];
  return lone <= 1 && !brute_mover_wins (after);
}

static bool
wins_by_whole_groups (BruteGame before, BruteGame after, int unused)
{
  for (int heap = 0; heap < after.n_heaps; heap++)
    if (after.heaps[heap] & ~before.heaps[heap])
      return false;
  return !brute_mover_wins (after);
}

static bool
ends_badly_or_leaves_no_fewer (BruteGame before, BruteGame after, int stones)
{
  return brute_stones (after) >= stones || (brute_mover_wins (after) && length (after) <= 2);
}

static int n_give_backs[2]; /* that the Fox missed, and that it happened on */

/* What the review says of each, short of the very end. */
static void
check_characters (BruteGame game)
{
  static guint32 seed;

  if (game.max || game.n_heaps < 2 || n_large (game) < 2 || length (game) <= 2)
    return;

  BruteGame bears = play (game, NIM_LEVEL_GREEDY, seed++);
  BruteGame parrots = play (game, NIM_LEVEL_COPYING, seed++);
  BruteGame foxes = play (game, NIM_LEVEL_PAIRING, seed++);

  g_assert_true (every_move (game, ends_badly_or_leaves_no_fewer, brute_stones (bears)));
  if (some_move (game, wins_by_copying, 0))
    g_assert_true (wins_by_copying (game, parrots, 0));
  if (some_move (game, wins_by_whole_groups, 0) || some_move (game, wins_by_copying, 0))
    g_assert_true (brute_last_mover_wins (foxes));
  else if (brute_mover_wins (game) && length (game) > 6)
    n_give_backs[brute_last_mover_wins (foxes)]++;
}

static void
test_characters (void)
{
  brute_for_each_game (3, 7, check_characters);
  g_test_message ("missed %d, found %d", n_give_backs[0], n_give_backs[1]);
  g_assert_cmpint (n_give_backs[0] / 3, >, n_give_backs[1]);
}

/* Out of 200 games on seeded boards, with each side starting half. */
static int
count_wins (NimLevel level, NimLevel rival)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);
  int n_wins = 0;

  for (guint32 seed = 0; seed < 200; seed++)
    {
      BruteGame game = { 3 };
      guint32 turn = seed % 2;

      for (int heap = 0; heap < game.n_heaps; heap++)
        game.heaps[heap] = g_rand_int_range (dice, 3, 12);
      for (; !brute_is_over (game); turn++)
        game = play (game, turn % 2 ? rival : level, 100 * seed + turn);
      n_wins += turn % 2 == 1;
    }
  return n_wins;
}

static void
test_levels_rise (void)
{
  for (NimLevel level = NIM_LEVEL_GREEDY; level < NIM_N_LEVELS; level++)
    {
      int n_wins = count_wins (level, level - 1);

      g_test_message ("%s: %d", nim_animal (level)->id, n_wins);
      g_assert_cmpint (n_wins, >, 110);
    }
}

static void
test_stored_levels (void)
{
  g_assert_cmpint (nim_level_from_stored (0), ==, NIM_LEVEL_RANDOM);
  g_assert_cmpint (nim_level_from_stored (1), ==, NIM_LEVEL_COPYING);
  g_assert_cmpint (nim_level_from_stored (2), ==, NIM_LEVEL_EXPERT);
  g_assert_cmpint (nim_level_from_stored (99), ==, NIM_LEVEL_EXPERT);
  for (NimLevel level = 0; level < NIM_N_LEVELS; level++)
    g_assert_cmpint (nim_level_from_stored (nim_animal (level)->stored), ==, level);
}

static void
test_largest_boards (void)
{
  static const char *const boards[] = {
    "255 255 255 255 255 255 255 255 255 255 255 255",
    "255 255 255 255 255 255 255 255 255 255 reach=4",
    "255 254 253 252 251 250 249 248 247 246 245 244 reach=4 misere",
    "129 129 129 129 129 129 129 129 129 129 129 129 adds=9",
    "count=255 max=200 players=40",
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    for (NimLevel level = 0; level < NIM_N_LEVELS; level++)
      {
        g_autoptr (NimPosition) position = solved_position (boards[i]);
        NimMove move = nim_opponent_choose (position, level, i);

        g_assert_true (nim_move_check (position, move, NULL));
        if (level == NIM_LEVEL_EXPERT)
          g_assert_cmpint (nim_move_wins (position, move), ==, nim_mover_wins (position));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opponents/expert-is-exact", test_expert_is_exact);
  g_test_add_func ("/opponents/two-twos", test_expert_takes_one_from_two_twos);
  g_test_add_func ("/opponents/seeds", test_seeds_vary_and_repeat);
  g_test_add_func ("/opponents/near-wins", test_near_wins_are_taken);
  g_test_add_func ("/opponents/characters", test_characters);
  g_test_add_func ("/opponents/stored-levels", test_stored_levels);
  g_test_add_func ("/opponents/levels-rise", test_levels_rise);
  g_test_add_func ("/opponents/largest-boards", test_largest_boards);
  return g_test_run ();
}
