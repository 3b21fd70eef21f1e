/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nimble in words. */

#include <glib/gi18n.h>

#include "common/coins/coin-words.h"
#include "nimble.h"
#include "working-table.h"

static void
describe_rules (const NimPosition *position, GString *text)
{
  nim_text_add_sentence (
      text, _ ("Move one coin any distance towards 0. Coins may jump, and share a square."));
}

static void
unmask (const NimTelling *telling)
{
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  NIM_SAY (
      telling, "coins-are-heaps",
      _ ("A coin’s square tells how many steps it has left. A move uses up any number of one coin’s steps, like stones from a heap."));
}

static void
turn_back (const NimTelling *telling)
{
  NIM_SAY (telling, "steps-left", _ ("That shrinks its hidden heap from %llu to %llu."),
           { telling->facts.position->heaps[telling->facts.action.heap] },
           { telling->facts.target });
}

static void
tabulate (GPtrArray *table, const NimPosition *position)
{
  /* Translators: of a strip, on which a coin lies. */
  nim_working_add_pieces (table, position, _ ("Square"));
}

const NimWords nim_nimble_words = {
  /* Translators: the name of a game with coins, and a pun on Nim. */
  .title = N_ ("Nimble"),       .describe_rules = describe_rules,
  .name_heap = nim_coins_name,  .move = nim_coins_claim_move,
  .preview = nim_coins_preview, .choose_explainer = nim_coins_choose_explainer,
  .point = nim_coins_point,     .unmask = unmask,
  .turn_back = turn_back,       .tabulate = tabulate,
};
