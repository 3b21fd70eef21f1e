/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nim's rules, heaps and endings in words. */

#include <glib/gi18n.h>

#include "explainers.h"
#include "seats.h"

static char *
describe_taking (const NimRules *rules, gboolean lone)
{
  if (lone || !(rules->lockstep || rules->reach > 1))
    return nim_phrase_taking (rules->amounts, lone);
  if (rules->lockstep)
    return g_strdup (_ (
        "Take the same number from every heap that has stones, no more than the smallest holds."));
  if (rules->reach == 2)
    return g_strdup (_ ("Take from one heap or from two."));
  return g_strdup_printf (
      ngettext ("Take from up to %u heap.", "Take from up to %u heaps.", rules->reach),
      rules->reach);
}

static char *
describe_adding (const NimRules *rules)
{
  NimCount grow = rules->grow;

  if (rules->reach > 1)
    return g_strdup_printf (
        ngettext ("In place of taking from a heap, you may spend an add to put %llu stone on it.",
                  "In place of taking from a heap, you may spend an add to put up to %llu stones "
                  "on it.",
                  grow),
        grow);
  return g_strdup_printf (ngettext ("Or spend an add to put %llu stone on a heap.",
                                    "Or spend an add to put up to %llu stones on a heap.", grow),
                          grow);
}

static void
add_sentence (GString *text, char *sentence)
{
  nim_text_add_sentence (text, "%s", sentence);
  g_free (sentence);
}

static void
describe_rules (const NimPosition *position, GString *text)
{
  const NimRules *rules = nim_rules_of (position);
  gboolean lone = position->n_heaps == 1;

  add_sentence (text, describe_taking (rules, lone));
  if (!lone && (rules->lockstep || rules->reach > 1)
      && (nim_amounts_use_strip (rules->amounts) || rules->amounts.max > 0))
    add_sentence (text, nim_phrase_amounts (rules->amounts));
  if (nim_rules_have_adds (rules))
    add_sentence (text, describe_adding (rules));
}

/* Stones can be stranded, so the last move need not take the last of them. */
static const char *
phrase_goal (const NimPosition *position)
{
  if (nim_amounts_least_heap (nim_amounts_of (position)) > 1)
    return nim_phrase_last_move_goal (position);
  return position->misere ? _ ("The last stone loses.") : _ ("The last stone wins.");
}

static char *
name_heap (const NimPosition *position, guint heap)
{
  NimCount size = position->heaps[heap];

  return g_strdup_printf (ngettext ("Heap %s, %llu stone", "Heap %s, %llu stones", size),
                          nim_name_heap (position, heap).text, size);
}

static char *
phrase_ending (const NimPosition *position, NimEnding ending)
{
  /* With no stones left, and with some. */
  static const char *const endings[][2] = {
    [NIM_ENDING_BOARD] = { N_ ("No stones are left: the other player has taken the last."),
                           N_ ("Stones are left, but there is no legal move.") },
    [NIM_ENDING_BY_YOU] = { N_ ("You took the last stone."),
                            N_ ("You made the last possible move.") },
    [NIM_ENDING_BY_COMPUTER] = { N_ ("The computer took the last stone."),
                                 N_ ("The computer made the last possible move.") },
    [NIM_ENDING_BY_PLAYER] = { N_ ("Player %u took the last stone."),
                               N_ ("Player %u made the last possible move.") },
  };

  return nim_format (endings[ending][nim_position_largest_heap (position) > 0],
                     nim_position_last_seat (position) + 1);
}

NIM_DEFINE_TELL (
    say_end, "last-move",
    NIM_AS ("now", NIM_IF ("stranded", nim_position_largest_heap (telling->facts.position) > 0,
                           NIM_IF_MISERE (_ ("That is the last possible move, and it loses."),
                                          _ ("That is the last possible move, and it wins.")),
                           NIM_IF_MISERE (_ ("That takes the last stone, and loses."),
                                          _ ("That takes the last stone, and wins.")))))

/* What to aim for where the misère ending overrules the table of columns or remainders, or NULL. */
static const char *
phrase_aim (const NimPosition *position)
{
  const NimRules *rules = nim_rules_of (position);

  if (!position->misere || nim_position_is_over (position))
    return NULL;

  gboolean ending = nim_columns_tally (position).n_large <= rules->reach;
  switch (nim_position_family (position))
    {
    case NIM_FAMILY_ROUNDS:
    case NIM_FAMILY_ADDS_ROUNDS:
      return _ ("The last stone loses, so the aim switches to leaving a remainder of 1.");
    case NIM_FAMILY_TEAMS:
      return ending ? _ (
                 "The last stone loses, so the aim switches to leaving only single stones, with one over after any full teams.")
                    : NULL;
    case NIM_FAMILY_VALUES:
      return ending ? _ (
                 "The last move loses, so the aim switches from pairing to leaving an odd number of 1s, and nothing larger.")
                    : NULL;
    case NIM_FAMILY_PLAIN:
    case NIM_FAMILY_MIRROR:
    case NIM_FAMILY_REMAINDERS:
    case NIM_FAMILY_ADDS:
      return ending ? _ (
                 "The last stone loses, so the aim switches from pairing to leaving an odd number of 1s, and nothing larger.")
                    : NULL;
    default:
      return NULL;
    }
}

const NimWords nim_heaps_words = {
  .title = N_ ("Nim"),
  .describe_rules = describe_rules,
  .goal = phrase_goal,
  .name_heap = name_heap,
  .move = nim_claim_heaps_move,
  .preview = nim_preview_heaps_move,
  .ending = phrase_ending,
  .say_end = say_end,
  .choose_explainer = nim_choose_heaps_explainer,
  .point = nim_telling_show_heaps,
  .describe_period = nim_describe_heaps_period,
  .diagnose = nim_diagnose_heaps,
  .tabulate = nim_tabulate_heaps,
  .aim = phrase_aim,
};
