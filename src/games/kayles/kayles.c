/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kayles.h"

#include <glib/gi18n.h>

static const NimWord words[] = { { "kayles", NIM_FORM_FLAG }, { NULL } };

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  return nim_rows_new (&nim_game_kayles, &(NimSplitRule){ { 0, 7, 7 } }, spelling);
}

static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  nim_spelling_add (spelling, words, TRUE);
}

static gboolean
check_fits_board (const NimPosition *position, GError **error)
{
  return nim_rows_check_fit (position, N_ ("Too many pins for the board: %llu. The limit is %d."),
                             error);
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount size = position->heaps[action.heap];

  if (action.take < 1 || action.take > 2 || action.add > 0)
    return g_strdup (_ ("Knock down one pin, or two that are neighbours."));
  if (size == 0)
    return g_strdup_printf (_ ("Row %s has no pins."), nim_name_heap (position, action.heap).text);
  if (action.at + action.take > size)
    return g_strdup_printf (
        ngettext ("Row %s has only %llu pin.", "Row %s has only %llu pins.", size),
        nim_name_heap (position, action.heap).text, size);
  return NULL;
}

const NimGame nim_game_kayles = {
  .keyword = "kayles",
  .words = words,
  .read = read_spelling,
  .spell = spell,
  .check_fits_board = check_fits_board,
  .find_fault = find_fault,
  .phrases = &nim_kayles_words,
  .screen = &nim_kayles_screen,
  NIM_ROWS_GAME,
};
