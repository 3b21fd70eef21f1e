/* Sends a printout to a printer that the user chooses, and tells them of any failure. */
#pragma once

#include <adwaita.h>

#include "paper.h"

void nim_print (GtkWidget *parent, const NimPrintout *printout);
