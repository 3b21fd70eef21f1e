# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts the desktop's real portals, and uses a print dialog."""

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pyatspi
from driver import App, wait_for, xdotool
from gi.repository import Gio, GLib

TITLE = "Homework"
PORTAL = "org.freedesktop.portal.Desktop"
DOCUMENTS = "org.freedesktop.portal.Documents"
BACKEND = "org.freedesktop.impl.portal.desktop.gtk"


def ask(name, path, method, *words):
    arguments = GLib.Variant(f"({'s' * len(words)})", words)
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    flags = Gio.DBusCallFlags.NO_AUTO_START
    return bus.call_sync(name, path, *method.rsplit(".", 1), arguments, None, flags, -1, None)[0]


@contextlib.contextmanager
def service(program, name, environment, needed=True):
    def is_running():
        return ask("org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner", name)

    path = shutil.which(program, path="/usr/libexec:/usr/lib")
    process = subprocess.Popen([path], env=os.environ | environment, stderr=subprocess.DEVNULL)
    try:
        wait_for(lambda: is_running() or process.poll() is not None, f"{program} to start", 60)
        assert is_running() or not needed, f"{program} did not start"
        yield
    finally:
        # Asked to end, the document portal sometimes hangs.
        process.kill()
        process.wait(60)


def unmount_documents():
    """There is nothing to unmount on a machine without FUSE."""
    if shutil.which("fusermount3"):
        subprocess.run(["fusermount3", "-uzq", f"{os.environ['XDG_RUNTIME_DIR']}/doc"])


@contextlib.contextmanager
def desktop(portal):
    """Gives a scratch folder and the program's variables, and works in a new folder inside it."""
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        for name, text in {
            "gtk-3.0/settings.ini": "[Settings]\ngtk-print-backends=file\n",
            "gtk-4.0/settings.ini": "[Settings]\ngtk-print-backends=file\n",
            "xdg-desktop-portal/portals.conf": "[preferred]\ndefault=gtk\n",
        }.items():
            Path(folder, name).parent.mkdir()
            Path(folder, name).write_text(text)
        os.mkdir(f"{folder}/out")
        stack.callback(os.chdir, os.getcwd())
        os.chdir(f"{folder}/out")

        environment = {"XDG_CONFIG_DIRS": folder}
        if portal:
            environment |= {
                "GDK_DEBUG": "",
                "XDG_CURRENT_DESKTOP": "GNOME",
                "DBUS_SYSTEM_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"],
            }
            # Left to the bus, this would still have its folder mounted when the desktop is removed.
            stack.callback(unmount_documents)
            stack.enter_context(service("xdg-document-portal", DOCUMENTS, {}, needed=False))
            stack.enter_context(service("xdg-desktop-portal-gtk", BACKEND, environment))
            stack.enter_context(service("xdg-desktop-portal", PORTAL, environment))

        yield folder, environment


class Printer(App):
    """Prints a document called TITLE. The only printer is Print to File, which writes `output`."""

    def __exit__(self, *details):
        # GTK remarks on what an older portal lacks, and on a mock sandbox.
        self.errors.seek(0)
        complaints = re.sub(r"\n.*(Cannot get|the Flatpak) portal .*\n", "", self.errors.read())
        # libadwaita 1.7 has it measure an alert's long heading too narrowly.
        complaints = re.sub(r"\n.*measure GtkLabel \w+ for width of 324,.*\n", "", complaints)
        self.errors.seek(0)
        self.errors.truncate()
        self.errors.write(complaints)
        self.errors.flush()
        super().__exit__(*details)

    def _find_print_dialog(self):
        for program in pyatspi.Registry.getDesktop(0):
            for window in program or []:
                if window and window.name == TITLE:
                    window.clearCache()
                    return window
        return None

    def control(self, name, role):
        def look():
            dialog = self._find_print_dialog()
            for node in self.nodes(dialog) if dialog else []:
                usable = node.getState().contains(pyatspi.STATE_SENSITIVE)
                if usable and re.fullmatch(name, node.name) and node.getRoleName().endswith(role):
                    return [node]
            return []

        return self.wait(look, f"“{name}” in the print dialog")[0]

    def press(self, name, role="button"):
        box = self.box(self.control(name, role))
        xdotool("mousemove", "--window", self.dialog, box.x + 20, box.y + box.height // 2)
        xdotool("click", 1)

    def open_print_dialog(self, pages=""):
        def find_window():
            command = ["xdotool", "search", "--onlyvisible", "--name", f"^{TITLE}$"]
            return subprocess.run(command, capture_output=True, text=True).stdout.strip()

        self.click("Print…")
        self.dialog = self.wait(find_window, "the print dialog")
        xdotool("windowactivate", "--sync", self.dialog)
        self.press("Print to File", "table cell")
        self.control("Print", "button")
        if pages:
            self.press("Pages:", "radio button")
            self.control("Pages:?", "text").queryEditableText().setTextContents(pages)

    def leave_print_dialog(self, button=None):
        self.press(button) if button else self.keys("Escape")
        self.wait(lambda: not self._find_print_dialog(), "the print dialog to close")
        xdotool("windowactivate", "--sync", self.window)

    def print(self, pages=""):
        self.open_print_dialog(pages)
        self.leave_print_dialog("Print")

    def printed(self):
        """The text of each sheet. The file is then removed."""
        path = self.output
        self.wait(lambda: path.exists() and path.read_bytes().endswith(b"%%EOF\n"), "the PDF")
        self.size = path.stat().st_size
        text = subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True)
        path.unlink()
        return text.split("\f")[:-1]

    def dismiss(self, heading, cause):
        self.see(heading)
        self.see(cause)
        assert "GDBus" not in self.text()
        self.keys("Escape")
        self.wait(lambda: heading not in self.text(), "the alert to close")
