#pragma once

#include <gio/gio.h>

/* A number of stones. Not guint64, so that translatable strings can say plain %llu. */
typedef unsigned long long NimCount;

#define NIM_MAX_HEAPS 10000
#define NIM_MAX_STONES 1000000000000000ULL
#define NIM_BOARD_MAX_HEAPS 12
#define NIM_BOARD_MAX_STONES 255

#define NIM_NO_HEAP G_MAXUINT

#define NIM_ERROR (nim_error_quark ())
GQuark nim_error_quark (void);

typedef enum
{
  NIM_ERROR_SYNTAX,
  NIM_ERROR_LIMIT,
  NIM_ERROR_ILLEGAL_MOVE,
} NimError;

/* Sets NIM_ERROR_SYNTAX and returns FALSE. */
gboolean nim_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

typedef struct
{
  NimCount max; /* the most that one move may take; 0 for no limit */
  gboolean misere;
} NimRules;

/* The key of each layer's table of theories, explainers and pictures. */
typedef enum
{
  NIM_FAMILY_PLAIN,      /* no limit */
  NIM_FAMILY_ROUNDS,     /* one heap with a limit */
  NIM_FAMILY_REMAINDERS, /* several heaps with a limit */
  NIM_N_FAMILIES,
} NimFamily;

/* Never changes once made, so threads and histories share it freely. */
typedef struct
{
  NimRules rules;
  guint n_heaps;
  NimCount heaps[];
} NimPosition;

NimPosition *nim_position_new (NimRules rules, const NimCount *heaps, guint n_heaps);
NimPosition *nim_position_ref (const NimPosition *position);
void nim_position_unref (NimPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPosition, nim_position_unref)

/* Makes *@slot hold a reference to @position, which may be NULL. */
void nim_position_set (NimPosition **slot, const NimPosition *position);

gboolean nim_position_equal (const NimPosition *a, const NimPosition *b);
NimFamily nim_position_family (const NimPosition *position);
NimCount nim_position_largest_heap (const NimPosition *position);
gboolean nim_position_is_over (const NimPosition *position);
gboolean nim_position_check_fits_board (const NimPosition *position, GError **error);

/* The rules as two whole sentences. */
char *nim_rules_describe (const NimPosition *position);

/* A to Z, then AA, AB and so on. Returned by value, to be used in place: nim_heap_name (2).text */
typedef struct
{
  char text[8];
} NimHeapName;

NimHeapName nim_heap_name (guint heap);
