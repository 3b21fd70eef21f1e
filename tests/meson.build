test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'NIMSUM': nimsum.full_path(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
})

support_lib = static_library(
  'test-support',
  'brute-force.c',
  'claims/any-game.c',
  'claims/checker.c',
  'claims/columns.c',
  'claims/counting.c',
  'claims/heaps.c',
  'claims/kayles.c',
  'claims/stages.c',
  'claims/strip.c',
  'claims/fibonacci.c',
  'claims/chomp.c',
  'claims/wythoff.c',
  'claims/coins.c',
  'claims/splitting.c',
  'claims/sum.c',
  'claims/teams.c',
  'claims/unmask.c',
  'facts.c',
  'games/oracle-heaps.c',
  'games/oracle-kayles.c',
  'games/oracle-fibonacci.c',
  'games/oracle-chomp.c',
  'games/oracle-wythoff.c',
  'games/oracle-coins.c',
  'games/oracle-splitting.c',
  'games/oracle-sum.c',
  'games/oracle.c',
  'support.c',
  'waiting.c',
  dependencies: layers['games'],
  build_by_default: false,
)

# ./dev check leaves these out, and gives the others a later -m that takes the place of this one.
slow_tests = [
  'command_line',
  'hints',
  'opponents',
  'packaging',
  'release',
  'search',
  'translations',
  'worksheets',
]
thorough = '-m=thorough'

# Each test links only the layer that it is about, and those under it.
unit_tests = {
  'theory': 'games',
  'notation': 'games',
  'search': 'games',
  'opponents': 'games',
  'hints': 'games',
  'match': 'games',
  'picture': 'games',
  'explore': 'explore',
  'position-list': 'files',
  'lesson-files': 'classroom',
  'tasks': 'lessons',
  'puzzles': 'classroom',
  'route': 'lessons',
  'statements': 'classroom',
  'present': 'classroom',
  'slides': 'classroom',
  'print': 'print',
  'practice': 'practice',
  'learners': 'practice',
  'lesson-run': 'practice',
  'table': 'practice',
  'authoring': 'authoring',
  'homework': 'homework',
  'marks': 'marks',
  'class-sets': 'print',
  'pictures': 'print',
}
foreach name, layer : unit_tests
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: support_lib,
      dependencies: layers[layer],
      build_by_default: false,
    ),
    args: thorough,
    env: test_env,
    protocol: 'tap',
    suite: ['unit'] + (name in slow_tests ? ['slow'] : []),
    timeout: 1500,
  )
endforeach

subdir('games')
subdir('fuzz')
subdir('bench')

# The system's Python, because that is the one with pyatspi.
python = find_program('/usr/bin/python3', 'python3', required: false)
if not python.found()
  warning('Without Python the tests of the program as a whole are left out')
  subdir_done()
endif

# Each with the tools that it needs.
program_tests = {
  'command_line': [],
  'dev': ['bash', 'flock'],
  'help': ['groff', 'itstool', 'po4a-translate', 'yelp-check'],
  'packaging': ['appstreamcli', 'desktop-file-validate', 'gio', 'update-mime-database'],
  'release': [],
  'structure': [],
  'translations': ['pdftotext'],
  'worksheets': ['pdftotext'],
}
foreach name, tools : program_tests
  has_tools = true
  foreach tool : tools
    has_tools = has_tools and find_program(tool, required: false).found()
  endforeach
  if not has_tools
    warning('The @0@ tests are left out: ./dev test installs what they need'.format(name))
    continue
  endif

  test(
    name,
    python,
    args: files('test_' + name + '.py'),
    depends: nimsum,
    env: test_env,
    protocol: 'tap',
    suite: ['program'] + (name in slow_tests ? ['slow'] : []),
    timeout: 1200,
  )
endforeach

bwrap = find_program('bwrap', required: false)
has_sandbox = bwrap.found() and run_command(bwrap, '--bind', '/', '/', 'true', check: false).returncode() == 0
sandbox_env = test_env
sandbox_env.prepend('PATH', meson.current_source_dir() / 'mock')
sandbox_env.set('NIMSUM_BUILT', nimsum.full_path())
sandbox_env.set('NIMSUM_ID', app_id)
if has_sandbox
  test(
    'sandbox',
    python,
    args: files('test_sandbox.py'),
    depends: nimsum,
    env: sandbox_env,
    protocol: 'tap',
    suite: ['program', 'slow'],
    timeout: 600,
  )
else
  warning('The sandbox tests are left out: they need a bubblewrap that can start')
endif

# The window tests look for settings and progress where users have them.
if is_development
  subdir_done()
endif

find_pyatspi = 'import importlib.util as u; exit(not u.find_spec("pyatspi"))'
has_desktop = run_command(python, '-c', find_pyatspi, check: false).returncode() == 0
foreach program : ['Xvfb', 'dbus-run-session', 'xdotool', 'openbox', 'setxkbmap']
  has_desktop = has_desktop and find_program(program, required: false).found()
endforeach
if not has_desktop
  warning('The window tests are left out: ./dev test installs what they need')
  subdir_done()
endif

# Each has its script, the size of its screen, and any tests of that script that it keeps to.
window_tests = {
  'present': ['present', '1024x768'],
  'present-hd': ['present', '1920x1080', 'test_fills_the_screen'],
  'present-4k': ['present', '3840x2160', 'test_fills_the_screen'],
}
foreach name : [
  'accessibility',
  'editor',
  'explore',
  'files',
  'games',
  'help',
  'homework',
  'languages',
  'lessons',
  'marks',
  'play',
  'progress',
  'random',
  'release',
  'route',
  'setup',
  'sheets',
  'table',
  'week',
]
  window_tests += {name: [name, '1400x1000']}
endforeach

has_portals = find_program('pdftotext', required: false).found()
foreach program : ['xdg-desktop-portal', 'xdg-desktop-portal-gtk']
  found = find_program(program, dirs: ['/usr/libexec', '/usr/lib'], required: false).found()
  has_portals = has_portals and found
endforeach
if has_portals
  window_tests += {'printing': ['printing', '1400x1000']}
else
  warning('The printing tests are left out: ./dev test installs what they need')
endif

if has_portals and has_sandbox and run_command('test', '-w', '/dev/fuse', check: false).returncode() == 0
  drag_source = executable('drag-source', 'window/drag-source.c', dependencies: gtk_dep, build_by_default: false)
  sandbox_env.set('NIMSUM_DRAG_SOURCE', drag_source.full_path())
  test(
    'window-portals',
    find_program('window/desktop.sh'),
    args: [python.full_path(), files('window/test_portals.py')],
    depends: [nimsum, compiled_schemas, drag_source],
    env: sandbox_env,
    protocol: 'tap',
    suite: ['window'],
    timeout: 1200,
  )
else
  warning('The portal tests are left out: they need the portals, bubblewrap and FUSE')
endif

# Minutes each even when optimised, so a bare ./dev test does not repeat them under the sanitizers.
long_walks = ['accessibility', 'games', 'present', 'present-4k', 'route', 'week']

foreach name, setup : window_tests
  window_env = test_env
  window_env.set('NIMSUM_SCREEN', setup[1])
  # The older file chooser leaks its listing, by a stack too short for a suppression to name.
  if gtk_dep.version().version_compare('< 4.22')
    window_env.set('LSAN_OPTIONS', 'detect_leaks=0')
  endif
  test(
    'window-' + name,
    find_program('window/desktop.sh'),
    args: [python.full_path(), files('window/test_' + setup[0] + '.py'), setup.get(2, [])],
    depends: [nimsum, compiled_schemas],
    env: window_env,
    protocol: 'tap',
    suite: ['window'] + (name in long_walks ? ['long-walk'] : []),
    priority: name in long_walks ? 2 : 1,
    timeout: name in long_walks ? 2400 : 1200,
  )
endforeach
