/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "screen.h"

/* The second is for the misère ending, where the mirror and the step do not hold. In the editor, a
 * hit that adds is an empty place: its index is the row, and its amount the column, from 1. */
extern const NimViewer nim_viewer_bar, nim_viewer_unaided_bar;
