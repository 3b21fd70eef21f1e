#include "paper.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "paint.h"
#include "reading-order.h"

#define MARGIN 46
#define FOOTER 16
#define PARAGRAPH_GAP 3.5
/* The painter works in whole pixels, which points are too coarse for. */
#define PICTURE_SCALE 4

struct NimPaper
{
  NimPrintout *printout;
  char *footer;
  PangoContext *fonts;
  cairo_t *cr; /* of the last page */
  double y;
};

NimPaperSize
nim_paper_size_for_locale (void)
{
  /* From the locale's name, which is there even where the locale is not installed. */
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };
  const char *locale = "";

  for (guint i = 0; i < G_N_ELEMENTS (variables) && !*locale; i++)
    locale = g_getenv (variables[i]) ? g_getenv (variables[i]) : "";
  if (g_regex_match_simple ("_(US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|BZ)\\b", locale, 0, 0))
    return (NimPaperSize){ 612, 792 };
  return (NimPaperSize){ 595.276, 841.89 };
}

void
nim_printout_free (NimPrintout *printout)
{
  g_free (printout->title);
  g_ptr_array_unref (printout->pages);
  g_clear_pointer (&printout->pdf, g_bytes_unref);
  g_free (printout);
}

static PangoContext *
new_fonts (void)
{
  g_autoptr (PangoFontMap) map = pango_cairo_font_map_new ();
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Adwaita Sans, Inter, Cantarell, Sans");
  PangoContext *fonts = pango_font_map_create_context (map);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (fonts, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (fonts, FALSE);
  pango_context_set_font_description (fonts, font);
  return fonts;
}

NimPaper *
nim_paper_new (NimPaperSize size, const char *title, const char *footer)
{
  NimPrintout printout = {
    size, g_strdup (title), g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy)
  };
  NimPaper *paper = g_new0 (NimPaper, 1);

  *paper = (NimPaper){ g_memdup2 (&printout, sizeof printout), g_strdup (footer), new_fonts () };
  nim_paper_new_page (paper);
  return paper;
}

/* A negative @width is no limit. */
static PangoLayout *
lay_out (NimPaper *paper, NimFace face, double width, const char *text)
{
  static const double sizes[] = { [NIM_FACE_BODY] = 1,
                                  [NIM_FACE_STRONG] = 1,
                                  [NIM_FACE_ASIDE] = 0.9,
                                  [NIM_FACE_HEADING] = 1.25,
                                  [NIM_FACE_TITLE] = 1.8 };
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (paper->fonts));
  PangoLayout *layout = pango_layout_new (paper->fonts);

  pango_font_description_set_absolute_size (font, sizes[face] * NIM_PAPER_EM * PANGO_SCALE);
  pango_font_description_set_weight (font, face == NIM_FACE_BODY || face == NIM_FACE_ASIDE
                                               ? PANGO_WEIGHT_NORMAL
                                               : PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_spacing (layout, 2 * PANGO_SCALE);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static NimRect
bounds_of (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  pango_layout_get_size (layout, &width, &height);
  return (NimRect){ 0, 0, pango_units_to_double (width), pango_units_to_double (height) };
}

double
nim_paper_measure (NimPaper *paper, NimFace face, double width, const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (paper, face, width, text);
  return bounds_of (layout).height + PARAGRAPH_GAP;
}

double
nim_paper_text_width (NimPaper *paper, NimFace face, const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (paper, face, -1, text);
  return bounds_of (layout).width;
}

void
nim_paper_label (NimPaper *paper, NimFace face, NimRect box, const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (paper, face, -1, text);
  NimRect bounds = bounds_of (layout);

  cairo_move_to (paper->cr, nim_rect_centre_x (box) - bounds.width / 2,
                 nim_rect_centre_y (box) - bounds.height / 2);
  nim_print_text (paper->cr, layout, NULL);
}

static NimRect
in_reading_order (const NimPaper *paper, NimRect box)
{
  if (nim_reads_right_to_left ())
    box.x = paper->printout->size.width - box.x - box.width;
  return box;
}

void
nim_paper_blank (NimPaper *paper, NimRect box, const char *text)
{
  double width = nim_paper_text_width (paper, NIM_FACE_BODY, text);
  NimRect words = { box.x, box.y, width, box.height };
  NimRect rule = { box.x + width + 4, nim_rect_centre_y (box) + 6, MAX (box.width - width - 4, 0) };

  nim_paper_label (paper, NIM_FACE_BODY, in_reading_order (paper, words), text);
  nim_paper_outline (paper, in_reading_order (paper, rule));
}

double
nim_paper_width (const NimPaper *paper)
{
  return paper->printout->size.width - 2 * MARGIN;
}

void
nim_paper_new_page (NimPaper *paper)
{
  NimPaperSize size = paper->printout->size;
  cairo_surface_t *page = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size.width, size.height });

  g_ptr_array_add (paper->printout->pages, page);
  g_clear_pointer (&paper->cr, cairo_destroy);
  paper->cr = cairo_create (page);
  paper->y = MARGIN;

  /* Translators: a page's footer, then its number. */
  g_autofree char *footer =
      g_strdup_printf (_ ("%s · Page %u"), paper->footer, paper->printout->pages->len);
  nim_paper_label (paper, NIM_FACE_ASIDE, (NimRect){ 0, size.height - MARGIN, size.width, FOOTER },
                   footer);
}

void
nim_paper_skip (NimPaper *paper, double height)
{
  paper->y += paper->y > MARGIN ? height : 0;
}

void
nim_paper_need (NimPaper *paper, double height)
{
  if (paper->y > MARGIN && paper->y + height > paper->printout->size.height - MARGIN - 4)
    nim_paper_new_page (paper);
}

NimRect
nim_paper_take (NimPaper *paper, double height)
{
  nim_paper_need (paper, height);
  paper->y += height;
  return (NimRect){ MARGIN, paper->y - height, nim_paper_width (paper), height };
}

void
nim_paper_write (NimPaper *paper, NimFace face, double indent, const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (paper, face, nim_paper_width (paper) - indent, text);
  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (layout);

  /* A heading stays with the first lines under it. */
  if (face == NIM_FACE_HEADING || face == NIM_FACE_STRONG)
    nim_paper_need (paper, 5 * NIM_PAPER_EM);
  do
    {
      PangoRectangle extents;

      pango_layout_iter_get_line_extents (line, NULL, &extents);

      NimRect place = nim_paper_take (
          paper, pango_units_to_double (extents.height + pango_layout_get_spacing (layout)));
      cairo_move_to (
          paper->cr,
          place.x + (nim_reads_right_to_left () ? 0 : indent) + pango_units_to_double (extents.x),
          place.y + pango_units_to_double (pango_layout_iter_get_baseline (line) - extents.y));
      nim_print_text (paper->cr, layout, pango_layout_iter_get_line_readonly (line));
    }
  while (pango_layout_iter_next_line (line));
  paper->y += PARAGRAPH_GAP - 2;
}

void
nim_paper_outline (NimPaper *paper, NimRect box)
{
  cairo_rectangle (paper->cr, box.x, box.y, box.width, box.height);
  cairo_set_line_width (paper->cr, 0.5);
  cairo_stroke (paper->cr);
}

void
nim_paper_draw (NimPaper *paper, const NimScene *scene, NimRect box, double em)
{
  /* Everything is black on white: shapes and words tell the inks apart. */
  static const NimPalette palette = { .background = { 1, 1, 1 },
                                      .high_contrast = TRUE,
                                      .on_paper = TRUE };
  g_autoptr (NimPicture) picture = nim_scene_draw (scene, PICTURE_SCALE * box.width,
                                                   PICTURE_SCALE * box.height, PICTURE_SCALE * em);

  cairo_save (paper->cr);
  cairo_translate (paper->cr, box.x, box.y);
  cairo_scale (paper->cr, 1.0 / PICTURE_SCALE, 1.0 / PICTURE_SCALE);
  nim_paint (paper->cr, picture, &palette, paper->fonts);
  cairo_restore (paper->cr);
}

static GBytes *
make_pdf (const NimPrintout *printout)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream (
      nim_append_to_bytes, bytes, printout->size.width, printout->size.height);
  cairo_t *cr = cairo_create (pdf);

  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_TITLE, printout->title);
  /* With no date in it, the same seed gives the same bytes. */
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
  for (guint i = 0; i < printout->pages->len; i++)
    {
      cairo_set_source_surface (cr, printout->pages->pdata[i], 0, 0);
      cairo_paint (cr);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (pdf);
  cairo_surface_destroy (pdf);
  return g_byte_array_free_to_bytes (bytes);
}

NimPrintout *
nim_paper_finish (NimPaper *paper)
{
  NimPrintout *printout = paper->printout;

  cairo_destroy (paper->cr);
  printout->pdf = make_pdf (printout);
  g_object_unref (paper->fonts);
  g_free (paper->footer);
  g_free (paper);
  return printout;
}
