/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "new-game-dialog.h"

#include <glib/gi18n.h>

#include "advice.h"
#include "cards/card-grid.h"
#include "cards/card.h"
#include "cards/thumbnail-view.h"
#include "notation.h"
#include "position-editor.h"
#include "registry.h"
#include "seats-editor.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

struct _NimNewGameDialog
{
  AdwDialog parent_instance;

  NimStartGame start_game;
  gpointer user_data;
  NimPosition *current; /* of the game on the board */
  GCancellable *pending;

  AdwNavigationView *pages;
  NimCardGrid *games;
  NimCardGrid *more_games;
  AdwNavigationPage *more;
  NimThumbnailView *preview;
  AdwNavigationPage *options;
  GtkWidget *start;
  GtkWidget *spinner;
  GtkWidget *refusal_group;
  GtkLabel *refusal;
  NimPositionEditor *position;
  NimSeatsEditor *seats;
};

G_DEFINE_FINAL_TYPE (NimNewGameDialog, nim_new_game_dialog, ADW_TYPE_DIALOG)

/* Whatever was being found out, or was found, is about a game that has now changed. */
static void
forget_search (NimNewGameDialog *self)
{
  nim_advice_cancel (&self->pending);
  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_widget_set_visible (self->refusal_group, FALSE);
}

static void
position_changed (NimNewGameDialog *self)
{
  const NimPosition *position = nim_position_editor_get_position (self->position);

  forget_search (self);
  gtk_widget_set_sensitive (self->start, position != NULL);
  nim_thumbnail_view_show_position (self->preview, position);
  if (position)
    nim_seats_editor_set_game (self->seats, position);
}

static void
show_options (NimNewGameDialog *self, const char *title, const NimPosition *position)
{
  adw_navigation_page_set_title (self->options, title);
  nim_position_editor_set_position (self->position, position);
  if (adw_navigation_view_get_visible_page (self->pages) != self->options)
    adw_navigation_view_push (self->pages, self->options);
  gtk_widget_grab_focus (self->start);
}

static void
game_picked (NimNewGameDialog *self, GObject *card)
{
  const NimPreset *game = g_object_get_data (card, "preset");
  g_autoptr (NimPosition) position =
      game->position ? nim_position_parse (game->position, NULL) : nim_position_at_random ();

  show_options (self, _ (game->title), position);
}

static void
offer_games (NimNewGameDialog *self, NimCardGrid *grid, const NimPreset *games)
{
  for (const NimPreset *game = games; game->title; game++)
    {
      NimSketch sketch = { game->picture ? game->picture : game->position };
      GtkWidget *card = nim_card_new (sketch, _ (game->title), _ (game->rules));

      g_object_set_data (G_OBJECT (card), "preset", (gpointer) game);
      nim_connect (card, "clicked", game_picked, self);
      nim_card_grid_append (grid, card);
    }
}

static void
show_more_games (NimNewGameDialog *self)
{
  if (!gtk_widget_get_first_child (GTK_WIDGET (self->more_games)))
    offer_games (self, self->more_games, nim_disguised_presets);
  adw_navigation_view_push (self->pages, self->more);
}

static void
own_game_picked (NimNewGameDialog *self)
{
  show_options (self, _ ("Your Own Game"), self->current);
}

static void
finish (NimNewGameDialog *self)
{
  g_autoptr (NimPosition) position =
      nim_position_ref (nim_position_editor_get_position (self->position));
  NimSeats seats = nim_seats_editor_get_seats (self->seats);
  NimStartGame start_game = self->start_game;
  gpointer user_data = self->user_data;

  /* Closed first, so that the new board can take the focus. */
  adw_dialog_close (ADW_DIALOG (self));
  start_game (position, seats, user_data);
}

static void
show_refusal (NimNewGameDialog *self, const char *reason)
{
  g_autofree char *text =
      nim_join_sentences (reason, _ ("The computer cannot play it, but two people can."), NULL);

  gtk_label_set_text (self->refusal, text);
  gtk_widget_set_visible (self->refusal_group, TRUE);
  nim_widget_reveal (self->refusal_group, self->refusal_group);
  nim_widget_announce (self, text);
}

static void
cover_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimAdvice) advice = nim_advice_ask_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  forget_search (data);
  if (advice)
    finish (data);
  else
    show_refusal (data, error->message);
}

/* The computer sits down only to a game that it can see through to the end. */
static void
start (NimNewGameDialog *self)
{
  /* A number that is still being typed counts. */
  gtk_widget_grab_focus (self->start);

  const NimPosition *position = nim_position_editor_get_position (self->position);
  if (!position || self->pending)
    return;

  if (nim_seats_count_people (nim_seats_editor_get_seats (self->seats), position->players)
      == position->players)
    {
      finish (self);
      return;
    }
  gtk_widget_set_visible (self->spinner, TRUE);
  nim_advice_ask_async ((NimQuestion){ NIM_ASK_COVER, position }, &self->pending, cover_checked,
                        self);
}

static void
nim_new_game_dialog_closed (AdwDialog *dialog)
{
  nim_advice_cancel (&NIM_NEW_GAME_DIALOG (dialog)->pending);
}

static void
nim_new_game_dialog_dispose (GObject *object)
{
  NimNewGameDialog *self = NIM_NEW_GAME_DIALOG (object);

  nim_advice_cancel (&self->pending);
  if (self->pages)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_NEW_GAME_DIALOG);
  nim_position_set (&self->current, NULL);
  G_OBJECT_CLASS (nim_new_game_dialog_parent_class)->dispose (object);
}

static void
nim_new_game_dialog_class_init (NimNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_new_game_dialog_dispose;
  ADW_DIALOG_CLASS (klass)->closed = nim_new_game_dialog_closed;

  g_type_ensure (NIM_TYPE_CARD_GRID);
  g_type_ensure (NIM_TYPE_THUMBNAIL_VIEW);
  g_type_ensure (NIM_TYPE_POSITION_EDITOR);
  g_type_ensure (NIM_TYPE_SEATS_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/play/new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, games);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, more_games);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, more);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, options);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, start);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, refusal_group);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, position);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, seats);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, own_game_picked);
  gtk_widget_class_bind_template_callback (widget_class, forget_search);
}

static void
nim_new_game_dialog_init (NimNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nim_connect (self->position, "changed", position_changed, self);
  nim_connect (self->seats, "changed", forget_search, self);
  nim_connect (self->seats, "players-asked", nim_position_editor_set_players, self->position);

  offer_games (self, self->games, nim_presets);

  GtkWidget *more = nim_card_new ((NimSketch){ "5 kayles" }, _ ("Nim in Disguise"),
                                  _ ("Coins, pins, a queen and chocolate"));
  nim_connect (more, "clicked", show_more_games, self);
  nim_card_grid_append (self->games, more);
}

AdwDialog *
nim_new_game_dialog_new (const NimPosition *position, NimSeats seats, NimLearner *learner,
                         NimStartGame start_game, gpointer user_data)
{
  NimNewGameDialog *self = g_object_new (NIM_TYPE_NEW_GAME_DIALOG, NULL);

  self->start_game = start_game;
  self->user_data = user_data;
  self->current = nim_position_ref (position);
  nim_position_editor_set_position (self->position, position);
  nim_seats_editor_set_seats (self->seats, seats);
  nim_seats_editor_show_honours (self->seats, learner);
  return ADW_DIALOG (self);
}

void
nim_new_game_dialog_refuse (NimNewGameDialog *self, const char *reason)
{
  own_game_picked (self);
  show_refusal (self, reason);
}
