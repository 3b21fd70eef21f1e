sources = files(
  'chessboard.c',
  'explainer-sweep.c',
  'figurines.c',
  'losing-squares.c',
  'screen.c',
  'task-sweep.c',
  'view-queen.c',
  'words.c',
  'wythoff.c',
)
