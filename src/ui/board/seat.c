/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "seat.h"

#include <glib/gi18n.h>

#include "palette.h"
#include "widgets.h"

struct _NimSeat
{
  GtkBox parent_instance;

  NimCount n_taken;

  GtkWidget *player;
  GtkImage *face;
  GtkLabel *name;
  GtkWidget *bowl;
};

G_DEFINE_FINAL_TYPE (NimSeat, nim_seat, GTK_TYPE_BOX)

char *
nim_face_of_animal (NimLevel level)
{
  return g_strconcat ("nimsum-", nim_animal (level)->id, NULL);
}

char *
nim_face_of_seat (NimSeats seats, guint players, guint seat)
{
  if (nim_seat_is_computer (seats, seat))
    return nim_face_of_animal (seats.level);
  return g_strdup (seat % 2 && nim_seats_count_people (seats, players) > 1 ? "nimsum-player-two"
                                                                           : "nimsum-player-one");
}

void
nim_seat_show (NimSeat *self, NimMatch *match, guint seat, const NimPosition *shown)
{
  const NimPosition *position = nim_match_get_position (match);
  gboolean live = nim_position_equal (shown, position);
  gboolean moving =
      live && !nim_position_is_over (position) && nim_position_seat (position) == seat;
  g_autofree char *face = nim_face_of_seat (nim_match_get_seats (match), 2, seat);
  g_autofree char *name = nim_seat_name (nim_match_get_seats (match), 2, seat);

  gboolean collects = !nim_traits (position).takes_nothing;

  self->n_taken = nim_match_count_taken (match, seat);

  /* Translators: a player's name, and the stones or pins in their bowl. */
  g_autofree char *spoken = g_strdup_printf (
      ngettext ("%s, %llu taken", "%s, %llu taken", self->n_taken), name, self->n_taken);

  gtk_image_set_from_icon_name (self->face, face);
  gtk_label_set_text (self->name, name);
  gtk_widget_set_visible (self->bowl, collects);
  gtk_widget_set_opacity (self->bowl, live);
  gtk_widget_queue_draw (self->bowl);
  nim_widget_set_class (self->player, "moving", moving);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  collects ? spoken : name, -1);
}

GtkWidget *
nim_seat_get_bowl (NimSeat *self)
{
  return self->bowl;
}

static void
draw_bowl (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  /* As parts of the bowl's width, from the middle of its rim. */
  static const double places[][2] = { { 0, -0.03 },     { -0.27, -0.02 }, { 0.27, -0.02 },
                                      { -0.14, -0.17 }, { 0.14, -0.18 },  { 0, -0.31 } };
  NimPalette palette = nim_widget_table_palette (GTK_WIDGET (area));
  double side = MIN (width, height);
  double rim = 0.52 * height;

  for (NimCount i = MIN (NIM_SEAT (data)->n_taken, G_N_ELEMENTS (places)); i-- > 0;)
    {
      cairo_arc (cr, width / 2.0 + side * places[i][0], rim + side * places[i][1], 0.17 * side, 0,
                 2 * G_PI);
      cairo_set_source_rgb (cr, palette.foreground.red, palette.foreground.green,
                            palette.foreground.blue);
      cairo_fill_preserve (cr);
      /* Or they would run together into one lump. */
      cairo_set_source_rgb (cr, palette.background.red, palette.background.green,
                            palette.background.blue);
      cairo_set_line_width (cr, 0.03 * side);
      cairo_stroke (cr);
    }

  cairo_translate (cr, width / 2.0, rim);
  cairo_scale (cr, side, 0.8 * side);
  cairo_arc (cr, 0, 0, 0.47, 0, G_PI);
  cairo_set_source_rgb (cr, 0.71, 0.51, 0.35);
  cairo_fill (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 0.11);
  cairo_move_to (cr, -0.44, 0.03);
  cairo_line_to (cr, 0.44, 0.03);
  cairo_set_source_rgb (cr, 0.85, 0.71, 0.58);
  cairo_stroke (cr);
}

static void
nim_seat_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_SEAT);
  G_OBJECT_CLASS (nim_seat_parent_class)->dispose (object);
}

static void
nim_seat_class_init (NimSeatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_seat_dispose;
  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/board/seat.ui");
  gtk_widget_class_bind_template_child (widget_class, NimSeat, player);
  gtk_widget_class_bind_template_child (widget_class, NimSeat, face);
  gtk_widget_class_bind_template_child (widget_class, NimSeat, name);
  gtk_widget_class_bind_template_child (widget_class, NimSeat, bowl);
}

static void
nim_seat_init (NimSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bowl), draw_bowl, self, NULL);
}
