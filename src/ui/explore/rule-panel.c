/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rule-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "advice.h"
#include "screen.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

#define NO_FAULT G_MAXUINT
#define USUAL_LARGEST 15

struct _NimRulePanel
{
  GtkBox parent_instance;

  NimPosition *model;
  NimConjecture *conjecture;
  NimPosition *counterexample;
  GCancellable *pending;

  GtkEntry *entry;
  GtkLabel *legend;
  GtkFlowBox *keys;
  GtkListBox *examples;
  GtkMenuButton *examples_button;
  GtkWidget *range;
  GtkSpinButton *largest;
  GtkButton *test;
  GtkWidget *spinner;
  GtkWidget *result;
  GtkLabel *heading;
  GtkLabel *findings;
  GtkWidget *play;
};

typedef struct
{
  NimConjecture *conjecture;
  NimPosition *largest;
  NimFindings findings;
  NimSpan fault;
} Trial;

G_DEFINE_FINAL_TYPE (NimRulePanel, nim_rule_panel, GTK_TYPE_BOX)

static void
show_working (NimRulePanel *self)
{
  nim_button_set_label (self->test, self->pending ? _ ("Cancel") : _ ("Test Rule"));
  nim_widget_set_class (self->test, "suggested-action", !self->pending);
  gtk_widget_set_visible (self->spinner, self->pending != NULL);
}

static void
forget (NimRulePanel *self)
{
  gboolean had_one = self->conjecture != NULL;

  nim_advice_cancel (&self->pending);
  nim_position_set (&self->counterexample, NULL);
  g_clear_pointer (&self->conjecture, nim_conjecture_unref);
  gtk_entry_set_attributes (self->entry, NULL);
  gtk_widget_set_visible (self->result, FALSE);
  show_working (self);
  if (had_one)
    g_signal_emit_by_name (self, "changed");
}

static void
tell (NimRulePanel *self, gboolean good, const char *heading, const char *text)
{
  g_autofree char *spoken = g_strjoin ("\n", heading, text, NULL);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->findings, text);
  nim_widget_set_class (self->result, "right", good);
  nim_widget_set_class (self->result, "wrong", !good);
  gtk_widget_set_visible (self->play,
                          self->counterexample && !nim_position_is_over (self->counterexample));
  gtk_widget_set_visible (self->result, TRUE);
  nim_widget_reveal (self->result, self->result);
  nim_widget_announce (self, spoken);
}

static void
point_at (NimRulePanel *self, NimSpan fault)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (PangoAttrList) marks = pango_attr_list_new ();
  PangoAttribute *underline = pango_attr_underline_new (PANGO_UNDERLINE_ERROR);

  underline->start_index = (guint) (g_utf8_offset_to_pointer (text, fault.start) - text);
  underline->end_index = (guint) (g_utf8_offset_to_pointer (text, fault.end) - text);
  pango_attr_list_insert (marks, underline);
  gtk_entry_set_attributes (self->entry, marks);
  gtk_entry_grab_focus_without_selecting (self->entry);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), (int) fault.start, (int) fault.end);
}

static void
refuse (NimRulePanel *self, NimSpan fault, const char *reason)
{
  g_autofree char *text = fault.start == NO_FAULT
                              ? g_strdup (reason)
                              : g_strdup_printf (_ ("Character %u: %s"), fault.start + 1, reason);

  forget (self);
  if (fault.start != NO_FAULT)
    point_at (self, fault);
  tell (self, FALSE, _ ("Cannot Test This"), text);
}

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  nim_conjecture_unref (trial->conjecture);
  nim_position_unref (trial->largest);
  nim_findings_clear (&trial->findings);
  g_free (trial);
}

static void
test_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Trial *trial = data;
  GError *error = NULL;

  if (nim_conjecture_test (trial->conjecture, trial->largest, cancellable, &trial->findings,
                           &trial->fault, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
tested (GObject *source, GAsyncResult *result, gpointer data)
{
  const Trial *trial = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  NimRulePanel *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        refuse (self, trial->fault, error->message);
      return;
    }

  g_autofree char *text = nim_findings_describe (&trial->findings);
  g_clear_object (&self->pending);
  nim_position_set (&self->counterexample, trial->findings.counterexample);
  show_working (self);
  if (self->counterexample)
    g_signal_emit_by_name (self, "edited", self->counterexample);
  tell (self, !self->counterexample,
        self->counterexample ? _ ("The Rule Fails") : _ ("No Counterexample Found"), text);
}

static NimPosition *
make_largest (NimRulePanel *self)
{
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  gtk_spin_button_update (self->largest);
  for (guint i = 0; i < self->model->n_heaps; i++)
    heaps[i] = self->model->game->is_track ? nim_traits (self->model).room
                                           : (NimCount) gtk_spin_button_get_value (self->largest);
  return nim_position_with_heaps (self->model, heaps, self->model->n_heaps);
}

static void
start_test (NimRulePanel *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) largest = make_largest (self);
  NimSpan fault = { NO_FAULT };

  forget (self);
  if (!*gtk_editable_get_text (GTK_EDITABLE (self->entry)))
    nim_refuse (&error, _ ("Type a rule first, or pick one from the examples beside the box."));
  else if (nim_position_check_fits_board (largest, &error))
    self->conjecture = nim_conjecture_parse (gtk_editable_get_text (GTK_EDITABLE (self->entry)),
                                             self->model, &fault, &error);
  if (!self->conjecture)
    {
      refuse (self, fault, error->message);
      return;
    }

  Trial trial = { nim_conjecture_ref (self->conjecture), g_steal_pointer (&largest),
                  .fault = fault };
  self->pending = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->pending, tested, self);
  g_task_set_task_data (task, g_memdup2 (&trial, sizeof trial), free_trial);
  g_task_run_in_thread (task, test_in_thread);
  show_working (self);
  g_signal_emit_by_name (self, "changed");
}

static void
test_clicked (NimRulePanel *self)
{
  (self->pending ? forget : start_test) (self);
}

static void
play_clicked (NimRulePanel *self)
{
  g_signal_emit_by_name (self, "play", self->counterexample);
}

static void
key_clicked (NimRulePanel *self, GtkButton *key)
{
  GtkEditable *entry = GTK_EDITABLE (self->entry);
  const char *word = gtk_button_get_label (key);

  gtk_editable_delete_selection (entry);

  int place = gtk_editable_get_position (entry);
  g_autofree char *before = gtk_editable_get_chars (entry, MAX (place - 1, 0), place);
  gboolean joins = strchr ("( ", *before) || *word == ')'
                   || (g_ascii_isdigit (*before) && g_ascii_isdigit (*word));
  g_autofree char *text = g_strconcat (joins ? "" : " ", word,
                                       *word == '(' || g_ascii_isdigit (*word) ? "" : " ", NULL);

  gtk_editable_insert_text (entry, text, -1, &place);
  gtk_editable_set_position (entry, place);
}

static void
add_key (NimRulePanel *self, const char *word)
{
  GtkWidget *key = g_object_new (GTK_TYPE_BUTTON, "label", word, "focus-on-click", FALSE, NULL);

  g_signal_connect_swapped (key, "clicked", G_CALLBACK (key_clicked), self);
  gtk_flow_box_append (self->keys, key);
  gtk_widget_set_focusable (gtk_widget_get_parent (key), FALSE);
}

static void
example_chosen (NimRulePanel *self, AdwPreferencesRow *row)
{
  gtk_menu_button_popdown (self->examples_button);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), adw_preferences_row_get_title (row));
  start_test (self);
}

/* Guesses that people really make. They show how a rule is written, and are not meant to be right.
 */
static void
offer_help (NimRulePanel *self)
{
  static const char *const operators[] = { "0", "1", "2", "+", "−", "×", "/",   "mod", "xor",
                                           "(", ")", "=", "≠", "<", ">", "and", "or",  "not" };
  static const struct
  {
    guint n_heaps;
    const char *rule, *meaning;
  } examples[] = {
    { 1, "n mod 2 = 0", N_ ("The number is even") },
    { 1, "n mod 3 = 1", N_ ("Dividing by 3 leaves 1") },
    { 1, "n = 4 or n = 8", N_ ("It is 4, or it is 8") },
    { 2, "(a + b) mod 2 = 0", N_ ("The total is even") },
    { 2, "abs(a − b) = 1", N_ ("The heaps differ by 1") },
    { 2, "a mod 3 = b mod 3", N_ ("They leave the same remainder") },
    { 3, "(a + b + c) mod 2 = 0", N_ ("The total is even") },
    { 3, "a = b or b = c or a = c", N_ ("Two heaps are equal") },
    { 3, "2 × max(a, b, c) = a + b + c", N_ ("Two heaps add up to the third") },
  };
  guint n_heaps = self->model->n_heaps;

  g_autofree char *legend = nim_join_sentences (
      n_heaps == 1 ? _ (self->model->game->screen->captions.n)
                   : _ ("a is the size of heap A, and so on."),
      /* Translators: mod and xor are typed like this in every language. */
      _ ("mod gives the remainder, and xor the nim-sum."),
      nim_position_setting (self->model, "max") > 0 ? _ ("k is the limit.") : NULL, NULL);

  gtk_label_set_text (self->legend, legend);
  gtk_flow_box_remove_all (self->keys);
  for (guint i = 0; i < MIN (n_heaps, NIM_CONJECTURE_LETTERS); i++)
    add_key (self, n_heaps == 1 ? "n" : (char[]){ (char) ('a' + i), '\0' });
  if (nim_position_setting (self->model, "max") > 0)
    add_key (self, "k");
  for (guint i = 0; i < G_N_ELEMENTS (operators); i++)
    add_key (self, operators[i]);
  /* Mirrored, < would look like >. */
  nim_widget_keep_order (self->keys);

  gtk_list_box_remove_all (self->examples);
  for (guint i = G_N_ELEMENTS (examples); i-- > 0;)
    if (examples[i].n_heaps == MIN (n_heaps, 3))
      {
        gtk_list_box_prepend (
            self->examples,
            GTK_WIDGET (nim_link_row_new (examples[i].rule, _ (examples[i].meaning), NULL, NULL)));
        gtk_entry_set_placeholder_text (self->entry, examples[i].rule);
      }
}

void
nim_rule_panel_set_game (NimRulePanel *self, const NimPosition *position)
{
  gboolean same_heaps = self->model && self->model->n_heaps == position->n_heaps;

  if (same_heaps && nim_position_same_game (self->model, position))
    return;

  nim_position_set (&self->model, position);
  forget (self);
  offer_help (self);
  gtk_widget_set_visible (self->range, !position->game->is_track);
  if (!same_heaps)
    gtk_spin_button_set_value (
        self->largest,
        position->n_heaps == 1
            ? 100
            : MIN (floor (pow (NIM_CONJECTURE_MAX_POSITIONS, 1.0 / position->n_heaps)) - 1,
                   USUAL_LARGEST));
}

const NimConjecture *
nim_rule_panel_get_conjecture (NimRulePanel *self)
{
  return self->conjecture;
}

static void
nim_rule_panel_dispose (GObject *object)
{
  NimRulePanel *self = NIM_RULE_PANEL (object);

  nim_advice_cancel (&self->pending);
  nim_position_set (&self->model, NULL);
  nim_position_set (&self->counterexample, NULL);
  g_clear_pointer (&self->conjecture, nim_conjecture_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_RULE_PANEL);
  G_OBJECT_CLASS (nim_rule_panel_parent_class)->dispose (object);
}

static void
nim_rule_panel_class_init (NimRulePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_rule_panel_dispose;
  nim_signal_new (klass, "changed", G_TYPE_NONE);
  nim_signal_new (klass, "edited", G_TYPE_POINTER);
  nim_signal_new (klass, "play", G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/explore/rule-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, entry);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, legend);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, keys);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, examples);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, examples_button);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, range);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, largest);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, test);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, result);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, findings);
  gtk_widget_class_bind_template_child (widget_class, NimRulePanel, play);
  gtk_widget_class_bind_template_callback (widget_class, forget);
  gtk_widget_class_bind_template_callback (widget_class, start_test);
  gtk_widget_class_bind_template_callback (widget_class, test_clicked);
  gtk_widget_class_bind_template_callback (widget_class, play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, example_chosen);
}

static void
nim_rule_panel_init (NimRulePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A formula reads from the left in every language. */
  nim_widget_keep_order (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)));
}
