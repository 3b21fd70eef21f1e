course_lib = static_library(
  'course',
  'attempt.c',
  'course.c',
  'lesson.c',
  'lesson-check.c',
  'lesson-reader.c',
  'lesson-text.c',
  'line-reader.c',
  'position-list.c',
  'task-kinds.c',
  'tasks-grouping.c',
  'tasks-moving.c',
  'tasks-reading.c',
  lesson_resources,
  dependencies: [config_dep, picture_dep],
)
course_dep = declare_dependency(
  link_with: course_lib,
  include_directories: '.',
  dependencies: picture_dep,
)
