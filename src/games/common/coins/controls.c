/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "controls.h"

#include <glib/gi18n.h>

#include "coins.h"

NimFigure
nim_coins_plan_figure (const NimPosition *position, NimIdeas ideas, gboolean is_key)
{
  return (NimFigure){ .has_table = is_key };
}

NimAction
nim_coins_type (const NimPosition *position, NimAction chosen, NimCount number)
{
  NimCount square = position->heaps[chosen.heap];

  /* An action that stays put must not be empty, or nothing would say why it is refused. */
  return number < square ? (NimAction){ chosen.heap, square - number }
                         : (NimAction){ chosen.heap, 1, number - square + 1 };
}

NimPosition *
nim_coins_edit (const NimPosition *position, const NimHit *hit)
{
  g_autoptr (GArray) coins = g_array_new (FALSE, TRUE, sizeof (NimCount));

  for (guint coin = 0; coin < position->n_heaps; coin++)
    if ((hit->adds || coin != hit->heap)
        && position->heaps[coin] >= nim_coin_rules (position)->first_square)
      g_array_append_vals (coins, &position->heaps[coin], 1);
  if (hit->adds)
    g_array_append_vals (coins, &(NimCount){ hit->index }, 1);
  g_array_set_size (coins, MAX (coins->len, 1));
  return nim_position_with_heaps (position, (gpointer) coins->data, coins->len);
}

NimControls
nim_coins_describe_controls (const NimPosition *start, const NimPosition *position, NimView view)
{
  return (NimControls){
    .verb = _ ("Move Coin"),
    .fewer = _ ("Move Less Far"),
    .more = _ ("Move Further"),
    .keys = _ (
        "On the keyboard, type a coin’s letter, then the number of the square to move it to, then Enter."),
  };
}

NimAction
nim_coins_step (const NimPosition *position, NimAction chosen, gboolean back)
{
  NimCount leeway = nim_coin_leeway (position, chosen.heap);

  if (chosen.take == 0 || chosen.add > 0)
    return (NimAction){ chosen.heap, 1 };
  return (NimAction){ chosen.heap, back ? MIN (chosen.take - 1, leeway) : chosen.take + 1 };
}
