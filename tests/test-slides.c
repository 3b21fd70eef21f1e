/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "analysis.h"
#include "chapters.h"
#include "course.h"
#include "layout.h"
#include "lesson-text.h"
#include "notation.h"
#include "paint.h"
#include "registry.h"
#include "support.h"
#include "task-kinds.h"
#include "words.h"

static PangoContext *fonts;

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

static gboolean
is_plain (const NimPosition *position)
{
  return !position->game->keyword || position->game->is_track;
}

/* As a share of the screen's height. Only plain heaps and counts are read by their numbers alone,
 * and the games of a sum share the screen. */
static double
least_text (const NimPosition *position, const NimShape *shape)
{
  guint n_parts = 0;

  for (guint heap = 0; heap < position->n_heaps; heap++)
    n_parts += nim_part_at (position, heap).first == heap;
  if (n_parts > 1)
    return n_parts == 2 ? 1 / 37.0 : 1 / 50.0;
  return shape->name.role == NIM_ROLE_SIZE && is_plain (position) ? 1 / 15.0 : 1 / 30.0;
}

static void
check_picture (const NimSlide *slide, int width, int height, gboolean full_size)
{
  int em = nim_projected_em (width, height);
  NimRect room = board_room (slide, width, height, em);
  NimScene scene = { slide->shown,
                     slide->start,
                     nim_view_for_look (slide->view, slide->spotlight.look),
                     slide->spotlight,
                     .workings = slide->workings,
                     .projected = TRUE,
                     .shows_rounds = slide->shows_rounds };

  nim_scene_add_aids (&scene, slide->ideas, slide->aids);

  g_autoptr (NimPicture) picture = nim_scene_draw (&scene, room.width, room.height, em);
  for (guint i = 0; i < picture->shapes->len; i++)
    {
      const NimShape *shape = nim_picture_shape (picture, i);
      NimRect box = shape->box;

      if (shape->opacity > 0
          && (box.x < -1 || box.y < -1 || box.x + box.width > room.width + 1
              || box.y + box.height > room.height + 1))
        g_error ("At %d lines, part of “%s” is cut off: %s", height,
                 nim_position_to_text (slide->shown), slide->text);
      if (full_size && shape->kind == NIM_SHAPE_TEXT && *shape->text
          && nim_paint_text_size (shape, fonts) < height * least_text (slide->shown, shape))
        g_error ("At %d lines, “%s” is too small on “%s”", height, shape->text,
                 nim_position_to_text (slide->shown));
    }
}

static void
check_slides (const NimSlides *slides, gboolean full_size)
{
  static const int screens[][2] = { { 1024, 768 }, { 1920, 1080 }, { 3840, 2160 } };

  for (guint i = 0; i < slides->items->len; i++)
    {
      const NimSlide *slide = nim_slides_get (slides, i);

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
      g_autoptr (NimSlides) slides = nim_chapter_build (chapters, i, 5, NULL);
      check_slides (slides, full_size);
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
test_every_game_is_legible (void)
{
  for (const NimPreset *preset = nim_disguised_presets; preset->title; preset++)
    check_positions ((const char *[]){ preset->position, NULL }, TRUE);
  check_positions ((const char *[]){ "12 take=squares", "9 14 max=half", NULL }, TRUE);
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

/* The brute force knows only plain heaps and counts. The other games have searches of their own. */
static gboolean
mover_wins (const NimPosition *position)
{
  return is_plain (position) ? brute_mover_wins (game_from_position (position))
                             : nim_mover_wins (position);
}

static void
check_task_slides (const NimStep *step, const NimTask *task)
{
  g_autoptr (NimSlides) slides = nim_slides_new (step->ideas, 0);
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) words = g_string_new (NULL);
  guint n_answers = 0;

  g_free (nim_slides_add_task (slides, task));
  for (guint i = 0; i < slides->items->len; i++)
    {
      const NimSlide *slide = nim_slides_get (slides, i);

      g_string_append (words, slide->text);
      if (task->kind != &nim_task_replies || !nim_move_exists (slide->spotlight.move))
        continue;

      g_autoptr (NimPosition) after = nim_move_apply (slide->shown, slide->spotlight.move);
      if (slide->shown->ply == 0)
        g_hash_table_add (tried, nim_position_to_text (after));
      if (slide->shown->ply == 0 && nim_traits (task->position).may_add)
        g_assert_cmpuint (nim_move_n_adds (slide->spotlight.move), >, 0);
      n_answers += slide->shown->ply == 1 && !mover_wins (after);
    }

  if (task->kind == &nim_task_replies)
    {
      g_assert_cmpuint (g_hash_table_size (tried), ==, task->target);
      g_assert_cmpuint (n_answers, >=, task->target);
    }
  if (task->kind == &nim_task_win && task->position->players == 2)
    assert_contains (words->str, "Winner: Class");
  if (strstr (words->str, "That throws the win away."))
    assert_contains (words->str, task->kind == &nim_task_replay ? "Here is a move that would win."
                                                                : "would have won.");
}

static void
test_slides_do_what_the_prompt_says (void)
{
  for (guint i = 0; i < nim_course_n_lessons (); i++)
    for (guint j = 0; j < nim_course_lesson (i)->steps->len; j++)
      {
        const NimStep *step = nim_lesson_step (nim_course_lesson (i), j);

        for (guint k = 0; k < step->tasks->len; k++)
          check_task_slides (step, nim_step_task (step, k));
      }
}

static void
test_long_text_is_cut_into_slides (void)
{
  static const char *const units[] = { "A <b>short</b> sentence. ", "word &amp; ", "<b>x</b>",
                                       "石" };
  g_autoptr (NimPosition) position = position_from_text ("3 4 5");

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    {
      g_autoptr (NimSlides) slides = nim_slides_new (NIM_ALL_IDEAS, 0);
      g_autoptr (GString) whole = g_string_new (i == 1 ? "<b>" : "");
      g_autoptr (GString) shown = g_string_new (NULL);

      for (guint j = 0; j < 400; j++)
        g_string_append (whole, units[i]);
      g_string_append (whole, i == 1 ? "</b>" : "");
      nim_slides_set_board (slides, position, NULL);
      nim_slides_add_markup (slides, whole->str, NULL);
      check_slides (slides, TRUE);

      for (guint j = 0; j < slides->items->len; j++)
        {
          g_autofree char *plain = nim_markup_to_plain (nim_slides_get (slides, j)->text);
          g_string_append (shown, plain);
        }

      g_autoptr (GString) plain = g_string_new_take (nim_markup_to_plain (whole->str));
      g_string_replace (plain, " ", "", 0);
      g_string_replace (shown, " ", "", 0);
      g_assert_cmpuint (slides->items->len, >, 1);
      g_assert_cmpstr (shown->str, ==, plain->str);
    }
}

static BruteGame
game_from_text (const char *text)
{
  g_autoptr (NimPosition) position = position_from_text (text);
  return game_from_position (position);
}

static void
append_groups (GString *text, int stones)
{
  for (int size = 128; size > 0; size /= 2)
    if (stones & size)
      g_string_append_printf (text, " %d", size);
}

static void
append_winning_moves (GString *text, BruteGame game)
{
  const char *separator = "";

  for (int heap = 0; heap < game.n_heaps; heap++)
    for (int take = 1; take <= game.heaps[heap]; take++)
      if (brute_allows (game, take) && brute_move_wins (game, heap, take))
        {
          BruteGame after = brute_after (game, heap, take);

          g_string_append (text, separator);
          for (int i = 0; i < game.n_heaps; i++)
            g_string_append_printf (text, " %d",
                                    game.goal ? game.goal - after.heaps[i] : after.heaps[i]);
          separator = ",";
        }
}

/* The true claim of the same kind as @claim, for @game and the move that leaves @after. */
static char *
find_truth (const char *claim, BruteGame game, BruteGame after)
{
  g_auto (GStrv) words = g_strsplit (claim, " ", 2);
  GString *truth = g_string_new (words[0]);
  int round = game.max + 1;
  int left_over = 0;

  for (int i = 0; i < game.n_heaps; i++)
    left_over ^= game.heaps[i];

  if (g_str_equal (claim, "wins") || g_str_equal (claim, "loses"))
    g_string_assign (truth, brute_mover_wins (game) ? "wins" : "loses");
  else if (g_str_equal (words[0], "winning"))
    append_winning_moves (truth, game);
  else if (g_str_equal (words[0], "leftovers"))
    append_groups (truth, left_over);
  else if (g_str_equal (words[0], "rounds"))
    g_string_append_printf (truth, " %d of %d and %d", game.heaps[0] / round, round,
                            game.heaps[0] % round);
  else if (g_str_equal (words[0], "groups"))
    for (int i = 0; i < game.n_heaps; i++)
      append_groups (g_string_append (truth, i > 0 ? "," : ""), game.heaps[i]);
  else if (g_str_equal (words[0], "column"))
    {
      int size = (int) g_ascii_strtoll (words[1], NULL, 10);

      g_string_append_printf (truth, " %d ", size);
      for (int i = 0; i < game.n_heaps; i++)
        if (game.heaps[i] & size)
          g_string_append_c (truth, (char) ('A' + i));
    }
  else if (g_str_equal (words[0], "takes"))
    {
      for (int i = 0; i < game.n_heaps; i++)
        if (after.heaps[i] != game.heaps[i])
          g_string_append_printf (truth, " %d %c", game.heaps[i] - after.heaps[i], 'A' + i);
    }
  else if (g_str_equal (words[0], "keys"))
    {
      for (game.heaps[0] = game.goal - 1; game.heaps[0] >= 0; game.heaps[0]--)
        if (!brute_mover_wins (game))
          g_string_append_printf (truth, " %d", game.goal - game.heaps[0]);
    }
  else if (g_str_equal (words[0], "same"))
    {
      BruteGame count = game_from_text (words[1]);

      count.goal = 0;
      g_string_assign (truth, brute_equal (count, game) ? claim : "another game");
    }
  else
    g_string_assign (truth, "a kind of claim");
  return g_string_free_and_steal (truth);
}

/* Claims are parted by semicolons. One that begins with "then" is of the board after the move. */
static void
check_claims (const NimPlanSlide *slide)
{
  g_auto (GStrv) claims = g_strsplit (slide->claims ? slide->claims : "", "; ", -1);
  BruteGame game = game_from_text (slide->board);
  BruteGame after = slide->leaves ? game_from_text (slide->leaves) : game;

  g_assert_true (claims[0] || slide->role != NIM_SLIDE_TELLS);
  g_assert_true (!slide->leaves || brute_is_successor (game, after));
  for (guint i = 0; claims[i]; i++)
    {
      gboolean is_later = g_str_has_prefix (claims[i], "then ");
      const char *claim = claims[i] + (is_later ? strlen ("then ") : 0);
      g_autofree char *truth = find_truth (claim, is_later ? after : game, after);

      if (!g_str_equal (claim, truth))
        g_error ("“%s” claims “%s”, and not “%s”", slide->words, claim, truth);
    }
}

static void
test_plans_are_whole_and_true (void)
{
  for (const NimClassPlan *plan = nim_class_plans; plan->id; plan++)
    {
      guint minutes = 0;

      g_assert_cmpint (plan->parts[0].kind, ==, NIM_PART_GAME);
      for (const NimClassPart *part = plan->parts; part->title; part++)
        {
          g_autoptr (GArray) slides = nim_class_part_slides (part);

          minutes += part->minutes;
          for (guint i = 0; i < slides->len; i++)
            check_claims (&g_array_index (slides, NimPlanSlide, i));
          if (part->kind == NIM_PART_GAME || part->kind == NIM_PART_QUESTION)
            g_assert_cmpint (brute_mover_wins (game_from_text (part->position)), ==,
                             !g_str_has_prefix (part->advice, "Go second."));
        }
      g_assert_cmpuint (minutes, ==, 50);
    }
}

static void
check_edited (const NimClassPlan *plan, const GArray *chapters, guint index, guint *n_scans)
{
  static const struct
  {
    NimIdeas idea;
    const char *words;
  } terms[] = {
    { NIM_IDEA_GROUPS, "group" },           { NIM_IDEA_PAIRS, "partner|paired|left ?over" },
    { NIM_IDEA_ROUNDS, "round|remainder" }, { NIM_IDEA_KEY_NUMBERS, "key number" },
    { NIM_IDEA_NIM_SUM, "nim-sum|binary" },
  };
  g_autoptr (NimSlides) slides = nim_chapter_build (chapters, index, 1, NULL);
  g_autoptr (GArray) planned = nim_class_part_slides (&plan->parts[index]);

  /* None is so long that it was cut in two, so the printed plan has the same slides. */
  g_assert_cmpuint (slides->items->len, ==, planned->len + (index + 1 == chapters->len));
  for (guint i = 0; i < planned->len; i++)
    {
      const NimSlide *slide = nim_slides_get (slides, i);

      g_assert_cmpint (nim_move_exists (slide->spotlight.move), ==,
                       g_array_index (planned, NimPlanSlide, i).leaves != NULL);
      *n_scans += slide->spotlight.lit_column == 1;
      for (guint j = 0; j < G_N_ELEMENTS (terms); j++)
        if (!(slide->ideas & terms[j].idea)
            && g_regex_match_simple (terms[j].words, slide->text, G_REGEX_CASELESS, 0))
          g_error ("“%s” has a word that “%s” has not taught", slide->text, plan->id);
    }
}

static void
test_plans_are_edited_for_a_room (void)
{
  for (const NimClassPlan *plan = nim_class_plans; plan->id; plan++)
    {
      guint first = 0;
      guint n_scans = 0;
      g_autoptr (GArray) chapters = nim_chapters_of_plan (plan, 0, &first);

      for (guint i = 0; i < chapters->len; i++)
        check_edited (plan, chapters, i, &n_scans);
      g_assert_cmpuint (n_scans, <=, 1);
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

  g_test_add_func ("/slides/every-game", test_every_game_is_legible);
  g_test_add_func ("/slides/shipped-slides-are-legible", test_shipped_slides_are_legible);
  g_test_add_func ("/slides/six-heaps-and-counts-to-forty-are-legible",
                   test_six_heaps_and_counts_to_forty_are_legible);
  g_test_add_func ("/slides/larger-boards-shrink-to-fit", test_larger_boards_shrink_to_fit);
  g_test_add_func ("/slides/slides-do-what-the-prompt-says", test_slides_do_what_the_prompt_says);
  g_test_add_func ("/slides/long-text-is-cut-into-slides", test_long_text_is_cut_into_slides);
  g_test_add_func ("/slides/plans-are-whole-and-true", test_plans_are_whole_and_true);
  g_test_add_func ("/slides/plans-are-edited-for-a-room", test_plans_are_edited_for_a_room);

  int status = g_test_run ();
  g_object_unref (fonts);
  return status;
}
