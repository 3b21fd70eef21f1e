cli_lib = static_library(
  'cli',
  'analyze.c',
  'check-lesson.c',
  'command-line.c',
  'report.c',
  'tables.c',
  dependencies: [config_dep, course_dep, gio_unix_dep, json_dep],
)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: course_dep)
