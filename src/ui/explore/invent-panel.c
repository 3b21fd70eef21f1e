/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "invent-panel.h"

#include <glib/gi18n.h>

#include "invention.h"
#include "notation.h"
#include "signals.h"
#include "widgets.h"

struct _NimInventPanel
{
  GtkBox parent_instance;

  NimPosition *position;
  gboolean filling;

  GtkCheckButton *ticks[NIM_INVENTION_AMOUNTS];
  AdwToggleGroup *splits[NIM_INVENTION_AMOUNTS];
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (NimInventPanel, nim_invent_panel, GTK_TYPE_BOX)

void
nim_invent_panel_set_position (NimInventPanel *self, const NimPosition *position)
{
  nim_position_set (&self->position, position);
  self->filling = TRUE;
  for (guint i = 0; i < NIM_INVENTION_AMOUNTS; i++)
    {
      NimTaking taking = nim_invention_get (position, i + 1);

      gtk_check_button_set_active (self->ticks[i], taking.allowed);
      gtk_widget_set_sensitive (GTK_WIDGET (self->splits[i]), taking.allowed);
      adw_toggle_group_set_active (self->splits[i], taking.splitting == NIM_SPLITS_OTHERWISE
                                                        ? GTK_INVALID_LIST_POSITION
                                                        : taking.splitting);
    }
  self->filling = FALSE;
}

static void
row_changed (NimInventPanel *self, GParamSpec *property, gpointer control)
{
  for (guint i = 0; i < NIM_INVENTION_AMOUNTS && !self->filling; i++)
    if (control == self->ticks[i] || control == self->splits[i])
      {
        NimTaking taking = { gtk_check_button_get_active (self->ticks[i]),
                             MIN (adw_toggle_group_get_active (self->splits[i]),
                                  NIM_SPLITS_OTHERWISE) };
        g_autoptr (NimPosition) position = nim_invention_set (self->position, i + 1, taking);

        g_signal_emit (self, edited_signal, 0, position);
      }
}

static GtkWidget *
make_row (NimInventPanel *self, guint index)
{
  const char *const choices[] = {
    /* Translators: these three say whether a move splits its row in two. Keep them short. */
    C_ ("splits", "Never"), C_ ("splits", "May"), C_ ("splits", "Must")
  };
  g_autofree char *title = g_strdup_printf (_ ("Take %llu"), (NimCount) index + 1);
  g_autofree char *question = g_strdup_printf (_ ("Whether taking %u splits the row"), index + 1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  self->ticks[index] = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  self->splits[index] = g_object_new (ADW_TYPE_TOGGLE_GROUP, "valign", GTK_ALIGN_CENTER, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    adw_toggle_group_add (self->splits[index],
                          g_object_new (ADW_TYPE_TOGGLE, "label", choices[i], NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->splits[index]),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, question, -1);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (self->ticks[index]));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), GTK_WIDGET (self->ticks[index]));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (self->splits[index]));
  nim_connect (self->ticks[index], "notify::active", row_changed, self);
  nim_connect (self->splits[index], "notify::active", row_changed, self);
  return row;
}

static void
example_chosen (NimInventPanel *self, GtkWidget *row)
{
  g_autoptr (NimPosition) position = nim_position_parse (gtk_widget_get_name (row), NULL);

  g_signal_emit (self, edited_signal, 0, position);
}

static GtkWidget *
make_examples (NimInventPanel *self)
{
  static const char *const examples[][2] = {
    { N_ ("Kayles"), "12 octal=0.77" },
    { N_ ("Dawson’s Chess"), "11 octal=0.137" },
    /* Translators: the usual name of a game of noughts and crosses along one line. */
    { N_ ("Treblecross"), "12 octal=0.007" },
    { N_ ("Grundy’s Game"), "11 grundy" },
  };
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Famous Games"), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      GtkWidget *row = GTK_WIDGET (nim_link_row_new (_ (examples[i][0]), NULL, NULL, NULL));

      gtk_widget_set_name (row, examples[i][1]);
      nim_connect (row, "activated", example_chosen, self);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
    }
  return group;
}

static void
nim_invent_panel_dispose (GObject *object)
{
  NIM_INVENT_PANEL (object)->filling = TRUE;
  nim_position_set (&NIM_INVENT_PANEL (object)->position, NULL);
  G_OBJECT_CLASS (nim_invent_panel_parent_class)->dispose (object);
}

static void
nim_invent_panel_class_init (NimInventPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_invent_panel_dispose;
  edited_signal = nim_signal_new (klass, "edited", G_TYPE_POINTER);
}

static void
nim_invent_panel_init (NimInventPanel *self)
{
  GtkWidget *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Invent a Game"), "description",
      _ ("Tick how many stones a move may take from a row. Then choose whether that splits the row in two."),
      NULL);

  for (guint i = 0; i < NIM_INVENTION_AMOUNTS; i++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), make_row (self, i));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
  gtk_box_append (GTK_BOX (self), group);
  gtk_box_append (GTK_BOX (self), make_examples (self));
}
