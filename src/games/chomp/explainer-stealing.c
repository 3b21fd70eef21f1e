/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A full rectangle, which is won by an argument that names no move. */

#include <glib/gi18n.h>

#include "explainers.h"

NIM_DEFINE_TELL (
    tell_advice, "think-of-corner",
    _ ("The bar is a full rectangle. Think about the corner furthest from the poison."))

NIM_DEFINE_TELL (tell_state, "rectangle",
                 NIM_IF_NOW (_ ("Now the bar is a full rectangle, so the next player can win."),
                             _ ("The bar is a full rectangle, so the next player can win.")))

/* The answer on show is only an example, so it must never be left there to be played. */
static void
tell_survey (const NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;
  guint last_row = nim_chomp_column_length (position, 0) - 1;
  NimMove corner = nim_move_take (last_row, 1);
  NimMove answer = nim_move_take (last_row - 1, 2);
  g_autoptr (NimPosition) nibbled = nim_move_apply (position, corner);
  g_autoptr (NimPosition) stolen = nim_move_apply (position, answer);
  NimTelling answering = nim_telling_begin (telling->out, nibbled, telling->ideas);
  NimTelling facing = nim_telling_begin (telling->out, stolen, telling->ideas);

  nim_telling_show (telling, (NimSpotlight){ .move = corner });
  NIM_SAY (telling, "eat-corner",
           _ ("Imagine eating only the far corner. Either that wins, or it has a winning answer."));

  nim_telling_show (&answering, (NimSpotlight){ .move = answer, .by_rival = TRUE });
  NIM_SAY (&answering, "any-answer",
           _ ("Take any answer at all, such as eating from square %llu of row %s."),
           { position->heaps[0] - 1 }, NIM_HEAPS_OF (answer));

  nim_telling_show (telling, (NimSpotlight){ .move = answer });
  NIM_SAY (telling, "steal-answer",
           _ ("You could make that bite first, and it would eat the corner too."));

  nim_telling_show (&facing, (NimSpotlight){ 0 });
  NIM_SAY (&facing, "same-bar",
           _ ("It leaves the very same bar. So if an answer wins, you can steal it."));

  nim_telling_show (telling, (NimSpotlight){ 0 });
  NIM_SAY (telling, "some-move-wins",
           _ ("Either way you have a winning move. But this argument does not say which."));
}

static void
tell_where (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  NIM_SAY (
      telling, "searched-row",
      _ ("The argument names no move, but a search of every way that the game could go has found one. Try row %s."),
      NIM_HEAPS_OF (telling->facts.move));
}

/* It is never lost, so it has no trap and no reason. */
const NimExplainer nim_explainer_chomp_stealing = {
  .advice = tell_advice,
  .state = tell_state,
  .survey = tell_survey,
  .where = tell_where,
  .what = nim_telling_show_move,
};
