sources = files(
  'nimble.c',
  'screen.c',
  'words.c',
)
