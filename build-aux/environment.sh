# shellcheck shell=bash
# Finds or installs what ./dev needs. Sourced by it, with $root and $out set.

: "${root:?}" "${out:?}"
readonly least_gtk=4.18 least_adwaita=1.7

# Compiler flags cannot carry a path with spaces, so such a checkout keeps the libraries elsewhere.
conda=$out/conda
[[ $conda != *[[:space:]]* ]] || conda=${XDG_CACHE_HOME:-$HOME/.cache}/nimsum/conda

say() { printf 'dev: %s\n' "$*" >&2; }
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
  case "${2:-$(package_manager)}:$1" in
    apt-get:compiler) echo gcc libc6-dev ;;
    dnf:compiler | pacman:compiler) echo gcc ;;
    apt-get:build) echo gcc libc6-dev meson ninja-build pkgconf gettext libgtk-4-dev \
      libadwaita-1-dev libjson-glib-dev adwaita-icon-theme librsvg2-common fonts-dejavu-core ;;
    dnf:build) echo gcc meson ninja-build pkgconf gettext gtk4-devel libadwaita-devel \
      json-glib-devel adwaita-icon-theme ;;
    pacman:build) echo gcc meson ninja pkgconf gettext glib2-devel gtk4 libadwaita json-glib \
      adwaita-icon-theme ;;
    apt-get:test) echo xvfb dbus at-spi2-core python3-pyatspi xdotool openbox \
      fonts-inter fonts-wqy-microhei poppler-utils x11-xkb-utils yelp-tools itstool groff-base \
      appstream desktop-file-utils ;;
    dnf:test) echo xorg-x11-server-Xvfb dbus-daemon at-spi2-core python3-pyatspi \
      xdotool openbox libasan libubsan rsms-inter-fonts wqy-microhei-fonts poppler-utils \
      setxkbmap yelp-tools itstool groff-base appstream desktop-file-utils ;;
    pacman:test) echo xorg-server-xvfb dbus at-spi2-core python-atspi xdotool openbox \
      inter-font wqy-microhei poppler xorg-setxkbmap yelp-tools itstool groff appstream \
      desktop-file-utils ;;
    apt-get:lint) echo clang-format clang-tidy shellcheck flake8 mypy ;;
    dnf:lint) echo clang-tools-extra ShellCheck python3-flake8 python3-mypy ;;
    pacman:lint) echo clang shellcheck flake8 mypy ;;
    apt-get:fuzz) echo clang libclang-rt-dev ;;
    dnf:fuzz | pacman:fuzz) echo clang compiler-rt ;;
    *:flatpak) echo flatpak flatpak-builder ;;
    apt-get:screenshots | pacman:screenshots) echo imagemagick ;;
    dnf:screenshots) echo ImageMagick ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    return 1
  fi
}

refresh_apt() {
  [ -n "${apt_is_fresh:-}" ] && return
  say "Updating the list of packages (apt-get update)."
  as_root apt-get update -qq && apt_is_fresh=yes
}

install_packages() {
  local names
  read -ra names <<<"$(packages "$1")"
  [ "${#names[@]}" -gt 0 ] || return 1

  say "Installing these packages with $(package_manager): ${names[*]}"
  case "$(package_manager)" in
    apt-get)
      refresh_apt || true
      as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${names[@]}"
      ;;
    dnf) as_root dnf install -y "${names[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${names[@]}" ;;
  esac
}

# need PURPOSE CHECK…: installs the packages for PURPOSE unless the command CHECK succeeds.
need() {
  local purpose=$1
  shift
  "$@" && return
  install_packages "$purpose" && "$@" && return
  say "Cannot go on without the $purpose tools. Install these Debian packages or their equivalents:"
  say "  $(packages "$purpose" apt-get)"
  exit 1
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
  esac | head -n 1
}

# libadwaita needs the GTK of its own release, so its version speaks for both.
distribution_is_new_enough() {
  local offered
  offered=$(offered_adwaita)
  [ -n "$offered" ] && printf '%s\n' "$least_adwaita" "$offered" | sort --version-sort --check=quiet
}

system_is_ready() {
  has_all cc meson ninja pkg-config msgfmt &&
    pkg-config --exists "gtk4 >= $least_gtk" "libadwaita-1 >= $least_adwaita" json-glib-1.0
}

conda_stamp() { echo "$conda $(cksum <"$root/build-aux/conda-environment.yml")"; }
conda_is_ready() { [ "$(cat "$conda/stamp" 2>/dev/null)" = "$(conda_stamp)" ]; }

create_conda() {
  say "This system's GTK is older than $least_gtk. Fetching a newer one from conda-forge into"
  say "$conda (about 600 MB)."
  rm -rf "$conda" "$out"/{release,sanitize,fuzz,prefix}
  micromamba create --yes --quiet --no-rc --prefix "$conda" \
    --file "$root/build-aux/conda-environment.yml"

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

explain_missing_stack() {
  say "Nimsum needs GTK $least_gtk and libadwaita $least_adwaita, and neither this system nor"
  say "micromamba can supply them. Do one of these, then run the command again:"
  say "  - Install micromamba and put it on PATH. The rest then comes from conda-forge."
  say "  - Install a C compiler, meson, ninja, pkg-config, gettext, and the development files of"
  say "    GTK >= $least_gtk, libadwaita >= $least_adwaita and JSON-GLib. On Debian 13 that is:"
  say "    apt-get install $(packages build apt-get)"
  exit 1
}

enter_build_environment() {
  if ! conda_is_ready; then
    system_is_ready && return
    distribution_is_new_enough && install_packages build && system_is_ready && return
    has micromamba || explain_missing_stack
    create_conda
  fi
  need compiler has cc
  enter_conda
}
