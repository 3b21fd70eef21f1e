/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "chessboard.h"

#include <math.h>

#define CHESS_SIDE 8
#define LEAST_SIDE_IN_SUM 3
#define EDITING_STRIDE 4 /* a board that is being edited grows by so many squares at once */

/* In units of text. */
#define SIDE_MARGIN 1.7
#define EDGE_HEIGHT 1.5
#define LEGEND_HEIGHT 1.5
#define NUMBER_SIZE 0.85
#define LEGIBLE_PITCH 1.4
#define LEAST_PITCH 0.5
#define ROOMY_SIDE 16 /* a board with many squares asks for no more, until they are that small */
#define ROOMY_SIDE_IN_SUM 9

#define LIGHT_SQUARE 0.17 /* its opacity */

/* Alone it is square, so that both of a pair of losing squares are on it. */
static guint
count_along (const NimScene *scene, guint heap)
{
  guint furthest = (guint) (scene->in_sum ? scene->start->heaps[heap]
                                          : nim_position_largest_heap (scene->start));
  guint count = furthest + 1;

  if (scene->workings.editable)
    count = (count / EDITING_STRIDE + 1) * EDITING_STRIDE;
  return CLAMP (count, scene->in_sum ? LEAST_SIDE_IN_SUM : CHESS_SIDE, NIM_FURTHEST_SQUARE + 1);
}

NimCount
nim_chessboard_furthest (const NimScene *scene)
{
  return count_along (scene, 0) - 1;
}

/* The letter over the board, the numbers under it, and a legend. */
static double
height_of_text (const NimScene *scene, double unit)
{
  return (2 * EDGE_HEIGHT + (scene->in_sum || scene->inset ? 0 : LEGEND_HEIGHT)) * unit;
}

NimChessboard
nim_chessboard_fit (const NimLayout *layout)
{
  const NimScene *scene = layout->scene;
  NimChessboard board = { count_along (scene, 0), count_along (scene, 1), .unit = layout->unit };
  double width = layout->width - 2 * SIDE_MARGIN * board.unit;
  double height = layout->height - height_of_text (scene, board.unit);
  double pitch = MAX (MIN (width / board.n_columns, height / board.n_rows), 1);

  /* Whole pixels keep the squares crisp, where rounding costs little room. */
  board.pitch = pitch >= 16 ? floor (pitch) : pitch;
  board.bounds.width = board.n_columns * board.pitch;
  board.bounds.height = board.n_rows * board.pitch;
  board.bounds.x = round ((layout->width - board.bounds.width) / 2);
  board.bounds.y = floor ((height - board.bounds.height) / 2 + EDGE_HEIGHT * board.unit);
  board.bottom = board.bounds.y + board.bounds.height + EDGE_HEIGHT * board.unit;
  return board;
}

double
nim_chessboard_least_height (const NimScene *scene, double width, double em)
{
  guint n_rows = count_along (scene, 1);
  double roomy = (double) (scene->in_sum ? ROOMY_SIDE_IN_SUM : ROOMY_SIDE) / n_rows;
  double pitch = MIN (CLAMP (roomy, LEAST_PITCH, LEGIBLE_PITCH) * em,
                      (width - 2 * SIDE_MARGIN * em) / count_along (scene, 0));

  return n_rows * MAX (pitch, 1) + height_of_text (scene, em);
}

NimRect
nim_chessboard_place (const NimChessboard *board, NimSquare square)
{
  return (NimRect){ board->bounds.x + (double) square.column * board->pitch,
                    board->bounds.y + (double) (board->n_rows - 1 - square.row) * board->pitch,
                    board->pitch, board->pitch };
}

static void
draw_squares (NimLayout *layout, const NimChessboard *board)
{
  nim_layout_add (layout, NIM_SHAPE_CAPSULE, nim_shape_name (NIM_ROLE_GROUP, 0, 0, 0),
                  NIM_INK_PLAIN, nim_rect_grow (board->bounds, MAX (board->unit / 24, 0.5)))
      ->corner = board->unit / 10;
  for (guint row = 0; row < board->n_rows; row++)
    for (guint column = 1 - row % 2; column < board->n_columns; column += 2)
      nim_layout_add (layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_TILE, 0, column, row),
                      NIM_INK_PLAIN, nim_chessboard_place (board, (NimSquare){ column, row }))
          ->opacity = LIGHT_SQUARE;
}

/* Beside square @index of the edge of @heap. */
static NimRect
find_label (const NimChessboard *board, guint heap, double index)
{
  NimRect bounds = board->bounds;
  double along = (index + 0.5) * board->pitch;
  double width = (SIDE_MARGIN - 0.15) * board->unit, height = 1.2 * board->unit;

  if (heap == 0)
    return nim_rect_around (bounds.x + along, bounds.y + bounds.height + 0.8 * board->unit, width,
                            height);
  return nim_rect_around (bounds.x - 0.85 * board->unit, bounds.y + bounds.height - along, width,
                          height);
}

/* Where the squares are small, only round numbers are shown, and they make way for @noted. */
static void
number_edge (NimLayout *layout, const NimChessboard *board, guint heap, NimCount noted, NimInk ink)
{
  guint count = heap == 0 ? board->n_columns : board->n_rows;
  double size = MAX (NUMBER_SIZE * board->unit, layout->least_text);
  double apart = (heap == 0 && count > 10 ? 1.5 : 1.15) * size / board->pitch;
  guint stride = apart <= 1 ? 1 : apart <= 2 ? 2 : apart <= 5 ? 5 : 10;

  for (guint i = 0; i < count; i++)
    if (i == noted || (i % stride == 0 && fabs (i - (double) noted) >= apart))
      nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_CAPTION, heap, i, 0),
                           i == noted ? ink : NIM_INK_DIM, find_label (board, heap, i), size, "%u",
                           i)
          ->bold = i == noted;
}

static void
draw_edge (NimLayout *layout, const NimChessboard *board, guint heap, NimCount noted, NimInk ink)
{
  const NimScene *scene = layout->scene;
  double end = (heap == 0 ? board->n_columns : board->n_rows) - 0.5;
  NimRect letter = find_label (board, heap, end + 0.85 * board->unit / board->pitch);

  number_edge (layout, board, heap, noted, ink);
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_LETTER, heap, 0, 0),
                       scene->spotlight.heaps >> heap & 1 ? NIM_INK_CHOSEN : NIM_INK_PLAIN, letter,
                       board->unit, "%s", nim_name_heap (scene->position, heap).text);
  layout->picture->rows[heap] =
      nim_rect_grow (nim_rect_union (find_label (board, heap, 0), letter), 0.15 * board->unit);
}

void
nim_chessboard_draw (NimLayout *layout, const NimChessboard *board, NimSquare noted, NimInk ink)
{
  draw_squares (layout, board);
  draw_edge (layout, board, 0, noted.column, ink);
  draw_edge (layout, board, 1, noted.row, ink);
}
