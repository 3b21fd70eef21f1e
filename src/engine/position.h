/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "game.h"

/* For games: a position for two under the normal ending. Takes @rules, a GLib atomic box. */
NimPosition *nim_position_new (const NimGame *game, gpointer rules, const NimCount *heaps,
                               guint n_heaps);

/* For games: what follows @position by one move. Takes @rules; NULL keeps those that it has. */
NimPosition *nim_position_follow (const NimPosition *position, gpointer rules,
                                  const NimCount *heaps, guint n_heaps);

/* The start of a game with the same rules, on other heaps: these, or the nearest that the game can
 * have. */
NimPosition *nim_position_with_heaps (const NimPosition *model, const NimCount *heaps,
                                      guint n_heaps);
NimPosition *nim_position_with_heap (const NimPosition *model, guint heap, NimCount size);
gboolean nim_position_has_heaps (const NimPosition *position, const NimCount *heaps, guint n_heaps);

/* The same on as many @heaps, none larger than before. It is solved if @position is. */
NimPosition *nim_position_shrink (const NimPosition *position, const NimCount *heaps);

/* A game like @model on as many @heaps. With @dice, its limits may be lower. */
NimPosition *nim_position_redraw (const NimPosition *model, const NimCount *heaps, GRand *dice);

NimPart nim_part_at (const NimPosition *position, guint heap);

/* A copy of the part whose heaps have the letters that they have in the sum. */
NimPosition *nim_part_name (NimPart part);

/* Words and pictures name a heap by this. */
NimHeapName nim_name_heap (const NimPosition *position, guint heap);

NimPosition *nim_position_ref (const NimPosition *position);
void nim_position_unref (NimPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPosition, nim_position_unref)

/* Makes *@slot hold a reference to @position, which may be NULL. */
void nim_position_set (NimPosition **slot, const NimPosition *position);

/* A search's table, or NULL. Setting it takes @solution, an atomic box; the first one stays. */
gpointer nim_position_get_solution (const NimPosition *position);
void nim_position_set_solution (const NimPosition *position, gpointer solution);

gboolean nim_position_equal (const NimPosition *a, const NimPosition *b);

/* Whether they differ in nothing but the sizes of their heaps. */
gboolean nim_position_same_game (const NimPosition *a, const NimPosition *b);

/* Equal for those positions of one game that differ only in the order of their heaps. */
GBytes *nim_position_key (const NimPosition *position);

NimTraits nim_traits (const NimPosition *position);
NimCount nim_position_largest_heap (const NimPosition *position);
NimCount nim_position_total (const NimPosition *position);

/* Of the heaps that have stones; 0 when none has. */
NimCount nim_position_smallest_heap (const NimPosition *position);

/* Turns a heap's size into the number that people give for it, and that number back again. */
NimCount nim_heap_number (const NimPosition *position, NimCount size);

/* TRUE when the mover has no legal move, though stones may remain. */
gboolean nim_position_is_over (const NimPosition *position);

gboolean nim_position_check_fits_board (const NimPosition *position, GError **error);

void nim_position_spell (const NimPosition *position, NimSpelling *spelling);

/* The number that the notation gives to @word, or 0. */
NimCount nim_position_setting (const NimPosition *position, const char *word);

/* The canonical spelling, which parses back to an equal position. */
char *nim_position_to_text (const NimPosition *position);

/* The same, to stand inside a sentence in any language. */
char *nim_position_to_quote (const NimPosition *position);

/* The heaps alone, with @separator between them. */
char *nim_position_heaps_to_text (const NimPosition *position, const char *separator);
