/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "screen.h"

extern const NimViewer nim_viewer_turtles;
