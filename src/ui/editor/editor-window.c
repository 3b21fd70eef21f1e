/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor-window.h"

#include <glib/gi18n.h>

#include "board/palette.h"
#include "field-binding.h"
#include "lesson-uses.h"
#include "rescue.h"
#include "shelf.h"
#include "signals.h"
#include "speech.h"
#include "step-form.h"
#include "step-list.h"
#include "step-preview.h"
#include "widgets.h"

struct _NimEditorWindow
{
  AdwApplicationWindow parent_instance;

  NimHost *host;
  NimDesk *desk;
  NimManuscript *manuscript; /* the desk's */
  NimLessonUse use;          /* that waits for the lesson to be saved and checked, or NULL */
  gboolean is_given_up;      /* so it does not matter if the lesson cannot be saved */

  AdwBreakpoint *roomy;
  AdwToastOverlay *toasts;
  AdwBanner *unsaved;
  AdwNavigationSplitView *split;
  GtkWidget *lesson_title, *summary, *known;
  NimStepList *steps;
  AdwWindowTitle *heading;
  GtkWidget *sides, *fault_bar;
  GtkLabel *fault;
  NimStepForm *form;
  NimStepPreview *preview;
};

G_DEFINE_FINAL_TYPE (NimEditorWindow, nim_editor_window, ADW_TYPE_APPLICATION_WINDOW)

static void
enable (NimEditorWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

static void
show_fault (NimEditorWindow *self)
{
  const NimCheckup *checkup = nim_desk_get_checkup (self->desk);

  if (!checkup)
    return;

  const char *own = checkup->steps[nim_manuscript_get_spot (self->manuscript).step].fault;
  const char *fault = checkup->fault ? checkup->fault : own;

  if (fault && !g_str_equal (fault, gtk_label_get_text (self->fault)))
    nim_widget_announce (self, fault);
  gtk_label_set_text (self->fault, fault ? fault : "");
  gtk_widget_set_visible (self->fault_bar, fault != NULL);
}

static void
refresh (NimEditorWindow *self)
{
  guint step = nim_manuscript_get_spot (self->manuscript).step;
  guint n_steps = nim_manuscript_n_steps (self->manuscript);
  g_autofree char *title = nim_manuscript_dup (self->manuscript, NIM_FIELD_LESSON_TITLE, 0);
  g_autofree char *place =
      g_strdup_printf (_ ("Step %u of %u · Saves as you type"), step + 1, n_steps);

  g_object_set (self->heading, "title", title, "subtitle", place, NULL);
  enable (self, "undo", nim_manuscript_can_undo (self->manuscript));
  enable (self, "redo", nim_manuscript_can_redo (self->manuscript));
  enable (self, "move-step-up", step > 0);
  enable (self, "move-step-down", step + 1 < n_steps);
  enable (self, "delete-step", n_steps > 1);
  show_fault (self);
}

static void
show_step (NimEditorWindow *self)
{
  adw_navigation_split_view_set_show_content (self->split, TRUE);
}

/* What a teacher asked for just after typing has to wait for those words. */
static void
use_when_ready (NimEditorWindow *self)
{
  const NimCheckup *checkup = nim_desk_get_checkup (self->desk);

  if (!self->use || !checkup || !nim_desk_is_saved (self->desk))
    return;

  NimLessonUse use = self->use;
  guint faulty = nim_checkup_find_fault (checkup);
  g_autofree char *advice = g_strdup_printf (_ ("Step %u needs fixing first."), faulty + 1);

  self->use = NULL;
  if (!checkup->fault && faulty == checkup->n_steps)
    {
      use (self->host, GTK_WINDOW (self), checkup->lesson);
      return;
    }
  if (!checkup->fault)
    nim_manuscript_go_to (self->manuscript, faulty, checkup->steps[faulty].task);
  show_step (self);
  nim_editor_window_toast (self, checkup->fault ? _ ("The lesson needs fixing first.") : advice);
}

static void
saved (NimEditorWindow *self)
{
  const char *failure = nim_desk_get_failure (self->desk);
  g_autofree char *news = failure ? g_strdup_printf (_ ("Not saved: %s"), failure) : NULL;

  if (failure)
    {
      adw_banner_set_title (self->unsaved, news);
      self->use = NULL;
    }
  adw_banner_set_revealed (self->unsaved, failure != NULL);
  use_when_ready (self);
}

static void
use_lesson (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NimEditorWindow *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  self->use = g_str_equal (name, "present")       ? nim_lesson_use_to_present
              : g_str_equal (name, "as-homework") ? nim_lesson_use_as_homework
                                                  : nim_lesson_use_in_learn;
  nim_desk_save (self->desk);
  use_when_ready (self);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nim_manuscript_undo (NIM_EDITOR_WINDOW (self)->manuscript);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nim_manuscript_redo (NIM_EDITOR_WINDOW (self)->manuscript);
}

/* Its Undo would take back the later edit instead. */
static void
edited (NimEditorWindow *self)
{
  adw_toast_overlay_dismiss_all (self->toasts);
}

static void
add_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NimEditorWindow *self = data;

  nim_manuscript_add_step (self->manuscript);
  adw_toggle_group_set_active (ADW_TOGGLE_GROUP (self->sides), 0);
  show_step (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->form));
}

static void
move_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NimEditorWindow *self = data;
  guint step = nim_manuscript_get_spot (self->manuscript).step;
  gboolean is_up = g_str_equal (g_action_get_name (G_ACTION (action)), "move-step-up");

  nim_manuscript_move_step (self->manuscript, is_up ? step - 1 : step + 1);
  nim_widget_announce (self, adw_window_title_get_subtitle (self->heading));
}

static void
delete_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NimEditorWindow *self = data;

  nim_manuscript_remove_step (self->manuscript);
  nim_toast (self->toasts, _ ("Step deleted"), "win.undo");
}

static void
save_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NimEditorWindow *self = data;

  nim_manuscript_save_copy (self->manuscript, GTK_WIDGET (self->split), NULL);
}

static void
give_up (NimEditorWindow *self)
{
  self->is_given_up = TRUE;
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
delete_lesson (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NimEditorWindow *self = data;

  nim_desk_close (self->desk);
  nim_lesson_delete (self->host, nim_desk_get_file (self->desk),
                     adw_window_title_get_title (self->heading),
                     nim_manuscript_get_xml (self->manuscript));
  give_up (self);
}

static void
close_answered (NimEditorWindow *self, const char *response)
{
  if (g_str_equal (response, "copy"))
    save_copy (NULL, NULL, self);
  else if (g_str_equal (response, "discard"))
    give_up (self);
}

/* Only a shelf that cannot be written to gives any cause to ask. */
static gboolean
nim_editor_window_close_request (GtkWindow *window)
{
  const char *failure = nim_desk_get_failure (NIM_EDITOR_WINDOW (window)->desk);

  if (!failure || adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)))
    return GTK_WINDOW_CLASS (nim_editor_window_parent_class)->close_request (window);

  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Not Saved"), failure));

  adw_alert_dialog_add_responses (alert, "close", _ ("_Cancel"), "discard", _ ("_Discard"), "copy",
                                  _ ("_Save a Copy…"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "discard", ADW_RESPONSE_DESTRUCTIVE);
  nim_connect (alert, "response", close_answered, window);
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (window));
  return TRUE;
}

/* Quitting destroys the window without asking it to close. */
static void
nim_editor_window_unrealize (GtkWidget *widget)
{
  NimEditorWindow *self = NIM_EDITOR_WINDOW (widget);

  g_signal_handlers_disconnect_by_data (self->host, self);
  g_signal_handlers_disconnect_by_data (self->desk, self);
  nim_desk_close (self->desk);
  if (!self->is_given_up)
    nim_desk_see_out (self->desk);
  GTK_WIDGET_CLASS (nim_editor_window_parent_class)->unrealize (widget);
}

static void
arrange (NimEditorWindow *self)
{
  gboolean shows_both = !gtk_widget_get_visible (self->sides);
  gboolean previews = adw_toggle_group_get_active (ADW_TOGGLE_GROUP (self->sides)) == 1;

  gtk_widget_set_visible (GTK_WIDGET (self->form), shows_both || !previews);
  gtk_widget_set_hexpand (GTK_WIDGET (self->form), !shows_both);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), shows_both || previews);
  nim_widget_set_class (self->preview, "beside", shows_both);
  nim_widget_set_class (
      self->preview, "narrow",
      adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (self)) != self->roomy);
}

NimEditorWindow *
nim_editor_window_open (NimHost *host, NimManuscript *manuscript, GFile *file)
{
  static const char *const knowns[] = { "rules", "pairs", "digits", NULL };
  GApplication *application = g_application_get_default ();
  NimEditorWindow *self = g_object_new (NIM_TYPE_EDITOR_WINDOW, "application", application, NULL);

  self->host = host;
  self->manuscript = manuscript;
  self->desk = nim_desk_new (manuscript, file);
  nim_field_bind (self->lesson_title, manuscript, NIM_FIELD_LESSON_TITLE, 0, NULL);
  nim_field_bind (self->summary, manuscript, NIM_FIELD_SUMMARY, 0, NULL);
  nim_field_bind (self->known, manuscript, NIM_FIELD_KNOWN, 0, knowns);
  nim_step_list_follow (self->steps, self->desk);
  nim_step_form_follow (self->form, manuscript);
  nim_step_preview_follow (self->preview, self->desk, G_ACTION_MAP (self));

  nim_connect (host, "unrealize", gtk_window_destroy, self);
  nim_connect (manuscript, "edited", edited, self);
  nim_connect (manuscript, "changed", refresh, self);
  nim_connect (self->desk, "checked", show_fault, self);
  nim_connect (self->desk, "checked", use_when_ready, self);
  nim_connect (self->desk, "saved", saved, self);
  if (!g_signal_handler_find (application, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, nim_shelf_flush, NULL))
    g_signal_connect (application, "shutdown", nim_shelf_flush, NULL);

  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->lesson_title);
  gtk_editable_select_region (GTK_EDITABLE (self->lesson_title), file ? -1 : 0, -1);
  return self;
}

NimEditorWindow *
nim_editor_window_find (GFile *file)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
       link; link = link->next)
    if (NIM_IS_EDITOR_WINDOW (link->data)
        && g_file_equal (file, nim_desk_get_file (NIM_EDITOR_WINDOW (link->data)->desk)))
      return link->data;
  return NULL;
}

void
nim_editor_window_shelve (NimEditorWindow *self)
{
  nim_desk_shelve (self->desk);
}

void
nim_editor_window_toast (NimEditorWindow *self, const char *text)
{
  nim_toast (self->toasts, text, NULL);
}

static void
nim_editor_window_dispose (GObject *object)
{
  NimEditorWindow *self = NIM_EDITOR_WINDOW (object);

  g_signal_handlers_disconnect_by_data (self, self);
  if (self->sides)
    g_signal_handlers_disconnect_by_data (self->sides, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_EDITOR_WINDOW);
  G_OBJECT_CLASS (nim_editor_window_parent_class)->dispose (object);
  g_clear_object (&self->desk);
}

static void
nim_editor_window_class_init (NimEditorWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_editor_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = nim_editor_window_close_request;
  widget_class->unrealize = nim_editor_window_unrealize;

  g_type_ensure (NIM_TYPE_STEP_FORM);
  g_type_ensure (NIM_TYPE_STEP_LIST);
  g_type_ensure (NIM_TYPE_STEP_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/editor/editor-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, roomy);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, unsaved);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, split);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, known);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, steps);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, sides);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, fault_bar);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, fault);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, form);
  gtk_widget_class_bind_template_child (widget_class, NimEditorWindow, preview);
  gtk_widget_class_bind_template_callback (widget_class, show_step);
}

static void
nim_editor_window_init (NimEditorWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo },
    { "redo", redo },
    { "add-step", add_step },
    { "move-step-up", move_step },
    { "move-step-down", move_step },
    { "delete-step", delete_step },
    { "present", use_lesson },
    { "as-homework", use_lesson },
    { "in-learn", use_lesson },
    { "save-copy", save_copy },
    { "delete-lesson", delete_lesson },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_window_follow_style (GTK_WIDGET (self), NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  nim_connect (self, "notify::current-breakpoint", arrange, self);
  nim_connect (self->sides, "notify::visible", arrange, self);
  nim_connect (self->sides, "notify::active", arrange, self);
  arrange (self);
}
