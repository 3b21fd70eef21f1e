/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "oracle.h"

#include "notation.h"
#include "support.h"

const Oracle *
find_oracle (const NimGame *game)
{
  static const Oracle *const oracles[] = { ORACLES };

  for (guint i = 0; i < G_N_ELEMENTS (oracles); i++)
    if (g_strcmp0 (oracles[i]->keyword, game->keyword) == 0)
      return oracles[i];
  g_error ("The game with the keyword %s has no oracle", game->keyword);
}

/* Whether the player who moves after @wait turns wins with all the others against them. */
static gboolean
search (const NimPosition *rules, const char *text, guint wait)
{
  static GHashTable *known;
  guint last = rules->players - 1;
  g_autofree char *key = g_strdup_printf ("%s/%u", text, wait);
  gpointer answer = NULL;

  if (!known)
    known = g_hash_table_new (g_str_hash, g_str_equal);
  if (g_hash_table_lookup_extended (known, key, NULL, &answer))
    return GPOINTER_TO_INT (answer);

  g_autoptr (GPtrArray) next = find_oracle (rules->game)->list_successors (text);
  guint n_sure = 0;

  for (guint i = 0; i < next->len; i++)
    n_sure += search (rules, next->pdata[i], wait > 0 ? wait - 1 : last) != FALSE;

  gboolean sure = next->len == 0 ? (wait == last) != rules->misere
                  : wait == 0    ? n_sure > 0
                                 : n_sure == next->len;
  g_hash_table_insert (known, g_steal_pointer (&key), GINT_TO_POINTER (sure));
  return sure;
}

static bool
is_sure (const NimPosition *position, guint wait)
{
  const Oracle *oracle = find_oracle (position->game);

  if (oracle->is_sure)
    return oracle->is_sure (position, (int) wait);

  g_autofree char *text = nim_position_to_text (position);
  return search (position, text, wait);
}

bool
oracle_mover_wins (const NimPosition *position)
{
  return is_sure (position, 0);
}

bool
oracle_last_mover_wins (const NimPosition *position)
{
  return is_sure (position, position->players - 1);
}

int
oracle_value (const Oracle *oracle, const char *text)
{
  static GHashTable *known;
  gpointer value = NULL;
  guint64 reached = 0;

  if (!known)
    known = g_hash_table_new (g_str_hash, g_str_equal);
  if (g_hash_table_lookup_extended (known, text, NULL, &value))
    return GPOINTER_TO_INT (value);

  g_autoptr (GPtrArray) next = oracle->list_successors (text);
  for (guint i = 0; i < next->len; i++)
    reached |= G_GUINT64_CONSTANT (1) << oracle_value (oracle, next->pdata[i]);
  g_hash_table_insert (known, g_strdup (text), GINT_TO_POINTER (__builtin_ctzll (~reached)));
  return __builtin_ctzll (~reached);
}

int
oracle_position_value (const NimPosition *position)
{
  g_autofree char *text = nim_position_to_text (position);

  return oracle_value (find_oracle (position->game), text);
}

MoveCount
oracle_count_moves (const NimPosition *position)
{
  const Oracle *oracle = find_oracle (position->game);
  g_autofree char *text = nim_position_to_text (position);
  g_autoptr (GPtrArray) next = oracle->list_successors (text);
  MoveCount count = { (int) next->len };

  for (guint i = 0; i < next->len; i++)
    {
      g_autoptr (NimPosition) after = position_from_text (next->pdata[i]);
      count.winning += oracle_last_mover_wins (after);
    }
  return count;
}
