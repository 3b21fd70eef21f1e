#include "notation.h"

#include <glib/gi18n.h>

#include "notation-tokens.h"

/* Enough to reach the limit on heaps, whatever rule words stand among them. */
#define MOST_TOKENS (NIM_MAX_HEAPS + 100)

typedef struct
{
  GArray *tokens;
  guint next;
  GArray *heaps;
  gboolean heaps_ended;
  NimRules rules;
  const NimToken *ending;
} Reader;

static const char *const known_words[] = { "max", "misere", "normal", NULL };

/* Kept for other games, so that a position written for one is never read as something else. */
static const char *const reserved_words[] = { "take",  "lockstep", "reach",   "adds", "grow",
                                              "count", "at",       "players", NULL };

static const NimToken *
token_at (const Reader *reader, guint index)
{
  return index < reader->tokens->len ? &g_array_index (reader->tokens, NimToken, index) : NULL;
}

static gboolean
is_numeric (const NimToken *token)
{
  return token && g_ascii_isdigit (token->text[strspn (token->text, "+-.")]);
}

static gboolean
is_ending (const NimToken *token)
{
  return g_str_equal (token->text, "misere") || g_str_equal (token->text, "normal");
}

/* 000 or 050, as in 1,000: nobody writes a heap that way. */
static gboolean
is_thousands_group (const NimToken *token)
{
  return token && token->text[0] == '0' && strspn (token->text, "0123456789") == 3;
}

static gboolean
read_number (Reader *reader, NimCount *number, GError **error)
{
  const NimToken *token = token_at (reader, reader->next++);
  const NimToken *following = token_at (reader, reader->next);
  const char *digits = token->text + (token->text[0] == '+');
  const char *fraction = digits + strspn (digits, "0123456789");

  if (*digits == '-')
    return nim_refuse (error, _ ("“%s” is negative. Write a whole number with no minus sign."),
                       token->typed);
  if (g_str_equal (fraction, ".000"))
    return nim_refuse (
        error, _ ("“%s” could be thousands or a decimal. Write the number with digits only."),
        token->typed);
  if (fraction == digits
      || (*fraction && (*fraction != '.' || fraction[1 + strspn (fraction + 1, "0")])))
    return nim_refuse (error,
                       _ ("“%s” is not a whole number. Write it with digits only, such as 3."),
                       token->typed);
  if (is_thousands_group (following) && fraction - digits <= 3 && !is_thousands_group (token))
    return nim_refuse (
        error,
        _ ("“%s” and “%s” could be one number in the thousands, or two heaps. Write one "
           "number with no separator, or drop the leading zeros."),
        token->typed, following->typed);

  /* Saturates on overflow, which is past the limit too. */
  *number = g_ascii_strtoull (digits, NULL, 10);
  if (*number > NIM_MAX_STONES)
    {
      g_set_error (error, NIM_ERROR, NIM_ERROR_LIMIT, _ ("“%s” is larger than the limit of %llu."),
                   token->typed, NIM_MAX_STONES);
      return FALSE;
    }
  return TRUE;
}

static gboolean
read_heap (Reader *reader, GError **error)
{
  const NimToken *token = token_at (reader, reader->next);
  NimCount size = 0;

  if (!read_number (reader, &size, error))
    return FALSE;
  if (reader->heaps_ended)
    return nim_refuse (error,
                       _ ("“%s” stands apart from the other heaps. Write all the heaps together."),
                       token->typed);
  if (token->after_gap && reader->heaps->len > 0)
    return nim_refuse (error, _ ("There is an empty cell before “%s”. Write 0 for an empty heap."),
                       token->typed);
  if (reader->heaps->len == NIM_MAX_HEAPS)
    {
      g_set_error (error, NIM_ERROR, NIM_ERROR_LIMIT,
                   _ ("There are too many heaps. The limit is %d."), NIM_MAX_HEAPS);
      return FALSE;
    }
  g_array_append_val (reader->heaps, size);
  return TRUE;
}

static gboolean
read_max (Reader *reader, const NimToken *word, GError **error)
{
  if (reader->rules.max > 0)
    return nim_refuse (error, _ ("“%s” is given twice. Keep one."), word->typed);
  if (!word->assigns || !is_numeric (token_at (reader, reader->next)))
    /* Translators: words of the notation (max, misere, normal) are never translated. */
    return nim_refuse (error, _ ("“%s” needs “=” and a number, as in max=3."), word->typed);
  if (!read_number (reader, &reader->rules.max, error))
    return FALSE;
  if (reader->rules.max == 0)
    return nim_refuse (error, _ ("“%s” must be at least 1. Leave it out for no limit."),
                       word->typed);
  return TRUE;
}

static gboolean
read_ending (Reader *reader, const NimToken *word, GError **error)
{
  if (word->assigns)
    return nim_refuse (error, _ ("“%s” takes no value. Write the word alone."), word->typed);
  if (reader->ending && !g_str_equal (reader->ending->text, word->text))
    return nim_refuse (error, _ ("“%s” and “%s” are two different endings. Keep one."),
                       reader->ending->typed, word->typed);
  reader->ending = word;
  reader->rules.misere = g_str_equal (word->text, "misere");
  return TRUE;
}

/* A slip of the fingers keeps the start of a word and about its length. */
static const char *
guess_word (const char *text)
{
  for (guint i = 0; known_words[i]; i++)
    if (strncmp (text, known_words[i], 3) == 0 && strlen (text) <= strlen (known_words[i]) + 4)
      return known_words[i];
  return NULL;
}

static gboolean
read_word (Reader *reader, GError **error)
{
  const NimToken *word = token_at (reader, reader->next++);
  const char *guess = guess_word (word->text);

  reader->heaps_ended = reader->heaps->len > 0;
  if (g_str_equal (word->text, "max"))
    return read_max (reader, word, error);
  if (is_ending (word))
    return read_ending (reader, word, error);
  if (g_strv_contains (reserved_words, word->text))
    return nim_refuse (error,
                       _ ("This version does not play games with “%s”. It knows max=3, misere and "
                          "normal."),
                       word->typed);
  if (guess)
    return nim_refuse (error, _ ("“%s” is not a known word. Did you mean “%s”?"), word->typed,
                       guess);
  return nim_refuse (error,
                     _ ("“%s” is not a number or a known word. Write, say, 3 4 5 max=3 misere."),
                     word->typed);
}

NimPosition *
nim_position_parse (const char *text, GError **error)
{
  if (strlen (text) > NIM_MAX_LINE_BYTES)
    {
      g_set_error_literal (error, NIM_ERROR, NIM_ERROR_LIMIT,
                           _ ("The line is longer than the limit of 1 MB."));
      return NULL;
    }

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GArray) tokens = nim_tokenize (valid, MOST_TOKENS + 1);
  g_autoptr (GArray) heaps = g_array_new (FALSE, FALSE, sizeof (NimCount));
  Reader reader = { .tokens = tokens, .heaps = heaps };

  while (reader.next < tokens->len)
    if (!(is_numeric (token_at (&reader, reader.next)) ? read_heap : read_word) (&reader, error))
      return NULL;

  if (tokens->len > MOST_TOKENS)
    nim_refuse (error, _ ("There are too many words. Write each rule once."));
  else if (heaps->len == 0)
    nim_refuse (error, _ ("There are no heaps. Write their sizes, such as 3 4 5."));
  else
    return nim_position_new (reader.rules, &g_array_index (heaps, NimCount, 0), heaps->len);
  return NULL;
}

char *
nim_position_heaps_to_text (const NimPosition *position, const char *separator)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < position->n_heaps; i++)
    g_string_append_printf (text, "%s%llu", i > 0 ? separator : "", position->heaps[i]);
  return g_string_free_and_steal (text);
}

char *
nim_position_to_text (const NimPosition *position)
{
  GString *text = g_string_new_take (nim_position_heaps_to_text (position, " "));

  if (position->rules.max > 0)
    g_string_append_printf (text, " max=%llu", position->rules.max);
  if (position->rules.misere)
    g_string_append (text, " misere");
  return g_string_free_and_steal (text);
}

static gboolean
has_token (const char *text, gboolean (*matches) (const NimToken *token))
{
  g_autoptr (GArray) tokens = nim_tokenize (text, MOST_TOKENS);

  for (guint i = 0; i < tokens->len; i++)
    if (matches (&g_array_index (tokens, NimToken, i)))
      return TRUE;
  return FALSE;
}

static gboolean
sets_rule (const NimToken *token)
{
  return token->assigns
         && (g_strv_contains (known_words, token->text)
             || g_strv_contains (reserved_words, token->text));
}

gboolean
nim_text_names_ending (const char *text)
{
  return has_token (text, is_ending);
}

gboolean
nim_text_sets_rule (const char *text)
{
  return has_token (text, sets_rule);
}
