/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The picture for twins: each pair of rows in one colour, and the mirror that lies between them. */
#pragma once

#include "common/splitting/alley.h"

/* Whether the scene is that of a hint about twins. They then stand in place of the values. */
gboolean nim_scene_shows_mirror (const NimScene *scene);

void nim_draw_mirror (NimLayout *layout, const NimAlley *alley);
void nim_describe_twins (GString *text, const NimPosition *position);
