/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "screen.h"

/* The second has no aids, whose losing squares would be wrong under the misère ending. */
extern const NimViewer nim_viewer_queen, nim_viewer_misere_queen;
