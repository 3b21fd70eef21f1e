#include "move-list.h"

#include <glib/gi18n.h>

#include "notation.h"
#include "signals.h"

struct _NimMoveList
{
  AdwBin parent_instance;

  NimCoach *coach;
  GtkListBox *list;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (NimMoveList, nim_move_list, ADW_TYPE_BIN)

static void
add_move (NimMoveList *self, guint index)
{
  NimMatch *match = nim_coach_get_match (self->coach);
  g_autofree char *move = nim_match_describe_move (match, index);
  const NimPosition *after = nim_history_position (nim_match_get_history (match), index + 1);
  g_autofree char *heaps = nim_position_heaps_to_text (after, C_ ("list", ", "));
  /* Translators: the heap sizes after a move, such as 1, 4, 5. */
  g_autofree char *left = after->rules.goal > 0 ? NULL : g_strdup_printf (_ ("Left: %s"), heaps);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", move, "subtitle", left,
                    "activatable", TRUE, "focus-on-click", FALSE, NULL);
  GtkWidget *why = gtk_label_new (_ ("Why?"));

  gtk_widget_add_css_class (why, "accent");
  gtk_widget_add_css_class (why, "heading");
  adw_action_row_add_suffix (row, why);
  gtk_list_box_prepend (self->list, GTK_WIDGET (row));
  self->n_rows++;
}

static void
drop_undone_moves (NimMoveList *self)
{
  const NimHistory *history = nim_match_get_history (nim_coach_get_match (self->coach));

  for (; self->n_rows > nim_history_n_played (history); self->n_rows--)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
}

static void
row_activated (NimMoveList *self, GtkListBoxRow *row)
{
  nim_coach_review (self->coach, self->n_rows - 1 - (guint) gtk_list_box_row_get_index (row));
}

void
nim_move_list_set_coach (NimMoveList *self, NimCoach *coach)
{
  g_return_if_fail (!self->coach);

  self->coach = g_object_ref (coach);
  nim_connect (nim_coach_get_match (coach), "moved", add_move, self);
  nim_connect (nim_coach_get_match (coach), "rewound", drop_undone_moves, self);
}

static void
nim_move_list_dispose (GObject *object)
{
  g_clear_object (&NIM_MOVE_LIST (object)->coach);
  G_OBJECT_CLASS (nim_move_list_parent_class)->dispose (object);
}

static void
nim_move_list_class_init (NimMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_move_list_dispose;
}

static void
nim_move_list_init (NimMoveList *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                             "tab-behavior", GTK_LIST_TAB_ITEM, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Moves"), -1);
  nim_connect (self->list, "row-activated", row_activated, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
