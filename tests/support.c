#include "support.h"

#include "notation.h"

NimPosition *
position_from_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  NimPosition *position = nim_position_parse (text, &error);

  g_assert_no_error (error);
  return position;
}

NimPosition *
position_from_game (BruteGame game)
{
  NimCount heaps[BRUTE_MAX_HEAPS];

  for (int i = 0; i < game.n_heaps; i++)
    heaps[i] = (NimCount) game.heaps[i];
  return nim_position_new ((NimRules){ (NimCount) game.max, game.misere }, heaps,
                           (guint) game.n_heaps);
}

BruteGame
game_from_position (const NimPosition *position)
{
  BruteGame game = { (int) position->n_heaps, .max = (int) position->rules.max,
                     .misere = position->rules.misere };

  g_assert_cmpint (game.n_heaps, <=, BRUTE_MAX_HEAPS);
  for (int i = 0; i < game.n_heaps; i++)
    game.heaps[i] = (int) position->heaps[i];
  return game;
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

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
let_time_pass (void)
{
  gboolean passed = FALSE;

  g_timeout_add_once (60, set_flag, &passed);
  WAIT_UNTIL (passed);
}
