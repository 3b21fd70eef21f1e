/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about Fibonacci Nim are true. */

#include "games/oracle.h"
#include "support.h"

static const int numbers[] = { 233, 144, 89, 55, 34, 21, 13, 8, 5, 3, 2, 1 };

typedef struct
{
  int count;
  int sizes[G_N_ELEMENTS (numbers)]; /* largest first */
} Groups;

/* Tries every set of the numbers with no two neighbours, and not just the largest that fit. */
static Groups
find_groups (int heap)
{
  for (guint set = 0; set < 1U << G_N_ELEMENTS (numbers); set++)
    {
      Groups groups = { 0 };
      int total = 0;

      for (guint i = 0; i < G_N_ELEMENTS (numbers) && !(set & set >> 1); i++)
        if (set >> i & 1)
          total += groups.sizes[groups.count++] = numbers[i];
      if (total == heap)
        return groups;
    }
  g_assert_not_reached ();
}

static int
heap_of (const NimPosition *board)
{
  return (int) board->heaps[0];
}

static int
limit_of (const NimPosition *board)
{
  int max = (int) nim_position_setting (board, "max");

  return max > 0 ? max : heap_of (board) - 1;
}

static int
smallest_of (const NimPosition *board)
{
  Groups groups = find_groups (heap_of (board));

  return groups.sizes[MAX (groups.count, 1) - 1];
}

static NimPosition *
after_taking (const NimPosition *board, int take)
{
  g_autofree char *text = g_strdup_printf ("%d max=%d fibonacci", heap_of (board) - take, 2 * take);

  return position_from_text (text);
}

static bool
writes_groups (const NimTerm *term, Groups groups)
{
  g_autoptr (GString) written = g_string_new (NULL);
  g_autoptr (GString) wanted = g_string_new (NULL);

  term->write (written, term, NULL);
  for (int i = 0; i < groups.count; i++)
    g_string_append_printf (wanted, i > 0 ? "\u00a0+\u00a0%d" : "%d", groups.sizes[i]);
  return g_string_equal (written, wanted);
}

/* Whether the board has just made @group, out of the last @rest stones. */
static bool
shows_step (const Subject *subject, Groups groups, int rest, int group)
{
  int n_made = (int) subject->beat->spotlight.n_marked;

  for (int i = MAX (n_made, 1) - 1; i < groups.count; i++)
    rest -= groups.sizes[i];
  return n_made > 0 && n_made <= groups.count && rest == 0 && groups.sizes[n_made - 1] == group;
}

static bool
are_far_apart (Groups groups)
{
  for (int i = 1; i < groups.count; i++)
    if (groups.sizes[i - 1] <= 2 * groups.sizes[i])
      return false;
  return groups.count > 1;
}

static bool
puts_out_of_reach (const NimPosition *board, int group)
{
  g_autoptr (NimPosition) after = after_taking (board, smallest_of (board));

  return smallest_of (board) <= limit_of (board) && smallest_of (after) == group
         && oracle_count_moves (after).all < group && oracle_last_mover_wins (after);
}

static bool
smallest_piece_answers (const NimPosition *board)
{
  for (int take = 1; take <= oracle_count_moves (board).all; take++)
    {
      g_autoptr (NimPosition) broken = after_taking (board, take);
      int piece = smallest_of (broken);
      g_autoptr (NimPosition) answered = after_taking (broken, MAX (MIN (piece, 2 * take), 1));

      if (piece > 2 * take || piece > smallest_of (board) - take || oracle_mover_wins (answered)
          || (heap_of (answered) > 0 && smallest_of (answered) <= limit_of (answered)))
        return false;
    }
  return true;
}

Finding
judge_fibonacci (const Subject *subject)
{
  const NimPosition *board = subject->claim->board;
  const int *n = subject->n;
  bool wins = oracle_mover_wins (board);

  RULE ("take", n[0] == (int) subject->beat->spotlight.move.actions[0].take);
  RULE ("last-stone", heap_of (board) == 0);
  RULE ("try-amounts-and-limits", wins);
  if (board->misere)
    return UNKNOWN_SENTENCE;

  Groups groups = find_groups (heap_of (board));
  int smallest = smallest_of (board);
  bool limit_decides = wins == (smallest <= limit_of (board));

  RULE ("compare-with-limit", limit_decides);
  RULE ("group-largest-first", subject->beat->spotlight.look == NIM_LOOK_STONES);
  RULE ("largest-that-fits",
        shows_step (subject, groups, n[0], n[1]) && n[2] == n[0] - n[1] && n[2] > 0);
  RULE ("fits-exactly", shows_step (subject, groups, n[0], n[0]));
  RULE ("one-group", groups.count == 1 && n[0] == smallest);
  RULE ("fibonacci-groups", groups.count > 1 && writes_groups (&subject->claim->terms[0], groups));
  RULE ("group-and-limit",
        said_before (subject, "one-group") && n[0] == limit_of (board) && limit_decides);
  RULE ("smallest-and-limit", n[0] == smallest && n[1] == limit_of (board) && limit_decides);
  RULE ("all-in-reach", oracle_count_moves (board).all == heap_of (board));
  RULE ("groups-far-apart", are_far_apart (groups));
  RULE ("next-out-of-reach", puts_out_of_reach (board, n[0]));
  RULE ("group-breaks", oracle_count_moves (board).all < smallest);
  RULE ("take-smallest-piece", !wins && smallest_piece_answers (board));
  return UNKNOWN_SENTENCE;
}
