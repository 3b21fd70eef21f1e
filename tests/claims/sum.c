/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about a sum are true. */

#include "../games/oracle.h"

/* A move is put into words by its part, and so that part's judge is asked. */
static Finding
judge_in_part (const Subject *subject)
{
  NimClaim claim = *subject->claim;
  NimBeat beat = *subject->beat;
  Subject local = *subject;
  NimPart part = nim_part_at (claim.board, claim.move.actions[0].heap);
  int back = -(int) part.first;

  beat.spotlight.move = claim.move = nim_move_shift (claim.move, back);
  local.start = beat.position = claim.board = (NimPosition *) part.position;
  for (guint i = 0; i < claim.n_terms; i++)
    claim.terms[i].move = nim_move_shift (claim.terms[i].move, back);

  g_autoptr (NimPosition) previewed = nim_move_apply (part.position, claim.move);
  g_autoptr (GArray) claims = g_array_append_val (g_array_new (FALSE, FALSE, sizeof claim), claim);

  beat.claims = claims;
  local.claim = (NimClaim *) claims->data;
  local.beat = &beat;
  local.previewed = previewed;
  local.heaps >>= part.first;
  local.heap = MAX (local.heap + back, 0);
  return find_oracle (part.position->game)->judge (&local);
}

static int
value_left (const Subject *subject)
{
  guint heap = subject->beat->spotlight.move.actions[0].heap;
  guint first = nim_part_at (subject->claim->board, heap).first;

  return oracle_position_value (nim_part_at (subject->previewed, first).position);
}

Finding
judge_sum (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;

  if (nim_move_exists (subject->claim->move))
    return judge_in_part (subject);
  RULE ("try-part", points_out_heaps (subject, NIM_HEAP_LIT) && oracle_mover_wins (board));
  RULE ("parts-act-as-heaps",
        !board->misere && oracle_mover_wins (board) == (oracle_position_value (board) != 0));
  RULE ("part-value-left", !board->misere && value_left (subject) == subject->n[0]);
  return UNKNOWN_SENTENCE;
}
