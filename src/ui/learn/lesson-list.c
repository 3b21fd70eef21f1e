/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "lesson-list.h"

#include <glib/gi18n.h>

#include "cards/card-grid.h"
#include "cards/card.h"
#include "cards/marks.h"
#include "course.h"
#include "editor/own-lessons.h"
#include "path.h"
#include "signals.h"
#include "widgets.h"

struct _NimLessonList
{
  AdwBin parent_instance;

  NimLearner *learner;
  GListModel *lessons; /* made when it is first shown, since that reads every lesson */
  GPtrArray *rings;    /* one for each chapter */
  GtkWidget *opened;   /* the card that the learner left by, or NULL */
  GtkWidget *own;      /* the user's own lessons, made with the rest */

  GtkBox *parts;
  GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE (NimLessonList, nim_lesson_list, ADW_TYPE_BIN)

static void
fill_rings (NimLessonList *self)
{
  guint chapter = self->rings->len;
  guint n_lessons = 0;
  double done = 0;

  for (guint i = nim_course_n_lessons (); i-- > 0;)
    {
      g_autoptr (NimSummary) lesson = g_list_model_get_item (self->lessons, i);
      double fraction = 0;

      g_object_get (lesson, "fraction", &fraction, NULL);
      done += fraction;
      n_lessons++;
      if (nim_course_part (i))
        {
          nim_ring_set_fraction (self->rings->pdata[--chapter], done / n_lessons);
          done = 0;
          n_lessons = 0;
        }
    }
}

static void
offer_next (NimLessonList *self)
{
  const NimLesson *coming = nim_path_next_lesson (self->learner);
  g_autofree char *label = coming ? g_strdup_printf (_ ("Next: %s"), coming->title)
                                  : g_strdup (_ ("All Done. On to Practice"));

  nim_button_set_label (self->next_button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "s",
                                    coming ? coming->id : "mixed");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button),
                                  coming ? "win.lesson" : "win.practice");
  fill_rings (self);
}

static NimCardGrid *
add_chapter (NimLessonList *self, const char *title)
{
  GtkBox *heading = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "xalign", 0.0,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, NULL);
  GtkWidget *cards = g_object_new (NIM_TYPE_CARD_GRID, "margin-bottom", 14, NULL);
  GtkWidget *ring = nim_ring_new ();

  g_ptr_array_add (self->rings, ring);
  gtk_widget_add_css_class (label, "title-3");
  gtk_widget_add_css_class (cards, "path");
  gtk_box_append (heading, ring);
  gtk_box_append (heading, label);
  gtk_box_append (self->parts, GTK_WIDGET (heading));
  gtk_box_append (self->parts, cards);
  return NIM_CARD_GRID (cards);
}

static void
card_clicked (GtkWidget *card, NimLessonList *self)
{
  self->opened = card;
}

static void
fill (NimLessonList *self)
{
  NimCardGrid *chapter = NULL;

  if (self->lessons || !self->learner || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!self->own)
    {
      self->own = nim_own_lessons_new (GTK_WIDGET (self));
      gtk_widget_insert_before (self->own, gtk_widget_get_parent (GTK_WIDGET (self->parts)),
                                GTK_WIDGET (self->parts));
    }
  self->lessons = nim_path_list_lessons (self->learner);
  self->opened = NULL;
  g_ptr_array_set_size (self->rings, 0);
  nim_box_empty (self->parts);
  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      g_autoptr (NimSummary) lesson = g_list_model_get_item (self->lessons, i);
      GtkWidget *card = nim_card_new_for_summary (nim_course_sketch (i), lesson, "win.lesson");

      chapter = nim_course_part (i) ? add_chapter (self, nim_course_part (i)) : chapter;
      nim_card_grid_append (chapter, card);
      g_signal_connect (card, "clicked", G_CALLBACK (card_clicked), self);
      nim_connect (lesson, "notify::fraction", offer_next, self);
    }

  GtkWidget *more = adw_preferences_group_new ();
  adw_preferences_group_add (
      ADW_PREFERENCES_GROUP (more),
      GTK_WIDGET (nim_link_row_new (_ ("The Story of Nim"),
                                    _ ("Where the game comes from, and what to read next"),
                                    "win.history", NULL)));
  adw_preferences_group_add (
      ADW_PREFERENCES_GROUP (more),
      GTK_WIDGET (nim_link_row_new (
          _ ("Classroom"), _ ("For teachers: present, write lessons, set homework and print"),
          "win.classroom", NULL)));
  gtk_box_append (self->parts, more);
  offer_next (self);
}

static gboolean
nim_lesson_list_grab_focus (GtkWidget *widget)
{
  NimLessonList *self = NIM_LESSON_LIST (widget);
  return nim_widget_focus_in_place (self->opened ? self->opened : GTK_WIDGET (self->next_button));
}

void
nim_lesson_list_set_learner (NimLessonList *self, NimLearner *learner)
{
  g_set_object (&self->learner, learner);
  g_clear_object (&self->lessons);
  fill (self);
}

static void
nim_lesson_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_LESSON_LIST);
  g_clear_object (&NIM_LESSON_LIST (object)->lessons);
  g_clear_object (&NIM_LESSON_LIST (object)->learner);
  g_clear_pointer (&NIM_LESSON_LIST (object)->rings, g_ptr_array_unref);
  G_OBJECT_CLASS (nim_lesson_list_parent_class)->dispose (object);
}

static void
nim_lesson_list_class_init (NimLessonListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_lesson_list_dispose;
  widget_class->grab_focus = nim_lesson_list_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/learn/lesson-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLessonList, parts);
  gtk_widget_class_bind_template_child (widget_class, NimLessonList, next_button);
}

static void
nim_lesson_list_init (NimLessonList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rings = g_ptr_array_new ();
  g_signal_connect_after (self, "map", G_CALLBACK (fill), NULL);
}
