/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "lesson-text.h"

#include <glib/gi18n.h>
#include <pango/pango.h>

void
nim_lesson_text_append (GString *xml, const char *text, gsize length)
{
  g_autoptr (GString) escaped = g_string_new_len (text, (gssize) length);

  g_string_replace (escaped, "&", "&amp;", 0);
  g_string_replace (escaped, "<", "&lt;", 0);
  g_string_replace (escaped, ">", "&gt;", 0);
  g_string_append (xml, escaped->str);
}

char *
nim_lesson_text_to_msgid (const char *xml)
{
  GString *msgid = g_string_new (NULL);

  for (const char *at = xml; *at; at++)
    if (!g_ascii_isspace (*at))
      g_string_append_c (msgid, *at);
    else if (!g_ascii_isspace (at[1]))
      g_string_append_c (msgid, ' ');
  return g_strstrip (g_string_free_and_steal (msgid));
}

static char *
to_pango (const char *xml)
{
  static const char *const signs[] = { "⊕", "=", "+", "−", "×", NULL };
  GString *markup = g_string_new (xml);

  g_string_replace (markup, "<em>", "<b>", 0);
  g_string_replace (markup, "</em>", "</b>", 0);
  /* A formula stays on one line. */
  for (const char *const *sign = signs; *sign; sign++)
    {
      g_autofree char *loose = g_strconcat (" ", *sign, " ", NULL);
      g_autofree char *tight = g_strconcat ("\u00a0", *sign, "\u00a0", NULL);

      g_string_replace (markup, loose, tight, 0);
    }
  return g_string_free_and_steal (markup);
}

char *
nim_lesson_text_render (const char *msgid, const char *translated)
{
  g_autofree char *markup = to_pango (translated);

  if (pango_parse_markup (markup, -1, 0, NULL, NULL, NULL, NULL))
    return g_steal_pointer (&markup);
  return to_pango (msgid);
}

char *
nim_lesson_text_to_markup (const char *xml)
{
  g_autofree char *msgid = nim_lesson_text_to_msgid (xml);

  /* The empty string would fetch the catalogue's header. */
  return nim_lesson_text_render (msgid, *msgid ? gettext (msgid) : msgid);
}

char *
nim_markup_to_plain (const char *markup)
{
  char *text = NULL;
  return pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL) ? text : g_strdup (markup);
}
