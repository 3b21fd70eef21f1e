/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "paint.h"

#include <math.h>

#include "layout.h"
#include "stamps.h"
#include "stones.h"

#define FAINTEST_SEEN 0.02
#define FEWEST_SHAPES_TO_STAMP 150

typedef struct
{
  cairo_t *cr;
  const NimPalette *palette;
  PangoLayout *text;
} Painter;

/* The shape's ink at @strength, from 0 for the background to 1. */
static NimColour
tint (const Painter *painter, const NimShape *shape, double strength)
{
  return nim_colour_mix (painter->palette->background,
                         nim_palette_ink (painter->palette, shape->ink, shape->hue), strength);
}

static void
use (cairo_t *cr, NimColour colour, double opacity)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, opacity);
}

static void
trace_rounded (cairo_t *cr, NimRect box, double radius)
{
  double r = MIN (radius, MIN (box.width, box.height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI_2);
  cairo_arc (cr, box.x + r, box.y + box.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
paint_tray (const Painter *painter, const NimShape *shape)
{
  if (!painter->palette->is_table)
    return;
  trace_rounded (painter->cr, shape->box, shape->corner);
  use (painter->cr, nim_palette_tray (painter->palette), shape->opacity);
  cairo_fill (painter->cr);
}

static void
paint_band (const Painter *painter, const NimShape *shape)
{
  cairo_t *cr = painter->cr;
  NimColour colour = nim_palette_ink (painter->palette, shape->ink, 0);
  gboolean table = painter->palette->is_table;

  trace_rounded (cr, shape->box, 8 * shape->weight);
  /* Orange thinned out over blue would turn grey. */
  if (table)
    use (cr, painter->palette->foreground, 0.13 * shape->opacity);
  else
    use (cr, colour, (shape->ink == NIM_INK_DIM ? 0.08 : 0.11) * shape->opacity);
  cairo_fill_preserve (cr);
  use (cr, colour,
       painter->palette->high_contrast || (table && shape->ink != NIM_INK_DIM) ? shape->opacity
                                                                               : 0);
  cairo_set_line_width (cr, shape->weight);
  cairo_stroke (cr);
}

static void
paint_line (const Painter *painter, const NimShape *shape)
{
  gboolean quiet = (shape->ink == NIM_INK_DIM || shape->ink == NIM_INK_PLAIN)
                   && !painter->palette->high_contrast
                   && !(painter->palette->is_table && shape->hue);
  double strength = !quiet ? 0.9 : shape->ink == NIM_INK_DIM ? 0.22 : 0.45;

  cairo_rectangle (painter->cr, shape->box.x, shape->box.y, shape->box.width, shape->box.height);
  use (painter->cr, tint (painter, shape, strength), shape->opacity);
  cairo_fill (painter->cr);
}

/* Always dark, so that light text and stones stand out in it. */
static NimColour
inside_on_table (const Painter *painter, const NimShape *shape)
{
  NimColour tray = nim_palette_tray (painter->palette);

  if (shape->kind == NIM_SHAPE_TOKEN)
    return nim_colour_mix (tray, painter->palette->foreground, 0.12);
  return nim_colour_mix (tray, (NimColour){ 0 }, shape->ink == NIM_INK_DIM ? 0 : 0.2);
}

static void
paint_outline (const Painter *painter, const NimShape *shape)
{
  cairo_t *cr = painter->cr;
  gboolean dim = shape->ink == NIM_INK_DIM;
  gboolean plain = dim || shape->ink == NIM_INK_PLAIN;
  gboolean bag = shape->kind == NIM_SHAPE_BAG;
  gboolean bright = painter->palette->is_table && (shape->hue || shape->name.role == NIM_ROLE_TILE);
  gboolean strong = painter->palette->high_contrast;
  double width = shape->weight * (plain ? 1 : 1.5) * (strong ? 1.25 : 1);
  double dashes[] = { 3 * width, 2 * width };
  double fill = shape->kind == NIM_SHAPE_TOKEN ? (dim ? 0.13 : 0.22)
                : dim                          ? 0
                : plain && !bag                ? 0.045
                                               : 0.12;

  trace_rounded (cr, shape->box, bag ? 0.28 * shape->box.height : shape->corner);
  use (cr,
       painter->palette->is_table ? inside_on_table (painter, shape) : tint (painter, shape, fill),
       shape->opacity);
  cairo_fill_preserve (cr);

  use (cr,
       tint (painter, shape,
             !plain || strong ? 1
             : dim            ? 0.25
             : bright         ? 0.85
                              : 0.45),
       shape->opacity);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, shape->ink == NIM_INK_LEFTOVER ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_block (const Painter *painter, const NimShape *shape)
{
  double pale = painter->palette->high_contrast ? 0.16 : 0.09;

  trace_rounded (painter->cr, shape->box, shape->corner);
  use (painter->cr, tint (painter, shape, shape->ink == NIM_INK_DIM ? pale : 1), shape->opacity);
  cairo_fill (painter->cr);
}

static PangoRectangle
set_text (const Painter *painter, const NimShape *shape, double size)
{
  PangoContext *fonts = pango_layout_get_context (painter->text);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (fonts));
  PangoRectangle extents;

  /* Whole sizes only, or an animation would load a new font for every frame. */
  pango_font_description_set_absolute_size (font, MAX (floor (size), 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, shape->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (painter->text, font);
  pango_layout_get_pixel_extents (painter->text, NULL, &extents);
  return extents;
}

/* Text wraps where its box has room for two lines, and then shrinks. */
static PangoRectangle
fit_text (const Painter *painter, const NimShape *shape)
{
  NimRect box = shape->box;
  gboolean wraps = box.height > 2.2 * shape->weight;

  pango_layout_set_text (painter->text, shape->text, -1);
  pango_layout_set_width (painter->text, wraps ? (int) (box.width * PANGO_SCALE) : -1);

  PangoRectangle extents = set_text (painter, shape, shape->weight + 0.5);
  return extents.width > box.width
             ? set_text (painter, shape, shape->weight * box.width / extents.width)
             : extents;
}

double
nim_paint_text_size (const NimShape *shape, PangoContext *fonts)
{
  g_autoptr (PangoLayout) text = pango_layout_new (fonts);

  fit_text (&(Painter){ .text = text }, shape);
  return pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (text)));
}

static gboolean
has_wide_characters (const char *text)
{
  while (*text && !g_unichar_iswide (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text != '\0';
}

/* Some glyphs of Noto Sans CJK, such as 如, come out blank when cairo embeds them in a PDF. So such
 * text is drawn as outlines, over a white copy that can be selected and searched. */
void
nim_print_text (cairo_t *cr, PangoLayout *layout, PangoLayoutLine *line)
{
  gboolean outlined = has_wide_characters (pango_layout_get_text (layout));

  cairo_save (cr);
  if (outlined)
    cairo_set_source_rgb (cr, 1, 1, 1);
  line ? pango_cairo_show_layout_line (cr, line) : pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);

  if (outlined)
    line ? pango_cairo_layout_line_path (cr, line) : pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
}

static void
paint_text (const Painter *painter, const NimShape *shape)
{
  NimRect box = shape->box;
  PangoRectangle extents = fit_text (painter, shape);
  /* These wear a hue, which has no contrast to spare on the table. */
  gboolean hued = shape->name.role == NIM_ROLE_HEADING || shape->name.role == NIM_ROLE_BADGE;
  gboolean dim = shape->ink == NIM_INK_DIM && !painter->palette->high_contrast
                 && !(painter->palette->is_table && hued);

  use (painter->cr,
       tint (painter, shape,
             !dim                         ? 1
             : painter->palette->is_table ? 0.82
                                          : 0.7),
       shape->opacity);
  if (shape->tagged && !painter->palette->on_paper)
    {
      trace_rounded (painter->cr,
                     nim_rect_around (nim_rect_centre_x (box), nim_rect_centre_y (box),
                                      CLAMP (box.width, extents.width + 0.6 * shape->weight,
                                             extents.width + 1.2 * shape->weight),
                                      extents.height + 0.25 * shape->weight),
                     0.75 * shape->weight);
      cairo_fill (painter->cr);
      use (painter->cr,
           painter->palette->is_table ? (NimColour){ 0.14, 0.12, 0.19 }
                                      : painter->palette->background,
           shape->opacity);
    }
  /* On whole pixels, or cairo would keep a copy of each glyph for every fraction of one. */
  cairo_move_to (painter->cr, round (nim_rect_centre_x (box) - extents.x - extents.width / 2.0),
                 round (nim_rect_centre_y (box) - extents.height / 2.0));
  if (painter->palette->screen_scale == 0)
    nim_print_text (painter->cr, painter->text, NULL);
  else
    pango_cairo_show_layout (painter->cr, painter->text);
  cairo_new_path (painter->cr);
}

static void
paint_cover (const Painter *painter, const NimShape *shape)
{
  cairo_t *cr = painter->cr;

  trace_rounded (cr, nim_rect_grow (shape->box, -shape->weight), 8 * shape->weight);
  use (cr, tint (painter, shape, 0.1), shape->opacity);
  cairo_fill_preserve (cr);
  use (cr, tint (painter, shape, painter->palette->high_contrast ? 1 : 0.25), shape->opacity);
  cairo_set_line_width (cr, shape->weight);
  cairo_stroke (cr);
}

static void
paint_stone (const Painter *painter, const NimShape *shape)
{
  nim_paint_stone (painter->cr, shape, painter->palette);
}

static void
paint_shape (cairo_t *cr, const NimShape *shape, gconstpointer data)
{
  static void (*const brushes[NIM_N_SHAPE_KINDS]) (const Painter *, const NimShape *) = {
    [NIM_SHAPE_BAND] = paint_band,       [NIM_SHAPE_LINE] = paint_line,
    [NIM_SHAPE_CAPSULE] = paint_outline, [NIM_SHAPE_BAG] = paint_outline,
    [NIM_SHAPE_TRAY] = paint_tray,       [NIM_SHAPE_TEXT] = paint_text,
    [NIM_SHAPE_COVER] = paint_cover,     [NIM_SHAPE_TOKEN] = paint_outline,
    [NIM_SHAPE_BLOCK] = paint_block,     [NIM_SHAPE_STONE] = paint_stone,
  };
  Painter painter = *(const Painter *) data;

  painter.cr = cr;
  brushes[shape->kind](&painter, shape);
}

static gboolean
is_painted_singly (const NimShape *shape, const NimPalette *palette)
{
  return shape->opacity > FAINTEST_SEEN
         && (shape->kind != NIM_SHAPE_STONE
             || (shape->box.width > 0 && !nim_stone_is_in_crowd (shape, palette)));
}

void
nim_paint (cairo_t *cr, const NimPicture *picture, const NimPalette *palette, PangoContext *fonts)
{
  g_autoptr (PangoLayout) text = pango_layout_new (fonts);
  Painter painter = { cr, palette, text };
  g_autoptr (NimStamps) stamps = NULL;

  pango_layout_set_alignment (text, PANGO_ALIGN_CENTER);
  if (palette->in_motion)
    {
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
      cairo_set_tolerance (cr, 0.25);
    }
  if (palette->in_motion && picture->shapes->len >= FEWEST_SHAPES_TO_STAMP)
    stamps = nim_stamps_new (palette->screen_scale, paint_shape, &painter);

  for (NimShapeKind kind = 0; kind < NIM_N_SHAPE_KINDS; kind++)
    {
      if (kind == NIM_SHAPE_STONE)
        nim_paint_crowd (cr, picture, palette);
      for (guint i = 0; i < picture->shapes->len; i++)
        {
          const NimShape *shape = nim_picture_shape (picture, i);

          if (shape->kind != kind || !is_painted_singly (shape, palette))
            continue;
          if (stamps)
            nim_stamps_paint (stamps, cr, shape);
          else
            paint_shape (cr, shape, &painter);
        }
    }
}

void
nim_paint_hit (cairo_t *cr, const NimPicture *picture, const NimHit *hit, const NimPalette *palette,
               gboolean ring)
{
  for (guint i = 0; i < picture->hits->len; i++)
    {
      const NimHit *other = nim_picture_hit (picture, i);
      NimRect outline = other->outline;
      gboolean trailing = hit->trails && other->trails && other->heap == hit->heap
                          && other->adds == hit->adds && other->amount < hit->amount;

      if ((other == hit || trailing) && outline.width > 0)
        trace_rounded (cr,
                       nim_rect_grow (outline, other->trails       ? 0
                                               : other->corner > 0 ? 3
                                                                   : 5),
                       other->corner > 0
                           ? other->corner
                           : MIN (outline.width, outline.height) * (other->trails ? 1 : 0.5) + 5);
    }

  use (cr, palette->is_table ? palette->foreground : palette->accent, ring ? 1 : 0.3);
  cairo_set_line_width (cr, 2.5);
  (ring ? cairo_stroke : cairo_fill) (cr);
}

cairo_status_t
nim_append_to_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}
