/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The real window, driven from inside. With no argument it only opens. */

#include <locale.h>
#include <malloc.h>
#include <stdio.h>

#include "frames.h"
#include "host.h"
#include "launch.h"
#include "notation.h"
#include "window.h"

static NimWindow *
window (void)
{
  return NIM_WINDOW (
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())));
}

static NimHost *
host (void)
{
  return NIM_HOST (gtk_widget_get_template_child (GTK_WIDGET (window ()), NIM_TYPE_WINDOW, "host"));
}

static void
start_game (const char *text)
{
  g_autoptr (NimPosition) position = nim_position_parse (text, NULL);
  nim_host_open (host (), &(NimOffer){ NIM_OFFER_GAME, position, NIM_SEATS_YOU_FIRST });
}

static void
cycle_views (void)
{
  for (guint i = 1; i <= NIM_N_VIEWS; i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (window ()), "win.view", "s",
                                  nim_view_names[i % NIM_N_VIEWS]);
      run_for (650);
    }
}

static void
time_frames (const char *text)
{
  start_game (text);
  run_for (1000);
  frames = (Frames){ 0 };
  cycle_views ();
  cycle_views ();
  printf ("%f\n", frames.cpu_seconds / frames.count);
}

static void
change_views (gpointer data)
{
  for (guint round = 0; round < 3; round++)
    {
      time_frames ("3 4 5");
      time_frames ("255 255 255 255 255 255 255 255 255 255 255 255");
    }
  gtk_window_destroy (GTK_WINDOW (window ()));
}

/* Each change of view, a move and the reply. */
static void
animate (gpointer data)
{
  NimMove move = nim_move_take (2, 3);

  fill_screen (GTK_WINDOW (window ()));
  for (guint round = 0; round < 5; round++)
    {
      start_game ("3 4 5");
      run_for (1000);
      frames = (Frames){ 0 };
      cycle_views ();
      g_signal_emit_by_name (nim_host_get_screen (host ()).pane, "move", &move);
      run_for (2500);
      printf ("%f\n%f\n", frames.cpu_seconds / frames.count, frames.longest);
    }
  gtk_window_destroy (GTK_WINDOW (window ()));
}

static void
await_frame (void)
{
  guint before = frames.count;

  gtk_widget_queue_draw (GTK_WIDGET (window ()));
  while (frames.count == before)
    g_main_context_iteration (NULL, TRUE);
}

/* Against the computer, with a hint before each move, which takes a whole heap. */
static void
play_game (GRand *dice)
{
  g_autofree char *text =
      g_strdup_printf ("%d %d %d", g_rand_int_range (dice, 1, 4), g_rand_int_range (dice, 1, 8),
                       g_rand_int_range (dice, 1, 16));

  start_game (text);

  NimMatch *match = nim_host_get_screen (host ()).match;
  nim_match_set_pause (match, 0);
  while (!nim_position_is_over (nim_match_get_position (match)))
    {
      const NimPosition *position = nim_match_get_position (match);
      guint heap = 0;

      while (position->heaps[heap] == 0)
        heap++;

      NimMove move = nim_move_take (heap, position->heaps[heap]);
      gtk_widget_activate_action (GTK_WIDGET (window ()), "win.hint", NULL);
      await_frame ();
      g_signal_emit_by_name (nim_host_get_screen (host ()).pane, "move", &move);
      while (nim_match_is_replying (match))
        g_main_context_iteration (NULL, TRUE);
    }
}

static void
print_resident_pages (void)
{
  g_autofree char *pages = NULL;

  /* The allocator may or may not be holding on to a freed frame, which is 3 MB. */
  run_for (1000);
  malloc_trim (0);
  g_assert_true (g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL));
  printf ("%ld\n", strtol (strchr (pages, ' '), NULL, 10));
}

static void
play_games (gpointer data)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1901);

  for (guint n_played = 1; n_played <= 1000; n_played++)
    {
      play_game (dice);
      if (n_played == 100 || n_played == 1000)
        print_resident_pages ();
    }
  gtk_window_destroy (GTK_WINDOW (window ()));
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_set_prgname ("nimsum");
  watch_frames (argc < 2                           ? NULL
                : g_str_equal (argv[1], "games")   ? play_games
                : g_str_equal (argv[1], "animate") ? animate
                                                   : change_views);
  return nim_launch (NULL);
}
