/* A presentation under way: where it stands in its chapters, and any play that has turned aside
 * from them. It has a coach and a match of its own, and knows nothing of anyone's progress.
 *
 * Signals:
 *   changed    anything below has changed
 *   clearing   another board is about to be set up
 */
#pragma once

#include "chapters.h"
#include "coach.h"

#define NIM_TYPE_SHOW (nim_show_get_type ())
G_DECLARE_FINAL_TYPE (NimShow, nim_show, NIM, SHOW, GObject)

/* Takes @chapters. */
NimShow *nim_show_new (GArray *chapters, guint first, guint32 seed);

/* A contest that takes up a game where it stands. */
NimShow *nim_show_new_game (const NimHistory *history, NimSeats seats);

NimCoach *nim_show_get_coach (NimShow *self);

/* How the board is to be set up. Its text and moves may be behind the match's. */
const NimSlide *nim_show_get_slide (NimShow *self);
char *nim_show_dup_title (NimShow *self);
char *nim_show_dup_place (NimShow *self); /* "2/6" */
const char *nim_show_get_markup (NimShow *self);
gboolean nim_show_is_working (NimShow *self);

/* Reveal and take back one thing. Presses that come while it works are kept. */
void nim_show_forward (NimShow *self);
void nim_show_back (NimShow *self);

/* To the start of the next chapter, or from the last to its end. */
gboolean nim_show_can_skip (NimShow *self);
void nim_show_skip (NimShow *self);

/* These three turn aside. @move is legal, and @names is as for a contest. */
void nim_show_play (NimShow *self, NimMove move);
void nim_show_what_if (NimShow *self, const NimPosition *position);
void nim_show_start_contest (NimShow *self, const NimPosition *position, NimSeats seats,
                             const char *const *names);

gboolean nim_show_can_return (NimShow *self);
void nim_show_return (NimShow *self);
