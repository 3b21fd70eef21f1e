/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "patterns.h"

#include <glib/gi18n.h>

NimMove
nim_chomp_bite_line (const NimPosition *position, gboolean in_columns, guint line, NimCount place)
{
  return in_columns ? nim_chomp_bite (position, (guint) place, line)
                    : nim_chomp_bite (position, line, place);
}

static NimCount
line_length (const NimPosition *position, gboolean in_columns, guint line)
{
  return in_columns ? nim_chomp_column_length (position, line)
                    : nim_chomp_row_length (position, line);
}

static gboolean
find_mirror (const NimPosition *position, NimChompPattern *pattern)
{
  NimCount across = position->heaps[0] - 1;
  NimCount down = nim_chomp_column_length (position, 0) - 1;
  gboolean has_more = position->heaps[1] > 1;

  if (has_more && across != down)
    return FALSE;
  *pattern = (NimChompPattern){ NIM_CHOMP_MIRROR, FALSE, across, down, has_more };
  if (has_more)
    pattern->move = nim_chomp_bite (position, 1, 1);
  else if (across != down)
    pattern->move = nim_chomp_bite_line (position, down > across, 0, MIN (across, down) + 1);
  else
    pattern->is_made = TRUE;
  return TRUE;
}

static gboolean
find_step (const NimPosition *position, gboolean in_columns, NimChompPattern *pattern)
{
  NimCount first = line_length (position, in_columns, 0);
  NimCount second = line_length (position, in_columns, 1);
  gboolean has_more = line_length (position, in_columns, 2) > 0;

  if (has_more && first != second + 1)
    return FALSE;
  *pattern = (NimChompPattern){ NIM_CHOMP_STEP, in_columns, first, second, has_more };
  if (has_more)
    pattern->move = nim_chomp_bite_line (position, in_columns, 2, 0);
  else if (first == second)
    pattern->move = nim_chomp_bite_line (position, in_columns, 1, second - 1);
  else if (first > second + 1)
    pattern->move = nim_chomp_bite_line (position, in_columns, 0, second + 1);
  else
    pattern->is_made = TRUE;
  return TRUE;
}

NimChompPattern
nim_chomp_find_pattern (const NimPosition *position)
{
  NimChompPattern pattern = { NIM_CHOMP_NO_PATTERN };
  guint n_rows = nim_chomp_column_length (position, 0);

  if (position->misere || n_rows == 1 || position->heaps[0] == 1)
    return pattern;
  if (!find_mirror (position, &pattern) && !find_step (position, FALSE, &pattern)
      && !find_step (position, TRUE, &pattern) && position->heaps[n_rows - 1] == position->heaps[0])
    pattern.kind = NIM_CHOMP_RECTANGLE;
  return pattern;
}

/* A rectangle is known to be won, but not how. */
gboolean
nim_chomp_has_method (const NimPosition *position)
{
  NimChompKind kind = nim_chomp_find_pattern (position).kind;
  return kind == NIM_CHOMP_MIRROR || kind == NIM_CHOMP_STEP;
}

static NimClaim
claim_mirror (NimChompPattern pattern, gboolean now)
{
  if (pattern.has_more)
    return NIM_CLAIM ("equal-edges",
                      NIM_IF ("now", now, _ ("Now the top row is as long as the left column."),
                              _ ("The top row is as long as the left column.")));
  if (pattern.is_made)
    return NIM_CLAIM ("equal-arms",
                      /* Translators: the bar of chocolate has the shape of the letter L. */
                      NIM_IF ("now", now, _ ("Now the bar is an L with equal arms."),
                              _ ("The bar is an L with equal arms.")));
  return NIM_CLAIM ("unequal-arms",
                    /* Translators: the numbers are of squares, not counting the poison. */
                    NIM_IF ("now", now, _ ("Now the bar is an L with arms of %llu and %llu."),
                            _ ("The bar is an L with arms of %llu and %llu.")),
                    { pattern.first }, { pattern.second });
}

static NimClaim
claim_step (NimChompPattern pattern, gboolean now)
{
  if (pattern.is_made)
    return NIM_CLAIM ("step",
                      /* Translators: a step as in a staircase. The numbers are the lengths of its
                         two rows, or columns. */
                      NIM_IF ("now", now, _ ("Now the bar is a step of %llu and %llu."),
                              _ ("The bar is a step of %llu and %llu.")),
                      { pattern.first }, { pattern.second });
  if (pattern.in_columns)
    return NIM_CLAIM ("two-columns",
                      NIM_IF ("now", now, _ ("Now columns 1 and 2 have lengths %llu and %llu."),
                              _ ("Columns 1 and 2 have lengths %llu and %llu.")),
                      { pattern.first }, { pattern.second });
  return NIM_CLAIM ("two-rows",
                    NIM_IF ("now", now, _ ("Now the first two rows have lengths %llu and %llu."),
                            _ ("The first two rows have lengths %llu and %llu.")),
                    { pattern.first }, { pattern.second });
}

NimClaim
nim_chomp_claim_pattern (NimChompPattern pattern, gboolean now)
{
  return (pattern.kind == NIM_CHOMP_MIRROR ? claim_mirror : claim_step) (pattern, now);
}
