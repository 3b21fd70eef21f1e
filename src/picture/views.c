/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "views.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rows.h"
#include "screen.h"
#include "words.h"

/* Text this many times smaller than the screen's height can be read from the back of a room. */
#define LINES_PER_SCREEN 30

/* On a projector: the range of the unit in ems, and how far below its least height a view may go.
 */
#define ROOMY_UNIT 1.25
#define TIGHT_UNIT 0.89
#define SQUEEZE 1.06

const char *const nim_view_names[NIM_N_VIEWS + 1] = { "stones", "groups", "digits", NULL };

guint
nim_count_views (const NimPosition *position)
{
  guint count = 0;

  while (count < NIM_N_VIEWS && position->game->screen->viewer (position, count, NULL))
    count++;
  return count;
}

static const NimViewer *
viewer_for (const NimPosition *position, NimView view, const NimWorkings *workings)
{
  return position->game->screen->viewer (position, MIN (view, nim_count_views (position) - 1),
                                         workings);
}

static const NimViewer *
find_viewer (const NimScene *scene)
{
  return viewer_for (scene->position, scene->view, &scene->workings);
}

const char *
nim_view_label (const NimPosition *position, NimView view)
{
  return _ (viewer_for (position, view, NULL)->label);
}

const char *
nim_view_prompt (const NimPosition *position, NimView view)
{
  return _ (viewer_for (position, view, NULL)->prompt);
}

gboolean
nim_view_has_aids (const NimPosition *position, NimView view)
{
  return viewer_for (position, view, NULL)->describe_aids != NULL;
}

gboolean
nim_view_is_taught (NimView view, NimIdeas ideas)
{
  if (view == NIM_VIEW_GROUPS)
    return (ideas
            & (NIM_IDEA_GROUPS | NIM_IDEA_DIGITS | NIM_IDEA_PAIRS | NIM_IDEA_ROUNDS | NIM_IDEA_STRIP
               | NIM_IDEA_VALUES | NIM_IDEA_STAGES | NIM_IDEA_TEAMS | NIM_IDEA_DISGUISE
               | NIM_IDEA_QUEEN | NIM_IDEA_FIBONACCI))
           != 0;
  return view == NIM_VIEW_STONES || (ideas & NIM_IDEA_DIGITS);
}

static NimPosition *
preview (const NimScene *scene)
{
  return nim_move_exists (scene->spotlight.move)
             ? nim_move_apply (scene->position, scene->spotlight.move)
             : nim_position_ref (scene->position);
}

static double
banner_height (const NimScene *scene, double unit)
{
  const NimGameScreen *screen = scene->start->game->screen;
  return screen->banner_height ? screen->banner_height (scene, unit) : 0;
}

/* A projector does not scroll. First the space around the text gives way, and only then the text.
 */
static void
fit_to_projector (NimLayout *layout)
{
  layout->unit = ROOMY_UNIT * layout->em;
  while (layout->unit > 1
         && nim_scene_least_height (layout->scene, layout->width, layout->unit)
                > SQUEEZE * layout->height)
    layout->unit *= 0.99;
  layout->least_text = layout->unit >= TIGHT_UNIT * layout->em ? layout->em : 0.9 * layout->unit;
  layout->em = layout->unit;
}

NimPicture *
nim_scene_draw (const NimScene *scene, double width, double height, double em)
{
  g_autoptr (NimPosition) after = preview (scene);
  NimLayout layout = { nim_picture_new (), scene, after, width, height, em };
  double lines_of_text = MAX (2.2 * scene->start->n_heaps + 7, 20);

  layout.unit = MAX (MIN (width / 38, height / lines_of_text), 0.85 * em);
  if (scene->projected)
    fit_to_projector (&layout);
  layout.largest_pitch = MAX (MIN (width / 8, height / 4.6), 2.6 * em);
  nim_layout_measure_gutter (&layout);
  layout.banner = banner_height (scene, layout.unit);
  find_viewer (scene)->draw (&layout);
  if (layout.banner > 0)
    after->game->screen->draw_banner (&layout);
  return layout.picture;
}

double
nim_scene_least_height (const NimScene *scene, double width, double em)
{
  const NimViewer *viewer = find_viewer (scene);
  double for_rows = MAX ((1.9 * MIN (scene->start->n_heaps, NIM_MOST_ROWS) + 4.8) * em, 8 * em);

  /* Those views that are not rows of heaps say how much they need. */
  if (scene->start->game->keyword && !scene->start->game->is_track)
    for_rows = scene->in_sum ? 3 * em : 8 * em;
  else if (scene->in_sum)
    for_rows = (2.3 * scene->start->n_heaps + 0.6) * em;
  if (scene->inset && scene->start->game->keyword && !scene->start->game->is_track)
    return MIN (viewer->least_height (scene, width, 0.85 * em), 16 * em);
  if (scene->inset)
    return (scene->start->game->is_track ? 8 : MIN (1.4 * scene->start->n_heaps + 1.5, 11)) * em
           + banner_height (scene, em);
  return MAX (for_rows, viewer->least_height ? viewer->least_height (scene, width, em) : 0)
         + banner_height (scene, em);
}

char *
nim_scene_name_heap (const NimScene *scene, guint heap)
{
  NimHeapName name = nim_name_heap (scene->position, heap);

  if (nim_scene_hides_size (scene, heap))
    return g_strdup_printf (_ ("Heap %s"), name.text);
  return nim_phrase_heap (scene->position, heap);
}

char *
nim_scene_describe_heap (const NimScene *scene, guint heap)
{
  GString *text = g_string_new (NULL);

  if (nim_spotlight_covers (&scene->spotlight, heap))
    nim_text_add_sentence (text, _ ("This heap is covered."));
  if (find_viewer (scene)->describe_heap)
    find_viewer (scene)->describe_heap (text, scene, heap);
  return g_string_free_and_steal (text);
}

char *
nim_scene_describe_aids (const NimScene *scene)
{
  g_autoptr (NimPosition) after = preview (scene);
  GString *text = g_string_new (NULL);

  if (find_viewer (scene)->describe_aids && scene->spotlight.columns == NIM_ALL_COLUMNS
      && scene->spotlight.emphasis != NIM_HEAP_COVERED)
    find_viewer (scene)->describe_aids (text, scene, after);
  return g_string_free_and_steal (text);
}

char *
nim_scene_describe (const NimScene *scene)
{
  GString *text = g_string_new (NULL);
  NimScene unpreviewed = *scene;

  for (guint i = 0; i < scene->position->n_heaps; i++)
    {
      g_autofree char *name = nim_scene_name_heap (scene, i);
      g_autofree char *description = nim_scene_describe_heap (scene, i);
      g_string_append_printf (text, *description ? "%s. %s\n" : "%s.%s\n", name, description);
    }
  if (banner_height (scene, 1) > 0)
    scene->start->game->screen->describe_banner (text, scene);

  unpreviewed.spotlight.move = NIM_NO_MOVE;
  g_autofree char *aids = nim_scene_describe_aids (&unpreviewed);
  return g_strchomp (g_string_free_and_steal (g_string_append (text, aids)));
}

NimView
nim_view_for_look (NimView view, NimLook look)
{
  if (look == NIM_LOOK_ANY)
    return view;
  return look == NIM_LOOK_STONES ? NIM_VIEW_STONES : MAX (view, NIM_VIEW_GROUPS);
}

void
nim_scene_add_aids (NimScene *scene, NimIdeas ideas, gboolean all_columns)
{
  scene->names_nim_sum = (ideas & NIM_IDEA_NIM_SUM) != 0;
  /* A hint builds the aids up column by column, even where they were already on. */
  if (scene->spotlight.columns == 0 && all_columns)
    scene->spotlight.columns = NIM_ALL_COLUMNS;
  if (scene->workings.fills)
    scene->spotlight = (NimSpotlight){ .columns = NIM_NO_COLUMNS_YET,
                                       .n_marked = scene->workings.n_marked,
                                       .lights_next = TRUE };
  if (scene->workings.covers)
    {
      scene->spotlight.emphasis = NIM_HEAP_COVERED;
      scene->spotlight.heaps = 1ULL << scene->workings.covered_heap;
    }
}

void
nim_scene_add_history (NimScene *scene, const NimHistory *history)
{
  if (!scene->position->game->is_track || scene->position != nim_history_current (history))
    return;

  for (guint i = 0; i < nim_history_n_played (history); i++)
    {
      const NimPosition *before = nim_history_position (history, i);
      NimCount left = nim_history_position (history, i + 1)->heaps[0];

      memset (scene->passed_by + left, (int) nim_position_seat (before) + 1,
              before->heaps[0] - left);
    }
}

int
nim_projected_em (int width, int height)
{
  /* On a screen that is narrower than four to three, the width is what runs out. */
  return (int) ceil (MIN (height, 0.8 * width) / LINES_PER_SCREEN);
}
