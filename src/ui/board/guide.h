/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An arrow that shows a newcomer where to click. It nudges a few times, and then rests. */
#pragma once

#include <adwaita.h>

#include "move.h"
#include "picture.h"

typedef struct NimGuide NimGuide;

NimGuide *nim_guide_new (GtkWidget *board);
void nim_guide_free (NimGuide *self);

void nim_guide_point_at (NimGuide *self, NimAction action);
void nim_guide_snapshot (const NimGuide *self, GtkSnapshot *snapshot, const NimPicture *picture,
                         double em);
