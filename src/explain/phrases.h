/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small pieces of text that several layers share. */
#pragma once

#include "analysis.h"
#include "claim.h"

/* The groups in @value, as a sum: "4 + 2 + 1". */
char *nim_phrase_groups (NimCount value);

/* The binary digits of @value from the column of size @top down: "1 0 1". */
char *nim_phrase_digits (NimCount value, NimCount top);

/* Terms of a claim: the groups in a value; numbers, for nim_term_add(); the heaps of a move. */
#define NIM_GROUPS(value) ((NimTerm){ value, nim_write_groups })
#define NIM_EMPTY_LIST ((NimTerm){ .write = nim_write_list })
#define NIM_HEAPS_OF(changing) ((NimTerm){ .write = nim_write_heaps, .move = changing })
NimTermWriter nim_write_groups, nim_write_list, nim_write_heaps;

/* "C", or "C–E" for a piece of several heaps. */
char *nim_phrase_piece (const NimPosition *position, NimPiece piece);

/* Which groups have no partner; with @now, as the result of a move. */
NimClaim nim_claim_leftovers (NimCount nim_sum, gboolean now);

/* The nim-sum and what it adds up. */
NimClaim nim_claim_nim_sum (NimCount nim_sum);

/* "The player to move wins." */
const char *nim_phrase_verdict (NimVerdict verdict);

/* The same for a solved position, but at the start of a game for two it names the winner. */
const char *nim_phrase_winner (const NimPosition *position);

/* For an answer key: a sentence for each, up to @limit of them, then the aim where the misère
 * ending switches it. Empty when there is neither. @position is solved. */
char *nim_phrase_winning_moves (const NimPosition *position, guint limit);

/* Who wins a solved position, and the first few winning moves. */
char *nim_phrase_solution (const NimPosition *position);
