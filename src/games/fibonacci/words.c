/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fibonacci Nim in words. */

#include <glib/gi18n.h>

#include "explainer.h"
#include "fibonacci.h"
#include "seats.h"
#include "working-table.h"
#include "zeckendorf.h"

static const char *const taking[NIM_N_WORDINGS] = {
  N_ ("Take %llu."),
  N_ ("You took %llu."),
  N_ ("The computer took %llu."),
  N_ ("%s took %llu."),
  N_ ("You take %llu."),
  N_ ("The computer takes %llu."),
  N_ ("This move takes %llu."),
  N_ ("Suppose the next move takes %llu."),
  N_ ("You can answer by taking %llu."),
  N_ ("The computer can answer by taking %llu."),
  N_ ("The other player answers by taking %llu."),
  N_ ("Taking %llu would have won."),
  N_ ("Take %llu"),
};

/* These stay over the board for a whole game, so they leave the limit to the board. */
static void
describe_rules (const NimPosition *position, GString *text)
{
  if (nim_fibonacci_is_opening (position))
    nim_text_add_sentence (text, _ ("The first move may not take the whole heap."));
  nim_text_add_sentence (text, _ ("Take at most twice as many as were last taken from the heap."));
}

static const char *
phrase_goal (const NimPosition *position)
{
  return position->misere ? _ ("The last stone loses.") : _ ("The last stone wins.");
}

static char *
name_heap (const NimPosition *position, guint heap)
{
  NimCount size = position->heaps[0];

  return g_strdup_printf (ngettext ("Heap %s, %llu stone", "Heap %s, %llu stones", size),
                          nim_name_heap (position, 0).text, size);
}

static NimClaim
claim_move (const NimPosition *position, NimMove move, NimWording wording)
{
  return NIM_CLAIM ("take", _ (taking[wording]), { move.actions[0].take });
}

static char *
preview (const NimPosition *position, NimMove move, gboolean groups)
{
  g_autoptr (NimPosition) after = position->game->apply (position, move);
  GString *text = g_string_new (NULL);

  nim_text_add_sentence (text, _ ("Heap %s goes from %llu to %llu."),
                         nim_name_heap (position, 0).text, position->heaps[0], after->heaps[0]);
  if (after->heaps[0] > 0)
    /* Translators: in Fibonacci Nim the limit is the most stones that a move may take. */
    nim_text_add_sentence (text, _ ("The next limit is %llu."), nim_fibonacci_limit (after));
  return g_string_free_and_steal (text);
}

static char *
phrase_ending (const NimPosition *position, NimEnding ending)
{
  static const char *const endings[] = {
    [NIM_ENDING_BOARD] = N_ ("No stones are left: the other player has taken the last."),
    [NIM_ENDING_BY_YOU] = N_ ("You took the last stone."),
    [NIM_ENDING_BY_COMPUTER] = N_ ("The computer took the last stone."),
    [NIM_ENDING_BY_PLAYER] = N_ ("Player %u took the last stone."),
  };

  /* An opening of one stone. */
  if (position->heaps[0] > 0)
    return g_strdup (_ ("Stones are left, but there is no legal move."));
  return nim_format (endings[ending], nim_position_last_seat (position) + 1);
}

NIM_DEFINE_TELL (say_end, "last-stone",
                 NIM_AS ("now", NIM_IF_MISERE (_ ("That takes the last stone, and loses."),
                                               _ ("That takes the last stone, and wins."))))

/* Where the whole heap is within reach, no other winning move is worth teaching. */
static void
choose_explainer (NimTelling *telling)
{
  const NimPosition *position = telling->facts.position;

  if (position->misere)
    return;
  if (nim_telling_knows (telling, NIM_IDEA_FIBONACCI))
    telling->explainer = &nim_fibonacci_explainer;
  if (telling->facts.mover_wins && nim_fibonacci_reach (position) == position->heaps[0])
    {
      telling->facts.move = nim_move_take (0, position->heaps[0]);
      telling->facts.action = telling->facts.move.actions[0];
    }
}

static void
point (const NimTelling *telling)
{
  nim_telling_show (telling, (NimSpotlight){ 0 });
  NIM_SAY (
      telling, "try-amounts-and-limits",
      _ ("Try each amount in your head. How many stones would it leave, and with what limit?"));
}

static void
add_cell (GPtrArray *table, const char *heading, NimCount number)
{
  g_ptr_array_add (table->pdata[0], g_strdup (heading));
  g_ptr_array_add (table->pdata[1], g_strdup_printf ("%llu", number));
}

static void
tabulate (GPtrArray *table, const NimPosition *position)
{
  if (nim_position_is_over (position))
    return;
  nim_working_add_row (table, _ ("Heap"));
  nim_working_add_row (table, nim_name_heap (position, 0).text);
  add_cell (table, _ ("Stones"), position->heaps[0]);
  if (!position->misere)
    add_cell (table, _ ("Smallest group"), nim_fibonacci_smallest_group (position->heaps[0]));
  /* Translators: the most stones that this move may take. */
  add_cell (table, _ ("Limit"), nim_fibonacci_limit (position));
}

const NimWords nim_fibonacci_words = {
  .title = N_ ("Fibonacci Nim"),
  .describe_rules = describe_rules,
  .name_heap = name_heap,
  .move = claim_move,
  .preview = preview,
  .choose_explainer = choose_explainer,
  .point = point,
  .goal = phrase_goal,
  .ending = phrase_ending,
  .say_end = say_end,
  .tabulate = tabulate,
};
