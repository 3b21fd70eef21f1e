#include "fact-checker.h"

#include "notation.h"
#include "support.h"

#define MOST_NUMBERS 8

/* A sentence with its numbers taken out: "Take # from heap @". A sum counts as one number. */
typedef struct
{
  GString *shape;
  int numbers[MOST_NUMBERS];
  int n_numbers;
  int heap;
} Sentence;

/* What the sentences of one beat are about. */
typedef struct
{
  BruteGame before;
  BruteGame game; /* the position after the move, once the words have made it */
  NimSpotlight spotlight;
  int heap, take; /* the previewed move */
  int group;      /* the size last named as the largest leftover */
} Subject;

static int
read_sum (const char **at)
{
  static const char plus[] = "\u00a0+\u00a0";
  int sum = (int) strtol (*at, (char **) at, 10);

  for (int previous = sum; g_str_has_prefix (*at, plus);)
    {
      int term = (int) strtol (*at + strlen (plus), (char **) at, 10);

      g_assert_true (term < previous && __builtin_popcount (term) == 1
                     && __builtin_popcount (previous) == 1);
      sum += previous = term;
    }
  return sum;
}

static void
read_sentence (const char **at, Sentence *sentence)
{
  g_string_truncate (sentence->shape, 0);
  sentence->n_numbers = 0;

  while (**at != '.' && **at != '?')
    {
      const char *here = *at;
      gsize length = sentence->shape->len;

      g_assert_true (*here != '\0');
      if (g_ascii_isdigit (*here))
        {
          g_assert_cmpint (sentence->n_numbers, <, MOST_NUMBERS);
          sentence->numbers[sentence->n_numbers++] = read_sum (at);
          g_string_append_c (sentence->shape, '#');
          continue;
        }

      if (length > 4 && g_ascii_isupper (*here) && memcmp (here - 4, "eap ", 4) == 0)
        {
          sentence->heap = *here - 'A';
          g_string_append_c (sentence->shape, '@');
        }
      else
        g_string_append_c (sentence->shape, *here);
      (*at)++;
    }
  *at += 1 + strspn (*at + 1, " \n");
}

static int
value (BruteGame game, int heap)
{
  int rest = game.heaps[heap];
  while (game.max > 0 && rest > game.max)
    rest -= game.max + 1;
  return rest;
}

static int
count_groups (BruteGame game, int size)
{
  int count = 0;
  for (int heap = 0; heap < game.n_heaps; heap++)
    count += value (game, heap) / size % 2;
  return count;
}

static int
leftovers (BruteGame game)
{
  int sum = 0;
  for (int size = 1; size < 256; size *= 2)
    sum += size * (count_groups (game, size) % 2);
  return sum;
}

static int
leftovers_without (BruteGame game, int heap)
{
  game.heaps[heap] = 0;
  return leftovers (game);
}

static int
count_values (BruteGame game, int least, int most)
{
  int count = 0;
  for (int heap = 0; heap < game.n_heaps; heap++)
    count += value (game, heap) >= least && value (game, heap) <= most;
  return count;
}

static int
count_moves (BruteGame game, bool winning_only, int only_heap)
{
  int count = 0;
  for (int heap = 0; heap < game.n_heaps; heap++)
    for (int take = 1; brute_is_legal (game, heap, take); take++)
      count += (only_heap < 0 || heap == only_heap)
               && (!winning_only || brute_move_wins (game, heap, take));
  return count;
}

static bool
every_move (BruteGame game, bool (*holds) (BruteGame before, BruteGame after, int size), int size)
{
  for (int heap = 0; heap < game.n_heaps; heap++)
    for (int take = 1; brute_is_legal (game, heap, take); take++)
      if (!holds (game, brute_after (game, heap, take), size))
        return false;
  return true;
}

static bool
wins_only_by_removing (BruteGame before, BruteGame after, int size)
{
  return brute_mover_wins (after) || count_groups (after, size) < count_groups (before, size);
}

static bool
unpairs (BruteGame before, BruteGame after, int unused)
{
  return leftovers (before) == 0 && leftovers (after) != 0;
}

static bool
spoils_singles (BruteGame before, BruteGame after, int unused)
{
  return count_values (after, 1, 1) % 2 == 0 || count_values (after, 2, 255) == 1;
}

static bool
lists_remainders (const Sentence *sentence, BruteGame game)
{
  for (int heap = 0; heap < game.n_heaps; heap++)
    if (sentence->numbers[heap] != value (game, heap))
      return false;
  return sentence->n_numbers == game.n_heaps;
}

static bool
has_rounds (BruteGame game)
{
  for (int heap = 0; heap < game.n_heaps; heap++)
    if (value (game, heap) != game.heaps[heap])
      return true;
  return false;
}

/* Each rule matches the start of a sentence, and says when that sentence is true. */
#define RULE(start, truth)                                                                         \
  if (strncmp (shape, start, sizeof (start) - 1) == 0)                                             \
  return (truth) ? TRUE_SENTENCE : FALSE_SENTENCE

typedef enum
{
  UNKNOWN_SENTENCE,
  FALSE_SENTENCE,
  TRUE_SENTENCE,
} Finding;

static Finding
judge_columns (const char *shape, const Sentence *sentence, Subject *subject)
{
  const int *n = sentence->numbers;
  BruteGame game = subject->game;
  int heap = sentence->heap;
  bool lit = (int) subject->spotlight.lit_column == n[0];
  int group = subject->group;

  RULE ("#s: no groups", lit && count_groups (game, n[0]) == 0);
  RULE ("#s: one group, left over", lit && count_groups (game, n[0]) == 1);
  RULE ("#s: # groups, paired", lit && count_groups (game, n[0]) == n[1] && n[1] % 2 == 0);
  RULE ("#s: # groups, so one is left", lit && count_groups (game, n[0]) == n[1] && n[1] % 2 == 1);
  RULE ("nothing is left over, so the nim-sum is #", leftovers (game) == 0 && n[0] == 0);
  RULE ("the nim-sum is what is left over: #",
        leftovers (game) == n[0] && n[0] == n[sentence->n_numbers - 1]);
  RULE ("every group has a partner", leftovers (game) == 0 && !has_rounds (game));
  RULE ("every group in the remainders has a partner", leftovers (game) == 0);
  RULE ("a group of # has no partner", leftovers (game) == n[0]);
  RULE ("these groups have no partner: #", leftovers (game) == n[0]);
  RULE ("the largest leftover is a group of #",
        (subject->group = n[0]) && lit && leftovers (game) / n[0] == 1);
  RULE ("no heap can grow to give it a partner", every_move (game, wins_only_by_removing, group)
                                                     && count_values (game, 2 * group, 255) == 0);
  RULE ("making a partner for it would break a larger pair",
        every_move (game, wins_only_by_removing, group) && count_values (game, 2 * group, 255) > 0);
  RULE ("the simplest cure", has_rounds (game));
  RULE ("only heap @ has one", count_groups (game, group) == 1 && game.heaps[heap] / group % 2);
  RULE ("only the remainder of heap @ has one",
        count_groups (game, group) == 1 && value (game, heap) / group % 2);
  if (g_str_has_prefix (shape, "# heaps have one, and any of them will do"))
    for (int i = 0; i < game.n_heaps; i++)
      if (value (game, i) / group % 2 && count_moves (game, true, i) == 0)
        return FALSE_SENTENCE;
  RULE ("# heaps have one", count_groups (game, group) == n[0]);
  RULE ("cover heap @",
        subject->spotlight.emphasis == NIM_HEAP_COVERED && (int) subject->spotlight.heap == heap);
  RULE ("nothing else needs a partner", leftovers_without (game, heap) == 0);
  RULE ("in the other heaps,", leftovers_without (game, heap) == n[0]);
  RULE ("a move changes just one", every_move (game, unpairs, 0));
  RULE ("the answer is to pair everything up again, and", !game.misere && !brute_mover_wins (game));
  RULE ("the empty board is paired too", !game.misere);
  RULE ("the answer is to pair everything up again, until",
        game.misere && !brute_mover_wins (game) && count_values (game, 2, 255) >= 2);
  RULE ("then the rule turns", game.misere);
  RULE ("the last stone loses, but pairing", game.misere && count_values (game, 2, 255) >= 2);
  RULE ("check whether every group", !has_rounds (game));
  RULE ("set the full rounds aside", has_rounds (game));
  return UNKNOWN_SENTENCE;
}

static Finding
judge_singles (const char *shape, const Sentence *sentence, Subject *subject)
{
  const int *n = sentence->numbers;
  BruteGame game = subject->game;
  int singles = count_values (game, 1, 1);
  int large = count_values (game, 2, 255);
  bool plain = !has_rounds (game);
  bool says_odd = strstr (shape, "odd") != NULL;

  RULE ("the last stone loses, and this is the moment", game.misere && large == 1);
  RULE ("the last stone loses, so count", game.misere && large == 0);
  RULE ("just one heap has more than one stone", large == 1 && plain);
  RULE ("just one remainder is larger than #", large == 1 && n[0] == 1);
  RULE ("no heap has more than one stone", large == 0 && plain);
  RULE ("no remainder is larger than #", large == 0 && n[0] == 1);
  RULE ("no single stones", singles == 0 && plain);
  RULE ("no remainders of #", singles == 0 && n[0] == 1);
  RULE ("# single stone", singles == n[0] && says_odd == singles % 2 && plain);
  RULE ("# remainder", singles == n[0] && n[1] == 1 && says_odd == singles % 2);
  RULE ("here the rule turns", game.misere && large < 2);
  RULE ("pairing would leave an even number", game.misere && !plain);
  RULE ("heaps of one stone can only go", game.misere && plain);
  RULE ("leave an odd number instead", brute_mover_wins (game));
  RULE ("heap @ lets you choose", value (game, sentence->heap) > 1);
  RULE ("without it, the number of #s is", leftovers_without (game, sentence->heap) == says_odd);
  RULE ("any move makes the number of #s even", every_move (game, spoils_singles, 0));
  RULE ("with only single stones on the board", large == 0 && plain);
  RULE ("whoever has to take this last one loses", game.misere && brute_stones (game) == 1);
  RULE ("the answer is to leave an odd number of #s", singles % 2 && !brute_mover_wins (game));
  RULE ("that ends with one stone", game.misere);
  RULE ("with an odd number of them", game.misere && brute_stones (game) % 2);
  return UNKNOWN_SENTENCE;
}

static Finding
judge_rounds (const char *shape, const Sentence *sentence, Subject *subject)
{
  const int *n = sentence->numbers;
  BruteGame game = subject->game;
  int round = game.max + 1;
  int stones = brute_stones (game);
  bool lost = !brute_mover_wins (game);

  RULE ("set aside the full rounds of #", n[0] == round && has_rounds (game));
  RULE ("the remainders are #", lists_remainders (sentence, game));
  RULE ("think in rounds of #", n[0] == round);
  RULE ("whatever one player takes from a round", n[0] == round);
  RULE ("no full round, just a remainder of #", n[0] == stones && stones < round);
  RULE ("# round", n[1] == round && n[0] == stones / round
                       && stones % round == (strstr (shape, "no remainder") ? 0 : n[2]));
  RULE ("the only move is to take the last stone", stones == 1);
  RULE ("whoever takes it loses", game.misere);
  RULE ("nobody can take a whole round", game.max > 0 && lost);
  RULE ("the answer is to take the rest of that round", lost && stones % round == 0);
  RULE ("whoever finishes the last round", !game.misere);
  RULE ("the answer is to bring the remainder back to #", lost && stones % round == n[0]);
  RULE ("in the end one stone is left", game.misere);
  RULE ("the last stone loses, so the rule turns", game.misere);
  RULE ("leave a remainder of #", game.misere && n[0] == 1);
  RULE ("you want to be the one who finishes", !game.misere && stones % round > 0);
  RULE ("#, and every move from there has an answer", n[0] == stones && lost);
  RULE ("#", sentence->shape->len == strlen ("That leaves #") && n[0] == stones);
  return UNKNOWN_SENTENCE;
}

static Finding
judge_copying (const char *shape, const Sentence *sentence, Subject *subject)
{
  const int *heaps = subject->game.heaps;
  const int *n = sentence->numbers;
  bool two = subject->game.n_heaps == 2;
  bool copies = two && heaps[0] == heaps[1] && !brute_mover_wins (subject->game);

  RULE ("compare the two heaps", two);
  RULE ("one heap has # and the other has #", two && n[0] == heaps[0] && n[1] == heaps[1]);
  RULE ("the heaps are different sizes", two && heaps[0] != heaps[1]);
  RULE ("the heaps are equal", copies);
  RULE ("any move makes one heap smaller", copies);
  RULE ("the answer is to copy", copies);
  RULE ("whoever keeps copying", copies && !subject->game.misere);
  RULE ("make them equal by taking from the larger one",
        heaps[sentence->heap] > heaps[1 - sentence->heap]);
  return UNKNOWN_SENTENCE;
}

static bool
names_move (const Sentence *sentence, Subject *subject)
{
  subject->game = brute_after (subject->before, subject->heap, subject->take);
  return sentence->numbers[0] == subject->take
         && (subject->before.n_heaps == 1 || sentence->heap == subject->heap);
}

static Finding
judge_moves (const char *shape, const Sentence *sentence, Subject *subject)
{
  const int *n = sentence->numbers;
  BruteGame game = subject->game;
  BruteGame before = subject->before;
  int heap = subject->heap;
  bool wins = brute_mover_wins (game);
  bool move_wins = subject->take > 0 && brute_move_wins (before, heap, subject->take);
  bool rival = subject->spotlight.by_rival;
  int old = value (before, heap);
  int new = subject->take > 0 ? value (brute_after (before, heap, subject->take), heap) : old;

  RULE ("you can win from here", wins);
  RULE ("you cannot win from here", !wins);
  RULE ("no good move", !wins);
  RULE ("no other move would have won", !wins);
  RULE ("every move from this board has a winning answer", !wins);
  RULE ("you can check that", !wins);
  RULE ("the next player with no winning move", !wins);
  RULE ("from there the computer can win", move_wins);
  RULE ("# possible move", count_moves (game, false, -1) == n[0]);
  RULE ("# winning move", count_moves (game, true, -1) == n[0]);
  RULE ("no winning move", !wins);
  RULE ("try heap @", count_moves (game, true, sentence->heap) > 0
                          && (int) subject->spotlight.heap == sentence->heap);
  RULE ("so heap @ must become #",
        sentence->heap == heap && before.heaps[heap] - subject->take == n[0]);
  RULE ("so the remainder of heap @ must become #", sentence->heap == heap && new == n[0]);
  RULE ("its # shrinks to #", n[0] == (old & ~new) && n[1] == (new & ~old));
  RULE ("take #", names_move (sentence, subject) && move_wins);
  RULE ("taking #", names_move (sentence, subject) && move_wins);
  RULE ("the other player answers by taking #", names_move (sentence, subject) && move_wins);
  RULE ("you can answer by taking #", names_move (sentence, subject) && move_wins && !rival);
  RULE ("the computer can answer by taking #",
        names_move (sentence, subject) && move_wins && rival);
  RULE ("you take #", names_move (sentence, subject) && !rival);
  RULE ("the computer takes #", names_move (sentence, subject) && rival);
  RULE ("this move takes #", names_move (sentence, subject));
  RULE ("suppose the next move takes #", names_move (sentence, subject) && move_wins == wins);
  RULE ("that takes the last stone, and wins", brute_stones (game) == 0 && !game.misere);
  RULE ("that takes the last stone, and loses", brute_stones (game) == 0 && game.misere);

  /* Advice, which states nothing. */
  RULE ("before you take, think", true);
  RULE ("try each amount", true);
  RULE ("how many stones would it leave", true);
  RULE ("look at the board before it", true);
  return UNKNOWN_SENTENCE;
}

/* Drops the opening words that only say when, and moves the subject on where they say "after". */
static const char *
find_core (char *shape, Subject *subject)
{
  static const char *const after_move[] = { "now ", "that leaves ", "that takes " };
  static const char *const dropped[] = { "now ", "that leaves ", "there is ", "there are " };

  shape[0] = g_ascii_tolower (shape[0]);
  for (guint i = 0; i < G_N_ELEMENTS (after_move); i++)
    if (g_str_has_prefix (shape, after_move[i]))
      subject->game = brute_after (subject->before, subject->heap, subject->take);
  for (guint i = 0; i < G_N_ELEMENTS (dropped); i++)
    if (g_str_has_prefix (shape, dropped[i]))
      return shape + strlen (dropped[i]);
  return shape;
}

static void
check_beat (const NimBeat *beat, Sentence *sentence)
{
  static Finding (*const judges[]) (const char *, const Sentence *,
                                    Subject *) = { judge_columns, judge_moves, judge_singles,
                                                   judge_rounds, judge_copying };
  BruteGame game = game_from_position (beat->position);
  NimMove move = beat->spotlight.move;
  Subject subject = { game, game, beat->spotlight, (int) move.heap, (int) move.take, 1 };

  g_assert_cmpuint (beat->text->len, >, 0);
  for (const char *at = beat->text->str; *at;)
    {
      Finding finding = UNKNOWN_SENTENCE;

      read_sentence (&at, sentence);
      const char *core = find_core (sentence->shape->str, &subject);
      for (guint i = 0; i < G_N_ELEMENTS (judges) && finding == UNKNOWN_SENTENCE; i++)
        finding = judges[i](core, sentence, &subject);

      if (finding != TRUE_SENTENCE)
        g_error ("%s sentence “%s” about %s, in: %s",
                 finding == FALSE_SENTENCE ? "False" : "Unchecked", sentence->shape->str,
                 nim_position_to_text (beat->position), beat->text->str);
    }
}

void
check_every_sentence (const NimWalkthrough *walkthrough)
{
  g_autoptr (GString) shape = g_string_new (NULL);
  Sentence sentence = { shape };

  for (guint i = 0; i < walkthrough->beats->len; i++)
    check_beat (nim_walkthrough_beat (walkthrough, i), &sentence);
  if (walkthrough->trial)
    g_assert_false (brute_mover_wins (game_from_position (walkthrough->trial)));
}
