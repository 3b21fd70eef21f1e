/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about Kayles are true. */

#include "games/oracle.h"

#define LONGEST_ROW 60

/* A bit for each length of which there is an odd number of rows. */
static guint64
lone_lengths (const NimPosition *board)
{
  guint64 lengths = 0;

  for (guint row = 0; row < board->n_heaps; row++)
    lengths ^= G_GUINT64_CONSTANT (1) << board->heaps[row];
  return lengths & ~G_GUINT64_CONSTANT (1);
}

static bool
lists_lone_rows (const NimTerm *list, const NimPosition *board)
{
  int lengths[LONGEST_ROW], count = 0;

  for (int length = 1; length <= LONGEST_ROW; length++)
    if (lone_lengths (board) >> length & 1)
      lengths[count++] = length;
  return lists (list, lengths, count);
}

/* Whether knocking down one pin or two in @row, or with @middle just there, leaves only twins. */
static bool
can_twin (const NimPosition *board, int row, bool middle)
{
  int pins = (int) board->heaps[row];

  for (int left = 0; left < pins; left++)
    for (int right = MAX (pins - left - 2, 0); right < pins - left; right++)
      {
        guint64 one = 1;
        guint64 lone = lone_lengths (board) ^ one << pins ^ one << left ^ one << right;

        if (lone <= 1 && (!middle || (left == right && left > 0)))
          return true;
      }
  return false;
}

Finding
judge_kayles (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;
  const NimTerm *list = &subject->claim->terms[0];
  const int *n = subject->n;
  NimAction shown = subject->beat->spotlight.move.actions[0];
  bool names_shown = subject->heap == (int) shown.heap && n[0] == (int) shown.at + 1;
  bool lit = points_out_heaps (subject, NIM_HEAP_LIT);
  bool wins = oracle_mover_wins (board);

  RULE ("one-pin", names_shown && shown.take == 1);
  RULE ("two-pins", names_shown && shown.take == 2 && n[1] == n[0] + 1);
  RULE ("last-pin", oracle_count_moves (board).all == 0);
  if (board->misere)
    return judge_splitting (subject);

  RULE ("check-twins", wins == (lone_lengths (board) != 0));
  RULE ("all-twins", lone_lengths (board) == 0);
  RULE ("lone-row", list->n_items == 1 && lists_lone_rows (list, board));
  RULE ("lone-rows", list->n_items > 1 && lists_lone_rows (list, board));
  RULE ("twins-part", lone_lengths (board) == 0);
  RULE ("copy-in-twin", lone_lengths (board) == 0 && !wins);
  RULE ("halve-row", lit && can_twin (board, subject->heap, true));
  RULE ("twin-by-row", lit && can_twin (board, subject->heap, false));
  return judge_splitting (subject);
}
