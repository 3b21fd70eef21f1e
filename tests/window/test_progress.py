# SPDX-License-Identifier: GPL-3.0-or-later
"""Mistakes, practice and what is stored, in the real window."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pyatspi
import tap
from driver import App
from first_step import finish_first_step

ROOT = Path(__file__).resolve().parent.parent.parent
SAMPLES = ROOT / "tests" / "samples"


def can_press(app, label):
    return app.find(label, "button").getState().contains(pyatspi.STATE_SENSITIVE)


def progress_file(config):
    return Path(config, "nimsum", "learners", "first.json")


def store(config, text):
    progress_file(config).parent.mkdir(parents=True)
    progress_file(config).write_text(text)


def stored(config, key):
    path = progress_file(config)
    return path.exists() and json.loads(path.read_text())["entries"].get(key, {}).get("value")


def test_mistake_is_named_reviewed_and_tried_again():
    with App("3", "4", "5", size=(1100, 950)) as app:
        app.keys("ctrl+comma")
        app.click("Point Out Mistakes", "")
        app.escape_from("Point Out Mistakes")
        app.keys("c", "1", "Return")
        app.hear("Were you making two heaps equal?")
        app.see("Lesson: The Owl’s Secret")
        app.click("Moves")
        app.see("The computer took 3 from heap A.")
        app.click("Moves")

        # From here the game is lost, and no move is blamed.
        for heap in "bc":
            app.keys("Escape")
            app.wait(lambda: app.find("Your Move|The Computer Wins"), "the board")
            if app.find("Your Move"):
                app.keys(heap, "4", "Return")
                app.hear("The computer took")
        app.see("The Computer Wins")
        assert not any("Loses" in text for text in app.announcements)

        app.click("Where Did It Turn.")
        app.see("Move 1 hands the win to the computer.")
        app.see("The Owl has no weakness.")
        app.click("Later Move")
        app.see("After move 2, the computer can still win.")
        app.click("Where It Slipped")
        app.click("Try Again From Here")
        app.see_heaps(3, 4, 5)
        app.wait(lambda: app.focused().startswith("Heap"), "the focus on the board")

        app.keys("alt+3")
        app.tab_to("Making two heaps equal among more")
        app.keys("Return")
        app.see("The Owl’s Secret · Step 1")


def typed_answer(app):
    return app.await_widget("Your answer", "").queryText().getText(0, -1)


def test_each_tile_of_values_starts_blank():
    lesson = (
        "<lesson id='own' assumes='groups strip values'><title>T</title><summary>S</summary>"
        "<step id='one' position='3 5 take=1,3,4' view='groups'><title>T</title>"
        "<task kind='values'>Fill it in.</task></step></lesson>"
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "own.xml").write_text(lesson)
        with App(f"{folder}/own.xml") as app:
            app.wait(lambda: app.focused() == "Your answer", "the focus in the field")
            for size, value in enumerate("101", 1):
                app.wait(lambda: typed_answer(app) == "", "an empty field")
                app.keys(value, "Return")
                app.hear(f"Size {size} has value {value}.")


def test_practice_scores_only_unhinted_answers():
    with tempfile.TemporaryDirectory() as config, App(config=config) as app:
        app.keys("alt+3")
        app.click("Find the Nim-Sum")
        for hinted, score in [(True, 0), (False, 2)]:
            app.see("What is the nim-sum")
            a, b, c = app.heaps()
            assert not re.search("left over|partner", app.text())
            # An empty field is not an answer of 0.
            app.keys("Return", "Tab", "shift+Tab")
            assert typed_answer(app) == "" and not can_press(app, "Check")
            app.keys(*["ctrl+h"] * hinted, *str(a ^ b ^ c), "Return")
            app.see("That’s Right")
            app.wait(lambda: (stored(config, "skill/nim-sum") or [-1])[0] == score, "the score")
            app.click("Continue")
        app.click("(All )?Skills")
        app.see("Getting started")


def test_step_and_game_survive_a_kill():
    with tempfile.TemporaryDirectory() as config:
        with App("3 4 5 adds=2", config=config) as app:
            app.keys("alt+1")
            finish_first_step(app)
            app.keys("alt+2", "c", "plus", "2", "Return")
            app.wait(lambda: (stored(config, "game") or [[]])[-1], "the save")
            app.kill()

        with App(config=config) as app:
            app.keys("alt+2")
            app.click("Moves")
            app.see("You added 2 to heap C.")
            app.wait(lambda: app.find("Your Move"), "the computer's reply")
            app.keys("ctrl+r")
            app.hear("You: 1 add left")
            app.keys("alt+1")
            app.see("How to Play · Step 2")

        with App("7", config=config) as app:
            app.see_heaps(7)
            app.see("in place of the one")
            app.keys("alt+u")
            app.click("Moves")
            app.see("You added 2 to heap C.")


def test_learners_keep_apart():
    with tempfile.TemporaryDirectory() as config:
        with App(config=config) as app:
            finish_first_step(app)
            assert not app.find("Who Is Learning.|Learning as.*")
            app.keys("ctrl+l")
            app.click("Name of a New Learner", "text")
            app.type("<b>7B")
            app.keys("Return")
            app.see("How to Play · Step 1")
            app.see("Learning as <b>7B")

        with App(config=config) as app:
            app.see("Who Is Learning?")
            app.click("Guest", "item")
            app.see("Learning as Guest")
            app.keys("alt+Right", "alt+Right", "alt+Right")
            app.see("End of the Lesson")
            app.keys("ctrl+l")
            app.click("First Learner", "item")
            app.see("How to Play · Step 2")

            for answer, step in [("Cancel", 2), ("Reset", 1)]:
                app.keys("ctrl+l")
                app.tab_to("Reset Progress…")
                app.keys("Return")
                app.click(answer)
                app.wait(lambda: not app.find("Reset Progress\\?"), "the question to close")
                app.escape_from("Export Progress…")
                app.see(f"How to Play · Step {step}")
        assert len(list(progress_file(config).parent.glob("*.json"))) == 2


def test_learner_is_renamed_and_removed():
    with tempfile.TemporaryDirectory() as config, App(config=config) as app:
        app.keys("ctrl+l")
        app.click("Name of a New Learner", "text")
        app.type("Ann")
        app.keys("Return")
        app.see("Learning as Ann")

        app.keys("ctrl+l")
        app.click("Name", "text")
        app.keys("ctrl+a")
        app.type("Zoe")
        app.keys("Return")
        row = app.await_widget("Zoe", "item")
        assert "Learning now" in [node.name for node in app.nodes(row)]
        rows = [node.name for node in row.parent]
        assert rows == ["First Learner", "Zoe", "Guest"], rows

        app.tab_to("Remove Learner…")
        app.keys("Return")
        app.click("Remove")
        app.see("Learning as Guest")
        app.wait(lambda: not app.find("Export Progress…"), "the dialog to close")
        assert len(list(progress_file(config).parent.glob("*.json.removed-*"))) == 1


def choose_file(app, row, path):
    app.tab_to(row)
    app.keys("Return")
    app.choose_file(path)


def test_export_and_import():
    with tempfile.TemporaryDirectory() as folder:
        with App() as app:
            finish_first_step(app)
            app.keys("ctrl+l")
            choose_file(app, "Export Progress…", f"{folder}/mine.json")
            app.hear("Saved “mine.json”")
            app.escape_from("Export Progress…")
        with App() as app:
            app.keys("ctrl+l")
            choose_file(app, "Import Progress…", f"{folder}/mine.json")
            app.see("This file does not say whose progress it holds.")
            app.see("A New Learner")
            assert not can_press(app, "Import")
            app.tab_to("Import Into", backwards=True)
            app.keys("Return")
            app.wait(lambda: app.focused() != "Import Into", "the list of learners")
            app.keys("Up", "Return")
            app.click("Import")
            app.hear("Progress imported for “First Learner”")
            app.escape_from("Export Progress…")
            app.keys("alt+Home")
            app.see("1 of 2 steps done")


def profile(at, entries):
    stamped = {key: {"at": at, "value": value} for key, value in entries.items()}
    return json.dumps({"version": 1, "reset": 0, "entries": stamped})


def scores_by_name(config):
    files = progress_file(config).parent.glob("*.json")
    profiles = [json.loads(path.read_text())["entries"] for path in files]
    return {one["name"]["value"]: one.get("skill/win", {}).get("value", [0])[0] for one in profiles}


def test_imports_go_where_they_say():
    with tempfile.TemporaryDirectory() as config, App(config=config) as app:

        def offer(name, day, score):
            path = Path(config, f"{day}.json")
            path.write_text(profile(day, {"name": name, "skill/win": [score, 0, 0]}))
            choose_file(app, "Import Progress…", path)
            app.see(f"This file holds the progress of “{name}”.")

        app.keys("ctrl+l")
        for day, score in (1, 4), (2, 8):
            offer("<b>Sam", day, score)
            assert ("A New Learner" in app.text()) == (day == 1)
            app.click("Import")
            app.hear("Progress imported for “<b>Sam”")

        offer("GUEST", 3, 12)
        app.see("Choose another name.")
        assert not can_press(app, "Import")
        app.type("Kim")
        app.keys("Return")
        app.hear("Progress imported for “Kim”")
        expected = {"": 0, "<b>Sam": 8, "Kim": 12}
        app.wait(lambda: scores_by_name(config) == expected, "the scores to be saved")


def test_trouble_with_the_file_is_told():
    troubles = [('{"version": 1, "res', "was damaged"), ('{"version": 9}', "newer version")]
    for text, words in troubles:
        with tempfile.TemporaryDirectory() as config:
            store(config, text)
            with App(config=config) as app:
                app.see(words)
                finish_first_step(app)
                app.keys("ctrl+l")
                row = app.await_widget("Unnamed Learner", "item")
                assert any(words in node.name for node in app.nodes(row))
            assert text in [path.read_text() for path in progress_file(config).parent.iterdir()]

    with App(environment={"XDG_DATA_HOME": "/proc/self"}) as app:
        app.see("Progress is not being saved")
        finish_first_step(app)


def test_two_windows_share_progress():
    with App() as app:
        app.keys("alt+Home")
        app.see("Next: How to Play")
        subprocess.run([os.environ["NIMSUM"], "7"], check=True)
        app.wait(lambda: "Heap A, 7" in app.focused(), "the focus in the new window")
        app.keys("alt+1", "Return")
        app.see("Take the Last Stone")
        app.keys("3", "Return")
        app.see("Well Done")
        app.keys("Return", "b", "1", "Return")
        app.hear("The computer took")
        app.keys("Left", "Return")
        app.see("1 of 2 steps done")


def test_own_lesson():
    example = re.search("```xml\n(.*?)```", (ROOT / "docs/lessons.md").read_text(), re.S)[1]
    with tempfile.TemporaryDirectory() as config:
        path = Path(config, "my lesson.xml")
        path.write_text(example, encoding="utf-16")
        with App(str(path), config=config) as app:
            app.see("An Example · Step 1 of")
            app.keys("a", "2", "Return")
            app.click("Continue")
            app.see("Step 2 of")
        with App(config=config) as app:
            app.see("An Example · Step 2 of")

        path.write_text(example.replace('mover="loses"', 'mover="wins"'))
        with App(config=config) as app:
            app.see("Cannot Open “my lesson.xml”")
            app.see("This is not true of “1 4 5”.")
            app.keys("Escape")
            app.wait(lambda: not app.find("Cannot Open.*"), "the message to close")


def test_settings_of_version_0_1_open_whole():
    with tempfile.TemporaryDirectory() as config:
        os.makedirs(f"{config}/glib-2.0/settings")
        shutil.copy(SAMPLES / "settings-0.1.keyfile", f"{config}/glib-2.0/settings/keyfile")
        with App(config=config) as app:
            app.see("The Owl’s Secret · Step 2 of")
            app.see("Left Over")
            assert app.box(app.root[0]).width == 900
            app.click("(All )?Lessons")
            # Two of the three steps have moved, to How to Play and to The Copycat.
            for steps in 2, 4, 5:
                app.see(f"1 of {steps} steps done")
            app.keys("alt+2")
            aids = app.await_widget("Aids", "button")
            assert aids.getState().contains(pyatspi.STATE_PRESSED)


tap.main()
