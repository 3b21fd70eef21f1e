#include "lesson.h"

static void
free_task (gpointer data)
{
  NimTask *task = data;

  nim_position_set (&task->position, NULL);
  g_free (task->prompt);
  g_free (task->after);
  g_free (task);
}

static void
free_step (gpointer data)
{
  NimStep *step = data;

  g_free (step->id);
  g_free (step->title);
  g_ptr_array_unref (step->paragraphs);
  g_ptr_array_unref (step->tasks);
  g_free (step);
}

static void
free_fact (gpointer data)
{
  NimFact *fact = data;

  nim_position_set (&fact->position, NULL);
  g_free (fact);
}

NimLesson *
nim_lesson_new (void)
{
  NimLesson *lesson = g_new0 (NimLesson, 1);

  lesson->steps = g_ptr_array_new_with_free_func (free_step);
  lesson->facts = g_ptr_array_new_with_free_func (free_fact);
  return lesson;
}

void
nim_lesson_free (NimLesson *lesson)
{
  g_free (lesson->id);
  g_free (lesson->title);
  g_free (lesson->summary);
  g_ptr_array_unref (lesson->steps);
  g_ptr_array_unref (lesson->facts);
  g_free (lesson);
}

NimStep *
nim_lesson_add_step (NimLesson *lesson)
{
  NimStep *step = g_new0 (NimStep, 1);

  step->paragraphs = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  step->tasks = g_ptr_array_new_with_free_func (free_task);
  g_ptr_array_add (lesson->steps, step);
  return step;
}

NimFact *
nim_lesson_add_fact (NimLesson *lesson)
{
  NimFact *fact = g_new0 (NimFact, 1);
  g_ptr_array_add (lesson->facts, fact);
  return fact;
}

NimTask *
nim_step_add_task (NimStep *step)
{
  NimTask *task = g_new0 (NimTask, 1);
  g_ptr_array_add (step->tasks, task);
  return task;
}

const NimStep *
nim_lesson_step (const NimLesson *lesson, guint index)
{
  g_assert (index < lesson->steps->len);
  return g_ptr_array_index (lesson->steps, index);
}

const NimTask *
nim_step_task (const NimStep *step, guint index)
{
  g_assert (index < step->tasks->len);
  return g_ptr_array_index (step->tasks, index);
}
