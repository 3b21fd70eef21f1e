/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "position-editor.h"

#include <glib/gi18n.h>

#include "screen.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"
#include "words.h"

struct _NimPositionEditor
{
  AdwPreferencesGroup parent_instance;

  NimPositionDraft *draft;
  const NimGame *game; /* whose words have rows */
  GPtrArray *rows;     /* each is named after its word */
  gboolean exploring;
  gboolean filling; /* the fields are being set, not edited */

  GtkEditable *text;
  GtkLabel *summary;
  AdwExpanderRow *rules;
  AdwToggleGroup *ending;
  AdwPreferencesRow *ending_row;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (NimPositionEditor, nim_position_editor, ADW_TYPE_PREFERENCES_GROUP)

/* A rule that goes by a name, in place of its word's numbers. */
static const char *
label_name (const char *name)
{
  static const char *const labels[][2] = {
    { "squares", N_ ("Square Numbers") },
    { "primes", N_ ("Prime Numbers") },
    { "powers", N_ ("Powers of Two") },
    { "half", N_ ("At Most Half of a Heap") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (g_str_equal (name, labels[i][0]))
      return _ (labels[i][1]);
  return name;
}

/* The name that a switch turns on, or NULL for any other row. */
static const char *
name_of_switch (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "rule-name");
}

static void
row_changed (NimPositionEditor *self, GParamSpec *property, GtkWidget *row)
{
  g_autofree char *values = NULL;

  if (self->filling)
    return;
  if (ADW_IS_SWITCH_ROW (row))
    values = adw_switch_row_get_active (ADW_SWITCH_ROW (row))
                 ? g_strdup (name_of_switch (row) ? name_of_switch (row) : "")
                 : NULL;
  else if (ADW_IS_SPIN_ROW (row) && adw_spin_row_get_value (ADW_SPIN_ROW (row)) > 0)
    values = g_strdup_printf ("%.0f", adw_spin_row_get_value (ADW_SPIN_ROW (row)));
  else if (ADW_IS_ENTRY_ROW (row) && *gtk_editable_get_text (GTK_EDITABLE (row)))
    values = g_strdup (gtk_editable_get_text (GTK_EDITABLE (row)));
  nim_position_draft_set_rule (self->draft, gtk_widget_get_name (row), values);
}

static gboolean
show_limit (AdwSpinRow *row)
{
  if (adw_spin_row_get_value (row) > 0)
    return FALSE;
  /* Translators: shown in place of a number when no most is set. */
  gtk_editable_set_text (GTK_EDITABLE (row), _ ("Any"));
  return TRUE;
}

static int
read_limit (AdwSpinRow *row, double *value)
{
  *value = 0;
  return g_str_equal (gtk_editable_get_text (GTK_EDITABLE (row)), _ ("Any"));
}

/* The numbers keep their order in every language, but stay under the row's title. */
static void
write_from_left (GtkEditable *row)
{
  nim_widget_keep_order (gtk_editable_get_delegate (row));
  if (gtk_widget_get_direction (GTK_WIDGET (row)) == GTK_TEXT_DIR_RTL)
    gtk_editable_set_alignment (row, 1);
}

static void
type_amounts (GSimpleAction *action, GVariant *text, gpointer entry)
{
  gtk_editable_set_text (entry, g_variant_get_string (text, NULL));
}

/* The names are the same in every language, so a menu says what they mean and types them. */
static void
offer_names (AdwEntryRow *entry, const char *const *names)
{
  static const GActionEntry action = { "type", type_amounts, "s" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  /* Translators: an example of the amounts that a move may take. */
  g_menu_append (menu, _ ("1, 3 or 4"), "amounts.type::1, 3, 4");
  for (; *names; names++)
    {
      g_autofree char *detailed = g_strconcat ("amounts.type::", *names, NULL);
      g_menu_append (menu, label_name (*names), detailed);
    }
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &action, 1, entry);
  gtk_widget_insert_action_group (GTK_WIDGET (entry), "amounts", G_ACTION_GROUP (actions));

  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, "icon-name",
                                    "pan-down-symbolic", "has-frame", FALSE, "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", _ ("Suggestions"), NULL);
  adw_entry_row_add_suffix (entry, button);
}

static GtkWidget *
make_row (const NimWord *word)
{
  if (word->form == NIM_FORM_FLAG)
    return adw_switch_row_new ();
  if (word->form == NIM_FORM_LIST)
    {
      GtkWidget *entry = g_object_new (ADW_TYPE_ENTRY_ROW, "activates-default", TRUE, NULL);

      write_from_left (GTK_EDITABLE (entry));
      if (word->names)
        offer_names (ADW_ENTRY_ROW (entry), word->names);
      return entry;
    }

  GtkAdjustment *range = gtk_adjustment_new (
      0, (double) word->least, (double) MIN (word->most, NIM_BOARD_MAX_STONES), 1, 5, 0);
  GtkWidget *spin = adw_spin_row_new (range, 0, 0);

  /* A word that another can stand in for may have no number at all. */
  if (word->excludes[0])
    {
      gtk_adjustment_set_lower (range, 0);
      g_signal_connect (spin, "output", G_CALLBACK (show_limit), NULL);
      g_signal_connect (spin, "input", G_CALLBACK (read_limit), NULL);
    }
  return spin;
}

static void
add_row (NimPositionEditor *self, GtkWidget *row, const NimWord *word, const char *title)
{
  g_object_set (row, "name", word->text, "title", title, NULL);
  nim_connect (row,
               ADW_IS_SWITCH_ROW (row) ? "notify::active"
               : ADW_IS_SPIN_ROW (row) ? "notify::value"
                                       : "notify::text",
               row_changed, self);
  adw_expander_row_add_row (self->rules, row);
  g_ptr_array_add (self->rows, row);
}

static void
add_rows (NimPositionEditor *self, const NimWord *word)
{
  add_row (self, make_row (word), word, _ (word->label));

  /* A spin button cannot hold a name, so each has a switch under it. */
  for (const char *const *name = word->names; word->form == NIM_FORM_NUMBER && name && *name;
       name++)
    {
      GtkWidget *row = adw_switch_row_new ();

      g_object_set_data (G_OBJECT (row), "rule-name", (gpointer) *name);
      add_row (self, row, word, label_name (*name));
    }
}

static void
make_rows (NimPositionEditor *self, const NimGame *game)
{
  while (self->rows->len > 0)
    adw_expander_row_remove (self->rules, g_ptr_array_steal_index (self->rows, 0));

  self->game = game;
  adw_preferences_row_set_title (self->ending_row, _ (game->screen->captions.last));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->text),
                                 game->keyword ? _ ("Position") : _ ("Heaps"));
  for (const NimWord *word = game->words; word->text; word++)
    if (word->label)
      add_rows (self, word);
}

static void
fill_row (GtkWidget *row, const NimWord *word, const NimSpelling *spelling)
{
  const NimSetting *setting = nim_spelling_find (spelling, word->text);
  const char *name = setting ? setting->name : NULL;
  g_autoptr (GString) list = g_string_new (name);

  for (guint i = 0; setting && i < setting->n_values; i++)
    nim_list_add (list, "%llu", setting->values[i]);

  if (ADW_IS_SWITCH_ROW (row))
    adw_switch_row_set_active (ADW_SWITCH_ROW (row),
                               setting && g_strcmp0 (name, name_of_switch (row)) == 0);
  else if (ADW_IS_SPIN_ROW (row))
    adw_spin_row_set_value (ADW_SPIN_ROW (row),
                            setting ? (double) MAX (setting->values[0], setting->values[1]) : 0);
  else if (!nim_widget_holds_focus (row))
    gtk_editable_set_text (GTK_EDITABLE (row), list->str);
  gtk_widget_set_sensitive (row, !(name && ADW_IS_SPIN_ROW (row)));
  gtk_widget_set_visible (row, !word->needs || setting);
}

static void
show_draft (NimPositionEditor *self)
{
  const NimPosition *position = nim_position_draft_get_position (self->draft);
  const char *fault = nim_position_draft_get_fault (self->draft);
  g_autofree char *rules = nim_position_describe_rules (position);
  NimSpelling spelling;

  nim_position_spell (position, &spelling);
  self->filling = TRUE;
  if (position->game != self->game)
    make_rows (self, position->game);
  adw_toggle_group_set_active (self->ending, position->misere ? 1 : 0);
  for (guint i = 0; i < self->rows->len; i++)
    fill_row (self->rows->pdata[i],
              nim_word_find (self->game->words, gtk_widget_get_name (self->rows->pdata[i])),
              &spelling);
  self->filling = FALSE;

  gtk_label_set_text (self->summary, fault ? fault : rules);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), fault || !self->exploring);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_fault (NimPositionEditor *self)
{
  const char *fault = nim_position_draft_get_fault (self->draft);

  nim_widget_set_class (self->summary, "error", fault != NULL);
  nim_widget_set_class (self->text, "error", fault != NULL);
  if (fault)
    nim_widget_announce (self, fault);
}

static void
show_text (NimPositionEditor *self)
{
  self->filling = TRUE;
  gtk_editable_set_text (self->text, nim_position_draft_get_text (self->draft));
  self->filling = FALSE;
}

static void
text_changed (NimPositionEditor *self)
{
  if (!self->filling && self->game)
    nim_position_draft_type (self->draft, gtk_editable_get_text (self->text));
}

static void
ending_changed (NimPositionEditor *self)
{
  if (!self->filling && self->game)
    nim_position_draft_set_misere (self->draft, adw_toggle_group_get_active (self->ending) == 1);
}

void
nim_position_editor_set_position (NimPositionEditor *self, const NimPosition *position)
{
  nim_position_draft_set_position (self->draft, position);
}

const NimPosition *
nim_position_editor_get_position (NimPositionEditor *self)
{
  return !self->draft || nim_position_draft_get_fault (self->draft)
             ? NULL
             : nim_position_draft_get_position (self->draft);
}

void
nim_position_editor_set_exploring (NimPositionEditor *self)
{
  self->exploring = TRUE;
  nim_position_draft_set_exploring (self->draft);
}

void
nim_position_editor_set_players (NimPositionEditor *self, guint players)
{
  g_autofree char *count = g_strdup_printf ("%u", players);

  if (nim_word_find (self->game->words, "players")
      && players != nim_position_draft_get_position (self->draft)->players)
    nim_position_draft_set_rule (self->draft, "players", count);
}

static void
nim_position_editor_dispose (GObject *object)
{
  NimPositionEditor *self = NIM_POSITION_EDITOR (object);

  self->filling = TRUE;
  g_clear_object (&self->draft);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_POSITION_EDITOR);
  G_OBJECT_CLASS (nim_position_editor_parent_class)->dispose (object);
}

static void
nim_position_editor_class_init (NimPositionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_position_editor_dispose;
  changed_signal = nim_signal_new (klass, "changed", G_TYPE_NONE);

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/play/position-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPositionEditor, text);
  gtk_widget_class_bind_template_child (widget_class, NimPositionEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, NimPositionEditor, rules);
  gtk_widget_class_bind_template_child (widget_class, NimPositionEditor, ending);
  gtk_widget_class_bind_template_child (widget_class, NimPositionEditor, ending_row);
  gtk_widget_class_bind_template_callback (widget_class, text_changed);
  gtk_widget_class_bind_template_callback (widget_class, ending_changed);
}

static void
nim_position_editor_init (NimPositionEditor *self)
{
  self->draft = nim_position_draft_new ();
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  write_from_left (GTK_EDITABLE (self->text));
  nim_connect (self->draft, "notify::text", show_text, self);
  nim_connect (self->draft, "notify::fault", show_fault, self);
  nim_connect (self->draft, "notify::position", show_draft, self);
}
