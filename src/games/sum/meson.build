sources = files(
  'panels.c',
  'screen.c',
  'sum.c',
  'words.c',
)
