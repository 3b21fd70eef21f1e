/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The line over the heap that gives this move's limit, and the one that the chosen move sets. */
#pragma once

#include "layout.h"

double nim_limit_tags_height (const NimScene *scene, double unit);

/* The heap has been placed, under a header of that height. */
void nim_draw_limit_tags (NimLayout *layout);

/* A NimViewer's describe_heap. */
void nim_describe_limit (GString *text, const NimScene *scene, guint heap);
