#include "widgets.h"

#define REVEAL_MARGIN 12

typedef struct
{
  GtkWidget *last;
  gboolean laid_out;
} Reveal;

static gboolean
reveal_after_layout (GtkWidget *first, GdkFrameClock *clock, gpointer data)
{
  Reveal *reveal = data;
  GtkWidget *viewport = gtk_widget_get_ancestor (first, GTK_TYPE_VIEWPORT);
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  graphene_rect_t top;
  graphene_rect_t bottom;

  /* A frame's ticks come before its layout. */
  if (!reveal->laid_out)
    {
      reveal->laid_out = TRUE;
      return G_SOURCE_CONTINUE;
    }

  if (gtk_widget_get_mapped (first) && gtk_widget_compute_bounds (first, content, &top)
      && gtk_widget_compute_bounds (gtk_widget_get_mapped (reveal->last) ? reveal->last : first,
                                    content, &bottom))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               (double) top.origin.y - REVEAL_MARGIN,
                               (double) (bottom.origin.y + bottom.size.height) + REVEAL_MARGIN);
  return G_SOURCE_REMOVE;
}

void
nim_widget_reveal (GtkWidget *first, GtkWidget *last)
{
  Reveal *reveal = g_new0 (Reveal, 1);

  reveal->last = last;
  gtk_widget_add_tick_callback (first, reveal_after_layout, reveal, g_free);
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
