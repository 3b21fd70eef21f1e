/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "explore-page.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "host.h"
#include "invent-panel.h"
#include "invention.h"
#include "list-panel.h"
#include "list-saving.h"
#include "map-view.h"
#include "notation.h"
#include "play/position-editor.h"
#include "plot-view.h"
#include "rule-panel.h"
#include "saving.h"
#include "screen.h"
#include "split.h"
#include "verdict-card.h"
#include "widgets.h"
#include "words.h"

#define MOST_UNDOS 200

/* In the order of their toggles. */
typedef enum
{
  TOOL_BOARD,
  TOOL_MAP,
  TOOL_RULE,
  TOOL_LIST,
  TOOL_INVENT,
} Tool;

struct _NimExplorePage
{
  AdwBin parent_instance;

  NimPosition *position;
  GPtrArray *earlier;
  gboolean filling;

  AdwToggleGroup *tools;
  GtkLabel *advice;
  GtkWidget *map_controls;
  AdwSpinRow *side;
  AdwSpinRow *per_row;
  GtkWidget *third_row;
  GtkAdjustment *third;
  NimRulePanel *rule;
  NimListPanel *list;
  NimInventPanel *invent;
  NimPositionEditor *editor;
  NimVerdictCard *verdict;
  GtkToggleButton *answers;
  GtkWidget *play;
  GtkLabel *note;
  GtkWidget *map_box;
  GtkLabel *map_rules;
  NimMapView *map;
  NimPlotView *plot;
  NimBoardEditor *board_editor;
};

static void implement_place (NimPlaceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimExplorePage, nim_explore_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_PLACE, implement_place))

static Tool
current_tool (NimExplorePage *self)
{
  return adw_toggle_group_get_active (self->tools);
}

NimListDraft *
nim_explore_page_get_draft (NimExplorePage *self)
{
  return nim_list_panel_get_draft (self->list);
}

static gboolean
shows_list (NimExplorePage *self)
{
  return current_tool (self) == TOOL_LIST
         && nim_list_draft_get_entry (nim_explore_page_get_draft (self));
}

/* A note is about its own position, and goes when the board is changed. */
static void
show_note (NimExplorePage *self)
{
  const NimListEntry *entry = nim_list_draft_get_entry (nim_explore_page_get_draft (self));
  gboolean applies =
      shows_list (self) && entry->note && nim_position_equal (entry->position, self->position);

  gtk_label_set_text (self->note, applies ? entry->note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), applies);
}

static const char *
choose_advice (const NimPosition *position, gboolean maps)
{
  if (maps && position->n_heaps > 1)
    return _ ("Each tile is a position. Click one to put it on the board.");
  return _ (maps ? position->game->screen->captions.tiles : position->game->screen->captions.board);
}

static void
refresh (NimExplorePage *self)
{
  if (!self->position)
    return;

  Tool tool = current_tool (self);
  gboolean maps = tool == TOOL_MAP || tool == TOOL_RULE;
  gboolean charts = maps || tool == TOOL_INVENT;
  gboolean answers = gtk_toggle_button_get_active (self->answers) && !charts;

  gtk_widget_set_visible (self->map_controls, maps);
  gtk_widget_set_visible (GTK_WIDGET (self->per_row), self->position->n_heaps == 1);
  gtk_widget_set_visible (self->third_row, self->position->n_heaps > 2);
  gtk_widget_set_visible (GTK_WIDGET (self->side), !self->position->game->is_track);
  gtk_widget_set_visible (GTK_WIDGET (self->rule), tool == TOOL_RULE);
  gtk_widget_set_visible (GTK_WIDGET (self->list), tool == TOOL_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), answers);
  gtk_widget_set_visible (GTK_WIDGET (self->invent), tool == TOOL_INVENT);
  gtk_widget_set_visible (GTK_WIDGET (self->answers), !charts);
  gtk_widget_set_visible (self->map_box, charts);
  gtk_widget_set_visible (GTK_WIDGET (self->map), maps);
  gtk_widget_set_visible (GTK_WIDGET (self->plot), tool == TOOL_INVENT);
  /* A count's map is its board. */
  gtk_widget_set_visible (GTK_WIDGET (self->board_editor),
                          !maps || !self->position->game->is_track);
  gtk_widget_set_vexpand (GTK_WIDGET (self->board_editor), !charts);
  gtk_widget_set_visible (GTK_WIDGET (self->advice), tool == TOOL_BOARD || tool == TOOL_MAP);
  gtk_label_set_text (self->advice, choose_advice (self->position, maps));
  gtk_widget_set_sensitive (self->play, !nim_position_is_over (self->position));

  nim_map_view_set_conjecture (
      self->map, tool == TOOL_RULE ? nim_rule_panel_get_conjecture (self->rule) : NULL);
  nim_map_view_set_shape (self->map, (guint) adw_spin_row_get_value (self->side),
                          (guint) adw_spin_row_get_value (self->per_row));
  nim_board_editor_set_up (
      self->board_editor,
      &(NimBoardEditorSetup){ _ ("What If?"), .aids = answers, .compact = charts });
  show_note (self);
  nim_place_changed (self);
}

static void
show_position (NimExplorePage *self, const NimPosition *position, gpointer source)
{
  g_autofree char *rules = nim_position_describe_rules (position);

  /* Another game is first seen on its own board. */
  if (position->game->keyword && !position->game->is_track
      && position->game != self->position->game)
    nim_board_editor_set_view (self->board_editor, NIM_VIEW_STONES);
  nim_position_set (&self->position, position);
  self->filling = TRUE;
  if (source != self->editor)
    nim_position_editor_set_position (self->editor, position);
  if (position->n_heaps > 2 && source != self->third)
    {
      gtk_adjustment_set_upper (
          self->third, MAX (adw_spin_row_get_value (self->side) - 1, (double) position->heaps[2]));
      gtk_adjustment_set_value (self->third, (double) position->heaps[2]);
    }
  self->filling = FALSE;

  if (source != self->board_editor)
    nim_board_editor_set_position (self->board_editor, position);
  if (source == self->verdict && nim_widget_holds_focus (self->verdict))
    gtk_widget_grab_focus (GTK_WIDGET (self->board_editor));
  gtk_label_set_text (self->map_rules, rules);
  nim_list_panel_set_board (self->list, position);
  nim_verdict_card_set_position (self->verdict, position);
  /* First, so that the map is never left with a conjecture about other heaps. */
  nim_rule_panel_set_game (self->rule, position);
  nim_map_view_set_position (self->map, position);
  nim_invent_panel_set_position (self->invent, position);
  nim_plot_view_set_game (self->plot, position);
  refresh (self);
}

static void
edited (NimExplorePage *self, const NimPosition *position, gpointer source)
{
  if (self->filling || !self->position || nim_position_equal (position, self->position))
    return;

  /* Where it can, the board shares the position, and so what a search finds out about it. */
  g_autoptr (NimPosition) fresh = position->ply == 0
                                      ? nim_position_ref (position)
                                      : nim_position_shrink (position, position->heaps);
  if (self->earlier->len == MOST_UNDOS)
    g_ptr_array_remove_index (self->earlier, 0);
  g_ptr_array_add (self->earlier, nim_position_ref (self->position));
  show_position (self, fresh, source);
}

void
nim_explore_page_set_position (NimExplorePage *self, const NimPosition *position)
{
  edited (self, position, NULL);
}

static void
tool_changed (NimExplorePage *self)
{
  g_autoptr (NimPosition) invention = nim_invention_start ();

  if (self->position && current_tool (self) == TOOL_INVENT
      && !nim_invention_has_plot (self->position))
    edited (self, invention, NULL);
  refresh (self);
}

static void
editor_changed (NimExplorePage *self)
{
  if (nim_position_editor_get_position (self->editor))
    edited (self, nim_position_editor_get_position (self->editor), self->editor);
}

static void
third_changed (NimExplorePage *self)
{
  NimCount heaps[NIM_BOARD_MAX_HEAPS] = { 0 };

  if (!self->position || self->position->n_heaps < 3)
    return;

  memcpy (heaps, self->position->heaps, self->position->n_heaps * sizeof *heaps);
  heaps[2] = (NimCount) gtk_adjustment_get_value (self->third);

  g_autoptr (NimPosition) position =
      nim_position_with_heaps (self->position, heaps, self->position->n_heaps);
  if (nim_position_check_fits_board (position, NULL))
    edited (self, position, self->third);
}

static void
side_changed (NimExplorePage *self)
{
  if (self->position)
    show_position (self, self->position, self->editor);
}

static void
play_clicked (NimExplorePage *self)
{
  nim_host_open (nim_host_of (self),
                 &(NimOffer){ NIM_OFFER_GAME, self->position, NIM_SEATS_YOU_FIRST });
}

/* The learner takes the side that their rule says will win. */
static void
play_counterexample (NimExplorePage *self, const NimPosition *position)
{
  NimSeats seats = nim_mover_wins (position) ? NIM_SEATS_COMPUTER_FIRST : NIM_SEATS_YOU_FIRST;

  nim_host_open (nim_host_of (self), &(NimOffer){ NIM_OFFER_GAME, position, seats });
  nim_widget_toast (self, _ ("Your rule says that you win this game"), "win.previous-game");
}

static void
save_image (NimExplorePage *self)
{
  g_autoptr (NimImage) image = nim_map_view_to_image (self->map);
  g_autoptr (GtkFileDialog) chooser =
      nim_save_dialog_new (_ ("Save Map as PNG, SVG or PDF"), _ ("Map"), ".png");

  if (image)
    nim_save_image_as (GTK_WIDGET (self), chooser, image, NIM_IMAGE_PNG, NULL, NULL);
}

static void
take_list (GtkWidget *page, gpointer draft)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (page);
  const NimList *list = nim_list_draft_get_list (draft);
  g_autofree char *faults = nim_faults_describe (list->faults);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u Line Was Left Out", "%u Lines Were Left Out", list->n_faults), list->n_faults);

  nim_host_show (self);
  nim_list_panel_set_draft (self->list, draft);
  adw_toggle_group_set_active (self->tools, TOOL_LIST);
  /* A list that has just been opened is a set of questions. */
  if (shows_list (self))
    {
      gtk_toggle_button_set_active (self->answers, FALSE);
      nim_board_editor_set_view (self->board_editor, NIM_VIEW_STONES);
    }
  nim_host_settle (nim_host_of (self));
  if (list->n_faults > 0)
    nim_alert (self, heading, faults);
}

static void
take_offer (NimPlace *place, const NimOffer *offer)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (place);
  g_autoptr (NimListDraft) draft =
      offer->list ? nim_list_draft_new (offer->list, offer->file) : NULL;

  if (draft)
    nim_list_give_up (GTK_WIDGET (self), nim_explore_page_get_draft (self), take_list, draft);
  else
    edited (self, offer->position, NULL);
}

static gboolean
ask_to_close (NimPlace *place, NimProceed proceed)
{
  NimListDraft *draft = nim_explore_page_get_draft (NIM_EXPLORE_PAGE (place));

  if (nim_list_draft_is_saved (draft))
    return FALSE;
  nim_list_give_up (GTK_WIDGET (place), draft, proceed, NULL);
  return TRUE;
}

static NimScreen
get_screen (NimPlace *place)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (place);
  const NimList *list = nim_list_draft_get_list (nim_explore_page_get_draft (self));

  return (NimScreen){
    .editor = self->board_editor,
    .list = shows_list (self) ? list : NULL,
    .index = nim_list_draft_get_index (nim_explore_page_get_draft (self)),
    .kept_list = list,
    .can[NIM_COMMAND_UNDO] = self->earlier->len > 0,
    .can[NIM_COMMAND_FORWARD] = shows_list (self),
    .can[NIM_COMMAND_BACK] = shows_list (self),
  };
}

static void
undo (NimExplorePage *self)
{
  g_autoptr (NimPosition) position =
      g_ptr_array_steal_index (self->earlier, self->earlier->len - 1);

  show_position (self, position, NULL);
  nim_board_editor_read_out (self->board_editor);
}

static void
run_command (NimPlace *place, NimCommand command)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (place);
  guint index = nim_list_draft_get_index (nim_explore_page_get_draft (self));

  if (command == NIM_COMMAND_UNDO)
    undo (self);
  else
    nim_list_draft_select (nim_explore_page_get_draft (self),
                           command == NIM_COMMAND_BACK ? index - 1 : index + 1);
}

static void
implement_place (NimPlaceInterface *iface)
{
  iface->get_screen = get_screen;
  iface->run = run_command;
  iface->open = take_offer;
  iface->ask_to_close = ask_to_close;
}

static gboolean
nim_explore_page_grab_focus (GtkWidget *widget)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (widget);
  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->map))
                                    ? GTK_WIDGET (self->map)
                                    : GTK_WIDGET (self->board_editor));
}

static void
nim_explore_page_dispose (GObject *object)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (object);

  nim_position_set (&self->position, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_EXPLORE_PAGE);
  g_clear_pointer (&self->earlier, g_ptr_array_unref);
  G_OBJECT_CLASS (nim_explore_page_parent_class)->dispose (object);
}

static void
nim_explore_page_class_init (NimExplorePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_explore_page_dispose;
  widget_class->grab_focus = nim_explore_page_grab_focus;

  g_type_ensure (NIM_TYPE_BOARD_EDITOR);
  g_type_ensure (NIM_TYPE_INVENT_PANEL);
  g_type_ensure (NIM_TYPE_LIST_PANEL);
  g_type_ensure (NIM_TYPE_PLOT_VIEW);
  g_type_ensure (NIM_TYPE_MAP_VIEW);
  g_type_ensure (NIM_TYPE_POSITION_EDITOR);
  g_type_ensure (NIM_TYPE_RULE_PANEL);
  g_type_ensure (NIM_TYPE_SPLIT);
  g_type_ensure (NIM_TYPE_VERDICT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/explore/explore-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, tools);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, advice);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, map_controls);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, side);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, per_row);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, third_row);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, third);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, rule);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, list);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, invent);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, plot);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, editor);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, verdict);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, answers);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, play);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, note);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, map_box);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, map_rules);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, map);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, board_editor);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, tool_changed);
  gtk_widget_class_bind_template_callback (widget_class, edited);
  gtk_widget_class_bind_template_callback (widget_class, editor_changed);
  gtk_widget_class_bind_template_callback (widget_class, third_changed);
  gtk_widget_class_bind_template_callback (widget_class, side_changed);
  gtk_widget_class_bind_template_callback (widget_class, play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, play_counterexample);
  gtk_widget_class_bind_template_callback (widget_class, save_image);
}

static void
nim_explore_page_init (NimExplorePage *self)
{
  g_autoptr (NimPosition) classic = nim_position_from_heaps ((NimCount[]){ 3, 4, 5 }, 3);

  self->earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  nim_position_editor_set_exploring (self->editor);
  nim_board_editor_set_view (self->board_editor, NIM_VIEW_GROUPS);
  show_position (self, classic, NULL);
}
