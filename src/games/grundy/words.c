/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Grundy's game in words. */

#include <glib/gi18n.h>

#include "common/splitting/row-words.h"
#include "grundy.h"

static const char *const splitting[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, a row is named by a letter, and the numbers
     are of stones. */
  N_ ("Split row %s into %llu and %llu."),
  N_ ("You split row %s into %llu and %llu."),
  N_ ("The computer split row %s into %llu and %llu."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s split row %s into %llu and %llu."),
  N_ ("Your move splits row %s into %llu and %llu."),
  N_ ("The computer splits row %s into %llu and %llu."),
  N_ ("This move splits row %s into %llu and %llu."),
  N_ ("Suppose the next move splits row %s into %llu and %llu."),
  N_ ("You can answer by splitting row %s into %llu and %llu."),
  N_ ("The computer can answer by splitting row %s into %llu and %llu."),
  N_ ("The other player answers by splitting row %s into %llu and %llu."),
  N_ ("Splitting row %s into %llu and %llu would have won."),
  /* Translators: a button. */
  N_ ("Split Row"),
};

static void
describe_rules (const NimPosition *position, GString *text)
{
  nim_text_add_sentence (text, _ ("Split one row into two of different sizes."));
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  NimAction action = move.actions[0];

  return NIM_CLAIM ("split-row", _ (splitting[wording]), NIM_HEAPS_OF (move), { action.at },
                    { nim_rows_beyond (position, action) });
}

const NimWords nim_grundy_words = {
  /* Translators: named after Patrick Grundy. */
  .title = N_ ("Grundy’s Game"),
  .describe_rules = describe_rules,
  .name_heap = nim_stone_rows_name,
  .move = claim_move,
  .choose_explainer = nim_rows_choose_explainer,
  .tabulate = nim_stone_rows_tabulate,
  NIM_ROWS_WORDS,
};
