/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sum.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "columns.h"
#include "legal-moves.h"
#include "notation.h"
#include "search.h"

typedef struct
{
  gboolean searched; /* some part has no rule for its value */
  guint n_parts;
  NimPart parts[]; /* which hold references */
} Rules;

static const Rules *
rules_of (const NimPosition *sum)
{
  return sum->rules;
}

guint
nim_sum_count_parts (const NimPosition *sum)
{
  return rules_of (sum)->n_parts;
}

NimPart
nim_sum_part (const NimPosition *sum, guint index)
{
  return rules_of (sum)->parts[index];
}

static guint
find_part (const NimPosition *sum, guint heap)
{
  guint low = 0;

  for (guint high = nim_sum_count_parts (sum); high - low > 1;)
    *(nim_sum_part (sum, (low + high) / 2).first <= heap ? &low : &high) = (low + high) / 2;
  return low;
}

static NimPart
part_at (const NimPosition *sum, guint heap)
{
  return nim_sum_part (sum, find_part (sum, heap));
}

static gboolean
needs_search (const NimPosition *part)
{
  return !nim_traits (part).has_value || nim_traits (part).searched;
}

static Rules *
new_rules (guint n_parts, gboolean searched)
{
  Rules *rules = g_atomic_rc_box_alloc (sizeof *rules + n_parts * sizeof (NimPart));

  *rules = (Rules){ searched, 0 };
  return rules;
}

/* Takes @part. */
static void
add_part (Rules *rules, GArray *heaps, NimPosition *part)
{
  rules->parts[rules->n_parts++] = (NimPart){ part, heaps->len };
  g_array_append_vals (heaps, part->heaps, part->n_heaps);
}

static void
clear_rules (gpointer data)
{
  const Rules *rules = data;

  for (guint i = 0; i < rules->n_parts; i++)
    nim_position_unref ((NimPosition *) rules->parts[i].position);
}

static GArray *
new_heaps (void)
{
  return g_array_new (FALSE, FALSE, sizeof (NimCount));
}

static gboolean
check_part (const NimPosition *part, GError **error)
{
  g_autofree char *text = NULL;

  if (!part->game->is_track && nim_traits (part).grow == 0)
    return TRUE;
  text = nim_position_to_quote (part);
  return nim_refuse (error, _ ("“%s” cannot be part of a sum: no game with “count” or “adds” can."),
                     text);
}

static gboolean
is_plain_nim (const NimPosition *part)
{
  return !part->game->keyword && nim_traits (part).has_value && !nim_traits (part).values_differ;
}

/* The last part's ending is that of the whole. */
static NimPosition *
join (GPtrArray *parts, GError **error)
{
  gboolean all_plain = TRUE, searched = FALSE;
  guint n_heaps = 0;
  NimPosition *last = parts->pdata[parts->len - 1];
  gboolean misere = last->misere;

  last->misere = FALSE;
  for (guint i = 0; i < parts->len; i++)
    {
      const NimPosition *part = parts->pdata[i];

      if (!check_part (part, error))
        return NULL;
      all_plain &= is_plain_nim (part);
      searched |= needs_search (part);
      n_heaps += part->n_heaps;
    }
  if (n_heaps > NIM_MAX_HEAPS)
    {
      nim_refuse_limit (error, _ ("There are too many heaps. The limit is %d."), NIM_MAX_HEAPS);
      return NULL;
    }

  g_autoptr (GArray) heaps = new_heaps ();
  Rules *rules = new_rules (parts->len, searched);
  for (guint i = 0; i < parts->len; i++)
    add_part (rules, heaps, nim_position_ref (parts->pdata[i]));

  g_autoptr (NimPosition) sum =
      nim_position_new (&nim_game_sum, rules, (gpointer) heaps->data, heaps->len);
  NimPosition *joined =
      all_plain ? nim_position_from_heaps (sum->heaps, sum->n_heaps) : nim_position_ref (sum);
  joined->misere = misere;
  return joined;
}

/* What follows @sum when @part takes the place of the one at @index. Takes @part. */
static NimPosition *
follow (const NimPosition *sum, guint index, NimPosition *part)
{
  g_autoptr (GArray) heaps = new_heaps ();
  Rules *rules = new_rules (nim_sum_count_parts (sum), rules_of (sum)->searched);

  for (guint i = 0; i < nim_sum_count_parts (sum); i++)
    add_part (rules, heaps, i == index ? part : nim_position_ref (nim_sum_part (sum, i).position));
  return nim_position_follow (sum, rules, (gpointer) heaps->data, heaps->len);
}

NimPosition *
nim_sum_with_part (const NimPosition *sum, guint heap, const NimPosition *part)
{
  g_autoptr (NimPosition) changed = follow (sum, find_part (sum, heap), nim_position_ref (part));

  return nim_position_with_heaps (changed, changed->heaps, changed->n_heaps);
}

/* Each part keeps its number of heaps. */
static gpointer
mend (const NimPosition *model, NimCount *heaps, guint n_heaps)
{
  g_assert (n_heaps == model->n_heaps);

  g_autoptr (GArray) mended = new_heaps ();
  Rules *rules = new_rules (nim_sum_count_parts (model), rules_of (model)->searched);

  for (guint i = 0; i < nim_sum_count_parts (model); i++)
    {
      NimPart part = nim_sum_part (model, i);

      add_part (
          rules, mended,
          nim_position_with_heaps (part.position, heaps + part.first, part.position->n_heaps));
    }
  memcpy (heaps, mended->data, n_heaps * sizeof *heaps);
  return rules;
}

static GBytes *
make_key (const NimPosition *sum)
{
  GByteArray *key = g_byte_array_new ();

  for (guint i = 0; i < nim_sum_count_parts (sum); i++)
    {
      g_autoptr (GBytes) part = nim_position_key (nim_sum_part (sum, i).position);
      guint size = (guint) g_bytes_get_size (part);

      g_byte_array_append (key, (gconstpointer) &size, sizeof size);
      g_byte_array_append (key, g_bytes_get_data (part, NULL), size);
    }
  return g_byte_array_free_to_bytes (key);
}

static void
spell (const NimPosition *sum, NimSpelling *spelling)
{
}

static NimTraits
traits (const NimPosition *sum)
{
  NimCount room = NIM_BOARD_MAX_STONES;

  for (guint i = 0; i < MIN (nim_sum_count_parts (sum), NIM_BOARD_MAX_PARTS); i++)
    room = MIN (room, nim_traits (nim_sum_part (sum, i).position).room);
  return (NimTraits){
    .reach = 1,
    .room = room,
    .searched = sum->misere || rules_of (sum)->searched,
    .has_value = TRUE,
    .has_columns = !sum->misere,
    .values_differ = TRUE,
    .ordered = TRUE,
    .fixed_heaps = TRUE,
    .takes_nothing = TRUE,
  };
}

static gboolean
check_fits_board (const NimPosition *sum, GError **error)
{
  guint most_heaps = 0;

  if (nim_sum_count_parts (sum) > NIM_BOARD_MAX_PARTS)
    return nim_refuse_limit (error, _ ("Too many games for the board: %u. The limit is %d."),
                             nim_sum_count_parts (sum), NIM_BOARD_MAX_PARTS);
  for (guint i = 0; i < nim_sum_count_parts (sum); i++)
    {
      const NimPosition *part = nim_sum_part (sum, i).position;

      if (!nim_position_check_fits_board (part, error))
        return FALSE;
      most_heaps += MAX (part->n_heaps, nim_traits (part).most_heaps);
    }
  return most_heaps <= NIM_BOARD_MAX_HEAPS
         || nim_refuse_limit (
             error,
             _ ("These games could split into too many heaps for the board: %u. The limit is %d."),
             most_heaps, NIM_BOARD_MAX_HEAPS);
}

static gboolean
next_move (const NimPosition *sum, NimMove *move)
{
  for (guint i = find_part (sum, move->actions[0].heap); i < nim_sum_count_parts (sum); i++)
    {
      NimPart part = nim_sum_part (sum, i);
      NimMove next = nim_move_shift (*move, -(int) part.first);

      *move = NIM_NO_MOVE;
      if (part.position->game->next_move (part.position, &next))
        {
          *move = nim_move_shift (next, (int) part.first);
          return TRUE;
        }
    }
  return FALSE;
}

static NimCount
count_moves (const NimPosition *sum)
{
  NimCount count = 0;

  for (guint i = 0; i < nim_sum_count_parts (sum); i++)
    count += nim_count_moves (nim_sum_part (sum, i).position);
  return count;
}

static NimMove
nth_move (const NimPosition *sum, NimCount index)
{
  const NimPart *part = rules_of (sum)->parts;

  /* Counting a huge part is never needed to find the first move. */
  for (; nim_position_is_over (part->position)
         || (index > 0 && index >= nim_count_moves (part->position));
       part++)
    index -= nim_count_moves (part->position);
  return nim_move_shift (nim_nth_move (part->position, index), (int) part->first);
}

static char *
find_fault (const NimPosition *sum, NimMove move)
{
  NimPart part = part_at (sum, move.actions[0].heap);

  if (!nim_move_exists (move))
    return g_strdup (_ ("Choose a move in one of the games."));
  if (part_at (sum, move.actions[move.n_actions - 1].heap).first != part.first)
    return g_strdup (_ ("A move is made in just one of the games."));
  if (nim_position_is_over (part.position))
    return g_strdup (_ ("That game has no move left. Choose another."));

  NimMove in_part = nim_move_shift (move, -(int) part.first);
  g_autoptr (NimPosition) named = nim_part_name (part);
  return named->game->find_fault (named, in_part);
}

static NimPosition *
apply (const NimPosition *sum, NimMove move)
{
  guint index = find_part (sum, move.actions[0].heap);
  NimPart part = nim_sum_part (sum, index);

  return follow (
      sum, index,
      part.position->game->apply (part.position, nim_move_shift (move, -(int) part.first)));
}

static gboolean
solve (const NimPosition *sum, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) searched = g_ptr_array_new ();

  if (sum->misere)
    return nim_search_solve (sum, cancellable, error);
  for (guint i = 0; i < nim_sum_count_parts (sum); i++)
    {
      const NimPosition *part = nim_sum_part (sum, i).position;

      if (needs_search (part))
        g_ptr_array_add (searched, (gpointer) part);
      else if (!nim_solve (part, cancellable, error))
        return FALSE;
    }
  return !rules_of (sum)->searched
         || nim_search_solve_parts (sum, (gpointer) searched->pdata, searched->len, cancellable,
                                    error);
}

static NimCount
value_of (const NimPosition *sum, const NimPosition *part)
{
  if (sum->misere)
    return 0;
  return needs_search (part) ? nim_search_value (sum, part) : nim_columns_tally (part).nim_sum;
}

static NimPiece
find_piece (const NimPosition *sum, guint heap)
{
  NimPart part = part_at (sum, heap);

  return (NimPiece){ part.first, part.position->n_heaps, value_of (sum, part.position) };
}

static gboolean
mover_wins (const NimPosition *sum)
{
  return sum->misere ? nim_search_mover_wins (sum) : nim_columns_tally (sum).nim_sum != 0;
}

static void
try_moves_for_value (const NimPosition *sum, const NimPosition *part, NimCount value, GArray *moves,
                     guint limit)
{
  for (NimMove move = NIM_NO_MOVE; moves->len < limit && nim_move_next (part, &move);)
    {
      g_autoptr (NimPosition) after = part->game->apply (part, move);

      if (value_of (sum, after) == value)
        g_array_append_val (moves, move);
    }
}

static void
add_moves_to_value (const NimPosition *sum, NimCount value, GArray *moves, guint limit)
{
  NimCount change = nim_columns_tally (sum).nim_sum ^ value;

  for (guint i = 0; i < nim_sum_count_parts (sum) && moves->len < limit && change > 0; i++)
    {
      NimPart part = nim_sum_part (sum, i);
      NimCount target = value_of (sum, part.position) ^ change;
      guint first = moves->len;

      if (needs_search (part.position))
        try_moves_for_value (sum, part.position, target, moves, limit);
      else
        part.position->game->add_moves_to_value (part.position, target, moves, limit);
      for (guint j = first; j < moves->len; j++)
        g_array_index (moves, NimMove, j) =
            nim_move_shift (g_array_index (moves, NimMove, j), (int) part.first);
    }
}

const NimGame nim_game_sum = {
  .keyword = "+",
  .words = (const NimWord[]){ { NULL } },
  .spell = spell,
  .traits = traits,
  .check_fits_board = check_fits_board,
  .next_move = next_move,
  .find_fault = find_fault,
  .apply = apply,
  .solve = solve,
  .mover_wins = mover_wins,
  .add_winning_moves = nim_add_winning_moves_by_value,
  .piece = find_piece,
  .phrases = &nim_sum_words,
  .screen = &nim_sum_screen,
  .clear_rules = clear_rules,
  .clear_solution = nim_search_clear,
  .add_moves_to_value = add_moves_to_value,
  .mend = mend,
  .key = make_key,
  .join = join,
  .part = part_at,
  .count_moves = count_moves,
  .nth_move = nth_move,
};
