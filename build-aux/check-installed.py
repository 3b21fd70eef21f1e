# SPDX-License-Identifier: GPL-3.0-or-later
"""Uses an installed Nimsum, named by $NIMSUM, for check-install.sh and check-flatpak.sh.

Usage: check-installed.py x11 | wayland SCREENSHOT | flatpak|other-language LOCALE-FOLDER
"""

import gettext
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pyatspi
from driver import App, count_wakings, wait_for, wait_until_steady
from first_step import finish_first_step
from playing import pair_up

FIRST_STEP = "Take the Last Stone"


def find_nimsum() -> Any:
    found = (app for app in pyatspi.Registry.getDesktop(0) if app and app.name == "nimsum")
    return next((app for app in found if app.childCount), None)


class Sandboxed(App):
    """Found by name, since a sandbox has process numbers of its own."""

    def _find_root(self) -> Any:
        return find_nimsum()

    def _find_window(self) -> str:
        command = ["xdotool", "search", "--onlyvisible", "--class", "nimsum"]
        return subprocess.run(command, capture_output=True, text=True).stdout.split("\n")[0]


def check_lesson_and_restart(start: type[App]) -> None:
    with tempfile.TemporaryDirectory() as config:
        with start(config=config) as app:
            finish_first_step(app)
            app.keys("alt+3")
            app.see("Find the Nim-Sum")
        print("ok: a lesson can be played")

        # The place is a setting, and the step is in the learner's file.
        with start(config=config) as app:
            app.see("Find the Nim-Sum")
            app.keys("alt+1")
            app.see("Step 2 of")
        print("ok: settings and progress outlive a restart")


def check_game(start: type[App]) -> None:
    with start("3", "4", "5") as app:
        app.see_heaps(3, 4, 5)
        while not app.find("You Win!"):
            heap, take = pair_up(app.heaps())
            app.keys("abc"[heap], str(take), "Return")
            app.hear("You took")
            app.wait(lambda: bool(app.find("Your Move|You Win!")), "the reply")
    print("ok: a game can be played and won")


def check_translation(locale_folder: str, **variables: str) -> None:
    english = "Find the Nim-Sum"
    german = gettext.translation("nimsum", locale_folder, ["de"]).gettext(english)
    assert german != english
    with Sandboxed(environment=variables) as app:
        app.keys("alt+3")
        app.see(german)
    print(f"ok: in German it says “{german}”")


def check_flatpak(locale_folder: str) -> None:
    # The app must find its own way to draw and to store settings, as it does for a user.
    for name in ("GSETTINGS_BACKEND", "GSK_RENDERER", "GDK_DISABLE"):
        del os.environ[name]
    check_lesson_and_restart(Sandboxed)
    check_game(Sandboxed)
    check_translation(locale_folder, LC_ALL="de_DE.UTF-8")


def check_wayland(screenshot: str) -> None:
    def shows_lesson() -> bool:
        app = find_nimsum()
        return bool(app and pyatspi.findDescendant(app, lambda node: node.name == FIRST_STEP))

    runtime = Path(os.environ["XDG_RUNTIME_DIR"])
    wayland = {**os.environ, "WAYLAND_DISPLAY": "wayland-check", "GDK_BACKEND": "wayland"}
    del wayland["DISPLAY"]
    weston = subprocess.Popen(
        ["weston", "--backend=headless-backend.so", "--use-pixman", "--debug", "--no-config"]
        + ["--socket=wayland-check", "--width=1280", "--height=900", "--idle-time=0"],
        stderr=subprocess.DEVNULL,
    )
    try:
        wait_for((runtime / "wayland-check").exists, "Weston to start")
        with subprocess.Popen([os.environ["NIMSUM"]], env=wayland, stderr=subprocess.PIPE) as app:
            try:
                wait_for(shows_lesson, "the lesson")
                wait_until_steady(lambda: count_wakings([str(app.pid)]), "the lesson to be drawn")
                subprocess.run(["weston-screenshooter"], env=wayland, cwd=runtime, check=True)
                shutil.move(next(runtime.glob("wayland-screenshot*.png")), screenshot)
            finally:
                app.terminate()
                complaints = app.communicate()[1].decode()
                sys.stderr.write(complaints)
        assert not complaints
    finally:
        weston.terminate()
        weston.wait()
    print(f"ok: it runs on Wayland; see {screenshot}")


match sys.argv[1:]:
    case ["x11"]:
        check_lesson_and_restart(App)
        check_game(App)
    case ["wayland", screenshot]:
        check_wayland(screenshot)
    case ["flatpak", locale_folder]:
        check_flatpak(locale_folder)
    case ["other-language", locale_folder]:
        check_translation(locale_folder, LC_ALL="en_US.UTF-8", LANGUAGE="de")
    case _:
        sys.exit(__doc__)
