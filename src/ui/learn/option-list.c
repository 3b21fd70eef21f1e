/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "option-list.h"

#include <glib/gi18n.h>

#include "lesson-text.h"
#include "signals.h"
#include "widgets.h"

/* Three such fit side by side in the narrowest window. */
#define LONGEST_BRIEF_OPTION 32

struct _NimOptionList
{
  GtkBox parent_instance;

  NimAttempt *attempt;
  GStrv shown;

  GtkWidget *speech;
  GtkLabel *quote;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (NimOptionList, nim_option_list, GTK_TYPE_BOX)

static void
option_clicked (GtkWidget *button, NimOptionList *self)
{
  guint index = 0;

  for (GtkWidget *before = button; (before = gtk_widget_get_prev_sibling (before));)
    index++;
  nim_attempt_choose (self->attempt, index);
}

static gboolean
are_brief (const char *const *options)
{
  for (guint i = 0; options[i]; i++)
    if (i == 3 || g_utf8_strlen (options[i], -1) > LONGEST_BRIEF_OPTION)
      return FALSE;
  return TRUE;
}

static void
add_button (NimOptionList *self, const char *markup, gboolean in_row)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "xalign",
                    in_row ? 0.5 : 0.0, "justify", in_row ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT,
                    "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (label)), -1);
  g_signal_connect (button, "clicked", G_CALLBACK (option_clicked), self);
  gtk_box_append (self->buttons, button);
}

static void
refresh (NimOptionList *self)
{
  const char *const *options = nim_attempt_get_options (self->attempt);
  const char *quote = nim_attempt_get_quote (self->attempt);
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), quote ? quote : "");
  gboolean in_row = are_brief (options);
  gboolean had_focus = nim_widget_holds_focus (self);

  gtk_label_set_text (self->quote, quoted);
  gtk_widget_set_visible (self->speech, quote != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), options[0] && !nim_attempt_is_solved (self->attempt));
  if (self->shown && g_strv_equal ((const char *const *) self->shown, options))
    return;

  g_strfreev (self->shown);
  self->shown = g_strdupv ((GStrv) options);
  nim_box_empty (self->buttons);
  gtk_widget_set_halign (GTK_WIDGET (self->buttons),
                         options[0] && options[1] ? GTK_ALIGN_FILL : GTK_ALIGN_START);
  g_object_set (self->buttons, "homogeneous", in_row, "orientation",
                in_row ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  for (; *options; options++)
    add_button (self, *options, in_row);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nim_option_list_follow (NimOptionList *self, NimAttempt *attempt)
{
  self->attempt = g_object_ref (attempt);
  nim_connect (attempt, "changed", refresh, self);
}

void
nim_option_list_describe (NimOptionList *self, GString *text)
{
  const char *const *options = nim_attempt_get_options (self->attempt);

  if (gtk_widget_get_visible (self->speech))
    g_string_append_printf (text, "\n%s", gtk_label_get_text (self->quote));
  /* A lone button, such as "There are no more", would sound like the answer. */
  for (guint i = 0; options[i] && options[1]; i++)
    {
      g_autofree char *plain = nim_markup_to_plain (options[i]);
      g_string_append_printf (text, "\n%s", plain);
    }
}

/* To the list as a whole: a screen reader would read an answer before the question. */
static gboolean
nim_option_list_grab_focus (GtkWidget *widget)
{
  GtkWidget *buttons = GTK_WIDGET (NIM_OPTION_LIST (widget)->buttons);
  return gtk_widget_get_first_child (buttons) && nim_widget_focus_in_place (buttons);
}

static void
nim_option_list_dispose (GObject *object)
{
  NimOptionList *self = NIM_OPTION_LIST (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_OPTION_LIST);
  g_clear_object (&self->attempt);
  g_clear_pointer (&self->shown, g_strfreev);
  G_OBJECT_CLASS (nim_option_list_parent_class)->dispose (object);
}

static void
nim_option_list_class_init (NimOptionListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_option_list_dispose;
  widget_class->grab_focus = nim_option_list_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/learn/option-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NimOptionList, speech);
  gtk_widget_class_bind_template_child (widget_class, NimOptionList, quote);
  gtk_widget_class_bind_template_child (widget_class, NimOptionList, buttons);
}

static void
nim_option_list_init (NimOptionList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Choose an Answer"), -1);
}
