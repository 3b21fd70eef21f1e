/* Streams a position list, one entry at a time. docs/command-line.md has the format. */
#pragma once

#include "position.h"

typedef struct
{
  gsize line;
  /* Exactly one of these three is set. */
  NimPosition *position;
  char *heading; /* a title or a header row */
  GError *fault;

  char *note; /* or NULL */
} NimListEntry;

void nim_list_entry_free (NimListEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimListEntry, nim_list_entry_free)

typedef struct NimListReader NimListReader;

NimListReader *nim_list_reader_new (GInputStream *stream);
void nim_list_reader_free (NimListReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimListReader, nim_list_reader_free)

/* Returns NULL at the end, or with @error when the stream fails. A bad line is an entry. */
NimListEntry *nim_list_reader_next (NimListReader *reader, GError **error);

/* The text of a spreadsheet's cell, @length bytes long with its quotation marks. */
char *nim_list_unquote (const char *cell, gsize length);
