project(
  'nimsum',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.1',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

# A publisher replaces this with an ID they own. Users' data does not depend on it.
app_id = 'org.nimsum.Nimsum'
developer_id = (app_id + '/').replace('.' + app_id.split('.')[-1] + '/', '').to_lower()

# Names the folder of progress and the path of the settings.
storage_name = 'nimsum'

is_development = get_option('profile') == 'development'
if is_development
  app_id += '.Devel'
  storage_name += '-devel'
endif

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.84')
gio_unix_dep = dependency('gio-unix-2.0')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
pangocairo_dep = dependency('pangocairo')
gtk_dep = dependency('gtk4', version: '>= 4.18')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.7')
math_dep = cc.find_library('m', required: false)

datadir = get_option('prefix') / get_option('datadir')
schemadir = datadir / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('STORAGE_NAME', storage_name)
config.set10('IS_DEVELOPMENT', is_development)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('HOMEPAGE', get_option('homepage'))
config.set_quoted('SCHEMADIR', schemadir)
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

add_project_arguments(
  '-D_GNU_SOURCE',  # for memmem()
  # The compiler catches any call that is newer than the oldest supported stack.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_84',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_84',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_18',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_18',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_7',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_7',
  cc.get_supported_arguments(
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave their unused fields zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('data')
subdir('help')
subdir('src')
subdir('po')
subdir('tests')

gnome.post_install(glib_compile_schemas: true)
