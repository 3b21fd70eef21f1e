#include "notation.h"

#include <glib/gi18n.h>

#include "notation-tokens.h"

/* Enough to reach the limit on heaps, whatever rule words stand among them. */
#define MOST_TOKENS (NIM_MAX_HEAPS + 100)

typedef enum
{
  WORD_MAX,
  WORD_TAKE,
  WORD_REACH,
  WORD_ADDS,
  WORD_GROW,
  WORD_COUNT,
  WORD_AT,
  WORD_PLAYERS,
  WORD_LOCKSTEP,
  WORD_MISERE,
  WORD_NORMAL,
  N_WORDS
} Word;

static const struct
{
  const char *text;
  const char *example; /* NULL for a word that stands alone */
  NimCount least, most;
} words[N_WORDS] = {
  [WORD_MAX] = { "max", "max=3", 1, NIM_MAX_STONES },
  [WORD_TAKE] = { "take", "take=1,3,4", 1, NIM_MAX_AMOUNT },
  [WORD_REACH] = { "reach", "reach=2", 1, NIM_MAX_REACH },
  [WORD_ADDS] = { "adds", "adds=2", 0, NIM_MAX_ADDS },
  [WORD_GROW] = { "grow", "grow=3", 1, NIM_MAX_GROW },
  [WORD_COUNT] = { "count", "count=21", 1, NIM_MAX_STONES },
  [WORD_AT] = { "at", "at=4", 0, NIM_MAX_STONES },
  [WORD_PLAYERS] = { "players", "players=3", 2, NIM_MAX_PLAYERS },
  [WORD_LOCKSTEP] = { "lockstep" },
  [WORD_MISERE] = { "misere" },
  [WORD_NORMAL] = { "normal" },
};

typedef struct
{
  GArray *tokens;
  guint next;
  GArray *heaps;
  const NimToken *first_heap;
  gboolean heaps_ended;

  const NimToken *given[N_WORDS];
  NimCount values[N_WORDS];
  NimCount other_adds;
  GArray *amounts;
} Reader;

static Word
find_word (const NimToken *token)
{
  Word word = 0;

  while (word < N_WORDS && !g_str_equal (token->text, words[word].text))
    word++;
  return word;
}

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
  return *number <= NIM_MAX_STONES
         || nim_refuse_limit (error, _ ("“%s” is larger than the limit of %llu."), token->typed,
                              NIM_MAX_STONES);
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
    return nim_refuse_limit (error, _ ("There are too many heaps. The limit is %d."),
                             NIM_MAX_HEAPS);
  if (!reader->first_heap)
    reader->first_heap = token;
  g_array_append_val (reader->heaps, size);
  return TRUE;
}

static gboolean
read_value (Reader *reader, Word word, NimCount *value, GError **error)
{
  const NimToken *name = reader->given[word];
  const NimToken *number = token_at (reader, reader->next);

  if (!name->assigns || !is_numeric (number))
    /* Translators: words of the notation (max, take, misere and so on) are never translated. */
    return nim_refuse (error, _ ("“%s” needs “=” and a number, as in %s."), name->typed,
                       words[word].example);
  if (!read_number (reader, value, error))
    return FALSE;
  if (*value < words[word].least)
    return nim_refuse (error, _ ("“%s” must be at least %llu."), name->typed, words[word].least);
  return *value <= words[word].most
         || nim_refuse_limit (error, _ ("“%s” is too large for “%s”. The limit is %llu."),
                              number->typed, name->typed, words[word].most);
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
read_amounts (Reader *reader, GError **error)
{
  do
    {
      const NimToken *token = token_at (reader, reader->next);
      const NimToken *following = token_at (reader, reader->next + 1);
      NimCount amount = 0;

      if (is_numeric (token) && is_numeric (following) && following->after_dash)
        return refuse_range (token, following, error);
      if (!read_value (reader, WORD_TAKE, &amount, error))
        return FALSE;

      guint place = 0;
      while (place < reader->amounts->len
             && g_array_index (reader->amounts, NimCount, place) < amount)
        place++;
      if (place == reader->amounts->len
          || g_array_index (reader->amounts, NimCount, place) > amount)
        g_array_insert_val (reader->amounts, place, amount);
      if (reader->amounts->len > NIM_MAX_AMOUNTS)
        return nim_refuse_limit (error, _ ("“%s” has too many amounts. The limit is %d."),
                                 reader->given[WORD_TAKE]->typed, NIM_MAX_AMOUNTS);
    }
  while (is_numeric (token_at (reader, reader->next)));
  return TRUE;
}

static gboolean
read_adds (Reader *reader, GError **error)
{
  if (!read_value (reader, WORD_ADDS, &reader->values[WORD_ADDS], error))
    return FALSE;

  const NimToken *slash = token_at (reader, reader->next);
  reader->other_adds = reader->values[WORD_ADDS];
  if (!slash || !g_str_equal (slash->text, "/"))
    return TRUE;

  reader->next++;
  return read_value (reader, WORD_ADDS, &reader->other_adds, error);
}

/* A slip of the fingers keeps the start of a word and about its length. */
static const char *
guess_word (const char *text)
{
  for (Word word = 0; word < N_WORDS; word++)
    if (strncmp (text, words[word].text, 3) == 0 && strlen (text) <= strlen (words[word].text) + 4)
      return words[word].text;
  return NULL;
}

static gboolean
read_word (Reader *reader, GError **error)
{
  const NimToken *token = token_at (reader, reader->next++);
  const char *guess = guess_word (token->text);
  Word word = find_word (token);

  reader->heaps_ended = reader->heaps->len > 0;
  if (word == N_WORDS && guess)
    return nim_refuse (error, _ ("“%s” is not a known word. Did you mean “%s”?"), token->typed,
                       guess);
  if (word == N_WORDS)
    return nim_refuse (error,
                       _ ("“%s” is not a number or a known word. Write, say, 3 4 5 max=3 misere."),
                       token->typed);
  if (reader->given[word] && words[word].example)
    return nim_refuse (error, _ ("“%s” is given twice. Keep one."), token->typed);

  reader->given[word] = token;
  if (!words[word].example)
    {
      reader->values[word] = TRUE;
      return !token->assigns
             || nim_refuse (error, _ ("“%s” takes no value. Write the word alone."), token->typed);
    }
  if (word == WORD_TAKE)
    return read_amounts (reader, error);
  if (word == WORD_ADDS)
    return read_adds (reader, error);
  return read_value (reader, word, &reader->values[word], error);
}

/* A word that is given its default changes nothing, and so clashes with nothing. */
static gboolean
has_effect (const Reader *reader, Word word)
{
  if (word == WORD_ADDS)
    return reader->values[word] > 0 || reader->other_adds > 0;
  return word == WORD_REACH ? reader->values[word] > 1 : reader->given[word] != NULL;
}

static gboolean
check_words (const Reader *reader, GError **error)
{
  static const Word clashes[][2] = {
    { WORD_MAX, WORD_TAKE },       { WORD_LOCKSTEP, WORD_ADDS }, { WORD_LOCKSTEP, WORD_REACH },
    { WORD_COUNT, WORD_LOCKSTEP }, { WORD_COUNT, WORD_ADDS },    { WORD_COUNT, WORD_REACH },
  };
  static const Word needs[][2] = {
    { WORD_AT, WORD_COUNT },
    { WORD_PLAYERS, WORD_COUNT },
    { WORD_GROW, WORD_ADDS },
  };
  const NimToken *const *given = reader->given;

  if (given[WORD_MISERE] && given[WORD_NORMAL])
    return nim_refuse (error, _ ("“%s” and “%s” are two different endings. Keep one."),
                       given[WORD_MISERE]->typed, given[WORD_NORMAL]->typed);
  for (guint i = 0; i < G_N_ELEMENTS (clashes); i++)
    if (has_effect (reader, clashes[i][0]) && has_effect (reader, clashes[i][1]))
      return nim_refuse (error, _ ("“%s” and “%s” cannot be used together. Keep one."),
                         given[clashes[i][0]]->typed, given[clashes[i][1]]->typed);
  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    if (given[needs[i][0]] && !given[needs[i][1]])
      return nim_refuse (error, _ ("“%s” needs “%s” as well, as in %s %s."),
                         given[needs[i][0]]->typed, words[needs[i][1]].text,
                         words[needs[i][1]].example, words[needs[i][0]].example);
  return TRUE;
}

static gboolean
check_heaps (const Reader *reader, GError **error)
{
  if (reader->first_heap)
    return TRUE;
  if (reader->given[WORD_TAKE])
    return nim_refuse (
        error,
        _ ("There are no heaps: the numbers after “%s” belong to it. Write the heaps "
           "before it, as in 10 take=1,3,4."),
        reader->given[WORD_TAKE]->typed);
  return nim_refuse (error, _ ("There are no heaps. Write their sizes, such as 3 4 5."));
}

static gboolean
check_count (const Reader *reader, GError **error)
{
  const NimToken *const *given = reader->given;

  if (reader->first_heap)
    return nim_refuse (error, _ ("“%s” is a heap, and a game with “%s” has none. Leave it out."),
                       reader->first_heap->typed, given[WORD_COUNT]->typed);
  if (reader->values[WORD_AT] > reader->values[WORD_COUNT])
    return nim_refuse (error, _ ("“%s” is past the goal. It can be %llu at most."),
                       given[WORD_AT]->typed, reader->values[WORD_COUNT]);
  if (given[WORD_TAKE] && g_array_index (reader->amounts, NimCount, 0) != 1)
    return nim_refuse (error, _ ("With “%s”, “%s” must include 1, so that the count cannot stick."),
                       given[WORD_COUNT]->typed, given[WORD_TAKE]->typed);
  return TRUE;
}

static NimPosition *
build_position (const Reader *reader)
{
  const NimCount *values = reader->values;
  g_autoptr (NimTakeSet) takes =
      reader->given[WORD_TAKE]
          ? nim_take_set_new (&g_array_index (reader->amounts, NimCount, 0), reader->amounts->len)
          : NULL;
  NimCount distance = values[WORD_COUNT] - values[WORD_AT];
  NimRules rules = {
    .max = values[WORD_MAX],
    .misere = values[WORD_MISERE] != 0,
    .takes = takes,
    .lockstep = values[WORD_LOCKSTEP] != 0,
    .reach = (guint) values[WORD_REACH],
    .adds = { (guint) values[WORD_ADDS], (guint) reader->other_adds },
    .goal = values[WORD_COUNT],
    .players = (guint) values[WORD_PLAYERS],
  };

  rules.grow = reader->given[WORD_GROW] ? values[WORD_GROW] : nim_rules_default_grow (&rules);
  if (rules.goal == 0)
    return nim_position_new (rules, &g_array_index (reader->heaps, NimCount, 0),
                             reader->heaps->len);
  if (rules.max == 0 && !takes)
    rules.max = NIM_DEFAULT_STEP;
  return nim_position_new (rules, &distance, 1);
}

NimPosition *
nim_position_parse (const char *text, GError **error)
{
  if (strlen (text) > NIM_MAX_LINE_BYTES)
    {
      nim_refuse_limit (error, _ ("The line is longer than the limit of 1 MB."));
      return NULL;
    }

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GArray) tokens = nim_tokenize (valid, MOST_TOKENS + 1);
  g_autoptr (GArray) heaps = g_array_new (FALSE, FALSE, sizeof (NimCount));
  g_autoptr (GArray) amounts = g_array_new (FALSE, FALSE, sizeof (NimCount));
  Reader reader = { .tokens = tokens, .heaps = heaps, .amounts = amounts };

  while (reader.next < tokens->len)
    if (!(is_numeric (token_at (&reader, reader.next)) ? read_heap : read_word) (&reader, error))
      return NULL;

  if (tokens->len > MOST_TOKENS)
    nim_refuse (error, _ ("There are too many words. Write each rule once."));
  else if (check_words (&reader, error)
           && (reader.given[WORD_COUNT] ? check_count : check_heaps) (&reader, error))
    return build_position (&reader);
  return NULL;
}

gboolean
nim_text_sets_rule (const char *text)
{
  g_autoptr (GArray) tokens = nim_tokenize (text, MOST_TOKENS);

  for (guint i = 0; i < tokens->len; i++)
    {
      const NimToken *token = &g_array_index (tokens, NimToken, i);
      if (token->assigns && find_word (token) < N_WORDS)
        return TRUE;
    }
  return FALSE;
}
