/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grundy.h"

#include <glib/gi18n.h>

static const NimWord words[] = { { "grundy", NIM_FORM_FLAG }, { NULL } };

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  return nim_rows_new (&nim_game_grundy, &(NimSplitRule){ { NIM_LEAVES_TWO_ROWS } }, spelling);
}

static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  nim_spelling_add (spelling, words, TRUE);
}

static char *
find_fault (const NimPosition *position, NimMove move)
{
  NimAction action = move.actions[0];
  NimCount size = position->heaps[action.heap];

  if (nim_rows_allow (position, action))
    return NULL;
  if (action.take > 0 || action.add > 0 || action.at == 0)
    return g_strdup (_ ("Choose where to split a row."));
  if (size > 0 && !nim_rule_has_move (nim_rows_rule (position), size))
    return g_strdup_printf (_ ("Row %s cannot be split into two different sizes."),
                            nim_name_heap (position, action.heap).text);
  if (2 * action.at == size)
    return g_strdup (_ ("The two parts must be different sizes."));
  return nim_stone_rows_find_overrun (position, action);
}

const NimGame nim_game_grundy = {
  .keyword = "grundy",
  .words = words,
  .read = read_spelling,
  .spell = spell,
  .check_fits_board = nim_stone_rows_check_fit,
  .find_fault = find_fault,
  .phrases = &nim_grundy_words,
  .screen = &nim_grundy_screen,
  NIM_ROWS_GAME,
};
