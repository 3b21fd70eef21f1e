/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Tells a screen reader, if @widget is on screen, once the focus has settled. */
void nim_widget_announce (gpointer widget, const char *text);
