ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'nim_ui')

ui_lib = static_library(
  'ui',
  'application.c',
  'shortcuts-dialog.c',
  'split.c',
  'widgets.c',
  'window.c',
  'window-actions.c',
  'board/board.c',
  'board/coach-card.c',
  'board/heap-row.c',
  'board/table.c',
  'board/table-input.c',
  'learn/answer-bar.c',
  'learn/lesson-list.c',
  'learn/lesson-page.c',
  'play/move-list.c',
  'play/new-game-dialog.c',
  'play/play-page.c',
  ui_resources,
  icon_resources,
  dependencies: [config_dep, store_dep, gtk_dep, adwaita_dep],
)
ui_dep = declare_dependency(link_whole: ui_lib, include_directories: '.')
