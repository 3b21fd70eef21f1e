/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "pdf.h"

#include <cairo-pdf.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "file-saving.h"

static void
paint_page (cairo_t *cr, PangoContext *fonts, const NimPrintout *printout, guint page,
            NimRect place, double scale)
{
  NimPaperSize size = printout->size;

  scale *= MIN (place.width / size.width, place.height / size.height);
  cairo_save (cr);
  cairo_rectangle (cr, place.x, place.y, place.width, place.height);
  cairo_clip (cr);
  cairo_translate (cr, nim_rect_centre_x (place) - scale * size.width / 2,
                   nim_rect_centre_y (place) - scale * size.height / 2);
  cairo_scale (cr, scale, scale);
  nim_printout_paint (printout, page, cr, fonts);
  cairo_restore (cr);
}

static gboolean
paint_sheets (cairo_t *cr, const NimPrintout *printout, const NimImposition *imposition,
              NimHeadway *headway, GError **error)
{
  g_autoptr (GArray) order = nim_imposition_order (imposition, printout->pages->len);
  g_autoptr (NimFonts) fonts = nim_printout_fonts_new ();

  if (order->len == 0)
    return nim_refuse (error, _ ("There are no such pages. The last is page %u."),
                       printout->pages->len);

  for (guint i = 0; i < order->len && cairo_status (cr) == CAIRO_STATUS_SUCCESS; i++)
    {
      guint page = g_array_index (order, guint, i);
      guint place = i % imposition->per_sheet;

      if (!nim_headway_advance (headway, i, order->len, error))
        return FALSE;
      if (page != NIM_NO_PAGE)
        paint_page (cr, fonts, printout, page, nim_imposition_place (imposition, place),
                    imposition->scale);
      if (place == imposition->per_sheet - 1)
        cairo_show_page (cr);
    }
  return TRUE;
}

typedef struct
{
  FILE *file;
  int failure; /* an errno */
} Spool;

static cairo_status_t
append (void *data, const unsigned char *bytes, unsigned int length)
{
  Spool *spool = data;

  if (fwrite (bytes, 1, length, spool->file) < length)
    spool->failure = errno;
  return spool->failure ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

static gboolean
refuse_spool (GError **error, const char *cause)
{
  /* Translators: a folder such as /tmp, then what is wrong with it. */
  return nim_refuse (error, _ ("The pages could not be prepared in “%s”. %s"), g_get_tmp_dir (),
                     cause);
}

/* Closes @file. */
static gboolean
write_pdf (FILE *file, const NimPrintout *printout, const NimImposition *imposition,
           NimHeadway *headway, GError **error)
{
  Spool spool = { file };
  NimPaperSize sheet = nim_imposition_sheet (imposition);
  cairo_surface_t *pdf =
      cairo_pdf_surface_create_for_stream (append, &spool, sheet.width, sheet.height);
  cairo_t *cr = cairo_create (pdf);

  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_TITLE, printout->title);
  /* With no date in it, the same seed gives the same bytes. */
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");

  gboolean painted = paint_sheets (cr, printout, imposition, headway, error);
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (pdf);
  status = status ? status : cairo_surface_status (pdf);
  cairo_surface_destroy (pdf);
  if (fclose (file) != 0)
    spool.failure = errno;

  if (painted && (spool.failure || status))
    return refuse_spool (error, spool.failure ? g_strerror (spool.failure)
                                              : cairo_status_to_string (status));
  return painted;
}

int
nim_pdf_spool (const NimPrintout *printout, const NimImposition *imposition, NimHeadway *headway,
               GError **error)
{
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "nimsum-XXXXXX", NULL);
  g_autofd int fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600);
  FILE *file = fd < 0 ? NULL : fopen (path, "we");

  if (!file)
    refuse_spool (error, g_strerror (errno));
  if (fd >= 0)
    g_unlink (path);
  return file && write_pdf (file, printout, imposition, headway, error) ? g_steal_fd (&fd) : -1;
}

gboolean
nim_pdf_save (const NimPrintout *printout, GFile *file, NimHeadway *headway, GError **error)
{
  /* Saving checks this too, but only after the wait. */
  if (!nim_file_check_kind (file, NIM_FILE_PDF, error))
    return FALSE;

  NimImposition plain = nim_imposition_plain (printout);
  g_autofd int fd = nim_pdf_spool (printout, &plain, headway, error);
  g_autoptr (GMappedFile) pdf = fd < 0 ? NULL : g_mapped_file_new_from_fd (fd, FALSE, error);
  g_autoptr (GBytes) bytes = pdf ? g_mapped_file_get_bytes (pdf) : NULL;

  return bytes && !g_cancellable_set_error_if_cancelled (G_CANCELLABLE (headway), error)
         && nim_file_save (file, bytes, error);
}
