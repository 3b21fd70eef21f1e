/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "task-view.h"

#include <glib/gi18n.h>

#include "answer-bar.h"
#include "board/coach-card.h"
#include "marking-grid.h"
#include "notation.h"
#include "option-list.h"
#include "signals.h"
#include "sound.h"
#include "speech.h"
#include "split.h"
#include "widgets.h"

struct _NimTaskView
{
  AdwBin parent_instance;

  NimCoach *coach;
  NimAttempt *attempt;
  const NimTask *task;
  NimInput shown_input;
  gboolean in_lesson;
  gboolean guides;
  const char *told_keys;

  GtkScrolledWindow *scroller;
  AdwBin *header;
  GtkWidget *task_note;
  GtkLabel *task_heading;
  GtkLabel *prompt;
  NimOptionList *options;
  NimMarkingGrid *grid;
  GtkWidget *argument;
  GtkBox *built;
  GtkButton *detour;
  NimCoachCard *card;
  GtkWidget *again;
  GtkWidget *retry;
  GtkLabel *after;
  GtkScrolledWindow *dialogue;
  NimCoachCard *feedback;
  GtkWidget *tools;
  GtkWidget *way_on;
  GtkButton *hint;
  GtkWidget *why;
  GtkButton *forward;
  NimBoardPane *pane;
  NimAnswerBar *answer_bar;
};

static guint next_signal;

G_DEFINE_FINAL_TYPE (NimTaskView, nim_task_view, ADW_TYPE_BIN)

static const char *
table_title (NimTaskView *self)
{
  static const char *const titles[] = {
    [NIM_INPUT_NONE] = N_ ("Done"),
    [NIM_INPUT_MOVE] = N_ ("Your Move"),
    [NIM_INPUT_MERGE] = N_ ("Join the Groups"),
    [NIM_INPUT_MARK] = N_ ("Mark the Leftovers"),
    [NIM_INPUT_SIZES] = N_ ("Split the Heap"),
    [NIM_INPUT_DIGITS] = N_ ("Write the Digits"),
    [NIM_INPUT_NUMBER] = N_ ("Work It Out"),
    [NIM_INPUT_WINNER] = N_ ("Who Wins?"),
    [NIM_INPUT_STARTER] = N_ ("Who Starts?"),
    [NIM_INPUT_READY] = N_ ("Ready?"),
    [NIM_INPUT_CONTINUE] = N_ ("Watch"),
    [NIM_INPUT_W_OR_L] = N_ ("W or L?"),
    [NIM_INPUT_OPTION] = N_ ("Choose an Answer"),
  };

  return nim_attempt_is_game (self->attempt) ? NULL
                                             : _ (titles[nim_attempt_get_input (self->attempt)]);
}

static gboolean
offers_another_go (NimTaskView *self)
{
  return self->in_lesson && nim_attempt_is_solved (self->attempt)
         && !nim_attempt_counts (self->attempt);
}

static gboolean
nim_task_view_grab_focus (GtkWidget *widget)
{
  NimTaskView *self = NIM_TASK_VIEW (widget);
  NimInput input = nim_attempt_get_input (self->attempt);

  if (input == NIM_INPUT_NONE)
    return gtk_widget_grab_focus (offers_another_go (self) ? self->retry
                                                           : GTK_WIDGET (self->forward));
  if (input == NIM_INPUT_OPTION)
    return gtk_widget_grab_focus (GTK_WIDGET (self->options));
  if (nim_answer_bar_serves (input) && input != NIM_INPUT_MARK)
    return gtk_widget_grab_focus (GTK_WIDGET (self->answer_bar));
  return gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

/* In a narrow window the text, which has been read by now, makes room for the feedback. It yields
 * to answers too, since a hidden one is not missed. A grid in use and a finished argument stay. */
static void
share_room (NimTaskView *self)
{
  gboolean solved = nim_attempt_is_solved (self->attempt);
  GtkWidget *split = adw_bin_get_child (ADW_BIN (self));
  GtkWidget *kept = solved ? self->argument : GTK_WIDGET (self->grid);
  gboolean keeps = gtk_widget_get_visible (kept);
  gboolean yields = !keeps && !gtk_widget_get_visible (GTK_WIDGET (self->card))
                    && (gtk_widget_get_visible (GTK_WIDGET (self->feedback))
                        || nim_attempt_get_input (self->attempt) == NIM_INPUT_OPTION);

  if (yields != gtk_widget_has_css_class (split, "panel-yields"))
    gtk_widget_queue_allocate (split);
  nim_widget_set_class (split, "panel-yields", yields);
  if (keeps && (solved || nim_attempt_is_game (self->attempt))
      && !gtk_widget_get_visible (GTK_WIDGET (self->card)))
    nim_widget_reveal (kept, kept);
}

static void
attempt_changed (NimTaskView *self)
{
  const NimTask *task = nim_attempt_get_task (self->attempt);
  NimInput input = nim_attempt_get_input (self->attempt);
  gboolean solved = nim_attempt_is_solved (self->attempt);
  NimBoardPaneSetup setup = {
    .mode = input == NIM_INPUT_MOVE                               ? NIM_BOARD_PANE_MOVING
            : input == NIM_INPUT_MERGE || input == NIM_INPUT_MARK ? NIM_BOARD_PANE_PICKING
            : input == NIM_INPUT_SIZES                            ? NIM_BOARD_PANE_PULLING
                                                                  : NIM_BOARD_PANE_LOOKING,
    .title = table_title (self),
    .hides_rules = !nim_attempt_needs_rules (self->attempt),
    .fixes_view = nim_attempt_fixes_view (self->attempt),
    .aids = task->aids,
    .mover_is_you = nim_attempt_seats_learner (self->attempt),
    .shows_answer_bar = nim_answer_bar_serves (input),
    .shows_way_on = solved,
    .guides = self->guides,
    .workings = *nim_attempt_get_workings (self->attempt),
  };

  nim_board_pane_set_up (self->pane, &setup);
  nim_box_set_paragraphs (self->built, nim_attempt_get_built (self->attempt), TRUE);
  gtk_widget_set_visible (self->argument, *nim_attempt_get_built (self->attempt) != NULL);
  gtk_widget_set_visible (self->task_note, !solved);
  gtk_widget_set_visible (self->again, offers_another_go (self));
  gtk_widget_set_visible (self->retry, offers_another_go (self));
  gtk_widget_set_visible (self->tools, !self->guides);
  gtk_widget_set_visible (GTK_WIDGET (self->after),
                          nim_attempt_counts (self->attempt) && task->after);
  gtk_widget_set_visible (self->why, nim_attempt_is_game (self->attempt)
                                         || nim_attempt_can_review (self->attempt));

  nim_widget_set_class (self->forward, "suggested-action", solved && !offers_another_go (self));

  if (input != self->shown_input)
    nim_answer_bar_reset (self->answer_bar, task->position->heaps[0]);
  if (input != self->shown_input && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  /* No move has been made that would tell whose turn it is. */
  if (self->shown_input == NIM_INPUT_STARTER && input == NIM_INPUT_MOVE
      && nim_match_awaits_person (nim_coach_get_match (self->coach)))
    nim_widget_announce (self, _ ("Your Move"));
  self->shown_input = input;
  share_room (self);
}

static void
word_another_go (NimTaskView *self)
{
  nim_button_set_label (GTK_BUTTON (self->retry),
                        self->task->fresh ? _ ("Try a Fresh One") : _ ("Try Again"));
  gtk_label_set_text (
      GTK_LABEL (self->again),
      self->task->fresh
          ? _ (
              "You got there with some help. This part counts once you do a fresh one with no hint and no wrong answer.")
          : _ (
              "You got there with some help. This part counts once you do it with no hint and no wrong answer."));
}

static void
begin (NimTaskView *self, NimIdeas ideas)
{
  g_autofree char *prompt = nim_join_sentences (self->task->prompt, self->task->how, NULL);

  gtk_label_set_markup (self->prompt, prompt);
  gtk_label_set_markup (self->after, self->task->after ? self->task->after : "");

  /* The last task's workings do not fit the new board. */
  nim_board_pane_set_up (
      self->pane, &(NimBoardPaneSetup){ .mode = NIM_BOARD_PANE_LOOKING, .sets_scene = TRUE });
  self->shown_input = NIM_INPUT_NONE;
  nim_attempt_begin (self->attempt, self->task, ideas);
  word_another_go (self);
  nim_marking_grid_reset (self->grid, self->task->scaffold == NIM_SCAFFOLD_GRID);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->dialogue), 0);
  nim_board_pane_set_view (self->pane, nim_attempt_get_view (self->attempt));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  nim_widget_reveal (GTK_WIDGET (self->prompt), GTK_WIDGET (self->options));
}

void
nim_task_view_begin (NimTaskView *self, const NimTask *task, NimIdeas ideas, const char *heading,
                     gboolean from_top)
{
  self->task = task;
  gtk_label_set_text (self->task_heading, heading);
  begin (self, ideas);
  if (from_top)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
try_fresh (NimTaskView *self)
{
  begin (self, nim_coach_get_ideas (self->coach));
  nim_board_pane_read_out (self->pane);
}

static void
go_on (NimTaskView *self)
{
  g_signal_emit (self, next_signal, 0);
}

static void
take_detour (NimTaskView *self)
{
  g_signal_emit_by_name (self, "detour");
}

static void
task_solved (NimTaskView *self)
{
  if (nim_attempt_is_game (self->attempt)
      && nim_match_person_won (nim_coach_get_match (self->coach)))
    nim_board_pane_celebrate (self->pane);
  else if (nim_coach_get_topic (self->coach) != NIM_TOPIC_GAME_OVER)
    nim_sound_play (NIM_SOUND_CHIME);

  /* Some tasks end by showing the same stones another way. */
  if (nim_attempt_get_view (self->attempt) != self->task->view)
    nim_board_pane_set_view (self->pane, nim_attempt_get_view (self->attempt));
  if (offers_another_go (self))
    nim_widget_announce (self, gtk_label_get_text (GTK_LABEL (self->again)));
  else if (self->task->after)
    nim_widget_announce (self, gtk_label_get_text (self->after));
}

/* Only when they differ from the task before, since the screen does not show them. */
static void
tell_keys (NimTaskView *self, GString *text)
{
  const char *keys = nim_board_pane_describe_keys (self->pane);

  if (!keys || keys == self->told_keys || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_string_append_printf (text, "\n%s", keys);
  if (!self->told_keys)
    g_string_append_printf (text, "\n%s",
                            _ ("Ctrl+R reads out the board, and Ctrl+H gives a hint."));
  self->told_keys = keys;
}

char *
nim_task_view_tell_news (NimTaskView *self)
{
  GString *text = g_string_new_take (nim_board_pane_tell_news (self->pane));

  g_string_append_printf (text, "\n%s", gtk_label_get_text (self->prompt));
  nim_option_list_describe (self->options, text);
  tell_keys (self, text);
  return g_string_free_and_steal (text);
}

void
nim_task_view_set_next_label (NimTaskView *self, const char *label)
{
  nim_button_set_label (self->forward, label);
}

static void
reveal_feedback (NimTaskView *self)
{
  nim_widget_reveal (GTK_WIDGET (self->feedback),
                     !nim_attempt_is_solved (self->attempt) ? GTK_WIDGET (self->options)
                     : offers_another_go (self)             ? self->again
                                                            : GTK_WIDGET (self->after));
  if (nim_coach_get_topic (self->coach) == NIM_TOPIC_PROGRESS)
    nim_widget_reveal (GTK_WIDGET (self->options), GTK_WIDGET (self->options));
  if (gtk_widget_get_visible (GTK_WIDGET (self->detour)))
    nim_widget_reveal (GTK_WIDGET (self->detour), GTK_WIDGET (self->detour));
}

void
nim_task_view_set_detour_label (NimTaskView *self, const char *label)
{
  gboolean is_new = label && !gtk_widget_get_visible (GTK_WIDGET (self->detour));

  gtk_widget_set_visible (GTK_WIDGET (self->detour), label != NULL);
  if (label)
    nim_button_set_label (self->detour, label);
  if (is_new)
    {
      nim_widget_announce (self, label);
      reveal_feedback (self);
    }
}

void
nim_add_step_text (GString *text, GtkLabel *title, GtkBox *paragraphs, GtkLabel *statement)
{
  g_string_append_printf (text, "%s\n", gtk_label_get_text (title));
  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (paragraphs)); label;
       label = gtk_widget_get_next_sibling (label))
    g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (label)));
  if (gtk_widget_get_visible (GTK_WIDGET (statement)))
    g_string_append_printf (text, "%s\n", gtk_label_get_text (statement));
}

void
nim_task_view_set_lesson (NimTaskView *self, const NimLesson *lesson)
{
  self->in_lesson = TRUE;
  nim_coach_card_set_lesson (self->card, lesson->uri ? NULL : lesson->id);
  nim_coach_card_set_lesson (self->feedback, lesson->uri ? NULL : lesson->id);
}

void
nim_task_view_set_guides (NimTaskView *self, gboolean guides)
{
  self->guides = guides;
}

NimBoardPane *
nim_task_view_get_pane (NimTaskView *self)
{
  return self->pane;
}

NimAttempt *
nim_task_view_get_attempt (NimTaskView *self)
{
  return self->attempt;
}

static void
coach_changed (NimTaskView *self)
{
  nim_button_set_label (self->hint, nim_coach_hint_label (self->coach));
  share_room (self);
  if (nim_attempt_is_solved (self->attempt) || gtk_widget_get_visible (GTK_WIDGET (self->detour))
      || nim_attempt_get_input (self->attempt) == NIM_INPUT_OPTION)
    reveal_feedback (self);
}

/* The next piece of an argument has answers of its own. */
static void
coach_spoke (NimTaskView *self)
{
  if (nim_coach_get_topic (self->coach) != NIM_TOPIC_PROGRESS
      || nim_attempt_get_input (self->attempt) != NIM_INPUT_OPTION)
    return;

  g_autoptr (GString) text = g_string_new (NULL);

  nim_option_list_describe (self->options, text);
  nim_widget_announce (self, g_strchug (text->str));
}

static void
move_made (NimTaskView *self, const NimMove *move)
{
  nim_attempt_move (self->attempt, *move);
}

static void
group_picked (NimTaskView *self, const NimHit *hit)
{
  if (nim_attempt_get_input (self->attempt) == NIM_INPUT_SIZES)
    nim_answer_bar_set_size (self->answer_bar, hit->amount, hit->trails);
  else
    nim_attempt_pick (self->attempt, hit);
}

static void
nim_task_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  adw_bin_set_child (NIM_TASK_VIEW (object)->header, g_value_get_object (value));
}

static void
nim_task_view_dispose (GObject *object)
{
  NimTaskView *self = NIM_TASK_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_TASK_VIEW);
  if (self->attempt)
    nim_attempt_end (self->attempt);
  g_clear_object (&self->attempt);
  g_clear_object (&self->coach);
  G_OBJECT_CLASS (nim_task_view_parent_class)->dispose (object);
}

static void
nim_task_view_class_init (NimTaskViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_task_view_dispose;
  G_OBJECT_CLASS (klass)->set_property = nim_task_view_set_property;
  widget_class->grab_focus = nim_task_view_grab_focus;
  next_signal = nim_signal_new (klass, "next", G_TYPE_NONE);
  nim_signal_new (klass, "detour", G_TYPE_NONE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("header", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (NIM_TYPE_COACH_CARD);
  g_type_ensure (NIM_TYPE_MARKING_GRID);
  g_type_ensure (NIM_TYPE_OPTION_LIST);
  g_type_ensure (NIM_TYPE_SPLIT);
  g_type_ensure (NIM_TYPE_BOARD_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/learn/task-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, dialogue);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, feedback);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, tools);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, way_on);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, header);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, task_note);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, task_heading);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, prompt);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, options);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, card);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, again);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, retry);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, after);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, hint);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, why);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, forward);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, pane);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, grid);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, argument);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, built);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, detour);
  gtk_widget_class_bind_template_callback (widget_class, take_detour);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, try_fresh);
}

static void
nim_task_view_init (NimTaskView *self)
{
  g_autoptr (NimPosition) empty = nim_position_from_heaps ((NimCount[]){ 0 }, 1);
  g_autoptr (NimMatch) match = nim_match_new (empty, NIM_SEATS_PEOPLE);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->coach = nim_coach_new (match);
  self->attempt = nim_attempt_new (self->coach);
  self->answer_bar = nim_answer_bar_new (self->attempt);
  nim_marking_grid_follow (self->grid, match);
  nim_option_list_follow (self->options, self->attempt);

  nim_board_pane_set_answer_bar (self->pane, GTK_WIDGET (self->answer_bar));
  nim_board_pane_furnish (self->pane,
                          (NimBoardPaneParts){ self->tools, GTK_WIDGET (self->dialogue),
                                               self->way_on, .question = self->prompt });
  nim_board_pane_set_coach (self->pane, self->coach);
  nim_coach_card_attach (self->card, self->coach, GTK_WIDGET (self->pane), NIM_CARD_EXPLANATIONS);
  nim_coach_card_attach (self->feedback, self->coach, GTK_WIDGET (self->pane), NIM_CARD_FEEDBACK);

  nim_connect (self->coach, "changed", coach_changed, self);
  nim_connect (self->coach, "said", coach_spoke, self);
  nim_connect (self->attempt, "changed", attempt_changed, self);
  nim_connect (self->attempt, "solved", task_solved, self);
  nim_connect (self->attempt, "said", nim_widget_announce, self);
  nim_connect (self->pane, "move", move_made, self);
  nim_connect (self->pane, "picked", group_picked, self);
}
