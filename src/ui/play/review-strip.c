/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "review-strip.h"

#include <glib/gi18n.h>

#include "reading-order.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

struct _NimReviewStrip
{
  AdwBin parent_instance;

  NimCoach *coach;
  NimMatch *match;
  GCancellable *pending;
  GArray *holders; /* NULL until the game is over and has been worked out */
  guint shown;     /* the move in view, from 1; 0 for none */

  GtkLabel *upper;
  GtkLabel *lower;
  GtkDrawingArea *lanes;
  GtkLabel *caption;
  GtkWidget *earlier;
  GtkWidget *later;
  GtkWidget *slip;
  GtkWidget *retry;
};

G_DEFINE_FINAL_TYPE (NimReviewStrip, nim_review_strip, ADW_TYPE_BIN)

static guint
holder (NimReviewStrip *self, guint n_moves)
{
  return g_array_index (self->holders, guint, n_moves);
}

static gboolean
is_persons_move (NimReviewStrip *self, guint move)
{
  return move > 0 && !nim_match_is_computers_move (self->match, move - 1);
}

/* The win changes hands only when its holder slips. Returns the next such move of a person, going
 * round from the one in view, or 0. */
static guint
find_slip (NimReviewStrip *self)
{
  for (guint i = 1; i <= self->holders->len; i++)
    {
      guint move = (self->shown + i) % self->holders->len;
      if (is_persons_move (self, move) && holder (self, move) != holder (self, move - 1))
        return move;
    }
  return 0;
}

static char *
describe_move (NimReviewStrip *self)
{
  static const char *const sentences[][2] = {
    /* Translators: %s is "Player 2". */
    [NIM_SEAT_NUMBERED] = { N_ ("After move %u, %s can still win."),
                            N_ ("Move %u hands the win to %s.") },
    [NIM_SEAT_YOU] = { N_ ("After move %u, you can still win."),
                       N_ ("Move %u hands the win to you.") },
    [NIM_SEAT_COMPUTER] = { N_ ("After move %u, the computer can still win."),
                            N_ ("Move %u hands the win to the computer.") },
  };
  NimSeats seats = nim_match_get_seats (self->match);
  guint seat = holder (self, self->shown);
  g_autofree char *name = nim_seat_name (seats, 2, seat);

  return nim_format (
      sentences[nim_seat_role (seats, 2, seat)][seat != holder (self, self->shown - 1)],
      self->shown, name);
}

static const char *
describe_game (NimReviewStrip *self)
{
  if (find_slip (self) > 0)
    return _ ("The line changes sides where a win slipped away.");
  if (nim_match_computer_won (self->match))
    return _ (
        "You never had a winning move, so none of your moves was to blame. Try swapping who starts.");
  return nim_seats_count_people (nim_match_get_seats (self->match), 2) == 1
             ? _ ("You never let a win slip.")
             : _ ("Nobody let a win slip.");
}

static void
offer (NimReviewStrip *self, GtkWidget *button, gboolean sensitive, GtkWidget *otherwise)
{
  if (!sensitive && nim_widget_holds_focus (button))
    {
      gtk_widget_set_sensitive (otherwise, TRUE);
      gtk_widget_grab_focus (otherwise);
    }
  gtk_widget_set_sensitive (button, sensitive);
}

static void
refresh (NimReviewStrip *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->holders != NULL);
  if (!self->holders)
    return;

  g_autofree char *upper = nim_seat_name (nim_match_get_seats (self->match), 2, 0);
  g_autofree char *lower = nim_seat_name (nim_match_get_seats (self->match), 2, 1);
  g_autofree char *caption =
      self->shown > 0 ? describe_move (self) : g_strdup (describe_game (self));

  gtk_label_set_text (self->upper, upper);
  gtk_label_set_text (self->lower, lower);
  gtk_label_set_text (self->caption, caption);
  offer (self, self->earlier, self->shown > 0, self->later);
  offer (self, self->later, self->shown + 1 < self->holders->len, self->earlier);
  gtk_widget_set_visible (self->retry, is_persons_move (self, self->shown));
  if (find_slip (self) == self->shown && nim_widget_holds_focus (self->slip))
    gtk_widget_grab_focus (self->retry);
  gtk_widget_set_visible (self->slip, find_slip (self) > 0 && find_slip (self) != self->shown);
  gtk_widget_queue_draw (GTK_WIDGET (self->lanes));
}

static void
show_move (NimReviewStrip *self, guint move)
{
  self->shown = move;
  refresh (self);
  nim_widget_announce (self, gtk_label_get_text (self->caption));
  if (move > 0)
    nim_coach_review (self->coach, move - 1);
  else
    nim_coach_dismiss (self->coach);
}

static void
go_earlier (NimReviewStrip *self)
{
  show_move (self, self->shown - 1);
}

static void
go_later (NimReviewStrip *self)
{
  show_move (self, self->shown + 1);
}

static void
go_to_slip (NimReviewStrip *self)
{
  show_move (self, find_slip (self));
}

void
nim_review_strip_open (NimReviewStrip *self)
{
  if (!self->holders)
    return;
  show_move (self, find_slip (self));
  gtk_widget_grab_focus (self->shown > 0 ? self->retry : self->later);
}

static void
try_again (NimReviewStrip *self)
{
  nim_match_rewind (self->match, self->shown - 1);
}

static void
lanes_clicked (NimReviewStrip *self, int n_presses, double x, double y)
{
  double share = x / gtk_widget_get_width (GTK_WIDGET (self->lanes));

  if (nim_reads_right_to_left ())
    share = 1 - share;
  show_move (self, (guint) CLAMP (share * self->holders->len, 0, self->holders->len - 1));
}

static void
draw_lanes (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NimReviewStrip *self = data;
  GdkRGBA ink;

  if (!self->holders)
    return;

  double step = width / (double) self->holders->len;
  double radius = MIN (step * 0.3, height / 9.0);

  /* Time runs the way the text does. */
  if (nim_reads_right_to_left ())
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });
  gtk_widget_get_color (GTK_WIDGET (area), &ink);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.2);
  cairo_rectangle (cr, 0, height / 2.0 - 0.5, width, 1);
  cairo_rectangle (cr, self->shown * step, 0, self->shown > 0 ? MAX (step, 2) : 0, height);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &ink);
  for (guint i = 0; i < self->holders->len; i++)
    cairo_line_to (cr, (i + 0.5) * step, height * (0.25 + 0.5 * holder (self, i)));
  cairo_stroke (cr);
  for (guint i = 0; i < self->holders->len; i++)
    {
      cairo_arc (cr, (i + 0.5) * step, height * (0.25 + 0.5 * holder (self, i)), radius, 0,
                 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
holders_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (NimAdvice) advice = nim_advice_ask_finish (result, NULL);
  NimReviewStrip *self = data;

  /* A game past the search's budget simply has no strip. */
  if (!advice)
    return;
  self->holders = g_steal_pointer (&advice->holders);
  refresh (self);
}

static void
match_changed (NimReviewStrip *self)
{
  const NimPosition *start = nim_match_get_start (self->match);
  g_autoptr (GArray) moves = nim_history_dup_moves (nim_match_get_history (self->match));

  nim_advice_cancel (&self->pending);
  g_clear_pointer (&self->holders, g_array_unref);
  self->shown = 0;
  refresh (self);
  if (nim_position_is_over (nim_match_get_position (self->match)) && start->players == 2
      && moves->len > 0)
    nim_advice_ask_async ((NimQuestion){ NIM_ASK_HOLDERS, start, .moves = moves }, &self->pending,
                          holders_found, self);
}

void
nim_review_strip_set_coach (NimReviewStrip *self, NimCoach *coach)
{
  g_return_if_fail (!self->coach);

  self->coach = g_object_ref (coach);
  self->match = nim_coach_get_match (coach);
  nim_connect (self->match, "changed", match_changed, self);
  refresh (self);
}

static void
nim_review_strip_dispose (GObject *object)
{
  NimReviewStrip *self = NIM_REVIEW_STRIP (object);

  nim_advice_cancel (&self->pending);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_REVIEW_STRIP);
  g_clear_pointer (&self->holders, g_array_unref);
  g_clear_object (&self->coach);
  G_OBJECT_CLASS (nim_review_strip_parent_class)->dispose (object);
}

static void
nim_review_strip_class_init (NimReviewStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_review_strip_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/play/review-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, upper);
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, lower);
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, lanes);
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, caption);
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, earlier);
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, later);
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, slip);
  gtk_widget_class_bind_template_child (widget_class, NimReviewStrip, retry);
  gtk_widget_class_bind_template_callback (widget_class, go_earlier);
  gtk_widget_class_bind_template_callback (widget_class, go_later);
  gtk_widget_class_bind_template_callback (widget_class, go_to_slip);
  gtk_widget_class_bind_template_callback (widget_class, try_again);
  gtk_widget_class_bind_template_callback (widget_class, lanes_clicked);
}

static void
nim_review_strip_init (NimReviewStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->lanes, draw_lanes, self, NULL);
}
