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

# gnome.yelp() cannot do without these, even when there is nothing to translate.
translates_help = true
foreach program : ['itstool', 'msgfmt', 'msgmerge']
  translates_help = translates_help and find_program(program, required: false).found()
endforeach

if translates_help
  gnome.yelp(meson.project_name(), sources: help_pages)
else
  message('Without itstool and gettext the manual is installed in English only')
  foreach page : help_pages
    install_data(
      'C' / page,
      install_dir: get_option('datadir') / 'help' / 'C' / meson.project_name(),
      install_tag: 'doc',
    )
  endforeach
endif

install_man('nimsum.1')

# Compiled in too, for a desktop with no help viewer.
manual_resources = gnome.compile_resources(
  'manual-resources',
  'manual.gresource.xml',
  source_dir: 'C',
  c_name: 'nim_manual',
)
