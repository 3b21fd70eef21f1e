#include "explainer.h"

#include <glib/gi18n.h>

#include "phrases.h"

static const struct
{
  const NimExplainer *explainer;
  NimIdeas needs;
} explainers[NIM_N_FAMILIES] = {
  [NIM_FAMILY_PLAIN] = { &nim_explainer_pairs, NIM_IDEA_PAIRS },
  [NIM_FAMILY_ROUNDS] = { &nim_explainer_rounds, NIM_IDEA_ROUNDS },
  [NIM_FAMILY_REMAINDERS] = { &nim_explainer_pairs, NIM_IDEA_PAIRS | NIM_IDEA_ROUNDS },
};

static const NimExplainer *
choose_explainer (const NimExplanation *facts, NimIdeas ideas)
{
  NimFamily family = nim_position_family (facts->position);
  const NimExplainer *explainer = explainers[family].explainer;
  gboolean misere = facts->position->rules.misere;
  NimIdeas needs = explainers[family].needs | (misere ? NIM_IDEA_MISERE : 0);
  gboolean can_copy = family == NIM_FAMILY_PLAIN && facts->position->n_heaps == 2 && !misere;

  if ((ideas & needs) != needs)
    return can_copy && (ideas & NIM_IDEA_COPYING) ? &nim_explainer_copying
                                                  : &nim_explainer_lookahead;
  if (explainer == &nim_explainer_pairs && misere && facts->columns.n_large < 2)
    return &nim_explainer_singles;
  return explainer;
}

NimTelling
nim_telling_begin (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas)
{
  NimTelling telling = { out, ideas, nim_explain (position) };
  telling.explainer = choose_explainer (&telling.facts, ideas);
  return telling;
}

void
nim_telling_show (const NimTelling *telling, NimSpotlight spotlight)
{
  spotlight.groups = telling->explainer->uses_groups;
  nim_walkthrough_show (telling->out, telling->facts.position, spotlight);
}

NimSpotlight
nim_telling_aids (const NimTelling *telling, NimMove move)
{
  return (NimSpotlight){ .columns = telling->explainer->uses_groups ? NIM_ALL_COLUMNS : 0,
                         .move = move };
}

void
nim_telling_show_aids (const NimTelling *telling, NimMove move)
{
  nim_telling_show (telling, nim_telling_aids (telling, move));
}

void
nim_telling_say_result (const NimTelling *telling, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (telling->facts.position, move);
  NimTelling next = nim_telling_begin (telling->out, after, telling->ideas);

  next.follows_move = TRUE;
  if (!nim_position_is_over (after))
    next.explainer->state (&next);
  else if (after->rules.misere)
    nim_walkthrough_say (telling->out, _ ("That takes the last stone, and loses."));
  else
    nim_walkthrough_say (telling->out, _ ("That takes the last stone, and wins."));
}

void
nim_telling_say_move (const NimTelling *telling)
{
  g_autofree char *take = nim_phrase_take (telling->facts.position, telling->facts.move);
  nim_walkthrough_say (telling->out, "%s", take);
}

void
nim_telling_show_move (const NimTelling *telling)
{
  nim_telling_show_aids (telling, telling->facts.move);
  nim_telling_say_move (telling);
}

void
nim_telling_show_remainders (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;

  if (!telling->facts.has_rounds)
    return;

  nim_telling_show (telling, (NimSpotlight){ 0 });
  nim_walkthrough_say (telling->out,
                       _ ("Set aside the full rounds of %llu: when one player starts a round, the "
                          "other can finish it."),
                       position->rules.max + 1);
  if (position->n_heaps > NIM_BOARD_MAX_HEAPS)
    return;

  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < position->n_heaps; i++)
    /* Translators: goes between the numbers of a list. */
    g_string_append_printf (list, "%s%llu", i > 0 ? C_ ("list", ", ") : "",
                            nim_heap_value (position, i));
  nim_walkthrough_say (telling->out, _ ("The remainders are %s."), list->str);
}
