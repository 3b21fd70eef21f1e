/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Any text is refused with a reason, or else is a position that survives its canonical spelling. */

#include "notation.h"

#include "legal-moves.h"
#include "target.h"
#include "words.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) position = nim_position_parse (text, &error);

  if (!position)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  g_autofree char *canonical = nim_position_to_text (position);
  g_autofree char *rules = nim_position_describe_rules (position);
  g_autoptr (NimPosition) again = nim_position_parse (canonical, &error);
  NimMove move = NIM_NO_MOVE;

  g_assert_no_error (error);
  g_assert_true (nim_position_equal (position, again));
  /* Chomp's ending is told of the player who cannot move. */
  gboolean tells_of_loser = position->misere != (g_strcmp0 (position->game->keyword, "chomp") == 0);
  g_assert_true (g_str_has_suffix (rules, tells_of_loser ? "loses." : "wins."));
  g_assert_true (nim_move_next (position, &move) != nim_position_is_over (position));
  g_assert_true (nim_move_check (position, move, NULL) == nim_move_exists (move));
  return 0;
}
