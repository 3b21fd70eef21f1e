#include "report.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "analysis.h"
#include "columns.h"
#include "ladder.h"
#include "notation.h"
#include "phrases.h"

#define MOST_MOVES 100

static gboolean
rests_on_nim_sum (const NimPosition *position)
{
  return nim_position_family (position) != NIM_FAMILY_ROUNDS
         && !nim_position_counts_singles (position);
}

/* The verdict, then the hint ladder past its first rung, a line for each paragraph. */
static GStrv
explain (const NimPosition *position)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  g_strv_builder_add (lines, nim_mover_wins (position) ? _ ("The player to move wins.")
                                                       : _ ("The player to move loses."));
  if (nim_position_is_over (position))
    {
      g_strv_builder_add (lines, _ ("No stones are left: the other player has taken the last."));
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
add_cell (GPtrArray *row, char *text)
{
  g_ptr_array_add (row, text);
}

static GPtrArray *
add_row (GPtrArray *table, const char *label)
{
  GPtrArray *row = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (table, row);
  add_cell (row, g_strdup (label));
  return row;
}

static void
add_digits (GPtrArray *row, NimCount value, NimCount top)
{
  add_cell (row, g_strdup_printf ("%llu", value));
  for (NimCount size = top; size > 0; size >>= 1)
    add_cell (row, g_strdup (value & size ? "1" : "0"));
}

static GPtrArray *
tabulate (const NimPosition *position)
{
  GPtrArray *table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  NimColumns columns = nim_columns_tally (position);
  NimCount top = nim_position_family (position) == NIM_FAMILY_ROUNDS ? 0 : MAX (columns.top, 1);
  gboolean limited = position->rules.max > 0;
  GPtrArray *row = add_row (table, _ ("Heap"));

  add_cell (row, g_strdup (_ ("Stones")));
  if (limited)
    add_cell (row, g_strdup (_ ("Remainder")));
  for (NimCount size = top; size > 0; size >>= 1)
    add_cell (row, g_strdup_printf (_ ("%llus"), size));

  for (guint heap = 0; heap < position->n_heaps; heap++)
    {
      NimHeapName name = nim_heap_name (heap);

      row = add_row (table, name.text);
      if (limited)
        add_cell (row, g_strdup_printf ("%llu", position->heaps[heap]));
      add_digits (row, nim_heap_value (position, heap), top);
    }

  if (rests_on_nim_sum (position))
    {
      row = add_row (table, _ ("Nim-sum"));
      if (limited)
        add_cell (row, g_strdup (""));
      add_digits (row, columns.nim_sum, top);
    }
  return table;
}

static guint
text_width (const char *text)
{
  guint width = 0;
  for (; *text; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

static void
append_table (GString *out, const NimPosition *position)
{
  g_autoptr (GPtrArray) table = tabulate (position);
  guint n_columns = ((GPtrArray *) table->pdata[0])->len;
  g_autofree guint *widths = g_new0 (guint, n_columns);

  for (guint i = 0; i < table->len; i++)
    for (guint j = 0; j < n_columns; j++)
      widths[j] = MAX (widths[j], text_width (((GPtrArray *) table->pdata[i])->pdata[j]));

  for (guint i = 0; i < table->len; i++)
    for (guint j = 0; j < n_columns; j++)
      {
        const char *cell = ((GPtrArray *) table->pdata[i])->pdata[j];
        int padding = (int) (widths[j] - text_width (cell));

        if (j == 0)
          g_string_append_printf (out, "\n  %s%*s", cell, padding, "");
        else
          g_string_append_printf (out, "  %*s%s", padding, "", cell);
      }
}

static void
append_moves (GString *out, const NimPosition *position)
{
  g_autoptr (GArray) moves = nim_winning_moves (position, MOST_MOVES + 1);

  if (moves->len > 0)
    g_string_append_printf (out, "\n\n%s",
                            ngettext ("Winning move:", "Winning moves:", moves->len));
  for (guint i = 0; i < MIN (moves->len, MOST_MOVES); i++)
    {
      g_autofree char *take = nim_phrase_take (position, g_array_index (moves, NimMove, i));
      g_string_append_printf (out, "\n  %s", take);
    }
  if (moves->len > MOST_MOVES)
    g_string_append_printf (out, "\n  %s", _ ("There are more."));
}

char *
nim_report_text (const NimPosition *position, const char *note)
{
  GString *out = g_string_new_take (nim_position_to_text (position));
  g_autofree char *rules = nim_rules_describe (position);
  g_auto (GStrv) explanation = explain (position);
  g_autofree char *paragraph = g_strjoinv ("\n", explanation);

  if (note)
    g_string_append_printf (out, "  # %s", note);
  g_string_append_printf (out, "\n%s\n", rules);
  append_table (out, position);
  g_string_append_printf (out, "\n\n%s", paragraph);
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
    json_array_add_int_element (heaps,
                                (gint64) (position->heaps[i] - (i == move.heap ? move.take : 0)));
  return heaps;
}

char *
nim_report_json (const NimPosition *position)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GArray) moves = nim_winning_moves (position, MOST_MOVES + 1);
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
  if (rests_on_nim_sum (position))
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
