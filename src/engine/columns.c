/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "columns.h"

NimCount
nim_value (const NimPosition *position, NimCount size)
{
  return position->game->value (position, size);
}

NimPiece
nim_piece_at (const NimPosition *position, guint heap)
{
  if (position->game->piece)
    return position->game->piece (position, heap);
  return (NimPiece){ heap, 1, nim_value (position, position->heaps[heap]) };
}

guint
nim_count_pieces (const NimPosition *position)
{
  guint count = 0;

  for (guint heap = 0; heap < position->n_heaps; heap += nim_piece_at (position, heap).n_heaps)
    count++;
  return count;
}

NimCount
nim_value_before (const NimPosition *position, NimMove move)
{
  return nim_piece_at (position, move.actions[0].heap).value;
}

NimCount
nim_value_after (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];

  if (!position->game->piece)
    return nim_value (position, action.at)
           ^ nim_value (position, nim_action_leaves (position, action) - action.at);

  /* A piece may come to have more heaps or fewer, but it begins where it did. */
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  return nim_piece_at (after, nim_piece_at (position, action.heap).first).value;
}

NimMove
nim_move_to_value (const NimPosition *position, guint heap, NimCount value)
{
  guint first = nim_piece_at (position, heap).first;

  for (NimMove move = NIM_NO_MOVE; position->game->next_move (position, &move);)
    if (nim_piece_at (position, move.actions[0].heap).first == first
        && nim_value_after (position, move) == value)
      return move;
  return NIM_NO_MOVE;
}

NimCount
nim_heap_value (const NimPosition *position, guint heap)
{
  NimPiece piece = nim_piece_at (position, heap);

  return piece.first == heap ? piece.value : 0;
}

gboolean
nim_lone_heap_loses (const NimPosition *position, NimCount size)
{
  return nim_value (position, size) == (position->misere ? 1 : 0);
}

NimCount
nim_largest_group (NimCount value)
{
  return value == 0 ? 0 : 1ULL << (63 - __builtin_clzll (value));
}

NimColumns
nim_columns_tally (const NimPosition *position)
{
  NimColumns columns = { 0 };
  NimCount sizes_in_use = 0;

  for (guint heap = 0; heap < position->n_heaps;)
    {
      NimPiece piece = nim_piece_at (position, heap);
      NimCount value = piece.value;

      heap += piece.n_heaps;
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

guint
nim_column_leftovers (const NimPosition *position, NimCount size)
{
  return nim_column_count (position, size) % (nim_traits (position).reach + 1);
}

NimCount
nim_unteamed_columns (const NimPosition *position)
{
  NimCount sizes = 0;

  for (NimCount size = nim_columns_tally (position).top; size > 0; size >>= 1)
    if (nim_column_leftovers (position, size) > 0)
      sizes |= size;
  return sizes;
}

gboolean
nim_position_rests_on_nim_sum (const NimPosition *position)
{
  return nim_traits (position).has_columns && !nim_position_counts_singles (position);
}

gboolean
nim_position_counts_singles (const NimPosition *position)
{
  return position->misere && nim_columns_tally (position).n_large == 0;
}
