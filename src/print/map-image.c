/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "map-image.h"

#include <glib/gi18n.h>

#include "printout.h"
#include "words.h"

#define SIDE (45 * NIM_IMAGE_EM)

static char *
make_heading (const NimPosition *position)
{
  GString *text = g_string_new_take (nim_position_describe_rules (position));

  for (guint i = 2; i < position->n_heaps; i++)
    {
      NimHeapName name = nim_heap_name (i);

      /* Translators: the size of a heap that is the same all over a map. */
      nim_text_add_sentence (text, _ ("Heap %s has %llu."), name.text, position->heaps[i]);
    }
  return g_string_free_and_steal (text);
}

NimImage *
nim_map_to_image (const NimMap *map)
{
  NimMap still = { map->verdicts, map->per_row, NIM_NO_CELL, map->has_conjecture };
  g_autoptr (NimFonts) fonts = nim_printout_fonts_new ();
  g_autofree char *heading = make_heading (map->verdicts->corner);

  return nim_image_new (nim_map_draw (&still, SIDE, SIDE, NIM_IMAGE_EM), heading, TRUE, fonts);
}
