install_data('C/index.page', install_dir: datadir / 'help' / 'C' / meson.project_name())
