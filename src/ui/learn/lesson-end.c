/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "lesson-end.h"

#include <glib/gi18n.h>

#include "board/confetti.h"
#include "cards/marks.h"
#include "cards/thumbnail-view.h"
#include "course.h"
#include "honours.h"
#include "path.h"
#include "progress.h"
#include "signals.h"
#include "skills.h"
#include "speech.h"
#include "widgets.h"

struct _NimLessonEnd
{
  AdwBin parent_instance;

  NimThumbnailView *picture;
  GtkBox *stars;
  GtkLabel *heading;
  GtkLabel *title;
  GtkLabel *remark;
  GtkWidget *redo;
  GtkButton *next;
  GtkWidget *practise;
  GtkWidget *all;
  NimConfetti *confetti;
};

G_DEFINE_FINAL_TYPE (NimLessonEnd, nim_lesson_end, ADW_TYPE_BIN)

static void
show_picture (NimLessonEnd *self, const NimLesson *lesson)
{
  guint index = 0;

  if (!lesson->uri && nim_course_find (lesson->id, &index))
    nim_thumbnail_view_show_sketch (self->picture, nim_course_sketch (index));
  else
    nim_thumbnail_view_show_position (self->picture,
                                      nim_step_task (nim_lesson_step (lesson, 0), 0)->position);
}

static char *
make_remark (guint n_left, guint n_stars)
{
  if (n_left > 0)
    return g_strdup_printf (
        ngettext ("%u step is still to do.", "%u steps are still to do.", n_left), n_left);
  return g_strdup (n_stars == NIM_MOST_STARS
                       ? _ ("You needed little or no help.")
                       : _ ("Steps done with no hint and no wrong answer earn more stars."));
}

static void
offer_next (NimLessonEnd *self, const NimLesson *next)
{
  gtk_widget_set_visible (GTK_WIDGET (self->next), next != NULL);
  if (!next)
    return;

  g_autofree char *label = g_strdup_printf (_ ("Next: %s"), next->title);
  nim_button_set_label (self->next, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next), "s", next->id);
}

static void
offer_practice (NimLessonEnd *self, const NimLesson *lesson)
{
  const NimSkillInfo *skill = lesson->uri ? NULL : nim_skill_for_lesson (lesson->id);

  gtk_widget_set_visible (self->practise, skill != NULL);
  if (skill)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->practise), "s", skill->id);
}

void
nim_lesson_end_show (NimLessonEnd *self, NimLearner *learner, const NimLesson *lesson)
{
  guint n_left = lesson->steps->len - nim_progress_count_finished (learner, lesson);
  guint n_stars = lesson->is_pack ? 0 : nim_honours_count_stars (learner, lesson);
  const char *heading = lesson->is_pack ? _ ("End of the Pack")
                        : n_left > 0    ? _ ("End of the Lesson")
                                        : _ ("Lesson Complete");
  g_autofree char *remark =
      lesson->is_pack ? nim_path_describe_stars (learner, lesson) : make_remark (n_left, n_stars);
  g_autofree char *stars = n_stars > 0 ? nim_phrase_stars (n_stars) : NULL;
  g_autofree char *spoken = g_strjoin ("\n", heading, remark, stars, NULL);

  show_picture (self, lesson);
  nim_box_show_stars (self->stars, n_stars);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->title, lesson->title);
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_visible (self->redo, n_left > 0 && !lesson->is_pack);
  nim_widget_set_class (self->next, "suggested-action", !gtk_widget_get_visible (self->redo));
  offer_next (self, nim_path_lesson_after (learner, lesson));
  offer_practice (self, lesson);
  nim_widget_announce (self, spoken);
  if (n_left == 0)
    nim_confetti_throw (self->confetti);
}

static void
redo_clicked (NimLessonEnd *self)
{
  g_signal_emit_by_name (self, "redo");
}

static gboolean
nim_lesson_end_grab_focus (GtkWidget *widget)
{
  NimLessonEnd *self = NIM_LESSON_END (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->redo) ? self->redo
                                : gtk_widget_get_visible (GTK_WIDGET (self->next))
                                    ? GTK_WIDGET (self->next)
                                    : self->all);
}

static void
nim_lesson_end_class_init (NimLessonEndClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_lesson_end_grab_focus;
  nim_signal_new (klass, "redo", G_TYPE_NONE);

  g_type_ensure (NIM_TYPE_CONFETTI);
  g_type_ensure (NIM_TYPE_THUMBNAIL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/learn/lesson-end.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, picture);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, stars);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, heading);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, title);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, remark);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, redo);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, next);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, practise);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, all);
  gtk_widget_class_bind_template_child (widget_class, NimLessonEnd, confetti);
  gtk_widget_class_bind_template_callback (widget_class, redo_clicked);
}

static void
nim_lesson_end_init (NimLessonEnd *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
