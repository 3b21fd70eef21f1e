/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "verdict-card.h"

#include <glib/gi18n.h>

#include "advice.h"
#include "phrases.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"
#include "words.h"

struct _NimVerdictCard
{
  GtkBox parent_instance;

  NimPosition *position;
  NimAdvice *advice;
  GCancellable *pending;

  GtkLabel *verdict;
  GtkLabel *grounds;
  GtkLabel *heading;
  GtkListBox *moves;
};

static guint edited_signal, answered_signal;

G_DEFINE_FINAL_TYPE (NimVerdictCard, nim_verdict_card, GTK_TYPE_BOX)

static void
show_words (NimVerdictCard *self, const char *verdict, const char *grounds, guint n_moves)
{
  g_autofree char *heading =
      n_moves > NIM_MOST_MOVES_LISTED
          ? g_strdup_printf (_ ("The First %d Winning Moves"), NIM_MOST_MOVES_LISTED)
          : g_strdup_printf (ngettext ("%u Winning Move", "%u Winning Moves", n_moves), n_moves);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->grounds, grounds);
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (GTK_WIDGET (self->grounds), *grounds != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->heading), n_moves > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->moves), n_moves > 0);
}

static void
advice_arrived (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  NimAdvice *advice = nim_advice_ask_finish (result, &error);
  NimVerdictCard *self = data;

  if (!advice)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        show_words (self, _ ("No Answer"), error->message, 0);
      return;
    }

  g_autofree char *grounds = nim_walkthrough_page_text (advice->walkthrough, 0, G_MAXUINT);
  self->advice = advice;
  for (guint i = 0; i < MIN (advice->winning_moves->len, NIM_MOST_MOVES_LISTED); i++)
    {
      g_autofree char *move = nim_phrase_move (
          self->position, g_array_index (advice->winning_moves, NimMove, i), NIM_WORDING_ORDER);
      gtk_list_box_append (self->moves, GTK_WIDGET (nim_link_row_new (move, NULL, NULL, NULL)));
    }

  g_autofree char *ending = nim_phrase_ending (self->position, NIM_ENDING_BOARD);
  show_words (self, nim_phrase_verdict (advice->verdict), ending ? ending : grounds,
              advice->winning_moves->len);
  nim_widget_announce (self, gtk_label_get_text (self->verdict));
  g_signal_emit (self, answered_signal, 0);
}

static void
ask (NimVerdictCard *self)
{
  nim_advice_cancel (&self->pending);
  g_clear_pointer (&self->advice, nim_advice_free);
  gtk_list_box_remove_all (self->moves);
  show_words (self, _ ("Searching…"), "", 0);
  if (self->position && gtk_widget_get_mapped (GTK_WIDGET (self)))
    nim_advice_ask_async ((NimQuestion){ NIM_ASK_MOVES, self->position, .ideas = NIM_ALL_IDEAS },
                          &self->pending, advice_arrived, self);
}

static void
stop_asking (NimVerdictCard *self)
{
  nim_advice_cancel (&self->pending);
}

void
nim_verdict_card_set_position (NimVerdictCard *self, const NimPosition *position)
{
  nim_position_set (&self->position, position);
  ask (self);
}

static void
move_chosen (NimVerdictCard *self, GtkListBoxRow *row)
{
  g_autoptr (NimPosition) after =
      nim_move_apply (self->position, g_array_index (self->advice->winning_moves, NimMove,
                                                     gtk_list_box_row_get_index (row)));
  g_signal_emit (self, edited_signal, 0, after);
}

static void
nim_verdict_card_dispose (GObject *object)
{
  NimVerdictCard *self = NIM_VERDICT_CARD (object);

  stop_asking (self);
  g_clear_pointer (&self->advice, nim_advice_free);
  nim_position_set (&self->position, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_VERDICT_CARD);
  G_OBJECT_CLASS (nim_verdict_card_parent_class)->dispose (object);
}

static void
nim_verdict_card_class_init (NimVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_verdict_card_dispose;
  edited_signal = nim_signal_new (klass, "edited", G_TYPE_POINTER);
  answered_signal = nim_signal_new (klass, "answered", G_TYPE_NONE);

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/explore/verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NimVerdictCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, NimVerdictCard, grounds);
  gtk_widget_class_bind_template_child (widget_class, NimVerdictCard, heading);
  gtk_widget_class_bind_template_child (widget_class, NimVerdictCard, moves);
  gtk_widget_class_bind_template_callback (widget_class, move_chosen);
}

static void
nim_verdict_card_init (NimVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (ask), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_asking), NULL);
}
