/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "checker.h"

#include "games/oracle.h"
#include "notation.h"
#include "phrases.h"

const NimClaim *
said_before (const Subject *subject, const char *kind)
{
  for (const NimClaim *claim = subject->claim; claim > (NimClaim *) subject->beat->claims->data;)
    if (g_str_equal ((--claim)->kind, kind))
      return claim;
  return NULL;
}

bool
points_out_heaps (const Subject *subject, NimHeapEmphasis emphasis)
{
  return subject->beat->spotlight.emphasis == emphasis
         && subject->beat->spotlight.heaps == subject->heaps;
}

bool
lists (const NimTerm *list, const int *numbers, int count)
{
  for (int i = 0; i < count && i < (int) list->n_items; i++)
    if ((int) list->items[i] != numbers[i])
      return false;
  return (int) list->n_items == count;
}

static void
take_up (Subject *subject, const NimClaim *claim)
{
  subject->claim = claim;
  subject->heaps = 0;
  for (guint i = 0; i < G_N_ELEMENTS (claim->terms); i++)
    {
      const NimTerm *term = &claim->terms[i];

      subject->n[i] = (int) term->number;
      for (guint j = 0; term->write == nim_write_heaps && j < term->move.n_actions; j++)
        subject->heaps |= 1U << term->move.actions[j].heap;
    }
  subject->heap = MAX (g_bit_nth_lsf (subject->heaps, -1), 0);
}

static void
require (const Subject *subject, bool holds, const char *fault, const char *name)
{
  if (!holds)
    g_error ("%s “%s” about %s, in: %s", fault, name, nim_position_to_text (subject->claim->board),
             subject->beat->text->str);
}

static void
judge (Subject *subject, const char *name, bool asserted)
{
  subject->asked = name;

  Finding finding = judge_any_game (subject);
  if (finding == UNKNOWN_SENTENCE)
    finding = find_oracle (subject->claim->board->game)->judge (subject);
  if (finding == UNKNOWN_SENTENCE && !subject->claim->board->misere)
    finding = judge_unmasking (subject);
  require (subject, finding != UNKNOWN_SENTENCE, "Unchecked claim", name);
  require (subject, (finding == TRUE_SENTENCE) == asserted, "False claim", name);
}

static bool
asserts (const NimClaim *claim, const char *condition)
{
  for (guint i = 0; i < claim->sentence.n_conditions; i++)
    if (g_str_equal (claim->sentence.conditions[i].name, condition))
      return claim->sentence.conditions[i].holds;
  return false;
}

/* The board on show is the one before the previewed move. So words that go on to the board after
 * it, or come back, must say so, and a new paragraph there must be clear whose move it is. */
static bool
is_clear_about_its_board (const Subject *subject, bool moved, bool opens_paragraph)
{
  const NimClaim *claim = subject->claim;

  if (!claim->after_move)
    return nim_position_equal (claim->board, subject->beat->position) && !asserts (claim, "now")
           && moved == asserts (claim, "earlier");
  return subject->previewed != subject->beat->position
         && nim_position_equal (claim->board, subject->previewed)
         && (moved || asserts (claim, "now"))
         && (!opens_paragraph || g_str_equal (claim->kind, "turn-round")
             || said_before (subject, "turn-round"));
}

static void
check_beat (Subject *subject, NimPosition **advised)
{
  const NimBeat *beat = subject->beat;
  NimMove move = beat->spotlight.move;
  g_autoptr (NimPosition) previewed = nim_move_exists (move) ? nim_move_apply (beat->position, move)
                                                             : nim_position_ref (beat->position);
  const char *words = beat->text->str;
  bool moved = false;

  /* A beat with no words is there to show a move. */
  g_assert_true (*words || nim_move_exists (move));
  g_assert_nonnull (previewed);
  subject->previewed = previewed;
  for (guint i = 0; i < beat->claims->len; i++)
    {
      const NimClaim *claim = &g_array_index (beat->claims, NimClaim, i);
      const NimSentence *sentence = &claim->sentence;
      g_autofree char *written = nim_claim_write (*claim);

      take_up (subject, claim);
      require (subject, is_clear_about_its_board (subject, moved, *words == '\n'),
               "False claim of which board", claim->kind);
      judge (subject, claim->kind, true);
      if (nim_move_exists (claim->move))
        judge (subject, "its-wording", true);
      for (guint j = 0; j < sentence->n_conditions; j++)
        if (!g_str_equal (sentence->conditions[j].name, "now")
            && !g_str_equal (sentence->conditions[j].name, "earlier"))
          judge (subject, sentence->conditions[j].name, sentence->conditions[j].holds);

      words += strspn (words, " \n");
      require (subject, g_str_has_prefix (words, written), "Other words before", claim->kind);
      words += strlen (written);
      moved = claim->after_move;
      if (nim_move_exists (claim->move) && claim->wording == NIM_WORDING_ORDER)
        nim_position_set (advised, previewed);
      subject->advised = *advised;
    }
  g_assert_cmpstr (words, ==, "");
}

void
check_every_claim (const NimWalkthrough *walkthrough)
{
  g_autoptr (NimPosition) advised = NULL;
  Subject subject = { .start = nim_walkthrough_beat (walkthrough, 0)->position };

  for (guint i = 0; i < walkthrough->beats->len; i++)
    {
      subject.beat = nim_walkthrough_beat (walkthrough, i);
      check_beat (&subject, &advised);
    }
  if (walkthrough->trial)
    g_assert_false (oracle_mover_wins (walkthrough->trial));
}
