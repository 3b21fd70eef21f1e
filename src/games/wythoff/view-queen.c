/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The queen on its board, with the squares that it can reach and the losing squares. */

#include "view-queen.h"

#include <glib/gi18n.h>

#include "chessboard.h"
#include "explainers.h"
#include "figurines.h"
#include "losing-squares.h"

/* In pitches. */
#define RING_WIDTH 0.84
#define DOT_WIDTH 0.17
#define LARGE_DOT_WIDTH 0.3

#define EARLIER_LINES 0.5 /* their opacity */

/* What tells apart the shapes on one square. */
typedef enum
{
  MARK_DOT,
  MARK_LANDING,
  MARK_RING,
  MARK_HOLE,
  MARK_ROW,
  MARK_COLUMN,
  MARK_DIAGONAL,
  MARK_LIT,
} Mark;

enum
{
  QUEEN_ID,
  FLAG_ID,
};

static NimShapeName
name_mark (Mark mark, NimSquare square)
{
  return nim_shape_name (NIM_ROLE_LINK, mark, square.column, square.row);
}

static NimRect
middle_of (NimRect place, double width)
{
  return nim_rect_grow (place, (width - place.width) / 2);
}

static NimShape *
add_disc (NimLayout *layout, NimShapeName name, NimInk ink, NimRect box)
{
  NimShape *disc = nim_layout_add (layout, NIM_SHAPE_BLOCK, name, ink, box);

  disc->corner = box.width / 2;
  return disc;
}

static gboolean
is_sweeping (const NimScene *scene)
{
  return scene->spotlight.columns == NIM_NO_COLUMNS_YET && !scene->position->misere;
}

static guint
count_pairs_on_board (const NimScene *scene)
{
  NimCount furthest = nim_chessboard_furthest (scene);

  return scene->position->misere || scene->in_sum
             ? 0
             : nim_count_losing_pairs ((NimSquare){ furthest, furthest });
}

static guint
count_marked_pairs (const NimScene *scene)
{
  return (guint) MIN (scene->spotlight.columns == NIM_ALL_COLUMNS ? NIM_ALL_MARKS
                                                                  : scene->spotlight.n_marked,
                      count_pairs_on_board (scene));
}

/* Through the squares that can reach @square. Lines that cannot be seen are kept, and are short
 * until the pair is marked, so that they grow out from its ring. */
static void
draw_lines (NimLayout *layout, const NimChessboard *board, NimSquare square, gboolean is_marked,
            double opacity)
{
  NimRect place = nim_chessboard_place (board, square);
  double x = nim_rect_centre_x (place), y = nim_rect_centre_y (place);
  double width = MAX (board->pitch / 16, 1.3), cut = G_SQRT2 * width;
  double radius = RING_WIDTH * board->pitch / 2, slant = radius / G_SQRT2;
  double right = is_marked ? board->bounds.x + board->bounds.width - x : board->pitch / 2;
  double up = is_marked ? y - board->bounds.y : board->pitch / 2;
  double rise = MIN (right, up) - slant;

  nim_layout_add (layout, NIM_SHAPE_BLOCK, name_mark (MARK_ROW, square), NIM_INK_KEY,
                  (NimRect){ x + radius, y - width / 2, right - radius, width })
      ->opacity = opacity;
  nim_layout_add (layout, NIM_SHAPE_BLOCK, name_mark (MARK_COLUMN, square), NIM_INK_KEY,
                  (NimRect){ x - width / 2, y - up, width, up - radius })
      ->opacity = opacity;

  NimShape *slash =
      nim_layout_add (layout, NIM_SHAPE_STONE, name_mark (MARK_DIAGONAL, square), NIM_INK_KEY,
                      (NimRect){ x + slant - cut / 2, y - slant - rise, rise + cut, rise });
  slash->figurine = &nim_figurine_slash;
  slash->opacity = opacity;
}

static void
draw_losing_square (NimLayout *layout, const NimChessboard *board, NimSquare square)
{
  guint n_marked = count_marked_pairs (layout->scene);
  NimCount gap = nim_square_gap (square);
  NimRect ring = middle_of (nim_chessboard_place (board, square), RING_WIDTH * board->pitch);
  double thickness = MIN (MAX (0.075 * board->pitch, 1.8), ring.width / 3);
  double opacity = gap + 1 == n_marked ? 1 : EARLIER_LINES;

  draw_lines (layout, board, square, gap < n_marked,
              gap < n_marked && is_sweeping (layout->scene) ? opacity : 0);
  if (gap >= n_marked)
    return;
  add_disc (layout, name_mark (MARK_RING, square), NIM_INK_KEY, ring);
  add_disc (layout, name_mark (MARK_HOLE, square), NIM_INK_PAPER, nim_rect_grow (ring, -thickness));
}

static void
draw_losing_squares (NimLayout *layout, const NimChessboard *board)
{
  for (guint gap = 0; gap < count_pairs_on_board (layout->scene); gap++)
    {
      draw_losing_square (layout, board, nim_losing_square (gap));
      if (gap > 0)
        draw_losing_square (layout, board, nim_square_mirror (nim_losing_square (gap)));
    }
  if (count_marked_pairs (layout->scene) > 0 && !layout->scene->inset)
    nim_layout_add_legend (layout, board->bottom, NIM_INK_DIM,
                           _ ("Rings mark the losing squares."));
}

/* A sum lights a game, and not a line in it. */
static gboolean
is_lit (const NimScene *scene, NimWay way)
{
  return scene->in_sum ? scene->spotlight.heaps != 0
                       : scene->spotlight.heaps == nim_way_heaps (way);
}

static void
draw_reach (NimLayout *layout, const NimChessboard *board, NimWay way)
{
  const NimScene *scene = layout->scene;
  NimAction chosen = scene->spotlight.move.actions[0];
  NimCount travelled = nim_queen_way (chosen) == way ? chosen.take : 0;

  for (NimCount distance = 1; distance <= nim_queen_range (scene->position, way); distance++)
    {
      NimSquare square = nim_queen_landing (scene->position, nim_queen_action (way, distance));
      NimRect place = nim_chessboard_place (board, square);
      gboolean stands_out = distance <= travelled || (chosen.take == 0 && is_lit (scene, way));
      double width = MAX ((stands_out ? LARGE_DOT_WIDTH : DOT_WIDTH) * board->pitch,
                          MIN (stands_out ? 4.5 : 2.5, board->pitch));
      gboolean is_flagged = square.column + square.row == 0;

      add_disc (layout, name_mark (MARK_DOT, square), stands_out ? NIM_INK_CHOSEN : NIM_INK_PLAIN,
                middle_of (place, width))
          ->opacity = is_flagged || (is_sweeping (scene) && !stands_out) ? 0
                      : stands_out                                       ? 1
                                                                         : 0.6;
      if (!scene->workings.editable)
        nim_layout_add_hit (layout, (NimHit){ place, nim_rect_grow (place, -board->pitch / 12),
                                              nim_queen_action (way, distance).heap, distance, way,
                                              .corner = 0.15 * board->pitch });
    }
}

/* A hit's amount is its column, and its index is its row. */
static void
offer_every_square (NimLayout *layout, const NimChessboard *board)
{
  for (guint row = 0; row < board->n_rows; row++)
    for (guint column = 0; column < board->n_columns; column++)
      {
        NimRect place = nim_chessboard_place (board, (NimSquare){ column, row });

        nim_layout_add_hit (layout, (NimHit){ place, nim_rect_grow (place, -board->pitch / 12), 0,
                                              column, row, .corner = 0.15 * board->pitch });
      }
}

static void
draw_frame (NimLayout *layout, const NimChessboard *board, Mark mark, NimRect box)
{
  nim_layout_add (layout, NIM_SHAPE_CAPSULE, name_mark (mark, (NimSquare){ 0 }), NIM_INK_CHOSEN,
                  box)
      ->corner = 0.15 * board->pitch;
}

/* On a board of small squares the queen outgrows its own, so that it can still be found. */
static void
draw_queen (NimLayout *layout, const NimChessboard *board)
{
  const NimScene *scene = layout->scene;
  NimRect place = nim_chessboard_place (board, nim_queen_square (scene->position));
  NimShape *queen = nim_layout_add_figurine (
      layout, &nim_figurine_queen, QUEEN_ID,
      nim_move_exists (scene->spotlight.move) ? NIM_INK_CHOSEN : NIM_INK_PLAIN,
      middle_of (place, MAX (0.8 * board->pitch, MIN (1.6 * board->pitch, 1.15 * board->unit))));

  queen->lift /= 3;
  queen->opacity = scene->workings.fills ? 0 : 1;
}

static void
draw_flag (NimLayout *layout, const NimChessboard *board)
{
  NimRect corner = nim_chessboard_place (board, (NimSquare){ 0 });

  nim_layout_add_figurine (layout, &nim_figurine_flag, FLAG_ID, NIM_INK_PLAIN,
                           middle_of (corner, 0.48 * board->pitch))
      ->opacity = nim_position_is_over (layout->scene->position) ? 0 : 1;
}

/* The learner is looking for the next losing square, in a column that is lit. */
static void
draw_question (NimLayout *layout, const NimChessboard *board)
{
  NimCount column = nim_losing_square (layout->scene->workings.n_marked).column;

  nim_chessboard_draw (layout, board, (NimSquare){ column, NIM_NO_NUMBER }, NIM_INK_CHOSEN);
  draw_frame (
      layout, board, MARK_LIT,
      nim_rect_union (nim_chessboard_place (board, (NimSquare){ column, 0 }),
                      nim_chessboard_place (board, (NimSquare){ column, board->n_rows - 1 })));
}

static void
draw (NimLayout *layout)
{
  const NimScene *scene = layout->scene;
  NimChessboard board = nim_chessboard_fit (layout);
  NimSquare landing = nim_queen_square (layout->after);
  gboolean moves = nim_move_exists (scene->spotlight.move);

  if (scene->workings.fills)
    draw_question (layout, &board);
  else
    nim_chessboard_draw (layout, &board, landing, moves ? NIM_INK_CHOSEN : NIM_INK_PLAIN);
  if (moves)
    draw_frame (layout, &board, MARK_LANDING, nim_chessboard_place (&board, landing));
  draw_losing_squares (layout, &board);
  for (NimWay way = 0; way < NIM_N_WAYS && !scene->workings.fills; way++)
    draw_reach (layout, &board, way);
  draw_flag (layout, &board);
  draw_queen (layout, &board);
  if (scene->workings.editable)
    offer_every_square (layout, &board);
}

/* The first edge speaks for the whole board. */
static void
describe_edge (GString *text, const NimScene *scene, guint heap)
{
  guint n_marked = count_marked_pairs (scene);

  if (heap > 0 || n_marked == 0)
    return;

  NimTerm rings = nim_losing_squares_term (0, n_marked);
  g_autoptr (GString) list = g_string_new (NULL);

  rings.write (list, &rings, scene->position);
  /* Translators: %s is one square or a list of them. */
  nim_text_add_sentence (text, _ ("Rings mark these losing squares, and their mirror images: %s."),
                         list->str);
}

static void
describe_aids (GString *text, const NimScene *scene, const NimPosition *after)
{
  g_autofree char *state =
      nim_claim_write (nim_claim_queen_square (after, nim_move_exists (scene->spotlight.move)));

  nim_text_add_sentence (text, "%s", state);
}

#define LABEL N_ ("Board")
#define PROMPT N_ ("Choose a square for the queen.")

const NimViewer nim_viewer_queen = {
  LABEL, PROMPT, draw, nim_chessboard_least_height, describe_edge, describe_aids,
};

const NimViewer nim_viewer_misere_queen = { LABEL, PROMPT, draw, nim_chessboard_least_height };
