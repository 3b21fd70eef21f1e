/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "image.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "file-saving.h"
#include "printout.h"

#define MARGIN NIM_IMAGE_EM
#define NARROWEST_HEADING (18 * NIM_IMAGE_EM)

/* A PNG has this many pixels along its longer side, so that it can fill a slide; more, where its
 * text would otherwise be coarse. */
#define LEAST_PIXELS 2000
#define LEAST_SCALE 2

const NimImageFormatInfo nim_image_formats[NIM_N_IMAGE_FORMATS] = {
  [NIM_IMAGE_PNG] = { ".png", "image/png" },
  [NIM_IMAGE_SVG] = { ".svg", "image/svg+xml" },
  [NIM_IMAGE_PDF] = { ".pdf", "application/pdf" },
};

/* By painting it, since a text's box is often far larger than its words. */
static NimRect
measure (const NimPicture *picture, const NimPalette *palette, PangoContext *fonts)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (recording);
  NimRect ink = { 0 };

  nim_paint (cr, picture, palette, fonts);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (recording);
  return ink;
}

static NimRect
measure_shape (NimShape shape, const NimPalette *palette, PangoContext *fonts)
{
  g_autoptr (NimPicture) alone = nim_picture_new ();

  g_array_append_val (alone->shapes, shape);
  return measure (alone, palette, fonts);
}

static void
add_heading (NimImage *image, const char *heading, PangoContext *fonts)
{
  NimShape text = {
    NIM_SHAPE_TEXT,
    .box = nim_rect_around (nim_rect_centre_x (image->frame), 0,
                            MAX (image->frame.width, NARROWEST_HEADING), 20 * NIM_IMAGE_EM),
    .opacity = 1,
    .weight = 1.2 * NIM_IMAGE_EM,
    .text = g_intern_string (heading),
  };
  double height = measure_shape (text, &image->palette, fonts).height;

  /* As narrow as it can be on as many lines, so that no word is left alone on the last. */
  for (NimShape trial = text;
       trial.box.width > NARROWEST_HEADING / 2.0
       && measure_shape (trial, &image->palette, fonts).height < height + NIM_IMAGE_EM;
       trial.box =
           nim_rect_around (nim_rect_centre_x (text.box), 0, 0.9 * text.box.width, text.box.height))
    text = trial;

  NimRect ink = measure_shape (text, &image->palette, fonts);
  double drop = image->frame.y - MARGIN - (ink.y + ink.height);

  text.box.y += drop;
  ink.y += drop;
  g_array_append_val (image->picture->shapes, text);
  image->frame = nim_rect_union (image->frame, ink);
}

NimImage *
nim_image_new (NimPicture *picture, const char *heading, gboolean in_ink, PangoContext *fonts)
{
  NimImage *image = g_atomic_rc_box_new0 (NimImage);

  image->picture = picture;
  image->palette = in_ink ? (NimPalette){ .background = { 1, 1, 1 }, .high_contrast = TRUE }
                          : nim_palette_of_table (FALSE);
  image->frame = measure (picture, &image->palette, fonts);
  if (heading)
    add_heading (image, heading, fonts);
  image->frame = nim_rect_grow (image->frame, MARGIN);
  return image;
}

NimImage *
nim_image_ref (NimImage *image)
{
  return g_atomic_rc_box_acquire (image);
}

static void
clear_image (gpointer image)
{
  nim_picture_free (((NimImage *) image)->picture);
}

void
nim_image_unref (NimImage *image)
{
  g_atomic_rc_box_release_full (image, clear_image);
}

void
nim_image_paint (const NimImage *image, cairo_t *cr, PangoContext *fonts)
{
  NimColour ground = image->palette.background;

  cairo_save (cr);
  cairo_set_source_rgb (cr, ground.red, ground.green, ground.blue);
  cairo_paint (cr);
  cairo_translate (cr, -image->frame.x, -image->frame.y);
  nim_paint (cr, image->picture, &image->palette, fonts);
  cairo_restore (cr);
}

static cairo_surface_t *
create_surface (NimRect frame, NimImageFormat format, GByteArray *bytes)
{
  double scale = MAX (LEAST_PIXELS / MAX (frame.width, frame.height), LEAST_SCALE);
  cairo_surface_t *surface = NULL;

  if (format == NIM_IMAGE_SVG)
    return cairo_svg_surface_create_for_stream (nim_append_to_bytes, bytes, frame.width,
                                                frame.height);
  if (format == NIM_IMAGE_PDF)
    return cairo_pdf_surface_create_for_stream (nim_append_to_bytes, bytes, frame.width,
                                                frame.height);
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) round (scale * frame.width),
                                        (int) round (scale * frame.height));
  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

GBytes *
nim_image_encode (const NimImage *image, NimImageFormat format)
{
  g_autoptr (NimFonts) fonts = nim_printout_fonts_new ();
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = create_surface (image->frame, format, bytes);
  cairo_t *cr = cairo_create (surface);

  nim_image_paint (image, cr, fonts);
  cairo_destroy (cr);
  if (format == NIM_IMAGE_PNG)
    cairo_surface_write_to_png_stream (surface, nim_append_to_bytes, bytes);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}

static NimImageFormat
find_format (GFile *file, NimImageFormat otherwise)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *suffix = name ? strrchr (name, '.') : NULL;

  for (NimImageFormat format = 0; suffix && format < NIM_N_IMAGE_FORMATS; format++)
    if (g_ascii_strcasecmp (suffix, nim_image_formats[format].suffix) == 0)
      return format;
  return otherwise;
}

gboolean
nim_image_save (const NimImage *image, GFile *file, NimImageFormat format, GError **error)
{
  g_autoptr (GBytes) bytes = nim_image_encode (image, find_format (file, format));
  return nim_file_save (file, bytes, error);
}

typedef struct
{
  NimImage *image;
  NimImageFormat format;
} Order;

static void
free_order (gpointer order)
{
  nim_image_unref (((Order *) order)->image);
  g_free (order);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  GError *error = NULL;

  if (nim_image_save (order->image, file, order->format, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
nim_image_save_async (NimImage *image, GFile *file, NimImageFormat format,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);
  Order order = { nim_image_ref (image), format };

  g_task_set_source_tag (task, nim_image_save_async);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), free_order);
  g_task_run_in_thread (task, save_in_thread);
}
