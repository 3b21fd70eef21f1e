/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "position-draft.h"

#include <glib/gi18n.h>

#include "notation.h"

#define NEW_HEAP 3

struct _NimPositionDraft
{
  GObject parent_instance;

  NimPosition *position;
  NimPosition *base; /* whose rules apply while the text has none of its own */
  char *text;
  char *fault;
  gboolean exploring;
};

enum
{
  PROP_POSITION = 1,
  PROP_TEXT,
  PROP_FAULT,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (NimPositionDraft, nim_position_draft, G_TYPE_OBJECT)

static gboolean
check_playable (const NimPosition *position, GError **error)
{
  return nim_position_check_fits_board (position, error)
         && (!nim_position_is_over (position)
             || nim_refuse (error,
                            _ ("This game is over before it starts: there is no move to make.")));
}

NimPosition *
nim_read_playable (const char *text, GError **error)
{
  g_autoptr (NimPosition) position = nim_position_parse (text, error);
  return position && check_playable (position, error) ? g_steal_pointer (&position) : NULL;
}

/* @position may be NULL, to keep the last. */
static void
update (NimPositionDraft *self, const NimPosition *position, const GError *error)
{
  gboolean reworded = g_set_str (&self->fault, error ? error->message : NULL);

  if (position)
    nim_position_set (&self->position, position);
  if (reworded)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAULT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
}

static void
judge (NimPositionDraft *self, const NimPosition *position)
{
  g_autoptr (GError) error = NULL;

  (self->exploring ? nim_position_check_fits_board : check_playable) (position, &error);
  update (self, position, error);
}

void
nim_position_draft_set_position (NimPositionDraft *self, const NimPosition *position)
{
  g_free (self->text);
  self->text = position->game->keyword
                   ? nim_position_to_text (position)
                   : nim_position_heaps_to_text (position, self->exploring ? ", " : " ");
  nim_position_set (&self->base, position);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
  judge (self, self->base);
}

void
nim_position_draft_type (NimPositionDraft *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) typed = nim_position_parse (text, &error);
  gboolean keeps_rules = typed && !nim_text_survey (text).names_rule && !self->base->game->keyword;
  g_autoptr (NimPosition) position =
      keeps_rules ? nim_position_with_heaps (self->base, typed->heaps, typed->n_heaps)
                  : g_steal_pointer (&typed);

  g_set_str (&self->text, text);
  if (position)
    judge (self, position);
  else
    update (self, NULL, error);
}

/* The position's spelling without @word, nor what it rules out or what then means nothing. */
static char *
spell_without (const NimPosition *position, const NimWord *word, gboolean has_effect)
{
  NimSpelling spelling;

  nim_position_spell (position, &spelling);
  for (guint i = 0; i < spelling.n_settings; i++)
    {
      NimSetting *setting = &spelling.settings[i];
      const char *needs = setting->word->needs;

      setting->implied = setting->word == word;
      if (has_effect)
        setting->implied |=
            nim_word_excludes (word, setting->word) || nim_word_excludes (setting->word, word);
      else
        setting->implied |= g_strcmp0 (needs, word->text) == 0;
      if (needs && has_effect)
        setting->implied |= nim_word_excludes (word, nim_word_find (position->game->words, needs));
    }
  return nim_spelling_to_text (&spelling);
}

void
nim_position_draft_set_rule (NimPositionDraft *self, const char *name, const char *values)
{
  const NimWord *word = nim_word_find (self->position->game->words, name);
  gboolean has_effect =
      values && !(word->idle_at_least && g_ascii_strtoull (values, NULL, 10) == word->least);
  g_autoptr (GString) line = g_string_new_take (spell_without (self->position, word, has_effect));
  g_autoptr (GError) error = NULL;

  if (has_effect)
    g_string_append_printf (line, " %s%s%s", name, *values ? "=" : "", values);

  g_autoptr (NimPosition) position = nim_position_parse (line->str, &error);
  if (position)
    nim_position_draft_set_position (self, position);
  else
    update (self, NULL, error);
}

void
nim_position_draft_set_misere (NimPositionDraft *self, gboolean misere)
{
  g_autoptr (NimPosition) position =
      nim_position_with_heaps (self->position, self->position->heaps, self->position->n_heaps);

  position->misere = misere;
  nim_position_draft_set_position (self, position);
}

gboolean
nim_position_draft_edit (NimPositionDraft *self, const NimPosition *position)
{
  g_autoptr (GError) error = NULL;

  if (nim_position_check_fits_board (position, &error))
    nim_position_draft_set_position (self, position);
  else
    update (self, NULL, error);
  return error == NULL;
}

static gboolean
set_heaps (NimPositionDraft *self, const NimCount *heaps, guint n_heaps)
{
  g_autoptr (NimPosition) position =
      n_heaps > 0 ? nim_position_with_heaps (self->position, heaps, n_heaps) : NULL;
  g_autoptr (GError) error = NULL;

  if (position)
    return nim_position_draft_edit (self, position);
  nim_refuse (&error, _ ("A board needs at least one heap."));
  update (self, NULL, error);
  return FALSE;
}

static GArray *
copy_heaps (NimPositionDraft *self)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NimCount)), self->position->heaps,
                              self->position->n_heaps);
}

gboolean
nim_position_draft_set_number (NimPositionDraft *self, guint heap, NimCount number)
{
  g_autoptr (GArray) heaps = copy_heaps (self);

  g_array_index (heaps, NimCount, heap) = nim_heap_number (self->position, number);
  return set_heaps (self, (gpointer) heaps->data, heaps->len);
}

gboolean
nim_position_draft_add_heap (NimPositionDraft *self)
{
  g_autoptr (GArray) heaps = g_array_append_vals (copy_heaps (self), &(NimCount){ NEW_HEAP }, 1);
  return !nim_traits (self->position).fixed_heaps
         && set_heaps (self, (gpointer) heaps->data, heaps->len);
}

gboolean
nim_position_draft_remove_heap (NimPositionDraft *self, guint heap)
{
  g_autoptr (GArray) heaps = g_array_remove_index (copy_heaps (self), heap);
  return !nim_traits (self->position).fixed_heaps
         && set_heaps (self, (gpointer) heaps->data, heaps->len);
}

void
nim_position_draft_set_exploring (NimPositionDraft *self)
{
  self->exploring = TRUE;
}

const NimPosition *
nim_position_draft_get_position (NimPositionDraft *self)
{
  return self->position;
}

const char *
nim_position_draft_get_text (NimPositionDraft *self)
{
  return self->text;
}

const char *
nim_position_draft_get_fault (NimPositionDraft *self)
{
  return self->fault;
}

static void
nim_position_draft_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  NimPositionDraft *self = NIM_POSITION_DRAFT (object);

  if (id == PROP_POSITION)
    g_value_set_pointer (value, self->position);
  else
    g_value_set_string (value, id == PROP_TEXT ? self->text : self->fault);
}

static void
nim_position_draft_finalize (GObject *object)
{
  NimPositionDraft *self = NIM_POSITION_DRAFT (object);

  nim_position_set (&self->position, NULL);
  nim_position_set (&self->base, NULL);
  g_free (self->text);
  g_free (self->fault);
  G_OBJECT_CLASS (nim_position_draft_parent_class)->finalize (object);
}

static void
nim_position_draft_class_init (NimPositionDraftClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nim_position_draft_get_property;
  object_class->finalize = nim_position_draft_finalize;
  properties[PROP_POSITION] = g_param_spec_pointer ("position", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_FAULT] = g_param_spec_string ("fault", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
nim_position_draft_init (NimPositionDraft *self)
{
}

NimPositionDraft *
nim_position_draft_new (void)
{
  return g_object_new (NIM_TYPE_POSITION_DRAFT, NULL);
}
