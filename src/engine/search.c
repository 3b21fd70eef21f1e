/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search.h"

#include <glib/gi18n.h>

#include "move.h"

/* A game that can last longer than this is far past the budget, and would overrun the stack. */
#define DEEPEST 2000

/* So many heaps cost as much to copy as a move does to make. */
#define HEAPS_FOR_A_MOVE 32

typedef struct
{
  GMutex lock;
  GHashTable *values; /* by each position's key; under the misère ending, 1 for a win */
} Table;

typedef struct
{
  GHashTable *values;
  gint64 moves_left;
  GCancellable *cancellable;
} Search;

static guint
smallest_missing (const GArray *reached)
{
  guint value = 0;

  while (value < reached->len && g_array_index (reached, guint8, value))
    value++;
  return value;
}

/* It goes on past a winning move, since the players may go anywhere. */
static guint
visit (Search *search, const NimPosition *position, guint depth)
{
  g_autoptr (GBytes) key = nim_position_key (position);
  gpointer known = NULL;

  if (g_hash_table_lookup_extended (search->values, key, NULL, &known))
    return GPOINTER_TO_UINT (known);
  if (depth > DEEPEST || g_cancellable_is_cancelled (search->cancellable))
    search->moves_left = 0;

  g_autoptr (GArray) reached = g_array_new (FALSE, TRUE, sizeof (guint8));
  for (NimMove move = NIM_NO_MOVE;
       search->moves_left > 0 && position->game->next_move (position, &move);)
    {
      g_autoptr (NimPosition) after = position->game->apply (position, move);

      search->moves_left -= 1 + position->n_heaps / HEAPS_FOR_A_MOVE;

      guint value = visit (search, after, depth + 1);
      g_array_set_size (reached, MAX (reached->len, value + 1));
      g_array_index (reached, guint8, value) = TRUE;
    }

  guint value = smallest_missing (reached);
  if (position->misere)
    value = value > 0 || reached->len == 0;
  g_hash_table_insert (search->values, g_steal_pointer (&key), GUINT_TO_POINTER (value));
  return value;
}

gboolean
nim_search_solve_parts (const NimPosition *owner, const NimPosition *const *parts, guint n_parts,
                        GCancellable *cancellable, GError **error)
{
  if (nim_position_get_solution (owner))
    return TRUE;

  g_autoptr (GHashTable) values =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Search search = { values, NIM_SEARCH_BUDGET, cancellable };

  for (guint i = 0; i < n_parts; i++)
    visit (&search, parts[i], 0);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (search.moves_left <= 0)
    return nim_search_refuse (NIM_SEARCH_BUDGET, error);

  Table *table = g_atomic_rc_box_new0 (Table);
  g_mutex_init (&table->lock);
  table->values = g_steal_pointer (&values);
  nim_position_set_solution (owner, table);
  return TRUE;
}

gboolean
nim_search_solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  return nim_search_solve_parts (position, &position, 1, cancellable, error);
}

/* A smaller position need not be one that play reaches, so the search may have to go on. */
NimCount
nim_search_value (const NimPosition *owner, const NimPosition *part)
{
  Table *table = nim_position_get_solution (owner);

  if (!table)
    g_error ("The position has not been solved");
  g_mutex_lock (&table->lock);
  NimCount value = visit (&(Search){ table->values, G_MAXINT64 }, part, 0);
  g_mutex_unlock (&table->lock);
  return value;
}

gboolean
nim_search_mover_wins (const NimPosition *position)
{
  return nim_search_value (position, position) != 0;
}

NimPiece
nim_search_piece (const NimPosition *position, guint heap)
{
  gboolean is_known = !position->misere && nim_position_get_solution (position);

  return (NimPiece){ 0, position->n_heaps, is_known ? nim_search_value (position, position) : 0 };
}

void
nim_search_clear (gpointer solution)
{
  Table *table = solution;

  g_hash_table_unref (table->values);
  g_mutex_clear (&table->lock);
}

gboolean
nim_search_refuse (int budget, GError **error)
{
  return nim_refuse_limit (
      error,
      _ ("These rules have to be searched, and this game is past the search’s limit of %d million moves."),
      budget / 1000000);
}
