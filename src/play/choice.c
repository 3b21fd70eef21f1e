/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "choice.h"

#include <glib/gi18n.h>

#include "columns.h"
#include "signals.h"

#define LONGEST_NUMBER 9999

struct _NimChoice
{
  GObject parent_instance;

  NimCoach *coach;
  NimMove move;
  char *refusal;
  NimCount typed; /* the digits so far */
  gboolean astray;
};

enum
{
  PROP_MOVE = 1,
  PROP_REFUSAL,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint refused_signal, chosen_signal;

G_DEFINE_FINAL_TYPE (NimChoice, nim_choice, G_TYPE_OBJECT)

static const NimPosition *
position (NimChoice *self)
{
  return nim_coach_get_live_position (self->coach);
}

static NimPart
part_at (NimChoice *self, guint heap)
{
  return nim_part_at (position (self), heap);
}

static NimAction
to_part (NimPart part, NimAction action)
{
  action.heap -= part.first;
  return action;
}

static NimAction
from_part (NimPart part, NimAction action)
{
  action.heap += part.first;
  return action;
}

static NimAction
step (NimChoice *self, NimAction action, gboolean back)
{
  NimPart part = part_at (self, action.heap);

  return from_part (
      part, part.position->game->screen->step (part.position, to_part (part, action), back));
}

static guint
reach_at (NimChoice *self, guint heap)
{
  return nim_traits (part_at (self, heap).position).reach;
}

static NimControls
controls_at (NimChoice *self, guint heap, NimView view)
{
  const NimPosition *part = part_at (self, heap).position;
  const NimPosition *start =
      part == position (self) ? nim_match_get_start (nim_coach_get_match (self->coach)) : part;

  return part->game->screen->controls (start, part, view);
}

/* What is chosen in the same part as @heap. */
static NimMove
chosen_near (NimChoice *self, guint heap)
{
  return part_at (self, self->move.actions[0].heap).first == part_at (self, heap).first
             ? self->move
             : NIM_NO_MOVE;
}

static gboolean
has_long_reach (NimChoice *self, guint heap)
{
  return reach_at (self, heap) > 1;
}

static void
update (NimChoice *self, NimMove move, const char *refusal)
{
  gboolean moved = !nim_move_equal (self->move, move);
  gboolean reworded = g_set_str (&self->refusal, refusal);

  self->move = move;
  if (moved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVE]);
  if (reworded)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REFUSAL]);
}

static void
refuse (NimChoice *self, NimMove kept, const char *reason)
{
  update (self, kept, reason);
  g_signal_emit (self, refused_signal, 0, reason);
}

static gboolean
check (NimChoice *self, NimMove move, GError **error)
{
  if (nim_coach_is_in_trial (self->coach))
    return nim_move_check (position (self), move, error);
  return nim_match_check (nim_coach_get_match (self->coach), move, error);
}

/* Unless @move is legal, says why not and leaves @kept chosen. */
static gboolean
allow (NimChoice *self, NimMove move, NimMove kept)
{
  g_autoptr (GError) error = NULL;

  if (!check (self, move, &error))
    refuse (self, kept, error->message);
  return error == NULL;
}

/* The action that keys and buttons work on. */
static NimAction
current_action (NimChoice *self, guint heap)
{
  return !has_long_reach (self, self->move.actions[0].heap) && nim_move_exists (self->move)
             ? self->move.actions[0]
             : nim_move_action (self->move, heap);
}

/* Puts @action in place of the one on its heap. FALSE when other heaps use up the reach. */
static gboolean
insert (NimChoice *self, NimMove *move, NimAction action)
{
  NimMove built = NIM_NO_MOVE;

  NimPart part = part_at (self, action.heap);
  guint reach = reach_at (self, action.heap);

  if (controls_at (self, action.heap, 0).spans_heaps)
    action.heap = part.first;
  for (guint heap = part.first; heap < part.first + part.position->n_heaps; heap++)
    {
      NimAction next = heap == action.heap ? action : nim_move_action (*move, heap);

      if (nim_action_is_empty (next) || (heap != action.heap && reach == 1))
        continue;
      if (built.n_actions == reach)
        return FALSE;
      built.actions[built.n_actions++] = next;
    }
  *move = built;
  return TRUE;
}

/* The least that could be taken from @heap, or added to it. */
static NimMove
first_step (NimChoice *self, guint heap, gboolean adding)
{
  return (NimMove){ 1, { step (self, (NimAction){ heap }, adding) } };
}

/* An amount that is not allowed stays chosen, with the reason, so that a step can mend it. */
static void
choose (NimChoice *self, NimAction action)
{
  nim_coach_skip_ahead (self->coach);

  guint reach = reach_at (self, action.heap);
  NimMove move = reach > 1 ? chosen_near (self, action.heap) : NIM_NO_MOVE;

  self->typed = 0;
  self->astray = FALSE;
  if (!nim_action_is_empty (action)
      && !allow (self, first_step (self, action.heap, action.add > 0), move))
    return;

  if (!insert (self, &move, action))
    {
      g_autofree char *reason = g_strdup_printf (
          ngettext ("A move changes at most %u heap, so that one was not chosen.",
                    "A move changes at most %u heaps, so that one was not chosen.", reach),
          reach);
      refuse (self, move, reason);
    }
  else if (!nim_move_exists (move) || allow (self, move, move))
    {
      update (self, move, NULL);
      if (nim_move_exists (move))
        g_signal_emit (self, chosen_signal, 0);
    }
}

/* A value can always be lowered, so there is such a move unless the heap is empty. */
static gboolean
click_hidden_heap (NimChoice *self, const NimHit *hit)
{
  NimCount value = nim_heap_value (position (self), hit->heap);
  NimMove move = nim_move_to_value (position (self), hit->heap, value - MIN (hit->amount, value));

  if (!nim_move_exists (move) || nim_move_equal (move, self->move))
    return nim_move_exists (move) && hit->outline.width > 0;
  nim_coach_skip_ahead (self->coach);
  if (allow (self, move, NIM_NO_MOVE))
    {
      nim_choice_reset (self, move);
      g_signal_emit (self, chosen_signal, 0);
    }
  return FALSE;
}

gboolean
nim_choice_click (NimChoice *self, const NimHit *hit)
{
  if (hit->unmasked)
    return click_hidden_heap (self, hit);

  NimPart part = part_at (self, hit->heap);
  NimHit in_part = *hit;

  in_part.heap -= part.first;

  NimAction chosen = to_part (part, nim_move_action (self->move, hit->heap));
  NimAction action = from_part (part, part.position->game->screen->click (chosen, &in_part));
  NimMove again = self->move;

  if (insert (self, &again, action) && nim_move_equal (again, self->move) && hit->outline.width > 0)
    return TRUE;
  choose (self, action);
  return FALSE;
}

gboolean
nim_choice_go_to_heap (NimChoice *self, guint heap)
{
  nim_coach_skip_ahead (self->coach);

  gboolean keeps = has_long_reach (self, heap) || controls_at (self, heap, 0).spans_heaps;
  g_autofree char *reason = g_strdup_printf (_ ("There is no heap %s."), nim_heap_name (heap).text);

  nim_choice_reset (self, keeps ? chosen_near (self, heap) : NIM_NO_MOVE);
  self->astray = heap >= position (self)->n_heaps;
  if (self->astray)
    refuse (self, self->move, reason);
  return !self->astray;
}

static guint
find_heap_to_take_from (NimChoice *self, guint heap)
{
  guint n_heaps = position (self)->n_heaps;

  for (guint i = 0;
       i < n_heaps && !nim_move_check (position (self), first_step (self, heap, FALSE), NULL); i++)
    heap = (heap + 1) % n_heaps;
  return heap;
}

/* A step past what is legal only says why. */
guint
nim_choice_step (NimChoice *self, guint heap, gboolean back)
{
  NimAction action = current_action (self, heap);

  if (nim_action_is_empty (action) && back && !nim_choice_can_add (self))
    {
      choose (self, action);
      return heap;
    }
  if (!back && !nim_move_exists (self->move))
    action.heap = find_heap_to_take_from (self, heap);

  action = step (self, action, back);
  if (!nim_action_is_empty (action) && !allow (self, (NimMove){ 1, { action } }, self->move))
    return heap;
  choose (self, action);
  return has_long_reach (self, action.heap) ? action.heap : heap;
}

static guint
type_number (NimChoice *self, guint heap, NimCount number)
{
  NimAction action = current_action (self, heap);
  NimPart part = part_at (self, action.heap);

  if (self->astray)
    return heap;

  number = MIN (number, LONGEST_NUMBER);
  choose (self, from_part (part, part.position->game->screen->type (
                                     part.position, to_part (part, action), number)));
  self->typed = number;
  return action.heap;
}

guint
nim_choice_type (NimChoice *self, guint heap, guint digit)
{
  return type_number (self, heap, 10 * self->typed + digit);
}

void
nim_choice_erase (NimChoice *self, guint heap)
{
  NimAction action = current_action (self, heap);
  NimPart part = part_at (self, action.heap);
  NimCount shown = part.position->game->screen->typed (part.position, to_part (part, action));

  if (nim_move_exists (self->move) && shown >= 10)
    type_number (self, heap, shown / 10);
  else
    choose (self, (NimAction){ action.heap });
}

NimMove
nim_choice_confirm (NimChoice *self, guint heap)
{
  gboolean chosen = nim_move_exists (self->move);

  self->typed = 0;
  if (!self->refusal || (chosen && !has_long_reach (self, self->move.actions[0].heap)))
    return allow (self, chosen ? self->move : nim_move_take (heap, 0), self->move) ? self->move
                                                                                   : NIM_NO_MOVE;

  /* Enter after a refusal repeats its reason, and never plays half of what was meant. */
  g_signal_emit (self, refused_signal, 0, self->refusal);
  if (nim_choice_is_legal (self))
    update (self, self->move, NULL);
  return NIM_NO_MOVE;
}

void
nim_choice_reset (NimChoice *self, NimMove move)
{
  self->typed = 0;
  self->astray = FALSE;
  update (self, move, NULL);
}

NimMove
nim_choice_get_move (NimChoice *self)
{
  return self->move;
}

const char *
nim_choice_get_refusal (NimChoice *self)
{
  return self->refusal;
}

gboolean
nim_choice_is_legal (NimChoice *self)
{
  return check (self, self->move, NULL);
}

gboolean
nim_choice_is_astray (NimChoice *self)
{
  return self->astray;
}

NimControls
nim_choice_get_controls (NimChoice *self, NimView view)
{
  if (nim_move_exists (self->move))
    return controls_at (self, self->move.actions[0].heap, view);
  return position (self)->game->screen->controls (
      nim_match_get_start (nim_coach_get_match (self->coach)), position (self), view);
}

gboolean
nim_choice_can_add (NimChoice *self)
{
  return nim_traits (nim_match_get_start (nim_coach_get_match (self->coach))).grow > 0;
}

/* A hint's move is there to be played. */
static void
coach_changed (NimChoice *self)
{
  const NimBeat *beat = nim_coach_get_beat (self->coach);

  nim_choice_reset (self, beat && !nim_coach_holds_board (self->coach) ? beat->spotlight.move
                                                                       : NIM_NO_MOVE);
}

static void
match_changed (NimChoice *self)
{
  if (!nim_coach_is_in_trial (self->coach))
    nim_choice_reset (self, NIM_NO_MOVE);
}

static void
nim_choice_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  if (id == PROP_MOVE)
    g_value_set_pointer (value, &NIM_CHOICE (object)->move);
  else
    g_value_set_string (value, NIM_CHOICE (object)->refusal);
}

static void
nim_choice_finalize (GObject *object)
{
  g_object_unref (NIM_CHOICE (object)->coach);
  g_free (NIM_CHOICE (object)->refusal);
  G_OBJECT_CLASS (nim_choice_parent_class)->finalize (object);
}

static void
nim_choice_class_init (NimChoiceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nim_choice_get_property;
  object_class->finalize = nim_choice_finalize;
  properties[PROP_MOVE] = g_param_spec_pointer ("move", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_REFUSAL] = g_param_spec_string ("refusal", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  refused_signal = nim_signal_new (klass, "refused", G_TYPE_STRING);
  chosen_signal = nim_signal_new (klass, "chosen", G_TYPE_NONE);
}

static void
nim_choice_init (NimChoice *self)
{
}

NimChoice *
nim_choice_new (NimCoach *coach)
{
  NimChoice *self = g_object_new (NIM_TYPE_CHOICE, NULL);

  self->coach = g_object_ref (coach);
  nim_connect (coach, "changed", coach_changed, self);
  nim_connect (nim_coach_get_match (coach), "changed", match_changed, self);
  return self;
}
