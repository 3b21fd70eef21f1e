sources = files(
  'screen.c',
  'slide.c',
  'words.c',
)
