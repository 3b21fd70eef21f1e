/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turning Turtles in words. */

#include <glib/gi18n.h>

#include "common/coins/coin-words.h"
#include "turtles.h"
#include "working-table.h"

static const char *const one_coin[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, coins are numbered along their row. */
  N_ ("Turn over just coin %llu."),
  N_ ("You turned over just coin %llu."),
  N_ ("The computer turned over just coin %llu."),
  /* Translators: %s is "Player 2" or the name of a team. */
  N_ ("%s turned over just coin %llu."),
  N_ ("You turn over just coin %llu."),
  N_ ("The computer turns over just coin %llu."),
  N_ ("This move turns over just coin %llu."),
  N_ ("Suppose the next move turns over just coin %llu."),
  N_ ("You can answer by turning over just coin %llu."),
  N_ ("The computer can answer by turning over just coin %llu."),
  N_ ("The other player answers by turning over just coin %llu."),
  N_ ("Turning over just coin %llu would have won."),
  N_ ("Turn Over"),
};

static const char *const two_coins[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, coins are numbered along their row. */
  N_ ("Turn over coins %llu and %llu."),
  N_ ("You turned over coins %llu and %llu."),
  N_ ("The computer turned over coins %llu and %llu."),
  /* Translators: %s is "Player 2" or the name of a team. */
  N_ ("%s turned over coins %llu and %llu."),
  N_ ("You turn over coins %llu and %llu."),
  N_ ("The computer turns over coins %llu and %llu."),
  N_ ("This move turns over coins %llu and %llu."),
  N_ ("Suppose the next move turns over coins %llu and %llu."),
  N_ ("You can answer by turning over coins %llu and %llu."),
  N_ ("The computer can answer by turning over coins %llu and %llu."),
  N_ ("The other player answers by turning over coins %llu and %llu."),
  N_ ("Turning over coins %llu and %llu would have won."),
  N_ ("Turn Over"),
};

static void
describe_rules (const NimPosition *position, GString *text)
{
  nim_text_add_sentence (
      text,
      /* Translators: the heads side of each coin shows a turtle. */
      _ ("Turn a head (a turtle) to tails. You may also turn over one coin with a lower number."));
}

static char *
name_head (const NimPosition *position, guint head)
{
  if (position->heaps[head] == 0)
    /* Translators: every coin shows tails. */
    return g_strdup (_ ("No heads"));
  /* Translators: a coin that shows heads has a letter, as well as its number in the row. */
  return g_strdup_printf (_ ("Head %s, coin %llu"), nim_name_heap (position, head).text,
                          position->heaps[head]);
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  NimCount head = position->heaps[move.actions[0].heap];
  NimCount other = nim_action_leaves (position, move.actions[0]);

  if (other == 0)
    return NIM_CLAIM ("turn-one", _ (one_coin[wording]), { head });
  return NIM_CLAIM ("turn-two", _ (two_coins[wording]), { head }, { other });
}

static char *
preview (const NimPosition *position, NimMove move, gboolean groups)
{
  NimCount head = position->heaps[move.actions[0].heap];
  NimCount other = nim_action_leaves (position, move.actions[0]);

  if (other == 0)
    return g_strdup_printf (_ ("Coin %llu turns to tails."), head);
  if (nim_turtles_find_head (position, other) == NIM_NO_HEAP)
    return g_strdup_printf (_ ("Coin %llu turns to tails, and coin %llu to heads."), head, other);
  return g_strdup_printf (_ ("Coins %llu and %llu both turn to tails."), head, other);
}

static void
point (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  /* Translators: %s is the letter of a coin that shows heads. */
  NIM_SAY (telling, "try-head", _ ("Try a move that starts with head %s."),
           NIM_HEAPS_OF (telling->facts.move));
}

static void
unmask (const NimTelling *telling)
{
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  NIM_SAY (
      telling, "heads-are-heaps",
      _ ("Each head is a hidden heap as large as its number. A move empties it, or shrinks it to the number of the second coin."));
  if (telling->facts.position->n_heaps == 1)
    return;
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  NIM_SAY (
      telling, "two-heads-cancel",
      _ ("If the second coin is a head too, that makes two equal heaps. They cancel, so both can go."));
}

static void
turn_back (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  NimCount head = position->heaps[telling->facts.action.heap];
  NimCount other = telling->facts.target;

  if (other == 0)
    NIM_SAY (telling, "head-goes", _ ("That takes the whole heap of %llu."), { head });
  else
    NIM_SAY (
        telling, "head-shrinks",
        NIM_IF (
            "meets-head", nim_turtles_find_head (position, other) != NIM_NO_HEAP,
            _ ("The heap of %llu becomes a second heap of %llu. Two equal heaps cancel, so both coins show tails."),
            _ ("The heap of %llu becomes a heap of %llu: the new head.")),
        { head }, { other });
}

static void
tabulate (GPtrArray *table, const NimPosition *position)
{
  nim_working_add_pieces (table, position, _ ("Coin"));
}

const NimWords nim_turtles_words = {
  .title = N_ ("Turning Turtles"),
  .describe_rules = describe_rules,
  .name_heap = name_head,
  .move = claim_move,
  .preview = preview,
  .choose_explainer = nim_coins_choose_explainer,
  .point = point,
  .unmask = unmask,
  .turn_back = turn_back,
  .tabulate = tabulate,
};
