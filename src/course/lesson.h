/* A lesson as read from its file. docs/lessons.md has the format. */
#pragma once

#include "ideas.h"
#include "scene.h"

typedef struct NimTaskKind NimTaskKind;

typedef enum
{
  NIM_STARTS_LEARNER,
  NIM_STARTS_COMPUTER,
  NIM_STARTS_CHOICE,
} NimStarts;

/* Here and below, prose is translated Pango markup; titles and summaries are plain text. */
typedef struct
{
  int line;
  const NimTaskKind *kind;
  NimPosition *position;
  NimView view;
  gboolean aids;
  NimStarts starts;
  NimCount target; /* the stones to leave, or the moves to try */
  char *prompt;
  char *after; /* shown once it is done, or NULL */
} NimTask;

typedef struct
{
  char *id;
  char *title;
  GPtrArray *paragraphs; /* NULL-terminated */
  GPtrArray *tasks;
  NimIdeas ideas; /* all that has been taught, this step included */
} NimStep;

typedef enum
{
  NIM_FACT_VERDICT,
  NIM_FACT_NIM_SUM,
  NIM_FACT_REMAINDER,
  NIM_FACT_GROUPS,
} NimFactKind;

/* Something that the prose says about a position, in a form that can be checked. */
typedef struct
{
  int line;
  NimFactKind kind;
  NimPosition *position;
  NimCount value;
} NimFact;

typedef struct
{
  char *id;
  char *title;
  char *summary;
  GPtrArray *steps;
  GPtrArray *facts;
} NimLesson;

NimLesson *nim_lesson_new (void);
void nim_lesson_free (NimLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimLesson, nim_lesson_free)

NimStep *nim_lesson_add_step (NimLesson *lesson);
NimFact *nim_lesson_add_fact (NimLesson *lesson);
NimTask *nim_step_add_task (NimStep *step);

const NimStep *nim_lesson_step (const NimLesson *lesson, guint index);
const NimTask *nim_step_task (const NimStep *step, guint index);

/* Errors name their line. */
NimLesson *nim_lesson_parse (const char *xml, gssize length, GError **error);

/* A message for each false claim and each task that cannot be done. */
GStrv nim_lesson_check (const NimLesson *lesson);
