/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "thumbnail-view.h"

#include "analysis.h"
#include "board/canvas.h"
#include "board/palette.h"
#include "notation.h"

#define LONGEST_TALL_COUNT 16

struct _NimThumbnailView
{
  GtkWidget parent_instance;

  NimPosition *position;
  NimSketch sketch;
};

G_DEFINE_FINAL_TYPE (NimThumbnailView, nim_thumbnail_view, GTK_TYPE_WIDGET)

void
nim_thumbnail_view_show_position (NimThumbnailView *self, const NimPosition *position)
{
  nim_position_set (&self->position, position);
  self->sketch = (NimSketch){ NULL };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nim_thumbnail_view_show_sketch (NimThumbnailView *self, NimSketch sketch)
{
  g_autoptr (NimPosition) position = nim_position_parse (sketch.position, NULL);

  if (sketch.aids || sketch.view != NIM_VIEW_STONES)
    nim_solve (position, NULL, NULL);
  nim_thumbnail_view_show_position (self, position);
  self->sketch = sketch;
}

static void
nim_thumbnail_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimThumbnailView *self = NIM_THUMBNAIL_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (!self->position)
    return;

  NimScene scene = { self->position,
                     self->position,
                     self->sketch.view,
                     { .columns = self->sketch.aids ? NIM_ALL_COLUMNS : 0 },
                     .on_screen = TRUE,
                     /* That puts a long count in long rows. */
                     .projected = self->position->game->is_track
                                  && self->position->heaps[0] > LONGEST_TALL_COUNT };
  GdkRGBA cloth;
  NimPalette palette = nim_widget_table_palette (widget);
  g_autoptr (NimPicture) picture = nim_scene_draw_thumbnail (&scene, width, height);
  cairo_t *cr = nim_snapshot_canvas (snapshot, (NimRect){ 0, 0, width, height });

  /* The style sheet gives each chapter a cloth of its own. */
  gtk_widget_get_color (widget, &cloth);
  if (palette.is_table)
    palette.background = (NimColour){ cloth.red, cloth.green, cloth.blue };
  nim_paint (cr, picture, &palette, gtk_widget_get_pango_context (widget));
  cairo_destroy (cr);
}

static void
nim_thumbnail_view_finalize (GObject *object)
{
  nim_position_set (&NIM_THUMBNAIL_VIEW (object)->position, NULL);
  G_OBJECT_CLASS (nim_thumbnail_view_parent_class)->finalize (object);
}

static void
nim_thumbnail_view_class_init (NimThumbnailViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_thumbnail_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = nim_thumbnail_view_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thumbnail");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nim_thumbnail_view_init (NimThumbnailView *self)
{
}
