#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs a command on a virtual desktop of its own: an X server, a window manager and a session bus.
set -euo pipefail

# await_line FIFO WHAT. Opening it for writing too keeps the opening from blocking.
await_line() {
  local line
  read -r -t 60 line <>"$1" || { echo "gave up waiting for $2" >&2; return 1; }
  echo "$line"
}

if [ "${1:-}" = --inside ]; then
  shift
  mkfifo "$XDG_RUNTIME_DIR/ready"
  openbox --startup "sh -c 'echo >$XDG_RUNTIME_DIR/ready'" >/dev/null 2>&1 &
  NIMSUM_DESKTOP_PIDS+=" $!"
  await_line "$XDG_RUNTIME_DIR/ready" "the window manager" >/dev/null
  exec "$@" >&3
fi

scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
mkdir -m 700 "$scratch/run"

unset WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS NO_AT_BRIDGE LANGUAGE
# The driver fails a test on any warning from the program; pyatspi has harmless ones of its own.
unset G_DEBUG
export XDG_RUNTIME_DIR=${NIMSUM_RUNTIME_DIR:-$scratch/run}
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
export GSK_RENDERER=cairo GDK_BACKEND=x11 GDK_DISABLE=gl,vulkan GDK_DEBUG=no-portals
export ADW_DISABLE_PORTAL=1 GSETTINGS_BACKEND=keyfile GTK_A11Y=atspi GIO_USE_VFS=local
export LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1

# The server picks a free display itself, so that tests can run side by side.
mkfifo "$scratch/display"
# Its scheduler's timer can stay on, and then it never comes to rest.
Xvfb -displayfd 4 -dumbSched -nolisten tcp -screen 0 "${NIMSUM_SCREEN:-1400x1000}x24" \
  4>"$scratch/display" &
server=$!
export NIMSUM_DESKTOP_PIDS=$server
number=$(await_line "$scratch/display" "the X server")

# The bus's services talk on standard output, which is the command's alone.
DISPLAY=:$number dbus-run-session -- "$0" --inside "$@" 3>&1 >&2
