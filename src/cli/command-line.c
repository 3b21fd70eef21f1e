/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command-line.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "analysis.h"
#include "analyze.h"
#include "check-lesson.h"
#include "claim.h"
#include "class-names.h"
#include "config.h"
#include "notation.h"
#include "sandbox.h"
#include "worksheet.h"
#include "write-marks.h"
#include "write-picture.h"
#include "write-worksheet.h"

typedef struct
{
  gboolean aids;
  gboolean analyze;
  gboolean check_lesson;
  gboolean json;
  gboolean marks;
  gboolean no_key;
  gboolean version;
  /* As bytes, so that no locale can spoil them. */
  char *claim, *worksheet, *seed_text, *topic, *level_text, *copies_text, *names;
  char *picture, *view_name;
  GStrv from;
  NimWorksheet sheet;
  NimView view;
  GStrv arguments;
  char *words; /* those joined, or NULL for none */
} Options;

static void
clear_options (Options *options)
{
  g_free (options->claim);
  g_free (options->worksheet);
  g_free (options->seed_text);
  g_free (options->topic);
  g_free (options->level_text);
  g_free (options->copies_text);
  g_free (options->names);
  g_free (options->picture);
  g_free (options->view_name);
  g_strfreev (options->from);
  g_strfreev (options->arguments);
  g_free (options->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

/* -4 is a faulty heap, not an unknown option, so GOption leaves both for this to tell apart. */
static gboolean
collect_words (Options *options, char **rest, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean past_options = FALSE;

  for (; *rest; rest++)
    {
      const char *word = *rest;

      if (!past_options && g_str_equal (word, "--"))
        past_options = TRUE;
      else if (!past_options && word[0] == '-' && word[1] && !g_ascii_isdigit (word[1]))
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                       _ ("“%s” is not an option."), word);
          return FALSE;
        }
      else
        g_strv_builder_add (builder, word);
    }

  options->arguments = g_strv_builder_end (builder);
  options->words = options->arguments[0] ? g_strjoinv (" ", options->arguments) : NULL;
  return TRUE;
}

static int
count_commands (const Options *options)
{
  return options->analyze + options->check_lesson + options->marks + !!options->claim
         + !!options->worksheet + !!options->picture;
}

static gboolean
has_extension (const char *name, const char *extensions)
{
  g_autofree char *pattern = g_strdup_printf ("\\.(%s)$", extensions);
  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static const char *
find_misuse (const Options *options)
{
  if (count_commands (options) > 1)
    return _ (
        "Give only one of --analyze, --claim, --worksheet, --picture, --marks and --check-lesson.");
  if (options->marks && !options->words)
    return _ ("--marks needs one or more hand-ins.");
  if (!options->picture && (options->view_name || options->aids))
    return _ ("--view and --aids go with --picture.");
  if (options->picture && !has_extension (options->picture, "svg|png|pdf"))
    return _ ("--picture needs the name of the file to write, ending in .svg, .png or .pdf.");
  if (options->picture && !options->words)
    return _ ("--picture needs a position after the name of the file, such as 3 4 5.");
  if (options->check_lesson && !options->words)
    return _ ("--check-lesson needs one or more files.");
  if (options->json && !options->analyze && !options->claim)
    return _ ("--json goes with --analyze or --claim.");
  if (options->from && !options->analyze && !options->worksheet)
    return _ ("--from goes with --analyze or --worksheet.");
  if (!options->worksheet && (options->seed_text || options->topic))
    return _ ("--seed and --topic go with --worksheet.");
  if (!options->worksheet
      && (options->level_text || options->copies_text || options->names || options->no_key))
    return _ ("--level, --copies, --names and --no-key go with --worksheet.");
  if (options->copies_text && options->names)
    return _ ("Give either --copies or --names.");
  if (options->from && g_str_equal (options->from[0], "-") && g_strcmp0 (options->names, "-") == 0)
    return _ ("Only one of --from and --names can read standard input.");
  if (options->worksheet && (options->words || (options->from && options->topic)))
    return _ ("--worksheet takes its positions either from --from or from --topic.");
  if (options->worksheet && (!*options->worksheet || options->worksheet[0] == '-'))
    return _ ("--worksheet needs the name of the file to write, such as sheet.pdf.");
  if (options->claim && !options->words)
    return _ ("--claim needs a rule and then the largest heaps to try, such as 7 7.");
  if (options->from && (options->words || options->from[1]))
    return _ ("Give either one position or one file.");
  if (options->analyze && !options->from && !options->words)
    return _ ("--analyze needs a position, such as 3 4 5, or --from and a file.");
  return NULL;
}

/* Leaves *@number as it is when there is no @text. */
static gboolean
read_number (const char *option, const char *text, guint least, guint most, guint *number,
             GError **error)
{
  guint64 value = *number;

  if (text && !g_ascii_string_to_unsigned (text, 10, least, most, &value, NULL))
    /* Translators: %s is an option, such as --seed. */
    return nim_refuse (error, _ ("%s needs a whole number from %u to %u."), option, least, most);
  *number = (guint) value;
  return TRUE;
}

static gboolean
read_sheet_options (Options *options, GError **error)
{
  g_autofree char *topic =
      g_utf8_make_valid (options->topic ? options->topic : nim_worksheet_topics[0].name, -1);
  NimWorksheet *sheet = &options->sheet;

  *sheet = (NimWorksheet){ nim_worksheet_topic_find (topic, error), NIM_USUAL_SHEET_LEVEL,
                           .seed = nim_worksheet_pick_seed (), .n_copies = 1,
                           .has_key = !options->no_key };
  return sheet->topic
         && read_number ("--seed", options->seed_text, 0, G_MAXUINT32, &sheet->seed, error)
         && read_number ("--level", options->level_text, 1, NIM_N_SHEET_LEVELS, &sheet->level,
                         error)
         && read_number ("--copies", options->copies_text, 1, NIM_MAX_COPIES, &sheet->n_copies,
                         error);
}

static gboolean
read_view (Options *options, GError **error)
{
  for (options->view = 0; options->view < NIM_N_VIEWS; options->view++)
    if (!options->view_name || g_str_equal (options->view_name, nim_view_names[options->view]))
      return TRUE;
  /* Translators: the three names are typed as they are. */
  return nim_refuse (error, "%s", _ ("--view needs one of: stones, groups, digits."));
}

static char *
describe_topics (void)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const NimWorksheetTopic *topic = nim_worksheet_topics; topic->name; topic++)
    nim_list_add (names, "%s", topic->name);
  return g_strdup_printf (_ ("The worksheet’s topic: %s"), names->str);
}

static gboolean
parse_options (Options *options, char **argv, GError **error)
{
  g_autofree char *topics = describe_topics ();
  const GOptionEntry entries[] = {
    { "analyze", 0, 0, G_OPTION_ARG_NONE, &options->analyze,
      N_ ("Print who wins and why, without opening a window") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json,
      N_ ("Print the answer as one JSON object a line") },
    { "from", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->from,
      N_ ("Take the positions from a list; - is standard input"), N_ ("FILE") },
    { "claim", 0, 0, G_OPTION_ARG_FILENAME, &options->claim,
      N_ ("Try a rule for when the player to move loses, such as \"a = b\", on all smaller heaps"),
      N_ ("RULE") },
    { "worksheet", 0, 0, G_OPTION_ARG_FILENAME, &options->worksheet,
      N_ ("Write a worksheet and its answer key as a PDF"), N_ ("FILE") },
    { "topic", 0, 0, G_OPTION_ARG_FILENAME, &options->topic, topics, N_ ("NAME") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed_text,
      N_ ("The same seed gives the same worksheet"), N_ ("N") },
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &options->level_text,
      N_ ("How hard the topic’s questions are, from 1 to 3; usually 2"), N_ ("N") },
    { "copies", 0, 0, G_OPTION_ARG_FILENAME, &options->copies_text,
      N_ ("Write this many different sheets, with one key for all"), N_ ("N") },
    { "names", 0, 0, G_OPTION_ARG_FILENAME, &options->names,
      N_ ("Write a different sheet for each name in the file, one a line"), N_ ("FILE") },
    { "no-key", 0, 0, G_OPTION_ARG_NONE, &options->no_key, N_ ("Leave the answer key out") },
    { "picture", 0, 0, G_OPTION_ARG_FILENAME, &options->picture,
      N_ ("Draw the position as an SVG, PNG or PDF file"), N_ ("FILE") },
    { "view", 0, 0, G_OPTION_ARG_FILENAME, &options->view_name,
      /* Translators: the three names are typed as they are. */
      N_ ("The picture’s view: stones, groups, digits"), N_ ("NAME") },
    { "aids", 0, 0, G_OPTION_ARG_NONE, &options->aids, N_ ("Show the aids in the picture") },
    { "marks", 0, 0, G_OPTION_ARG_NONE, &options->marks,
      N_ ("Print the hand-ins as one CSV table") },
    { "check-lesson", 0, 0, G_OPTION_ARG_NONE, &options->check_lesson,
      N_ ("Print each fault in the lesson files, with its line") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Print the version") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[POSITION… | FILE]"));
  g_auto (GStrv) rest = g_strdupv (argv);

  g_option_context_set_summary (
      context,
      _ ("Learn the game of Nim. Given a position, open it "
         "against the computer. Given a lesson, homework, hand-ins or a position list, open that."));
  g_option_context_set_description (
      context, _ ("Positions:\n"
                  "  3 4 5             Three heaps; the last stone wins\n"
                  "  1 3 5 7 misere    The last stone loses\n"
                  "  10 max=3          A move takes 1 to 3 stones\n"
                  "  10 14 take=1,3,4  A move takes one of these amounts\n"
                  "  9 5 8 lockstep    A move takes the same from every heap\n"
                  "  3 4 5 adds=2      Twice a game, each player may add stones\n"
                  "  3 4 5 reach=2     A move changes one heap or two\n"
                  "  count=21          Count up by 1 to 3; add players=3 for more than two\n"
                  "  5 7 kayles        Rows of pins; the man page lists the other games\n"
                  "  3 4 + 7 kayles    A move is made in any one of the games\n"
                  "\n"
                  "The exit status is 0, or 1 when input was refused, or 2 for wrong usage."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_ignore_unknown_options (context, TRUE);

  if (!g_option_context_parse_strv (context, &rest, error)
      || !collect_words (options, rest + 1, error))
    return FALSE;

  const char *misuse = find_misuse (options);
  if (misuse)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, misuse);
  return misuse == NULL && read_sheet_options (options, error) && read_view (options, error);
}

static gboolean
can_reach_files (const Options *options, char **argv)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *lists[] = { options->from ? options->from[0] : NULL, options->names };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    if (lists[i] && !g_str_equal (lists[i], "-"))
      g_strv_builder_add (builder, lists[i]);
  if (options->marks || options->check_lesson)
    g_strv_builder_addv (builder, (const char **) options->arguments);

  g_auto (GStrv) inputs = g_strv_builder_end (builder);
  return nim_sandbox_check (argv, options->picture ? options->picture : options->worksheet, inputs);
}

static NimExit
run_without_window (const Options *options, char **argv)
{
  NimExit status = NIM_EXIT_OK;

  if (!options->version && !can_reach_files (options, argv))
    return NIM_EXIT_REFUSED;
  if (options->from && options->level_text)
    nim_complain ("%s", _ ("--level does not change the positions of a list."));

  if (options->version)
    printf ("nimsum %s\n", VERSION);
  else if (options->check_lesson)
    status = nim_check_lessons (options->arguments);
  else if (options->marks)
    status = nim_write_marks (options->arguments);
  else if (options->picture)
    status = nim_write_picture (options->picture, options->words, options->view, options->aids);
  else if (options->claim)
    status = nim_test_claim (options->claim, options->words, options->json);
  else if (options->worksheet)
    status = nim_write_worksheet (options->worksheet, options->sheet,
                                  options->from ? options->from[0] : NULL, options->names);
  else if (options->from)
    status = nim_analyze_file (options->from[0], options->json);
  else
    status = nim_analyze_text (options->words, options->json);

  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;
  nim_complain (_ ("Cannot write the output: %s"), g_strerror (errno));
  return NIM_EXIT_REFUSED;
}

static gboolean
names_file (const char *word)
{
  return g_file_test (word, G_FILE_TEST_EXISTS)
         || has_extension (word, "nimlesson|nimhomework|nimhandin|xml|txt|csv|tsv|ods|xlsx");
}

/* What is wrong inside it is shown in the window. */
static NimExit
check_readable (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);

  if (stream || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    return NIM_EXIT_OK;
  nim_complain ("%s", error->message);
  return NIM_EXIT_REFUSED;
}

gboolean
nim_command_line_run (char **argv, NimExit *status, char **subject)
{
  g_auto (Options) options = { 0 };
  g_autoptr (GError) error = NULL;

  if (!parse_options (&options, argv, &error))
    {
      nim_complain ("%s\n%s", error->message, _ ("Run “nimsum --help” for the options."));
      *status = NIM_EXIT_USAGE;
      return TRUE;
    }

  if (options.version || count_commands (&options) > 0)
    {
      *status = run_without_window (&options, argv);
      return TRUE;
    }
  if (!options.words)
    return FALSE;

  g_autoptr (NimPosition) parsed = nim_position_parse (options.words, &error);
  if (!parsed && !options.arguments[1] && names_file (options.words))
    {
      g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), options.words);

      *subject = g_file_get_uri (file);
      *status =
          nim_sandbox_check_subject (options.words) ? check_readable (file) : NIM_EXIT_REFUSED;
      return *status != NIM_EXIT_OK;
    }
  /* A folder of hand-ins has no extension to be known by. */
  if (!parsed && !options.arguments[1] && strchr (options.words, '/')
      && !nim_sandbox_check (argv, NULL, options.arguments))
    {
      *status = NIM_EXIT_REFUSED;
      return TRUE;
    }

  gboolean fits = parsed && nim_position_check_fits_board (parsed, &error);
  if (fits && nim_solve (parsed, NULL, &error))
    {
      *subject = nim_position_to_text (parsed);
      return FALSE;
    }

  nim_complain ("%s", error->message);
  if (fits)
    nim_complain ("%s",
                  _ ("The computer cannot play it, but two people can: set it up under New Game."));
  *status = NIM_EXIT_REFUSED;
  return TRUE;
}
