/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "board-editor.h"

#include <glib/gi18n.h>

#include "board-menu.h"
#include "board.h"
#include "keys.h"
#include "position-draft.h"
#include "screen.h"
#include "signals.h"
#include "speech.h"
#include "view-toggles.h"
#include "widgets.h"
#include "words.h"

struct _NimBoardEditor
{
  GtkBox parent_instance;

  NimBoardEditorSetup setup;
  NimPositionDraft *draft;
  NimView view;
  NimCount typed; /* the digits so far */

  GtkWidget *header;
  GtkWidget *menu;
  GtkLabel *title;
  GtkLabel *rules;
  AdwToggleGroup *views;
  NimBoard *board;
  GtkBox *bar;
  GtkLabel *status;
  GtkWidget *add_heap;
  GtkWidget *remove_heap;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (NimBoardEditor, nim_board_editor, GTK_TYPE_BOX)

static const NimPosition *
position (NimBoardEditor *self)
{
  return nim_position_draft_get_position (self->draft);
}

static void
show_status (NimBoardEditor *self, const char *refusal)
{
  NimHeapName name = nim_heap_name (nim_board_get_heap (self->board));
  g_autofree char *prompt = nim_format (position (self)->game->screen->captions.change, name.text);

  gtk_label_set_text (self->status, refusal ? refusal : prompt);
  nim_widget_set_class (self->status, "error", refusal != NULL);
  if (refusal)
    nim_widget_announce (self, refusal);
}

static void
offer_heaps (NimBoardEditor *self)
{
  const char *add = position (self)->game->screen->captions.add;
  const char *remove = position (self)->game->screen->captions.remove;

  nim_button_set_label (GTK_BUTTON (self->add_heap), add ? _ (add) : _ ("Add Heap"));
  gtk_widget_set_tooltip_text (self->remove_heap, remove ? _ (remove) : _ ("Remove Heap"));
  gtk_widget_set_visible (self->add_heap, !nim_traits (position (self)).fixed_heaps);
  gtk_widget_set_visible (self->remove_heap, !nim_traits (position (self)).fixed_heaps);
}

static void
refresh (NimBoardEditor *self)
{
  if (!position (self))
    return;

  g_autofree char *rules = nim_position_describe_rules (position (self));
  NimScene scene = {
    position (self),
    position (self),
    self->setup.compact ? NIM_VIEW_STONES : self->view,
    .spotlight.columns = self->setup.aids ? NIM_ALL_COLUMNS : 0,
    .names_nim_sum = TRUE,
    .workings.editable = TRUE,
    .inset = self->setup.compact,
    .projected = self->setup.projected,
  };

  nim_board_set_scene (self->board, &scene);
  gtk_label_set_text (self->title, self->setup.title);
  gtk_label_set_text (self->rules, rules);
  g_signal_handlers_block_matched (self->views, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  nim_view_toggles_fill (self->views, position (self),
                         self->setup.projected ? 1 : nim_count_views (position (self)), self->view);
  g_signal_handlers_unblock_matched (self->views, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);

  gtk_widget_set_visible (self->header, !self->setup.compact && self->setup.title);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), !self->setup.compact);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), !self->setup.compact);
  offer_heaps (self);
  show_status (self, NULL);
}

/* Follows an edit of the draft, which was @made or refused. */
static gboolean
report (NimBoardEditor *self, gboolean made)
{
  g_autoptr (NimPosition) edited = nim_position_ref (position (self));

  self->typed = 0;
  if (made)
    g_signal_emit (self, edited_signal, 0, edited);
  else
    show_status (self, nim_position_draft_get_fault (self->draft));
  return made;
}

static void
report_heap (NimBoardEditor *self, guint heap, gboolean made)
{
  /* The screen reader tells of the heap with the focus by itself. */
  if (report (self, made) && !nim_widget_holds_focus (self->board))
    {
      g_autofree char *text =
          nim_phrase_heap (position (self), MIN (heap, position (self)->n_heaps - 1));
      nim_widget_announce (self, text);
    }
}

static void
set_number (NimBoardEditor *self, guint heap, NimCount number)
{
  report_heap (self, heap, nim_position_draft_set_number (self->draft, heap, number));
}

static void
step (NimBoardEditor *self, int by)
{
  guint heap = nim_board_get_heap (self->board);
  gint64 number = (gint64) nim_heap_number (position (self), position (self)->heaps[heap]) + by;

  set_number (self, heap, (NimCount) MAX (number, 0));
}

static void
grow (NimBoardEditor *self)
{
  step (self, 1);
}

static void
shrink (NimBoardEditor *self)
{
  step (self, -1);
}

static void
go_to_heap (NimBoardEditor *self, guint heap)
{
  self->typed = 0;
  nim_board_focus_heap (self->board, MIN (heap, position (self)->n_heaps - 1));
  show_status (self, NULL);
}

static void
append_heap (NimBoardEditor *self)
{
  if (report (self, nim_position_draft_add_heap (self->draft)))
    go_to_heap (self, NIM_NO_HEAP);
}

static void
drop_heap (NimBoardEditor *self)
{
  guint gone = nim_board_get_heap (self->board);

  if (report (self, nim_position_draft_remove_heap (self->draft, gone)))
    {
      go_to_heap (self, gone);
      nim_board_editor_read_out (self);
    }
}

static void
board_clicked (NimBoardEditor *self, const NimHit *hit)
{
  if (!hit || hit->outline.width <= 0)
    {
      show_status (self, NULL);
      return;
    }

  /* The edit replaces the picture that @hit is in. */
  guint heap = hit->heap;
  g_autoptr (NimPosition) edited = position (self)->game->screen->edit (position (self), hit);
  report_heap (self, heap, nim_position_draft_edit (self->draft, edited));
}

static gboolean
key_pressed (NimBoardEditor *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gunichar c = g_unichar_tolower (gdk_keyval_to_unicode (nim_key_to_latin (keyval, keycode)));
  guint heap = nim_board_get_heap (self->board);
  NimCount typed = 10 * self->typed + (NimCount) MAX (g_unichar_digit_value (c), 0);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;

  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    go_to_heap (self, keyval == GDK_KEY_Down ? heap + 1 : heap - (heap > 0));
  else if (c >= 'a' && c < 'a' + position (self)->n_heaps)
    go_to_heap (self, c - 'a');
  else if (keyval == GDK_KEY_Right || c == '+' || c == '=')
    grow (self);
  else if (keyval == GDK_KEY_Left || c == '-')
    shrink (self);
  else if (keyval == GDK_KEY_Insert || keyval == GDK_KEY_Delete)
    (keyval == GDK_KEY_Insert ? append_heap : drop_heap) (self);
  else if (g_unichar_isdigit (c))
    {
      set_number (self, heap, typed);
      self->typed = typed <= NIM_BOARD_MAX_STONES ? typed : 0;
    }
  else
    return FALSE;
  return TRUE;
}

static void
view_toggled (NimBoardEditor *self)
{
  nim_board_editor_set_view (self, adw_toggle_group_get_active (self->views));
}

void
nim_board_editor_set_view (NimBoardEditor *self, NimView view)
{
  self->view = view;
  refresh (self);
}

void
nim_board_editor_set_up (NimBoardEditor *self, const NimBoardEditorSetup *setup)
{
  self->setup = *setup;
  gtk_widget_set_visible (self->menu, !setup->projected);
  refresh (self);
}

void
nim_board_editor_set_position (NimBoardEditor *self, const NimPosition *position)
{
  self->typed = 0;
  nim_position_draft_set_position (self->draft, position);
}

const NimPosition *
nim_board_editor_get_position (NimBoardEditor *self)
{
  return position (self);
}

void
nim_board_editor_add_button (NimBoardEditor *self, GtkWidget *button)
{
  gtk_box_append (self->bar, button);
}

void
nim_board_editor_read_out (NimBoardEditor *self)
{
  g_autofree char *board = nim_scene_describe (nim_board_get_scene (self->board));
  g_autofree char *text = g_strjoin ("\n", board, gtk_label_get_text (self->rules), NULL);

  nim_widget_announce (self, text);
}

static gboolean
nim_board_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_BOARD_EDITOR (widget)->board));
}

static void
nim_board_editor_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_BOARD_EDITOR);
  g_clear_object (&NIM_BOARD_EDITOR (object)->draft);
  G_OBJECT_CLASS (nim_board_editor_parent_class)->dispose (object);
}

static void
nim_board_editor_class_init (NimBoardEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_board_editor_dispose;
  widget_class->grab_focus = nim_board_editor_grab_focus;
  edited_signal = nim_signal_new (klass, "edited", G_TYPE_POINTER);

  g_type_ensure (NIM_TYPE_BOARD);
  gtk_widget_class_set_css_name (widget_class, "boardpane");
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/board/board-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, header);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, title);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, rules);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, views);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, board);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, bar);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, status);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, add_heap);
  gtk_widget_class_bind_template_child (widget_class, NimBoardEditor, remove_heap);
  gtk_widget_class_bind_template_callback (widget_class, board_clicked);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, grow);
  gtk_widget_class_bind_template_callback (widget_class, shrink);
  gtk_widget_class_bind_template_callback (widget_class, append_heap);
  gtk_widget_class_bind_template_callback (widget_class, drop_heap);
  gtk_widget_class_bind_template_callback (widget_class, view_toggled);
}

static void
nim_board_editor_init (NimBoardEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->menu = nim_board_menu_button_new ();
  gtk_box_append (GTK_BOX (self->header), self->menu);
  nim_board_set_inviting (self->board, TRUE);
  self->draft = nim_position_draft_new ();
  nim_position_draft_set_exploring (self->draft);
  nim_connect (self->draft, "notify::position", refresh, self);
}
