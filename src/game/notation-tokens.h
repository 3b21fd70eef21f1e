/* Cuts typed text into words, whatever keyboard or spreadsheet it came from. */
#pragma once

#include <glib.h>

typedef struct
{
  char *text;          /* folded to lower-case ASCII where it can be */
  char *typed;         /* as it was written, shortened for quoting */
  gboolean assigns;    /* followed by "=" */
  gboolean after_gap;  /* an empty cell comes before it */
  gboolean after_dash; /* a dash parts it from the word before */
} NimToken;

/* An array of NimToken, cut short at @limit of them. @text is valid UTF-8. */
GArray *nim_tokenize (const char *text, guint limit);
