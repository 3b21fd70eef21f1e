# SPDX-License-Identifier: GPL-3.0-or-later
"""Files and printing from inside a sandbox, where each file comes alone by the document portal."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pyatspi
import tap
from driver import OVERLOOK_LEAKS, count_wakings, wait_for, wait_until_steady, xdotool
from gi.repository import Gio
from portals import TITLE, Printer, desktop

APP_ID = os.environ["NIMSUM_ID"]
SAMPLES = Path(__file__).resolve().parent.parent / "samples"
LIST = f"{TITLE}\n3 4 5\n1 2 3\n"


def find_program(name):
    programs = pyatspi.Registry.getDesktop(0)
    return next((each for each in programs if each and each.name == name and each.childCount), None)


def find_window(*conditions):
    command = ["xdotool", "search", "--all", "--onlyvisible", *conditions]
    return subprocess.run(command, capture_output=True, text=True).stdout.split("\n")[0]


def family(pid):
    lists = Path("/proc", pid).glob("task/*/children")
    children = (child for path in lists for child in path.read_text().split())
    return [pid, *(member for child in children for member in family(child))]


class Sandboxed(Printer):
    """Found by name, since the process that is started is only the sandbox."""

    def __init__(self, environment, *arguments):
        self.environment, self.output = environment, Path("output.pdf")
        super().__init__(
            *arguments,
            command=["flatpak", "run", "--die-with-parent", APP_ID],
            config=f"{environment['HOME']}/.var/app/{APP_ID}/config",
            size=(1000, 700),
            environment=environment | OVERLOOK_LEAKS,
        )

    def _find_root(self):
        return find_program("nimsum")

    def _find_window(self):
        return find_window("--name", f"^{self.title or 'Nimsum'}$")

    def settle(self):
        def look():
            with contextlib.suppress(OSError):  # A thread has just ended.
                return count_wakings(family(str(self.process.pid)))

        super().settle()
        wait_until_steady(look, "the sandbox to come to rest")

    def call_actions(self, owner, method, arguments=None):
        path = f"/{APP_ID.replace('.', '/')}/window/1"
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        return bus.call_sync(APP_ID, path, "org.gtk.Actions", method, arguments, None, 0, -1, None)

    @contextlib.contextmanager
    def in_chooser(self):
        chooser = self.wait(lambda: find_program("xdg-desktop-portal-gtk"), "the portal’s chooser")
        before, self.root, self.title = (self.root, self.title), chooser, None
        yield
        self.root, self.title = before

    def choose_file(self, path):
        with self.in_chooser():
            if Path(path).is_dir():
                # Among the recent files, where it starts, no folder can be chosen.
                self.await_widget("Cancel", "button")
                self.wait(lambda: self.keys("alt+Home") or not self.find(os.getcwd()), "home")
            super().choose_file(Path.cwd() / path)

    def drop(self, *paths, by_portal=True):
        command = [os.environ["NIMSUM_DRAG_SOURCE"], *(Path.cwd() / path for path in paths)]
        variables = os.environ | (self.environment if by_portal else {})
        source = subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL)
        self.sources.callback(source.wait)
        self.sources.callback(source.kill)
        conditions = "--pid", str(source.pid), "--name", "Drag Source"
        window = wait_for(lambda: find_window(*conditions), "the source’s window")

        def move(*words):
            xdotool(*words)
            wait_until_steady(lambda: count_wakings([str(source.pid)]), "the source to rest")
            self.settle()

        move("windowmove", window, 1150, 750, "windowraise", window)
        move("mousemove", "--window", window, 100, 100, "mousedown", 1)
        for x in 70, 40:
            move("mousemove", "--window", window, x, 100)
        for x in 320, 300:
            move("mousemove", "--window", self.window, x, 300)
        move("mouseup", 1)
        xdotool("windowactivate", "--sync", self.window)

    def __enter__(self):
        self.sources = contextlib.ExitStack()
        return self

    def __exit__(self, *details):
        with self.sources:
            super().__exit__(*details)


@contextlib.contextmanager
def sandbox():
    with desktop(portal=True) as (folder, environment):
        yield environment | {"HOME": folder}


def test_a_list_is_opened_saved_and_printed():
    with sandbox() as environment, Sandboxed(environment) as app:
        Path("list.txt").write_text(LIST)
        app.activate("win.open")
        app.choose_file("list.txt")
        app.see("Remove From List")

        app.keys("ctrl+p")
        app.click("Save PDF…")
        app.choose_file("sheet.pdf")
        app.hear("Saved “sheet.pdf”")
        assert Path("sheet.pdf").read_bytes().endswith(b"%%EOF\n")

        app.print()
        assert "Answer Key" in "".join(app.printed())
        app.escape_from("Print…")
        assert sorted(os.listdir()) == ["list.txt", "sheet.pdf"]


def test_a_file_is_replaced_only_by_its_own_kind():
    def save_list():
        app.keys("ctrl+s")
        with app.in_chooser():
            for button in "Save", "Replace":
                app.await_widget(button, "button").queryAction().doAction(0)

    with sandbox() as environment, Sandboxed(environment) as app:
        listing = Path("list.txt")
        listing.write_text(LIST)
        app.drop(listing)
        app.click("Remove From List")
        save_list()
        app.hear("Saved “list.txt”")
        assert listing.read_text().splitlines() == [TITLE, "1 2 3"]

        listing.write_text("%PDF-")
        xdotool("windowactivate", "--sync", app.window)
        save_list()
        app.dismiss("Not Saved", "Cannot write “list.txt”. That would replace a different kind")
        assert listing.read_text() == "%PDF-" and os.listdir() == ["list.txt"]


def test_homework_is_handed_in_and_collected():
    with sandbox() as environment, Sandboxed(environment) as app:
        os.makedirs("class/late")
        shutil.copy(SAMPLES / "homework-1.nimhomework", "week.nimhomework")
        app.drop("week.nimhomework")
        app.see("Your Name")
        app.settle()
        app.type("Ana")
        app.keys("Return")
        app.click("Hand In…")
        app.click("Hand In Anyway")
        app.choose_file("class/ana.nimhandin")
        app.see("Your work is saved as “ana.nimhandin”")
        app.escape_from("Now Send It to Your Teacher")

        work = json.loads(Path("class/ana.nimhandin").read_text())
        assert work["pupil"] == "Ana"
        for path in "class/late/Ben", "Cem", "Dee":
            name = Path(path).name
            Path(f"{path}.nimhandin").write_text(json.dumps(work | {"pupil": name, "copy": name}))

        app.activate("win.collect-homework")
        app.turn_to("Class Table")
        app.click("Choose Folder…")
        app.choose_file("class")
        app.see("2 pupils")
        app.drop("Cem.nimhandin", "Dee.nimhandin")
        app.see("4 pupils")
        app.drop("week.nimhomework", by_portal=False)
        app.click("Details")
        app.see("Flatpak hides")
        app.escape_from(".*Flatpak hides.*")
        app.keys("ctrl+s")
        app.choose_file("marks.csv")
        app.see("Saved “marks.csv”")
        assert all(name in Path("marks.csv").read_text() for name in ("Ana", "Ben", "Cem", "Dee"))


def test_a_lesson_file_outlives_a_restart():
    with sandbox() as environment:
        lesson = json.loads((SAMPLES / "homework-1.nimhomework").read_text())["items"][0]
        Path("mine.nimlesson").write_text(lesson["own_lesson"])
        with Sandboxed(environment) as app:
            # An older file manager passes only the file's name.
            app.drop("mine.nimlesson", by_portal=False)
            app.dismiss("Cannot Open “mine.nimlesson”", "Flatpak hides")
            app.activate("win.open")
            app.choose_file("mine.nimlesson")
            app.see("Mend the Columns")
        with Sandboxed(environment) as app:
            app.see("Mend the Columns")


tap.main()
