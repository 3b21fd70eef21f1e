picture_deps = [tutor_dep, pangocairo_dep, math_dep]
picture_lib = static_library(
  'picture',
  'adds-banner.c',
  'blend.c',
  'gravel.c',
  'grid.c',
  'layout.c',
  'map.c',
  'paint.c',
  'picture.c',
  'scene.c',
  'tiles.c',
  'view-bunches.c',
  'view-columns.c',
  'view-columns-aids.c',
  'view-cut.c',
  'view-rounds.c',
  'view-stones.c',
  'view-strip.c',
  'view-track.c',
  dependencies: picture_deps,
)
picture_dep = declare_dependency(
  link_with: picture_lib,
  include_directories: '.',
  dependencies: picture_deps,
)
