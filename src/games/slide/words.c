/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sliding coins in words. */

#include <glib/gi18n.h>

#include "columns.h"
#include "common/coins/coin-words.h"
#include "slide.h"
#include "working-table.h"

static void
describe_rules (const NimPosition *position, GString *text)
{
  nim_text_add_sentence (
      text, _ ("Slide one coin any distance towards 0. It may not pass or join another."));
}

static void
unmask (const NimTelling *telling)
{
  guint n_coins = telling->facts.position->n_heaps;

  nim_telling_show_aids (telling, NIM_NO_MOVE);
  if (n_coins > 1)
    NIM_SAY (
        telling, "gaps-are-heaps",
        _ ("Take the coins two by two, from the far end. The empty squares between each two are a gap, and each gap is a hidden heap."));
  if (n_coins % 2 == 1)
    NIM_SAY (telling, "gap-to-wall",
             _ ("Coin %s is on its own, so its gap is the empty squares between it and the wall."),
             NIM_HEAPS_OF (nim_move_take (0, 1)));
  if (n_coins == 1)
    return;
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  NIM_SAY (
      telling, "widening-is-undone",
      _ ("Widening a gap is like putting stones back. The coin behind can always follow, and take them away again."));
}

static void
turn_back (const NimTelling *telling)
{
  NimCount gap = nim_value_before (telling->facts.position, telling->facts.move);

  NIM_SAY (telling, "gap-changes",
           NIM_IF ("gap-narrows", telling->facts.target < gap,
                   /* Translators: the numbers are of empty squares. */
                   _ ("That narrows its gap from %llu to %llu."),
                   /* Translators: the numbers are of empty squares. */
                   _ ("That widens its gap from %llu to %llu.")),
           { gap }, { telling->facts.target });
}

static void
tabulate (GPtrArray *table, const NimPosition *position)
{
  /* Translators: of a strip, on which coins lie. */
  nim_working_add_pieces (table, position, _ ("Squares"));
}

const NimWords nim_slide_words = {
  .title = N_ ("Sliding Coins"),
  .describe_rules = describe_rules,
  .name_heap = nim_coins_name,
  .move = nim_coins_claim_move,
  .preview = nim_coins_preview,
  .choose_explainer = nim_coins_choose_explainer,
  .point = nim_coins_point,
  .unmask = unmask,
  .turn_back = turn_back,
  .tabulate = tabulate,
};
