/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "limit-tags.h"

#include <glib/gi18n.h>

#include "fibonacci.h"

#define TAG_WIDTH 9.5 /* in the size of its text */

static double
text_size (const NimScene *scene, double unit)
{
  return scene->in_sum ? unit : 1.15 * unit;
}

double
nim_limit_tags_height (const NimScene *scene, double unit)
{
  return (scene->in_sum ? 1.7 : 2.1) * text_size (scene, unit);
}

static NimShape *
add_tag (NimLayout *layout, guint index, guint count, NimInk ink, const char *text)
{
  double size = text_size (layout->scene, layout->unit);
  double height = nim_limit_tags_height (layout->scene, layout->unit);
  double width = MIN (TAG_WIDTH * size, (layout->width - size) / count);
  NimRect box = nim_rect_around ((layout->width + (2.0 * index + 1 - count) * width) / 2,
                                 layout->content.y - height / 2, width - size, 1.5 * size);

  return nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_CAPTION, 0, index, 0), ink, box,
                              size, "%s", text);
}

void
nim_draw_limit_tags (NimLayout *layout)
{
  const NimPosition *position = layout->scene->position;
  gboolean has_next = layout->after != position && layout->after->heaps[0] > 0;
  /* Translators: the most stones that this move may take. */
  g_autofree char *now = g_strdup_printf (_ ("Limit: %llu"), nim_fibonacci_limit (position));
  g_autofree char *next =
      /* Translators: the most stones that the move after this one may take. */
      g_strdup_printf (_ ("Next limit: %llu"), nim_fibonacci_limit (layout->after));

  if (position->heaps[0] > 0)
    add_tag (layout, 0, has_next ? 2 : 1, has_next ? NIM_INK_DIM : NIM_INK_PLAIN, now)->bold =
        !has_next;
  if (has_next)
    add_tag (layout, 1, 2, NIM_INK_CHOSEN, next)->tagged = TRUE;
}

void
nim_describe_limit (GString *text, const NimScene *scene, guint heap)
{
  if (scene->position->heaps[0] > 0)
    nim_text_add_sentence (text, _ ("The limit is %llu."), nim_fibonacci_limit (scene->position));
}
