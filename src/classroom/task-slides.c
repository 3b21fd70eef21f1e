/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A lesson's steps as slides: each task is asked, and then answered. */

#include <glib/gi18n.h>

#include "legal-moves.h"
#include "lesson-text.h"
#include "phrases.h"
#include "slides.h"
#include "task-kinds.h"
#include "task-turning-point.h"
#include "words.h"

#define MOST_MOVES_NAMED 12
#define MOST_MOVES_SAMPLED 4096

/* Adds the slides of the answer, and writes it in brief to @brief. */
typedef void (*Answerer) (NimSlides *slides, const NimTask *task, GString *brief);

static void
brief_position (const NimPosition *position, GString *brief)
{
  g_autofree char *answer = nim_phrase_solution (position);
  g_string_append (brief, answer);
}

static void
play_out (NimSlides *slides)
{
  while (!nim_position_is_over (nim_slides_position (slides)))
    nim_slides_play (slides,
                     nim_opponent_choose (nim_slides_position (slides), NIM_LEVEL_EXPERT,
                                          g_rand_int (slides->dice)),
                     NULL);
}

/* The prompt of a game speaks of the computer, so its slides do too. */
static void
name_sides (NimSlides *slides, const NimTask *task)
{
  gboolean class_starts = task->starts == NIM_STARTS_CHOICE ? nim_mover_wins (task->position)
                                                            : task->starts == NIM_STARTS_LEARNER;

  slides->names[!class_starts] = _ ("Class");
  slides->names[class_starts] = _ ("Computer");
}

static void
answer_with_game (NimSlides *slides, const NimTask *task, GString *brief)
{
  brief_position (task->position, brief);
  name_sides (slides, task);
  play_out (slides);
}

static void
answer_with_reasons (NimSlides *slides, const NimTask *task, GString *brief)
{
  brief_position (nim_slides_position (slides), brief);
  nim_slides_add_explanation (slides);
}

static void
answer_with_move (NimSlides *slides, const NimTask *task, GString *brief)
{
  answer_with_reasons (slides, task, brief);
  if (nim_mover_wins (nim_slides_position (slides)))
    nim_slides_play (slides, slides->move, NULL);
}

static void
answer_with_win (NimSlides *slides, const NimTask *task, GString *brief)
{
  answer_with_reasons (slides, task, brief);
  name_sides (slides, task);
  if (nim_mover_wins (task->position))
    nim_slides_play (slides, slides->move, NULL);
  play_out (slides);
}

/* As many moves as the task asks for, spread over all there are; adds, where there are enough. */
static void
answer_with_replies (NimSlides *slides, const NimTask *task, GString *brief)
{
  g_autoptr (GArray) moves = nim_sample_moves (task->position, MOST_MOVES_SAMPLED, slides->dice);
  g_autoptr (GArray) adds = g_array_new (FALSE, FALSE, sizeof (NimMove));

  for (guint i = 0; i < moves->len; i++)
    if (nim_move_n_adds (g_array_index (moves, NimMove, i)) > 0)
      g_array_append_val (adds, g_array_index (moves, NimMove, i));

  const GArray *pool = adds->len >= task->target ? adds : moves;
  guint count = (guint) MIN (task->target, pool->len);

  brief_position (task->position, brief);
  for (guint i = 0; i < count; i++)
    nim_slides_add_reply (slides,
                          g_array_index (pool, NimMove, i * (pool->len - 1) / MAX (count - 1, 1)));
}

static void
answer_with_all_moves (NimSlides *slides, const NimTask *task, GString *brief)
{
  g_autoptr (GArray) moves = nim_list_winning_moves (task->position, MOST_MOVES_NAMED);

  brief_position (task->position, brief);
  nim_slides_add_working (slides);
  for (guint i = 0; i < moves->len; i++)
    {
      NimMove move = g_array_index (moves, NimMove, i);
      g_autofree char *text = nim_phrase_move (task->position, move, NIM_WORDING_ORDER);

      nim_slides_add_text (slides, text,
                           &(NimBeat){ .spotlight = { .columns = NIM_ALL_COLUMNS, .move = move } });
    }
  nim_slides_add_text (slides,
                       moves->len > 0 ? _ ("No other move wins.") : _ ("No move wins here."), NULL);
}

/* The class has been asked for it, and the game is about to go another way. */
static void
show_right_move (NimSlides *slides)
{
  g_autoptr (GArray) moves = nim_list_winning_moves (nim_slides_position (slides), 1);
  NimMove move = g_array_index (moves, NimMove, 0);
  g_autofree char *order = nim_phrase_move (nim_slides_position (slides), move, NIM_WORDING_ORDER);
  g_autofree char *text = g_strjoin ("\n", _ ("Here is a move that would win."), order, NULL);

  nim_slides_add_text (slides, text, &(NimBeat){ .spotlight.move = move });
}

static void
answer_with_replay (NimSlides *slides, const NimTask *task, GString *brief)
{
  for (guint i = 0; i < task->moves->len; i++)
    {
      NimMove move = g_array_index (task->moves, NimMove, i);
      g_autoptr (NimPosition) before = nim_position_ref (nim_slides_position (slides));
      g_autoptr (NimPosition) after = nim_move_apply (before, move);
      g_autofree char *player = nim_seat_name (NIM_SEATS_PEOPLE, 2, nim_position_seat (before));
      g_autofree char *played = nim_phrase_players_move (before, move, player);
      g_autofree char *question =
          g_strdup_printf (_ ("What should Player %u do?"), nim_position_seat (after) + 1);
      gboolean slips = nim_mover_wins (before) && nim_mover_wins (after);
      g_autofree char *remark =
          nim_join_sentences (slips ? _ ("That throws the win away.") : "", question, NULL);

      nim_text_add_sentence (brief, "%s", played);
      if (slips)
        {
          nim_text_add_sentence (brief, "%s", _ ("That throws the win away."));
          show_right_move (slides);
        }
      nim_slides_play (slides, move, nim_mover_wins (after) ? remark : NULL);
    }
}

/* The class watches the game, picks from a list of its moves, and is taken back to the slip. */
static void
answer_with_turning_point (NimSlides *slides, const NimTask *task, GString *brief)
{
  guint slip = nim_turning_point_find (task);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *answer = nim_turning_point_name_move (task, slip);

  for (guint i = 0; i < task->moves->len; i++)
    {
      g_autofree char *name = nim_turning_point_name_move (task, i);
      g_autofree char *markup = g_markup_escape_text (name, -1);

      nim_slides_play (slides, g_array_index (task->moves, NimMove, i), name);
      g_string_append_printf (list, "\n%s", markup);
    }
  nim_history_seek (slides->history, 0);
  nim_slides_add_question (slides, g_string_prepend (list, task->prompt)->str);
  nim_history_seek (slides->history, slip);

  g_autofree char *verdict = nim_turning_point_phrase_slip (nim_slides_position (slides));
  g_autofree char *text = g_strjoin ("\n", answer, verdict, NULL);

  nim_slides_add_text (slides, text,
                       &(NimBeat){ .spotlight.move = g_array_index (task->moves, NimMove, slip) });
  g_string_append (brief, text);
}

/* Shows the option that is right, or whose case breaks the statement. */
static void
answer_with_option (NimSlides *slides, const NimTask *task, GString *brief)
{
  for (guint i = 0; i < task->options->len && brief->len == 0; i++)
    {
      const NimOption *option = nim_task_option (task, i);
      gboolean is_case = task->kind == &nim_task_refute;

      if (is_case ? !nim_solve (option->position, NULL, NULL)
                        || nim_mover_verdict (option->position) == option->says
                  : !option->right)
        continue;

      g_autofree char *reply = g_markup_escape_text (option->reply ? option->reply : "", -1);
      g_autofree char *markup =
          g_strdup_printf ("<b>%u.</b>\u2002%s\n%s", i + 1, option->text, reply);
      g_autofree char *plain = nim_markup_to_plain (option->text);

      if (is_case)
        nim_slides_set_board (slides, option->position, NULL);
      nim_slides_add_markup (slides, markup, NULL);
      g_string_append_printf (brief, _ ("“%s”"), plain);
      if (is_case)
        answer_with_reasons (slides, task, nim_text_end_sentence (brief));
    }
}

static void
copy_board (NimSlides *slides, NimAttempt *attempt)
{
  g_autoptr (GArray) moves = nim_history_dup_moves (nim_match_get_history (attempt->match));

  nim_slides_set_board (slides, nim_match_get_start (attempt->match), moves);
  slides->model.view = attempt->view;
  slides->model.workings = attempt->workings;
  slides->model.hides_rules = !nim_attempt_needs_rules (attempt);
}

static void
remember (GString *last, const char *text)
{
  g_string_assign (last, text);
}

/* Those that change as the task goes on, under the Fox's words if it has any. */
static void
ask_for_option (NimSlides *slides, NimAttempt *attempt)
{
  const char *const *options = nim_attempt_get_options (attempt);
  g_autoptr (GString) markup = g_string_new (NULL);

  if (attempt->quote)
    {
      g_autofree char *quote = g_markup_escape_text (attempt->quote, -1);
      g_string_printf (markup, _ ("“%s”"), quote);
    }
  for (guint i = 0; options[i]; i++)
    g_string_append_printf (markup, "\n<b>%u.</b>\u2002%s", i + 1, options[i]);
  nim_slides_add_question (slides, g_strchug (markup->str));
}

/* Gives the next right answer, and returns the words for it. */
static char *
demonstrate (NimSlides *slides, NimAttempt *attempt)
{
  guint n_built = attempt->built->len;

  if (attempt->input == NIM_INPUT_OPTION)
    ask_for_option (slides, attempt);
  nim_attempt_demonstrate (attempt);
  copy_board (slides, attempt);

  g_autofree char *text = nim_coach_dup_text (attempt->coach);
  g_autofree char *piece =
      attempt->built->len > n_built ? nim_markup_to_plain (attempt->built->pdata[n_built]) : NULL;

  return piece ? g_strjoin ("\n", piece, text, NULL) : g_steal_pointer (&text);
}

static void
answer_as_learner (NimSlides *slides, const NimTask *task, GString *brief)
{
  g_autoptr (NimMatch) match = nim_match_new (task->position, NIM_SEATS_PEOPLE);
  g_autoptr (NimCoach) coach = nim_coach_new (match);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (coach);
  g_autoptr (GString) mentioned = g_string_new (NULL);

  nim_coach_set_pace (coach, 0);
  nim_attempt_set_seed (attempt, g_rand_int (slides->dice));
  g_signal_connect_swapped (attempt, "said", G_CALLBACK (remember), mentioned);
  nim_attempt_begin (attempt, task, slides->model.ideas);
  copy_board (slides, attempt);
  nim_slides_add_question (slides, task->prompt);

  if (task->kind->shows_working)
    {
      nim_slides_add_working (slides);
      g_array_set_size (slides->items, slides->items->len - 1);
    }

  while (!nim_attempt_is_solved (attempt))
    {
      g_autofree char *text = demonstrate (slides, attempt);

      /* Joining all the groups of one size is one slide. */
      if (!*text
          && g_str_equal (nim_slides_get (slides, slides->items->len - 1)->text, mentioned->str))
        g_array_set_size (slides->items, slides->items->len - 1);
      nim_slides_add_text (slides, *text ? text : mentioned->str, nim_coach_get_beat (coach));
      if (*text)
        nim_text_add_sentence (brief, "%.*s", (int) strcspn (text, "\n"), text);
    }
}

static Answerer
find_answerer (const NimTaskKind *kind)
{
  static const struct
  {
    const NimTaskKind *kind;
    Answerer answer;
  } answerers[] = {
    { &nim_task_play, answer_with_game },
    { &nim_task_win, answer_with_win },
    { &nim_task_winning_move, answer_with_move },
    { &nim_task_move_or_none, answer_with_move },
    { &nim_task_replies, answer_with_replies },
    { &nim_task_predict, answer_with_reasons },
    { &nim_task_verdict, answer_with_reasons },
    { &nim_task_all_moves, answer_with_all_moves },
    { &nim_task_replay, answer_with_replay },
    { &nim_task_choice, answer_with_option },
    { &nim_task_refute, answer_with_option },
    { &nim_task_turning_point, answer_with_turning_point },
  };

  for (guint i = 0; i < G_N_ELEMENTS (answerers); i++)
    if (answerers[i].kind == kind)
      return answerers[i].answer;
  return answer_as_learner;
}

static void
ask (NimSlides *slides, const NimTask *task)
{
  g_autoptr (GString) markup = g_string_new (task->prompt);

  for (guint i = 0; i < task->options->len; i++)
    g_string_append_printf (markup, "\n<b>%u.</b>\u2002%s", i + 1, nim_task_option (task, i)->text);
  nim_slides_add_question (slides, markup->str);
}

static void
set_up (NimSlides *slides, const NimTask *task)
{
  nim_slides_set_board (slides, task->position, NULL);
  slides->model = (NimSlide){ .ideas = slides->model.ideas,
                              .view = task->view,
                              .aids = task->aids,
                              .shows_rounds = (slides->model.ideas & NIM_IDEA_KEY_NUMBERS) != 0 };
  slides->names[0] = slides->names[1] = NULL;
}

static void
offer_game (NimSlides *slides, guint index, const NimTask *task)
{
  NimSlide *slide = &g_array_index (slides->items, NimSlide, index);

  slide->starts_game = TRUE;
  slide->starts = task->starts;
  slide->n_demonstrating = slides->items->len - index - 1;
  slide->must_win = task->kind == &nim_task_win;
}

char *
nim_slides_add_task (NimSlides *slides, const NimTask *task)
{
  Answerer answer = find_answerer (task->kind);
  GString *brief = g_string_new (NULL);

  nim_solve (task->position, NULL, NULL);
  set_up (slides, task);
  if (answer != answer_as_learner)
    ask (slides, task);

  guint n_asked = slides->items->len;
  answer (slides, task, brief);
  if (task->kind == &nim_task_play || task->kind == &nim_task_win)
    offer_game (slides, n_asked - 1, task);
  if (task->after)
    nim_slides_add_markup (slides, task->after, NULL);
  return g_string_free_and_steal (brief);
}

/* The step's words go over the board of its first question, which hides what it has to. */
static void
add_opening (NimSlides *slides, const NimStep *step, const NimTask *first)
{
  g_autoptr (NimSlides) trial = nim_slides_new (slides->model.ideas, 0);
  g_autofree char *statement =
      step->statement ? g_strdup_printf (_ ("“%s”"), step->statement) : NULL;

  g_free (nim_slides_add_task (trial, first));
  set_up (slides, first);
  slides->model.view = nim_slides_get (trial, 0)->view;
  slides->model.workings = nim_slides_get (trial, 0)->workings;
  slides->model.hides_rules = nim_slides_get (trial, 0)->hides_rules;

  for (guint i = 0; i < step->paragraphs->len; i++)
    nim_slides_add_markup (slides, step->paragraphs->pdata[i], NULL);
  if (statement)
    nim_slides_add_markup (slides, statement, NULL);
}

void
nim_slides_add_step (NimSlides *slides, const NimStep *step)
{
  slides->model.ideas = step->ideas;
  for (guint i = 0; i < step->tasks->len; i++)
    {
      NimTask task = *nim_step_task (step, i);
      g_autoptr (NimPosition) dealt = nim_task_deal (&task, slides->dice);

      task.position = dealt;
      task.fresh = NIM_FRESH_NO;
      if (i == 0)
        add_opening (slides, step, &task);
      g_free (nim_slides_add_task (slides, &task));
    }
}
