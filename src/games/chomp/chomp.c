/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "chomp.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "search.h"

/* Eating a larger bar square by square already passes more moves than the search may follow. */
#define MOST_SEARCHED_SQUARES 2000
G_STATIC_ASSERT ((MOST_SEARCHED_SQUARES + 1) * MOST_SEARCHED_SQUARES / 2 > NIM_SEARCH_BUDGET);

static const NimWord words[] = { { "chomp", NIM_FORM_FLAG }, { NULL } };

guint
nim_chomp_column_length (const NimPosition *position, NimCount column)
{
  guint length = 0;

  while (nim_chomp_row_length (position, length) > column)
    length++;
  return length;
}

static gboolean
check_rows (const NimCount *rows, guint n_rows, GError **error)
{
  if (rows[0] == 0)
    return nim_refuse (error, _ ("In Chomp the first row cannot be 0: it has the poison square."));
  for (guint i = 1; i < n_rows; i++)
    if (rows[i] > rows[i - 1])
      return nim_refuse (
          error, _ ("In Chomp no row may be longer than the one before, but %llu follows %llu."),
          rows[i], rows[i - 1]);
  return TRUE;
}

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  if (!check_rows (spelling->heaps, spelling->n_heaps, error))
    return NULL;
  return nim_position_new (&nim_game_chomp, NULL, spelling->heaps, spelling->n_heaps);
}

static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  nim_spelling_add (spelling, words, TRUE);
}

/* The only row that differs from those of @model, or else the first. */
static guint
find_edited_row (const NimPosition *model, const NimCount *rows, guint n_rows)
{
  guint edited = 0, n_changed = 0;

  for (guint i = 0; i < n_rows && n_rows == model->n_heaps; i++)
    if (rows[i] != model->heaps[i])
      {
        edited = i;
        n_changed++;
      }
  return n_changed == 1 ? edited : 0;
}

/* A row that has been edited keeps its length, and the others give way. */
static gpointer
mend (const NimPosition *model, NimCount *rows, guint n_rows)
{
  for (guint i = find_edited_row (model, rows, n_rows); i > 0; i--)
    rows[i - 1] = MAX (rows[i - 1], rows[i]);
  rows[0] = MAX (rows[0], 1);
  for (guint i = 1; i < n_rows; i++)
    rows[i] = MIN (rows[i], rows[i - 1]);
  return NULL;
}

static NimTraits
traits (const NimPosition *position)
{
  return (NimTraits){
    .reach = 1,
    .room = NIM_CHOMP_MOST_COLUMNS,
    .searched = TRUE,
    .has_value = TRUE,
    .values_differ = TRUE,
    .ordered = TRUE,
    .takes_nothing = TRUE,
  };
}

static gboolean
check_fits_board (const NimPosition *position, GError **error)
{
  if (position->n_heaps > NIM_CHOMP_MOST_ROWS)
    return nim_refuse_limit (error, _ ("Too many rows for the board: %u. The limit is %d."),
                             position->n_heaps, NIM_CHOMP_MOST_ROWS);
  return position->heaps[0] <= NIM_CHOMP_MOST_COLUMNS
         || nim_refuse_limit (error, _ ("Too many columns for the board: %llu. The limit is %d."),
                              position->heaps[0], NIM_CHOMP_MOST_COLUMNS);
}

/* In reading order. The large bites come first, which keeps a search shallow. */
static gboolean
next_move (const NimPosition *position, NimMove *move)
{
  NimAction last =
      nim_move_exists (*move) ? move->actions[0] : (NimAction){ 0, position->heaps[0] };
  NimMove next =
      last.take > 1 ? nim_move_take (last.heap, last.take - 1)
                    : nim_move_take (last.heap + 1, nim_chomp_row_length (position, last.heap + 1));

  if (next.actions[0].take == 0)
    return FALSE;
  *move = next;
  return TRUE;
}

static NimCount
count_moves (const NimPosition *position)
{
  return nim_position_total (position) - 1;
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount length = position->heaps[action.heap];
  NimHeapName row = nim_name_heap (position, action.heap);

  if (action.add > 0 || nim_action_is_empty (action))
    return g_strdup (_ ("Choose a square to eat."));
  if (length == 0)
    return g_strdup_printf (_ ("Row %s has no squares."), row.text);
  if (action.take > length || action.at > 0)
    return g_strdup_printf (
        ngettext ("Row %s has only %llu square.", "Row %s has only %llu squares.", length),
        row.text, length);
  if (action.heap == 0 && action.take == length)
    return g_strdup (_ ("Nobody eats the poison square."));
  return NULL;
}

static NimPosition *
apply (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount kept = nim_action_leaves (position, action);
  guint n_rows = kept > 0 ? nim_chomp_column_length (position, 0) : action.heap;
  NimPosition *after = nim_position_follow (position, NULL, position->heaps, n_rows);

  for (guint row = action.heap; row < n_rows; row++)
    after->heaps[row] = MIN (after->heaps[row], kept);
  return after;
}

/* The moves of every bar that @position can become. It works up from the last row, and keeps for
 * each length of that row how many bars there are from it down, and their squares in all. */
static double
count_moves_to_search (const NimPosition *position)
{
  double bars[MOST_SEARCHED_SQUARES + 1] = { 1 }, squares[MOST_SEARCHED_SQUARES + 1] = { 0 };
  double n_moves = 0;

  for (guint row = nim_chomp_column_length (position, 0); row-- > 0;)
    {
      double squares_below = 0;

      for (NimCount length = 1; length <= position->heaps[row]; length++)
        {
          bars[length] = MIN (bars[length] + bars[length - 1], NIM_SEARCH_BUDGET);
          squares_below += squares[length];
          squares[length] = MIN (squares_below + (double) length * bars[length], G_MAXINT);
        }
    }
  for (NimCount length = 1; length <= position->heaps[0]; length++)
    n_moves += squares[length] - bars[length];
  return n_moves;
}

static gboolean
solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  if (nim_position_total (position) > MOST_SEARCHED_SQUARES
      || count_moves_to_search (position) >= NIM_SEARCH_BUDGET)
    return nim_search_refuse (NIM_SEARCH_BUDGET, error);
  return nim_search_solve (position, cancellable, error);
}

const NimGame nim_game_chomp = {
  .keyword = "chomp",
  .words = words,
  .read = read_spelling,
  .spell = spell,
  .traits = traits,
  .check_fits_board = check_fits_board,
  .next_move = next_move,
  .find_fault = find_fault,
  .apply = apply,
  .solve = solve,
  .mover_wins = nim_search_mover_wins,
  .add_winning_moves = nim_try_each_move,
  .piece = nim_search_piece,
  .phrases = &nim_chomp_words,
  .screen = &nim_chomp_screen,
  .clear_solution = nim_search_clear,
  .mend = mend,
  .count_moves = count_moves,
  .has_method = nim_chomp_has_method,
};
