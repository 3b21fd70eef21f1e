/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wythoff's game in words. */

#include <glib/gi18n.h>

#include "explainers.h"
#include "losing-squares.h"
#include "reading-order.h"
#include "seats.h"

static const char *const moves[NIM_N_WORDINGS] = {
  /* Translators: here and in the sentences that follow, the queen is the chess piece, and %s is a
     square, such as (3, 5). */
  N_ ("Move the queen to %s."),
  N_ ("You moved the queen to %s."),
  N_ ("The computer moved the queen to %s."),
  /* Translators: the first %s is "Player 2" or the name of a team. */
  N_ ("%s moved the queen to %s."),
  N_ ("You move the queen to %s."),
  N_ ("The computer moves the queen to %s."),
  N_ ("This move takes the queen to %s."),
  N_ ("Suppose the next move takes the queen to %s."),
  N_ ("You can answer by moving the queen to %s."),
  N_ ("The computer can answer by moving the queen to %s."),
  N_ ("The other player answers by moving the queen to %s."),
  N_ ("Moving the queen to %s would have won."),
  N_ ("Move to %s"),
};

char *
nim_phrase_square (NimSquare square)
{
  return nim_keep_order (g_strdup_printf ("(%llu,\u00a0%llu)", square.column, square.row));
}

/* The items are a column and a row by turns. */
static void
write_squares (GString *text, const NimTerm *term, const NimPosition *board)
{
  for (guint i = 0; i < term->n_items; i += 2)
    {
      g_autofree char *square =
          nim_phrase_square ((NimSquare){ term->items[i], term->items[i + 1] });

      nim_list_add (text, "%s", square);
    }
}

NimTerm
nim_square_term (NimSquare square)
{
  return (NimTerm){ .write = write_squares, .n_items = 2, .items = { square.column, square.row } };
}

NimTerm
nim_losing_squares_term (guint first, guint end)
{
  NimTerm squares = { .write = write_squares };

  for (guint gap = first; gap < end; gap++)
    {
      nim_term_add (&squares, nim_losing_square (gap).column);
      nim_term_add (&squares, nim_losing_square (gap).row);
    }
  return squares;
}

static void
describe_rules (const NimPosition *position, GString *text)
{
  nim_text_add_sentence (text, _ ("Move the queen left, down, or diagonally down and left."));
}

static const char *
phrase_goal (const NimPosition *position)
{
  return position->misere ? _ ("Reaching the corner loses.") : _ ("Reaching the corner wins.");
}

static char *
name_edge (const NimPosition *position, guint heap)
{
  /* Translators: %s is the letter by which that edge of the board is chosen. */
  return g_strdup_printf (heap == 0 ? _ ("Edge %s, queen in column %llu")
                                    : _ ("Edge %s, queen in row %llu"),
                          nim_name_heap (position, heap).text, position->heaps[heap]);
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  NimAction action = move.actions[0];

  /* A distance that has been typed may be past the edge, where there is no square to name. */
  if (action.take > nim_queen_range (position, nim_queen_way (action)))
    return NIM_CLAIM ("queen-off-board", _ ("Move Queen"));
  return NIM_CLAIM ("queen-to", _ (moves[wording]),
                    nim_square_term (nim_queen_landing (position, action)));
}

static char *
preview (const NimPosition *position, NimMove move, gboolean groups)
{
  NimCount distance = move.actions[0].take;

  switch (nim_queen_way (move.actions[0]))
    {
    case NIM_WAY_LEFT:
      return g_strdup_printf (ngettext ("The queen goes %llu square left.",
                                        "The queen goes %llu squares left.", distance),
                              distance);
    case NIM_WAY_DOWN:
      return g_strdup_printf (ngettext ("The queen goes %llu square down.",
                                        "The queen goes %llu squares down.", distance),
                              distance);
    default:
      return g_strdup_printf (ngettext ("The queen goes %llu square diagonally.",
                                        "The queen goes %llu squares diagonally.", distance),
                              distance);
    }
}

static char *
phrase_ending (const NimPosition *position, NimEnding ending)
{
  static const char *const endings[] = {
    [NIM_ENDING_BOARD] = N_ ("The other player has moved the queen into the corner."),
    [NIM_ENDING_BY_YOU] = N_ ("You reached the corner."),
    [NIM_ENDING_BY_COMPUTER] = N_ ("The computer reached the corner."),
    [NIM_ENDING_BY_PLAYER] = N_ ("Player %u reached the corner."),
  };

  return nim_format (endings[ending], nim_position_last_seat (position) + 1);
}

NIM_DEFINE_TELL (say_end, "in-corner",
                 NIM_AS ("now", NIM_IF_MISERE (_ ("That reaches the corner, and loses."),
                                               _ ("That reaches the corner, and wins."))))

static void
choose_explainer (NimTelling *telling)
{
  if (!telling->facts.position->misere && nim_telling_knows (telling, NIM_IDEA_QUEEN))
    telling->explainer = &nim_explainer_sweep;
}

const NimWords nim_wythoff_words = {
  .title = N_ ("Wythoff’s Game"),
  .describe_rules = describe_rules,
  .name_heap = name_edge,
  .move = claim_move,
  .preview = preview,
  .choose_explainer = choose_explainer,
  .point = nim_telling_show_line,
  .goal = phrase_goal,
  .ending = phrase_ending,
  .say_end = say_end,
};
