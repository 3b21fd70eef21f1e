/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The grammar, over the tokens of notation-tokens.c:
 *
 *   position = [label] part { "+" part }
 *   part     = { heaps | rule | "nim" }                   with one run of heaps, or none on a track
 *   heaps    = ["heaps" | "piles"] number { number }
 *   rule     = "last" ["stone" | "move" | "player"] ("wins" | "loses")
 *            | flag-word
 *            | list-word number { ["or"] number }         up to a closing bracket
 *            | pair-word number ["/" number]
 *            | number-word number
 *            | digits-word ["0"] "." digits
 *            | word name
 *
 * Any word may have "=" or ":" before its numbers. The words are those of the registry's games.
 * With no word but an ending, "+" only parts the heaps. */

#include "notation.h"

#include <glib/gi18n.h>

#include "notation-numbers.h"
#include "registry.h"

/* Enough to reach the limit on heaps, whatever rule words stand among them. */
#define MOST_TOKENS (8 * NIM_MAX_HEAPS)

enum
{
  MISERE,
  NORMAL
};

static const NimWord endings[] = { { "misere", NIM_FORM_FLAG },
                                   { "normal", NIM_FORM_FLAG },
                                   { NULL } };

typedef struct
{
  GArray *tokens;
  guint next, end; /* of the part that is being read */
  GArray *heaps;
  const NimToken *first_heap;
  const NimToken *endings[2];
  NimSpelling spelling;
} Reader;

static const char *const heap_words[] = { "heaps", "piles", NULL };
static const char *const last_things[] = { "stone", "move", "player", NULL };
static const char *const other_words[] = { "nim", "or", "last", "wins", "loses", NULL };

static const NimWord *
find_word (const char *text)
{
  const NimWord *word = nim_word_find (endings, text);

  for (const NimGame *const *game = nim_games; *game && !word; game++)
    word = nim_word_find ((*game)->words, text);
  return word;
}

static const NimToken *
peek (const Reader *reader, guint ahead)
{
  guint index = reader->next + ahead;
  return index < reader->end ? &g_array_index (reader->tokens, NimToken, index) : NULL;
}

static gboolean
is_numeric (const NimToken *token)
{
  return token && token->numeric;
}

static gboolean
is_word (const NimToken *token, const char *text)
{
  return token && g_str_equal (token->text, text);
}

static gboolean
is_among (const NimToken *token, const char *const *texts)
{
  return token && g_strv_contains (texts, token->text);
}

static gboolean
read_heaps (Reader *reader, GError **error)
{
  const NimToken *first = peek (reader, 0);
  guint count = 0;

  if (reader->first_heap)
    return nim_refuse (error,
                       _ ("“%s” stands apart from the other heaps. Write all the heaps together."),
                       first->typed);

  while (is_numeric (peek (reader, count)))
    count++;
  reader->first_heap = first;
  reader->next += count;
  return nim_tokens_read_heaps (first, count, reader->heaps, error);
}

/* Whether one letter added, dropped, changed or swapped with the next turns @a into @b. */
static gboolean
is_one_slip_from (const char *a, const char *b)
{
  while (*a && *a == *b)
    a++, b++;
  return (*a && g_str_equal (a + 1, b)) || (*b && g_str_equal (a, b + 1))
         || (*a && *b && g_str_equal (a + 1, b + 1))
         || (*a && *b && a[0] == b[1] && a[1] == b[0] && g_str_equal (a + 2, b + 2));
}

static gboolean
read_value (Reader *reader, const NimSetting *setting, NimCount *value, GError **error)
{
  const NimWord *word = setting->word;
  const NimToken *number = peek (reader, 0);

  if (!number)
    /* Translators: words of the notation (max, take, misere and so on) are never translated. */
    return nim_refuse (error, _ ("“%s” needs a number, as in %s."), setting->typed, word->example);
  for (const char *const *name = word->names; name && *name && !number->numeric; name++)
    if (is_one_slip_from (number->text, *name))
      return nim_refuse (error, _ ("“%s” is not a known word. Did you mean “%s”?"), number->typed,
                         *name);
  if (!number->numeric)
    return nim_refuse (error, _ ("“%s” is not a number. Write one after “%s”, as in %s."),
                       number->typed, setting->typed, word->example);

  reader->next++;
  if (!nim_token_read_number (number, peek (reader, 0), value, error))
    return FALSE;
  if (*value < word->least)
    return nim_refuse (error, _ ("“%s” must be at least %llu."), setting->typed, word->least);
  return *value <= word->most
         || nim_refuse_limit (error, _ ("“%s” is too large for “%s”. The limit is %llu."),
                              number->typed, setting->typed, word->most);
}

static gboolean
refuse_range (const NimToken *from, const NimToken *to, GError **error)
{
  if (g_str_equal (from->text, "1"))
    return nim_refuse (error, _ ("“%s-%s” is a range. Write max=%s, or list each amount."),
                       from->typed, to->typed, to->text);
  return nim_refuse (error, _ ("“%s-%s” is a range. List each amount, as in take=2,3,4."),
                     from->typed, to->typed);
}

static gboolean
has_another_amount (Reader *reader)
{
  reader->next += is_word (peek (reader, 0), "or") && is_numeric (peek (reader, 1));
  return is_numeric (peek (reader, 0)) && !(peek (reader, 0)->gap & NIM_GAP_CLOSE);
}

static gboolean
read_list (Reader *reader, NimSetting *setting, GError **error)
{
  NimCount *values = setting->values;

  setting->n_values = 0;
  do
    {
      const NimToken *token = peek (reader, 0);
      const NimToken *following = peek (reader, 1);
      NimCount amount = 0;

      if (is_numeric (token) && is_numeric (following) && following->gap & NIM_GAP_DASH)
        return refuse_range (token, following, error);
      if (!read_value (reader, setting, &amount, error))
        return FALSE;
      if (bsearch (&amount, values, setting->n_values, sizeof amount, nim_count_compare))
        continue;
      if (setting->n_values == NIM_MAX_AMOUNTS)
        return nim_refuse_limit (error, _ ("“%s” has too many amounts. The limit is %d."),
                                 setting->typed, NIM_MAX_AMOUNTS);
      values[setting->n_values++] = amount;
      qsort (values, setting->n_values, sizeof amount, nim_count_compare);
    }
  while (has_another_amount (reader));
  return TRUE;
}

static gboolean
read_digits (Reader *reader, NimSetting *setting, GError **error)
{
  const NimToken *token = peek (reader, 0);
  const char *point = token ? token->text + (token->text[0] == '0') : "";
  gsize length = *point == '.' ? strlen (point + 1) : 0;

  if (length == 0 || strspn (point + 1, "0123456789") < length)
    return nim_refuse (error, _ ("“%s” needs digits after “0.”, as in %s."), setting->typed,
                       setting->word->example);
  while (length > 1 && point[length] == '0')
    length--;
  if (length > NIM_MAX_DIGITS)
    return nim_refuse_limit (error, _ ("“%s” has too many digits. The limit is %d."), token->typed,
                             NIM_MAX_DIGITS);
  for (setting->n_values = 0; setting->n_values < length; setting->n_values++)
    {
      setting->values[setting->n_values] = (NimCount) g_ascii_digit_value (*++point);
      if (setting->values[setting->n_values] > setting->word->most)
        return nim_refuse (error, _ ("“%s” has a digit above %llu."), token->typed,
                           setting->word->most);
    }
  reader->next++;
  return TRUE;
}

/* Whichever game has it. */
static const char *
find_name (const char *text, const NimToken *token)
{
  for (const NimGame *const *game = nim_games; *game; game++)
    {
      const NimWord *word = nim_word_find ((*game)->words, text);

      for (const char *const *name = word ? word->names : NULL; name && *name; name++)
        if (is_word (token, *name))
          return *name;
    }
  return NULL;
}

static gboolean
read_values (Reader *reader, NimSetting *setting, GError **error)
{
  setting->name = find_name (setting->word->text, peek (reader, 0));
  if (setting->name)
    {
      *setting = (NimSetting){ setting->word, setting->typed, .name = setting->name };
      reader->next++;
      return TRUE;
    }
  if (setting->word->form == NIM_FORM_DIGITS)
    return read_digits (reader, setting, error);
  if (setting->word->form == NIM_FORM_LIST)
    return read_list (reader, setting, error);
  if (!read_value (reader, setting, &setting->values[0], error))
    return FALSE;
  if (setting->word->form != NIM_FORM_PAIR || !is_word (peek (reader, 0), "/"))
    return TRUE;

  reader->next++;
  return read_value (reader, setting, &setting->values[setting->n_values++], error);
}

/* Each word once, with those of the endings last. */
static GPtrArray *
list_words (void)
{
  GPtrArray *texts = g_ptr_array_new ();

  for (const NimGame *const *game = nim_games; *game; game++)
    for (const NimWord *word = (*game)->words; word->text; word++)
      if (find_word (word->text) == word)
        g_ptr_array_add (texts, (char *) word->text);
  for (const NimWord *word = endings; word->text; word++)
    g_ptr_array_add (texts, (char *) word->text);
  return texts;
}

static gboolean
refuse_word (const NimToken *token, GError **error)
{
  g_autoptr (GPtrArray) words = list_words ();
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    {
      const char *word = words->pdata[i];

      /* Too much is one slip away from a word of two letters. */
      if (strlen (word) > 2
          && (g_str_has_prefix (token->text, word) || is_one_slip_from (token->text, word)))
        return nim_refuse (error, _ ("“%s” is not a known word. Did you mean “%s”?"), token->typed,
                           word);
      if (word != endings[NORMAL].text)
        nim_list_add (known, "%s", word);
    }
  /* Translators: the second %s is a list of words that are typed, such as "max, take". */
  return nim_refuse (error, _ ("“%s” is not a number or a known word. The rules are: %s."),
                     token->typed, known->str);
}

static const NimWord *
read_name (Reader *reader)
{
  guint ahead = 1 + is_among (peek (reader, 1), last_things);
  gboolean loses = is_word (peek (reader, ahead), "loses");
  const NimToken *token = peek (reader, 0);

  if (is_word (token, "last") && (loses || is_word (peek (reader, ahead), "wins")))
    {
      reader->next += ahead + 1;
      return &endings[loses ? MISERE : NORMAL];
    }
  reader->next++;
  return find_word (token->text);
}

static gboolean
refuse_wordy (GError **error)
{
  return nim_refuse (error, _ ("There are too many words. Write each rule once."));
}

static gboolean
read_rule (Reader *reader, GError **error)
{
  const NimWord *word = read_name (reader);
  const NimToken *token = &g_array_index (reader->tokens, NimToken, reader->next - 1);

  if (!word)
    return refuse_word (token, error);
  if (word->form == NIM_FORM_FLAG && token->assigns)
    return nim_refuse (error, _ ("“%s” takes no value. Write the word alone."), token->typed);
  if (nim_word_find (endings, word->text))
    {
      reader->endings[word - endings] = token;
      return TRUE;
    }
  if (nim_spelling_find (&reader->spelling, word->text))
    return word->form == NIM_FORM_FLAG
           || nim_refuse (error, _ ("“%s” is given twice. Keep one."), token->typed);
  if (reader->spelling.n_settings == NIM_MAX_SETTINGS)
    return refuse_wordy (error);

  NimSetting *setting = nim_spelling_add (&reader->spelling, word, TRUE);
  setting->typed = token->typed;
  return word->form == NIM_FORM_FLAG || read_values (reader, setting, error);
}

static gboolean
read_item (Reader *reader, GError **error)
{
  if (is_word (peek (reader, 0), "nim")
      || (is_among (peek (reader, 0), heap_words) && is_numeric (peek (reader, 1))))
    {
      reader->next++;
      return TRUE;
    }
  return peek (reader, 0)->numeric ? read_heaps (reader, error) : read_rule (reader, error);
}

static const NimGame *
find_game (const NimSpelling *spelling)
{
  for (const NimGame *const *game = nim_games + 1; *game; game++)
    if (nim_spelling_find (spelling, (*game)->keyword))
      return *game;
  return nim_games[0];
}

/* A game's keyword excludes every word that is not the game's own. */
static gboolean
check_clashes (const NimSpelling *spelling, const NimGame *game, GError **error)
{
  const NimSetting *end = spelling->settings + spelling->n_settings;

  for (const NimSetting *a = spelling->settings; a < end; a++)
    for (const NimSetting *b = spelling->settings; b < end; b++)
      if ((nim_word_excludes (a->word, b->word)
           || (g_strcmp0 (a->word->text, game->keyword) == 0
               && !nim_word_find (game->words, b->word->text)))
          && nim_spelling_has_effect (spelling, a->word->text)
          && nim_spelling_has_effect (spelling, b->word->text))
        return nim_refuse (error, _ ("“%s” and “%s” cannot be used together. Keep one."), a->typed,
                           b->typed);
  for (const NimSetting *a = spelling->settings; a < end; a++)
    if (a->name && !nim_word_find (game->words, a->word->text)->names)
      return nim_refuse (error, _ ("“%s” and “%s” cannot be used together. Keep one."), a->name,
                         nim_spelling_find (spelling, game->keyword)->typed);
  for (const NimSetting *a = spelling->settings; a < end; a++)
    if (a->word->needs && !nim_spelling_find (spelling, a->word->needs))
      return nim_refuse (error, _ ("“%s” needs “%s” as well, as in %s %s."), a->typed,
                         a->word->needs, find_word (a->word->needs)->example, a->word->example);
  return TRUE;
}

static gboolean
check_ending (const Reader *reader, GError **error)
{
  return !reader->endings[MISERE] || !reader->endings[NORMAL]
         || nim_refuse (error, _ ("“%s” and “%s” are two different endings. Keep one."),
                        reader->endings[MISERE]->typed, reader->endings[NORMAL]->typed);
}

static gboolean
check_heaps (const Reader *reader, const NimGame *game, GError **error)
{
  const NimSpelling *spelling = &reader->spelling;

  if (game->is_track)
    return !reader->first_heap
           || nim_refuse (error, _ ("“%s” is a heap, and a game with “%s” has none. Leave it out."),
                          reader->first_heap->typed,
                          nim_spelling_find (spelling, game->keyword)->typed);
  if (reader->first_heap)
    return TRUE;
  for (guint i = 0; i < spelling->n_settings; i++)
    if (spelling->settings[i].word->form == NIM_FORM_LIST)
      return nim_refuse (
          error,
          _ ("There are no heaps: the numbers after “%s” belong to it. Write the heaps "
             "before it, as in 10 take=1,3,4."),
          spelling->settings[i].typed);
  return nim_refuse (error, _ ("There are no heaps. Write their sizes, such as 3 4 5."));
}

static NimPosition *
build_position (Reader *reader, GError **error)
{
  const NimGame *game = find_game (&reader->spelling);

  if (!check_ending (reader, error) || !check_clashes (&reader->spelling, game, error)
      || !check_heaps (reader, game, error))
    return NULL;

  reader->spelling.heaps = (const NimCount *) (gpointer) reader->heaps->data;
  reader->spelling.n_heaps = reader->heaps->len;

  NimPosition *position = game->read (&reader->spelling, error);
  if (position)
    position->misere = reader->endings[MISERE] != NULL;
  return position;
}

NimPosition *
nim_position_from_heaps (const NimCount *heaps, guint n_heaps)
{
  return nim_games[0]->read (&(NimSpelling){ heaps, n_heaps }, NULL);
}

NimPosition *
nim_position_at_random (void)
{
  NimCount heaps[5];
  guint n_heaps = (guint) g_random_int_range (3, G_N_ELEMENTS (heaps) + 1);

  for (guint i = 0; i < n_heaps; i++)
    heaps[i] = (NimCount) g_random_int_range (1, 13);
  return nim_position_from_heaps (heaps, n_heaps);
}

static NimPosition *
read_part (GArray *tokens, guint first, guint end, GError **error)
{
  g_autoptr (GArray) heaps = g_array_new (FALSE, FALSE, sizeof (NimCount));
  Reader reader = { tokens, first, end, heaps };

  while (reader.next < end)
    if (!read_item (&reader, error))
      return NULL;
  if (end == tokens->len || !(reader.endings[MISERE] || reader.endings[NORMAL]))
    return build_position (&reader, error);
  nim_refuse (error, _ ("An ending covers the whole of a sum. Write “%s” after the last part."),
              reader.endings[reader.endings[MISERE] ? MISERE : NORMAL]->typed);
  return NULL;
}

static gboolean
names_a_rule (const GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++)
    {
      const NimWord *word = find_word (g_array_index (tokens, NimToken, i).text);

      if (word && !nim_word_find (endings, word->text))
        return TRUE;
    }
  return FALSE;
}

/* In 7 kayles +3 the plus parts two games, but in 3 +5 and max=+3 it is a sign. */
static gboolean
starts_part (const GArray *tokens, guint index)
{
  const NimToken *token = &g_array_index (tokens, NimToken, index);
  const NimWord *word = find_word (token[-1].text);

  if (token->gap & NIM_GAP_PLUS)
    return TRUE;
  return token->text[0] == '+' && word && word->form == NIM_FORM_FLAG && index > 1
         && token[-2].numeric;
}

static NimPosition *
read_parts (GArray *tokens, GError **error)
{
  g_autoptr (GPtrArray) parts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);
  const NimGame *const *sum = nim_games;
  gboolean may_be_sum = names_a_rule (tokens);
  guint end = 0;

  do
    {
      guint first = end;

      while (end < tokens->len && (end == first || !may_be_sum || !starts_part (tokens, end)))
        end++;

      NimPosition *part = read_part (tokens, first, end, error);
      if (!part)
        return NULL;
      g_ptr_array_add (parts, part);
    }
  while (end < tokens->len);

  while (!(*sum)->join)
    sum++;
  return parts->len == 1 ? nim_position_ref (parts->pdata[0]) : (*sum)->join (parts, error);
}

NimPosition *
nim_position_parse (const char *text, GError **error)
{
  if (strlen (text) > NIM_MAX_LINE_BYTES)
    {
      nim_refuse_limit (error, _ ("The line is longer than the limit of 1 MB."));
      return NULL;
    }

  NimLabel label = NIM_LABEL_NONE;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GArray) tokens = nim_tokenize (valid, MOST_TOKENS + 1, &label);
  g_autoptr (NimPosition) position = read_parts (tokens, error);

  if (!position)
    return NULL;
  if (tokens->len > MOST_TOKENS)
    refuse_wordy (error);
  else if (label == NIM_LABEL_DOUBTFUL)
    nim_refuse (error, _ ("“%s” could be the item’s number or a heap. Write all the heaps alike."),
                g_array_index (tokens, NimToken, 0).typed);
  else
    return g_steal_pointer (&position);
  return NULL;
}

const char *
nim_rule_word_find (const char *text, gboolean *takes_value)
{
  const NimWord *word = find_word (text);

  if (!word || word == &endings[NORMAL])
    return NULL;
  *takes_value = word->form != NIM_FORM_FLAG;
  return word->text;
}

/* 7B is a word, but a spreadsheet's 1E+15 is meant as a number. */
static gboolean
is_prose (const NimToken *token)
{
  if (token->numeric && strpbrk (token->text, "+-"))
    return FALSE;
  for (const char *at = token->typed; *at; at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)))
      return TRUE;
  return FALSE;
}

NimTextSurvey
nim_text_survey (const char *text)
{
  NimLabel label = NIM_LABEL_NONE;
  g_autoptr (GArray) tokens = nim_tokenize (text, MOST_TOKENS, &label);
  NimTextSurvey survey = { 0 };

  for (guint i = 0; i < tokens->len; i++)
    {
      const NimToken *token = &g_array_index (tokens, NimToken, i);
      gboolean is_rule = find_word (token->text) != NULL || is_word (token, "last");

      survey.names_rule |= is_rule;
      survey.sets_rule |= is_rule && token->assigns;
      if (i > 0 && find_name (token[-1].text, token))
        continue;
      if (!is_prose (token))
        {
          survey.starts_with_number |= i == 0 && token->numeric;
          survey.n_numbers += token->numeric != 0;
        }
      else if (!is_rule && !is_among (token, heap_words) && !is_among (token, last_things)
               && !is_among (token, other_words))
        survey.n_other_words++;
    }
  return survey;
}
