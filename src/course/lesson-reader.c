#include <glib/gi18n.h>

#include "columns.h"
#include "lesson-text.h"
#include "lesson.h"
#include "notation.h"
#include "task-kinds.h"

#define REQUIRED G_MARKUP_COLLECT_STRING
#define OPTIONAL (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)
#define END G_MARKUP_COLLECT_INVALID

/* The element that is being opened. */
typedef struct
{
  const char *name;
  const char **attributes;
  const char **values;
  int line;
} Tag;

typedef struct
{
  NimLesson *lesson;
  NimIdeas ideas;
  NimStep *step;
  NimTask board; /* the step's position, view and aids, which its tasks inherit */
  NimTask *task;

  GString *xml;
  char **text_slot; /* where the open text element goes */
} Reader;

#define COLLECT(tag, error, ...)                                                                   \
  g_markup_collect_attributes ((tag)->name, (tag)->attributes, (tag)->values, error, __VA_ARGS__,  \
                               END)

/* Leaves *@index alone when there is no @word. */
static gboolean
read_word (const char *word, const char *const *words, guint *index, GError **error)
{
  for (guint i = 0; word && words[i]; i++)
    if (g_str_equal (word, words[i]))
      {
        *index = i;
        return TRUE;
      }

  g_autofree char *known = g_strjoinv (", ", (char **) words);
  return !word || nim_refuse (error, _ ("“%s” is not one of: %s."), word, known);
}

static gboolean
read_count (const char *text, NimCount *count, GError **error)
{
  guint64 number = 0;

  if (text && !g_ascii_string_to_unsigned (text, 10, 0, NIM_MAX_STONES, &number, error))
    return FALSE;
  *count = number;
  return TRUE;
}

static gboolean
read_ideas (Reader *reader, const char *text, GError **error)
{
  static const char *const names[] = { "groups",      "digits",  "pairs",     "nim-sum", "rounds",
                                       "misere",      "copying", "mirror",    "strip",   "values",
                                       "key-numbers", "stages",  "take-back", "teams",   NULL };
  g_auto (GStrv) words = g_strsplit (text ? text : "", " ", -1);

  for (guint i = 0; words[i]; i++)
    {
      guint bit = 0;
      if (!read_word (words[i], names, &bit, error))
        return FALSE;
      reader->ideas |= 1U << bit;
    }
  return TRUE;
}

static gboolean
read_board (NimTask *task, const char *position, const char *view, const char *aids, GError **error)
{
  static const char *const switches[] = { "off", "on", NULL };
  guint view_index = task->view;
  guint aids_index = (guint) task->aids;

  if (position)
    {
      g_autoptr (NimPosition) parsed = nim_position_parse (position, error);
      if (!parsed || !nim_position_check_fits_board (parsed, error))
        return FALSE;
      nim_position_set (&task->position, parsed);
    }
  if (!read_word (view, nim_view_names, &view_index, error)
      || !read_word (aids, switches, &aids_index, error))
    return FALSE;

  task->view = view_index;
  task->aids = (gboolean) aids_index;
  return TRUE;
}

static gboolean
open_text (Reader *reader, const Tag *tag, char **slot, GError **error)
{
  if (*slot)
    return nim_refuse (error, _ ("<%s> is given twice."), tag->name);
  reader->text_slot = slot;
  g_string_truncate (reader->xml, 0);
  return TRUE;
}

static gboolean
open_lesson (Reader *reader, const Tag *tag, GError **error)
{
  const char *id = NULL;
  const char *assumes = NULL;

  if (reader->lesson->id)
    return nim_refuse (error, _ ("<%s> is given twice."), tag->name);
  if (!COLLECT (tag, error, REQUIRED, "id", &id, OPTIONAL, "assumes", &assumes))
    return FALSE;
  reader->lesson->id = g_strdup (id);
  return read_ideas (reader, assumes, error);
}

static gboolean
open_step (Reader *reader, const Tag *tag, GError **error)
{
  const char *id = NULL;
  const char *position = NULL;
  const char *view = NULL;
  const char *aids = NULL;
  const char *teaches = NULL;

  if (!COLLECT (tag, error, REQUIRED, "id", &id, REQUIRED, "position", &position, OPTIONAL, "view",
                &view, OPTIONAL, "aids", &aids, OPTIONAL, "teaches", &teaches)
      || !read_ideas (reader, teaches, error))
    return FALSE;

  for (guint i = 0; i < reader->lesson->steps->len; i++)
    if (g_str_equal (id, nim_lesson_step (reader->lesson, i)->id))
      return nim_refuse (error, _ ("Two steps have the ID “%s”."), id);

  reader->step = nim_lesson_add_step (reader->lesson);
  reader->step->id = g_strdup (id);
  reader->step->ideas = reader->ideas;
  reader->task = NULL;
  reader->board.view = NIM_VIEW_STONES;
  reader->board.aids = FALSE;
  return read_board (&reader->board, position, view, aids, error);
}

static gboolean
open_task (Reader *reader, const Tag *tag, GError **error)
{
  static const char *const starters[] = { "learner", "computer", "choice", NULL };
  const char *kind = NULL;
  const char *position = NULL;
  const char *view = NULL;
  const char *aids = NULL;
  const char *starts = NULL;
  const char *target = NULL;
  guint starts_index = NIM_STARTS_LEARNER;
  NimTask *task = nim_step_add_task (reader->step);

  reader->task = task;
  *task = reader->board;
  task->position = nim_position_ref (task->position);
  task->line = tag->line;

  if (!COLLECT (tag, error, REQUIRED, "kind", &kind, OPTIONAL, "position", &position, OPTIONAL,
                "view", &view, OPTIONAL, "aids", &aids, OPTIONAL, "starts", &starts, OPTIONAL,
                "target", &target)
      || !read_board (task, position, view, aids, error)
      || !read_word (starts, starters, &starts_index, error)
      || !read_count (target, &task->target, error))
    return FALSE;

  task->starts = starts_index;
  task->kind = nim_task_kind_find (kind);
  if (!task->kind)
    return nim_refuse (error, _ ("“%s” is not a kind of task."), kind);
  return nim_task_check_board (task, error) && open_text (reader, tag, &task->prompt, error);
}

static NimFact *
add_fact (Reader *reader, const Tag *tag, const char *position, NimFactKind kind, GError **error)
{
  NimFact *fact = nim_lesson_add_fact (reader->lesson);

  *fact = (NimFact){ tag->line, kind, nim_position_parse (position, error) };
  return fact->position ? fact : NULL;
}

static gboolean
open_claim (Reader *reader, const Tag *tag, GError **error)
{
  static const char *const verdicts[] = { "loses", "wins", "depends", NULL };
  const char *position = NULL;
  const char *mover = NULL;
  guint verdict = 0;

  if (!COLLECT (tag, error, REQUIRED, "position", &position, REQUIRED, "mover", &mover)
      || !read_word (mover, verdicts, &verdict, error))
    return FALSE;

  NimFact *fact = add_fact (reader, tag, position, NIM_FACT_VERDICT, error);
  if (fact)
    fact->value = verdict;
  return fact != NULL;
}

/* Falling powers of two, such as "8 4 1", which their sum then stands for. */
static gboolean
read_groups (const char *text, NimCount *sum, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  NimCount previous = G_MAXUINT64;

  for (guint i = 0; words[i]; i++)
    {
      NimCount size = 0;
      if (!read_count (words[i], &size, error))
        return FALSE;
      if (size == 0 || size >= previous || size != nim_largest_group (size))
        return nim_refuse (error, _ ("“%s” is not a list of powers of two, largest first."), text);
      *sum += previous = size;
    }
  return TRUE;
}

static gboolean
open_fact (Reader *reader, const Tag *tag, GError **error)
{
  const char *position = NULL;
  const char *nim_sum = NULL;
  const char *remainder = NULL;
  const char *groups = NULL;

  if (!COLLECT (tag, error, REQUIRED, "position", &position, OPTIONAL, "nim-sum", &nim_sum,
                OPTIONAL, "remainder", &remainder, OPTIONAL, "groups", &groups))
    return FALSE;
  if (!!nim_sum + !!remainder + !!groups != 1)
    return nim_refuse (error, _ ("<fact> needs exactly one of nim-sum, remainder and groups."));

  NimFactKind kind = groups ? NIM_FACT_GROUPS : nim_sum ? NIM_FACT_NIM_SUM : NIM_FACT_REMAINDER;
  NimFact *fact = add_fact (reader, tag, position, kind, error);
  if (!fact)
    return FALSE;
  return groups ? read_groups (groups, &fact->value, error)
                : read_count (nim_sum ? nim_sum : remainder, &fact->value, error);
}

static gboolean
open_title (Reader *reader, const Tag *tag, GError **error)
{
  return open_text (reader, tag, reader->step ? &reader->step->title : &reader->lesson->title,
                    error);
}

static gboolean
open_summary (Reader *reader, const Tag *tag, GError **error)
{
  return open_text (reader, tag, &reader->lesson->summary, error);
}

static gboolean
open_paragraph (Reader *reader, const Tag *tag, GError **error)
{
  GPtrArray *paragraphs = reader->step->paragraphs;

  g_ptr_array_add (paragraphs, NULL);
  return open_text (reader, tag, (char **) &paragraphs->pdata[paragraphs->len - 1], error);
}

static gboolean
open_after (Reader *reader, const Tag *tag, GError **error)
{
  if (!reader->task)
    return nim_refuse (error, _ ("<after> must follow a task."));
  return open_text (reader, tag, &reader->task->after, error);
}

static gboolean
open_emphasis (Reader *reader, const Tag *tag, GError **error)
{
  g_string_append (reader->xml, "<em>");
  return TRUE;
}

static const struct
{
  const char *parent;
  const char *name;
  gboolean (*open) (Reader *reader, const Tag *tag, GError **error);
} elements[] = {
  { "", "lesson", open_lesson },         { "lesson", "title", open_title },
  { "lesson", "summary", open_summary }, { "lesson", "step", open_step },
  { "step", "title", open_title },       { "step", "p", open_paragraph },
  { "step", "claim", open_claim },       { "step", "fact", open_fact },
  { "step", "task", open_task },         { "step", "after", open_after },
  { "p", "em", open_emphasis },          { "task", "em", open_emphasis },
  { "after", "em", open_emphasis },
};

static void
start_element (GMarkupParseContext *context, const char *name, const char **attributes,
               const char **values, gpointer data, GError **error)
{
  const GSList *outer = g_markup_parse_context_get_element_stack (context)->next;
  Tag tag = { name, attributes, values };

  g_markup_parse_context_get_position (context, &tag.line, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (elements); i++)
    if (g_str_equal (elements[i].name, name)
        && g_str_equal (elements[i].parent, outer ? outer->data : ""))
      {
        elements[i].open (data, &tag, error);
        return;
      }
  nim_refuse (error, _ ("<%s> is unknown, or does not belong here."), name);
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (g_str_equal (name, "em"))
    g_string_append (reader->xml, "</em>");
  else if (reader->text_slot)
    {
      g_autofree char *markup = nim_lesson_text_to_markup (reader->xml->str);
      gboolean plain = g_str_equal (name, "title") || g_str_equal (name, "summary");

      *reader->text_slot = plain ? nim_markup_to_plain (markup) : g_steal_pointer (&markup);
      reader->text_slot = NULL;
    }
  else if (g_str_equal (name, "step"))
    {
      if (!reader->step->title || reader->step->tasks->len == 0)
        nim_refuse (error, _ ("A step needs a title and a task."));
      reader->step = NULL;
    }
  else if (g_str_equal (name, "lesson")
           && (!reader->lesson->title || !reader->lesson->summary
               || reader->lesson->steps->len == 0))
    nim_refuse (error, _ ("A lesson needs a title, a summary and a step."));
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  Reader *reader = data;
  g_autofree char *stripped = g_strstrip (g_strndup (text, length));

  if (reader->text_slot)
    nim_lesson_text_append (reader->xml, text, length);
  else if (*stripped)
    nim_refuse (error, _ ("Text must be inside an element such as <p>."));
}

NimLesson *
nim_lesson_parse (const char *xml, gssize length, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  g_autoptr (NimLesson) lesson = nim_lesson_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { .lesson = lesson, .xml = text };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
  gboolean read = g_markup_parse_context_parse (context, xml, length, error)
                  && g_markup_parse_context_end_parse (context, error)
                  && (lesson->id || nim_refuse (error, _ ("There is no <lesson> element.")));
  int line = 0;

  nim_position_set (&reader.board.position, NULL);
  if (read)
    return g_steal_pointer (&lesson);

  g_markup_parse_context_get_position (context, &line, NULL);
  /* Translators: goes before a message about that line of a file. */
  g_prefix_error (error, _ ("Line %d: "), line);
  return NULL;
}
