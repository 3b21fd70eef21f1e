#pragma once

#include "position.h"

/* Runs the application, on @position if there is one, and returns its exit status. */
int nim_launch (const NimPosition *position);
