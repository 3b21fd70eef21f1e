# SPDX-License-Identifier: GPL-3.0-or-later
"""Uses the real window as a person would: sees through AT-SPI, acts through the X server."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pyatspi
from gi.repository import Gio, GLib

PATIENCE = float(os.environ.get("NIMSUM_PATIENCE", 30))
# Longer than a frame, so that whatever is moving has moved.
GLANCE_SECONDS = 0.04
# For a run in which GTK itself leaks, by a stack too short for a suppression to name.
OVERLOOK_LEAKS = {"LSAN_OPTIONS": "detect_leaks=0"}
Found = TypeVar("Found")


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.check_output(command, text=True, timeout=4 * PATIENCE)


def active_window() -> str:
    command = ["xdotool", "getactivewindow"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def pump(seconds: float) -> None:
    """Takes in the accessibility bus's events. A test waits for a condition instead."""
    context = GLib.MainContext.default()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not context.iteration(False):
            time.sleep(0.005)


def glances(patience: float = PATIENCE) -> Iterator[None]:
    end = time.monotonic() + patience
    while time.monotonic() < end:
        yield
        pump(GLANCE_SECONDS)


def wait_for(look: Callable[[], Found], what: str, patience: float = PATIENCE) -> Found:
    for _ in glances(patience):
        if found := look():
            return found
    raise AssertionError(f"gave up waiting for {what}")


def wait_until_steady(look: Callable[[], Found | None], what: str) -> Found:
    """Until two glances in a row see the same, and that is not None."""
    last = None
    for _ in glances():
        seen = look()
        if seen is not None and seen == last:
            return seen
        last = seen
    raise AssertionError(f"gave up waiting for {what}")


def count_wakings(processes: list[str]) -> list[str] | None:
    """How often each of their threads has run, or None if one of them is at work."""
    try:
        threads = [path for pid in processes for path in Path("/proc", pid).glob("task/*/status")]
        status = "".join(path.read_text() for path in threads)
    except OSError:
        return None  # A thread has just ended.
    return None if re.search(r"State:\s*[RD]", status) else re.findall(r"ctxt_switches.*", status)


class App:
    """One run of the program. Any output on standard error, GTK's warnings included, fails it."""

    def __init__(
        self,
        *arguments: str,
        config: str | None = None,
        size: tuple[int, int] | None = None,
        animate: bool = False,
        font: str = "Inter 11",
        environment: dict[str, str] | None = None,
        command: list[str] | None = None,
    ) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        self.config = config or self.scratch.name
        self.announcements: list[str] = []
        self.root: Any = None
        self.title: str | None = None
        self.killed = False
        self.errors = open(os.path.join(self.scratch.name, "stderr"), "w+", encoding="utf-8")

        os.makedirs(f"{self.config}/gtk-4.0", exist_ok=True)
        with open(f"{self.config}/gtk-4.0/settings.ini", "w", encoding="utf-8") as settings:
            settings.write(
                f"[Settings]\ngtk-enable-animations={int(animate)}\ngtk-font-name={font}\n"
                "gtk-decoration-layout=:close\ngtk-cursor-blink=0\n"
            )

        # With no compositor GTK draws a frame inside the window, which would shift every position.
        with open(f"{self.config}/gtk-4.0/gtk.css", "w", encoding="utf-8") as style:
            style.write("window.solid-csd { padding: 0; box-shadow: none; }\n")

        homes = {"XDG_CONFIG_HOME": self.config, "XDG_DATA_HOME": self.config}
        pyatspi.Registry.registerEventListener(self._hear, "object:announcement")
        self.process = subprocess.Popen(
            [*(command or [os.environ.get("NIMSUM", "nimsum")]), *arguments],
            env={**os.environ, **homes, **(environment or {})},
            stderr=self.errors,
        )
        try:
            self.root = self.wait(self._find_root, "the window")
            self.window = self.wait(self._find_window, "the X window")
            xdotool("mousemove", 0, 0, "windowactivate", "--sync", self.window)
            if size:
                self.resize(*size)
        except BaseException:
            self.process.kill()
            raise

    def __enter__(self) -> "App":
        return self

    def __exit__(self, kind: object, *details: object) -> None:
        pyatspi.Registry.deregisterEventListener(self._hear, "object:announcement")
        try:
            if kind is None and self.process.poll() is None:
                self.keys("ctrl+q")
                self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            status = self.process.wait()
            self.errors.seek(0)
            complaints = self.errors.read()
            self.errors.close()
            self.scratch.cleanup()
        if complaints or (kind is None and status != 0 and not self.killed):
            raise AssertionError(f"exit status {status}, and on standard error:\n{complaints}")

    def _hear(self, event: Any) -> None:
        self.announcements.append(str(event.any_data).replace("\u00a0", " "))

    def _find_root(self) -> Any:
        for application in pyatspi.Registry.getDesktop(0):
            if application and application.get_process_id() == self.process.pid:
                return application if application.childCount else None
        return None

    def _find_window(self) -> str:
        command = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid)]
        command += ["--name", self.title or "."]
        return subprocess.run(command, capture_output=True, text=True).stdout.split("\n")[0]

    def wait(self, look: Callable[[], Found], what: str) -> Found:
        for _ in glances():
            if self.process.poll() is not None:
                break
            try:
                if found := look():
                    return found
            except GLib.Error:
                pass  # A widget went away while it was being read.
        seen = self.text() if self.root and self.process.poll() is None else ""
        if self.process.returncode is not None:
            what += f", as the program ended with status {self.process.returncode}"
        raise AssertionError(f"gave up waiting for {what}; on screen:\n{seen}")

    def settle(self) -> None:
        """Waits until input is handled, and threads, layout and motion have ended: until the
        program, the X server and the window manager all sleep. A timer may still be set."""
        processes = [str(self.process.pid), *os.environ["NIMSUM_DESKTOP_PIDS"].split()]
        wait_until_steady(lambda: count_wakings(processes), "the program to come to rest")

    # Seeing

    def nodes(self, node: Any = None) -> Iterator[Any]:
        if node is None:
            self.root.clearCache()
            frames = (frame for frame in self.root if frame is not None)
            node = next((frame for frame in frames if frame.name == self.title), self.root)
        for child in node:
            if child is not None and child.getState().contains(pyatspi.STATE_VISIBLE):
                yield child
                yield from self.nodes(child)

    def text(self) -> str:
        return "\n".join(node.name for node in self.nodes() if node.name).replace("\u00a0", " ")

    def find(self, pattern: str, role: str = "") -> Any:
        """The first widget whose whole name matches, and whose role ends with the one given."""
        for node in self.nodes():
            name = node.name.replace("\u00a0", " ")
            if re.fullmatch(pattern, name, re.S) and node.getRoleName().endswith(role):
                return node
        return None

    def await_widget(self, pattern: str, role: str) -> Any:
        def find_sensitive() -> list[Any]:
            node = self.find(pattern, role)
            return [node] if node and node.getState().contains(pyatspi.STATE_SENSITIVE) else []

        return self.wait(find_sensitive, f"the {role} “{pattern}”")[0]

    def see(self, words: str) -> None:
        self.wait(lambda: words in self.text(), f"“{words}”")

    def hear(self, words: str) -> None:
        """Waits for an announcement, and forgets it and those before it."""

        def count_through() -> int:
            heard = (i + 1 for i, text in enumerate(self.announcements) if words in text)
            return next(heard, 0)

        del self.announcements[: self.wait(count_through, f"to hear “{words}”")]

    def heaps(self) -> list[int]:
        return [int(size) for size in re.findall(r"^Heap [A-L], (\d+) stones?$", self.text(), re.M)]

    def see_heaps(self, *sizes: int) -> None:
        self.wait(lambda: self.heaps() == list(sizes), f"heaps {sizes}")

    def focused(self) -> str:
        focus = (n for n in self.nodes() if n.getState().contains(pyatspi.STATE_FOCUSED))
        return next((str(node.name).replace("\u00a0", " ") for node in focus), "")

    def box(self, node: Any) -> Box:
        """Where a widget is in the window, once it has stopped moving."""

        def measure() -> Box:
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return Box(box.x, box.y, box.width, box.height)

        return wait_until_steady(measure, "a widget to stop moving")

    def screenshot(self, path: str) -> None:
        self.settle()
        subprocess.run(["import", "-window", self.window, "-strip", path], check=True)

    # Acting

    def turn_to(self, title: str) -> None:
        """From now on, sees and clicks only the window with this title."""
        self.title = title
        self.window = self.wait(self._find_window, f"the window “{title}”")
        xdotool("windowactivate", "--sync", self.window)

    def call_actions(self, owner: str, method: str, arguments: GLib.Variant | None = None) -> Any:
        """Calls org.gtk.Actions on the program ("app") or its first window ("win")."""

        def call(name: str, path: str, method: str, arguments: GLib.Variant | None) -> Any:
            interface, member = method.rsplit(".", 1)
            return bus.call_sync(name, path, interface, member, arguments, None, 0, -1, None)

        def is_ours(name: str) -> bool:
            method = "org.freedesktop.DBus.GetConnectionUnixProcessID"
            owner = call("org.freedesktop.DBus", "/", method, GLib.Variant("(s)", (name,)))
            return bool(owner[0] == self.process.pid)

        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        names = call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames", None)[0]
        app_id = next(name for name in names if not name.startswith(":") and is_ours(name))
        path = "/" + app_id.replace(".", "/").replace("-", "_") + "/window/1" * (owner == "win")
        return call(app_id, path, f"org.gtk.Actions.{method}", arguments)

    def activate(self, action: str, target: str | None = None) -> None:
        owner, name = action.split(".")
        targets = [] if target is None else [GLib.Variant("s", target)]
        self.call_actions(owner, "Activate", GLib.Variant("(sava{sv})", (name, targets, {})))
        self.settle()

    def choose_file(self, path: object) -> None:
        def focused_field() -> list[Any]:
            fields = (node for node in self.nodes() if node.getRoleName() == "text")
            return [node for node in fields if node.getState().contains(pyatspi.STATE_FOCUSED)]

        def in_chooser() -> bool:
            return active_window() != self.window

        self.wait(in_chooser, "the file chooser")
        self.wait(lambda: bool(self.find("Save|Open", "button")), "the chooser’s button")
        self.settle()
        if not focused_field():
            self.keys("ctrl+l")
        # Typing would race with the chooser’s own completion.
        field = self.wait(focused_field, "the name’s field")[0]
        field.queryEditableText().setTextContents(str(path))
        self.await_widget("Save|Open", "button")

        # The chooser looks at the name after a pause, and until then Return does nothing. It never
        # comes to rest while it offers completions, so there is nothing else to wait for.
        def accept() -> bool:
            self.keys("Return")
            return any(not in_chooser() for _ in glances(PATIENCE / 4))

        self.wait(accept, "the file chooser to close")

    def escape_from(self, pattern: str) -> None:
        """A toast or a tooltip may take the first Escape for itself."""

        def closed() -> bool:
            self.keys("Escape")
            self.settle()
            return not self.find(pattern)

        self.wait(closed, f"“{pattern}” to go")

    def kill(self) -> None:
        self.killed = True
        self.process.kill()
        self.process.wait()

    def keys(self, *keys: str) -> None:
        xdotool("key", "--delay", 40, *keys)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 20, text)

    def resize(self, width: int, height: int) -> None:
        xdotool("windowmove", self.window, 0, 0)
        xdotool("windowsize", self.window, width, height)
        self.settle()

    def click_at(self, x: float, y: float) -> None:
        xdotool("mousemove", "--window", self.window, round(x), round(y), "click", 1)

    def click(self, pattern: str, role: str = "button") -> None:
        box = self.box(self.await_widget(pattern, role))
        self.click_at(box.x + box.width / 2, box.y + box.height / 2)

    def click_row(self, name: str, across: float, down: float = 0.5) -> None:
        """Clicks a row of the board, at these fractions of its width and height."""
        box = self.box(self.await_widget(f"{name}.*", "item"))
        self.click_at(box.x + across * box.width, box.y + down * box.height)

    def click_heap(self, letter: str, across: float, down: float = 0.5) -> None:
        self.click_row(f"Heap {letter}", across, down)

    def tab_to(self, pattern: str, backwards: bool = False) -> None:
        self.wait(lambda: bool(self.find(pattern)), f"“{pattern}”")
        for _ in range(60):
            if re.fullmatch(pattern, self.focused()):
                return
            self.keys("shift+Tab" if backwards else "Tab")
            self.settle()
        raise AssertionError(f"Tab never reaches “{pattern}”")
