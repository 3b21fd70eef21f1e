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

/* The same sentence for a board with one heap, and with several. */
#define SENTENCE(for_one, for_several)                                                             \
  (lone ? g_strdup_printf (for_one, move.take)                                                     \
        : g_strdup_printf (for_several, move.take, name.text))

static char *
phrase_move (Role role, NimVoice actor, gboolean lone, NimMove move)
{
  NimHeapName name = nim_heap_name (move.heap);

  if (role == ROLE_MISSED)
    return SENTENCE (_ ("Taking %llu would have won."),
                     _ ("Taking %llu from heap %s would have won."));

  if (role == ROLE_ANSWER && actor == NIM_VOICE_YOU)
    return SENTENCE (_ ("You can answer by taking %llu."),
                     _ ("You can answer by taking %llu from heap %s."));
  if (role == ROLE_ANSWER && actor == NIM_VOICE_COMPUTER)
    return SENTENCE (_ ("The computer can answer by taking %llu."),
                     _ ("The computer can answer by taking %llu from heap %s."));
  if (role == ROLE_ANSWER)
    return SENTENCE (_ ("The other player answers by taking %llu."),
                     _ ("The other player answers by taking %llu from heap %s."));

  if (role == ROLE_SUPPOSED)
    return SENTENCE (_ ("Suppose the next move takes %llu."),
                     _ ("Suppose the next move takes %llu from heap %s."));
  if (actor == NIM_VOICE_YOU)
    return SENTENCE (_ ("You take %llu."), _ ("You take %llu from heap %s."));
  if (actor == NIM_VOICE_COMPUTER)
    return SENTENCE (_ ("The computer takes %llu."), _ ("The computer takes %llu from heap %s."));
  return SENTENCE (_ ("This move takes %llu."), _ ("This move takes %llu from heap %s."));
}

static void
show_move (const NimTelling *telling, Role role, NimVoice actor, NimMove move)
{
  g_autofree char *sentence =
      phrase_move (role, actor, telling->facts.position->n_heaps == 1, move);
  NimSpotlight spotlight = nim_telling_aids (telling, move);

  spotlight.by_rival =
      actor == NIM_VOICE_ANYONE ? role == ROLE_ANSWER : actor == NIM_VOICE_COMPUTER;
  nim_telling_show (telling, spotlight);
  nim_walkthrough_say (telling->out, "%s", sentence);
  nim_telling_say_result (telling, move);
}

static void
show_answer (const NimTelling *telling, NimVoice answered)
{
  static const NimVoice rivals[] = {
    [NIM_VOICE_YOU] = NIM_VOICE_COMPUTER, [NIM_VOICE_COMPUTER] = NIM_VOICE_YOU
  };
  g_autoptr (NimPosition) after = nim_move_apply (telling->facts.position, telling->facts.move);

  show_move (telling, ROLE_ANSWER, rivals[answered], telling->facts.move);
  /* Or the tidy board that the answer leaves would look like a success. */
  if (answered == NIM_VOICE_YOU && !nim_position_is_over (after))
    nim_walkthrough_say (telling->out, _ ("From there the computer can win, whatever you do."));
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
                        NimIdeas ideas, NimVoice voice)
{
  NimTelling telling = nim_telling_begin (out, position, ideas);
  Role role = move.take > 0 ? ROLE_PLAYED : ROLE_SUPPOSED;

  if (role == ROLE_SUPPOSED)
    move = telling.facts.mover_wins ? telling.facts.move : example_move (position);
  show_move (&telling, role, voice, move);

  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  NimTelling answer = nim_telling_begin (out, after, ideas);
  if (answer.facts.move.take > 0)
    show_answer (&answer, voice);
}

void
nim_review_add_state (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas)
{
  NimTelling telling = nim_telling_begin (out, position, ideas);

  if (!telling.explainer->uses_groups)
    return;
  nim_telling_show_aids (&telling, NIM_NO_MOVE);
  telling.explainer->state (&telling);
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
nim_review_new (const NimPosition *position, NimMove move, NimIdeas ideas, NimVoice voice)
{
  NimWalkthrough *out = nim_walkthrough_new ();
  NimTelling telling = nim_telling_begin (out, position, ideas);
  g_autoptr (NimPosition) after = nim_move_apply (position, move);

  nim_walkthrough_add_page (out);
  nim_review_add_outcome (out, position, move, ideas, voice);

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
      show_move (&telling, ROLE_MISSED, voice, telling.facts.move);
      nim_review_say_why_lost (out, better, ideas);
    }
  return out;
}
