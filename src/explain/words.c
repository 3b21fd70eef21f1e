/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "words.h"

#include "analysis.h"

#include <glib/gi18n.h>

#include "seats.h"

const char *
nim_phrase_last_move_goal (const NimPosition *position)
{
  return position->misere ? _ ("The last move loses.") : _ ("The last move wins.");
}

char *
nim_phrase_last_move (const NimPosition *position, NimEnding ending)
{
  static const char *const endings[] = {
    [NIM_ENDING_BOARD] = N_ ("There is no move left: the other player has made the last."),
    [NIM_ENDING_BY_YOU] = N_ ("You made the last possible move."),
    [NIM_ENDING_BY_COMPUTER] = N_ ("The computer made the last possible move."),
    [NIM_ENDING_BY_PLAYER] = N_ ("Player %u made the last possible move."),
  };
  return nim_format (endings[ending], nim_position_last_seat (position) + 1);
}

char *
nim_position_describe_rules (const NimPosition *position)
{
  const NimWords *words = position->game->phrases;
  GString *text = g_string_new (NULL);

  words->describe_rules (position, text);
  /* The rules of a track say where it ends. */
  if (!position->game->is_track)
    nim_text_add_sentence (text, "%s",
                           (words->goal ? words->goal : nim_phrase_last_move_goal) (position));
  return g_string_free_and_steal (text);
}

char *
nim_phrase_heap (const NimPosition *position, guint heap)
{
  return position->game->phrases->name_heap (position, heap);
}

char *
nim_phrase_move (const NimPosition *position, NimMove move, NimWording wording)
{
  return nim_claim_write (position->game->phrases->move (position, move, wording));
}

static void
write_name (GString *text, const NimTerm *term, const NimPosition *board)
{
  g_string_append (text, term->name);
}

char *
nim_phrase_players_move (const NimPosition *position, NimMove move, const char *player)
{
  NimClaim claim = position->game->phrases->move (position, move, NIM_WORDING_PLAYER_DID);

  g_assert (claim.n_terms < G_N_ELEMENTS (claim.terms));
  memmove (claim.terms + 1, claim.terms, claim.n_terms++ * sizeof (NimTerm));
  claim.terms[0] = (NimTerm){ .write = write_name, .name = player };
  return nim_claim_write (claim);
}

char *
nim_phrase_preview (const NimPosition *position, NimMove move, gboolean groups)
{
  return position->game->phrases->preview (position, move, groups);
}

char *
nim_phrase_ending (const NimPosition *position, NimEnding ending)
{
  const NimWords *words = position->game->phrases;

  if (!nim_position_is_over (position))
    return NULL;
  return (words->ending ? words->ending : nim_phrase_last_move) (position, ending);
}

NimMistake
nim_diagnose (const NimPosition *position, NimMove move, NimIdeas ideas)
{
  const NimWords *words = position->game->phrases;

  if (!words->diagnose || !nim_mover_wins (position) || nim_move_wins (position, move))
    return NIM_MISTAKE_NONE;
  return words->diagnose (position, move, ideas);
}
