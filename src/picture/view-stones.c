/* Plain heaps, in as many lines as make the stones largest. */

#include "layout.h"

#define GAP_AFTER_FIVE 0.35

typedef struct
{
  NimCount per_line;
  NimCount n_lines;
  double gap;
  double pitch;
} Lines;

/* How far along its line a stone starts, in pitches. */
static double
offset (const Lines *lines, NimCount place)
{
  NimCount fives = place / 5;
  return (double) place + (double) fives * lines->gap;
}

static double
line_width (const Lines *lines)
{
  return offset (lines, lines->per_line - 1) + 1;
}

static Lines
choose_lines (const NimLayout *layout)
{
  const NimPosition *start = layout->scene->start;
  NimCount largest = MAX (nim_position_largest_heap (start), 1);
  double row_room = nim_layout_row_room (layout, 0, 0);
  /* Fives help the eye to count, but under a limit they would pass for rounds. */
  gboolean in_fives = largest > 15 && start->rules.max == 0;
  NimCount step = start->rules.max > 0 ? 10 : 5;
  Lines best = { 1, 1 };
  double best_score = -1;

  for (NimCount n_lines = 1; n_lines <= 16; n_lines++)
    {
      Lines lines = { nim_divide_up (largest, n_lines), .gap = in_fives ? GAP_AFTER_FIVE : 0 };

      /* Lines of any other length would pass for rounds too. */
      if (n_lines > 1)
        lines.per_line = step * nim_divide_up (lines.per_line, step);
      lines.n_lines = nim_divide_up (largest, lines.per_line);
      lines.pitch = MIN (MIN (layout->room / line_width (&lines), layout->largest_pitch),
                         row_room / ((double) lines.n_lines + (n_lines > 1 ? 0.7 : 0.3)));

      /* One line is the easiest to read, so it stays until its stones get small. */
      gboolean roomy = lines.pitch > 1.3 * layout->unit;
      double score = lines.pitch * (n_lines > 1 ? 1 : roomy ? 1000 : 1.35);
      if (score > best_score)
        {
          best = lines;
          best_score = score;
        }
    }
  return best;
}

static void
draw_heap (NimLayout *layout, const Lines *lines, guint heap)
{
  NimCount size = layout->scene->position->heaps[heap];
  NimCount n_lines = nim_divide_up (layout->scene->start->heaps[heap], lines->per_line);
  double pitch = lines->pitch;
  double top = nim_layout_row_centre (layout, heap) - (double) n_lines * pitch / 2;

  for (NimCount i = 0; i < layout->scene->start->heaps[heap]; i++)
    {
      NimCount line = i / lines->per_line;
      NimRect place = { layout->content.x + offset (lines, i % lines->per_line) * pitch,
                        top + (double) line * pitch, pitch, pitch };
      NimRect area = place;

      /* A faint dot shows where a stone has been. */
      if (i >= size)
        {
          nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_TRACE, heap, 0, i),
                          NIM_INK_DIM, nim_rect_grow (place, -0.39 * pitch));
          continue;
        }

      if (n_lines == 1)
        area = (NimRect){ place.x, layout->picture->rows[heap].y, pitch, layout->row_height };
      nim_layout_add_stone (layout, nim_shape_name (NIM_ROLE_ROW_STONE, heap, 0, i),
                            i < layout->after->heaps[heap] ? NIM_INK_PLAIN : NIM_INK_CHOSEN, place);
      nim_layout_add_hit (layout, (NimHit){ area, place, heap, size - i, .trails = TRUE });
    }
}

void
nim_draw_stones (NimLayout *layout)
{
  Lines lines = choose_lines (layout);

  nim_layout_place (layout, line_width (&lines) * lines.pitch,
                    ((double) lines.n_lines + 0.7) * lines.pitch, 0, 0);
  for (guint i = 0; i < layout->after->n_heaps; i++)
    draw_heap (layout, &lines, i);
}
