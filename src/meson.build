# Each layer sees only the headers of the layers above it here, and only ui sees GTK.
subdir('game')
subdir('tutor')
subdir('picture')
subdir('course')
subdir('store')
subdir('print')
subdir('cli')
subdir('ui')

nimsum = executable(
  'nimsum',
  'main.c',
  dependencies: [config_dep, cli_dep, ui_dep],
  install: true,
)
