#include "notation-tokens.h"

#define LONGEST_QUOTE 30

/* Folding leaves no capital letters, so one is free to serve as a mark. */
#define PARTING_DASH 'D'
#define SEPARATORS " \",;D"

/* The text with one ASCII byte for each character that matters. */
typedef struct
{
  const char *typed;
  GString *folded;
  GArray *offsets; /* where each folded byte starts in @typed, and then its end */
} Folding;

static char
fold_punctuation (gunichar c)
{
  static const struct
  {
    const char *characters;
    char folded;
  } table[] = {
    { "、،", ',' },   { "؛\t|", ';' },     { "。٫", '.' },
    { "−–—‐‑", '-' }, { "“”„«»‘’'", '"' }, { "()[]{}【】", ' ' },
  };

  for (guint i = 0; i < G_N_ELEMENTS (table); i++)
    if (g_utf8_strchr (table[i].characters, -1, c))
      return table[i].folded;
  return 0;
}

/* Returns 0 for a character to pass over, and "?" for one that no position holds. */
static char
fold_character (gunichar c)
{
  /* Only the full-width forms: a general compatibility fold would read 3² as 32. */
  if (c >= 0xff01 && c <= 0xff5e)
    c -= 0xfee0;
  if (g_unichar_isdigit (c))
    return (char) ('0' + g_unichar_digit_value (c));
  if (g_unichar_ismark (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
    return 0;

  char punctuation = fold_punctuation (c);
  if (punctuation)
    return punctuation;
  if (g_unichar_isspace (c))
    return ' ';

  gunichar base = c;
  g_unichar_fully_decompose (c, FALSE, &base, 1);
  return (char) (base < 0x80 ? g_ascii_tolower ((char) base) : '?');
}

static void
fold (Folding *folding)
{
  gsize offset = 0;

  for (; folding->typed[offset]; offset += g_utf8_skip[(guchar) folding->typed[offset]])
    {
      char folded = fold_character (g_utf8_get_char (folding->typed + offset));
      if (folded)
        {
          g_string_append_c (folding->folded, folded);
          g_array_append_val (folding->offsets, offset);
        }
    }
  g_array_append_val (folding->offsets, offset);
}

static gsize
span_digits (const char *text)
{
  return strspn (text, "0123456789");
}

/* In 3,0;4,0 and "3,0","4,0" the cells are already parted, so a comma inside one is a decimal
 * mark. Alone, "3,4" is two heaps, and after take= it is two amounts. */
static void
mark_decimal_commas (char *text)
{
  gboolean has_semicolons = strchr (text, ';') != NULL;
  gboolean quoted = FALSE;
  const char *first_digit = strpbrk (text, "0123456789");
  const char *take = strstr (text, "take");
  const char *amounts = take ? strpbrk (take, "0123456789") : NULL;

  for (char *at = text; *at;)
    {
      quoted ^= *at == '"';
      if (!g_ascii_isdigit (*at))
        {
          at++;
          continue;
        }

      gsize length = strspn (at, "0123456789,");
      gsize whole = span_digits (at);
      gboolean one_comma = whole + 1 < length && whole + 1 + span_digits (at + whole + 1) == length;

      if (one_comma && (has_semicolons || quoted) && at != amounts
          && (at != first_digit || strpbrk (at + length, "0123456789")))
        at[whole] = '.';
      at += length;
    }
}

/* A dash parts heaps in 3-4-5 and 3 - 4 - 5, but is a sign in 3 -4. */
static void
mark_parting_dashes (char *text)
{
  for (gsize i = 1; text[0] && text[i]; i++)
    if (text[i] == '-' && (g_ascii_isdigit (text[i - 1]) || text[i + 1] == ' ')
        && (i < 2 || text[i - 1] != ' ' || text[i - 2] != '='))
      text[i] = PARTING_DASH;
}

static char *
quote (const Folding *folding, gsize start, gsize end)
{
  gsize from = g_array_index (folding->offsets, gsize, start);
  gsize to = g_array_index (folding->offsets, gsize, MIN (end, start + LONGEST_QUOTE));
  GString *quoted = g_string_new (NULL);

  /* Control characters would act on the terminal that shows the message. */
  for (const char *at = folding->typed + from; at < folding->typed + to; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      g_string_append_unichar (quoted, g_unichar_iscntrl (c) ? 0xfffd : c);
    }
  if (end > start + LONGEST_QUOTE)
    g_string_append (quoted, "…");
  return g_string_free_and_steal (quoted);
}

static void
clear_token (gpointer data)
{
  NimToken *token = data;
  g_free (token->text);
  g_free (token->typed);
}

GArray *
nim_tokenize (const char *text, guint limit)
{
  g_autoptr (GString) folded = g_string_new (NULL);
  g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (gsize));
  Folding folding = { text, folded, offsets };
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (NimToken));
  guint n_separators = 0;
  gboolean after_dash = FALSE;

  g_array_set_clear_func (tokens, clear_token);
  fold (&folding);
  mark_decimal_commas (folded->str);
  mark_parting_dashes (folded->str);

  for (gsize at = 0; at < folded->len && tokens->len < limit;)
    {
      const char *rest = folded->str + at;

      if (strchr (SEPARATORS, *rest))
        {
          after_dash |= *rest == PARTING_DASH;
          n_separators += *rest == ',' || *rest == ';';
          at++;
          continue;
        }

      /* A "/" or a stray "=" becomes a word of its own. */
      gsize length = MAX (strcspn (rest, SEPARATORS "=/"), 1);
      gsize spaces = strspn (rest + length, " ");
      NimToken token = {
        .text = g_strndup (rest, length),
        .typed = quote (&folding, at, at + length),
        .assigns = g_ascii_isalpha (*rest) && rest[length + spaces] == '=',
        .after_gap = n_separators > 1,
        .after_dash = after_dash,
      };

      g_array_append_val (tokens, token);
      at += token.assigns ? length + spaces + 1 : length;
      n_separators = 0;
      after_dash = FALSE;
    }
  return tokens;
}
