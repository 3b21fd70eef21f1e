/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Boards as image files, and telling what a file is. */
#include <glib/gstdio.h>

#include "board-image.h"
#include "file-opening.h"
#include "layout.h"
#include "printout.h"
#include "registry.h"
#include "support.h"

static PangoContext *fonts;

static NimImage *
draw (const NimPosition *position, NimBoardStyle style)
{
  return nim_board_to_image (&(NimScene){ position, position }, style, fonts);
}

static guint
count_shapes (const NimImage *image, NimRole role, const char *text)
{
  guint count = 0;

  for (guint i = 0; i < image->picture->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (image->picture, i);
      count += shape->name.role == role && (!text || g_strcmp0 (shape->text, text) == 0);
    }
  return count;
}

/* The pixels that differ from the ground, painted with room to spare around the frame. */
static NimRect
find_ink (const NimImage *image)
{
  const int spare = 100;
  int width = (int) image->frame.width + 2 * spare;
  int height = (int) image->frame.height + 2 * spare;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);
  NimRect ink = { 0 };

  cairo_translate (cr, spare, spare);
  nim_image_paint (image, cr, fonts);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if ((pixels[y * width + x] ^ pixels[0]) & 0xffffff)
        {
          NimRect pixel = { x - spare, y - spare, 1, 1 };
          ink = ink.width > 0 ? nim_rect_union (ink, pixel) : pixel;
        }
  cairo_surface_destroy (surface);
  return ink;
}

static void
assert_cropped (const NimImage *image)
{
  NimRect ink = find_ink (image);
  double margins[] = { ink.x, ink.y, image->frame.width - ink.x - ink.width,
                       image->frame.height - ink.y - ink.height };

  for (guint i = 0; i < G_N_ELEMENTS (margins); i++)
    g_assert_cmpfloat_with_epsilon (margins[i], NIM_IMAGE_EM, 0.4 * NIM_IMAGE_EM);
}

static void
check_every_style (const char *text)
{
  g_autoptr (NimPosition) position = position_from_text (text);

  for (NimView view = 0; view < nim_count_views (position); view++)
    for (int in_ink = 0; in_ink < 2; in_ink++)
      {
        g_autoptr (NimImage) plain = draw (position, (NimBoardStyle){ view, .in_ink = in_ink });
        g_autoptr (NimImage) aided = draw (position, (NimBoardStyle){ view, TRUE, FALSE, in_ink });
        g_autoptr (NimImage) headed = draw (position, (NimBoardStyle){ view, TRUE, TRUE, in_ink });

        g_test_message ("%s as %s", text, nim_view_names[view]);
        assert_cropped (plain);
        assert_cropped (headed);
        g_assert_cmpint (nim_picture_same_shapes (plain->picture, aided->picture), !=,
                         nim_view_has_aids (position, view));
        g_assert_cmpfloat (headed->frame.y, <, aided->frame.y - NIM_IMAGE_EM);
      }
}

/* Chomp has aids only for a bar with a pattern, such as a square. */
static const char *
with_aids (const char *text)
{
  return g_str_has_suffix (text, "chomp") ? "4 4 4 4 chomp" : text;
}

static void
test_every_game (void)
{
  for (const NimPreset *preset = nim_presets; preset->title; preset++)
    if (preset->position)
      check_every_style (preset->position);
  for (const NimPreset *preset = nim_disguised_presets; preset->title; preset++)
    check_every_style (with_aids (preset->position));
  check_every_style ("14 take=squares");
  check_every_style ("9 14 max=half");
  check_every_style ("14 take=1,3,4");
  check_every_style ("255 0 17 200 1 1 90 33 8 128 64 5");
}

static void
test_only_the_stones_that_are_left (void)
{
  g_autoptr (NimPosition) start = position_from_text ("30 4 5");
  g_autoptr (NimPosition) later = position_from_text ("1 4 5");
  NimScene scene = { later, start, .workings.editable = TRUE };
  g_autoptr (NimImage) played = nim_board_to_image (&scene, nim_board_style_of (&scene), fonts);
  g_autoptr (NimImage) fresh = draw (later, (NimBoardStyle){ 0 });

  g_assert_cmpuint (count_shapes (played, NIM_ROLE_ROW_STONE, NULL), ==, 10);
  g_assert_true (nim_picture_same_shapes (played->picture, fresh->picture));
}

static void
test_what_a_task_hides (void)
{
  g_autoptr (NimPosition) position = position_from_text ("13");
  NimScene scene = { position, position, NIM_VIEW_DIGITS, .workings.hides_sizes = TRUE };
  g_autoptr (NimImage) as_shown = nim_board_to_image (
      &scene, (NimBoardStyle){ NIM_VIEW_DIGITS, .rules = TRUE, .in_ink = TRUE }, fonts);
  g_autoptr (NimImage) restyled =
      nim_board_to_image (&scene, (NimBoardStyle){ NIM_VIEW_GROUPS }, fonts);

  g_assert_cmpuint (count_shapes (as_shown, NIM_ROLE_SIZE, "?"), ==, 1);
  g_assert_cmpuint (count_shapes (restyled, NIM_ROLE_SIZE, "13"), ==, 1);
}

static void
test_other_rules_are_named (void)
{
  for (const NimPreset *preset = nim_presets; preset->title; preset++)
    {
      g_autoptr (NimPosition) position =
          position_from_text (preset->position ? preset->position : "3 4 5");
      gboolean classic = !preset->position || g_str_equal (preset->position, "3 4 5")
                         || g_str_equal (preset->position, "6 9");

      g_assert_cmpint (nim_board_style_of (&(NimScene){ position, position }).rules, !=, classic);
    }
  for (const NimPreset *preset = nim_disguised_presets; preset->title; preset++)
    {
      g_autoptr (NimPosition) position = position_from_text (preset->position);

      g_assert_true (nim_board_style_of (&(NimScene){ position, position }).rules);
    }
}

static GFile *
make_file (const char *name, const char *contents, gssize length)
{
  GFile *file = g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  if (contents)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, length, NULL));
  return file;
}

static NimFileKind
kind_of (GFile *file)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  return nim_file_tell_kind (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_saving (void)
{
  static const struct
  {
    const char *name;
    NimFileKind kind;
  } cases[] = { { "a.png", NIM_FILE_PNG },
                { "a.SVG", NIM_FILE_SVG },
                { "a.svg.pdf", NIM_FILE_PDF },
                { "no suffix", NIM_FILE_SVG } };
  g_autoptr (NimPosition) position = position_from_text ("3 4 5");
  g_autoptr (NimImage) image = draw (position, (NimBoardStyle){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) file = make_file (cases[i].name, "1 2 3\n", -1);
      g_autoptr (GError) error = NULL;

      g_assert_false (nim_image_save (image, file, NIM_IMAGE_SVG, &error));
      assert_contains (error->message, "different kind");
      g_assert_cmpint (kind_of (file), ==, NIM_FILE_LIST);

      g_assert_true (g_file_delete (file, NULL, NULL));
      for (int go = 0; go < 2; go++)
        g_assert_true (nim_image_save (image, file, NIM_IMAGE_SVG, NULL));
      g_assert_cmpint (kind_of (file), ==, cases[i].kind);
    }
}

static void
test_sharpness (void)
{
  g_autoptr (NimPosition) position = position_from_text ("3 4 5");
  g_autoptr (NimImage) image = draw (position, (NimBoardStyle){ 0 });
  g_autoptr (GBytes) png = nim_image_encode (image, NIM_IMAGE_PNG);
  g_autoptr (GBytes) svg = nim_image_encode (image, NIM_IMAGE_SVG);
  const guint32 *header = g_bytes_get_data (png, NULL);

  g_assert_cmpuint (GUINT32_FROM_BE (header[4]), >=, 1920);
  g_assert_null (
      g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), "<image"));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static NimOpened *
open_file (GFile *file, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  nim_file_open_async (file, NULL, keep_result, &result);
  while (!result)
    g_main_context_iteration (NULL, TRUE);
  return nim_file_open_finish (result, error);
}

#define LESSON                                                                                     \
  "<lesson id='a'><title>A</title><summary>B</summary><step id='c' position='3'>"                  \
  "<title>D</title><task kind='win'>E</task></step></lesson>"
#define CONTENTS(text) text, sizeof (text) - 1

static void
test_opening (void)
{
  static const struct
  {
    const char *name, *contents;
    gssize length;
    NimFileKind kind;
    const char *refusal;
  } cases[] = {
    { "a.nimlesson", CONTENTS (LESSON), NIM_FILE_LESSON },
    { "released.xml", CONTENTS (LESSON), NIM_FILE_LESSON },
    { "lesson.nimhandin", CONTENTS (LESSON), NIM_FILE_LESSON },
    { "homework.txt", CONTENTS ("\ufeff{\r\n\"format\": \"nimsum-homework\""), NIM_FILE_HOMEWORK },
    { "hand-in.nimhomework", CONTENTS ("{\"format\":\"nimsum-hand-in\""), NIM_FILE_HAND_IN },
    { "cut.NIMHOMEWORK", CONTENTS ("{\"for"), NIM_FILE_HOMEWORK },
    { "empty.nimhandin", CONTENTS (""), NIM_FILE_HAND_IN },
    { ".", NULL, 0, NIM_FILE_HAND_IN },
    { "list.xls", CONTENTS ("3\t4\t5\n"), NIM_FILE_LIST },
    { "list.nimlesson", CONTENTS ("3 4 5\n"), .refusal = "Line 1" },
    { "a.ods", CONTENTS ("PK\3\4\x14\0\0\x08\n3 4 5\n"), .refusal = "as CSV" },
    { "a.xls", CONTENTS ("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0"), .refusal = "as CSV" },
    { "b.xls", CONTENTS ("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\x81"), .refusal = "as CSV" },
    { "a.fods", CONTENTS ("<?xml version='1.0'?>\n<office:document>"), .refusal = "as CSV" },
    { "a.zip", CONTENTS ("PK\3\4"), .refusal = "Extract" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) file = make_file (cases[i].name, cases[i].contents, cases[i].length);
      g_autoptr (GError) error = NULL;
      g_autoptr (NimOpened) opened = open_file (file, &error);

      g_test_message ("%s", cases[i].name);
      if (cases[i].refusal)
        assert_contains (error ? error->message : "", cases[i].refusal);
      else
        {
          g_assert_no_error (error);
          g_assert_cmpint (opened->kind, ==, cases[i].kind);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/pictures/every-game", test_every_game);
  g_test_add_func ("/pictures/only-the-stones-that-are-left", test_only_the_stones_that_are_left);
  g_test_add_func ("/pictures/what-a-task-hides", test_what_a_task_hides);
  g_test_add_func ("/pictures/other-rules-are-named", test_other_rules_are_named);
  g_test_add_func ("/pictures/saving", test_saving);
  g_test_add_func ("/pictures/sharpness", test_sharpness);
  g_test_add_func ("/files/opening", test_opening);

  fonts = nim_printout_fonts_new ();

  int status = g_test_run ();
  g_object_unref (fonts);
  return status;
}
