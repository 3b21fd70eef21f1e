picture_deps = [tutor_dep, pangocairo_dep, math_dep]
picture_lib = static_library(
  'picture',
  'blend.c',
  'grid.c',
  'layout.c',
  'paint.c',
  'picture.c',
  'scene.c',
  'view-bunches.c',
  'view-columns.c',
  'view-columns-aids.c',
  'view-rounds.c',
  'view-stones.c',
  dependencies: picture_deps,
)
picture_dep = declare_dependency(
  link_with: picture_lib,
  include_directories: '.',
  dependencies: picture_deps,
)
