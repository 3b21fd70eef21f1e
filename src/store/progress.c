#include "progress.h"

#include "course.h"

#define AT_LIST "list"

static char *
step_key (const NimLesson *lesson, guint step)
{
  return g_strconcat (lesson->id, "/", nim_lesson_step (lesson, step)->id, NULL);
}

gboolean
nim_progress_is_finished (GSettings *settings, const NimLesson *lesson, guint step)
{
  g_auto (GStrv) finished = g_settings_get_strv (settings, "finished-steps");
  g_autofree char *key = step_key (lesson, step);

  return g_strv_contains ((const char *const *) finished, key);
}

void
nim_progress_finish_step (GSettings *settings, const NimLesson *lesson, guint step)
{
  if (nim_progress_is_finished (settings, lesson, step))
    return;

  g_auto (GStrv) before = g_settings_get_strv (settings, "finished-steps");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_take (builder, step_key (lesson, step));

  g_auto (GStrv) after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, "finished-steps", (const char *const *) after);
}

guint
nim_progress_count_finished (GSettings *settings, const NimLesson *lesson)
{
  guint count = 0;
  for (guint i = 0; i < lesson->steps->len; i++)
    count += nim_progress_is_finished (settings, lesson, i) ? 1 : 0;
  return count;
}

guint
nim_progress_next_step (GSettings *settings, const NimLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    if (!nim_progress_is_finished (settings, lesson, i))
      return i;
  return 0;
}

void
nim_progress_set_bookmark (GSettings *settings, const NimLesson *lesson, guint step)
{
  g_autofree char *key = lesson ? step_key (lesson, step) : g_strdup (AT_LIST);
  g_settings_set_string (settings, "bookmark", key);
}

gboolean
nim_progress_get_bookmark (GSettings *settings, guint *lesson, guint *step)
{
  g_autofree char *bookmark = g_settings_get_string (settings, "bookmark");
  g_auto (GStrv) ids = g_strsplit (bookmark, "/", 2);

  *lesson = *step = 0;
  if (!ids[0])
    return TRUE;
  if (!nim_course_find (ids[0], lesson))
    return FALSE;

  const NimLesson *found = nim_course_lesson (*lesson);
  *step = nim_progress_next_step (settings, found);
  for (guint i = 0; i < found->steps->len; i++)
    if (g_strcmp0 (ids[1], nim_lesson_step (found, i)->id) == 0)
      *step = i;
  return TRUE;
}
