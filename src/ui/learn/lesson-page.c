#include "lesson-page.h"

#include <glib/gi18n.h>

#include "answer-bar.h"
#include "board/coach-card.h"
#include "progress.h"
#include "signals.h"
#include "split.h"
#include "widgets.h"

struct _NimLessonPage
{
  AdwBin parent_instance;

  GSettings *settings;
  NimCoach *coach;
  NimAttempt *attempt;
  const NimLesson *lesson;
  guint step;
  guint task;
  GHashTable *solved; /* the tasks done since the window opened */
  NimInput shown_input;

  GtkScrolledWindow *scroller;
  GtkLabel *place;
  GtkBox *dots;
  GtkLabel *title;
  GtkBox *paragraphs;
  GtkWidget *task_note;
  GtkLabel *task_heading;
  GtkLabel *prompt;
  NimCoachCard *card;
  GtkLabel *after;
  GtkButton *hint;
  GtkWidget *why;
  GtkButton *forward;
  NimTable *table;
  NimAnswerBar *answer_bar;
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (NimLessonPage, nim_lesson_page, ADW_TYPE_BIN)

static const NimStep *
current_step (NimLessonPage *self)
{
  return nim_lesson_step (self->lesson, self->step);
}

static const NimTask *
current_task (NimLessonPage *self)
{
  return nim_step_task (current_step (self), self->task);
}

static gboolean
is_at_end (NimLessonPage *self)
{
  return self->step + 1 == self->lesson->steps->len
         && self->task + 1 == current_step (self)->tasks->len;
}

static void
show_step (NimLessonPage *self)
{
  const NimStep *step = current_step (self);
  /* Translators: the lesson's title, then the place in it. */
  g_autofree char *place = g_strdup_printf (_ ("%s · Step %u of %u"), self->lesson->title,
                                            self->step + 1, self->lesson->steps->len);

  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->title, step->title);

  nim_box_empty (self->dots);
  for (guint i = 0; i < self->lesson->steps->len; i++)
    {
      GtkWidget *dot = adw_bin_new ();
      nim_widget_set_class (dot, "current", i == self->step);
      nim_widget_set_class (dot, "finished",
                            nim_progress_is_finished (self->settings, self->lesson, i));
      gtk_box_append (self->dots, dot);
    }

  nim_box_set_paragraphs (self->paragraphs, (const char *const *) step->paragraphs->pdata, TRUE);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static const char *
table_title (NimLessonPage *self)
{
  if (nim_attempt_is_game (self->attempt))
    return NULL;

  switch (nim_attempt_get_input (self->attempt))
    {
    case NIM_INPUT_MOVE:
      return _ ("Your Move");
    case NIM_INPUT_MERGE:
      return _ ("Join the Groups");
    case NIM_INPUT_MARK:
      return _ ("Mark the Leftovers");
    case NIM_INPUT_SIZES:
      return _ ("Split the Heap");
    case NIM_INPUT_DIGITS:
      return _ ("Write the Digits");
    case NIM_INPUT_NUMBER:
      return _ ("Work It Out");
    case NIM_INPUT_WINNER:
      return _ ("Who Wins?");
    case NIM_INPUT_STARTER:
      return _ ("Who Starts?");
    case NIM_INPUT_READY:
      return _ ("Ready?");
    case NIM_INPUT_NONE:
      break;
    }
  return _ ("Done");
}

static gboolean
nim_lesson_page_grab_focus (GtkWidget *widget)
{
  NimLessonPage *self = NIM_LESSON_PAGE (widget);
  NimInput input = nim_attempt_get_input (self->attempt);

  if (input == NIM_INPUT_NONE)
    return gtk_widget_grab_focus (GTK_WIDGET (self->forward));
  if (nim_answer_bar_serves (input) && input != NIM_INPUT_MARK)
    return gtk_widget_grab_focus (GTK_WIDGET (self->answer_bar));
  return gtk_widget_grab_focus (GTK_WIDGET (self->table));
}

static void
attempt_changed (NimLessonPage *self)
{
  const NimTask *task = current_task (self);
  NimInput input = nim_attempt_get_input (self->attempt);
  gboolean solved = nim_attempt_is_solved (self->attempt);
  NimTableSetup setup = {
    .mode = input == NIM_INPUT_MOVE                               ? NIM_TABLE_MOVING
            : input == NIM_INPUT_MERGE || input == NIM_INPUT_MARK ? NIM_TABLE_PICKING
                                                                  : NIM_TABLE_LOOKING,
    .title = table_title (self),
    .hides_rules = !nim_attempt_needs_rules (self->attempt),
    .fixes_view = nim_attempt_fixes_view (self->attempt),
    .aids = task->aids,
    .shows_answer_bar = nim_answer_bar_serves (input),
    .workings = *nim_attempt_get_workings (self->attempt),
  };

  nim_table_set_up (self->table, &setup);
  gtk_widget_set_visible (self->task_note, !solved);
  gtk_widget_set_visible (GTK_WIDGET (self->after), solved && task->after);
  gtk_widget_set_visible (self->why, nim_attempt_is_game (self->attempt)
                                         || nim_attempt_can_review (self->attempt));
  gtk_button_set_label (self->forward, is_at_end (self) ? _ ("Finish") : _ ("Next"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->forward), solved);
  nim_widget_set_class (self->forward, "suggested-action", solved);

  if (input != self->shown_input && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->shown_input = input;
}

static void
announce_task (NimLessonPage *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->task == 0)
    {
      g_string_append_printf (text, "%s\n%s\n", gtk_label_get_text (self->place),
                              gtk_label_get_text (self->title));
      for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->paragraphs)); label;
           label = gtk_widget_get_next_sibling (label))
        g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (label)));
    }
  nim_widget_announce (self, g_string_append (text, gtk_label_get_text (self->prompt))->str);
}

static void
go_to (NimLessonPage *self, guint step, guint task_index, gboolean new_step)
{
  self->step = step;
  self->task = task_index;

  const NimTask *task = current_task (self);
  guint n_tasks = current_step (self)->tasks->len;
  g_autofree char *numbered = g_strdup_printf (_ ("Your Turn · %u of %u"), task_index + 1, n_tasks);

  if (new_step)
    show_step (self);
  else
    nim_widget_reveal (self->task_note, self->task_note);
  gtk_label_set_text (self->task_heading, n_tasks > 1 ? numbered : _ ("Your Turn"));
  gtk_label_set_markup (self->prompt, task->prompt);
  gtk_label_set_markup (self->after, task->after ? task->after : "");

  /* The last task's workings do not fit the new board. */
  nim_table_set_up (self->table, &(NimTableSetup){ .mode = NIM_TABLE_LOOKING });
  nim_attempt_begin (self->attempt, task, current_step (self)->ideas);
  nim_answer_bar_reset (self->answer_bar, task->position->heaps[0]);
  nim_table_set_view (self->table, nim_attempt_get_view (self->attempt));
  nim_progress_set_bookmark (self->settings, self->lesson, step);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  announce_task (self);
}

static void
task_solved (NimLessonPage *self)
{
  const NimStep *step = current_step (self);
  gboolean all_solved = TRUE;

  g_hash_table_add (self->solved, (gpointer) current_task (self));
  for (guint i = 0; i < step->tasks->len; i++)
    all_solved &= g_hash_table_contains (self->solved, nim_step_task (step, i));
  if (all_solved)
    nim_progress_finish_step (self->settings, self->lesson, self->step);

  /* Some tasks end by showing the same stones another way. */
  if (nim_attempt_get_view (self->attempt) != current_task (self)->view)
    nim_table_set_view (self->table, nim_attempt_get_view (self->attempt));
  if (current_task (self)->after)
    nim_widget_announce (self, gtk_label_get_text (self->after));
}

void
nim_lesson_page_open (NimLessonPage *self, const NimLesson *lesson, guint step)
{
  self->lesson = lesson;
  go_to (self, step, 0, TRUE);
}

void
nim_lesson_page_go_forward (NimLessonPage *self)
{
  if (is_at_end (self))
    g_signal_emit (self, finished_signal, 0);
  else if (self->task + 1 < current_step (self)->tasks->len)
    go_to (self, self->step, self->task + 1, FALSE);
  else
    go_to (self, self->step + 1, 0, TRUE);
}

gboolean
nim_lesson_page_can_go_back (NimLessonPage *self)
{
  return self->step > 0 || self->task > 0;
}

void
nim_lesson_page_go_back (NimLessonPage *self)
{
  if (self->task > 0)
    go_to (self, self->step, self->task - 1, FALSE);
  else if (self->step > 0)
    go_to (self, self->step - 1, 0, TRUE);
}

NimTable *
nim_lesson_page_get_table (NimLessonPage *self)
{
  return self->table;
}

NimAttempt *
nim_lesson_page_get_attempt (NimLessonPage *self)
{
  return self->attempt;
}

void
nim_lesson_page_set_settings (NimLessonPage *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
}

static void
coach_changed (NimLessonPage *self)
{
  gtk_button_set_label (self->hint, nim_coach_hint_label (self->coach));
  if (nim_attempt_is_solved (self->attempt))
    nim_widget_reveal (GTK_WIDGET (self->card), GTK_WIDGET (self->after));
}

static void
move_made (NimLessonPage *self, const NimMove *move)
{
  nim_attempt_move (self->attempt, *move);
}

static void
group_picked (NimLessonPage *self, const NimHit *hit)
{
  nim_attempt_pick (self->attempt, hit);
}

static void
nim_lesson_page_dispose (GObject *object)
{
  NimLessonPage *self = NIM_LESSON_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_LESSON_PAGE);
  g_clear_object (&self->settings);
  g_clear_object (&self->attempt);
  g_clear_object (&self->coach);
  g_clear_pointer (&self->solved, g_hash_table_unref);
  G_OBJECT_CLASS (nim_lesson_page_parent_class)->dispose (object);
}

static void
nim_lesson_page_class_init (NimLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_lesson_page_dispose;
  widget_class->grab_focus = nim_lesson_page_grab_focus;
  finished_signal = nim_signal_new (klass, "finished", G_TYPE_NONE);

  g_type_ensure (NIM_TYPE_COACH_CARD);
  g_type_ensure (NIM_TYPE_SPLIT);
  g_type_ensure (NIM_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/learn/lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, place);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, dots);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, title);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, paragraphs);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, task_note);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, task_heading);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, card);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, after);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, hint);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, why);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, forward);
  gtk_widget_class_bind_template_child (widget_class, NimLessonPage, table);
  gtk_widget_class_bind_template_callback (widget_class, nim_lesson_page_go_forward);
}

static void
nim_lesson_page_init (NimLessonPage *self)
{
  g_autoptr (NimPosition) empty = nim_position_new ((NimRules){ 0 }, (NimCount[]){ 0 }, 1);
  g_autoptr (NimMatch) match = nim_match_new (empty, NIM_SEATS_PEOPLE);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->solved = g_hash_table_new (NULL, NULL);
  self->coach = nim_coach_new (match);
  self->attempt = nim_attempt_new (self->coach);
  self->answer_bar = nim_answer_bar_new (self->attempt);

  nim_table_set_answer_bar (self->table, GTK_WIDGET (self->answer_bar));
  nim_table_set_coach (self->table, self->coach);
  nim_coach_card_attach (self->card, self->coach, GTK_WIDGET (self->table));

  nim_connect (self->coach, "changed", coach_changed, self);
  nim_connect (self->attempt, "changed", attempt_changed, self);
  nim_connect (self->attempt, "solved", task_solved, self);
  nim_connect (self->attempt, "said", nim_widget_announce, self);
  nim_connect (self->table, "move", move_made, self);
  nim_connect (self->table, "picked", group_picked, self);
  g_signal_connect (self, "map", G_CALLBACK (announce_task), NULL);
}
