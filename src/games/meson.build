# A game's headers are found only from inside its own folder. What several share is in common/.
game_sources = []
foreach game : [
  'nim',
  'counting',
  'kayles',
  'fibonacci',
  'chomp',
  'wythoff',
  'common/coins',
  'nimble',
  'slide',
  'turtles',
  'common/splitting',
  'octal',
  'grundy',
  'sum',
]
  subdir(game)
  game_sources += sources
endforeach

sources = game_sources + files(
  'notation-numbers.c',
  'notation-tokens.c',
  'notation.c',
  'registry.c',
  'common/unmasked-view.c',
)
