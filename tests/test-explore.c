/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "games/oracle.h"
#include "invention.h"
#include "layout.h"
#include "map-picture.h"
#include "notation.h"
#include "position-draft.h"
#include "support.h"
#include "value-plot.h"

#define NO_FAULT G_MAXUINT

static gboolean
says_loses (const char *rule, const char *text)
{
  g_autoptr (NimPosition) position = position_from_text (text);
  g_autoptr (GError) error = NULL;
  NimSpan fault = { 0 };
  g_autoptr (NimConjecture) conjecture = nim_conjecture_parse (rule, position, &fault, &error);
  gboolean answer = FALSE;

  g_assert_no_error (error);
  nim_conjecture_apply (conjecture, position, &answer, &fault, &error);
  g_assert_no_error (error);
  return answer;
}

static void
test_grammar (void)
{
  static const char *const true_rules[] = {
    "a + b * c = 23",
    "(a + b) * c = 35",
    "c - b - a = 0 - 2",
    "c * b / a = 6",
    "c mod a * 2 = 4",
    "a + b xor c = 2",
    "a xor b xor c = 2",
    "a xor b = 7",
    "not a = b",
    "not not a < b",
    "a = 3 or b = 0 and c = 0",
    "not a = 0 and not b = 0",
    "a < b < c",
    "a <= 3 and a >= 3 and a != b",
    "(a - c) / 3 = -1",
    "(a - c) mod 3 = 1",
    "c / -2 = -3",
    "c mod -3 = 2",
    "-c mod -3 = 1",
    "-c / -2 = 2",
    "min(a, b) = 3 and max(a, b, c) = 5 and abs(a - c) = 2",
    "k = 9",
    "(a = 3) + (b = 4) = 2",
    "(a = 3) xor (b = 3)",
    "A + B == 7",
    "a×b÷2 ≥ 6 AND c−a ≠ 0",
    "（ａ ⊕ ｂ）＝ ７",
    "a = ٣",
    "a=3or b/0=1",
  };
  static const char *const false_rules[] = { "a > b", "a < c < b", "a = 3 and not b = 4",
                                             "(a = 3 or b = 0) and c = 0", "a = 0 and b / 0 = 1" };

  for (guint i = 0; i < G_N_ELEMENTS (true_rules); i++)
    if (!says_loses (true_rules[i], "3 4 5 max=9"))
      g_error ("“%s” should hold", true_rules[i]);
  for (guint i = 0; i < G_N_ELEMENTS (false_rules); i++)
    g_assert_false (says_loses (false_rules[i], "3 4 5 max=9"));
  g_assert_true (says_loses ("n = 7 and a = 7", "7"));
  g_assert_true (says_loses ("n = 17 and k = 3", "count=21 at=4"));
  g_assert_true (says_loses ("j = 10", "1 2 3 4 5 6 7 8 9 10 11"));
}

static void
assert_refused (const char *rule, const char *text, guint place, const char *words)
{
  g_autoptr (NimPosition) largest = position_from_text (text);
  g_autoptr (GError) error = NULL;
  NimSpan fault = { NO_FAULT };
  g_autoptr (NimConjecture) conjecture = nim_conjecture_parse (rule, largest, &fault, &error);
  g_auto (NimFindings) findings = { 0 };

  g_assert_false (conjecture
                  && nim_conjecture_test (conjecture, largest, NULL, &findings, &fault, &error));
  assert_contains (error->message, words);
  g_assert_cmpuint (fault.start, ==, place);
}

static void
test_faults_point_at_their_place (void)
{
  g_autofree char *brackets = g_strnfill (500, '(');
  g_autofree char *signs = g_strnfill (500, '-');
  g_autofree char *long_rule = g_strnfill (5000, '1');
  g_autoptr (GString) chains = g_string_new ("a");

  assert_refused ("", "3 3", 0, "stops too soon");
  assert_refused ("a + = 0", "3 3", 4, "not “=”");
  assert_refused ("a = (b + 1", "3 3", 4, "never closed");
  assert_refused ("a = b)", "3 3", 5, "closes no bracket");
  assert_refused ("2a = b", "3 3", 1, "“a” does not fit here");
  assert_refused ("a ≠ b ^ 2", "3 3", 6, "“^” does not fit here");
  assert_refused ("a = c", "3 3", 4, "called a to b");
  assert_refused ("n = 0", "3 3", 0, "called a to b");
  assert_refused ("a = k", "3 3", 4, "no such limit");
  assert_refused ("a + b", "3 3", 5, "true or false");
  assert_refused ("a = 1 or 2", "3 3", 6, "whole comparisons");
  assert_refused ("min(a) = 0", "3 3", 0, "min(a, b)");
  assert_refused ("abs(a, b) = 0", "3 3", 0, "wrong number");
  assert_refused ("a = 99999999999999999999", "3 3", 4, "overflow");
  assert_refused ("a mod b = 0", "3 3", 2, "With a = 1, b = 0, the rule divides by zero.");
  assert_refused ("a * 9223372036854775807 > 0", "3 3", 2,
                  "With a = 2, b = 0, a number in the rule gets too large");
  assert_refused ("abs(-9223372036854775807 - b) > 0", "3 3", 0, "overflows");
  assert_refused ("(-9223372036854775807 - 1) / -1 > 0", "3 3", 27, "overflows");
  assert_refused (brackets, "3 3", NIM_CONJECTURE_MAX_DEPTH, "limit is 32");
  assert_refused (signs, "3 3", NIM_CONJECTURE_MAX_DEPTH, "limit is 32");
  assert_refused (long_rule, "3 3", NIM_CONJECTURE_MAX_LENGTH, "limit is 1000");

  for (guint i = 0; i < 30; i++)
    g_string_append (g_string_prepend (chains, "0<("), ")<9");
  assert_refused (chains->str, "3 3", (guint) chains->len - 2, "too many chains");

  assert_refused ("a = b", "1000 1000", NO_FAULT, "a million");
  assert_refused ("a = b", "1000000000000000 1000000000000000", NO_FAULT, "a million");
  assert_refused ("a = b", "0 0", NO_FAULT, "no position");
  assert_refused ("n = 1", "count=21 players=3", NO_FAULT, "game for two");
}

static struct
{
  BruteGame largest, first_wrong;
  guint n_tried, n_wrong;
} oracle;

static bool
comes_first (BruteGame game, BruteGame other)
{
  for (int i = 0; i < game.n_heaps && brute_stones (game) == brute_stones (other); i++)
    if (game.heaps[i] != other.heaps[i])
      return game.heaps[i] < other.heaps[i];
  return brute_stones (game) < brute_stones (other);
}

/* The rule under test is "(a + 2 * b) mod 3 = 0". */
static void
try_by_hand (BruteGame game)
{
  for (int i = 0; i < game.n_heaps; i++)
    if (game.heaps[i] > oracle.largest.heaps[i])
      return;
  if (game.n_heaps != oracle.largest.n_heaps || game.misere != oracle.largest.misere
      || brute_stones (game) == 0)
    return;

  oracle.n_tried++;
  if (((game.heaps[0] + 2 * game.heaps[1]) % 3 == 0) == brute_mover_wins (game)
      && (oracle.n_wrong++ == 0 || comes_first (game, oracle.first_wrong)))
    oracle.first_wrong = game;
}

static void
test_findings_agree_with_search (void)
{
  static const char *const games[] = { "6 4",
                                       "5 6 misere",
                                       "6 6 max=2",
                                       "4 5 3 max=2",
                                       "6 5 take=1,3,4",
                                       "3 4 5 lockstep misere",
                                       "4 2 3 reach=2",
                                       "4 3 max=2 adds=1/0 grow=3",
                                       "2 4 3 max=2 reach=2 misere" };
  guint n_held = 0;

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (NimPosition) largest = position_from_text (games[i]);
      NimSpan fault = { 0 };
      g_autoptr (NimConjecture) conjecture =
          nim_conjecture_parse ("(a + 2 * b) mod 3 = 0", largest, &fault, NULL);
      g_auto (NimFindings) findings = { 0 };

      oracle.largest = game_from_position (largest);
      oracle.n_tried = oracle.n_wrong = 0;
      BruteGame rules = oracle.largest;
      memset (rules.heaps, 0, sizeof rules.heaps);
      brute_for_each_position (rules, 3, 6, try_by_hand);

      g_assert_true (nim_conjecture_test (conjecture, largest, NULL, &findings, &fault, NULL));
      g_assert_cmpuint (findings.n_tried, ==, oracle.n_tried);
      g_assert_cmpuint (findings.n_wrong, ==, oracle.n_wrong);
      g_assert_true (findings.counterexample ? brute_equal (
                         game_from_position (findings.counterexample), oracle.first_wrong)
                                             : oracle.n_wrong == 0);
      n_held += oracle.n_wrong == 0;
    }
  g_assert_cmpuint (n_held, ==, 1);
}

static void
test_trial_can_be_cancelled (void)
{
  g_autoptr (NimPosition) largest = position_from_text ("99 99 99");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  NimSpan fault = { 0 };
  g_autoptr (NimConjecture) conjecture = nim_conjecture_parse ("a = b", largest, &fault, NULL);
  g_auto (NimFindings) findings = { 0 };

  g_cancellable_cancel (cancellable);
  g_assert_false (
      nim_conjecture_test (conjecture, largest, cancellable, &findings, &fault, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gboolean
is_circle (const NimPicture *picture, guint cell)
{
  for (guint i = 0; i < picture->shapes->len; i++)
    if (nim_picture_shape (picture, i)->kind == NIM_SHAPE_BLOCK
        && nim_picture_shape (picture, i)->name.role == NIM_ROLE_TILE
        && nim_picture_shape (picture, i)->name.cell == cell)
      return nim_picture_shape (picture, i)->ink == NIM_INK_KEY;
  return FALSE;
}

static void
test_maps_agree_with_search (void)
{
  static const char *const games[] = { "5",
                                       "9 max=3 misere",
                                       "20 take=2,5,7",
                                       "2 9",
                                       "3 4 5",
                                       "1 2 3 2 misere",
                                       "2 3 lockstep",
                                       "2 1 2 reach=2",
                                       "2 1 max=2 adds=1/0 grow=3",
                                       "count=21 at=4",
                                       "count=21 at=4 players=3 misere" };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (games[i]);
      NimSpan fault = { 0 };
      g_autoptr (NimConjecture) conjecture =
          nim_conjecture_parse ("a mod 2 = 0", position, &fault, NULL);
      g_autoptr (NimVerdictMap) verdicts =
          nim_verdict_map_new (position, 8, conjecture, NULL, NULL);
      NimMap map = { verdicts, 4, NIM_NO_CELL, TRUE };

      g_assert_true (nim_verdict_map_find (verdicts, position, &map.cursor));
      g_assert_cmpuint (nim_verdict_map_n_cells (verdicts), >=, position->n_heaps > 1 ? 64 : 8);

      g_autoptr (NimPicture) picture = nim_map_draw (&map, 500, 400, 14);
      for (guint cell = 0; cell < nim_verdict_map_n_cells (verdicts); cell++)
        {
          g_autoptr (NimPosition) here = nim_verdict_map_position (verdicts, cell);
          BruteGame game = game_from_position (here);
          bool lost = game.more_players ? !brute_has_chance (game, 0) : !brute_mover_wins (game);
          NimRect area = nim_picture_hit (picture, cell)->area;

          g_assert_cmpint (is_circle (picture, cell), ==, lost);
          g_assert_cmpint (verdicts->cells[cell].verdict == NIM_VERDICT_WINS, ==,
                           brute_mover_wins (game));
          g_assert_cmpint (verdicts->cells[cell].disputed, ==,
                           !game.more_players && brute_stones (game) > 0
                               && lost != (game.heaps[0] % 2 == 0));
          g_assert_cmpuint (
              nim_picture_hit_at (picture, nim_rect_centre_x (area), nim_rect_centre_y (area))
                  ->amount,
              ==, cell);
        }
    }
}

static void
test_strip_keeps_its_width (void)
{
  g_autoptr (NimPosition) position = position_from_text ("255 max=3");
  g_autoptr (NimVerdictMap) verdicts = nim_verdict_map_new (position, 48, NULL, NULL, NULL);

  for (guint width = 1; width <= NIM_VERDICT_MAP_MAX_SIDE; width++)
    {
      g_autoptr (NimPicture) picture =
          nim_map_draw (&(NimMap){ verdicts, width, NIM_NO_CELL }, 330, 200, 14);

      g_assert_cmpfloat (nim_picture_hit (picture, width)->area.x, ==,
                         nim_picture_hit (picture, 0)->area.x);
      g_assert_cmpfloat (nim_picture_hit (picture, width - 1)->area.y, ==,
                         nim_picture_hit (picture, 0)->area.y);
    }
}

static void
test_draft_rules (void)
{
  static const char *const cases[][4] = {
    { "3 4 take=1,3", "max", "2", "3 4 max=2" },
    { "3 4 max=2", "take", "4, 1", "3 4 take=1,4" },
    { "3 4 reach=2 adds=1 grow=2", "lockstep", "", "3 4 lockstep" },
    { "3 4 lockstep misere", "adds", "2", "3 4 adds=2 misere" },
    { "3 4 lockstep", "reach", "1", "3 4 lockstep" },
    { "3 4 adds=1", "max", "3", "3 4 max=3 adds=1 grow=7" },
    { "3 4 adds=1 grow=2", "adds", NULL, "3 4" },
    { "count=21 at=4 take=1,5", "take", NULL, "count=21 at=4" },
    { "count=21 at=4", "count", "30", "count=30 at=4" },
    { "count=21", "players", "3", "count=21 players=3" },
  };
  g_autoptr (NimPositionDraft) draft = nim_position_draft_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i][0]);

      nim_position_draft_set_position (draft, position);
      nim_position_draft_set_rule (draft, cases[i][1], cases[i][2]);
      g_assert_cmpstr (nim_position_draft_get_fault (draft), ==, NULL);
      assert_position (nim_position_draft_get_position (draft), cases[i][3]);
    }
}

static void
test_draft_heaps (void)
{
  g_autoptr (NimPositionDraft) draft = nim_position_draft_new ();
  g_autoptr (NimPosition) start = position_from_text ("5 max=2");

  nim_position_draft_set_position (draft, start);
  g_assert_false (nim_position_draft_remove_heap (draft, 0));
  g_assert_false (nim_position_draft_set_number (draft, 0, 256));
  assert_contains (nim_position_draft_get_fault (draft), "The limit is 255");
  g_assert_true (nim_position_draft_add_heap (draft));
  g_assert_cmpstr (nim_position_draft_get_text (draft), ==, "5 3");

  nim_position_draft_type (draft, "7 8");
  nim_position_draft_type (draft, "7 8 mx");
  assert_contains (nim_position_draft_get_fault (draft), "“mx”");
  assert_position (nim_position_draft_get_position (draft), "7 8 max=2");
  nim_position_draft_type (draft, "7 8 misere");
  assert_position (nim_position_draft_get_position (draft), "7 8 misere");
  nim_position_draft_type (draft, "0");
  assert_contains (nim_position_draft_get_fault (draft), "over before it starts");
}

/* Of these games, not every two numbers are a position. */
static void
test_maps_of_other_games (void)
{
  static const struct
  {
    const char *position;
    guint n_cells;
  } cases[] = { { "2 4 slide", 15 },   { "3 2 chomp", 20 },      { "2 3 wythoff", 36 },
                { "1 3 turtles", 10 }, { "4 grundy misere", 6 }, { "2 + 3 2 chomp", 24 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (cases[i].position);
      g_autoptr (NimVerdictMap) verdicts = nim_verdict_map_new (position, 6, NULL, NULL, NULL);
      g_autoptr (NimPicture) picture =
          nim_map_draw (&(NimMap){ verdicts, 4, NIM_NO_CELL }, 500, 400, 14);

      g_test_message ("%s", cases[i].position);
      g_assert_cmpuint (picture->hits->len, ==, cases[i].n_cells);
      for (guint j = 0; j < picture->hits->len; j++)
        {
          guint cell = (guint) nim_picture_hit (picture, j)->amount;
          g_autoptr (NimPosition) here = nim_verdict_map_position (verdicts, cell);

          g_assert_cmpint (is_circle (picture, cell), ==, !oracle_mover_wins (here));
        }
    }
}

/* Heaps are listed downwards, and the queen's rows count upwards. */
static void
test_maps_run_like_their_boards (void)
{
  for (guint queen = 0; queen < 2; queen++)
    {
      g_autoptr (NimPosition) position = position_from_text (queen ? "2 3 wythoff" : "2 3");
      g_autoptr (NimVerdictMap) verdicts = nim_verdict_map_new (position, 6, NULL, NULL, NULL);
      g_autoptr (NimPicture) picture =
          nim_map_draw (&(NimMap){ verdicts, 4, NIM_NO_CELL }, 500, 400, 14);
      const NimHit *origin = nim_picture_hit (picture, 0);
      const NimHit *next_row = nim_picture_hit (picture, verdicts->n_across);

      g_assert_cmpuint (origin->amount, ==, 0);
      g_assert_cmpint (next_row->area.y < origin->area.y, ==, queen);
    }
}

static void
test_ticks_spell_a_game (void)
{
  g_autoptr (NimPosition) nim = position_from_text ("3 4 5");
  g_autoptr (NimPosition) one = nim_invention_set (nim, 3, (NimTaking){ TRUE, NIM_SPLITS_MAY });
  g_autoptr (NimPosition) two = nim_invention_set (one, 1, (NimTaking){ TRUE, NIM_SPLITS_MUST });
  g_autoptr (NimPosition) three = nim_invention_set (two, 3, (NimTaking){ FALSE });
  g_autoptr (NimPosition) none = nim_invention_set (three, 1, (NimTaking){ FALSE });
  g_autoptr (NimPosition) dawson = position_from_text ("11 octal=0.137");

  assert_position (one, "12 octal=0.007");
  assert_position (two, "12 octal=0.407");
  assert_position (three, "12 octal=0.4");
  assert_position (none, "12 octal=0.0");
  g_assert_cmpint (nim_invention_get (dawson, 1).splitting, ==, NIM_SPLITS_OTHERWISE);
  g_assert_cmpint (nim_invention_get (dawson, 2).splitting, ==, NIM_SPLITS_NEVER);
  g_assert_false (nim_invention_get (two, 2).allowed || nim_invention_has_plot (nim));
}

static void
test_plots (void)
{
  static const struct
  {
    const char *game;
    NimCount start, length;
    const char *remark;
  } cases[] = { { "octal=0.77", 71, 12, "proved" },
                { "octal=0.137 misere", 52, 34, "proved" },
                { "octal=0.33", 0, 3, "proved" },
                { "octal=0.007", 0, 0, "obody knows" },
                { "grundy", 0, 0, "obody knows" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("5 2 ", cases[i].game, NULL);
      g_autoptr (NimPosition) position = position_from_text (text);
      g_autoptr (NimValuePlot) plot = nim_value_plot_new (position, NULL, NULL);
      g_autoptr (NimPicture) picture = nim_value_plot_draw (plot, 340, 150, 14);

      g_assert_cmpuint (plot->period.length, ==, cases[i].length);
      g_assert_cmpuint (plot->period.start, ==, cases[i].start);
      assert_contains (plot->remark, cases[i].remark);
      for (NimCount size = 0; size < 14; size++)
        {
          g_autoptr (NimPosition) row = nim_position_with_heaps (position, &size, 1);

          row->misere = FALSE;
          g_assert_cmpuint (plot->values[size], ==, oracle_position_value (row));
        }
      for (guint j = 0; j < picture->shapes->len; j++)
        {
          NimRect box = nim_picture_shape (picture, j)->box;

          g_assert_true (box.x > -1 && box.x + box.width < 341 && box.y > -1
                         && box.y + box.height < 151);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explore/grammar", test_grammar);
  g_test_add_func ("/explore/faults-point-at-their-place", test_faults_point_at_their_place);
  g_test_add_func ("/explore/findings-agree-with-search", test_findings_agree_with_search);
  g_test_add_func ("/explore/trial-can-be-cancelled", test_trial_can_be_cancelled);
  g_test_add_func ("/explore/maps-agree-with-search", test_maps_agree_with_search);
  g_test_add_func ("/explore/strip-keeps-its-width", test_strip_keeps_its_width);
  g_test_add_func ("/explore/maps-run-like-their-boards", test_maps_run_like_their_boards);
  g_test_add_func ("/explore/maps-of-other-games", test_maps_of_other_games);
  g_test_add_func ("/invent/ticks-spell-a-game", test_ticks_spell_a_game);
  g_test_add_func ("/invent/plots", test_plots);
  g_test_add_func ("/draft/rules", test_draft_rules);
  g_test_add_func ("/draft/heaps", test_draft_heaps);
  return g_test_run ();
}
