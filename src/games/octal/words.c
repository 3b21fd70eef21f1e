/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An octal game in words. */

#include <glib/gi18n.h>

#include "common/splitting/row-words.h"
#include "octal.h"
#include "take-set.h"

static const char *const taking[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, the first number is how many stones. They
     are numbered along their row, which is named by a letter. */
  N_ ("Take %llu from row %s, starting at stone %llu."),
  N_ ("You took %llu from row %s, starting at stone %llu."),
  N_ ("The computer took %llu from row %s, starting at stone %llu."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s took %llu from row %s, starting at stone %llu."),
  N_ ("You take %llu from row %s, starting at stone %llu."),
  N_ ("The computer takes %llu from row %s, starting at stone %llu."),
  N_ ("This move takes %llu from row %s, starting at stone %llu."),
  N_ ("Suppose the next move takes %llu from row %s, starting at stone %llu."),
  N_ ("You can answer by taking %llu from row %s, starting at stone %llu."),
  N_ ("The computer can answer by taking %llu from row %s, starting at stone %llu."),
  N_ ("The other player answers by taking %llu from row %s, starting at stone %llu."),
  N_ ("Taking %llu from row %s, starting at stone %llu, would have won."),
  /* Translators: a button. */
  N_ ("Take %llu"),
};

/* @amounts ends with @last. */
static char *
phrase_digit (guint digit, const char *amounts, NimCount last)
{
  switch (digit)
    {
    case NIM_LEAVES_NOTHING:
      return g_strdup_printf (
          /* Translators: here and below, %s is a number or a choice of them, such as "1 or 2". */
          ngettext ("Take %s stone that makes a whole row.",
                    "Take %s stones that make a whole row.", last),
          amounts);
    case NIM_LEAVES_ONE_ROW:
      return g_strdup_printf (ngettext ("Take %s stone from an end of a longer row.",
                                        "Take %s stones from an end of a longer row.", last),
                              amounts);
    case NIM_LEAVES_NOTHING | NIM_LEAVES_ONE_ROW:
      return g_strdup_printf (
          ngettext ("Take %s stone from an end of a row, even if that empties it.",
                    "Take %s stones from an end of a row, even if that empties it.", last),
          amounts);
    case NIM_LEAVES_TWO_ROWS:
      return g_strdup_printf (
          ngettext ("Take %s stone from inside a row, so that it falls in two.",
                    "Take %s neighbouring stones from inside a row, so that it falls in two.",
                    last),
          amounts);
    case NIM_LEAVES_NOTHING | NIM_LEAVES_TWO_ROWS:
      return g_strdup_printf (
          ngettext ("Take %s stone, so that a row is emptied or falls in two.",
                    "Take %s neighbouring stones, so that a row is emptied or falls in two.", last),
          amounts);
    case NIM_LEAVES_ONE_ROW | NIM_LEAVES_TWO_ROWS:
      return g_strdup_printf (
          ngettext ("Take %s stone from anywhere in a longer row.",
                    "Take %s neighbouring stones from anywhere in a longer row.", last),
          amounts);
    default:
      return g_strdup_printf (ngettext ("Take %s stone from anywhere in a row.",
                                        "Take %s neighbouring stones from anywhere in a row.",
                                        last),
                              amounts);
    }
}

/* Amounts with the same digit share a sentence. */
static void
describe_rules (const NimPosition *position, GString *text)
{
  const NimSplitRule *rule = nim_rows_rule (position);
  g_autoptr (GString) moves = g_string_new (NULL);
  guint told = 0;

  for (guint first = 1; first <= NIM_MAX_DIGITS; first++)
    {
      guint digit = rule->digits[first];
      NimTakeSet alike = { 0 };

      if (digit == 0 || told >> digit & 1)
        continue;
      told |= 1U << digit;
      for (guint take = first; take <= NIM_MAX_DIGITS; take++)
        if (rule->digits[take] == digit)
          alike.amounts[alike.n_amounts++] = take;

      g_autofree char *amounts = nim_take_set_choices (&alike);
      g_autofree char *move = phrase_digit (digit, amounts, alike.amounts[alike.n_amounts - 1]);
      nim_text_add_sentence (moves, "%s", move);
    }
  if (__builtin_popcount (told) > 1)
    nim_text_add_sentence (text, _ ("Make one of these moves."));
  nim_text_add_sentence (text, "%s", told ? moves->str : _ ("These rules allow no move."));
}

char *
nim_octal_find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount size = position->heaps[action.heap];

  if (nim_rows_allow (position, action))
    return NULL;
  if (action.take == 0)
    return g_strdup (_ ("Choose the stones to take."));
  if (size > 0 && !nim_rule_has_move (nim_rows_rule (position), size))
    return g_strdup_printf (_ ("There is no move in row %s."),
                            nim_name_heap (position, action.heap).text);

  char *overrun = nim_stone_rows_find_overrun (position, action);
  if (overrun)
    return overrun;

  GString *fault = g_string_new (_ ("That move is not allowed."));
  describe_rules (position, fault);
  return g_string_free_and_steal (fault);
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  return NIM_CLAIM ("take-run", _ (taking[wording]), { move.actions[0].take }, NIM_HEAPS_OF (move),
                    { move.actions[0].at + 1 });
}

const NimWords nim_octal_words = {
  /* Translators: a family of games, each named by a code in base eight. */
  .title = N_ ("Octal Game"),
  .describe_rules = describe_rules,
  .name_heap = nim_stone_rows_name,
  .move = claim_move,
  .choose_explainer = nim_rows_choose_explainer,
  .tabulate = nim_stone_rows_tabulate,
  NIM_ROWS_WORDS,
};
