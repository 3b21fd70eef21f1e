#include "widgets.h"

#define REVEAL_MARGIN 12

typedef struct
{
  NimAfterLayout callback;
  gpointer data;
  guint n_ticks;
} Wait;

static gboolean
count_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Wait *wait = data;

  /* A frame's ticks come before its layout. */
  if (++wait->n_ticks < 2)
    return G_SOURCE_CONTINUE;
  wait->callback (widget, wait->data);
  return G_SOURCE_REMOVE;
}

void
nim_widget_after_layout (GtkWidget *widget, NimAfterLayout callback, gpointer data)
{
  Wait wait = { callback, data };
  gtk_widget_add_tick_callback (widget, count_tick, g_memdup2 (&wait, sizeof wait), g_free);
}

static void
scroll_to_span (GtkWidget *first, gpointer last)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (first, GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  double offset = gtk_adjustment_get_value (scroll);
  graphene_rect_t top;
  graphene_rect_t bottom;

  if (gtk_widget_get_mapped (first) && gtk_widget_compute_bounds (first, viewport, &top)
      && gtk_widget_compute_bounds (gtk_widget_get_mapped (last) ? last : first, viewport, &bottom))
    gtk_adjustment_clamp_page (scroll, offset + top.origin.y - REVEAL_MARGIN,
                               offset + bottom.origin.y + bottom.size.height + REVEAL_MARGIN);
}

void
nim_widget_reveal (GtkWidget *first, GtkWidget *last)
{
  nim_widget_after_layout (first, scroll_to_span, last);
}

void
nim_widget_announce (gpointer widget, const char *text)
{
  /* Through the window, because a screen reader listens only to widgets that it knows of. */
  if (gtk_widget_get_mapped (widget))
    gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (widget)), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
nim_widget_set_class (gpointer widget, const char *css_class, gboolean set)
{
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

void
nim_box_empty (GtkBox *box)
{
  GtkWidget *child = NULL;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))))
    gtk_box_remove (box, child);
}

void
nim_box_set_paragraphs (GtkBox *box, const char *const *paragraphs, gboolean markup)
{
  nim_box_empty (box);
  for (; *paragraphs; paragraphs++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "use-markup", markup, "label", *paragraphs, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
      gtk_widget_add_css_class (label, "prose");
      gtk_box_append (box, label);
    }
}

gboolean
nim_widget_holds_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return focus && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

double
nim_widget_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  if (pango_font_description_get_size_is_absolute (font))
    return size;
  return size * MAX (pango_cairo_context_get_resolution (context), 96) / 72;
}
