# SPDX-License-Identifier: GPL-3.0-or-later
"""Each game played to its end in the real window, by keyboard and by mouse."""

import re
import tempfile

import tap
from driver import App

RESULT = r"You Win!|You Lose|The Computer Wins|Player \d+ (Wins|Loses)"
SIZE = (1000, 640)


def await_turn(app):
    """Whether there is another move to make."""
    app.wait(lambda: app.find(f"Your Move|{RESULT}"), "the other players")
    return not app.find(RESULT)


def play_by_keyboard(position, keys, first_move, hints):
    with App(position, size=SIZE) as app:
        for rung, words in enumerate(hints, 1):
            app.keys("ctrl+h")
            app.hear(words)
            app.see(f"Hint {rung} of 5")
        app.keys("Escape", "Escape", "Escape", *keys.split(), "Return")
        app.hear(first_move)
        while await_turn(app):
            app.keys("Left", "Return")
            app.hear("You ")


def play_by_mouse(position, clicks, first_move, button="More Stones"):
    """@clicks are places in rows, the last of which is clicked twice."""
    with App(position, size=SIZE) as app:
        for click in [*clicks, clicks[-1]]:
            app.click_row(*click)
            app.settle()
        app.hear(first_move)
        while await_turn(app):
            app.click(button)
            app.click(r"(Take|Say) \d+")
            app.hear("You ")


def test_two_heaps():
    hints = ["Compare", "different sizes", "heap B", "no twin", "answer by taking 1 from heap B"]
    play_by_keyboard("2 4", "b 2", "You took 2 from heap B.", hints)
    play_by_mouse("2 4", [("Heap B", 0.65)], "You took 2 from heap B.")


def test_strip():
    hints = ["Mark each", "the Ls are: 0, 2, 7.", "move to: 7, 5, 4", "Take 1", "an L"]
    play_by_keyboard("8 take=1,3,4", "Left Left", "You took 3.", hints)
    play_by_mouse("8 take=1,3,4", [("Heap A", 0.72)], "You took 3.")


def test_values():
    hints = ["value", "values are 2, 0", "heap A", "Size 1 has", "just one value"]
    play_by_keyboard("4 5 take=2,3", "a 3", "You took 3 from heap A.", hints)
    play_by_mouse("4 5 take=2,3", [("Heap B", 0.72)], "You took 2 from heap B.")


def test_count():
    hints = ["backwards from 14", "steps of 4", "10 is a key", "Say 10", "count on to a key"]
    play_by_keyboard("count=14 at=8", "1 0", "You said 10.", hints)
    play_by_mouse("count=8 misere", [("Count", 0.62, 0.25)], "You said 3.", "Larger Number")


def test_crowd():
    hints = ["depends on the others", "safe", "need help", "gang up", "just as well"]
    play_by_keyboard("count=9 players=3 misere", "Right Right", "You said 2.", hints)
    play_by_mouse("count=8 players=4", [("Count", 0.12, 0.25)], "You said 1.", "Larger Number")


def test_lockstep():
    hints = ["stages", "lengths 3, 1", "its last column", "Take 2 from each", "only move"]
    play_by_keyboard("3 4 lockstep", "2", "You took 2 from each heap.", hints)
    play_by_mouse("3 4 lockstep", [("Heap B", 0.45)], "You took 2 from each heap.")


def test_adds():
    hints = ["taken straight back", "nim-sum", "heap B", "Take 2", "instead of taking, add"]
    play_by_keyboard("1 3 adds=1 grow=2", "a plus 2", "You added 2 to heap A.", hints)
    play_by_mouse("1 3 adds=1 grow=2", [("Heap A", 0.55)], "You added 2 to heap A.", "Smaller Heap")


def test_reach():
    both = "You played: take 1 from heap B, take 2 from heap C."
    hints = ["team of 3", "left over", "B, C", "In one move", "team of 3"]
    play_by_keyboard("1 2 3 reach=2", "b 1 c 2", both, hints)
    play_by_mouse("1 2 3 reach=2", [("Heap B", 0.55), ("Heap C", 0.55)], both)


def test_search():
    both = "You played: add 1 to heap A, take 1 from heap B."
    hints = ["by search", "possible moves", "together", "In one move", "is answered by"]
    play_by_keyboard("1 2 3 max=2 reach=2 adds=1/0", "a plus b 1", both, hints)
    clicks = [("Heap A", 0.38), ("Heap B", 0.38)]
    play_by_mouse("1 2 3 max=2 reach=2 adds=1/0", clicks, both, "Smaller Heap")


def test_game_ends_with_stones_left():
    with App("3 take=2,3") as app:
        app.keys("1", "Return")
        app.hear("You cannot take 1. The amount must be 2 or 3.")
        app.keys("2", "Return")
        app.see("You made the last possible move.")
        assert app.find("You Win!") and app.heaps() == [1]


def test_game_that_is_over_before_it_starts_has_no_winner():
    with App("2 take=3") as app:
        app.see("This game is over before it starts")
        assert app.find("Nothing to Play") and not app.find(f"{RESULT}|Play Again")


def test_too_many_heaps_are_not_half_played():
    with App("3 4 5 reach=2") as app:
        app.keys("a", "1", "b", "1", "c", "1", "Return")
        app.hear("A move changes at most 2 heaps")
        app.settle()
        assert app.heaps() == [3, 4, 5]


def test_kayles():
    with App("5 7 kayles", size=SIZE) as app:
        for words in "You can win from here.", "no twin: 5, 7.", "row B", "pins 6 and 7 of row B":
            app.keys("ctrl+h")
            app.hear(words)
        app.keys("Escape", "Escape", "Escape", "b", "8")
        app.hear("Row B has only 7 pins.")
        app.keys("b", "3", "plus")
        app.see("Row B falls into rows of 2 and 3.")
        app.keys("Return")
        app.hear("You knocked down pins 3 and 4 of row B.")
        app.hear("The computer knocked down")
        while await_turn(app):
            app.click_row("Row A, .*", 0.5)
            app.click("Knock Down")
            app.hear("You knocked down")
        app.see("The computer knocked down the last pin.")


def test_a_split_row_is_kept():
    with tempfile.TemporaryDirectory() as config:
        with App("9 kayles", config=config, size=SIZE) as app:
            app.keys("a", "4", "Return")
            app.hear("The computer knocked down")
            await_turn(app)
            rows = re.findall(r"Row \w, \d+ pins?", app.text())
        with App(config=config, size=SIZE) as app:
            app.click("Moves")
            app.see("You knocked down pin 4 of row A.")
            assert len(rows) > 1 and re.findall(r"Row \w, \d+ pins?", app.text()) == rows


def test_each_disguised_game_by_keyboard():
    for position, keys, heard in [
        ("2 5 9 nimble", "c 7", "You moved coin C to square 7."),
        ("2 5 9 slide", "c 7", "You moved coin C to square 7."),
        ("3 4 8 turtles", "c 7", "You turned"),
        ("11 octal=0.137", "a 4", "You took"),
        ("7 grundy", "a 3", "You split"),
        ("4 6 wythoff", "a 1 plus", "You moved the queen to"),
        ("20 fibonacci", "2", "You took 2"),
        ("4 4 4 chomp", "b 3", "You ate"),
        ("3 4 + 7 kayles + 10 max=3", "d 2", "You took 2"),
    ]:
        with App(position, size=SIZE) as app:
            app.keys(*keys.split(), "Return")
            app.hear(heard)
            app.hear("The computer")
            await_turn(app)
            app.keys("ctrl+e")
            app.see("Looking Back")


def test_a_hint_unmasks_a_mixture_and_wins_it():
    with App("2 + 3 kayles + 1 3 nimble", size=SIZE) as app:
        app.keys("ctrl+h", "ctrl+h")
        app.hear("plays like Nim with heaps of 2, 3, 2.")
        app.keys("Escape")
        while await_turn(app):
            app.keys("ctrl+h", "ctrl+h", "ctrl+h", "ctrl+h")
            app.see("gives its game the value")
            app.keys("Return")
            app.hear("You ")
        app.see("You Win!")


def test_an_invented_game_is_plotted_and_played():
    with App(size=SIZE) as app:
        app.activate("win.place", "explore")
        app.click("Invent", "")
        app.see("repeat every 8")
        app.click("Take 2", "check box")
        app.see("repeat every 2")
        app.click("Play From Here")
        app.keys("a", "1", "Return")
        app.hear("You took")


tap.main()
