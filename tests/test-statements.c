/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The general statements in the lessons, the advice and the manual, each tried by search over a
 * range of boards. A check quotes the words that it vouches for, and fails once they are reworded.
 * The hints have their own checker, in claims/. */

#include "course.h"
#include "facts-disguised.h"
#include "facts-general.h"
#include "notation.h"
#include "support.h"

/* A range is the largest boards to try, with ";" between them. */
#define NIM "7 7 7 7; 15 15 15"
#define MISERE "7 7 7 7 misere; 15 15 15 misere"
#define LIMITS(heaps) heaps " max=1;" heaps " max=2;" heaps " max=3;" heaps " max=5;" heaps " max=9"
#define AMOUNTS(heaps)                                                                             \
  heaps " take=1,2;" heaps " take=1,4;" heaps " take=1,3,4;" heaps " take=2,5,7;" heaps            \
        " take=2,4,7;" heaps " take=3,8,9"
#define COUNTS LIMITS ("count=21") ";" LIMITS ("count=30 misere")
#define STAGES "8 8 8 8 lockstep; 8 8 8 8 lockstep misere"
#define CUTS LIMITS ("12 12 12 lockstep") ";" LIMITS ("12 12 12 lockstep misere")
#define ADDS "5 5 5 adds=2 grow=3; 4 4 4 adds=1/0"
#define TEAMS "7 7 7 7 reach=2; 3 3 3 3 3 3 reach=2"
#define TABLE "count=21 players=3 misere"

typedef struct
{
  const char *source; /* a lesson's ID, or a path from the top of the project */
  const char *words;
  Finding (*check) (BruteGame game);
  const char *range;
} Statement;

static const Statement statements[] = {

  { "work-backwards", "one of the two players already has a way to win", someone_is_sure,
    AMOUNTS ("60") },
  { "work-backwards",
    "If you can move to an L, you have a W. If every move lands on a W, you have an L.",
    one_move_decides, AMOUNTS ("60") },
  { "work-backwards", "You never had to look more than one move ahead.", one_move_decides,
    "10 take=1,2" },
  { "work-backwards",
    "the computer can only leave a W. From there you can always get back to an L.",
    l_leaves_w_and_back, "60 take=1,2" },
  { "work-backwards", "true of every W? Some move from it lands on an L.", every_w_reaches_an_l,
    AMOUNTS ("60") },
  { "work-backwards", "The Ls came every three stones.", ls_every_three, "60 take=1,2" },
  { "work-backwards", "Every move leads to a smaller heap", moves_shrink, AMOUNTS ("60") },

  { "remainders", "The second player can always make the two moves add up to 4.",
    round_is_limit_and_one, "0 max=3" },
  { "remainders", "Most heaps do not split into full rounds.", all_but_one_win, "60 max=3" },
  { "remainders", "you know who wins from any heap, with any limit", remainder_decides,
    LIMITS ("60") ";" LIMITS ("60 misere") },
  { "remainders",
    "A remainder is always smaller than a round, so you can take all of it in one move.",
    remainder_wins, LIMITS ("60") },
  { "remainders", "If there is a remainder, the first player takes it and wins.", remainder_wins,
    LIMITS ("60") },
  { "remainders", "A round is always one more than the limit.", round_is_limit_and_one,
    LIMITS ("0") },
  { "remainders", "with any limit k it is k games in every k+1", all_but_one_win, LIMITS ("60") },
  { "remainders", "only a remainder of 1 loses", remainder_decides, "60 max=3 misere" },
  { "remainders", "The Ls have moved along by one, but they are just as far apart.", ls_move_along,
    LIMITS ("60") },
  { "remainders",
    "With a limit of k and either ending, the first player wins from k of every k+1 sizes in a row",
    all_but_one_win, LIMITS ("60") ";" LIMITS ("60 misere") },
  { "remainders", "You want to leave a remainder of 0, or of 1 if the last stone loses.",
    remainder_decides, LIMITS ("60") ";" LIMITS ("60 misere") },

  { "counting",
    "In any game, a round is one more than the longest step. If saying the goal loses, go back from the number before it.",
    keys_go_back_in_rounds, COUNTS },
  { "counting", "Is 17 always that good?", keys_go_back_in_rounds, "count=21" },
  { "counting", "They all move back by one.", keys_move_back, LIMITS ("count=30") },

  { "two-heaps", "So you can always even them up again.", only_copycat_leaves_equal, "20 20" },
  { "two-heaps", "You are the only one who ever leaves equal heaps", only_copycat_leaves_equal,
    "20 20" },
  { "two-heaps", "the copycat never runs out of moves", only_copycat_leaves_equal, "20 20" },

  { "powers-of-two", "Joining always doubles, so the only sizes are 1, 2, 4, 8, 16 and so on.",
    splits_one_way, "255" },
  { "powers-of-two", "in exactly one way, with no size used twice", splits_one_way, "255" },
  { "powers-of-two", "a heap never need two groups of the same size", splits_one_way, "255" },

  { "pairing",
    "Partners are always in different heaps and you change only one, so some pair breaks.",
    pairs_must_break, NIM },
  { "pairing", "the first player can pair it up, and wins.", pairs_can_be_mended, NIM },
  { "pairing", "leave a paired board, every turn", paired_boards_lose, NIM },
  { "pairing", "has to break a pair, and the second player wins", paired_boards_lose, NIM },

  { "give-back", "That many stones stay in the covered heap, and you take the rest.",
    cover_method_wins, NIM },
  { "give-back", "There Is Always a Way", pairs_can_be_mended, NIM },
  { "give-back", "find a winning move from any unpaired board", cover_method_wins, NIM },
  { "give-back", "could mend that column only by gaining the group", largest_leftover_moves, NIM },
  { "give-back", "This can never fail.", cover_method_wins, NIM },
  { "give-back", "the largest leftover always has enough stones to make every smaller partner",
    smaller_sizes_fall_one_short, "255" },
  { "give-back", "Why must you move in a heap that has the largest leftover?",
    largest_leftover_moves, NIM },

  { "say-why", "Any move that they make breaks a pair.", pairs_must_break, NIM },
  { "say-why", "the largest leftover can make any partners I need", cover_method_wins, NIM },
  { "say-why", "It has more stones than all the smaller sizes together.",
    smaller_sizes_fall_one_short, "255" },
  { "say-why", "They never leave a paired board, so they never leave the empty one.",
    pairs_must_break, NIM },
  { "say-why", "I break the largest leftover, and keep the partners that are missing.",
    cover_method_wins, NIM },
  { "say-why", "That holds for any heaps at all.", paired_boards_lose, NIM },
  { "rematch", "From a paired board, go second.", paired_boards_lose, NIM },

  { "binary", "No size repeats in a heap", splits_one_way, "255" },
  { "binary", "A board is paired when every column has an even number of 1s.", even_columns_lose,
    NIM },

  { "nim-sum", "Whatever heaps A and B are, just one size of heap C pairs everything up.",
    one_heap_pairs_up, "15 15" },
  { "nim-sum", "in Nim, 3 and 6 behave just like one heap of 5", three_and_six_are_five, "9 9" },
  { "nim-sum", "What is any number ⊕ itself? 0", equal_heaps_lose, "20 20" },
  { "nim-sum", "always leave a nim-sum of 0", paired_boards_lose, NIM },
  { "nim-sum",
    "Any heap with a 1 in the leftmost odd column can make the nim-sum 0, and in exactly one way. No other heap can.",
    largest_leftover_moves, NIM },
  { "nim-sum", "there is always an odd number of winning moves, or none at all",
    winning_moves_are_odd, NIM },

  { "proof", "To take the last stone, leave a paired board every turn", paired_boards_lose, NIM },
  { "proof", "From a paired board, every move leaves something unpaired.", pairs_must_break, NIM },
  { "proof", "a power of two is always one more than all the smaller ones together.",
    smaller_sizes_fall_one_short, "255" },
  { "proof", "a heap must use the largest group that fits", needs_largest_group, "255" },
  { "proof", "You never get a choice: every heap splits in just one way.", splits_one_way, "255" },
  { "proof", "From an unpaired board, some move leaves everything paired.", pairs_can_be_mended,
    NIM },
  { "proof", "Why It Always Works", paired_boards_lose, NIM },
  { "proof", "But is that always allowed?", cover_method_wins, NIM },
  { "proof", "Why does such a trade always make a heap smaller?", cover_method_wins, NIM },
  { "proof", "a paired board can only be broken", pairs_must_break, NIM },
  { "proof", "The heap always loses more than it gets back.", cover_method_wins, NIM },
  { "proof", "You can always leave a paired board, so they never take the last stone.",
    paired_boards_lose, NIM },
  { "proof", "a broken one can always be paired", pairs_can_be_mended, NIM },
  { "proof", "leaving a paired board always wins", paired_boards_lose, NIM },
  { "proof", "The other player never takes the last stone", pairs_must_break, NIM },

  { "last-stone-loses", "the surprises always come from single stones", only_singles_surprise,
    MISERE },
  { "last-stone-loses", "With an odd number, whoever moves first also moves last, and loses.",
    odd_singles_lose, "1 1 1 1 1 1 misere" },
  { "last-stone-loses", "Sooner or later, someone leaves just one large heap.",
    switch_is_not_skipped, MISERE },
  { "last-stone-loses", "It cannot be you: that heap’s largest group has no partner",
    one_large_heap_wins, MISERE },
  { "last-stone-loses",
    "Pair as usual, until your move would leave nothing but single stones. Then leave an odd number",
    misere_plan_wins, MISERE },

  { "limits", "Whatever the other player takes, you can make the two moves add up to 4.",
    round_is_limit_and_one, "0 max=3" },
  { "limits", "A round is one more than the limit. Nobody can take a whole one at once.",
    round_is_limit_and_one, LIMITS ("0") },
  { "limits", "If some move lands on an L, you have a W. If none does, you have an L.",
    one_move_decides, AMOUNTS ("60") },
  { "limits", "Then split the remainders into groups, and pair those.", paired_boards_lose,
    LIMITS ("11 11 11") },
  { "limits",
    "That is never a danger to you, since you can finish the round and put the remainder back.",
    rises_can_be_undone, LIMITS ("60") },
  { "limits", "you cannot always make their move up to the same total", has_no_round,
    "0 take=1,3,4" },
  { "limits", "A mark depends only on the four tiles before it", one_move_decides,
    "60 take=1,3,4" },
  { "limits", "The pattern repeats every 7.", marks_repeat_every_seven, "200 take=1,3,4" },
  { "limits", "The values go 0, 1, 0, 1, 2, 3, 2. Then the first four come again, so they repeat",
    values_repeat_every_seven, "200 take=1,3,4" },
  { "limits", "The Ls are exactly the sizes with value 0.", paired_boards_lose, AMOUNTS ("60") },
  { "limits", "A heap can move to any smaller value, and never to its own", values_act_as_heaps,
    AMOUNTS ("60") },
  { "limits", "look up each heap’s value, and pair those", paired_boards_lose,
    AMOUNTS ("11 11 11") },
  { "limits", "A value can go up too, but you can always bring it back.", rises_can_be_undone,
    AMOUNTS ("60") },

  { "all-heaps", "the first player wins from any one heap except a heap of 1", only_one_stone_loses,
    "30 lockstep misere" },
  { "all-heaps", "one of those two choices must win, under either ending.", long_stage_wins,
    STAGES },
  { "all-heaps",
    "count only those stages. The first player wins exactly when their number is even.",
    forward_rule, STAGES },
  { "all-heaps", "If no stage is long, nobody ever chooses: just count who takes the last stone.",
    short_stages_alternate, STAGES },
  { "all-heaps", "With no limit, it is the only length that gives its starter no choice.",
    only_short_stage_forces, STAGES },
  { "all-heaps", "can change the winning cut, but not the winner", forward_rule, STAGES },

  { "all-heaps-limit", "To end a stage yourself, leave only full rounds of it.", stage_plan_wins,
    CUTS },
  { "all-heaps-limit", "To make the other player end a stage, leave it a remainder of 1.",
    stage_plan_wins, CUTS },
  { "all-heaps-limit", "With no limit, a stage longer than 1 lets its starter choose who ends it.",
    long_stage_wins, STAGES },
  { "all-heaps-limit", "the remainder that its starter wants to leave, every cut spoils it.",
    wanted_remainder_loses, CUTS },
  { "all-heaps-limit", "So even a long stage can be lost by its starter.", long_stage_can_lose,
    LIMITS ("10 lockstep") },
  { "all-heaps-limit", "aim for a remainder of 0. If you do not, aim for 1.", stage_plan_wins,
    CUTS },
  { "all-heaps-limit", "If the stage has that remainder already, its starter loses.",
    wanted_remainder_loses, CUTS },
  { "all-heaps-limit", "whatever comes after them? Those with a remainder of 2 or more.",
    large_remainder_wins, CUTS },

  { "putting-back", "If you add, the computer just takes the same stones off again",
    take_back_is_there, "1 2 3 adds=1/0 grow=3" },
  { "putting-back", "You never needed your own adds.", winner_needs_no_add, ADDS },
  { "putting-back", "Whoever wins ordinary Nim wins this game too.", adds_change_nothing, ADDS },
  { "putting-back", "However many are added, they can all be taken back in one move.",
    take_back_is_there, ADDS },
  { "putting-back",
    "an add cannot rescue you if the other player can put the heaps back as they were",
    undone_adds_change_nothing,
    "3 3 adds=1 grow=2;" LIMITS ("9 adds=1 grow=3") ";" AMOUNTS (
        "6 adds=1 grow=2") "; 2 2 2 reach=2 adds=1/0 grow=1" },
  { "putting-back", "With no limit on taking, the take-back is always there", take_back_is_there,
    ADDS },

  { "two-actions", "never to leave just one heap or two", one_or_two_heaps_win, TEAMS },
  { "two-actions",
    "With three heaps, a team needs a group from every heap. So you simply make all three equal.",
    three_equal_heaps_lose, "12 12 12 reach=2" },
  { "two-actions", "From full teams, any move breaks a team.", teams_must_break, TEAMS },
  { "two-actions", "It cannot gain a group, and it cannot lose three.", teams_must_break, TEAMS },
  { "two-actions", "One move can take two partners, but never three.", teams_must_break, TEAMS },
  { "two-actions", "broken teams can always be mended", mending_teams_wins, TEAMS },
  { "two-actions",
    "A team lacks two groups at most, so two covered heaps can fill any smaller team",
    mending_teams_wins, TEAMS },
  { "two-actions", "there is just one leftover in the way, so cover its heap too",
    mending_teams_wins, TEAMS },
  { "two-actions",
    "leaves three single stones again, so you have passed the lost board on. The take-back fails here",
    passes_lost_board_on, "1 1 1 1 reach=2 adds=1/0 grow=2" },
  { "two-actions", "With three heaps in a move you would need teams of four, and so on.",
    paired_boards_lose, "3 3 3 3 3 reach=3; 2 2 2 2 2 2 reach=4" },

  { "more-players", "Go back from 20 in rounds of 4, to find the key numbers.",
    keys_go_back_in_rounds, "count=21 misere" },
  { "more-players", "With one rival, you could always make their move up to a round of 4.",
    round_is_limit_and_one, "0 max=3" },
  { "more-players", "Which size of round could you always finish", no_key_before_the_end, TABLE },
  { "more-players", "19 and 20 are safe", only_19_and_20_are_safe, TABLE },
  { "more-players", "you are sure if your turn comes at 16, 17, 18 or 19", sure_from_16_to_19,
    TABLE },
  { "more-players", "With two players, every board is a win or a loss.", someone_is_sure, COUNTS },
  { "more-players", "With more, a board can be neither", start_is_neither,
    TABLE "; count=21 players=4; count=21 players=9" },
  { "more-players", "The other two could gang up on any one of them.", nobody_is_sure_at_first,
    TABLE },

  { "src/explain/mistakes.c", "When the last stone loses, leave a remainder of 1.",
    remainder_decides, LIMITS ("60 misere") },
  { "src/explain/mistakes.c", "Here, first work out what each heap counts as.", paired_boards_lose,
    LIMITS ("11 11") ";" AMOUNTS ("11 11") },
  { "src/explain/mistakes.c", "and only 1s will be left, leave an odd number of them.",
    misere_plan_wins, LIMITS ("7 7 7 misere") ";" AMOUNTS ("9 9 9 misere") },
  { "src/explain/mistakes.c", "While two heaps are larger than 1, pair as usual.", misere_plan_wins,
    MISERE },
  { "src/explain/mistakes.c", "That pairs only the 1s.", even_total_pairs_the_ones, NIM },
  { "src/games/nim/words.c", "the aim switches to leaving a remainder of 1.", remainder_decides,
    LIMITS ("60 misere") },
  { "src/games/nim/words.c", "from pairing to leaving an odd number of 1s, and nothing larger.",
    misere_plan_wins, MISERE ";" LIMITS ("7 7 7 misere") ";" AMOUNTS ("9 9 9 misere") },
  { "src/games/nim/explainer-singles.c",
    "whatever the amounts, a heap of value 0 that can move at all can move to a value of 1.",
    zero_reaches_one, AMOUNTS ("200") "; 200 take=4,9,12,17; 200 take=5,6,13,29" },
  { "src/games/nim/tasks-working-back.c",
    "If any of those is an L, you win by moving there. If all are W, you lose.", one_move_decides,
    AMOUNTS ("60") },

  { "help/C/hints.page", "Now every group has a partner, and the other player has no winning move.",
    paired_boards_lose, "3 4 5" },
  { "docs/games.md", "an even number of stages come before the first that is longer than 1",
    forward_rule, STAGES },
};

/* The words of a source, without its markup and with single spaces. */
static char *
read_prose (const char *source)
{
  g_autofree char *name =
      strchr (source, '/') ? g_strdup (source) : g_strdup_printf ("data/lessons/%s.xml", source);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", name, NULL);
  g_autoptr (GRegex) emphasis = g_regex_new ("</?em>", 0, 0, NULL);
  g_autoptr (GRegex) gaps = g_regex_new ("(\\s|</?[a-z][^<>]*>)+", 0, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_autofree char *plain = g_regex_replace_literal (emphasis, text, -1, 0, "", 0, NULL);
  return g_regex_replace_literal (gaps, plain, -1, 0, " ", 0, NULL);
}

static struct
{
  const Statement *statement;
  bool misere;
  guint n_held;
  char *counterexample;
} trial;

static void
try_board (BruteGame game)
{
  Finding finding = game.misere == trial.misere ? trial.statement->check (game) : UNKNOWN_SENTENCE;

  if (finding == FALSE_SENTENCE && !trial.counterexample)
    {
      g_autoptr (NimPosition) position = position_from_game (game);
      trial.counterexample = nim_position_to_text (position);
    }
  trial.n_held += finding == TRUE_SENTENCE;
}

/* The first board in the range of which @statement is false, or NULL. */
static char *
find_counterexample (const Statement *statement)
{
  g_auto (GStrv) ranges = g_strsplit (statement->range, ";", -1);

  trial.statement = statement;
  trial.n_held = 0;
  for (guint i = 0; ranges[i]; i++)
    {
      g_autoptr (NimPosition) largest = position_from_text (ranges[i]);
      BruteGame rules = game_from_position (largest);

      memset (rules.heaps, 0, sizeof rules.heaps);
      trial.misere = rules.misere;
      brute_for_each_position (rules, rules.n_heaps, (int) nim_position_largest_heap (largest),
                               try_board);
    }
  g_assert_cmpuint (trial.n_held, >, 0);
  return g_steal_pointer (&trial.counterexample);
}

static void
test_statement (gconstpointer data)
{
  const Statement *statement = data;
  g_autofree char *prose = read_prose (statement->source);
  g_autofree char *counterexample = find_counterexample (statement);

  if (!strstr (prose, statement->words))
    g_error ("%s does not say “%s”. Does the check still fit?", statement->source,
             statement->words);
  if (counterexample)
    g_error ("“%s” is false of %s", statement->words, counterexample);
}

typedef struct
{
  const char *lesson;
  const char *words;
  bool (*holds) (const NimPosition *position);
  const char *largest;
} GameStatement;

static const GameStatement game_statements[] = {
  { "coins", "The coin behind can always follow", widening_is_taken_back, "6 7 8 9 slide" },
  { "turtles", "the move from Nim always works", heads_shrink_like_heaps, "5 6 7 turtles" },
  { "kayles", "Why will you always be able to copy?", twin_rows_are_copied, "7 7 kayles" },
  { "kayles", "You always have a move", twin_rows_are_copied, "7 7 kayles" },
  { "kayles", "the copy is always there", twin_rows_are_copied, "7 7 kayles" },
  { "queen", "the computer never could", losing_squares_are_apart, "12 12 wythoff" },
  { "queen", "never be in the same row", losing_squares_are_apart, "12 12 wythoff" },
  { "fibonacci", "its smallest piece is always within", smallest_piece_is_in_reach,
    "40 max=2 fibonacci" },
  { "fibonacci", "two groups never neighbours", groups_are_not_neighbours, "255 fibonacci" },
  { "fibonacci", "at most twice what you took", a_third_is_too_much, "40 fibonacci" },
  { "stand-in", "whatever game it is", heap_of_its_value_cancels, "5 5 kayles" },
  { "stand-in", "you are never the one left without a move", heap_of_its_value_cancels,
    "6 3 kayles" },
  { "mixture", "their positions have values too", heap_of_its_value_cancels, "5 5 wythoff" },
  { "mixture", "their positions have values too", heap_of_its_value_cancels, "4 4 4 chomp" },
};

static void
test_game_statement (gconstpointer data)
{
  const GameStatement *statement = data;
  g_autofree char *prose = read_prose (statement->lesson);
  g_autoptr (NimPosition) largest = position_from_text (statement->largest);
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  assert_contains (prose, statement->words);
  for (guint heap = 0; heap < largest->n_heaps;)
    {
      g_autoptr (NimPosition) position = nim_position_with_heaps (largest, heaps, largest->n_heaps);

      if (nim_position_has_heaps (position, heaps, largest->n_heaps)
          && !statement->holds (position))
        g_error ("“%s” is false of %s", statement->words, nim_position_to_text (position));
      for (heap = 0; heap < largest->n_heaps && ++heaps[heap] > largest->heaps[heap]; heap++)
        heaps[heap] = 0;
    }
}

/* Each condition that the prose puts on a rule is needed, and search can tell. */
static void
test_rules_fail_past_their_conditions (void)
{
  static const Statement too_wide[] = {
    { .check = paired_boards_lose, .range = "3 3 misere" },
    { .check = forward_rule, .range = "6 6 lockstep max=3" },
    { .check = adds_change_nothing, .range = "6 max=3 adds=1/0 grow=4" },
    { .check = adds_change_nothing, .range = "1 1 1 1 reach=2 adds=1/0 grow=2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (too_wide); i++)
    {
      g_autofree char *counterexample = find_counterexample (&too_wide[i]);
      g_assert_nonnull (counterexample);
    }
}

/* Advice, remarks on the app, wrong ideas that are quoted to be broken, and endless games. */
static const char *const exempt[] = {
  "always tells you which ending",
  "Going first is not always good",
  "Always check",
  "a loss always has a reason",
  "1 or 2 stones, never more",
  "Always say whose move it is",
  "Taking the most is not",
  "Always taking as many",
  "Groups in different heaps never join",
  "Not always.",
  "The largest heap always has one",
  "is always the largest on the board",
  "a computer that never slips",
  "and it always worked",
  "the first player always wins",
  "Suppose that adds never ran out",
  "the game never ends",
  "They would never win, but they would never lose",
  "add stones never changes who wins",
  "the game would never end",
  "changes two at most",
  "an opponent that never slips",
  "Always make the largest that fits",
  "The number of stones never decided",
  "Two heads are never equal heaps",
  "0, 1 or 2, but never 3",
};

static bool
touches (const char *prose, const char *words, int place)
{
  for (const char *at = strstr (prose, words); at; at = strstr (at + 1, words))
    if (at <= prose + place && prose + place < at + strlen (words))
      return true;
  return false;
}

/* "Only" and "any" mostly have their everyday sense, so they are left to the writer. */
static void
test_sweeping_words_are_vouched_for (void)
{
  g_autoptr (GRegex) sweeping =
      g_regex_new ("\\b(always|never|most)\\b", G_REGEX_CASELESS, 0, NULL);

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      const char *id = nim_course_lesson (i)->id;
      g_autofree char *prose = read_prose (id);
      g_autoptr (GMatchInfo) match = NULL;

      for (g_regex_match (sweeping, prose, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        {
          bool known = false;
          int place = 0;

          g_match_info_fetch_pos (match, 0, &place, NULL);
          for (guint j = 0; j < G_N_ELEMENTS (statements); j++)
            known |= g_str_equal (statements[j].source, id)
                     && touches (prose, statements[j].words, place);
          for (guint j = 0; j < G_N_ELEMENTS (game_statements); j++)
            known |= g_str_equal (game_statements[j].lesson, id)
                     && touches (prose, game_statements[j].words, place);
          for (guint j = 0; j < G_N_ELEMENTS (exempt); j++)
            known |= touches (prose, exempt[j], place);
          if (!known)
            {
              g_printerr ("No check in %s for: %.80s\n", id, prose + MAX (place - 30, 0));
              g_test_fail ();
            }
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    {
      g_autofree char *source = g_path_get_basename (statements[i].source);
      g_autofree char *path = g_strdup_printf ("/statements/%s/%u", source, i);

      g_test_add_data_func (path, &statements[i], test_statement);
    }
  for (guint i = 0; i < G_N_ELEMENTS (game_statements); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/statements/games/%s/%u", game_statements[i].lesson, i);

      g_test_add_data_func (path, &game_statements[i], test_game_statement);
    }
  g_test_add_func ("/statements/rules-fail-past-their-conditions",
                   test_rules_fail_past_their_conditions);
  g_test_add_func ("/statements/sweeping-words-are-vouched-for",
                   test_sweeping_words_are_vouched_for);
  return g_test_run ();
}
