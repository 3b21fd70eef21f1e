/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learner-switcher.h"

#include <glib/gi18n.h>

#include "learners/learners-dialog.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

struct _NimLearnerSwitcher
{
  AdwBin parent_instance;

  NimRoster *roster;
  NimLearner *learner; /* the host's */
  NimHost *host;
  AdwBanner *banner;
  GtkWidget *button;
  AdwAvatar *avatar;
};

G_DEFINE_FINAL_TYPE (NimLearnerSwitcher, nim_learner_switcher, ADW_TYPE_BIN)

/* A damaged file loses its name too, so whoever is here is told of anyone's. */
static NimLearner *
find_troubled (NimLearnerSwitcher *self)
{
  for (guint i = 0;
       i < nim_roster_n_learners (self->roster) && !nim_learner_get_trouble (self->learner); i++)
    if (nim_learner_has_notice (nim_roster_get_learner (self->roster, i)))
      return nim_roster_get_learner (self->roster, i);
  return self->learner;
}

static void
show_trouble (NimLearnerSwitcher *self)
{
  const char *trouble = nim_learner_get_trouble (find_troubled (self));

  if (trouble)
    adw_banner_set_title (self->banner, trouble);
  if (trouble && !adw_banner_get_revealed (self->banner))
    nim_widget_announce (self->host, trouble);
  adw_banner_set_revealed (self->banner, trouble != NULL);
}

static void
dismiss_trouble (NimLearnerSwitcher *self)
{
  nim_learner_dismiss_trouble (find_troubled (self));
  show_trouble (self);
}

static void
show_name (NimLearnerSwitcher *self)
{
  g_autofree char *name = nim_learner_dup_display_name (self->learner);
  g_autofree char *tooltip = g_strdup_printf (_ ("Learning as %s"), name);
  gboolean shared =
      nim_roster_n_learners (self->roster) > 1 || !nim_learner_get_path (self->learner);

  /* Its initials would load a font, even unseen. */
  adw_avatar_set_text (self->avatar, shared ? name : NULL);
  gtk_widget_set_tooltip_text (self->button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tooltip, -1);
  gtk_widget_set_visible (self->button, shared);
}

static void
take_up (NimLearnerSwitcher *self, NimLearner *learner)
{
  if (self->learner)
    g_signal_handlers_disconnect_by_data (self->learner, self);
  self->learner = learner;
  nim_connect (learner, "trouble", show_trouble, self);
  show_name (self);
  show_trouble (self);
  nim_host_set_learner (self->host, learner);
}

static void
choose (NimLearner *learner, gpointer data)
{
  NimLearnerSwitcher *self = data;

  nim_roster_set_recent (self->roster, learner);
  if (learner != self->learner)
    take_up (self, learner);
}

AdwDialog *
nim_learner_switcher_ask (NimLearnerSwitcher *self, gboolean only_asking)
{
  AdwDialog *dialog =
      nim_learners_dialog_new (self->roster, self->learner, only_asking, choose, self);

  adw_dialog_present (dialog, GTK_WIDGET (self->host));
  return dialog;
}

static void
learner_replaced (NimLearnerSwitcher *self, NimLearner *learner)
{
  if (learner == self->learner)
    take_up (self, learner);
}

void
nim_learner_switcher_start (NimLearnerSwitcher *self, NimRoster *roster, NimHost *host,
                            AdwBanner *banner)
{
  self->roster = g_object_ref (roster);
  self->host = host;
  self->banner = banner;
  nim_connect (roster, "changed", show_name, self);
  nim_connect (roster, "replaced", learner_replaced, self);
  nim_connect (banner, "button-clicked", dismiss_trouble, self);
  take_up (self, nim_roster_get_recent (roster));
}

static void
nim_learner_switcher_dispose (GObject *object)
{
  g_clear_object (&NIM_LEARNER_SWITCHER (object)->roster);
  G_OBJECT_CLASS (nim_learner_switcher_parent_class)->dispose (object);
}

static void
nim_learner_switcher_class_init (NimLearnerSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_learner_switcher_dispose;
}

static void
nim_learner_switcher_init (NimLearnerSwitcher *self)
{
  self->avatar = ADW_AVATAR (adw_avatar_new (24, NULL, TRUE));
  self->button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", "win.learners", "child", self->avatar, NULL);
  gtk_widget_add_css_class (self->button, "flat");
  gtk_widget_add_css_class (self->button, "circular");
  adw_bin_set_child (ADW_BIN (self), self->button);
}
