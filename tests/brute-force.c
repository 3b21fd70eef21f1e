#include "brute-force.h"

#include <glib.h>

static gint64
pack (BruteGame game)
{
  gint64 key = 2 * game.max + game.misere;
  for (int i = 0; i < BRUTE_MAX_HEAPS; i++)
    key = 256 * key + (i < game.n_heaps ? game.heaps[i] : 0);
  return key;
}

int
brute_stones (BruteGame game)
{
  int total = 0;
  for (int i = 0; i < game.n_heaps; i++)
    total += game.heaps[i];
  return total;
}

bool
brute_is_legal (BruteGame game, int heap, int take)
{
  return heap >= 0 && heap < game.n_heaps && take >= 1 && take <= game.heaps[heap]
         && (game.max == 0 || take <= game.max);
}

BruteGame
brute_after (BruteGame game, int heap, int take)
{
  g_assert_true (brute_is_legal (game, heap, take));
  game.heaps[heap] -= take;
  return game;
}

bool
brute_move_wins (BruteGame game, int heap, int take)
{
  return !brute_mover_wins (brute_after (game, heap, take));
}

bool
brute_mover_wins (BruteGame game)
{
  static GHashTable *known;
  static bool verdicts[] = { false, true };
  gint64 key = pack (game);

  if (!known)
    known = g_hash_table_new (g_int64_hash, g_int64_equal);

  const bool *remembered = g_hash_table_lookup (known, &key);
  if (remembered)
    return *remembered;

  bool wins = brute_stones (game) == 0 && game.misere;
  for (int heap = 0; heap < game.n_heaps; heap++)
    for (int take = 1; !wins && brute_is_legal (game, heap, take); take++)
      wins = brute_move_wins (game, heap, take);

  g_hash_table_insert (known, g_memdup2 (&key, sizeof key), &verdicts[wins]);
  return wins;
}

static bool
count_up (BruteGame *game, int most_stones)
{
  for (int i = 0; i < game->n_heaps; i++)
    {
      if (++game->heaps[i] <= most_stones)
        return true;
      game->heaps[i] = 0;
    }
  return false;
}

int
brute_for_each_game (int most_heaps, int most_stones, void (*visit) (BruteGame game))
{
  int count = 0;

  for (int rules = 0; rules < 12; rules++)
    for (int n_heaps = 1; n_heaps <= most_heaps; n_heaps++)
      {
        BruteGame game = { .n_heaps = n_heaps, .max = rules / 2, .misere = rules % 2 };
        do
          {
            visit (game);
            count++;
          }
        while (count_up (&game, most_stones));
      }
  return count;
}
