/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "report.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "advice.h"
#include "analysis.h"
#include "columns.h"
#include "ladder.h"
#include "notation.h"
#include "phrases.h"
#include "tables.h"
#include "words.h"

/* The verdict, then the hint ladder past its first rung, a line for each paragraph. */
static GStrv
explain (const NimPosition *position)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  g_strv_builder_add (lines, nim_phrase_verdict (nim_mover_verdict (position)));
  if (nim_position_is_over (position))
    {
      g_strv_builder_take (lines, nim_phrase_ending (position, NIM_ENDING_BOARD));
      return g_strv_builder_end (lines);
    }

  g_autoptr (NimWalkthrough) ladder = nim_ladder_new (position, NIM_ALL_IDEAS);
  for (guint i = 0; i < ladder->beats->len; i++)
    {
      const NimBeat *beat = nim_walkthrough_beat (ladder, i);
      g_autoptr (GString) line = g_string_new (beat->text->str + beat->recap);

      g_string_replace (line, "\u00a0", " ", 0);
      g_auto (GStrv) paragraphs = g_strsplit (g_strchug (line->str), "\n", -1);
      if (beat->page != NIM_RUNG_WHETHER)
        g_strv_builder_addv (lines, (const char **) paragraphs);
    }
  return g_strv_builder_end (lines);
}

static void
append_moves (GString *out, const NimPosition *position)
{
  g_autoptr (GArray) moves = nim_list_winning_moves (position, NIM_MOST_MOVES_LISTED + 1);

  if (moves->len > 0)
    g_string_append_printf (out, "\n\n%s",
                            ngettext ("Winning move:", "Winning moves:", moves->len));
  for (guint i = 0; i < MIN (moves->len, NIM_MOST_MOVES_LISTED); i++)
    {
      g_autofree char *take =
          nim_phrase_move (position, g_array_index (moves, NimMove, i), NIM_WORDING_ORDER);
      g_string_append_printf (out, "\n  %s", take);
    }
  if (moves->len > NIM_MOST_MOVES_LISTED)
    g_string_append_printf (out, "\n  %s", _ ("There are more."));
}

char *
nim_report_text (const NimPosition *position, const char *note)
{
  GString *out = g_string_new_take (nim_position_to_text (position));
  g_autofree char *rules = nim_position_describe_rules (position);
  g_auto (GStrv) explanation = explain (position);
  g_autofree char *paragraph = g_strjoinv ("\n", explanation);

  if (note)
    g_string_append_printf (out, "  # %s", note);
  g_string_append_printf (out, "\n%s\n", rules);
  nim_append_table (out, position);
  g_string_append_printf (out, "\n%s", paragraph);
  append_moves (out, position);
  return g_string_free_and_steal (out);
}

static char *
to_line (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  return json_to_string (node, FALSE);
}

static JsonArray *
list_numbers (const NimPosition *position)
{
  JsonArray *numbers = json_array_sized_new (position->n_heaps);

  for (guint i = 0; i < position->n_heaps; i++)
    json_array_add_int_element (numbers, (gint64) nim_heap_number (position, position->heaps[i]));
  return numbers;
}

char *
nim_report_json (const NimPosition *position)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GArray) moves = nim_list_winning_moves (position, NIM_MOST_MOVES_LISTED + 1);
  g_autofree char *canonical = nim_position_to_text (position);
  g_auto (GStrv) explanation = explain (position);
  g_autoptr (JsonArray) results = json_array_new ();
  JsonArray *positions = json_array_new ();
  JsonArray *lines = json_array_new ();
  NimCount value = 0;

  for (guint i = 0; i < MIN (moves->len, NIM_MOST_MOVES_LISTED); i++)
    {
      g_autoptr (NimPosition) after = nim_move_apply (position, g_array_index (moves, NimMove, i));
      g_autofree char *text = nim_position_to_text (after);

      json_array_add_array_element (results, list_numbers (after));
      json_array_add_string_element (positions, text);
    }
  for (guint i = 0; explanation[i]; i++)
    json_array_add_string_element (lines, explanation[i]);

  json_object_set_string_member (object, "position", canonical);
  json_object_set_boolean_member (object, "mover_wins", nim_mover_wins (position));
  if (!position->game->part)
    json_object_set_array_member (object, "winning_moves", json_array_ref (results));
  json_object_set_array_member (object, "winning_positions", positions);
  json_object_set_boolean_member (object, "more_moves", moves->len > NIM_MOST_MOVES_LISTED);
  if (nim_position_rests_on_nim_sum (position))
    json_object_set_int_member (object, "nim_sum", (gint64) nim_columns_tally (position).nim_sum);
  if (nim_find_value (position, &value))
    json_object_set_int_member (object, "value", (gint64) value);
  json_object_set_array_member (object, "explanation", lines);
  return to_line (object);
}

char *
nim_report_json_error (gsize line, const char *message)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "line", (gint64) line);
  json_object_set_string_member (object, "error", message);
  return to_line (object);
}

char *
nim_report_json_findings (const NimFindings *findings)
{
  g_autoptr (JsonObject) object = json_object_new ();
  const NimPosition *wrong = findings->counterexample;

  json_object_set_boolean_member (object, "holds", wrong == NULL);
  if (wrong)
    {
      JsonArray *heaps = json_array_new ();

      for (guint i = 0; i < wrong->n_heaps; i++)
        json_array_add_int_element (heaps, (gint64) wrong->heaps[i]);
      json_object_set_array_member (object, "counterexample", heaps);
    }
  return to_line (object);
}
