/* Sets up a game for a class: against the computer, or between named teams. */
#pragma once

#include "play/new-game-dialog.h"

#define NIM_TYPE_CONTEST_DIALOG (nim_contest_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NimContestDialog, nim_contest_dialog, NIM, CONTEST_DIALOG, AdwDialog)

/* The seats' names, which end with NULL, last only as long as the call to @start. */
AdwDialog *nim_contest_dialog_new (const NimPosition *position, NimStartGame start,
                                   gpointer user_data);
