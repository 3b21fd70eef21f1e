/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kayles.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "columns.h"
#include "search.h"

/* From this length on, the values of rows repeat (Guy and Smith, 1956). */
#define PERIOD_START 71ULL
#define PERIOD 12ULL

/* A position's rules are only where its rows stand, so that a picture can leave the gaps. */
typedef struct
{
  guint n_rows; /* 0 for a game that is too large to draw */
  guint8 first[NIM_MOST_PINS];
} Places;

static const NimWord words[] = { { "kayles", NIM_FORM_FLAG }, { NULL } };

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  return nim_position_new (&nim_game_kayles, NULL, spelling->heaps, spelling->n_heaps);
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
    .room = NIM_MOST_PINS,
    .searched = position->misere,
    .solved_only_on_board = position->misere,
    .has_value = TRUE,
    .has_columns = !position->misere,
    .values_differ = TRUE,
    .most_heaps =
        (guint) MIN ((nim_position_total (position) + position->n_heaps) / 2, NIM_MOST_PINS),
  };
}

static gboolean
check_fits_board (const NimPosition *position, GError **error)
{
  if (position->n_heaps > NIM_MOST_PINS)
    return nim_refuse_limit (error, _ ("Too many rows for the board: %u. The limit is %d."),
                             position->n_heaps, NIM_MOST_PINS);
  return nim_position_total (position) <= NIM_MOST_PINS
         || nim_refuse_limit (error, _ ("Too many pins for the board: %llu. The limit is %d."),
                              nim_position_total (position), NIM_MOST_PINS);
}

/* Along each row: a pin, then that pin with the next. */
static gboolean
next_move (const NimPosition *position, NimMove *move)
{
  NimAction next = move->actions[0];

  if (next.take == 1 && nim_kayles_beyond (position, next) > 0)
    next.take = 2;
  else
    next = (NimAction){ next.heap, 1, .at = next.at + (next.take > 0) };
  while (next.heap < position->n_heaps && next.at >= position->heaps[next.heap])
    next = (NimAction){ next.heap + 1, 1 };
  if (next.heap == position->n_heaps)
    return FALSE;
  *move = (NimMove){ 1, { next } };
  return TRUE;
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount size = position->heaps[action.heap];

  if (action.take < 1 || action.take > 2 || action.add > 0)
    return g_strdup (_ ("Knock down one pin, or two that are neighbours."));
  if (size == 0)
    return g_strdup_printf (_ ("Row %s has no pins."), nim_name_heap (position, action.heap).text);
  if (action.at + action.take > size)
    return g_strdup_printf (
        ngettext ("Row %s has only %llu pin.", "Row %s has only %llu pins.", size),
        nim_name_heap (position, action.heap).text, size);
  return NULL;
}

guint
nim_kayles_place (const NimPosition *position, guint row)
{
  const Places *places = position->rules;
  guint place = 0;

  /* A game that starts here has no gaps, wherever its rules came from. */
  if (position->ply > 0 && places->n_rows > 0)
    return places->first[row];
  for (guint i = 0; i < row; i++)
    place += (guint) position->heaps[i];
  return place;
}

/* The row gives way to its pieces, and a row with no pins is a row no more. */
static NimPosition *
apply (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  gboolean is_drawn = check_fits_board (position, NULL);
  g_autofree NimCount *rows = g_new0 (NimCount, position->n_heaps + 1);
  Places *places = g_atomic_rc_box_new0 (Places);
  guint n_rows = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    {
      gboolean is_hit = i == action.heap;
      NimCount pieces[] = { is_hit ? action.at : position->heaps[i],
                            is_hit ? nim_kayles_beyond (position, action) : 0 };

      for (guint j = 0; j < G_N_ELEMENTS (pieces); j++)
        {
          if (pieces[j] > 0 && is_drawn)
            places->first[places->n_rows++] =
                (guint8) (nim_kayles_place (position, i) + j * (action.at + action.take));
          if (pieces[j] > 0)
            rows[n_rows++] = pieces[j];
        }
    }
  return nim_position_follow (position, places, rows, MAX (n_rows, 1));
}

static gpointer
work_out_values (gpointer values)
{
  guint8 *value = values;

  for (guint size = 1; size < PERIOD_START + PERIOD; size++)
    {
      guint reached = 0;

      for (guint take = 1; take <= 2; take++)
        for (guint at = 0; at + take <= size; at++)
          reached |= 1U << (value[at] ^ value[size - take - at]);
      value[size] = (guint8) __builtin_ctz (~reached);
    }
  return values;
}

static NimCount
value_of (const NimPosition *position, NimCount size)
{
  static guint8 table[PERIOD_START + PERIOD];
  static GOnce once = G_ONCE_INIT;
  const guint8 *values = g_once (&once, work_out_values, table);

  return values[size < PERIOD_START ? size : PERIOD_START + (size - PERIOD_START) % PERIOD];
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
                          : nim_columns_tally (position).nim_sum != 0;
}

/* In the middle of a long row both pieces' values repeat, so a period with no winning move stands
 * for all of that middle. */
static void
add_moves_in_row (const NimPosition *position, NimAction action, NimCount target, GArray *moves,
                  guint limit)
{
  NimCount size = position->heaps[action.heap];
  NimCount n_idle = 0;

  for (; action.at + action.take <= size && moves->len < limit; action.at++)
    {
      if (nim_value_after (position, (NimMove){ 1, { action } }) == target)
        {
          g_array_append_vals (moves, &(NimMove){ 1, { action } }, 1);
          n_idle = 0;
        }
      else if (action.at >= PERIOD_START && ++n_idle >= PERIOD
               && nim_kayles_beyond (position, action) > PERIOD_START)
        action.at = size - action.take - PERIOD_START;
    }
}

static void
add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves, guint limit)
{
  NimCount change = nim_columns_tally (position).nim_sum ^ value;

  for (guint row = 0; row < position->n_heaps; row++)
    for (NimCount take = 1; take <= 2; take++)
      add_moves_in_row (position, (NimAction){ row, take }, change ^ nim_heap_value (position, row),
                        moves, limit);
}

const NimGame nim_game_kayles = {
  .keyword = "kayles",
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
  .add_winning_moves = nim_add_winning_moves_by_value,
  .add_moves_to_value = add_moves_to_value,
  .value = value_of,
  .phrases = &nim_kayles_words,
  .screen = &nim_kayles_screen,
  .clear_solution = nim_search_clear,
};
