/* A match's moves, newest first. Activating one asks the coach why it wins or loses. */
#pragma once

#include <adwaita.h>

#include "coach.h"

#define NIM_TYPE_MOVE_LIST (nim_move_list_get_type ())
G_DECLARE_FINAL_TYPE (NimMoveList, nim_move_list, NIM, MOVE_LIST, AdwBin)

void nim_move_list_set_coach (NimMoveList *self, NimCoach *coach);
