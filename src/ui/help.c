#include "help.h"

#include <glib/gi18n.h>

#include "config.h"
#include "manual.h"

static gboolean follow_link (GtkLabel *label, const char *id, AdwNavigationView *view);

static GtkWidget *
make_label (const NimManualBlock *block, AdwNavigationView *view)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "use-markup", TRUE, "label", block->markup, "wrap", TRUE, "wrap-mode",
      PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "accessible-role",
      block->is_heading ? GTK_ACCESSIBLE_ROLE_HEADING : GTK_ACCESSIBLE_ROLE_LABEL, NULL);

  gtk_widget_add_css_class (label, block->is_heading ? "title-4" : "prose");
  g_signal_connect (label, "activate-link", G_CALLBACK (follow_link), view);
  return label;
}

static void
push_page (AdwNavigationView *view, const char *id)
{
  g_autoptr (NimManualPage) page = nim_manual_page_new (id);

  if (!page)
    return;

  GtkWidget *text = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", text, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);
  AdwToolbarView *frame = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", scroller, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  page->title, -1);
  gtk_widget_add_css_class (text, "panel-content");
  for (guint i = 0; i < page->blocks->len; i++)
    gtk_box_append (GTK_BOX (text),
                    make_label (&g_array_index (page->blocks, NimManualBlock, i), view));
  adw_toolbar_view_add_top_bar (frame, adw_header_bar_new ());
  adw_navigation_view_push (view, adw_navigation_page_new (GTK_WIDGET (frame), page->title));
}

static gboolean
follow_link (GtkLabel *label, const char *id, AdwNavigationView *view)
{
  push_page (view, id);
  return TRUE;
}

static void
show_dialog (GtkWindow *window)
{
  GtkWidget *view = adw_navigation_view_new ();

  push_page (ADW_NAVIGATION_VIEW (view), "index");
  adw_dialog_present (g_object_new (ADW_TYPE_DIALOG, "title", _ ("Help"), "child", view,
                                    "content-width", 620, "content-height", 640, NULL),
                      GTK_WIDGET (window));
}

static void
launched (GObject *viewer, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  if (!g_app_info_launch_uris_finish (G_APP_INFO (viewer), result, NULL)
      && gtk_widget_get_mapped (GTK_WIDGET (window)))
    show_dialog (window);
}

void
nim_show_help (GtkWindow *window)
{
  g_autoptr (GAppInfo) viewer = g_app_info_get_default_for_uri_scheme ("help");
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (window)));
  GList uris = { (gpointer) "help:" GETTEXT_PACKAGE };

  if (viewer)
    g_app_info_launch_uris_async (viewer, &uris, G_APP_LAUNCH_CONTEXT (context), NULL, launched,
                                  g_object_ref (window));
  else
    show_dialog (window);
}
