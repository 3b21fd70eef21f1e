#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the Flatpak, installs it for this user and makes a bundle. Run it through ./dev flatpak.
# With "devel" first it builds the development manifest. Other arguments go to flatpak-builder.
set -euo pipefail

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
out=$root/_build
# shellcheck source=build-aux/environment.sh
source "$root/build-aux/environment.sh"

id=$(sed -n "s/^app_id = '\(.*\)'$/\1/p" "$root/meson.build")
devel_manifest=$root/flatpak/$id.Devel.json
bundle=$out/nimsum.flatpak
if [ "${1:-}" = devel ]; then
  shift
  id+=.Devel
  bundle=$out/nimsum-devel.flatpak
fi
manifest=$root/flatpak/$id.json
work=$out/flatpak

field() { sed -n "s/^  \"$1\": \"\(.*\)\",$/\1/p" "$manifest"; }

check_id() {
  [ -e "$manifest" ] && [ "$(field id)" = "$id" ] && return
  say "The ID in meson.build is $id, so the manifest must be flatpak/$id.json"
  say "and have that \"id\". See docs/publishing.md."
  exit 1
}

check_runtimes() {
  local name ref missing=()
  for name in runtime sdk; do
    ref=$(field "$name")//$(field runtime-version)
    flatpak info "$ref" >/dev/null 2>&1 || missing+=("$ref")
  done
  [ "${#missing[@]}" = 0 ] && return
  say "Not installed: ${missing[*]}"
  say "Add Flathub as a remote for your user, as its setup page says, then run:"
  say "  flatpak install --user flathub ${missing[*]}"
  exit 1
}

# amend SED-SCRIPT: the copy is as deep in the checkout as the manifest, whose source is "..".
amend() {
  local text
  text=$(sed "$1" "$manifest")
  manifest=$out/$id.json
  printf '%s\n' "$text" >"$manifest"
}

# A tarball has no tags, and a checkout may be ahead of its last release.
allow_for_missing_tag() {
  local tag
  tag=$(sed -n 's/.*"path": "\.\.", "tag": "\([^"]*\)".*/\1/p' "$manifest")
  [ -n "$tag" ] || return 0
  if [ -e "$root/.git" ] && git -C "$root" show-ref --quiet --tags "$tag"; then
    say "Building the tag $tag. For this folder as it is, run: ./dev flatpak devel"
  else
    say "There is no tag $tag here, so this folder is built as it is."
    amend "s|.*\"type\": \"git\".*|$(grep '"type": "dir"' "$devel_manifest")|"
  fi
}

# Before 1.4 the builder calls a program that current SDKs no longer have.
allow_for_old_builder() {
  local version
  version=$(flatpak-builder --version | grep -o '[0-9][0-9.]*')
  printf '%s\n' 1.4 "$version" | sort --version-sort --check=quiet && return
  say "flatpak-builder $version is older than 1.4: software centres will show no description."
  amend '1s/{/{ "appstream-compose": false,/'
}

check_id
check_runtimes
mkdir -p "$work"
allow_for_missing_tag
allow_for_old_builder

flatpak-builder --user --force-clean --disable-rofiles-fuse \
  --state-dir="$work/state" --repo="$work/repo" "$@" "$work/app" "$manifest"
flatpak build-bundle "$work/repo" "$bundle" "$id"
flatpak install --user --noninteractive --reinstall "$bundle"

say "Installed. Start it with: flatpak run $id"
say "The bundle is $bundle"
