#include "manual.h"

#include <gio/gio.h>

#include "config.h"
#include "help/manual-resources.h"
#include "lesson-text.h"

typedef struct
{
  NimManualPage *page;
  GString *markup;
  gboolean in_info;
  guint n_steps; /* so far, counted from 1; 0 outside <steps> */
  guint n_keys;  /* likewise, in a <keyseq> */
} Reader;

static const char *
inline_tag (const char *name)
{
  if (g_strv_contains ((const char *[]){ "gui", "key", "em", NULL }, name))
    return "b";
  return g_strv_contains ((const char *[]){ "code", "cmd", "file", "input", "screen", NULL }, name)
             ? "tt"
             : NULL;
}

static void
start_element (GMarkupParseContext *context, const char *name, const char **attributes,
               const char **values, gpointer data, GError **error)
{
  Reader *reader = data;

  reader->in_info |= g_str_equal (name, "info");
  if (reader->in_info)
    return;

  reader->n_steps += g_str_equal (name, "steps");
  reader->n_keys += g_str_equal (name, "keyseq");
  if (g_str_equal (name, "item") && reader->n_steps > 0)
    g_string_printf (reader->markup, "%u.\u2002", reader->n_steps++);
  else if (g_str_equal (name, "item"))
    g_string_assign (reader->markup, "•\u2002");
  if (g_str_equal (name, "key") && reader->n_keys > 0 && reader->n_keys++ > 1)
    g_string_append_c (reader->markup, '+');
  if (inline_tag (name))
    g_string_append_printf (reader->markup, "<%s>", inline_tag (name));

  for (guint i = 0; attributes[i] && g_str_equal (name, "link"); i++)
    if (g_str_equal (attributes[i], "xref"))
      {
        g_autofree char *tag = g_markup_printf_escaped ("<a href=\"%s\">", values[i]);
        g_string_append (reader->markup, tag);
      }
}

static void
end_block (Reader *reader, const char *name)
{
  gboolean verbatim = g_str_equal (name, "screen");
  NimManualBlock block = { verbatim ? g_strstrip (g_strdup (reader->markup->str))
                                    : nim_lesson_text_to_msgid (reader->markup->str),
                           g_str_equal (name, "title") };

  g_string_truncate (reader->markup, 0);
  if (reader->page->title)
    g_array_append_val (reader->page->blocks, block);
  else
    {
      reader->page->title = nim_markup_to_plain (block.markup);
      g_free (block.markup);
    }
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->in_info)
    reader->in_info = !g_str_equal (name, "info");
  else if (inline_tag (name) || g_str_equal (name, "link"))
    g_string_append_printf (reader->markup, "</%s>", inline_tag (name) ? inline_tag (name) : "a");

  reader->n_steps *= !g_str_equal (name, "steps");
  reader->n_keys *= !g_str_equal (name, "keyseq");
  if (!reader->in_info && g_strv_contains ((const char *[]){ "p", "title", "screen", NULL }, name))
    end_block (reader, name);
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  Reader *reader = data;
  g_autofree char *copy = g_strndup (text, length);
  gboolean between_blocks =
      g_strv_contains ((const char *[]){ "page", "section", "steps", "list", "item", "note", NULL },
                       g_markup_parse_context_get_element (context));

  if (!reader->in_info && !between_blocks)
    nim_lesson_text_append (reader->markup, copy, length);
}

static GBytes *
load (const char *id)
{
  g_autofree char *name = g_strconcat (id, ".page", NULL);
  g_autofree char *resource = g_strconcat ("/nimsum/manual/", name, NULL);

  for (const char *const *language = g_get_language_names (); !g_str_equal (*language, "C");
       language++)
    {
      g_autoptr (GFile) file =
          g_file_new_build_filename (HELPDIR, *language, GETTEXT_PACKAGE, name, NULL);
      GBytes *translated = g_file_load_bytes (file, NULL, NULL, NULL);

      if (translated)
        return translated;
    }
  return g_resource_lookup_data (nim_manual_get_resource (), resource, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

static void
clear_block (gpointer block)
{
  g_free (((NimManualBlock *) block)->markup);
}

NimManualPage *
nim_manual_page_new (const char *id)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  g_autoptr (GBytes) xml = load (id);
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autoptr (NimManualPage) page = g_new0 (NimManualPage, 1);
  Reader reader = { page, markup };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);

  page->blocks = g_array_new (FALSE, FALSE, sizeof (NimManualBlock));
  g_array_set_clear_func (page->blocks, clear_block);
  if (!xml
      || !g_markup_parse_context_parse (context, g_bytes_get_data (xml, NULL),
                                        (gssize) g_bytes_get_size (xml), NULL)
      || !page->title)
    return NULL;
  return g_steal_pointer (&page);
}

void
nim_manual_page_free (NimManualPage *page)
{
  g_free (page->title);
  g_array_unref (page->blocks);
  g_free (page);
}
