/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chomp in words. */

#include <glib/gi18n.h>

#include "explainers.h"
#include "seats.h"

static const char *const bites[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, a bite of chocolate starts from one square
     and takes all to its right and below. Squares are numbered along their row, which is named by a
     letter. */
  N_ ("Eat from square %llu of row %s."),
  N_ ("You ate from square %llu of row %s."),
  N_ ("The computer ate from square %llu of row %s."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s ate from square %llu of row %s."),
  N_ ("You eat from square %llu of row %s."),
  N_ ("The computer eats from square %llu of row %s."),
  N_ ("This move eats from square %llu of row %s."),
  N_ ("Suppose the next move eats from square %llu of row %s."),
  N_ ("You can answer by eating from square %llu of row %s."),
  N_ ("The computer can answer by eating from square %llu of row %s."),
  N_ ("The other player answers by eating from square %llu of row %s."),
  N_ ("Eating from square %llu of row %s would have won."),
  N_ ("Eat"),
};

static void
describe_rules (const NimPosition *position, GString *text)
{
  nim_text_add_sentence (text, _ ("Eat a square, with all to its right and below."));
  nim_text_add_sentence (text, _ ("Nobody eats the poison square."));
}

static const char *
phrase_goal (const NimPosition *position)
{
  return position->misere ? _ ("Whoever is left with only the poison wins.")
                          : _ ("Whoever is left with only the poison loses.");
}

static char *
name_row (const NimPosition *position, guint row)
{
  NimCount length = position->heaps[row];

  return g_strdup_printf (ngettext ("Row %s, %llu square", "Row %s, %llu squares", length),
                          nim_name_heap (position, row).text, length);
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  return NIM_CLAIM ("bite", _ (bites[wording]),
                    { nim_action_leaves (position, move.actions[0]) + 1 }, NIM_HEAPS_OF (move));
}

static char *
preview (const NimPosition *position, NimMove move, gboolean groups)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  g_autofree char *rows = nim_position_heaps_to_text (after, ", ");
  NimCount n_eaten = nim_position_total (position) - nim_position_total (after);

  return g_strdup_printf (
      /* Translators: the first %s is the row's letter, and the number after it the square's. The
         last %s is a list of the lengths of rows. */
      ngettext ("From %s%llu, the bite takes %llu square. Rows left: %s.",
                "From %s%llu, the bite takes %llu squares. Rows left: %s.", n_eaten),
      nim_name_heap (position, move.actions[0].heap).text,
      nim_action_leaves (position, move.actions[0]) + 1, n_eaten, rows);
}

static char *
phrase_ending (const NimPosition *position, NimEnding ending)
{
  static const char *const endings[] = {
    [NIM_ENDING_BOARD] = N_ ("Only the poison square is left, so there is no move."),
    [NIM_ENDING_BY_YOU] = N_ ("You left only the poison square."),
    [NIM_ENDING_BY_COMPUTER] = N_ ("The computer left only the poison square."),
    [NIM_ENDING_BY_PLAYER] = N_ ("Player %u left only the poison square."),
  };

  return nim_format (endings[ending], nim_position_last_seat (position) + 1);
}

NIM_DEFINE_TELL (say_end, "only-poison",
                 NIM_AS ("now",
                         NIM_IF_MISERE (_ ("That leaves only the poison square, and loses."),
                                        _ ("That leaves only the poison square, and wins."))))

/* These pictures need no lesson first, so they are shown wherever they settle the game. */
static void
choose_explainer (NimTelling *telling)
{
  static const NimExplainer *const explainers[] = {
    [NIM_CHOMP_NO_PATTERN] = &nim_explainer_lookahead,
    [NIM_CHOMP_MIRROR] = &nim_explainer_chomp_mirror,
    [NIM_CHOMP_STEP] = &nim_explainer_chomp_step,
    [NIM_CHOMP_RECTANGLE] = &nim_explainer_chomp_stealing,
  };
  NimChompPattern pattern = nim_chomp_find_pattern (telling->facts.position);

  telling->explainer = explainers[pattern.kind];
  if (nim_move_exists (pattern.move))
    {
      telling->facts.move = pattern.move;
      telling->facts.action = pattern.move.actions[0];
    }
}

static void
point (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  if (telling->facts.position->n_heaps == 1)
    NIM_SAY (telling, "try-bites", _ ("Try each bite in your head. What would it leave?"));
  else
    NIM_SAY (telling, "try-row", _ ("Try row %s."), NIM_HEAPS_OF (telling->facts.move));
}

const NimWords nim_chomp_words = {
  .title = N_ ("Chomp"),
  .describe_rules = describe_rules,
  .name_heap = name_row,
  .move = claim_move,
  .preview = preview,
  .choose_explainer = choose_explainer,
  .point = point,
  .goal = phrase_goal,
  .ending = phrase_ending,
  .say_end = say_end,
};
