# SPDX-License-Identifier: GPL-3.0-or-later
"""A walk through every place and dialog, in any language."""

import os
import re
import subprocess
from pathlib import Path

from driver import active_window

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
HOMEWORK, HAND_IN = SAMPLES / "homework-1.nimhomework", SAMPLES / "hand-in-1.nimhandin"


def tour(app, pattern=re.escape):
    """Yields the name of each stop while the window shows it."""

    def reach(english):
        app.await_widget(pattern(english), "")

    def close(english):
        app.escape_from(pattern(english))

    def turn_to_window(index):
        """Not by its title, which X cannot search in every script."""
        app.wait(lambda: len(app.root) == index + 1, "a window to open or close")
        app.wait(lambda: active_window() not in ("", app.window), "another window to be active")
        app.settle()
        app.title, app.window = app.root[index].name, active_window()

    def dialog(english, action, target=None):
        app.activate(action, target)
        reach(english)
        yield action.split(".")[1]
        close(english)

    reach("Take the Last Stone")
    yield "lesson"
    app.activate("win.lessons")
    reach("Work Backwards")
    yield "lessons"
    yield from dialog("The Nimatron", "win.history")
    app.activate("win.lesson", "how-to-play")
    app.activate("win.hint")
    yield "lesson-hint"

    for _ in range(3):
        app.activate("win.forward")
    reach("Do What Is Left")
    yield "lesson-end"

    app.activate("win.lesson", "say-why")
    yield "argument"
    app.activate("win.forward")
    reach("Bad move")
    yield "coach"
    app.activate("win.lesson", "rematch")
    for _ in range(2):
        app.activate("win.forward")
    reach("Your Marks")
    yield "grid"
    app.activate("win.lesson", "puzzles-warm-up")
    yield "puzzle"
    for lesson in "queen", "values", "mixture":
        app.activate("win.lesson", lesson)
        yield lesson

    app.activate("win.skills")
    reach("Split a Heap")
    yield "skills"
    for skill in "split", "nim-sum", "predict", "more-players":
        app.activate("win.practice", skill)
        yield skill

    app.activate("win.place", "play")
    reach("Aids")
    yield "play"
    for _ in range(4):
        app.activate("win.hint")
    app.keys("a", "2")
    yield "hint"
    app.keys("Escape", "Escape")
    turn_or_end = pattern("Your Move") + "|" + pattern("Play Again")
    for heap in "abc":
        app.wait(lambda: bool(app.find(turn_or_end)), "a reply")
        if not app.find(pattern("Play Again")):
            app.keys(heap, *["Left"] * 5, "Return", "Escape")
            app.settle()
    reach("Play Again")
    yield "result"
    app.click(pattern("Look Back") + "|" + pattern("Where Did It Turn?"))
    reach("Who Held the Win")
    app.wait(lambda: not app.find(pattern("Show the Rest…")), "the review to be told")
    yield "review"

    app.activate("win.new-game")
    reach("Your Own Game…")
    yield "new-game"
    app.tab_to(pattern("Your Own Game…"), backwards=True)
    app.keys("Return")
    reach("Start")
    yield "own-game"
    app.keys("Escape")
    close("Your Own Game…")

    app.activate("win.ready-list", "pairs")
    reach("List")
    yield "list"
    for tool in "Board", "Map", "Rule", "Invent":
        app.click(pattern(tool))
        yield tool.lower()

    yield from dialog("Black and White", "win.picture")
    yield from dialog("Name of a New Learner", "win.learners")
    yield from dialog("21 and Remainders", "win.classroom")
    yield from dialog("Save PDF…", "win.worksheet", "")
    yield from dialog("Save PDF…", "win.lesson-notes", "pairing")
    yield from dialog("Point Out Mistakes", "win.preferences")
    yield from dialog("Making a Move", "win.shortcuts")
    yield from dialog("The Nimsum Project", "app.about")

    app.activate("win.present-lesson", "pairing")
    turn_to_window(1)
    app.keys("Next", "Next", "Next")
    yield "presenter"
    app.keys("ctrl+n")
    reach("Teams")
    yield "contest"
    close("Teams")
    app.keys("ctrl+question")
    reach("Make the screen white")
    yield "presenter-keys"
    close("Make the screen white")
    app.keys("Escape")
    turn_to_window(0)
    yield from dialog("21 and Remainders", "win.classroom")

    yield from dialog("Different Boards for Each Pupil", "win.set-homework", "")
    app.activate("win.write-lesson")
    reach("Blank Lesson")
    yield "write-lesson"
    app.click(pattern("Blank Lesson"), "label")
    turn_to_window(1)
    reach("As pupils will see it")
    yield "editor"
    app.keys("ctrl+w")
    turn_to_window(0)

    app.activate("win.collect-homework")
    turn_to_window(1)
    yield "no-marks"
    subprocess.run([os.environ["NIMSUM"], HAND_IN], check=True)
    reach("Follow-Up Sheet…")
    yield "marks"
    app.keys("ctrl+w")
    turn_to_window(0)

    app.activate("win.open-lesson", HOMEWORK.as_uri())
    reach("Your Name")
    yield "homework"
    app.find(pattern("Your Name"), "text").queryEditableText().setTextContents("李明")
    app.click(pattern("Start"))
    reach("Hand In…")
    yield "homework-overview"
