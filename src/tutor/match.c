#include "match.h"

#include <glib/gi18n.h>

#include "consult.h"
#include "signals.h"

#define DEFAULT_PAUSE_MS 650

struct _NimMatch
{
  GObject parent_instance;

  NimHistory *history;
  NimSeats seats;
  GRand *dice;
  guint pause;

  GCancellable *pending;
  guint timer;
  NimMove coming_reply;
};

enum
{
  CHANGED,
  MOVED,
  REWOUND,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NimMatch, nim_match, G_TYPE_OBJECT)

static guint
n_played (NimMatch *self)
{
  return nim_history_n_played (self->history);
}

static void
cancel_reply (NimMatch *self)
{
  nim_consult_cancel (&self->pending);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->coming_reply = NIM_NO_MOVE;
}

static void ask_for_reply (gpointer data);

/* Every change of position comes through here, so no reply outlives its position. */
static void
settle (NimMatch *self, guint signal)
{
  cancel_reply (self);
  if (nim_match_is_replying (self))
    self->timer = g_timeout_add_once (self->pause, ask_for_reply, self);
  g_signal_emit (self, signals[signal], 0, n_played (self) - 1);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
play_reply (gpointer data)
{
  NimMatch *self = data;

  self->timer = 0;
  nim_history_play (self->history, self->coming_reply, NULL);
  settle (self, MOVED);
}

static void
reply_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimAdvice) advice = nim_consult_finish (result, &error);
  NimMatch *self = data;

  if (advice)
    {
      self->coming_reply = advice->move;
      self->timer = g_timeout_add_once (self->pause, play_reply, self);
      g_signal_emit (self, signals[CHANGED], 0);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, signals[REFUSED], 0, error->message);
}

static void
ask_for_reply (gpointer data)
{
  NimMatch *self = data;
  NimQuestion question = {
    .ask = NIM_ASK_REPLY,
    .position = nim_match_get_position (self),
    .seed = g_rand_int (self->dice),
  };

  self->timer = 0;
  nim_consult_async (question, &self->pending, reply_chosen, self);
}

static void
nim_match_finalize (GObject *object)
{
  NimMatch *self = NIM_MATCH (object);

  cancel_reply (self);
  nim_history_free (self->history);
  g_rand_free (self->dice);
  G_OBJECT_CLASS (nim_match_parent_class)->finalize (object);
}

static void
nim_match_class_init (NimMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_match_finalize;

  signals[CHANGED] = nim_signal_new (klass, "changed", G_TYPE_NONE);
  signals[MOVED] = nim_signal_new (klass, "moved", G_TYPE_UINT);
  signals[REWOUND] = nim_signal_new (klass, "rewound", G_TYPE_NONE);
  signals[REFUSED] = nim_signal_new (klass, "refused", G_TYPE_STRING);
}

static void
nim_match_init (NimMatch *self)
{
  self->dice = g_rand_new ();
  self->pause = DEFAULT_PAUSE_MS;
}

NimMatch *
nim_match_new (const NimPosition *start, NimSeats seats)
{
  NimMatch *self = g_object_new (NIM_TYPE_MATCH, NULL);
  nim_match_restart (self, start, seats);
  return self;
}

void
nim_match_restart (NimMatch *self, const NimPosition *start, NimSeats seats)
{
  /* @start may belong to the old history. */
  g_autoptr (NimHistory) old G_GNUC_UNUSED = self->history;

  self->history = nim_history_new (start);
  self->seats = seats;
  settle (self, REWOUND);
}

void
nim_match_set_pause (NimMatch *self, guint milliseconds)
{
  self->pause = milliseconds;
}

void
nim_match_set_seed (NimMatch *self, guint32 seed)
{
  g_rand_set_seed (self->dice, seed);
}

const NimHistory *
nim_match_get_history (NimMatch *self)
{
  return self->history;
}

const NimPosition *
nim_match_get_start (NimMatch *self)
{
  return nim_history_position (self->history, 0);
}

const NimPosition *
nim_match_get_position (NimMatch *self)
{
  return nim_history_current (self->history);
}

NimSeats
nim_match_get_seats (NimMatch *self)
{
  return self->seats;
}

gboolean
nim_match_is_computers_move (NimMatch *self, guint index)
{
  return self->seats == (index % 2 == 0 ? NIM_SEATS_COMPUTER_FIRST : NIM_SEATS_YOU_FIRST);
}

static gboolean
is_over (NimMatch *self)
{
  return nim_position_is_over (nim_match_get_position (self));
}

gboolean
nim_match_is_replying (NimMatch *self)
{
  return !is_over (self) && nim_match_is_computers_move (self, n_played (self));
}

gboolean
nim_match_awaits_person (NimMatch *self)
{
  return !is_over (self) && !nim_match_is_replying (self);
}

/* 0 for the player who started. Whoever faces the empty board wins in misère play only. */
static guint
winning_side (NimMatch *self)
{
  return (n_played (self) + !nim_match_get_position (self)->rules.misere) % 2;
}

gboolean
nim_match_computer_won (NimMatch *self)
{
  return is_over (self) && nim_match_is_computers_move (self, winning_side (self));
}

NimMove
nim_match_get_coming_reply (NimMatch *self)
{
  return self->coming_reply;
}

gboolean
nim_match_check (NimMatch *self, NimMove move, GError **error)
{
  if (!nim_match_is_replying (self))
    return nim_move_check (nim_match_get_position (self), move, error);

  g_set_error_literal (error, NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE,
                       _ ("Wait for the computer to move."));
  return FALSE;
}

gboolean
nim_match_play (NimMatch *self, NimMove move, GError **error)
{
  if (!nim_match_check (self, move, error) || !nim_history_play (self->history, move, error))
    return FALSE;

  settle (self, MOVED);
  return TRUE;
}

gboolean
nim_match_can_undo (NimMatch *self)
{
  return n_played (self) > (nim_match_is_computers_move (self, 0) ? 1 : 0);
}

gboolean
nim_match_can_redo (NimMatch *self)
{
  return nim_history_n_undone (self->history) > 0;
}

void
nim_match_undo (NimMatch *self)
{
  if (!nim_match_can_undo (self))
    return;

  guint last = n_played (self) - 1;
  nim_history_seek (self->history, nim_match_is_computers_move (self, last) ? last - 1 : last);
  settle (self, REWOUND);
}

void
nim_match_redo (NimMatch *self)
{
  while (nim_match_can_redo (self))
    {
      nim_history_seek (self->history, n_played (self) + 1);
      settle (self, MOVED);
      if (!nim_match_is_replying (self))
        break;
    }
}

char *
nim_match_describe_turn (NimMatch *self)
{
  gboolean people = self->seats == NIM_SEATS_TWO_PEOPLE;

  if (is_over (self) && people)
    return g_strdup_printf (_ ("Player %u Wins"), winning_side (self) + 1);
  if (is_over (self))
    return g_strdup (nim_match_computer_won (self) ? _ ("The Computer Wins") : _ ("You Win!"));
  if (people)
    return g_strdup_printf (_ ("Player %u to Move"), n_played (self) % 2 + 1);
  return g_strdup (nim_match_is_replying (self) ? _ ("Computer’s Move") : _ ("Your Move"));
}

char *
nim_match_describe_ending (NimMatch *self)
{
  guint last = n_played (self) - 1;

  if (n_played (self) == 0)
    return g_strdup (_ ("There are no stones to take."));
  if (self->seats == NIM_SEATS_TWO_PEOPLE)
    return g_strdup_printf (_ ("Player %u took the last stone."), last % 2 + 1);
  return g_strdup (nim_match_is_computers_move (self, last)
                       ? _ ("The computer took the last stone.")
                       : _ ("You took the last stone."));
}

char *
nim_match_describe_move (NimMatch *self, guint index)
{
  NimMove move = nim_history_move (self->history, index);
  NimHeapName name = nim_heap_name (move.heap);
  gboolean lone = nim_match_get_start (self)->n_heaps == 1;
  gboolean computer = nim_match_is_computers_move (self, index);

  if (self->seats == NIM_SEATS_TWO_PEOPLE)
    return lone ? g_strdup_printf (_ ("Player %u took %llu."), index % 2 + 1, move.take)
                : g_strdup_printf (_ ("Player %u took %llu from heap %s."), index % 2 + 1,
                                   move.take, name.text);
  if (lone)
    return g_strdup_printf (computer ? _ ("The computer took %llu.") : _ ("You took %llu."),
                            move.take);
  return g_strdup_printf (computer ? _ ("The computer took %llu from heap %s.")
                                   : _ ("You took %llu from heap %s."),
                          move.take, name.text);
}
