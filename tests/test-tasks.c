/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tries every answer to every shipped task, and compares the judging with search. */

#include "course.h"
#include "facts.h"
#include "games/oracle.h"
#include "legal-moves.h"
#include "notation.h"
#include "support.h"
#include "task-kinds.h"
#include "waiting.h"

typedef struct
{
  NimMatch *match;
  NimCoach *coach;
  NimAttempt *attempt;
  const NimTask *written;
  const NimTask *task; /* as it was dealt */
  NimIdeas ideas;
  guint32 seed;
} Desk;

static void
settle (const Desk *desk)
{
  AWAIT (!desk->attempt->pending && !nim_match_is_replying (desk->match),
         "the judgement and the reply");
}

static void
begin (const Desk *desk)
{
  /* The same seed deals the same fresh position. */
  nim_attempt_set_seed (desk->attempt, desk->seed);
  nim_attempt_begin (desk->attempt, desk->written, desk->ideas);
  settle (desk);
  g_assert_false (nim_attempt_is_solved (desk->attempt));
}

static BruteGame
current_game (const Desk *desk)
{
  return game_from_position (nim_match_get_position (desk->match));
}

static gboolean
mover_wins (const Desk *desk)
{
  return oracle_mover_wins (nim_match_get_position (desk->match));
}

static gboolean
is_kind (const Desk *desk, const char *name)
{
  return g_str_equal (desk->task->kind->name, name);
}

/* A wrong answer gets words, and leaves the task open for another try. */
static void
assert_judged (const Desk *desk, gboolean right)
{
  settle (desk);

  g_autofree char *feedback = nim_coach_dup_text (desk->coach);
  g_assert_cmpint (nim_attempt_is_solved (desk->attempt), ==, right);
  g_assert_cmpint (nim_coach_get_topic (desk->coach) == NIM_TOPIC_WRONG, ==, !right);
  g_assert_cmpstr (feedback, !=, "");
}

static gboolean
move_wins (const Desk *desk, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (nim_match_get_position (desk->match), move);

  return oracle_last_mover_wins (after);
}

/* Tries each losing move first, where those are turned down, and then plays a winning one. */
static void
play_game (const Desk *desk)
{
  while (!nim_attempt_is_solved (desk->attempt))
    {
      g_autoptr (NimPosition) position = nim_position_ref (nim_match_get_position (desk->match));
      NimMove winning = is_kind (desk, "play") ? nim_nth_move (position, 0) : NIM_NO_MOVE;

      if (nim_attempt_get_input (desk->attempt) == NIM_INPUT_CONTINUE)
        {
          g_assert_false (mover_wins (desk));
          nim_attempt_answer (desk->attempt, 0);
          settle (desk);
          continue;
        }

      for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
        if (move_wins (desk, move))
          winning = move;
        else if (!is_kind (desk, "play"))
          {
            nim_attempt_move (desk->attempt, move);
            assert_judged (desk, FALSE);
            g_assert_true (nim_position_equal (nim_match_get_position (desk->match), position));
          }
      g_assert_true (nim_move_exists (winning));
      nim_attempt_move (desk->attempt, winning);
      settle (desk);
    }
  g_assert_cmpint (nim_coach_get_topic (desk->coach), ==,
                   nim_match_computer_won (desk->match) ? NIM_TOPIC_GAME_OVER : NIM_TOPIC_DONE);
  g_assert_true (is_kind (desk, "play") || !nim_match_computer_won (desk->match));
}

static void
try_every_option (const Desk *desk)
{
  guint n_right = 0;

  for (guint i = 0; nim_attempt_get_options (desk->attempt)[i]; i++)
    {
      const NimPosition *board = is_kind (desk, "refute")
                                     ? nim_task_option (desk->task, i)->position
                                     : desk->task->position;
      gboolean right = is_kind (desk, "choice") ? nim_task_option (desk->task, i)->right
                       : is_kind (desk, "refute")
                           ? oracle_mover_wins (board)
                                 != (nim_task_option (desk->task, i)->says == NIM_VERDICT_WINS)
                           : i
                                 == (oracle_mover_wins (board)                          ? 0
                                     : brute_has_chance (game_from_position (board), 0) ? 1
                                                                                        : 2);

      begin (desk);
      nim_attempt_choose (desk->attempt, i);
      assert_judged (desk, right);
      n_right += right != FALSE;
    }
  g_assert_cmpuint (n_right, ==, 1);
}

static guint
find_option (const Desk *desk, const char *text)
{
  guint index = 0;

  while (g_strcmp0 (nim_attempt_get_options (desk->attempt)[index], text) != 0)
    g_assert_cmpuint (++index, <, desk->attempt->options->len);
  return index;
}

/* Each false piece is tried before the true one of its link, and is answered on its own board. */
static void
build_argument (const Desk *desk)
{
  const NimOption *truth = NULL;
  guint n_links = 0;

  for (guint i = 0; i <= desk->task->options->len; i++)
    {
      const NimOption *piece =
          i < desk->task->options->len ? nim_task_option (desk->task, i) : NULL;

      if (piece && !piece->right)
        {
          nim_attempt_choose (desk->attempt, find_option (desk, piece->text));
          assert_judged (desk, FALSE);
          g_assert_true (
              nim_position_equal (nim_coach_get_beat (desk->coach)->position, piece->position));
          continue;
        }
      if (truth)
        {
          nim_attempt_choose (desk->attempt, find_option (desk, truth->text));
          g_assert_cmpstr (nim_attempt_get_built (desk->attempt)[n_links++], ==, truth->text);
        }
      truth = piece;
    }
  assert_judged (desk, TRUE);
}

static void
coach_the_fox (const Desk *desk)
{
  gboolean wins = !mover_wins (desk);
  gboolean names_pairs = strstr (nim_attempt_get_quote (desk->attempt), "partner") != NULL;
  guint right = !wins ? 2 : names_pairs ? 0 : 1;

  for (guint i = 1; i < 3; i++)
    {
      nim_attempt_choose (desk->attempt, (right + i) % 3);
      assert_judged (desk, FALSE);
    }
  nim_attempt_choose (desk->attempt, right);

  /* A lucky reason is broken by a board that its giver would lose. */
  if (wins)
    g_assert_cmpint (mover_wins (desk), ==, !names_pairs);
  else
    {
      NimMove winning = NIM_NO_MOVE;

      for (NimMove move = NIM_NO_MOVE; nim_move_next (desk->task->position, &move);)
        if (move_wins (desk, move))
          winning = move;
        else
          {
            nim_attempt_move (desk->attempt, move);
            assert_judged (desk, FALSE);
          }
      nim_attempt_move (desk->attempt, winning);
    }
  assert_judged (desk, TRUE);
}

static void
find_all_moves (const Desk *desk)
{
  for (NimMove move = NIM_NO_MOVE; nim_move_next (desk->task->position, &move);)
    {
      if (move_wins (desk, move))
        {
          nim_attempt_choose (desk->attempt, 0);
          assert_judged (desk, FALSE);
        }
      /* The same move twice counts once. */
      for (int repeat = 0; repeat < 2; repeat++)
        {
          nim_attempt_move (desk->attempt, move);
          settle (desk);
          g_assert_cmpint (nim_coach_get_topic (desk->coach), ==,
                           move_wins (desk, move) ? NIM_TOPIC_PROGRESS : NIM_TOPIC_WRONG);
        }
    }
  nim_attempt_choose (desk->attempt, 0);
  assert_judged (desk, TRUE);
}

static void
fill_strip (const Desk *desk)
{
  while (!nim_attempt_is_solved (desk->attempt))
    {
      BruteGame lone = { 1,
                         { (int) desk->attempt->workings.n_marked },
                         .misere = is_kind (desk, "strip") && current_game (desk).misere,
                         .takes = current_game (desk).takes };
      NimCount right =
          is_kind (desk, "strip") ? brute_mover_wins (lone) : (NimCount) value (lone, 0);

      nim_attempt_answer (desk->attempt, !right);
      assert_judged (desk, FALSE);
      nim_attempt_answer (desk->attempt, right);
      g_assert_cmpint (nim_coach_get_topic (desk->coach), !=, NIM_TOPIC_WRONG);
    }
  g_assert_cmpuint (desk->attempt->workings.n_marked, ==,
                    nim_position_largest_heap (desk->task->position) + 1);
}

/* The row of the losing square in the column of the next pair, or the value of the next row. */
static NimCount
search_next_answer (const Desk *desk)
{
  NimCount n_marked = desk->attempt->workings.n_marked;
  NimCount square[] = { 0, n_marked };

  if (is_kind (desk, "row-values"))
    {
      g_autoptr (NimPosition) row = nim_position_with_heaps (desk->task->position, &n_marked, 1);
      return (NimCount) oracle_position_value (row);
    }
  for (;; square[0]++, square[1]++)
    {
      g_autoptr (NimPosition) queen = nim_position_with_heaps (desk->task->position, square, 2);

      if (!oracle_mover_wins (queen))
        return square[1];
    }
}

static void
answer_in_turn (const Desk *desk)
{
  while (!nim_attempt_is_solved (desk->attempt))
    {
      NimCount right = search_next_answer (desk);

      nim_attempt_answer (desk->attempt, right ^ 1);
      assert_judged (desk, FALSE);
      nim_attempt_answer (desk->attempt, right);
      g_assert_cmpint (nim_coach_get_topic (desk->coach), !=, NIM_TOPIC_WRONG);
    }
}

static void
try_starters (const Desk *desk)
{
  gboolean go_first = mover_wins (desk);

  nim_attempt_answer (desk->attempt, !go_first);
  assert_judged (desk, FALSE);
  nim_attempt_answer (desk->attempt, go_first);
  settle (desk);
  play_game (desk);
}

static void
try_replies (const Desk *desk)
{
  NimMove move = NIM_NO_MOVE;

  for (NimCount i = 0; i < desk->task->target; i++)
    {
      g_assert_false (nim_attempt_is_solved (desk->attempt));
      nim_move_next (desk->task->position, &move);
      /* The same move twice counts once. */
      for (int repeat = 0; repeat < 2; repeat++)
        {
          nim_attempt_move (desk->attempt, move);
          settle (desk);
        }
    }
}

static void
try_every_move (const Desk *desk)
{
  if (is_kind (desk, "move-or-none"))
    {
      nim_attempt_choose (desk->attempt, 0);
      assert_judged (desk, !oracle_mover_wins (desk->task->position));
    }
  for (NimMove move = NIM_NO_MOVE; nim_move_next (desk->task->position, &move);)
    {
      g_autoptr (NimPosition) after = nim_move_apply (desk->task->position, move);

      begin (desk);
      nim_attempt_move (desk->attempt, move);
      assert_judged (desk, is_kind (desk, "leave") ? after->heaps[0] == desk->task->target
                                                   : oracle_last_mover_wins (after));
    }
}

static NimCount
right_answer (const Desk *desk)
{
  if (is_kind (desk, "predict"))
    return (NimCount) mover_wins (desk);

  BruteGame game = current_game (desk);
  if (is_kind (desk, "stage"))
    return (NimCount) stage_length (skip_stages (game, (int) desk->task->target - 1));
  if (is_kind (desk, "round"))
    return (NimCount) game.max + 1;
  if (is_kind (desk, "remainder"))
    return (NimCount) (game.heaps[0] % (game.max + 1));
  if (!is_kind (desk, "nim-sum") && !is_kind (desk, "cover"))
    return (NimCount) game.heaps[0];

  /* The one size, of the covered heap or of an extra heap, that makes the position lost. */
  int *size = &game.heaps[is_kind (desk, "cover") ? (int) desk->attempt->workings.covered_heap
                                                  : game.n_heaps++];
  for (*size = 0; brute_mover_wins (game);)
    ++*size;
  return (NimCount) *size;
}

static void
try_every_answer (const Desk *desk, NimCount most)
{
  NimCount right = right_answer (desk);

  for (NimCount answer = 0; answer <= most; answer++)
    if (answer != right)
      {
        nim_attempt_answer (desk->attempt, answer);
        assert_judged (desk, FALSE);
      }
  nim_attempt_answer (desk->attempt, right);
  assert_judged (desk, TRUE);
}

static NimPicture *
draw (const Desk *desk)
{
  NimScene scene = { desk->task->position, desk->task->position,
                     nim_attempt_get_view (desk->attempt),
                     .workings = *nim_attempt_get_workings (desk->attempt) };
  return nim_scene_draw (&scene, 700, 500, 15);
}

static void
merge_in_random_orders (const Desk *desk)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (6);

  for (guint round = 0; round < 10; round++)
    {
      const NimBunches *bunches = &nim_attempt_get_workings (desk->attempt)->bunches;
      guint sizes = 0;

      for (begin (desk); !nim_attempt_is_solved (desk->attempt);)
        {
          g_autoptr (NimPicture) picture = draw (desk);
          guint hit = (guint) g_rand_int_range (dice, 1, (gint32) picture->hits->len);
          nim_attempt_pick (desk->attempt, nim_picture_hit (picture, hit));
        }
      for (guint i = 0; i < bunches->n_bunches; i++)
        sizes |= nim_bunch_size (bunches->stones[i]);
      g_assert_cmpuint (sizes, ==, desk->task->position->heaps[0]);
    }
}

/* Marks are right when they are no two of a size and the unmarked groups make a lost position. */
static void
try_every_marking (const Desk *desk)
{
  g_autoptr (NimPicture) picture = draw (desk);
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  for (guint i = 0; i < picture->hits->len; i++)
    {
      const NimHit *hit = nim_picture_hit (picture, i);
      if (hit->outline.width > 0
          && (int) hit->amount <= value (current_game (desk), (int) hit->heap))
        g_ptr_array_add (groups, (gpointer) hit);
    }

  for (guint marking = 0; marking < 1U << groups->len; marking++)
    {
      BruteGame unmarked = current_game (desk);
      NimCount sizes = 0;
      gboolean repeats = FALSE;

      begin (desk);
      for (guint i = 0; i < groups->len; i++)
        if (marking & (1U << i))
          {
            const NimHit *hit = groups->pdata[i];
            nim_attempt_pick (desk->attempt, hit);
            unmarked.heaps[hit->heap] -= (int) hit->amount;
            repeats |= (sizes & hit->amount) != 0;
            sizes |= hit->amount;
          }
      nim_attempt_answer (desk->attempt, 0);
      assert_judged (desk, !repeats && !brute_mover_wins (unmarked));
    }
}

/* The move that was picked is judged on the board where it was made. */
static void
try_every_recorded_move (const Desk *desk)
{
  g_autoptr (NimHistory) game = nim_history_new_played (desk->task->position, desk->task->moves);
  guint n_slips = 0;

  g_assert_cmpuint (desk->attempt->options->len, ==, desk->task->moves->len);
  /* The hint is open, and goes on through the boards. */
  for (guint i = 0; i <= desk->task->moves->len; i++)
    {
      nim_attempt_hint (desk->attempt);
      g_assert_true (nim_position_equal (nim_coach_get_beat (desk->coach)->position,
                                         nim_history_position (game, i)));
    }
  for (guint i = 0; i < desk->task->moves->len; i++)
    {
      const NimPosition *before = nim_history_position (game, i);
      gboolean had_win = oracle_mover_wins (before);
      gboolean slips = had_win && oracle_mover_wins (nim_history_position (game, i + 1));

      if (nim_attempt_is_solved (desk->attempt))
        begin (desk);
      nim_attempt_choose (desk->attempt, i);
      assert_judged (desk, slips);

      g_autofree char *feedback = nim_coach_dup_text (desk->coach);
      assert_contains (feedback, slips     ? "throws the win away"
                                 : had_win ? "keeps the win"
                                           : "no win to throw away");
      g_assert_true (nim_position_equal (nim_coach_get_beat (desk->coach)->position, before));
      n_slips += slips != FALSE;
    }
  g_assert_cmpuint (n_slips, ==, 1);
}

static void
try_every_new_heap (const Desk *desk)
{
  BruteGame grown = game_from_position (desk->task->position);
  int *size = &grown.heaps[grown.n_heaps++];
  guint n_right = 0;

  nim_attempt_answer (desk->attempt, NIM_BOARD_MAX_STONES + 1);
  g_assert_cmpint (nim_coach_get_topic (desk->coach), ==, NIM_TOPIC_REFUSAL);
  for (*size = 0; *size <= (g_test_thorough () ? NIM_BOARD_MAX_STONES : 31); ++*size)
    {
      gboolean right = !brute_mover_wins (grown);

      if (nim_attempt_is_solved (desk->attempt))
        begin (desk);
      nim_attempt_answer (desk->attempt, (NimCount) *size);
      assert_judged (desk, right);

      g_autofree char *feedback = nim_coach_dup_text (desk->coach);
      assert_contains (feedback, right ? "has no winning move" : "has a winning move");
      g_assert_true (brute_equal (current_game (desk), grown));
      n_right += right != FALSE;
    }
  g_assert_cmpuint (n_right, >, 0);
}

static void
try_task (const Desk *desk)
{
  begin (desk);
  if (nim_attempt_get_input (desk->attempt) == NIM_INPUT_READY)
    {
      AWAIT_QUIET ();
      g_assert_true (
          nim_position_equal (nim_match_get_position (desk->match), desk->task->position));
      nim_attempt_answer (desk->attempt, 0);
      settle (desk);
    }
  if (nim_attempt_can_hint (desk->attempt))
    {
      nim_attempt_hint (desk->attempt);
      AWAIT (nim_coach_get_topic (desk->coach) == NIM_TOPIC_HINT
                 || nim_coach_get_topic (desk->coach) == NIM_TOPIC_TIP,
             "the hint");
    }

  NimInput input = nim_attempt_get_input (desk->attempt);
  if (nim_attempt_is_game (desk->attempt) || is_kind (desk, "replay"))
    play_game (desk);
  else if (is_kind (desk, "turning-point"))
    try_every_recorded_move (desk);
  else if (is_kind (desk, "add-heap"))
    try_every_new_heap (desk);
  else if (is_kind (desk, "argument"))
    build_argument (desk);
  else if (is_kind (desk, "coach"))
    coach_the_fox (desk);
  else if (input == NIM_INPUT_OPTION)
    try_every_option (desk);
  else if (is_kind (desk, "all-moves"))
    find_all_moves (desk);
  else if (is_kind (desk, "strip") || is_kind (desk, "values"))
    fill_strip (desk);
  else if (is_kind (desk, "sweep") || is_kind (desk, "row-values"))
    answer_in_turn (desk);
  else if (is_kind (desk, "replies"))
    {
      try_replies (desk);
      assert_judged (desk, TRUE);
    }
  else if (input == NIM_INPUT_MOVE)
    try_every_move (desk);
  else if (input == NIM_INPUT_STARTER)
    try_starters (desk);
  else if (input == NIM_INPUT_MERGE)
    merge_in_random_orders (desk);
  else if (input == NIM_INPUT_MARK)
    try_every_marking (desk);
  else
    try_every_answer (desk, input == NIM_INPUT_WINNER ? 1 : 31);

  if (nim_attempt_was_hinted (desk->attempt) || nim_attempt_has_slipped (desk->attempt))
    g_assert_cmpint (nim_attempt_counts (desk->attempt), ==,
                     nim_attempt_is_solved (desk->attempt) && !desk->task->unaided);
}

static void
test_lesson (gconstpointer data)
{
  const NimLesson *lesson = data;
  g_autoptr (NimPosition) start = position_from_text ("0");
  g_autoptr (NimMatch) match = nim_match_new (start, NIM_SEATS_PEOPLE);
  g_autoptr (NimCoach) coach = nim_coach_new (match);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (coach);

  nim_match_set_pause (match, 0);
  nim_match_set_seed (match, 12);
  nim_coach_set_pace (coach, 0);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const NimStep *step = nim_lesson_step (lesson, i);
      for (guint j = 0; j < step->tasks->len + (step->easier != NULL); j++)
        {
          const NimTask *task = j < step->tasks->len ? nim_step_task (step, j) : step->easier;
          Desk desk = { match, coach, attempt, task, NULL, step->ideas };

          nim_attempt_begin (attempt, desk.written, desk.ideas);
          desk.task = nim_attempt_get_task (attempt);
          for (; desk.seed < (!task->fresh ? 1 : is_kind (&desk, "coach") ? 40 : 6); desk.seed++)
            try_task (&desk);
        }
    }
}

/* Fresh means many positions; and where the learner picks a side, neither pick pays. */
static void
test_challenges_vary (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (16);

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      const NimStep *last =
          nim_lesson_step (nim_course_lesson (i), nim_course_lesson (i)->steps->len - 1);

      for (guint j = 0; j < last->tasks->len && nim_step_task (last, j)->fresh; j++)
        {
          const NimTask *task = nim_step_task (last, j);
          g_autoptr (GHashTable) seen =
              g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
          guint n_won = 0;

          for (guint round = 0; round < 200; round++)
            {
              g_autoptr (NimPosition) position = nim_task_deal (task, dice);

              g_hash_table_add (seen, nim_position_to_text (position));
              n_won += nim_mover_wins (position) != FALSE;
            }
          g_assert_cmpuint (g_hash_table_size (seen), >=, 4);
          if (task->starts == NIM_STARTS_CHOICE || task->kind == &nim_task_predict)
            g_assert_true (n_won > 70 && n_won < 130);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      g_autofree char *path = g_strconcat ("/tasks/", nim_course_lesson (i)->id, NULL);
      g_test_add_data_func (path, nim_course_lesson (i), test_lesson);
    }
  g_test_add_func ("/tasks/challenges-vary", test_challenges_vary);
  return g_test_run ();
}
