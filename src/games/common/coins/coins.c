/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coins.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "search.h"

static gboolean
check_rising (const char *keyword, const NimCount *numbers, guint count, GError **error)
{
  for (guint i = 1; i < count; i++)
    if (numbers[i] == numbers[i - 1])
      /* Translators: %s is the word that names a game, such as “slide”. */
      return nim_refuse (error, _ ("With “%s” the numbers must all differ, but %llu comes twice."),
                         keyword, numbers[i]);
    else if (numbers[i] < numbers[i - 1])
      return nim_refuse (
          /* Translators: %s is the word that names a game, such as “slide”. */
          error, _ ("With “%s” the numbers must be in rising order, but %llu comes after %llu."),
          keyword, numbers[i], numbers[i - 1]);
  return TRUE;
}

NimPosition *
nim_coins_read (const NimGame *game, NimCoinRules rules, const NimSpelling *spelling,
                GError **error)
{
  if (rules.is_rising && !check_rising (game->keyword, spelling->heaps, spelling->n_heaps, error))
    return NULL;
  return nim_position_new (game, g_atomic_rc_box_dup (sizeof rules, &rules), spelling->heaps,
                           spelling->n_heaps);
}

void
nim_coins_spell (const NimPosition *position, NimSpelling *spelling)
{
  nim_spelling_add (spelling, position->game->words, TRUE);
}

NimTraits
nim_coins_traits (const NimPosition *position)
{
  return (NimTraits){
    .reach = 1,
    .room = NIM_LAST_SQUARE,
    .searched = position->misere,
    .solved_only_on_board = position->misere,
    .has_value = TRUE,
    .has_columns = !position->misere,
    .values_differ = nim_coin_rules (position)->blocks,
    .ordered = nim_coin_rules (position)->is_rising,
    .takes_nothing = TRUE,
  };
}

gboolean
nim_coins_check_fits_board (const NimPosition *position, GError **error)
{
  NimCount last = nim_position_largest_heap (position);

  if (position->n_heaps > NIM_MOST_COINS)
    return nim_refuse_limit (error,
                             nim_coin_rules (position)->first_square > 0
                                 ? _ ("Too many heads for the board: %u. The limit is %d.")
                                 : _ ("Too many coins for the board: %u. The limit is %d."),
                             position->n_heaps, NIM_MOST_COINS);
  return last <= NIM_LAST_SQUARE
         || nim_refuse_limit (error,
                              _ ("A coin is too far along for the board: %llu. The limit is %d."),
                              last, NIM_LAST_SQUARE);
}

NimCount
nim_coin_leeway (const NimPosition *position, guint coin)
{
  if (coin > 0 && nim_coin_rules (position)->blocks)
    return position->heaps[coin] - position->heaps[coin - 1] - 1;
  return position->heaps[coin];
}

guint
nim_coin_beyond (const NimPosition *position, NimCount square)
{
  guint nearest = NIM_NO_HEAP;

  for (guint coin = 0; coin < position->n_heaps; coin++)
    if (position->heaps[coin] > square
        && (nearest == NIM_NO_HEAP || position->heaps[coin] < position->heaps[nearest]))
      nearest = coin;
  return nearest;
}

gboolean
nim_coins_next_move (const NimPosition *position, NimMove *move)
{
  NimCount take = move->actions[0].take + 1;

  for (guint coin = move->actions[0].heap; coin < position->n_heaps; coin++, take = 1)
    if (take <= nim_coin_leeway (position, coin))
      {
        *move = nim_move_take (coin, take);
        return TRUE;
      }
  return FALSE;
}

NimCount
nim_coins_count_moves (const NimPosition *position)
{
  NimCount count = 0;

  for (guint coin = 0; coin < position->n_heaps; coin++)
    count += nim_coin_leeway (position, coin);
  return count;
}

NimMove
nim_coins_nth_move (const NimPosition *position, NimCount index)
{
  for (guint coin = 0; coin < position->n_heaps; index -= nim_coin_leeway (position, coin++))
    if (index < nim_coin_leeway (position, coin))
      return nim_move_take (coin, index + 1);
  return NIM_NO_MOVE;
}

gboolean
nim_coins_solve (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  return !position->misere || nim_search_solve (position, cancellable, error);
}

gboolean
nim_coins_mover_wins (const NimPosition *position)
{
  return position->misere ? nim_search_mover_wins (position)
                          : nim_columns_tally (position).nim_sum != 0;
}

/* Coins that share a place are pushed apart, but not off a board that could hold them. */
gpointer
nim_coins_mend (const NimPosition *model, NimCount *heaps, guint n_heaps)
{
  if (n_heaps == 1)
    return NULL;
  qsort (heaps, n_heaps, sizeof *heaps, nim_count_compare);

  NimCount lowest = nim_coin_rules (model)->first_square;
  NimCount highest =
      MAX (heaps[n_heaps - 1], n_heaps) <= NIM_LAST_SQUARE ? NIM_LAST_SQUARE : NIM_MAX_STONES;

  for (guint i = 0; i < n_heaps; lowest = heaps[i++] + 1)
    heaps[i] = CLAMP (heaps[i], lowest, highest - (n_heaps - 1 - i));
  return NULL;
}

char *
nim_coins_find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimHeapName coin = nim_name_heap (position, action.heap);

  if (action.take == 0 || action.add > 0 || action.at > 0)
    return g_strdup (_ ("Move a coin to a square with a lower number."));
  if (action.take <= nim_coin_leeway (position, action.heap))
    return NULL;
  if (action.heap > 0 && nim_coin_rules (position)->blocks)
    /* Translators: here and in other messages, coins are named by a letter: A, B, C… */
    return g_strdup_printf (_ ("Coin %s cannot pass coin %s, or share its square."), coin.text,
                            nim_name_heap (position, action.heap - 1).text);
  return g_strdup_printf (_ ("Coin %s cannot go further than square 0."), coin.text);
}

NimPosition *
nim_coins_apply (const NimPosition *position, NimMove move)
{
  NimPosition *after = nim_position_follow (position, NULL, position->heaps, position->n_heaps);

  after->heaps[move.actions[0].heap] -= move.actions[0].take;
  return after;
}

NimCount
nim_coins_value (const NimPosition *position, NimCount size)
{
  return size;
}

void
nim_coins_add_moves_to_value (const NimPosition *position, NimCount value, GArray *moves,
                              guint limit)
{
  NimCount change = nim_columns_tally (position).nim_sum ^ value;

  for (guint coin = 0; coin < position->n_heaps && moves->len < limit; coin++)
    {
      NimCount number = position->heaps[coin];
      NimMove move = nim_move_take (coin, number - (number ^ change));

      if ((number ^ change) < number)
        g_array_append_val (moves, move);
    }
}
