/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Numbers, limits and errors that every layer shares. docs/games.md lists the limits. */
#pragma once

#include <gio/gio.h>

/* A number of stones. Not guint64, so that translatable strings can say plain %llu. */
typedef unsigned long long NimCount;

#define NIM_MAX_HEAPS 10000
#define NIM_MAX_STONES 1000000000000000ULL
#define NIM_BOARD_MAX_HEAPS 60 /* of any game; most allow fewer */
#define NIM_BOARD_MAX_STONES 255
#define NIM_BOARD_MAX_PARTS 4
#define NIM_MAX_PLAYERS 40
#define NIM_MAX_REACH 4
#define NIM_MAX_AMOUNTS 32
#define NIM_MAX_AMOUNT 1000
#define NIM_MAX_LINE_BYTES (1 << 20)

#define NIM_NO_HEAP G_MAXUINT

#define NIM_ERROR (nim_error_quark ())
GQuark nim_error_quark (void);

typedef enum
{
  NIM_ERROR_SYNTAX,
  NIM_ERROR_LIMIT,
  NIM_ERROR_ILLEGAL_MOVE,
} NimError;

/* These set NIM_ERROR_SYNTAX or NIM_ERROR_LIMIT, and return FALSE. */
gboolean nim_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean nim_refuse_limit (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For qsort(), smallest first. */
int nim_count_compare (const void *a, const void *b);

/* Adds an item to a list such as "1, 3, 4". */
void nim_list_add (GString *list, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Fills in the translation of @msgid, for sentences that are kept in tables. */
char *nim_format (const char *msgid, ...);

/* Makes @text ready for another sentence, with a space where its script wants one. Returns it. */
GString *nim_text_end_sentence (GString *text);

/* Leaves out those that are empty. */
char *nim_join_sentences (const char *first, ...) G_GNUC_NULL_TERMINATED;

void nim_text_add_sentence (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A to Z, then AA, AB and so on. Returned by value, to be used in place: nim_heap_name (2).text */
typedef struct
{
  char text[8];
} NimHeapName;

NimHeapName nim_heap_name (guint heap);
