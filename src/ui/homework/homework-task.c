/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "homework-task.h"

#include <glib/gi18n.h>

#include "signals.h"
#include "speech.h"
#include "widgets.h"

#define MOST_DOTS 40

struct _NimHomeworkTask
{
  AdwBin parent_instance;

  NimWorkRun *run;
  gboolean is_new_step;

  NimTaskView *view;
  GtkLabel *place;
  GtkBox *dots;
  GtkLabel *title;
  GtkBox *paragraphs;
  GtkLabel *statement;
};

G_DEFINE_FINAL_TYPE (NimHomeworkTask, nim_homework_task, ADW_TYPE_BIN)

static void
show_place (NimHomeworkTask *self, NimWork *work, guint task)
{
  const NimItem *item = nim_work_run_get_item (self->run);
  /* Translators: the title of a part of some homework, then the place in it. */
  g_autofree char *place = g_strdup_printf (_ ("%s · Task %u of %u"), item->title,
                                            task - item->first_task + 1, item->n_tasks);

  gtk_label_set_text (self->place, place);
  nim_box_empty (self->dots);
  for (guint i = 0; i < item->n_tasks && item->n_tasks <= MOST_DOTS; i++)
    {
      GtkWidget *dot = adw_bin_new ();

      nim_widget_set_class (dot, "current", item->first_task + i == task);
      nim_widget_set_class (dot, "finished", nim_work_is_done (work, item->first_task + i));
      gtk_box_append (self->dots, dot);
    }
}

static void
show_step (NimHomeworkTask *self, const NimSetTask *set)
{
  const NimStep *step = set->step;
  const char *statement = step ? step->statement : NULL;
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), statement ? statement : "");

  gtk_label_set_text (self->title, step ? step->title : set->label);
  if (step)
    nim_box_set_paragraphs (self->paragraphs, (const char *const *) step->paragraphs->pdata, TRUE);
  else
    nim_box_empty (self->paragraphs);
  gtk_label_set_markup (self->statement, quoted);
  gtk_widget_set_visible (GTK_WIDGET (self->statement), statement != NULL);
}

static void
announce_task (NimHomeworkTask *self)
{
  g_autoptr (GString) text = g_string_new (gtk_label_get_text (self->place));
  g_autofree char *prompt = nim_task_view_tell_news (self->view);

  g_string_append_c (text, '\n');
  if (self->is_new_step)
    nim_add_step_text (text, self->title, self->paragraphs, self->statement);
  nim_widget_announce (self, g_string_append (text, prompt)->str);
}

static void
task_began (NimHomeworkTask *self, gboolean new_step)
{
  NimWork *work = nim_work_run_get_work (self->run);
  guint task = nim_work_run_get_task (self->run);
  const NimSetTask *set = nim_homework_task (nim_work_get_homework (work), task);
  const NimItem *item = nim_homework_item (nim_work_get_homework (work), set->item);

  self->is_new_step = new_step;
  show_place (self, work, task);
  if (new_step)
    show_step (self, set);
  nim_task_view_set_next_label (self->view,
                                nim_work_run_is_at_end (self->run) ? _ ("Finish") : _ ("Continue"));
  nim_task_view_begin (self->view, nim_work_get_task (work, task),
                       set->step ? set->step->ideas : nim_skill_ideas (item->plan.skill),
                       nim_work_is_done (work, task) ? _ ("Done Already") : _ ("Your Turn"),
                       new_step);
  announce_task (self);
}

NimWorkRun *
nim_homework_task_get_run (NimHomeworkTask *self)
{
  return self->run;
}

NimTaskView *
nim_homework_task_get_view (NimHomeworkTask *self)
{
  return self->view;
}

static gboolean
nim_homework_task_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_HOMEWORK_TASK (widget)->view));
}

static void
nim_homework_task_dispose (GObject *object)
{
  NimHomeworkTask *self = NIM_HOMEWORK_TASK (object);

  /* First, or the template would unparent the view behind the bin's back. */
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_HOMEWORK_TASK);
  g_clear_object (&self->run);
  G_OBJECT_CLASS (nim_homework_task_parent_class)->dispose (object);
}

static void
nim_homework_task_class_init (NimHomeworkTaskClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_homework_task_dispose;
  widget_class->grab_focus = nim_homework_task_grab_focus;

  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/homework/homework-task.ui");
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkTask, view);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkTask, place);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkTask, dots);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkTask, title);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkTask, paragraphs);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkTask, statement);
}

static void
nim_homework_task_init (NimHomeworkTask *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->run = nim_work_run_new (nim_task_view_get_attempt (self->view));
  nim_connect (self->run, "began", task_began, self);
  nim_connect (self->view, "next", nim_work_run_go_forward, self->run);
  g_signal_connect (self, "map", G_CALLBACK (announce_task), NULL);
}
