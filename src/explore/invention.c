/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "invention.h"

#include "notation.h"
#include "words.h"

/* A digit adds 1 if nothing may be left of the row, 2 for one row and 4 for two. */
static const NimCount digits[] = {
  [NIM_SPLITS_NEVER] = 3, [NIM_SPLITS_MAY] = 7, [NIM_SPLITS_MUST] = 4
};

NimPosition *
nim_invention_start (void)
{
  return nim_position_parse ("12 octal=0.34", NULL);
}

gboolean
nim_invention_has_plot (const NimPosition *position)
{
  NimTraits traits = nim_traits (position);

  return position->game->phrases->describe_period && traits.has_value && traits.values_differ;
}

NimTaking
nim_invention_get (const NimPosition *position, guint amount)
{
  NimSpelling spelling;
  NimTaking taking = { 0 };

  nim_position_spell (position, &spelling);

  const NimSetting *code = nim_spelling_find (&spelling, "octal");
  NimCount digit = code && amount <= code->n_values ? code->values[amount - 1] : 0;

  taking.allowed = digit > 0;
  while (taking.allowed && taking.splitting < NIM_SPLITS_OTHERWISE
         && digits[taking.splitting] != digit)
    taking.splitting++;
  return taking;
}

NimPosition *
nim_invention_set (const NimPosition *position, guint amount, NimTaking taking)
{
  g_autoptr (NimPosition) fresh = nim_invention_start ();
  NimSpelling spelling;

  nim_position_spell (position, &spelling);
  if (!nim_spelling_find (&spelling, "octal"))
    {
      nim_position_spell (fresh, &spelling);
      spelling.settings[0].n_values = 0;
    }

  NimSetting *code = &spelling.settings[0];
  while (code->n_values < amount)
    code->values[code->n_values++] = 0;
  code->values[amount - 1] = taking.allowed ? digits[MIN (taking.splitting, NIM_SPLITS_MUST)] : 0;

  g_autofree char *text = nim_spelling_to_text (&spelling);
  return nim_position_parse (text, NULL);
}
