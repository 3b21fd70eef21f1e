/* For a learner who has met no theory yet: nothing but moves and their answers. */

#include <glib/gi18n.h>

#include "analysis.h"
#include "explainer.h"

static void
tell_advice (const NimTelling *telling)
{
  nim_walkthrough_say (telling->out,
                       _ ("Before you take, think what the other player could do next."));
}

static void
tell_state (const NimTelling *telling)
{
  /* Without a theory there is nothing to see in a board by itself. And a move that loses is
   * followed by its answer, which says it better. */
  if (!telling->follows_move || telling->facts.mover_wins)
    return;

  if (telling->facts.position->n_heaps == 1)
    /* Translators: a number of stones. */
    nim_walkthrough_say (telling->out,
                         _ ("That leaves %llu, and every move from there has an answer."),
                         telling->facts.position->heaps[0]);
  else
    nim_walkthrough_say (telling->out, _ ("That leaves the next player with no winning move."));
}

static void
tell_trap (const NimTelling *telling)
{
  nim_walkthrough_say (telling->out, _ ("Every move from this board has a winning answer."));
}

static void
tell_reason (const NimTelling *telling)
{
  nim_walkthrough_say (telling->out, _ ("You can check that by trying them."));
}

static void
tell_survey (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  g_autoptr (GArray) winning = nim_winning_moves (position, G_MAXUINT);
  NimCount n_moves = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    n_moves += nim_move_largest_take (position, i);

  nim_telling_show (telling, (NimSpotlight){ 0 });
  nim_walkthrough_say (
      telling->out,
      ngettext ("There is %llu possible move.", "There are %llu possible moves.", n_moves),
      n_moves);
  if (winning->len == 0)
    nim_walkthrough_say (telling->out, _ ("There is no winning move."));
  else
    nim_walkthrough_say (
        telling->out,
        ngettext ("There is %u winning move.", "There are %u winning moves.", winning->len),
        winning->len);
}

static void
tell_where (const NimTelling *telling)
{
  const NimExplanation *facts = &telling->facts;
  NimHeapName name = nim_heap_name (facts->move.heap);

  nim_telling_show (telling, (NimSpotlight){ .emphasis = NIM_HEAP_LIT, .heap = facts->move.heap });
  if (facts->position->n_heaps == 1)
    nim_walkthrough_say (telling->out,
                         _ ("Try each amount in your head. How many stones would it leave?"));
  else
    nim_walkthrough_say (telling->out, _ ("Try heap %s."), name.text);
}

const NimExplainer nim_explainer_lookahead = {
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = nim_telling_show_move,
};
