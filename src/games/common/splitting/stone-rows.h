/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rows of stones, for the octal games and Grundy's game. */
#pragma once

#include <glib/gi18n.h>

#include "screen.h"

/* A NimGameScreen's viewer. */
const NimViewer *nim_stone_rows_viewer (const NimPosition *position, NimView view,
                                        const NimWorkings *workings);

/* Its captions. */
#define NIM_STONE_ROWS_CAPTIONS                                                                    \
  {                                                                                                \
    N_ ("The Last Move"), N_ ("Change row %s:"),                                                   \
        N_ ("Click stones to take them away, or click a + on the board to add more."),             \
        N_ ("Each tile is a size of heap. Change the row width until the circles line up."),       \
        N_ ("n is the number of stones."), N_ ("Add Row"), N_ ("Remove Row"),                      \
  }
