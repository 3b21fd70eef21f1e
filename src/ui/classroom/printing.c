#include "printing.h"

#include <glib/gi18n.h>

#include "widgets.h"

typedef struct
{
  GtkWidget *parent;
  GBytes *pdf;
} Printing;

static void
end_printing (Printing *printing, const GError *error)
{
  if (error && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
      && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED)
      && gtk_widget_get_root (printing->parent))
    nim_alert (printing->parent, _ ("Not Printed"), error->message);
  g_object_unref (printing->parent);
  g_bytes_unref (printing->pdf);
  g_free (printing);
}

static void
sent (GObject *stream, GAsyncResult *result, gpointer printing)
{
  g_autoptr (GError) error = NULL;

  g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error);
  end_printing (printing, error);
}

static void
printer_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Printing *printing = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GOutputStream) printer =
      gtk_print_dialog_print_finish (GTK_PRINT_DIALOG (dialog), result, &error);
  g_autoptr (GInputStream) pdf = g_memory_input_stream_new_from_bytes (printing->pdf);

  if (printer)
    g_output_stream_splice_async (printer, pdf, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                  G_PRIORITY_DEFAULT, NULL, sent, printing);
  else
    end_printing (printing, error);
}

void
nim_print (GtkWidget *parent, const NimPrintout *printout)
{
  g_autoptr (GtkPrintDialog) dialog = gtk_print_dialog_new ();
  Printing printing = { g_object_ref (parent), g_bytes_ref (printout->pdf) };

  gtk_print_dialog_set_title (dialog, printout->title);
  gtk_print_dialog_print (dialog, GTK_WINDOW (gtk_widget_get_root (parent)), NULL, NULL,
                          printer_chosen, g_memdup2 (&printing, sizeof printing));
}
