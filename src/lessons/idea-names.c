/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "idea-names.h"

#include <stddef.h>

const char *const nim_idea_names[] = { "groups",    "digits", "pairs",       "nim-sum",
                                       "rounds",    "misere", "copying",     "mirror",
                                       "strip",     "values", "key-numbers", "stages",
                                       "take-back", "teams",  "disguise",    "queen",
                                       "fibonacci", NULL };
