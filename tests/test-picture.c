/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "blend.h"
#include "layout.h"
#include "legal-moves.h"
#include "notation.h"
#include "paint.h"
#include "support.h"
#include "views.h"

#define EM 14.7

static const NimSpotlight all_aids = { .columns = NIM_ALL_COLUMNS };

static NimPicture *
draw (const char *text, NimView view, NimSpotlight spotlight)
{
  g_autoptr (NimPosition) position = position_from_text (text);
  NimScene scene = { position, position, view, spotlight, TRUE };

  return nim_scene_draw (&scene, 700, 500, EM);
}

static guint
count_shapes (const NimPicture *picture, NimShapeKind kind, NimInk ink)
{
  guint count = 0;
  for (guint i = 0; i < picture->shapes->len; i++)
    count +=
        nim_picture_shape (picture, i)->kind == kind && nim_picture_shape (picture, i)->ink == ink;
  return count;
}

static const NimShape *
find_shape (const NimPicture *picture, NimRole role, guint heap, guint cell)
{
  for (guint i = 0; i < picture->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (picture, i);
      if (shape->name.role == role && shape->name.heap == heap && shape->name.cell == cell)
        return shape;
    }
  return NULL;
}

static gboolean
overlap (NimRect a, NimRect b)
{
  const double slack = 0.01;

  return a.x + slack < b.x + b.width && b.x + slack < a.x + a.width && a.y + slack < b.y + b.height
         && b.y + slack < a.y + a.height;
}

static void
check_layout (const NimScene *scene, double width, double height, double em)
{
  g_autoptr (NimPicture) picture = nim_scene_draw (scene, width, height, em);
  g_autoptr (GArray) outlines = g_array_new (FALSE, FALSE, sizeof (NimRect));
  NimCount stones[NIM_BOARD_MAX_HEAPS] = { 0 };

  for (guint i = 0; i < picture->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (picture, i);
      NimRect box = shape->box;

      g_assert_true (box.width > 0 && box.height > 0);
      g_assert_true (box.x > -1 && box.x + box.width < width + 1);
      g_assert_true (box.y > -1 && box.y + box.height < height + 1);
      stones[shape->name.heap] += shape->kind == NIM_SHAPE_STONE;
      if (shape->kind == NIM_SHAPE_STONE && shape->opacity > 0)
        g_assert_cmpfloat (box.width, >=, 4);
      if (shape->name.role == NIM_ROLE_TILE)
        g_assert_cmpfloat (box.width, >=, em);
      if (shape->kind == NIM_SHAPE_CAPSULE || shape->kind == NIM_SHAPE_BAG
          || shape->kind == NIM_SHAPE_TOKEN)
        g_array_append_val (outlines, box);
    }

  /* Every view holds the same stones. */
  for (guint heap = 0; heap < scene->position->n_heaps && !scene->position->game->is_track; heap++)
    g_assert_cmpuint (stones[heap], ==,
                      scene->position->heaps[heap]
                          + nim_move_action (scene->spotlight.move, heap).add);

  for (guint i = 0; i < outlines->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (
          overlap (g_array_index (outlines, NimRect, i), g_array_index (outlines, NimRect, j)));

  for (guint i = 0; i < picture->hits->len; i += 7)
    {
      const NimHit *hit = nim_picture_hit (picture, i);
      NimRect target = hit->outline.width > 0 && !nim_position_setting (scene->position, "lockstep")
                           ? hit->outline
                           : hit->area;
      g_assert_true (
          nim_picture_hit_at (picture, nim_rect_centre_x (target), nim_rect_centre_y (target))
          == hit);
    }
}

static void
check_at_every_size (const NimPosition *position, NimMove move)
{
  static const double sizes[][3] = {
    { 340, 0, EM },  { 336, 0, 1.3 * EM },     { 660, 520, EM },
    { 1500, 0, EM }, { 2800, 1800, 2.3 * EM },
  };

  g_autofree char *text = nim_position_to_text (position);

  g_test_message ("%s", text);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (NimView view = 0; view < NIM_N_VIEWS; view++)
      {
        NimScene scene = {
          position, position, view, { .columns = NIM_ALL_COLUMNS, .move = move }, TRUE
        };
        double least = nim_scene_least_height (&scene, sizes[i][0], sizes[i][2]);

        check_layout (&scene, sizes[i][0], MAX (sizes[i][1], least), sizes[i][2]);
      }
}

static void
test_extremes_fit (void)
{
  static const char *const boards[] = {
    "1",
    "0",
    "255",
    "255 max=1",
    "255 max=127",
    "255 max=254",
    "3 max=1000000",
    "255 255 max=254",
    "1 0 0 0 0 0 0 0 0 0 0 0",
    "255 255 255 255 255 255 255 255 255 255 255 255",
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (boards[i]);

      check_at_every_size (position, NIM_NO_MOVE);
    }
}

static void
test_random_boards_fit (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (360);

  for (guint i = 0; i < 150; i++)
    {
      NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };
      guint n_heaps = (guint) g_rand_int_range (dice, 1, i % 2 ? 4 : 13);
      int most = 1 << g_rand_int_range (dice, 2, 9);
      int max = i % 3 ? 0 : g_rand_int_range (dice, 1, most);
      g_autoptr (NimPosition) model =
          position_from_game ((BruteGame){ 1, .max = max, .misere = i % 5 == 0 });

      for (guint heap = 0; heap < n_heaps; heap++)
        heaps[heap] = (NimCount) g_rand_int_range (dice, heap == 0, most);

      g_autoptr (NimPosition) position = nim_position_with_heaps (model, heaps, n_heaps);
      int take = g_rand_int_range (dice, 1, MIN ((int) heaps[0], max ? max : most) + 1);
      check_at_every_size (position, nim_move_take (0, (NimCount) take));
    }
}

static void
test_every_game_fits (void)
{
  static const char *const boards[] = {
    "6 9",
    "255 100",
    "2 2 misere",
    "10 take=1,3,4",
    "44 take=2,5,7",
    "255 take=2,4,7",
    "3 take=1,1000",
    "10 14 take=1,3,4",
    "255 1 90 take=34,98,111,121,221",
    "255 255 255 255 255 255 255 255 255 255 255 255 take=1,2,3,4,5,6,7,8,9",
    "count=1",
    "count=21 misere",
    "count=255 max=1",
    "count=255 at=100 max=1000",
    "count=100 max=10",
    "count=255 take=1,3,4 players=40",
    "count=21 players=3",
    "9 5 8 lockstep",
    "255 1 2 3 4 5 6 7 8 9 10 254 lockstep max=3",
    "0 4 lockstep take=2",
    "3 4 5 adds=2",
    "0 1 adds=1/0 grow=254",
    "6 max=3 adds=1",
    "5 9 max=3 adds=2",
    "3 4 5 6 reach=2",
    "1 1 1 1 reach=2 misere",
    "7 7 7 7 reach=2 adds=2 grow=3",
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (boards[i]);

      check_at_every_size (position, nim_nth_move (position, 0));
      check_at_every_size (position, nim_nth_move (position, nim_count_moves (position) / 3));
      check_at_every_size (position, nim_nth_move (position, nim_count_moves (position) - 1));
    }
}

/* The marks on the track and the strip are statements too. */
static void
check_marks (BruteGame game)
{
  if (!game.goal
      && !(game.takes && game.n_heaps == 1 && !game.lockstep && !game.grow && !game.more_reach))
    return;

  g_autoptr (NimPosition) position = position_from_game (game);
  g_autoptr (NimPicture) picture =
      nim_scene_draw (&(NimScene){ position, position, NIM_VIEW_GROUPS, all_aids }, 700, 500, EM);

  for (int number = game.goal ? 1 : 0; number <= (game.goal ? game.goal : game.heaps[0]); number++)
    {
      const NimShape *tile = find_shape (picture, NIM_ROLE_TILE, 0, (guint) number);
      BruteGame there = game;

      there.heaps[0] = game.goal ? game.goal - number : number;
      g_assert_cmpint (tile->ink == NIM_INK_KEY, ==, brute_last_mover_wins (there));
    }
}

static void
test_marks_are_true (void)
{
  for_each_variant (1, check_marks);
}

static void
test_key_numbers_line_up (void)
{
  g_autoptr (NimPicture) picture = draw ("count=27 max=6", NIM_VIEW_STONES, all_aids);

  for (guint number = 13; number <= 27; number += 7)
    g_assert_cmpfloat_with_epsilon (find_shape (picture, NIM_ROLE_TILE, 0, number)->box.x,
                                    find_shape (picture, NIM_ROLE_TILE, 0, 6)->box.x, 0.01);
}

static void
test_clicking_leftover_previews_winning_move (void)
{
  g_autoptr (NimPicture) before = draw ("3 4 5", NIM_VIEW_GROUPS, all_aids);
  const NimShape *leftover = find_shape (before, NIM_ROLE_GROUP, 0, 2);

  g_assert_cmpint (leftover->ink, ==, NIM_INK_LEFTOVER);
  g_assert_cmpstr (find_shape (before, NIM_ROLE_CAPTION, 0, 2)->text, ==, "left over");
  g_assert_cmpstr (find_shape (before, NIM_ROLE_TOTAL, 0, 0)->text, ==, "2");

  double x = nim_rect_centre_x (leftover->box);
  double y = nim_rect_centre_y (leftover->box);
  const NimHit *hit = nim_picture_hit_at (before, x, y);
  NimSpotlight chosen = { .columns = NIM_ALL_COLUMNS,
                          .move = nim_move_take (hit->heap, hit->amount) };
  g_autoptr (NimPicture) after = draw ("3 4 5", NIM_VIEW_GROUPS, chosen);

  g_assert_cmpstr (find_shape (after, NIM_ROLE_SIZE, 0, 0)->text, ==, "1");
  g_assert_cmpstr (find_shape (after, NIM_ROLE_TOTAL, 0, 0)->text, ==, "0");
  g_assert_cmpuint (count_shapes (after, NIM_SHAPE_STONE, NIM_INK_CHOSEN), ==, 2);
  g_assert_cmpuint (count_shapes (after, NIM_SHAPE_CAPSULE, NIM_INK_LEFTOVER), ==, 0);
  /* The second click lands on the same choice. */
  g_assert_cmpuint (nim_picture_hit_at (after, x, y)->amount, ==, 2);
}

static void
test_nothing_given_away (void)
{
  static const char *const boards[] = {
    "3 4 5",         "10 max=3",         "5 2 max=3", "1 1 misere",         "3 6",
    "10 take=1,3,4", "10 14 take=1,3,4", "count=21",  "count=21 players=3", "9 5 8 lockstep",
    "3 4 5 adds=1",  "3 4 5 reach=2"
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    for (NimView view = 0; view < NIM_N_VIEWS; view++)
      {
        g_autoptr (NimPosition) position = position_from_text (boards[i]);
        g_autoptr (NimPicture) picture = draw (boards[i], view, (NimSpotlight){ 0 });
        g_autofree char *spoken = nim_scene_describe (&(NimScene){ position, position, view });

        for (NimShapeKind kind = 0; kind < NIM_N_SHAPE_KINDS; kind++)
          g_assert_cmpuint (count_shapes (picture, kind, NIM_INK_LEFTOVER)
                                + count_shapes (picture, kind, NIM_INK_KEY),
                            ==, 0);
        g_assert_cmpuint (count_shapes (picture, NIM_SHAPE_LINE, NIM_INK_PLAIN), ==, 0);
        g_assert_false (
            g_regex_match_simple ("partner|twin|wins|loses|key|safe|left over", spoken, 0, 0));
      }
}

static NimScene
cover (const NimPosition *position, const NimPosition *start, NimView view, guint heap)
{
  NimSpotlight spotlight = { .columns = NIM_ALL_COLUMNS,
                             .emphasis = NIM_HEAP_COVERED,
                             .heaps = 1U << heap };
  return (NimScene){ position, start, view, spotlight, TRUE };
}

/* To the eye, the pointer and a screen reader. */
static void
assert_alike (const NimScene *a, const NimScene *b)
{
  g_autoptr (NimPicture) first = nim_scene_draw (a, 700, 500, EM);
  g_autoptr (NimPicture) second = nim_scene_draw (b, 700, 500, EM);
  g_autofree char *first_words = nim_scene_describe (a);
  g_autofree char *second_words = nim_scene_describe (b);

  g_assert_cmpuint (count_shapes (first, NIM_SHAPE_COVER, NIM_INK_PLAIN), ==, 1);
  g_assert_true (nim_picture_same_shapes (first, second));
  g_assert_cmpuint (first->hits->len, ==, second->hits->len);
  g_assert_cmpstr (first_words, ==, second_words);
}

static void
test_cover_hides_its_heap (void)
{
  static const char *const boards[] = { "3 7 6",        "5 7",          "6 7 5 max=2",
                                        "3 7 5 misere", "3 7 5 adds=1", "3 7 5 6 reach=2" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    for (NimView view = 0; view < NIM_N_VIEWS; view++)
      for (NimCount take = 1; take <= 7; take++)
        {
          g_autoptr (NimPosition) start = position_from_text (boards[i]);
          NimCount heaps[NIM_BOARD_MAX_HEAPS];

          memcpy (heaps, start->heaps, start->n_heaps * sizeof *heaps);
          heaps[1] -= take;

          g_autoptr (NimPosition) less = nim_position_with_heaps (start, heaps, start->n_heaps);
          NimScene whole = cover (start, start, view, 1);
          NimScene smaller = cover (less, start, view, 1);

          assert_alike (&whole, &smaller);

          /* A task starts on the covered heap, which must not set the scale either. */
          smaller.start = less;
          whole.workings = smaller.workings = (NimWorkings){ .covers = TRUE, .covered_heap = 1 };
          if (i < 2)
            assert_alike (&whole, &smaller);
        }
}

static void
test_totals_read_true (void)
{
  g_autoptr (NimPosition) position = position_from_text ("8 10");
  g_autoptr (NimPicture) summed = draw ("8 10", NIM_VIEW_GROUPS, all_aids);
  g_autoptr (NimPicture) plain =
      nim_scene_draw (&(NimScene){ position, position, NIM_VIEW_GROUPS, all_aids }, 700, 500, EM);
  static const struct
  {
    guint size;
    const char *figure, *alone;
  } columns[] = { { 8, "0", "paired" }, { 4, "0", "none" }, { 2, "2", "left over" } };

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      guint size = columns[i].size;

      g_assert_cmpstr (find_shape (summed, NIM_ROLE_TOTAL, 0, size)->text, ==, columns[i].figure);
      g_assert_cmpstr (find_shape (summed, NIM_ROLE_CAPTION, 0, size)->text, ==, "left over");
      g_assert_null (find_shape (plain, NIM_ROLE_TOTAL, 0, size));
      g_assert_cmpstr (find_shape (plain, NIM_ROLE_CAPTION, 0, size)->text, ==, columns[i].alone);
    }
}

static void
test_read_out (void)
{
  g_autoptr (NimPosition) position = position_from_text ("3 1");
  NimScene scene = { position, position, NIM_VIEW_GROUPS, all_aids };
  g_autofree char *groups = nim_scene_describe (&scene);

  assert_contains (
      groups,
      "Heap A, 3 stones. Groups: 2 + 1.\nHeap B, 1 stone. Groups: 1.\nA group of 2 has no partner.");

  scene = (NimScene){ position, position, NIM_VIEW_DIGITS, .workings.hides_sizes = TRUE };
  g_autofree char *digits = nim_scene_describe (&scene);
  g_assert_cmpstr (digits, ==, "Heap A. 2s: 1. 1s: 1.\nHeap B. 2s: 0. 1s: 1.");
}

static guint
count_visible_stones (const NimPicture *picture)
{
  guint count = 0;
  for (guint i = 0; i < picture->shapes->len; i++)
    count += nim_picture_shape (picture, i)->kind == NIM_SHAPE_STONE
             && nim_picture_shape (picture, i)->opacity > 0.99;
  return count;
}

static void
test_same_stones_slide (void)
{
  g_autoptr (NimPicture) stones = draw ("3 4 5", NIM_VIEW_STONES, all_aids);
  g_autoptr (NimPicture) groups = draw ("3 4 5", NIM_VIEW_GROUPS, all_aids);
  g_autoptr (NimBlend) blend = nim_blend_new (stones, groups, NULL);
  g_autoptr (NimPicture) halfway = nim_blend_frame (blend, 0.5);
  double from = find_shape (stones, NIM_ROLE_ROW_STONE, 1, 0)->box.x;
  double to = find_shape (groups, NIM_ROLE_GROUP_STONE, 1, 4)->box.x;

  g_assert_cmpfloat (fabs (from - to), >, 10);
  g_assert_cmpfloat_with_epsilon (find_shape (halfway, NIM_ROLE_GROUP_STONE, 1, 4)->box.x,
                                  (from + to) / 2, 0.01);

  /* Turning back halfway loses none of them. */
  g_autoptr (NimBlend) back = nim_blend_new (halfway, stones, NULL);
  g_autoptr (NimPicture) end = nim_blend_frame (back, 1);
  g_assert_cmpuint (count_visible_stones (end), ==, 12);
}

static guint32
paint_and_sample (const NimPicture *picture, const NimPalette *palette, NimRect box)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 700, 500);
  cairo_t *cr = cairo_create (surface);
  PangoContext *fonts = pango_cairo_create_context (cr);

  nim_paint (cr, picture, palette, fonts);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  guint32 pixel = pixels[700 * (int) nim_rect_centre_y (box) + (int) nim_rect_centre_x (box)];
  g_object_unref (fonts);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixel;
}

static void
test_stones_stand_out (void)
{
  g_autoptr (NimPicture) picture = draw ("3 4 5", NIM_VIEW_GROUPS, all_aids);
  NimRect stone = find_shape (picture, NIM_ROLE_GROUP_STONE, 1, 4)->box;

  for (int style = 0; style < 4; style++)
    {
      gboolean dark = style % 2;
      NimPalette palette = nim_palette_new ((NimColour){ dark, dark, dark }, (NimColour){ 0, 0, 1 },
                                            dark, style / 2);
      double green = (paint_and_sample (picture, &palette, stone) >> 8 & 0xff) / 255.0;

      g_assert_cmpfloat (fabs (green - palette.background.green), >, 0.5);
    }
}

static cairo_surface_t *
paint_image (const NimPicture *picture, const NimPalette *palette, cairo_format_t format, int scale)
{
  g_autoptr (PangoContext) fonts =
      pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_surface_t *image = cairo_image_surface_create (format, 700 * scale, 500 * scale);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, scale, scale);
  nim_paint (cr, picture, palette, fonts);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static cairo_surface_t *
paint_at_scale (const NimPicture *picture, int scale, gboolean on_screen)
{
  NimPalette palette = nim_palette_new ((NimColour){ 0 }, (NimColour){ 0 }, FALSE, FALSE);

  palette.screen_scale = on_screen ? scale : 0;
  return paint_image (picture, &palette, CAIRO_FORMAT_A8, scale);
}

static void
test_tiny_stones_look_like_circles (void)
{
  g_autoptr (NimPicture) picture =
      draw ("255 254 1 200 99 255 255 255 255 255 255 7", NIM_VIEW_STONES, (NimSpotlight){ 0 });

  for (int scale = 1; scale <= 2; scale++)
    {
      cairo_surface_t *quick = paint_at_scale (picture, scale, TRUE);
      cairo_surface_t *exact = paint_at_scale (picture, scale, FALSE);
      int worst = 0;

      for (int i = 0; i < cairo_image_surface_get_stride (exact) * 500 * scale; i++)
        worst = MAX (worst, abs (cairo_image_surface_get_data (quick)[i]
                                 - cairo_image_surface_get_data (exact)[i]));
      /* No difference at all would mean that these stones were not drawn as tiny ones. */
      g_assert_cmpint (worst, >, 0);
      g_assert_cmpint (worst, <, 48);
      cairo_surface_destroy (quick);
      cairo_surface_destroy (exact);
    }
}

static cairo_surface_t *
paint_on_table (const NimPicture *picture, int scale, gboolean in_motion)
{
  NimPalette palette = nim_palette_of_table (FALSE);

  palette.screen_scale = scale;
  palette.in_motion = in_motion;
  return paint_image (picture, &palette, CAIRO_FORMAT_ARGB32, scale);
}

/* The share of its paint that differs. */
static double
compare_with_motion (const NimPicture *picture, int scale)
{
  cairo_surface_t *quick = paint_on_table (picture, scale, TRUE);
  cairo_surface_t *exact = paint_on_table (picture, scale, FALSE);
  double difference = 0, paint = 0;

  for (int i = 0; i < cairo_image_surface_get_stride (exact) * 500 * scale; i++)
    {
      paint += cairo_image_surface_get_data (exact)[i];
      difference +=
          abs (cairo_image_surface_get_data (quick)[i] - cairo_image_surface_get_data (exact)[i]);
    }
  cairo_surface_destroy (quick);
  cairo_surface_destroy (exact);
  return difference / paint;
}

/* Or what stands still would flicker when something else moves. */
static void
test_motion_shifts_nothing (void)
{
  static const char *const crowds[] = { "255 254 1 200 99 255 255 255 255 255 255 7",
                                        "20 20 wythoff" };

  for (guint i = 0; i < 4 * G_N_ELEMENTS (crowds); i++)
    {
      int scale = 1 + (int) i % 2;
      g_autoptr (NimPicture) picture = draw (crowds[i / 4], i / 2 % 2, all_aids);
      double share = compare_with_motion (picture, scale);

      g_test_message ("%s: %f", crowds[i / 4], share);
      g_assert_cmpfloat (share, >, 0);
      g_assert_cmpfloat (share, <, 0.03);

      for (guint j = 0; j < picture->shapes->len; j++)
        if (nim_picture_shape (picture, j)->kind != NIM_SHAPE_TEXT
            || nim_picture_shape (picture, j)->tagged)
          g_array_index (picture->shapes, NimShape, j).opacity = 0;
      g_assert_cmpfloat (compare_with_motion (picture, scale), <, 0.001);
    }
}

static void
check_extent (const NimPicture *picture)
{
  NimRect extent = nim_picture_extent (picture);
  cairo_surface_t *image = paint_on_table (picture, 1, FALSE);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);

  for (int y = 0; y < 500; y++)
    for (int x = 0; x < 700; x++)
      if (pixels[700 * y + x])
        g_assert_true (overlap (extent, (NimRect){ x, y, 1, 1 }));
  cairo_surface_destroy (image);
}

/* The window paints no more of a board than this. */
static void
test_extent_holds_all_paint (void)
{
  static const char *const boards[] = {
    "3 4 5",
    "1 1 4 misere",
    "14 take=1,3,4",
    "count=21 at=5",
    "2 4 adds=1 grow=2",
    "2 5 9 slide",
    "3 4 8 10 turtles",
    "5 7 kayles",
    "7 grundy",
    "4 6 wythoff",
    "4 4 3 chomp",
    "20 fibonacci",
    "2 5 9 nimble",
    "3 + 7 kayles + 10 max=3",
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (boards); i++)
    {
      NimSpotlight spotlight = i % 2 ? all_aids : (NimSpotlight){ 0 };
      g_autoptr (NimPicture) first = draw (boards[i / 2], NIM_VIEW_STONES, spotlight);
      g_autoptr (NimPicture) second = draw (boards[i / 2], NIM_VIEW_GROUPS, spotlight);
      g_autoptr (NimBlend) blend = nim_blend_new (first, second, NULL);
      g_autoptr (NimPicture) between = nim_blend_frame (blend, 0.4);

      g_test_message ("%s", boards[i / 2]);
      check_extent (first);
      check_extent (second);
      check_extent (between);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/extremes-fit", test_extremes_fit);
  g_test_add_func ("/picture/random-boards-fit", test_random_boards_fit);
  g_test_add_func ("/picture/every-game-fits", test_every_game_fits);
  g_test_add_func ("/picture/marks-are-true", test_marks_are_true);
  g_test_add_func ("/picture/key-numbers-line-up", test_key_numbers_line_up);
  g_test_add_func ("/picture/clicking-leftover", test_clicking_leftover_previews_winning_move);
  g_test_add_func ("/picture/nothing-given-away", test_nothing_given_away);
  g_test_add_func ("/picture/cover-hides-its-heap", test_cover_hides_its_heap);
  g_test_add_func ("/picture/totals-read-true", test_totals_read_true);
  g_test_add_func ("/picture/motion-shifts-nothing", test_motion_shifts_nothing);
  g_test_add_func ("/picture/extent-holds-all-paint", test_extent_holds_all_paint);
  g_test_add_func ("/picture/read-out", test_read_out);
  g_test_add_func ("/picture/same-stones-slide", test_same_stones_slide);
  g_test_add_func ("/picture/stones-stand-out", test_stones_stand_out);
  g_test_add_func ("/picture/tiny-stones-look-like-circles", test_tiny_stones_look_like_circles);
  return g_test_run ();
}
