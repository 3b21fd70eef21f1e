print_deps = [course_dep, dependency('cairo-pdf'), dependency('cairo-png'), dependency('cairo-svg')]
print_lib = static_library(
  'print',
  'map-image.c',
  'paper.c',
  'print-job.c',
  'teachers-notes.c',
  'worksheet.c',
  dependencies: print_deps,
)
print_dep = declare_dependency(link_with: print_lib, include_directories: '.', dependencies: print_deps)
