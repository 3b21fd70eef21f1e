/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "heap-row.h"

struct _NimHeapRow
{
  GtkWidget parent_instance;

  char *name;
  char *description;
  char *told_name;
  char *told_description;
  guint describing;
};

G_DEFINE_FINAL_TYPE (NimHeapRow, nim_heap_row, GTK_TYPE_WIDGET)

/* A screen reader speaks every update, changed or not. */
static void
tell (NimHeapRow *self)
{
  g_clear_handle_id (&self->describing, g_source_remove);
  if (g_set_str (&self->told_name, self->name))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->name, -1);
  if (g_set_str (&self->told_description, self->description))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    self->description, -1);
}

static gboolean
tell_late (gpointer data)
{
  NimHeapRow *self = data;

  self->describing = 0;
  tell (self);
  return G_SOURCE_REMOVE;
}

void
nim_heap_row_set_words (NimHeapRow *self, const char *name, const char *description,
                        gboolean hushed)
{
  gboolean is_heard = gtk_widget_has_focus (GTK_WIDGET (self));

  g_set_str (&self->name, name);
  g_set_str (&self->description, description);
  g_clear_handle_id (&self->describing, g_source_remove);
  if (is_heard && hushed)
    return;

  /* New groups are spoken after the announcement of what made them. */
  if (is_heard && g_strcmp0 (name, self->told_name) == 0)
    self->describing = g_idle_add_full (G_PRIORITY_LOW, tell_late, self, NULL);
  else
    tell (self);
}

static void
nim_heap_row_finalize (GObject *object)
{
  NimHeapRow *self = NIM_HEAP_ROW (object);

  g_clear_handle_id (&self->describing, g_source_remove);
  g_free (self->name);
  g_free (self->description);
  g_free (self->told_name);
  g_free (self->told_description);
  G_OBJECT_CLASS (nim_heap_row_parent_class)->finalize (object);
}

static void
nim_heap_row_class_init (NimHeapRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_heap_row_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "heap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
nim_heap_row_init (NimHeapRow *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (tell), NULL);
}
