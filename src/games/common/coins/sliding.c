/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sliding.h"

#include "coins.h"
#include "mint.h"

/* In pitches. */
#define THICKNESS 0.15
#define TALLEST_PILE 0.4

#define MOST_LETTERS 3 /* over a pile */
#define GHOST_OPACITY 0.25

/* The coins that are drawn on one square, from the bottom up. */
typedef struct
{
  NimCount square;
  guint count;
  guint coins[NIM_MOST_COINS];
} Pile;

static NimAction
chosen_action (const NimLayout *layout)
{
  return layout->scene->spotlight.move.actions[0];
}

static gboolean
is_chosen (const NimLayout *layout, guint coin)
{
  return chosen_action (layout).take > 0 && chosen_action (layout).heap == coin;
}

static Pile
gather (const NimLayout *layout, NimCount square)
{
  const NimPosition *position = layout->scene->position;
  guint mover = chosen_action (layout).heap;
  Pile pile = { square };

  for (guint coin = 0; coin < MIN (position->n_heaps, NIM_MOST_COINS); coin++)
    if (position->heaps[coin] == square)
      pile.coins[pile.count++] = coin;
  if (is_chosen (layout, mover) && layout->after->heaps[mover] == square)
    pile.coins[pile.count++] = mover;
  return pile;
}

/* The chosen coin if it can go to @square, or else the nearest that can; or NIM_NO_HEAP. */
static guint
find_mover (const NimLayout *layout, NimCount square)
{
  const NimPosition *position = layout->scene->position;
  guint coins[] = { chosen_action (layout).take > 0 ? chosen_action (layout).heap : NIM_NO_HEAP,
                    nim_coin_beyond (position, square) };

  for (guint i = 0; i < G_N_ELEMENTS (coins); i++)
    if (coins[i] != NIM_NO_HEAP && position->heaps[coins[i]] > square
        && position->heaps[coins[i]] - square <= nim_coin_leeway (position, coins[i]))
      return coins[i];
  return NIM_NO_HEAP;
}

static void
label_pile (NimLayout *layout, const NimStrip *strip, const Pile *pile)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  NimInk ink = NIM_INK_PLAIN;
  guint count = 0, first = 0;

  for (guint i = 0; i < pile->count; i++)
    {
      guint coin = pile->coins[i];

      if (layout->after->heaps[coin] != pile->square)
        continue;
      if (count++ == 0)
        first = coin;
      if (count <= MOST_LETTERS)
        g_string_append_printf (letters, "%s%s", count > 1 ? "\u2009" : "",
                                nim_name_heap (layout->scene->position, coin).text);
      if (is_chosen (layout, coin))
        ink = NIM_INK_CHOSEN;
    }
  if (count > MOST_LETTERS)
    g_string_printf (letters, "×%u", count);
  if (count > 0)
    nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_LETTER, 0, first, 1), ink,
                         nim_strip_letter_box (layout, strip, pile->square), layout->unit, "%s",
                         letters->str);
}

static void
draw_coin (NimLayout *layout, NimCount square, guint coin, NimRect box)
{
  if (layout->after->heaps[coin] == square)
    nim_layout_add_figurine (layout, &nim_plain_coin, coin,
                             is_chosen (layout, coin) ? NIM_INK_CHOSEN : NIM_INK_PLAIN, box);
  else
    nim_layout_add_figurine (layout, &nim_plain_coin, NIM_MOST_COINS + coin, NIM_INK_PLAIN, box)
        ->opacity = GHOST_OPACITY;
}

/* A coin is clicked where it shows: the top one's face, and the edge of any other. */
static void
draw_pile (NimLayout *layout, const NimStrip *strip, const Pile *pile, gboolean is_choosable)
{
  double rise = MIN (THICKNESS, TALLEST_PILE / MAX (pile->count - 1, 1)) * strip->pitch;
  NimRect bottom = nim_strip_coin (strip, pile->square);

  for (guint i = 0; i < pile->count; i++)
    {
      NimRect box = { bottom.x, bottom.y - i * rise, bottom.width, bottom.height };
      NimCount way = layout->scene->position->heaps[pile->coins[i]] - pile->square;
      NimHit hit = { box, box, pile->coins[i], MAX (way, 1), (guint) pile->square };

      draw_coin (layout, pile->square, pile->coins[i], box);
      if (i + 1 < pile->count)
        hit.area = (NimRect){ box.x, box.y + box.height - rise, box.width, rise };
      if (is_choosable)
        nim_layout_add_hit (layout, hit);
    }
}

/* A dot shows that the chosen coin could land here. Over a pile it has a hit of its own. */
static void
draw_landing (NimLayout *layout, const NimStrip *strip, const Pile *pile)
{
  guint mover = chosen_action (layout).heap;
  NimRect room = nim_strip_coin (strip, pile->square);
  double size = 0.15 * strip->pitch;

  if (pile->count > 0)
    {
      room.y = nim_strip_square (strip, pile->square).y + 0.1 * strip->pitch;
      room.height = 0.36 * strip->pitch;
      nim_layout_add_hit (layout, (NimHit){ room, room, mover,
                                            layout->scene->position->heaps[mover] - pile->square });
    }
  if (layout->scene->on_screen && !layout->scene->spotlight.by_rival)
    nim_layout_add (
        layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_TRACE, 0, pile->square, 0),
        NIM_INK_CHOSEN,
        nim_rect_around (nim_rect_centre_x (room), nim_rect_centre_y (room), size, size))
        ->corner = size / 2;
}

static void
draw_square (NimLayout *layout, const NimStrip *strip, NimCount square)
{
  const NimScene *scene = layout->scene;
  Pile pile = gather (layout, square);
  guint mover = scene->workings.editable ? NIM_NO_HEAP : find_mover (layout, square);
  gboolean is_open = is_chosen (layout, mover);
  gboolean is_target = is_open && layout->after->heaps[mover] == square;
  gboolean is_lit = FALSE;

  for (guint i = 0; i < pile.count; i++)
    is_lit |= (scene->spotlight.heaps >> pile.coins[i] & 1) != 0;
  nim_strip_draw_square (layout, strip, square, is_target || is_lit ? NIM_INK_CHOSEN : NIM_INK_DIM);

  if (mover != NIM_NO_HEAP)
    nim_strip_add_hit (layout, strip, square,
                       (NimHit){ .heap = mover, .amount = scene->position->heaps[mover] - square });
  else if (scene->workings.editable && pile.count == 0)
    nim_strip_add_hit (layout, strip, square, (NimHit){ .adds = TRUE });
  else if (pile.count > 0)
    nim_strip_add_hit (layout, strip, square,
                       (NimHit){ .heap = pile.coins[pile.count - 1], .amount = 1 });

  /* Coins on square 0 cannot move, so a click on them is meant for the square. */
  draw_pile (layout, strip, &pile, square > 0 || mover == NIM_NO_HEAP);
  label_pile (layout, strip, &pile);
  if (is_open && !is_target)
    draw_landing (layout, strip, &pile);
}

void
nim_draw_sliding_coins (NimLayout *layout, const NimStrip *strip)
{
  const NimPosition *position = layout->scene->position;
  NimRect wall = nim_strip_square (strip, 0);

  wall.width = MIN (0.12 * strip->pitch, 0.5 * layout->unit);
  wall.x -= 1.3 * wall.width;
  nim_layout_add (layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_SLOT, 0, 0, 1), NIM_INK_PLAIN,
                  wall)
      ->corner = wall.width / 2;
  for (NimCount square = 0; square <= strip->last; square++)
    draw_square (layout, strip, square);
  for (guint coin = 0; coin < position->n_heaps; coin++)
    layout->picture->rows[coin] = nim_strip_square (strip, position->heaps[coin]);
}
