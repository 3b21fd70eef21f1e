/* A page or more of positions to work on, and then the answers. All of it may take seconds. */
#pragma once

#include "ideas.h"
#include "list.h"
#include "paper.h"

#define NIM_WORKSHEET_MAX_QUESTIONS 200
#define NIM_WORKSHEET_MAX_MOVES 500

/* Moves any position that the search cannot cover to the list's faults. Fails when none is left, or
 * too many. */
gboolean nim_worksheet_solve (NimList *list, GCancellable *cancellable, GError **error);

/* The working uses no more than @ideas. */
NimPrintout *nim_worksheet_new (const NimList *list, NimIdeas ideas, guint32 seed, gboolean has_key,
                                NimPaperSize size);

/* One that is short enough to copy from a page. */
guint32 nim_worksheet_pick_seed (void);
