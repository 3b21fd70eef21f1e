/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The learner finds the losing squares a pair at a time, each from the lines of those before. */

#include <glib/gi18n.h>

#include "explainers.h"
#include "losing-squares.h"
#include "task-kinds.h"

static gboolean
need_queen (const NimPosition *position, GError **error)
{
  return (position->game == &nim_game_wythoff && !position->misere)
         /* Translators: “wythoff” and “misere” are typed, and stay as they are. */
         || nim_refuse (error, _ ("This task needs “wythoff”, without “misere”."));
}

/* As far out as the queen's larger number, and counting the corner. */
static guint
count_pairs (const NimTask *task)
{
  NimCount furthest = nim_position_largest_heap (task->position);

  return nim_count_losing_pairs ((NimSquare){ furthest, furthest });
}

static gboolean
has_pair_to_find (const NimTask *task)
{
  return count_pairs (task) > 1;
}

static NimSquare
asked (NimAttempt *attempt)
{
  return nim_losing_square (attempt->workings.n_marked);
}

static void
begin (NimAttempt *attempt)
{
  attempt->workings.fills = TRUE;
  attempt->workings.n_marked = 1;
}

static NimCount
find_row (NimAttempt *attempt)
{
  return asked (attempt).row;
}

static void
tell_method (NimAttempt *attempt, NimTopic topic)
{
  nim_attempt_tell (
      attempt, topic, NIM_NO_SPOTLIGHT,
      _ ("Go up column %llu from the bottom. Stop at the first square that cannot reach a ring, and give the number of its row."),
      asked (attempt).column);
}

static void
hint (NimAttempt *attempt)
{
  tell_method (attempt, NIM_TOPIC_TIP);
}

/* Every square below the one that is asked for can reach a ring. */
static void
tell_way_out (NimAttempt *attempt, NimSquare square)
{
  g_autoptr (NimPosition) there = nim_position_with_heaps (
      attempt->task->position, (NimCount[]){ square.column, square.row }, 2);
  g_autoptr (GArray) moves = nim_winning_moves (there, 1);
  g_autofree char *from = nim_phrase_square (square);
  g_autofree char *to =
      nim_phrase_square (nim_queen_landing (there, g_array_index (moves, NimMove, 0).actions[0]));

  nim_attempt_tell (attempt, NIM_TOPIC_WRONG, NIM_NO_SPOTLIGHT,
                    _ ("From %s the queen can reach the ring on %s. Look higher."), from, to);
}

static void
ring_pair (NimAttempt *attempt)
{
  g_autofree char *square = nim_phrase_square (asked (attempt));
  g_autofree char *mirrored = nim_phrase_square (nim_square_mirror (asked (attempt)));
  g_autofree char *found =
      g_strdup_printf (_ ("%s is a losing square, and so is %s."), square, mirrored);

  attempt->workings.fills = ++attempt->workings.n_marked < count_pairs (attempt->task);
  if (attempt->workings.fills)
    nim_attempt_tell (attempt, NIM_TOPIC_PROGRESS, NIM_NO_SPOTLIGHT, _ ("%s\nNext: column %llu."),
                      found, asked (attempt).column);
  else
    nim_attempt_tell (attempt, NIM_TOPIC_DONE, (NimSpotlight){ NIM_LOOK_STONES, NIM_ALL_COLUMNS },
                      "%s", found);
}

static void
check_row (NimAttempt *attempt, NimCount row)
{
  if (row == find_row (attempt))
    ring_pair (attempt);
  else if (row < find_row (attempt))
    tell_way_out (attempt, (NimSquare){ asked (attempt).column, row });
  else
    tell_method (attempt, NIM_TOPIC_WRONG);
}

static const NimTaskKind sweep = {
  "sweep",
  NIM_INPUT_NUMBER,
  need_queen,
  .fixes_view = TRUE,
  .can_be_done = has_pair_to_find,
  .begin = begin,
  .answer = check_row,
  .hint = hint,
  .solution = find_row,
};

const NimTaskKit nim_wythoff_tasks = { (const NimTaskKind *const[]){ &sweep, NULL } };
