sources = files(
  'claim.c',
  'explainer-lookahead.c',
  'explainer-unmask.c',
  'explainer.c',
  'explanation.c',
  'ladder.c',
  'mistakes.c',
  'phrases.c',
  'review.c',
  'walkthrough.c',
  'words.c',
  'working-table.c',
)
