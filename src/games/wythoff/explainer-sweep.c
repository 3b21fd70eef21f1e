/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The losing squares, found from the corner outwards by crossing out all that can reach one. Past
 * the board, the golden ratio gives them. */

#include <glib/gi18n.h>

#include "explainers.h"
#include "losing-squares.h"

/* Enough to show the method, counting the corner. */
#define WORKED_PAIRS 3

static gboolean
is_on_board (const NimTelling *telling)
{
  return nim_position_check_fits_board (telling->facts.position, NULL);
}

NimClaim
nim_claim_queen_square (const NimPosition *position, gboolean now)
{
  NimSquare queen = nim_queen_square (position);

  return NIM_CLAIM (
      "queen-on",
      NIM_IF ("wins", !nim_square_loses (queen),
              /* Translators: a losing square is one from which the player to move loses. */
              NIM_IF ("now", now, _ ("Now the queen is on %s, which is not a losing square."),
                      _ ("The queen is on %s, which is not a losing square.")),
              NIM_IF ("now", now, _ ("Now the queen is on %s, a losing square."),
                      _ ("The queen is on %s, a losing square."))),
      nim_square_term (queen));
}

void
nim_telling_show_line (const NimTelling *telling)
{
  NimWay way = nim_queen_way (telling->facts.action);
  NimSpotlight spotlight = nim_telling_aids (telling, NIM_NO_MOVE);

  spotlight.emphasis = NIM_HEAP_LIT;
  spotlight.heaps = nim_way_heaps (way);
  nim_telling_show (telling, spotlight);
  if (way == NIM_WAY_LEFT)
    NIM_SAY (telling, "try-left", _ ("Look left, along the queen’s row."));
  else if (way == NIM_WAY_DOWN)
    NIM_SAY (telling, "try-down", _ ("Look down the queen’s column."));
  else
    NIM_SAY (telling, "try-diagonal", _ ("Look down the queen’s diagonal."));
}

NIM_DEFINE_TELL (tell_advice, "find-losing-squares",
                 _ ("Find the losing squares: whoever has to move from one of them loses."))

static void
tell_state (const NimTelling *telling)
{
  nim_telling_say (telling,
                   nim_claim_queen_square (telling->facts.position, telling->follows_move));
}

NIM_DEFINE_TELL (tell_trap, "losing-squares-apart",
                 _ ("No move leads from one losing square to another."))

NIM_DEFINE_TELL (
    tell_reason, "back-to-losing-square",
    _ ("From every other square, some move lands on one. So the player who keeps landing on them is the one who reaches the corner."))

static void
sweep (const NimTelling *telling)
{
  guint n_pairs = nim_count_losing_pairs (nim_queen_square (telling->facts.position));

  nim_telling_show_marks (telling, 1);
  NIM_SAY (
      telling, "corner-loses",
      _ ("The corner is a losing square, since it has no move. Cross out every square that can reach it."));
  for (guint gap = 1; gap < MIN (n_pairs, WORKED_PAIRS); gap++)
    {
      NimSquare square = nim_losing_square (gap);

      nim_telling_show_marks (telling, gap + 1);
      NIM_SAY (
          telling, "next-losing-pair",
          _ ("From %s and %s, every move lands on a crossed-out square. So they lose too: cross out all that can reach them."),
          nim_square_term (square), nim_square_term (nim_square_mirror (square)));
    }
  if (n_pairs <= WORKED_PAIRS)
    return;
  nim_telling_show_marks (telling, n_pairs);
  NIM_SAY (telling, "more-losing-pairs",
           /* Translators: %s is one square or a list of them. */
           _ ("The same steps go on to find %s. Every losing square has a mirror image."),
           nim_losing_squares_term (WORKED_PAIRS, n_pairs));
}

/* Names the losing square on the diagonal through @square. */
static void
say_golden (const NimTelling *telling, NimSquare square)
{
  NimCount gap = nim_square_gap (square);
  NimSquare losing = nim_losing_square (gap);

  NIM_SAY (
      telling, "golden-square",
      _ ("The gap of %s is %llu. That times the golden ratio, rounded down, is %llu, so %s is a losing square."),
      nim_square_term (square), { gap }, { losing.column },
      nim_square_term (square.column > square.row ? nim_square_mirror (losing) : losing));
}

static void
tell_survey (const NimTelling *telling)
{
  if (is_on_board (telling))
    sweep (telling);
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  if (!is_on_board (telling))
    {
      NIM_SAY (
          telling, "golden-rule",
          _ ("A square’s gap is the difference between its numbers. It is a losing square just when the smaller number is the gap times the golden ratio, 1.618…, rounded down."));
      say_golden (telling, nim_queen_square (telling->facts.position));
    }
  tell_state (telling);
}

static void
tell_what (const NimTelling *telling)
{
  NimAction action = telling->facts.action;

  nim_telling_show_move (telling);
  /* The survey has already worked out the square on the queen's own diagonal. */
  if (!is_on_board (telling) && nim_queen_way (action) != NIM_WAY_DIAGONAL)
    say_golden (telling, nim_queen_landing (telling->facts.position, action));
}

const NimExplainer nim_explainer_sweep = {
  .look = NIM_LOOK_STONES,
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = nim_telling_show_line,
  .what = tell_what,
};
