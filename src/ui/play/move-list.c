/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "move-list.h"

#include <glib/gi18n.h>

#include "notation.h"
#include "signals.h"
#include "summary.h"

static void
add_move (GListStore *moves, guint index, NimMatch *match)
{
  g_autofree char *move = nim_match_describe_move (match, index);
  const NimPosition *after = nim_history_position (nim_match_get_history (match), index + 1);
  g_autofree char *heaps = nim_position_heaps_to_text (after, C_ ("list", ", "));
  /* Translators: the heap sizes after a move, such as 1, 4, 5. */
  g_autofree char *left =
      nim_traits (after).takes_nothing ? NULL : g_strdup_printf (_ ("Left: %s"), heaps);

  nim_summary_insert (moves, 0, move, left, NULL);
}

static void
drop_undone_moves (GListStore *moves, NimMatch *match)
{
  guint n_played = nim_history_n_played (nim_match_get_history (match));

  while (g_list_model_get_n_items (G_LIST_MODEL (moves)) > n_played)
    g_list_store_remove (moves, 0);
}

static GtkWidget *
make_row (gpointer move, gpointer data)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "focus-on-click", FALSE, NULL);
  GtkWidget *why = gtk_label_new (_ ("Why?"));

  g_object_bind_property (move, "title", row, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (move, "detail", row, "subtitle", G_BINDING_SYNC_CREATE);
  gtk_widget_add_css_class (why, "accent");
  gtk_widget_add_css_class (why, "heading");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), why);
  return row;
}

static void
row_activated (NimCoach *coach, GtkListBoxRow *row)
{
  guint n_played = nim_history_n_played (nim_match_get_history (nim_coach_get_match (coach)));
  nim_coach_review (coach, n_played - 1 - (guint) gtk_list_box_row_get_index (row));
}

void
nim_move_list_bind (GtkListBox *list, NimCoach *coach)
{
  g_autoptr (GListStore) moves = g_list_store_new (NIM_TYPE_SUMMARY);

  nim_connect (nim_coach_get_match (coach), "moved", add_move, moves);
  nim_connect (nim_coach_get_match (coach), "rewound", drop_undone_moves, moves);
  nim_connect (list, "row-activated", row_activated, coach);
  gtk_list_box_bind_model (list, G_LIST_MODEL (moves), make_row, NULL, NULL);
}
