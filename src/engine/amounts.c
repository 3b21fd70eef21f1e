/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "amounts.h"

#define LEAST_VARIED_LIMIT 3

NimAmounts
nim_amounts_read (const NimSpelling *spelling)
{
  const NimSetting *take = nim_spelling_find (spelling, "take");
  const NimSetting *given = take ? take : nim_spelling_find (spelling, "max");

  if (given && given->name)
    return (NimAmounts){ .rule = nim_take_rule_find (given->name) };
  return (NimAmounts){ nim_spelling_get (spelling, "max"),
                       take ? nim_take_set_new (take->values, take->n_values) : NULL };
}

NimAmounts
nim_amounts_copy (NimAmounts amounts)
{
  if (amounts.takes)
    nim_take_set_ref (amounts.takes);
  return amounts;
}

void
nim_amounts_clear (NimAmounts *amounts)
{
  g_clear_pointer (&amounts->takes, nim_take_set_unref);
}

void
nim_amounts_spell (NimAmounts amounts, const NimWord *words, NimCount default_max,
                   NimSpelling *spelling)
{
  if (amounts.max > 0)
    nim_spelling_add (spelling, &words[0], amounts.max)->implied = amounts.max == default_max;
  if (amounts.rule)
    {
      NimSetting *named = nim_spelling_add (spelling, &words[amounts.rule != NIM_TAKE_HALF], 0);

      named->name = nim_take_rule_name (amounts.rule);
      named->n_values = 0;
    }
  if (!amounts.takes)
    return;

  NimSetting *take = nim_spelling_add (spelling, &words[1], 0);
  take->n_values = amounts.takes->n_amounts;
  memcpy (take->values, amounts.takes->amounts, sizeof take->values);
}

void
nim_amounts_vary (NimAmounts *amounts, GRand *dice)
{
  if (dice && amounts->max > LEAST_VARIED_LIMIT && amounts->max <= NIM_BOARD_MAX_STONES)
    amounts->max =
        (NimCount) g_rand_int_range (dice, LEAST_VARIED_LIMIT, (gint32) amounts->max + 1);
}

NimCount
nim_amounts_count (NimAmounts amounts, NimCount most)
{
  guint count = 0;

  if (amounts.rule)
    return nim_take_rule_count (amounts.rule, most);
  if (!amounts.takes)
    return amounts.max > 0 ? MIN (most, amounts.max) : most;
  while (count < amounts.takes->n_amounts && amounts.takes->amounts[count] <= most)
    count++;
  return count;
}

NimCount
nim_amounts_nth (NimAmounts amounts, NimCount index)
{
  if (amounts.rule)
    return nim_take_rule_nth (amounts.rule, index);
  return amounts.takes ? amounts.takes->amounts[index] : index + 1;
}

gboolean
nim_amounts_use_strip (NimAmounts amounts)
{
  return amounts.takes || amounts.rule;
}

NimCount
nim_amounts_spare (NimAmounts amounts, NimCount size)
{
  return amounts.rule == NIM_TAKE_HALF ? size / 2 : size;
}

NimCount
nim_amounts_count_moves (NimAmounts amounts, NimCount size)
{
  return nim_amounts_count (amounts, nim_amounts_spare (amounts, size));
}

NimCount
nim_amounts_least_heap (NimAmounts amounts)
{
  return amounts.rule == NIM_TAKE_HALF ? 2 : nim_amounts_least (amounts);
}

NimCount
nim_amounts_least (NimAmounts amounts)
{
  return nim_amounts_nth (amounts, 0);
}

NimCount
nim_amounts_floor (NimAmounts amounts, NimCount amount)
{
  NimCount count = nim_amounts_count (amounts, amount);
  return count > 0 ? nim_amounts_nth (amounts, count - 1) : 0;
}

NimCount
nim_amounts_next (NimAmounts amounts, NimCount amount)
{
  NimCount count = nim_amounts_count (amounts, amount);
  return count < nim_amounts_count (amounts, G_MAXUINT64) ? nim_amounts_nth (amounts, count) : 0;
}

gboolean
nim_amounts_allow (NimAmounts amounts, NimCount amount)
{
  return amount > 0 && nim_amounts_floor (amounts, amount) == amount;
}

NimCount
nim_amounts_step (NimAmounts amounts, NimCount amount, NimCount most, gboolean down)
{
  if (down)
    return nim_amounts_floor (amounts, MIN (amount - 1, most));
  return MAX (nim_amounts_next (amounts, amount), amount + 1);
}

gboolean
nim_amounts_extend (NimAmounts amounts, NimCount size, GCancellable *cancellable, GError **error)
{
  return amounts.takes ? nim_take_set_extend (amounts.takes, size, cancellable, error)
                       : nim_take_rule_check_size (amounts.rule, size, error);
}

NimCount
nim_amounts_value (NimAmounts amounts, NimCount size)
{
  if (amounts.rule)
    return nim_take_rule_value (amounts.rule, size);
  if (amounts.takes)
    return nim_take_set_value (amounts.takes, size);
  return amounts.max > 0 ? size % (amounts.max + 1) : size;
}

NimPeriod
nim_amounts_period (NimAmounts amounts)
{
  if (amounts.max > 0)
    return (NimPeriod){ 0, amounts.max + 1 };
  return amounts.takes ? nim_take_set_period (amounts.takes) : nim_take_rule_period (amounts.rule);
}

NimPeriod
nim_amounts_period_of_marks (NimAmounts amounts, gboolean misere)
{
  return amounts.takes ? nim_take_set_period_of_marks (amounts.takes, misere)
                       : nim_take_rule_period (amounts.rule);
}
