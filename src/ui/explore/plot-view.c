/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "plot-view.h"

#include <glib/gi18n.h>

#include "advice.h"
#include "board/palette.h"
#include "invention.h"
#include "paint.h"
#include "signals.h"
#include "speech.h"
#include "value-plot.h"
#include "widgets.h"

#define LEAST_HEIGHT 150

struct _NimPlotView
{
  GtkBox parent_instance;

  NimPosition *game; /* on an empty row; NULL if it has no values to plot */
  NimValuePlot *plot;
  GCancellable *pending;

  GtkWidget *chart;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (NimPlotView, nim_plot_view, GTK_TYPE_BOX)

static void
plot_in_thread (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  GError *error = NULL;
  NimValuePlot *plot = nim_value_plot_new (game, cancellable, &error);

  if (plot)
    g_task_return_pointer (task, plot, (GDestroyNotify) nim_value_plot_free);
  else
    g_task_return_error (task, error);
}

static void
show_plot (NimPlotView *self, NimValuePlot *plot, const char *remark)
{
  g_autofree char *description = plot ? nim_value_plot_describe (plot) : g_strdup ("");

  g_clear_pointer (&self->plot, nim_value_plot_free);
  self->plot = plot;
  gtk_label_set_text (self->remark, remark);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_queue_draw (self->chart);
}

static void
plotted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  NimValuePlot *plot = g_task_propagate_pointer (G_TASK (result), &error);
  NimPlotView *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->pending);
  show_plot (self, plot, plot ? plot->remark : error->message);
  nim_widget_announce (self, gtk_label_get_text (self->remark));
}

/* The old chart goes at once: it is false of the new game. */
static void
replot (NimPlotView *self)
{
  nim_advice_cancel (&self->pending);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_plot (self, NULL,
             self->game ? _ ("Searching…")
                        : _ ("Tick what a move may do, to see the values of your game."));
  if (!self->game)
    return;

  self->pending = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->pending, plotted, self);
  g_task_set_task_data (task, nim_position_ref (self->game), (GDestroyNotify) nim_position_unref);
  g_task_run_in_thread (task, plot_in_thread);
}

void
nim_plot_view_set_game (NimPlotView *self, const NimPosition *position)
{
  g_autoptr (NimPosition) game = nim_invention_has_plot (position)
                                     ? nim_position_with_heaps (position, &(NimCount){ 0 }, 1)
                                     : NULL;

  if (game && self->game && nim_position_equal (game, self->game))
    return;
  nim_position_set (&self->game, game);
  replot (self);
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NimPlotView *self = data;
  GtkWidget *widget = GTK_WIDGET (area);

  if (!self->plot)
    return;

  NimPalette palette = nim_widget_palette (widget);
  g_autoptr (NimPicture) picture =
      nim_value_plot_draw (self->plot, width, height, nim_widget_em (widget));
  nim_paint (cr, picture, &palette, gtk_widget_get_pango_context (widget));
}

static void
nim_plot_view_dispose (GObject *object)
{
  NimPlotView *self = NIM_PLOT_VIEW (object);

  nim_advice_cancel (&self->pending);
  nim_position_set (&self->game, NULL);
  g_clear_pointer (&self->plot, nim_value_plot_free);
  G_OBJECT_CLASS (nim_plot_view_parent_class)->dispose (object);
}

static void
nim_plot_view_class_init (NimPlotViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_plot_view_dispose;
}

static void
nim_plot_view_init (NimPlotView *self)
{
  self->chart = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                              "vexpand", TRUE, "content-height", LEAST_HEIGHT, NULL);
  self->remark = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The value of each size"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->chart), draw_chart, self, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->remark), "heading");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->chart);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->remark));
  g_signal_connect_after (self, "map", G_CALLBACK (replot), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (replot), NULL);
  nim_connect (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self->chart);
}
