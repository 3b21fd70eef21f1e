/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The chart of a game's values, under a line about their period. It works only while it is seen. */
#pragma once

#include <adwaita.h>

#include "position.h"

#define NIM_TYPE_PLOT_VIEW (nim_plot_view_get_type ())
G_DECLARE_FINAL_TYPE (NimPlotView, nim_plot_view, NIM, PLOT_VIEW, GtkBox)

void nim_plot_view_set_game (NimPlotView *self, const NimPosition *position);
