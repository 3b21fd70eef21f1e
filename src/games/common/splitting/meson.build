sources = files(
  'alley.c',
  'choosing.c',
  'row-values.c',
  'row-words.c',
  'rows-view.c',
  'split-rule.c',
  'splitting.c',
  'stone-rows.c',
  'task-row-values.c',
  'value-strip.c',
)
