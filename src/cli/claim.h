/* nimsum --claim */
#pragma once

#include "command-line.h"

NimExit nim_test_claim (const char *rule, const char *position, gboolean json);
