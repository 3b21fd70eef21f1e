/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about Wythoff's game are true. */

#include <math.h>

#include "games/oracle.h"
#include "support.h"

typedef struct
{
  int x, y;
} Square;

static Square
square_of (const NimPosition *board)
{
  return (Square){ (int) board->heaps[0], (int) board->heaps[1] };
}

static Square
named (const NimTerm *term, guint index)
{
  const NimCount *numbers = term->items + (gsize) 2 * index;

  return (Square){ (int) numbers[0], (int) numbers[1] };
}

static bool
same (Square a, Square b)
{
  return a.x == b.x && a.y == b.y;
}

static bool
loses (Square square, bool misere)
{
  g_autofree char *text =
      g_strdup_printf ("%d %d wythoff%s", square.x, square.y, misere ? " misere" : "");
  g_autoptr (NimPosition) there = position_from_text (text);

  return !oracle_mover_wins (there);
}

static bool
wins_towards (const NimPosition *board, int left, int down)
{
  Square at = square_of (board);

  for (at.x -= left, at.y -= down; at.x >= 0 && at.y >= 0; at.x -= left, at.y -= down)
    if (loses (at, board->misere))
      return true;
  return false;
}

static bool
lights_winning_line (const Subject *subject, int left, int down)
{
  const NimSpotlight *spotlight = &subject->beat->spotlight;

  return spotlight->emphasis == NIM_HEAP_LIT && spotlight->heaps == (guint) (left + 2 * down)
         && wins_towards (subject->claim->board, left, down);
}

/* Counting outwards from the corner, which is number 0, on and above the diagonal. */
static Square
nth_losing_square (int index)
{
  for (int y = 0;; y++)
    for (int x = 0; x <= y; x++)
      if (loses ((Square){ x, y }, false) && index-- == 0)
        return (Square){ x, y };
}

static bool
reaches (Square from, Square to)
{
  int left = from.x - to.x, down = from.y - to.y;

  return left >= 0 && down >= 0 && left + down > 0 && (left == 0 || down == 0 || left == down);
}

static bool
is_crossed_out (Square square, int n_pairs)
{
  for (int i = 0; i < n_pairs; i++)
    {
      Square ring = nth_losing_square (i);

      if (reaches (square, ring) || reaches (square, (Square){ ring.y, ring.x }))
        return true;
    }
  return false;
}

static bool
reaches_only_crossed_out (Square from, int n_pairs)
{
  for (int x = 0; x <= from.x; x++)
    for (int y = 0; y <= from.y; y++)
      if (reaches (from, (Square){ x, y }) && !is_crossed_out ((Square){ x, y }, n_pairs))
        return false;
  return true;
}

/* The list ends with the last of the @n_marked, and leaves out none that the queen could reach. */
static bool
lists_the_rest (const NimTerm *list, int n_marked, Square queen)
{
  int count = (int) list->n_items / 2;
  Square next = nth_losing_square (n_marked);

  for (int i = 0; i < count; i++)
    {
      Square square = named (list, (guint) i);

      if (!same (square, nth_losing_square (n_marked - count + i))
          || !loses ((Square){ square.y, square.x }, false))
        return false;
    }
  return count > 0 && (next.x > MIN (queen.x, queen.y) || next.y > MAX (queen.x, queen.y));
}

/* A double is exact enough for what can be searched. */
static int
times_golden_ratio (int number)
{
  return (int) floor (number * (1 + sqrt (5)) / 2);
}

static bool
follows_golden_rule (Square square)
{
  return loses (square, false)
         == (MIN (square.x, square.y) == times_golden_ratio (ABS (square.x - square.y)));
}

static bool
is_worked_by_ratio (Square from, int gap, int product, Square losing)
{
  return gap == ABS (from.x - from.y) && product == times_golden_ratio (gap)
         && from.x - from.y == losing.x - losing.y && MIN (losing.x, losing.y) == product
         && loses (losing, false);
}

Finding
judge_wythoff (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;
  const NimTerm *terms = subject->claim->terms;
  Square queen = square_of (board), first = named (&terms[0], 0);
  int n_marked = (int) subject->beat->spotlight.n_marked;

  RULE ("queen-to", same (first, square_of (subject->previewed)) && reaches (queen, first));
  RULE ("queen-off-board", subject->claim->wording == NIM_WORDING_BUTTON);
  RULE ("in-corner", same (queen, (Square){ 0, 0 }));
  RULE ("try-left", lights_winning_line (subject, 1, 0));
  RULE ("try-down", lights_winning_line (subject, 0, 1));
  RULE ("try-diagonal", lights_winning_line (subject, 1, 1));
  if (board->misere)
    return UNKNOWN_SENTENCE;

  RULE ("find-losing-squares", loses (queen, false) == (oracle_count_moves (board).winning == 0));
  RULE ("queen-on", same (first, queen));
  RULE ("losing-squares-apart", loses (queen, false) && oracle_count_moves (board).winning == 0);
  RULE ("back-to-losing-square", loses (queen, false) && loses ((Square){ 0, 0 }, false));
  RULE ("corner-loses", n_marked == 1 && loses ((Square){ 0, 0 }, false));
  RULE ("next-losing-pair", same (first, nth_losing_square (n_marked - 1))
                                && same (named (&terms[1], 0), (Square){ first.y, first.x })
                                && reaches_only_crossed_out (first, n_marked - 1));
  RULE ("more-losing-pairs", lists_the_rest (&terms[0], n_marked, queen));
  RULE ("golden-rule", follows_golden_rule (queen));
  RULE ("golden-square",
        is_worked_by_ratio (first, subject->n[1], subject->n[2], named (&terms[3], 0)));
  return UNKNOWN_SENTENCE;
}
