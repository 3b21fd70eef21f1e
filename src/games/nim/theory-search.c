/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Search, for rules with no formula. It works back from the end of the game and remembers a verdict
 * for every position that could arise, so a game that is covered at its start stays covered.
 *
 * Heaps are sorted, since their order makes no difference. Only lost positions have their moves
 * followed, backwards: whatever can move to one is won, and whatever nothing has marked is lost. */

#include <glib/gi18n.h>

#include "search.h"
#include "theory.h"

#define MOST_POSITIONS 40000000
#define MOST_MOVES 60000000

#define MOVES_BETWEEN_CHECKS 4096

typedef struct
{
  guint sizes[NIM_MOST_HEAPS]; /* rising */
} Heaps;

/* Holds each set of heaps whose excess, the stones by which it stands above the start, the adds
 * spent so far could have supplied. One allocation: @tallies and then @wins follow the struct. */
typedef struct
{
  guint n_heaps;
  Heaps start;
  guint adds[2];
  guint grow;
  guint n_sizes;
  guint n_excesses;
  NimCount n_positions;
  gint64 offsets[NIM_MAX_ADDS + 1][NIM_MAX_ADDS + 1]; /* by the adds left; -1 where impossible */
  guint32 *tallies;
  guint8 *wins;
} Table;

static guint
excess_of (const Table *table, guint heap, guint size)
{
  return size - MIN (size, table->start.sizes[heap]);
}

/* How many ways there are to size the heaps up to @heap, all below @size and within @excess. */
static guint32 *
tally (const Table *table, guint heap, guint size, guint excess)
{
  return &table->tallies[((gsize) heap * (table->n_sizes + 1) + size) * table->n_excesses + excess];
}

static void
fill_tallies (Table *table)
{
  for (guint heap = 0; heap < table->n_heaps; heap++)
    for (guint size = 0; size < table->n_sizes; size++)
      for (guint excess = 0; excess < table->n_excesses; excess++)
        {
          guint own = excess_of (table, heap, size);
          guint64 ways = *tally (table, heap, size, excess);

          if (own <= excess)
            ways += heap == 0 ? 1 : *tally (table, heap - 1, size + 1, excess - own);
          *tally (table, heap, size + 1, excess) = (guint32) MIN (ways, G_MAXUINT32);
        }
}

static guint
allowed_excess (const Table *table, guint n_adds_left)
{
  return (table->adds[0] + table->adds[1] - n_adds_left) * table->grow;
}

/* Any take leads to a lower index with the same adds. Returns -1 for what is not in the table. */
static gint64
find_index (const Table *table, const Heaps *heaps, guint mover_adds, guint other_adds)
{
  if (mover_adds > NIM_MAX_ADDS || table->offsets[mover_adds][other_adds] < 0)
    return -1;

  gint64 index = table->offsets[mover_adds][other_adds];
  guint excess = allowed_excess (table, mover_adds + other_adds);

  for (guint heap = table->n_heaps; heap-- > 0;)
    {
      guint own = excess_of (table, heap, heaps->sizes[heap]);

      if (own > excess)
        return -1;
      index += *tally (table, heap, heaps->sizes[heap], excess);
      excess -= own;
    }
  return index;
}

static gboolean
is_won (const Table *table, gint64 index)
{
  return table->wins[index / 8] >> index % 8 & 1;
}

static void
mark_won (Table *table, gint64 index)
{
  table->wins[index / 8] |= (guint8) (1 << index % 8);
}

static Heaps
sort (Heaps heaps, guint n_heaps)
{
  for (guint i = 1; i < n_heaps; i++)
    {
      guint size = heaps.sizes[i];
      guint place = i;

      for (; place > 0 && heaps.sizes[place - 1] > size; place--)
        heaps.sizes[place] = heaps.sizes[place - 1];
      heaps.sizes[place] = size;
    }
  return heaps;
}

static Heaps
heaps_of (const NimPosition *position)
{
  Heaps heaps = { 0 };

  for (guint i = 0; i < position->n_heaps; i++)
    heaps.sizes[i] = (guint) position->heaps[i];
  return sort (heaps, position->n_heaps);
}

static void
place_layers (Table *table)
{
  const guint *adds = table->adds;

  for (guint mover = 0; mover <= NIM_MAX_ADDS; mover++)
    for (guint other = 0; other <= NIM_MAX_ADDS; other++)
      {
        gboolean possible =
            (mover <= adds[0] && other <= adds[1]) || (mover <= adds[1] && other <= adds[0]);

        table->offsets[mover][other] = possible ? (gint64) table->n_positions : -1;
        if (possible)
          table->n_positions += *tally (table, table->n_heaps - 1, table->n_sizes,
                                        allowed_excess (table, mover + other));
      }
}

/* Returns NULL when there are too many positions. */
static Table *
new_table (const NimPosition *position)
{
  const NimRules *rules = nim_rules_of (position);
  Table plan = {
    position->n_heaps, heaps_of (position), { rules->adds[0], rules->adds[1] }, (guint) rules->grow
  };

  plan.n_excesses = allowed_excess (&plan, 0) + 1;
  plan.n_sizes = plan.start.sizes[plan.n_heaps - 1] + plan.n_excesses;

  gsize tally_bytes = sizeof (guint32) * plan.n_heaps * (plan.n_sizes + 1) * plan.n_excesses;
  g_autofree guint32 *tallies = g_malloc0 (tally_bytes);

  plan.tallies = tallies;
  fill_tallies (&plan);
  place_layers (&plan);
  if (plan.n_positions > MOST_POSITIONS)
    return NULL;

  Table *table = g_atomic_rc_box_alloc0 (sizeof plan + tally_bytes + plan.n_positions / 8 + 1);
  *table = plan;
  table->tallies = memcpy (table + 1, tallies, tally_bytes);
  table->wins = (guint8 *) table->tallies + tally_bytes;
  return table;
}

typedef struct
{
  Table *table;
  const NimRules *rules;
  gboolean misere;
  GCancellable *cancellable;
  guint n_moves;
  gboolean stopped;

  /* The position being visited. */
  Heaps heaps;
  guint mover_adds, other_adds;
} Search;

static void
spend_move (Search *search)
{
  if (++search->n_moves % MOVES_BETWEEN_CHECKS == 0)
    search->stopped =
        search->n_moves > MOST_MOVES || g_cancellable_is_cancelled (search->cancellable);
}

static void undo_actions (Search *search, Heaps earlier, guint first, guint n_actions,
                          guint n_adds);

/* Marks @earlier, which has @heap undone, and then undoes more where the reach allows. Returns
 * FALSE when it is too large to have arisen: undoing more could not mend that. */
static gboolean
mark_earlier (Search *search, Heaps earlier, guint heap, guint n_actions, guint n_adds)
{
  Table *table = search->table;
  Heaps sorted = sort (earlier, table->n_heaps);
  gint64 index = find_index (table, &sorted, search->other_adds + n_adds, search->mover_adds);

  spend_move (search);
  if (index < 0 || search->stopped)
    return FALSE;

  /* Nobody moves from an empty board, not even to add. */
  if (sorted.sizes[table->n_heaps - 1] > 0)
    mark_won (table, index);
  if (n_actions < search->rules->reach)
    undo_actions (search, earlier, heap + 1, n_actions, n_adds);
  return TRUE;
}

static void
undo_actions (Search *search, Heaps earlier, guint first, guint n_actions, guint n_adds)
{
  const Table *table = search->table;
  NimCount n_takes = nim_amounts_count (search->rules->amounts, NIM_BOARD_MAX_STONES);

  for (guint heap = first; heap < table->n_heaps; heap++)
    {
      guint size = search->heaps.sizes[heap];

      /* Of equal heaps, the first stands for the rest. */
      if (heap > first && size == search->heaps.sizes[heap - 1])
        continue;

      for (NimCount i = 0; i < n_takes; i++)
        {
          guint take = (guint) nim_amounts_nth (search->rules->amounts, i);

          earlier.sizes[heap] = size + take;
          if (take > nim_amounts_spare (search->rules->amounts, size + take)
              || !mark_earlier (search, earlier, heap, n_actions + 1, n_adds))
            break;
        }
      for (guint add = MIN (size, table->grow); add > 0; add--)
        {
          earlier.sizes[heap] = size - add;
          if (!mark_earlier (search, earlier, heap, n_actions + 1, n_adds + 1))
            break;
        }
      earlier.sizes[heap] = size;
    }
}

static void
visit (Search *search, gint64 index)
{
  guint largest = search->heaps.sizes[search->table->n_heaps - 1];
  gboolean over =
      largest == 0
      || (largest < nim_amounts_least_heap (search->rules->amounts) && search->mover_adds == 0);

  if (over && search->misere)
    mark_won (search->table, index);
  else if (!is_won (search->table, index))
    undo_actions (search, search->heaps, 0, 0, 0);
}

/* Steps to the heaps with the next index. */
static void
advance (const Table *table, Heaps *heaps, guint allowed)
{
  guint excess = 0;

  for (guint heap = 0; heap < table->n_heaps; heap++)
    excess += excess_of (table, heap, heaps->sizes[heap]);

  for (guint heap = 0; heap < table->n_heaps; heap++)
    {
      guint size = heaps->sizes[heap];

      excess -= excess_of (table, heap, size);
      if ((heap + 1 == table->n_heaps || size < heaps->sizes[heap + 1])
          && excess + excess_of (table, heap, size + 1) <= allowed)
        {
          heaps->sizes[heap]++;
          return;
        }
      heaps->sizes[heap] = 0;
    }
}

/* Visits every position in which the players have @n_adds between them. */
static void
search_layer (Search *search, guint n_adds)
{
  const Table *table = search->table;
  guint allowed = allowed_excess (table, n_adds);
  guint32 n_ranks = *tally (table, table->n_heaps - 1, table->n_sizes, allowed);

  search->heaps = (Heaps){ 0 };
  for (guint32 rank = 0; rank < n_ranks && !search->stopped; rank++)
    {
      for (guint mover = n_adds - MIN (n_adds, NIM_MAX_ADDS); mover <= MIN (n_adds, NIM_MAX_ADDS);
           mover++)
        if (table->offsets[mover][n_adds - mover] >= 0)
          {
            search->mover_adds = mover;
            search->other_adds = n_adds - mover;
            visit (search, table->offsets[mover][n_adds - mover] + rank);
          }
      advance (table, &search->heaps, allowed);
    }
}

static gboolean
solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  if (nim_position_get_solution (position))
    return TRUE;

  Search search = { new_table (position), nim_rules_of (position), position->misere, cancellable };
  if (!search.table)
    return nim_refuse_limit (
        error,
        _ ("These rules have to be searched, and this game is past the search’s "
           "limit of %d million positions."),
        MOST_POSITIONS / 1000000);

  for (guint n_adds = 0; n_adds <= search.table->adds[0] + search.table->adds[1]; n_adds++)
    search_layer (&search, n_adds);

  if (search.stopped)
    g_atomic_rc_box_release (search.table);
  else
    nim_position_set_solution (position, search.table);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  return !search.stopped || nim_search_refuse (MOST_MOVES, error);
}

static gboolean
mover_wins (const NimPosition *position)
{
  const Table *table = nim_position_get_solution (position);
  Heaps heaps = heaps_of (position);

  g_assert (table);

  gint64 index = find_index (table, &heaps, nim_rules_of (position)->adds[0],
                             nim_rules_of (position)->adds[1]);
  g_assert (index >= 0);
  return is_won (table, index);
}

const NimTheory nim_theory_search = { mover_wins, nim_try_each_move, solve,
                                      .board_sizes_only = TRUE };
