/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "lesson-page.h"

#include <glib/gi18n.h>

#include "course.h"
#include "scores.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

struct _NimLessonPage
{
  AdwBin parent_instance;

  NimLearner *learner;
  NimLessonRun *run;

  NimTaskView *view;
  GtkLabel *place;
  GtkBox *dots;
  GtkLabel *title;
  GtkBox *paragraphs;
  GtkLabel *statement;
  GtkWidget *shortcuts;
  GtkWidget *star;
};

G_DEFINE_FINAL_TYPE (NimLessonPage, nim_lesson_page, ADW_TYPE_BIN)

static void
label_next (NimLessonPage *self)
{
  g_autofree char *label = NULL;

  g_object_get (self->run, "next-label", &label, NULL);
  nim_task_view_set_next_label (self->view, label);
}

static void
label_detour (NimLessonPage *self)
{
  g_autofree char *label = NULL;

  g_object_get (self->run, "detour-label", &label, NULL);
  nim_task_view_set_detour_label (self->view, label);
}

static gboolean
has_star (NimLessonPage *self, const NimLesson *lesson, guint step)
{
  return lesson->is_pack && nim_progress_is_clean (self->learner, lesson, step);
}

static void
show_star (NimLessonPage *self, NimLessonSpot spot)
{
  gboolean lit = has_star (self, spot.lesson, spot.step);
  const char *meaning = lit ? _ ("Solved With No Help") : _ ("Solve It With No Help for a Star");

  g_object_set (self->star, "visible", spot.lesson->is_pack, "tooltip-text", meaning, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->star), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  meaning, -1);
  nim_widget_set_class (self->star, "lit", lit);
}

static void
show_step (NimLessonPage *self, NimLessonSpot spot)
{
  const NimStep *step = nim_lesson_step (spot.lesson, spot.step);

  nim_task_view_set_lesson (self->view, spot.lesson);
  nim_box_empty (self->dots);
  for (guint i = 0; i < spot.lesson->steps->len; i++)
    {
      GtkWidget *dot = adw_bin_new ();
      nim_widget_set_class (dot, "current", i == spot.step);
      nim_widget_set_class (dot, "finished",
                            nim_progress_is_finished (self->learner, spot.lesson, i));
      nim_widget_set_class (dot, "starred", has_star (self, spot.lesson, i));
      gtk_box_append (self->dots, dot);
    }
  show_star (self, spot);

  nim_box_set_paragraphs (self->paragraphs, (const char *const *) step->paragraphs->pdata, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->statement), step->statement != NULL);

  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), step->statement ? step->statement : "");
  gtk_label_set_markup (self->statement, quoted);
}

static gboolean
nim_lesson_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_LESSON_PAGE (widget)->view));
}

static void
announce_task (NimLessonPage *self)
{
  NimLessonSpot spot = nim_lesson_run_get_spot (self->run);
  g_autoptr (GString) text = g_string_new (NULL);

  if (spot.task == 0 && !spot.is_easier)
    {
      g_string_append_printf (text, "%s\n", gtk_label_get_text (self->place));
      nim_add_step_text (text, self->title, self->paragraphs, self->statement);
    }

  g_autofree char *prompt = nim_task_view_tell_news (self->view);
  nim_widget_announce (self, g_string_append (text, prompt)->str);
}

static gboolean
is_first_move (NimLessonPage *self, NimLessonSpot spot)
{
  return spot.lesson == nim_course_lesson (0) && spot.step == 0 && spot.task == 0
         && !nim_progress_is_finished (self->learner, spot.lesson, 0);
}

static void
task_began (NimLessonPage *self, gboolean new_step)
{
  NimLessonSpot spot = nim_lesson_run_get_spot (self->run);
  const NimStep *step = nim_lesson_step (spot.lesson, spot.step);
  g_autofree char *numbered =
      g_strdup_printf (_ ("Your Turn · %u of %u"), spot.task + 1, step->tasks->len);

  if (new_step)
    show_step (self, spot);
  nim_task_view_set_guides (self->view, is_first_move (self, spot));
  gtk_widget_set_visible (self->shortcuts, spot.lesson == nim_course_lesson (0) && spot.step == 0);
  if (spot.is_easier)
    nim_task_view_begin (self->view, step->easier, step->ideas, _ ("A Smaller Board"), FALSE);
  else
    nim_task_view_begin (self->view, nim_step_task (step, spot.task), step->ideas,
                         step->tasks->len > 1 ? numbered : _ ("Your Turn"), new_step);
  announce_task (self);
}

static void
task_slipped (NimLessonPage *self, NimMistake mistake)
{
  nim_scores_note_mistake (self->learner, mistake);
  nim_lesson_run_slip (self->run);
}

static void
task_solved (NimLessonPage *self, NimAttempt *attempt)
{
  NimLessonSpot spot = nim_lesson_run_get_spot (self->run);
  gboolean cleanly = !nim_attempt_was_hinted (attempt) && !nim_attempt_has_slipped (attempt);

  nim_lesson_run_solve (self->run, nim_attempt_counts (attempt), cleanly);
  show_star (self, spot);
  if (cleanly && spot.lesson->is_pack)
    nim_widget_announce (self, gtk_widget_get_tooltip_text (self->star));
}

NimLessonRun *
nim_lesson_page_get_run (NimLessonPage *self)
{
  return self->run;
}

NimTaskView *
nim_lesson_page_get_view (NimLessonPage *self)
{
  return self->view;
}

void
nim_lesson_page_set_learner (NimLessonPage *self, NimLearner *learner)
{
  /* A game that is still being replied to must not finish a step for someone else. */
  nim_attempt_end (nim_task_view_get_attempt (self->view));
  nim_lesson_run_set_learner (self->run, learner);
  g_set_object (&self->learner, learner);
}

static void
nim_lesson_page_dispose (GObject *object)
{
  NimLessonPage *self = NIM_LESSON_PAGE (object);

  /* First, or the template would unparent the view behind the bin's back. */
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_LESSON_PAGE);
  g_clear_object (&self->learner);
  g_clear_object (&self->run);
  G_OBJECT_CLASS (nim_lesson_page_parent_class)->dispose (object);
}

static void
nim_lesson_page_class_init (NimLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_lesson_page_dispose;
  widget_class->grab_focus = nim_lesson_page_grab_focus;

  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/learn/lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, view);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, place);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, dots);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, title);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, paragraphs);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, statement);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, shortcuts);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, star);
}

static void
nim_lesson_page_init (NimLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->run = g_object_new (NIM_TYPE_LESSON_RUN, NULL);

  g_object_bind_property (self->run, "place", self->place, "label", G_BINDING_DEFAULT);
  g_object_bind_property (self->run, "title", self->title, "label", G_BINDING_DEFAULT);
  nim_connect (self->run, "notify::next-label", label_next, self);
  nim_connect (self->run, "notify::detour-label", label_detour, self);
  nim_connect (self->view, "detour", nim_lesson_run_take_detour, self->run);
  nim_connect (self->run, "began", task_began, self);
  nim_connect (self->view, "next", nim_lesson_run_go_forward, self->run);
  nim_connect (nim_task_view_get_attempt (self->view), "solved", task_solved, self);
  nim_connect (nim_task_view_get_attempt (self->view), "slipped", task_slipped, self);
  g_signal_connect (self, "map", G_CALLBACK (announce_task), NULL);
}
