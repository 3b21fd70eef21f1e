#include "show.h"

#include <glib/gi18n.h>

#include "contest.h"
#include "lesson-text.h"
#include "signals.h"

#define LAST_SLIDE G_MAXUINT

struct _NimShow
{
  GObject parent_instance;

  NimMatch *match;
  NimCoach *coach;
  guint32 seed;
  char *markup;
  gboolean presenting; /* the coach and the match are being set, not used */

  GArray *chapters; /* NULL for a game alone */
  guint chapter;
  NimDeck *deck; /* NULL until the first is built */
  guint slide;

  gboolean aside;
  NimSlide board; /* how it is set up aside; it owns nothing */
  guint n_given;  /* the moves that were on the board already */
  NimContest contest;
  gboolean is_opening_game; /* the contest came from a slide, and ends after one game */
  NimDeck *reasons;         /* for the position aside, once they are asked for */
  guint n_revealed;

  GCancellable *pending;
  int n_waiting; /* presses forward, or back if negative */
};

typedef struct
{
  GArray *chapters;
  guint chapter, slide;
  guint32 seed;
  NimDeck *reasons; /* to be filled in, in place of a chapter */
} Order;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (NimShow, nim_show, G_TYPE_OBJECT)

static guint
n_played (NimShow *self)
{
  return nim_history_n_played (nim_match_get_history (self->match));
}

const NimSlide *
nim_show_get_slide (NimShow *self)
{
  return self->aside || !self->deck ? &self->board : nim_deck_slide (self->deck, self->slide);
}

static void
present (NimShow *self, const char *markup, const NimSlide *slide)
{
  NimWalkthrough *walkthrough = slide ? nim_walkthrough_new_beat (slide->shown, slide->spotlight)
                                      : nim_walkthrough_new_beat (NULL, (NimSpotlight){ 0 });
  g_autofree char *text = nim_markup_to_plain (markup);

  g_set_str (&self->markup, markup);
  nim_walkthrough_say (walkthrough, "%s", text);
  self->presenting = TRUE;
  nim_coach_set_ideas (self->coach, nim_show_get_slide (self)->ideas);
  g_signal_emit (self, changed_signal, 0);
  nim_coach_present (self->coach, NIM_TOPIC_SLIDE, walkthrough);
  self->presenting = FALSE;
}

static void
stop_work (NimShow *self)
{
  nim_consult_cancel (&self->pending);
  g_clear_pointer (&self->reasons, nim_deck_free);
  self->n_revealed = 0;
}

static void
show_slide (NimShow *self)
{
  const NimSlide *slide = nim_deck_slide (self->deck, self->slide);
  g_autoptr (NimHistory) history = nim_history_new_played (slide->start, slide->moves);

  stop_work (self);
  self->aside = self->is_opening_game = FALSE;

  self->contest.n_teams = 0;
  self->presenting = TRUE;
  /* The last slide's workings do not fit the new board. */
  g_signal_emit_by_name (self, "clearing");
  nim_match_resume (self->match, history, NIM_SEATS_PEOPLE);
  present (self, slide->text, slide);
}

static void
show_play (NimShow *self)
{
  const NimPosition *position = nim_match_get_position (self->match);
  g_autofree char *score =
      self->contest.n_teams > 0 ? nim_contest_describe (&self->contest, position) : NULL;
  g_autoptr (GString) markup =
      g_string_new_take (score ? g_markup_printf_escaped ("<b>%s</b>\n", score) : g_strdup (""));
  guint n_told =
      nim_seats_count_people (nim_match_get_seats (self->match), position->rules.players) == 1 ? 2
                                                                                               : 1;

  stop_work (self);
  for (guint i = n_played (self) - MIN (n_played (self), n_told); i < n_played (self); i++)
    {
      g_autofree char *move = nim_match_describe_move (self->match, i);
      g_autofree char *escaped = g_markup_escape_text (move, -1);

      g_string_append_printf (markup, "%s\n", escaped);
    }
  if (nim_match_awaits_person (self->match))
    g_string_append (markup, _ ("What would you play?"));
  else if (nim_position_is_over (position))
    g_string_append (markup, score && !self->is_opening_game
                                 ? _ ("Page Down starts the next game.")
                                 : _ ("Page Down goes on with the lesson."));
  present (self, g_strchomp (markup->str), NULL);
}

static void
turn_aside (NimShow *self)
{
  const NimSlide *slide = nim_show_get_slide (self);

  if (self->aside)
    return;

  self->board = (NimSlide){ .view = slide->workings.fills ? NIM_VIEW_STONES : slide->view,
                            .ideas = slide->ideas,
                            .aids = slide->aids };
  self->n_given = n_played (self);
  self->n_waiting = 0;
  self->aside = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
free_order (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->chapters, g_array_unref);
  g_clear_pointer (&order->reasons, nim_deck_free);
  g_free (order);
}

static void
build_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Order *order = data;

  if (order->reasons)
    nim_deck_explain_any (order->reasons, cancellable);
  g_task_return_pointer (task,
                         order->reasons ? g_steal_pointer (&order->reasons)
                                        : nim_chapter_build (order->chapters, order->chapter,
                                                             order->seed, cancellable),
                         (GDestroyNotify) nim_deck_free);
}

static void
built (GObject *source, GAsyncResult *result, gpointer data)
{
  const Order *order = g_task_get_task_data (G_TASK (result));
  NimDeck *deck = g_task_propagate_pointer (G_TASK (result), NULL);
  NimShow *self = data;

  if (!deck)
    return;

  g_clear_object (&self->pending);
  if (order->chapters)
    {
      g_autoptr (NimDeck) old G_GNUC_UNUSED = self->deck;

      self->deck = deck;
      self->chapter = order->chapter;
      self->slide = MIN (order->slide, deck->slides->len - 1);
      show_slide (self);
    }
  else
    {
      self->reasons = deck;
      nim_show_forward (self);
    }

  while (self->n_waiting != 0 && !self->pending)
    {
      gboolean forward = self->n_waiting > 0;

      self->n_waiting += forward ? -1 : 1;
      (forward ? nim_show_forward : nim_show_back) (self);
    }
}

static void
build (NimShow *self, Order order)
{
  nim_consult_cancel (&self->pending);
  self->pending = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->pending, built, self);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), free_order);
  g_task_run_in_thread (task, build_in_thread);
  g_signal_emit (self, changed_signal, 0);
}

static void
open_chapter (NimShow *self, guint chapter, guint slide)
{
  build (self, (Order){ g_array_ref (self->chapters), chapter, slide, self->seed });
}

static void
ask_for_reasons (NimShow *self)
{
  NimDeck *reasons = nim_deck_new (self->board.ideas, self->seed + n_played (self));
  g_autoptr (GArray) moves = nim_history_dup_moves (nim_match_get_history (self->match));

  nim_deck_set_board (reasons, nim_match_get_start (self->match), moves);
  build (self, (Order){ .reasons = reasons });
}

static void
reveal (NimShow *self, guint count)
{
  const NimSlide *slide = nim_deck_slide (self->reasons, count - 1);

  self->n_revealed = count;
  present (self, slide->text, slide);
}

static void
start_round (NimShow *self, const NimPosition *start)
{
  self->n_given = 0;
  nim_match_restart (self->match, start,
                     self->contest.n_teams > 0 ? nim_contest_seat (&self->contest)
                                               : NIM_SEATS_PEOPLE);
}

static void
go_forward_aside (NimShow *self)
{
  const NimPosition *position = nim_match_get_position (self->match);

  if (nim_match_is_replying (self->match))
    return;

  if (nim_position_is_over (position) && self->is_opening_game)
    {
      nim_show_return (self);
      nim_show_forward (self);
    }
  else if (nim_position_is_over (position) && self->contest.n_teams > 0)
    {
      nim_contest_next_round (&self->contest, position);
      start_round (self, nim_match_get_start (self->match));
    }
  else if (nim_position_is_over (position))
    nim_show_return (self);
  else if (!self->reasons)
    ask_for_reasons (self);
  else if (self->n_revealed < self->reasons->slides->len)
    reveal (self, self->n_revealed + 1);
  else if (nim_move_exists (self->reasons->move))
    nim_match_play (self->match, self->reasons->move, NULL);
}

void
nim_show_forward (NimShow *self)
{
  if (self->pending)
    self->n_waiting++;
  else if (self->aside)
    go_forward_aside (self);
  else if (self->slide + 1 < self->deck->slides->len)
    {
      self->slide++;
      show_slide (self);
    }
  else if (self->chapter + 1 < self->chapters->len)
    open_chapter (self, self->chapter + 1, 0);
}

void
nim_show_back (NimShow *self)
{
  if (self->pending)
    self->n_waiting--;
  else if (self->n_revealed > 1)
    reveal (self, self->n_revealed - 1);
  else if (self->n_revealed == 1)
    show_play (self);
  else if (self->aside && n_played (self) > self->n_given && nim_match_can_undo (self->match))
    nim_match_undo (self->match);
  else if (self->aside)
    nim_show_return (self);
  else if (self->slide > 0)
    {
      self->slide--;
      show_slide (self);
    }
  else if (self->chapter > 0)
    open_chapter (self, self->chapter - 1, LAST_SLIDE);
}

gboolean
nim_show_can_skip (NimShow *self)
{
  return self->deck
         && (self->chapter + 1 < self->chapters->len || self->slide + 1 < self->deck->slides->len);
}

void
nim_show_skip (NimShow *self)
{
  if (!nim_show_can_skip (self))
    return;

  gboolean last = self->chapter + 1 == self->chapters->len;
  self->n_waiting = 0;
  open_chapter (self, self->chapter + !last, last ? LAST_SLIDE : 0);
}

void
nim_show_play (NimShow *self, NimMove move)
{
  if (nim_show_get_slide (self)->starts_game)
    {
      nim_show_start_contest (self, nim_match_get_start (self->match), NIM_SEATS_YOU_FIRST, NULL);
      self->is_opening_game = TRUE;
    }
  turn_aside (self);
  nim_match_play (self->match, move, NULL);
}

void
nim_show_what_if (NimShow *self, const NimPosition *position)
{
  turn_aside (self);
  self->board.aids = FALSE;
  if (self->contest.n_teams != position->rules.players)
    self->contest.n_teams = 0;
  start_round (self, position);
}

void
nim_show_start_contest (NimShow *self, const NimPosition *position, NimSeats seats,
                        const char *const *names)
{
  turn_aside (self);
  self->is_opening_game = self->board.aids = FALSE;
  self->contest = nim_contest_begin (position->rules.players, seats, names);
  start_round (self, position);
}

gboolean
nim_show_can_return (NimShow *self)
{
  return self->aside && self->deck;
}

void
nim_show_return (NimShow *self)
{
  if (nim_show_can_return (self))
    show_slide (self);
}

char *
nim_show_dup_title (NimShow *self)
{
  if (self->aside)
    return nim_match_describe_turn (self->match);
  return g_strdup (g_array_index (self->chapters, NimChapter, self->chapter).title);
}

char *
nim_show_dup_place (NimShow *self)
{
  /* Translators: which page or step is shown, and how many there are. */
  return self->chapters ? g_strdup_printf (_ ("%u/%u"), self->chapter + 1, self->chapters->len)
                        : g_strdup ("");
}

const char *
nim_show_get_markup (NimShow *self)
{
  return self->markup ? self->markup : "";
}

gboolean
nim_show_is_working (NimShow *self)
{
  return self->pending != NULL;
}

NimCoach *
nim_show_get_coach (NimShow *self)
{
  return self->coach;
}

static void
game_changed (NimShow *self)
{
  if (self->aside && !self->presenting)
    show_play (self);
}

/* The teacher has taken the board from a slide, whose words were about what it showed. */
static void
coach_changed (NimShow *self)
{
  if (self->presenting || nim_coach_get_topic (self->coach) != NIM_TOPIC_SLIDE
      || nim_coach_get_beat (self->coach) || (self->aside && self->n_revealed == 0))
    return;

  turn_aside (self);
  show_play (self);
}

static void
match_refused (NimShow *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);
  present (self, markup, NULL);
}

static void
nim_show_finalize (GObject *object)
{
  NimShow *self = NIM_SHOW (object);

  stop_work (self);
  /* Whoever still holds the match must not be left with the contest's names. */
  nim_match_restart (self->match, nim_match_get_start (self->match), NIM_SEATS_PEOPLE);
  g_clear_pointer (&self->deck, nim_deck_free);
  g_clear_pointer (&self->chapters, g_array_unref);
  g_object_unref (self->coach);
  g_object_unref (self->match);
  g_free (self->markup);
  G_OBJECT_CLASS (nim_show_parent_class)->finalize (object);
}

static void
nim_show_class_init (NimShowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_show_finalize;
  changed_signal = nim_signal_new (klass, "changed", G_TYPE_NONE);
  nim_signal_new (klass, "clearing", G_TYPE_NONE);
}

static void
nim_show_init (NimShow *self)
{
  g_autoptr (NimPosition) empty = nim_position_new ((NimRules){ 0 }, (NimCount[]){ 0 }, 1);

  self->match = nim_match_new (empty, NIM_SEATS_PEOPLE);
  self->coach = nim_coach_new (self->match);
  self->board.ideas = NIM_ALL_IDEAS;
  nim_connect (self->match, "moved", game_changed, self);
  nim_connect (self->match, "rewound", game_changed, self);
  nim_connect (self->match, "refused", match_refused, self);
  nim_connect (self->coach, "changed", coach_changed, self);
}

NimShow *
nim_show_new (GArray *chapters, guint first, guint32 seed)
{
  NimShow *self = g_object_new (NIM_TYPE_SHOW, NULL);

  self->chapters = chapters;
  self->chapter = first;
  self->seed = seed;
  open_chapter (self, first, 0);
  return self;
}

NimShow *
nim_show_new_game (const NimHistory *history, NimSeats seats)
{
  NimShow *self = g_object_new (NIM_TYPE_SHOW, NULL);

  self->aside = TRUE;
  self->contest = nim_contest_begin (nim_history_current (history)->rules.players, seats, NULL);
  nim_match_resume (self->match, history, nim_contest_seat (&self->contest));
  return self;
}
