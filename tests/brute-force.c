/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "brute-force.h"

bool
brute_equal (BruteGame a, BruteGame b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

int
brute_stones (BruteGame game)
{
  int total = 0;
  for (int i = 0; i < game.n_heaps; i++)
    total += game.heaps[i];
  return total;
}

static bool
follows_rule (int rule, int take)
{
  bool is_square = take == 1, is_prime = take > 1;

  if (take < 1 || rule == BRUTE_HALF)
    return take >= 1;
  if (rule == BRUTE_POWERS)
    return (take & (take - 1)) == 0;
  for (int factor = 2; factor * factor <= take; factor++)
    {
      is_square |= factor * factor == take;
      is_prime &= take % factor != 0;
    }
  return rule == BRUTE_SQUARES ? is_square : is_prime;
}

bool
brute_allows (BruteGame game, int take)
{
  if (game.takes < 0)
    return follows_rule (game.takes, take);
  if (game.takes)
    return take < 31 && (game.takes >> take & 1);
  return take >= 1 && (game.max == 0 || take <= game.max);
}

bool
brute_allows_from (BruteGame game, int size, int take)
{
  return (game.takes == BRUTE_HALF ? 2 * take : take) <= size && brute_allows (game, take);
}

static void
pass_turn (GArray *found, BruteGame game)
{
  int movers_adds = game.adds[0];

  game.adds[0] = game.adds[1];
  game.adds[1] = movers_adds;
  if (game.adds[0] + game.adds[1] == 0)
    game.grow = 0;
  g_array_append_val (found, game);
}

static void
change_heaps (GArray *found, BruteGame game, int first, int more)
{
  for (int heap = first; heap < game.n_heaps; heap++)
    for (int change = -game.heaps[heap]; change <= (game.adds[0] > 0 ? game.grow : 0); change++)
      if (change > 0 || brute_allows_from (game, game.heaps[heap], -change))
        {
          BruteGame changed = game;

          changed.heaps[heap] += change;
          changed.adds[0] -= change > 0;
          pass_turn (found, changed);
          if (more > 0)
            change_heaps (found, changed, heap + 1, more - 1);
        }
}

static void
cut_heaps (GArray *found, BruteGame game)
{
  for (int take = 1;; take++)
    {
      BruteGame cut = game;
      bool allowed = true;

      for (int heap = 0; heap < game.n_heaps; heap++)
        if (game.heaps[heap] > 0 && (cut.heaps[heap] -= take) < 0)
          return;
      for (int heap = 0; heap < game.n_heaps; heap++)
        allowed &= game.heaps[heap] == 0 || brute_allows_from (game, game.heaps[heap], take);
      if (allowed)
        pass_turn (found, cut);
    }
}

GArray *
brute_successors (BruteGame game)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (BruteGame));

  if (brute_stones (game) == 0)
    return found;
  if (game.lockstep)
    cut_heaps (found, game);
  else
    change_heaps (found, game, 0, game.more_reach);

  /* A misère count may be passed. Under a limit that is no different from saying the goal. */
  for (int step = game.heaps[0] + 1; game.goal && game.misere && game.takes && step < 31; step++)
    if (brute_allows (game, step))
      {
        BruteGame passed = game;
        passed.heaps[0] = 0;
        pass_turn (found, passed);
      }
  return found;
}

bool
brute_is_over (BruteGame game)
{
  g_autoptr (GArray) next = brute_successors (game);
  return next->len == 0;
}

bool
brute_is_successor (BruteGame game, BruteGame after)
{
  g_autoptr (GArray) next = brute_successors (game);

  for (guint i = 0; i < next->len; i++)
    if (brute_equal (BRUTE_AT (next, i), after))
      return true;
  return false;
}

typedef struct
{
  BruteGame game;
  int wait;
  int helped;
} Question;

static GHashTable *answers;

static guint
hash_question (gconstpointer data)
{
  const int *words = data;
  guint hash = 0;

  for (gsize i = 0; i < sizeof (Question) / sizeof (int); i++)
    hash = hash * 131 + (guint) words[i];
  return hash;
}

static gboolean
same_question (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Question)) == 0;
}

void
brute_forget (void)
{
  g_clear_pointer (&answers, g_hash_table_unref);
}

static bool
wins (Question question)
{
  static bool verdicts[] = { false, true };
  int last = question.game.more_players + 1;

  /* Of two players, one is sure exactly when the other is not. */
  if (last == 1 && question.wait == 1 && !question.helped)
    return !wins ((Question){ question.game });
  if (!answers)
    answers = g_hash_table_new_full (hash_question, same_question, g_free, NULL);

  const bool *remembered = g_hash_table_lookup (answers, &question);
  if (remembered)
    return *remembered;

  g_autoptr (GArray) next = brute_successors (question.game);
  guint n_good = 0;

  for (guint i = 0; i < next->len; i++)
    n_good += wins ((Question){ BRUTE_AT (next, i), question.wait > 0 ? question.wait - 1 : last,
                                question.helped });

  bool verdict = next->len == 0 ? (question.wait == last) != question.game.misere
                 : question.wait == 0 || question.helped ? n_good > 0
                                                         : n_good == next->len;
  g_hash_table_insert (answers, g_memdup2 (&question, sizeof question), &verdicts[verdict]);
  return verdict;
}

bool
brute_is_sure (BruteGame game, int wait)
{
  return wins ((Question){ game, wait, false });
}

bool
brute_has_chance (BruteGame game, int wait)
{
  return wins ((Question){ game, wait, true });
}

bool
brute_mover_wins (BruteGame game)
{
  return brute_is_sure (game, 0);
}

bool
brute_last_mover_wins (BruteGame game)
{
  return brute_is_sure (game, game.more_players + 1);
}

BruteGame
brute_after (BruteGame game, int heap, int take)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (BruteGame));
  BruteGame after = game;

  for (int i = 0; i < game.n_heaps; i++)
    if (i == heap || game.lockstep)
      after.heaps[i] = MAX (game.heaps[i] - take, 0);
  pass_turn (found, after);
  g_assert_true (brute_is_successor (game, BRUTE_AT (found, 0)));
  return BRUTE_AT (found, 0);
}

bool
brute_move_wins (BruteGame game, int heap, int take)
{
  return brute_last_mover_wins (brute_after (game, heap, take));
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
brute_for_each_position (BruteGame rules, int most_heaps, int most_stones, BruteVisit visit)
{
  int count = 0;

  for (rules.misere = 0; rules.misere < 2; rules.misere++)
    for (rules.n_heaps = 1; rules.n_heaps <= (rules.goal ? 1 : most_heaps); rules.n_heaps++)
      {
        BruteGame game = rules;
        do
          {
            visit (game);
            count++;
          }
        while (count_up (&game, rules.goal ? rules.goal : most_stones));
      }
  return count;
}

int
brute_for_each_game (int most_heaps, int most_stones, BruteVisit visit)
{
  int count = 0;

  for (int max = 0; max <= 5; max++)
    count += brute_for_each_position ((BruteGame){ .max = max }, most_heaps, most_stones, visit);
  return count;
}
