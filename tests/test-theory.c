#include "analysis.h"
#include "history.h"
#include "opponent.h"
#include "support.h"

static void
compare_with_search (BruteGame game)
{
  g_autoptr (NimPosition) position = position_from_game (game);
  g_autoptr (GArray) winning = nim_winning_moves (position, G_MAXUINT);
  NimMove legal = NIM_NO_MOVE;
  guint n_winning = 0;

  g_assert_cmpint (nim_mover_wins (position), ==, brute_mover_wins (game));

  for (int heap = 0; heap <= game.n_heaps; heap++)
    for (int take = 0; take <= 10; take++)
      {
        NimMove move = { (guint) heap, (NimCount) take };

        if (heap == 0 || brute_is_legal (game, heap, take))
          g_assert_cmpint (nim_move_check (position, move, NULL), ==,
                           brute_is_legal (game, heap, take));
        if (!brute_is_legal (game, heap, take))
          continue;

        g_assert_true (nim_move_next (position, &legal) && nim_move_equal (legal, move));
        if (brute_move_wins (game, heap, take))
          {
            g_assert_cmpuint (n_winning, <, winning->len);
            g_assert_true (nim_move_equal (g_array_index (winning, NimMove, n_winning++), move));
          }
      }
  g_assert_false (nim_move_next (position, &legal));
  g_assert_cmpuint (n_winning, ==, winning->len);
}

static void
test_agrees_with_search (void)
{
  g_assert_cmpint (brute_for_each_game (4, 9, compare_with_search), ==, 133320);
}

/* Published results, which keep the oracle honest too. The first four are in Bouton's table. */
static void
test_known_positions (void)
{
  static const struct
  {
    const char *position;
    gboolean mover_wins;
  } cases[] = {
    { "1 14 15", FALSE },         { "3 9 10", FALSE },      { "5 11 14", FALSE },
    { "7 11 12", FALSE },         { "13 12 8", TRUE },      { "1 3 5 7 misere", FALSE },
    { "4 5 1 misere", FALSE },    { "3 4 1 misere", TRUE }, { "1 1 1 misere", FALSE },
    { "0 misere", TRUE },         { "5 1 max=3", FALSE },   { "5 2 max=3", TRUE },
    { "21 max=3 misere", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_assert_cmpint (nim_mover_wins (position), ==, cases[i].mover_wins);
      g_assert_cmpint (brute_mover_wins (game_from_position (position)), ==, cases[i].mover_wins);
    }
}

static void
test_huge_heaps (void)
{
  static const struct
  {
    const char *position;
    NimMove first_move;
  } cases[] = {
    { "1000000000000000 999999999999999", { 0, 1 } },
    { "1000000000000000 misere", { 0, 999999999999999 } },
    { "1000000000000000 max=1000000000000000", { 0, 1000000000000000 } },
    { "1000000000000000 max=999999999999999 misere", { 0, 999999999999999 } },
    { "1000000000000000 max=6", { 0, 6 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);

      g_assert_cmpuint (moves->len, ==, 1);
      g_assert_true (nim_move_equal (g_array_index (moves, NimMove, 0), cases[i].first_move));
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *position;
    NimMove move;
    const char *reason;
  } cases[] = {
    { "3 4 5", { 0, 4 }, "Heap A has only 3 stones." },
    { "1 4", { 0, 2 }, "Heap A has only 1 stone." },
    { "3 0", { 1, 1 }, "Heap B is empty." },
    { "3 4 5", { 3, 1 }, "There is no heap D." },
    { "3 4 5", { 1, 0 }, "You must take at least one stone." },
    { "10 max=3", { 0, 4 }, "You can take at most 3 stones in a turn." },
    { "2 max=3", { 0, 4 }, "Heap A has only 2 stones." },
    { "0 0", { 0, 1 }, "The game is over." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (NimHistory) history = nim_history_new (position);
      g_autoptr (GError) error = NULL;

      g_assert_false (nim_history_play (history, cases[i].move, &error));
      g_assert_cmpstr (error->message, ==, cases[i].reason);
      g_assert_cmpuint (nim_history_n_played (history), ==, 0);
    }
}

static void
test_rules_text (void)
{
  static const char *const cases[][2] = {
    { "3 4 5", "Take any number from one heap. The last stone wins." },
    { "3 4 misere", "Take any number from one heap. The last stone loses." },
    { "10 max=3", "Take 1 to 3 stones. The last stone wins." },
    { "4 4 max=1 misere", "Take one stone from any heap. The last stone loses." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i][0]);
      g_autofree char *rules = nim_rules_describe (position);
      g_assert_cmpstr (rules, ==, cases[i][1]);
    }
}

static void
test_heap_names (void)
{
  NimHeapName names[] = { nim_heap_name (0), nim_heap_name (25), nim_heap_name (26),
                          nim_heap_name (27), nim_heap_name (702) };
  const char *expected[] = { "A", "Z", "AA", "AB", "AAA" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (names[i].text, ==, expected[i]);
}

static void
check_opponent (BruteGame game)
{
  g_autoptr (NimPosition) position = position_from_game (game);

  for (guint32 seed = 0; seed < 2 && brute_stones (game) > 0; seed++)
    {
      NimMove move = nim_opponent_choose (position, seed);
      g_assert_cmpint (brute_move_wins (game, (int) move.heap, (int) move.take), ==,
                       brute_mover_wins (game));
    }
}

static void
test_opponent_is_perfect (void)
{
  brute_for_each_game (3, 9, check_opponent);
}

static void
test_opponent_varies (void)
{
  g_autoptr (NimPosition) position = position_from_text ("7 7 7");
  guint heaps_used = 0;

  for (guint32 seed = 0; seed < 30; seed++)
    {
      NimMove move = nim_opponent_choose (position, seed);
      g_assert_true (nim_move_equal (move, nim_opponent_choose (position, seed)));
      heaps_used |= 1U << move.heap;
    }
  g_assert_cmpuint (heaps_used, ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/theory/agrees-with-search", test_agrees_with_search);
  g_test_add_func ("/theory/known-positions", test_known_positions);
  g_test_add_func ("/theory/huge-heaps", test_huge_heaps);
  g_test_add_func ("/rules/refusals", test_refusals);
  g_test_add_func ("/rules/text", test_rules_text);
  g_test_add_func ("/rules/heap-names", test_heap_names);
  g_test_add_func ("/opponent/perfect", test_opponent_is_perfect);
  g_test_add_func ("/opponent/varies", test_opponent_varies);
  return g_test_run ();
}
