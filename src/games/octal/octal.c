/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "octal.h"

static const NimWord words[] = { { "octal", NIM_FORM_DIGITS, "octal=0.137", 0, 7 }, { NULL } };

static NimPosition *
read_spelling (const NimSpelling *spelling, GError **error)
{
  const NimSetting *code = nim_spelling_find (spelling, words->text);
  NimSplitRule rule = { 0 };

  for (guint i = 0; i < code->n_values; i++)
    rule.digits[i + 1] = (guint8) code->values[i];
  return nim_rows_new (&nim_game_octal, &rule, spelling);
}

/* Zeros at the end say nothing, and are left out. */
static void
spell (const NimPosition *position, NimSpelling *spelling)
{
  const NimSplitRule *rule = nim_rows_rule (position);
  NimSetting *code = nim_spelling_add (spelling, words, rule->digits[1]);

  for (guint take = 2; take <= nim_rule_most_taken (rule); take++)
    code->values[code->n_values++] = rule->digits[take];
}

const NimGame nim_game_octal = {
  .keyword = "octal",
  .words = words,
  .read = read_spelling,
  .spell = spell,
  .check_fits_board = nim_stone_rows_check_fit,
  .find_fault = nim_octal_find_fault,
  .phrases = &nim_octal_words,
  .screen = &nim_octal_screen,
  NIM_ROWS_GAME,
};
