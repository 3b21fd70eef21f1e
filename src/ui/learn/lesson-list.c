#include "lesson-list.h"

#include <glib/gi18n.h>

#include "course.h"
#include "progress.h"
#include "widgets.h"

struct _NimLessonList
{
  AdwBin parent_instance;

  GtkBox *parts;
  GtkButton *next_button;
  GPtrArray *rows; /* made when it is first shown */
};

G_DEFINE_FINAL_TYPE (NimLessonList, nim_lesson_list, ADW_TYPE_BIN)

static GtkWidget *
make_badge (guint number, gboolean finished, gboolean next)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  GtkWidget *badge = finished
                         ? g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)
                         : gtk_label_new (text);

  gtk_widget_set_valign (badge, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (badge, "lesson-number");
  nim_widget_set_class (badge, "finished", finished);
  nim_widget_set_class (badge, "next", next);
  return badge;
}

static void
add_rows (NimLessonList *self)
{
  AdwPreferencesGroup *part = NULL;

  for (guint i = 0; i < nim_course_n_lessons (); i++)
    {
      const NimLesson *lesson = nim_course_lesson (i);
      AdwActionRow *row = nim_link_row_new (lesson->title, NULL, NULL, "win.lesson", lesson->id);
      GtkWidget *holder = adw_bin_new ();

      if (nim_course_part (i))
        {
          part = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", nim_course_part (i), NULL);
          gtk_box_append (self->parts, GTK_WIDGET (part));
        }
      adw_action_row_add_prefix (row, holder);
      g_object_set_data (G_OBJECT (row), "badge", holder);
      adw_preferences_group_add (part, GTK_WIDGET (row));
      g_ptr_array_add (self->rows, row);
    }

  part = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("For Teachers"), NULL);
  adw_preferences_group_add (
      part, GTK_WIDGET (nim_link_row_new (
                _ ("Classroom"), _ ("Present a lesson, follow a ready plan, or print a worksheet"),
                NULL, "win.classroom", NULL)));
  gtk_box_append (self->parts, GTK_WIDGET (part));
}

/* The first that is unfinished, from the furthest that has been started. */
static guint
find_next (NimLearner *learner)
{
  guint n_lessons = nim_course_n_lessons ();
  guint furthest = 0;

  for (guint i = 0; i < n_lessons; i++)
    if (nim_progress_count_finished (learner, nim_course_lesson (i)) > 0)
      furthest = i;
  for (guint i = 0; i < n_lessons; i++)
    {
      const NimLesson *lesson = nim_course_lesson ((furthest + i) % n_lessons);
      if (nim_progress_count_finished (learner, lesson) < lesson->steps->len)
        return (furthest + i) % n_lessons;
    }
  return n_lessons;
}

void
nim_lesson_list_refresh (NimLessonList *self, NimLearner *learner)
{
  guint next = find_next (learner);

  if (self->rows->len == 0)
    add_rows (self);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const NimLesson *lesson = nim_course_lesson (i);
      guint n_steps = lesson->steps->len;
      guint n_done = nim_progress_count_finished (learner, lesson);
      g_autofree char *count = g_strdup_printf (
          ngettext ("%u of %u step done", "%u of %u steps done", n_steps), n_done, n_steps);
      g_autofree char *subtitle =
          g_strjoin ("\n", lesson->summary, n_done > 0 ? count : NULL, NULL);

      nim_row_set_subtitle (self->rows->pdata[i], subtitle);
      adw_bin_set_child (g_object_get_data (self->rows->pdata[i], "badge"),
                         make_badge (i + 1, n_done == n_steps, i == next));
    }

  const NimLesson *coming = next < self->rows->len ? nim_course_lesson (next) : NULL;
  g_autofree char *label = coming ? g_strdup_printf (_ ("Next: %s"), coming->title)
                                  : g_strdup (_ ("All Done. Keep Practising"));

  nim_button_set_label (self->next_button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "s",
                                    coming ? coming->id : "mixed");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button),
                                  coming ? "win.lesson" : "win.practice");
}

static gboolean
nim_lesson_list_grab_focus (GtkWidget *widget)
{
  GtkWidget *button = GTK_WIDGET (NIM_LESSON_LIST (widget)->next_button);
  GtkWidget *viewport = gtk_widget_get_ancestor (button, GTK_TYPE_VIEWPORT);

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), 0);
  return nim_widget_focus_in_place (button);
}

static void
nim_lesson_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_LESSON_LIST);
  g_clear_pointer (&NIM_LESSON_LIST (object)->rows, g_ptr_array_unref);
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
  self->rows = g_ptr_array_new ();
}
