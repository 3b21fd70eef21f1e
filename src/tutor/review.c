#include "review.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "explainer.h"

typedef enum
{
  ROLE_PLAYED,
  ROLE_SUPPOSED,
  ROLE_ANSWER,
  ROLE_MISSED,
} Role;

static void
say_move (NimWalkthrough *out, Role role, gboolean lone, NimMove move)
{
  NimHeapName name = nim_heap_name (move.heap);

  if (lone)
    nim_walkthrough_say (out,
                         role == ROLE_PLAYED     ? _ ("This move takes %llu.")
                         : role == ROLE_SUPPOSED ? _ ("Suppose the next move takes %llu.")
                         : role == ROLE_ANSWER   ? _ ("The other player answers by taking %llu.")
                                                 : _ ("Taking %llu would have won."),
                         move.take);
  else
    nim_walkthrough_say (
        out,
        role == ROLE_PLAYED     ? _ ("This move takes %llu from heap %s.")
        : role == ROLE_SUPPOSED ? _ ("Suppose the next move takes %llu from heap %s.")
        : role == ROLE_ANSWER   ? _ ("The other player answers by taking %llu from heap %s.")
                                : _ ("Taking %llu from heap %s would have won."),
        move.take, name.text);
}

static void
show_move (const NimTelling *telling, Role role, NimMove move)
{
  nim_telling_show_aids (telling, move);
  say_move (telling->out, role, telling->facts.position->n_heaps == 1, move);
  nim_telling_say_result (telling, move);
}

static NimMove
example_move (const NimPosition *position)
{
  NimMove move = NIM_NO_MOVE;
  nim_move_next (position, &move);
  return move;
}

void
nim_review_add_outcome (NimWalkthrough *out, const NimPosition *position, NimMove move,
                        NimIdeas ideas)
{
  NimTelling telling = nim_telling_begin (out, position, ideas);
  Role role = move.take > 0 ? ROLE_PLAYED : ROLE_SUPPOSED;

  if (role == ROLE_SUPPOSED)
    move = telling.facts.mover_wins ? telling.facts.move : example_move (position);
  show_move (&telling, role, move);

  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  NimTelling answer = nim_telling_begin (out, after, ideas);
  if (answer.facts.move.take > 0)
    show_move (&answer, ROLE_ANSWER, answer.facts.move);
}

void
nim_review_say_why_lost (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas)
{
  if (nim_position_is_over (position))
    return;

  NimTelling telling = nim_telling_begin (out, position, ideas);
  nim_walkthrough_end_paragraph (out);
  telling.explainer->trap (&telling);
  telling.explainer->reason (&telling);
  nim_walkthrough_offer_trial (out, position);
}

NimWalkthrough *
nim_review_new (const NimPosition *position, NimMove move, NimIdeas ideas)
{
  NimWalkthrough *out = nim_walkthrough_new ();
  NimTelling telling = nim_telling_begin (out, position, ideas);
  g_autoptr (NimPosition) after = nim_move_apply (position, move);

  nim_walkthrough_add_page (out);
  nim_review_add_outcome (out, position, move, ideas);

  if (!nim_mover_wins (after))
    nim_review_say_why_lost (out, after, ideas);
  else if (!telling.facts.mover_wins)
    {
      nim_walkthrough_add_page (out);
      nim_telling_show_aids (&telling, NIM_NO_MOVE);
      nim_walkthrough_say (out, _ ("No other move would have won. Look at the board before it."));
      telling.explainer->state (&telling);
      nim_review_say_why_lost (out, position, ideas);
    }
  else
    {
      g_autoptr (NimPosition) better = nim_move_apply (position, telling.facts.move);

      nim_walkthrough_add_page (out);
      show_move (&telling, ROLE_MISSED, telling.facts.move);
      nim_review_say_why_lost (out, better, ideas);
    }
  return out;
}
