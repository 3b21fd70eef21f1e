/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "take-rules.h"

#include <glib/gi18n.h>

/* Each power of two is 1 or 2 more than a multiple of 3, so the game plays like max=2. */
#define PERIOD_OF_POWERS 3

const char *const nim_take_names[] = { "squares", "primes", "powers", NULL };
const char *const nim_max_names[] = { "half", NULL };

const char *
nim_take_rule_name (NimTakeRule rule)
{
  return rule == NIM_TAKE_HALF ? nim_max_names[0] : nim_take_names[rule - NIM_TAKE_SQUARES];
}

NimTakeRule
nim_take_rule_find (const char *name)
{
  for (NimTakeRule rule = NIM_TAKE_SQUARES; rule < NIM_N_TAKE_RULES; rule++)
    if (g_strcmp0 (name, nim_take_rule_name (rule)) == 0)
      return rule;
  return NIM_TAKE_UNNAMED;
}

gboolean
nim_take_rule_check_size (NimTakeRule rule, NimCount size, GError **error)
{
  return size <= NIM_TAKE_RULE_LIMIT
         || (rule != NIM_TAKE_SQUARES && rule != NIM_TAKE_PRIMES)
         /* Translators: %s is a word of the notation, such as squares. */
         || nim_refuse_limit (error, _ ("A heap of %llu is too large for “%s”. The limit is %d."),
                              size, nim_take_rule_name (rule), NIM_TAKE_RULE_LIMIT);
}

typedef struct
{
  guint16 nth[NIM_TAKE_RULE_LIMIT / 2];
  guint16 up_to[NIM_TAKE_RULE_LIMIT + 1]; /* how many there are */
} Primes;

static gpointer
sieve (gpointer data)
{
  Primes *primes = data;
  g_autofree guint8 *crossed_out = g_malloc0 (NIM_TAKE_RULE_LIMIT + 1);
  guint16 count = 0;

  for (guint number = 2; number <= NIM_TAKE_RULE_LIMIT; number++)
    {
      if (!crossed_out[number])
        {
          primes->nth[count++] = (guint16) number;
          for (guint multiple = 2 * number; multiple <= NIM_TAKE_RULE_LIMIT; multiple += number)
            crossed_out[multiple] = TRUE;
        }
      primes->up_to[number] = count;
    }
  return primes;
}

static const Primes *
get_primes (void)
{
  static GOnce once = G_ONCE_INIT;
  static Primes primes;

  return g_once (&once, sieve, &primes);
}

static NimCount
square_root (NimCount number)
{
  NimCount root = 0;

  for (NimCount bit = 1ULL << 31; bit > 0; bit >>= 1)
    if ((root + bit) * (root + bit) <= number)
      root += bit;
  return root;
}

NimCount
nim_take_rule_count (NimTakeRule rule, NimCount most)
{
  switch (rule)
    {
    case NIM_TAKE_SQUARES:
      return square_root (most);
    case NIM_TAKE_PRIMES:
      return get_primes ()->up_to[MIN (most, NIM_TAKE_RULE_LIMIT)];
    case NIM_TAKE_POWERS:
      return most == 0 ? 0 : (NimCount) (64 - __builtin_clzll (most));
    default:
      return most;
    }
}

NimCount
nim_take_rule_nth (NimTakeRule rule, NimCount index)
{
  switch (rule)
    {
    case NIM_TAKE_SQUARES:
      return (index + 1) * (index + 1);
    case NIM_TAKE_PRIMES:
      return get_primes ()->nth[index];
    case NIM_TAKE_POWERS:
      return 1ULL << index;
    default:
      return index + 1;
    }
}

typedef struct
{
  NimTakeRule rule;
  guint largest;
  GOnce once;
} Table;

/* Within the limit, no value outgrows a byte. */
static gpointer
work_out_values (gpointer data)
{
  const Table *table = data;
  guint n_amounts = (guint) nim_take_rule_count (table->rule, table->largest);
  g_autofree guint *amounts = g_new (guint, n_amounts);
  guint8 *values = g_malloc0 (table->largest + 1);

  for (guint i = 0; i < n_amounts; i++)
    amounts[i] = (guint) nim_take_rule_nth (table->rule, i);
  for (guint size = 1; size <= table->largest; size++)
    {
      guint8 reached[G_MAXUINT8 + 1] = { FALSE };

      for (guint i = 0; i < n_amounts && amounts[i] <= size; i++)
        reached[values[size - amounts[i]]] = TRUE;
      while (reached[values[size]])
        values[size]++;
    }
  return values;
}

/* The board has a table of its own, so that drawing it never waits for the long one. */
static NimCount
look_up_value (NimTakeRule rule, NimCount size)
{
  static Table tables[2][2] = {
    { { NIM_TAKE_SQUARES, NIM_BOARD_MAX_STONES }, { NIM_TAKE_SQUARES, NIM_TAKE_RULE_LIMIT } },
    { { NIM_TAKE_PRIMES, NIM_BOARD_MAX_STONES }, { NIM_TAKE_PRIMES, NIM_TAKE_RULE_LIMIT } },
  };
  Table *table = &tables[rule == NIM_TAKE_PRIMES][size > NIM_BOARD_MAX_STONES];
  const guint8 *values = g_once (&table->once, work_out_values, table);

  g_assert (size <= table->largest);
  return values[size];
}

/* Under max=half, the sizes of value v are one less than 2v + 1 and its doublings. */
NimCount
nim_take_rule_value (NimTakeRule rule, NimCount size)
{
  if (rule == NIM_TAKE_HALF)
    return (size + 1) >> __builtin_ctzll (size + 1) >> 1;
  return rule == NIM_TAKE_POWERS ? size % PERIOD_OF_POWERS : look_up_value (rule, size);
}

NimCount
nim_half_take_to_value (NimCount size, NimCount value)
{
  NimCount left = 2 * value;

  while (left < size - size / 2)
    left = 2 * left + 1;
  return left < size ? size - left : 0;
}

NimPeriod
nim_take_rule_period (NimTakeRule rule)
{
  return (NimPeriod){ 0, rule == NIM_TAKE_POWERS ? PERIOD_OF_POWERS : 0 };
}
