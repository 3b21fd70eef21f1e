/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "walkthrough.h"

NimSpotlight
nim_spotlight_on (NimHeapEmphasis emphasis, NimMove move)
{
  NimSpotlight spotlight = { .emphasis = emphasis };

  for (guint i = 0; i < move.n_actions; i++)
    if (move.actions[i].heap < NIM_BOARD_MAX_HEAPS)
      spotlight.heaps |= 1ULL << move.actions[i].heap;
  return spotlight;
}

NimSpotlight
nim_spotlight_down_to (NimCount size)
{
  /* Never all the columns: the total comes last. */
  return (NimSpotlight){ .columns = (NIM_ALL_COLUMNS >> 1) & ~(size - 1),
                         .lit_column = size,
                         .n_marked = NIM_ALL_MARKS };
}

gboolean
nim_spotlight_covers (const NimSpotlight *spotlight, guint heap)
{
  return spotlight->emphasis == NIM_HEAP_COVERED && (spotlight->heaps >> heap & 1);
}

static void
clear_claim (gpointer claim)
{
  nim_position_unref (((NimClaim *) claim)->board);
}

static void
clear_beat (gpointer data)
{
  NimBeat *beat = data;
  g_string_free (beat->text, TRUE);
  g_array_unref (beat->claims);
  nim_position_set (&beat->position, NULL);
}

NimWalkthrough *
nim_walkthrough_new (void)
{
  NimWalkthrough *walkthrough = g_new0 (NimWalkthrough, 1);
  walkthrough->beats = g_array_new (FALSE, FALSE, sizeof (NimBeat));
  g_array_set_clear_func (walkthrough->beats, clear_beat);
  return walkthrough;
}

NimWalkthrough *
nim_walkthrough_new_notice (const NimPosition *position, NimSpotlight spotlight, const char *text)
{
  NimWalkthrough *walkthrough = nim_walkthrough_new ();

  nim_walkthrough_add_page (walkthrough);
  nim_walkthrough_show (walkthrough, position, spotlight);
  g_string_assign (nim_walkthrough_beat (walkthrough, 0)->text, text);
  return walkthrough;
}

void
nim_walkthrough_free (NimWalkthrough *walkthrough)
{
  g_array_unref (walkthrough->beats);
  nim_position_set (&walkthrough->trial, NULL);
  g_free (walkthrough);
}

void
nim_walkthrough_add_page (NimWalkthrough *walkthrough)
{
  walkthrough->n_pages++;
}

void
nim_walkthrough_show (NimWalkthrough *walkthrough, const NimPosition *position,
                      NimSpotlight spotlight)
{
  g_return_if_fail (walkthrough->n_pages > 0);

  NimBeat beat = { walkthrough->n_pages - 1, g_string_new (NULL), .spotlight = spotlight };
  beat.claims = g_array_new (FALSE, FALSE, sizeof (NimClaim));
  g_array_set_clear_func (beat.claims, clear_claim);
  nim_position_set (&beat.position, position);
  g_array_append_val (walkthrough->beats, beat);
}

void
nim_walkthrough_say (NimWalkthrough *walkthrough, NimClaim claim)
{
  const NimBeat *beat = nim_walkthrough_beat (walkthrough, walkthrough->beats->len - 1);
  g_autofree char *sentence = nim_claim_write (claim);

  nim_text_add_sentence (beat->text, "%s", sentence);
  g_array_append_val (beat->claims, claim);
}

void
nim_walkthrough_end_recap (NimWalkthrough *walkthrough)
{
  NimBeat *beat = &g_array_index (walkthrough->beats, NimBeat, walkthrough->beats->len - 1);
  beat->recap = beat->text->len;
}

void
nim_walkthrough_end_paragraph (NimWalkthrough *walkthrough)
{
  GString *text = nim_walkthrough_beat (walkthrough, walkthrough->beats->len - 1)->text;

  if (text->len > 0)
    g_string_append_c (text, '\n');
}

void
nim_walkthrough_offer_trial (NimWalkthrough *walkthrough, const NimPosition *position)
{
  nim_position_set (&walkthrough->trial, nim_position_is_over (position) ? NULL : position);
}

const NimBeat *
nim_walkthrough_beat (const NimWalkthrough *walkthrough, guint index)
{
  g_assert (index < walkthrough->beats->len);
  return &g_array_index (walkthrough->beats, NimBeat, index);
}

char *
nim_walkthrough_page_text (const NimWalkthrough *walkthrough, guint page, guint last_beat)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < walkthrough->beats->len && i <= last_beat; i++)
    {
      const NimBeat *beat = nim_walkthrough_beat (walkthrough, i);
      if (beat->page == page && beat->text->len > 0)
        g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", beat->text->str);
    }
  return g_string_free_and_steal (text);
}
