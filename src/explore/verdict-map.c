/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "verdict-map.h"

static void
find_corner (const NimPosition *position, guint side, NimCount *first, NimCount *heaps)
{
  NimCount room = nim_traits (position).room;
  gboolean lone = position->n_heaps == 1;

  for (guint i = 0; i < MIN (position->n_heaps, 2); i++)
    {
      /* A grid turns a whole page when the position leaves it; a strip only grows. */
      NimCount page = heaps[i] / side * side;

      first[i] = lone ? 0 : page;
      heaps[i] = position->game->is_track ? room : MAX (MIN (page + side - 1, room), heaps[i]);
    }
}

static gboolean
is_disputed (const NimConjecture *conjecture, const NimPosition *position)
{
  gboolean says_loses = FALSE;
  NimSpan fault = { 0 };

  return conjecture && position->players == 2 && nim_position_largest_heap (position) > 0
         && nim_conjecture_apply (conjecture, position, &says_loses, &fault, NULL)
         && says_loses != !nim_mover_wins (position);
}

NimVerdictMap *
nim_verdict_map_new (const NimPosition *position, guint side, const NimConjecture *conjecture,
                     GCancellable *cancellable, GError **error)
{
  NimCount first[2] = { 0 };
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  memcpy (heaps, position->heaps, position->n_heaps * sizeof *heaps);
  find_corner (position, side, first, heaps);

  g_autoptr (NimPosition) corner = nim_position_with_heaps (position, heaps, position->n_heaps);
  /* The search may cover the position, though not a whole page. */
  if (!nim_solve (corner, cancellable, NULL))
    {
      nim_position_set (&corner, position);
      memcpy (heaps, position->heaps, position->n_heaps * sizeof *heaps);
    }
  if (!nim_solve (corner, cancellable, error))
    return NULL;

  guint n_across = (guint) (heaps[0] - first[0] + 1);
  guint n_down = corner->n_heaps > 1 ? (guint) (heaps[1] - first[1] + 1) : 1;
  NimVerdictMap *verdicts =
      g_malloc0 (sizeof *verdicts + sizeof (NimVerdictMapCell) * n_across * n_down);

  *verdicts = (NimVerdictMap){ g_steal_pointer (&corner), .first = { first[0], first[1] }, n_across,
                               n_down };
  memcpy (verdicts->held, heaps, sizeof heaps);
  for (guint i = 0; i < nim_verdict_map_n_cells (verdicts); i++)
    {
      g_autoptr (NimPosition) here = nim_verdict_map_position (verdicts, i);

      if (here)
        verdicts->cells[i] =
            (NimVerdictMapCell){ TRUE, nim_mover_verdict (here), is_disputed (conjecture, here) };
    }
  return verdicts;
}

void
nim_verdict_map_free (NimVerdictMap *verdicts)
{
  nim_position_unref (verdicts->corner);
  g_free (verdicts);
}

guint
nim_verdict_map_n_cells (const NimVerdictMap *verdicts)
{
  return verdicts->n_across * verdicts->n_down;
}

NimPosition *
nim_verdict_map_position (const NimVerdictMap *verdicts, guint cell)
{
  const NimPosition *corner = verdicts->corner;
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  memcpy (heaps, verdicts->held, sizeof heaps);
  heaps[0] = nim_heap_number (corner, verdicts->first[0] + cell % verdicts->n_across);
  heaps[1] = verdicts->first[1] + cell / verdicts->n_across;

  g_autoptr (NimPosition) position = nim_position_shrink (corner, heaps);
  return nim_position_has_heaps (position, heaps, corner->n_heaps) ? g_steal_pointer (&position)
                                                                   : NULL;
}

gboolean
nim_verdict_map_find (const NimVerdictMap *verdicts, const NimPosition *position, guint *cell)
{
  for (*cell = 0; *cell < nim_verdict_map_n_cells (verdicts); (*cell)++)
    {
      g_autoptr (NimPosition) here = nim_verdict_map_position (verdicts, *cell);
      if (here && nim_position_equal (here, position))
        return TRUE;
    }
  return FALSE;
}
