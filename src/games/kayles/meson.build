sources = files(
  'explainer-twins.c',
  'kayles.c',
  'mirror.c',
  'pins.c',
  'screen.c',
  'words.c',
)
