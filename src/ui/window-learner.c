/* Whose progress the window shows: choosing them, going back to where they left off, and passing on
 * trouble with their file. */

#include <glib/gi18n.h>

#include "learners/learners-dialog.h"
#include "progress.h"
#include "signals.h"
#include "widgets.h"
#include "window-private.h"

/* A damaged file loses its name too, so whoever is here is told of anyone's. */
static NimLearner *
find_troubled (NimWindow *self)
{
  for (guint i = 0;
       i < nim_roster_n_learners (self->roster) && !nim_learner_get_trouble (self->learner); i++)
    if (nim_learner_has_notice (nim_roster_get_learner (self->roster, i)))
      return nim_roster_get_learner (self->roster, i);
  return self->learner;
}

static void
show_trouble (NimWindow *self)
{
  const char *trouble = self->banner ? nim_learner_get_trouble (find_troubled (self)) : NULL;

  if (trouble)
    adw_banner_set_title (self->banner, trouble);
  if (trouble && !adw_banner_get_revealed (self->banner))
    nim_widget_announce (self, trouble);
  if (self->banner)
    adw_banner_set_revealed (self->banner, trouble != NULL);
}

static void
dismiss_trouble (NimWindow *self)
{
  nim_learner_dismiss_trouble (find_troubled (self));
  show_trouble (self);
}

static void
show_name (NimWindow *self)
{
  if (!self->learner_button)
    return;

  g_autofree char *name = nim_roster_dup_name (self->learner);
  g_autofree char *tooltip = g_strdup_printf (_ ("Learning as %s"), name);

  gboolean shared =
      nim_roster_n_learners (self->roster) > 1 || !nim_learner_get_path (self->learner);

  /* Its initials would load a font, even unseen. */
  adw_avatar_set_text (self->avatar, shared ? name : NULL);
  gtk_widget_set_tooltip_text (self->learner_button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->learner_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip, -1);
  gtk_widget_set_visible (self->learner_button, shared);
}

static void
learner_changed (NimWindow *self)
{
  if (self->lesson_list && gtk_widget_get_mapped (GTK_WIDGET (self->lesson_list)))
    nim_lesson_list_refresh (self->lesson_list, self->learner);
}

static void
take_up (NimWindow *self, NimLearner *learner)
{
  g_autofree char *uri = nim_progress_dup_bookmarked_uri (learner);
  g_autoptr (GFile) file = uri ? g_file_new_for_uri (uri) : NULL;
  guint step = 0;
  const NimLesson *lesson = nim_progress_get_bookmark (learner, &step);

  if (self->learner)
    g_signal_handlers_disconnect_by_data (self->learner, self);
  g_set_object (&self->learner, learner);
  nim_connect (learner, "trouble", show_trouble, self);
  nim_connect (learner, "changed", learner_changed, self);

  nim_lesson_page_set_learner (self->lesson_page, learner);
  if (self->practice_page)
    nim_practice_page_set_learner (self->practice_page, learner);
  if (self->play_page)
    nim_play_page_set_learner (self->play_page, learner);
  show_name (self);
  show_trouble (self);

  if (lesson)
    nim_window_open_lesson (self, lesson, step);
  else
    nim_window_show_list (self);
  if (file)
    nim_window_open_file (self, file, FALSE);
}

/* What the window was opened on belongs to whoever turns out to be learning. */
static void
open_what_was_asked (NimWindow *self)
{
  g_autoptr (NimPosition) position = g_steal_pointer (&self->opening_position);
  g_autoptr (GFile) file = g_steal_pointer (&self->opening_file);

  if (position && self->places)
    nim_window_offer_game (self, position, NIM_SEATS_YOU_FIRST);
  if (file && self->places)
    nim_window_open_file (self, file, TRUE);
}

static void
choose (NimLearner *learner, gpointer data)
{
  NimWindow *self = data;

  nim_roster_set_recent (self->roster, learner);
  if (learner != self->learner)
    take_up (self, learner);
}

/* The page behind the dialog may be another now, and has to take the focus. */
static void
dialog_closed (NimWindow *self)
{
  open_what_was_asked (self);
  if (self->places)
    nim_window_settle (self);
}

static void
present_dialog (NimWindow *self, gboolean only_asking)
{
  AdwDialog *dialog =
      nim_learners_dialog_new (self->roster, self->learner, only_asking, choose, self);

  adw_dialog_present (dialog, GTK_WIDGET (self));
  nim_connect (dialog, "closed", dialog_closed, self);
}

void
nim_window_show_learners (NimWindow *self)
{
  present_dialog (self, FALSE);
}

static void
learner_replaced (NimWindow *self, NimLearner *learner)
{
  if (learner == self->learner && self->places)
    take_up (self, learner);
}

void
nim_window_seat_learner (NimWindow *self, gboolean may_ask)
{
  nim_connect (self->roster, "changed", show_name, self);
  nim_connect (self->roster, "replaced", learner_replaced, self);
  nim_connect (self->banner, "button-clicked", dismiss_trouble, self);
  nim_connect (self->lesson_list, "map", learner_changed, self);
  take_up (self, nim_roster_get_recent (self->roster));

  if (may_ask && nim_roster_n_learners (self->roster) > 1)
    present_dialog (self, TRUE);
  else
    open_what_was_asked (self);
}
