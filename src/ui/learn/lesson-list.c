#include "lesson-list.h"

#include <glib/gi18n.h>

#include "course.h"
#include "progress.h"
#include "widgets.h"

struct _NimLessonList
{
  AdwBin parent_instance;

  GtkListBox *list;
  int next; /* the first unfinished lesson, or -1 */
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
add_row (NimLessonList *self, guint index, GSettings *settings)
{
  const NimLesson *lesson = nim_course_lesson (index);
  guint n_steps = lesson->steps->len;
  guint n_done = nim_progress_count_finished (settings, lesson);
  gboolean finished = n_done == n_steps;
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u of %u step done", "%u of %u steps done", n_steps), n_done, n_steps);
  g_autofree char *subtitle = g_strjoin ("\n", lesson->summary, n_done > 0 ? count : NULL, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                    lesson->title, "subtitle", subtitle, "activatable", TRUE, NULL);

  if (!finished && self->next < 0)
    self->next = (int) index;
  adw_action_row_add_prefix (row, make_badge (index + 1, finished, self->next == (int) index));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", lesson->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.lesson");
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

void
nim_lesson_list_refresh (NimLessonList *self, GSettings *settings)
{
  gtk_list_box_remove_all (self->list);
  self->next = -1;
  for (guint i = 0; i < nim_course_n_lessons (); i++)
    add_row (self, i, settings);
}

static gboolean
nim_lesson_list_grab_focus (GtkWidget *widget)
{
  NimLessonList *self = NIM_LESSON_LIST (widget);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, MAX (self->next, 0));

  return row && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
nim_lesson_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_LESSON_LIST);
  G_OBJECT_CLASS (nim_lesson_list_parent_class)->dispose (object);
}

static void
nim_lesson_list_class_init (NimLessonListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_lesson_list_dispose;
  widget_class->grab_focus = nim_lesson_list_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/learn/lesson-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLessonList, list);
}

static void
nim_lesson_list_init (NimLessonList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
