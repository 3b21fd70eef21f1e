#include "report.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "analysis.h"
#include "columns.h"
#include "ladder.h"
#include "move-phrases.h"
#include "notation.h"
#include "tables.h"

#define MOST_MOVES 100

static const char *
phrase_verdict (const NimPosition *position)
{
  NimVerdict verdict = nim_mover_verdict (position);

  if (verdict == NIM_VERDICT_DEPENDS)
    return _ ("It depends on the others: the player to move cannot be sure.");
  return verdict == NIM_VERDICT_WINS ? _ ("The player to move wins.")
                                     : _ ("The player to move loses.");
}

static const char *
phrase_finish (const NimPosition *position)
{
  if (position->rules.goal > 0)
    return _ ("The count is over: the player before has reached the goal.");
  if (nim_position_largest_heap (position) > 0)
    return _ ("Stones are left, but there is no legal move.");
  return _ ("No stones are left: the other player has taken the last.");
}

/* By the heaps that they leave, or by the number that they say. */
static GArray *
list_winning_moves (const NimPosition *position)
{
  GArray *moves = nim_winning_moves (position, MOST_MOVES + 1);

  for (guint i = 0; position->rules.goal > 0 && i < moves->len / 2; i++)
    {
      NimMove first = g_array_index (moves, NimMove, i);

      g_array_index (moves, NimMove, i) = g_array_index (moves, NimMove, moves->len - 1 - i);
      g_array_index (moves, NimMove, moves->len - 1 - i) = first;
    }
  return moves;
}

/* The verdict, then the hint ladder past its first rung, a line for each paragraph. */
static GStrv
explain (const NimPosition *position)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  g_strv_builder_add (lines, phrase_verdict (position));
  if (nim_position_is_over (position))
    {
      g_strv_builder_add (lines, phrase_finish (position));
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
  g_autoptr (GArray) moves = list_winning_moves (position);

  if (moves->len > 0)
    g_string_append_printf (out, "\n\n%s",
                            ngettext ("Winning move:", "Winning moves:", moves->len));
  for (guint i = 0; i < MIN (moves->len, MOST_MOVES); i++)
    {
      g_autofree char *take =
          nim_phrase_move (position, g_array_index (moves, NimMove, i), NIM_WORDING_ORDER);
      g_string_append_printf (out, "\n  %s", take);
    }
  if (moves->len > MOST_MOVES)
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
list_heaps_after (const NimPosition *position, NimMove move)
{
  JsonArray *heaps = json_array_sized_new (position->n_heaps);

  for (guint i = 0; i < position->n_heaps; i++)
    {
      NimCount left = nim_move_leaves (position, move, i);
      json_array_add_int_element (
          heaps, (gint64) (position->rules.goal > 0 ? position->rules.goal - left : left));
    }
  return heaps;
}

char *
nim_report_json (const NimPosition *position)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GArray) moves = list_winning_moves (position);
  g_autofree char *canonical = nim_position_to_text (position);
  g_auto (GStrv) explanation = explain (position);
  JsonArray *results = json_array_new ();
  JsonArray *lines = json_array_new ();

  for (guint i = 0; i < MIN (moves->len, MOST_MOVES); i++)
    json_array_add_array_element (results,
                                  list_heaps_after (position, g_array_index (moves, NimMove, i)));
  for (guint i = 0; explanation[i]; i++)
    json_array_add_string_element (lines, explanation[i]);

  json_object_set_string_member (object, "position", canonical);
  json_object_set_boolean_member (object, "mover_wins", nim_mover_wins (position));
  json_object_set_array_member (object, "winning_moves", results);
  json_object_set_boolean_member (object, "more_moves", moves->len > MOST_MOVES);
  if (nim_position_rests_on_nim_sum (position))
    json_object_set_int_member (object, "nim_sum", (gint64) nim_columns_tally (position).nim_sum);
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
