/* A show on the whole screen, for a class. */
#pragma once

#include <adwaita.h>

#include "show.h"

#define NIM_TYPE_PRESENTER (nim_presenter_get_type ())
G_DECLARE_FINAL_TYPE (NimPresenter, nim_presenter, NIM, PRESENTER, AdwWindow)

/* Takes @show, and opens on the monitor that @parent is on, in place of any other presenter. */
void nim_present (GtkWindow *parent, NimShow *show);
