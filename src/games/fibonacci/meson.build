sources = files(
  'explainer-groups.c',
  'fibonacci.c',
  'limit-tags.c',
  'screen.c',
  'view-groups.c',
  'view-stones.c',
  'words.c',
  'zeckendorf.c',
)
