sources = files(
  'blend.c',
  'colours.c',
  'layout.c',
  'paint.c',
  'picture.c',
  'rows.c',
  'stamps.c',
  'stones.c',
  'thumbnail.c',
  'tiles.c',
  'tiny-stones.c',
  'views.c',
)
needs += [pangocairo_dep, math_dep]
