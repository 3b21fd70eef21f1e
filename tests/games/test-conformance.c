/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What every game in the registry must do. Each test walks some seeded games from each sample. */

#include "analysis.h"
#include "choice.h"
#include "claims/checker.h"
#include "columns.h"
#include "ladder.h"
#include "legal-moves.h"
#include "notation.h"
#include "opponent.h"
#include "oracle.h"
#include "registry.h"
#include "review.h"
#include "support.h"
#include "views.h"
#include "words.h"

#define EM 14.7

typedef struct
{
  const Oracle *oracle;
  const NimPosition *start;
  const NimPosition *position;
} Stop;

typedef struct
{
  const NimGame *game;
  void (*check) (const Stop *stop);
} Walk;

static char *
canonical (const char *text)
{
  g_autoptr (NimPosition) position = position_from_text (text);
  return nim_position_to_text (position);
}

static char *
text_after (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  return nim_position_to_text (after);
}

static gboolean
was_a_winning_move (const char *left)
{
  g_autoptr (NimPosition) position = position_from_text (left);
  return oracle_last_mover_wins (position);
}

static void
assert_same_texts (GPtrArray *found, GPtrArray *wanted)
{
  g_ptr_array_sort_values (found, (GCompareFunc) strcmp);
  g_ptr_array_sort_values (wanted, (GCompareFunc) strcmp);
  g_assert_cmpuint (found->len, ==, wanted->len);
  for (guint i = 0; i < found->len; i++)
    g_assert_cmpstr (found->pdata[i], ==, wanted->pdata[i]);
}

static void
check_notation (const Stop *stop)
{
  g_autofree char *text = nim_position_to_text (stop->position);
  g_autofree char *shouted = g_ascii_strup (text, -1);
  g_autoptr (NimPosition) again = position_from_text (shouted);

  g_assert_true (again->game == stop->position->game);
  g_assert_true (nim_position_equal (again, stop->position));
  g_assert_cmpmem (again->heaps, again->n_heaps * sizeof (NimCount), stop->position->heaps,
                   stop->position->n_heaps * sizeof (NimCount));
  g_assert_true (nim_position_check_fits_board (again, NULL));
}

static void
check_moves (const Stop *stop)
{
  const NimPosition *position = stop->position;
  g_autofree char *text = nim_position_to_text (position);
  g_autoptr (GPtrArray) next = stop->oracle->list_successors (text);
  g_autoptr (GPtrArray) legal = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < next->len; i++)
    g_ptr_array_add (legal, canonical (next->pdata[i]));
  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    {
      g_assert_true (nim_move_equal (nim_nth_move (position, found->len), move));
      g_ptr_array_add (found, text_after (position, move));
    }
  assert_same_texts (found, legal);
  g_assert_cmpuint (nim_count_moves (position), ==, legal->len);
  g_assert_cmpint (nim_position_is_over (position), ==, legal->len == 0);
  g_assert_false (nim_move_check (position, NIM_NO_MOVE, NULL));
  g_assert_false (nim_move_check (position, nim_move_take (position->n_heaps, 1), NULL));
}

/* A sum asks its parts for these. */
static void
check_moves_to_values (const Stop *stop, GPtrArray *next)
{
  for (int value = 0; value < 16; value++)
    {
      g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (NimMove));
      g_autoptr (GPtrArray) wanted = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

      stop->position->game->add_moves_to_value (stop->position, (NimCount) value, moves, G_MAXUINT);
      for (guint i = 0; i < moves->len; i++)
        g_ptr_array_add (found, text_after (stop->position, g_array_index (moves, NimMove, i)));
      for (guint i = 0; i < next->len; i++)
        if (oracle_value (stop->oracle, next->pdata[i]) == value)
          g_ptr_array_add (wanted, canonical (next->pdata[i]));
      assert_same_texts (found, wanted);
    }
}

/* The editor, the map and the dealers hand a game any numbers at all. */
static void
check_other_heaps (const Stop *stop)
{
  const NimPosition *position = stop->position;

  for (guint i = 0; i < 6 * position->n_heaps; i++)
    {
      g_autoptr (NimPosition) other = nim_position_with_heap (position, i / 6, i % 6);
      g_autofree char *text = nim_position_to_text (other);
      g_autoptr (NimPosition) again = position_from_text (text);

      g_assert_true (nim_position_has_heaps (again, other->heaps, other->n_heaps));
    }

  g_autoptr (NimPicture) picture =
      nim_scene_draw (&(NimScene){ position, position, .workings.editable = TRUE }, 660, 520, EM);
  for (guint i = 0; i < picture->hits->len; i++)
    {
      const NimHit *hit = nim_picture_hit (picture, i);
      g_autoptr (NimPosition) edited = position->game->screen->edit (position, hit);
      g_autofree char *text = nim_position_to_text (edited);
      g_autoptr (NimPosition) again = position_from_text (text);

      g_assert_true (nim_position_equal (again, edited));
    }
}

static void
check_verdict (const Stop *stop)
{
  const NimPosition *position = stop->position;
  g_autofree char *text = nim_position_to_text (position);
  g_autoptr (GPtrArray) next = stop->oracle->list_successors (text);
  g_autoptr (GArray) moves = nim_winning_moves (position, G_MAXUINT);
  g_autoptr (GPtrArray) winning = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < next->len; i++)
    if (was_a_winning_move (next->pdata[i]))
      g_ptr_array_add (winning, canonical (next->pdata[i]));
  for (guint i = 0; i < moves->len; i++)
    g_ptr_array_add (found, text_after (position, g_array_index (moves, NimMove, i)));

  g_assert_cmpint (nim_mover_wins (position), ==, oracle_mover_wins (position));
  assert_same_texts (found, winning);
  NimCount value = 0;
  if (nim_find_value (position, &value))
    g_assert_cmpuint (value, ==, oracle_value (stop->oracle, text));
  if (nim_traits (position).has_value && !nim_traits (position).searched && !position->misere)
    check_moves_to_values (stop, next);

  for (NimLevel level = 0; level < NIM_N_LEVELS && next->len > 0; level++)
    {
      g_autofree char *left = text_after (position, nim_opponent_choose (position, level, 1));

      if (level == NIM_LEVEL_EXPERT && winning->len > 0)
        g_assert_true (was_a_winning_move (left));
    }
}

static void
check_scene (const NimScene *scene, double width, double height, double em)
{
  double tall = MAX (height, nim_scene_least_height (scene, width, em));
  g_autoptr (NimPicture) picture = nim_scene_draw (scene, width, tall, em);
  g_autofree char *description = nim_scene_describe (scene);

  g_assert_cmpstr (description, !=, "");
  g_assert_cmpuint (picture->shapes->len, >, 0);
  for (guint i = 0; i < picture->shapes->len; i++)
    {
      NimRect box = nim_picture_shape (picture, i)->box;

      g_assert_true (box.width > 0 && box.x > -1 && box.x + box.width < width + 1);
      g_assert_true (box.height > 0 && box.y > -1 && box.y + box.height < tall + 1);
    }
  for (guint heap = 0; heap < scene->position->n_heaps; heap++)
    g_assert_true (picture->rows[heap].width > 0 && picture->rows[heap].height > 0);
}

static void
check_picture (const Stop *stop)
{
  NimScene scene = { stop->position, stop->start };

  for (; scene.view < nim_count_views (stop->position); scene.view++)
    for (guint aids = 0; aids < 2; aids++)
      {
        scene.spotlight = (NimSpotlight){ .columns = aids ? NIM_ALL_COLUMNS : 0 };
        if (aids)
          nim_move_next (stop->position, &scene.spotlight.move);
        check_scene (&scene, 340, 0, EM);
        check_scene (&scene, 660, 520, EM);
        check_scene (&scene, 2800, 1800, 2.3 * EM);
      }
}

static void
check_walkthrough (const Stop *stop, const NimWalkthrough *walkthrough)
{
  check_every_claim (walkthrough);
  for (guint page = 0; page < walkthrough->n_pages; page++)
    {
      g_autofree char *text = nim_walkthrough_page_text (walkthrough, page, G_MAXUINT);
      g_assert_cmpstr (text, !=, "");
    }
  for (guint i = 0; i < walkthrough->beats->len; i++)
    {
      const NimBeat *beat = nim_walkthrough_beat (walkthrough, i);
      NimView view = beat->spotlight.look == NIM_LOOK_GROUPS ? NIM_VIEW_GROUPS : NIM_VIEW_STONES;

      check_scene (&(NimScene){ beat->position, stop->start, view, beat->spotlight }, 660, 520, EM);
    }
}

static void
check_hints (const Stop *stop)
{
  static const NimIdeas learners[] = { 0, NIM_ALL_IDEAS };
  const NimPosition *position = stop->position;
  g_autofree char *ending = nim_phrase_ending (position, NIM_ENDING_BOARD);

  g_assert_cmpint (ending != NULL, ==, nim_position_is_over (position));
  for (guint i = 0; i < G_N_ELEMENTS (learners) && !ending; i++)
    {
      g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, learners[i]);
      NimMove first = nim_nth_move (position, 0);
      g_autoptr (NimWalkthrough) review =
          nim_review_new (position, first, NIM_NO_MOVE, learners[i], NIM_VOICE_YOU);

      g_assert_cmpuint (ladder->n_pages, ==, NIM_N_RUNGS);
      g_assert_cmpint (ladder->offers_move, ==, nim_mover_wins (position));
      check_walkthrough (stop, ladder);
      check_walkthrough (stop, review);
      if (ladder->offers_move)
        {
          g_autofree char *left = text_after (
              position, nim_walkthrough_beat (ladder, ladder->beats->len - 1)->spotlight.move);
          g_assert_true (was_a_winning_move (left));
        }
    }
}

static void
check_words (const Stop *stop)
{
  for (NimMove move = NIM_NO_MOVE; nim_move_next (stop->position, &move);)
    for (NimWording wording = 0; wording < NIM_N_WORDINGS; wording++)
      {
        g_autofree char *text = wording == NIM_WORDING_PLAYER_DID
                                    ? nim_phrase_players_move (stop->position, move, "Team 1")
                                    : nim_phrase_move (stop->position, move, wording);

        g_assert_true (*text && g_utf8_validate (text, -1, NULL) && !strchr (text, '%'));
        g_assert_cmpint (strstr (text, "Team 1") != NULL, ==, wording == NIM_WORDING_PLAYER_DID);
      }
}

/* Does the thing numbered @index to @choice; FALSE when there is no such thing. */
typedef gboolean (*Act) (NimChoice *choice, const NimPicture *picture, guint n_heaps, guint index);

static gboolean
click (NimChoice *choice, const NimPicture *picture, guint n_heaps, guint index)
{
  if (index >= picture->hits->len)
    return FALSE;

  NimRect area = nim_picture_hit (picture, index)->area;
  nim_choice_click (
      choice, nim_picture_hit_at (picture, nim_rect_centre_x (area), nim_rect_centre_y (area)));
  return TRUE;
}

/* An arrow key on each heap, as it is or just after going there. */
static gboolean
press (NimChoice *choice, const NimPicture *picture, guint n_heaps, guint index)
{
  if (index >= 4 * n_heaps)
    return FALSE;
  if (index & 2)
    nim_choice_go_to_heap (choice, index / 4);
  nim_choice_step (choice, index / 4, (index & 1) != 0);
  return TRUE;
}

static gboolean
holds (const GArray *moves, NimMove move)
{
  for (guint i = 0; i < moves->len; i++)
    if (nim_move_equal (g_array_index (moves, NimMove, i), move))
      return TRUE;
  return FALSE;
}

static void
check_reach (const Stop *stop, Act act)
{
  const NimPosition *position = stop->position;
  g_autoptr (NimPosition) afresh = nim_position_shrink (position, position->heaps);
  g_autoptr (NimMatch) match = nim_match_new (afresh, NIM_SEATS_PEOPLE);
  g_autoptr (NimCoach) coach = nim_coach_new (match);
  g_autoptr (NimChoice) choice = nim_choice_new (coach);
  g_autoptr (NimPicture) picture = NULL;
  g_autoptr (GArray) reached = g_array_new (FALSE, TRUE, sizeof (NimMove));

  g_array_set_size (reached, 1);
  for (guint from = 0; from < reached->len; from++)
    for (guint i = 0;; i++)
      {
        NimScene scene = { position, stop->start,
                           .spotlight.move = g_array_index (reached, NimMove, from) };

        /* As in the window, the board previews the choice, and a hit may depend on it. */
        if (i == 0)
          {
            g_clear_pointer (&picture, nim_picture_free);
            picture = nim_scene_draw (&scene, 660, 520, EM);
          }
        nim_choice_reset (choice, scene.spotlight.move);
        if (!act (choice, picture, position->n_heaps, i))
          break;

        NimMove move = nim_choice_get_move (choice);
        if (nim_choice_is_legal (choice) && !holds (reached, move))
          g_array_append_val (reached, move);
      }

  for (NimMove move = NIM_NO_MOVE; nim_move_next (position, &move);)
    {
      g_autofree char *result = text_after (position, move);

      /* There is nothing to click past the end of a track, and its last number ends it as well. */
      if (!holds (reached, move)
          && !(position->game->is_track && act == click
               && position->heaps[0] < move.actions[0].take))
        g_error ("No way to leave %s", result);
    }
}

static void
check_pointer (const Stop *stop)
{
  check_reach (stop, click);
}

static void
check_keyboard (const Stop *stop)
{
  check_reach (stop, press);
}

static void
play_through (const Walk *walk, const char *text, GRand *dice)
{
  g_autoptr (NimPosition) start = solved_position (text);
  g_autoptr (NimPosition) position = nim_position_ref (start);

  g_test_message ("%s", text);
  g_assert_true (start->game == walk->game);
  while (position)
    {
      int n_moves = (int) nim_count_moves (position);
      g_autoptr (NimPosition) after =
          n_moves > 0 ? nim_move_apply (
              position, nim_nth_move (position, (NimCount) g_rand_int_range (dice, 0, n_moves)))
                      : NULL;

      walk->check (&(Stop){ find_oracle (walk->game), start, position });
      nim_position_set (&position, after);
    }
}

static void
run_walk (gconstpointer data)
{
  const Walk *walk = data;
  const Oracle *oracle = find_oracle (walk->game);
  g_autoptr (GRand) dice = g_rand_new_with_seed (11);

  for (const char *const *sample = oracle->samples; *sample; sample++)
    for (guint i = 0; i < 6; i++)
      {
        g_autofree char *text = g_strconcat (*sample, i % 2 ? " misere" : "", NULL);
        play_through (walk, text, dice);
      }
  for (const char *const *board = oracle->largest; *board && walk->check == check_picture; board++)
    {
      g_autoptr (NimPosition) position = position_from_text (*board);

      g_assert_true (nim_position_check_fits_board (position, NULL));
      check_picture (&(Stop){ oracle, position, position });
    }
}

static void
test_samples_use_every_word (gconstpointer data)
{
  const NimGame *game = data;
  g_autofree char *samples = g_strjoinv (" ", (char **) find_oracle (game)->samples);

  for (const NimWord *word = game->words; word->text; word++)
    assert_contains (samples, word->text);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*check) (const Stop *stop);
  } checks[] = {
    { "notation", check_notation },   { "moves", check_moves },
    { "verdicts", check_verdict },    { "words", check_words },
    { "hints", check_hints },         { "picture", check_picture },
    { "pointer", check_pointer },     { "keyboard", check_keyboard },
    { "editing", check_other_heaps },
  };

  g_test_init (&argc, &argv, NULL);
  for (const NimGame *const *game = nim_games; *game; game++)
    {
      const char *name = (*game)->join ? "sum" : (*game)->keyword ? (*game)->keyword : "nim";
      g_autofree char *samples = g_strdup_printf ("/%s/samples", name);

      g_test_add_data_func (samples, *game, test_samples_use_every_word);
      for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
        {
          g_autofree char *path = g_strdup_printf ("/%s/%s", name, checks[i].name);
          g_test_add_data_func_full (
              path, g_memdup2 (&(Walk){ *game, checks[i].check }, sizeof (Walk)), run_walk, g_free);
        }
    }
  return g_test_run ();
}
