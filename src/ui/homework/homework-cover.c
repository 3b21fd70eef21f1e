/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "homework-cover.h"

#include <glib/gi18n.h>

#include "cards/thumbnail-view.h"
#include "signals.h"
#include "speech.h"
#include "widgets.h"

#define AVATAR_SIZE 32

struct _NimHomeworkCover
{
  AdwBin parent_instance;

  NimKept *kept;

  NimThumbnailView *picture;
  GtkLabel *title;
  GtkLabel *note;
  GtkListBox *pupils;
  GtkWidget *name;
  GtkLabel *refusal;
};

G_DEFINE_FINAL_TYPE (NimHomeworkCover, nim_homework_cover, ADW_TYPE_BIN)

static void
show_refusal (NimHomeworkCover *self, const char *text)
{
  gtk_label_set_text (self->refusal, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), text != NULL);
}

static void
clear_refusal (NimHomeworkCover *self)
{
  show_refusal (self, NULL);
}

static void
start (NimHomeworkCover *self)
{
  g_autoptr (GError) error = NULL;
  NimWork *work =
      nim_kept_start (self->kept, gtk_editable_get_text (GTK_EDITABLE (self->name)), &error);

  if (work)
    {
      g_signal_emit_by_name (self, "chosen", work);
      return;
    }
  show_refusal (self, error->message);
  nim_widget_announce (self, error->message);
  gtk_widget_grab_focus (self->name);
}

static void
pupil_picked (NimHomeworkCover *self, GObject *row)
{
  g_signal_emit_by_name (self, "chosen", g_object_get_data (row, "work"));
}

static GtkWidget *
make_row (NimHomeworkCover *self, NimWork *work)
{
  g_autofree char *name = nim_learner_dup_name (nim_work_get_pupil (work));
  /* Translators: %s is a pupil's name. */
  g_autofree char *title = g_strdup_printf (_ ("Continue as %s"), name);
  g_autofree char *standing = nim_work_describe (work, NULL);
  AdwActionRow *row = nim_link_row_new (title, standing, NULL, NULL);

  adw_action_row_add_prefix (row, adw_avatar_new (AVATAR_SIZE, name, TRUE));
  g_object_set_data (G_OBJECT (row), "work", work);
  nim_connect (row, "activated", pupil_picked, self);
  return GTK_WIDGET (row);
}

void
nim_homework_cover_show (NimHomeworkCover *self, NimKept *kept, const char *likely_name)
{
  g_autoptr (NimKept) old G_GNUC_UNUSED = self->kept;
  const NimHomework *homework = kept->homework;

  self->kept = nim_kept_ref (kept);
  nim_thumbnail_view_show_sketch (self->picture, nim_homework_item (homework, 0)->sketch);
  gtk_label_set_text (self->title, homework->title);
  gtk_label_set_text (self->note, homework->note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), *homework->note != '\0');
  gtk_list_box_remove_all (self->pupils);
  for (guint i = 0; i < kept->works->len; i++)
    gtk_list_box_append (self->pupils, make_row (self, kept->works->pdata[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->pupils), kept->works->len > 0);
  gtk_editable_set_text (GTK_EDITABLE (self->name),
                         nim_kept_find (kept, likely_name) ? "" : likely_name);
  show_refusal (self, kept->trouble);
}

static gboolean
nim_homework_cover_grab_focus (GtkWidget *widget)
{
  return nim_widget_focus_in_place (NIM_HOMEWORK_COVER (widget)->name);
}

static void
announce (NimHomeworkCover *self)
{
  g_autofree char *text =
      g_strjoin ("\n", gtk_label_get_text (self->title), gtk_label_get_text (self->note), NULL);

  nim_widget_announce (self, text);
}

static void
nim_homework_cover_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_HOMEWORK_COVER);
  g_clear_pointer (&NIM_HOMEWORK_COVER (object)->kept, nim_kept_unref);
  G_OBJECT_CLASS (nim_homework_cover_parent_class)->dispose (object);
}

static void
nim_homework_cover_class_init (NimHomeworkCoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_homework_cover_dispose;
  widget_class->grab_focus = nim_homework_cover_grab_focus;
  nim_signal_new (klass, "chosen", NIM_TYPE_WORK);

  g_type_ensure (NIM_TYPE_THUMBNAIL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nimsum/homework/homework-cover.ui");
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkCover, picture);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkCover, title);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkCover, note);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkCover, pupils);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkCover, name);
  gtk_widget_class_bind_template_child (widget_class, NimHomeworkCover, refusal);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, clear_refusal);
}

static void
nim_homework_cover_init (NimHomeworkCover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (announce), NULL);
}
