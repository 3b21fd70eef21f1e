/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The counting game in words. */

#include <glib/gi18n.h>

#include "explainers.h"

static const char *const saying[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, a number in a counting game. */
  N_ ("Say %llu."),
  N_ ("You said %llu."),
  N_ ("The computer said %llu."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s said %llu."),
  N_ ("You say %llu."),
  N_ ("The computer says %llu."),
  N_ ("This move says %llu."),
  N_ ("Suppose the next move says %llu."),
  N_ ("You can answer by saying %llu."),
  N_ ("The computer can answer by saying %llu."),
  N_ ("The other player answers by saying %llu."),
  N_ ("Saying %llu would have won."),
  /* Translators: a button. */
  N_ ("Say %llu"),
};

static void
describe_rules (const NimPosition *position, GString *text)
{
  const NimCounting *rules = nim_counting_of (position);
  g_autofree char *steps =
      rules->amounts.takes ? nim_take_set_choices (rules->amounts.takes) : NULL;

  if (steps || rules->amounts.max == 1)
    /* Translators: here and in other rules, %s is a number or a choice such as "1, 3 or 4". */
    nim_text_add_sentence (text, _ ("Count up by %s."), steps ? steps : "1");
  else
    nim_text_add_sentence (text, _ ("Count up by 1 to %llu."), rules->amounts.max);
  if (position->players > 2)
    nim_text_add_sentence (
        text, ngettext ("There is %u player.", "There are %u players.", position->players),
        position->players);
  nim_text_add_sentence (text,
                         position->misere ? _ ("Whoever says %llu or more loses.")
                                          : _ ("Whoever says %llu wins."),
                         rules->goal);
}

static char *
name_heap (const NimPosition *position, guint heap)
{
  return g_strdup_printf (_ ("Count, at %llu of %llu"), nim_position_count (position),
                          nim_counting_of (position)->goal);
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  return NIM_CLAIM ("say", _ (saying[wording]),
                    { nim_position_count (position) + move.actions[0].take });
}

static char *
preview (const NimPosition *position, NimMove move, gboolean groups)
{
  return g_strdup_printf (_ ("The count goes from %llu to %llu."), nim_position_count (position),
                          nim_position_count (position) + move.actions[0].take);
}

static char *
phrase_ending (const NimPosition *position, NimEnding ending)
{
  return ending == NIM_ENDING_BOARD
             ? g_strdup (_ ("The count is over: the player before has reached the goal."))
             : NULL;
}

NIM_DEFINE_TELL (say_end, "goal-reached",
                 NIM_AS ("now", NIM_IF_MISERE (_ ("That reaches %llu, and loses."),
                                               _ ("That reaches %llu, and wins."))),
                 { nim_counting_of (telling->facts.position)->goal })

static void
choose_explainer (NimTelling *telling)
{
  if (telling->facts.position->players > 2)
    telling->explainer = &nim_explainer_multiplayer;
  else if (nim_telling_knows (telling, NIM_IDEA_KEY_NUMBERS))
    telling->explainer = &nim_explainer_keys;
}

static void
point (const NimTelling *telling)
{
  nim_telling_show (telling, (NimSpotlight){ 0 });
  NIM_SAY (telling, "try-numbers",
           _ ("Try each number in your head. What could the other player say next?"));
}

static NimMistake
diagnose (const NimPosition *position, NimMove move, NimIdeas ideas)
{
  return position->players == 2 && nim_mistake_is_understood (NIM_MISTAKE_OFF_KEY, ideas)
             ? NIM_MISTAKE_OFF_KEY
             : NIM_MISTAKE_NONE;
}

const NimWords nim_counting_words = {
  .describe_rules = describe_rules,
  .name_heap = name_heap,
  .move = claim_move,
  .preview = preview,
  .choose_explainer = choose_explainer,
  .point = point,
  .ending = phrase_ending,
  .say_end = say_end,
  .diagnose = diagnose,
};
