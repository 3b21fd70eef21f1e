#include "course.h"

#include "data/lesson-resources.h"

static const char *const ids[] = { "powers-of-two", "pairing", "remainders" };

guint
nim_course_n_lessons (void)
{
  return G_N_ELEMENTS (ids);
}

static NimLesson *
load (const char *id)
{
  g_autofree char *path = g_strdup_printf ("/nimsum/lessons/%s.xml", id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = g_resource_lookup_data (nim_lessons_get_resource (), path,
                                                   G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  NimLesson *lesson = xml ? nim_lesson_parse (g_bytes_get_data (xml, NULL), -1, &error) : NULL;

  /* They are compiled in, and the tests read every one. */
  g_assert_no_error (error);
  return lesson;
}

const NimLesson *
nim_course_lesson (guint index)
{
  static NimLesson *lessons[G_N_ELEMENTS (ids)];

  g_assert (index < G_N_ELEMENTS (ids));
  if (!lessons[index])
    lessons[index] = load (ids[index]);
  return lessons[index];
}

gboolean
nim_course_find (const char *id, guint *index)
{
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (g_str_equal (id, ids[i]))
      {
        *index = i;
        return TRUE;
      }
  return FALSE;
}
