/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The colours of a picture: on the blue table, or in ink on a plain ground. */
#pragma once

#include "picture.h"

#define NIM_N_HUES 8

typedef struct
{
  double red, green, blue;
} NimColour;

typedef struct
{
  NimColour background, foreground, accent, leftover, key;
  gboolean is_table;
  gboolean high_contrast;
  gboolean on_paper; /* stones are pale, so that a pencil can cross them out */
  gboolean
      in_motion; /* on a screen, where coarser painting then costs far less and does not show */
  double screen_scale; /* pixels to the unit; 0 keeps every shape a vector */
} NimPalette;

/* Its background is that of .table in ui/board/table.css. */
NimPalette nim_palette_of_table (gboolean dark);

/* The text and accent colours come from the theme; the rest are chosen to go with them. */
NimPalette nim_palette_new (NimColour foreground, NimColour accent, gboolean dark,
                            gboolean high_contrast);

NimColour nim_palette_ink (const NimPalette *palette, NimInk ink, guint hue);
NimColour nim_palette_tray (const NimPalette *palette);

guint nim_hue_of_group (NimCount size);
guint nim_hue_of_seat (guint seat);

NimColour nim_colour_mix (NimColour from, NimColour to, double share);
