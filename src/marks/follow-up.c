/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "follow-up.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "vary.h"

#define DRAWS_EACH 30
#define GROWTH 6

/* For a game that has to be searched, by the pupil too. */
#define SEARCHED_GROWTH 2
#define MOST_STONES_TO_GROW 12

/* Four boards larger than this cannot be read on one page. */
#define MOST_SMALL_HEAPS 5
#define LARGEST_SMALL_HEAP 31

/* Looking for a tempting move tries every move of every draw. */
#define MOST_STONES_TO_TEMPT 100

static void
add_if_new (NimList *list, const NimPosition *position, guint index)
{
  g_autoptr (GBytes) key = nim_position_key (position);

  for (guint i = 0; i < list->entries->len; i++)
    {
      g_autoptr (GBytes) other = nim_position_key (nim_list_entry (list, i)->position);

      if (g_bytes_equal (key, other))
        return;
    }
  if (!nim_position_is_over (position))
    nim_list_insert (list, index, position, NULL, NULL);
}

/* What has been searched covers every smaller board. */
static NimPosition *
shrink (const NimPosition *model, GRand *dice)
{
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  for (guint i = 0; i < model->n_heaps; i++)
    heaps[i] =
        model->heaps[i] - (NimCount) g_rand_int_range (dice, 0, (gint32) model->heaps[i] / 2 + 1);
  return nim_position_shrink (model, heaps);
}

static void
fill (NimList *list, guint length, const NimPosition *model, NimWant want, NimMistake idea,
      GRand *dice)
{
  for (guint i = 0; i < DRAWS_EACH && list->entries->len < length; i++)
    {
      g_autoptr (NimPosition) position =
          nim_can_vary (model) ? nim_vary (model, want, idea, dice) : shrink (model, dice);

      if (!position)
        return;
      if (!nim_can_vary (model) && want != NIM_WANT_ANY
          && nim_mover_wins (position) != (want == NIM_WANT_WON))
        continue;
      add_if_new (list, position,
                  (guint) g_rand_int_range (dice, 1, (gint32) list->entries->len + 1));
    }
}

/* A small board has too few like it. */
static NimPosition *
enlarge (const NimPosition *board, GRand *dice)
{
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };
  NimCount growth = nim_can_vary (board) ? GROWTH : SEARCHED_GROWTH;

  for (guint i = 0; i < board->n_heaps; i++)
    heaps[i] = board->heaps[i] + (board->n_heaps == 1 ? 2 * growth : growth);

  g_autoptr (NimPosition) larger = nim_position_redraw (board, heaps, dice);
  gboolean is_quick = nim_can_vary (larger) || nim_position_total (board) <= MOST_STONES_TO_GROW;

  return is_quick && nim_position_check_fits_board (larger, NULL) && nim_solve (larger, NULL, NULL)
             ? g_steal_pointer (&larger)
             : nim_position_ref (board);
}

NimList *
nim_follow_up_new (const NimPosition *board, NimMistake idea, guint32 seed,
                   GCancellable *cancellable, GError **error)
{
  if (!nim_solve (board, cancellable, error))
    return NULL;

  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (NimPosition) larger = enlarge (board, dice);
  const NimPosition *models[] = { board, larger };
  gboolean is_small =
      board->n_heaps <= MOST_SMALL_HEAPS
      && (board->n_heaps == 1 || nim_position_largest_heap (board) <= LARGEST_SMALL_HEAP);
  guint length = is_small ? NIM_FOLLOW_UP_BOARDS : NIM_FOLLOW_UP_BOARDS / 2;
  NimList *list = nim_list_new ();

  list->title = g_strdup (_ ("Follow-Up Puzzles"));
  nim_list_insert (list, 0, board, NULL, NULL);
  if (nim_position_total (board) > MOST_STONES_TO_TEMPT)
    idea = NIM_MISTAKE_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    fill (list, length - length / 4, models[i], NIM_WANT_WON, idea, dice);
  /* With none that is lost, "the player to move" would be a safe guess. */
  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    fill (list, MIN (list->entries->len + 1, length), models[i], NIM_WANT_LOST, NIM_MISTAKE_NONE,
          dice);
  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    fill (list, length, models[i], NIM_WANT_ANY, NIM_MISTAKE_NONE, dice);
  return list;
}

typedef struct
{
  NimPosition *board;
  NimMistake idea;
} Request;

static void
free_request (gpointer request)
{
  nim_position_unref (((Request *) request)->board);
  g_free (request);
}

static void
make_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  NimList *list =
      nim_follow_up_new (request->board, request->idea, g_random_int (), cancellable, &error);

  if (list)
    g_task_return_pointer (task, list, (GDestroyNotify) nim_list_free);
  else
    g_task_return_error (task, error);
}

void
nim_follow_up_async (const NimPosition *board, NimMistake idea, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request request = { nim_position_ref (board), idea };

  g_task_set_source_tag (task, nim_follow_up_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), free_request);
  g_task_run_in_thread (task, make_in_thread);
}

NimList *
nim_follow_up_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

GStrv
nim_follow_up_list_pupils (const NimClassTable *table, NimTrouble trouble)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < table->pupils->len; i++)
    {
      const NimPupil *pupil = nim_class_table_pupil (table, i);

      if (trouble.idea ? nim_pupil_has_trouble (pupil, trouble)
                       : nim_record_mark (nim_pupil_record (pupil, trouble.task)) != NIM_MARK_RIGHT)
        g_strv_builder_add (names, pupil->name);
    }
  return g_strv_builder_end (names);
}

NimIdeas
nim_follow_up_find_untaught (const NimClassTable *table, NimTrouble trouble)
{
  const char *kind =
      trouble.idea ? "" : nim_pupil_record (nim_class_table_pupil (table, 0), trouble.task)->kind;

  if (g_str_equal (kind, "nim-sum") || trouble.idea == NIM_MISTAKE_SUM_AS_AMOUNT)
    return 0;
  if (g_str_equal (kind, "digits") || g_str_equal (kind, "read"))
    return NIM_IDEA_NIM_SUM;
  return NIM_IDEA_DIGITS | NIM_IDEA_NIM_SUM;
}
