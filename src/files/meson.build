sources = files(
  'file-opening.c',
  'file-saving.c',
  'hidden-paths.c',
)
