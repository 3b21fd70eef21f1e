/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "explainer.h"

#include <glib/gi18n.h>

NimTelling
nim_telling_begin (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas)
{
  NimTelling telling = { out, ideas, nim_explain (position), &nim_explainer_lookahead };

  position->game->phrases->choose_explainer (&telling);
  return telling;
}

NimTelling
nim_telling_follow (const NimTelling *telling, const NimPosition *after)
{
  NimTelling next = nim_telling_begin (telling->out, after, telling->ideas);

  next.follows_move = TRUE;
  if (telling->voice != NIM_VOICE_ANYONE)
    next.voice = telling->voice == NIM_VOICE_YOU ? NIM_VOICE_COMPUTER : NIM_VOICE_YOU;
  return next;
}

void
nim_telling_say (const NimTelling *telling, NimClaim claim)
{
  claim.board = nim_position_ref (telling->facts.position);
  claim.after_move = telling->follows_move;
  claim.mover = telling->voice;
  nim_walkthrough_say (telling->out, claim);
}

void
nim_telling_say_after (const NimTelling *telling, NimMove move, NimClaim claim)
{
  g_autoptr (NimPosition) after = nim_move_apply (telling->facts.position, move);
  NimTelling next = nim_telling_follow (telling, after);

  claim.sentence = NIM_AS ("now", claim.sentence);
  nim_telling_say (&next, claim);
}

gboolean
nim_telling_knows (const NimTelling *telling, NimIdeas needs)
{
  if (needs && telling->facts.position->misere)
    needs |= NIM_IDEA_MISERE;
  return (telling->ideas & needs) == needs;
}

void
nim_telling_show (const NimTelling *telling, NimSpotlight spotlight)
{
  spotlight.look = telling->explainer->look;
  nim_walkthrough_show (telling->out, telling->facts.position, spotlight);
}

NimSpotlight
nim_telling_aids (const NimTelling *telling, NimMove move)
{
  return (NimSpotlight){ .columns = telling->explainer->look == NIM_LOOK_ANY ? 0 : NIM_ALL_COLUMNS,
                         .move = move };
}

void
nim_telling_show_aids (const NimTelling *telling, NimMove move)
{
  nim_telling_show (telling, nim_telling_aids (telling, move));
}

void
nim_telling_show_heaps_aided (const NimTelling *telling, NimHeapEmphasis emphasis,
                              NimCount lit_column)
{
  NimSpotlight spotlight = nim_spotlight_on (emphasis, telling->facts.move);

  spotlight.columns = NIM_ALL_COLUMNS;
  spotlight.lit_column = lit_column;
  nim_telling_show (telling, spotlight);
}

void
nim_telling_show_marks (const NimTelling *telling, NimCount count)
{
  nim_telling_show (telling, (NimSpotlight){ .columns = NIM_NO_COLUMNS_YET, .n_marked = count });
}

void
nim_telling_say_move (const NimTelling *telling, NimMove move, NimWording wording)
{
  NimClaim claim =
      telling->facts.position->game->phrases->move (telling->facts.position, move, wording);

  claim.move = move;
  claim.wording = wording;
  nim_telling_say (telling, claim);
}

NIM_DEFINE_TELL (say_last_move, "no-move-left",
                 NIM_AS ("now", NIM_IF_MISERE (_ ("That is the last possible move, and it loses."),
                                               _ ("That is the last possible move, and it wins."))))

void
nim_telling_say_result (const NimTelling *telling, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (telling->facts.position, move);
  NimTelling next = nim_telling_follow (telling, after);

  if (nim_position_is_over (after))
    {
      (after->game->phrases->say_end ? after->game->phrases->say_end : say_last_move) (&next);
      return;
    }
  if (telling->explainer->hand_over && next.explainer != telling->explainer)
    telling->explainer->hand_over (&next);
  NIM_TELL (&next, state);
}

void
nim_telling_show_move (const NimTelling *telling)
{
  nim_telling_show_aids (telling, telling->facts.move);
  nim_telling_say_move (telling, telling->facts.move, NIM_WORDING_ORDER);
}
