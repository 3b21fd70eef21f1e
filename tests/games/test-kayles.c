/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Kayles past the sizes that the conformance suite can search. */

#include "analysis.h"
#include "columns.h"
#include "notation.h"
#include "support.h"

/* Twice the start of the period, the period, and the largest take: past it no value can differ. */
#define ENOUGH (2 * 71 + 2 * 12 + 2)
#define LONGEST 400

static int values[LONGEST + 1];

static void
work_out_values (void)
{
  for (int size = 1; size <= LONGEST; size++)
    {
      bool reached[32] = { false };

      for (int left = 0; left < size; left++)
        for (int right = MAX (size - left - 2, 0); right < size - left; right++)
          reached[values[left] ^ values[right]] = true;
      while (reached[values[size]])
        values[size]++;
    }
}

static void
test_values (void)
{
  g_autoptr (NimPosition) position = solved_position ("1000000000000000 kayles");

  G_STATIC_ASSERT (LONGEST >= ENOUGH);
  for (NimCount size = 0; size <= LONGEST; size++)
    g_assert_cmpint (nim_value (position, size), ==, values[size]);
  g_assert_cmpint (nim_heap_value (position, 0), ==, values[120 + NIM_MAX_STONES % 12]);
}

/* Beside each short row, the long one has to reach a different value. */
static void
test_long_rows (void)
{
  static const int others[] = { 0, 1, 2, 3, 5, 11, 15, 27, 28 };

  for (int size = 130; size <= LONGEST; size += 7)
    for (guint i = 0; i < G_N_ELEMENTS (others); i++)
      {
        g_autofree char *text = g_strdup_printf ("%d %d kayles", size, others[i]);
        g_autoptr (NimPosition) position = solved_position (text);
        g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
        int n_missing = 0;

        for (int left = 0; left < size; left++)
          for (int right = MAX (size - left - 2, 0); right < size - left; right++)
            n_missing += (values[left] ^ values[right]) == values[others[i]];
        for (guint j = 0; j < moves->len; j++)
          {
            g_assert_true (nim_move_wins (position, g_array_index (moves, NimMove, j)));
            n_missing -= g_array_index (moves, NimMove, j).actions[0].heap == 0;
          }
        g_assert_cmpint (n_missing, ==, 0);
      }
}

/* The lesson's statements: a lone row is won in its middle, and twins lose. */
static void
test_mirror (void)
{
  for (NimCount size = 1; size <= LONGEST; size++)
    {
      g_autofree char *text = g_strdup_printf ("%llu kayles", size);
      g_autoptr (NimPosition) row = solved_position (text);
      g_autoptr (NimPosition) twins =
          nim_move_apply (row, (NimMove){ 1, { { 0, 2 - size % 2, .at = (size - 1) / 2 } } });

      g_assert_cmpuint (twins->heaps[0], ==, twins->heaps[twins->n_heaps - 1]);
      g_assert_false (nim_mover_wins (twins));
    }
}

static void
test_limits (void)
{
  static const char *const cases[][2] = {
    { "30 31 kayles misere", "Too many pins for the board: 61. The limit is 60." },
    { "60 kayles misere", "limit of 2 million moves" },
    { "5 kayles max=2", "“kayles” and “max” cannot be used together" },
    { "5 kayle", "Did you mean “kayles”?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NimPosition) position = nim_position_parse (cases[i][0], &error);

      g_assert_false (position && nim_solve (position, NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  work_out_values ();
  g_test_add_func ("/kayles/values", test_values);
  g_test_add_func ("/kayles/long-rows", test_long_rows);
  g_test_add_func ("/kayles/mirror", test_mirror);
  g_test_add_func ("/kayles/limits", test_limits);
  return g_test_run ();
}
