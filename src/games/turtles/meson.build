sources = files(
  'row.c',
  'screen.c',
  'turtles.c',
  'words.c',
)
