# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Finds or installs what ./dev needs. Sourced by it, with $root and $out set.

: "${root:?}" "${out:?}"
readonly least_gtk=4.18 least_adwaita=1.7

# Compiler flags cannot carry a path with spaces, so such a checkout keeps the libraries elsewhere.
conda=$out/conda
[[ $conda != *[[:space:]]* ]] || conda=${XDG_CACHE_HOME:-$HOME/.cache}/nimsum/conda

say() { printf 'dev: %s\n' "$*" >&2; }
give_up() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

package_manager() {
  local manager
  for manager in apt-get dnf pacman; do
    if has "$manager"; then
      echo "$manager"
      return
    fi
  done
}

# packages PURPOSE [MANAGER]: the distribution's names for them.
packages() {
  local portals=(xdg-desktop-portal xdg-desktop-portal-gtk bubblewrap fuse3)
  case "${2:-$(package_manager)}:$1" in
    apt-get:compiler) echo gcc libc6-dev ;;
    dnf:compiler | pacman:compiler) echo gcc ;;
    apt-get:build) echo gcc libc6-dev meson ninja-build pkgconf gettext itstool libgtk-4-dev \
      libadwaita-1-dev libjson-glib-dev adwaita-icon-theme librsvg2-common fonts-dejavu-core ;;
    dnf:build) echo gcc meson ninja-build pkgconf gettext itstool gtk4-devel libadwaita-devel \
      json-glib-devel adwaita-icon-theme ;;
    pacman:build) echo gcc meson ninja pkgconf gettext itstool glib2-devel gtk4 libadwaita \
      json-glib adwaita-icon-theme ;;
    apt-get:test) echo xvfb dbus at-spi2-core python3-pyatspi xdotool openbox \
      fonts-inter fonts-wqy-microhei poppler-utils x11-xkb-utils yelp-tools itstool po4a \
      groff-base libglib2.0-bin appstream desktop-file-utils shared-mime-info "${portals[@]}" ;;
    dnf:test) echo xorg-x11-server-Xvfb dbus-daemon at-spi2-core python3-pyatspi \
      xdotool openbox libasan libubsan rsms-inter-fonts wqy-microhei-fonts poppler-utils \
      setxkbmap yelp-tools itstool po4a groff-base appstream desktop-file-utils \
      shared-mime-info "${portals[@]}" ;;
    pacman:test) echo xorg-server-xvfb dbus at-spi2-core python-atspi xdotool openbox \
      inter-font wqy-microhei poppler xorg-setxkbmap yelp-tools itstool po4a groff appstream \
      desktop-file-utils shared-mime-info "${portals[@]}" ;;
    apt-get:lint) echo clang-format clang-tidy shellcheck flake8 mypy ;;
    dnf:lint) echo clang-tools-extra ShellCheck python3-flake8 python3-mypy ;;
    pacman:lint) echo clang shellcheck flake8 mypy ;;
    apt-get:fuzz) echo clang libclang-rt-dev ;;
    dnf:fuzz | pacman:fuzz) echo clang compiler-rt ;;
    *:translating) echo itstool po4a ;;
    *:flatpak) echo flatpak flatpak-builder ;;
    apt-get:screenshots | pacman:screenshots) echo imagemagick ;;
    dnf:screenshots) echo ImageMagick ;;
  esac
}

is_root() { [ "$(id -u)" = 0 ]; }
can_be_root() { is_root || has sudo; }
as_root() { if is_root; then "$@"; else sudo "$@"; fi; }

refresh_apt() {
  [ -z "${apt_is_fresh:-}" ] && can_be_root || return 0
  say "Updating the list of packages (apt-get update)."
  as_root apt-get update -qq && apt_is_fresh=yes
}

# install_command PURPOSE
install_command() {
  case "$(package_manager)" in
    apt-get) echo apt-get install -y --no-install-recommends "$(packages "$1")" ;;
    dnf) echo dnf install -y "$(packages "$1")" ;;
    pacman) echo pacman -S --needed --noconfirm "$(packages "$1")" ;;
  esac
}

install_packages() {
  local words
  read -ra words <<<"$(install_command "$1")"
  [ "${#words[@]}" -gt 0 ] && can_be_root || return 1

  [ "$(package_manager)" != apt-get ] || refresh_apt || true
  say "Running this as root: ${words[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive "${words[@]}"
}

# how_to_install PURPOSE: the end of a sentence.
how_to_install() {
  if [ -n "$(package_manager)" ]; then
    echo "as root, run: $(install_command "$1")"
  else
    echo "install what Debian calls $(packages "$1" apt-get)"
  fi
}

# need PURPOSE CHECK…: installs the packages for PURPOSE unless the command CHECK succeeds.
need() {
  local purpose=$1
  shift
  "$@" && return
  install_packages "$purpose" && "$@" && return
  give_up "Some $purpose tools are missing; $(how_to_install "$purpose")"
}

has_all() {
  local program
  for program; do has "$program" || return 1; done
}

offered_adwaita() {
  case "$(package_manager)" in
    apt-get)
      apt-cache show libadwaita-1-dev >/dev/null 2>&1 || refresh_apt >&2 || true
      LC_ALL=C apt-cache policy libadwaita-1-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
      ;;
    dnf) dnf -q repoquery --latest-limit 1 --queryformat '%{version}\n' libadwaita-devel ;;
    pacman) LC_ALL=C pacman -Si libadwaita | sed -n 's/^Version *: \([0-9]*:\)\{0,1\}//p' ;;
  esac | sed -n '1s/^\([0-9.]*[0-9]\).*/\1/p'
}

# libadwaita needs the GTK of its own release, so its version speaks for both.
is_new_enough() {
  [ -n "$1" ] && printf '%s\n' "$least_adwaita" "$1" | sort --version-sort --check=quiet
}

# Debian's gcc can be installed without the C library's headers.
has_compiler() { cc -E - <<<'#include <stdio.h>' >/dev/null 2>&1; }

system_is_ready() {
  has_compiler && has_all meson ninja pkg-config msgfmt &&
    pkg-config --exists "gtk4 >= $least_gtk" "libadwaita-1 >= $least_adwaita" json-glib-1.0
}

conda_stamp() { echo "$conda $(cksum <"$root/build-aux/conda-packages.txt")"; }
conda_is_ready() { [ "$(cat "$conda/stamp" 2>/dev/null)" = "$(conda_stamp)" ]; }

# Where these are shell functions, which a script does not inherit, the variables name the programs.
conda_program() {
  local program
  for program in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    command -v "$program" && return
  done
}

create_conda() {
  say "Fetching GTK and the build tools from conda-forge into $conda (about 600 MB)."
  rm -rf "$conda" "$out"/{release,devel,sanitize,fuzz,prefix}
  "$(conda_program)" create --yes --quiet --prefix "$conda" --override-channels \
    --channel conda-forge --file "$root/build-aux/conda-packages.txt" ||
    give_up "The download from conda-forge failed, for the reason above."

  # Only the build tools go on PATH: the environment's Python would hide the system's.
  mkdir "$conda/tools"
  ln -s "$conda"/bin/{meson,ninja,glib-*,gsettings,gresource,gdbus,gapplication,gtk4-*} \
    "$conda"/bin/{msg*,xgettext,xmllint,appstreamcli} "$conda/tools"
  ln -s "$conda/bin/pkg-config.bin" "$conda/tools/pkg-config"
  conda_stamp >"$conda/stamp"
}

enter_conda() {
  export PATH="$conda/tools:$PATH"
  export PKG_CONFIG_PATH="$conda/lib/pkgconfig:$conda/share/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
  export XDG_DATA_DIRS="$conda/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}"
  export LDFLAGS="-Wl,-rpath,$conda/lib${LDFLAGS:+ $LDFLAGS}"
  export LD_RUN_PATH="$conda/lib"

  # conda-forge leaves GTK's settings uncompiled, and its file chooser aborts without them.
  local schemas=$conda/share/glib-2.0/schemas
  [ -e "$schemas/gschemas.compiled" ] || glib-compile-schemas "$schemas"
}

# explain_missing_gtk OFFERED_ADWAITA
explain_missing_gtk() {
  local needs="Nimsum needs GTK $least_gtk and libadwaita $least_adwaita"
  local get_conda="install Miniforge (conda-forge's installer, which needs no root) or micromamba"
  [ "$(package_manager)" != dnf ] || get_conda="install conda (as root: dnf install conda)"

  if is_new_enough "$1"; then
    give_up "Some build tools or libraries are missing; $(how_to_install build)"
  elif [ -n "$1" ]; then
    give_up "$needs, and this system offers only libadwaita $1, so $get_conda" \
      "and run this again to fetch them."
  else
    give_up "$needs, JSON-GLib, Meson, Ninja, pkg-config and gettext, and not all were found," \
      "so install them with their development files, or $get_conda and run this again to fetch them."
  fi
}

enter_build_environment() {
  local offered
  if ! conda_is_ready; then
    system_is_ready && return
    offered=$(offered_adwaita) || true
    is_new_enough "$offered" && install_packages build && system_is_ready && return
    conda_program >/dev/null || explain_missing_gtk "$offered"
  fi
  need compiler has_compiler
  conda_is_ready || create_conda
  enter_conda
}
