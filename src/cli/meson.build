cli_lib = static_library(
  'cli',
  'analyze.c',
  'check-lesson.c',
  'claim.c',
  'command-line.c',
  'report.c',
  'tables.c',
  'write-worksheet.c',
  dependencies: [config_dep, print_dep, gio_unix_dep, json_dep],
)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: print_dep)
