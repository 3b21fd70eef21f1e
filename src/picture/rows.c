/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rows.h"

#include "columns.h"

#define LETTER_WIDTH 1.5
#define EDITING_PLACES 2

static double
margin (const NimLayout *layout)
{
  return 0.55 * layout->unit;
}

NimCount
nim_scene_span (const NimScene *scene, guint heap)
{
  NimCount most = MAX (scene->start->heaps[heap],
                       heap < scene->position->n_heaps ? scene->position->heaps[heap] : 0);

  /* All that the columns could hold, or the length of a task's cover would tell the size. */
  if (scene->workings.covers && scene->workings.covered_heap == heap)
    most = 2 * nim_largest_group (MAX (nim_position_largest_heap (scene->start), 1)) - 1;
  return MIN (most + (scene->workings.editable ? EDITING_PLACES : nim_traits (scene->start).grow),
              NIM_BOARD_MAX_STONES);
}

NimCount
nim_scene_growth (const NimScene *scene)
{
  const NimPosition *position = scene->position;

  if (scene->workings.editable)
    return NIM_BOARD_MAX_STONES;
  return nim_traits (position).may_add && !nim_position_is_over (position)
             ? nim_traits (position).grow
             : 0;
}

gboolean
nim_scene_hides_size (const NimScene *scene, guint heap)
{
  return scene->workings.hides_sizes || nim_spotlight_covers (&scene->spotlight, heap);
}

NimCount
nim_scene_widest_span (const NimScene *scene)
{
  NimCount widest = 0;
  for (guint heap = 0; heap < scene->start->n_heaps; heap++)
    widest = MAX (widest, nim_scene_span (scene, heap));
  return widest;
}

NimCount
nim_scene_top_column (const NimScene *scene)
{
  NimCount sizes = 1;

  for (NimCount size = nim_scene_widest_span (scene); size > 0; size--)
    sizes |= nim_value (scene->start, size);
  return nim_largest_group (sizes);
}

static double
size_of_sizes (const NimLayout *layout)
{
  return MAX (2 * layout->least_text, 1.4 * layout->unit);
}

void
nim_layout_measure_gutter (NimLayout *layout)
{
  NimCount largest = nim_scene_widest_span (layout->scene);
  double digits = largest > 99 ? 3 : largest > 9 ? 2 : 1.6;

  layout->gutter =
      (LETTER_WIDTH + 0.9) * layout->unit + 0.85 / 1.4 * digits * size_of_sizes (layout);
  layout->room = MAX (layout->width - layout->gutter - 2.6 * margin (layout), 1);
}

double
nim_layout_row_room (const NimLayout *layout, double header, double footer)
{
  return MAX (layout->height - layout->banner - header - footer - margin (layout), 1)
         / layout->after->n_heaps;
}

double
nim_layout_row_centre (const NimLayout *layout, guint heap)
{
  return layout->content.y + (heap + 0.5) * layout->row_height;
}

static NimRect
size_box (const NimLayout *layout, double y)
{
  double unit = layout->unit;
  double width = layout->gutter - (LETTER_WIDTH + 0.6) * unit;

  return (NimRect){ layout->content.x - width - 0.6 * unit, y - 0.9 * unit, width, 1.8 * unit };
}

static void
label_row (NimLayout *layout, guint heap)
{
  const NimScene *scene = layout->scene;
  NimRect row = layout->picture->rows[heap];
  double y = nim_layout_row_centre (layout, heap);
  double unit = layout->unit;
  NimCount size = layout->after->heaps[heap];
  NimRect letter = { layout->content.x - layout->gutter, y - 0.8 * unit, LETTER_WIDTH * unit,
                     1.6 * unit };
  gboolean covered = nim_spotlight_covers (&scene->spotlight, heap);
  NimInk ink = covered                                ? NIM_INK_PLAIN
               : size != scene->position->heaps[heap] ? NIM_INK_CHOSEN
               : size == 0                            ? NIM_INK_DIM
                                                      : NIM_INK_PLAIN;
  NimRect label = { row.x, row.y, covered ? row.width : layout->content.x - row.x, row.height };
  NimHeapName name = nim_name_heap (scene->position, heap);
  g_autofree char *shown =
      nim_scene_hides_size (scene, heap) ? g_strdup ("?") : g_strdup_printf ("%llu", size);

  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_LETTER, heap, 0, 0), NIM_INK_DIM, letter,
                       unit, "%s", name.text);
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_SIZE, heap, 0, 0), ink,
                       size_box (layout, y), size_of_sizes (layout), "%s", shown);
  if (ink == NIM_INK_CHOSEN && layout->row_height > 3.6 * unit)
    nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_OLD_SIZE, heap, 0, 0), NIM_INK_DIM,
                         size_box (layout, y - 1.25 * unit), 0.85 * unit, "%llu\u00a0→",
                         scene->position->heaps[heap])
        ->bold = FALSE;
  nim_layout_add_hit (layout, (NimHit){ .area = label, .heap = heap, .amount = 1 });
}

static void
emphasise_row (NimLayout *layout, guint heap)
{
  NimSpotlight spotlight = layout->scene->spotlight;
  NimRect row = layout->picture->rows[heap];
  NimShapeName name = nim_shape_name (NIM_ROLE_EMPHASIS, heap, spotlight.emphasis, 0);

  if (spotlight.emphasis == NIM_HEAP_LIT)
    nim_layout_add (layout, NIM_SHAPE_BAND, name, NIM_INK_CHOSEN, row);
  else if (spotlight.emphasis == NIM_HEAP_COVERED)
    {
      double label_width = layout->content.x - row.x - 0.3 * layout->unit;
      nim_layout_add (layout, NIM_SHAPE_COVER, name, NIM_INK_PLAIN,
                      (NimRect){ row.x + label_width, row.y, row.width - label_width, row.height });
    }
}

void
nim_layout_place (NimLayout *layout, double content_width, double row_height, double header,
                  double footer)
{
  guint n_heaps = layout->after->n_heaps;
  double left = (layout->width - layout->gutter - content_width - 0.6 * margin (layout)) / 2;

  layout->row_height =
      MIN (MAX (row_height, 2.2 * layout->unit), nim_layout_row_room (layout, header, footer));
  layout->content = (NimRect){
    left + layout->gutter,
    layout->banner + header
        + (layout->height - layout->banner - header - footer - n_heaps * layout->row_height) / 2,
    content_width,
    n_heaps * layout->row_height,
  };

  for (guint i = 0; i < n_heaps; i++)
    {
      layout->picture->rows[i] = (NimRect){
        left - 0.5 * margin (layout),
        layout->content.y + i * layout->row_height,
        layout->gutter + content_width + 1.6 * margin (layout),
        layout->row_height,
      };
      NimRect tray = layout->picture->rows[i];
      double gap = MIN (0.07 * tray.height, 0.4 * layout->unit);

      nim_layout_add_tray (layout, i,
                           (NimRect){ tray.x, tray.y + gap / 2, tray.width, tray.height - gap });
      label_row (layout, i);
      if (layout->scene->spotlight.heaps >> i & 1)
        emphasise_row (layout, i);
    }
  layout->banner_bottom = layout->content.y - header;
}
