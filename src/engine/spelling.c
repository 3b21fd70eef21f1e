/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "spelling.h"

const NimWord *
nim_word_find (const NimWord *words, const char *text)
{
  while (words->text && !g_str_equal (words->text, text))
    words++;
  return words->text ? words : NULL;
}

gboolean
nim_word_excludes (const NimWord *word, const NimWord *other)
{
  return g_strcmp0 (word->excludes[0], other->text) == 0
         || g_strcmp0 (word->excludes[1], other->text) == 0;
}

NimSetting *
nim_spelling_add (NimSpelling *spelling, const NimWord *word, NimCount value)
{
  g_assert (spelling->n_settings < NIM_MAX_SETTINGS);

  NimSetting *setting = &spelling->settings[spelling->n_settings++];
  *setting = (NimSetting){ word, .n_values = 1, .values = { value } };
  return setting;
}

const NimSetting *
nim_spelling_find (const NimSpelling *spelling, const char *word)
{
  for (guint i = 0; i < spelling->n_settings; i++)
    if (g_str_equal (spelling->settings[i].word->text, word))
      return &spelling->settings[i];
  return NULL;
}

NimCount
nim_spelling_get (const NimSpelling *spelling, const char *word)
{
  const NimSetting *setting = nim_spelling_find (spelling, word);
  return setting ? setting->values[0] : 0;
}

gboolean
nim_spelling_has_effect (const NimSpelling *spelling, const char *word)
{
  const NimSetting *setting = nim_spelling_find (spelling, word);

  if (setting && setting->word->needs)
    return nim_spelling_has_effect (spelling, setting->word->needs);
  return setting
         && (!setting->word->idle_at_least
             || MAX (setting->values[0], setting->values[1]) > setting->word->least);
}

char *
nim_spelling_to_text (const NimSpelling *spelling)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < spelling->n_heaps; i++)
    g_string_append_printf (text, " %llu", spelling->heaps[i]);
  for (guint i = 0; i < spelling->n_settings; i++)
    {
      const NimSetting *setting = &spelling->settings[i];
      NimForm form = setting->word->form;

      if (setting->implied)
        continue;
      g_string_append_printf (text, " %s", setting->word->text);
      if (form != NIM_FORM_FLAG)
        g_string_append (text, form == NIM_FORM_DIGITS ? "=0." : "=");
      if (setting->name)
        g_string_append (text, setting->name);
      for (guint j = 0; j < setting->n_values && form != NIM_FORM_FLAG; j++)
        g_string_append_printf (text, "%s%llu",
                                j == 0 || form == NIM_FORM_DIGITS ? ""
                                : form == NIM_FORM_PAIR           ? "/"
                                                                  : ",",
                                setting->values[j]);
    }
  if (spelling->misere)
    g_string_append (text, " misere");
  return g_strchug (g_string_free_and_steal (text));
}
