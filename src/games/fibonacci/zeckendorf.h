/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A heap's groups: the Fibonacci numbers, no two of them neighbours, that add up to it. There is
 * just one such way (Zeckendorf, 1972), and taking the largest that fits each time finds it. */
#pragma once

#include "basics.h"

/* The largest of 1, 2, 3, 5, 8… that is at most @count; 0 for 0. */
NimCount nim_fibonacci_floor (NimCount count);

/* 0 for an empty heap. */
NimCount nim_fibonacci_smallest_group (NimCount heap);

guint nim_fibonacci_count_groups (NimCount heap);

/* "13 + 5 + 2" */
char *nim_fibonacci_phrase_groups (NimCount heap);
