/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Kayles in words. */

#include <glib/gi18n.h>

#include "common/splitting/row-words.h"
#include "explainers.h"
#include "seats.h"
#include "working-table.h"

static const char *const one_pin[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, pins are numbered along their row, which is
     named by a letter. */
  N_ ("Knock down pin %llu of row %s."),
  N_ ("You knocked down pin %llu of row %s."),
  N_ ("The computer knocked down pin %llu of row %s."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s knocked down pin %llu of row %s."),
  N_ ("You knock down pin %llu of row %s."),
  N_ ("The computer knocks down pin %llu of row %s."),
  N_ ("This move knocks down pin %llu of row %s."),
  N_ ("Suppose the next move knocks down pin %llu of row %s."),
  N_ ("You can answer by knocking down pin %llu of row %s."),
  N_ ("The computer can answer by knocking down pin %llu of row %s."),
  N_ ("The other player answers by knocking down pin %llu of row %s."),
  N_ ("Knocking down pin %llu of row %s would have won."),
  N_ ("Knock Down"),
};

static const char *const two_pins[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, pins are numbered along their row, which is
     named by a letter. */
  N_ ("Knock down pins %llu and %llu of row %s."),
  N_ ("You knocked down pins %llu and %llu of row %s."),
  N_ ("The computer knocked down pins %llu and %llu of row %s."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s knocked down pins %llu and %llu of row %s."),
  N_ ("You knock down pins %llu and %llu of row %s."),
  N_ ("The computer knocks down pins %llu and %llu of row %s."),
  N_ ("This move knocks down pins %llu and %llu of row %s."),
  N_ ("Suppose the next move knocks down pins %llu and %llu of row %s."),
  N_ ("You can answer by knocking down pins %llu and %llu of row %s."),
  N_ ("The computer can answer by knocking down pins %llu and %llu of row %s."),
  N_ ("The other player answers by knocking down pins %llu and %llu of row %s."),
  N_ ("Knocking down pins %llu and %llu of row %s would have won."),
  N_ ("Knock Down"),
};

static void
describe_rules (const NimPosition *position, GString *text)
{
  nim_text_add_sentence (text, _ ("Knock down one pin, or two that are neighbours."));
}

static const char *
phrase_goal (const NimPosition *position)
{
  return position->misere ? _ ("The last pin loses.") : _ ("The last pin wins.");
}

static char *
name_row (const NimPosition *position, guint row)
{
  NimCount size = position->heaps[row];

  return g_strdup_printf (ngettext ("Row %s, %llu pin", "Row %s, %llu pins", size),
                          nim_name_heap (position, row).text, size);
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  NimCount pin = move.actions[0].at + 1;

  if (move.actions[0].take == 2)
    return NIM_CLAIM ("two-pins", _ (two_pins[wording]), { pin }, { pin + 1 }, NIM_HEAPS_OF (move));
  return NIM_CLAIM ("one-pin", _ (one_pin[wording]), { pin }, NIM_HEAPS_OF (move));
}

static char *
phrase_ending (const NimPosition *position, NimEnding ending)
{
  static const char *const endings[] = {
    [NIM_ENDING_BOARD] = N_ ("No pins are left: the other player has knocked down the last."),
    [NIM_ENDING_BY_YOU] = N_ ("You knocked down the last pin."),
    [NIM_ENDING_BY_COMPUTER] = N_ ("The computer knocked down the last pin."),
    [NIM_ENDING_BY_PLAYER] = N_ ("Player %u knocked down the last pin."),
  };

  return nim_format (endings[ending], nim_position_last_seat (position) + 1);
}

NIM_DEFINE_TELL (say_end, "last-pin",
                 NIM_AS ("now", NIM_IF_MISERE (_ ("That knocks down the last pin, and loses."),
                                               _ ("That knocks down the last pin, and wins."))))

/* Twins need no lesson first, so they are shown wherever they settle the game. */
static void
choose_explainer (NimTelling *telling)
{
  NimMove twinning = NIM_NO_MOVE;

  if (nim_twins_settle (telling->facts.position, &twinning))
    {
      telling->explainer = &nim_explainer_twin_rows;
      telling->facts.move = twinning;
      telling->facts.action = twinning.actions[0];
    }
  else
    nim_rows_choose_explainer (telling);
}

static void
tabulate (GPtrArray *table, const NimPosition *position)
{
  nim_working_add_pieces (table, position, _ ("Pins"));
}

const NimWords nim_kayles_words = {
  .title = N_ ("Kayles"),
  .describe_rules = describe_rules,
  .name_heap = name_row,
  .move = claim_move,
  .choose_explainer = choose_explainer,
  .goal = phrase_goal,
  .ending = phrase_ending,
  .say_end = say_end,
  .tabulate = tabulate,
  NIM_ROWS_WORDS,
};
