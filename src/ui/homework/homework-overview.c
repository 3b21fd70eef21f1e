/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "homework-overview.h"

#include <glib/gi18n.h>

#include "cards/card-grid.h"
#include "cards/card.h"
#include "handing-in.h"
#include "speech.h"
#include "widgets.h"

struct _NimHomeworkOverview
{
  AdwBin parent_instance;

  NimWork *work;
  GSignalGroup *changes; /* follows its pupil */
  GtkWidget *next;       /* the first card with something to do, or NULL */

  GtkLabel *title;
  GtkLabel *note;
  AdwAvatar *avatar;
  GtkLabel *pupil;
  GtkLabel *standing;
  GtkLabel *handed_in;
  GtkWidget *hand_in;
  NimCardGrid *items;
};

G_DEFINE_FINAL_TYPE (NimHomeworkOverview, nim_homework_overview, ADW_TYPE_BIN)

static void
show_standing (NimHomeworkOverview *self)
{
  gboolean is_stale = FALSE;
  g_autoptr (GDateTime) time = nim_work_dup_handed_in (self->work, &is_stale);
  /* Translators: a format for g_date_time_format(), such as "5 October". */
  g_autofree char *day = time ? g_date_time_format (time, _ ("%-d %B")) : g_strdup ("");
  /* Translators: %s is a day, such as "5 October". */
  g_autofree char *saved = g_strdup_printf (_ ("Hand-in saved on %s"), day);
  g_autofree char *standing = nim_work_describe (self->work, NULL);
  g_autofree char *name = nim_learner_dup_name (nim_work_get_pupil (self->work));

  gtk_label_set_text (self->pupil, name);
  adw_avatar_set_text (self->avatar, name);
  gtk_label_set_text (self->standing, standing);
  gtk_label_set_text (self->handed_in,
                      is_stale ? _ ("You have done more since you handed in") : saved);
  gtk_widget_set_visible (GTK_WIDGET (self->handed_in), time != NULL);
  nim_widget_set_class (self->hand_in, "suggested-action", !self->next && (!time || is_stale));
}

static void
follow_pupil (NimHomeworkOverview *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_standing (self);
}

static void
add_card (NimHomeworkOverview *self, guint index)
{
  const NimItem *item = nim_homework_item (nim_work_get_homework (self->work), index);
  guint n_done = nim_work_count_done (self->work, item);
  gboolean is_next = !self->next && n_done < item->n_tasks;
  g_autofree char *target = g_strdup_printf ("%u", index);
  g_autofree char *status = nim_work_describe (self->work, item);
  g_autoptr (NimSummary) summary = g_object_new (
      NIM_TYPE_SUMMARY, "title", item->title, "detail",
      item->lesson ? item->lesson->summary : _ ("Practice"), "target", target, "status", status,
      "fraction", n_done / (double) item->n_tasks, "next", is_next, NULL);
  GtkWidget *card = nim_card_new_for_summary (item->sketch, summary, "homework.item");

  nim_card_grid_append (self->items, card);
  if (is_next)
    self->next = card;
}

void
nim_homework_overview_show (NimHomeworkOverview *self, NimWork *work)
{
  const NimHomework *homework = nim_work_get_homework (work);

  g_set_object (&self->work, work);
  g_signal_group_set_target (self->changes, nim_work_get_pupil (work));
  gtk_label_set_text (self->title, homework->title);
  gtk_label_set_text (self->note, homework->note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), *homework->note != '\0');

  self->next = NULL;
  nim_card_grid_empty (self->items);
  for (guint i = 0; i < homework->items->len; i++)
    add_card (self, i);
  show_standing (self);
}

static void
hand_in (NimHomeworkOverview *self)
{
  nim_hand_in (GTK_WIDGET (self), self->work);
}

static void
announce (NimHomeworkOverview *self)
{
  nim_widget_announce (self, gtk_label_get_text (self->standing));
}

static gboolean
nim_homework_overview_grab_focus (GtkWidget *widget)
{
  NimHomeworkOverview *self = NIM_HOMEWORK_OVERVIEW (widget);

  return nim_widget_focus_in_place (self->next ? self->next : self->hand_in);
}

static void
nim_homework_overview_dispose (GObject *object)
{
  NimHomeworkOverview *self = NIM_HOMEWORK_OVERVIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_HOMEWORK_OVERVIEW);
  g_clear_object (&self->changes);
  g_clear_object (&self->work);
  G_OBJECT_CLASS (nim_homework_overview_parent_class)->dispose (object);
}

static void
nim_homework_overview_class_init (NimHomeworkOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_homework_overview_dispose;
  widget_class->grab_focus = nim_homework_overview_grab_focus;

  g_type_ensure (NIM_TYPE_CARD_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nimsum/homework/homework-overview.ui");
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, title);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, note);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, avatar);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, pupil);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, standing);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, handed_in);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, hand_in);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkOverview, items);
  gtk_widget_class_bind_template_callback (widget_class, hand_in);
}

static void
nim_homework_overview_init (NimHomeworkOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->changes = g_signal_group_new (NIM_TYPE_LEARNER);
  g_signal_group_connect_swapped (self->changes, "changed", G_CALLBACK (follow_pupil), self);
  g_signal_connect_after (self, "map", G_CALLBACK (announce), NULL);
}
