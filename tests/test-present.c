#include "contest.h"
#include "course.h"
#include "layout.h"
#include "lesson-text.h"
#include "notation.h"
#include "paint.h"
#include "show.h"
#include "support.h"

static PangoContext *fonts;

static NimShow *
settle (NimShow *show)
{
  WAIT_UNTIL (!nim_show_is_working (show)
              && !nim_match_is_replying (nim_coach_get_match (nim_show_get_coach (show))));
  return show;
}

static NimShow *
show_step (const char *id, guint step)
{
  NimShow *show = nim_show_new (nim_chapters_of_lesson (nim_course_lookup (id)), step, 1);

  nim_match_set_pause (nim_coach_get_match (nim_show_get_coach (show)), 0);
  return settle (show);
}

static const NimPosition *
live (NimShow *show)
{
  return nim_coach_get_live_position (nim_show_get_coach (show));
}

static void
go_on_to (NimShow *show, const char *words)
{
  for (guint presses = 0; !strstr (nim_show_get_markup (show), words); presses++)
    {
      g_assert_cmpuint (presses, <, 200);
      nim_show_forward (show);
      settle (show);
    }
}

static int
count_lines (const char *markup, double width, int size)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (fonts);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (fonts));

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_markup (layout, markup, -1);
  return pango_layout_get_line_count (layout);
}

/* The room that the presenter leaves for the board; the window's tests check that it does. */
static NimRect
board_room (const NimSlide *slide, int width, int height, int em)
{
  g_autofree char *rules = nim_position_describe_rules (slide->start);
  double across = width - 3.9 * em;
  int lines = MAX (count_lines (slide->text, across, em), 4) + count_lines (rules, across, em);

  return (NimRect){ 0, 0, across, height - (3.1 + 1.27 * lines) * em };
}

static void
check_picture (const NimSlide *slide, int width, int height, gboolean full_size)
{
  int em = (height + 29) / 30;
  NimRect room = board_room (slide, width, height, em);
  NimScene scene = { slide->shown,
                     slide->start,
                     slide->view,
                     slide->spotlight,
                     (slide->ideas & NIM_IDEA_NIM_SUM) != 0,
                     slide->workings,
                     .projected = TRUE };

  if (slide->spotlight.look != NIM_LOOK_ANY)
    scene.view = slide->spotlight.look == NIM_LOOK_STONES ? NIM_VIEW_STONES
                                                          : MAX (slide->view, NIM_VIEW_GROUPS);
  if (slide->aids && !slide->spotlight.columns)
    scene.spotlight.columns = NIM_ALL_COLUMNS;

  g_autoptr (NimPicture) picture = nim_scene_draw (&scene, room.width, room.height, em);
  for (guint i = 0; i < picture->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (picture, i);
      NimRect box = shape->box;
      gboolean is_size = shape->name.role == NIM_ROLE_SIZE;

      if (shape->opacity > 0
          && (box.x < -1 || box.y < -1 || box.x + box.width > room.width + 1
              || box.y + box.height > room.height + 1))
        g_error ("At %d lines, part of “%s” is cut off: %s", height,
                 nim_position_to_text (slide->shown), slide->text);
      if (full_size && shape->kind == NIM_SHAPE_TEXT && *shape->text
          && nim_paint_text_size (shape, fonts) < height / (is_size ? 15.0 : 30.0))
        g_error ("At %d lines, “%s” is too small on “%s”", height, shape->text,
                 nim_position_to_text (slide->shown));
    }
}

static void
check_deck (const NimDeck *deck, gboolean full_size)
{
  static const int screens[][2] = { { 1024, 768 }, { 1920, 1080 }, { 3840, 2160 } };

  for (guint i = 0; i < deck->slides->len; i++)
    {
      const NimSlide *slide = nim_deck_slide (deck, i);

      g_assert_false (g_regex_match_simple ("press <b>(Check|There)|Switch on", slide->text, 0, 0));
      g_assert_true (*slide->text
                     && pango_parse_markup (slide->text, -1, 0, NULL, NULL, NULL, NULL));
      for (guint j = 0; j < G_N_ELEMENTS (screens); j++)
        check_picture (slide, screens[j][0], screens[j][1], full_size);
    }
}

static void
check_chapters (GArray *taken, gboolean full_size)
{
  g_autoptr (GArray) chapters = taken;

  for (guint i = 0; i < chapters->len; i++)
    {
      g_autoptr (NimDeck) deck = nim_chapter_build (chapters, i, 5, NULL);
      check_deck (deck, full_size);
    }
}

static void
check_positions (const char *const *texts, gboolean full_size)
{
  g_autoptr (NimList) list = nim_list_new ();

  for (; *texts; texts++)
    {
      g_autoptr (NimPosition) position = position_from_text (*texts);
      nim_list_insert (list, 0, position, NULL, NULL);
    }
  check_chapters (nim_chapters_of_list (list), full_size);
}

static void
test_shipped_slides_are_legible (void)
{
  guint first = 0;

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    check_chapters (nim_chapters_of_lesson (nim_course_lesson (i)), TRUE);
  for (const NimClassPlan *plan = nim_class_plans; plan->id; plan++)
    check_chapters (nim_chapters_of_plan (plan, 0, &first), TRUE);
  for (guint i = 0; i < nim_n_ready_lists (); i++)
    {
      g_autoptr (NimList) list = nim_ready_list_new (i);
      check_chapters (nim_chapters_of_list (list), TRUE);
    }
}

static void
test_six_heaps_and_counts_to_forty_are_legible (void)
{
  check_positions ((const char *[]){ "1 2 3 4 5 6",
                                     "15 14 9 7 11 3",
                                     "31 20 17 9 6 40 misere",
                                     "5 6 7 9 11 13 max=3",
                                     "1 3 4 5 6 7 reach=2",
                                     "2 3 5 6 8 9 lockstep",
                                     "1 2 3 4 5 7 adds=1 grow=3",
                                     "3 4 5 7 9 10 take=1,3,4",
                                     "1 2 3 1 2 3 reach=2 max=2",
                                     "40 max=3",
                                     "40 max=7 misere",
                                     "40 take=1,3,4",
                                     "40",
                                     "40 33",
                                     "count=40",
                                     "count=40 max=1",
                                     "count=40 max=6 misere",
                                     "count=40 max=20",
                                     "count=40 take=1,3,4",
                                     "count=40 players=3",
                                     "count=40 players=30 misere",
                                     NULL },
                   TRUE);
}

static void
test_larger_boards_shrink_to_fit (void)
{
  check_positions ((const char *[]){ "255 254 253 252 251 250 249 248 247 246 245 1", "255 max=3",
                                     "255 take=2,5,7", "count=255", "count=255 players=40",
                                     "9 99 199 3 4 5 6 7 8 10 11 12 lockstep",
                                     "200 100 50 3 4 5 6 7 8 9 10 11 take=1,3,4",
                                     "1 2 3 4 5 6 7 8 9 10 11 12 adds=9", NULL },
                   FALSE);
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

  g_autoptr (NimShow) show = settle (nim_show_new (nim_chapters_of_list (list), 0, 1));
  g_assert_true (nim_show_get_slide (show)->spotlight.columns == 0
                 && !nim_show_get_slide (show)->aids);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      assert_contains (nim_show_get_markup (show), order[i]);
      nim_show_forward (show);
    }
  assert_position (live (show), "2 3 1");
}

static void
test_back_undoes_forward (void)
{
  g_autoptr (NimShow) show = show_step ("give-back", 0);
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

  for (; !strstr (nim_show_get_markup (show), "That is the end.");
       nim_show_forward (show), settle (show))
    g_ptr_array_add (seen, g_strdup (nim_show_get_markup (show)));
  g_assert_cmpuint (seen->len, >, 60);
  for (guint i = seen->len; i-- > 0;)
    {
      nim_show_back (show);
      g_assert_cmpstr (nim_show_get_markup (settle (show)), ==, seen->pdata[i]);
    }

  /* Presses that come faster than the slides are not lost. */
  for (guint i = 0; i < 50; i++)
    nim_show_forward (show);
  g_assert_cmpstr (nim_show_get_markup (settle (show)), ==, seen->pdata[50]);
}

static void
test_challenge_can_be_skipped (void)
{
  g_autoptr (NimShow) show = show_step ("two-heaps", 4);

  nim_show_skip (show);
  assert_contains (nim_show_get_markup (settle (show)), "If the heaps differ");
  nim_show_skip (show);
  assert_contains (nim_show_get_markup (settle (show)), "That is the end.");
  g_assert_false (nim_show_can_skip (show));
}

static void
test_turning_aside_and_going_back (void)
{
  g_autoptr (NimShow) show = show_step ("pairing", 2);
  g_autofree char *before = g_strdup (nim_show_get_markup (show));
  g_autoptr (NimPosition) other = position_from_text ("2 5 7");

  nim_show_play (show, nim_move_take (2, 6));
  assert_contains (nim_show_get_markup (show), "Player 1 took 6 from heap C.");
  go_on_to (show, "Player 2 took 3 from heap B.");
  nim_show_back (show);
  assert_position (live (show), "2 5 0");
  nim_show_back (show);
  assert_position (live (show), "2 5 6");
  nim_show_back (show);
  g_assert_cmpstr (nim_show_get_markup (show), ==, before);

  nim_show_what_if (show, other);
  go_on_to (show, "The second player can be sure of winning.");
  nim_show_return (show);
  g_assert_cmpstr (nim_show_get_markup (show), ==, before);
  assert_position (live (show), "2 5 6");
}

static void
test_teams_keep_score (void)
{
  g_autoptr (NimShow) show = show_step ("two-heaps", 0);
  g_autoptr (NimPosition) game = position_from_text ("2 misere");

  nim_show_start_contest (show, game, NIM_SEATS_PEOPLE, (const char *[]){ "<b>Owls", " ", NULL });
  nim_show_play (show, nim_move_take (0, 2));
  assert_contains (nim_show_get_markup (show), "&lt;b&gt;Owls: 0\u2003Team 2: 1");
  nim_show_back (show);
  assert_contains (nim_show_get_markup (show), "Team 2: 0");
  go_on_to (show, "Game 2");
  assert_contains (nim_show_get_markup (show), "Owls: 1\u2003Team 2: 0");

  g_autofree char *title = nim_show_dup_title (show);
  g_assert_cmpstr (title, ==, "Team 2 to Move");
  go_on_to (show, "Game 3");
  assert_contains (nim_show_get_markup (show), "Owls: 1\u2003Team 2: 1");
}

static void
test_class_plays_the_computer (void)
{
  guint first = 0;
  g_autoptr (NimShow) show =
      nim_show_new (nim_chapters_of_plan (&nim_class_plans[0], 0, &first), 0, 1);

  nim_match_set_pause (nim_coach_get_match (nim_show_get_coach (settle (show))), 0);
  nim_show_play (show, nim_move_take (0, 2));
  assert_contains (nim_show_get_markup (settle (show)), "Class said 2.\nComputer said 5.");
  nim_show_back (show);
  assert_position (live (show), "count=21");
  go_on_to (show, "Class:\u00a01");
  nim_show_forward (show);
  assert_contains (nim_show_get_markup (settle (show)), "In pairs");
}

static void
test_long_text_is_cut_into_slides (void)
{
  static const char *const units[] = { "A <b>short</b> sentence. ", "word &amp; ", "<b>x</b>",
                                       "石" };
  g_autoptr (NimPosition) position = position_from_text ("3 4 5");

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    {
      g_autoptr (NimDeck) deck = nim_deck_new (NIM_ALL_IDEAS, 0);
      g_autoptr (GString) whole = g_string_new (i == 1 ? "<b>" : "");
      g_autoptr (GString) shown = g_string_new (NULL);

      for (guint j = 0; j < 400; j++)
        g_string_append (whole, units[i]);
      g_string_append (whole, i == 1 ? "</b>" : "");
      nim_deck_set_board (deck, position, NULL);
      nim_deck_add_markup (deck, whole->str, NULL);
      check_deck (deck, TRUE);

      for (guint j = 0; j < deck->slides->len; j++)
        {
          g_autofree char *plain = nim_markup_to_plain (nim_deck_slide (deck, j)->text);
          g_string_append (shown, plain);
        }

      g_autoptr (GString) plain = g_string_new_take (nim_markup_to_plain (whole->str));
      g_string_replace (plain, " ", "", 0);
      g_string_replace (shown, " ", "", 0);
      g_assert_cmpuint (deck->slides->len, >, 1);
      g_assert_cmpstr (shown->str, ==, plain->str);
    }
}

static void
test_plans_are_whole (void)
{
  for (const NimClassPlan *plan = nim_class_plans; plan->id; plan++)
    {
      guint minutes = 0;
      guint kinds = 0;

      for (const NimClassPart *part = plan->parts; part->title; part++)
        {
          g_autoptr (GPtrArray) steps = nim_class_part_steps (part);
          g_autoptr (NimPosition) position =
              part->position ? position_from_text (part->position) : NULL;

          minutes += part->minutes;
          kinds |= 1U << part->kind;
          if (part->kind == NIM_PART_STEPS)
            g_assert_cmpstr (((const NimStep *) steps->pdata[steps->len - 1])->id, ==,
                             part->last_step);
          if (part->kind == NIM_PART_GAME || part->kind == NIM_PART_QUESTION)
            g_assert_cmpint (brute_mover_wins (game_from_position (position)), ==,
                             !g_str_has_prefix (part->advice, "Go second."));
        }
      g_assert_cmpuint (minutes, ==, 50);
      g_assert_cmpuint (kinds, ==, (1U << (NIM_PART_QUESTION + 1)) - 1);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (PangoFontMap) map = pango_cairo_font_map_new ();
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Inter, Adwaita Sans, Cantarell");

  g_test_init (&argc, &argv, NULL);
  fonts = pango_font_map_create_context (map);
  pango_context_set_font_description (fonts, font);

  g_test_add_func ("/present/shipped-slides-are-legible", test_shipped_slides_are_legible);
  g_test_add_func ("/present/six-heaps-and-counts-to-forty-are-legible",
                   test_six_heaps_and_counts_to_forty_are_legible);
  g_test_add_func ("/present/larger-boards-shrink-to-fit", test_larger_boards_shrink_to_fit);
  g_test_add_func ("/present/answers-wait-to-be-revealed", test_answers_wait_to_be_revealed);
  g_test_add_func ("/present/back-undoes-forward", test_back_undoes_forward);
  g_test_add_func ("/present/challenge-can-be-skipped", test_challenge_can_be_skipped);
  g_test_add_func ("/present/turning-aside-and-going-back", test_turning_aside_and_going_back);
  g_test_add_func ("/present/teams-keep-score", test_teams_keep_score);
  g_test_add_func ("/present/class-plays-the-computer", test_class_plays_the_computer);
  g_test_add_func ("/present/long-text-is-cut-into-slides", test_long_text_is_cut_into_slides);
  g_test_add_func ("/present/plans-are-whole", test_plans_are_whole);

  int status = g_test_run ();
  g_object_unref (fonts);
  return status;
}
