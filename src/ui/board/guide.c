/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "guide.h"

#include "canvas.h"

#define NUDGE_MS 520
#define N_NUDGES 4

struct NimGuide
{
  AdwAnimation *nudging;
  NimAction action;
};

static void
ticked (double value, gpointer board)
{
  gtk_widget_queue_draw (board);
}

static void
nudge (GtkWidget *board, NimGuide *self)
{
  if (self->action.take > 0)
    adw_animation_play (self->nudging);
}

NimGuide *
nim_guide_new (GtkWidget *board)
{
  NimGuide *self = g_new0 (NimGuide, 1);

  self->nudging = adw_timed_animation_new (board, 0, 1, NUDGE_MS,
                                           adw_callback_animation_target_new (ticked, board, NULL));
  g_object_set (self->nudging, "alternate", TRUE, "repeat-count", 2 * N_NUDGES, "easing",
                ADW_EASE_IN_OUT_SINE, NULL);
  g_signal_connect_after (board, "map", G_CALLBACK (nudge), self);
  return self;
}

void
nim_guide_free (NimGuide *self)
{
  g_object_unref (self->nudging);
  g_free (self);
}

void
nim_guide_point_at (NimGuide *self, NimAction action)
{
  if (action.heap == self->action.heap && action.take == self->action.take)
    return;
  self->action = action;
  adw_animation_reset (self->nudging);
  nudge (NULL, self);
}

void
nim_guide_snapshot (const NimGuide *self, GtkSnapshot *snapshot, const NimPicture *picture,
                    double em)
{
  static const double outline[][2] = { { 0, 0 },       { 0, 1.42 },    { 0.34, 1.12 },
                                       { 0.58, 1.66 }, { 0.84, 1.54 }, { 0.6, 1.02 },
                                       { 1.04, 1 } };

  for (guint i = 0; i < picture->hits->len && self->action.take > 0; i++)
    {
      const NimHit *hit = nim_picture_hit (picture, i);
      double away = 0.7 * em * adw_animation_get_value (self->nudging);

      if (hit->heap != self->action.heap || hit->amount != self->action.take
          || hit->outline.width <= 0)
        continue;

      double x = nim_rect_centre_x (hit->outline) + 0.5 * away;
      double y = nim_rect_centre_y (hit->outline) + away;
      cairo_t *cr = nim_snapshot_canvas (snapshot, (NimRect){ x - em, y - em, 4 * em, 5 * em });

      for (guint corner = 0; corner < G_N_ELEMENTS (outline); corner++)
        cairo_line_to (cr, x + 2.2 * em * outline[corner][0], y + 2.2 * em * outline[corner][1]);
      cairo_close_path (cr);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_set_line_width (cr, 0.35 * em);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_stroke_preserve (cr);
      cairo_set_source_rgb (cr, 0.14, 0.12, 0.19);
      cairo_fill (cr);
      cairo_destroy (cr);
    }
}
