#include "columns.h"

NimCount
nim_value (NimRules rules, NimCount size)
{
  return rules.max > 0 ? size % (rules.max + 1) : size;
}

NimCount
nim_heap_value (const NimPosition *position, guint heap)
{
  return nim_value (position->rules, position->heaps[heap]);
}

NimCount
nim_rounds (NimRules rules, NimCount size)
{
  return rules.max > 0 ? size / (rules.max + 1) : 0;
}

gboolean
nim_position_has_rounds (const NimPosition *position)
{
  return nim_rounds (position->rules, nim_position_largest_heap (position)) > 0;
}

NimCount
nim_largest_group (NimCount value)
{
  while (value & (value - 1))
    value &= value - 1;
  return value;
}

NimColumns
nim_columns_tally (const NimPosition *position)
{
  NimColumns columns = { 0 };
  NimCount sizes_in_use = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    {
      NimCount value = nim_heap_value (position, i);
      columns.nim_sum ^= value;
      columns.n_singles += value == 1;
      columns.n_large += value > 1;
      sizes_in_use |= value;
    }
  columns.top = nim_largest_group (sizes_in_use);
  return columns;
}

guint
nim_column_count (const NimPosition *position, NimCount size)
{
  guint count = 0;
  for (guint i = 0; i < position->n_heaps; i++)
    count += (nim_heap_value (position, i) & size) != 0;
  return count;
}

gboolean
nim_position_counts_singles (const NimPosition *position)
{
  return position->rules.misere && nim_columns_tally (position).n_large == 0;
}
