/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chomp on every small bar, on the largest, and past the search's limit. */

#include "analysis.h"
#include "claims/checker.h"
#include "ladder.h"
#include "legal-moves.h"
#include "notation.h"
#include "oracle.h"
#include "review.h"
#include "screen.h"
#include "support.h"
#include "views.h"

#define LARGEST "10 10 10 10 10 10 chomp"

static char *
text_after (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  return nim_position_to_text (after);
}

/* Every bar that @text can become, and itself. They share one search. */
static GPtrArray *
list_bars (const char *text)
{
  GPtrArray *bars = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_add (bars, solved_position (text));
  for (guint i = 0; i < bars->len; i++)
    for (NimMove move = NIM_NO_MOVE; nim_move_next (bars->pdata[i], &move);)
      if (g_hash_table_add (seen, text_after (bars->pdata[i], move)))
        g_ptr_array_add (bars, nim_move_apply (bars->pdata[i], move));
  return bars;
}

static void
test_verdicts (gconstpointer text)
{
  g_autoptr (GPtrArray) bars = list_bars (text);

  /* The paths across a grid of 5 by 7, less the one that leaves out the poison. */
  g_assert_cmpuint (bars->len, ==, 792 - 1);
  for (guint i = 0; i < bars->len; i++)
    {
      const NimPosition *bar = bars->pdata[i];
      g_autoptr (GArray) moves = nim_winning_moves (bar, G_MAXUINT);
      NimCount value = 0;

      g_assert_cmpint (nim_mover_wins (bar), ==, oracle_mover_wins (bar));
      g_assert_cmpint (nim_find_value (bar, &value), ==, !bar->misere);
      if (!bar->misere)
        g_assert_cmpint (value, ==, oracle_position_value (bar));
      g_assert_cmpint (moves->len, ==, oracle_count_moves (bar).winning);
      for (guint j = 0; j < moves->len; j++)
        {
          g_autoptr (NimPosition) after = nim_move_apply (bar, g_array_index (moves, NimMove, j));
          g_assert_true (oracle_last_mover_wins (after));
        }
    }
}

static void
test_every_hint (gconstpointer text)
{
  g_autoptr (GPtrArray) bars = list_bars (text);

  for (guint i = 0; i < bars->len; i++)
    if (!nim_position_is_over (bars->pdata[i]))
      {
        const NimPosition *bar = bars->pdata[i];
        g_autoptr (NimWalkthrough) ladder = nim_ladder_new (bar, 0);
        g_autoptr (NimWalkthrough) review = nim_review_new (
            bar, nim_nth_move (bar, i % nim_count_moves (bar)), NIM_NO_MOVE, 0, NIM_VOICE_YOU);

        check_every_claim (ladder);
        check_every_claim (review);
      }
}

static void
test_choice_of_picture (void)
{
  static const char *const cases[][2] = {
    { "5 5 5 5 5 chomp", "Look for an L" },
    { "4 3 3 1 chomp", "Look for an L" },
    { "2 1 1 1 0 chomp", "Look for an L" },
    { "9 9 chomp", "just two rows" },
    { "6 5 4 chomp", "just two rows" },
    { "2 2 2 1 chomp", "just two columns" },
    { "4 2 2 2 1 chomp", "just two columns" },
    { "4 4 4 0 chomp", "full rectangle" },
    { LARGEST, "full rectangle" },
    { "5 3 2 chomp", "think what the other player" },
    { "4 4 4 4 chomp misere", "think what the other player" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) bar = solved_position (cases[i][0]);
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (bar, 0);
      g_autofree char *advice = nim_walkthrough_page_text (ladder, 0, G_MAXUINT);

      assert_contains (advice, cases[i][1]);
    }
}

/* What the lesson says of every L, every bar of two rows or columns, and every rectangle. */
static void
test_statements (void)
{
  g_autoptr (GPtrArray) bars = list_bars (LARGEST);

  for (guint i = 0; i < bars->len; i++)
    {
      const NimPosition *bar = bars->pdata[i];
      NimCount width = bar->heaps[0], height = bar->n_heaps, area = nim_position_total (bar);
      gboolean is_lost = !nim_mover_wins (bar);

      if (area == width + height - 1)
        g_assert_cmpint (is_lost, ==, width == height);
      if (height == 2)
        g_assert_cmpint (is_lost, ==, area == 2 * width - 1);
      if (width == 2)
        g_assert_cmpint (is_lost, ==, area == 2 * height - 1);
      if (area == width * height)
        g_assert_cmpint (is_lost, ==, area == 1);
    }
}

static void
test_off_the_board (void)
{
  static const char *const cases[][2] = {
    { "100 100 chomp", "100 99 chomp" },
    { "9 9 9 9 9 9 9 9 9 chomp", "9 1 1 1 1 1 1 1 1 chomp" },
    { "2000 chomp", "1 chomp" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) bar = solved_position (cases[i][0]);
      g_autoptr (GArray) moves = nim_winning_moves (bar, G_MAXUINT);

      g_assert_cmpuint (moves->len, ==, 1);

      g_autofree char *left = text_after (bar, g_array_index (moves, NimMove, 0));
      g_assert_cmpstr (left, ==, cases[i][1]);
      g_assert_false (nim_position_check_fits_board (bar, NULL));
    }
}

static void
assert_refused (const char *text, const char *reason)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) bar = nim_position_parse (text, &error);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  /* A search that began would give that as its reason. */
  g_cancellable_cancel (cancelled);
  g_assert_false (bar && nim_solve (bar, cancelled, &error));
  assert_contains (error->message, reason);
}

static void
test_refusals (void)
{
  g_autoptr (GString) tall = g_string_new (NULL);

  assert_refused ("4 2 3 chomp", "but 3 follows 2");
  assert_refused ("4 0 1 chomp", "but 1 follows 0");
  assert_refused ("0 chomp", "the first row cannot be 0");
  assert_refused ("3 3 chomp max=2", "cannot be used together");
  assert_refused ("2001 chomp", "limit of 2 million moves");
  assert_refused ("1000000000000000 chomp", "limit of 2 million moves");
  assert_refused ("10 10 10 10 10 10 10 10 10 chomp misere", "limit of 2 million moves");
  for (guint row = 1; row <= NIM_MAX_HEAPS; row++)
    {
      g_string_append (tall, row <= 40 ? "40 " : "1 ");
      if (row == 40 || row == 400 || row == NIM_MAX_HEAPS)
        {
          g_autofree char *text = g_strconcat (tall->str, "chomp", NULL);
          assert_refused (text, "limit of 2 million moves");
        }
    }
}

static void
test_typing (void)
{
  static const struct
  {
    guint row;
    NimCount column;
    const char *result;
  } cases[] = {
    { 0, 2, "1 1 1 chomp" },
    { 1, 3, "5 2 2 chomp" },
    { 1, 1, "5 chomp" },
    { 0, 1, "Nobody eats the poison square." },
    { 2, 4, "Row C has only 3 squares." },
    { 3, 1, "Row D has no squares." },
  };
  g_autoptr (NimPosition) bar = position_from_text ("5 4 3 0 chomp");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NimGameScreen *screen = bar->game->screen;
      NimMove move = { 1, { screen->type (bar, (NimAction){ cases[i].row }, cases[i].column) } };
      g_autoptr (GError) error = NULL;
      g_autofree char *result =
          nim_move_check (bar, move, &error) ? text_after (bar, move) : g_strdup (error->message);

      g_assert_cmpstr (result, ==, cases[i].result);
      g_assert_cmpuint (screen->typed (bar, move.actions[0]), ==, cases[i].column);
    }
}

static void
test_editing (void)
{
  g_autoptr (NimPosition) bar = position_from_text ("2 1 chomp");
  g_autoptr (NimPosition) lengthened = nim_position_with_heap (bar, 1, 4);
  g_autoptr (NimPicture) picture =
      nim_scene_draw (&(NimScene){ bar, bar, .workings.editable = TRUE }, 660, 520, 15);
  g_autoptr (GString) results = g_string_new (NULL);

  g_assert_true (nim_position_has_heaps (lengthened, (NimCount[]){ 4, 4 }, 2));
  for (guint i = 0; i < picture->hits->len; i++)
    {
      g_autoptr (NimPosition) edited = bar->game->screen->edit (bar, nim_picture_hit (picture, i));
      g_autofree char *rows = nim_position_heaps_to_text (edited, "");

      nim_list_add (results, "%s", rows);
    }
  g_assert_cmpstr (results->str, ==, "11, 31, 2, 22, 33, 211, 222, 333");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/chomp/verdicts/normal", "7 7 7 7 7 chomp", test_verdicts);
  g_test_add_data_func ("/chomp/verdicts/misere", "7 7 7 7 7 chomp misere", test_verdicts);
  g_test_add_data_func ("/chomp/hints/normal", "5 5 5 5 5 chomp", test_every_hint);
  g_test_add_data_func ("/chomp/hints/misere", "4 4 4 4 chomp misere", test_every_hint);
  g_test_add_func ("/chomp/hints/choice", test_choice_of_picture);
  g_test_add_func ("/chomp/statements", test_statements);
  g_test_add_func ("/chomp/off-the-board", test_off_the_board);
  g_test_add_func ("/chomp/refusals", test_refusals);
  g_test_add_func ("/chomp/typing", test_typing);
  g_test_add_func ("/chomp/editing", test_editing);
  return g_test_run ();
}
