/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "phrases.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "reading-order.h"
#include "words.h"

char *
nim_phrase_groups (NimCount value)
{
  GString *sum = g_string_new (value == 0 ? "0" : NULL);

  /* No-break spaces keep a sum on one line. */
  for (NimCount size = nim_largest_group (value); size > 0; size >>= 1)
    if (value & size)
      g_string_append_printf (sum, sum->len > 0 ? "\u00a0+\u00a0%llu" : "%llu", size);
  return nim_keep_order (g_string_free_and_steal (sum));
}

char *
nim_phrase_digits (NimCount value, NimCount top)
{
  GString *digits = g_string_new (NULL);

  for (NimCount size = MAX (top, 1); size > 0; size >>= 1)
    g_string_append_printf (digits, digits->len > 0 ? "\u00a0%d" : "%d", (value & size) != 0);
  return nim_keep_order (g_string_free_and_steal (digits));
}

void
nim_write_groups (GString *text, const NimTerm *term, const NimPosition *board)
{
  g_autofree char *groups = nim_phrase_groups (term->number);
  g_string_append (text, groups);
}

void
nim_write_list (GString *list, const NimTerm *term, const NimPosition *board)
{
  for (guint i = 0; i < term->n_items; i++)
    nim_list_add (list, "%llu", term->items[i]);
}

void
nim_write_heaps (GString *list, const NimTerm *term, const NimPosition *board)
{
  for (guint i = 0; i < term->move.n_actions; i++)
    nim_list_add (list, "%s", nim_heap_name (term->move.actions[i].heap).text);
}

char *
nim_phrase_piece (const NimPosition *position, NimPiece piece)
{
  NimHeapName first = nim_name_heap (position, piece.first);

  if (piece.n_heaps == 1)
    return g_strdup (first.text);
  return g_strdup_printf ("%s–%s", first.text,
                          nim_name_heap (position, piece.first + piece.n_heaps - 1).text);
}

NimClaim
nim_claim_leftovers (NimCount nim_sum, gboolean now)
{
  if (nim_sum == 0)
    return NIM_CLAIM ("all-paired", NIM_IF ("now", now, _ ("Now every group has a partner."),
                                            _ ("Every group has a partner.")));
  if (nim_sum == nim_largest_group (nim_sum))
    return NIM_CLAIM ("one-unpaired",
                      NIM_IF ("now", now, _ ("Now a group of %llu has no partner."),
                              _ ("A group of %llu has no partner.")),
                      { nim_sum });
  return NIM_CLAIM ("several-unpaired",
                    /* Translators: %s is a sum of group sizes, such as 4 + 1. */
                    NIM_IF ("now", now, _ ("Now these groups have no partner: %s."),
                            _ ("These groups have no partner: %s.")),
                    NIM_GROUPS (nim_sum));
}

NimClaim
nim_claim_nim_sum (NimCount nim_sum)
{
  if (nim_sum == 0)
    return NIM_CLAIM ("nim-sum-zero", _ ("Nothing is left over, so the nim-sum is 0."));
  if (nim_sum == nim_largest_group (nim_sum))
    return NIM_CLAIM ("nim-sum-of-one", _ ("The nim-sum is what is left over: %llu."), { nim_sum });
  return NIM_CLAIM ("nim-sum-of-several", _ ("The nim-sum is what is left over: %s = %llu."),
                    NIM_GROUPS (nim_sum), { nim_sum });
}

const char *
nim_phrase_verdict (NimVerdict verdict)
{
  if (verdict == NIM_VERDICT_DEPENDS)
    return _ ("It depends on the others: the player to move cannot be sure.");
  return verdict == NIM_VERDICT_WINS ? _ ("The player to move wins.")
                                     : _ ("The player to move loses.");
}

const char *
nim_phrase_winner (const NimPosition *position)
{
  if (position->ply > 0 || position->players > 2)
    return nim_phrase_verdict (nim_mover_verdict (position));
  return nim_mover_wins (position) ? _ ("The first player can be sure of winning.")
                                   : _ ("The second player can be sure of winning.");
}

static char *
list_winning_moves (const NimPosition *position, guint limit)
{
  g_autoptr (GArray) moves = nim_list_winning_moves (position, limit + 1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (moves->len, limit); i++)
    {
      g_autofree char *move =
          nim_phrase_move (position, g_array_index (moves, NimMove, i), NIM_WORDING_ORDER);

      g_string_append_printf (text, "%s%s%s", i > 0 ? "\u2003" : "",
                              moves->len > 1 ? "•\u00a0" : "", move);
    }
  if (moves->len > limit)
    nim_text_add_sentence (text, "%s", _ ("There are more."));
  return g_string_free_and_steal (text);
}

char *
nim_phrase_winning_moves (const NimPosition *position, guint limit)
{
  g_autofree char *moves = list_winning_moves (position, limit);
  const char *aim = position->game->phrases->aim ? position->game->phrases->aim (position) : NULL;

  if (!aim)
    return g_steal_pointer (&moves);
  return g_strjoin ("\n", *moves ? moves : _ ("No move wins here."), aim, NULL);
}

char *
nim_phrase_solution (const NimPosition *position)
{
  const guint most_named = 12;
  g_autofree char *moves = list_winning_moves (position, most_named);

  return nim_join_sentences (nim_phrase_winner (position), moves, NULL);
}
