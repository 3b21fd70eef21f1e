/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works a conjecture out, and compares it with the truth. */

#include <glib/gi18n.h>

#include "analysis.h"
#include "conjecture-private.h"
#include "notation.h"
#include "reading-order.h"

typedef struct
{
  const NimCount *heaps;
  const NimNode *failed;
  gboolean by_zero;
} Working;

static gint64
stop (Working *working, const NimNode *node, gboolean by_zero)
{
  if (!working->failed)
    *working = (Working){ working->heaps, node, by_zero };
  return 0;
}

static gint64
divide (Working *working, const NimNode *node, gint64 a, gint64 b)
{
  if (b == 0)
    return stop (working, node, TRUE);
  if (b == -1 && a == G_MININT64)
    return node->op == NIM_OP_MOD ? 0 : stop (working, node, FALSE);

  /* C rounds towards zero. */
  gint64 rest = a % b;
  if (node->op == NIM_OP_DIVIDE)
    return a / b - (rest != 0 && (rest < 0) != (b < 0));
  return rest >= 0 ? rest : b < 0 ? rest - b : rest + b;
}

static gint64
combine (Working *working, const NimNode *node, gint64 a, gint64 b)
{
  gint64 result = 0;

  switch (node->op)
    {
    case NIM_OP_TIMES:
      return __builtin_mul_overflow (a, b, &result) ? stop (working, node, FALSE) : result;
    case NIM_OP_PLUS:
      return __builtin_add_overflow (a, b, &result) ? stop (working, node, FALSE) : result;
    case NIM_OP_MINUS:
    case NIM_OP_NEGATE:
    case NIM_OP_ABS:
      return __builtin_sub_overflow (a, b, &result) ? stop (working, node, FALSE) : result;
    case NIM_OP_MIN:
      return MIN (a, b);
    case NIM_OP_MAX:
      return MAX (a, b);
    case NIM_OP_XOR:
      return a ^ b;
    case NIM_OP_EQUAL:
      return a == b;
    case NIM_OP_UNEQUAL:
      return a != b;
    case NIM_OP_LESS:
      return a < b;
    case NIM_OP_AT_MOST:
      return a <= b;
    case NIM_OP_MORE:
      return a > b;
    case NIM_OP_AT_LEAST:
      return a >= b;
    default:
      return divide (working, node, a, b);
    }
}

static gint64
work_out (Working *working, const NimNode *node)
{
  if (!node->left)
    return node->op == NIM_OP_HEAP ? (gint64) working->heaps[node->value] : node->value;

  gint64 left = work_out (working, node->left);
  switch (node->op)
    {
    case NIM_OP_NOT:
      return !left;
    case NIM_OP_ABS:
      return left >= 0 ? left : combine (working, node, 0, left);
    case NIM_OP_NEGATE:
      return combine (working, node, 0, left);
    /* These stop early, so that b > 0 and a mod b = 0 divides by no zero. */
    case NIM_OP_AND:
      return left && work_out (working, node->right);
    case NIM_OP_OR:
      return left || work_out (working, node->right);
    default:
      return combine (working, node, left, work_out (working, node->right));
    }
}

/* In the rule's own letters: "a = 0, b = 1". */
static char *
phrase_letters (const NimPosition *position)
{
  if (position->n_heaps > NIM_CONJECTURE_LETTERS)
    return nim_position_heaps_to_text (position, ", ");

  GString *text = g_string_new (NULL);
  for (guint i = 0; i < position->n_heaps; i++)
    nim_list_add (text, "%c\u00a0=\u00a0%llu", position->n_heaps == 1 ? 'n' : 'a' + (int) i,
                  position->heaps[i]);
  return nim_keep_order (g_string_free_and_steal (text));
}

gboolean
nim_conjecture_apply (const NimConjecture *conjecture, const NimPosition *position,
                      gboolean *says_loses, NimSpan *fault, GError **error)
{
  Working working = { position->heaps };

  *says_loses = work_out (&working, conjecture->root) != 0;
  if (!working.failed)
    return TRUE;

  g_autofree char *text = phrase_letters (position);
  *fault = working.failed->span;
  /* Translators: here and below, %s is a list such as "a = 1, b = 0". */
  return nim_refuse (error,
                     working.by_zero
                         ? _ ("With %s, the rule divides by zero.")
                         : _ ("With %s, a number in the rule gets too large, and overflows."),
                     text);
}

static gboolean
check_range (const NimPosition *largest, GError **error)
{
  NimCount count = 1;

  if (largest->players > 2)
    return nim_refuse (
        error,
        _ ("A rule can be tested only in a game for two. With more players it often depends on the others."));
  for (guint i = 0; i < largest->n_heaps; i++)
    if (__builtin_mul_overflow (count, largest->heaps[i] + 1, &count)
        || count - 1 > NIM_CONJECTURE_MAX_POSITIONS)
      return nim_refuse_limit (
          error,
          _ ("That is too many positions to try. The limit is a million (%d), so use smaller heaps."),
          NIM_CONJECTURE_MAX_POSITIONS);
  return count > 1
         || nim_refuse (error,
                        _ ("There is no position to try. Give the largest heaps to go up to."));
}

/* Steps to the next heaps in dictionary order, keeping count of their stones. */
static gboolean
next_heaps (NimCount *heaps, NimCount *stones, const NimPosition *largest)
{
  for (guint i = largest->n_heaps; i-- > 0;)
    {
      if (heaps[i] < largest->heaps[i])
        {
          heaps[i]++;
          (*stones)++;
          return TRUE;
        }
      *stones -= heaps[i];
      heaps[i] = 0;
    }
  return FALSE;
}

gboolean
nim_conjecture_test (const NimConjecture *conjecture, const NimPosition *largest,
                     GCancellable *cancellable, NimFindings *findings, NimSpan *fault,
                     GError **error)
{
  g_autofree NimCount *heaps = g_new0 (NimCount, largest->n_heaps);
  NimCount stones = 0;
  NimCount fewest = G_MAXUINT64;

  if (largest->n_heaps > NIM_CONJECTURE_MAX_HEAPS)
    return nim_refuse_limit (error,
                             _ ("There are too many heaps to test a rule on. The limit is %d."),
                             NIM_CONJECTURE_MAX_HEAPS);
  if (!check_range (largest, error) || !nim_solve (largest, cancellable, error))
    return FALSE;

  while (next_heaps (heaps, &stones, largest))
    {
      g_autoptr (NimPosition) position = nim_position_shrink (largest, heaps);
      gboolean says_loses = FALSE;

      if (!nim_position_has_heaps (position, heaps, largest->n_heaps))
        continue;
      if (g_cancellable_set_error_if_cancelled (cancellable, error)
          || !nim_conjecture_apply (conjecture, position, &says_loses, fault, error))
        return FALSE;

      findings->n_tried++;
      if (says_loses == !nim_mover_wins (position))
        continue;
      findings->n_wrong++;
      if (stones < fewest)
        nim_position_set (&findings->counterexample, position);
      fewest = MIN (fewest, stones);
    }
  return TRUE;
}

void
nim_findings_clear (NimFindings *findings)
{
  nim_position_set (&findings->counterexample, NULL);
}

char *
nim_findings_describe (const NimFindings *findings)
{
  GString *text = g_string_new (NULL);

  if (!findings->counterexample)
    {
      g_string_printf (text,
                       ngettext ("The rule was right for the %u position that was tried.",
                                 "The rule was right for all %u positions that were tried.",
                                 findings->n_tried),
                       findings->n_tried);
      g_string_append_printf (text, "\n%s",
                              _ ("That is not a proof: it could still fail on a larger board."));
      return g_string_free_and_steal (text);
    }

  g_autofree char *position = phrase_letters (findings->counterexample);
  g_string_printf (text,
                   ngettext ("The rule was wrong for %u of %u position.",
                             "The rule was wrong for %u of %u positions.", findings->n_tried),
                   findings->n_wrong, findings->n_tried);
  g_string_append_c (text, '\n');
  g_string_append_printf (
      text,
      nim_mover_wins (findings->counterexample)
          ? _ (
              "The smallest is %s. The rule says that the player to move loses there, but they win.")
          : _ (
              "The smallest is %s. The rule says that the player to move wins there, but they lose."),
      position);
  return g_string_free_and_steal (text);
}
