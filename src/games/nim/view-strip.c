/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of amounts: a tile for each size that a heap can have. One heap has a W or an L under each;
 * several have the strip of values above their columns. */

#include <glib/gi18n.h>

#include "columns.h"
#include "tiles.h"
#include "viewers.h"

#define LEGIBLE_PITCH 1.8
#define LEGEND_HEIGHT 3.2
#define MOST_TILES_WITH_STONES 45
#define STONE_HEIGHT 0.62
#define MARK_HEIGHT 0.62

static NimPeriod
period_of (const NimScene *scene)
{
  const NimRules *rules = nim_rules_of (scene->position);

  return nim_position_family (scene->position) == NIM_FAMILY_STRIP
             ? nim_amounts_period_of_marks (rules->amounts, scene->position->misere)
             : nim_amounts_period (rules->amounts);
}

static char *
phrase_period (const NimScene *scene)
{
  NimPeriod period = period_of (scene);

  if (period.length == 0)
    return NULL;
  if (period.start == 0)
    return g_strdup_printf (_ ("Repeats every %llu"), period.length);
  return g_strdup_printf (_ ("Repeats every %llu, from %llu on"), period.length, period.start);
}

static void
light_last_mark (NimLayout *layout, const NimTiles *tiles)
{
  NimSpotlight spotlight = layout->scene->spotlight;

  NimCount lit = spotlight.n_marked - !spotlight.lights_next;

  if (spotlight.columns == NIM_NO_COLUMNS_YET && lit < tiles->count)
    nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_EMPHASIS, 0, 0, 1),
                    NIM_INK_CHOSEN, nim_tiles_cell (tiles, (guint) lit));
}

static double
stone_height (const NimScene *scene)
{
  return scene->start->heaps[0] < MOST_TILES_WITH_STONES ? STONE_HEIGHT : 0;
}

/* Stone n lies over tile n, so that the tile says how many are left up to there. */
static void
draw_stone (NimLayout *layout, NimRect cell, NimCount number)
{
  double height = stone_height (layout->scene);
  double width = STONE_HEIGHT * cell.width;
  NimRect place = nim_rect_around (nim_rect_centre_x (cell), cell.y + 0.52 * width, width, width);

  nim_layout_add_stone (layout, nim_shape_name (NIM_ROLE_ROW_STONE, 0, 0, number - 1),
                        number > layout->after->heaps[0] ? NIM_INK_CHOSEN : NIM_INK_PLAIN, place)
      ->opacity = height > 0;
  if (height > 0)
    nim_layout_add_hit (layout, (NimHit){ { cell.x, cell.y, cell.width, width },
                                          place,
                                          0,
                                          layout->scene->position->heaps[0] - number + 1,
                                          .trails = TRUE });
}

static gboolean
is_in_reach (NimAmounts amounts, NimCount size, NimCount left)
{
  return left < size && size - left <= nim_amounts_spare (amounts, size)
         && nim_amounts_allow (amounts, size - left);
}

static void
draw_size (NimLayout *layout, NimRect cell, NimCount number)
{
  const NimPosition *position = layout->scene->position;
  const NimSpotlight *spotlight = &layout->scene->spotlight;
  /* While the strip is filled in, the tiles in reach are those of the size that is asked about. */
  NimCount size = spotlight->lights_next ? spotlight->n_marked : position->heaps[0];
  NimRect place = { cell.x, cell.y + stone_height (layout->scene) * cell.width, cell.width,
                    cell.width };
  gboolean marked = nim_layout_marks (layout, number);
  gboolean loses = marked && nim_lone_heap_loses (position, number);
  gboolean chosen = number == layout->after->heaps[0] && number < size;
  g_autofree char *text = g_strdup_printf ("%llu", number);
  NimTileStyle style = {
    .ink = chosen  ? NIM_INK_CHOSEN
           : loses ? NIM_INK_KEY
                   : NIM_INK_PLAIN,
    .round = loses,
    .filled = number == size || chosen,
    .faint = number != size && !is_in_reach (nim_amounts_of (position), size, number),
  };
  NimRect outline = nim_draw_tile (layout, place, number, style, text);

  if (number < size)
    nim_add_tile_hit (layout, place, outline, size - number);
  if (number > 0 && number <= position->heaps[0])
    draw_stone (layout, cell, number);
  if (marked)
    nim_layout_add_text (
        layout, nim_shape_name (NIM_ROLE_TOTAL, 0, number, 1), loses ? NIM_INK_KEY : NIM_INK_DIM,
        (NimRect){ place.x, place.y + 0.96 * place.height, place.width, 0.5 * place.height },
        0.42 * place.width, "%s",
        /* Translators: one letter each, for "the player to move loses" and "wins". The hints use
           the same two. */
        loses ? C_ ("mark", "L") : C_ ("mark", "W"));
}

static void
draw (NimLayout *layout)
{
  const NimScene *scene = layout->scene;
  double footer = LEGEND_HEIGHT * layout->unit;
  NimTiles tiles = { (guint) scene->start->heaps[0] + 1, stone_height (scene) + 1 + MARK_HEIGHT,
                     0.8 * layout->largest_pitch };
  g_autofree char *period = phrase_period (scene);

  /* Rows as long as the period would give away the marks that are being asked for. */
  guint step = scene->workings.fills ? tiles.count : period ? (guint) period_of (scene).length : 10;

  nim_tiles_fit (&tiles, step, layout->room, nim_layout_row_room (layout, 0, footer),
                 LEGIBLE_PITCH * layout->em);
  nim_layout_place (layout, tiles.bounds.width, tiles.bounds.height, 0, footer);
  tiles.bounds.x = layout->content.x;
  tiles.bounds.y = layout->content.y;

  for (guint i = 0; i < tiles.count; i++)
    draw_size (layout, nim_tiles_cell (&tiles, i), i);
  light_last_mark (layout, &tiles);

  double top = layout->content.y + layout->content.height + 0.2 * layout->unit;
  if (scene->spotlight.columns)
    nim_layout_add_legend (layout, top, NIM_INK_DIM,
                           _ ("W: whoever moves next can win. L: they lose."));
  if (period && scene->spotlight.columns == NIM_ALL_COLUMNS)
    nim_layout_add_legend (layout, top + 1.4 * layout->unit, NIM_INK_KEY, period);
}

static double
least_height (const NimScene *scene, double width, double em)
{
  return nim_tiles_least_height ((guint) scene->start->heaps[0] + 1,
                                 stone_height (scene) + 1 + MARK_HEIGHT, LEGIBLE_PITCH * em,
                                 0.8 * width - 2 * em)
         + (LEGEND_HEIGHT + 1) * em;
}

static void
describe_aids (GString *text, const NimScene *scene, const NimPosition *after)
{
  NimCount size = after->heaps[0];
  gboolean loses = nim_lone_heap_loses (after, size);

  if (size == scene->position->heaps[0])
    nim_text_add_sentence (text,
                           loses ? _ ("%llu is an L: the player to move loses.")
                                 : _ ("%llu is a W: the player to move wins."),
                           size);
  else
    nim_text_add_sentence (text,
                           loses ? _ ("That leaves %llu, which is an L for the next player.")
                                 : _ ("That leaves %llu, which is a W for the next player."),
                           size);
}

const NimViewer nim_viewer_strip = {
  /* Translators: a view: a row of tiles, one for each number of stones. */
  N_ ("Strip"), N_ ("Click the tile to land on, or type how many to take."),
  draw,         least_height,
  NULL,         describe_aids,
};

/* The strip of values. */

#define VALUE_ASPECT 2.3
#define VALUES_LEGEND_HEIGHT 1.7
#define LEAST_VALUES 24

/* Two turns of the period say all there is to say. */
static guint
count_values (const NimScene *scene)
{
  NimPeriod period = period_of (scene);
  NimCount all = nim_position_largest_heap (scene->start) + 1;

  return (guint) (period.length > 0
                      ? MIN (all, MAX (period.start + 2 * period.length, LEAST_VALUES))
                      : all);
}

static double
largest_value_tile (const NimScene *scene)
{
  return scene->projected ? 2.1 : 2.9;
}

double
nim_values_strip_height (const NimScene *scene, double width, double unit)
{
  double pitch =
      CLAMP ((width - unit) / count_values (scene), 1.6 * unit, largest_value_tile (scene) * unit);

  return nim_tiles_least_height (count_values (scene), VALUE_ASPECT, pitch, width - 0.99 * unit)
         + VALUES_LEGEND_HEIGHT * unit;
}

static void
draw_value (NimLayout *layout, NimRect cell, NimCount size)
{
  const NimPosition *after = layout->after;
  gboolean known = nim_layout_knows_value (layout, size);
  g_autofree char *value =
      known ? g_strdup_printf ("%llu", nim_value (after, size)) : g_strdup ("");
  g_autoptr (GString) names = g_string_new (NULL);
  NimRect above = { cell.x, cell.y, cell.width, 0.5 * cell.width };
  NimRect below = { cell.x, cell.y + 1.48 * cell.width, cell.width, 0.5 * cell.width };
  gboolean chosen = FALSE;

  for (guint heap = 0; heap < after->n_heaps; heap++)
    if (after->heaps[heap] == size)
      {
        NimHeapName name = nim_heap_name (heap);

        g_string_append (names, name.text);
        chosen |= size != layout->scene->position->heaps[heap];
      }

  NimTileStyle style = { chosen ? NIM_INK_CHOSEN : NIM_INK_PLAIN, .filled = names->len > 0 };
  nim_draw_tile (layout, (NimRect){ cell.x, cell.y + above.height, cell.width, cell.width }, size,
                 style, value);
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_HEADING, 0, size, 1), NIM_INK_DIM, above,
                       0.4 * cell.width, "%llu", size)
      ->bold = FALSE;
  if (names->len > 0)
    nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_TOTAL, 0, size, 1), style.ink, below,
                         0.42 * cell.width, "%s", names->str);
}

void
nim_draw_values_strip (NimLayout *layout, double height)
{
  const NimScene *scene = layout->scene;
  double legend = VALUES_LEGEND_HEIGHT * layout->unit;
  double top = layout->banner_bottom - height;
  NimTiles tiles = { count_values (scene), VALUE_ASPECT,
                     largest_value_tile (scene) * layout->unit };
  NimPeriod period = period_of (scene);
  g_autofree char *repeats =
      nim_layout_knows_value (layout, NIM_BOARD_MAX_STONES + 1) ? phrase_period (scene) : NULL;
  const char *title = _ ("The value of each size");
  g_autofree char *heading = repeats ? g_strjoin (" · ", title, repeats, NULL) : g_strdup (title);

  nim_tiles_fit (&tiles, period.length > 0 ? (guint) period.length : 10,
                 layout->width - layout->unit, height - legend, 1.55 * layout->unit);
  tiles.bounds.x = (layout->width - tiles.bounds.width) / 2;
  tiles.bounds.y = top + legend;

  nim_layout_add_legend (layout, top, NIM_INK_DIM, heading);
  for (guint i = 0; i < tiles.count; i++)
    draw_value (layout, nim_tiles_cell (&tiles, i), i);
  light_last_mark (layout, &tiles);
}
