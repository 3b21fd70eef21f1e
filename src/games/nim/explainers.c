/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "explainers.h"

#include <glib/gi18n.h>

typedef struct
{
  const NimExplainer *explainer;
  NimIdeas needs;
  const NimExplainer *base;
} Offer;

/* The best first. */
static const Offer offers[NIM_N_FAMILIES][3] = {
  [NIM_FAMILY_PLAIN] = { { &nim_explainer_pairs, NIM_IDEA_PAIRS } },
  [NIM_FAMILY_MIRROR] = { { &nim_explainer_mirror, NIM_IDEA_MIRROR },
                          { &nim_explainer_pairs, NIM_IDEA_PAIRS },
                          { &nim_explainer_mirror, NIM_IDEA_COPYING } },
  [NIM_FAMILY_ROUNDS] = { { &nim_explainer_rounds, NIM_IDEA_ROUNDS } },
  [NIM_FAMILY_REMAINDERS] = { { &nim_explainer_pairs, NIM_IDEA_PAIRS | NIM_IDEA_ROUNDS } },
  [NIM_FAMILY_STRIP] = { { &nim_explainer_strip, NIM_IDEA_STRIP } },
  [NIM_FAMILY_VALUES] = { { &nim_explainer_pairs, NIM_IDEA_PAIRS | NIM_IDEA_VALUES } },
  [NIM_FAMILY_STAGES] = { { &nim_explainer_stages, NIM_IDEA_STAGES } },
  [NIM_FAMILY_CUTS] = { { &nim_explainer_search } },
  [NIM_FAMILY_ADDS] = { { &nim_explainer_adds, NIM_IDEA_TAKE_BACK, &nim_explainer_pairs } },
  [NIM_FAMILY_ADDS_ROUNDS] = { { &nim_explainer_adds, NIM_IDEA_TAKE_BACK, &nim_explainer_rounds } },
  [NIM_FAMILY_TEAMS] = { { &nim_explainer_teams, NIM_IDEA_TEAMS } },
  [NIM_FAMILY_SEARCHED] = { { &nim_explainer_search } },
};

static const NimExplainer *
allow_for_ending (const NimExplainer *explainer, const NimExplanation *facts)
{
  if (explainer && explainer->endgame && facts->position->misere
      && facts->columns.n_large <= nim_rules_of (facts->position)->reach)
    return explainer->endgame;
  return explainer;
}

void
nim_choose_heaps_explainer (NimTelling *telling)
{
  const Offer *offer = offers[nim_position_family (telling->facts.position)];
  const Offer *end = offer + G_N_ELEMENTS (offers[0]);

  while (offer < end && !(offer->explainer && nim_telling_knows (telling, offer->needs)))
    offer++;
  if (offer == end)
    return;

  telling->explainer = allow_for_ending (offer->explainer, &telling->facts);
  telling->base = allow_for_ending (offer->base, &telling->facts);
  telling->endgame = telling->explainer != offer->explainer ? telling->explainer
                     : telling->base != offer->base         ? telling->base
                                                            : NULL;
}

void
nim_telling_show_target (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;

  nim_telling_show_aids (telling, facts->move);
  NIM_SAY (telling, "target",
           NIM_BY_VALUES (_ ("So heap %s must become %llu."),
                          _ ("So the remainder of heap %s must become %llu."),
                          _ ("So the value of heap %s must become %llu.")),
           NIM_HEAPS_OF (facts->move), { facts->target });
  if (nim_uses_strip (facts->position))
    NIM_SAY (telling, "target-size", _ ("Size %llu has that value."),
             { nim_action_leaves (facts->position, facts->action) });
  nim_telling_say_move (telling, facts->move, NIM_WORDING_ORDER);
}

void
nim_telling_say_heaps (const NimTelling *telling)
{
  NimMove move = telling->facts.move;

  NIM_SAY (telling, "try-heaps",
           /* Translators: in the second, %s is a list of heaps' letters. */
           NIM_IF ("one-heap", move.n_actions == 1, _ ("Try heap %s."),
                   _ ("Try these heaps together: %s.")),
           NIM_HEAPS_OF (move));
}

void
nim_telling_show_heaps (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  gboolean only_amount = position->n_heaps == 1 || nim_rules_of (position)->lockstep;

  nim_telling_show (telling, only_amount ? (NimSpotlight){ 0 }
                                         : nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  if (only_amount)
    NIM_SAY (telling, "try-amounts",
             _ ("Try each amount in your head. How many stones would it leave?"));
  else
    nim_telling_say_heaps (telling);
}

void
nim_telling_show_size_left (const NimTelling *telling)
{
  nim_telling_show_move (telling);
  /* Translators: a number of stones. */
  NIM_SAY_AFTER (telling, telling->facts.move, "size", _ ("That leaves %llu."),
                 { nim_action_leaves (telling->facts.position, telling->facts.action) });
}

gboolean
nim_telling_is_reduced (const NimTelling *telling)
{
  return nim_uses_strip (telling->facts.position)
         || nim_position_has_rounds (telling->facts.position);
}

gboolean
nim_telling_say_values (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  NimTerm values = NIM_EMPTY_LIST;

  if (position->n_heaps > NIM_MOST_HEAPS || !nim_telling_is_reduced (telling))
    return FALSE;

  for (guint i = 0; i < position->n_heaps; i++)
    nim_term_add (&values, nim_heap_value (position, i));
  NIM_SAY (telling, "heap-values",
           NIM_IF_VALUES (
               NIM_IF_NOW (_ ("Now the heaps’ values are %s."), _ ("The heaps’ values are %s.")),
               NIM_IF_NOW (_ ("Now the remainders are %s."), _ ("The remainders are %s."))),
           values);
  return TRUE;
}

void
nim_telling_show_values (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;

  if (nim_uses_strip (position))
    nim_telling_show_strip_of_values (telling);
  else if (nim_position_has_rounds (telling->facts.position))
    {
      nim_telling_show (telling, (NimSpotlight){ 0 });
      NIM_SAY (telling, "rounds-aside",
               _ ("Set aside the full rounds of %llu: when one player starts a round, the "
                  "other can finish it."),
               { nim_amounts_of (position).max + 1 });
    }
  nim_telling_say_values (telling);
}

static void
write_columns (GString *list, const NimTerm *term, const NimPosition *board)
{
  for (guint i = 0; i < term->n_items; i++)
    nim_list_add (list, _ ("%llus"), term->items[i]);
}

NimClaim
nim_claim_teams (const NimPosition *position, gboolean now)
{
  NimCount sizes = nim_unteamed_columns (position);
  NimTerm columns = { .write = write_columns };

  if (sizes == 0)
    return NIM_CLAIM ("all-teamed",
                      NIM_IF ("now", now, _ ("Now every group is in a team of %u."),
                              _ ("Every group is in a team of %u.")),
                      { nim_rules_of (position)->reach + 1 });

  for (NimCount size = nim_largest_group (sizes); size > 0; size >>= 1)
    if (sizes & size)
      nim_term_add (&columns, size);
  return NIM_CLAIM ("unteamed",
                    /* Translators: %s is a list of columns, such as 4s, 1s. */
                    NIM_IF ("now", now, _ ("Now groups are left over in these columns: %s."),
                            _ ("Groups are left over in these columns: %s.")),
                    columns);
}
