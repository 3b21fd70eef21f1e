sources = files(
  'explainer-twins.c',
  'kayles.c',
  'pins.c',
  'screen.c',
  'words.c',
)
