/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "analysis.h"
#include "course.h"
#include "layout.h"
#include "legal-moves.h"
#include "notation.h"
#include "pauses.h"
#include "registry.h"
#include "support.h"
#include "waiting.h"

static NimPresentation *
settle (NimPresentation *presentation)
{
  AWAIT (!nim_presentation_is_working (presentation)
             && !nim_match_is_replying (
                 nim_coach_get_match (nim_presentation_get_coach (presentation))),
         "the slides and the reply");
  return presentation;
}

static NimPresentation *
show_step (const char *id, guint step)
{
  NimPresentation *presentation =
      nim_presentation_new (nim_chapters_of_lesson (nim_course_lookup (id)), step, 1);

  nim_match_set_pause (nim_coach_get_match (nim_presentation_get_coach (presentation)), 0);
  return settle (presentation);
}

static const NimPosition *
live (NimPresentation *presentation)
{
  return nim_coach_get_live_position (nim_presentation_get_coach (presentation));
}

static void
next (NimPresentation *presentation)
{
  nim_presentation_forward (presentation);
  settle (presentation);
}

static void
assert_buttons (NimPresentation *presentation, const char *back, const char *forward)
{
  g_assert_cmpstr (nim_presentation_name_back (presentation), ==, back);
  g_assert_cmpstr (nim_presentation_name_forward (presentation), ==, forward);
}

/* Presses back until forward is said to do this. */
static void
light (NimPresentation *presentation, const char *name)
{
  for (guint i = 0; g_strcmp0 (nim_presentation_name_forward (presentation), name) != 0; i++)
    {
      if (i == 30)
        g_error ("Back never offers “%s”", name);
      nim_presentation_back (presentation);
    }
}

static void
pick (NimPresentation *presentation, const char *name)
{
  light (presentation, name);
  next (presentation);
}

/* One press, but for a game, which is skipped. */
static void
turn_slide (NimPresentation *presentation)
{
  gboolean is_game = nim_presentation_get_slide (presentation)->starts_game;

  next (presentation);
  if (is_game)
    pick (presentation, "Skip the Game");
}

/* The sides of a class game play as well as they can. */
static void
play_well_to (NimPresentation *presentation, const char *words)
{
  for (guint presses = 0; !strstr (nim_presentation_get_markup (presentation), words); presses++)
    {
      g_assert_cmpuint (presses, <, 200);
      if (nim_presentation_get_picker (presentation))
        light (presentation, "Who Wins?");
      next (presentation);
    }
}

static void
go_on_to (NimPresentation *presentation, const char *words)
{
  for (guint presses = 0; !strstr (nim_presentation_get_markup (presentation), words); presses++)
    {
      g_assert_cmpuint (presses, <, 200);
      nim_presentation_forward (presentation);
      settle (presentation);
    }
}

static void
test_answers_wait_to_be_revealed (void)
{
  static const char *const order[] = { "Who can be sure of winning, and how?",
                                       "4s: one group",
                                       "2s: 3 groups",
                                       "1s: one group",
                                       "The nim-sum is",
                                       "The first player can be sure of winning.",
                                       "Only heap C",
                                       "Cover heap C",
                                       "Take 5 from heap C.",
                                       "Now every group has a partner.",
                                       "The empty board is paired too",
                                       "Player 1 took 5 from heap C.",
                                       "That is the end." };
  g_autoptr (NimList) list = nim_list_new ();
  g_autoptr (NimPosition) position = position_from_text ("2 3 6");

  nim_list_insert (list, 0, position, NULL, NULL);

  g_autoptr (NimPresentation) presentation =
      settle (nim_presentation_new (nim_chapters_of_list (list), 0, 1));
  g_assert_true (nim_presentation_get_slide (presentation)->spotlight.columns == 0
                 && !nim_presentation_get_slide (presentation)->aids);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      assert_contains (nim_presentation_get_markup (presentation), order[i]);
      nim_presentation_forward (presentation);
    }
  assert_position (live (presentation), "2 3 1");
}

static void
test_back_undoes_forward (void)
{
  g_autoptr (NimPresentation) presentation = show_step ("proof", 0);
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

  for (; !strstr (nim_presentation_get_markup (presentation), "That is the end.");
       turn_slide (presentation))
    g_ptr_array_add (seen, g_strdup (nim_presentation_get_markup (presentation)));
  g_assert_cmpuint (seen->len, >, 60);
  for (guint i = seen->len; i-- > 0;)
    {
      nim_presentation_take_back (presentation);
      g_assert_cmpstr (nim_presentation_get_markup (settle (presentation)), ==, seen->pdata[i]);
    }

  /* Presses that come faster than the slides are not lost. */
  for (guint i = 0; i < 50; i++)
    nim_presentation_forward (presentation);
  g_assert_cmpstr (nim_presentation_get_markup (settle (presentation)), ==, seen->pdata[50]);
}

static void
test_challenge_can_be_skipped (void)
{
  g_autoptr (NimPresentation) presentation = show_step ("two-heaps", 2);

  nim_presentation_skip (presentation);
  assert_contains (nim_presentation_get_markup (settle (presentation)), "A challenge counts");
  nim_presentation_skip (presentation);
  assert_contains (nim_presentation_get_markup (settle (presentation)), "That is the end.");
  g_assert_false (nim_presentation_can_skip (presentation));
}

static void
test_turning_aside_and_going_back (void)
{
  g_autoptr (NimPresentation) presentation = show_step ("pairing", 3);
  g_autofree char *before = g_strdup (nim_presentation_get_markup (presentation));
  g_autoptr (NimPosition) other = position_from_text ("2 5 7");

  nim_presentation_play (presentation, nim_move_take (2, 6));
  assert_contains (nim_presentation_get_markup (presentation), "Player 1 took 6 from heap C.");
  go_on_to (presentation, "Player 2 took 3 from heap B.");
  nim_presentation_back (presentation);
  assert_position (live (presentation), "2 5 0");
  nim_presentation_back (presentation);
  assert_position (live (presentation), "2 5 6");
  nim_presentation_back (presentation);
  g_assert_cmpstr (nim_presentation_get_markup (presentation), ==, before);

  nim_presentation_what_if (presentation, other);
  go_on_to (presentation, "The second player can be sure of winning.");
  nim_presentation_return (presentation);
  g_assert_cmpstr (nim_presentation_get_markup (presentation), ==, before);
  assert_position (live (presentation), "2 5 6");
}

static NimPresentation *
show_plan (const char *id, guint part)
{
  guint first = 0;
  GArray *chapters = nim_chapters_of_plan (nim_class_plan_find (id), part, &first);
  NimPresentation *presentation = nim_presentation_new (chapters, first, 1);

  nim_match_set_pause (nim_coach_get_match (nim_presentation_get_coach (presentation)), 0);
  return settle (presentation);
}

/* Whoever starts takes the whole heap, and so loses. */
static void
lose_a_game (NimPresentation *presentation)
{
  nim_presentation_play (presentation, nim_move_take (0, live (presentation)->heaps[0]));
}

static NimPresentation *
start_teams (NimPresentation *presentation)
{
  g_autoptr (NimPosition) game = position_from_text ("9 misere");

  nim_presentation_start_contest (presentation, game, NIM_SEATS_PEOPLE,
                                  (const char *[]){ "<b>Owls", " ", NULL });
  return presentation;
}

static void
test_teams_keep_score (void)
{
  g_autoptr (NimPresentation) presentation = start_teams (show_step ("two-heaps", 0));
  g_autoptr (NimPosition) other = position_from_text ("5 misere");

  lose_a_game (presentation);
  assert_contains (nim_presentation_get_markup (presentation), "&lt;b&gt;Owls: 0\u2003Team 2: 1");
  nim_presentation_back (presentation);
  assert_contains (nim_presentation_get_markup (presentation), "Team 2: 0");
  play_well_to (presentation, "Game 2");
  assert_contains (nim_presentation_get_markup (presentation), "Owls: 1\u2003Team 2: 0");
  g_assert_cmpuint (live (presentation)->heaps[0], !=, 9);

  g_autofree char *title = nim_presentation_dup_title (presentation);
  g_assert_cmpstr (title, ==, "Team 2 to Move");

  /* One press too many is taken back, and so is the move that ended the game. */
  nim_presentation_close_picker (presentation);
  nim_presentation_back (presentation);
  assert_contains (nim_presentation_get_markup (presentation), "Game 1\u2003&lt;b&gt;Owls: 1");
  nim_presentation_back (presentation);
  assert_contains (nim_presentation_get_markup (presentation), "Owls: 0");
  play_well_to (presentation, "Game 2");

  nim_presentation_close_picker (presentation);

  /* A point counts however the teacher goes on. */
  lose_a_game (presentation);
  nim_presentation_what_if (presentation, other);
  assert_contains (nim_presentation_get_markup (presentation),
                   "Game 3\u2003&lt;b&gt;Owls: 2\u2003Team 2: 0");
  nim_presentation_back (presentation);
  lose_a_game (presentation);
  nim_presentation_skip (presentation);
  g_assert_false (nim_presentation_can_return (settle (presentation)));
  nim_presentation_continue_contest (presentation, other, NIM_SEATS_PEOPLE,
                                     (const char *[]){ "A", "B", NULL });
  assert_contains (nim_presentation_get_markup (presentation), "Game 4\u2003A: 2\u2003B: 1");
}

static void
test_an_extra_press_gives_nothing_away (void)
{
  g_autoptr (NimPresentation) presentation = start_teams (show_step ("how-to-play", 0));

  lose_a_game (presentation);
  nim_presentation_forward (presentation);
  nim_presentation_forward (presentation);
  assert_buttons (settle (presentation), "Next Choice", "Choose a Move");

  /* Team 2 leaves one stone, and the answer says whose win that is. */
  nim_presentation_play (presentation, nim_move_take (0, live (presentation)->heaps[0] - 1));
  next (presentation);
  assert_contains (nim_presentation_get_markup (presentation), "What would you play?");
  pick (presentation, "Who Wins?");
  assert_contains (nim_presentation_get_markup (settle (presentation)), "the winner is: Team 2.");
}

static void
test_each_game_has_fresh_fair_heaps (void)
{
  static const char *const models[] = { "3 4 5",
                                        "5 8",
                                        "3 5 6",
                                        "1 3 5 7 misere",
                                        "13 max=3",
                                        "count=21",
                                        "count=21 at=5 misere",
                                        "6 7 take=1,3,4",
                                        "3 5 6 lockstep",
                                        "3 4 5 reach=2",
                                        "3 4 5 adds=1 grow=2" };
  const NimSeats seatings[] = { NIM_SEATS_PEOPLE, NIM_SEATS_YOU_FIRST, NIM_SEATS_COMPUTER_FIRST };

  for (guint i = 0; i < G_N_ELEMENTS (models) * G_N_ELEMENTS (seatings); i++)
    {
      g_autoptr (NimPosition) model = position_from_text (models[i / G_N_ELEMENTS (seatings)]);
      g_autoptr (NimPosition) last = nim_position_ref (model);
      NimContest contest = nim_contest_begin (2, seatings[i % G_N_ELEMENTS (seatings)], NULL);

      for (contest.round = 1; contest.round < 5; contest.round++)
        {
          g_autoptr (NimPosition) dealt = nim_contest_deal (&contest, model, last, i);
          g_autoptr (NimPosition) resized = nim_position_redraw (dealt, model->heaps, NULL);

          g_assert_true (nim_position_equal (resized, model));
          g_assert_false (nim_position_equal (dealt, last));
          g_assert_cmpint (brute_mover_wins (game_from_position (dealt)), ==,
                           contest.seats.computers
                               ? !nim_seat_is_computer (nim_contest_seat (&contest), 0)
                               : brute_mover_wins (game_from_position (model)));
          nim_position_set (&last, dealt);
        }
    }
}

static void
test_class_plays_the_computer (void)
{
  g_autoptr (NimPresentation) presentation = show_plan ("remainders", 0);

  nim_presentation_play (presentation, nim_move_take (0, 2));
  assert_contains (nim_presentation_get_markup (settle (presentation)),
                   "Class said 2.\nComputer said 5.");
  nim_presentation_back (presentation);
  assert_position (live (presentation), "count=21");

  while (!nim_position_is_over (live (settle (presentation))))
    nim_presentation_play (presentation, nim_move_take (0, live (presentation)->ply == 0 ? 2 : 1));
  assert_contains (nim_presentation_get_markup (presentation), "Computer said 21.");
  nim_presentation_forward (presentation);
  assert_contains (nim_presentation_get_markup (settle (presentation)), "In pairs");
}

static void
test_opening_game_by_two_buttons (void)
{
  g_autoptr (NimPresentation) presentation = show_plan ("pairing", 0);

  assert_buttons (presentation, "What If?", "Play the Game");
  next (presentation);
  assert_buttons (presentation, "Next Choice", "Choose A");
  pick (presentation, "Back to the Lesson");
  assert_contains (nim_presentation_get_markup (presentation), "what shall we take?");

  /* A move is only shown until it is confirmed. */
  next (presentation);
  pick (presentation, "Choose B");
  light (presentation, "Take 3");
  assert_contains (nim_presentation_get_markup (presentation), "from 8 to 5");
  pick (presentation, "Cancel");
  assert_position (live (presentation), "5 8");

  pick (presentation, "Choose A");
  pick (presentation, "Take 1");
  assert_position (live (presentation), "4 4");
  pick (presentation, "Take Back");
  assert_position (live (presentation), "5 8");

  while (!nim_position_is_over (live (presentation)))
    {
      const NimCount *heaps = live (presentation)->heaps;
      guint heap = heaps[1] > heaps[0];
      const char *name = heap == 0 ? "Choose A" : "Choose B";
      g_autofree char *take = g_strdup_printf ("Take %llu", heaps[heap] - heaps[!heap]);

      pick (presentation, heaps[!heap] > 0 ? name : "Choose a Move");
      pick (presentation, take);
    }

  g_autofree char *title = nim_presentation_dup_title (presentation);
  g_assert_cmpstr (title, ==, "Winner: Class");
  assert_buttons (presentation, "Take Back", "Go On");
  next (presentation);
  assert_contains (nim_presentation_get_markup (presentation), "In pairs");
}

static void
test_hasty_presses_neither_skip_a_game_nor_undo_a_move (void)
{
  guint first = 0;
  g_autoptr (NimPresentation) presentation = nim_presentation_new (
      nim_chapters_of_plan (nim_class_plan_find ("pairing"), 0, &first), 0, 1);

  nim_match_set_pause (nim_coach_get_match (nim_presentation_get_coach (presentation)), 0);
  for (guint i = 0; i < 5; i++)
    nim_presentation_forward (presentation);
  assert_buttons (settle (presentation), "Next Choice", "Choose A");

  nim_presentation_forward (presentation);
  nim_presentation_forward (presentation);
  assert_buttons (presentation, NULL, NULL);
  nim_presentation_back (presentation);
  nim_presentation_forward (presentation);
  assert_position (live (settle (presentation)), "4 4");
}

static void
test_what_if_by_two_buttons (void)
{
  g_autoptr (NimPresentation) presentation = show_plan ("secret", 4);
  g_autofree char *question = g_strdup (nim_presentation_get_markup (presentation));

  /* An answer is taken back at once. */
  next (presentation);
  nim_presentation_back (presentation);
  assert_buttons (presentation, "What If?", "Reveal");

  pick (presentation, "What If?");
  pick (presentation, "Try a Move");
  pick (presentation, "Choose B");
  pick (presentation, "Take 4");
  assert_buttons (presentation, "Next Choice", "Best Move");
  next (presentation);
  assert_position (live (presentation), "1 0 1");

  pick (presentation, "Change the Board");
  pick (presentation, "Choose B");
  pick (presentation, "Choose 5");
  assert_position (live (presentation), "1 5 1");
  pick (presentation, "Who Wins?");
  go_on_to (presentation, "The first player can be sure");
  pick (presentation, "Back to the Lesson");
  g_assert_cmpstr (nim_presentation_get_markup (presentation), ==, question);
  assert_position (live (presentation), "1 4 2");
}

static void
test_overview_and_rewinding (void)
{
  g_autoptr (NimPresentation) presentation = show_plan ("secret", 1);
  guint presses = 0;

  pick (presentation, "Overview");
  pick (presentation, "Stay Here");
  assert_contains (nim_presentation_get_markup (presentation), "two equal heaps");
  pick (presentation, "Overview");
  pick (presentation, "The Rematch");
  assert_contains (nim_presentation_get_markup (presentation), "you choose who starts");

  /* Only the first question stops to offer its two detours. */
  for (; !strstr (nim_presentation_get_markup (presentation), "asks to go first"); presses++)
    {
      g_assert_cmpuint (presses, <, 100);
      nim_presentation_back (presentation);
      settle (presentation);
    }
  g_assert_cmpuint (presses, ==, 32 + 2);
}

static void
test_plans_take_about_35_presses (void)
{
  g_assert_cmpstr (nim_class_plans[0].id, ==, "secret");
  for (const NimClassPlan *plan = nim_class_plans; plan->id; plan++)
    {
      g_autoptr (NimPresentation) presentation = show_plan (plan->id, 0);
      g_autoptr (NimPresentation) hurried = show_plan (plan->id, 0);
      guint presses = 0;

      for (; !nim_presentation_is_finished (presentation) && presses < 100; presses++)
        turn_slide (presentation);
      g_test_message ("%s: %u presses", plan->id, presses);
      g_assert_true (presses >= 30 && presses <= 37);
      assert_buttons (presentation, "Previous Slide", NULL);

      /* Forward alone gets through the games too. */
      go_on_to (hurried, "That is the end.");
    }
}

static void
test_a_game_that_was_played_is_not_replayed (void)
{
  g_autoptr (NimPresentation) owl = show_step ("how-to-play", 1);
  g_autoptr (NimPresentation) lost = show_step ("how-to-play", 0);

  go_on_to (owl, "Computer took");
  while (!nim_position_is_over (live (owl)))
    next (owl);
  next (owl);
  assert_contains (nim_presentation_get_markup (owl), "Nobody could have won");

  /* A class that has failed to win is shown how. */
  go_on_to (lost, "Computer took 2");
  next (lost);
  assert_position (live (lost), "3");
}

static void
collect_moves (const NimPosition *position, NimMove chosen, GHashTable *found)
{
  NimPicker *heaps = nim_picker_new (NIM_PICKER_PLAY, NULL);
  NimPicker *actions = nim_picker_new (NIM_PICKER_PLAY, NULL);

  nim_picker_add_heaps (heaps, position, chosen);
  for (guint i = 0; i < heaps->picks->len; i++)
    {
      guint first = actions->picks->len;

      nim_picker_add_actions (actions, position, chosen, nim_picker_get (heaps, i)->index);
      for (guint j = first; j < actions->picks->len; j++)
        for (guint k = first; k < j; k++)
          g_assert_cmpstr (nim_picker_get (actions, j)->label, !=,
                           nim_picker_get (actions, k)->label);
    }
  for (guint i = 0; i < actions->picks->len; i++)
    {
      const NimPick *action = nim_picker_get (actions, i);
      g_autoptr (GString) key = g_string_new (NULL);

      g_assert_true (nim_move_check (position, action->spotlight.move, NULL));
      for (guint heap = 0; heap < position->n_heaps; heap++)
        {
          NimAction made = nim_move_action (action->spotlight.move, heap);
          g_string_append_printf (key, "%llu %llu %llu,", made.take, made.add, made.at);
        }
      g_hash_table_add (found, g_strdup (key->str));
      if (action->kind == NIM_PICK_ACTION)
        collect_moves (position, action->spotlight.move, found);
    }
  nim_picker_free (heaps);
  nim_picker_free (actions);
}

static void
test_every_move_can_be_picked (void)
{
  static const char *const games[] = {
    "3 0 5",
    "count=21 at=19",
    "9 take=1,3,4",
    "3 5 6 lockstep",
    "2 0 adds=1 grow=2",
    "2 3 4 reach=3",
    "1 0 2 reach=2 adds=1",
    "5 3 kayles",
    "count=9 players=3",
    "2 2 9 nimble",
    "1 2 7 slide",
    "3 4 8 turtles",
    "9 octal=0.137",
    "7 octal=0.07",
    "9 octal=0.77",
    "7 4 grundy",
    "4 6 wythoff",
    "12 fibonacci",
    "4 4 3 chomp",
    "12 take=squares",
    "9 max=half",
    "3 4 + 7 kayles + 2 5 nimble",
    "2 3 wythoff + 2 2 chomp + 2 3 turtles",
    "2 3 reach=2 + 3 kayles + 2 4 lockstep",
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (NimPosition) position = position_from_text (games[i]);
      g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (NimPresentation) presentation =
          settle (nim_presentation_new (nim_chapters_of_position (position), 0, 1));

      collect_moves (position, NIM_NO_MOVE, found);
      g_assert_cmpuint (g_hash_table_size (found), ==, nim_count_moves (position));

      pick (presentation, "What If?");
      pick (presentation, "Change the Board");
      while (nim_position_equal (live (presentation), position))
        next (presentation);
      g_assert_true (nim_position_same_game (live (presentation), position));
      while (!nim_position_is_over (live (presentation)))
        next (presentation);
      assert_buttons (presentation, "Next Choice", "Back to the Lesson");
    }
}

/* Whether the last number lies under the one that is a round before it. */
static gboolean
lines_up_rounds (const NimSlide *slide)
{
  NimScene scene = { slide->shown,     slide->start,      slide->view,
                     slide->spotlight, .projected = TRUE, .shows_rounds = slide->shows_rounds };
  g_autoptr (NimPicture) picture = nim_scene_draw (&scene, 900, 500, 26);
  guint round = (guint) nim_position_setting (slide->shown, "max") + 1;
  g_autoptr (GArray) lefts = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_under_first = 0;

  for (guint i = 0; i < picture->shapes->len; i++)
    if (nim_picture_shape (picture, i)->name.role == NIM_ROLE_TILE)
      g_array_append_val (lefts, nim_picture_shape (picture, i)->box.x);
  for (guint i = 1; i < lefts->len; i++)
    if (g_array_index (lefts, double, i) == g_array_index (lefts, double, 0))
      {
        if (i % round != 0)
          return FALSE;
        n_under_first++;
      }
  return n_under_first > 0;
}

static void
test_rows_give_no_key_numbers_away (void)
{
  g_autoptr (NimPresentation) opening = show_plan ("remainders", 0);
  g_autoptr (NimPresentation) taught = show_plan ("remainders", 3);
  g_autoptr (NimPresentation) closing = show_plan ("remainders", 5);
  g_autoptr (NimPosition) game = position_from_text ("count=25 max=5");

  g_assert_false (lines_up_rounds (nim_presentation_get_slide (opening)));
  go_on_to (taught, "They are 21, 17");
  g_assert_true (lines_up_rounds (nim_presentation_get_slide (taught)));
  nim_presentation_start_contest (taught, game, NIM_SEATS_PEOPLE, NULL);
  g_assert_false (nim_presentation_get_slide (taught)->shows_rounds);

  g_assert_false (lines_up_rounds (nim_presentation_get_slide (closing)));
  nim_presentation_forward (closing);
  g_assert_true (lines_up_rounds (nim_presentation_get_slide (closing)));
}

static NimPresentation *
restore (const char *subject, GVariant *taken)
{
  g_auto (NimPause) pause = { subject, .state = g_variant_take_ref (taken) };
  NimPresentation *presentation = nim_pause_restore (&pause);

  if (presentation)
    nim_match_set_pause (nim_coach_get_match (nim_presentation_get_coach (presentation)), 0);
  return presentation ? settle (presentation) : NULL;
}

static void
assert_comes_back (NimPresentation *presentation, const char *subject)
{
  g_autoptr (NimPresentation) again =
      restore (subject, nim_presentation_save (settle (presentation)));

  g_assert_cmpstr (nim_presentation_get_markup (again), ==,
                   nim_presentation_get_markup (presentation));
  g_assert_cmpuint (nim_presentation_get_chapter (again), ==,
                    nim_presentation_get_chapter (presentation));
  g_assert_true (nim_position_equal (live (again), live (presentation)));
  g_assert_cmpint (nim_presentation_has_score (again), ==,
                   nim_presentation_has_score (presentation));
}

static void
test_every_place_comes_back (void)
{
  g_autoptr (NimPresentation) presentation = show_plan ("remainders", 0);
  g_autoptr (NimPosition) start = position_from_text ("3 4 5 reach=2 adds=1");
  g_autoptr (NimHistory) history = nim_history_new (start);
  g_autoptr (NimPresentation) game = nim_presentation_new_game (history, NIM_SEATS_PEOPLE, 1);

  nim_presentation_play (presentation, nim_move_take (0, 2));
  assert_comes_back (presentation, "plan/remainders");
  for (nim_presentation_return (presentation);
       !nim_presentation_is_finished (settle (presentation)); turn_slide (presentation))
    assert_comes_back (presentation, "plan/remainders");

  lose_a_game (start_teams (presentation));
  assert_comes_back (presentation, "plan/remainders");
  nim_presentation_return (presentation);
  assert_comes_back (presentation, "plan/remainders");
  g_assert_false (nim_presentation_is_finished (presentation));
  nim_presentation_start_again (presentation);
  g_assert_true (nim_presentation_get_chapter (settle (presentation)) == 0
                 && !nim_presentation_get_contest (presentation));

  g_autoptr (NimPresentation) second = show_plan ("secret", 6);
  next (second);
  pick (second, "Go Second");
  assert_contains (nim_presentation_get_markup (second), "Computer took 1");
  assert_comes_back (second, "plan/secret");

  nim_presentation_play (game, (NimMove){ 2, { { 0, 1, 0 }, { 2, 0, 3 } } });
  assert_comes_back (game, NIM_SUBJECT_GAME);
}

static void
test_moves_in_a_sum_come_back_exactly (void)
{
  g_autoptr (NimPosition) start = position_from_text ("2 1 1 kayles + 1 3 kayles");

  for (NimMove move = NIM_NO_MOVE; nim_move_next (start, &move);)
    {
      g_autoptr (NimHistory) history = nim_history_new (start);
      g_autoptr (NimPresentation) game = nim_presentation_new_game (history, NIM_SEATS_PEOPLE, 1);

      nim_presentation_play (game, move);
      assert_comes_back (game, NIM_SUBJECT_GAME);
    }
}

static void
test_stored_moves_stop_at_an_illegal_one (void)
{
  static const char *const second_moves[] = {
    "[]",
    "[(9, 1, 0, 0)]",
    "[(0, 7, 0, 0)]",
    "[(1, 1, 0, 4294967295)]",
    "[(1, 1, 0, 0), (0, 1, 0, 0)]",
  };

  for (guint i = 0; i < G_N_ELEMENTS (second_moves); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{'start': <'3 + 4 kayles'>, 'actions': <@aa(uuuu) [[(0, 1, 0, 0)], %s, [(0, 1, 0, 0)]]>}",
          second_moves[i]);
      g_autoptr (NimPresentation) presentation =
          restore ("plan/pairing", g_variant_new_parsed (text));

      assert_position (live (presentation), "2 + 4 kayles");
    }
}

static void
test_fresh_boards_of_every_game (void)
{
  for (const NimPreset *preset = nim_disguised_presets; preset->title; preset++)
    {
      g_autoptr (NimPosition) model = position_from_text (preset->position);
      g_autoptr (NimPosition) last = nim_position_ref (model);
      NimContest contest = nim_contest_begin (2, (NimSeats){ 2, NIM_LEVEL_EXPERT }, NULL);

      for (contest.round = 1; contest.round < 7; contest.round++)
        {
          g_autoptr (NimPosition) board = nim_contest_deal (&contest, model, last, 1);
          g_autofree char *text = nim_position_to_text (board);
          g_autoptr (NimPosition) read = position_from_text (text);

          g_test_message ("%s", text);
          g_assert_true (nim_position_same_game (read, model) && nim_solve (read, NULL, NULL));
          g_assert_false (nim_position_equal (read, last));
          /* The class can win, whether it starts or not. */
          g_assert_cmpint (nim_mover_wins (read), ==, contest.round % 2 == 0);
          nim_position_set (&last, board);
        }
    }
}

static void
test_each_part_of_a_sum_has_its_own_sizes (void)
{
  g_autoptr (NimPosition) sum = position_from_text ("4 4 4 chomp + 20 kayles");
  NimPicker *middle_row = nim_picker_new (NIM_PICKER_PLAY, NULL);
  NimPicker *pins = nim_picker_new (NIM_PICKER_PLAY, NULL);

  nim_picker_add_sizes (middle_row, sum, 1);
  nim_picker_add_sizes (pins, sum, 3);
  assert_position (nim_picker_get (middle_row, 2)->board, "4 2 2 chomp + 20 kayles");
  assert_position (nim_picker_get (pins, pins->lit)->board, "4 4 4 chomp + 21 kayles");
  nim_picker_free (middle_row);
  nim_picker_free (pins);
}

static void
test_every_lesson_by_two_buttons (void)
{
  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      const char *id = nim_course_lesson (i)->id;
      g_autoptr (NimPresentation) presentation = show_step (id, 0);

      g_test_message ("%s", id);
      for (guint presses = 0; !nim_presentation_is_finished (presentation); presses++)
        {
          g_assert_cmpuint (presses, <, 1000);
          next (presentation);
        }
    }
}

static GVariant *
read_sample (void)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (
      file, g_test_get_filename (G_TEST_DIST, "samples", "settings-0.2.keyfile", NULL), 0, NULL));

  g_autofree char *text = g_key_file_get_value (file, "nimsum", "presentations", NULL);
  return g_variant_parse (G_VARIANT_TYPE (NIM_PAUSES_TYPE), text, NULL, NULL, NULL);
}

static void
test_stored_presentations_open (void)
{
  g_autoptr (GVariant) pauses = read_sample ();
  g_auto (NimPause) plan = nim_pauses_get (pauses, 0);
  g_auto (NimPause) game = nim_pauses_get (pauses, 1);
  g_autoptr (NimPresentation) teams = restore (plan.subject, g_variant_ref (plan.state));
  g_autoptr (NimPresentation) alone = restore (game.subject, g_variant_ref (game.state));

  assert_contains (nim_presentation_get_markup (teams), "Game 4\u2003Owls: 2\u2003Foxes: 1");
  assert_position (live (teams), "1 4 4");
  nim_presentation_return (teams);
  assert_contains (nim_presentation_get_markup (teams), "Split each heap");
  assert_contains (nim_presentation_get_markup (alone), "Class: 0\u2003Computer: 1");
  assert_position (live (alone), "count=24 at=3");
}

static void
test_places_in_the_longer_plans_open (void)
{
  static const char *const places[][3] = {
    { "plan/pairing", "two-heaps/why", "Why Copying Works" },
    { "plan/pairing", "powers-of-two/split", "Powers of Two" },
    { "plan/pairing", "pairing/trap", "The Hidden Copy" },
    { "plan/remainders", "remainders/rounds", "Rounds and Remainders" },
    { "plan/remainders", "counting/disguise", "Back to 21" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autoptr (NimPresentation) presentation =
          restore (places[i][0], g_variant_new_parsed ("{'chapter': <%s>, 'slide': <(@u 3, @u 9)>}",
                                                       places[i][1]));
      g_autofree char *title = nim_presentation_dup_title (presentation);

      g_assert_cmpstr (title, ==, places[i][2]);
      g_assert_true (nim_presentation_get_slide (presentation)->asks);
    }
}

static void
test_junk_and_changed_lessons_are_tolerated (void)
{
  static const char *const states[] = {
    "@a{sv} {}",
    "{'chapter': <'gone/gone'>, 'slide': <(@u 1, @u 2)>, 'seed': <'x'>}",
    "{'chapter': <'game'>, 'slide': <(@u 7, @u 1)>, 'start': <'300 4'>, 'sides': <'teams'>}",
    "{'teams': <[('A', @u 1, false)]>, 'model': <'3 4'>, 'start': <'no'>, 'moves': <1>}",
  };
  g_autoptr (NimPresentation) fresh = show_plan ("pairing", 0);
  g_autoptr (NimPresentation) closing = show_plan ("pairing", 6);

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    {
      g_autoptr (NimPresentation) presentation =
          restore ("plan/pairing", g_variant_new_parsed (states[i]));

      g_assert_cmpstr (nim_presentation_get_markup (presentation), ==,
                       nim_presentation_get_markup (fresh));
      g_assert_null (restore (NIM_SUBJECT_GAME, g_variant_new_parsed (states[i])));
    }
  g_assert_null (restore ("lesson/gone", g_variant_new_parsed (states[0])));

  /* A step that has changed its length opens at its question. */
  g_autoptr (NimPresentation) changed = restore (
      "plan/pairing", g_variant_new_parsed ("{'chapter': <'question'>, 'slide': <(@u 5, @u 99)>}"));
  g_assert_cmpstr (nim_presentation_get_markup (changed), ==,
                   nim_presentation_get_markup (closing));

  /* A game needs a person in it, and stops at its first illegal move. */
  g_autoptr (NimPresentation) game = restore (
      NIM_SUBJECT_GAME,
      g_variant_new_parsed ("{'teams': <[('A', @u 1, true), ('B', 0, true)]>, 'model': <'3 4'>,"
                            " 'level': <@u 9>, 'sides': <'teams'>, 'start': <'3 4'>,"
                            " 'moves': <@aat [[3, 3], [1, 3], [9, 9], [0, 3]]>}"));
  assert_position (live (game), "1 3");
}

static void
test_f5_comes_back_only_from_the_same_screen (void)
{
  g_autoptr (GVariant) pauses = read_sample ();
  g_auto (NimPause) plan = nim_pauses_get (pauses, 0);
  gsize index = 9;

  g_assert_true (nim_pauses_find (pauses, plan.screen, FALSE, plan.time + 3600, &index));
  g_assert_cmpuint (index, ==, 0);
  g_assert_false (nim_pauses_find (pauses, plan.screen, FALSE, plan.time + 86400, &index));
  g_assert_false (nim_pauses_find (pauses, "explore 1 2", FALSE, plan.time, &index));
  g_assert_true (nim_pauses_find (pauses, "explore 1 2", TRUE, plan.time, &index));
  g_assert_false (nim_pauses_find (pauses, "play 3 4 5", TRUE, plan.time, &index));

  /* A lesson that is presented to its end from there leaves the plan stored, but off F5. */
  g_autoptr (GVariant) later = g_variant_ref_sink (
      nim_pauses_put (pauses, (NimPause){ "lesson/proof", plan.screen, plan.time }));
  g_assert_cmpuint (g_variant_n_children (later), ==, 2);
  g_assert_false (nim_pauses_find (later, plan.screen, FALSE, plan.time, &index));

  plan.subject = "plan/remainders";
  g_autoptr (GVariant) replaced = g_variant_ref_sink (nim_pauses_put (pauses, plan));
  g_assert_cmpuint (g_variant_n_children (replaced), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/present/answers-wait-to-be-revealed", test_answers_wait_to_be_revealed);
  g_test_add_func ("/present/back-undoes-forward", test_back_undoes_forward);
  g_test_add_func ("/present/challenge-can-be-skipped", test_challenge_can_be_skipped);
  g_test_add_func ("/present/turning-aside-and-going-back", test_turning_aside_and_going_back);
  g_test_add_func ("/present/teams-keep-score", test_teams_keep_score);
  g_test_add_func ("/present/class-plays-the-computer", test_class_plays_the_computer);
  g_test_add_func ("/present/opening-game-by-two-buttons", test_opening_game_by_two_buttons);
  g_test_add_func ("/present/hasty-presses-neither-skip-a-game-nor-undo-a-move",
                   test_hasty_presses_neither_skip_a_game_nor_undo_a_move);
  g_test_add_func ("/present/what-if-by-two-buttons", test_what_if_by_two_buttons);
  g_test_add_func ("/present/overview-and-rewinding", test_overview_and_rewinding);
  g_test_add_func ("/present/plans-take-about-35-presses", test_plans_take_about_35_presses);
  g_test_add_func ("/present/a-game-that-was-played-is-not-replayed",
                   test_a_game_that_was_played_is_not_replayed);
  g_test_add_func ("/present/every-move-can-be-picked", test_every_move_can_be_picked);
  g_test_add_func ("/present/places-in-the-longer-plans-open",
                   test_places_in_the_longer_plans_open);
  g_test_add_func ("/present/an-extra-press-gives-nothing-away",
                   test_an_extra_press_gives_nothing_away);
  g_test_add_func ("/present/each-game-has-fresh-fair-heaps", test_each_game_has_fresh_fair_heaps);
  g_test_add_func ("/present/rows-give-no-key-numbers-away", test_rows_give_no_key_numbers_away);
  g_test_add_func ("/present/every-place-comes-back", test_every_place_comes_back);
  g_test_add_func ("/present/stored-presentations-open", test_stored_presentations_open);
  g_test_add_func ("/present/junk-and-changed-lessons-are-tolerated",
                   test_junk_and_changed_lessons_are_tolerated);
  g_test_add_func ("/present/f5-comes-back-only-from-the-same-screen",
                   test_f5_comes_back_only_from_the_same_screen);

  g_test_add_func ("/present/sum-comes-back", test_moves_in_a_sum_come_back_exactly);
  g_test_add_func ("/present/illegal-stored-move", test_stored_moves_stop_at_an_illegal_one);
  g_test_add_func ("/present/fresh-boards", test_fresh_boards_of_every_game);
  g_test_add_func ("/present/sizes-in-a-sum", test_each_part_of_a_sum_has_its_own_sizes);
  g_test_add_func ("/present/every-lesson", test_every_lesson_by_two_buttons);
  return g_test_run ();
}
