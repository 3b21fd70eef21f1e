/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sheets of a class, and its names. test_worksheets.py checks the keys by search. */

#include "analysis.h"
#include "class-names.h"
#include "class-set.h"
#include "notation.h"
#include "worksheet.h"

#define CLASS 30

static NimPosition *
sort_heaps (const NimPosition *position)
{
  g_autofree NimCount *heaps = g_memdup2 (position->heaps, position->n_heaps * sizeof *heaps);

  if (!nim_traits (position).ordered)
    qsort (heaps, position->n_heaps, sizeof *heaps, nim_count_compare);
  return nim_position_with_heaps (position, heaps, position->n_heaps);
}

static char *
spell_sheet (const GPtrArray *sheet)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sheet->len; i++)
    {
      g_autoptr (NimPosition) sorted = sort_heaps (nim_sheet_position (sheet, i));
      g_autofree char *line = nim_position_to_text (sorted);

      g_string_append_printf (text, "%s%s", i > 0 ? "|" : "", line);
    }
  return g_string_free_and_steal (text);
}

static guint
count_different (GStrv texts)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (; *texts; texts++)
    g_hash_table_add (seen, *texts);
  return g_hash_table_size (seen);
}

static GStrv
spell_sheets (const GPtrArray *sheets)
{
  GStrv texts = g_new0 (char *, sheets->len + 1);

  for (guint i = 0; i < sheets->len; i++)
    texts[i] = spell_sheet (sheets->pdata[i]);
  return texts;
}

/* In plain Nim: no heap has every group that is left over. */
static gboolean
must_give_back (const NimPosition *position)
{
  g_autofree char *text = nim_position_to_text (position);
  NimCount nim_sum = 0;

  for (guint i = 0; i < position->n_heaps; i++)
    nim_sum ^= position->heaps[i];
  for (guint i = 0; i < position->n_heaps; i++)
    if ((position->heaps[i] & nim_sum) == nim_sum)
      return FALSE;
  return position->n_heaps > 2 && text[strspn (text, "0123456789 ")] == '\0';
}

typedef struct
{
  guint n_lost, n_won, n_giving_back, n_stones;
} Tally;

static Tally
tally (const GPtrArray *sheet)
{
  Tally sum = { 0 };

  for (guint i = 0; i < sheet->len; i++)
    {
      const NimPosition *position = nim_sheet_position (sheet, i);

      sum.n_lost += nim_mover_verdict (position) == NIM_VERDICT_LOSES;
      sum.n_won += nim_mover_wins (position);
      sum.n_giving_back += must_give_back (position);
      sum.n_stones += (guint) nim_position_total (position);
    }
  return sum;
}

static void
assert_like_board (const NimPosition *position, const NimPosition *model)
{
  g_autoptr (NimPosition) ours = sort_heaps (position);
  g_autoptr (NimPosition) theirs = sort_heaps (model);
  g_autoptr (NimPosition) resized = nim_position_redraw (position, model->heaps, NULL);

  g_assert_cmpuint (position->n_heaps, ==, model->n_heaps);
  g_assert_true (nim_position_equal (resized, model));
  g_assert_false (nim_position_is_over (position));
  for (guint i = 0; i < model->n_heaps; i++)
    g_assert_cmpuint (MAX (ours->heaps[i], theirs->heaps[i])
                          - MIN (ours->heaps[i], theirs->heaps[i]),
                      <=, MAX (2, nim_position_largest_heap (model) / 5));
}

static void
assert_fair_set (const NimWorksheetTopic *topic, guint level, guint n_sheets, guint32 seed)
{
  g_autoptr (GPtrArray) sheets = nim_class_set_deal (topic, level, n_sheets, seed);
  g_auto (GStrv) texts = spell_sheets (sheets);
  Tally first = tally (sheets->pdata[0]);

  if (count_different (texts) != n_sheets)
    g_test_fail_printf ("%s repeats a sheet at level %u with seed %u", topic->name, level, seed);
  for (guint i = 0; i < n_sheets; i++)
    {
      g_auto (GStrv) boards = g_strsplit (texts[i], "|", -1);
      Tally own = tally (sheets->pdata[i]);

      g_assert_cmpuint (count_different (boards), ==, NIM_N_QUESTIONS);
      g_assert_cmpuint (own.n_lost, ==, first.n_lost);
      g_assert_cmpuint (own.n_won, ==, first.n_won);
      g_assert_cmpfloat_with_epsilon (own.n_stones, first.n_stones, 0.1001 * first.n_stones);
      /* The mixed sheet also gives back under other rules, which the tally leaves out. */
      if (topic != nim_worksheet_topics)
        g_assert_cmpuint (own.n_giving_back, ==, first.n_giving_back);
      for (guint j = 0; j < NIM_N_QUESTIONS; j++)
        assert_like_board (nim_sheet_position (sheets->pdata[i], j),
                           nim_sheet_position (sheets->pdata[0], j));
    }
}

static void
test_different_and_equally_hard (void)
{
  for (const NimWorksheetTopic *topic = nim_worksheet_topics; topic->name; topic++)
    for (guint level = 1; level <= NIM_N_SHEET_LEVELS; level++)
      for (guint32 seed = 0; seed < (g_test_thorough () ? 30 : 10); seed++)
        assert_fair_set (topic, level, seed % 10 == 0 ? NIM_MAX_COPIES : CLASS, seed);
}

static void
test_levels (void)
{
  for (const NimWorksheetTopic *topic = nim_worksheet_topics; topic->name; topic++)
    {
      guint n_stones[NIM_N_SHEET_LEVELS + 1] = { 0 };

      for (guint level = 1; level <= NIM_N_SHEET_LEVELS; level++)
        {
          for (guint32 seed = 0; seed < 20; seed++)
            {
              g_autoptr (GPtrArray) sheets = nim_class_set_deal (topic, level, 1, seed);
              Tally own = tally (sheets->pdata[0]);

              n_stones[level] += own.n_stones;
              if (level == 1)
                g_assert_cmpuint (own.n_giving_back, ==, 0);
              if (level == 3 && g_str_equal (topic->name, "pairing"))
                g_assert_cmpuint (own.n_giving_back, ==, own.n_won);
            }
          g_assert_cmpuint (n_stones[level], >, n_stones[level - 1]);
        }
    }
}

static void
test_answers_change_places (void)
{
  g_autoptr (GPtrArray) sheets =
      nim_class_set_deal (nim_worksheet_topic_find ("pairing", NULL), 2, CLASS, 1);
  g_autoptr (GHashTable) patterns = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < CLASS; i++)
    {
      guint pattern = 0;

      for (guint j = 0; j < NIM_N_QUESTIONS; j++)
        pattern = 2 * pattern + nim_mover_wins (nim_sheet_position (sheets->pdata[i], j));
      g_hash_table_add (patterns, GUINT_TO_POINTER (pattern));
    }
  g_assert_cmpuint (g_hash_table_size (patterns), >, CLASS / 3);
}

static void
test_a_late_pupil_changes_no_other_sheet (void)
{
  g_autoptr (GPtrArray) all = nim_class_set_deal (nim_worksheet_topics, 2, CLASS, 7);
  g_auto (GStrv) expected = spell_sheets (all);

  for (guint n = 1; n < CLASS; n *= 5)
    {
      g_autoptr (GPtrArray) fewer = nim_class_set_deal (nim_worksheet_topics, 2, n, 7);
      g_auto (GStrv) texts = spell_sheets (fewer);

      for (guint i = 0; i < n; i++)
        g_assert_cmpstr (texts[i], ==, expected[i]);
    }
}

static NimList *
list_of_heaps (guint n)
{
  NimList *list = nim_list_new ();

  for (guint i = 0; i < n; i++)
    {
      g_autofree char *text = g_strdup_printf ("%u", i + 1);
      g_autoptr (NimPosition) position = nim_position_parse (text, NULL);

      nim_list_insert (list, i, position, NULL, NULL);
    }
  return list;
}

static void
test_list_in_other_orders (void)
{
  static const guint n_orders[] = { [1] = 1, 2, 6, 24, CLASS, CLASS };

  for (guint n = 1; n < G_N_ELEMENTS (n_orders); n++)
    {
      g_autoptr (NimList) list = list_of_heaps (n);
      g_autoptr (GPtrArray) sheets = nim_class_set_shuffle (list, CLASS, 1);
      g_auto (GStrv) texts = spell_sheets (sheets);

      g_assert_true (g_str_has_prefix ("1|2|3|4|5|6", texts[0]));
      g_assert_cmpuint (count_different (texts), ==, n_orders[n]);
      for (guint i = 0; i < CLASS; i++)
        {
          g_auto (GStrv) boards = g_strsplit (texts[i], "|", -1);
          g_assert_cmpuint (count_different (boards), ==, n);
        }
    }
}

static void
test_lessons_have_topics (void)
{
  static const char *const topics[][2] = {
    { "binary", "pairing" },      { "say-why", "pairing" },
    { "rematch", "pairing" },     { "all-heaps-limit", "all-heaps-limit" },
    { "coins", "coins" },         { "turtles", "turtles" },
    { "kayles", "kayles" },       { "queen", "queen" },
    { "fibonacci", "fibonacci" }, { "chomp", "chomp" },
    { "values", "values" },       { "stand-in", "mixture" },
    { "mixture", "mixture" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    g_assert_cmpstr (nim_worksheet_topic_find (topics[i][0], NULL)->name, ==, topics[i][1]);
  g_assert_null (nim_worksheet_topic_find ("", NULL));
}

static void
test_cancel (void)
{
  g_autoptr (NimList) list = list_of_heaps (3);
  g_autoptr (NimHeadway) headway = nim_headway_new ();
  NimWorksheet worksheets[] = { { nim_worksheet_topics, 2, .n_copies = CLASS },
                                { .list = list, .n_copies = 1 } };

  g_cancellable_cancel (G_CANCELLABLE (headway));
  for (guint i = 0; i < G_N_ELEMENTS (worksheets); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (nim_worksheet_print (&worksheets[i], headway, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
  g_assert_cmpuint (list->n_faults, ==, 0);
}

/* The names between bars, or what is wrong with them. */
static char *
read_names (const char *text, const char *encoding)
{
  gsize size = 0;
  g_autofree char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = nim_class_names_read (stream, &error);

  return names ? g_strjoinv ("|", names) : g_strdup (error->message);
}

static void
test_names_as_people_save_them (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16", "WINDOWS-1252" };
  static const char *const files[] = {
    "Zoë Ruiz\nBo O’Neil",
    "\r\n  Zoë\u00a0Ruiz \r\n\r\nBo   O’Neil\r\n\r\n",
    "Zoë Ruiz\rBo O’Neil\r",
    "Name\n\"Zoë Ruiz\"\n\"Bo O’Neil\"\n",
    "Zoë Ruiz,,\n,,\nBo O’Neil,,\n",
    "Zoë\tRuiz\nBo\tO’Neil\n",
    "1. Zoë Ruiz\n2) Bo O’Neil\n",
    "• Zoë Ruiz\n- Bo O’Neil\n",
    "1;Zoë Ruiz\n2;Bo O’Neil\n",
    "sep=;\nKlasse 7b;;;\n;;;\nNr.;Vorname;Nachname;Note\n1;Zoë;Ruiz;2,5\n2;Bo;O’Neil;1\n",
    "Name,Note\n\"Zoë\nRuiz\",\"Sits in front,\nby the door\"\nBo O’Neil,\n",
    "N°;Prénom;Nom;Classe\n1;Zoë;Ruiz;5B\n2;Bo;O’Neil;5B\n",
    "Nº;Nome do aluno;Turma\n1;Zoë Ruiz;7B\n2;Bo O’Neil;7B\n",
    "ID,Student Name,Class\n17,Zoë Ruiz,7B\n18,Bo O’Neil,7B\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    for (guint j = 0; j < G_N_ELEMENTS (encodings); j++)
      {
        g_autofree char *names = read_names (files[i], encodings[j]);
        g_assert_cmpstr (names, ==, "Zoë Ruiz|Bo O’Neil");
      }
}

static void
test_names_stay_text (void)
{
  static const char *const cases[][2] = {
    { "\ufeff李明\nمحمد\n=1+1\n<b>%s</b>\n007\n#1", "李明|محمد|=1+1|<b>%s</b>|007|#1" },
    { "Ruiz, Ana\n\"Ruiz, Ana\"\nAna \"Nan\" Ruiz", "Ruiz, Ana|Ruiz, Ana|Ana \"Nan\" Ruiz" },
    { "№;Ф. И. О.;Класс\n1;Ли Мин;7Б", "Ли Мин" },
    { "Name\nRuiz, Ana\nPupil 2", "Ruiz, Ana|Pupil 2" },
    { "Bo\n\"Ana\nCy", "A quotation mark on line 2 is never closed." },
    { "\n ;;\n", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *names = read_names (cases[i][0], "UTF-8");
      g_assert_cmpstr (names, ==, cases[i][1]);
    }
}

static void
test_limits_of_names (void)
{
  static const struct
  {
    const char *piece;
    guint times;
    const char *result;
  } cases[] = {
    { "A\n", NIM_MAX_COPIES, "A|A" },       { "A\n", NIM_MAX_COPIES + 1, "limit is 500" },
    { "李", NIM_MAX_PRINTED_NAME, "李李" }, { "A", NIM_MAX_PRINTED_NAME + 1, "Line 1 is too long" },
    { "\n", (1 << 20) + 1, "1 MB" },        { "PK\3\4", 1, "text or CSV" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; j < cases[i].times; j++)
        g_string_append (text, cases[i].piece);

      g_autofree char *result = read_names (text->str, "UTF-8");
      g_assert_nonnull (strstr (result, cases[i].result));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class-sets/equally-hard", test_different_and_equally_hard);
  g_test_add_func ("/class-sets/levels", test_levels);
  g_test_add_func ("/class-sets/answers-change-places", test_answers_change_places);
  g_test_add_func ("/class-sets/late-pupil", test_a_late_pupil_changes_no_other_sheet);
  g_test_add_func ("/class-sets/list", test_list_in_other_orders);
  g_test_add_func ("/class-sets/lessons", test_lessons_have_topics);
  g_test_add_func ("/class-sets/cancel", test_cancel);
  g_test_add_func ("/class-sets/names/as-saved", test_names_as_people_save_them);
  g_test_add_func ("/class-sets/names/text", test_names_stay_text);
  g_test_add_func ("/class-sets/names/limits", test_limits_of_names);
  return g_test_run ();
}
