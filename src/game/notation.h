/* One line of text for a position and its rules. docs/games.md has the grammar. */
#pragma once

#include "position.h"

#define NIM_MAX_LINE_BYTES (1 << 20)

/* Reads forgivingly. An error quotes the word at fault and says what would be accepted. */
NimPosition *nim_position_parse (const char *text, GError **error);

/* The canonical spelling, which parses back to an equal position. */
char *nim_position_to_text (const NimPosition *position);

/* The same, to stand inside a sentence in any language. */
char *nim_position_to_quote (const NimPosition *position);

/* The heaps alone, with @separator between them. */
char *nim_position_heaps_to_text (const NimPosition *position, const char *separator);

/* TRUE when @text has a rule word followed by "=", and so is meant as a position. */
gboolean nim_text_sets_rule (const char *text);
