/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about a game's hidden heaps are true. Each piece is searched as a game alone. */

#include "../games/oracle.h"
#include "../support.h"
#include "columns.h"
#include "legal-moves.h"

static int
piece_value (const NimPosition *board, guint heap)
{
  NimPiece piece = nim_piece_at (board, heap);
  g_autoptr (NimPosition) alone =
      board->game->part
          ? nim_position_ref (nim_part_at (board, heap).position)
          : nim_position_with_heaps (board, board->heaps + piece.first, piece.n_heaps);

  return oracle_position_value (alone);
}

static bool
lists_pieces (const NimTerm *list, const NimPosition *board)
{
  int values[NIM_BOARD_MAX_HEAPS], count = 0, nim_sum = 0;

  for (guint heap = 0; heap < board->n_heaps; heap += nim_piece_at (board, heap).n_heaps)
    nim_sum ^= values[count++] = piece_value (board, heap);
  return lists (list, values, count) && nim_sum == oracle_position_value (board);
}

static bool
gives_emphasis (const Subject *subject, NimHeapEmphasis emphasis)
{
  return subject->beat->spotlight.emphasis == emphasis
         && (subject->beat->spotlight.heaps >> subject->n[0] & 1);
}

/* Whether some move in the piece of @heap wins. */
static bool
can_win_in (const NimPosition *board, guint heap)
{
  for (NimMove move = NIM_NO_MOVE; nim_move_next (board, &move);)
    if (nim_piece_at (board, move.actions[0].heap).first == nim_piece_at (board, heap).first)
      {
        g_autoptr (NimPosition) after = nim_move_apply (board, move);

        if (oracle_last_mover_wins (after))
          return true;
      }
  return false;
}

Finding
judge_unmasking (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;
  const NimTerm *list = &subject->claim->terms[0];
  const int *n = subject->n;
  guint heap = (guint) n[0];
  int value = oracle_position_value (board);
  int largest = value;

  while (largest & (largest - 1))
    largest &= largest - 1;

  RULE ("find-hidden-heaps", oracle_mover_wins (board) == (value != 0));
  RULE ("hidden-heaps", lists_pieces (list, board));
  RULE ("plays-as-nim", lists_pieces (list, board));
  RULE ("one-piece", list->n_items == 1);
  RULE ("all-paired", value == 0);
  RULE ("one-unpaired", value == n[0] && value == largest);
  RULE ("several-unpaired", value == n[0] && value != largest);
  RULE ("hidden-heap-changes", value == 0);
  RULE ("pair-hidden-heaps", !oracle_mover_wins (board));
  RULE ("largest-hidden-leftover", largest == n[0] && largest > 0);
  RULE ("hidden-heap-to-change",
        gives_emphasis (subject, NIM_HEAP_LIT) && can_win_in (board, heap));
  RULE ("hidden-heap-shrinks", piece_value (board, heap) & largest);
  RULE ("cover-hidden-heap",
        gives_emphasis (subject, NIM_HEAP_COVERED) && (piece_value (board, heap) ^ value) == n[1]);
  RULE ("others-cancel", piece_value (board, heap) == value);
  RULE ("find-real-move", oracle_last_mover_wins (subject->previewed));
  return UNKNOWN_SENTENCE;
}
