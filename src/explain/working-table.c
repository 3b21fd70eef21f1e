/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "working-table.h"

#include "words.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "phrases.h"

GPtrArray *
nim_working_add_row (GPtrArray *table, const char *label)
{
  GPtrArray *row = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (table, row);
  g_ptr_array_add (row, g_strdup (label));
  return row;
}

void
nim_working_add_digits (GPtrArray *row, NimCount value, NimCount top)
{
  g_ptr_array_add (row, g_strdup_printf ("%llu", value));
  for (NimCount size = top; size > 0; size >>= 1)
    g_ptr_array_add (row, g_strdup (value & size ? "1" : "0"));
}

GPtrArray *
nim_working_table_new (const NimPosition *position)
{
  GPtrArray *table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  if (position->game->phrases->tabulate)
    position->game->phrases->tabulate (table, position);
  if (table->len < 2)
    g_ptr_array_set_size (table, 0);
  return table;
}

const char *
nim_working_cell (const GPtrArray *table, guint row, guint column)
{
  return ((GPtrArray *) table->pdata[row])->pdata[column];
}

guint
nim_working_n_columns (const GPtrArray *table)
{
  return table->len > 0 ? ((GPtrArray *) table->pdata[0])->len : 0;
}

static char *
spell_piece (const NimPosition *position, NimPiece piece)
{
  if (position->game->part)
    return nim_position_to_quote (nim_part_at (position, piece.first).position);

  GString *numbers = g_string_new (NULL);
  for (guint i = 0; i < piece.n_heaps; i++)
    nim_list_add (numbers, "%llu", position->heaps[piece.first + i]);
  return g_string_free_and_steal (numbers);
}

void
nim_working_add_pieces (GPtrArray *table, const NimPosition *position, const char *heading)
{
  if (position->misere)
    return;

  NimColumns columns = nim_columns_tally (position);
  NimCount top = MAX (columns.top, 1);
  GPtrArray *cells = nim_working_add_row (table, _ ("Heap"));

  g_ptr_array_add (cells, g_strdup (heading));
  g_ptr_array_add (cells, g_strdup (_ ("Value")));
  for (NimCount size = top; size > 0; size >>= 1)
    g_ptr_array_add (cells, g_strdup_printf (_ ("%llus"), size));
  for (guint heap = 0; heap < position->n_heaps;)
    {
      NimPiece piece = nim_piece_at (position, heap);
      g_autofree char *name = nim_phrase_piece (position, piece);

      cells = nim_working_add_row (table, name);
      g_ptr_array_add (cells, spell_piece (position, piece));
      nim_working_add_digits (cells, piece.value, top);
      heap += piece.n_heaps;
    }
  cells = nim_working_add_row (table, _ ("Nim-sum"));
  g_ptr_array_add (cells, g_strdup (""));
  nim_working_add_digits (cells, columns.nim_sum, top);
}
