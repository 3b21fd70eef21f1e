#include "scene.h"

#include <glib/gi18n.h>
#include <math.h>

#include "columns.h"
#include "layout.h"
#include "phrases.h"

const char *const nim_view_names[NIM_N_VIEWS + 1] = { "stones", "groups", "digits", NULL };

static const NimDrawView views[NIM_N_FAMILIES][NIM_N_VIEWS] = {
  [NIM_FAMILY_PLAIN] = { nim_draw_stones, nim_draw_columns, nim_draw_columns },
  [NIM_FAMILY_ROUNDS] = { nim_draw_stones, nim_draw_rounds, nim_draw_columns },
  [NIM_FAMILY_REMAINDERS] = { nim_draw_stones, nim_draw_columns, nim_draw_columns },
};

static NimDrawView
find_view (const NimScene *scene)
{
  if (scene->workings.has_bunches)
    return nim_draw_bunches;
  return views[nim_position_family (scene->position)][scene->view];
}

gboolean
nim_view_is_taught (NimView view, NimIdeas ideas)
{
  if (view == NIM_VIEW_GROUPS)
    return (ideas & (NIM_IDEA_GROUPS | NIM_IDEA_DIGITS | NIM_IDEA_PAIRS | NIM_IDEA_ROUNDS)) != 0;
  return view == NIM_VIEW_STONES || (ideas & NIM_IDEA_DIGITS);
}

guint
nim_bunch_size (guint stones)
{
  return (guint) __builtin_popcount (stones);
}

static NimPosition *
preview (const NimScene *scene)
{
  return scene->spotlight.move.take > 0 ? nim_move_apply (scene->position, scene->spotlight.move)
                                        : nim_position_ref (scene->position);
}

NimPicture *
nim_scene_draw (const NimScene *scene, double width, double height, double em)
{
  g_autoptr (NimPosition) after = preview (scene);
  NimLayout layout = nim_layout_begin (scene, after, width, height, em);

  find_view (scene) (&layout);
  return layout.picture;
}

double
nim_scene_least_height (const NimScene *scene, double width, double em)
{
  const double smallest_pitch = 6;
  double per_line = MAX (floor ((width - 6.5 * em) / (smallest_pitch * 1.08)), 10);
  double lines = ceil ((double) nim_position_largest_heap (scene->start) / per_line);
  double n_heaps = scene->start->n_heaps;
  double for_stones = scene->view == NIM_VIEW_STONES ? n_heaps * (lines + 0.7) * smallest_pitch : 0;
  double for_columns = (1.9 * n_heaps + 4.8) * em;
  double for_rounds = MIN (lines + 1, 4) * 4 * em;

  return MAX (for_stones + em, MAX (for_columns, for_rounds));
}

char *
nim_scene_name_heap (const NimScene *scene, guint heap)
{
  NimHeapName name = nim_heap_name (heap);

  if (scene->workings.hides_sizes)
    return g_strdup_printf (_ ("Heap %s"), name.text);
  return nim_phrase_heap (scene->position, heap);
}

G_GNUC_PRINTF (2, 3)
static void
add_sentence (GString *text, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

static void
describe_bunches (GString *text, const NimBunches *bunches)
{
  g_autoptr (GString) sum = g_string_new (NULL);

  for (guint i = 0; i < bunches->n_bunches; i++)
    g_string_append_printf (sum, i > 0 ? " + %u" : "%u", nim_bunch_size (bunches->stones[i]));
  if (sum->len > 0)
    /* Translators: %s is a group size, or a sum of them such as 4 + 1. */
    add_sentence (text, _ ("Groups: %s."), sum->str);
}

static void
describe_columns (GString *text, const NimScene *scene, guint heap)
{
  NimCount value = nim_heap_value (scene->position, heap);
  g_autofree char *groups = nim_phrase_groups (value);
  g_autofree char *marks = nim_phrase_groups (scene->workings.marks[heap]);

  if (scene->view == NIM_VIEW_DIGITS)
    for (NimCount size = nim_scene_top_column (scene); size > 0; size >>= 1)
      /* Translators: "4s" names the column that holds the groups of 4; then its digit, 0 or 1. */
      add_sentence (text, _ ("%llus: %d."), size, (value & size) != 0);
  else if (value > 0)
    add_sentence (text, _ ("Groups: %s."), groups);
  if (scene->workings.marks[heap])
    add_sentence (text, _ ("Marked: %s."), marks);
}

char *
nim_scene_describe_heap (const NimScene *scene, guint heap)
{
  const NimPosition *position = scene->position;
  NimCount rounds = nim_rounds (position->rules, position->heaps[heap]);
  NimDrawView view = find_view (scene);
  GString *text = g_string_new (NULL);

  if (scene->spotlight.emphasis == NIM_HEAP_COVERED && scene->spotlight.heap == heap)
    add_sentence (text, _ ("This heap is covered."));
  if (view == nim_draw_bunches)
    describe_bunches (text, &scene->workings.bunches);
  else if (view != nim_draw_stones && position->rules.max > 0)
    add_sentence (text,
                  ngettext ("%llu round of %llu, remainder %llu.",
                            "%llu rounds of %llu, remainder %llu.", rounds),
                  rounds, position->rules.max + 1, nim_heap_value (position, heap));
  if (view == nim_draw_columns)
    describe_columns (text, scene, heap);
  return g_string_free_and_steal (text);
}

static void
describe_totals (GString *text, const NimScene *scene)
{
  g_autoptr (NimPosition) after = preview (scene);
  NimColumns columns = nim_columns_tally (after);
  g_autofree char *leftovers = nim_phrase_leftovers (columns.nim_sum, FALSE);

  if (nim_position_counts_singles (after))
    add_sentence (text, _ ("Number of 1s: %u."), columns.n_singles);
  else
    add_sentence (text, "%s", leftovers);
}

char *
nim_scene_describe_aids (const NimScene *scene)
{
  GString *text = g_string_new (NULL);

  if (find_view (scene) == nim_draw_columns && scene->spotlight.columns == NIM_ALL_COLUMNS
      && scene->spotlight.emphasis != NIM_HEAP_COVERED)
    describe_totals (text, scene);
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

  unpreviewed.spotlight.move = NIM_NO_MOVE;
  g_autofree char *aids = nim_scene_describe_aids (&unpreviewed);
  return g_strchomp (g_string_free_and_steal (g_string_append (text, aids)));
}
