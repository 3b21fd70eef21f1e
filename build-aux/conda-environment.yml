# The build environment for systems whose own GTK is too old. ./dev creates it.
channels:
  - conda-forge
dependencies:
  - gtk4=4.22
  - libadwaita=1.9
  - adwaita-icon-theme=51
  - json-glib=1.10
  - meson=1.12
  - ninja=1.13
  - pkg-config=0.29
  - gettext=0.25
  # Named for their .pc files.
  - glib=2.90
  - zlib=1.3
  - expat=2.8
