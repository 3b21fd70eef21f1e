/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value of each size of heap in a game, as a chart. */
#pragma once

#include "picture.h"

typedef struct
{
  NimPeriod period; /* where one is proved */
  char *remark;     /* on the period, or the lack of one */
  guint n_values;
  NimCount values[];
} NimValuePlot;

/* Of the game of @position, under the normal ending. May take a second or two. */
NimValuePlot *nim_value_plot_new (const NimPosition *position, GCancellable *cancellable,
                                  GError **error);
void nim_value_plot_free (NimValuePlot *plot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimValuePlot, nim_value_plot_free)

NimPicture *nim_value_plot_draw (const NimValuePlot *plot, double width, double height, double em);

/* For a screen reader: the first values, and the remark. */
char *nim_value_plot_describe (const NimValuePlot *plot);
