/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bar lies on a tray of its first size, with letters for its rows and numbers for its columns.
 * A chosen bite breaks away from it. */

#include "bar.h"

#include <glib/gi18n.h>

#include "patterns.h"
#include "squares.h"

/* In units of text. */
#define LETTER_WIDTH 1.9
#define NUMBER_HEIGHT 1.5
#define LEGEND_HEIGHT 1.9
#define LEGIBLE_PITCH 2.2
#define PITCH_IN_SUM 1.6

/* In pitches. */
#define RIM 0.22    /* of the tray */
#define GROOVE 0.02 /* around each square */
#define BREAK 0.11  /* between a chosen bite and the rest */
#define HALO 0.08   /* of an aid, around its squares */

typedef struct
{
  guint n_rows, n_columns;
  double pitch, x, y;
} Grid;

static Grid
count_places (const NimScene *scene)
{
  guint spare = scene->workings.editable ? 1 : 0;
  guint n_rows = MAX (scene->start->n_heaps, scene->position->n_heaps);
  guint n_columns = (guint) MAX (scene->start->heaps[0], scene->position->heaps[0]);

  return (Grid){ MIN (n_rows + spare, NIM_CHOMP_MOST_ROWS),
                 MIN (n_columns + spare, NIM_CHOMP_MOST_COLUMNS) };
}

static double
height_of_text (const NimScene *scene, double unit)
{
  return (NUMBER_HEIGHT + (scene->in_sum ? 0.1 : LEGEND_HEIGHT)) * unit;
}

static double
widest_pitch (Grid grid, double width, double unit)
{
  return (width - (LETTER_WIDTH + 0.5) * unit) / (grid.n_columns + 2 * RIM);
}

static Grid
fit (const NimLayout *layout)
{
  Grid grid = count_places (layout->scene);
  double unit = layout->unit;
  double height = layout->height - height_of_text (layout->scene, unit);
  double pitch = MIN (widest_pitch (grid, layout->width, unit), height / (grid.n_rows + 2 * RIM));

  grid.pitch = MAX (MIN (pitch, layout->largest_pitch), 1);
  /* The bar itself is centred, where that leaves room for the letters. */
  grid.x = MAX ((layout->width - grid.n_columns * grid.pitch) / 2,
                (LETTER_WIDTH + 0.25) * unit + RIM * grid.pitch);
  grid.y = NUMBER_HEIGHT * unit + (height - grid.n_rows * grid.pitch) / 2;
  return grid;
}

static NimRect
find_block (const Grid *grid, guint row, NimCount column, NimCount n_rows, NimCount n_columns)
{
  return (NimRect){ grid->x + (double) column * grid->pitch, grid->y + row * grid->pitch,
                    (double) n_columns * grid->pitch, (double) n_rows * grid->pitch };
}

static NimRect
find_tray (const Grid *grid)
{
  return nim_rect_grow (find_block (grid, 0, 0, grid->n_rows, grid->n_columns), RIM * grid->pitch);
}

static void
draw_square (NimLayout *layout, const Grid *grid, guint row, guint column)
{
  const NimPosition *position = layout->scene->position;
  NimAction bite = layout->scene->spotlight.move.actions[0];
  gboolean is_poison = row + column == 0;
  gboolean is_bitten = column >= nim_chomp_row_length (layout->after, row);
  NimRect place = find_block (grid, row, column, 1, 1);
  NimRect box = nim_rect_grow (place, -GROOVE * grid->pitch);
  NimHit hit = { place, place, row, position->heaps[row] - column, .corner = 0.1 * grid->pitch };

  /* A bite from an edge of the bar slides straight away from the rest. */
  if (is_bitten && nim_action_leaves (position, bite) > 0)
    box.x += BREAK * grid->pitch;
  if (is_bitten && bite.heap > 0)
    box.y += BREAK * grid->pitch;
  nim_layout_add_figurine (layout, is_poison ? &nim_poison_square : &nim_chocolate_square,
                           row * NIM_CHOMP_MOST_COLUMNS + column,
                           is_bitten ? NIM_INK_CHOSEN : NIM_INK_PLAIN, box)
      ->lift = 0;

  /* The pointer lights up the whole bite. */
  if (!is_poison && !layout->scene->workings.editable)
    hit.outline = find_block (grid, row, column, nim_chomp_column_length (position, column) - row,
                              hit.amount);
  if (!is_poison || !layout->scene->workings.editable)
    nim_layout_add_hit (layout, hit);
}

static void
draw_empty_place (NimLayout *layout, const Grid *grid, guint row, guint column)
{
  const NimScene *scene = layout->scene;
  NimRect place = find_block (grid, row, column, 1, 1);
  NimHit hit = { place,
                 place,
                 MIN (row, scene->position->n_heaps - 1),
                 column + 1,
                 row,
                 .adds = TRUE,
                 .corner = 0.1 * grid->pitch };

  if (scene->workings.editable)
    {
      nim_layout_add (layout, NIM_SHAPE_CAPSULE, nim_shape_name (NIM_ROLE_SLOT, row, column, 0),
                      NIM_INK_DIM, nim_rect_grow (place, -0.1 * grid->pitch))
          ->corner = hit.corner;
      nim_layout_add_hit (layout, hit);
    }
  else if (column < nim_chomp_row_length (scene->start, row))
    nim_layout_add_trace (layout, row, column, nim_rect_grow (place, -0.2 * grid->pitch));
}

static void
label_row (NimLayout *layout, const Grid *grid, guint row)
{
  const NimSpotlight *spotlight = &layout->scene->spotlight;
  gboolean is_lit = spotlight->emphasis == NIM_HEAP_LIT && spotlight->heaps >> row & 1;
  gboolean is_chosen = nim_move_action (spotlight->move, row).take > 0;
  NimRect tray = find_tray (grid);
  NimRect letter = { tray.x - LETTER_WIDTH * layout->unit, grid->y + row * grid->pitch,
                     LETTER_WIDTH * layout->unit, grid->pitch };

  layout->picture->rows[row] = letter;
  layout->picture->rows[row].width += tray.width;
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_LETTER, row, 0, 0),
                       is_lit || is_chosen ? NIM_INK_CHOSEN : NIM_INK_DIM, letter, layout->unit,
                       "%s", nim_name_heap (layout->scene->position, row).text);
  if (is_lit)
    nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_EMPHASIS, row, 0, 0),
                    NIM_INK_CHOSEN, layout->picture->rows[row]);
}

static void
label_column (NimLayout *layout, const Grid *grid, guint column)
{
  const NimScene *scene = layout->scene;
  NimMove move = scene->spotlight.move;
  gboolean is_chosen =
      nim_move_exists (move) && nim_action_leaves (scene->position, move.actions[0]) == column;
  NimRect number = { grid->x + column * grid->pitch,
                     find_tray (grid).y - NUMBER_HEIGHT * layout->unit, grid->pitch,
                     NUMBER_HEIGHT * layout->unit };

  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_CAPTION, 0, column, 0),
                       is_chosen ? NIM_INK_CHOSEN : NIM_INK_DIM, number, 0.9 * layout->unit, "%u",
                       column + 1)
      ->bold = is_chosen;
}

/* Goes round the squares of the top row, or the left column, from @from to just before @to. */
static void
ring_edge (NimLayout *layout, const Grid *grid, gboolean down, NimCount from, NimCount to,
           NimInk ink)
{
  if (to <= from)
    return;

  NimCount end = down ? nim_chomp_column_length (layout->after, 0) : layout->after->heaps[0];
  NimCount beside =
      down ? nim_chomp_column_length (layout->after, 1) : nim_chomp_row_length (layout->after, 1);
  double halo = HALO * grid->pitch;
  /* Where other squares are in the way, it runs in the groove. */
  double across = grid->pitch + (beside > from ? 1 : 2) * halo;
  double start = (double) from * grid->pitch;
  double along = (double) (to - from) * grid->pitch + (to == end ? halo : 0);

  nim_layout_add (layout, NIM_SHAPE_CAPSULE, nim_shape_name (NIM_ROLE_GROUP, 0, down, ink), ink,
                  down ? (NimRect){ grid->x - halo, grid->y + start, across, along }
                       : (NimRect){ grid->x + start, grid->y - halo, along, across })
      ->corner = 1.4 * halo;
}

static void
draw_mirror (NimLayout *layout, const Grid *grid, NimChompPattern mirror)
{
  guint shared = (guint) MIN (mirror.first, mirror.second) + 1;

  ring_edge (layout, grid, FALSE, 1, shared, NIM_INK_KEY);
  ring_edge (layout, grid, TRUE, 1, shared, NIM_INK_KEY);
  ring_edge (layout, grid, FALSE, shared, mirror.first + 1, NIM_INK_LEFTOVER);
  ring_edge (layout, grid, TRUE, shared, mirror.second + 1, NIM_INK_LEFTOVER);
  for (guint i = 1; i < shared; i++)
    nim_layout_add_figurine (layout, &nim_mirror_line,
                             NIM_CHOMP_MOST_ROWS * NIM_CHOMP_MOST_COLUMNS + i, NIM_INK_PLAIN,
                             find_block (grid, i, i, 1, 1));
}

static void
describe_aids (GString *text, const NimScene *scene, const NimPosition *after)
{
  NimChompPattern pattern = nim_chomp_find_pattern (after);

  if (pattern.kind != NIM_CHOMP_MIRROR && pattern.kind != NIM_CHOMP_STEP)
    return;

  g_autofree char *state =
      nim_claim_write (nim_chomp_claim_pattern (pattern, after->ply > scene->position->ply));
  nim_text_add_sentence (text, "%s", state);
}

/* They show the bar that the previewed move leaves. */
static void
draw_aids (NimLayout *layout, const Grid *grid)
{
  NimChompPattern pattern = nim_chomp_find_pattern (layout->after);
  g_autoptr (GString) legend = g_string_new (NULL);
  NimRect tray = find_tray (grid);

  if (pattern.kind == NIM_CHOMP_MIRROR)
    draw_mirror (layout, grid, pattern);
  if (pattern.kind == NIM_CHOMP_STEP)
    ring_edge (layout, grid, pattern.in_columns, pattern.second, pattern.first,
               pattern.first == pattern.second + 1 ? NIM_INK_KEY : NIM_INK_LEFTOVER);
  describe_aids (legend, layout->scene, layout->after);
  if (legend->len > 0)
    nim_layout_add_legend (layout, tray.y + tray.height + 0.4 * layout->unit,
                           pattern.is_made ? NIM_INK_KEY : NIM_INK_DIM, legend->str);
}

static void
draw (NimLayout *layout)
{
  const NimScene *scene = layout->scene;
  Grid grid = fit (layout);

  nim_layout_add_tray (layout, 0, find_tray (&grid));
  for (guint row = 0; row < scene->position->n_heaps; row++)
    label_row (layout, &grid, row);
  for (guint column = 0; column < scene->position->heaps[0]; column++)
    label_column (layout, &grid, column);
  for (guint row = 0; row < grid.n_rows; row++)
    for (guint column = 0; column < grid.n_columns; column++)
      if (column < nim_chomp_row_length (scene->position, row))
        draw_square (layout, &grid, row, column);
      else
        draw_empty_place (layout, &grid, row, column);
  if (scene->spotlight.columns == NIM_ALL_COLUMNS && !scene->in_sum)
    draw_aids (layout, &grid);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  Grid grid = count_places (scene);
  double pitch = MIN ((scene->in_sum ? PITCH_IN_SUM : LEGIBLE_PITCH) * em,
                      MAX (widest_pitch (grid, width, em), em));

  return (grid.n_rows + 2 * RIM) * pitch + height_of_text (scene, em);
}

static void
describe_row (GString *text, const NimScene *scene, guint row)
{
  if (row == 0)
    nim_text_add_sentence (text, _ ("Its first square is the poison."));
}

/* Translators: a view, which shows a bar of chocolate. */
#define LABEL N_ ("Chocolate")
#define PROMPT N_ ("Choose a square to eat.")

const NimViewer nim_viewer_bar = { LABEL, PROMPT, draw, least_height, describe_row, describe_aids };
const NimViewer nim_viewer_unaided_bar = { LABEL, PROMPT, draw, least_height, describe_row };
