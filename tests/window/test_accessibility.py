# SPDX-License-Identifier: GPL-3.0-or-later
"""Every place and dialog has names for its controls, and a way round them by Tab."""

from contextlib import contextmanager

import pyatspi
import tap
from driver import App
from tour import tour

CONTROLS = ("button", "check box", "combo box", "slider", "switch", "text", "page tab")
RULES = "The last stone wins."


def has(node, state):
    return node.getState().contains(state)


def find_unnamed(app):
    for node in app.nodes():
        is_control = node.getRoleName().endswith(CONTROLS) or has(node, pyatspi.STATE_FOCUSED)
        if is_control and not node.name.strip():
            yield f"{node.getRoleName()} in {node.parent.getRoleName()} “{node.parent.name}”"


def walk_round(app, key):
    """The widgets that the key visits before it comes back to one of them."""
    visited = []

    def note(event):
        if event.detail1:
            visited.append(event.source)

    pyatspi.Registry.registerEventListener(note, "object:state-changed:focused")
    while len(set(visited)) == len(visited):
        count = len(visited)
        app.keys(key)
        app.wait(lambda: len(visited) > count, f"{key} to move the focus on")
    pyatspi.Registry.deregisterEventListener(note, "object:state-changed:focused")
    return visited


def find_unreached(app, visited):
    """A trap can be a loop, so the round has to take in every button that Tab is meant for."""
    dialogs = [node for node in app.nodes() if node.getRoleName() == "dialog"]
    for node in app.nodes(dialogs[-1] if dialogs else None):
        states = pyatspi.STATE_FOCUSABLE, pyatspi.STATE_SENSITIVE, pyatspi.STATE_SHOWING
        is_chosen = node.getRoleName() == "radio button" and has(node, pyatspi.STATE_CHECKED)
        is_button = is_chosen or node.getRoleName() in ("button", "push button")
        # GTK calls a toggle sensitive even when its group is not.
        is_chosen_in_vain = is_chosen and not has(node.parent, pyatspi.STATE_SENSITIVE)
        if is_button and not is_chosen_in_vain and all(has(node, state) for state in states):
            # GTK leaves the title bar’s Close to Escape and Ctrl+W.
            if node.name != "Close" and not {node, *app.nodes(node)} & set(visited):
                yield node.name


def test_every_stop():
    faults = []
    with App(size=(1100, 760)) as app:
        for stop in tour(app):
            app.settle()
            faults += [f"{stop}: unnamed {control}" for control in find_unnamed(app)]
            for key in "Tab", "shift+Tab":
                visited = walk_round(app, key)
                faults += [f"{stop}: unnamed {n.getRoleName()}" for n in visited if not n.name]
                faults += [f"{stop}: {key} misses “{n}”" for n in find_unreached(app, visited)]
    assert not faults, "\n".join(faults)


def test_a_task_is_read_with_its_board_and_keys():
    with App() as app:
        app.see("Take the Last Stone")
        app.activate("win.lesson", "pairing")
        app.activate("win.forward")
        app.hear("Heap C, 5 stones. Groups: 4 + 1.")
        app.keys("Right")
        app.hear("Group of 1\nPlace 2 of 2")
        app.activate("win.forward")
        app.hear("type a heap’s letter")
        app.activate("win.practice", "predict")
        app.hear("Heap B, ")


@contextmanager
def listening(*arguments, **options):
    """Adds to the announcements what makes Orca break off: a new focus, or a new name for it."""
    focus = None

    def note(event):
        nonlocal focus
        if event.type.endswith("focused") and event.detail1:
            focus = event.source
            app.announcements.append("<focus>")
        elif event.type.endswith("name") and event.source == focus:
            app.announcements.append("<name>")

    kinds = "object:state-changed:focused", "object:property-change:accessible-name"
    with App(*arguments, **options) as app:
        pyatspi.Registry.registerEventListener(note, *kinds)
        try:
            app.hear("Take the Last Stone")
            yield app
        finally:
            pyatspi.Registry.deregisterEventListener(note, *kinds)


def hear_all(app, words):
    """Everything since the last hearing, once it has these words and the program is at rest."""
    app.wait(lambda: any(words in text for text in app.announcements), f"to hear “{words}”")
    app.settle()
    heard = "\n".join(app.announcements)
    app.announcements.clear()
    return heard


def assert_unbroken(heard, first):
    assert "<" not in heard[heard.index(first):], heard


def test_nothing_cuts_off_a_move_or_its_feedback():
    with listening() as app:
        app.keys("3", "Return")
        assert_unbroken(hear_all(app, "Well Done"), "You took 3")
        app.keys("Return")
        assert_unbroken(hear_all(app, "Beat the computer"), "Heap A")
        app.keys("b", "1", "Return")
        heard = hear_all(app, "The computer took")
        assert_unbroken(heard, "The computer took")
        assert "Computer’s Move" not in heard, heard


def test_nothing_cuts_off_a_mistake_that_is_acted_out():
    with listening(animate=True) as app:
        app.keys("Tab", "a", "2", "Return")
        app.see("That takes the last stone")
        assert_unbroken(hear_all(app, "Not Yet"), "Not Yet")
        app.keys("Tab")
        app.see_heaps(1)


def test_rules_are_read_when_new_or_asked_for():
    with listening() as app:
        app.activate("win.lesson", "two-heaps")
        assert RULES in hear_all(app, "Start Small")
        app.keys("alt+2")
        assert RULES in hear_all(app, "Heap C")
        app.keys("alt+1")
        assert RULES not in hear_all(app, "Start Small")
        app.keys("alt+2")
        assert RULES not in hear_all(app, "Heap C")
        app.keys("alt+1", "ctrl+r")
        app.hear(f"{RULES}\nBeat the computer.")


def test_answers_are_read_after_their_question():
    with listening() as app:
        app.activate("win.lesson", "say-why")
        app.hear("Choose the next piece.\nI leave")
        assert app.focused() == "Choose an Answer"
        app.tab_to(".* every group has a partner.")
        app.keys("Return")
        heard = hear_all(app, "breaks a pair")
        assert heard.index("Right So Far") < heard.index("breaks a pair"), heard
        assert_unbroken(heard, "Right So Far")
        assert app.focused() == "Choose an Answer"
        app.activate("win.forward")
        assert "Player 1 took" not in hear_all(app, "What do you tell the Fox?")


def test_a_game_says_that_it_has_begun_and_a_button_has_one_name():
    with listening() as app:
        app.activate("win.lesson", "two-heaps")
        while not app.find("I Start", "button"):
            app.activate("win.forward")
        # The board is fresh each time, and to start on equal heaps is a wrong answer.
        while len(set(app.heaps())) == 1:
            app.activate("win.back")
            app.activate("win.forward")
        app.hear("Choose who starts")
        assert not app.find("I Start", "button").getRelationSet()
        app.keys("Return")
        app.hear("Your Move")


tap.main()
