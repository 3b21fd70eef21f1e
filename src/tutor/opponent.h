#pragma once

#include "move.h"

/* A perfect player's move, varied by @seed. The game must not be over. */
NimMove nim_opponent_choose (const NimPosition *position, guint32 seed);
