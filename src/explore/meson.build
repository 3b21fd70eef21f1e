sources = files(
  'conjecture-reader.c',
  'conjecture.c',
  'invention.c',
  'map-picture.c',
  'position-draft.c',
  'value-plot.c',
  'verdict-map.c',
)
