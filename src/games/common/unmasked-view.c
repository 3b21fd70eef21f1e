/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unmasked-view.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "notation.h"
#include "phrases.h"
#include "rows.h"
#include "views.h"

/* The scene's pieces as a game of plain Nim. */
typedef struct
{
  NimPiece pieces[NIM_MOST_ROWS];
  NimPosition *heaps;
  NimScene scene;
} Unmasked;

static void
clear_unmasked (Unmasked *unmasked)
{
  nim_position_unref (unmasked->heaps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Unmasked, clear_unmasked)

static gboolean
knows_values (const NimPosition *position)
{
  NimTraits traits = nim_traits (position);

  return !position->misere && traits.has_value
         && (!traits.searched || nim_position_get_solution (position));
}

static gboolean
holds (NimPiece piece, guint heap)
{
  return heap >= piece.first && heap < piece.first + piece.n_heaps;
}

gboolean
nim_scene_shows_values (const NimScene *scene)
{
  return scene->spotlight.columns == NIM_ALL_COLUMNS && knows_values (scene->position);
}

NimCount
nim_scene_piece_value (const NimScene *scene, guint heap)
{
  NimPiece piece = nim_piece_at (scene->position, heap);
  NimMove move = scene->spotlight.move;

  return nim_move_exists (move) && holds (piece, move.actions[0].heap)
             ? nim_value_after (scene->position, move)
             : piece.value;
}

/* A Nim heap cannot be shown growing, so one that the move raises is drawn as it will be, and lit.
 */
static void
unmask (const NimScene *real, Unmasked *unmasked)
{
  NimCount sizes[NIM_MOST_ROWS] = { 0 };
  NimSpotlight spotlight = real->spotlight;
  gboolean is_loose = spotlight.columns == NIM_NO_COLUMNS_YET;
  guint count = 0;

  spotlight.heaps = 0;
  spotlight.move = NIM_NO_MOVE;
  for (guint heap = 0; heap < real->position->n_heaps; count++)
    {
      NimPiece piece = unmasked->pieces[count] = nim_piece_at (real->position, heap);
      NimCount left = MIN (nim_scene_piece_value (real, heap), NIM_BOARD_MAX_STONES);

      sizes[count] = MAX (piece.value, left);
      if (left < piece.value)
        spotlight.move = nim_move_take (count, piece.value - left);
      if (left > piece.value)
        spotlight.emphasis = NIM_HEAP_LIT;
      for (; holds (piece, heap); heap++)
        if (left > piece.value || (real->spotlight.heaps >> heap & 1))
          spotlight.heaps |= 1ULL << count;
    }
  spotlight.columns = is_loose ? 0 : spotlight.columns;
  unmasked->heaps = nim_position_from_heaps (sizes, count);
  unmasked->scene = (NimScene){
    unmasked->heaps,
    unmasked->heaps,
    is_loose ? NIM_VIEW_STONES : NIM_VIEW_GROUPS,
    spotlight,
    real->names_nim_sum,
    .on_screen = real->on_screen,
    .inset = real->inset,
    .projected = real->projected,
  };
}

static void
rename_shape (const NimLayout *layout, const Unmasked *unmasked, NimShape *shape)
{
  NimPiece piece = unmasked->pieces[shape->name.heap];

  if (shape->kind == NIM_SHAPE_STONE)
    shape->name.heap = (guint8) piece.first;
  if (shape->name.role == NIM_ROLE_LETTER)
    {
      g_autofree char *name = nim_phrase_piece (layout->scene->position, piece);

      shape->text = g_intern_string (name);
    }
}

static void
draw (NimLayout *layout)
{
  g_auto (Unmasked) unmasked = { 0 };

  unmask (layout->scene, &unmasked);

  g_autoptr (NimPicture) heaps = nim_scene_draw (&unmasked.scene, layout->width, layout->height,
                                                 MAX (layout->em, layout->least_text));
  for (guint i = 0; i < heaps->shapes->len; i++)
    {
      NimShape shape = *nim_picture_shape (heaps, i);

      rename_shape (layout, &unmasked, &shape);
      g_array_append_val (layout->picture->shapes, shape);
    }
  for (guint i = 0; i < heaps->hits->len && !layout->scene->workings.editable; i++)
    {
      NimHit hit = *nim_picture_hit (heaps, i);

      hit.heap = unmasked.pieces[hit.heap].first;
      hit.unmasked = TRUE;
      nim_layout_add_hit (layout, hit);
    }
  for (guint row = 0; row < unmasked.heaps->n_heaps; row++)
    for (guint i = 0; i < unmasked.pieces[row].n_heaps; i++)
      layout->picture->rows[unmasked.pieces[row].first + i] = heaps->rows[row];
}

static double
least_height (const NimScene *scene, double width, double em)
{
  g_auto (Unmasked) unmasked = { 0 };

  unmask (scene, &unmasked);
  return nim_scene_least_height (&unmasked.scene, width, em);
}

static void
describe_heap (GString *text, const NimScene *scene, guint heap)
{
  NimPiece piece = nim_piece_at (scene->position, heap);
  g_autofree char *name = nim_phrase_piece (scene->position, piece);
  g_autofree char *groups = nim_phrase_groups (piece.value);

  /* Translators: %s is a letter, or a range of letters such as C–E. */
  nim_text_add_sentence (text, _ ("Hidden heap %s is %llu."), name, piece.value);
  if (piece.value > 0 && scene->view != NIM_VIEW_STONES)
    nim_text_add_sentence (text, _ ("Groups: %s."), groups);
}

void
nim_describe_piece (GString *text, const NimScene *scene, guint heap)
{
  if (nim_scene_shows_values (scene))
    describe_heap (text, scene, heap);
}

void
nim_describe_leftovers (GString *text, const NimScene *scene, const NimPosition *after)
{
  if (!knows_values (after) || nim_position_is_over (after))
    return;

  g_autofree char *leftovers =
      nim_claim_write (nim_claim_leftovers (nim_columns_tally (after).nim_sum, FALSE));
  nim_text_add_sentence (text, "%s", leftovers);
}

const NimViewer *
nim_unmasked_viewer (const NimPosition *position, NimView view)
{
  static const NimViewer viewer = {
    /* Translators: a view, which shows another game as the Nim heaps that are hidden in it. */
    N_ ("Unmasked"),
    N_ ("Choose a group to see a real move that takes it."),
    draw,
    least_height,
    describe_heap,
    nim_describe_leftovers,
  };

  return view == NIM_VIEW_GROUPS && knows_values (position)
                 && nim_count_pieces (position) <= NIM_MOST_ROWS
                 && nim_columns_tally (position).top <= NIM_BOARD_MAX_STONES
             ? &viewer
             : NULL;
}

void
nim_draw_hidden_stone (NimLayout *layout, NimPiece piece, NimCount index, NimRect place)
{
  nim_layout_add_stone (layout, nim_shape_name (NIM_ROLE_ROW_STONE, piece.first, 0, index),
                        NIM_INK_KEY, place);
}

void
nim_draw_hidden_heap (NimLayout *layout, NimPiece piece, NimRect box)
{
  NimCount count = nim_scene_piece_value (layout->scene, piece.first);
  double pitch = MIN (box.height, box.width / (double) MAX (count, 1));
  NimRect line = nim_rect_around (nim_rect_centre_x (box), nim_rect_centre_y (box),
                                  (double) count * pitch, pitch);

  for (NimCount i = 0; i < count; i++)
    nim_draw_hidden_stone (layout, piece, i,
                           (NimRect){ line.x + (double) i * pitch, line.y, pitch, pitch });
}

void
nim_draw_leftovers_legend (NimLayout *layout, double top)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (nim_scene_shows_values (layout->scene))
    nim_describe_leftovers (text, layout->scene, layout->after);
  if (text->len > 0)
    nim_layout_add_legend (
        layout, top, nim_columns_tally (layout->after).nim_sum ? NIM_INK_LEFTOVER : NIM_INK_KEY,
        text->str);
}
