/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "alley.h"

/* More rows than this share their lines. A projector's large text leaves less height, and so
 * does a worksheet. */
#define MOST_ROWS_APART 6
#define MOST_PROJECTED_APART 2
#define MOST_PRINTED_APART 1

#define LONGEST_LINE (NIM_MOST_IN_ROWS + 1)

const NimPosition *
nim_alley_start (const NimScene *scene)
{
  return scene->workings.editable ? scene->position : scene->start;
}

/* A row is broken only if it is longer than a whole line. */
static void
arrange (NimAlley *alley, const NimScene *scene, guint per_line)
{
  const NimPosition *start = nim_alley_start (scene);
  gboolean apart = start->n_heaps <= (scene->projected   ? MOST_PROJECTED_APART
                                      : scene->on_screen ? MOST_ROWS_APART
                                                         : MOST_PRINTED_APART);
  guint column = 0;

  alley->n_lines = alley->widest = 1;
  for (guint row = 0; row < start->n_heaps; row++)
    {
      guint size = (guint) start->heaps[row];
      guint span = size + (scene->workings.editable != FALSE);
      guint place = nim_rows_place (start, row);

      if (span > 0 && column > 0)
        column = apart || column + 1 + span > per_line ? per_line : column + 1;
      for (guint i = 0; i < span; i++, column++)
        {
          alley->n_lines += column == per_line;
          column = column == per_line ? 0 : column;
          *(i < size ? &alley->cells[place + i] : &alley->slots[row]) =
              (NimAlleyCell){ (guint8) (alley->n_lines - 1), (guint8) column };
          alley->widest = MAX (alley->widest, column + 1);
        }
    }
}

static double
line_height (const NimAlley *alley, double pitch)
{
  return alley->look->lane_height * pitch
         + (NIM_ROW_LABEL_HEIGHT + NIM_ROW_NUMBER_HEIGHT) * alley->unit + alley->below;
}

void
nim_alley_fit (NimAlley *alley, const NimScene *scene, NimRect room, double largest_pitch)
{
  NimAlley trial = *alley;

  alley->pitch = -G_MAXDOUBLE;
  /* Whole rows are easier to read, so lines are shortened only until the pitch is large enough. */
  for (guint per_line = LONGEST_LINE;
       per_line > 0 && alley->pitch < NIM_LEGIBLE_ROW_PITCH * alley->unit; per_line--)
    {
      arrange (&trial, scene, per_line);
      trial.pitch =
          MIN (MIN ((room.width - trial.unit) / trial.widest, largest_pitch),
               (room.height / trial.n_lines - line_height (&trial, 0)) / trial.look->lane_height);
      if (trial.pitch > alley->pitch)
        *alley = trial;
    }
  alley->pitch = MAX (alley->pitch, 1);
  alley->x = room.x + (room.width - alley->widest * alley->pitch) / 2;
  alley->y = room.y + (room.height - alley->n_lines * line_height (alley, alley->pitch)) / 2;
  alley->height = alley->n_lines * line_height (alley, alley->pitch);
}

double
nim_alley_least_height (NimAlley alley, const NimScene *scene, double width, double pitch)
{
  arrange (&alley, scene, (guint) CLAMP ((width - alley.unit) / pitch, 1, LONGEST_LINE));
  return alley.n_lines * line_height (&alley, pitch);
}

NimRect
nim_alley_cell (const NimAlley *alley, NimAlleyCell cell)
{
  return (NimRect){ alley->x + cell.column * alley->pitch,
                    alley->y + cell.line * line_height (alley, alley->pitch)
                        + NIM_ROW_LABEL_HEIGHT * alley->unit,
                    alley->pitch, alley->look->lane_height * alley->pitch };
}

NimRect
nim_alley_spot (const NimAlley *alley, guint place)
{
  return nim_alley_cell (alley, alley->cells[place]);
}

NimRect
nim_alley_next_lane (const NimAlley *alley, guint *place, guint end)
{
  NimRect lane = nim_alley_spot (alley, (*place)++);

  for (; *place < end && alley->cells[*place].column > 0; ++*place)
    lane.width += alley->pitch;
  return lane;
}

void
nim_draw_in_row (NimLayout *layout, const NimRowLook *look, NimCount id, NimInk ink, NimRect spot)
{
  nim_layout_add_figurine (layout, look->figurine, id, ink,
                           nim_rect_around (nim_rect_centre_x (spot), nim_rect_centre_y (spot),
                                            look->width * spot.width, look->height * spot.width));
}
