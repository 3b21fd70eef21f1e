/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "task-turning-point.h"

#include <glib/gi18n.h>

#include "review.h"
#include "words.h"

/* As many options as a narrow window has room for. */
#define MOST_MOVES 6

static gboolean
throws_win_away (const NimHistory *game, guint index)
{
  return nim_mover_wins (nim_history_position (game, index))
         && nim_mover_wins (nim_history_position (game, index + 1));
}

static gboolean
turns_once (const NimTask *task)
{
  g_autoptr (NimHistory) game = nim_history_new_played (task->position, task->moves);
  guint n_slips = 0;

  for (guint i = 0; i < task->moves->len; i++)
    n_slips += throws_win_away (game, i);
  return n_slips == 1 && task->moves->len > 1 && task->moves->len <= MOST_MOVES;
}

guint
nim_turning_point_find (const NimTask *task)
{
  g_autoptr (NimHistory) game = nim_history_new_played (task->position, task->moves);
  guint index = 0;

  while (!throws_win_away (game, index))
    index++;
  return index;
}

static char *
list_heaps (const NimPosition *position)
{
  GString *list = g_string_new (position->n_heaps == 0 ? "0" : NULL);

  for (guint i = 0; i < position->n_heaps; i++)
    nim_list_add (list, "%llu", nim_heap_number (position, position->heaps[i]));
  /* Or two lists in one sentence would run together. */
  if (position->n_heaps > 1)
    g_string_append_c (g_string_prepend_c (list, '('), ')');
  return g_string_free_and_steal (list);
}

char *
nim_turning_point_name_move (const NimTask *task, guint index)
{
  g_autoptr (NimHistory) game = nim_history_new_played (task->position, task->moves);
  g_autofree char *before = list_heaps (nim_history_position (game, index));
  g_autofree char *after = list_heaps (nim_history_position (game, index + 1));

  /* Translators: a move of a game, by its number. Each %s is a list of heaps, such as (3, 4, 5). */
  return g_strdup_printf (_ ("Move %u: from %s to %s"), index + 1, before, after);
}

char *
nim_turning_point_phrase_slip (const NimPosition *position)
{
  g_autoptr (GArray) moves = nim_list_winning_moves (position, 1);
  g_autofree char *missed =
      nim_phrase_move (position, g_array_index (moves, NimMove, 0), NIM_WORDING_MISSED);

  return nim_join_sentences (_ ("That throws the win away."), missed, NULL);
}

static void
offer_moves (NimAttempt *attempt)
{
  for (guint i = 0; i < attempt->task->moves->len; i++)
    {
      g_autofree char *name = nim_turning_point_name_move (attempt->task, i);
      nim_attempt_offer (attempt, name);
    }
}

static void
show_board_before (NimAttempt *attempt, guint index)
{
  g_autoptr (NimHistory) game = nim_history_new_played (attempt->task->position, NULL);

  for (guint i = 0; i < index; i++)
    nim_history_play (game, g_array_index (attempt->task->moves, NimMove, i), NULL);
  nim_match_resume (attempt->match, game, NIM_SEATS_PEOPLE);
}

/* One beat on @position, which says @opening and then how it stands, if the learner can tell. */
static void
add_board (NimWalkthrough *out, const NimPosition *position, NimIdeas ideas, const char *opening)
{
  guint first = out->beats->len;

  nim_walkthrough_add_page (out);
  if (!nim_position_is_over (position))
    nim_review_add_state (out, position, ideas);
  if (out->beats->len == first)
    nim_walkthrough_show (out, position, NIM_NO_SPOTLIGHT);

  GString *text = nim_walkthrough_beat (out, first)->text;
  g_string_prepend (text->len > 0 ? g_string_prepend_c (text, ' ') : text, opening);
}

static void
judge (NimAttempt *attempt, NimAdvice *advice)
{
  const NimPosition *position = nim_match_get_position (attempt->match);
  const NimBeat *move = nim_walkthrough_beat (advice->walkthrough, 0);

  /* Why? would call the move the learner's own. */
  attempt->last_try = NIM_NO_MOVE;
  if (!advice->mover_wins)
    {
      NimAdvice lost = { .walkthrough = nim_walkthrough_new () };
      g_autofree char *opening =
          g_strdup_printf (_ ("Before move %u there was no win to throw away."),
                           nim_history_n_played (nim_match_get_history (attempt->match)) + 1);

      add_board (lost.walkthrough, position, nim_coach_get_ideas (attempt->coach), opening);
      nim_attempt_present_advice (attempt, NIM_TOPIC_WRONG, &lost, NULL);
      return;
    }

  g_autofree char *verdict = advice->move_wins ? g_strdup (_ ("That keeps the win."))
                                               : nim_turning_point_phrase_slip (position);
  nim_attempt_tell (attempt, advice->move_wins ? NIM_TOPIC_WRONG : NIM_TOPIC_RIGHT, move->spotlight,
                    "%s\n%s", move->text->str, verdict);
}

static void
choose (NimAttempt *attempt, guint index)
{
  show_board_before (attempt, index);
  nim_attempt_try_as (attempt, g_array_index (attempt->task->moves, NimMove, index),
                      NIM_VOICE_ANYONE, judge);
}

static void
leaf_through_boards (NimAttempt *attempt, NimAdvice *unused)
{
  const NimTask *task = attempt->task;
  g_autoptr (NimHistory) game = nim_history_new_played (task->position, task->moves);
  NimIdeas ideas = nim_coach_get_ideas (attempt->coach);
  NimAdvice hint = { .walkthrough = nim_walkthrough_new_notice (
                         task->position, NIM_NO_SPOTLIGHT,
                         _ ("Ask of each board: can the player to move win? Look for two boards "
                            "in a row where the answer is yes.")) };

  add_board (hint.walkthrough, task->position, ideas, _ ("This is the board at the start."));
  for (guint i = 1; i <= task->moves->len; i++)
    {
      g_autofree char *opening = g_strdup_printf (_ ("This is the board after move %u."), i);
      add_board (hint.walkthrough, nim_history_position (game, i), ideas, opening);
    }
  nim_attempt_present_advice (attempt, NIM_TOPIC_HINT, &hint, NULL);
}

static void
hint (NimAttempt *attempt)
{
  if (nim_coach_get_topic (attempt->coach) == NIM_TOPIC_HINT)
    {
      nim_coach_set_page (attempt->coach, nim_coach_get_page (attempt->coach) + 1);
      return;
    }

  /* Once the first board is solved, so are those that follow from it. */
  show_board_before (attempt, 0);
  nim_attempt_ask (attempt, NIM_ASK_COVER, leaf_through_boards);
}

const NimTaskKind nim_task_turning_point = {
  "turning-point",      NIM_INPUT_OPTION, .can_be_done = turns_once,
  .begin = offer_moves, .choose = choose, .hint = hint,
};
