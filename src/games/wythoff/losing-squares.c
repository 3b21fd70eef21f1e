/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A double cannot round kφ rightly near 10^15. But write a number as Fibonacci numbers, no two of
 * them neighbours, and raising each to the next multiplies it by φ as exactly as is needed. */

#include "losing-squares.h"

typedef struct
{
  NimCount raised;      /* with each of its Fibonacci numbers changed for the next */
  gboolean ends_on_odd; /* the smallest is the first, third, fifth… of 1, 2, 3, 5, 8… */
} Shift;

static Shift
shift (NimCount number)
{
  Shift result = { 0 };
  NimCount term = 1, next = 2;
  guint place = 1;

  for (; next <= number; place++)
    {
      next += term;
      term = next - term;
    }
  for (; number > 0; place--)
    {
      if (term <= number)
        {
          number -= term;
          result = (Shift){ result.raised + next, place % 2 == 1 };
        }
      term = next - term;
      next -= term;
    }
  return result;
}

NimSquare
nim_losing_square (NimCount gap)
{
  NimCount column = gap == 0 ? 0 : shift (gap - 1).raised + 1;

  return (NimSquare){ column, column + gap };
}

/* The larger number of a pair is the smaller one raised. Lowering a Fibonacci number is taking it
 * from the next. */
NimCount
nim_losing_partner (NimCount number)
{
  Shift shifted = shift (number);

  return shifted.ends_on_odd ? shifted.raised : shifted.raised - number;
}

gboolean
nim_square_loses (NimSquare square)
{
  return nim_losing_partner (square.column) == square.row;
}

NimCount
nim_square_gap (NimSquare square)
{
  return MAX (square.column, square.row) - MIN (square.column, square.row);
}

guint
nim_count_losing_pairs (NimSquare corner)
{
  guint count = 0;

  while (nim_losing_square (count).column <= MIN (corner.column, corner.row)
         && nim_losing_square (count).row <= MAX (corner.column, corner.row))
    count++;
  return count;
}
