/* Pages being filled from the top down. Lengths are in points. */
#pragma once

#include <cairo.h>

#include "scene.h"

typedef struct
{
  double width, height;
} NimPaperSize;

/* Letter where the locale's country uses it, or else A4. */
NimPaperSize nim_paper_size_for_locale (void);

/* Something finished, to show, print or save. */
typedef struct
{
  NimPaperSize size;
  char *title;
  GPtrArray *pages; /* cairo recording surfaces */
  GBytes *pdf;
} NimPrintout;

void nim_printout_free (NimPrintout *printout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPrintout, nim_printout_free)

typedef struct NimPaper NimPaper;

typedef enum
{
  NIM_FACE_BODY,
  NIM_FACE_STRONG,
  NIM_FACE_ASIDE,
  NIM_FACE_HEADING,
  NIM_FACE_TITLE,
} NimFace;

/* All text here is plain. @footer goes on every page, beside its number. */
NimPaper *nim_paper_new (NimPaperSize size, const char *title, const char *footer);

/* Frees @paper. */
NimPrintout *nim_paper_finish (NimPaper *paper);

double nim_paper_width (const NimPaper *paper);
void nim_paper_new_page (NimPaper *paper);
void nim_paper_skip (NimPaper *paper, double height);

/* Starts a new page unless @height is left on this one. */
void nim_paper_need (NimPaper *paper, double height);

/* Sets aside the next @height of the page, for the calls below that are given a place. */
NimRect nim_paper_take (NimPaper *paper, double height);

/* A paragraph, which goes on over the page if it has to. */
void nim_paper_write (NimPaper *paper, NimFace face, double indent, const char *text);
double nim_paper_measure (NimPaper *paper, NimFace face, double width, const char *text);
double nim_paper_text_width (NimPaper *paper, NimFace face, const char *text);

/* One line in the middle of @box. */
void nim_paper_label (NimPaper *paper, NimFace face, NimRect box, const char *text);

/* One line from the start of @box, with a rule to write on after it. */
void nim_paper_blank (NimPaper *paper, NimRect box, const char *text);

/* A box with no height is a line. */
void nim_paper_outline (NimPaper *paper, NimRect box);
void nim_paper_draw (NimPaper *paper, const NimScene *scene, NimRect box, double em);

#define NIM_PAPER_EM 10.5
