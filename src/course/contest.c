#include "contest.h"

#include <glib/gi18n.h>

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
  NimContest contest = { players, .seats = seats };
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
         + (nim_position_is_over (position) && moved_last == !position->rules.misere);
}

void
nim_contest_next_round (NimContest *contest, const NimPosition *position)
{
  for (guint team = 0; team < contest->n_teams; team++)
    contest->points[team] = count_points (contest, team, position);
  contest->round++;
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
