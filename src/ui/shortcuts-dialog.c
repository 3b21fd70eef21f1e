/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "shortcuts-dialog.h"

#include <glib/gi18n.h>

/* A row with no keys starts a section. Keys with no action belong to the board or the presenter. */
static const struct
{
  const char *title;
  const char *keys[4];
  const char *action;
} shortcuts[] = {
  { N_ ("Making a Move") },
  { N_ ("Choose a heap by its letter"), { "a", "b" } },
  { N_ ("Type how many to take, or the number to say"), { "1", "2" } },
  { N_ ("Previous or next heap"), { "Up", "Down" } },
  { N_ ("More or fewer stones"), { "Left", "Right" } },
  { N_ ("Add stones, where the rules allow"), { "plus" } },
  { N_ ("Make the move, or choose a group"), { "Return" } },
  { N_ ("Clear the choice"), { "Escape" } },
  { N_ ("Understanding") },
  { N_ ("Next hint"), { "<Control>h" }, "win.hint" },
  { N_ ("Explain the last move"), { "<Control>e" }, "win.why" },
  { N_ ("Read out the position"), { "<Control>r" }, "win.read-position" },
  { N_ ("Show stones"), { "<Control>1" }, "win.view::stones" },
  { N_ ("Show groups"), { "<Control>2" }, "win.view::groups" },
  { N_ ("Show digits"), { "<Control>3" }, "win.view::digits" },
  { N_ ("Lessons") },
  { N_ ("Go forward"), { "<Alt>Right" }, "win.forward" },
  { N_ ("Go back"), { "<Alt>Left" }, "win.back" },
  { N_ ("All lessons"), { "<Alt>Home" }, "win.lessons" },

  { N_ ("Playing") },
  { N_ ("New game"), { "<Control>n" }, "win.new-game" },
  { N_ ("Undo"), { "<Control>z" }, "win.undo" },
  { N_ ("Redo"), { "<Control><Shift>z" }, "win.redo" },
  { N_ ("Copy the position"), { "<Control>c" }, "win.copy" },
  { N_ ("Play a pasted position"), { "<Control>v" }, "win.paste" },
  { N_ ("Editing a Board") },
  { N_ ("Change a heap by one, or type its size"), { "Left", "Right" } },
  { N_ ("Add or remove a heap"), { "Insert", "Delete" } },
  { N_ ("Add the position to the list"), { "<Control>d" }, "win.add-to-list" },
  { N_ ("Save the list"), { "<Control>s" }, "win.save-list" },
  { N_ ("Writing a Lesson") },
  { N_ ("Add a step"), { "<Control>Return" } },
  { N_ ("Move the step up or down"), { "<Alt>Up", "<Alt>Down" } },
  { N_ ("Make words bold"), { "<Control>b" } },
  { N_ ("Save a copy"), { "<Control>s" } },
  { N_ ("Presenting") },
  { N_ ("Present what is on screen, or come back to it"), { "F5", "<Shift>F5" }, "win.present" },
  { N_ ("Reveal the next thing"), { "Right", "space", "Page_Down" } },
  { N_ ("Take the last thing back"), { "Left", "Page_Up" } },
  { N_ ("Start typing a move, on heap B too"), { "Return" } },
  { N_ ("Skip to the next step"), { "<Control>Page_Down" } },
  { N_ ("Show the overview"), { "o" } },
  { N_ ("First or last slide"), { "Home", "End" } },
  { N_ ("Change the heaps"), { "F2" } },
  { N_ ("Go back to the lesson"), { "<Control>Page_Up" } },
  { N_ ("Set up a class game"), { "<Control>n" } },
  { N_ ("Blank the screen"), { "b", "period" } },
  { N_ ("Make the screen white"), { "w" } },
  { N_ ("Stop presenting"), { "Escape" } },
  { N_ ("General") },
  { N_ ("Open a file"), { "<Control>o" }, "win.open" },
  { N_ ("Print a worksheet"), { "<Control>p" }, "win.worksheet('')" },
  { N_ ("Go to Learn"), { "<Alt>1" }, "win.place::learn" },
  { N_ ("Go to Play"), { "<Alt>2" }, "win.place::play" },
  { N_ ("Go to Practice"), { "<Alt>3" }, "win.place::practice" },
  { N_ ("Go to Explore"), { "<Alt>4" }, "win.place::explore" },
  { N_ ("Change who is learning"), { "<Control>l" }, "win.learners" },
  { N_ ("Preferences"), { "<Control>comma" }, "win.preferences" },
  { N_ ("Help"), { "F1" }, "app.help" },
  { N_ ("Keyboard shortcuts"), { "<Control>question" }, "win.shortcuts" },
  { N_ ("Close the window"), { "<Control>w" }, "window.close" },
  { N_ ("Quit"), { "<Control>q" }, "app.quit" },
};

void
nim_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action)
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
}

static GtkWidget *
make_row (const char *title, const char *const *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (; *keys; keys++)
    {
      guint key = 0;
      GdkModifierType modifiers = 0;

      gtk_accelerator_parse (*keys, &key, &modifiers);
      g_autofree char *name = gtk_accelerator_get_label (key, modifiers);
      GtkWidget *cap =
          g_object_new (GTK_TYPE_LABEL, "label", name, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (cap, "key-cap");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), cap);
      g_string_append_printf (spoken, spoken->len > 0 ? ", %s" : "%s", name);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
  return row;
}

/* AdwShortcutsDialog is newer than the oldest supported libadwaita. */
static AdwDialog *
new_dialog (guint first, guint end)
{
  AdwDialog *dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", _ ("Keyboard Shortcuts"),
                                    "content-width", 480, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = first; i < end; i++)
    if (shortcuts[i].keys[0])
      adw_preferences_group_add (group, make_row (_ (shortcuts[i].title), shortcuts[i].keys));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, group);
      }

  adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), page);
  return dialog;
}

AdwDialog *
nim_shortcuts_dialog_new (void)
{
  return new_dialog (0, G_N_ELEMENTS (shortcuts));
}

static guint
find_section (const char *title)
{
  guint i = 0;

  while (shortcuts[i].keys[0] || !g_str_equal (shortcuts[i].title, title))
    i++;
  return i;
}

AdwDialog *
nim_shortcuts_dialog_new_for_presenting (void)
{
  return new_dialog (find_section ("Presenting"), find_section ("General"));
}
