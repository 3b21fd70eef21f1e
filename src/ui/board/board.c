/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "board.h"

#include <glib/gi18n.h>
#include <math.h>

#include "blend.h"
#include "canvas.h"
#include "guide.h"
#include "heap-row.h"
#include "palette.h"
#include "pull.h"
#include "signals.h"
#include "widgets.h"

#define MOVE_MS 320
#define TAKING_MS 560
#define CHANGE_OF_VIEW_MS 650

struct _NimBoard
{
  GtkWidget parent_instance;

  NimScene scene; /* holds a reference to each of its positions */
  NimPicture *picture;
  int width, height;
  double em;

  AdwAnimation *animation;
  NimBlend *blend; /* while it runs */

  GtkWidget *rows[NIM_BOARD_MAX_HEAPS];
  guint heap;
  gboolean hushed;
  gboolean has_cursor;
  int cursor;
  gboolean keyboard_in_use; /* since the last click; the cursor shows only then */

  gboolean inviting;
  gboolean has_pointer;
  double pointer_x, pointer_y;

  GtkWidget *bowl; /* for the stones that the next scene lacks */
  NimPull *pull;
  NimGuide *guide;
};

static guint clicked_signal;

G_DEFINE_FINAL_TYPE (NimBoard, nim_board, GTK_TYPE_WIDGET)

static const NimHit *
hovered_hit (NimBoard *self)
{
  if (!self->picture || !self->inviting || !self->has_pointer)
    return NULL;
  return nim_picture_hit_at (self->picture, self->pointer_x, self->pointer_y);
}

static void
update_pointer (NimBoard *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), hovered_hit (self) ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static NimPicture *
current_frame (NimBoard *self)
{
  return self->blend ? nim_blend_frame (self->blend, adw_animation_get_value (self->animation))
                     : NULL;
}

/* A @duration of 0 jumps. */
static void
redraw (NimBoard *self, guint duration)
{
  g_autoptr (NimPicture) old = self->picture;
  g_autoptr (NimPicture) frame = current_frame (self);

  self->em = nim_widget_em (GTK_WIDGET (self));
  self->picture = nim_scene_draw (&self->scene, self->width, self->height, self->em);
  update_pointer (self);
  if (!old || nim_picture_same_shapes (old, self->picture))
    return;

  adw_animation_reset (self->animation);
  g_clear_pointer (&self->blend, nim_blend_free);
  if (duration > 0)
    {
      graphene_rect_t bounds = { 0 };
      gboolean taken =
          self->bowl && gtk_widget_compute_bounds (self->bowl, GTK_WIDGET (self), &bounds);
      NimRect bowl = nim_rect_around (bounds.origin.x + bounds.size.width / 2,
                                      bounds.origin.y + bounds.size.height / 2, self->em, self->em);

      duration = taken ? TAKING_MS : duration;
      self->blend = nim_blend_new (frame ? frame : old, self->picture, taken ? &bowl : NULL);
      adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration);
      adw_animation_play (self->animation);
    }
}

static void
update_rows (NimBoard *self)
{
  guint n_heaps = self->scene.position->n_heaps;

  if (self->heap >= n_heaps && nim_widget_holds_focus (self))
    gtk_widget_grab_focus (self->rows[0]);
  if (self->heap >= n_heaps)
    self->heap = 0;

  for (guint i = 0; i < NIM_BOARD_MAX_HEAPS; i++)
    {
      if (i >= n_heaps)
        {
          g_clear_pointer (&self->rows[i], gtk_widget_unparent);
          continue;
        }
      if (!self->rows[i])
        {
          self->rows[i] = g_object_new (NIM_TYPE_HEAP_ROW, NULL);
          gtk_widget_set_parent (self->rows[i], GTK_WIDGET (self));
        }

      g_autofree char *name = nim_scene_name_heap (&self->scene, i);
      g_autofree char *description = nim_scene_describe_heap (&self->scene, i);
      nim_heap_row_set_words (NIM_HEAP_ROW (self->rows[i]), name, description, self->hushed);
    }
}

static void
release_scene (NimScene scene)
{
  nim_position_set ((NimPosition **) &scene.position, NULL);
  nim_position_set ((NimPosition **) &scene.start, NULL);
}

void
nim_board_set_scene (NimBoard *self, const NimScene *scene)
{
  NimScene old = self->scene;

  self->scene = *scene;
  self->scene.on_screen = TRUE;
  nim_position_ref (scene->position);
  nim_position_ref (scene->start);
  update_rows (self);

  if (self->width > 0)
    redraw (self, old.view == scene->view ? MOVE_MS : CHANGE_OF_VIEW_MS);
  self->bowl = NULL;
  if (old.start && old.view == scene->view && old.inset == scene->inset
      && nim_position_equal (old.start, scene->start) && nim_traits (scene->start).grow == 0)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  else
    gtk_widget_queue_resize (GTK_WIDGET (self));
  release_scene (old);
}

const NimScene *
nim_board_get_scene (NimBoard *self)
{
  return &self->scene;
}

void
nim_board_set_inviting (NimBoard *self, gboolean inviting)
{
  self->inviting = inviting;
  update_pointer (self);
}

void
nim_board_set_hushed (NimBoard *self, gboolean hushed)
{
  self->hushed = hushed;
}

void
nim_board_set_bowl (NimBoard *self, GtkWidget *bowl)
{
  self->bowl = bowl;
}

void
nim_board_set_pulls (NimBoard *self, gboolean pulls)
{
  nim_pull_enable (self->pull, pulls);
}

void
nim_board_point_at (NimBoard *self, NimAction action)
{
  nim_guide_point_at (self->guide, action);
}

guint
nim_board_get_heap (NimBoard *self)
{
  return self->heap;
}

void
nim_board_focus_heap (NimBoard *self, guint heap)
{
  g_return_if_fail (heap < self->scene.position->n_heaps);

  self->heap = heap;
  gtk_widget_grab_focus (self->rows[heap]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The groups of the current heap, from left to right. */
static GPtrArray *
list_groups (NimBoard *self)
{
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; self->picture && self->has_cursor && i < self->picture->hits->len; i++)
    {
      const NimHit *hit = nim_picture_hit (self->picture, i);
      if (hit->heap == self->heap && hit->outline.width > 0 && !hit->adds)
        g_ptr_array_add (groups, (gpointer) hit);
    }
  return groups;
}

void
nim_board_set_has_cursor (NimBoard *self, gboolean has_cursor)
{
  if (self->has_cursor != has_cursor)
    self->cursor = 0;
  self->has_cursor = has_cursor;
}

const NimHit *
nim_board_get_cursor (NimBoard *self)
{
  g_autoptr (GPtrArray) groups = list_groups (self);
  return groups->len > 0 ? groups->pdata[MIN ((guint) self->cursor, groups->len - 1)] : NULL;
}

char *
nim_board_describe_cursor_place (NimBoard *self)
{
  g_autoptr (GPtrArray) groups = list_groups (self);

  /* Translators: where the keyboard's cursor is, among the groups of a heap. */
  return g_strdup_printf (_ ("Place %u of %u"), MIN ((guint) self->cursor + 1, groups->len),
                          groups->len);
}

void
nim_board_step_cursor (NimBoard *self, int steps)
{
  g_autoptr (GPtrArray) groups = list_groups (self);
  int last = MAX ((int) groups->len - 1, 0);

  self->cursor = CLAMP (MIN (self->cursor, last) + steps, 0, last);
  self->keyboard_in_use = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
nim_board_seek_cursor (NimBoard *self, NimCount size)
{
  g_autoptr (GPtrArray) groups = list_groups (self);

  for (guint i = 0; i < groups->len; i++)
    if (((const NimHit *) groups->pdata[i])->amount == size)
      {
        self->cursor = (int) i;
        self->keyboard_in_use = TRUE;
        gtk_widget_queue_draw (GTK_WIDGET (self));
        return TRUE;
      }
  return FALSE;
}

static void
nim_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimBoard *self = NIM_BOARD (widget);

  if (!self->picture)
    return;

  NimPalette palette = nim_widget_table_palette (widget);
  g_autoptr (NimPicture) frame = current_frame (self);
  g_autoptr (NimPicture) pulled = nim_pull_draw (self->pull, self->picture);
  const NimHit *hovered = pulled ? NULL : hovered_hit (self);
  const NimHit *cursor = nim_board_get_cursor (self);
  const NimPicture *shown = pulled ? pulled : frame ? frame : self->picture;
  /* The margin is for text that wraps, and for the ring around a hit. */
  cairo_t *cr =
      nim_snapshot_canvas (snapshot, nim_rect_grow (nim_picture_extent (shown), self->em));

  palette.in_motion = frame != NULL;
  nim_paint (cr, shown, &palette, gtk_widget_get_pango_context (widget));
  if (hovered && !frame)
    nim_paint_hit (cr, self->picture, hovered, &palette, FALSE);
  if (cursor && self->keyboard_in_use && gtk_widget_has_focus (self->rows[self->heap]))
    nim_paint_hit (cr, self->picture, cursor, &palette, TRUE);
  cairo_destroy (cr);
  nim_guide_snapshot (self->guide, snapshot, self->picture, self->em);

  GTK_WIDGET_CLASS (nim_board_parent_class)->snapshot (widget, snapshot);
}

static GtkSizeRequestMode
nim_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nim_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  NimBoard *self = NIM_BOARD (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL || !self->scene.position)
    *minimum = 280;
  else if (self->scene.projected)
    *minimum = 0;
  else
    *minimum = (int) ceil (nim_scene_least_height (
        &self->scene, for_size < 0 ? G_MAXINT16 : for_size, nim_widget_em (widget)));
  *natural = *minimum * 11 / 10;
}

static void
nim_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimBoard *self = NIM_BOARD (widget);

  if (!self->scene.position)
    return;

  if (width != self->width || height != self->height || self->em != nim_widget_em (widget))
    {
      self->width = width;
      self->height = height;
      redraw (self, self->blend ? MOVE_MS : 0);
    }

  for (guint i = 0; self->picture && i < self->scene.position->n_heaps; i++)
    {
      NimRect row = self->picture->rows[i];
      gtk_widget_size_allocate (
          self->rows[i],
          &(GtkAllocation){ (int) row.x, (int) row.y, (int) row.width, (int) row.height }, -1);
    }
}

static gboolean
nim_board_grab_focus (GtkWidget *widget)
{
  NimBoard *self = NIM_BOARD (widget);
  return self->rows[self->heap] && gtk_widget_grab_focus (self->rows[self->heap]);
}

/* One Tab stop: the arrow keys go from heap to heap. */
static gboolean
nim_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_get_focus_child (widget) && nim_board_grab_focus (widget);
}

static void
nim_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  NimBoard *self = NIM_BOARD (widget);

  for (guint i = 0; i < NIM_BOARD_MAX_HEAPS; i++)
    if (child && self->rows[i] == child)
      self->heap = i;
  gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (nim_board_parent_class)->set_focus_child (widget, child);
}

static void
released (NimBoard *self, int n_presses, double x, double y)
{
  const NimHit *hit = self->picture ? nim_picture_hit_at (self->picture, x, y) : NULL;
  /* A handler may replace the picture. */
  NimHit copy = hit ? *hit : (NimHit){ 0 };

  self->keyboard_in_use = FALSE;
  if (self->inviting)
    nim_board_focus_heap (self, hit ? copy.heap : self->heap);
  g_signal_emit (self, clicked_signal, 0, hit ? &copy : NULL);
}

static const NimPicture *
get_picture (GtkWidget *board)
{
  return NIM_BOARD (board)->picture;
}

static void
pointer_moved (NimBoard *self, double x, double y)
{
  const NimHit *before = hovered_hit (self);

  self->has_pointer = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  if (hovered_hit (self) != before)
    update_pointer (self);
}

static void
pointer_left (NimBoard *self)
{
  self->has_pointer = FALSE;
  update_pointer (self);
}

static void
animation_ticked (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
animation_done (NimBoard *self)
{
  g_clear_pointer (&self->blend, nim_blend_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
nim_board_dispose (GObject *object)
{
  NimBoard *self = NIM_BOARD (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->guide, nim_guide_free);
  for (guint i = 0; i < NIM_BOARD_MAX_HEAPS; i++)
    g_clear_pointer (&self->rows[i], gtk_widget_unparent);
  G_OBJECT_CLASS (nim_board_parent_class)->dispose (object);
}

static void
nim_board_finalize (GObject *object)
{
  NimBoard *self = NIM_BOARD (object);

  release_scene (self->scene);
  g_free (self->pull);
  g_clear_pointer (&self->picture, nim_picture_free);
  g_clear_pointer (&self->blend, nim_blend_free);
  G_OBJECT_CLASS (nim_board_parent_class)->finalize (object);
}

static void
nim_board_class_init (NimBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_board_dispose;
  G_OBJECT_CLASS (klass)->finalize = nim_board_finalize;
  widget_class->snapshot = nim_board_snapshot;
  widget_class->get_request_mode = nim_board_get_request_mode;
  widget_class->measure = nim_board_measure;
  widget_class->size_allocate = nim_board_size_allocate;
  widget_class->focus = nim_board_focus;
  widget_class->grab_focus = nim_board_grab_focus;
  widget_class->set_focus_child = nim_board_set_focus_child;
  gtk_widget_class_set_css_name (widget_class, "board");
  /* Not a list: Orca would go on giving the number of heaps that it counted first. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  clicked_signal = nim_signal_new (klass, "clicked", G_TYPE_POINTER);
}

static void
nim_board_init (NimBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  /* Columns, strips and formulas keep their order in every language. */
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  self->animation = adw_timed_animation_new (
      widget, 0, 1, MOVE_MS, adw_callback_animation_target_new (animation_ticked, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_OUT_CUBIC);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (animation_done), self);

  g_signal_connect_swapped (click, "released", G_CALLBACK (released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, motion);
  self->pull = nim_pull_new (widget, get_picture);
  self->guide = nim_guide_new (widget);

  nim_connect (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}
