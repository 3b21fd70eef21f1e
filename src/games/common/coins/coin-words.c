/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coin-words.h"

#include <glib/gi18n.h>

static const char *const moves[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, a coin is named by a letter, and the
     squares of its strip are numbered. */
  N_ ("Move coin %s to square %llu."),
  N_ ("You moved coin %s to square %llu."),
  N_ ("The computer moved coin %s to square %llu."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s moved coin %s to square %llu."),
  N_ ("You move coin %s to square %llu."),
  N_ ("The computer moves coin %s to square %llu."),
  N_ ("This move takes coin %s to square %llu."),
  N_ ("Suppose the next move takes coin %s to square %llu."),
  N_ ("You can answer by moving coin %s to square %llu."),
  N_ ("The computer can answer by moving coin %s to square %llu."),
  N_ ("The other player answers by moving coin %s to square %llu."),
  N_ ("Moving coin %s to square %llu would have won."),
  /* Translators: a button, with the number of a square. */
  N_ ("Move to %llu"),
};

void
nim_coins_choose_explainer (NimTelling *telling)
{
  if (!telling->facts.position->misere
      && nim_telling_knows (telling, NIM_IDEA_PAIRS | NIM_IDEA_DISGUISE))
    telling->explainer = &nim_explainer_unmask;
}

char *
nim_coins_name (const NimPosition *position, guint coin)
{
  return g_strdup_printf (_ ("Coin %s, on square %llu"), nim_name_heap (position, coin).text,
                          position->heaps[coin]);
}

NimClaim
nim_coins_claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  NimCount square = nim_action_leaves (position, move.actions[0]);

  if (wording == NIM_WORDING_BUTTON)
    return NIM_CLAIM ("coin-button", _ (moves[wording]), { square });
  return NIM_CLAIM ("coin-to-square", _ (moves[wording]), NIM_HEAPS_OF (move), { square });
}

char *
nim_coins_preview (const NimPosition *position, NimMove move, gboolean groups)
{
  NimAction action = move.actions[0];

  return g_strdup_printf (_ ("Coin %s goes from square %llu to square %llu."),
                          nim_name_heap (position, action.heap).text, position->heaps[action.heap],
                          nim_action_leaves (position, action));
}

void
nim_coins_point (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  NIM_SAY (telling, "try-coin", _ ("Try coin %s."), NIM_HEAPS_OF (telling->facts.move));
}
