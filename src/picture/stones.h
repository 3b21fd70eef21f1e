/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paints stones, and whatever else a game is played with. */
#pragma once

#include <cairo.h>

#include "colours.h"

/* A pin, a coin or a queen. */
typedef struct NimFigurine
{
  void (*trace) (cairo_t *cr, NimRect box); /* its outline, as a path */

  /* On the table, clipped to that outline, over a coat of @colour: that of its ink, or its own
   * where it is plain. It may be NULL. */
  void (*decorate) (cairo_t *cr, NimRect box, NimColour colour);

  /* What has to be seen in plain ink too, as a path to stroke. It may be NULL. */
  void (*trace_mark) (cairo_t *cr, NimRect box);

  NimColour colour;
} NimFigurine;

/* Some stones are painted all together, and the rest one by one. */
gboolean nim_stone_is_in_crowd (const NimShape *stone, const NimPalette *palette);
void nim_paint_crowd (cairo_t *cr, const NimPicture *picture, const NimPalette *palette);
void nim_paint_stone (cairo_t *cr, const NimShape *stone, const NimPalette *palette);
