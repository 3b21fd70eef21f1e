/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A crowded board has many small shapes that differ only in place. While they move, each sort is
 * painted once and then copied, to within an eighth of a pixel, which costs far less. */
#pragma once

#include <cairo.h>

#include "picture.h"

typedef void (*NimBrush) (cairo_t *cr, const NimShape *shape, gconstpointer data);

typedef struct NimStamps NimStamps;

/* For one frame, with @scale pixels to the unit. */
NimStamps *nim_stamps_new (double scale, NimBrush brush, gconstpointer data);
void nim_stamps_free (NimStamps *stamps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimStamps, nim_stamps_free)

void nim_stamps_paint (NimStamps *stamps, cairo_t *cr, const NimShape *shape);
