/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sum in words, which are mostly those of its parts. */

#include <glib/gi18n.h>

#include "explainer.h"
#include "sum.h"
#include "working-table.h"

char *
nim_sum_title_part (const NimPosition *part)
{
  const char *title = _ (part->game->phrases->title);
  NimSpelling spelling;

  nim_position_spell (part, &spelling);
  spelling.n_heaps = 0;
  for (guint i = 0; i < spelling.n_settings; i++)
    spelling.settings[i].implied |=
        spelling.settings[i].word->form == NIM_FORM_FLAG
        && g_strcmp0 (spelling.settings[i].word->text, part->game->keyword) == 0;

  g_autofree char *rules = nim_spelling_to_text (&spelling);
  /* Translators: the name of a game, and its rules as they are typed, such as max=3. */
  return *rules ? g_strdup_printf (C_ ("game", "%s (%s)"), title, rules) : g_strdup (title);
}

/* Translators: the name of one game in a sum, and then something about it. */
#define ABOUT_PART C_ ("game", "%s: %s")

static void
describe_rules (const NimPosition *sum, GString *text)
{
  nim_text_add_sentence (text, _ ("Move in any one of the games."));
  for (guint i = 0;
       i < nim_sum_count_parts (sum) && nim_sum_count_parts (sum) <= NIM_BOARD_MAX_PARTS; i++)
    {
      const NimPosition *part = nim_sum_part (sum, i).position;
      g_autofree char *title = nim_sum_title_part (part);
      g_autoptr (GString) rules = g_string_new (NULL);

      part->game->phrases->describe_rules (part, rules);

      g_autofree char *about = g_strdup_printf (ABOUT_PART, title, rules->str);
      if (!strstr (text->str, about))
        nim_text_add_sentence (text, "%s", about);
    }
}

static char *
name_heap (const NimPosition *sum, guint heap)
{
  NimPart part = nim_part_at (sum, heap);
  g_autoptr (NimPosition) named = nim_part_name (part);
  g_autofree char *name = nim_phrase_heap (named, heap - part.first);

  return g_strdup_printf (ABOUT_PART, _ (named->game->phrases->title), name);
}

/* A sentence that names no heap has to say which game it is about. */
static NimClaim
claim_move (const NimPosition *sum, NimMove move, NimWording wording)
{
  NimPart part = nim_part_at (sum, move.actions[0].heap);
  const NimWords *words = part.position->game->phrases;
  NimClaim claim = words->move (part.position, nim_move_shift (move, -(int) part.first), wording);
  gboolean is_placed = wording == NIM_WORDING_BUTTON;

  for (guint i = 0; i < claim.n_terms; i++)
    {
      claim.terms[i].move = nim_move_shift (claim.terms[i].move, (int) part.first);
      is_placed |= nim_move_exists (claim.terms[i].move);
    }
  if (is_placed)
    return claim;

  g_autofree char *letters =
      nim_phrase_piece (sum, (NimPiece){ part.first, part.position->n_heaps });
  g_autofree char *title = g_strdup_printf (C_ ("game", "%s (%s)"), _ (words->title), letters);
  g_autofree char *format = g_strdup_printf (ABOUT_PART, title, claim.sentence.format);

  claim.sentence.format = g_intern_string (format);
  return claim;
}

static char *
preview (const NimPosition *sum, NimMove move, gboolean groups)
{
  NimPart part = nim_part_at (sum, move.actions[0].heap);
  g_autoptr (NimPosition) named = nim_part_name (part);

  return nim_phrase_preview (named, nim_move_shift (move, -(int) part.first), FALSE);
}

static void
choose_explainer (NimTelling *telling)
{
  if (!telling->facts.position->misere
      && nim_telling_knows (telling, NIM_IDEA_PAIRS | NIM_IDEA_VALUES))
    telling->explainer = &nim_explainer_unmask;
}

static void
point (const NimTelling *telling)
{
  nim_telling_show (telling, nim_spotlight_on (NIM_HEAP_LIT, telling->facts.move));
  /* Translators: %s is a letter. */
  NIM_SAY (telling, "try-part", _ ("Try the game that %s is in."),
           NIM_HEAPS_OF (telling->facts.move));
}

static void
unmask (const NimTelling *telling)
{
  nim_telling_show_aids (telling, NIM_NO_MOVE);
  NIM_SAY (
      telling, "parts-act-as-heaps",
      _ ("Each game has a value: the smallest number that is not the value of anything a move in it leaves. The game plays like a Nim heap of that size."));
}

static void
turn_back (const NimTelling *telling)
{
  NIM_SAY (telling, "part-value-left", _ ("That move gives its game the value %llu."),
           { telling->facts.target });
}

static void
tabulate (GPtrArray *table, const NimPosition *sum)
{
  nim_working_add_pieces (table, sum, _ ("Game"));
}

const NimWords nim_sum_words = {
  .describe_rules = describe_rules,
  .name_heap = name_heap,
  .move = claim_move,
  .preview = preview,
  .choose_explainer = choose_explainer,
  .point = point,
  .unmask = unmask,
  .turn_back = turn_back,
  .tabulate = tabulate,
};
