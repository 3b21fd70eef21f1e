sources = files(
  'bar.c',
  'chomp.c',
  'explainer-mirror.c',
  'explainer-stealing.c',
  'explainer-step.c',
  'patterns.c',
  'screen.c',
  'squares.c',
  'words.c',
)
