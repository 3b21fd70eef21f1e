/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many may be taken, in words; and whether the values that result repeat. */

#include <glib/gi18n.h>

#include "explainers.h"

static const struct
{
  const char *lone, *several; /* the whole rule, by the number of heaps */
  const char *amount;         /* after another rule */
} named[NIM_N_TAKE_RULES] = {
  [NIM_TAKE_SQUARES] = { N_ ("Take a square number of stones: 1, 4, 9 and so on."),
                         N_ ("Take a square number of stones from one heap: 1, 4, 9 and so on."),
                         N_ ("The amount must be a square number: 1, 4, 9 and so on.") },
  [NIM_TAKE_PRIMES] = { N_ ("Take a prime number of stones: 2, 3, 5, 7, 11 and so on."),
                        N_ ("Take a prime number of stones from one heap: 2, 3, 5, 7, 11 and so on."),
                        N_ ("The amount must be a prime number: 2, 3, 5, 7, 11 and so on.") },
  [NIM_TAKE_POWERS] = { N_ ("Take a power of two: 1, 2, 4, 8 and so on."),
                        N_ ("Take a power of two from one heap: 1, 2, 4, 8 and so on."),
                        N_ ("The amount must be a power of two: 1, 2, 4, 8 and so on.") },
  [NIM_TAKE_HALF] = { N_ ("Take at least one stone, and at most half of the heap."),
                      N_ ("From one heap, take at least one stone and at most half."),
                      N_ ("A move takes at most half of a heap.") },
};

char *
nim_phrase_amounts (NimAmounts amounts)
{
  g_autofree char *choices = amounts.takes ? nim_take_set_choices (amounts.takes) : NULL;

  if (amounts.rule)
    return g_strdup (_ (named[amounts.rule].amount));
  if (choices)
    return g_strdup_printf (_ ("The amount must be %s."), choices);
  return g_strdup_printf (ngettext ("A move takes at most %llu stone from a heap.",
                                    "A move takes at most %llu stones from a heap.", amounts.max),
                          amounts.max);
}

static char *
describe_set_taking (const NimTakeSet *takes, gboolean lone)
{
  g_autofree char *amounts = nim_take_set_choices (takes);
  NimCount last = takes->amounts[takes->n_amounts - 1];

  return g_strdup_printf (lone
                              ? ngettext ("Take exactly %s stone.", "Take exactly %s stones.", last)
                              : ngettext ("Take exactly %s stone from one heap.",
                                          "Take exactly %s stones from one heap.", last),
                          amounts);
}

static char *
describe_plain_taking (NimCount max, gboolean lone)
{
  if (max == 0)
    return g_strdup (lone ? _ ("Take any number of stones.")
                          : _ ("Take any number from one heap."));
  if (max == 1)
    return g_strdup (lone ? _ ("Take one stone.") : _ ("Take one stone from any heap."));
  if (max == 2)
    return g_strdup (lone ? _ ("Take 1 or 2 stones.") : _ ("Take 1 or 2 stones from one heap."));
  return g_strdup_printf (lone ? ngettext ("Take 1 to %llu stone.", "Take 1 to %llu stones.", max)
                               : ngettext ("Take 1 to %llu stone from one heap.",
                                           "Take 1 to %llu stones from one heap.", max),
                          max);
}

char *
nim_phrase_taking (NimAmounts amounts, gboolean lone)
{
  if (amounts.rule)
    return g_strdup (_ (lone ? named[amounts.rule].lone : named[amounts.rule].several));
  return amounts.takes ? describe_set_taking (amounts.takes, lone)
                       : describe_plain_taking (amounts.max, lone);
}

static const char *
phrase_lack_of_period (const NimPosition *position)
{
  NimTraits traits = nim_traits (position);
  NimTakeRule rule = nim_amounts_of (position).rule;

  if (!traits.has_value)
    return _ (
        "Under these rules a heap has no value of its own, so there is no period to look for.");
  if (!traits.values_differ)
    return _ ("The values have no period: each is the size of its heap.");
  if (rule == NIM_TAKE_HALF)
    return _ ("The values have no period: that of an even heap is half its size.");
  if (rule == NIM_TAKE_SQUARES)
    return _ (
        "The values have no period. If they had, taking the square of the period would leave the value the same, and no move does that.");
  return _ ("No period has been found in the values.");
}

char *
nim_describe_heaps_period (const NimPosition *position)
{
  NimPeriod period = position->game->period (position);

  if (period.length == 0)
    return g_strdup (phrase_lack_of_period (position));
  if (period.start == 0)
    return g_strdup_printf (_ ("It is proved that the values repeat every %llu."), period.length);
  return g_strdup_printf (_ ("It is proved that the values repeat every %llu, from %llu on."),
                          period.length, period.start);
}
