/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "advice.h"
#include "board-menu.h"
#include "board-pane-private.h"
#include "explanation.h"
#include "foot.h"
#include "middle.h"
#include "phrases.h"
#include "signals.h"
#include "sound.h"
#include "speech.h"
#include "view-toggles.h"
#include "widgets.h"
#include "words.h"

/* Most answers come sooner, and must not make the spinner flicker. */
#define SPINNER_DELAY_MS 200

static guint changed_signal;

G_DEFINE_FINAL_TYPE (NimBoardPane, nim_board_pane, GTK_TYPE_BOX)

gboolean
nim_board_pane_takes_moves (NimBoardPane *self)
{
  return !nim_coach_holds_board (self->coach)
         && (nim_coach_is_in_trial (self->coach) || self->setup.mode == NIM_BOARD_PANE_MOVING);
}

gboolean
nim_board_pane_awaits_move (NimBoardPane *self)
{
  return nim_board_pane_takes_moves (self)
         && (nim_coach_is_in_trial (self->coach) || nim_match_awaits_person (self->match));
}

gboolean
nim_board_pane_has_legal_choice (NimBoardPane *self)
{
  return nim_board_pane_takes_moves (self) && nim_choice_is_legal (self->choice);
}

char *
nim_board_pane_describe_choice (NimBoardPane *self)
{
  if (!nim_board_pane_has_legal_choice (self))
    return NULL;
  return nim_phrase_preview (nim_coach_get_live_position (self->coach),
                             nim_choice_get_move (self->choice), self->view != NIM_VIEW_STONES);
}

static gboolean
is_offered (NimBoardPane *self, NimView view)
{
  const NimPosition *position = nim_coach_get_live_position (self->coach);
  NimIdeas ideas = nim_coach_get_ideas (self->coach);

  return !self->setup.fixes_view && view < nim_count_views (position)
         && nim_view_is_taught (view, ideas)
         && (view == NIM_VIEW_STONES || !(position->game->screen->second_view_needs & ~ideas));
}

static NimScene
compose_scene (NimBoardPane *self)
{
  const NimBeat *beat = nim_coach_get_beat (self->coach);
  NimIdeas ideas = nim_coach_get_ideas (self->coach);
  gboolean in_trial = nim_coach_is_in_trial (self->coach);
  NimScene scene = {
    .position = beat ? beat->position : nim_coach_get_live_position (self->coach),
    .start = nim_match_get_start (self->match),
    .view = self->view,
    .spotlight = beat ? beat->spotlight : (NimSpotlight){ 0 },
    .workings = self->setup.workings,
    .seats = self->setup.mover_is_you ? NIM_SEATS_YOU_FIRST : nim_match_get_seats (self->match),
    .projected = self->setup.projected,
    .shows_rounds = self->setup.shows_rounds,
  };

  nim_scene_add_aids (&scene, ideas,
                      self->setup.aids
                          || (in_trial && (ideas & ~(NIM_IDEA_GROUPS | NIM_IDEA_DIGITS))));
  nim_scene_add_history (&scene, nim_match_get_history (self->match));
  if (nim_coach_holds_board (self->coach))
    return scene;

  scene.spotlight.move = in_trial ? NIM_NO_MOVE : nim_match_get_coming_reply (self->match);
  scene.spotlight.by_rival = nim_move_exists (scene.spotlight.move);
  if (nim_board_pane_has_legal_choice (self))
    {
      scene.spotlight.move = nim_choice_get_move (self->choice);
      if (scene.spotlight.emphasis == NIM_HEAP_COVERED)
        scene.spotlight.emphasis = NIM_HEAP_PLAIN;
    }
  return scene;
}

static char *
make_title (NimBoardPane *self)
{
  if (nim_coach_is_reviewing (self->coach))
    return g_strdup (_ ("Looking Back"));
  if (nim_coach_holds_board (self->coach) && !self->setup.projected)
    return g_strdup (nim_coach_get_beat (self->coach)->spotlight.by_rival
                         ? _ ("The Other Player’s Reply")
                         : _ ("What Happens"));
  if (nim_coach_is_in_trial (self->coach))
    return g_strdup (_ ("Try a Move"));
  return self->setup.title ? g_strdup (self->setup.title) : nim_match_describe_turn (self->match);
}

static void
refresh_header (NimBoardPane *self)
{
  g_autofree char *title = make_title (self);
  g_autofree char *rules = nim_position_describe_rules (nim_match_get_start (self->match));

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->rules, self->setup.hides_rules ? "" : rules);
  nim_widget_set_class (self->rules, "misere", nim_match_get_start (self->match)->misere);

  /* A view that has not been taught is not even named. */
  guint n_offered = 1 + is_offered (self, NIM_VIEW_GROUPS) + is_offered (self, NIM_VIEW_DIGITS);

  g_signal_handlers_block_matched (self->views, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  nim_view_toggles_fill (self->views, nim_coach_get_live_position (self->coach), n_offered,
                         self->view);
  /* After a click the arrow keys must still be the clicker's. */
  for (GtkWidget *toggle = gtk_widget_get_first_child (GTK_WIDGET (self->views)); toggle;
       toggle = gtk_widget_get_next_sibling (toggle))
    gtk_widget_set_focus_on_click (toggle, !self->setup.projected);
  g_signal_handlers_unblock_matched (self->views, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static gboolean
is_in_game (NimBoardPane *self)
{
  return !self->setup.title && !self->setup.sets_scene;
}

/* A lone person sits on the near side, whoever starts. */
static guint
near_seat (NimBoardPane *self)
{
  return nim_match_is_duel (self->match) && nim_match_is_computers_move (self->match, 0);
}

static void
refresh_seats (NimBoardPane *self, const NimPosition *shown)
{
  gboolean seated = is_in_game (self) && nim_match_get_start (self->match)->players == 2;

  gtk_widget_set_visible (self->seats, seated);
  if (!seated)
    return;
  nim_seat_show (self->near, self->match, near_seat (self), shown);
  nim_seat_show (self->far, self->match, 1 - near_seat (self), shown);
}

/* If a move has just been made. */
static void
collect_stones (NimBoardPane *self)
{
  guint index = self->n_played;

  self->n_played = nim_history_n_played (nim_match_get_history (self->match));
  if (self->n_played != index + 1 || nim_match_is_resuming (self->match)
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  nim_sound_play (NIM_SOUND_CLICK);
  if (gtk_widget_get_visible (self->seats))
    nim_board_set_bowl (self->board,
                        nim_seat_get_bowl (index % 2 == near_seat (self) ? self->near : self->far));
}

static void
show_spinner (gpointer data)
{
  NimBoardPane *self = data;

  self->spinner_timer = 0;
  gtk_widget_set_visible (self->spinner, TRUE);
  nim_board_pane_refresh_bar (self);
  nim_widget_announce (self, gtk_label_get_text (self->status));
}

static void
refresh_spinner (NimBoardPane *self)
{
  if (!nim_coach_is_working (self->coach))
    {
      g_clear_handle_id (&self->spinner_timer, g_source_remove);
      gtk_widget_set_visible (self->spinner, FALSE);
    }
  else if (!self->spinner_timer && !gtk_widget_get_visible (self->spinner))
    self->spinner_timer = g_timeout_add_once (SPINNER_DELAY_MS, show_spinner, self);
}

void
nim_board_pane_refresh (NimBoardPane *self)
{
  NimScene scene = compose_scene (self);
  gboolean picking = self->setup.mode == NIM_BOARD_PANE_PICKING;
  gboolean pulling = self->setup.mode == NIM_BOARD_PANE_PULLING;

  collect_stones (self);
  nim_board_set_has_cursor (self->board, picking);
  /* An explanation is spoken whole, while the board acts it out. */
  nim_board_set_hushed (self->board, nim_coach_holds_board (self->coach) && !self->setup.projected);
  nim_board_set_scene (self->board, &scene);
  nim_board_set_inviting (self->board, picking || pulling || nim_board_pane_awaits_move (self));
  nim_board_set_pulls (self->board, pulling);
  nim_board_point_at (self->board, self->setup.guides && nim_board_pane_awaits_move (self)
                                       ? nim_explain (scene.position).action
                                       : (NimAction){ 0 });
  refresh_seats (self, scene.position);
  refresh_header (self);
  refresh_spinner (self);
  nim_board_pane_refresh_bar (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Each new beat sets the board as its words describe it; after that the learner may change it. */
static void
coach_changed (NimBoardPane *self)
{
  const NimBeat *beat = nim_coach_get_beat (self->coach);

  self->typing = FALSE;
  if (beat && beat->spotlight.look != NIM_LOOK_ANY)
    self->view = nim_view_for_look (MAX (self->view, self->own_view), beat->spotlight.look);
  else if (!beat && !nim_coach_is_in_trial (self->coach))
    self->view = self->own_view;
  nim_board_pane_refresh (self);
}

static void
values_found (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (NimAdvice) advice = nim_advice_ask_finish (result, NULL);

  if (advice)
    nim_board_pane_refresh (self);
}

/* The aids of a sum show its parts' values, some of which have to be searched for first. */
static void
find_values (NimBoardPane *self)
{
  const NimPosition *position = nim_match_get_position (self->match);

  if (position->game->part && !position->misere && nim_traits (position).searched
      && !nim_position_get_solution (position))
    nim_advice_ask_async ((NimQuestion){ NIM_ASK_COVER, position }, &self->searching, values_found,
                          self);
}

/* A disguised game is first seen on its own board, whatever view the last game was in. */
static void
match_rewound (NimBoardPane *self)
{
  const NimPosition *start = nim_match_get_start (self->match);

  if (start->game != self->game && start->game->screen->second_view_needs)
    nim_board_pane_set_view (self, NIM_VIEW_STONES);
  self->game = start->game;
}

static void
announce_choice (NimBoardPane *self)
{
  g_autofree char *choice = nim_board_pane_describe_choice (self);
  g_autofree char *aids = nim_scene_describe_aids (nim_board_get_scene (self->board));
  g_autofree char *text = g_strjoin ("\n", gtk_button_get_label (self->take), choice, aids, NULL);

  nim_widget_announce (self, g_strchomp (text));
}

static void
announce_move (NimBoardPane *self, guint index)
{
  const NimPosition *position = nim_match_get_position (self->match);
  const NimPosition *before = nim_history_position (nim_match_get_history (self->match), index);
  g_autoptr (GString) text = g_string_new_take (nim_match_describe_move (self->match, index));
  g_autofree char *turn = nim_match_describe_turn (self->match);

  for (guint heap = 0; heap < position->n_heaps && !position->game->is_track; heap++)
    {
      g_autofree char *size = nim_phrase_heap (position, heap);

      /* The screen reader tells of the heap with the focus by itself. */
      gboolean has_focus =
          nim_widget_holds_focus (self->board) && heap == nim_board_get_heap (self->board);

      if ((heap >= before->n_heaps || before->heaps[heap] != position->heaps[heap]) && !has_focus)
        g_string_append_printf (text, "\n%s", size);
    }
  /* A lone opponent's reply follows at once, and speaks for itself. */
  if (!nim_match_is_duel (self->match) || nim_match_awaits_person (self->match)
      || nim_position_is_over (position))
    g_string_append_printf (text, "\n%s", turn);

  /* Outside a game, the task's feedback tells the move. */
  if (is_in_game (self) && !nim_match_is_resuming (self->match))
    nim_widget_announce (self, text->str);
}

char *
nim_board_pane_tell_news (NimBoardPane *self)
{
  g_autofree char *board = nim_scene_describe (nim_board_get_scene (self->board));
  const char *rules = gtk_label_get_text (self->rules);
  gboolean are_news =
      *rules && gtk_widget_get_mapped (GTK_WIDGET (self)) && g_set_str (&self->told_rules, rules);

  return g_strjoin ("\n", board, are_news ? rules : NULL, NULL);
}

static void
announce_board (NimBoardPane *self, const char *question)
{
  g_autofree char *board = nim_board_pane_tell_news (self);
  g_autofree char *text = g_strjoin ("\n", gtk_label_get_text (self->title), board, question, NULL);

  nim_widget_announce (self, text);
}

void
nim_board_pane_recap (NimBoardPane *self)
{
  announce_board (self, NULL);
}

void
nim_board_pane_read_out (NimBoardPane *self)
{
  gboolean asks = self->question && gtk_widget_is_visible (GTK_WIDGET (self->question));

  g_clear_pointer (&self->told_rules, g_free);
  announce_board (self, asks ? gtk_label_get_text (self->question) : NULL);
}

static void
view_toggled (NimBoardPane *self)
{
  nim_board_pane_set_view (self, adw_toggle_group_get_active (self->views));
}

NimView
nim_board_pane_get_view (NimBoardPane *self)
{
  return self->view;
}

void
nim_board_pane_set_view (NimBoardPane *self, NimView view)
{
  g_return_if_fail (view < NIM_N_VIEWS);

  self->view = self->own_view = view;
  nim_board_pane_refresh (self);
}

void
nim_board_pane_offer_view (NimBoardPane *self, NimView view)
{
  if (!is_offered (self, view))
    return;
  nim_board_pane_set_view (self, view);
  nim_board_pane_recap (self);
}

void
nim_board_pane_set_up (NimBoardPane *self, const NimBoardPaneSetup *setup)
{
  self->setup = *setup;
  nim_board_pane_refresh (self);
}

void
nim_board_pane_set_coach (NimBoardPane *self, NimCoach *coach)
{
  g_return_if_fail (!self->coach);

  self->coach = g_object_ref (coach);
  self->match = nim_coach_get_match (coach);
  self->choice = nim_choice_new (coach);
  nim_connect (self->choice, "notify", nim_board_pane_refresh, self);
  nim_connect (self->choice, "refused", nim_widget_announce, self);
  nim_connect (self->choice, "chosen", announce_choice, self);
  nim_connect (coach, "changed", coach_changed, self);
  nim_connect (coach, "asked", refresh_spinner, self);
  nim_connect (coach, "said", nim_widget_announce, self);
  nim_connect (self->match, "changed", nim_board_pane_refresh, self);
  nim_connect (self->match, "moved", announce_move, self);
  nim_connect (self->match, "rewound", match_rewound, self);
  nim_connect (self->match, "changed", find_values, self);
  nim_board_pane_refresh (self);
}

const NimPosition *
nim_board_pane_get_shown_position (NimBoardPane *self)
{
  return nim_board_get_scene (self->board)->position;
}

void
nim_board_pane_set_answer_bar (NimBoardPane *self, GtkWidget *bar)
{
  g_return_if_fail (!self->answer_bar);

  self->answer_bar = bar;
  gtk_stack_add_child (self->bars, bar);
}

void
nim_board_pane_furnish (NimBoardPane *self, NimBoardPaneParts parts)
{
  gtk_box_append (self->header, nim_board_menu_button_new ());
  gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->take), TRUE);
  gtk_widget_set_halign (GTK_WIDGET (self->resume), GTK_ALIGN_FILL);
  gtk_widget_set_layout_manager (self->middle, nim_middle_layout_new ());
  gtk_widget_set_layout_manager (self->foot, nim_foot_layout_new ());
  g_object_set (self->tools, "child", parts.tools, "visible", parts.tools != NULL, NULL);
  g_object_set (self->dialogue, "child", parts.dialogue, "visible", parts.dialogue != NULL, NULL);

  self->way_on = parts.way_on;
  if (parts.way_on)
    gtk_stack_add_child (self->bars, parts.way_on);
  self->question = parts.question;
  self->result = parts.result;
  if (parts.result)
    {
      gtk_overlay_add_overlay (self->table, parts.result);
      /* The focus must not go where the result hides it. */
      g_object_bind_property (parts.result, "visible", gtk_overlay_get_child (self->table),
                              "can-focus", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    }
}

void
nim_board_pane_celebrate (NimBoardPane *self)
{
  nim_confetti_throw (self->confetti);
}

gboolean
nim_board_pane_has_choice (NimBoardPane *self)
{
  return nim_move_exists (nim_choice_get_move (self->choice))
         || nim_choice_get_refusal (self->choice) || self->typing;
}

static gboolean
nim_board_pane_grab_focus (GtkWidget *widget)
{
  NimBoardPane *self = NIM_BOARD_PANE (widget);

  /* To the result itself, not Play Again: a Return meant for a move would throw the game away. */
  if (self->result && gtk_widget_get_visible (self->result))
    return gtk_widget_grab_focus (self->result);
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
nim_board_pane_dispose (GObject *object)
{
  NimBoardPane *self = NIM_BOARD_PANE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_BOARD_PANE);
  g_clear_handle_id (&self->spinner_timer, g_source_remove);
  nim_advice_cancel (&self->searching);
  g_clear_object (&self->coach);
  g_clear_object (&self->choice);
  g_clear_pointer (&self->told_rules, g_free);
  G_OBJECT_CLASS (nim_board_pane_parent_class)->dispose (object);
}

static void
nim_board_pane_class_init (NimBoardPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_board_pane_dispose;
  widget_class->grab_focus = nim_board_pane_grab_focus;

  changed_signal = nim_signal_new (klass, "changed", G_TYPE_NONE);
  nim_signal_new (klass, "move", G_TYPE_POINTER);
  nim_signal_new (klass, "picked", G_TYPE_POINTER);

  g_type_ensure (NIM_TYPE_BOARD);
  g_type_ensure (NIM_TYPE_CONFETTI);
  g_type_ensure (NIM_TYPE_SEAT);
  gtk_widget_class_set_css_name (widget_class, "boardpane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/board/board-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, steppers);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, header);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, table);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, seats);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, near);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, far);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, table_status);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, confetti);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, dialogue);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, middle);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, foot);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, tools);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, title);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, spinner);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, rules);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, views);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, board);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, bars);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, move_bar);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, status);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, move_buttons);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, fewer);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, more);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, take);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, resume_bar);
  gtk_widget_class_bind_template_child (widget_class, NimBoardPane, resume);
}

static void
nim_board_pane_init (NimBoardPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->status, "label", self->table_status, "label", G_BINDING_DEFAULT);
  /* The far seat is the near one's mirror image. */
  gtk_widget_set_direction (GTK_WIDGET (self->far),
                            gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL
                                ? GTK_TEXT_DIR_LTR
                                : GTK_TEXT_DIR_RTL);
  nim_widget_keep_order (self->steppers);
  nim_connect (self->views, "notify::active", view_toggled, self);
  nim_board_pane_connect_input (self);
}
