/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "position.h"

#include "reading-order.h"

NimPosition *
nim_position_new (const NimGame *game, gpointer rules, const NimCount *heaps, guint n_heaps)
{
  g_assert (n_heaps > 0);

  NimPosition *position = g_atomic_rc_box_alloc (sizeof *position + n_heaps * sizeof *heaps);

  *position = (NimPosition){ game, rules, .players = 2, .n_heaps = n_heaps };
  memcpy (position->heaps, heaps, n_heaps * sizeof *heaps);
  return position;
}

static gpointer
share (gconstpointer box)
{
  return box ? g_atomic_rc_box_acquire ((gpointer) box) : NULL;
}

static NimPosition *
derive (const NimPosition *model, gpointer rules, const NimCount *heaps, guint n_heaps)
{
  NimPosition *position =
      nim_position_new (model->game, rules ? rules : share (model->rules), heaps, n_heaps);

  position->misere = model->misere;
  position->players = model->players;
  position->first_name = model->first_name;
  return position;
}

NimPosition *
nim_position_follow (const NimPosition *position, gpointer rules, const NimCount *heaps,
                     guint n_heaps)
{
  NimPosition *after = derive (position, rules, heaps, n_heaps);

  after->ply = position->ply + 1;
  after->solution = share (nim_position_get_solution (position));
  return after;
}

NimPosition *
nim_position_with_heaps (const NimPosition *model, const NimCount *heaps, guint n_heaps)
{
  g_autofree NimCount *mended = g_memdup2 (heaps, n_heaps * sizeof *heaps);
  gpointer rules = model->game->mend ? model->game->mend (model, mended, n_heaps) : NULL;

  return derive (model, rules, mended, n_heaps);
}

NimPosition *
nim_position_with_heap (const NimPosition *model, guint heap, NimCount size)
{
  g_autofree NimCount *heaps = g_memdup2 (model->heaps, model->n_heaps * sizeof *heaps);

  heaps[heap] = size;
  return nim_position_with_heaps (model, heaps, model->n_heaps);
}

gboolean
nim_position_has_heaps (const NimPosition *position, const NimCount *heaps, guint n_heaps)
{
  return position->n_heaps == n_heaps
         && memcmp (position->heaps, heaps, n_heaps * sizeof *heaps) == 0;
}

NimPosition *
nim_position_shrink (const NimPosition *position, const NimCount *heaps)
{
  NimPosition *smaller = nim_position_with_heaps (position, heaps, position->n_heaps);

  smaller->solution = share (nim_position_get_solution (position));
  return smaller;
}

NimPosition *
nim_position_redraw (const NimPosition *model, const NimCount *heaps, GRand *dice)
{
  if (!model->game->redraw)
    return nim_position_with_heaps (model, heaps, model->n_heaps);
  return derive (model, model->game->redraw (model, heaps, dice), heaps, model->n_heaps);
}

NimPart
nim_part_at (const NimPosition *position, guint heap)
{
  return position->game->part ? position->game->part (position, heap) : (NimPart){ position };
}

NimPosition *
nim_part_name (NimPart part)
{
  const NimPosition *position = part.position;
  NimPosition *named = nim_position_follow (position, NULL, position->heaps, position->n_heaps);

  named->ply = position->ply;
  named->first_name += part.first;
  return named;
}

NimHeapName
nim_name_heap (const NimPosition *position, guint heap)
{
  return nim_heap_name (position->first_name + heap);
}

NimPosition *
nim_position_ref (const NimPosition *position)
{
  return g_atomic_rc_box_acquire ((NimPosition *) position);
}

static void
clear_position (gpointer data)
{
  NimPosition *position = data;

  if (position->rules)
    g_atomic_rc_box_release_full ((gpointer) position->rules, position->game->clear_rules);
  if (position->solution)
    g_atomic_rc_box_release_full (position->solution, position->game->clear_solution);
}

void
nim_position_unref (NimPosition *position)
{
  g_atomic_rc_box_release_full (position, clear_position);
}

void
nim_position_set (NimPosition **slot, const NimPosition *position)
{
  g_autoptr (NimPosition) old G_GNUC_UNUSED = *slot;
  *slot = position ? nim_position_ref (position) : NULL;
}

gpointer
nim_position_get_solution (const NimPosition *position)
{
  return g_atomic_pointer_get (&((NimPosition *) position)->solution);
}

void
nim_position_set_solution (const NimPosition *position, gpointer solution)
{
  if (!g_atomic_pointer_compare_and_exchange (&((NimPosition *) position)->solution, NULL,
                                              solution))
    g_atomic_rc_box_release_full (solution, position->game->clear_solution);
}

gboolean
nim_position_equal (const NimPosition *a, const NimPosition *b)
{
  if (a->game != b->game || !nim_position_has_heaps (a, b->heaps, b->n_heaps))
    return FALSE;

  g_autofree char *a_text = nim_position_to_text (a);
  g_autofree char *b_text = nim_position_to_text (b);
  return g_str_equal (a_text, b_text);
}

gboolean
nim_position_same_game (const NimPosition *a, const NimPosition *b)
{
  if (a->game != b->game || a->n_heaps != b->n_heaps)
    return FALSE;

  g_autoptr (NimPosition) a_twin = nim_position_with_heaps (a, b->heaps, b->n_heaps);
  g_autoptr (NimPosition) b_twin = nim_position_with_heaps (b, b->heaps, b->n_heaps);
  return nim_position_equal (a_twin, b_twin);
}

GBytes *
nim_position_key (const NimPosition *position)
{
  NimSpelling spelling;
  guint length = 0;

  if (position->game->key)
    return position->game->key (position);
  nim_position_spell (position, &spelling);

  guint most = position->n_heaps + 1;
  for (guint i = 0; i < spelling.n_settings; i++)
    most += 1 + spelling.settings[i].n_values;

  NimCount *key = g_new (NimCount, most);
  for (guint i = 0; i < position->n_heaps; i++)
    if (position->heaps[i] > 0)
      key[length++] = position->heaps[i];
  qsort (key, length, sizeof *key, nim_count_compare);
  key[length++] = 0;
  for (const NimSetting *setting = spelling.settings;
       setting < spelling.settings + spelling.n_settings; setting++)
    {
      key[length++] =
          GPOINTER_TO_SIZE (setting->name ? (gconstpointer) setting->name : setting->word);
      for (guint i = 0; i < setting->n_values; i++)
        key[length++] = setting->values[i];
    }
  return g_bytes_new_take (key, length * sizeof *key);
}

NimTraits
nim_traits (const NimPosition *position)
{
  return position->game->traits (position);
}

NimCount
nim_position_largest_heap (const NimPosition *position)
{
  NimCount largest = 0;
  for (guint i = 0; i < position->n_heaps; i++)
    largest = MAX (largest, position->heaps[i]);
  return largest;
}

NimCount
nim_position_total (const NimPosition *position)
{
  NimCount total = 0;
  for (guint i = 0; i < position->n_heaps; i++)
    total += position->heaps[i];
  return total;
}

NimCount
nim_position_smallest_heap (const NimPosition *position)
{
  NimCount smallest = 0;
  for (guint i = 0; i < position->n_heaps; i++)
    if (position->heaps[i] > 0 && (smallest == 0 || position->heaps[i] < smallest))
      smallest = position->heaps[i];
  return smallest;
}

NimCount
nim_heap_number (const NimPosition *position, NimCount size)
{
  if (!position->game->is_track)
    return size;
  return nim_traits (position).room - MIN (size, nim_traits (position).room);
}

gboolean
nim_position_is_over (const NimPosition *position)
{
  return !position->game->next_move (position, &(NimMove){ 0 });
}

gboolean
nim_position_check_fits_board (const NimPosition *position, GError **error)
{
  return position->game->check_fits_board (position, error);
}

void
nim_position_spell (const NimPosition *position, NimSpelling *spelling)
{
  spelling->heaps = position->heaps;
  spelling->n_heaps = position->game->is_track ? 0 : position->n_heaps;
  spelling->misere = position->misere;
  spelling->n_settings = 0;
  position->game->spell (position, spelling);
}

NimCount
nim_position_setting (const NimPosition *position, const char *word)
{
  NimSpelling spelling;

  nim_position_spell (position, &spelling);
  return nim_spelling_get (&spelling, word);
}

char *
nim_position_to_text (const NimPosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint heap = 0; heap < position->n_heaps;)
    {
      const NimPosition *part = nim_part_at (position, heap).position;
      NimSpelling spelling;

      nim_position_spell (part, &spelling);
      g_string_append (text, heap > 0 ? " + " : "");
      heap += part->n_heaps;
      spelling.misere = position->misere && heap == position->n_heaps;

      g_autofree char *spelt = nim_spelling_to_text (&spelling);
      g_string_append (text, spelt);
    }
  return g_string_free_and_steal (text);
}

char *
nim_position_to_quote (const NimPosition *position)
{
  return nim_keep_order (nim_position_to_text (position));
}

char *
nim_position_heaps_to_text (const NimPosition *position, const char *separator)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < position->n_heaps; i++)
    g_string_append_printf (text, "%s%llu", i > 0 ? separator : "", position->heaps[i]);
  return g_string_free_and_steal (text);
}
