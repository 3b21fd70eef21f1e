/* The arithmetic under every picture and explanation: values, split into powers of two. */
#pragma once

#include "position.h"

typedef struct
{
  NimCount nim_sum;
  NimCount top;    /* the size of the largest group, or 0 when there is none */
  guint n_singles; /* heaps whose value is 1 */
  guint n_large;   /* heaps whose value is 2 or more */
} NimColumns;

/* What a heap of @size counts as: itself, or under a limit its remainder. */
NimCount nim_value (NimRules rules, NimCount size);
NimCount nim_heap_value (const NimPosition *position, guint heap);

/* How many full rounds of max + 1 a heap of @size holds; 0 without a limit. */
NimCount nim_rounds (NimRules rules, NimCount size);
gboolean nim_position_has_rounds (const NimPosition *position);

NimCount nim_largest_group (NimCount value);
NimColumns nim_columns_tally (const NimPosition *position);

/* How many heaps have a group of @size. */
guint nim_column_count (const NimPosition *position, NimCount size);

/* TRUE once misère play has come down to counting 1s. */
gboolean nim_position_counts_singles (const NimPosition *position);
