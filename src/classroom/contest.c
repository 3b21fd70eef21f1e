/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "contest.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "vary.h"

#define MOST_DRAWS 2000

/* So many boards are searched in a moment. */
#define MOST_BOARDS_TO_SEARCH 2000

static char *
default_name (NimSeats seats, guint players, guint seat)
{
  guint n_people = nim_seats_count_people (seats, players);

  if (!nim_seat_is_computer (seats, seat))
    return n_people == 1 ? g_strdup (_ ("Class")) : g_strdup_printf (_ ("Team %u"), seat + 1);
  return n_people + 1 == players ? g_strdup (_ ("Computer"))
                                 : g_strdup_printf (_ ("Computer %u"), seat + 1);
}

NimContest
nim_contest_begin (guint players, NimSeats seats, const char *const *names)
{
  NimContest contest = { players, .seats = { seats.computers, seats.level } };
  guint n_names = names ? g_strv_length ((char **) names) : 0;

  for (guint i = 0; i < players; i++)
    {
      g_autofree char *given = g_strstrip (g_strdup (i < n_names ? names[i] : ""));
      g_autofree char *name = *given ? g_utf8_truncate_middle (given, NIM_MAX_TEAM_NAME)
                                     : default_name (seats, players, i);

      contest.names[i] = g_intern_string (name);
    }
  return contest;
}

static guint
team_in (const NimContest *contest, guint seat)
{
  return (seat + contest->round) % contest->n_teams;
}

NimSeats
nim_contest_seat (NimContest *contest)
{
  NimSeats seats = { 0, contest->seats.level, contest->seated };

  for (guint seat = 0; seat < contest->n_teams; seat++)
    {
      contest->seated[seat] = contest->names[team_in (contest, seat)];
      seats.computers |= (guint64) nim_seat_is_computer (contest->seats, team_in (contest, seat))
                         << seat;
    }
  return seats;
}

/* In misère play everyone scores but the team that moved last. */
static guint
count_points (const NimContest *contest, guint team, const NimPosition *position)
{
  gboolean moved_last =
      team == team_in (contest, nim_position_seat (position) + contest->n_teams - 1);

  return contest->points[team]
         + (position->ply > 0 && nim_position_is_over (position)
            && moved_last == !position->misere);
}

void
nim_contest_next_round (NimContest *contest, const NimPosition *position)
{
  for (guint team = 0; team < contest->n_teams; team++)
    contest->points[team] = count_points (contest, team, position);
  contest->round++;
}

/* Whether the winner of boards like @model can be had without a wait. It may solve @model. */
static gboolean
can_judge (const NimPosition *model)
{
  NimTraits traits = nim_traits (model);
  double n_boards = 1;

  if (nim_can_vary (model))
    return TRUE;
  for (guint i = 0; i < model->n_heaps; i++)
    n_boards *= (double) model->heaps[i] + 1;
  return n_boards <= MOST_BOARDS_TO_SEARCH && !model->misere && traits.reach == 1
         && traits.grow == 0 && nim_solve (model, NULL, NULL);
}

static NimPosition *
draw (const NimPosition *model, gboolean widely, GRand *dice)
{
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  for (guint i = 0; i < model->n_heaps; i++)
    {
      int size = (int) model->heaps[i];
      int spread = widely ? size : MAX (size / 3, 2);
      /* Where only search knows the game, anything larger might be too much for it. */
      int most = nim_can_vary (model) ? MIN (size + spread, NIM_BOARD_MAX_STONES) : size;

      if (size > 0)
        heaps[i] = (NimCount) g_rand_int_range (dice, MAX (size - spread, 1), most + 1);
    }
  return nim_can_vary (model) ? nim_position_redraw (model, heaps, NULL)
                              : nim_position_shrink (model, heaps);
}

/* In any order, where they can be shuffled. */
static gboolean
has_same_heaps (const NimPosition *a, const NimPosition *b)
{
  int surplus[NIM_BOARD_MAX_STONES + 1] = { 0 };

  if (nim_traits (a).ordered)
    return nim_position_has_heaps (a, b->heaps, b->n_heaps);
  for (guint i = 0; i < a->n_heaps; i++)
    surplus[a->heaps[i]]++;
  for (guint i = 0; i < b->n_heaps; i++)
    if (surplus[b->heaps[i]]-- == 0)
      return FALSE;
  return a->n_heaps == b->n_heaps;
}

static gboolean
is_fair (const NimContest *contest, const NimPosition *model, const NimPosition *position)
{
  if (nim_seats_count_people (contest->seats, 2) == 2)
    return nim_mover_wins (position) == nim_mover_wins (model);
  return nim_mover_wins (position) != nim_seat_is_computer (contest->seats, team_in (contest, 0));
}

NimPosition *
nim_contest_deal (const NimContest *contest, const NimPosition *model, const NimPosition *last,
                  guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed + contest->round);
  NimPosition *best = nim_position_ref (model);
  int best_merit = 0;
  gboolean is_judged = contest->n_teams == 2 && can_judge (model);

  /* A tiny game may have no heaps that are all three things. */
  for (guint i = 0; i < MOST_DRAWS && best_merit < 4 + 2 + 1; i++)
    {
      /* No bar of chocolate that is nearly whole is lost. */
      gboolean widely = is_judged && !nim_can_vary (model) && i > MOST_DRAWS / 2;
      g_autoptr (NimPosition) position = draw (model, widely, dice);

      if (!nim_position_check_fits_board (position, NULL) || nim_position_is_over (position))
        continue;

      int merit = 4 * !has_same_heaps (position, last)
                  + 2 * (!is_judged || is_fair (contest, model, position))
                  + !has_same_heaps (position, model);
      if (merit > best_merit)
        {
          nim_position_set (&best, position);
          best_merit = merit;
        }
    }
  return best;
}

char *
nim_contest_describe (const NimContest *contest, const NimPosition *position)
{
  /* Translators: one game of several, not a round of stones. */
  GString *text = g_string_new_take (g_strdup_printf (_ ("Game %u"), contest->round + 1));

  for (guint team = 0; team < contest->n_teams; team++)
    {
      g_string_append (text, "\u2003");
      /* Translators: a team's name and its score. */
      g_string_append_printf (text, _ ("%s:\u00a0%u"), contest->names[team],
                              count_points (contest, team, position));
    }
  return g_string_free_and_steal (text);
}
