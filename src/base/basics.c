/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "basics.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (NimError, nim_error)

gboolean
nim_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (NIM_ERROR, NIM_ERROR_SYNTAX, format, args));
  va_end (args);
  return FALSE;
}

gboolean
nim_refuse_limit (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (NIM_ERROR, NIM_ERROR_LIMIT, format, args));
  va_end (args);
  return FALSE;
}

int
nim_count_compare (const void *a, const void *b)
{
  NimCount first = *(const NimCount *) a;
  NimCount second = *(const NimCount *) b;

  return (first > second) - (first < second);
}

void
nim_list_add (GString *list, const char *format, ...)
{
  va_list args;

  if (list->len > 0)
    /* Translators: goes between the items of a list. */
    g_string_append (list, C_ ("list", ", "));
  va_start (args, format);
  g_string_append_vprintf (list, format, args);
  va_end (args);
}

NimHeapName
nim_heap_name (guint heap)
{
  NimHeapName name = { 0 };
  guint length = 0;

  for (guint64 rest = (guint64) heap + 1; rest > 0; rest = (rest - 1) / 26)
    name.text[length++] = (char) ('A' + (rest - 1) % 26);
  g_strreverse (name.text);
  return name;
}

char *
nim_format (const char *msgid, ...)
{
  va_list args;

  va_start (args, msgid);
  char *text = g_strdup_vprintf (_ (msgid), args);
  va_end (args);
  return text;
}

GString *
nim_text_end_sentence (GString *text)
{
  gunichar last = text->len > 0 ? g_utf8_get_char (g_utf8_prev_char (text->str + text->len)) : '\n';

  /* The full stop of Chinese has its own room after it. */
  return last == '\n' || (g_unichar_iswide (last) && g_unichar_ispunct (last))
             ? text
             : g_string_append_c (text, ' ');
}

char *
nim_join_sentences (const char *first, ...)
{
  GString *text = g_string_new (NULL);
  va_list args;

  va_start (args, first);
  for (const char *sentence = first; sentence; sentence = va_arg (args, const char *))
    if (*sentence)
      g_string_append (nim_text_end_sentence (text), sentence);
  va_end (args);
  return g_string_free_and_steal (text);
}

void
nim_text_add_sentence (GString *text, const char *format, ...)
{
  va_list args;

  nim_text_end_sentence (text);
  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}
