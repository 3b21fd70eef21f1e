tutor_lib = static_library(
  'tutor',
  'coach.c',
  'consult.c',
  'explainer.c',
  'explainer-lookahead.c',
  'explainer-pairs.c',
  'explainer-rounds.c',
  'explainer-singles.c',
  'explanation.c',
  'ladder.c',
  'match.c',
  'opponent.c',
  'phrases.c',
  'review.c',
  'walkthrough.c',
  dependencies: game_dep,
)
tutor_dep = declare_dependency(link_with: tutor_lib, include_directories: '.', dependencies: game_dep)
