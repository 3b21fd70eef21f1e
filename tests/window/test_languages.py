# SPDX-License-Identifier: GPL-3.0-or-later
"""The real window in other languages and on other keyboards."""

import re
import subprocess
from pathlib import Path

import tap
from driver import App
from languages import SHIPPED, Language, english_catalogue, pseudo_catalogue, unmarked_words
from tour import HAND_IN, HOMEWORK, tour

# GTK and libadwaita have catalogues of their own for these, and the operators of a rule are typed.
NOT_OURS = set(
    "Close Back About Details Credits Legal Ctrl Alt Shift Page Up Down Left Right Home Return "
    "Escape Insert Delete Space End mod xor and or not PDF PNG SVG".split()
)
# Works are cited in their own language.
HISTORY = (Path(__file__).parents[2] / "src/ui/learn/history-dialog.c").read_text()
CITATIONS = re.findall('"(.+?)"', "".join(re.findall(r"(?s)const Citation \w+\[.*?};", HISTORY)))


def test_no_text_is_unmarked():
    pseudo = Language("xx", pseudo_catalogue())
    typed = unmarked_words(HOMEWORK.read_text() + HAND_IN.read_text())
    faults = {}
    with App(size=(1100, 760), environment=pseudo.environment) as app:
        for stop in tour(app, pseudo):
            app.settle()
            nodes = [node for node in app.nodes() if node.name not in CITATIONS]
            texts = [f"{node.name} {node.description}" for node in nodes]
            for text in texts + app.announcements:
                words = unmarked_words(text.replace("Close Close the window", ""))
                faults |= dict.fromkeys(words - NOT_OURS - typed, (stop, text))
    assert not faults, "\n".join(sorted({f"{stop}: {text}" for stop, text in faults.values()}))


def test_broken_markup_falls_back_to_english():
    broken = re.sub(r'(?m)^msgstr "(.*)</em>', r'msgstr "BROKEN \1', english_catalogue())
    broken = broken.replace('msgstr "Take the Last Stone"', 'msgstr "Sound"')
    with App(environment=Language("xx", broken).environment) as app:
        app.see("Sound")
        app.see("The stones lie in heaps.")
        assert "BROKEN" not in app.text()


def test_arabic_mirrors_the_window_but_not_the_board():
    arabic = Language("ar")
    with App("3 4 5", size=(1100, 720), environment=arabic.environment) as app:
        board = app.box(app.await_widget(arabic("Board"), ""))
        assert app.box(app.await_widget(arabic("Hint"), "button")).x > board.x + board.width / 2

        # The 2 of heap A is still between the 4s and the 1s, and the 1 at the right.
        app.keys("ctrl+2")
        app.click_row(".* A", 0.93)
        app.keys("Return")
        app.wait(lambda: bool(app.find(".* A.*حجران.*", "item")), "two stones in heap A")


def visit_tight_screens(app, language):
    """Those whose rows of buttons are tightest. Activating an action settles the window."""
    app.await_widget(language("Take the Last Stone"), "")
    app.settle()
    for lesson in "pairing", "say-why", "two-actions", "putting-back", "coins", "mixture":
        app.activate("win.lesson", lesson)
        app.activate("win.hint")
    app.activate("win.lessons")
    app.activate("win.practice", "predict")
    app.activate("win.place", "play")
    app.activate("win.hint")
    app.keys("a", "1")
    app.settle()
    app.activate("win.ready-list", "pairs")
    for tool in "List", "Map", "Rule", "Invent":
        app.click(language(tool))
        app.settle()
    for action, target in ("win.new-game", None), ("win.worksheet", "pairing"):
        app.activate(action, target)
        app.keys("Escape")


def test_every_language_fits_the_narrowest_window():
    """libadwaita warns of contents that are too wide, and any warning fails a test."""
    for code in SHIPPED:
        language = Language(code)
        with App(size=(360, 700), environment=language.environment) as app:
            visit_tight_screens(app, language)


def test_a_label_too_long_for_it_is_caught():
    wordy = english_catalogue().replace('msgstr "Skip"', f'msgstr "{"Skip" * 20}"')
    try:
        with App(size=(360, 700), environment=Language("xx", wordy).environment) as app:
            app.see("SkipSkip")
            app.settle()
    except AssertionError as error:
        assert "exceeds" in str(error), error
    else:
        raise AssertionError("no warning")


def test_moves_on_other_layouts():
    b_key, two_key = "56", "11"  # by their places on the keyboard
    try:
        for layouts in "ara", "ru,us", "gr":
            with App("3 4 5") as app:
                subprocess.run(["setxkbmap", layouts], check=True, capture_output=True)
                app.wait(lambda: app.focused() == "Heap A, 3 stones", "the focus on heap A")
                app.keys(b_key, two_key, "Return")
                app.hear("You took 2 from heap B.")
                subprocess.run(["setxkbmap", "us"], check=True)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


tap.main()
