/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fibonacci Nim past the few games that the conformance suite walks. */

#include "analysis.h"
#include "claims/checker.h"
#include "columns.h"
#include "ladder.h"
#include "legal-moves.h"
#include "notation.h"
#include "support.h"
#include "views.h"

#define LARGEST NIM_BOARD_MAX_STONES
#define EM 14.7

/* By the heap, and how many of its stones may be taken. */
static int values[LARGEST + 1][LARGEST + 1];
static bool misere_wins[LARGEST + 1][LARGEST + 1];

static int
reach_after (int heap, int take)
{
  return MIN (2 * take, heap - take);
}

static bool
mover_wins (int heap, int reach, bool misere)
{
  return misere ? misere_wins[heap][reach] : values[heap][reach] != 0;
}

static void
search (void)
{
  for (int heap = 0; heap <= LARGEST; heap++)
    {
      guint64 reached = 0;
      bool can_win = false;

      misere_wins[heap][0] = true;
      for (int take = 1; take <= heap; take++)
        {
          reached |= G_GUINT64_CONSTANT (1) << values[heap - take][reach_after (heap, take)];
          can_win |= !misere_wins[heap - take][reach_after (heap, take)];
          values[heap][take] = __builtin_ctzll (~reached);
          misere_wins[heap][take] = can_win;
        }
    }
}

/* A limit of 0 stands for the opening. */
static NimPosition *
make_position (int heap, int limit, const char *rest)
{
  g_autofree char *text = limit > 0 ? g_strdup_printf ("%d max=%d fibonacci%s", heap, limit, rest)
                                    : g_strdup_printf ("%d fibonacci%s", heap, rest);

  return solved_position (text);
}

static void
assert_agrees (const NimPosition *position, int heap, int reach)
{
  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
  guint n_found = 0;

  g_assert_cmpuint (nim_count_moves (position), ==, reach);
  g_assert_cmpint (nim_mover_wins (position), ==, mover_wins (heap, reach, position->misere));
  for (int take = reach; take > 0; take--)
    if (!mover_wins (heap - take, reach_after (heap, take), position->misere))
      {
        g_assert_cmpuint (n_found, <, moves->len);
        g_assert_cmpuint (g_array_index (moves, NimMove, n_found).actions[0].take, ==, take);
        n_found++;
      }
  g_assert_cmpuint (moves->len, ==, n_found);
}

static void
test_every_board (void)
{
  for (int heap = 0; heap <= LARGEST; heap++)
    for (int limit = 0; limit <= heap + 1; limit++)
      {
        g_autoptr (NimPosition) position = make_position (heap, limit, "");

        assert_agrees (position, heap, limit > 0 ? MIN (limit, heap) : MAX (heap - 1, 0));
      }
}

/* One search serves every smaller opening, and what a move leaves of it. */
static void
test_misere (void)
{
  g_autoptr (NimPosition) largest = make_position (LARGEST, 0, " misere");

  for (int heap = 0; heap <= LARGEST; heap++)
    {
      g_autoptr (NimPosition) opening = nim_position_shrink (largest, &(NimCount){ heap });

      assert_agrees (opening, heap, MAX (heap - 1, 0));
      for (int take = 1; take < heap && heap % 51 == 0; take++)
        {
          g_autoptr (NimPosition) after = nim_move_apply (opening, nim_move_take (0, take));

          assert_agrees (after, heap - take, reach_after (heap, take));
        }
    }
}

static void
test_values_in_a_sum (void)
{
  g_autoptr (NimPosition) sum = solved_position ("255 fibonacci + 200 max=7 fibonacci + 3 4");

  g_assert_cmpuint (nim_heap_value (sum, 0), ==, values[255][254]);
  g_assert_cmpuint (nim_heap_value (sum, 1), ==, values[200][7]);
  for (int take = 1; take < LARGEST; take++)
    g_assert_cmpuint (nim_value_after (sum, nim_move_take (0, take)), ==,
                      values[LARGEST - take][reach_after (LARGEST, take)]);
}

static void
test_every_hint (void)
{
  for (int heap = 2; heap <= 35; heap++)
    for (int limit = 0; limit <= 8; limit += 2)
      {
        g_autoptr (NimPosition) position = make_position (heap, limit, "");
        g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, NIM_IDEA_FIBONACCI);

        check_every_claim (ladder);
      }
}

static void
test_hints_in_a_sum (void)
{
  for (int heap = 2; heap <= 9; heap++)
    {
      g_autoptr (NimPosition) sum = make_position (heap, 0, " + 2 + 5 max=2 fibonacci");
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (sum, NIM_ALL_IDEAS);

      check_every_claim (ladder);
    }
}

static void
assert_stones_shown (const NimScene *scene)
{
  g_autoptr (NimPicture) picture = nim_scene_draw (scene, 660, 520, EM);
  NimCount n_stones = 0, n_chosen = 0, n_faded = 0;

  for (guint i = 0; i < picture->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (picture, i);

      n_stones += shape->kind == NIM_SHAPE_STONE;
      n_chosen += shape->kind == NIM_SHAPE_STONE && shape->ink == NIM_INK_CHOSEN;
      n_faded += shape->kind == NIM_SHAPE_STONE && shape->opacity < 1;
    }
  g_assert_cmpuint (n_stones, ==, scene->position->heaps[0]);
  g_assert_cmpuint (n_chosen, ==, nim_move_count_taken (scene->spotlight.move));
  if (scene->view == NIM_VIEW_STONES)
    g_assert_cmpuint (n_stones - n_faded, ==, nim_count_moves (scene->position));
}

/* However they regroup, under a preview or as a hint goes on. */
static void
test_no_stone_goes_missing (void)
{
  for (int heap = 1; heap <= 35; heap++)
    for (NimView view = NIM_VIEW_STONES; view <= NIM_VIEW_GROUPS; view++)
      {
        g_autoptr (NimPosition) position = make_position (heap, 14, "");
        NimScene scene = { position, position, view };

        while (nim_move_next (position, &scene.spotlight.move))
          assert_stones_shown (&scene);
        for (NimCount n_made = 0; n_made <= 4; n_made++)
          {
            scene.spotlight = (NimSpotlight){ .columns = NIM_NO_COLUMNS_YET, .n_marked = n_made };
            assert_stones_shown (&scene);
          }
      }
}

static void
test_huge_heaps (void)
{
  /* The largest Fibonacci number within the limit, and the one before it. */
  g_autoptr (NimPosition) lost = solved_position ("806515533049393 fibonacci");
  g_autoptr (NimPosition) most_groups = solved_position ("806515533049392 fibonacci");
  g_autoptr (NimPosition) short_by_one =
      solved_position ("498454011879264 max=498454011879263 fibonacci");
  g_autoptr (NimPosition) largest = solved_position ("1000000000000000 fibonacci");
  g_autoptr (NimPosition) capped = nim_move_apply (largest, nim_move_take (0, NIM_MAX_STONES - 1));
  g_autoptr (NimWalkthrough) ladder = nim_ladder_new (most_groups, NIM_ALL_IDEAS);
  g_autoptr (GArray) moves = nim_winning_moves (largest, G_MAXUINT);

  g_assert_false (nim_mover_wins (lost));
  g_assert_false (nim_mover_wins (short_by_one));
  g_assert_true (ladder->offers_move);
  g_assert_cmpuint (ladder->beats->len, <, 10);
  g_assert_cmpuint (g_array_index (moves, NimMove, 0).actions[0].take, ==,
                    NIM_MAX_STONES - 806515533049393);
  assert_position (capped, "1 max=1000000000000000 fibonacci");
}

static void
test_spelling (void)
{
  g_autoptr (NimPosition) opening = position_from_text ("Fibonacci 20");
  g_autoptr (NimPosition) played = nim_move_apply (opening, nim_move_take (0, 19));
  g_autoptr (NimPosition) other_opening = nim_position_with_heap (opening, 0, 50);
  g_autoptr (NimPosition) other_played = nim_position_with_heap (played, 0, 50);

  assert_position (played, "1 max=38 fibonacci");
  assert_position (other_opening, "50 fibonacci");
  assert_position (other_played, "50 max=38 fibonacci");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    NimCount take;
    const char *reason;
  } cases[] = {
    { "3 4 fibonacci", 1, "just one heap" },
    { "9 max=0 fibonacci", 1, "at least 1" },
    { "9 take=1,2 fibonacci", 1, "cannot be used together" },
    { "1000000000000000 fibonacci misere", 1, "limit of 2 million moves" },
    { "1000000000000000 fibonacci + 3", 1, "limit of 2 million moves" },
    { "256 fibonacci", 1, "The limit is 255." },
    { "1 fibonacci", 1, "The game is over." },
    { "9 fibonacci", 9, "may not take the whole heap" },
    { "9 max=4 fibonacci", 5, "at most 4 stones" },
    { "3 max=4 fibonacci", 4, "only 3 stones" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimPosition) position = nim_position_parse (cases[i].text, &error);

      g_assert_false (position && nim_solve (position, NULL, &error)
                      && nim_position_check_fits_board (position, &error)
                      && nim_move_check (position, nim_move_take (0, cases[i].take), &error));
      assert_contains (error->message, cases[i].reason);
    }
}

/* What the lesson says in general, of the search alone. */
static void
test_lesson_statements (void)
{
  int before = 1, fibonacci = 2;

  for (int heap = 2; heap <= LARGEST; heap++)
    {
      /* The openings that lose are the Fibonacci numbers. */
      g_assert_cmpint (mover_wins (heap, heap - 1, false), ==, heap != fibonacci);
      if (heap == fibonacci)
        {
          fibonacci += before;
          before = heap;
        }
      /* Taking a third of the heap or more lets the other player take the rest. */
      for (int take = (heap + 2) / 3; take < heap; take++)
        g_assert_true (mover_wins (heap - take, reach_after (heap, take), false));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  search ();
  g_test_add_func ("/fibonacci/every-board", test_every_board);
  g_test_add_func ("/fibonacci/misere", test_misere);
  g_test_add_func ("/fibonacci/values-in-a-sum", test_values_in_a_sum);
  g_test_add_func ("/fibonacci/every-hint", test_every_hint);
  g_test_add_func ("/fibonacci/hints-in-a-sum", test_hints_in_a_sum);
  g_test_add_func ("/fibonacci/no-stone-goes-missing", test_no_stone_goes_missing);
  g_test_add_func ("/fibonacci/huge-heaps", test_huge_heaps);
  g_test_add_func ("/fibonacci/spelling", test_spelling);
  g_test_add_func ("/fibonacci/refusals", test_refusals);
  g_test_add_func ("/fibonacci/lesson-statements", test_lesson_statements);
  return g_test_run ();
}
