/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "map-view.h"

#include <glib/gi18n.h>

#include "advice.h"
#include "board/canvas.h"
#include "board/palette.h"
#include "map-image.h"
#include "screen.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

/* A strip has room for this many times a grid's side. */
#define STRIP_LENGTH 3

struct _NimMapView
{
  GtkWidget parent_instance;

  NimPosition *position;
  NimConjecture *conjecture;
  guint side;
  NimVerdictMap *verdicts;
  NimMap map;
  NimPicture *picture; /* as last painted */
  GCancellable *pending;
  GtkWidget *status;
};

typedef struct
{
  NimPosition *position;
  NimConjecture *conjecture;
  guint side;
} Order;

static guint edited_signal;

G_DEFINE_FINAL_TYPE (NimMapView, nim_map_view, GTK_TYPE_WIDGET)

static void
show_cursor (NimMapView *self)
{
  g_autofree char *text = nim_map_describe_cell (&self->map, self->map.cursor);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  if (gtk_widget_has_focus (GTK_WIDGET (self)))
    nim_widget_announce (self, text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
free_order (gpointer data)
{
  Order *order = data;

  nim_position_unref (order->position);
  g_clear_pointer (&order->conjecture, nim_conjecture_unref);
  g_free (order);
}

static void
survey_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  GError *error = NULL;
  NimVerdictMap *verdicts =
      nim_verdict_map_new (order->position, order->side, order->conjecture, cancellable, &error);

  if (verdicts)
    g_task_return_pointer (task, verdicts, (GDestroyNotify) nim_verdict_map_free);
  else
    g_task_return_error (task, error);
}

static void
surveyed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  NimVerdictMap *verdicts = g_task_propagate_pointer (G_TASK (result), &error);
  NimMapView *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->pending);
  gtk_label_set_text (GTK_LABEL (self->status), error ? error->message : "");
  gtk_widget_set_visible (self->status, error != NULL);
  self->map.verdicts = self->verdicts = verdicts;
  if (verdicts && nim_verdict_map_find (verdicts, self->position, &self->map.cursor))
    show_cursor (self);
}

/* The old map goes at once: it may be false of the new game. */
static void
survey (NimMapView *self)
{
  nim_advice_cancel (&self->pending);
  g_clear_pointer (&self->verdicts, nim_verdict_map_free);
  g_clear_pointer (&self->picture, nim_picture_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!self->position || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  Order order = { nim_position_ref (self->position),
                  self->conjecture ? nim_conjecture_ref (self->conjecture) : NULL,
                  self->side * (self->position->n_heaps == 1 ? STRIP_LENGTH : 1) };

  self->pending = g_cancellable_new ();
  gtk_label_set_text (GTK_LABEL (self->status), _ ("Searching…"));
  gtk_widget_set_visible (self->status, nim_traits (self->position).searched);

  g_autoptr (GTask) task = g_task_new (NULL, self->pending, surveyed, self);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), free_order);
  g_task_run_in_thread (task, survey_in_thread);
}

void
nim_map_view_set_position (NimMapView *self, const NimPosition *position)
{
  nim_position_set (&self->position, position);
  if (self->verdicts && nim_verdict_map_find (self->verdicts, position, &self->map.cursor))
    show_cursor (self);
  else
    survey (self);
}

void
nim_map_view_set_shape (NimMapView *self, guint side, guint per_row)
{
  gboolean resized = side != self->side;

  self->side = side;
  self->map.per_row = per_row;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (resized)
    survey (self);
}

void
nim_map_view_set_conjecture (NimMapView *self, const NimConjecture *conjecture)
{
  if (conjecture == self->conjecture)
    return;

  g_clear_pointer (&self->conjecture, nim_conjecture_unref);
  self->conjecture = conjecture ? nim_conjecture_ref (conjecture) : NULL;
  self->map.has_conjecture = conjecture != NULL;
  survey (self);
}

NimImage *
nim_map_view_to_image (NimMapView *self)
{
  return self->verdicts ? nim_map_to_image (&self->map) : NULL;
}

static void
nim_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimMapView *self = NIM_MAP_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  GTK_WIDGET_CLASS (nim_map_view_parent_class)->snapshot (widget, snapshot);
  if (!self->verdicts)
    return;

  NimPalette palette = nim_widget_palette (widget);
  cairo_t *cr = nim_snapshot_canvas (snapshot, (NimRect){ 0, 0, width, height });

  g_clear_pointer (&self->picture, nim_picture_free);
  self->picture = nim_map_draw (&self->map, width, height, nim_widget_em (widget));
  nim_paint (cr, self->picture, &palette, gtk_widget_get_pango_context (widget));
  cairo_destroy (cr);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = (int) (10 * nim_widget_em (widget));
  *natural = 2 * *minimum;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *status = NIM_MAP_VIEW (widget)->status;

  if (gtk_widget_should_layout (status))
    gtk_widget_allocate (status, width,
                         MAX (height, nim_widget_least (status, GTK_ORIENTATION_VERTICAL, width)),
                         -1, NULL);
}

static void
released (NimMapView *self, int n_presses, double x, double y)
{
  const NimHit *hit = self->picture ? nim_picture_hit_at (self->picture, x, y) : NULL;
  g_autoptr (NimPosition) position =
      hit ? nim_verdict_map_position (self->verdicts, (guint) hit->amount) : NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (position && nim_position_check_fits_board (position, NULL))
    g_signal_emit (self, edited_signal, 0, position);
}

static gboolean
key_pressed (NimMapView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gboolean sideways = keyval == GDK_KEY_Left || keyval == GDK_KEY_Right;

  if ((!sideways && keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || (modifiers & GDK_ALT_MASK))
    return FALSE;

  const NimPosition *now = self->position;
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };
  guint heap = !sideways && now->n_heaps > 1;
  NimCount stride = sideways || heap == 1 ? 1 : self->map.per_row;
  guint onwards = now->game->screen->rises ? GDK_KEY_Up : GDK_KEY_Down;
  gboolean larger = (keyval == GDK_KEY_Right || keyval == onwards) == !now->game->is_track;

  memcpy (heaps, now->heaps, now->n_heaps * sizeof *heaps);
  if (larger ? now->game->is_track && heaps[0] + stride > nim_traits (now).room
             : heaps[heap] < stride)
    return TRUE;
  heaps[heap] += larger ? stride : -stride;

  g_autoptr (NimPosition) next = nim_position_with_heaps (now, heaps, now->n_heaps);
  if (nim_position_has_heaps (next, heaps, now->n_heaps)
      && nim_position_check_fits_board (next, NULL))
    g_signal_emit (self, edited_signal, 0, next);
  return TRUE;
}

static void
nim_map_view_dispose (GObject *object)
{
  NimMapView *self = NIM_MAP_VIEW (object);

  nim_position_set (&self->position, NULL);
  survey (self);
  g_clear_pointer (&self->conjecture, nim_conjecture_unref);
  g_clear_pointer (&self->status, gtk_widget_unparent);
  G_OBJECT_CLASS (nim_map_view_parent_class)->dispose (object);
}

static void
nim_map_view_class_init (NimMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_map_view_dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->snapshot = nim_map_view_snapshot;
  edited_signal = nim_signal_new (klass, "edited", G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nim_map_view_init (NimMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->status = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "visible", FALSE, NULL);
  gtk_widget_set_parent (self->status, widget);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, keys);

  /* It works only while it is seen. */
  g_signal_connect_after (self, "map", G_CALLBACK (survey), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (survey), NULL);
  nim_connect (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}
