/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wythoff.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "losing-squares.h"
#include "search.h"

static const NimWord words[] = { { "wythoff", NIM_FORM_FLAG }, { NULL } };

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  if (spelling->n_heaps == 2)
    return nim_position_new (&nim_game_wythoff, NULL, spelling->heaps, 2);
  /* Translators: “wythoff” is typed, and stays as it is. */
  nim_refuse (error, _ ("“wythoff” needs exactly two numbers, as in “4 6 wythoff”."));
  return NULL;
}

static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  nim_spelling_add (spelling, words, TRUE);
}

static NimTraits
traits (const NimPosition *position)
{
  return (NimTraits){
    .reach = 1,
    .room = NIM_FURTHEST_SQUARE,
    .searched = position->misere,
    .values_differ = TRUE,
    .fixed_heaps = TRUE,
    .takes_nothing = TRUE,
  };
}

static gboolean
check_fits_board (const NimPosition *position, GError **error)
{
  NimCount furthest = nim_position_largest_heap (position);

  return furthest <= NIM_FURTHEST_SQUARE
         || nim_refuse_limit (error,
                              _ ("The queen is too far out for the board: %llu. The limit is %d."),
                              furthest, NIM_FURTHEST_SQUARE);
}

NimCount
nim_queen_range (const NimPosition *position, NimWay way)
{
  NimSquare queen = nim_queen_square (position);

  if (way == NIM_WAY_DIAGONAL)
    return MIN (queen.column, queen.row);
  return way == NIM_WAY_LEFT ? queen.column : queen.row;
}

NimSquare
nim_queen_landing (const NimPosition *position, NimAction action)
{
  NimSquare square = nim_queen_square (position);

  square.column -= nim_queen_way (action) == NIM_WAY_DOWN ? 0 : action.take;
  square.row -= nim_queen_way (action) == NIM_WAY_LEFT ? 0 : action.take;
  return square;
}

/* Each way in turn, and the nearest square first. */
static gboolean
next_move (const NimPosition *position, NimMove *move)
{
  NimCount distance = move->actions[0].take + 1;

  for (NimWay way = nim_queen_way (move->actions[0]); way < NIM_N_WAYS; way++, distance = 1)
    if (distance <= nim_queen_range (position, way))
      {
        *move = (NimMove){ 1, { nim_queen_action (way, distance) } };
        return TRUE;
      }
  return FALSE;
}

static NimCount
count_moves (const NimPosition *position)
{
  return nim_position_total (position) + nim_queen_range (position, NIM_WAY_DIAGONAL);
}

static NimMove
nth_move (const NimPosition *position, NimCount index)
{
  NimWay way = NIM_WAY_LEFT;

  for (; way < NIM_WAY_DIAGONAL && index >= nim_queen_range (position, way); way++)
    index -= nim_queen_range (position, way);
  return (NimMove){ 1, { nim_queen_action (way, index + 1) } };
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount range = nim_queen_range (position, nim_queen_way (action));

  if (action.take == 0 || action.add > 0 || action.at > (action.heap == 0 ? 1 : 0))
    return g_strdup (_ ("Move the queen left, down, or diagonally down and left."));
  if (range == 0)
    return g_strdup (_ ("The queen is at the edge, and cannot go that way."));
  if (action.take > range)
    return g_strdup_printf (ngettext ("The queen can go only %llu square that way.",
                                      "The queen can go only %llu squares that way.", range),
                            range);
  return NULL;
}

static NimPosition *
apply (const NimPosition *position, NimMove move)
{
  NimSquare square = nim_queen_landing (position, move.actions[0]);

  return nim_position_follow (position, NULL, (NimCount[]){ square.column, square.row }, 2);
}

static gboolean
solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  return !position->misere || nim_search_solve (position, cancellable, error);
}

static gboolean
mover_wins (const NimPosition *position)
{
  return position->misere ? nim_search_mover_wins (position)
                          : !nim_square_loses (nim_queen_square (position));
}

/* Each of the queen's three lines has just one losing square, which may be behind it. */
static void
add_winning_moves (const NimPosition *position, GArray *moves, guint limit)
{
  if (position->misere)
    {
      nim_try_each_move (position, moves, limit);
      return;
    }

  NimSquare queen = nim_queen_square (position);
  const NimCount losing_ranges[NIM_N_WAYS] = {
    [NIM_WAY_LEFT] = nim_losing_partner (queen.row),
    [NIM_WAY_DOWN] = nim_losing_partner (queen.column),
    [NIM_WAY_DIAGONAL] = nim_losing_square (nim_square_gap (queen)).column,
  };

  for (NimWay way = 0; way < NIM_N_WAYS && moves->len < limit; way++)
    if (losing_ranges[way] < nim_queen_range (position, way))
      {
        NimCount distance = nim_queen_range (position, way) - losing_ranges[way];

        g_array_append_vals (moves, &(NimMove){ 1, { nim_queen_action (way, distance) } }, 1);
      }
}

const NimGame nim_game_wythoff = {
  .keyword = "wythoff",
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
  .phrases = &nim_wythoff_words,
  .screen = &nim_wythoff_screen,
  .tasks = &nim_wythoff_tasks,
  .clear_solution = nim_search_clear,
  .count_moves = count_moves,
  .nth_move = nth_move,
};
