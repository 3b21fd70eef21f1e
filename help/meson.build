install_data('C/index.page', install_dir: datadir / 'help' / 'C' / meson.project_name())

# Compiled in too, for a desktop with no help viewer.
manual_resources = gnome.compile_resources(
  'manual-resources',
  'manual.gresource.xml',
  source_dir: 'C',
  c_name: 'nim_manual',
)
