/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A show's place, score and game as they are stored. Each part that cannot be read is left out. */

#include "legal-moves.h"
#include "notation.h"
#include "presentation-private.h"

static void
add_position (GVariantDict *state, const char *key, const NimPosition *position)
{
  g_variant_dict_insert_value (state, key,
                               g_variant_new_take_string (nim_position_to_text (position)));
}

static NimPosition *
read_position (GVariant *state, const char *key)
{
  const char *text = NULL;
  g_autoptr (NimPosition) position =
      g_variant_lookup (state, key, "&s", &text) ? nim_position_parse (text, NULL) : NULL;

  return position && nim_position_check_fits_board (position, NULL) ? g_steal_pointer (&position)
                                                                    : NULL;
}

static void
add_contest (GVariantDict *state, NimPresentation *self)
{
  const NimContest *contest = &self->contest;
  GVariantBuilder teams;

  g_variant_builder_init (&teams, G_VARIANT_TYPE ("a(sub)"));
  for (guint i = 0; i < contest->n_teams; i++)
    g_variant_builder_add (&teams, "(sub)", contest->names[i], contest->points[i],
                           nim_seat_is_computer (contest->seats, i));
  g_variant_dict_insert_value (state, "teams", g_variant_builder_end (&teams));
  g_variant_dict_insert (state, "round", "u", contest->round);
  g_variant_dict_insert (state, "level", "u", nim_animal (contest->seats.level)->stored);
  add_position (state, "model", self->model);
}

static void
read_contest (GVariant *state, NimPresentation *self)
{
  g_autoptr (GVariant) teams = g_variant_lookup_value (state, "teams", G_VARIANT_TYPE ("a(sub)"));
  g_autoptr (NimPosition) model = read_position (state, "model");
  const char *names[NIM_MAX_PLAYERS + 1] = { NULL };
  guint points[NIM_MAX_PLAYERS] = { 0 };
  guint level = nim_animal (NIM_LEVEL_EXPERT)->stored;

  if (!teams || !model || g_variant_n_children (teams) != model->players)
    return;

  g_variant_lookup (state, "level", "u", &level);

  NimSeats seats = { 0, nim_level_from_stored (level) };
  for (guint i = 0; i < model->players; i++)
    {
      gboolean is_computer = FALSE;

      g_variant_get_child (teams, i, "(&sub)", &names[i], &points[i], &is_computer);
      seats.computers |= (guint64) is_computer << i;
    }
  self->contest = nim_contest_begin (model->players, nim_seats_fit (seats, model->players), names);
  memcpy (self->contest.points, points, sizeof points);
  g_variant_lookup (state, "round", "u", &self->contest.round);
  self->model = g_steal_pointer (&model);
}

/* A move is written as its actions: in a sum, two moves can leave the same heaps. */
static void
add_game (GVariantDict *state, NimPresentation *self)
{
  const NimHistory *history = nim_match_get_history (self->match);
  GVariantBuilder moves;

  g_variant_builder_init (&moves, G_VARIANT_TYPE ("aa(uuuu)"));
  for (guint i = 0; i < nim_history_n_played (history); i++)
    {
      NimMove move = nim_history_move (history, i);

      g_variant_builder_open (&moves, G_VARIANT_TYPE ("a(uuuu)"));
      for (const NimAction *action = move.actions; action < move.actions + move.n_actions; action++)
        g_variant_builder_add (&moves, "(uuuu)", action->heap, (guint) action->take,
                               (guint) action->add, (guint) action->at);
      g_variant_builder_close (&moves);
    }
  g_variant_dict_insert_value (state, "actions", g_variant_builder_end (&moves));
  add_position (state, "start", nim_match_get_start (self->match));
  g_variant_dict_insert (state, "sides", "s",
                         self->sides == &self->contest ? "teams"
                         : self->sides                 ? "slide"
                                                       : "none");
  if (self->sides == &self->slide_game && nim_seat_is_computer (self->slide_game.seats, 0))
    g_variant_dict_insert (state, "computer-starts", "b", TRUE);
}

static NimMove
read_actions (const NimPosition *position, GVariant *actions)
{
  NimMove move = NIM_NO_MOVE;

  for (guint i = 0; i < g_variant_n_children (actions); i++)
    {
      guint heap = 0, take = 0, add = 0, at = 0;

      g_variant_get_child (actions, i, "(uuuu)", &heap, &take, &add, &at);
      if (i == NIM_MAX_REACH || heap >= position->n_heaps
          || (i > 0 && heap <= move.actions[i - 1].heap))
        return NIM_NO_MOVE;
      move.actions[move.n_actions++] = (NimAction){ heap, take, add, at };
    }
  return nim_move_check (position, move, NULL) ? move : NIM_NO_MOVE;
}

/* Earlier versions stored the heaps that a move leaves, or the number that it says. */
static NimMove
read_heaps_left (const NimPosition *position, GVariant *after)
{
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };
  guint n_heaps = (guint) MIN (g_variant_n_children (after), G_N_ELEMENTS (heaps));

  for (guint heap = 0; heap < n_heaps; heap++)
    {
      guint64 size = 0;

      g_variant_get_child (after, heap, "t", &size);
      heaps[heap] = size;
    }
  return nim_move_leading_to (position, heaps, n_heaps);
}

/* As far as its moves are legal. */
static NimHistory *
read_game (GVariant *state)
{
  g_autoptr (GVariant) actions =
      g_variant_lookup_value (state, "actions", G_VARIANT_TYPE ("aa(uuuu)"));
  g_autoptr (GVariant) heaps_left = g_variant_lookup_value (state, "moves", G_VARIANT_TYPE ("aat"));
  GVariant *moves = actions ? actions : heaps_left;
  g_autoptr (NimPosition) start = read_position (state, "start");
  NimHistory *history = start ? nim_history_new (start) : NULL;

  for (gsize i = 0; history && moves && i < g_variant_n_children (moves); i++)
    {
      g_autoptr (GVariant) stored = g_variant_get_child_value (moves, i);
      const NimPosition *position = nim_history_current (history);
      NimMove move = actions ? read_actions (position, stored) : read_heaps_left (position, stored);

      if (!nim_move_exists (move))
        break;
      nim_history_play (history, move, NULL);
    }
  return history;
}

GVariant *
nim_presentation_save (NimPresentation *self)
{
  GVariantDict state;

  if (self->chapters && !self->slides)
    return NULL;

  g_variant_dict_init (&state, NULL);
  g_variant_dict_insert (&state, "seed", "u", self->seed);
  if (self->chapters)
    {
      const NimChapter *chapter = &g_array_index (self->chapters, NimChapter, self->chapter);

      if (chapter->lesson && chapter->lesson->uri)
        g_variant_dict_insert (&state, "title", "s", chapter->lesson->title);
      g_variant_dict_insert (&state, "chapter", "s", chapter->id);
      g_variant_dict_insert (&state, "slide", "(uu)", self->slide, self->slides->items->len);
    }
  if (self->contest.n_teams > 0)
    add_contest (&state, self);
  if (self->aside)
    add_game (&state, self);
  return g_variant_dict_end (&state);
}

static void
restore_game (NimPresentation *self, GVariant *state)
{
  g_autoptr (NimHistory) history = read_game (state);
  const char *sides = "";
  gboolean computer_starts = FALSE;

  if (!history)
    return;

  const NimPosition *start = nim_history_position (history, 0);
  gboolean is_slides =
      self->slides && nim_position_equal (start, nim_match_get_start (self->match));
  guint n_given = is_slides ? nim_presentation_get_slide (self)->moves->len : 0;

  g_variant_lookup (state, "sides", "&s", &sides);
  g_variant_lookup (state, "computer-starts", "b", &computer_starts);
  if (g_str_equal (sides, "teams") && start->players == self->contest.n_teams)
    nim_presentation_enter_contest (self);
  else if (!self->slides)
    return;
  else if (g_str_equal (sides, "slide")
           && start->players == nim_match_get_start (self->match)->players)
    nim_presentation_begin_slide_game (self, computer_starts);

  nim_presentation_turn_aside (self);
  self->board.aids &= is_slides;
  nim_presentation_take_up (self, history);
  self->n_given = self->sides ? 0 : n_given;
}

void
nim_presentation_finish_restoring (NimPresentation *self)
{
  g_autoptr (GVariant) state = g_steal_pointer (&self->state);
  const char *id = "";
  guint slide = 0;
  guint n_slides = 0;

  g_variant_lookup (state, "chapter", "&s", &id);
  g_variant_lookup (state, "slide", "(uu)", &slide, &n_slides);
  /* In a step that has changed, the same number might be an answer that was not yet asked for. */
  if (g_str_equal (id, g_array_index (self->chapters, NimChapter, self->chapter).id)
      && n_slides == self->slides->items->len && slide < n_slides)
    self->slide = slide;
  nim_presentation_open_slide (self);
  restore_game (self, state);
}

NimPresentation *
nim_presentation_restore (GArray *chapters, GVariant *state)
{
  const char *id = "";
  guint32 seed = 0;
  guint first = 0;

  g_variant_lookup (state, "seed", "u", &seed);
  g_variant_lookup (state, "chapter", "&s", &id);
  if (chapters)
    {
      nim_chapters_find (chapters, id, &first);

      NimPresentation *self = nim_presentation_new (chapters, first, seed);
      self->state = g_variant_ref (state);
      read_contest (state, self);
      return self;
    }

  g_autoptr (NimPresentation) self = g_object_new (NIM_TYPE_PRESENTATION, NULL);
  self->seed = seed;
  read_contest (state, self);
  if (!self->model)
    return NULL;

  restore_game (self, state);
  if (!self->aside)
    nim_presentation_continue_contest (self, self->model, self->contest.seats, self->contest.names);
  return g_steal_pointer (&self);
}
