/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "amounts.h"
#include "analysis.h"
#include "notation.h"

NimPosition *
position_from_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  NimPosition *position = nim_position_parse (text, &error);

  g_assert_no_error (error);
  return position;
}

NimTakeSet *
take_set_of (const NimPosition *position)
{
  NimSpelling spelling;

  nim_position_spell (position, &spelling);

  NimTakeSet *takes = nim_amounts_read (&spelling).takes;
  g_assert_true (nim_take_set_extend (takes, nim_position_largest_heap (position), NULL, NULL));
  return takes;
}

static const char *const named_rules[] = { [-BRUTE_SQUARES] = "take=squares",
                                           [-BRUTE_PRIMES] = "take=primes",
                                           [-BRUTE_POWERS] = "take=powers",
                                           [-BRUTE_HALF] = "max=half" };

char *
game_to_text (BruteGame game)
{
  GString *text = g_string_new (NULL);

  if (game.goal)
    g_string_printf (text, "count=%d at=%d players=%d", game.goal, game.goal - game.heaps[0],
                     game.more_players + 2);
  for (int i = 0; i < game.n_heaps && !game.goal; i++)
    g_string_append_printf (text, "%d ", game.heaps[i]);
  if (game.max)
    g_string_append_printf (text, " max=%d", game.max);
  if (game.takes)
    g_string_append_printf (text, " %s", game.takes < 0 ? named_rules[-game.takes] : "take");
  for (int take = 1; game.takes > 0 && game.takes >> take; take++)
    if (brute_allows (game, take))
      g_string_append_printf (text, " %d", take);
  if (game.more_reach)
    g_string_append_printf (text, " reach=%d", game.more_reach + 1);
  if (game.adds[0] || game.adds[1])
    g_string_append_printf (text, " adds=%d/%d grow=%d", game.adds[0], game.adds[1], game.grow);
  g_string_append_printf (text, "%s%s", game.lockstep ? " lockstep" : "",
                          game.misere ? " misere" : "");
  return g_string_free_and_steal (text);
}

NimPosition *
position_from_game (BruteGame game)
{
  g_autofree char *text = game_to_text (game);
  return solved_position (text);
}

static BruteGame
read_spelling (const NimPosition *position)
{
  NimSpelling spelling;

  nim_position_spell (position, &spelling);

  const NimSetting *adds = nim_spelling_find (&spelling, "adds");
  const NimSetting *takes = nim_spelling_find (&spelling, "take");
  BruteGame game = { (int) position->n_heaps,
                     .max = (int) nim_spelling_get (&spelling, "max"),
                     .misere = position->misere,
                     .lockstep = (int) nim_spelling_get (&spelling, "lockstep"),
                     .more_reach = (int) MAX (nim_spelling_get (&spelling, "reach"), 1) - 1,
                     .adds = { adds ? (int) adds->values[0] : 0,
                               adds ? (int) adds->values[adds->n_values - 1] : 0 },
                     .grow = (int) nim_spelling_get (&spelling, "grow"),
                     .goal = (int) nim_spelling_get (&spelling, "count"),
                     .more_players = (int) position->players - 2 };

  g_assert_cmpint (game.n_heaps, <=, BRUTE_MAX_HEAPS);
  for (int i = 0; i < game.n_heaps; i++)
    game.heaps[i] = (int) position->heaps[i];
  for (guint i = 0; takes && i < takes->n_values; i++)
    game.takes |= 1 << takes->values[i];
  for (guint i = 0; i < spelling.n_settings; i++)
    for (int rule = BRUTE_HALF; rule < 0 && spelling.settings[i].name; rule++)
      if (g_str_has_suffix (named_rules[-rule], spelling.settings[i].name))
        game.takes = rule;
  return game;
}

/* The judges of claims ask about one board many times over. */
BruteGame
game_from_position (const NimPosition *position)
{
  static NimPosition *last;
  static BruteGame game;

  if (position != last)
    game = read_spelling (position);
  nim_position_set (&last, position);
  return game;
}

BruteGame
game_after (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);

  g_assert_nonnull (after);
  return game_from_position (after);
}

NimPosition *
solved_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  NimPosition *position = position_from_text (text);

  nim_solve (position, NULL, &error);
  g_assert_no_error (error);
  return position;
}

int
for_each_variant (int shrink, BruteVisit visit)
{
  static const struct
  {
    const char *rules;
    int heaps, stones;
  } variants[] = {
    { "take=1,3,4", 3, 9 },
    { "take=2,3", 3, 7 },
    { "take=2,5,7", 2, 26 },
    { "take=3", 2, 8 },
    { "take=2,4,7", 2, 16 },
    { "take=squares", 2, 12 },
    { "take=primes", 2, 12 },
    { "take=powers", 2, 9 },
    { "max=half", 3, 7 },
    { "lockstep take=primes", 2, 7 },
    { "lockstep max=half", 2, 7 },
    { "adds=1 take=squares grow=2", 2, 5 },
    { "adds=1/2 max=half grow=2", 2, 5 },
    { "reach=2 take=powers", 3, 4 },
    { "reach=2 max=half", 3, 5 },
    { "lockstep", 4, 5 },
    { "lockstep max=1", 3, 5 },
    { "lockstep max=3", 3, 10 },
    { "lockstep take=2,3", 3, 8 },
    { "lockstep take=1,4", 3, 6 },
    { "adds=1 grow=3", 3, 5 },
    { "adds=2/0", 3, 4 },
    { "adds=0/1 grow=1", 3, 4 },
    { "adds=2 max=3", 2, 9 },
    { "adds=1 max=3 grow=2", 3, 5 },
    { "adds=1/0 max=3 grow=4", 2, 9 },
    { "adds=1/2 take=2,3 grow=2", 2, 6 },
    { "reach=2", 4, 5 },
    { "reach=3", 5, 3 },
    { "reach=4", 6, 2 },
    { "reach=2 max=2", 4, 4 },
    { "reach=3 take=1,3", 4, 3 },
    { "reach=2 adds=1/0 grow=2", 4, 2 },
    { "reach=2 adds=2 grow=2", 3, 3 },
    { "reach=3 adds=1/2 take=2 grow=1", 3, 4 },
    { "count=21" },
    { "count=1" },
    { "count=9 max=1" },
    { "count=30 max=6" },
    { "count=5 max=9" },
    { "count=24 take=1,3,4" },
    { "count=21 players=3" },
    { "count=21 players=5" },
    { "count=14 max=1 players=3" },
    { "count=30 max=9 players=4" },
    { "count=20 take=1,5 players=3" },
    { "count=45 max=2 players=40" },
  };
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autofree char *text = g_strconcat (variants[i].heaps ? "0 " : "", variants[i].rules, NULL);
      g_autoptr (NimPosition) sample = position_from_text (text);
      BruteGame rules = game_from_position (sample);

      rules.heaps[0] = 0;
      count +=
          brute_for_each_position (rules, variants[i].heaps - (variants[i].heaps > 2 ? shrink : 0),
                                   variants[i].stones, visit);
    }
  return count;
}

void
assert_position (const NimPosition *position, const char *canonical)
{
  g_assert_nonnull (position);

  g_autofree char *text = nim_position_to_text (position);
  g_assert_cmpstr (text, ==, canonical);
}

void
assert_contains (const char *text, const char *words)
{
  g_autoptr (GString) spaced = g_string_new (text);

  g_string_replace (spaced, "\u00a0", " ", 0);
  if (!strstr (spaced->str, words))
    g_error ("“%s” is not in “%s”", words, text);
}
