#include "new-game-dialog.h"

#include <glib/gi18n.h>

#include "notation.h"
#include "signals.h"
#include "widgets.h"

static const struct
{
  const char *title;
  const char *subtitle;
  const char *position; /* NULL for random heaps */
} games[] = {
  { N_ ("Classic"), N_ ("Heaps of 3, 4 and 5; the last stone wins"), "3 4 5" },
  /* Translators: the name for play in which the last stone loses. */
  { N_ ("Misère"), N_ ("Heaps of 1, 3, 5 and 7; the last stone loses"), "1 3 5 7 misere" },
  { N_ ("One Heap"), N_ ("21 stones, taken 1 to 3 at a time"), "21 max=3" },
  { N_ ("Random"), N_ ("Different heaps each time you pick it"), NULL },
};

struct _NimNewGameDialog
{
  AdwDialog parent_instance;

  NimStartGame start_game;
  gpointer user_data;
  gboolean filling; /* the fields are being set, not edited */
  NimPosition *random;

  GtkWidget *start;
  AdwPreferencesGroup *games;
  GtkWidget *ticks[G_N_ELEMENTS (games)];
  GtkEditable *heaps;
  AdwSpinRow *limit;
  AdwToggleGroup *ending;
  GtkLabel *fault;
  AdwToggleGroup *opponent;
  GtkWidget *starter_row;
  AdwToggleGroup *starter;
};

G_DEFINE_FINAL_TYPE (NimNewGameDialog, nim_new_game_dialog, ADW_TYPE_DIALOG)

static NimPosition *
read_position (NimNewGameDialog *self, GError **error)
{
  g_autoptr (NimPosition) typed = nim_position_parse (gtk_editable_get_text (self->heaps), error);
  NimRules rules = { (NimCount) adw_spin_row_get_value (self->limit),
                     adw_toggle_group_get_active (self->ending) == 1 };

  if (!typed || !nim_position_check_fits_board (typed, error))
    return NULL;
  if (!nim_position_is_over (typed))
    return nim_position_new (rules, typed->heaps, typed->n_heaps);

  nim_refuse (error, _ ("A game needs at least one stone."));
  return NULL;
}

static NimPosition *
game_position (NimNewGameDialog *self, guint index)
{
  if (games[index].position)
    return nim_position_parse (games[index].position, NULL);
  return self->random ? nim_position_ref (self->random) : NULL;
}

static void
refresh (NimNewGameDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) position = read_position (self, &error);

  gtk_widget_set_sensitive (self->start, position != NULL);
  gtk_widget_set_sensitive (self->starter_row, adw_toggle_group_get_active (self->opponent) == 0);
  nim_widget_set_class (self->heaps, "error", error != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->fault), error != NULL);
  if (error && !g_str_equal (error->message, gtk_label_get_text (self->fault)))
    nim_widget_announce (self, error->message);
  gtk_label_set_text (self->fault, error ? error->message : "");

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (NimPosition) game = game_position (self, i);
      gtk_widget_set_visible (self->ticks[i],
                              position && game && nim_position_equal (position, game));
    }
}

static void
fill (NimNewGameDialog *self, const NimPosition *position)
{
  g_autofree char *heaps = nim_position_heaps_to_text (position, ", ");

  self->filling = TRUE;
  gtk_editable_set_text (self->heaps, heaps);
  adw_spin_row_set_value (self->limit, (double) position->rules.max);
  adw_toggle_group_set_active (self->ending, position->rules.misere ? 1 : 0);
  self->filling = FALSE;
  refresh (self);
}

/* Rules that are typed or pasted after the heaps set their own controls. */
static void
heaps_changed (NimNewGameDialog *self)
{
  if (self->filling)
    return;

  const char *text = gtk_editable_get_text (self->heaps);
  g_autoptr (NimPosition) typed = nim_position_parse (text, NULL);

  self->filling = TRUE;
  if (typed && typed->rules.max > 0)
    adw_spin_row_set_value (self->limit, (double) typed->rules.max);
  if (typed && nim_text_names_ending (text))
    adw_toggle_group_set_active (self->ending, typed->rules.misere ? 1 : 0);
  self->filling = FALSE;
  refresh (self);
}

/* Typed rules that the controls have overruled are dropped from the text. */
static void
options_changed (NimNewGameDialog *self)
{
  if (self->filling)
    return;

  g_autoptr (NimPosition) position = read_position (self, NULL);
  if (position)
    fill (self, position);
  else
    refresh (self);
}

static gboolean
show_limit (NimNewGameDialog *self, AdwSpinRow *row)
{
  if (adw_spin_row_get_value (row) > 0)
    return FALSE;
  /* Translators: shown in place of a number when a turn may take any number of stones. */
  gtk_editable_set_text (GTK_EDITABLE (row), _ ("Any"));
  return TRUE;
}

static int
read_limit (NimNewGameDialog *self, double *value, AdwSpinRow *row)
{
  *value = 0;
  return g_str_equal (gtk_editable_get_text (GTK_EDITABLE (row)), _ ("Any"));
}

static NimPosition *
roll_heaps (void)
{
  NimCount heaps[5];
  guint n_heaps = (guint) g_random_int_range (3, G_N_ELEMENTS (heaps) + 1);

  for (guint i = 0; i < n_heaps; i++)
    heaps[i] = (NimCount) g_random_int_range (1, 13);
  return nim_position_new ((NimRules){ 0 }, heaps, n_heaps);
}

static void
game_picked (NimNewGameDialog *self, GtkListBoxRow *row)
{
  guint index = (guint) gtk_list_box_row_get_index (row);

  if (!games[index].position)
    {
      g_clear_pointer (&self->random, nim_position_unref);
      self->random = roll_heaps ();
    }

  g_autoptr (NimPosition) position = game_position (self, index);
  g_autofree char *heaps = nim_position_heaps_to_text (position, ", ");
  g_autofree char *rules = nim_rules_describe (position);
  g_autofree char *spoken = g_strjoin ("\n", heaps, rules, NULL);

  fill (self, position);
  nim_widget_announce (self, spoken);
}

static void
start (NimNewGameDialog *self)
{
  adw_spin_row_update (self->limit);

  g_autoptr (NimPosition) position = read_position (self, NULL);
  NimSeats seats = adw_toggle_group_get_active (self->opponent) == 1  ? NIM_SEATS_TWO_PEOPLE
                   : adw_toggle_group_get_active (self->starter) == 1 ? NIM_SEATS_COMPUTER_FIRST
                                                                      : NIM_SEATS_YOU_FIRST;
  NimStartGame start_game = self->start_game;
  gpointer user_data = self->user_data;

  if (!position)
    return;
  /* Closed first, so that the new board can take the focus. */
  adw_dialog_close (ADW_DIALOG (self));
  start_game (position, seats, user_data);
}

static void
nim_new_game_dialog_dispose (GObject *object)
{
  NimNewGameDialog *self = NIM_NEW_GAME_DIALOG (object);

  self->filling = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_NEW_GAME_DIALOG);
  nim_position_set (&self->random, NULL);
  G_OBJECT_CLASS (nim_new_game_dialog_parent_class)->dispose (object);
}

static void
nim_new_game_dialog_class_init (NimNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_new_game_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/play/new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, start);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, games);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, heaps);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, limit);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, ending);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, fault);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, opponent);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, starter_row);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, starter);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, heaps_changed);
  gtk_widget_class_bind_template_callback (widget_class, options_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_limit);
  gtk_widget_class_bind_template_callback (widget_class, read_limit);
}

static void
nim_new_game_dialog_init (NimNewGameDialog *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (games[i].title),
                        "subtitle", _ (games[i].subtitle), "activatable", TRUE, NULL);

      self->ticks[i] = gtk_image_new_from_icon_name ("object-select-symbolic");
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->ticks[i]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Selected"), -1);
      adw_action_row_add_suffix (row, self->ticks[i]);
      nim_connect (row, "activated", game_picked, self);
      adw_preferences_group_add (self->games, GTK_WIDGET (row));
    }
}

AdwDialog *
nim_new_game_dialog_new (const NimPosition *position, NimSeats seats, NimStartGame start_game,
                         gpointer user_data)
{
  NimNewGameDialog *self = g_object_new (NIM_TYPE_NEW_GAME_DIALOG, NULL);

  self->start_game = start_game;
  self->user_data = user_data;
  adw_toggle_group_set_active (self->opponent, seats == NIM_SEATS_TWO_PEOPLE ? 1 : 0);
  adw_toggle_group_set_active (self->starter, seats == NIM_SEATS_COMPUTER_FIRST ? 1 : 0);
  fill (self, position);
  return ADW_DIALOG (self);
}
