/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fibonacci.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "search.h"
#include "zeckendorf.h"

/* An opening has none, so it stays an opening on any other heap. */
typedef struct
{
  NimCount limit;
} Rules;

enum
{
  LIMIT,
  KEYWORD
};

static const NimWord words[] = {
  [LIMIT] = { "max", NIM_FORM_NUMBER, "max=3", 1, NIM_MAX_STONES, N_ ("Limit Set by the Last Move"),
              .excludes = { "take" } },
  [KEYWORD] = { "fibonacci", NIM_FORM_FLAG },
  { NULL },
};

NimCount
nim_fibonacci_limit (const NimPosition *position)
{
  const Rules *rules = position->rules;

  return rules ? rules->limit : MAX (position->heaps[0], 1) - 1;
}

NimCount
nim_fibonacci_reach (const NimPosition *position)
{
  return MIN (nim_fibonacci_limit (position), position->heaps[0]);
}

static Rules *
new_rules (NimCount limit)
{
  return g_atomic_rc_box_dup (sizeof (Rules), &(Rules){ MIN (limit, NIM_MAX_STONES) });
}

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  NimCount limit = nim_spelling_get (spelling, "max");

  if (spelling->n_heaps == 1)
    return nim_position_new (&nim_game_fibonacci, limit > 0 ? new_rules (limit) : NULL,
                             spelling->heaps, 1);
  nim_refuse (error, _ ("Fibonacci Nim has just one heap. Write one number, as in 20 fibonacci."));
  return NULL;
}

static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  if (!nim_fibonacci_is_opening (position))
    nim_spelling_add (spelling, &words[LIMIT], nim_fibonacci_limit (position));
  nim_spelling_add (spelling, &words[KEYWORD], TRUE);
}

/* Limits past the heap all play alike. The parts of a sum share one table, so it names the game. */
static GBytes *
make_key (const NimPosition *position)
{
  NimCount key[] = { position->heaps[0], nim_fibonacci_reach (position),
                     GPOINTER_TO_SIZE (&words[KEYWORD]) };

  return g_bytes_new (key, sizeof key);
}

static NimTraits
traits (const NimPosition *position)
{
  return (NimTraits){
    .reach = 1,
    .room = NIM_BOARD_MAX_STONES,
    .searched = position->misere,
    .values_differ = TRUE,
    .fixed_heaps = TRUE,
  };
}

static gboolean
check_fits_board (const NimPosition *position, GError **error)
{
  return position->heaps[0] <= NIM_BOARD_MAX_STONES
         || nim_refuse_limit (error,
                              _ ("A heap of %llu is too large for the board. The limit is %d."),
                              position->heaps[0], NIM_BOARD_MAX_STONES);
}

static gboolean
next_move (const NimPosition *position, NimMove *move)
{
  if (move->actions[0].take >= nim_fibonacci_reach (position))
    return FALSE;
  *move = nim_move_take (0, move->actions[0].take + 1);
  return TRUE;
}

static NimMove
nth_move (const NimPosition *position, NimCount index)
{
  return nim_move_take (0, index + 1);
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount size = position->heaps[0];
  NimCount limit = nim_fibonacci_limit (position);

  if (action.take == 0 || action.add > 0)
    return g_strdup (_ ("You must take at least one stone."));
  if (action.at > 0)
    return g_strdup (_ ("A heap cannot be split in this game."));
  if (action.take <= nim_fibonacci_reach (position))
    return NULL;
  if (nim_fibonacci_is_opening (position) && action.take == size)
    return g_strdup (_ ("The first move may not take the whole heap."));
  if (limit < size)
    return g_strdup_printf (ngettext ("You can take at most %llu stone this turn.",
                                      "You can take at most %llu stones this turn.", limit),
                            limit);
  return g_strdup_printf (
      ngettext ("Heap %s has only %llu stone.", "Heap %s has only %llu stones.", size),
      nim_name_heap (position, 0).text, size);
}

static NimPosition *
apply (const NimPosition *position, NimMove move)
{
  NimCount take = move.actions[0].take;
  NimCount left = position->heaps[0] - take;

  return nim_position_follow (position, new_rules (2 * take), &left, 1);
}

static gboolean
solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  return !position->misere || nim_search_solve (position, cancellable, error);
}

/* Whinihan, 1963. */
static gboolean
mover_wins (const NimPosition *position)
{
  if (position->misere)
    return nim_search_mover_wins (position);
  return position->heaps[0] > 0
         && nim_fibonacci_smallest_group (position->heaps[0]) <= nim_fibonacci_limit (position);
}

/* A move wins by taking the last few groups whole, if that leaves the next one out of reach. */
static void
add_winning_moves (const NimPosition *position, GArray *moves, guint limit)
{
  NimCount group_before = G_MAXUINT64;

  if (position->misere)
    {
      nim_try_each_move (position, moves, limit);
      return;
    }
  for (NimCount tail = position->heaps[0]; tail > 0 && moves->len < limit; tail -= group_before)
    {
      NimMove move = nim_move_take (0, tail);

      if (tail <= nim_fibonacci_limit (position) && 2 * tail < group_before)
        g_array_append_val (moves, move);
      group_before = nim_fibonacci_floor (tail);
    }
}

const NimGame nim_game_fibonacci = {
  .keyword = "fibonacci",
  .words = words,
  .read = read_spelling,
  .spell = spell,
  .traits = traits,
  .check_fits_board = check_fits_board,
  .next_move = next_move,
  .find_fault = find_fault,
  .apply = apply,
  .solve = solve,
  .mover_wins = mover_wins,
  .add_winning_moves = add_winning_moves,
  .piece = nim_search_piece,
  .phrases = &nim_fibonacci_words,
  .screen = &nim_fibonacci_screen,
  .clear_solution = nim_search_clear,
  .key = make_key,
  .count_moves = nim_fibonacci_reach,
  .nth_move = nth_move,
};
