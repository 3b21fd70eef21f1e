#include "position.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (NimError, nim_error)

gboolean
nim_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (NIM_ERROR, NIM_ERROR_SYNTAX, format, args));
  va_end (args);
  return FALSE;
}

NimPosition *
nim_position_new (NimRules rules, const NimCount *heaps, guint n_heaps)
{
  g_return_val_if_fail (n_heaps > 0 && n_heaps <= NIM_MAX_HEAPS, NULL);

  NimPosition *position = g_atomic_rc_box_alloc (sizeof *position + n_heaps * sizeof *heaps);
  position->rules = rules;
  position->n_heaps = n_heaps;
  memcpy (position->heaps, heaps, n_heaps * sizeof *heaps);
  return position;
}

NimPosition *
nim_position_ref (const NimPosition *position)
{
  return g_atomic_rc_box_acquire ((NimPosition *) position);
}

void
nim_position_unref (NimPosition *position)
{
  g_atomic_rc_box_release (position);
}

void
nim_position_set (NimPosition **slot, const NimPosition *position)
{
  g_autoptr (NimPosition) old G_GNUC_UNUSED = *slot;
  *slot = position ? nim_position_ref (position) : NULL;
}

gboolean
nim_position_equal (const NimPosition *a, const NimPosition *b)
{
  return a->rules.max == b->rules.max && !a->rules.misere == !b->rules.misere
         && a->n_heaps == b->n_heaps
         && memcmp (a->heaps, b->heaps, a->n_heaps * sizeof (NimCount)) == 0;
}

NimFamily
nim_position_family (const NimPosition *position)
{
  if (position->rules.max == 0)
    return NIM_FAMILY_PLAIN;
  return position->n_heaps == 1 ? NIM_FAMILY_ROUNDS : NIM_FAMILY_REMAINDERS;
}

NimCount
nim_position_largest_heap (const NimPosition *position)
{
  NimCount largest = 0;
  for (guint i = 0; i < position->n_heaps; i++)
    largest = MAX (largest, position->heaps[i]);
  return largest;
}

gboolean
nim_position_is_over (const NimPosition *position)
{
  return nim_position_largest_heap (position) == 0;
}

gboolean
nim_position_check_fits_board (const NimPosition *position, GError **error)
{
  NimCount largest = nim_position_largest_heap (position);

  if (position->n_heaps > NIM_BOARD_MAX_HEAPS)
    g_set_error (error, NIM_ERROR, NIM_ERROR_LIMIT,
                 _ ("Too many heaps for the board: %u. The limit is %d."), position->n_heaps,
                 NIM_BOARD_MAX_HEAPS);
  else if (largest > NIM_BOARD_MAX_STONES)
    g_set_error (error, NIM_ERROR, NIM_ERROR_LIMIT,
                 _ ("A heap of %llu is too large for the board. The limit is %d."), largest,
                 NIM_BOARD_MAX_STONES);
  else
    return TRUE;
  return FALSE;
}

static char *
describe_taking (const NimPosition *position)
{
  NimCount max = position->rules.max;
  gboolean lone = position->n_heaps == 1;

  if (max == 0)
    return g_strdup (lone ? _ ("Take any number of stones.")
                          : _ ("Take any number from one heap."));
  if (max == 1)
    return g_strdup (lone ? _ ("Take one stone.") : _ ("Take one stone from any heap."));
  if (max == 2)
    return g_strdup (lone ? _ ("Take 1 or 2 stones.") : _ ("Take 1 or 2 stones from one heap."));
  return g_strdup_printf (lone ? ngettext ("Take 1 to %llu stone.", "Take 1 to %llu stones.", max)
                               : ngettext ("Take 1 to %llu stone from one heap.",
                                           "Take 1 to %llu stones from one heap.", max),
                          max);
}

char *
nim_rules_describe (const NimPosition *position)
{
  g_autofree char *taking = describe_taking (position);
  return g_strjoin (
      " ", taking,
      position->rules.misere ? _ ("The last stone loses.") : _ ("The last stone wins."), NULL);
}

NimHeapName
nim_heap_name (guint heap)
{
  NimHeapName name = { 0 };
  guint length = 0;

  for (guint64 rest = (guint64) heap + 1; rest > 0; rest = (rest - 1) / 26)
    name.text[length++] = (char) ('A' + (rest - 1) % 26);
  g_strreverse (name.text);
  return name;
}
