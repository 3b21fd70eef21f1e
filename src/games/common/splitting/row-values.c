/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "row-values.h"

#include <glib/gi18n.h>

#include "take-set.h"

/* Enough to prove the periods of Kayles and Dawson's chess, and still only microseconds of work. */
#define FIRST_LENGTH 256
#define MOST_RULES_KEPT 64

/* It never changes. A longer one keeps it alive, since another thread may be reading it. */
typedef struct Table
{
  struct Table *shorter;
  NimPeriod period;
  guint length;
  guint16 values[]; /* no value is larger than its row */
} Table;

#define N_VALUES (1 << 15)
G_STATIC_ASSERT (NIM_LONGEST_UNPROVED_ROW < N_VALUES);

struct NimRowValues
{
  NimSplitRule rule;
  GMutex extending;
  Table *table;
};

/* The values that two rows can have together. A row of n with a digit for taking t needs those with
 * a total of n - t, so each total is gone through once, however many digits there are. */
typedef struct
{
  guint span;               /* a power of two above every value so far */
  guint8 found[N_VALUES];   /* scratch */
  guint16 totals[N_VALUES]; /* bit t: the total t below the latest can have this value */
} Splits;

static void
add_total (Splits *splits, const NimSplitRule *rule, const guint16 *values, guint total)
{
  guint longest_first = nim_rule_only_cuts (rule) ? (MAX (total, 1) - 1) / 2 : total / 2;
  guint span = splits->span;
  guint8 *found = splits->found;

#pragma GCC unroll 4
  for (gsize first = 1; first <= longest_first; first++)
    found[values[first] ^ values[total - first]] = 1;
  for (guint value = 0; value < span; value++)
    splits->totals[value] = (guint16) (splits->totals[value] << 1 | found[value]);
  memset (found, 0, span);
}

static guint16
find_smallest_missing (Splits *splits, const NimSplitRule *rule, const guint16 *values, guint size)
{
  guint splitting_takes = 0;
  guint value = 0;

  for (guint take = 0; take <= MIN (size, NIM_MAX_DIGITS); take++)
    {
      if (rule->digits[take] & NIM_LEAVES_TWO_ROWS)
        splitting_takes |= 1U << take;
      if (rule->digits[take] & (take == size ? NIM_LEAVES_NOTHING : NIM_LEAVES_ONE_ROW))
        splits->found[values[size - take]] = 1;
    }
  while (splits->found[value] || (splits->totals[value] & splitting_takes))
    value++;
  memset (splits->found, 0, splits->span);
  return (guint16) value;
}

/* Works out the values from @n_known on. FALSE if it is cancelled. */
static gboolean
fill (Table *table, const NimSplitRule *rule, guint n_known, GCancellable *cancellable)
{
  g_autofree Splits *splits = g_new0 (Splits, 1);

  splits->span = 1;
  for (guint size = 0; size < table->length; size++)
    {
      if (size + NIM_MAX_DIGITS >= n_known)
        add_total (splits, rule, table->values, size);
      if (size >= n_known)
        table->values[size] = find_smallest_missing (splits, rule, table->values, size);
      while (table->values[size] >= splits->span)
        splits->span *= 2;
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
    }
  return TRUE;
}

/* By the theorem of Guy and Smith (1956), whose start is at least 1. */
NimCount
nim_longest_row_in_proof (const NimSplitRule *rule, NimPeriod period)
{
  return 2 * (MAX (period.start, 1) + period.length) + nim_rule_most_taken (rule) - 1;
}

static NimPeriod
prove_period (const Table *table, const NimSplitRule *rule)
{
  /* The theorem does not cover parts that must differ. */
  for (guint length = 1; 2 * length < table->length && !nim_rule_only_cuts (rule); length++)
    {
      NimPeriod period = { table->length - length, length };

      while (period.start > 0
             && table->values[period.start - 1] == table->values[period.start - 1 + length])
        period.start--;
      if (nim_longest_row_in_proof (rule, period) < table->length)
        return period;
    }
  return (NimPeriod){ 0 };
}

/* Twice as long as @shorter, if there is one. NULL if it is cancelled. */
static Table *
make_table (const NimSplitRule *rule, Table *shorter, GCancellable *cancellable)
{
  guint n_known = shorter ? shorter->length : 0;
  guint length = CLAMP (2 * n_known, FIRST_LENGTH, NIM_LONGEST_UNPROVED_ROW + 1);
  g_autofree Table *table = g_malloc0 (sizeof *table + length * sizeof *table->values);

  table->shorter = shorter;
  table->length = length;
  if (shorter)
    memcpy (table->values, shorter->values, n_known * sizeof *table->values);
  if (!fill (table, rule, n_known, cancellable))
    return NULL;
  table->period = prove_period (table, rule);
  return g_steal_pointer (&table);
}

static const Table *
best_table (const NimRowValues *values)
{
  return g_atomic_pointer_get (&((NimRowValues *) values)->table);
}

static gboolean
covers (const Table *table, NimCount size)
{
  return size < table->length || table->period.length > 0;
}

static void
clear_values (gpointer data)
{
  NimRowValues *values = data;

  while (values->table)
    {
      g_autofree Table *longest = values->table;
      values->table = longest->shorter;
    }
  g_mutex_clear (&values->extending);
}

NimRowValues *
nim_row_values_ref (NimRowValues *values)
{
  return g_atomic_rc_box_acquire (values);
}

void
nim_row_values_unref (NimRowValues *values)
{
  g_atomic_rc_box_release_full (values, clear_values);
}

NimRowValues *
nim_row_values_obtain (const NimSplitRule *rule)
{
  static GMutex lock;
  static GHashTable *kept;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
  gpointer code = GUINT_TO_POINTER (nim_rule_code (rule));

  if (!kept)
    kept = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) nim_row_values_unref);

  NimRowValues *values = g_hash_table_lookup (kept, code);
  if (!values)
    {
      values = g_atomic_rc_box_new0 (NimRowValues);
      values->rule = *rule;
      values->table = make_table (rule, NULL, NULL);
      g_mutex_init (&values->extending);
      if (g_hash_table_size (kept) == MOST_RULES_KEPT)
        g_hash_table_remove_all (kept);
      g_hash_table_insert (kept, code, values);
    }
  return nim_row_values_ref (values);
}

const NimSplitRule *
nim_row_values_rule (const NimRowValues *values)
{
  return &values->rule;
}

gboolean
nim_period_is_open_question (const NimSplitRule *rule)
{
  guint code = nim_rule_code (rule);

  return nim_rule_only_cuts (rule) || code == nim_rule_code (&(NimSplitRule){ { 0, 0, 0, 7 } })
         || code == nim_rule_code (&(NimSplitRule){ { 0, 6 } });
}

gboolean
nim_row_values_extend (NimRowValues *values, NimCount size, GCancellable *cancellable,
                       GError **error)
{
  gboolean is_hopeless =
      size > NIM_LONGEST_UNPROVED_ROW && nim_period_is_open_question (&values->rule);

  while (!is_hopeless && !covers (best_table (values), MIN (size, NIM_LONGEST_UNPROVED_ROW)))
    {
      g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&values->extending);

      /* Another thread may have got there meanwhile. */
      if (covers (values->table, MIN (size, NIM_LONGEST_UNPROVED_ROW)))
        break;

      Table *longer = make_table (&values->rule, values->table, cancellable);
      if (longer)
        g_atomic_pointer_set (&values->table, longer);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }
  return covers (best_table (values), size)
         || nim_refuse_limit (
             error,
             _ ("A row of %llu is too long. With no repeat found in this game’s values, the limit is %d."),
             size, NIM_LONGEST_UNPROVED_ROW);
}

static inline guint
look_up (const Table *table, NimCount size)
{
  return table->values[size < table->length ? size : nim_period_fold (table->period, size)];
}

NimCount
nim_row_values_get (const NimRowValues *values, NimCount size)
{
  const Table *table = best_table (values);

  if (!covers (table, size))
    g_error ("The position has not been solved");
  return look_up (table, size);
}

NimPeriod
nim_row_values_period (const NimRowValues *values)
{
  return best_table (values)->period;
}

NimCount
nim_row_values_longest_tried (const NimRowValues *values)
{
  return best_table (values)->length - 1;
}

/* Of the first parts from @first up to but not @end: the first that gives @value, or else @end. */
static NimCount
scan (const Table *table, NimCount total, NimCount first, NimCount end, NimCount value)
{
  if (total < table->length)
    while (first < end && (NimCount) (table->values[first] ^ table->values[total - first]) != value)
      first++;
  else
    while (first < end && (look_up (table, first) ^ look_up (table, total - first)) != value)
      first++;
  return first;
}

NimCount
nim_row_values_find_split (const NimRowValues *values, NimCount total, NimCount least,
                           NimCount value)
{
  const Table *table = best_table (values);
  NimPeriod period = table->period;
  /* In the middle of a long row both parts' values repeat, so one period stands for all of it. */
  NimCount end = period.length > 0 ? MAX (least, period.start) + period.length : total;

  /* The second half mirrors the first. */
  end = MIN (end, least == 1 ? total / 2 + 1 : total);

  NimCount first = scan (table, total, least, end, value);
  if (first < end)
    return first;
  if (least == 1 || end == total)
    return total;
  return scan (table, total, MAX (end, total - MIN (period.start, total)), total, value);
}
