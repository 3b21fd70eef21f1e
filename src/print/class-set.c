/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "class-set.h"

#include "analysis.h"
#include "like-boards.h"
#include "notation.h"
#include "vary.h"

#define N_LOST 3
#define CHOOSY_DEALS 6
#define DEALS_FOR_LEVEL 60
#define ROLLS_TO_DIFFER 4
#define MOST_DRAWS 5000

static GPtrArray *
new_sheet (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nim_list_entry_free);
}

/* Takes @position. */
static void
add_question (GPtrArray *sheet, NimPosition *position)
{
  NimListEntry *entry = g_new0 (NimListEntry, 1);

  entry->position = position;
  g_ptr_array_add (sheet, entry);
}

static gboolean
holds (const GPtrArray *sheet, const NimPosition *position)
{
  for (guint i = 0; i < sheet->len; i++)
    if (nim_is_same_puzzle (nim_sheet_position (sheet, i), position))
      return TRUE;
  return FALSE;
}

/* Some models never need a group given back, so the highest level cannot always be @choosy. A game
 * that is searched has no groups at all. */
static gboolean
suits_level (const NimPosition *position, guint level, gboolean choosy)
{
  if (level < NIM_USUAL_SHEET_LEVEL)
    return nim_board_outcome (position) != NIM_OUTCOME_WON_GIVING_BACK;
  return level == NIM_USUAL_SHEET_LEVEL || !choosy || nim_traits (position).searched
         || nim_board_outcome (position) != NIM_OUTCOME_WON;
}

static guint
roll (GRand *dice, guint n_sides)
{
  return (guint) g_rand_int_range (dice, 0, (gint32) n_sides);
}

/* A solved board, or NULL if none is as wanted. */
static NimPosition *
vary (const NimPosition *model, NimWant want, GRand *dice)
{
  if (nim_can_vary (model))
    {
      g_autoptr (NimPosition) position = nim_vary (model, want, NIM_MISTAKE_NONE, dice);
      return position && nim_solve (position, NULL, NULL) ? g_steal_pointer (&position) : NULL;
    }

  NimLikeBoards boards = nim_like_boards_find (model);
  gboolean lost = want == NIM_WANT_ANY ? g_rand_boolean (dice) : want == NIM_WANT_LOST;
  const GPtrArray *pile = boards.with[lost ? NIM_OUTCOME_LOST : NIM_OUTCOME_WON];
  NimPosition *position =
      pile->len > 0 ? nim_position_ref (pile->pdata[roll (dice, pile->len)]) : NULL;

  nim_like_boards_clear (&boards);
  return position;
}

static NimPosition *
deal_question (const GPtrArray *sheet, const char *model_text, NimWant want, guint level,
               GRand *dice)
{
  g_autoptr (NimPosition) model = nim_position_parse (model_text, NULL);

  for (guint deal = 0, n_failed = 0;; deal++)
    {
      /* A small model may have no lost position left that is not on the sheet already. */
      g_autoptr (NimPosition) position =
          vary (model, n_failed < CHOOSY_DEALS ? want : NIM_WANT_ANY, dice);

      /* One row of Kayles is never lost, and looking again would be slow. */
      if (!position && nim_traits (model).most_heaps > 0)
        n_failed = CHOOSY_DEALS;
      else if (!position || holds (sheet, position))
        n_failed++;
      else if (suits_level (position, level, deal < DEALS_FOR_LEVEL))
        return g_steal_pointer (&position);
      else
        n_failed += deal >= DEALS_FOR_LEVEL;
    }
}

static GPtrArray *
deal_first_sheet (const NimWorksheetTopic *topic, guint level, GRand *dice)
{
  GPtrArray *sheet = new_sheet ();
  int n_to_lose = N_LOST;

  for (guint i = 0; i < NIM_N_QUESTIONS; i++)
    {
      gboolean lost = g_rand_int_range (dice, 0, (int) (NIM_N_QUESTIONS - i)) < n_to_lose;

      add_question (sheet, deal_question (sheet, topic->models[level - 1][i],
                                          lost ? NIM_WANT_LOST : NIM_WANT_WON, level, dice));
      n_to_lose -= lost;
    }
  return sheet;
}

/* Fills @order with the numbers below @n. */
static void
shuffle (guint *order, guint n, GRand *dice)
{
  for (guint i = 0; i < n; i++)
    {
      guint place = roll (dice, i + 1);

      order[i] = order[place];
      order[place] = i;
    }
}

static NimPosition *
shuffle_heaps (const NimPosition *position, GRand *dice)
{
  guint order[NIM_BOARD_MAX_HEAPS] = { 0 };
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  if (nim_traits (position).ordered)
    return nim_position_ref (position);
  shuffle (order, position->n_heaps, dice);
  for (guint i = 0; i < position->n_heaps; i++)
    heaps[i] = position->heaps[order[i]];

  NimPosition *shuffled = nim_position_redraw (position, heaps, NULL);
  nim_solve (shuffled, NULL, NULL);
  return shuffled;
}

typedef struct
{
  GRand *dice;
  NimCount n_stones; /* of the first sheet, like the next */
  NimOutcome outcomes[NIM_N_QUESTIONS];
  NimLikeBoards boards[NIM_N_QUESTIONS]; /* that each question is drawn from */
  GHashTable *dealt;                     /* the sheets so far, by name_sheet() */
} Dealer;

static NimCount
count_stones (const GPtrArray *sheet)
{
  NimCount total = 0;

  for (guint i = 0; i < sheet->len; i++)
    total += nim_position_total (nim_sheet_position (sheet, i));
  return total;
}

/* The same for sheets that differ only in the order of heaps. */
static GBytes *
name_sheet (const GPtrArray *sheet)
{
  GByteArray *name = g_byte_array_new ();

  for (guint i = 0; i < sheet->len; i++)
    {
      g_autoptr (GBytes) key = nim_position_key (nim_sheet_position (sheet, i));
      g_byte_array_append (name, g_bytes_get_data (key, NULL), (guint) g_bytes_get_size (key));
    }
  return g_byte_array_free_to_bytes (name);
}

/* The outcomes change places, or the answers could be copied without a look at the boards. */
static void
choose_piles (const Dealer *dealer, const GPtrArray **piles)
{
  for (guint n_chosen = 0; n_chosen < NIM_N_QUESTIONS;)
    {
      guint order[NIM_N_QUESTIONS] = { 0 };

      shuffle (order, NIM_N_QUESTIONS, dealer->dice);
      for (n_chosen = 0; n_chosen < NIM_N_QUESTIONS; n_chosen++)
        {
          piles[n_chosen] = dealer->boards[n_chosen].with[dealer->outcomes[order[n_chosen]]];
          if (piles[n_chosen]->len == 0)
            break;
        }
    }
}

static const NimPosition *
draw_board (const GPtrArray *pile, const NimPosition *neighbours, GRand *dice)
{
  for (guint i = 1;; i++)
    {
      const NimPosition *board = pile->pdata[roll (dice, pile->len)];

      if (i == ROLLS_TO_DIFFER || !nim_is_same_puzzle (board, neighbours))
        return board;
    }
}

/* Gives NULL for a draw that repeats a puzzle, or has too few stones or too many. */
static GPtrArray *
draw_sheet (const Dealer *dealer, const GPtrArray *neighbour)
{
  g_autoptr (GPtrArray) sheet = new_sheet ();
  const GPtrArray *piles[NIM_N_QUESTIONS];

  choose_piles (dealer, piles);
  for (guint i = 0; i < NIM_N_QUESTIONS; i++)
    {
      const NimPosition *board =
          draw_board (piles[i], nim_sheet_position (neighbour, i), dealer->dice);

      if (holds (sheet, board))
        return NULL;
      add_question (sheet, shuffle_heaps (board, dealer->dice));
    }

  NimCount tenfold = 10 * count_stones (sheet);
  return tenfold >= 9 * dealer->n_stones && tenfold <= 11 * dealer->n_stones
             ? g_steal_pointer (&sheet)
             : NULL;
}

static GPtrArray *
deal_next_sheet (Dealer *dealer, const GPtrArray *neighbour)
{
  for (guint draw = 0;; draw++)
    {
      g_autoptr (GPtrArray) sheet = draw_sheet (dealer, neighbour);

      if (sheet && (g_hash_table_add (dealer->dealt, name_sheet (sheet)) || draw > MOST_DRAWS))
        return g_steal_pointer (&sheet);
    }
}

static GHashTable *
new_set_of_bytes (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

GPtrArray *
nim_class_set_deal (const NimWorksheetTopic *topic, guint level, guint n_sheets, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) dealt = new_set_of_bytes ();
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  GPtrArray *first = deal_first_sheet (topic, level, dice);

  g_ptr_array_add (sheets, first);
  if (n_sheets < 2)
    return sheets;

  Dealer dealer = { dice, count_stones (first), .dealt = dealt };

  g_hash_table_add (dealt, name_sheet (first));
  for (guint i = 0; i < NIM_N_QUESTIONS; i++)
    {
      dealer.outcomes[i] = nim_board_outcome (nim_sheet_position (first, i));
      dealer.boards[i] = nim_like_boards_find (nim_sheet_position (first, i));
    }
  while (sheets->len < n_sheets)
    g_ptr_array_add (sheets, deal_next_sheet (&dealer, sheets->pdata[sheets->len - 1]));
  for (guint i = 0; i < NIM_N_QUESTIONS; i++)
    nim_like_boards_clear (&dealer.boards[i]);
  return sheets;
}

/* Or at least @enough. */
static guint
count_orders (guint n_entries, guint enough)
{
  guint count = 1;

  for (guint i = 2; i <= n_entries && count < enough; i++)
    count *= i;
  return count;
}

GPtrArray *
nim_class_set_shuffle (const NimList *list, guint n_sheets, guint32 seed)
{
  guint n = list->entries->len;
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) used = new_set_of_bytes ();
  g_autofree guint *order = g_new (guint, n);
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < n; i++)
    order[i] = i;
  for (; sheets->len < n_sheets; shuffle (order, n, dice))
    {
      if (g_hash_table_size (used) == count_orders (n, n_sheets))
        g_hash_table_remove_all (used);
      if (!g_hash_table_add (used, g_bytes_new (order, n * sizeof *order)))
        continue;

      GPtrArray *sheet = g_ptr_array_sized_new (n);
      for (guint i = 0; i < n; i++)
        g_ptr_array_add (sheet, nim_list_entry (list, order[i]));
      g_ptr_array_add (sheets, sheet);
    }
  return sheets;
}
