/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the claims about Chomp are true. Bars are measured here by counting their squares. */

#include "games/oracle.h"
#include "notation.h"
#include "support.h"

typedef bool (Test) (const NimPosition *bar);

static int
row (const NimPosition *bar, int index)
{
  return index < (int) bar->n_heaps ? (int) bar->heaps[index] : 0;
}

static int
column (const NimPosition *bar, int index)
{
  int count = 0;

  for (guint i = 0; i < bar->n_heaps; i++)
    count += (int) bar->heaps[i] > index;
  return count;
}

static int
area (const NimPosition *bar)
{
  return oracle_count_moves (bar).all + 1;
}

static bool
is_ell (const NimPosition *bar)
{
  return area (bar) == row (bar, 0) + column (bar, 0) - 1;
}

/* The poison alone counts as the last of these, and of the steps. */
static bool
has_equal_arms (const NimPosition *bar)
{
  return is_ell (bar) && row (bar, 0) == column (bar, 0);
}

static bool
has_unequal_arms (const NimPosition *bar)
{
  return is_ell (bar) && !has_equal_arms (bar);
}

static bool
is_step_in_rows (const NimPosition *bar)
{
  return row (bar, 2) == 0 && row (bar, 0) == row (bar, 1) + 1;
}

static bool
is_step_in_columns (const NimPosition *bar)
{
  return column (bar, 2) == 0 && column (bar, 0) == column (bar, 1) + 1;
}

static bool
is_step (const NimPosition *bar)
{
  return is_step_in_rows (bar) || is_step_in_columns (bar);
}

static bool
is_no_step (const NimPosition *bar)
{
  return !is_step (bar);
}

static bool
is_rectangle (const NimPosition *bar)
{
  return area (bar) == row (bar, 0) * column (bar, 0);
}

static bool
is_lost (const NimPosition *bar)
{
  return !oracle_mover_wins (bar);
}

static GPtrArray *
list_next (const NimPosition *bar)
{
  g_autofree char *text = nim_position_to_text (bar);
  g_autoptr (GPtrArray) texts = chomp_oracle.list_successors (text);
  GPtrArray *bars = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);

  for (guint i = 0; i < texts->len; i++)
    g_ptr_array_add (bars, position_from_text (texts->pdata[i]));
  return bars;
}

/* The row that a bite starts from is the first that it changes. */
static int
bitten_row (const NimPosition *bar, const NimPosition *after)
{
  int index = 0;

  while (row (bar, index) == row (after, index))
    index++;
  return index;
}

/* Whether a bite from row @from, or from any if that is -1, wins and leaves what passes @test. */
static bool
wins_by (const NimPosition *bar, int from, Test test)
{
  g_autoptr (GPtrArray) next = list_next (bar);

  for (guint i = 0; i < next->len; i++)
    if ((from < 0 || bitten_row (bar, next->pdata[i]) == from) && test (next->pdata[i])
        && is_lost (next->pdata[i]))
      return true;
  return false;
}

static bool
every_bite_leaves (const NimPosition *bar, Test test)
{
  g_autoptr (GPtrArray) next = list_next (bar);

  for (guint i = 0; i < next->len; i++)
    if (!test (next->pdata[i]))
      return false;
  return true;
}

static bool
wins_by_arms (const NimPosition *bar)
{
  return wins_by (bar, -1, has_equal_arms);
}

static bool
wins_by_step (const NimPosition *bar)
{
  return wins_by (bar, -1, is_step);
}

static bool
is_settled_by (const NimPosition *bar, Test test)
{
  return is_lost (bar) ? test (bar) : wins_by (bar, -1, test);
}

/* The rectangle @bar without its last square. */
static NimPosition *
nibble (const NimPosition *bar)
{
  g_autoptr (GPtrArray) next = list_next (bar);

  for (guint i = 0; i < next->len; i++)
    if (area (next->pdata[i]) == area (bar) - 1)
      return nim_position_ref (next->pdata[i]);
  g_assert_not_reached ();
}

static bool
is_nibbled (const NimPosition *rectangle, const NimPosition *bar)
{
  g_autoptr (NimPosition) nibbled = nibble (rectangle);
  return is_rectangle (rectangle) && nim_position_equal (bar, nibbled);
}

static bool
holds (GPtrArray *bars, const NimPosition *bar)
{
  return g_ptr_array_find_with_equal_func (bars, bar, (GEqualFunc) nim_position_equal, NULL);
}

/* Whether @shown is an answer to the nibble, and every answer could have been the first move. */
static bool
can_steal (const NimPosition *rectangle, const NimPosition *shown)
{
  g_autoptr (NimPosition) nibbled = nibble (rectangle);
  g_autoptr (GPtrArray) answers = list_next (nibbled);
  g_autoptr (GPtrArray) firsts = list_next (rectangle);

  for (guint i = 0; i < answers->len; i++)
    if (!holds (firsts, answers->pdata[i]))
      return false;
  return is_rectangle (rectangle) && holds (answers, shown);
}

static bool
names_bite (const Subject *subject)
{
  int from = bitten_row (subject->beat->position, subject->previewed);
  return subject->heap == from && subject->n[0] == row (subject->previewed, from) + 1;
}

Finding
judge_chomp (const Subject *subject)
{
  const NimPosition *bar = subject->claim->board;
  const int *n = subject->n;
  bool lit = points_out_heaps (subject, NIM_HEAP_LIT);
  bool shows_move = nim_move_exists (subject->beat->spotlight.move);
  bool gives_rows = n[0] == row (bar, 0) && n[1] == row (bar, 1);
  bool gives_columns = n[0] == column (bar, 0) && n[1] == column (bar, 1);

  RULE ("bite", shows_move && names_bite (subject));
  RULE ("only-poison", area (bar) == 1);
  RULE ("try-bites", !is_lost (bar));
  RULE ("try-row", lit && wins_by (bar, subject->heap, is_lost));
  if (bar->misere)
    return UNKNOWN_SENTENCE;

  RULE ("look-for-arms", is_settled_by (bar, has_equal_arms));
  RULE ("equal-edges", row (bar, 0) == column (bar, 0));
  RULE ("equal-arms", has_equal_arms (bar));
  RULE ("unequal-arms",
        has_unequal_arms (bar) && n[0] == row (bar, 0) - 1 && n[1] == column (bar, 0) - 1);
  RULE ("arms-by-row", lit && wins_by (bar, subject->heap, has_equal_arms));
  RULE ("arms-part", has_equal_arms (bar) && every_bite_leaves (bar, has_unequal_arms));
  RULE ("copy-in-arm", has_equal_arms (bar) && every_bite_leaves (bar, wins_by_arms));

  RULE ("look-for-step", is_settled_by (bar, is_step));
  RULE ("in-columns", !is_settled_by (bar, is_step_in_rows));
  RULE ("step",
        (is_step_in_rows (bar) && gives_rows) || (is_step_in_columns (bar) && gives_columns));
  RULE ("two-rows", gives_rows && n[1] > 0);
  RULE ("two-columns", gives_columns && n[1] > 0);
  RULE ("step-by-row", lit && wins_by (bar, subject->heap, is_step));
  RULE ("step-breaks", is_step (bar) && every_bite_leaves (bar, is_no_step));
  RULE ("mend-step", is_step (bar) && every_bite_leaves (bar, wins_by_step));

  RULE ("think-of-corner", is_rectangle (bar));
  RULE ("rectangle", is_rectangle (bar) && !is_lost (bar));
  RULE ("eat-corner", is_nibbled (bar, subject->previewed));
  RULE ("any-answer", is_nibbled (subject->start, bar) && shows_move && names_bite (subject));
  RULE ("steal-answer", can_steal (bar, subject->previewed));
  RULE ("same-bar", can_steal (subject->start, bar));
  RULE ("some-move-wins", !is_lost (bar) && !shows_move);
  RULE ("searched-row", lit && wins_by (bar, subject->heap, is_lost));
  return UNKNOWN_SENTENCE;
}
