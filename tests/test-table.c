/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table: its colours, what moves on it, and its thumbnails. */

#include <math.h>

#include "blend.h"
#include "course.h"
#include "layout.h"
#include "mastery.h"
#include "support.h"
#include "views.h"

static double
to_light (double level)
{
  return level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
}

static double
luminance (NimColour colour)
{
  return 0.2126 * to_light (colour.red) + 0.7152 * to_light (colour.green)
         + 0.0722 * to_light (colour.blue);
}

/* As WCAG 2 defines it. */
static double
contrast (NimColour light, NimColour dark)
{
  return (luminance (light) + 0.05) / (luminance (dark) + 0.05);
}

/* Small text, such as a column's heading, lies on the cloth. Chosen stones and sizes lie on trays.
 */
static void
test_contrast (void)
{
  for (int dark = 0; dark < 2; dark++)
    {
      NimPalette palette = nim_palette_of_table (dark);

      g_assert_cmpfloat (contrast (nim_colour_mix (palette.background, palette.foreground, 0.82),
                                   palette.background),
                         >=, 4.5);
      for (guint hue = 1; hue <= NIM_N_HUES; hue++)
        g_assert_cmpfloat (
            contrast (nim_palette_ink (&palette, NIM_INK_PLAIN, hue), palette.background), >=, 3);
      for (NimInk ink = 0; ink < NIM_INK_PAPER; ink++)
        g_assert_cmpfloat (
            contrast (nim_palette_ink (&palette, ink, 0), nim_palette_tray (&palette)), >=, 4.5);
    }
}

/* With no red or no green cones, what is left is how blue a colour is for its brightness. */
static double
blueness (NimColour colour)
{
  return to_light (colour.blue) / luminance (colour);
}

static void
test_neighbouring_columns_differ_without_red_and_green (void)
{
  NimPalette palette = nim_palette_of_table (FALSE);

  for (NimCount size = 1; size < 128; size *= 2)
    {
      double ratio =
          blueness (nim_palette_ink (&palette, NIM_INK_PLAIN, nim_hue_of_group (size)))
          / blueness (nim_palette_ink (&palette, NIM_INK_PLAIN, nim_hue_of_group (2 * size)));

      g_assert_cmpfloat (MAX (ratio, 1 / ratio), >, 1.8);
    }
}

static NimPicture *
draw (const NimPosition *position, const NimPosition *start, NimView view, NimMove move)
{
  return nim_scene_draw (&(NimScene){ position, start, view, { .move = move }, .on_screen = TRUE },
                         900, 500, 15);
}

static void
test_chosen_stones_lift_and_go_to_the_bowl (void)
{
  const NimRect bowl = { 20, -40, 15, 15 };
  NimMove move = nim_move_take (2, 2);
  g_autoptr (NimPosition) start = solved_position ("3 4 5");
  g_autoptr (NimPosition) after = nim_move_apply (start, move);
  g_autoptr (NimPicture) chosen = draw (start, start, NIM_VIEW_STONES, move);
  g_autoptr (NimPicture) taken = draw (after, start, NIM_VIEW_STONES, NIM_NO_MOVE);
  g_autoptr (NimBlend) blend = nim_blend_new (chosen, taken, &bowl);
  g_autoptr (NimPicture) end = nim_blend_frame (blend, 1);
  guint n_lifted = 0;
  guint n_in_bowl = 0;

  for (guint i = 0; i < chosen->shapes->len; i++)
    n_lifted += nim_picture_shape (chosen, i)->lift > 0;
  for (guint i = 0; i < end->shapes->len; i++)
    n_in_bowl += fabs (nim_picture_shape (end, i)->box.y - bowl.y) < 0.01;
  g_assert_cmpuint (n_lifted, ==, 2);
  g_assert_cmpuint (n_in_bowl, ==, 2);
}

static void
test_each_size_has_its_own_hue (void)
{
  g_autoptr (NimPosition) position = solved_position ("7 13");
  g_autoptr (NimPicture) picture = draw (position, position, NIM_VIEW_GROUPS, NIM_NO_MOVE);
  guint n_stones[5] = { 0 };

  for (guint i = 0; i < picture->shapes->len; i++)
    if (nim_picture_shape (picture, i)->kind == NIM_SHAPE_STONE)
      n_stones[nim_picture_shape (picture, i)->hue]++;
  g_assert_cmpmem (n_stones, sizeof n_stones, ((guint[]){ 0, 2, 2, 8, 8 }), sizeof n_stones);
}

static void
test_a_heap_of_21_wraps (void)
{
  g_autoptr (NimPosition) position = solved_position ("21 max=3");
  g_autoptr (NimPicture) picture = draw (position, position, NIM_VIEW_STONES, NIM_NO_MOVE);

  g_assert_cmpfloat (nim_picture_hit (picture, 1)->outline.width, >, 900.0 / 14);
}

static void
test_chosen_groups_stay_in_their_capsules (void)
{
  g_autoptr (NimPosition) start = solved_position ("3 4 5");
  g_autoptr (NimPicture) picture = draw (start, start, NIM_VIEW_GROUPS, nim_move_take (0, 3));

  for (guint i = 0; i < picture->shapes->len; i++)
    g_assert_cmpfloat (nim_picture_shape (picture, i)->lift, ==, 0);
}

static void
test_two_heaps_are_centred_in_the_editor (void)
{
  g_autoptr (NimPosition) position = solved_position ("4 7");
  NimScene scene = { position, position, .workings.editable = TRUE, .inset = TRUE };
  g_autoptr (NimPicture) picture = nim_scene_draw (&scene, 340, 70, 15);

  g_assert_cmpfloat_with_epsilon (picture->rows[1].y, 35, 0.5);
}

static void
test_numbers_suit_a_finger (void)
{
  g_autoptr (NimPosition) position = solved_position ("count=21");
  NimScene scene = { position, position, .on_screen = TRUE };
  g_autoptr (NimPicture) picture = nim_scene_draw (&scene, 330, 380, 15);

  g_assert_cmpfloat (nim_picture_hit (picture, 0)->outline.width, >=, 44);
}

static void
test_track_shows_who_said_what (void)
{
  g_autoptr (NimPosition) start = solved_position ("count=6");
  g_autoptr (NimHistory) history = nim_history_new (start);

  nim_history_play (history, nim_move_take (0, 2), NULL);
  nim_history_play (history, nim_move_take (0, 3), NULL);

  NimScene live = { nim_history_current (history), start };
  NimScene earlier = { nim_history_position (history, 1), start };

  nim_scene_add_history (&live, history);
  nim_scene_add_history (&earlier, history);
  g_assert_cmpmem (live.passed_by, 6, ((guint8[]){ 0, 2, 2, 2, 1, 1 }), 6);
  g_assert_cmpuint (earlier.passed_by[3], ==, 0);
}

static void
check_sketch (NimSketch sketch)
{
  g_autoptr (NimPosition) position = solved_position (sketch.position);
  NimScene scene = {
    position, position, sketch.view, { .columns = sketch.aids ? NIM_ALL_COLUMNS : 0 }
  };
  g_autoptr (NimPicture) picture = nim_scene_draw_thumbnail (&scene, 150, 100);

  /* The window solves any but a bare board, on the main thread. */
  g_assert_false (nim_traits (position).searched
                  && (sketch.aids || sketch.view != NIM_VIEW_STONES));
  g_assert_cmpuint (picture->shapes->len, >, 2);
  for (guint i = 0; i < picture->shapes->len; i++)
    {
      NimRect box = nim_picture_shape (picture, i)->box;
      g_assert_true (box.x > 0 && box.y > 0 && box.x + box.width < 150 && box.y + box.height < 100);
    }
}

static void
test_thumbnails (void)
{
  for (guint i = 0; i < nim_course_n_lessons (); i++)
    check_sketch (nim_course_sketch (i));
  for (NimSkill skill = 0; skill < NIM_N_SKILLS; skill++)
    check_sketch (nim_skill_info (skill)->sketch);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/contrast", test_contrast);
  g_test_add_func ("/table/colour-blindness",
                   test_neighbouring_columns_differ_without_red_and_green);
  g_test_add_func ("/table/taking", test_chosen_stones_lift_and_go_to_the_bowl);
  g_test_add_func ("/table/hues", test_each_size_has_its_own_hue);
  g_test_add_func ("/table/wrapping", test_a_heap_of_21_wraps);
  g_test_add_func ("/table/chosen-groups", test_chosen_groups_stay_in_their_capsules);
  g_test_add_func ("/table/centring", test_two_heaps_are_centred_in_the_editor);
  g_test_add_func ("/table/finger", test_numbers_suit_a_finger);
  g_test_add_func ("/table/track", test_track_shows_who_said_what);
  g_test_add_func ("/table/thumbnails", test_thumbnails);
  return g_test_run ();
}
