#include "skill-list.h"

#include <glib/gi18n.h>

#include "course.h"
#include "widgets.h"

struct _NimSkillList
{
  AdwBin parent_instance;

  GtkWidget *mixed;
  GtkListBox *skills;
  GtkWidget *mistakes_section;
  GtkListBox *mistakes;
  AdwActionRow *skill_rows[NIM_N_SKILLS];
  GtkProgressBar *bars[NIM_N_SKILLS];
  GtkWidget *mistake_rows[NIM_N_MISTAKES];
};

G_DEFINE_FINAL_TYPE (NimSkillList, nim_skill_list, ADW_TYPE_BIN)

const char *
nim_skill_describe (const NimSkillRecord *record)
{
  if (nim_skill_is_mastered (record))
    return _ ("Mastered");
  if (record->ready_day >= nim_today ())
    return _ ("Nearly there: show that you still can on another day");
  if (record->score >= NIM_READY_SCORE)
    return _ ("Nearly there");
  if (record->score >= NIM_READY_SCORE / 2)
    return _ ("Getting stronger");
  return record->due_day > 0 ? _ ("Getting started") : _ ("Not tried yet");
}

double
nim_skill_fraction (const NimSkillRecord *record)
{
  return MIN (record->score / (double) NIM_MASTERED_SCORE, 1);
}

static char *
name_lesson (const char *id)
{
  return g_strdup_printf (_ ("Lesson: %s"), nim_course_lookup (id)->title);
}

static void
add_rows (NimSkillList *self)
{
  for (NimSkill i = 0; i < NIM_N_SKILLS; i++)
    {
      self->bars[i] = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      self->skill_rows[i] =
          nim_link_row_new (_ (nim_skill_info (i)->title), NULL, GTK_WIDGET (self->bars[i]),
                            "win.practice", nim_skill_info (i)->id);
      gtk_widget_add_css_class (GTK_WIDGET (self->bars[i]), "mastery");
      gtk_list_box_append (self->skills, GTK_WIDGET (self->skill_rows[i]));
    }
  for (NimMistake i = NIM_MISTAKE_NONE + 1; i < NIM_N_MISTAKES; i++)
    {
      const NimMistakeInfo *info = nim_mistake_info (i);
      g_autofree char *lesson = name_lesson (info->lesson);

      self->mistake_rows[i] =
          GTK_WIDGET (nim_link_row_new (_ (info->name), lesson, NULL, "win.lesson", info->lesson));
      gtk_list_box_append (self->mistakes, self->mistake_rows[i]);
    }
}

void
nim_skill_list_refresh (NimSkillList *self, const NimMastery *mastery)
{
  gboolean any_open = FALSE;

  if (!self->bars[0])
    add_rows (self);

  for (NimSkill i = 0; i < NIM_N_SKILLS; i++)
    {
      const NimSkillRecord *record = &mastery->skills[i];
      g_autofree char *lesson =
          record->due_day == 0 ? name_lesson (nim_skill_info (i)->lesson) : NULL;
      g_autofree char *subtitle = g_strjoin (" · ", nim_skill_describe (record), lesson, NULL);

      nim_row_set_subtitle (self->skill_rows[i], subtitle);
      gtk_progress_bar_set_fraction (self->bars[i], nim_skill_fraction (record));
      nim_widget_set_class (self->bars[i], "mastered", nim_skill_is_mastered (record));
    }
  for (NimMistake i = NIM_MISTAKE_NONE + 1; i < NIM_N_MISTAKES; i++)
    {
      gboolean open = nim_mistake_is_open (&mastery->mistakes[i], nim_today ());

      gtk_widget_set_visible (self->mistake_rows[i], open);
      any_open |= open;
    }
  gtk_widget_set_visible (self->mistakes_section, any_open);
}

static gboolean
nim_skill_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (NIM_SKILL_LIST (widget)->mixed);
}

static void
nim_skill_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_SKILL_LIST);
  G_OBJECT_CLASS (nim_skill_list_parent_class)->dispose (object);
}

static void
nim_skill_list_class_init (NimSkillListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_skill_list_dispose;
  widget_class->grab_focus = nim_skill_list_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/practice/skill-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NimSkillList, mixed);
  gtk_widget_class_bind_template_child (widget_class, NimSkillList, skills);
  gtk_widget_class_bind_template_child (widget_class, NimSkillList, mistakes_section);
  gtk_widget_class_bind_template_child (widget_class, NimSkillList, mistakes);
}

static void
nim_skill_list_init (NimSkillList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
