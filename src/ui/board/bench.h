/* A board whose heaps are changed at will, not played.
 *
 * Signals:
 *   edited (position)   a const NimPosition * that fits the board is asked for
 */
#pragma once

#include <adwaita.h>

#include "scene.h"

typedef struct
{
  const char *title; /* static */
  gboolean aids;
  gboolean compact; /* the board alone, as plain stones */
  gboolean projected;
} NimBenchSetup;

#define NIM_TYPE_BENCH (nim_bench_get_type ())
G_DECLARE_FINAL_TYPE (NimBench, nim_bench, NIM, BENCH, GtkBox)

void nim_bench_set_up (NimBench *self, const NimBenchSetup *setup);
void nim_bench_set_position (NimBench *self, const NimPosition *position);
const NimPosition *nim_bench_get_position (NimBench *self);
void nim_bench_set_view (NimBench *self, NimView view);

/* Goes at the end of its buttons. */
void nim_bench_add_button (NimBench *self, GtkWidget *button);
void nim_bench_read_out (NimBench *self);
