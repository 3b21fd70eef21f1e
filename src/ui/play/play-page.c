/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Play: a free game, with its moves, hints and ending. */

#include <glib/gi18n.h>

#include "board/coach-card.h"
#include "honours.h"
#include "move-list.h"
#include "new-game-dialog.h"
#include "notation.h"
#include "places.h"
#include "preferences.h"
#include "result-card.h"
#include "review-strip.h"
#include "scores.h"
#include "signals.h"
#include "split.h"
#include "widgets.h"

G_DECLARE_FINAL_TYPE (NimPlayPage, nim_play_page, NIM, PLAY_PAGE, AdwBin)

struct _NimPlayPage
{
  AdwBin parent_instance;

  NimMatch *match;
  NimCoach *coach;
  NimLearner *learner;
  NimPosition *pasted;
  gboolean restoring;
  gboolean was_over;

  GtkWidget *panel;
  NimReviewStrip *review;
  NimCoachCard *card;
  GtkWidget *weakness_note;
  GtkLabel *weakness;
  GtkWidget *moves_section;
  GtkListBox *moves;
  GtkWidget *tools;
  GtkButton *hint;
  GtkToggleButton *aids;
  GtkWidget *undo, *redo;
  GtkToggleButton *listing;
  GtkWidget *way_on;
  NimResultCard *result;
  NimBoardPane *pane;
};

static void implement_place (NimPlaceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimPlayPage, nim_play_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_PLACE, implement_place))

static guint
n_played (NimPlayPage *self)
{
  return nim_history_n_played (nim_match_get_history (self->match));
}

static gboolean
is_over (NimPlayPage *self)
{
  return nim_position_is_over (nim_match_get_position (self->match));
}

/* A control appears when it is first needed, and then keeps its place. */
static void
offer (gpointer control, gboolean needed)
{
  gtk_widget_set_visible (control, needed || gtk_widget_get_visible (control));
}

static void
show_result (NimPlayPage *self, gboolean shown)
{
  gboolean moves_focus = shown != gtk_widget_get_visible (GTK_WIDGET (self->result))
                         && nim_widget_holds_focus (shown ? (gpointer) self->pane : self->result);

  if (shown)
    nim_result_card_show (self->result, self->match);
  gtk_widget_set_visible (GTK_WIDGET (self->result), shown);
  nim_widget_set_class (self->pane, "ended", shown);
  if (moves_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

static void
refresh (NimPlayPage *self)
{
  gboolean listing = gtk_toggle_button_get_active (self->listing) && n_played (self) > 0;
  gboolean has_panel = listing || nim_coach_get_topic (self->coach) != NIM_TOPIC_NONE;
  NimBoardPaneSetup setup = { .aids = gtk_toggle_button_get_active (self->aids),
                              .shows_way_on = is_over (self) && has_panel };

  show_result (self, is_over (self) && !has_panel);

  /* The focus must not be left on what is about to go. */
  if ((!has_panel || self->was_over > is_over (self)) && nim_widget_holds_focus (self->panel))
    gtk_widget_grab_focus (GTK_WIDGET (self->pane));
  self->was_over = is_over (self);

  gtk_widget_set_visible (self->panel, has_panel);
  gtk_widget_set_visible (self->moves_section, listing);
  gtk_widget_set_visible (self->weakness_note, is_over (self) && nim_match_is_duel (self->match));
  gtk_label_set_text (self->weakness,
                      _ (nim_animal (nim_match_get_seats (self->match).level)->weakness));

  nim_button_set_label (self->hint, nim_coach_hint_label (self->coach));
  gtk_widget_set_visible (
      GTK_WIDGET (self->aids),
      nim_view_has_aids (nim_match_get_position (self->match), NIM_VIEW_GROUPS));
  offer (self->undo, nim_match_can_undo (self->match));
  offer (self->redo, nim_match_can_redo (self->match));
  offer (self->listing, n_played (self) > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->listing), n_played (self) > 0);
  nim_board_pane_set_up (self->pane, &setup);
}

static void
look_back (NimPlayPage *self)
{
  gtk_toggle_button_set_active (self->listing, TRUE);
  nim_review_strip_open (self->review);
}

static void
honour_win (NimPlayPage *self)
{
  if (self->restoring || nim_match_is_resuming (self->match) || !nim_match_person_won (self->match))
    return;

  nim_board_pane_celebrate (self->pane);
  if (nim_match_was_fought (self->match))
    nim_honours_beat (self->learner, nim_match_get_seats (self->match).level);
}

static void
move_made (NimPlayPage *self, const NimMove *move)
{
  if (nim_match_play (self->match, *move, NULL)
      && g_settings_get_boolean (nim_preferences (), "coaching"))
    nim_coach_watch (self->coach, n_played (self) - 1);
}

/* Between two people there is no telling whose mistake it is. */
static void
slipped (NimPlayPage *self, NimMistake mistake)
{
  if (nim_seats_count_people (nim_match_get_seats (self->match),
                              nim_match_get_start (self->match)->players)
      == 1)
    nim_scores_note_mistake (self->learner, mistake);
}

static void
store_game (NimPlayPage *self)
{
  if (self->learner && !self->restoring && !nim_match_is_resuming (self->match))
    nim_progress_set_game (self->learner, nim_match_get_history (self->match),
                           nim_match_get_seats (self->match));
}

static void
rewound (NimPlayPage *self)
{
  store_game (self);
  if (!self->restoring)
    nim_board_pane_recap (self->pane);
}

static NimPosition *
classic_position (void)
{
  return nim_position_from_heaps ((NimCount[]){ 3, 4, 5 }, 3);
}

static void
set_learner (NimPlace *place, NimLearner *learner)
{
  NimPlayPage *self = NIM_PLAY_PAGE (place);
  NimSeats seats = { NIM_SEATS_YOU_FIRST.computers, NIM_LEVEL_RANDOM };
  g_autoptr (NimHistory) history = nim_progress_get_game (learner, &seats);
  g_autoptr (NimPosition) classic = classic_position ();

  g_set_object (&self->learner, learner);
  if (!history)
    history = nim_history_new (classic);
  self->restoring = TRUE;
  nim_match_resume (self->match, history, seats);
  self->restoring = FALSE;
}

/* Plain stones have no aids to show. */
static void
aids_clicked (NimPlayPage *self)
{
  if (gtk_toggle_button_get_active (self->aids)
      && !nim_view_has_aids (nim_match_get_position (self->match),
                             nim_board_pane_get_view (self->pane)))
    nim_board_pane_set_view (self->pane, NIM_VIEW_GROUPS);
}

static void
bind_settings (NimPlayPage *self)
{
  GSettings *settings = nim_host_get_settings (nim_host_of (self));

  g_settings_bind (settings, "show-aids", self->aids, "active",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
}

static void
start_game (const NimPosition *position, NimSeats seats, gpointer data)
{
  NimPlayPage *self = data;

  /* A paste that is still being worked out, or could still be undone, is overtaken. */
  nim_advice_cancel (nim_host_get_pending (nim_host_of (self), NIM_OFFER_PASTED));
  nim_widget_dismiss_toasts (self);
  nim_host_show (self);
  if (is_over (self))
    gtk_toggle_button_set_active (self->listing, FALSE);
  nim_match_restart (self->match, position, seats);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The same rivals as now, but the position is the user's to move in. */
static NimSeats
seats_for_pasted (NimMatch *match)
{
  NimSeats seats = nim_match_get_seats (match);
  guint players = nim_match_get_start (match)->players;

  seats.computers =
      (nim_seats_count_people (seats, players) == players ? NIM_SEATS_PEOPLE : NIM_SEATS_YOU_FIRST)
          .computers;
  return seats;
}

static void
start_pasted (NimPlayPage *self)
{
  start_game (self->pasted, seats_for_pasted (self->match), self);
  nim_widget_toast (self, _ ("Started the pasted game"), "win.previous-game");
}

static void
cover_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimAdvice) advice = nim_advice_ask_finish (result, &error);
  NimPlayPage *self = data;

  if (advice)
    start_pasted (self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      AdwDialog *dialog = nim_new_game_dialog_new (self->pasted, seats_for_pasted (self->match),
                                                   self->learner, start_game, self);

      nim_widget_dismiss_toasts (self);
      adw_dialog_present (dialog, GTK_WIDGET (self));
      nim_new_game_dialog_refuse (NIM_NEW_GAME_DIALOG (dialog), error->message);
    }
}

static void
take_offer (NimPlace *place, const NimOffer *offer)
{
  NimPlayPage *self = NIM_PLAY_PAGE (place);
  gboolean under_way =
      n_played (self) > 0 && !nim_position_is_over (nim_match_get_position (self->match));

  if (offer->kind == NIM_OFFER_GAME)
    {
      start_game (offer->position, offer->seats, self);
      if (under_way)
        nim_widget_toast (self, _ ("Started this game in place of the one in play"),
                          "win.previous-game");
      return;
    }

  nim_position_set (&self->pasted, offer->position);
  if (seats_for_pasted (self->match).computers == 0)
    start_pasted (self);
  else
    {
      nim_widget_toast (self, _ ("Working out the pasted game…"), NULL);
      nim_advice_ask_async ((NimQuestion){ NIM_ASK_COVER, self->pasted },
                            nim_host_get_pending (nim_host_of (self), NIM_OFFER_PASTED),
                            cover_checked, self);
    }
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  NimPlayPage *self = nim_host_get_place (host, &nim_play_place);

  adw_dialog_present (nim_new_game_dialog_new (nim_match_get_start (self->match),
                                               nim_match_get_seats (self->match), self->learner,
                                               start_game, self),
                      host);
}

static void
previous_game (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  NimPlayPage *self = nim_host_get_place (host, &nim_play_place);

  nim_match_undo_restart (self->match);
  store_game (self);
}

static NimScreen
get_screen (NimPlace *place)
{
  NimPlayPage *self = NIM_PLAY_PAGE (place);

  return (NimScreen){
    .pane = self->pane,
    .match = self->match,
    .can[NIM_COMMAND_HINT] = nim_coach_can_hint (self->coach),
    .can[NIM_COMMAND_WHY] = n_played (self) > 0,
    .can[NIM_COMMAND_UNDO] = nim_match_can_undo (self->match),
    .can[NIM_COMMAND_REDO] = nim_match_can_redo (self->match),
    .can[NIM_COMMAND_REMATCH] = TRUE,
  };
}

static void
run_command (NimPlace *place, NimCommand command)
{
  NimPlayPage *self = NIM_PLAY_PAGE (place);

  if (command == NIM_COMMAND_HINT)
    nim_coach_hint (self->coach);
  else if (command == NIM_COMMAND_WHY)
    nim_coach_review (self->coach, n_played (self) - 1);
  else if (command == NIM_COMMAND_UNDO)
    nim_match_undo (self->match);
  else if (command == NIM_COMMAND_REDO)
    nim_match_redo (self->match);
  else
    start_game (nim_match_get_start (self->match), nim_match_get_seats (self->match), self);
}

static void
implement_place (NimPlaceInterface *iface)
{
  iface->get_screen = get_screen;
  iface->run = run_command;
  iface->set_learner = set_learner;
  iface->open = take_offer;
}

static gboolean
nim_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_PLAY_PAGE (widget)->pane));
}

static void
nim_play_page_dispose (GObject *object)
{
  NimPlayPage *self = NIM_PLAY_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), nim_play_page_get_type ());
  g_clear_object (&self->coach);
  g_clear_object (&self->match);
  g_clear_object (&self->learner);
  nim_position_set (&self->pasted, NULL);
  G_OBJECT_CLASS (nim_play_page_parent_class)->dispose (object);
}

static void
nim_play_page_class_init (NimPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_play_page_dispose;
  widget_class->grab_focus = nim_play_page_grab_focus;

  g_type_ensure (NIM_TYPE_RESULT_CARD);
  g_type_ensure (NIM_TYPE_COACH_CARD);
  g_type_ensure (NIM_TYPE_REVIEW_STRIP);
  g_type_ensure (NIM_TYPE_SPLIT);
  g_type_ensure (NIM_TYPE_BOARD_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, weakness_note);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, weakness);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, tools);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, undo);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, redo);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, listing);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, way_on);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, result);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, card);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, review);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, moves_section);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, aids);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, hint);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, pane);
  gtk_widget_class_bind_template_callback (widget_class, aids_clicked);
  gtk_widget_class_bind_template_callback (widget_class, look_back);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
nim_play_page_init (NimPlayPage *self)
{
  g_autoptr (NimPosition) classic = classic_position ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->match = nim_match_new (classic, NIM_SEATS_YOU_FIRST);
  self->coach = nim_coach_new (self->match);

  nim_board_pane_furnish (self->pane, (NimBoardPaneParts){ self->tools, NULL, self->way_on,
                                                           GTK_WIDGET (self->result) });
  nim_board_pane_set_coach (self->pane, self->coach);
  nim_coach_card_attach (self->card, self->coach, GTK_WIDGET (self->pane), NIM_CARD_EVERYTHING);
  nim_coach_card_set_companion (self->card, GTK_WIDGET (self->review));
  nim_review_strip_set_coach (self->review, self->coach);
  nim_move_list_bind (self->moves, self->coach);

  nim_connect (self->match, "changed", refresh, self);
  nim_connect (self->coach, "changed", refresh, self);
  nim_connect (self->match, "moved", honour_win, self);
  nim_connect (self->pane, "changed", nim_place_changed, self);
  nim_connect (self->pane, "move", move_made, self);
  nim_connect (self->match, "moved", store_game, self);
  nim_connect (self->coach, "slipped", slipped, self);
  nim_connect (self->aids, "toggled", refresh, self);
  nim_connect (self->match, "rewound", rewound, self);
  g_signal_connect (self, "realize", G_CALLBACK (bind_settings), NULL);
  g_signal_connect_after (self->pane, "map", G_CALLBACK (nim_board_pane_recap), NULL);
  refresh (self);
}

const NimPlaceInfo nim_play_place = {
  .name = "play",
  /* Translators: a verb; the part of the app with free games. */
  .title = N_ ("Play"),
  .icon = "stones-symbolic",
  .get_type = nim_play_page_get_type,
  .opens = NIM_OFFER_GAME | NIM_OFFER_PASTED,
  .button = { "win.new-game", N_ ("New Game"), N_ ("New Game"), "list-add-symbolic" },
  .actions = (const GActionEntry[]){ { "new-game", new_game },
                                     { "previous-game", previous_game },
                                     { NULL } },
};
