#include "notation.h"
#include "support.h"

static void
test_forgiving (void)
{
  static const char *const cases[][2] = {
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
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i][0]);
      assert_position (position, cases[i][1]);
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

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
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
    { "10 max 3", "as in max=3" },
    { "10 max=", "as in max=3" },
    { "10 max=3 max=4", "given twice" },
    { "3 max=2 4", "“4” stands apart" },
    { "3 4 misere normal", "two different endings" },
    { "3 4 misere=1", "takes no value" },
    { "10 take=1,3", "does not play games with “take”" },
    { "1000000000000001", "limit of 1000000000000000" },
    { "18446744073709551617", "larger than the limit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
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
}

/* Whatever is accepted from a jumble must survive its canonical spelling. */
static void
test_round_trip (void)
{
  static const char *const pieces[] = { "0", "1",  "25", "000", " ",   " ",      ",", ";",    ".",
                                        "-", "\"", "=",  "٣",   "max", "misere", "é", "max=3" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (21);
  guint n_accepted = 0;

  for (guint i = 0; i < 20000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GError) error = NULL;

      for (int n = g_rand_int_range (dice, 0, 9); n > 0; n--)
        g_string_append (text, pieces[g_rand_int_range (dice, 0, G_N_ELEMENTS (pieces))]);

      g_autoptr (NimPosition) position = nim_position_parse (text->str, &error);
      if (!position)
        {
          g_assert_true (g_utf8_validate (error->message, -1, NULL));
          continue;
        }

      g_autofree char *canonical = nim_position_to_text (position);
      g_autoptr (NimPosition) again = position_from_text (canonical);
      g_assert_true (nim_position_equal (position, again));
      n_accepted++;
    }
  g_assert_cmpuint (n_accepted, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/forgiving", test_forgiving);
  g_test_add_func ("/notation/refusals", test_refusals);
  g_test_add_func ("/notation/limits", test_limits);
  g_test_add_func ("/notation/round-trip", test_round_trip);
  return g_test_run ();
}
