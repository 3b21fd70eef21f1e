#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the last commit's Flatpak on a stand-in for GNOME's runtime, uses it, and follows
# docs/installing.md to a second account. It all happens in a Debian 13 with no network, which
# stays in $NIMSUM_TREE, or _build/stand-in, for the next run.
set -euo pipefail

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
out=$root/_build
# shellcheck source=build-aux/environment.sh
source "$root/build-aux/environment.sh"
# shellcheck source=build-aux/debian-tree.sh
source "$root/build-aux/debian-tree.sh"

id=$(sed -n "s/^app_id = '\(.*\)'$/\1/p" "$root/meson.build")
manifest=$root/flatpak/$id.json
tag=$(sed -n 's/.*"tag": "\([^"]*\)".*/\1/p' "$manifest")
version=$(sed -n 's/^  "runtime-version": "\(.*\)",$/\1/p' "$manifest")

# follow HEADING: runs the commands of that section, so that the page cannot go stale.
follow() {
  local commands
  commands=$(awk -v heading="### $1" '/^#/ { here = $0 == heading }
    /^```/ { code = !code; next } here && code' "$root/docs/installing.md")
  [ -n "$commands" ] || { say "docs/installing.md has no commands under \"$1\"."; exit 1; }
  (cd /stick && bash -ex <<<"$commands")
}

on_desktop() {
  NIMSUM=$FLATPAK_USER_DIR/exports/bin/$id NIMSUM_ID=$id PYTHONPATH=$root/tests/window:$root/tests \
    "$root/tests/window/desktop.sh" /usr/bin/python3 "$@"
}

use_app() {
  on_desktop "$root/build-aux/check-installed.py" \
    "${1:-flatpak}" "$(flatpak info --show-location "$id")/files/share/locale"
}

build() {
  "$root/dev" flatpak "$@" 2>&1 | tee /tmp/build.log
  # The builder only warns of a misspelt key.
  if grep 'Unknown property' /tmp/build.log; then exit 1; fi
}

be_builder() {
  export FLATPAK_USER_DIR=$HOME/stand-in
  rm -rf "$HOME/.var"
  flatpak remote-add --user --if-not-exists --gpg-import=/stand-in/key.gpg \
    --collection-id=org.example.StandIn flathub file:///stand-in/repo
  flatpak install --user --noninteractive flathub org.gnome.{Platform,Sdk}//"$version"

  build devel
  XDG_RUNTIME_DIR=$(mktemp -d) flatpak run "$id.Devel" --analyze 3 4 5 | grep 'Take 2 from heap A'
  build
  grep "Building the tag $tag" /tmp/build.log
  use_app

  # As on most computers, only a part of the runtime's languages is there.
  flatpak update --user --noninteractive --subpath=/en "org.gnome.Platform.Locale//$version"
  flatpak info "org.gnome.Platform.Locale//$version" | grep 'Subdirectories: /en'
  use_app other-language
  rm -f /stick/*
  cp "$out/nimsum.flatpak" /stick
  follow "Fill the stick"
}

be_pupil() {
  export FLATPAK_USER_DIR=$HOME/.local/share/flatpak
  follow "Install from the stick"
  use_app
  NIMSUM_ID=$id /usr/bin/python3 -B "$root/tests/test_sandbox.py"
}

# As root, because nobody else can mount the document portal in here.
be_root() {
  export FLATPAK_USER_DIR=/tmp/flatpak NIMSUM_DRAG_SOURCE=/tmp/drag-source
  # A sandbox finds the portal's files only under the usual name.
  export NIMSUM_RUNTIME_DIR=/run/user/0
  local flags
  read -ra flags < <(pkg-config --cflags --libs gtk4)
  cc -o "$NIMSUM_DRAG_SOURCE" "$root/tests/window/drag-source.c" "${flags[@]}"
  cp -a --no-preserve=ownership /home/pupil/.local/share/flatpak "$FLATPAK_USER_DIR"
  on_desktop "$root/tests/window/test_portals.py"
}

# as USER [BWRAP OPTIONS]: runs be_USER as that user, with no network.
as() {
  in_tree "$tree" --unshare-net --tmpfs /run/dbus "${@:2}" \
    /nimsum/build-aux/check-flatpak.sh --log-in "$1"
}

log_in() {
  # Without FUSE the document portal cannot start, and Flatpak would warn of it.
  [ -e /dev/fuse ] || mount --bind /dev/null /usr/share/dbus-1/services/org.freedesktop.portal.Documents.service
  # Flatpak asks the system bus about parental controls.
  dbus-daemon --system
  setpriv --reuid="$1" --regid="$1" --clear-groups env HOME="/home/$1" dbus-run-session "$0" "--as-$1"
}

case "${1:-}" in
  --log-in) log_in "$2" ;;
  --as-builder) be_builder ;;
  --as-pupil) be_pupil ;;
  --as-root) be_root ;;
  *)
    tree=${NIMSUM_TREE:-$out/stand-in}
    make_tree "$tree"
    copy_last_commit "$tree"
    git -C "$tree/nimsum" tag --force "$tag" >/dev/null
    if [ ! -e "$tree/stand-in/$version" ]; then
      say "Making the stand-in runtime."
      mkdir -p "$tree"/{stand-in,stick}
      in_tree "$tree" /nimsum/build-aux/stand-in.sh "$version"
      in_tree "$tree" useradd --create-home builder
      in_tree "$tree" useradd pupil
      touch "$tree/stand-in/$version"
    fi
    in_tree "$tree" install -d -o builder /nimsum/_build /stick
    as builder
    rm -rf "$tree/home/pupil"
    in_tree "$tree" install -d -o pupil /home/pupil
    as pupil --tmpfs /stand-in --tmpfs /home/builder --tmpfs /nimsum/_build --ro-bind "$tree/stick" /stick
    as root --dev-bind /dev/fuse /dev/fuse --tmpfs /home/root --perms 700 --tmpfs /run/user/0
    say "The Flatpak works, as built and from the stick."
    ;;
esac
