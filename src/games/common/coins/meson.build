sources = files(
  'coin-words.c',
  'coins.c',
  'controls.c',
  'mint.c',
  'sliding.c',
  'strip.c',
)
