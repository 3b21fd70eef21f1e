# SPDX-License-Identifier: GPL-3.0-or-later
"""Retakes the pictures for the docs and the metainfo. Run it through ./dev screenshots."""

import subprocess
import sys

from driver import App, pump, xdotool
from first_step import finish_first_step

# With its margins a picture is 1000×700, the most that Flathub advises.
SIZE = (940, 640)
MARGIN = 30
RADIUS = 15


def frame(path: str) -> None:
    """Adds libadwaita's corners and shadow, which GTK leaves out where there is no compositor."""

    def shape(spread: int, colour: str, blur: float = 0) -> list[str]:
        near, radius = MARGIN - spread, RADIUS + spread
        right, bottom = (side + MARGIN + spread - 1 for side in SIZE)
        outline = f"roundrectangle {near},{near} {right},{bottom} {radius},{radius}"
        blurring = ["-channel", "A", "-blur", f"0x{blur}", "+channel"] if blur else []
        return ["(", "xc:none", "-fill", colour, "-draw", outline, *blurring, ")"]

    command = ["convert", "-size", "x".join(str(side + 2 * MARGIN) for side in SIZE)]
    command += shape(5, "#00000026", 7) + shape(2, "#0000001a", 2.5) + shape(1, "#0000000d")
    command += ["(", *shape(0, "black"), path, "-geometry", f"+{MARGIN}+{MARGIN}"]
    command += ["-compose", "atop", "-composite", "+geometry", ")"]
    command += ["-compose", "over", "-background", "none", "-flatten", "-strip", f"PNG32:{path}"]
    subprocess.run(command, check=True)


def take(app: App, name: str) -> None:
    xdotool("mousemove", 1300, 900)
    pump(2)  # Scroll bars fade on a timer, with no event to wait for.
    picture = f"{sys.argv[1]}/{name}.png"
    app.screenshot(picture)
    frame(picture)


def lesson() -> None:
    with App(size=SIZE) as app:
        app.activate("win.lesson", "pairing")
        app.keys("alt+Right", "alt+Right")
        app.see("2 of 2")
        app.keys("ctrl+h", "ctrl+h", "ctrl+h")
        app.see("Hint 3 of 5")
        take(app, "lesson")


def path() -> None:
    with App(size=SIZE) as app:
        finish_first_step(app)
        app.activate("win.lessons")
        take(app, "path")


def counting() -> None:
    with App("count=21 max=3", size=SIZE) as app:
        app.click("Aids")
        app.keys("1", "Return")
        app.hear("The computer said")
        app.keys("ctrl+h", "ctrl+h")
        app.see("Hint 2 of 5")
        pump(10)  # The hint marks its numbers one by one.
        take(app, "counting")


def queen() -> None:
    with App("5 7 wythoff", size=SIZE) as app:
        app.click("Aids")
        take(app, "queen")


def dark_map() -> None:
    with App(size=SIZE, environment={"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}) as app:
        app.activate("win.place", "explore")
        app.click("Map")
        take(app, "map")


def worksheet() -> None:
    with App(size=SIZE) as app:
        app.activate("win.worksheet", "mixed")
        app.await_widget("Save PDF…", "button")
        take(app, "worksheet")
        app.escape_from("Save PDF…")


for picture in lesson, path, counting, queen, dark_map, worksheet:
    picture()
