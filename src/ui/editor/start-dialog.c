/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "start-dialog.h"

#include <glib/gi18n.h>

#include "course.h"
#include "lesson-starting.h"
#include "widgets.h"

#define INDEX "index"

typedef void (*Picked) (GtkWidget *row, NimHost *host);

static guint
get_index (GtkWidget *row)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), INDEX));
}

static void
close_dialog (GtkWidget *row)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (row, ADW_TYPE_DIALOG)));
}

static void
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle, Picked picked,
         guint index, NimHost *host)
{
  AdwActionRow *row = nim_link_row_new (title, subtitle, NULL, NULL);

  g_object_set_data (G_OBJECT (row), INDEX, GUINT_TO_POINTER (index));
  g_signal_connect (row, "activated", G_CALLBACK (picked), host);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static AdwPreferencesPage *
push_page (GtkWidget *navigation, const char *title)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", page, NULL);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  adw_navigation_view_push (
      ADW_NAVIGATION_VIEW (gtk_widget_get_ancestor (navigation, ADW_TYPE_NAVIGATION_VIEW)),
      adw_navigation_page_new (view, title));
  return ADW_PREFERENCES_PAGE (page);
}

static void
blank_picked (GtkWidget *row, NimHost *host)
{
  close_dialog (row);
  nim_start_blank (host);
}

static void
copy_picked (GtkWidget *row, NimHost *host)
{
  guint index = get_index (row);

  close_dialog (row);
  nim_start_from_copy (host, index);
}

static void
ready_list_picked (GtkWidget *row, NimHost *host)
{
  g_autoptr (NimList) list = nim_ready_list_new (get_index (row));

  close_dialog (row);
  nim_start_from_list (host, list);
}

static void
kept_list_picked (GtkWidget *row, NimHost *host)
{
  const NimList *list = nim_host_get_screen (host).kept_list;

  close_dialog (row);
  if (list)
    nim_start_from_list (host, list);
}

typedef void (*Start) (NimHost *host, GFile *file);

typedef struct
{
  NimHost *host;
  Start start;
} Choosing;

static void
chosen (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autofree Choosing *choosing = data;
  g_autoptr (NimHost) host = choosing->host;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, NULL);

  if (file)
    choosing->start (host, file);
}

static void
choose_file (NimHost *host, const char *title, const char *const *suffixes, Start start)
{
  g_autoptr (GtkFileFilter) filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", title, NULL);
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();

  for (; *suffixes; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
  nim_file_dialog_set_filter (chooser, filter);
  gtk_file_dialog_open (chooser, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (host))), NULL, chosen,
                        g_memdup2 (&(Choosing){ g_object_ref (host), start }, sizeof (Choosing)));
}

static void
lesson_file_picked (GtkWidget *row, NimHost *host)
{
  close_dialog (row);
  choose_file (host, _ ("Lessons"), (const char *[]){ "nimlesson", "xml", NULL },
               nim_start_from_file);
}

static void
list_file_picked (GtkWidget *row, NimHost *host)
{
  close_dialog (row);
  choose_file (host, _ ("Position Lists"), (const char *[]){ "txt", "csv", "tsv", NULL },
               nim_start_from_list_file);
}

static void
add_list (AdwPreferencesGroup *group, const NimList *list, Picked picked, guint index,
          NimHost *host)
{
  guint count = list->entries->len;
  g_autofree char *size = g_strdup_printf (ngettext ("%u position", "%u positions", count), count);

  add_row (group, list->title ? list->title : _ ("Your List in Explore"), size, picked, index,
           host);
}

static void
show_lists (GtkWidget *row, NimHost *host)
{
  AdwPreferencesPage *page = push_page (row, _ ("From a Position List"));
  AdwPreferencesGroup *group = add_group (page, "");
  const NimList *kept = nim_host_get_screen (host).kept_list;

  if (kept && kept->entries->len > 0)
    add_list (group, kept, kept_list_picked, 0, host);
  add_row (group, _ ("Open a List…"), _ ("A text or CSV file with a position on each line"),
           list_file_picked, 0, host);

  group = add_group (page, _ ("Ready Lists"));
  for (guint i = 0; i < nim_n_ready_lists (); i++)
    {
      g_autoptr (NimList) list = nim_ready_list_new (i);
      add_list (group, list, ready_list_picked, i, host);
    }
}

static void
show_course (GtkWidget *row, NimHost *host)
{
  AdwPreferencesPage *page = push_page (row, _ ("Copy a Built-In Lesson"));
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      group = nim_course_part (i) ? add_group (page, nim_course_part (i)) : group;
      add_row (group, nim_course_lesson (i)->title, nim_course_lesson (i)->summary, copy_picked, i,
               host);
    }
}

void
nim_start_dialog_present (NimHost *host)
{
  GtkWidget *navigation = adw_navigation_view_new ();
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", _ ("Write a Lesson"), "child",
                                    navigation, "content-width", 460, "content-height", 380, NULL);
  AdwPreferencesPage *page = push_page (navigation, _ ("Write a Lesson"));
  AdwPreferencesGroup *group = add_group (page, "");

  add_row (group, _ ("Blank Lesson"), _ ("Start with one step, and add your own"), blank_picked, 0,
           host);
  add_row (group, _ ("From a Position List"), _ ("Make a step of each position"), show_lists, 0,
           host);
  add_row (group, _ ("Copy a Built-In Lesson"), _ ("Change it to suit your class"), show_course, 0,
           host);
  add_row (add_group (page, ""), _ ("Edit a Lesson File…"), _ ("One that you saved or were sent"),
           lesson_file_picked, 0, host);
  adw_dialog_present (dialog, GTK_WIDGET (host));
}
