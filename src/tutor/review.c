#include "review.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "explainer.h"
#include "legal-moves.h"

static void
show_move (const NimTelling *telling, NimMove move, NimWording wording, gboolean by_rival)
{
  NimSpotlight spotlight = nim_telling_aids (telling, move);

  spotlight.by_rival = by_rival;
  nim_telling_show (telling, spotlight);
  nim_telling_say_move (telling, move, wording);
  nim_telling_say_result (telling, move);
}

/* Taking an add straight back is the plainest answer to it, where that wins. */
static NimMove
choose_answer (const NimTelling *answering, NimMove answered)
{
  const NimPosition *position = answering->facts.position;
  NimMove take_back = nim_move_take (answered.actions[0].heap, answered.actions[0].add);

  return nim_move_check (position, take_back, NULL) && nim_move_wins (position, take_back)
             ? take_back
             : answering->facts.move;
}

static void
show_answer (const NimTelling *telling, NimMove move, NimVoice voice)
{
  static const NimWording wordings[] = {
    [NIM_VOICE_ANYONE] = NIM_WORDING_OTHER_ANSWERS,
    [NIM_VOICE_YOU] = NIM_WORDING_COMPUTER_ANSWERS,
    [NIM_VOICE_COMPUTER] = NIM_WORDING_YOU_ANSWER,
  };
  g_autoptr (NimPosition) after = nim_move_apply (telling->facts.position, move);
  NimTelling answering = nim_telling_begin (telling->out, after, telling->ideas);

  if (!nim_move_exists (answering.facts.move))
    return;

  NimMove answer = choose_answer (&answering, move);
  g_autoptr (NimPosition) answered = nim_move_apply (after, answer);

  show_move (&answering, answer, wordings[voice], voice != NIM_VOICE_COMPUTER);
  /* Or the tidy board that the answer leaves would look like a success. */
  if (voice == NIM_VOICE_YOU && !nim_position_is_over (answered))
    nim_walkthrough_say (telling->out, _ ("From there the computer can win, whatever you do."));
}

void
nim_review_add_example (NimWalkthrough *out, const NimPosition *position, NimMove move,
                        NimIdeas ideas)
{
  NimTelling telling = nim_telling_begin (out, position, ideas);

  show_move (&telling, move, NIM_WORDING_SUPPOSED, FALSE);
  show_answer (&telling, move, NIM_VOICE_ANYONE);
}

void
nim_review_add_outcome (NimWalkthrough *out, const NimPosition *position, NimMove move,
                        NimIdeas ideas, NimVoice voice)
{
  static const NimWording wordings[] = {
    [NIM_VOICE_ANYONE] = NIM_WORDING_MOVE_DOES,
    [NIM_VOICE_YOU] = NIM_WORDING_YOU_DO,
    [NIM_VOICE_COMPUTER] = NIM_WORDING_COMPUTER_DOES,
  };
  NimTelling telling = nim_telling_begin (out, position, ideas);
  NimMove example = telling.facts.mover_wins ? telling.facts.move : nim_nth_move (position, 0);

  if (telling.explainer->review)
    telling.explainer->review (&telling, nim_move_exists (move) ? move : example, voice);
  else if (!nim_move_exists (move))
    nim_review_add_example (out, position, example, ideas);
  else
    {
      show_move (&telling, move, wordings[voice], voice == NIM_VOICE_COMPUTER);
      show_answer (&telling, move, voice);
    }
}

void
nim_review_add_state (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas)
{
  NimTelling telling = nim_telling_begin (out, position, ideas);

  if (telling.explainer->look == NIM_LOOK_ANY || !telling.explainer->state)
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

void
nim_review_add_examples (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas)
{
  NimTelling telling = nim_telling_begin (out, position, ideas);

  if (telling.explainer->examples && !nim_position_is_over (position))
    telling.explainer->examples (&telling);
}

NimWalkthrough *
nim_review_new (const NimPosition *position, NimMove move, NimIdeas ideas, NimVoice voice)
{
  NimWalkthrough *out = nim_walkthrough_new ();
  NimTelling telling = nim_telling_begin (out, position, ideas);
  g_autoptr (NimPosition) after = nim_move_apply (position, move);

  nim_walkthrough_add_page (out);
  nim_review_add_outcome (out, position, move, ideas, voice);
  if (telling.explainer->review)
    return out;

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
      show_move (&telling, telling.facts.move, NIM_WORDING_MISSED, voice == NIM_VOICE_COMPUTER);
      nim_review_say_why_lost (out, better, ideas);
    }
  return out;
}
