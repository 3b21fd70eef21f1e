game_lib = static_library(
  'game',
  'analysis.c',
  'columns.c',
  'history.c',
  'move.c',
  'notation.c',
  'notation-tokens.c',
  'position.c',
  'theory-nim.c',
  dependencies: gio_dep,
)
game_dep = declare_dependency(link_with: game_lib, include_directories: '.', dependencies: gio_dep)
