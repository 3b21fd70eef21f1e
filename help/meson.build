help_pages = [
  'disguise.page',
  'exploring.page',
  'games.page',
  'hints.page',
  'homework.page',
  'index.page',
  'keys.page',
  'learners.page',
  'learning.page',
  'lists.page',
  'marks.page',
  'pictures.page',
  'playing.page',
  'practice.page',
  'presenting.page',
  'puzzles.page',
  'week.page',
  'worksheets.page',
  'writing-lessons.page',
]

# ./dev figures draws these in each language.
help_figures = [
  'figures/chocolate.svg',
  'figures/coins.svg',
  'figures/digits.svg',
  'figures/groups.svg',
  'figures/leftover.svg',
  'figures/paired.svg',
  'figures/pins.svg',
  'figures/stones.svg',
  'figures/unmasked.svg',
]

# gnome.yelp() cannot do without these.
translates_help = true
foreach program : ['itstool', 'msgfmt', 'msgmerge']
  translates_help = translates_help and find_program(program, required: false).found()
endforeach

if translates_help
  gnome.yelp(meson.project_name(), sources: help_pages, media: help_figures)
else
  message('Without itstool and gettext the manual is installed in English only')
  foreach file : help_pages + help_figures
    install_data(
      'C' / file,
      rename: file,
      install_dir: get_option('datadir') / 'help' / 'C' / meson.project_name(),
      install_tag: 'doc',
    )
  endforeach
endif

subdir('man')
