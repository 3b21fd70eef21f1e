/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "picture.h"

/* Somewhere to paint, which the caller destroys. GTK clears and sends every pixel of @area whenever
 * it is painted again, so it should be no larger than it must. */
static inline cairo_t *
nim_snapshot_canvas (GtkSnapshot *snapshot, NimRect area)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) area.x, (float) area.y, (float) area.width, (float) area.height);

  graphene_rect_round_extents (&bounds, &bounds);
  return gtk_snapshot_append_cairo (snapshot, &bounds);
}
