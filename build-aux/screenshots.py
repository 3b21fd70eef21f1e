"""Retakes the pictures in the docs from the real window. Run it through ./dev screenshots."""

import sys

from driver import App, pump, xdotool


def main(folder: str) -> None:
    with App(size=(1000, 660)) as app:
        app.click("(All )?Lessons")
        app.click("Pairing Powers of Two", "item")
        app.keys("alt+Right", "alt+Right")
        app.see("2 of 2")
        app.keys("ctrl+h", "ctrl+h", "ctrl+h")
        app.see("Hint 3 of 5")
        xdotool("mousemove", 0, 0)
        pump(1)
        app.screenshot(f"{folder}/lesson.png")


main(sys.argv[1])
