/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Practice: the learner's skills, and endless exercises in them. */

#include <glib/gi18n.h>

#include "cards/card-grid.h"
#include "cards/card.h"
#include "learn/task-view.h"
#include "places.h"
#include "practice-run.h"
#include "scores.h"
#include "signals.h"
#include "speech.h"
#include "summary-row.h"
#include "widgets.h"

G_DECLARE_FINAL_TYPE (NimPracticePage, nim_practice_page, NIM, PRACTICE_PAGE, AdwBin)

struct _NimPracticePage
{
  AdwBin parent_instance;

  NimPracticeRun *run;
  NimSkill skill;        /* that was asked for */
  GListModel *summaries; /* of the skills */
  int listed_day;
  GBindingGroup *heading; /* follows the summary of the exercise's skill */

  GtkStack *pages;
  GtkWidget *overview;
  GtkWidget *mixed;
  GtkBox *skills;
  GtkWidget *mistakes_section;
  GtkListBox *mistakes;
  NimTaskView *view;
  GtkLabel *title;
  GtkProgressBar *bar;
  GtkLabel *standing;
};

static void implement_place (NimPlaceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimPracticePage, nim_practice_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_PLACE, implement_place))

static GtkWidget *
make_mistake_row (gpointer mistake, gpointer data)
{
  return GTK_WIDGET (nim_summary_row_new (mistake, "win.lesson"));
}

/* Under high contrast an empty bar looks full. */
static gboolean
show_once_begun (GBinding *binding, const GValue *fraction, GValue *opacity, gpointer data)
{
  g_value_set_double (opacity, g_value_get_double (fraction) > 0);
  return TRUE;
}

static void
follow_skill (NimPracticePage *self)
{
  g_autoptr (NimSummary) skill =
      g_list_model_get_item (self->summaries, nim_practice_run_get_plan (self->run).skill);
  g_binding_group_set_source (self->heading, skill);
}

static NimCardGrid *
add_group (NimPracticePage *self, const char *title)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "xalign", 0.0,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, NULL);
  GtkWidget *cards = g_object_new (NIM_TYPE_CARD_GRID, "margin-bottom", 14, NULL);

  gtk_widget_add_css_class (heading, "title-3");
  gtk_box_append (self->skills, heading);
  gtk_box_append (self->skills, cards);
  return NIM_CARD_GRID (cards);
}

static void
bind_lists (NimPracticePage *self, NimLearner *learner)
{
  g_autoptr (GListModel) mistakes = nim_scores_list_mistakes (learner);
  g_autoptr (GListModel) skills = nim_scores_list_skills (learner);
  NimCardGrid *group = NULL;

  g_set_object (&self->summaries, skills);
  self->listed_day = nim_today ();
  nim_box_empty (self->skills);
  for (NimSkill i = 0; i < NIM_N_SKILLS; i++)
    {
      g_autoptr (NimSummary) skill = g_list_model_get_item (skills, i);
      const NimSkillInfo *info = nim_skill_info (i);

      if (info->heading)
        group = add_group (self, _ (info->heading));
      nim_card_grid_append (group, nim_card_new_for_summary (info->sketch, skill, "win.practice"));
    }
  gtk_list_box_bind_model (self->mistakes, mistakes, make_mistake_row, NULL, NULL);
  g_object_bind_property (mistakes, "n-items", self->mistakes_section, "visible",
                          G_BINDING_SYNC_CREATE);
  follow_skill (self);
}

/* What is due changes overnight, with no word from the learner. */
static void
check_day (NimPracticePage *self)
{
  if (self->listed_day != nim_today ())
    bind_lists (self, nim_host_get_learner (nim_host_of (self)));
}

static void
turn_to (NimPracticePage *self, gpointer page)
{
  check_day (self);
  gtk_stack_set_visible_child (self->pages, page);
  g_signal_emit_by_name (self, "turned");
}

static void
deal (NimPracticePage *self)
{
  const NimTask *task = nim_practice_run_deal (self->run, self->skill, nim_today ());
  NimIdeas ideas = nim_skill_ideas (nim_practice_run_get_plan (self->run).skill);

  follow_skill (self);
  turn_to (self, self->view);
  nim_task_view_begin (self->view, task, ideas, _ ("Your Turn"), TRUE);

  g_autofree char *prompt = nim_task_view_tell_news (self->view);
  g_autofree char *text = g_strjoin ("\n", gtk_label_get_text (self->title), prompt, NULL);
  nim_widget_announce (self, text);
}

static void
show_skills (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  NimPracticePage *self = nim_host_get_place (host, &nim_practice_place);

  turn_to (self, self->overview);
  nim_host_show (self);
}

static void
practise (GSimpleAction *action, GVariant *id, gpointer host)
{
  NimPracticePage *self = nim_host_get_place (host, &nim_practice_place);

  self->skill = 0;
  while (self->skill < NIM_SKILL_ANY
         && !g_str_equal (nim_skill_info (self->skill)->id, g_variant_get_string (id, NULL)))
    self->skill++;
  nim_host_show (self);
  deal (self);
}

static NimScreen
get_screen (NimPlace *place)
{
  NimPracticePage *self = NIM_PRACTICE_PAGE (place);

  if (gtk_stack_get_visible_child (self->pages) == self->overview)
    return (NimScreen){ NULL };
  return (NimScreen){
    .pane = nim_task_view_get_pane (self->view),
    .attempt = nim_task_view_get_attempt (self->view),
    .can[NIM_COMMAND_FORWARD] = TRUE,
  };
}

static void
run_command (NimPlace *place, NimCommand command)
{
  deal (NIM_PRACTICE_PAGE (place));
}

static void
set_learner (NimPlace *place, NimLearner *learner)
{
  NimPracticePage *self = NIM_PRACTICE_PAGE (place);

  nim_practice_run_set_learner (self->run, learner);
  bind_lists (self, learner);
  turn_to (self, self->overview);
}

static void
implement_place (NimPlaceInterface *iface)
{
  iface->get_screen = get_screen;
  iface->run = run_command;
  iface->set_learner = set_learner;
}

static gboolean
nim_practice_page_grab_focus (GtkWidget *widget)
{
  NimPracticePage *self = NIM_PRACTICE_PAGE (widget);
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  return gtk_widget_grab_focus (page == self->overview ? self->mixed : page);
}

static void
nim_practice_page_dispose (GObject *object)
{
  NimPracticePage *self = NIM_PRACTICE_PAGE (object);

  /* First, or the template would unparent the stack behind the bin's back. */
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), nim_practice_page_get_type ());
  g_clear_object (&self->run);
  g_clear_object (&self->summaries);
  g_clear_object (&self->heading);
  G_OBJECT_CLASS (nim_practice_page_parent_class)->dispose (object);
}

static void
nim_practice_page_class_init (NimPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_practice_page_dispose;
  widget_class->grab_focus = nim_practice_page_grab_focus;

  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/practice/practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, pages);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, overview);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, mixed);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, skills);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, mistakes_section);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, mistakes);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, view);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, title);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, bar);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, standing);
}

static void
nim_practice_page_init (NimPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->run = nim_practice_run_new (nim_task_view_get_attempt (self->view), g_random_int ());
  self->heading = g_binding_group_new ();
  g_binding_group_bind (self->heading, "title", self->title, "label", G_BINDING_DEFAULT);
  g_binding_group_bind (self->heading, "status", self->standing, "label", G_BINDING_DEFAULT);
  g_binding_group_bind (self->heading, "fraction", self->bar, "fraction", G_BINDING_DEFAULT);
  g_object_bind_property_full (self->bar, "fraction", self->bar, "opacity", G_BINDING_SYNC_CREATE,
                               show_once_begun, NULL, NULL, NULL);
  nim_connect (self->view, "next", deal, self);
  nim_connect (nim_task_view_get_pane (self->view), "changed", nim_place_changed, self);
  g_signal_connect_after (self, "map", G_CALLBACK (check_day), NULL);
}

const NimPlaceInfo nim_practice_place = {
  .name = "practice",
  /* Translators: the part of the app with exercises. Use the same form of word as for Learn, Play
     and Explore, which stand beside it. */
  .title = N_ ("Practice"),
  .icon = "practice-symbolic",
  .get_type = nim_practice_page_get_type,
  .button = { "win.skills", N_ ("Skills"), N_ ("All Skills"), "view-grid-symbolic" },
  .actions =
      (const GActionEntry[]){ { "skills", show_skills }, { "practice", practise, "s" }, { NULL } },
};
