/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "confetti.h"

#include <math.h>

#include "canvas.h"
#include "palette.h"
#include "sound.h"

#define N_STONES 30
#define FLIGHT_MS 1700

struct _NimConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *flight;
};

G_DEFINE_FINAL_TYPE (NimConfetti, nim_confetti, GTK_TYPE_WIDGET)

void
nim_confetti_throw (NimConfetti *self)
{
  nim_sound_play (NIM_SOUND_WIN);
  adw_animation_play (self->flight);
}

static void
nim_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AdwAnimation *flight = NIM_CONFETTI (widget)->flight;
  double time = adw_animation_get_value (flight);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);

  if (adw_animation_get_state (flight) != ADW_ANIMATION_PLAYING)
    return;

  NimPalette palette = nim_widget_table_palette (widget);
  g_autoptr (NimPicture) picture = nim_picture_new ();

  for (guint i = 0; i < N_STONES; i++)
    {
      /* Steps of the golden ratio spread the speeds evenly, with no two neighbours alike. */
      double luck = fmod (i * 0.618, 1);
      double side = MIN (width, height) * (0.035 + 0.025 * fmod (i * 0.382, 1));
      NimShape stone = {
        NIM_SHAPE_STONE,
        .box =
            nim_rect_around (width * (0.5 + 1.2 * time * ((i + 0.5) / N_STONES - 0.5)),
                             height * (0.55 - (1.1 + luck) * time + 2.1 * time * time), side, side),
        .opacity = MIN (4 * (1 - time), 1),
        .hue = (guint8) (i % 4 + 1),
      };
      g_array_append_val (picture->shapes, stone);
    }

  cairo_t *cr = nim_snapshot_canvas (snapshot, nim_picture_extent (picture));
  palette.in_motion = TRUE;
  nim_paint (cr, picture, &palette, gtk_widget_get_pango_context (widget));
  cairo_destroy (cr);
}

static void
ticked (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
nim_confetti_dispose (GObject *object)
{
  g_clear_object (&NIM_CONFETTI (object)->flight);
  G_OBJECT_CLASS (nim_confetti_parent_class)->dispose (object);
}

static void
nim_confetti_class_init (NimConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = nim_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nim_confetti_init (NimConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  self->flight = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FLIGHT_MS,
                                          adw_callback_animation_target_new (ticked, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->flight), ADW_LINEAR);
}
