/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about rows that split are true. */

#include "../support.h"
#include "games/oracle.h"

static int
row_value (const NimPosition *board, NimCount size)
{
  g_autoptr (NimPosition) row = nim_position_with_heaps (board, &size, 1);
  return oracle_position_value (row);
}

static GPtrArray *
list_row_successors (const NimPosition *board, NimCount size)
{
  g_autoptr (NimPosition) row = nim_position_with_heaps (board, &size, 1);
  g_autofree char *text = nim_position_to_text (row);

  return find_oracle (board->game)->list_successors (text);
}

/* A bit for each. */
static guint64
values_left (const NimPosition *board, NimCount size)
{
  g_autoptr (GPtrArray) next = list_row_successors (board, size);
  guint64 values = 0;

  for (guint i = 0; i < next->len; i++)
    values |= 1ULL << oracle_value (find_oracle (board->game), next->pdata[i]);
  return values;
}

static bool
lists_bits (const NimTerm *list, guint64 bits)
{
  int numbers[64], count = 0;

  for (int number = 0; number < 64; number++)
    if (bits >> number & 1)
      numbers[count++] = number;
  return count > 0 && lists (list, numbers, count);
}

static bool
lists_strip (const NimTerm *list, const NimPosition *board, int last)
{
  int values[NIM_MAX_AMOUNTS + 1];

  for (int size = 0; size <= last; size++)
    values[size] = row_value (board, (NimCount) size);
  return lists (list, values, last + 1);
}

/* Whether some row no longer than the board's can fall in two, and any two count as their nim-sum.
 */
static bool
two_rows_combine (const NimPosition *board)
{
  bool splits = false;

  for (NimCount size = 0; size <= nim_position_largest_heap (board); size++)
    {
      g_autoptr (GPtrArray) next = list_row_successors (board, size);

      for (guint i = 0; i < next->len; i++)
        {
          g_autoptr (NimPosition) left = position_from_text (next->pdata[i]);

          splits |= left->n_heaps == 2;
          if (left->n_heaps == 2
              && oracle_position_value (left)
                     != (row_value (board, left->heaps[0]) ^ row_value (board, left->heaps[1])))
            return false;
        }
    }
  return splits;
}

/* No code has more digits than this, so the test is at least as strict as the theorem's. */
static bool
period_is_proved (const NimPosition *board, NimCount start, NimCount length)
{
  for (NimCount size = start; size < 2 * MAX (start, 1) + length + NIM_MAX_DIGITS; size++)
    if (row_value (board, size) != row_value (board, size + length))
      return false;
  return length > 0;
}

static bool
rows_act_as_heaps (const NimPosition *board)
{
  int nim_sum = 0;

  for (guint row = 0; row < board->n_heaps; row++)
    nim_sum ^= row_value (board, board->heaps[row]);
  return oracle_mover_wins (board) == (nim_sum != 0);
}

static bool
lights_size (const Subject *subject, int size)
{
  return (int) subject->beat->spotlight.n_marked == size + 1;
}

Finding
judge_splitting (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;
  const NimTerm *list = &subject->claim->terms[1];
  const int *n = subject->n;
  NimCount size = subject->claim->terms[0].number;
  NimAction shown = subject->beat->spotlight.move.actions[0];
  NimCount left = shown.at;
  NimCount right = subject->beat->position->heaps[shown.heap] - shown.at - shown.take;
  NimCount lit = subject->beat->spotlight.n_marked - 1;
  bool names_shown = subject->heap == (int) shown.heap;

  RULE ("take-run", names_shown && n[0] == (int) shown.take && n[2] == (int) left + 1);
  RULE ("split-row", names_shown && shown.take == 0 && n[1] == (int) left && n[2] == (int) right);
  RULE ("try-each-move", oracle_mover_wins (board));
  RULE ("try-row", points_out_heaps (subject, NIM_HEAP_LIT) && oracle_mover_wins (board));
  if (board->misere)
    return UNKNOWN_SENTENCE;

  /* The sizes that start out marked are those with no move. */
  RULE ("give-row-values", values_left (board, lit) == 0 && values_left (board, lit + 1) != 0);
  RULE ("pair-two-rows", two_rows_combine (board));
  RULE ("row-has-no-move", lights_size (subject, n[0]) && values_left (board, size) == 0);
  RULE ("values-left", lights_size (subject, n[0]) && lists_bits (list, values_left (board, size)));
  RULE ("missing-value", __builtin_ctzll (~values_left (board, lit)) == n[0]);
  RULE ("more-rows", subject->beat->spotlight.columns == NIM_ALL_COLUMNS);
  RULE ("row-strip", lists_strip (list, board, n[0]));
  RULE ("row-period", period_is_proved (board, size, list->number));
  RULE ("same-row-value", said_before (subject, "row-period")
                              && row_value (board, size) == row_value (board, list->number));
  RULE ("rows-act-as-heaps", rows_act_as_heaps (board));
  RULE ("one-row-left", MIN (left, right) == 0 && row_value (board, left + right) == n[0]);
  RULE ("two-pieces", MIN (left, right) > 0 && row_value (board, left) == n[0]
                          && row_value (board, right) == n[1] && (n[0] ^ n[1]) == n[2]);
  return UNKNOWN_SENTENCE;
}
