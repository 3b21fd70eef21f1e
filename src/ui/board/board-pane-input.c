/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing and confirming on the board, by pointer, keyboard and button. */

#include <glib/gi18n.h>

#include "board-pane-private.h"
#include "speech.h"
#include "widgets.h"

static const NimPosition *
position (NimBoardPane *self)
{
  return nim_coach_get_live_position (self->coach);
}

static void
confirm (NimBoardPane *self)
{
  NimMove move = nim_choice_confirm (self->choice, nim_board_get_heap (self->board));

  if (nim_move_exists (move) && nim_coach_is_in_trial (self->coach))
    nim_coach_try (self->coach, move);
  else if (nim_move_exists (move))
    g_signal_emit_by_name (self, "move", &move);
}

static void
step (NimBoardPane *self, gboolean back)
{
  guint heap = nim_board_get_heap (self->board);
  guint next = nim_choice_step (self->choice, heap, back);

  if (next != heap)
    nim_board_focus_heap (self->board, next);
}

static void
press_plus (NimBoardPane *self)
{
  step (self, nim_choice_can_add (self->choice));
}

static void
press_minus (NimBoardPane *self)
{
  step (self, !nim_choice_can_add (self->choice));
}

static void
resume (NimBoardPane *self)
{
  nim_coach_release_board (self->coach);
  gtk_widget_grab_focus (self->setup.shows_answer_bar && !self->setup.projected
                                 && self->setup.mode != NIM_BOARD_PANE_PICKING
                             ? self->answer_bar
                             : GTK_WIDGET (self->board));
  nim_board_pane_recap (self);
}

static void
pick (NimBoardPane *self, const NimHit *hit)
{
  /* A handler may replace the picture that @hit is in. */
  NimHit copy = *hit;

  nim_choice_reset (self->choice, NIM_NO_MOVE);
  g_signal_emit_by_name (self, "picked", &copy);
}

static void
board_clicked (NimBoardPane *self, const NimHit *hit)
{
  if (nim_coach_holds_board (self->coach))
    resume (self);
  else if (!hit)
    nim_choice_reset (self->choice, NIM_NO_MOVE);
  else if (nim_board_pane_takes_moves (self))
    {
      if (nim_choice_click (self->choice, hit))
        confirm (self);
    }
  else if ((self->setup.mode == NIM_BOARD_PANE_PICKING
            || self->setup.mode == NIM_BOARD_PANE_PULLING)
           && hit->outline.width > 0)
    pick (self, hit);
}

static void
announce_cursor (NimBoardPane *self)
{
  const NimHit *hit = nim_board_get_cursor (self->board);

  if (!hit)
    return;

  g_autofree char *group = g_strdup_printf (self->setup.workings.marks[hit->heap] & hit->amount
                                                ? _ ("Group of %llu, marked")
                                                : _ ("Group of %llu"),
                                            hit->amount);
  g_autofree char *place = nim_board_describe_cursor_place (self->board);
  g_autofree char *text = g_strjoin ("\n", group, place, NULL);
  nim_widget_announce (self, text);
}

static void
go_to_heap (NimBoardPane *self, guint heap)
{
  if (!nim_choice_go_to_heap (self->choice, heap))
    return;
  nim_board_focus_heap (self->board, heap);
  nim_board_step_cursor (self->board, 0);
}

static void
type_digit (NimBoardPane *self, guint digit)
{
  guint heap = nim_board_get_heap (self->board);

  if (nim_choice_is_astray (self->choice))
    return;
  nim_board_focus_heap (self->board, heap);
  if (nim_board_pane_takes_moves (self))
    nim_board_focus_heap (self->board, nim_choice_type (self->choice, heap, digit));
  else if (nim_board_seek_cursor (self->board, digit))
    announce_cursor (self);
}

static void
escape (NimBoardPane *self)
{
  if (nim_board_pane_has_choice (self))
    {
      self->typing = FALSE;
      nim_choice_reset (self->choice, NIM_NO_MOVE);
      nim_board_pane_refresh (self);
    }
  else if (nim_coach_holds_board (self->coach))
    resume (self);
  else if (nim_coach_get_topic (self->coach) == NIM_TOPIC_HINT
           || nim_coach_get_topic (self->coach) == NIM_TOPIC_TIP
           || nim_coach_is_reviewing (self->coach) || nim_coach_is_in_trial (self->coach)
           || nim_coach_is_working (self->coach))
    nim_coach_dismiss (self->coach);
}

static gboolean
has_command_modifier (GdkModifierType modifiers)
{
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0;
}

const char *
nim_board_pane_describe_keys (NimBoardPane *self)
{
  if (self->setup.mode == NIM_BOARD_PANE_PICKING)
    return _ ("On the keyboard, go to a group with the arrow keys, then press Enter.");
  if (self->setup.mode != NIM_BOARD_PANE_MOVING)
    return NULL;
  return nim_choice_get_controls (self->choice, self->view).keys;
}

gboolean
nim_board_pane_type (NimBoardPane *self, guint keyval, GdkModifierType modifiers)
{
  gunichar c = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  gboolean is_letter = c >= 'a' && c <= 'z' && !position (self)->game->is_track;
  gboolean adjusts = c == '+' || c == '=' || c == '-' || keyval == GDK_KEY_BackSpace;

  if (has_command_modifier (modifiers))
    return FALSE;
  if (keyval == GDK_KEY_Escape)
    {
      escape (self);
      return TRUE;
    }
  if (!is_letter && !adjusts && !g_unichar_isdigit (c))
    return FALSE;

  if (nim_coach_holds_board (self->coach))
    resume (self);

  if (is_letter)
    go_to_heap (self, c - 'a');
  else if (!nim_board_pane_takes_moves (self)
           && (adjusts || self->setup.mode != NIM_BOARD_PANE_PICKING))
    return FALSE;
  else if (!adjusts)
    type_digit (self, (guint) g_unichar_digit_value (c));
  else if (keyval == GDK_KEY_BackSpace)
    nim_choice_erase (self->choice, nim_board_get_heap (self->board));
  else
    (c == '-' ? press_minus : press_plus) (self);
  return TRUE;
}

void
nim_board_pane_begin_typing (NimBoardPane *self)
{
  if (self->setup.mode == NIM_BOARD_PANE_MOVING && nim_coach_holds_board (self->coach))
    resume (self);
  if (self->typing || nim_choice_is_astray (self->choice) || !nim_board_pane_awaits_move (self))
    return;

  gboolean has_begun = nim_board_pane_has_choice (self);
  self->typing = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  nim_board_pane_refresh (self);
  if (!has_begun)
    nim_widget_announce (self, nim_board_pane_describe_keys (self));
}

gboolean
nim_board_pane_is_typing (NimBoardPane *self)
{
  return self->typing;
}

static void
step_sideways (NimBoardPane *self, int steps)
{
  if (self->setup.mode == NIM_BOARD_PANE_PICKING)
    {
      nim_board_step_cursor (self->board, steps);
      announce_cursor (self);
    }
  else if (nim_board_pane_takes_moves (self))
    {
      /* The arrows move the edge of the choice. */
      gboolean from_left = nim_choice_get_controls (self->choice, self->view).from_left;
      gboolean starts = !nim_move_exists (nim_choice_get_move (self->choice))
                        && !nim_choice_can_add (self->choice);

      step (self, !starts && (steps > 0) != from_left);
    }
}

static void
activate (NimBoardPane *self)
{
  const NimHit *cursor = nim_board_get_cursor (self->board);

  if (nim_coach_holds_board (self->coach))
    resume (self);
  else if (nim_board_pane_takes_moves (self))
    confirm (self);
  else if (cursor)
    {
      nim_board_step_cursor (self->board, 0);
      pick (self, cursor);
      /* A join shifts the groups under the cursor. */
      if (self->setup.mode == NIM_BOARD_PANE_PICKING && !self->setup.shows_answer_bar)
        announce_cursor (self);
    }
}

static gboolean
board_key_pressed (NimBoardPane *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  guint heap = nim_board_get_heap (self->board);

  if (has_command_modifier (modifiers))
    return FALSE;

  switch (keyval)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      go_to_heap (self, heap > 0 ? heap - 1 : 0);
      return TRUE;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      go_to_heap (self, MIN (heap + 1, position (self)->n_heaps - 1));
      return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      step_sideways (self, -1);
      return TRUE;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      step_sideways (self, 1);
      return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_space:
      activate (self);
      return TRUE;
    default:
      return FALSE;
    }
}

void
nim_board_pane_connect_input (NimBoardPane *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (board_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->board), keys);
  g_signal_connect_swapped (self->board, "clicked", G_CALLBACK (board_clicked), self);
  g_signal_connect_swapped (self->fewer, "clicked", G_CALLBACK (press_minus), self);
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (press_plus), self);
  g_signal_connect_swapped (self->take, "clicked", G_CALLBACK (confirm), self);
  g_signal_connect_swapped (self->resume, "clicked", G_CALLBACK (resume), self);
}
