#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Publishes this Debian's own libraries under the names of GNOME's runtime, in /stand-in/repo.
# check-flatpak.sh runs it inside a bare tree. Usage: stand-in.sh VERSION
set -euo pipefail

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
out=$root/_build
# shellcheck source=build-aux/environment.sh
source "$root/build-aux/environment.sh"

version=$1
[ -d /stand-in ] || { say "Run build-aux/check-flatpak.sh instead."; exit 2; }
cd /stand-in
rm -rf Platform Platform.Locale Sdk repo keys

apt_install() {
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# snapshot NAME: the system as it is now, laid out as a runtime.
snapshot() {
  mkdir -p "$1/files"
  cp -al /usr "$1/usr"
  cp -a /etc "$1/usr/etc"
  ln -s ../sbin/ldconfig "$1/usr/bin/ldconfig"
  # GNOME's runtime leaves graphics drivers to an extension, too.
  rm -rf "$1"/usr/share/{doc,man,i18n} "$1"/usr/lib/*/{dri,libLLVM*,libgallium*,libz3*}
  cat >"$1/metadata" <<END
[Runtime]
name=org.gnome.$1
runtime=org.gnome.Platform/$(uname -m)/$version
sdk=org.gnome.Sdk/$(uname -m)/$version
END
}

# As in GNOME's runtime, languages are in an extension, of which Flatpak installs only a part.
split_off_languages() {
  local locale language
  rm -rf Platform/usr/share/locale/*
  mkdir -p Platform/usr/share/runtime/locale Platform.Locale/files
  for locale in de_DE en_US es_ES; do
    language=${locale%_*}
    mkdir -p "Platform.Locale/usr/$language"
    localedef -i "$locale" -f UTF-8 "Platform.Locale/usr/$language/$locale.utf8"
    ln -s "../../share/runtime/locale/$language/$locale.utf8" Platform/usr/lib/locale/
  done
  printf '[Runtime]\nname=org.gnome.Platform.Locale\n' >Platform.Locale/metadata
  cat >>Platform/metadata <<END
[Extension org.gnome.Platform.Locale]
directory=share/runtime/locale
locale-subset=true
END
}

refresh_apt
apt_install libadwaita-1-0 libjson-glib-1.0-0 adwaita-icon-theme librsvg2-common \
  fonts-dejavu-core locales
snapshot Platform
split_off_languages

install_packages build >/dev/null
snapshot Sdk

install_packages test >/dev/null
apt_install flatpak flatpak-builder git gpg gpg-agent
# The builder clones a checkout that root owns.
git config --system safe.directory "*"

# Signed and with a collection ID, as Flathub is: both bear on copying a runtime.
mkdir -m 700 keys
gpg --homedir keys --quiet --batch --passphrase '' --quick-generate-key stand-in rsa2048 sign never
gpg --homedir keys --export >key.gpg
key=$(gpg --homedir keys --quiet --list-keys --with-colons | awk -F: '$1 == "fpr" { print $10; exit }')
for name in Platform Platform.Locale Sdk; do
  say "Exporting org.gnome.$name."
  flatpak build-export --runtime --collection-id=org.example.StandIn --gpg-homedir=keys \
    --gpg-sign="$key" repo "$name" "$version" >/dev/null
done
rm -rf Platform Platform.Locale Sdk
