/* Explore's place in the window, and the list that it holds. */

#include <glib/gi18n.h>

#include "signals.h"
#include "widgets.h"
#include "window-private.h"

typedef struct
{
  NimWindow *window;
  NimList *list;
  GFile *file;
} Opening;

static void
play_explored (NimWindow *self, const NimPosition *position, gboolean user_first)
{
  nim_window_offer_game (self, position,
                         user_first ? NIM_SEATS_YOU_FIRST : NIM_SEATS_COMPUTER_FIRST);
}

static void
explore_changed (NimWindow *self)
{
  gboolean unsaved = !nim_list_panel_is_saved (nim_window_get_list (self));
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  nim_window_update_actions (self);
  if (unsaved && !self->inhibition)
    self->inhibition =
        gtk_application_inhibit (application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                 _ ("A position list is not saved"));
  else if (!unsaved)
    nim_window_allow_logout (self);
}

void
nim_window_allow_logout (NimWindow *self)
{
  if (self->inhibition)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibition);
  self->inhibition = 0;
}

NimExplorePage *
nim_window_get_explore (NimWindow *self)
{
  if (!self->explore_page)
    {
      self->explore_page = g_object_new (NIM_TYPE_EXPLORE_PAGE, NULL);
      adw_bin_set_child (self->explore, GTK_WIDGET (self->explore_page));
      nim_connect (self->explore_page, "changed", explore_changed, self);
      nim_connect (self->explore_page, "play", play_explored, self);
    }
  return self->explore_page;
}

NimListPanel *
nim_window_get_list (NimWindow *self)
{
  return nim_explore_page_get_list (nim_window_get_explore (self));
}

gboolean
nim_window_is_exploring (NimWindow *self)
{
  return adw_view_stack_get_visible_child (self->places) == GTK_WIDGET (self->explore);
}

gboolean
nim_window_shows_list (NimWindow *self)
{
  return nim_window_is_exploring (self)
         && nim_explore_page_shows_list (nim_window_get_explore (self));
}

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_clear_pointer (&opening->list, nim_list_free);
  g_clear_object (&opening->file);
  g_free (opening);
}

static void
take_list (gpointer data)
{
  Opening *opening = data;
  NimWindow *self = opening->window;
  guint n_faults = opening->list->n_faults;
  g_autofree char *faults = nim_faults_describe (opening->list->faults);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u Line Was Left Out", "%u Lines Were Left Out", n_faults), n_faults);

  adw_view_stack_set_visible_child (self->places, GTK_WIDGET (self->explore));
  nim_list_panel_set_list (nim_window_get_list (self), g_steal_pointer (&opening->list),
                           opening->file);
  nim_explore_page_show_list (self->explore_page);
  nim_window_settle (self);
  if (n_faults > 0)
    nim_alert (self, heading, faults);
}

void
nim_window_open_list (NimWindow *self, NimList *list, GFile *file)
{
  Opening opening = { self, list, file ? g_object_ref (file) : NULL };
  nim_list_panel_give_up (nim_window_get_list (self), take_list,
                          g_memdup2 (&opening, sizeof opening), free_opening);
}

static void
destroy (gpointer self)
{
  nim_window_save_size (self);
  gtk_window_destroy (self);
}

void
nim_window_quit (NimWindow *self)
{
  if (self->explore_page)
    nim_list_panel_give_up (nim_window_get_list (self), destroy, self, NULL);
  else
    destroy (self);
}
