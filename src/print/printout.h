/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finished pages. Each is a short list of marks, which become glyphs and stones only while that
 * page is being painted. Lengths are in points. */
#pragma once

#include <pango/pangocairo.h>

#include "scene.h"

#define NIM_PAPER_EM 10.5

typedef struct
{
  double width, height;
} NimPaperSize;

typedef enum
{
  NIM_FACE_BODY,
  NIM_FACE_STRONG,
  NIM_FACE_ASIDE,
  NIM_FACE_HEADING,
  NIM_FACE_TITLE,
  NIM_FACE_SMALL,
  NIM_FACE_SMALL_STRONG,
} NimFace;

typedef enum
{
  NIM_MARK_LABEL,   /* one line in the middle of the box */
  NIM_MARK_OUTLINE, /* with a label in it, if there is text */
  NIM_MARK_LINES,   /* of a paragraph as wide as the box */
  NIM_MARK_SCENE,
} NimMarkKind;

typedef struct
{
  NimMarkKind kind;
  NimFace face;
  NimRect box;
  const char *text;
  guint first_line, n_lines;
  const NimScene *scene;
  double em; /* of the scene */
} NimMark;

/* Never changes once its paper is finished, so threads share it freely. */
typedef struct
{
  NimPaperSize size;
  char *title;
  GPtrArray *pages; /* a GArray of NimMark for each */
  GStringChunk *texts;
  GPtrArray *scenes;
} NimPrintout;

NimPrintout *nim_printout_new (NimPaperSize size, const char *title);
NimPrintout *nim_printout_ref (const NimPrintout *printout);
void nim_printout_unref (NimPrintout *printout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPrintout, nim_printout_unref)

void nim_printout_add_page (NimPrintout *printout);

/* To the last page. The mark's text and scene are copied. */
void nim_printout_add_mark (NimPrintout *printout, NimMark mark);

/* Pango 1.56 has no g_autoptr for its context. */
typedef PangoContext NimFonts;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimFonts, g_object_unref)

/* Each thread needs its own. */
PangoContext *nim_printout_fonts_new (void);

/* A negative @width is no limit. */
PangoLayout *nim_printout_set_text (PangoContext *fonts, NimFace face, double width,
                                    const char *text);

/* From the top of the current line of @line to the top of the next. */
double nim_printout_line_height (PangoLayoutIter *line);

void nim_printout_paint (const NimPrintout *printout, guint page, cairo_t *cr, PangoContext *fonts);
