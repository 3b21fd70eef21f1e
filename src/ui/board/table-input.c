/* Choosing and confirming on the table, by pointer, keyboard and button. */

#include <glib/gi18n.h>

#include "table-private.h"
#include "widgets.h"

#define LONGEST_AMOUNT 9999

static const NimPosition *
position (NimTable *self)
{
  return nim_coach_get_live_position (self->coach);
}

static void
refuse (NimTable *self, const char *reason)
{
  g_set_str (&self->refusal, reason);
  nim_table_refresh (self);
  nim_widget_announce (self, reason);
}

/* Says why not, unless @move is legal. */
static gboolean
allow (NimTable *self, NimMove move)
{
  g_autoptr (GError) error = NULL;

  if (!nim_table_check_move (self, move, &error))
    refuse (self, error->message);
  return error == NULL;
}

static void
announce_choice (NimTable *self)
{
  g_autofree char *choice = nim_table_describe_choice (self);
  g_autofree char *aids = nim_scene_describe_aids (nim_board_get_scene (self->board));
  g_autofree char *text = g_strjoin ("\n", gtk_button_get_label (self->take), choice, aids, NULL);

  nim_widget_announce (self, g_strchomp (text));
}

static void
clear (NimTable *self)
{
  nim_table_clear_choice (self);
  nim_table_refresh (self);
}

/* An amount that is too large stays chosen, with the reason, so that − can bring it down. */
static void
choose (NimTable *self, NimMove move)
{
  nim_coach_skip_ahead (self->coach);
  nim_table_clear_choice (self);
  if (!allow (self, (NimMove){ move.heap, 1 }))
    return;

  self->choice = move;
  if (allow (self, move))
    {
      nim_table_refresh (self);
      announce_choice (self);
    }
}

static void
confirm (NimTable *self)
{
  NimMove move = self->choice;

  self->typing = FALSE;
  if (move.take == 0)
    move.heap = nim_board_get_heap (self->board);
  /* Enter after a refusal that left nothing chosen repeats its reason. */
  if (move.take == 0 && self->refusal)
    nim_widget_announce (self, self->refusal);
  else if (allow (self, move))
    {
      if (nim_coach_is_in_trial (self->coach))
        nim_coach_try (self->coach, move);
      else
        g_signal_emit_by_name (self, "move", &move);
    }
}

static guint
heap_with_stones (NimTable *self)
{
  guint heap = nim_board_get_heap (self->board);

  for (guint i = 0; i < position (self)->n_heaps && position (self)->heaps[heap] == 0; i++)
    heap = (heap + 1) % position (self)->n_heaps;
  return heap;
}

static void
choose_more (NimTable *self)
{
  NimMove move = self->choice;

  if (move.take == 0)
    move.heap = heap_with_stones (self);
  move.take++;
  if (allow (self, move))
    choose (self, move);
}

static void
choose_fewer (NimTable *self)
{
  NimMove move = self->choice;

  if (move.take <= 1)
    clear (self);
  else
    choose (self, (NimMove){ move.heap, MIN (move.take - 1,
                                             nim_move_largest_take (position (self), move.heap)) });
}

static void
resume (NimTable *self)
{
  nim_coach_release_board (self->coach);
  gtk_widget_grab_focus (self->setup.shows_answer_bar && self->setup.mode != NIM_TABLE_PICKING
                             ? self->answer_bar
                             : GTK_WIDGET (self->board));
}

static void
pick (NimTable *self, const NimHit *hit)
{
  /* A handler may replace the picture that @hit is in. */
  NimHit copy = *hit;

  nim_table_clear_choice (self);
  g_signal_emit_by_name (self, "picked", &copy);
}

static void
board_clicked (NimTable *self, const NimHit *hit)
{
  if (nim_coach_holds_board (self->coach))
    resume (self);
  else if (!hit)
    clear (self);
  else if (nim_table_takes_moves (self))
    {
      NimMove move = { hit->heap, hit->amount };

      if (nim_move_equal (move, self->choice) && hit->outline.width > 0)
        confirm (self);
      else
        choose (self, move);
    }
  else if (self->setup.mode == NIM_TABLE_PICKING && hit->outline.width > 0)
    pick (self, hit);
}

static void
announce_cursor (NimTable *self)
{
  const NimHit *hit = nim_board_get_cursor (self->board);

  if (!hit)
    return;

  g_autofree char *text = g_strdup_printf (self->setup.workings.marks[hit->heap] & hit->amount
                                               ? _ ("Group of %llu, marked")
                                               : _ ("Group of %llu"),
                                           hit->amount);
  nim_widget_announce (self, text);
}

static void
go_to_heap (NimTable *self, guint heap)
{
  nim_coach_skip_ahead (self->coach);
  nim_table_clear_choice (self);
  if (heap >= position (self)->n_heaps)
    {
      NimHeapName name = nim_heap_name (heap);
      g_autofree char *reason = g_strdup_printf (_ ("There is no heap %s."), name.text);

      /* The digits that follow must not land on another heap. */
      self->choice.heap = heap;
      refuse (self, reason);
      return;
    }

  nim_board_focus_heap (self->board, heap);
  nim_board_step_cursor (self->board, 0);
  nim_table_refresh (self);
}

static void
type_amount (NimTable *self, NimCount amount)
{
  guint heap = self->choice.take > 0 ? self->choice.heap : nim_board_get_heap (self->board);

  if (self->choice.heap >= position (self)->n_heaps)
    return;

  nim_board_focus_heap (self->board, heap);
  if (nim_table_takes_moves (self))
    choose (self, (NimMove){ heap, MIN (amount, LONGEST_AMOUNT) });
  else if (nim_board_seek_cursor (self->board, amount))
    announce_cursor (self);
  self->typing = TRUE;
}

static void
escape (NimTable *self)
{
  if (self->choice.take > 0 || self->refusal)
    clear (self);
  else if (nim_coach_holds_board (self->coach))
    resume (self);
  else if (nim_coach_get_topic (self->coach) == NIM_TOPIC_HINT
           || nim_coach_get_topic (self->coach) == NIM_TOPIC_TIP
           || nim_coach_is_reviewing (self->coach) || nim_coach_is_in_trial (self->coach))
    nim_coach_dismiss (self->coach);
}

static gboolean
has_command_modifier (GdkModifierType modifiers)
{
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0;
}

gboolean
nim_table_type (NimTable *self, guint keyval, GdkModifierType modifiers)
{
  gunichar c = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  gboolean is_letter = c >= 'a' && c <= 'z';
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
  else if (!nim_table_takes_moves (self) && (adjusts || self->setup.mode != NIM_TABLE_PICKING))
    return FALSE;
  else if (!adjusts)
    type_amount (self, (self->typing ? 10 * self->choice.take : 0)
                           + (NimCount) g_unichar_digit_value (c));
  else if (keyval == GDK_KEY_BackSpace && self->choice.take >= 10)
    type_amount (self, self->choice.take / 10);
  else if (keyval == GDK_KEY_BackSpace)
    clear (self);
  else
    (c == '-' ? choose_fewer : choose_more) (self);
  return TRUE;
}

static void
step_sideways (NimTable *self, int steps)
{
  if (self->setup.mode == NIM_TABLE_PICKING)
    {
      nim_board_step_cursor (self->board, steps);
      announce_cursor (self);
    }
  /* Stones are taken from the right-hand end, so Left reaches for more. */
  else if (nim_table_takes_moves (self))
    (steps < 0 || self->choice.take == 0 ? choose_more : choose_fewer) (self);
}

static void
activate (NimTable *self)
{
  const NimHit *cursor = nim_board_get_cursor (self->board);

  if (nim_coach_holds_board (self->coach))
    resume (self);
  else if (nim_table_takes_moves (self))
    confirm (self);
  else if (cursor)
    {
      nim_board_step_cursor (self->board, 0);
      pick (self, cursor);
    }
}

static gboolean
board_key_pressed (NimTable *self, guint keyval, guint keycode, GdkModifierType modifiers)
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
nim_table_connect_input (NimTable *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (board_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->board), keys);
  g_signal_connect_swapped (self->board, "clicked", G_CALLBACK (board_clicked), self);
  g_signal_connect_swapped (self->fewer, "clicked", G_CALLBACK (choose_fewer), self);
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (choose_more), self);
  g_signal_connect_swapped (self->take, "clicked", G_CALLBACK (confirm), self);
  g_signal_connect_swapped (self->resume, "clicked", G_CALLBACK (resume), self);
}
