#include "reading-order.h"

#include <glib/gi18n.h>

/* Spelt in bytes, since compilers warn of these characters in source. */
#define LEFT_TO_RIGHT_ISOLATE "\xe2\x81\xa6"
#define END_OF_ISOLATE "\xe2\x81\xa9"

gboolean
nim_reads_right_to_left (void)
{
  /* Translators: exactly "rtl" if your language is written from right to left, or else "ltr". */
  return g_str_equal (C_ ("text direction", "ltr"), "rtl");
}

char *
nim_keep_order (char *formula)
{
  if (!nim_reads_right_to_left ())
    return formula;

  g_autofree char *bare = formula;
  return g_strconcat (LEFT_TO_RIGHT_ISOLATE, bare, END_OF_ISOLATE, NULL);
}
