/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "class-key.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "class-set.h"
#include "like-boards.h"
#include "phrases.h"
#include "screen.h"

#define NUMBER_WIDTH 22
#define NAME_WIDTH 68
#define PADDING 2
#define HEADINGS_HEIGHT 24 /* at most */
#define MOST_SPACED_CHARACTERS 13
#define MOST_SPACED_AFTER_ARROW 11

/* A cell has to fit on a page. */
#define MOST_ACTIONS 60
#define MOST_BOARDS_LEFT 8

/* The first line is plain, and the second, which may be NULL, is bold. */
typedef struct
{
  char *plain, *bold;
  double width;
} Cell;

typedef struct
{
  Cell cells[2 + NIM_N_QUESTIONS];
  guint n_cells;
  double width;
} Row;

/* Takes the two texts. */
static void
add_cell (Row *row, double width, char *plain, char *bold)
{
  row->cells[row->n_cells++] = (Cell){ plain, bold, width };
  row->width += width;
}

/* Shares what is left of the width between @n_cells. */
static double
share_width (NimPaper *paper, const Row *row, guint n_cells)
{
  return (nim_paper_width (paper) - row->width) / n_cells;
}

static Row
begin_row (guint sheet, char **names)
{
  Row row = { 0 };

  add_cell (&row, NUMBER_WIDTH, NULL, g_strdup_printf ("%u", sheet + 1));
  if (names)
    add_cell (&row, NAME_WIDTH, g_strdup (names[sheet]), NULL);
  return row;
}

static double
measure_text (NimPaper *paper, NimFace face, const Cell *cell, const char *text)
{
  return text ? nim_paper_text_height (paper, face, cell->width - 2 * PADDING, text) : 0;
}

static double
measure_row (NimPaper *paper, const Row *row)
{
  double height = 0;

  for (const Cell *cell = row->cells; cell < row->cells + row->n_cells; cell++)
    {
      double own = measure_text (paper, NIM_FACE_SMALL, cell, cell->plain)
                   + measure_text (paper, NIM_FACE_SMALL_STRONG, cell, cell->bold);

      height = MAX (height, own);
    }
  return height + 2 * PADDING;
}

/* Frees the texts of @row. */
static void
write_row (NimPaper *paper, const Row *row, double height)
{
  NimRect place = nim_paper_take (paper, height);

  for (const Cell *cell = row->cells; cell < row->cells + row->n_cells; cell++)
    {
      NimRect box = { place.x + PADDING, place.y + PADDING, cell->width - 2 * PADDING };

      place.width = cell->width;
      nim_paper_outline (paper, nim_paper_in_reading_order (paper, place), NULL);
      if (cell->plain)
        nim_paper_place (paper, NIM_FACE_SMALL, box, cell->plain);
      box.y += measure_text (paper, NIM_FACE_SMALL, cell, cell->plain);
      if (cell->bold)
        nim_paper_place (paper, NIM_FACE_SMALL_STRONG, box, cell->bold);
      place.x += cell->width;
      g_free (cell->plain);
      g_free (cell->bold);
    }
}

static void
write_headings (NimPaper *paper, gboolean has_names, guint first, guint end)
{
  Row row = { 0 };

  add_cell (&row, NUMBER_WIDTH + has_names * NAME_WIDTH, NULL, NULL);

  double width = share_width (paper, &row, NIM_N_QUESTIONS);
  for (guint i = first; i < end; i++)
    /* Translators: short for "Question 1", over a narrow column of an answer key. */
    add_cell (&row, width, NULL, g_strdup_printf (_ ("Q%u"), i + 1));
  write_row (paper, &row, measure_row (paper, &row));
}

/* In other games, a heap and an amount may not tell which move is meant. */
static gboolean
has_shorthand (const NimPosition *position)
{
  return !position->game->keyword || position->game->is_track;
}

static gboolean
names_heaps (const NimPosition *position)
{
  return has_shorthand (position) && (position->n_heaps > 1 || nim_traits (position).may_add)
         && !position->game->screen->controls (position, position, NIM_VIEW_STONES).spans_heaps;
}

static void
add_move (GString *text, const NimPosition *position, NimMove move)
{
  NimCount take = move.actions[0].take;

  if (position->game->is_track)
    nim_list_add (text, "%llu", nim_heap_number (position, position->heaps[0] - take));
  else if (!names_heaps (position))
    nim_list_add (text, "%llu", take);
  else
    for (guint i = 0; i < move.n_actions; i++)
      {
        NimAction action = move.actions[i];

        g_string_append_printf (text, "%s%s%s%llu",
                                i > 0           ? "\u00a0"
                                : text->len > 0 ? ", "
                                                : "",
                                nim_heap_name (action.heap).text, action.add > 0 ? "+" : "−",
                                action.add + action.take);
      }
}

static char *
join_heaps (const NimPosition *position, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint heap = 0; heap < position->n_heaps; heap++)
    {
      if (heap > 0)
        g_string_append (text, nim_part_at (position, heap).first == heap ? " + " : separator);
      g_string_append_printf (text, "%llu", position->heaps[heap]);
    }
  return g_string_free_and_steal (text);
}

/* Without the rules, which are on the sheet. One space hardly parts small numbers, but two may not
 * fit in @room characters. A sum that is still too long breaks between its parts. */
static char *
spell_heaps (const NimPosition *position, guint room)
{
  g_autofree char *spaced = join_heaps (position, "  ");

  return strlen (spaced) <= room ? g_steal_pointer (&spaced)
                                 : join_heaps (position, position->game->part ? "\u00a0" : " ");
}

static char *
phrase_boards_left (const NimPosition *position, const GArray *moves, gboolean has_more)
{
  g_autoptr (GPtrArray) boards =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, g_array_index (moves, NimMove, i));

      if (!g_ptr_array_find_with_equal_func (boards, after, (GEqualFunc) nim_is_same_puzzle, NULL))
        g_ptr_array_add (boards, g_steal_pointer (&after));
    }
  for (guint i = 0; i < MIN (boards->len, MOST_BOARDS_LEFT); i++)
    {
      g_autofree char *heaps = spell_heaps (boards->pdata[i], MOST_SPACED_AFTER_ARROW);

      g_string_append_printf (text, "%s→\u00a0%s", i > 0 ? "\n" : "", heaps);
    }
  if (has_more || boards->len > MOST_BOARDS_LEFT)
    g_string_append_printf (text, "\n%s", _ ("There are more."));
  return g_string_free_and_steal (text);
}

static char *
phrase_answer (const NimPosition *position)
{
  guint limit = MOST_ACTIONS / MAX (nim_traits (position).reach, 1);
  g_autoptr (GArray) moves = nim_list_winning_moves (position, limit + 1);
  g_autoptr (GString) text = g_string_new (NULL);

  if (moves->len == 0 && nim_mover_wins (position))
    return g_strdup (nim_phrase_winner (position));
  if (moves->len > 0 && !has_shorthand (position))
    return phrase_boards_left (position, moves, moves->len > limit);

  for (guint i = 0; i < MIN (moves->len, limit); i++)
    add_move (text, position, g_array_index (moves, NimMove, i));
  if (moves->len > limit)
    g_string_append_printf (text, "\n%s", _ ("There are more."));

  if (position->players > 2 && moves->len > 0)
    /* Translators: in a narrow column, an answer to "Sure, depends or lost?" and the numbers to
     * say. */
    return g_strdup_printf (_ ("Sure: %s"), text->str);
  if (position->players > 2)
    return g_strdup (nim_mover_verdict (position) == NIM_VERDICT_DEPENDS
                         ? C_ ("answer key", "Depends")
                         : C_ ("answer key", "Lost"));
  if (moves->len == 0)
    /* Translators: in a narrow column, the answer to "Who wins, first or second player?". */
    return g_strdup (C_ ("answer key", "Second"));
  if (position->game->is_track)
    /* Translators: in a narrow column. %s is a number. */
    return g_strdup_printf (C_ ("answer key", "Say %s"), text->str);
  if (!names_heaps (position))
    /* Translators: in a narrow column. %s is a number of stones, or a list of such numbers. */
    return g_strdup_printf (C_ ("answer key", "Take %s"), text->str);
  return g_strdup (text->str);
}

static char *
phrase_board (const NimPosition *position)
{
  if (position->game->is_track)
    return g_strdup_printf ("%llu → %llu", nim_heap_number (position, position->heaps[0]),
                            nim_heap_number (position, 0));
  return spell_heaps (position, MOST_SPACED_CHARACTERS);
}

/* Every sheet has the same games. */
static void
write_legend (NimPaper *paper, const GPtrArray *sheet)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean for_two = FALSE, has_letters = FALSE, has_adds = FALSE, has_reach = FALSE;
  gboolean has_arrows = FALSE;

  for (guint i = 0; i < sheet->len; i++)
    {
      const NimPosition *position = nim_sheet_position (sheet, i);

      for_two |= position->players == 2;
      has_letters |= names_heaps (position);
      has_arrows |= !has_shorthand (position);
      has_adds |= nim_traits (position).may_add;
      has_reach |= nim_traits (position).reach > 1;
    }

  nim_text_add_sentence (
      text, "%s",
      for_two ? _ (
          "Each row is one sheet. Under each board is every move that wins for the first player, or “Second” if the second player wins.")
              : _ (
                  "Each row is one sheet. After “Sure” is every number that makes sure of winning."));
  /* Translators: A−2, A+2 and B−1 stay as they are. */
  if (has_letters)
    nim_text_add_sentence (text, "%s", _ ("A−2 takes 2 from heap A."));
  if (has_adds)
    nim_text_add_sentence (text, "%s", _ ("A+2 puts 2 on heap A."));
  if (has_reach)
    nim_text_add_sentence (text, "%s", _ ("A−2 B−1, with no comma, is one move."));
  if (has_arrows)
    nim_text_add_sentence (
        text, "%s",
        _ ("After → is the board that a move leaves. The same numbers in another order are listed once."));
  nim_paper_write (paper, NIM_FACE_ASIDE, 0, text->str);
  nim_paper_skip (paper, 4);
}

/* The copies of a list share their positions, and so their @answers. */
static Row
fill_row (NimPaper *paper, Row row, const GPtrArray *sheet, guint first, guint end,
          GHashTable *answers)
{
  double width = share_width (paper, &row, NIM_N_QUESTIONS);

  for (guint i = first; i < end; i++)
    {
      const NimPosition *position = nim_sheet_position (sheet, i);

      if (!g_hash_table_contains (answers, position))
        g_hash_table_insert (answers, (gpointer) position, phrase_answer (position));
      add_cell (&row, width, phrase_board (position),
                g_strdup (g_hash_table_lookup (answers, position)));
    }
  return row;
}

gboolean
nim_class_key_write (NimPaper *paper, const GPtrArray *sheets, char **names, NimHeadway *headway,
                     GError **error)
{
  g_autoptr (GHashTable) answers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  guint n_questions = ((const GPtrArray *) sheets->pdata[0])->len;
  gboolean wraps = n_questions > NIM_N_QUESTIONS;

  write_legend (paper, sheets->pdata[0]);
  for (guint i = 0; i < sheets->len; i++)
    {
      for (guint first = 0; first < n_questions; first += NIM_N_QUESTIONS)
        {
          if (!nim_headway_advance (headway, 2 * sheets->len + i, 3 * sheets->len, error))
            return FALSE;

          guint end = MIN (first + NIM_N_QUESTIONS, n_questions);
          Row row = fill_row (paper, begin_row (i, names), sheets->pdata[i], first, end, answers);
          double height = measure_row (paper, &row);

          if (i == 0 || wraps || height > nim_paper_room (paper))
            {
              nim_paper_need (paper, height + HEADINGS_HEIGHT);
              write_headings (paper, names != NULL, first, end);
            }
          write_row (paper, &row, height);
        }
      nim_paper_skip (paper, wraps ? NIM_PAPER_EM : 0);
    }
  return TRUE;
}
