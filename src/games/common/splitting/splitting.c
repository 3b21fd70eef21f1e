/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "splitting.h"

#include <glib/gi18n.h>

#include "columns.h"

typedef struct
{
  NimRowValues *values;

  /* Where the rows stand, so that a picture can leave the gaps. */
  guint n_placed; /* 0 at the start, and in a game that is too large to draw */
  guint8 places[NIM_MOST_IN_ROWS];
} Rules;

/* Takes @values. */
static Rules *
new_rules (NimRowValues *values)
{
  Rules *rules = g_atomic_rc_box_new0 (Rules);

  rules->values = values;
  return rules;
}

void
nim_rows_clear_rules (gpointer rules)
{
  nim_row_values_unref (((Rules *) rules)->values);
}

static const Rules *
rules_of (const NimPosition *position)
{
  return position->rules;
}

NimPosition *
nim_rows_new (const NimGame *game, const NimSplitRule *rule, const NimSpelling *spelling)
{
  return nim_position_new (game, new_rules (nim_row_values_obtain (rule)), spelling->heaps,
                           spelling->n_heaps);
}

const NimRowValues *
nim_rows_values (const NimPosition *position)
{
  return rules_of (position)->values;
}

const NimSplitRule *
nim_rows_rule (const NimPosition *position)
{
  return nim_row_values_rule (nim_rows_values (position));
}

NimTraits
nim_rows_traits (const NimPosition *position)
{
  const NimSplitRule *rule = nim_rows_rule (position);
  gboolean splits = nim_rule_most_rows (rule, NIM_MOST_IN_ROWS) > 1;
  NimCount most_rows = 0;

  for (guint row = 0; splits && row < position->n_heaps && most_rows < NIM_MOST_IN_ROWS; row++)
    most_rows += nim_rule_most_rows (rule, position->heaps[row]);
  return (NimTraits){
    .reach = 1,
    .room = NIM_MOST_IN_ROWS,
    .searched = position->misere,
    .solved_only_on_board = position->misere,
    .has_value = TRUE,
    .has_columns = !position->misere,
    .values_differ = TRUE,
    .takes_nothing = nim_rule_only_cuts (rule),
    .most_heaps = (guint) MIN (most_rows, NIM_MOST_IN_ROWS),
  };
}

static gboolean
fits_board (const NimPosition *position)
{
  return position->n_heaps <= NIM_MOST_IN_ROWS && nim_position_total (position) <= NIM_MOST_IN_ROWS;
}

gboolean
nim_rows_check_fit (const NimPosition *position, const char *too_many, GError **error)
{
  if (fits_board (position))
    return TRUE;
  if (position->n_heaps > NIM_MOST_IN_ROWS)
    return nim_refuse_limit (error, _ ("Too many rows for the board: %u. The limit is %d."),
                             position->n_heaps, NIM_MOST_IN_ROWS);

  g_autofree char *reason = nim_format (too_many, nim_position_total (position), NIM_MOST_IN_ROWS);
  return nim_refuse_limit (error, "%s", reason);
}

gboolean
nim_stone_rows_check_fit (const NimPosition *position, GError **error)
{
  return nim_rows_check_fit (position, N_ ("Too many stones for the board: %llu. The limit is %d."),
                             error);
}

char *
nim_stone_rows_find_overrun (const NimPosition *position, NimAction action)
{
  NimCount size = position->heaps[action.heap];
  NimHeapName row = nim_name_heap (position, action.heap);

  if (size == 0)
    return g_strdup_printf (_ ("Row %s has no stones."), row.text);
  if (action.at + MAX (action.take, 1) <= size)
    return NULL;
  return g_strdup_printf (
      ngettext ("Row %s has only %llu stone.", "Row %s has only %llu stones.", size), row.text,
      size);
}

gboolean
nim_rows_allow (const NimPosition *position, NimAction action)
{
  return nim_rule_allows (nim_rows_rule (position), position->heaps[action.heap], action);
}

gboolean
nim_rows_next_move (const NimPosition *position, NimMove *move)
{
  for (NimAction next = move->actions[0]; next.heap < position->n_heaps;
       next = (NimAction){ next.heap + 1 })
    if (nim_rule_next (nim_rows_rule (position), position->heaps[next.heap], &next))
      {
        *move = (NimMove){ 1, { next } };
        return TRUE;
      }
  return FALSE;
}

guint
nim_rows_place (const NimPosition *position, guint row)
{
  guint place = 0;

  /* A game that starts here has no gaps, wherever its rules came from. */
  if (position->ply > 0 && rules_of (position)->n_placed > 0)
    return rules_of (position)->places[row];
  for (guint i = 0; i < row; i++)
    place += (guint) position->heaps[i];
  return place;
}

/* The row gives way to its pieces, and a row with nothing in it is a row no more. */
NimPosition *
nim_rows_apply (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  gboolean is_drawn = fits_board (position);
  g_autofree NimCount *rows = g_new0 (NimCount, position->n_heaps + 1);
  Rules *rules = new_rules (nim_row_values_ref (rules_of (position)->values));
  guint n_rows = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    {
      gboolean is_hit = i == action.heap;
      NimCount pieces[] = { is_hit ? action.at : position->heaps[i],
                            is_hit ? nim_rows_beyond (position, action) : 0 };

      for (guint j = 0; j < G_N_ELEMENTS (pieces); j++)
        {
          if (pieces[j] > 0 && is_drawn)
            rules->places[rules->n_placed++] =
                (guint8) (nim_rows_place (position, i) + j * (action.at + action.take));
          if (pieces[j] > 0)
            rows[n_rows++] = pieces[j];
        }
    }
  return nim_position_follow (position, rules, rows, MAX (n_rows, 1));
}

/* Rows with no move are left out, which spares a search most of its work. */
GBytes *
nim_rows_key (const NimPosition *position)
{
  const NimSplitRule *rule = nim_rows_rule (position);
  NimCount *key = g_new (NimCount, position->n_heaps + 3);
  guint length = 0;

  for (guint row = 0; row < position->n_heaps; row++)
    if (nim_rule_has_move (rule, position->heaps[row]))
      key[length++] = position->heaps[row];
  qsort (key, length, sizeof *key, nim_count_compare);
  key[length++] = 0;
  key[length++] = GPOINTER_TO_SIZE (position->game);
  key[length++] = nim_rule_code (rule);
  return g_bytes_new_take (key, length * sizeof *key);
}

gboolean
nim_rows_solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  if (position->misere)
    return nim_search_solve (position, cancellable, error);
  return nim_row_values_extend (rules_of (position)->values, nim_position_largest_heap (position),
                                cancellable, error);
}

gboolean
nim_rows_mover_wins (const NimPosition *position)
{
  return position->misere ? nim_search_mover_wins (position)
                          : nim_columns_tally (position).nim_sum != 0;
}

NimCount
nim_rows_value (const NimPosition *position, NimCount size)
{
  return nim_row_values_get (nim_rows_values (position), size);
}

NimCount
nim_rows_value_left (const NimPosition *position, NimCount size, NimAction action)
{
  return nim_rows_value (position, action.at)
         ^ nim_rows_value (position, size - action.take - action.at);
}

NimPeriod
nim_rows_period (const NimPosition *position)
{
  return nim_row_values_period (nim_rows_values (position));
}

static void
offer (const NimPosition *position, NimAction action, NimCount target, GArray *moves, guint limit)
{
  if (moves->len < limit && nim_rows_allow (position, action)
      && nim_rows_value_left (position, position->heaps[action.heap], action) == target)
    g_array_append_vals (moves, &(NimMove){ 1, { action } }, 1);
}

/* Those that take as many as @action does, along its row. */
static void
add_moves_in_row (const NimPosition *position, NimAction action, NimCount target, GArray *moves,
                  guint limit)
{
  NimCount left = position->heaps[action.heap] - action.take;
  gboolean splits = nim_rows_rule (position)->digits[action.take] & NIM_LEAVES_TWO_ROWS;

  offer (position, action, target, moves, limit);
  while (action.at < left && moves->len < limit)
    {
      action.at = splits ? nim_row_values_find_split (nim_rows_values (position), left,
                                                      action.at + 1, target)
                         : left;
      offer (position, action, target, moves, limit);
    }
}

void
nim_rows_add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves,
                             guint limit)
{
  NimCount change = nim_columns_tally (position).nim_sum ^ value;

  /* No move keeps a row's value. */
  for (guint row = 0; row < position->n_heaps && change > 0; row++)
    for (NimCount take = 0; take <= MIN (position->heaps[row], NIM_MAX_DIGITS); take++)
      add_moves_in_row (position, (NimAction){ row, take }, change ^ nim_heap_value (position, row),
                        moves, limit);
}
