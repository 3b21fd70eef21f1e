/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "mark-strip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "board/canvas.h"
#include "marks-words.h"
#include "signals.h"
#include "widgets.h"

#define PITCH_EMS 2.3
#define TILE_SHARE 0.84
#define MOST_TRIES_SHOWN 99

struct _NimMarkStrip
{
  GtkWidget parent_instance;

  GtkAdjustment *scroll;
  NimClassTable *table;
  const NimPupil *pupil;
};

G_DEFINE_FINAL_TYPE (NimMarkStrip, nim_mark_strip, GTK_TYPE_WIDGET)

int
nim_mark_pitch (GtkWidget *widget)
{
  return (int) ceil (PITCH_EMS * nim_widget_em (widget));
}

static void
draw_sign (GtkWidget *widget, cairo_t *cr, const char *sign, double side)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, sign);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoRectangle ink;

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, 0.54 * side * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_tile (cairo_t *cr, double side)
{
  double corner = 0.22 * side;
  double reach = side / 2 - corner;

  cairo_new_path (cr);
  cairo_arc (cr, reach, reach, corner, 0, G_PI_2);
  cairo_arc (cr, -reach, reach, corner, G_PI_2, G_PI);
  cairo_arc (cr, -reach, -reach, corner, G_PI, 3 * G_PI_2);
  cairo_arc (cr, reach, -reach, corner, 3 * G_PI_2, 2 * G_PI);
  cairo_fill (cr);
}

static void
set_colour (cairo_t *cr, GdkRGBA colour, float strength)
{
  colour.alpha *= strength;
  gdk_cairo_set_source_rgba (cr, &colour);
}

/* Around the origin. Each mark has a shape of its own, and trouble has the stronger tint. */
static void
draw_mark (GtkWidget *widget, cairo_t *cr, NimMark mark, guint tries, double side)
{
  static const struct
  {
    AdwAccentColor hue;
    float tint;
  } looks[NIM_N_MARKS] = {
    [NIM_MARK_RIGHT] = { ADW_ACCENT_COLOR_GREEN, 0.12F },
    [NIM_MARK_HINTED] = { ADW_ACCENT_COLOR_BLUE, 0.2F },
    [NIM_MARK_RETRIED] = { ADW_ACCENT_COLOR_YELLOW, 0.3F },
    [NIM_MARK_UNFINISHED] = { ADW_ACCENT_COLOR_RED, 0.26F },
    [NIM_MARK_UNTRIED] = { ADW_ACCENT_COLOR_SLATE, 0 },
  };
  AdwStyleManager *style = adw_style_manager_get_default ();
  double unit = 0.17 * side;
  GdkRGBA colour;

  adw_accent_color_to_rgba (looks[mark].hue, &colour);
  set_colour (cr, colour, looks[mark].tint);
  draw_tile (cr, side);

  if (mark == NIM_MARK_RETRIED || adw_style_manager_get_high_contrast (style))
    gtk_widget_get_color (widget, &colour);
  else
    adw_accent_color_to_standalone_rgba (looks[mark].hue, adw_style_manager_get_dark (style),
                                         &colour);
  set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.08 * side);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  if (mark == NIM_MARK_HINTED || mark == NIM_MARK_RETRIED)
    {
      g_autofree char *number = g_strdup_printf ("%u", MIN (tries, MOST_TRIES_SHOWN));

      draw_sign (widget, cr, mark == NIM_MARK_HINTED ? "?" : number, side);
    }
  else if (mark == NIM_MARK_RIGHT)
    {
      cairo_move_to (cr, -1.15 * unit, 0.1 * unit);
      cairo_line_to (cr, -0.35 * unit, 0.9 * unit);
      cairo_line_to (cr, 1.15 * unit, -0.9 * unit);
    }
  else if (mark == NIM_MARK_UNFINISHED)
    {
      cairo_move_to (cr, -unit, -unit);
      cairo_line_to (cr, unit, unit);
      cairo_move_to (cr, -unit, unit);
      cairo_line_to (cr, unit, -unit);
    }
  else
    {
      cairo_move_to (cr, -0.7 * unit, 0);
      cairo_line_to (cr, 0.7 * unit, 0);
    }
  cairo_stroke (cr);
}

/* Columns are counted from the left here, and tasks from where reading starts. */
static const NimTaskRecord *
get_record (NimMarkStrip *self, guint column, guint *task)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (!self->table || column >= self->table->n_tasks)
    return NULL;
  *task = mirrored ? self->table->n_tasks - 1 - column : column;
  return nim_pupil_record (self->pupil, *task);
}

static void
nim_mark_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimMarkStrip *self = NIM_MARK_STRIP (widget);
  int pitch = nim_mark_pitch (widget);
  int offset = (int) gtk_adjustment_get_value (self->scroll);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr = nim_snapshot_canvas (snapshot, (NimRect){ 0, 0, width, height });

  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  for (int column = offset / pitch; column * pitch < offset + width; column++)
    {
      guint task = 0;
      const NimTaskRecord *record = get_record (self, (guint) column, &task);

      if (!record)
        break;
      cairo_save (cr);
      cairo_translate (cr, (column + 0.5) * pitch - offset, height / 2.0);
      draw_mark (widget, cr, nim_record_mark (record), record->tries,
                 2 * round (TILE_SHARE * pitch / 2));
      cairo_restore (cr);
    }
  cairo_destroy (cr);
}

static void
nim_mark_strip_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  const NimClassTable *table = NIM_MARK_STRIP (widget)->table;

  *minimum = *natural = nim_mark_pitch (widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL && table)
    *natural *= (int) table->n_tasks;
}

static gboolean
nim_mark_strip_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  NimMarkStrip *self = NIM_MARK_STRIP (widget);
  int pitch = nim_mark_pitch (widget);
  int offset = (int) gtk_adjustment_get_value (self->scroll);
  int column = (x + offset) / pitch;
  guint task = 0;
  const NimTaskRecord *record = by_keyboard ? NULL : get_record (self, (guint) column, &task);

  if (!record)
    return FALSE;

  g_autofree char *title = nim_phrase_task (self->table, task);
  g_autofree char *mark = nim_phrase_record (record);
  g_autofree char *ideas = nim_phrase_record_ideas (record);
  g_autofree char *text = g_strjoin ("\n", title, mark, ideas, NULL);

  gtk_tooltip_set_text (tooltip, g_strchomp (text));
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ column * pitch - offset, 0, pitch,
                                                      gtk_widget_get_height (widget) });
  return TRUE;
}

static void
nim_mark_strip_finalize (GObject *object)
{
  NimMarkStrip *self = NIM_MARK_STRIP (object);

  g_clear_object (&self->scroll);
  g_clear_pointer (&self->table, nim_class_table_unref);
  G_OBJECT_CLASS (nim_mark_strip_parent_class)->finalize (object);
}

static void
nim_mark_strip_class_init (NimMarkStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_mark_strip_finalize;
  widget_class->snapshot = nim_mark_strip_snapshot;
  widget_class->measure = nim_mark_strip_measure;
  widget_class->query_tooltip = nim_mark_strip_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nim_mark_strip_init (NimMarkStrip *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

GtkWidget *
nim_mark_strip_new (GtkAdjustment *scroll)
{
  NimMarkStrip *self = g_object_new (NIM_TYPE_MARK_STRIP, NULL);

  self->scroll = g_object_ref (scroll);
  nim_connect (scroll, "value-changed", gtk_widget_queue_draw, self);
  return GTK_WIDGET (self);
}

void
nim_mark_strip_show (NimMarkStrip *self, const NimClassTable *table, const NimPupil *pupil)
{
  g_clear_pointer (&self->table, nim_class_table_unref);
  self->table = nim_class_table_ref (table);
  self->pupil = pupil;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
draw_icon (GtkDrawingArea *icon, cairo_t *cr, int width, int height, gpointer code)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  draw_mark (GTK_WIDGET (icon), cr, GPOINTER_TO_UINT (code) % NIM_N_MARKS,
             GPOINTER_TO_UINT (code) / NIM_N_MARKS, MIN (width, height));
}

GtkWidget *
nim_mark_icon_new (NimMark mark, guint tries)
{
  GtkWidget *icon =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (icon, "mark-icon");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon,
                                  GUINT_TO_POINTER (mark + NIM_N_MARKS * tries), NULL);
  return icon;
}

GtkWidget *
nim_mark_key_new (NimMark mark)
{
  GtkWidget *key = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);

  gtk_box_append (GTK_BOX (key), nim_mark_icon_new (mark, 2));
  /* Translators: in a legend, beside a number. */
  gtk_box_append (GTK_BOX (key), gtk_label_new (mark == NIM_MARK_RETRIED ? _ ("Tries needed")
                                                                         : nim_mark_name (mark)));
  return key;
}
